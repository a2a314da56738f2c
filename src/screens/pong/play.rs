use super::intent::Intent;
use super::seats::{Seats, YOU};
use super::{COLORS, Court, Player};
use crate::app::ui::theme::{CAPTION, GOLD, LABEL, TITLE};
use crate::app::ui::{Canvas, Menu, hints, panel};
use crate::app::workshop::Overlay;
use crate::app::{Shell, clock};
use crate::screens::live::{Live, PAUSE_PLATE};
use crate::screens::scene::{Scene, play_area};
use crate::screens::tuning::overlay::Pen;
use crate::screens::{AnyRules, Flow, Screen, replay};
use carom_pong::{Command, Event, Pong, Rules, Side};
use eframe::egui::{Align, Align2, Color32, Rect, pos2, vec2};

/// A match, from the countdown to the winner.
pub struct Match {
    live: Live<Court>,
    players: [Player; 2],
    seats: Seats,
    result_menu: Menu,
}

impl Match {
    /// The rules must be valid, as presets and those read from a file are.
    pub fn new(rules: Rules, players: [Player; 2], seed: u64) -> Self {
        Self::going_on(Pong::new(rules, seed).expect("the rules were validated"), players, seed)
    }

    /// Goes on from a moment of a replay, unless the match is over.
    pub fn take_over(pong: &Pong, names: &[String], _: &mut Shell) -> Option<Box<dyn Screen>> {
        let players = pong.winner().is_none().then(|| Player::taking_over(names))?;
        Some(Box::new(Self::going_on(pong.clone(), players, clock::fresh_seed())))
    }

    fn going_on(pong: Pong, players: [Player; 2], seed: u64) -> Self {
        let countdown = pong.rules().countdown;
        let mut live = Live::new(pong, Player::names(players), countdown);
        live.session.note_seed(seed);
        Self { live, players, seats: Seats::new(players, seed), result_menu: Menu::default() }
    }

    fn again(rules: &Rules, players: [Player; 2]) -> Flow {
        Flow::Replace(Box::new(Self::new(rules.clone(), players, clock::fresh_seed())))
    }

    fn play(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        self.live.offer_pause(shell, canvas, 0.0, Align::Center);
        let view = Court::viewport(self.live.game(), play_area(canvas));
        if self.live.is_paused() {
            self.seats.release_pointer();
        } else {
            self.seats.follow_pointer(shell, canvas, view);
            self.seats.follow_fingers(self.live.game(), shell, canvas, view);
            for (side, align) in Side::BOTH.into_iter().zip([Align::Min, Align::Max]) {
                let x = (view.scale * self.live.game().court().half.x as f32).max(440.0) * side.sign() as f32;
                hints(canvas, x, align, self.seats.hint(side, shell).as_slice());
            }
        }
        self.live.run(shell, |pong, shell| pong.winner().is_none().then(|| self.seats.input(pong, shell)));
        if self.live.projector.events.iter().any(|event| matches!(event, Event::Point { .. })) {
            self.live.checkpoint(shell);
        }
        self.live.draw(shell, canvas, 1.0);
        for side in Side::BOTH.into_iter().filter(|_| shell.workshop.overlays.shows(Overlay::Target)) {
            if let Some(computer) = self.seats.computer(side).filter(|_| !self.live.is_paused()) {
                Intent::of(computer, self.live.game()).draw(self.live.game(), side, &Pen { canvas, view });
            }
        }

        let (rules, players) = (self.live.game().rules().clone(), self.players);
        self.live.pause_menu(
            shell,
            canvas,
            PAUSE_PLATE,
            |rows| {
                if rows.button("Restart") { Self::again(&rules, players) } else { Flow::Stay }
            },
            |_, _| {},
        )
    }

    fn result(&mut self, winner: Side, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let Some(canvas) = &self.live.finale(shell, canvas) else { return Flow::Stay };
        result_plate(self.live.game(), winner, &Player::names(self.players), canvas);
        let mut rows = self.result_menu.rows(shell, canvas, pos2(0.0, 36.0), 380.0);
        let rematch = rows.button("Rematch");
        let flow = replay::result_rows(rows, &self.live.session);
        if rematch { Self::again(self.live.game().rules(), self.players) } else { flow }
    }
}

/// The winner and the score, above room for three rows.
pub fn result_plate(pong: &Pong, winner: Side, names: &[String], canvas: &Canvas) {
    panel(canvas, Rect::from_center_size(pos2(0.0, -20.0), vec2(700.0, 570.0)));
    let state = pong.state();
    let verdict = match names.iter().position(|name| name == YOU) {
        Some(seat) if seat == winner as usize => "You win!".into(),
        Some(_) => "You lose".into(),
        None => format!("{} wins", names[winner as usize]),
    };
    let centred = |y: f32, text: &str, style| canvas.label(pos2(0.0, y), Align2::CENTER_CENTER, text, style);
    centred(-222.0, &verdict, TITLE.size(canvas.wide_or_upright(80.0, 64.0)).color(COLORS[winner as usize]));
    centred(-130.0, &format!("{} – {}", state.score[0], state.score[1]), TITLE);
    centred(-56.0, "LONGEST RALLY", CAPTION);
    let hits = if state.longest_rally == 1 { "hit" } else { "hits" };
    centred(-22.0, &format!("{} {hits}", state.longest_rally), LABEL.size(28.0).color(GOLD));
}

impl Screen for Match {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        match self.live.game().winner() {
            None => self.play(shell, canvas),
            Some(winner) => self.result(winner, shell, canvas),
        }
    }

    fn background(&self) -> Color32 {
        Court::background(self.live.game())
    }

    fn rules(&self, _: &Shell) -> Option<AnyRules> {
        self.live.game().winner().is_none().then(|| AnyRules::Pong(Box::new(self.live.game().rules().clone())))
    }

    fn retune(&mut self, rules: AnyRules, _: &mut Shell) {
        if let AnyRules::Pong(rules) = rules {
            self.live.countdown_seconds = rules.countdown;
            self.live.session.apply(Command::SetRules(rules));
        }
    }

    fn has_menu(&self) -> bool {
        self.live.is_paused()
    }

    fn verdict(&self) -> Option<bool> {
        self.live.game().winner().map(|winner| self.players[winner as usize] == Player::Human)
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.live.save(shell);
    }
}
