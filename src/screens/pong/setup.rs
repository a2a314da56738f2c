use super::choices::{Preset, Seating};
use super::demo::demo;
use super::seats::level_name;
use super::{Choices, Match};
use crate::app::ui::theme::{BODY, PANEL};
use crate::app::ui::{Canvas, Menu};
use crate::app::{IN_BROWSER, Shell, clock};
use crate::screens::scene::Preview;
use crate::screens::{Flow, Screen};
use carom_core::rules::Choice;
use carom_pong::Level;
use eframe::egui::{Align2, Rect, pos2, vec2};
use std::num::NonZeroU8;

const LENGTHS: [u8; 7] = [3, 5, 7, 10, 11, 15, 21];

/// The choices before a match, beside a match that is played with them.
pub struct Setup {
    menu: Menu,
    preview: Box<dyn Preview>,
}

fn seating(seating: Seating, canvas: &Canvas) -> (&'static str, &'static str) {
    match seating {
        Seating::Left => (
            canvas.wide_or_upright("One, on the left", "One, below"),
            "You against the computer, by keys, mouse, pad or finger.",
        ),
        Seating::Right => {
            (canvas.wide_or_upright("One, on the right", "One, above"), "The same match, from the other end.")
        }
        Seating::Both => ("Two", "Share the keys or the screen, or take a pad or the mouse."),
    }
}

fn preset(preset: Preset) -> (&'static str, &'static str) {
    match preset {
        Preset::Classic => ("Classic", "Aim with the paddle. Every hit adds a little speed."),
        Preset::Arcade => ("Arcade", "A square ball, smaller paddles and no rest between points."),
        Preset::Spin => ("Spin", "Hits bend the ball's path, and it speeds up as it flies."),
    }
}

fn level(level: Level) -> (&'static str, &'static str) {
    let help = match level {
        Level::Easy => "Slow to react, and often misjudges the ball.",
        Level::Normal => "Steady, until the ball gets fast or steep.",
        Level::Hard => "Quick and accurate. Only sharp angles get past.",
        Level::Expert => "Reads the bounces, and aims where you are not.",
    };
    (level_name(level), help)
}

impl Setup {
    pub fn new(shell: &Shell) -> Self {
        let choices = shell.settings.pong;
        Self { menu: Menu::default(), preview: demo(choices.rules(), choices.level) }
    }
}

impl Screen for Setup {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let canvas = &canvas.page("Pong");
        let before = shell.settings.pong;
        let mut rows = self.menu.setup(shell, canvas, "Pong");
        rows.height = 64.0;
        let play = rows.button("Play");
        (rows.height, rows.top.y) = (56.0, rows.top.y + 12.0);

        let mut chosen = Choices {
            seating: rows.choice("Players", before.seating, Seating::ALL, |seat| seating(seat, canvas)),
            preset: rows.choice("Rules", before.preset, Preset::ALL, preset),
            ..before
        };
        let (usual, points) = (before.preset.rules().match_points as u8, before.rules().match_points as u8);
        let length = rows.choice("Match", points, &LENGTHS, |points| {
            let help = match points.cmp(&usual) {
                std::cmp::Ordering::Less => "A short match",
                std::cmp::Ordering::Equal => "The usual length for these rules",
                std::cmp::Ordering::Greater => "A long match",
            };
            (format!("First to {points}"), format!("{help}: {points} points win."))
        });
        if length != points {
            chosen.points = NonZeroU8::new(length).filter(|_| length != usual);
        }
        if before.seating != Seating::Both {
            chosen.level = rows.choice("Computer", before.level, Level::ALL, level);
        }
        #[cfg(not(target_arch = "wasm32"))]
        let online = if rows.button("Play online") { Flow::push(super::online::Lobby::default()) } else { Flow::Stay };
        #[cfg(target_arch = "wasm32")]
        let online = Flow::Stay;
        let frame = rows.aside(Rect::from_min_size(
            pos2(45.0, Menu::SETUP_TOP),
            vec2(550.0, if IN_BROWSER { 444.0 } else { 510.0 }),
        ));
        let back = rows.finish("Back");

        shell.settings.pong = chosen;
        if (chosen.preset, chosen.level) != (before.preset, before.level) {
            self.preview = demo(chosen.rules(), chosen.level);
        }

        canvas.fill(frame, 20.0, PANEL);
        self.preview.show(shell, canvas, frame.shrink(12.0).with_max_y(frame.bottom() - 92.0));
        let tip = match chosen.preset {
            Preset::Spin => {
                "Strike with the top of the paddle to lift the ball,\nand with the bottom to drive it down."
            }
            _ => "The middle of the paddle sends the ball straight.\nThe nearer its end, the steeper the shot.",
        };
        canvas.label(
            frame.center_bottom() - vec2(0.0, 46.0),
            Align2::CENTER_CENTER,
            tip,
            BODY.size(18.0).within(520.0, 2),
        );

        match (play, back) {
            (true, _) => Flow::push(Match::new(chosen.rules(), chosen.players(), clock::fresh_seed())),
            (_, true) => Flow::Back,
            _ => online,
        }
    }
}
