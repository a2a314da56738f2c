use super::challenge::Duel;
use super::hud;
use super::picture::{Picture, View};
use super::source::{Saved, Source};
use crate::app::controls::{Action, Button, Nav, Press};
use crate::app::sound::{Cue, Sound};
use crate::app::ui::theme::INK;
use crate::app::ui::{Canvas, Cap, Format, Hint, Menu, hints};
use crate::app::workshop::Overlay;
use crate::app::{Shell, storage};
use crate::screens::live::{PAUSE_PLATE, pause_panel};
use crate::screens::settings::SettingsScreen;
use crate::screens::tuning::{self, overlay::held_cells};
use crate::screens::{AnyRules, Flow, Screen};
use carom_core::grid::Direction;
use carom_core::{Pacer, TICK};
use carom_town::{Event, Input, Town};
use eframe::egui::{Align, Key, Rect};
use std::cell::Cell;
use std::rc::Rc;

/// About how many cells are in view from top to bottom. A phone has cells of about the same size on its stage.
const ROWS: f64 = 14.0;
/// A swipe pushes this long, or until a step begins: time enough to finish a step and to turn.
const SWIPE_SECONDS: f64 = 0.4;
const RESET: &str = "Reset boxes";
const NAME_SECONDS: f64 = 2.5;
/// The ending ignores keys for this long, or the presses that read the last words would dismiss it.
const ENDING_SECONDS: f64 = 1.5;
/// How often the maps' files are looked at, and how often a walk is stored.
const REFRESH_SECONDS: f64 = 0.3;
const SAVE_SECONDS: f64 = 5.0;

/// Goes on with an adventure where the player left it.
pub fn play(source: Source, shell: &mut Shell) -> Box<dyn Screen> {
    let Saved(progress) = shell.load(&source.save_file());
    let town = Town::new(source.adventure.clone(), progress.as_ref());
    let (picture, pacer, input, events, duel, menu) = Default::default();
    Box::new(Play {
        source,
        town,
        picture,
        pacer,
        input,
        events,
        duel,
        menu,
        swiped: None,
        ended: None,
        since_entering: 0.0,
        refresh_at: 0.0,
        unsaved: None,
    })
}

struct Play {
    source: Source,
    town: Town,
    picture: Picture,
    pacer: Pacer,
    /// Presses wait here until a tick takes them.
    input: Input,
    /// A swipe that has not yet made its step, and the seconds that it has left.
    swiped: Option<(Direction, f64)>,
    events: Vec<Event>,
    /// The result of the challenge that is being played.
    duel: Option<Rc<Cell<bool>>>,
    menu: Option<Menu>,
    /// Seconds since the story ended, while the menu is the one for that.
    ended: Option<f64>,
    since_entering: f64,
    refresh_at: f64,
    /// Seconds since the first step that has not been stored.
    unsaved: Option<f64>,
}

impl Play {
    fn save(&self, shell: &mut Shell) {
        shell.update(&self.source.save_file(), |saved: &mut Saved| saved.0 = Some(self.town.progress()));
    }

    fn refresh(&mut self, shell: &mut Shell, canvas: &Canvas) {
        let now = canvas.context().input(|input| input.time);
        if self.source.is_on_disk() && now >= self.refresh_at {
            self.refresh_at = now + REFRESH_SECONDS;
            match self.source.refresh() {
                Ok(false) => {}
                Ok(true) => {
                    (self.town, self.picture) =
                        (Town::new(self.source.adventure.clone(), Some(&self.town.progress())), Picture::default());
                    shell.toasts.tell("Map reloaded");
                }
                Err(error) => shell.toasts.warn(format!("{error:#}")),
            }
        }
        if self.source.is_on_disk() {
            canvas.context().request_repaint_after_secs((self.refresh_at - now) as f32 + 0.01);
        }
    }

    fn take_press(&mut self, shell: &mut Shell) {
        let Some(press) = shell.press.filter(|_| !shell.repeated) else { return };
        let restarts =
            press.action(&shell.settings.keys) == Some(Action::Restart) || press == Press::Pad(Button::Fourth);
        self.input.direction = press.direction(&shell.settings.keys).or(self.input.direction);
        self.input.confirm |= shell.take(Nav::Confirm);
        if restarts && self.town.has_puzzle() {
            self.town.reset();
        } else if shell.take(Nav::Pause) || (shell.press == Some(Press::Key(Key::Escape)) && shell.take(Nav::Back)) {
            self.menu = Some(Menu::default());
            shell.controls.stop_repeats();
            shell.play(Cue::Back);
        }
    }

    fn advance(&mut self, shell: &mut Shell, canvas: &Canvas) {
        let run = canvas.context().input(|input| input.modifiers.shift) || shell.controls.holds_button(Button::Back);
        let on_map = |gesture| canvas.within(canvas.above_hints(), gesture).filter(|_| self.town.speech().is_none());
        let (swipe, held) = (on_map(shell.controls.fingers.swipe), on_map(shell.controls.fingers.held()));
        self.swiped = swipe.map(|direction| (direction, SWIPE_SECONDS)).or(self.swiped);
        for _ in 0..self.pacer.advance(shell.seconds) {
            let (pressed, from) = (std::mem::take(&mut self.input), self.town.player().cell());
            let by_touch = self.swiped.map(|(direction, _)| direction).or(held);
            let direction = shell.controls.direction(&shell.settings.keys).or(pressed.direction).or(by_touch);
            self.town.step(Input { direction, run, ..pressed }, &mut |event| self.events.push(event));
            let waits = self.town.player().cell() == from && self.town.speech().is_none();
            self.swiped =
                self.swiped.map(|(direction, left)| (direction, left - TICK)).filter(|&(_, left)| waits && left > 0.0);
        }
        self.since_entering += shell.seconds;
        self.unsaved = self.unsaved.map(|seconds| seconds + shell.seconds);
        if self.unsaved.take_if(|seconds| *seconds > SAVE_SECONDS).is_some() {
            storage::put_soon(&*shell.storage, &self.source.save_file(), Saved(Some(self.town.progress())));
        }
        shell.animating = true;
    }

    fn answer_events(&mut self, shell: &mut Shell) -> Flow {
        let mut flow = Flow::Stay;
        for event in std::mem::take(&mut self.events) {
            self.unsaved.get_or_insert(0.0);
            if matches!(event, Event::Flag(_) | Event::Solved | Event::Entered) {
                self.save(shell);
            }
            let sound = match event {
                Event::Step => Sound { gain: 0.5, ..Cue::Step.into() },
                Event::Push => Cue::Push.into(),
                Event::Hop => Cue::Hop.into(),
                Event::Bump => Cue::Bump.into(),
                Event::Spotted => Cue::Alert.into(),
                Event::Page => Cue::Move.into(),
                Event::Leaving => Cue::Door.into(),
                Event::Solved => Cue::Win.into(),
                Event::Flag(flag) if self.town.adventure().badges().any(|badge| badge.to_lowercase() == flag) => {
                    Cue::Win.into()
                }
                Event::Flag(_) => continue,
                Event::Entered => {
                    self.since_entering = 0.0;
                    continue;
                }
                Event::Spoiled => {
                    shell.toasts.tell("That box is stuck for good. Everything goes back.");
                    Cue::Bad.into()
                }
                Event::Finished => {
                    (self.menu, self.ended) = (Some(Menu::default()), Some(0.0));
                    Cue::Win.into()
                }
                Event::Challenge(challenge) => {
                    flow = Duel::begin(&challenge, self.duel.insert(Rc::default()).clone(), shell)
                        .map_or(Flow::Stay, Flow::push);
                    Cue::Confirm.into()
                }
            };
            shell.play(sound);
        }
        flow
    }

    fn show_controls(&mut self, shell: &mut Shell, canvas: &Canvas, area: Rect, view: &View) {
        let clicked = canvas.surface(area, "Map");
        let slipped = clicked.drag_stopped() && !shell.controls.pointer_is_finger;
        let pointer = clicked.interact_pointer_pos().filter(|_| clicked.clicked() || slipped);
        let mut row = Vec::new();
        if let Some(speech) = self.town.speech() {
            let player = view.point(self.town.player().position(1.0) * self.town.area().map.cell);
            self.input.answer =
                hud::speech(canvas, &speech, area, player.y > area.bottom() - 230.0).or(self.input.answer);
            self.input.confirm |= pointer.is_some() && (speech.yes.is_none() || speech.typed != speech.text);
            row.extend(speech.yes.map(|_| Hint::new(shell, &[Key::ArrowUp, Key::ArrowDown], "Stick", "Choose")));
            let (does, gesture) =
                if speech.yes.is_some() { ("Answer", "Tap an answer") } else { ("Next", "Tap to go on") };
            row.push(Hint::new(shell, &[Key::Enter], "A", does).gesture(gesture));
        } else {
            self.input.target =
                pointer.map(|pointer| view.cell_at(canvas.to_stage(pointer), &self.town)).or(self.input.target);
            let run = Hint {
                caps: vec![Cap::Round(if shell.controls.on_pad { "B" } else { "Shift" })],
                ..Hint::arrows(shell, "Run")
            };
            row.extend([
                Hint::arrows(shell, "Walk").gesture("Swipe or tap"),
                run,
                Hint::new(shell, &[Key::Enter], "A", "Talk"),
            ]);
            row.extend(
                self.town
                    .has_puzzle()
                    .then(|| Hint::new(shell, &[shell.settings.keys.key(Action::Restart)], "Y", RESET).button()),
            );
        }
        row.push(Hint::new(shell, &[Key::Escape], "Start", "Menu").button());
        // In a column, the badges have the left of the strip.
        let (x, align) = canvas.wide_or_upright((0.0, Align::Center), (canvas.full.right(), Align::Max));
        for (hint, place) in row.iter().zip(hints(canvas, x, align, &row)) {
            match hint.does {
                "Menu" if canvas.button(place, hint.does).clicked() => self.menu = Some(Menu::default()),
                RESET if canvas.button(place, hint.does).clicked() => self.town.reset(),
                _ => {}
            }
        }
    }

    fn show_menu(&mut self, mut menu: Menu, shell: &mut Shell, canvas: &Canvas) -> Flow {
        if let Some(seconds) = self.ended.as_mut().filter(|seconds| **seconds < ENDING_SECONDS) {
            (*seconds, shell.press, shell.animating) = (*seconds + shell.seconds, None, true);
        }
        let (ended, canvas) = (self.ended.is_some(), &canvas.page("Paused"));
        let top = if ended { hud::ending(canvas, &self.town) } else { pause_panel(canvas, PAUSE_PLATE) };
        let (mut rows, mut flow) = (menu.rows(shell, canvas, top, 400.0), Flow::Stay);
        let onward = if ended { "Keep exploring" } else { "Resume" };
        let mut resume = rows.button(onward);
        if !ended && rows.button("Back to the entrance") {
            self.town.reset();
            resume = true;
        }
        resume |= !ended && tuning::menu_row(&mut rows);
        if !ended && rows.button("Settings") {
            flow = Flow::push(SettingsScreen::default());
        }
        if rows.button("Quit to menu") {
            flow = Flow::Home;
        }
        if rows.finish(onward) || resume || shell.take(Nav::Pause) {
            (self.ended, shell.animating) = (None, true);
        } else {
            self.menu = Some(menu);
        }
        flow
    }
}

impl Screen for Play {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        if let Some(won) = self.duel.take() {
            self.town.report(won.get(), &mut |event| self.events.push(event));
        }
        self.refresh(shell, canvas);
        self.town.rules.clone_from(&shell.workshop.grid);
        if self.menu.is_none() && !shell.controls.away {
            self.take_press(shell);
            self.advance(shell, canvas);
        }
        let flow = self.answer_events(shell);

        let area = canvas.above_hints();
        let rows = ROWS * f64::from(if canvas.format == Format::Desktop { 1.0 } else { area.height() / 720.0 });
        let view = self.picture.draw(canvas, area, &self.town, self.pacer.blend(), rows);
        if shell.workshop.overlays.shows(Overlay::Cells) {
            let (canvas, size) = (&canvas.clipped(area), self.town.area().map.cell);
            for walker in self.town.actors().iter().map(|actor| &actor.walker).chain([self.town.player()]) {
                held_cells(canvas, walker, |cell| view.rect((cell.centre() - 0.5) * size, size));
            }
        }
        let darkness = if self.menu.is_some() { 0.5 } else { self.town.darkness() as f32 };
        if darkness > 0.0 {
            canvas.fill(area, 0.0, INK.gamma_multiply(darkness));
        }
        hud::badges(canvas, &self.town);
        if let Some(menu) = self.menu.take() {
            return flow.or(self.show_menu(menu, shell, canvas));
        }
        let name = self.town.area().map.properties.text("title");
        if !name.is_empty() && self.since_entering < NAME_SECONDS {
            hud::place_name(&canvas.faded(((NAME_SECONDS - self.since_entering) * 4.0).min(1.0) as f32), name, area);
        }
        self.show_controls(shell, canvas, area, &view);
        flow
    }

    fn rules(&self, shell: &Shell) -> Option<AnyRules> {
        Some(AnyRules::Grid(shell.workshop.grid.clone()))
    }

    fn has_menu(&self) -> bool {
        self.menu.is_some()
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.save(shell);
    }
}
