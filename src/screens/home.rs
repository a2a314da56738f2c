//! The first screen: a card for each game, playing itself.

use super::recent::Recent;
use super::scene::Preview;
use super::settings::SettingsScreen;
use super::{Flow, Screen, bricks, pong, sokoban, town};
use crate::app::controls::Nav;
use crate::app::sound::Cue;
use crate::app::storage::replays;
use crate::app::ui::theme::{BODY, GOLD, INK, LABEL, PANEL, RAISED, TITLE, WHITE};
use crate::app::ui::{Canvas, Format, Hint, Paint, hints, logo};
use crate::app::{IN_BROWSER, Shell};
use crate::link::Game;
use eframe::egui::{Align, Align2, Key, Rect, pos2, vec2};

const GAP: f32 = 24.0;
const BORDER: f32 = 10.0;
const CAPTION_HEIGHT: f32 = 92.0;

struct Card {
    title: &'static str,
    line: &'static str,
    preview: Box<dyn Preview>,
    game: Game,
}

#[derive(Clone, Copy)]
enum Extra {
    Replay,
    Settings,
    Quit,
}

pub struct Home {
    cards: Vec<Card>,
    has_replays: bool,
    /// The focus is on the cards (0) or the buttons (1), and each row remembers its place.
    row: usize,
    columns: [usize; 2],
}

/// `count` boxes of one size in a centred row.
fn slot(index: usize, count: usize, top: f32, width: f32, height: f32) -> Rect {
    let x = (index as f32 - (count - 1) as f32 / 2.0) * (width + GAP);
    Align2::CENTER_TOP.anchor_size(pos2(x, top), vec2(width, height))
}

/// The height of the logo's middle, and its size.
fn logo_place(canvas: &Canvas) -> (f32, f32) {
    match canvas.format {
        Format::Desktop => (-268.0, 92.0),
        Format::Sideways => (-232.0, 60.0),
        Format::Upright => (-388.0, 80.0),
    }
}

fn card_place(canvas: &Canvas, index: usize, count: usize) -> Rect {
    let width = ((1200.0 + GAP) / count as f32 - GAP).min(504.0);
    match canvas.format {
        Format::Desktop => slot(index, count, -180.0, width, 376.0),
        Format::Sideways => slot(index, count, -184.0, width, 340.0),
        Format::Upright => slot(index % 2, 2, -320.0 + (index / 2) as f32 * (310.0 + GAP), 268.0, 310.0),
    }
}

fn button_place(canvas: &Canvas, index: usize, count: usize, cards_bottom: f32) -> Rect {
    let width = canvas.wide_or_upright(240.0, (560.0 + GAP) / count as f32 - GAP);
    slot(index, count, cards_bottom + GAP, width, canvas.reachable(52.0))
}

impl Home {
    pub fn new(shell: &Shell) -> Self {
        let cards = vec![
            Card { title: "Pong", line: "For one player or two", preview: pong::showpiece(), game: Game::Pong },
            Card {
                title: "Brick Breaker",
                line: "Aim every rebound",
                preview: bricks::showpiece(),
                game: Game::Bricks,
            },
            Card { title: "Sokoban", line: "Push every box home", preview: sokoban::showpiece(), game: Game::Sokoban },
            Card { title: "Town", line: "An adventure with them all", preview: town::showpiece(), game: Game::Town },
        ];
        Self { cards, has_replays: replays::latest(&*shell.storage).is_some(), row: 0, columns: [0; 2] }
    }

    fn navigate(&mut self, shell: &mut Shell, counts: [usize; 2]) {
        let before = (self.row, self.columns);
        if shell.take(Nav::Up) || shell.take(Nav::Down) {
            self.row = 1 - self.row;
        }
        let count = counts[self.row];
        let step = usize::from(shell.take(Nav::Right)) + usize::from(shell.take(Nav::Left)) * (count - 1);
        self.columns[self.row] = (self.columns[self.row] + step) % count;
        if before != (self.row, self.columns) {
            shell.play(Cue::Move);
        }
    }

    /// Draws a box's frame. Returns whether it has the focus, and whether it was chosen.
    fn item(
        &mut self,
        shell: &mut Shell,
        canvas: &Canvas,
        (row, column): (usize, usize),
        rect: Rect,
        name: &str,
    ) -> (bool, bool) {
        let response = canvas.button(rect, name);
        let mut focused = self.row == row && self.columns[row] == column;
        if !focused && response.hovered() && shell.controls.pointer_moved {
            (self.row, self.columns[row], focused) = (row, column, true);
            shell.play(Cue::Move);
        }
        let radius = [20.0, 14.0][row];
        if focused {
            let mut paint = Paint::on(canvas);
            paint.glow(rect, radius, 24.0, GOLD.gamma_multiply(0.22));
            paint.finish(canvas);
        }
        let color = if focused { [RAISED, GOLD][row] } else { PANEL };
        if row == 0 {
            // Only around the picture: without a graphics card, every pixel that is filled costs.
            canvas.outline(rect, radius, BORDER, color);
            canvas.fill(rect.shrink(BORDER - 1.0).with_min_y(rect.bottom() - CAPTION_HEIGHT), 0.0, color);
        } else {
            canvas.fill(rect, radius, color);
        }
        if focused {
            canvas.outline(rect, radius, 2.5, GOLD);
        }
        let chosen = response.clicked() || (focused && shell.take(Nav::Confirm));
        if chosen {
            shell.play(Cue::Confirm);
        }
        (focused, chosen)
    }
}

impl Screen for Home {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let extras = [(Extra::Replay, "Replays"), (Extra::Settings, "Settings"), (Extra::Quit, "Quit")];
        let extras = &extras[usize::from(!self.has_replays)..extras.len() - usize::from(IN_BROWSER)];
        let count = self.cards.len();
        self.navigate(shell, [count, extras.len()]);
        let (height, size) = logo_place(canvas);
        logo::draw(canvas, pos2(0.0, height), size);

        let mut flow = Flow::Stay;
        for index in 0..count {
            let rect = card_place(canvas, index, count);
            let (_, chosen) = self.item(shell, canvas, (0, index), rect, self.cards[index].title);
            let card = &mut self.cards[index];
            let picture = rect.shrink(BORDER).with_max_y(rect.bottom() - CAPTION_HEIGHT);
            card.preview.show(shell, canvas, picture);
            canvas.text(
                picture.center_bottom() + vec2(0.0, 30.0),
                Align2::CENTER_CENTER,
                card.title,
                TITLE.size(canvas.wide_or_upright(32.0, 30.0)),
            );
            canvas.text(picture.center_bottom() + vec2(0.0, 64.0), Align2::CENTER_CENTER, card.line, BODY.size(18.0));
            if chosen {
                flow = Flow::Push(card.game.menu(shell));
            }
        }
        for (index, &(extra, name)) in extras.iter().enumerate() {
            let rect = button_place(canvas, index, extras.len(), card_place(canvas, count - 1, count).bottom());
            let (focused, chosen) = self.item(shell, canvas, (1, index), rect, name);
            canvas.text(
                rect.center(),
                Align2::CENTER_CENTER,
                name,
                LABEL.size(21.0).color(if focused { INK } else { WHITE }).within(rect.width() - 16.0, 2),
            );
            if chosen {
                flow = match extra {
                    Extra::Replay => Flow::push(Recent::new(0, shell)),
                    Extra::Settings => Flow::push(SettingsScreen::default()),
                    Extra::Quit => Flow::Quit,
                };
            }
        }

        hints(
            canvas,
            0.0,
            Align::Center,
            &[Hint::arrows(shell, "Move"), Hint::new(shell, &[Key::Enter], "A", "Select")],
        );
        flow
    }

    fn resume(&mut self, shell: &mut Shell) {
        self.has_replays = replays::latest(&*shell.storage).is_some();
    }
}
