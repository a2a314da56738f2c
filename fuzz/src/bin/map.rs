//! Tiled maps: read, drawn and walked. An input is a map and then, after a zero byte, any file that it names.
#![no_main]

use carom_core::DVec2;
use carom_core::grid::Direction;
use carom_town::tiled::MAX_SIDE;
use carom_town::{Adventure, Input, Town};

const PICTURE: &[u8] = include_bytes!("../../../crates/town/assets/people.png");

fn seeds() -> Vec<Vec<u8>> {
    let tileset = include_bytes!("../../../crates/town/assets/indoor.tsx");
    let maps: [&[u8]; 5] = [
        include_bytes!("../../../crates/town/assets/cave.tmx"),
        include_bytes!("../../../crates/town/assets/warehouse.tmx"),
        include_bytes!("../../seeds/yard.tmx"),
        include_bytes!("../../seeds/endless.tmx"),
        include_bytes!("../../seeds/yard.tmj"),
    ];
    maps.map(|map| [map, b"\0", tileset].concat()).into()
}

libfuzzer_sys::fuzz_target!(init: carom_fuzz::sow(seeds()), |bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (map, other) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let mut files = |path: &str| match path {
        "first.tmx" => Ok(map.to_vec()),
        "people.png" => Ok(PICTURE.to_vec()),
        _ => Ok(other.to_vec()),
    };
    let adventure = match Adventure::load("first.tmx", &mut files) {
        Ok(adventure) => adventure,
        Err(problems) => return assert!(!problems.is_empty()),
    };
    for map in adventure.areas.iter().map(|area| &area.map) {
        assert!((1..=MAX_SIDE).contains(&map.width) && (1..=MAX_SIDE).contains(&map.height));
        assert!(map.cell.is_finite() && map.cell.min_element() > 0.0);
        for object in &map.objects {
            map.stamp(object.tile, DVec2::ZERO, Some(object.size), 1234);
        }
    }
    let mut town = Town::new(adventure.into(), None);
    for tick in 0..400 {
        let direction = Direction::Up.turned(usize::from(map[tick / 40 % map.len()]) + map.len());
        town.step(Input { direction: Some(direction), run: true, confirm: tick % 20 == 19, ..Input::default() }, &mut |_| {});
    }
    town.progress();
});

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    carom_fuzz::mutate_numbers(buffer, size, max_size, seed)
});
