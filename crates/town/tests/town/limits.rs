//! Files that would take far more time or memory than their size.

use crate::*;
use base64::Engine;
use carom_town::tiled::Content;
use std::io::Read;

fn xml(side: u32, content: &str) -> String {
    format!("<map orientation='orthogonal' width='{side}' height='{side}' tilewidth='1' tileheight='1'>{content}</map>")
}

fn json(side: u32, layers: &str) -> String {
    let size = format!(r#""width": {side}, "height": {side}, "tilewidth": 1, "tileheight": 1"#);
    format!(r#"{{"orientation": "orthogonal", {size}, "layers": [{layers}]}}"#)
}

/// Every name leads to `text`, except that of a template.
#[track_caller]
fn assert_refused(text: &str, template: &str) {
    let mut files = |path: &str| Ok(if path.ends_with(".tx") { template } else { text }.into());
    let problems = Adventure::load("a.tmx", &mut files).err().unwrap();
    assert!(problems[0].message.contains("over the limit of 512 MB in all"), "{problems:?}");
}

#[test]
fn small_files_cannot_fill_the_memory_by_naming_each_other() {
    // Each name is a new one, so the same file is read as map after map.
    assert_refused(&xml(2048, "<properties><property name='north' value='on/a.tmx'/></properties>"), "");
    let copies = xml(1, &format!("<objectgroup>{}</objectgroup>", "<object template='a.tx'/>".repeat(600)));
    for field in ["name", "unused"] {
        assert_refused(&copies, &format!("<template><object {field}='{}'/></template>", "a".repeat(1 << 20)));
    }
}

#[test]
fn tiny_elements_and_words_cannot_fill_the_memory() {
    assert_refused(&xml(1, &"<a/>".repeat(800_000)), "");
    assert_refused(&json(1, &format!("{}{{}}", "{},".repeat(800_000))), "");
    let sign = object("sign", (0, 0), &[("say", &"a\n".repeat(7_000_000))]);
    assert_refused(&xml(1, &format!("<objectgroup>{sign}</objectgroup>")), "");
}

#[test]
fn chunks_cannot_be_unpacked_onto_each_other_without_end() {
    let mut packed = Vec::new();
    flate2::read::ZlibEncoder::new(&vec![0; 4 << 20][..], flate2::Compression::fast())
        .read_to_end(&mut packed)
        .unwrap();
    let chunk =
        format!("<chunk width='1024' height='1024'>{}</chunk>", base64::prelude::BASE64_STANDARD.encode(packed));
    // These leave little room, so that few chunks have to be unpacked.
    let filler = "<a/>".repeat(700_000);
    let layer = format!("<layer><data encoding='base64' compression='zlib'>{}</data></layer>", chunk.repeat(20));
    assert_refused(&xml(1, &(filler + &layer)), "");
}

/// As elements of the tree, so many would be over the limit.
#[test]
fn tiles_that_are_listed_one_by_one_take_little_room() {
    let elements = xml(1024, &format!("<layer><data>{}</data></layer>", "<tile/>".repeat(1 << 20)));
    let layer = format!(r#"{{"data": [{}0]}}"#, "0,".repeat((4 << 20) - 1));
    for text in [elements, json(2048, &[&*layer; 2].join(","))] {
        let map = load(&[("a", &text)]).unwrap().areas.remove(0).map;
        assert!(matches!(&map.layers[0].content, Content::Tiles(tiles) if tiles.len() == map.width * map.height));
    }
}

#[test]
fn a_list_of_tiles_holds_only_their_numbers() {
    for item in ["-1", "0.5", "4294967296", "\"1\"", "[1]", "null"] {
        let problems = load(&[("a", &json(1, &format!(r#"{{"data": [{item}]}}"#)))]).unwrap_err();
        assert!(problems[0].ends_with("it holds something that is no tile's number"), "{problems:?}");
    }
}
