//! The panel beside a running game. The game's screen is drawn smaller and knows nothing of it,
//! beyond giving and taking its rules.

mod balance;
mod list;
pub mod overlay;
mod pages;

use super::{Flow, Screen};
use crate::app::Shell;
use crate::app::controls::{Action, Button, Controls, Nav, Press};
use crate::app::sound::Cue;
use crate::app::ui::theme::{CAPTION, GOLD, INK, LABEL, MUTED, RAISED};
use crate::app::ui::{Canvas, Format, Hint, Rows, hints};
use crate::app::workshop::{Overlay, Pace};
use crate::document::Document;
use balance::BalanceView;
use carom_core::grid;
use eframe::egui::{Align, Align2, Key, Rect, Vec2, pos2, vec2};
use list::List;
use pages::{Page, Sheet};
use std::mem::{Discriminant, discriminant};

const WIDTH: f32 = 420.0;
const MARGIN: f32 = 14.0;

/// The rules of whichever game is being played.
pub enum AnyRules {
    Pong(Box<carom_pong::Rules>),
    Bricks(Box<carom_bricks::Rules>),
    Grid(grid::Rules),
}

/// The row of a pause menu that opens the panel. Returns whether the menu should close.
pub fn menu_row(rows: &mut Rows) -> bool {
    let chosen = rows.button("Tuning");
    rows.shell.workshop.open |= chosen;
    chosen
}

#[derive(Default)]
pub struct Panel {
    /// The game that the rest is about. The town leads straight into others.
    game: Option<Discriminant<AnyRules>>,
    page: Page,
    lists: [List; 3],
    sheet: Sheet,
    balance: BalanceView,
}

/// The places of the game, the panel and, if there is room to spare it, Pong's balance.
fn places(canvas: &Canvas, has_balance: bool) -> (Rect, Rect, Option<Rect>) {
    let room = canvas.above_hints().shrink(MARGIN).with_max_y(canvas.above_hints().bottom());
    let (rest, plate) = match canvas.format {
        Format::Upright => room.split_top_bottom_at_fraction(0.36),
        _ => room.split_left_right_at_x(room.right() - WIDTH),
    };
    let rest = Rect::from_min_max(rest.min, rest.max - canvas.wide_or_upright(Vec2::X, Vec2::Y) * MARGIN);
    if has_balance && !canvas.is_upright() {
        let (game, below) = rest.split_top_bottom_at_y(rest.bottom() - balance::HEIGHT);
        return (game.with_max_y(game.bottom() - MARGIN), plate, Some(below));
    }
    (rest, plate, None)
}

/// The panel has the arrows and a gamepad's buttons. The game keeps its letters and the stick.
fn is_for_panel(press: Press, controls: &Controls) -> bool {
    match press {
        Press::Key(key) => Controls::LENT.contains(&key) || matches!(key, Key::Enter | Key::Escape),
        Press::Pad(button) => button != Button::Start && !controls.on_stick,
    }
}

impl Panel {
    /// Runs a screen's frame, with the panel beside it if that is open.
    pub fn frame(&mut self, screen: &mut dyn Screen, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let rules = screen.rules(shell).filter(|_| !screen.has_menu());
        let toggles = |press: &mut Press| press.action(&shell.settings.keys) == Some(Action::Tune);
        if rules.is_some() && shell.press.take_if(toggles).is_some() && !shell.repeated {
            shell.workshop.open ^= true;
            shell.play(Cue::Confirm);
        }
        let rules = rules.filter(|_| shell.workshop.open);
        shell.controls.configure(rules.is_some(), &shell.workshop.grid);
        let Some(rules) = rules else {
            shell.workshop.pace = if shell.workshop.open { shell.workshop.pace } else { Pace::default() };
            return screen.frame(shell, canvas);
        };

        if self.game != Some(discriminant(&rules)) {
            *self = Self { game: Some(discriminant(&rules)), ..Self::default() };
        }
        let (game, plate, below) = places(canvas, matches!(rules, AnyRules::Pong(_)));
        self.take_shortcut(shell);
        let for_game = shell.press.take_if(|press| !is_for_panel(*press, &shell.controls));
        self.show(rules, screen, shell, canvas, plate, below);
        Self::show_hints(shell, canvas);
        shell.press = for_game;
        // In a column, the balance has the game's place while the File page is showing.
        if let (true, Page::File, Some(AnyRules::Pong(rules))) = (canvas.is_upright(), self.page, screen.rules(shell)) {
            self.balance.show(&rules, shell, canvas, game);
            return Flow::Stay;
        }
        Self::play(screen, shell, canvas, game)
    }

    /// The game's frame, at the panel's pace and with no pointer that is busy elsewhere.
    fn play(screen: &mut dyn Screen, shell: &mut Shell, canvas: &Canvas, area: Rect) -> Flow {
        let (pace, seconds, pointer) = (shell.workshop.pace, shell.seconds, shell.controls.pointer);
        let inside = |point| area.contains(canvas.to_stage(point));
        shell.controls.fingers.drags.retain(|&(origin, _)| inside(origin));
        if !pointer.is_some_and(inside) {
            (shell.controls.pointer, shell.controls.clicked) = (None, false);
        }
        shell.seconds = pace.scale(seconds);
        let flow = screen.frame(shell, &canvas.inset(area));
        (shell.seconds, shell.controls.pointer, shell.workshop.pace.stepping) = (seconds, pointer, false);
        if !pace.is_usual() {
            let (words, style) = (if pace.frozen { "FROZEN".into() } else { pace.speed() }, CAPTION.size(15.0));
            let tag =
                Align2::CENTER_TOP.anchor_size(area.center_top(), canvas.measure(&words, style) + vec2(24.0, 10.0));
            canvas.fill(tag, 10.0, GOLD);
            canvas.label(tag.center(), Align2::CENTER_CENTER, &words, style.color(INK));
        }
        flow
    }

    /// Gives a game the rules in a file, if they are for it. If not, gives the file back.
    pub fn load(&mut self, document: Document, screen: &mut dyn Screen, shell: &mut Shell) -> Option<Document> {
        match (screen.rules(shell).filter(|_| shell.workshop.open), document) {
            (Some(AnyRules::Pong(_)), Document::PongRules(rules)) => screen.retune(AnyRules::Pong(rules), shell),
            (Some(AnyRules::Bricks(_)), Document::BricksRules(rules)) => screen.retune(AnyRules::Bricks(rules), shell),
            (Some(AnyRules::Grid(_)), Document::GridRules(rules)) => shell.workshop.grid = rules,
            (_, document) => return Some(document),
        }
        self.sheet = Sheet::default();
        shell.toasts.tell("Rules loaded");
        None
    }

    fn take_shortcut(&mut self, shell: &mut Shell) {
        let Some(press) = shell.press.filter(|press| press.action(&shell.settings.keys).is_none()) else { return };
        let pace = &mut shell.workshop.pace;
        match press {
            Press::Key(Key::N) | Press::Pad(Button::Fourth) => pace.step(),
            _ if shell.repeated => return,
            Press::Key(Key::F) | Press::Pad(Button::Third) => pace.frozen ^= true,
            Press::Key(Key::V) | Press::Pad(Button::LeftTrigger) => pace.cycle(0),
            Press::Key(Key::Q) | Press::Pad(Button::LeftBumper) => self.page = Page::ALL[(self.page as usize + 2) % 3],
            Press::Key(Key::E) | Press::Pad(Button::RightBumper) => self.page = Page::ALL[(self.page as usize + 1) % 3],
            _ => return,
        }
        shell.press = None;
    }

    fn show_tabs(&mut self, shell: &mut Shell, canvas: &Canvas, strip: Rect) {
        canvas.fill(strip, 14.0, RAISED);
        for page in Page::ALL {
            let size = vec2(strip.width() / 3.0, strip.height());
            let tab = Rect::from_min_size(strip.min + Vec2::X * size.x * f32::from(page as u8), size);
            if canvas.button(tab, page.name()).clicked() {
                (self.page, shell.animating) = (page, true);
                shell.play(Cue::Move);
            }
            if self.page == page {
                canvas.fill(tab.shrink(4.0), 11.0, GOLD);
            }
            let color = if self.page == page { INK } else { MUTED };
            canvas.text(tab.center(), Align2::CENTER_CENTER, page.name(), LABEL.size(20.0).color(color));
        }
    }

    fn show(
        &mut self,
        rules: AnyRules,
        screen: &mut dyn Screen,
        shell: &mut Shell,
        canvas: &Canvas,
        plate: Rect,
        below: Option<Rect>,
    ) {
        use Overlay::{Cells, Fan, Path, Shapes, Target};
        canvas.fill(plate, 20.0, INK);
        canvas.outline(plate, 20.0, 2.0, RAISED);
        let (strip, body) = plate.shrink(10.0).split_top_bottom_at_y(plate.top() + 10.0 + canvas.reachable(44.0));
        self.show_tabs(shell, canvas, strip);
        let (page, sheet) = (self.page, &mut self.sheet);
        let body = Rect::from_min_max(pos2(plate.left(), body.top() + 4.0), plate.max);
        let changed = self.lists[page as usize].show(shell, canvas, body, |lines| match &rules {
            AnyRules::Pong(rules) => {
                sheet.show(page, &**rules, &[Shapes, Path, Fan, Target], lines).map(Box::new).map(AnyRules::Pong)
            }
            AnyRules::Bricks(rules) => {
                sheet.show(page, &**rules, &[Shapes, Path, Fan], lines).map(Box::new).map(AnyRules::Bricks)
            }
            AnyRules::Grid(rules) => sheet.show(page, rules, &[Cells], lines).map(AnyRules::Grid),
        });
        if let (AnyRules::Pong(rules), Some(place)) = (&rules, below) {
            self.balance.show(rules, shell, canvas, place);
        }
        shell.animating |= changed.is_some();
        match changed {
            Some(AnyRules::Grid(rules)) => shell.workshop.grid = rules,
            Some(rules) => screen.retune(rules, shell),
            None => {}
        }
    }

    fn show_hints(shell: &mut Shell, canvas: &Canvas) {
        let keys = &shell.settings.keys;
        let play = [Action::FirstUp, Action::FirstLeft, Action::FirstDown, Action::FirstRight].map(|way| keys.key(way));
        let row = [
            Hint::new(shell, &[Key::F], "X", if shell.workshop.pace.frozen { "Run" } else { "Freeze" }).button(),
            Hint::new(shell, &[Key::N], "Y", "Step").button(),
            Hint::new(shell, &[Key::V], "LT", "Slow").button(),
            Hint::new(shell, &play, "Stick", "Play"),
            Hint::new(shell, &[Key::ArrowLeft, Key::ArrowUp, Key::ArrowDown, Key::ArrowRight], "D-pad", "Tune"),
            Hint::new(shell, &[Key::Q, Key::E], "LB RB", "Page"),
            Hint::back(shell, "Close"),
        ];
        let places = hints(canvas, 0.0, Align::Center, &row);
        match [0, 1, 2, 6].into_iter().find(|&index| canvas.button(places[index], row[index].does).clicked()) {
            Some(0) => shell.workshop.pace.frozen ^= true,
            Some(1) => shell.workshop.pace.step(),
            Some(2) => shell.workshop.pace.cycle(0),
            None if !shell.take(Nav::Back) => return,
            _ => shell.workshop.open = false,
        }
        shell.animating = true;
    }
}
