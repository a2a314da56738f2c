use super::choices::{Difficulty, Guide};
use super::records::{Run, Saved, Score, Scores, grouped};
use super::sets::Set;
use super::{Yard, legend};
use crate::app::controls::{Action, Button, Grip, Pull};
use crate::app::ui::theme::{BODY, CAPTION, CORAL, CYAN, GOLD, LABEL, TITLE};
use crate::app::ui::{Canvas, Cap, Hint, Menu, hints, panel};
use crate::app::{Shell, clock};
use crate::screens::library::Collection;
use crate::screens::live::Live;
use crate::screens::scene::{Scene, play_area};
use crate::screens::{AnyRules, Flow, Screen, replay};
use carom_bricks::{Bricks, Command, Event, Input, Level, LevelSet, Phase, Rules};
use carom_core::Steer;
use carom_core::rules::Choice;
use eframe::egui::{Align, Align2, Color32, Rect, pos2, vec2};
use std::path::Path;
use std::rc::Rc;

/// How long a cleared level is admired before the next.
const BETWEEN_LEVELS_SECONDS: f64 = 1.7;

/// Starts on a set: where the last game stopped, unless a level or rules are asked for.
pub fn play(
    levels: LevelSet,
    path: Option<&Path>,
    level: Option<usize>,
    rules: Option<Rules>,
    shell: &mut Shell,
) -> anyhow::Result<Box<dyn Screen>> {
    let set = Rc::new(Set::new(levels, path)?);
    set.adopt(path, shell);
    let newest = shell.load::<Saved>(&set.game_file()).0.into_iter().next();
    if let (None, None, Some((run, game))) = (level, &rules, newest) {
        return Ok(Box::new(Play::resume(&set, run, game, shell)));
    }
    let level = level.and_then(|number| set.level_from(number)).unwrap_or(set.first_level());
    Ok(Box::new(Play::begin(&set, level, rules.unwrap_or_else(|| shell.settings.bricks.difficulty.rules()), shell)))
}

/// One level of the campaign, for the town. It leaves the player's own game and scores alone.
pub fn challenge(number: usize, shell: &mut Shell) -> Option<Box<dyn Screen>> {
    unscored(Set::open(None).ok()?, number, shell)
}

pub(super) fn unscored(set: Set, number: usize, shell: &mut Shell) -> Option<Box<dyn Screen>> {
    let set = Rc::new(set);
    let play = Play::begin(&set, set.levels.level(number)?, shell.settings.bricks.difficulty.rules(), shell);
    Some(Box::new(Play { run: Run { difficulty: None, ..play.run }, ..play }))
}

/// A game, from its first level to its last life.
pub struct Play {
    live: Live<Yard>,
    set: Rc<Set>,
    run: Run,

    scores: Scores,
    /// A ball has been launched. Until then, the game that was saved before is left alone.
    started: bool,
    grip: Grip,
    pull: Pull,
    since_cleared: f64,
    /// The last level has been cleared or skipped.
    finished: bool,
    result_menu: Menu,
}

fn input(game: &Bricks, shell: &Shell, grip: &mut Grip, pull: &mut Pull, pointer: &mut Option<f64>) -> Input {
    let (controls, keys) = (&shell.controls, &shell.settings.keys);
    let holds = |actions: [Action; 2]| actions.iter().any(|&action| controls.holds(keys.key(action)));
    let (left, right) = (holds(Action::LEFT), holds(Action::RIGHT));
    let stick: f32 = controls.pads().map(|(_, pad)| pad.axes().x).sum();
    if left || right || stick != 0.0 {
        (*grip, *pull, *pointer) = Default::default();
    }
    let by_keys = Steer::axis(f64::from(right) - f64::from(left) + f64::from(stick));
    let launch = controls.clicked || controls.tapped(keys.key(Action::Launch), Button::Main);
    Input { steer: pointer.or(pull.0).map_or(by_keys, |x| Steer::to(x, game.field().half.x)), launch }
}

impl Play {
    /// The rules must be valid, as presets and those read from a file are.
    pub(super) fn begin(set: &Rc<Set>, level: &Level, rules: Rules, shell: &mut Shell) -> Self {
        let run = Run { id: clock::fresh_seed(), first_level: level.number, difficulty: Difficulty::of(&rules) };
        let game = Bricks::new(rules, level.clone(), run.id).expect("the rules were validated");
        Self { started: false, ..Self::resume(set, run, game, shell) }
    }

    pub(super) fn resume(set: &Rc<Set>, run: Run, game: Bricks, shell: &mut Shell) -> Self {
        let mut play = Self {
            live: Live::new(game, vec!["You".into()], 0.0),
            set: set.clone(),
            run,
            scores: shell.load(&set.scores_file()),
            started: true,
            grip: Grip::default(),
            pull: Pull::default(),
            since_cleared: 0.0,
            finished: false,
            result_menu: Menu::default(),
        };
        play.set_countdown();
        play
    }

    /// Goes on from a moment of a replay, unless the game is over. A replay holds one level at a
    /// time, so only the campaign has more to follow.
    pub fn take_over(game: &Bricks, _: &[String], shell: &mut Shell) -> Option<Box<dyn Screen>> {
        let (level, mut set) = (&game.state().level, Set::open(None).ok()?);
        if set.levels.level(level.number).is_none_or(|own| (&own.title, &own.author) != (&level.title, &level.author)) {
            set.levels.entries.truncate(1);
            (set.name, set.levels.entries[0].level) = ("Replay".into(), Some(Box::new(level.clone())));
        }
        let run = Run { id: clock::fresh_seed(), first_level: level.number, difficulty: None };
        (game.state().phase != Phase::Over)
            .then(|| Box::new(Self::resume(&Rc::new(set), run, game.clone(), shell)) as _)
    }

    /// Keeps what has been earned so far, and nothing from here on.
    fn leave_the_scores(&mut self, shell: &mut Shell) {
        self.save(shell);
        if self.run.difficulty.take().is_some() {
            shell.toasts.tell("From here on, this game stays out of the high scores");
        }
    }

    /// Only a ball in flight needs a warning.
    fn set_countdown(&mut self) {
        let game = self.live.game();
        let flying =
            game.state().phase == Phase::Playing && game.state().balls.iter().any(|flyer| flyer.perch.is_none());
        self.live.countdown_seconds = if flying { game.rules().countdown } else { 0.0 };
    }

    fn is_over(&self) -> bool {
        self.finished || self.live.game().state().phase == Phase::Over
    }

    /// Stores the score so far, and the game to resume.
    fn save(&mut self, shell: &mut Shell) {
        let state = self.live.game().state();
        if self.run.difficulty.is_none() || !self.started {
            return;
        }
        let score = Score { run: self.run, points: state.score, last_level: state.level.number };
        let enter = |scores: &mut Scores| {
            scores.enter(&score);
            scores.cleared.extend((state.phase == Phase::Cleared).then_some(state.level.number));
        };
        enter(&mut self.scores);
        shell.update(&self.set.scores_file(), enter);
        let game = (!self.is_over()).then(|| self.live.game());
        shell.update(&self.set.game_file(), |saved: &mut Saved| saved.keep(self.run, game));
    }

    fn next_level(&mut self, shell: &mut Shell) {
        match self.set.level_from(self.live.game().state().level.number + 1) {
            Some(level) => self.live.session.apply(Command::Load(Box::new(level.clone()))),
            None => self.finished = true,
        }
        (self.since_cleared, self.live.countdown_seconds) = (0.0, 0.0);
        self.save(shell);
    }

    /// A new game under the same rules, from the level with this number.
    fn again(&self, number: usize, shell: &mut Shell) -> Flow {
        let level = self.set.level_from(number).unwrap_or(self.set.first_level());
        Flow::Replace(Box::new(Self::begin(&self.set, level, self.live.game().rules().clone(), shell)))
    }

    fn show_hints(&self, shell: &Shell, canvas: &Canvas, left: f32) {
        let keys = &shell.settings.keys;
        let mut row = vec![
            Hint::new(shell, &[keys.key(Action::SecondLeft), keys.key(Action::SecondRight)], "Stick", "Move")
                .gesture("Drag to move"),
        ];
        if self.live.game().state().balls.iter().any(|flyer| flyer.perch.is_some()) {
            row.push(Hint {
                color: GOLD,
                ..Hint::new(shell, &[keys.key(Action::Launch)], "A", "Launch").gesture("Tap to launch")
            });
        }
        for (hint, cap) in row.iter_mut().zip(["Mouse", "Click"]).filter(|_| !shell.controls.on_pad) {
            hint.caps.push(Cap::Round(cap));
        }
        hints(canvas, left, Align::Min, &row);
    }

    fn play(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let view = Yard::viewport(self.live.game(), play_area(canvas), true);
        let edge = (view.scale * self.live.game().field().half.x as f32).max(380.0);
        let was_paused = self.live.is_paused();
        self.live.offer_pause(shell, canvas, edge, Align::Max);
        if self.live.is_paused() && !was_paused {
            self.set_countdown();
            self.save(shell);
            self.grip = Grip::default();
        }

        if !shell.workshop.pace.is_usual() && shell.seconds > 0.0 && !self.live.is_paused() {
            self.leave_the_scores(shell);
        }
        let level = self.live.game().state().level.number;
        self.live.projector.scene.guide = shell.settings.bricks.guide.shows(level);
        self.live.projector.scene.best =
            self.run.difficulty.and_then(|difficulty| self.scores.table(difficulty).next()).map(|best| best.points);
        if !self.live.is_paused() {
            self.show_hints(shell, canvas, -edge);
            let mut pointer = self.grip.follow(&shell.controls, canvas).map(|pointer| view.to_field(pointer).x);
            let game = self.live.game();
            for &(_, by) in &shell.controls.fingers.drags {
                let reach = game.field().half.x - game.paddle().half.x;
                self.pull.drag((canvas.to_units(by).x / view.scale).into(), game.state().paddle, reach);
            }
            let (grip, pull) = (&mut self.grip, &mut self.pull);
            self.live.run(shell, |game, shell| {
                (game.state().phase == Phase::Playing).then(|| input(game, shell, grip, pull, &mut pointer))
            });
            self.answer_events(shell);
        }
        self.live.draw(shell, canvas, 1.0);
        self.pause_menu(shell, canvas)
    }

    fn answer_events(&mut self, shell: &mut Shell) {
        let events = &self.live.projector.events;
        self.started |= events.iter().any(|event| matches!(event, Event::Launch { .. }));
        if events.iter().any(|event| matches!(event, Event::Lost { last: true, .. } | Event::Cleared { .. })) {
            self.live.checkpoint(shell);
            self.save(shell);
        }
        if self.live.game().state().phase == Phase::Cleared {
            self.since_cleared += shell.seconds;
            if self.since_cleared >= BETWEEN_LEVELS_SECONDS {
                self.next_level(shell);
            }
        }
    }

    fn pause_menu(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let (mut skip, mut restart) = (false, false);
        let flow = self.live.pause_menu(
            shell,
            canvas,
            Rect::from_min_max(pos2(-620.0, -335.0), pos2(-256.0, 285.0)),
            |rows| {
                (skip, restart) = (rows.button("Skip level"), rows.button("Restart"));
                let guide = rows.shell.settings.bricks.guide;
                if rows.button(&format!("Guide: {}", guide.describe().0.to_lowercase())) {
                    rows.shell.settings.bricks.guide = Guide::ALL[(guide.index() + 1) % Guide::ALL.len()];
                }
                Flow::Stay
            },
            legend::draw,
        );
        if skip {
            self.next_level(shell);
            self.live.resume(shell);
        }
        if restart { self.again(self.run.first_level, shell) } else { flow }
    }

    fn result(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let Some(canvas) = &self.live.finale(shell, canvas) else { return Flow::Stay };
        // A player who has lost a ball reaches for the key that launches the next.
        shell.press.take_if(|press| press.action(&shell.settings.keys) == Some(Action::Launch));
        let state = self.live.game().state();
        panel(canvas, Rect::from_center_size(pos2(0.0, -25.0), vec2(1060.0, 560.0)));
        let x = canvas.wide_or_upright(-250.0, 0.0);
        let centred = |y: f32, text: &str, style| canvas.label(pos2(x, y), Align2::CENTER_CENTER, text, style);
        let (verdict, color) = if self.finished { ("Set complete!", CYAN) } else { ("Game over", CORAL) };
        centred(-228.0, verdict, TITLE.color(color));
        centred(-170.0, &format!("{}, level {}", self.set.name, state.level.number), BODY.within(460.0, 1));
        centred(-102.0, &grouped(state.score), TITLE);
        let mut rows = self.result_menu.rows(shell, canvas, pos2(x, 20.0), 380.0);
        let (first, last) = (self.run.first_level, state.level.number);
        let (offers_retry, mut again) = (!self.finished && last > first, None);
        if offers_retry {
            (rows.top.y, rows.height, rows.gap) = (-6.0, 50.0, 8.0);
            again = rows.button(&format!("Try level {last} again")).then_some(last);
        }
        again = rows.button(if offers_retry { "Start over" } else { "Play again" }).then_some(first).or(again);
        let table = Rect::from_min_max(pos2(40.0, -262.0), pos2(486.0, 215.0));
        let table = canvas
            .wide_or_upright(table, table.translate(vec2(-table.center().x, 550.0 + 50.0 * f32::from(offers_retry))));
        match self.run.difficulty {
            Some(difficulty) => {
                self.scores.draw(canvas, table, difficulty, Some(self.run));
                if self.scores.table(difficulty).next().is_some_and(|best| best.run == self.run) {
                    centred(-44.0, "NEW HIGH SCORE", CAPTION.color(GOLD));
                }
            }
            None => drop(canvas.label(
                table.center(),
                Align2::CENTER_CENTER,
                "This game keeps no high score.",
                LABEL.size(21.0),
            )),
        }

        let flow = replay::result_rows(rows, &self.live.session);
        again.map_or(flow, |number| self.again(number, shell))
    }
}

impl Screen for Play {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        if self.is_over() { self.result(shell, canvas) } else { self.play(shell, canvas) }
    }

    fn background(&self) -> Color32 {
        Yard::background(self.live.game())
    }

    fn rules(&self, _: &Shell) -> Option<AnyRules> {
        (!self.is_over()).then(|| AnyRules::Bricks(Box::new(self.live.game().rules().clone())))
    }

    fn retune(&mut self, rules: AnyRules, shell: &mut Shell) {
        if let AnyRules::Bricks(rules) = rules {
            self.leave_the_scores(shell);
            self.live.session.apply(Command::SetRules(rules));
        }
    }

    fn has_menu(&self) -> bool {
        self.live.is_paused()
    }

    fn verdict(&self) -> Option<bool> {
        let state = self.live.game().state();
        let skipped = state.level.number != self.run.first_level;
        (skipped || self.is_over() || state.phase == Phase::Cleared)
            .then_some(state.phase == Phase::Cleared && !skipped)
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.live.save(shell);
        self.save(shell);
    }
}
