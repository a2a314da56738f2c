//! The town, through its public interface.

mod limits;
mod maps;
mod story;
mod walking;

use carom_core::grid::{Cell, Direction};
use carom_town::*;

/// Tiles 1 to 4: grass, ice, a ledge down, and grass with its right side fenced.
const TILESET: &str = r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>
<tile id="1"><properties><property name="Ice" value="true"/><property name="solid" value="false"/></properties></tile>
<tile id="2"><properties><property name="ledge" value="down"/></properties></tile>
<tile id="3"><properties><property name="ge_collide_right" value="true"/></properties></tile></tileset>"#;

fn object(class: &str, (x, y): (usize, usize), properties: &[(&str, &str)]) -> String {
    let properties: String =
        properties.iter().map(|(name, value)| format!("<property name='{name}'>{value}</property>")).collect();
    let place = format!("x='{}' y='{}' width='16' height='16'", x * 16, y * 16);
    format!(
        "<object id='{}' name='{class}' type='{class}' {place}><properties>{properties}</properties></object>",
        100 * y + x
    )
}

/// A map from rows parted by `|`: `#` wall, `~` ice, `v` ledge, `]` fence, `.` goal, `$` box, `@` start.
fn map(rows: &str, objects: &[String]) -> String {
    let rows: Vec<_> = rows.split('|').collect();
    let layer = |name: &str, tile: fn(char) -> usize| {
        let tiles: Vec<_> = rows.concat().chars().map(|symbol| tile(symbol).to_string()).collect();
        format!("<layer name='{name}'><data encoding='csv'>{}</data></layer>", tiles.join(","))
    };
    let cells =
        rows.iter().enumerate().flat_map(|(y, row)| row.chars().enumerate().map(move |(x, symbol)| (symbol, (x, y))));
    let placed: String =
        cells.filter_map(|(symbol, at)| Some(object(["start", "box"]["@$".find(symbol)?], at, &[]))).collect();
    format!(
        "<map orientation='orthogonal' width='{}' height='{}' tilewidth='16' tileheight='16'>{TILESET}{}{}{}<objectgroup>{placed}{}</objectgroup></map>",
        rows[0].len(),
        rows.len(),
        layer("Ground", |symbol| "~v]".find(symbol).map_or(1, |index| index + 2)),
        layer("WALLS", |symbol| usize::from(symbol == '#')),
        layer("Goals", |symbol| usize::from(symbol == '.')),
        objects.concat(),
    )
}

/// The first file is the first map.
fn load(files: &[(&str, &str)]) -> Result<Adventure, Vec<String>> {
    let mut read = |path: &str| match files.iter().find(|(name, _)| *name == path) {
        Some((_, text)) => Ok(text.as_bytes().to_vec()),
        None if path == "tiles.png" => Ok(include_bytes!("../../assets/people.png").to_vec()),
        None => Err("no such file".into()),
    };
    Adventure::load(files[0].0, &mut read).map_err(|problems| problems.iter().map(ToString::to_string).collect())
}

fn town(rows: &str, objects: &[String]) -> Town {
    Town::new(load(&[("a.tmx", &map(rows, objects))]).unwrap().into(), None)
}

fn play(town: &mut Town, input: Input, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| town.step(input, &mut |event| events.push(event)));
    events
}

fn hold(town: &mut Town, direction: Direction, ticks: u32) -> Vec<Event> {
    play(town, Input { direction: Some(direction), ..Input::default() }, ticks)
}

fn wait(town: &mut Town, ticks: u32) -> Vec<Event> {
    play(town, Input::default(), ticks)
}

fn at(town: &Town) -> (i32, i32) {
    (town.player().cell().x, town.player().cell().y)
}
