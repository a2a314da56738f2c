//! Tiled's files: their faults, their variety, and how Tiled itself draws them.

use crate::*;
use carom_core::{DVec2, dvec2};
use carom_town::tiled::{Content, Image, Map};
use std::path::{Path, PathBuf};

#[test]
fn a_fault_is_named_with_its_file_and_object() {
    let good = map("@ #", &[]);
    let with = |object: String| map("@ #", &[object]);
    for (text, message) in [
        (good.replace("tiles.png", "gone.png"), "image `gone.png`: no such file"),
        (good.replacen("firstgid=\"1\"", "source=\"gone.tsx\"", 1), "tileset `gone.tsx`: no such file"),
        (good.replacen("1,1,1", "1,1", 1), "layer `Ground`: it has 2 tiles, and needs 3"),
        (good.replacen("1,1,1", "1,999,1", 1), "layer `Ground`: tile 999 at 1, 0 is in no tileset"),
        (good.replace("orthogonal", "isometric"), "this map is `isometric`"),
        (good.replace("width='3'", "width='2049'"), "the map is larger than the limit of 2048 × 2048"),
        (good[..good.len() - 20].into(), "the XML is damaged at line"),
        (format!("<map>{}", "<group>".repeat(100_000)), "the XML is damaged at line 1: it is nested too deeply"),
        (map("  #", &[object("start", (2, 0), &[])]), "a.tmx: object 2 `start`: it is inside a wall"),
        (
            with(object("door", (1, 0), &[("map", "b.tmx")])),
            "a.tmx: object 1 `door`: the door leads nowhere: `b.tmx`: no such file",
        ),
        (
            with(object("door", (1, 0), &[("to", "attic")])),
            "a.tmx: object 1 `door`: the door leads nowhere: a.tmx has no object named `attic`",
        ),
        (
            with(object("sign", (1, 0), &[("say", "Hi\n@if a\nYes")])),
            "a.tmx: object 1 `sign`: line 2 of `say` has no @end",
        ),
        (with(object("person", (1, 0), &[("facing", "aft")])), "a.tmx: object 1 `person`: `aft` is not up"),
        (
            with(object("person", (1, 0), &[("moves", "patrol"), ("route", &["up 255"; 101].join(","))])),
            "a.tmx: object 1 `person`: `route` has more legs than the limit of 100",
        ),
    ] {
        let problems = load(&[("a.tmx", &text)]).unwrap_err();
        assert!(problems.len() == 1 && problems[0].starts_with(message), "{problems:?}");
    }
}

#[test]
fn json_with_chunks_and_collision_rectangles_starts_near_the_middle() {
    let json = r#"{"orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16,
            "tileproperties": {"1": {"collides": true}}}], "infinite": true,
        "layers": [{"type": "group", "layers": [{"type": "tilelayer", "chunks": [{"x": -2, "y": 0, "width": 4, "height": 1, "data": [1, 1, 1, 2]}]}]},
            {"type": "tilelayer", "name": "Empty"},
            {"type": "objectgroup", "name": "Collisions", "visible": false, "objects": [{"type": "box", "x": -1, "y": 0, "width": 18, "height": 16}]},
            {"type": "objectgroup", "objects": [{"type": "door", "x": 0, "y": 0, "properties": [{"name": "warp", "value": 3}]}]}]}"#;
    let adventure = load(&[("a.tmj", json)]).unwrap();
    let solid = [0, 1, 2, 3].map(|x| adventure.areas[0].ground(Cell { x, y: 0 }).solid);
    assert_eq!((solid, adventure.start.x), ([false, false, true, true], 1));
}

#[test]
fn the_players_own_start_beats_other_spawns() {
    let objects =
        [object("Restart lever", (0, 0), &[]), object("enemy_spawn", (1, 0), &[]), object("player_spawn", (2, 0), &[])];
    assert_eq!(at(&town("#   ", &objects)), (2, 0));
    assert_eq!(at(&town("#  @", &objects)), (3, 0));
}

#[test]
fn no_change_of_one_number_in_a_map_panics() {
    let text = map("@$.|~v#", &[object("person", (0, 1), &[("moves", "patrol"), ("route", "up 2")])]);
    for (index, _) in text.match_indices(|c: char| c.is_ascii_digit()) {
        for number in ["", "0", "-1", "4294967295", "1e300", "0.5"] {
            match load(&[("a.tmx", &format!("{}{number}{}", &text[..index], &text[index + 1..]))]) {
                Ok(adventure) => _ = hold(&mut Town::new(adventure.into(), None), Direction::Right, 100),
                Err(problems) => assert!(!problems.is_empty()),
            }
        }
    }
}

fn maps_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_map = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "tmx" || ending == "json");
    paths
        .flat_map(|path| if path.is_dir() { maps_in(&path) } else { Vec::from_iter(Some(path).filter(is_map)) })
        .collect()
}

/// Colours multiplied by alpha, from the same stamps that the window draws.
fn paint(map: &Map, size: [u32; 2], corner: DVec2) -> Vec<[f64; 4]> {
    let mut pixels = vec![[0.0; 4]; (size[0] * size[1]) as usize];
    for layer in map.layers.iter().filter(|layer| !matches!(layer.content, Content::Objects(_))) {
        map.stamps(layer, [DVec2::splat(-1e6), DVec2::splat(1e6)], 0, |stamp| {
            for (x, y) in (0..stamp.size.y as u32).flat_map(|y| (0..stamp.size.x as u32).map(move |x| (x, y))) {
                let within = dvec2(x.into(), y.into()) + 0.5;
                let ([a, b, c, _], share, to) = (stamp.source, within / stamp.size, stamp.corner + within - corner);
                let from = a + (b - a) * share.x + (c - a) * share.y;
                if to.min_element() > 0.0 && (to.x as u32) < size[0] && (to.y as u32) < size[1] {
                    let over =
                        weighted(stamp.image.pixels[(from.y as u32 * stamp.image.size[0] + from.x as u32) as usize])
                            .map(|value| value * f64::from(layer.opacity));
                    let under = &mut pixels[(to.y as u32 * size[0] + to.x as u32) as usize];
                    *under = std::array::from_fn(|channel| over[channel] + under[channel] * (1.0 - over[3]));
                }
            }
        });
    }
    pixels
}

/// Tiled crops an infinite map to the blocks of 16 × 16 cells that hold something.
fn cropped_corner(map: &Map, path: &Path) -> DVec2 {
    let mut corner = DVec2::MAX;
    map.layers.iter().for_each(|layer| {
        map.stamps(layer, [DVec2::ZERO, DVec2::splat(1e6)], 0, |stamp| corner = corner.min(stamp.corner))
    });
    let block = map.cell * 16.0;
    if std::fs::read_to_string(path).unwrap().contains("<chunk ") {
        (corner / block).floor() * block
    } else {
        DVec2::ZERO
    }
}

fn weighted(pixel: [u8; 4]) -> [f64; 4] {
    let [red, green, blue, alpha] = pixel.map(|value| f64::from(value) / 255.0);
    [red * alpha, green * alpha, blue * alpha, alpha]
}

#[test]
#[ignore = "needs the public test files and Tiled's tmxrasterizer; set CAROM_PUBLIC_FILES"]
fn public_maps_open_and_look_as_tiled_draws_them() {
    let (maps, mut compared) =
        (maps_in(&Path::new(&std::env::var_os("CAROM_PUBLIC_FILES").unwrap()).join("data/maps")), 0);
    for path in &maps {
        let name = path.to_str().unwrap();
        let adventure =
            match Adventure::load(name, &mut |path: &str| std::fs::read(path).map_err(|error| error.to_string())) {
                Err(problems) if name.contains("hexagonal") || name.contains("isometric") => {
                    assert!(problems[0].message.contains("only orthogonal"));
                    continue;
                }
                other => other.unwrap_or_else(|problems| panic!("{name}: {problems:?}")),
            };
        let (map, png) = (&adventure.areas[0].map, Path::new(env!("CARGO_TARGET_TMPDIR")).join("tiled.png"));
        // It would draw the outlines of objects, and it takes the layers' names in any case.
        let hidden = map
            .layers
            .iter()
            .filter(|layer| matches!(layer.content, Content::Objects(_)))
            .flat_map(|layer| ["--hide-layer", &layer.name]);
        let mut tiled = std::process::Command::new("tmxrasterizer");
        assert!(
            tiled
                .env("QT_QPA_PLATFORM", "offscreen")
                .args(hidden)
                .arg(path)
                .arg(&png)
                .output()
                .unwrap()
                .status
                .success(),
            "{name}"
        );
        let theirs = Image::from_png(&std::fs::read(png).unwrap(), "").unwrap();
        let differs = |(ours, theirs): &([f64; 4], &[u8; 4])| {
            ours.iter().zip(weighted(**theirs)).any(|(ours, theirs)| (ours - theirs).abs() > 0.02)
        };
        let wrong =
            paint(map, theirs.size, cropped_corner(map, path)).into_iter().zip(&theirs.pixels).filter(differs).count();
        assert_eq!(wrong, 0, "pixels differ in {name}");
        compared += 1;

        let town = Town::new(adventure.into(), None);
        assert!(
            (0..4).any(|turns| town.landing(town.player().cell(), Direction::Up.turned(turns)).is_some()),
            "{name} cannot be walked"
        );
    }
    assert_eq!(compared, maps.len() - 3);
}
