use crate::Scratch;
use serde_json::json;

#[test]
fn check_follows_every_door_of_the_story_and_knows_its_challenges() {
    let scratch = Scratch::new();
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/crates/town/assets")).unwrap().map(Result::unwrap)
    {
        scratch.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    assert_eq!(
        scratch.carom("check town.tmx --json").json(),
        [json!({"file": "town.tmx", "kind": "map", "levels": 7, "problems": []})]
    );

    scratch.write("club.tmx", scratch.read("club.tmx").replace("pong hard", "pong hardest"));
    let run = scratch.carom("check town.tmx");
    assert!(
        run.status == 1 && run.out.contains("club.tmx: object") && run.out.contains("`@play pong hardest"),
        "{}",
        run.out
    );
    scratch.write("indoor.png", "not a picture");
    let run = scratch.carom("town town.tmx");
    assert!(run.status == 2 && run.err.contains("tileset `indoor.tsx`: image `indoor.png`"), "{}", run.err);
}
