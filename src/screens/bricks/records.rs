//! What is kept for each set: its high scores, and the game in progress.

use super::choices::Difficulty;
use crate::app::storage::Stored;
use crate::app::ui::Canvas;
use crate::app::ui::theme::{BODY, CAPTION, GOLD, LABEL, LINE, WHITE};
use carom_bricks::Bricks;
use eframe::egui::{Align2, Rect, pos2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const PLACES: usize = 10;

/// One game, from its first ball to its last, however often it is resumed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub id: u64,
    pub first_level: usize,
    /// None under tuned rules, whose games are not kept.
    pub difficulty: Option<Difficulty>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Score {
    pub run: Run,
    pub points: u64,
    pub last_level: usize,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// Best first.
    scores: Vec<Score>,
    pub cleared: BTreeSet<usize>,
}

impl Stored for Scores {
    const VERSION: u32 = 1;

    fn absorb(&mut self, imported: Self) {
        imported.scores.iter().for_each(|score| self.enter(score));
        self.cleared.extend(imported.cleared);
    }
}

/// The unfinished games, newest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Saved(pub Vec<(Run, Bricks)>);

impl Saved {
    /// Stores a game, or forgets it once it is over. Of the others it keeps the one with the best
    /// score, so that trying a level does not cost a long game.
    pub fn keep(&mut self, run: Run, game: Option<&Bricks>) {
        let best_other = self.0.drain(..).filter(|(other, _)| *other != run).max_by_key(|(_, game)| game.state().score);
        self.0 = game.map(|game| (run, game.clone())).into_iter().chain(best_other).collect();
    }
}

impl Stored for Saved {
    const VERSION: u32 = 1;
}

/// A number with its thousands apart.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

impl Scores {
    pub fn table(&self, difficulty: Difficulty) -> impl Iterator<Item = &Score> {
        self.scores.iter().filter(move |score| score.run.difficulty == Some(difficulty))
    }

    /// Enters a game's score so far, in place of any earlier one of the same game.
    pub fn enter(&mut self, score: &Score) {
        self.scores.retain(|other| other.run != score.run || other.points > score.points);
        if score.points > 0 && self.scores.iter().all(|other| other.run != score.run) {
            self.scores.insert(self.scores.partition_point(|other| other.points >= score.points), score.clone());
        }
        let mut place = 0;
        self.scores.retain(|other| {
            place += usize::from(other.run.difficulty == score.run.difficulty);
            other.run.difficulty != score.run.difficulty || place <= PLACES
        });
    }

    pub fn draw(&self, canvas: &Canvas, rect: Rect, difficulty: Difficulty, own: Option<Run>) {
        let heading = format!("HIGH SCORES · {}", difficulty.describe().0.to_uppercase());
        canvas.label(rect.left_top(), Align2::LEFT_TOP, &heading, CAPTION);
        let mut table = self.table(difficulty).peekable();
        if table.peek().is_none() {
            canvas.label(rect.center(), Align2::CENTER_CENTER, "Your ten best games will be listed here.", BODY);
            return;
        }
        for place in 1..=PLACES {
            let y = rect.top() + 26.0 + (rect.height() - 36.0) * place as f32 / PLACES as f32;
            let score = table.next();
            let color = score.map_or(LINE, |score| if Some(score.run) == own { GOLD } else { WHITE });
            canvas.text(pos2(rect.left() + 26.0, y), Align2::RIGHT_CENTER, &place.to_string(), BODY.color(color));
            let points = score.map_or("–".into(), |score| grouped(score.points));
            canvas.label(pos2(rect.left() + 190.0, y), Align2::RIGHT_CENTER, &points, LABEL.size(22.0).color(color));
            if let Some(&Score { run: Run { first_level: first, .. }, last_level: last, .. }) = score {
                let levels = if first == last { format!("level {last}") } else { format!("levels {first}–{last}") };
                let this_game = if color == GOLD { "this game, " } else { "" };
                canvas.text(
                    pos2(rect.right(), y),
                    Align2::RIGHT_CENTER,
                    &format!("{this_game}{levels}"),
                    BODY.size(17.0),
                );
            }
        }
    }
}
