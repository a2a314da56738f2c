use super::super::Court;
use super::super::play::result_plate;
use super::super::seats::Seats;
use super::dialog;
use crate::app::Shell;
use crate::app::controls::Nav;
use crate::app::sound::Cue;
use crate::app::ui::theme::{BODY, GOLD, GREEN, MUTED, ORANGE, RAISED, TITLE};
use crate::app::ui::{Canvas, Hint, Menu, hints};
use crate::online::{Bout, Connection, Ending};
use crate::screens::live::{self, BEATS, DIMMED, Keeper};
use crate::screens::scene::{Projector, Scene, Source, play_area};
use crate::screens::{Flow, replay};
use carom_core::Steer;
use carom_pong::{Event, Pong, Side};
use eframe::egui::{Align, Align2, Color32, Key, pos2, vec2};

/// Above this many milliseconds, corrections begin to show.
const SLOW_PING: u128 = 160;

struct Table {
    connection: Connection,
    seats: Seats,
    is_steered: bool,
}

impl Table {
    fn bout(&self) -> &Bout {
        self.connection.bout().expect("a duel begins after the greeting")
    }
}

impl Source<Pong> for Table {
    fn game(&self) -> &Pong {
        self.bout().shown()
    }

    fn step(&mut self, shell: &mut Shell, events: &mut Vec<Event>) {
        let (side, bout) = (self.connection.side(), self.connection.bout().filter(|_| self.is_steered));
        let input = bout.map_or(Steer::default(), |bout| self.seats.steer(side, bout.shown(), shell));
        events.extend(self.connection.tick(input).events);
        shell.controls.end_tick();
    }
}

/// Matches against another computer. It gives the tuning panel no rules, and never pauses.
pub struct Duel {
    table: Table,
    projector: Projector<Court>,
    keeper: Keeper,
    round: u32,
    /// Seconds since the match was won.
    ended: f64,
    leaving: Option<Menu>,
    menu: Menu,
}

fn names(side: Side) -> Vec<String> {
    Bout::names(side).into()
}

impl Duel {
    pub fn new(connection: Connection) -> Self {
        let side = connection.side();
        let table = Table { connection, seats: Seats::alone(side), is_steered: false };
        let projector = Projector::new(table.game(), &names(side));
        let (round, ended, leaving, menu) = Default::default();
        Self { table, projector, keeper: Keeper::new::<Pong>(), round, ended, leaving, menu }
    }

    pub fn background(&self) -> Color32 {
        Court::background(self.table.game())
    }

    pub fn save(&mut self, shell: &mut Shell) {
        self.keeper.save(self.table.bout().record(), shell);
    }

    fn beats(&self) -> Option<f64> {
        self.table.bout().countdown().map(|share| share * BEATS)
    }

    /// Plays this frame's ticks, with the player's input or with none.
    fn run(&mut self, shell: &mut Shell, is_steered: bool) {
        let before = self.beats();
        self.table.is_steered = is_steered;
        self.projector.run(&mut self.table, shell);
        let connection = &self.table.connection;
        if connection.round() != self.round {
            self.projector.scene = Court::new(self.table.game(), &names(connection.side()));
            self.keeper = Keeper::new::<Pong>();
            (self.round, self.ended, self.leaving, self.menu) = (connection.round(), 0.0, None, Menu::default());
        }
        if let Some(beats) = self.beats().filter(|beats| before.map(f64::ceil) != Some(beats.ceil())) {
            shell.play(live::count_sound(beats));
        }
        if self.table.bout().winner().is_some() || connection.ending().is_some() {
            self.ended += shell.seconds;
            self.save(shell);
        } else if self.projector.events.iter().any(|event| matches!(event, Event::Point { .. })) {
            self.keeper.checkpoint(self.table.bout().record(), shell);
        }
    }

    /// An offer of a rematch stands while its replay is watched, so the player must hear that it was taken.
    pub fn unseen(&mut self, shell: &mut Shell) {
        let round = self.round;
        self.run(shell, false);
        if self.round != round {
            shell.toasts.warn("The rematch is starting. Go back to play it.");
        }
    }

    pub fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let is_on = self.table.bout().winner().is_none() && self.table.connection.ending().is_none();
        let is_steered = is_on && self.leaving.is_none() && !shell.controls.away;
        if is_steered {
            let (Table { connection, seats, .. }, area) = (&mut self.table, play_area(canvas));
            if let Some(pong) = connection.bout().map(Bout::shown) {
                seats.follow_pointer(shell, canvas, Court::viewport(pong, area));
                seats.follow_fingers(pong, shell, canvas, Court::viewport(pong, area));
            }
            shell.controls.stop_repeats();
            live::hide_pointer(shell, canvas);
        } else {
            self.table.seats.release_pointer();
        }
        self.run(shell, is_steered);

        let is_over = self.table.bout().winner().is_some() || self.table.connection.ending().is_some();
        let covered = if is_over { live::result_opacity(self.ended) } else { f32::from(self.leaving.is_some()) };
        let court = &canvas.faded(1.0 - (1.0 - DIMMED) * covered);
        self.projector.draw(self.table.game(), shell, court, play_area(canvas), true);
        if !is_over {
            return self.play(shell, canvas);
        }
        if covered > 0.0 { self.result(shell, &canvas.faded(covered).page("Result")) } else { Flow::Stay }
    }

    fn play(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        if let Some(menu) = &mut self.leaving {
            let canvas = &canvas.page("Leave");
            let mut rows = dialog(menu, shell, canvas, ["Leave the match?", "It goes on while you decide."], 2.0);
            let (stay, leave) = (rows.button("Play on"), rows.button("Leave"));
            if rows.finish("Play on") || stay || shell.take(Nav::Pause) {
                self.leaving = None;
                shell.controls.start_afresh();
            }
            return if leave { Flow::Back } else { Flow::Stay };
        }
        let (side, area) = (self.table.connection.side(), play_area(canvas));
        let notice = match self.beats() {
            None => Some("Connecting…"),
            Some(_) if self.table.connection.is_faltering() => Some("Waiting for the other player…"),
            Some(beats) => {
                live::draw_countdown(beats, self.background(), shell, canvas);
                None
            }
        };
        if let Some(notice) = notice {
            canvas.label(area.center() + vec2(0.0, 135.0), Align2::CENTER_CENTER, notice, TITLE.size(32.0).color(GOLD));
        }

        let edge = (canvas.fitted(f32::INFINITY) / 2.0).min(540.0) * side.sign() as f32;
        let (own, other) = [(Align::Min, Align2::RIGHT_CENTER), (Align::Max, Align2::LEFT_CENTER)][side as usize];
        hints(canvas, edge, own, self.table.seats.hint(side, shell).filter(|_| !canvas.is_upright()).as_slice());
        if let Some(ping) = self.table.bout().ping() {
            let style = BODY.color(if ping > SLOW_PING { ORANGE } else { GREEN });
            canvas.label(pos2(-edge, canvas.full.bottom() - 30.0), other, &format!("Ping {ping} ms"), style);
        }
        let hint = hints(canvas, 0.0, Align::Center, &[Hint::new(shell, &[Key::Escape], "Start", "Leave").button()])[0];
        if canvas.button(hint, "Leave").clicked() || shell.take(Nav::Pause) || shell.take(Nav::Back) {
            self.leaving = Some(Menu::default());
            shell.play(Cue::Back);
        }
        Flow::Stay
    }

    fn result(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let (connection, record) = (&self.table.connection, self.table.bout().record());
        let ending = connection.ending().map(ToString::to_string);
        let Some(winner) = record.game().winner().filter(|_| connection.ending() != Some(&Ending::Desync)) else {
            let words = ["The match is over", &ending.unwrap_or_default()];
            return replay::result_rows(dialog(&mut self.menu, shell, canvas, words, 2.0), record);
        };
        result_plate(record.game(), winner, &names(connection.side()), canvas);
        let mut rows = self.menu.rows(shell, canvas, pos2(0.0, 36.0), 380.0);
        let rematch = match (&ending, connection.rematch_offers()) {
            (Some(_), _) => {
                let row = rows.blank("No rematch", rows.height, RAISED);
                canvas.label(row.rect.center(), Align2::CENTER_CENTER, "Your friend has gone", BODY.color(MUTED));
                false
            }
            (None, (true, _)) => rows.button("Waiting for your friend…"),
            (None, (false, true)) => rows.button("Accept the rematch"),
            (None, (false, false)) => rows.button("Offer a rematch"),
        };
        let flow = replay::result_rows(rows, record);
        if rematch {
            self.table.connection.offer_rematch();
        }
        flow
    }
}
