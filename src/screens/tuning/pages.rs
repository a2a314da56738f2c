//! What is on the panel. The rows for the rules come from their declaration alone.

use super::list::{Line, Lines, Touch};
use crate::app::workshop::{Overlay, Pace};
use carom_core::rules::{self, Dial, Kind, Param, Tunable};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Rules,
    View,
    File,
}

impl Page {
    pub const ALL: [Self; 3] = [Self::Rules, Self::View, Self::File];

    pub fn name(self) -> &'static str {
        ["Rules", "View", "File"][self as usize]
    }
}

/// What the pages remember about one game's rules.
#[derive(Default)]
pub struct Sheet {
    /// The preset that the rules began nearest to.
    preset: Option<usize>,
    /// The field that a bound last stopped, and why.
    stopped: Option<(&'static str, String)>,
}

/// A key as words.
fn title(key: &str) -> String {
    key[..1].to_uppercase() + &key[1..].replace(['_', '-'], " ")
}

/// A declaration's text, with the keys in it as words.
fn plain(text: &str) -> String {
    title(&text.trim().replace('`', "").replace('_', " "))
}

fn differences<R: Tunable>(rules: &R, other: &R) -> usize {
    R::PARAMS.iter().filter(|param| (param.get)(rules) != (param.get)(other)).count()
}

fn view_page(overlays: &[Overlay], lines: &mut Lines) {
    let switch = |lines: &mut Lines, (name, help), on| {
        lines.choice(Line { name, value: if on { "On" } else { "Off" }, help, lit: on }) != 0
    };
    for &overlay in overlays {
        if switch(lines, overlay.describe(), lines.rows.shell.workshop.overlays.shows(overlay)) {
            lines.rows.shell.workshop.overlays.toggle(overlay);
        }
    }
    let mut pace = lines.rows.shell.workshop.pace;
    let help = "Slow motion plays the same ticks, further apart.";
    let step = lines.choice(Line { name: "Speed", value: &pace.speed(), help, lit: pace.doublings != 0 });
    pace.doublings = -(-pace.doublings - step).rem_euclid(1 - Pace::SLOWEST);
    pace.frozen ^= switch(lines, ("Frozen", "Stops the game. The rules can still be changed."), pace.frozen);
    if lines.action("Play one tick", "Freezes the game, and moves it on by 1/120 of a second.") {
        pace.step();
    }
    lines.rows.shell.workshop.pace = pace;
}

impl Sheet {
    /// Adds a page's rows. Returns the rules, if they were changed.
    pub fn show<R>(&mut self, page: Page, before: &R, overlays: &[Overlay], lines: &mut Lines) -> Option<R>
    where
        R: Tunable + Clone + PartialEq,
    {
        let nearest = || (0..R::PRESETS.len()).min_by_key(|&index| differences(before, &R::PRESETS[index].1()));
        let preset = self.preset.or_else(nearest)?;
        self.preset = Some(preset);
        let (mut rules, usual) = (before.clone(), R::PRESETS[preset].1());
        match page {
            Page::Rules => R::PARAMS.iter().for_each(|param| self.field(param, &mut rules, &usual, lines)),
            Page::View => view_page(overlays, lines),
            Page::File => self.file_page(preset, &mut rules, usual, lines),
        }
        (rules != *before).then_some(rules)
    }

    fn field<R: Tunable>(&mut self, param: &Param<R>, rules: &mut R, usual: &R, lines: &mut Lines) {
        let (value, usual) = ((param.get)(rules), (param.get)(usual));
        let (name, help) = (&title(param.key), &plain(&param.help.concat()));
        let line = |shown| Line { name, value: shown, help, lit: value != usual };
        let shown = match param.kind {
            Kind::Choice(names) => title(names[value as usize]),
            Kind::Number { .. } => value.to_string(),
        };
        let (wanted, allows) = match param.kind {
            Kind::Choice(names) => {
                let step = lines.choice(line(&shown));
                ((step != 0).then(|| (value + f64::from(step)).rem_euclid(names.len() as f64)), names.join(" · "))
            }
            Kind::Number { min, max, unit, .. } => {
                let dial = Dial::new(param.kind, usual);
                let wanted = lines.number(line(&shown), unit, || dial.share(value)).map(|touch| match touch {
                    Touch::Step(step) => dial.next(value, step > 0),
                    Touch::Slide(share) => dial.value(share),
                    Touch::Confirm => usual,
                });
                (wanted, format!("From {min} to {max}. Usually {usual}."))
            }
        };
        if let Some(wanted) = wanted {
            self.stopped = param.slide(rules, wanted).map(|stop| (param.key, refusal(&stop.message)));
        }
        if lines.has_focus() {
            self.stopped.take_if(|(key, _)| *key != param.key);
            (lines.help.1, lines.refusal) = (allows, self.stopped.as_ref().map(|(_, why)| why.clone()));
        }
    }

    fn file_page<R: Tunable>(&mut self, preset: usize, rules: &mut R, usual: R, lines: &mut Lines) {
        let (name, changed) = (R::PRESETS[preset].0, differences(rules, &usual));
        if lines.action("Save as TOML", "Writes every number to a file, with its range and what it does.") {
            let (file, toml) = (format!("{name}-tuned.toml"), rules::write(name, rules).into_bytes());
            lines.rows.shell.picker.save(lines.canvas.context(), file, toml, "The game keeps these rules.");
        }
        if lines.action("Load from TOML", "Plays on under the rules in a file. You can also drop one on the window.") {
            lines.rows.shell.picker.open(lines.canvas.context(), "Rules");
        }
        if lines.action("Reset all", &format!("Goes back to the preset. Rules that differ from it: {changed}.")) {
            *rules = usual;
        }
        if R::PRESETS.len() > 1 {
            let help = "Plays on under another preset, in place of these rules.";
            let step = lines.choice(Line { name: "Preset", value: &title(name), help, lit: false });
            if step != 0 {
                let next = (preset as i32 + step).rem_euclid(R::PRESETS.len() as i32) as usize;
                (self.preset, *rules) = (Some(next), R::PRESETS[next].1());
            }
        }
    }
}

/// A bound's refusal, without the value that the slider never reached.
fn refusal(message: &str) -> String {
    let parts = message.split_once(" is ").zip(message.split_once(", but "));
    plain(&parts.map_or(message.into(), |((key, _), (_, limit))| format!("{key} {limit}.")))
}
