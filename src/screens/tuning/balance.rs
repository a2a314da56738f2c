//! How Pong plays under the rules on the panel: the lengths of rallies, and who wins.

use crate::app::Shell;
use crate::app::ui::theme::{BODY, CAPTION, CORAL, CYAN, GOLD, GREEN, LABEL, LINE, PANEL, RAISED};
use crate::app::ui::{Canvas, Paint};
use crate::screens::pong::level_name;
use crate::screens::slices;
use carom_core::rules::Choice;
use carom_pong::{Balance, Level, Pong, Rules};
use eframe::egui::{Align2, Color32, Rect, pos2, vec2};

pub const HEIGHT: f32 = 190.0;
const COLORS: [Color32; 4] = [GREEN, CYAN, GOLD, CORAL];
const BARS: usize = 20;
/// Each level's ticks between two looks at the clock.
const SLICE: u32 = 2000;

#[derive(Default)]
pub struct BalanceView(Option<(Rules, Balance)>);

impl BalanceView {
    pub fn show(&mut self, rules: &Rules, shell: &mut Shell, canvas: &Canvas, area: Rect) {
        if self.0.as_ref().is_none_or(|(measured, _)| measured != rules) {
            self.0 = Pong::new(rules.clone(), 0).ok().map(|pong| (rules.clone(), Balance::new(&pong)));
        }
        let Some((_, balance)) = &mut self.0 else { return };
        if !balance.is_done() {
            slices::run(shell, slices::AWAITED, |_| {
                balance.play(SLICE);
                balance.is_done().then_some(())
            });
        }
        canvas.fill(area, 20.0, PANEL);
        let (left, right) = area.shrink2(vec2(22.0, 16.0)).split_left_right_at_fraction(0.54);
        draw_rallies(balance, canvas, left.with_max_x(left.right() - 30.0));
        draw_wins(balance, canvas, right);
    }
}

/// A histogram, with each level's share of a bar in its colour.
fn draw_rallies(balance: &Balance, canvas: &Canvas, area: Rect) {
    let rallies = || Level::ALL.iter().map(|&level| &balance.tally(level).rallies);
    let longest = rallies().map(Vec::len).max().unwrap_or(0);
    let up_to = |hits: usize| rallies().flat_map(|counts| counts.iter().take(hits + 1)).sum::<u32>();
    let (all, small) = (up_to(longest), BODY.size(15.0));
    let lengths: Vec<_> = (0..longest).collect();
    let percentile = |share: f64| lengths.partition_point(|&hits| f64::from(up_to(hits)) < share * f64::from(all));
    canvas.text(area.left_top(), Align2::LEFT_TOP, "RALLIES", CAPTION.size(15.0));
    let median = if all == 0 { "No points".into() } else { format!("Median hits: {}", percentile(0.5)) };
    canvas.label(area.right_top(), Align2::RIGHT_TOP, &median, small);

    let width = percentile(0.95) / BARS + 1;
    let mut bars = [[0; 4]; BARS];
    for (level, counts) in rallies().enumerate() {
        counts.iter().enumerate().for_each(|(hits, count)| bars[(hits / width).min(BARS - 1)][level] += count);
    }
    let tallest = bars.iter().map(|bar| bar.iter().sum()).fold(1, u32::max);
    let plot = Rect::from_min_max(area.min + vec2(0.0, 28.0), area.max - vec2(0.0, 22.0));
    let (pitch, mut paint) = (plot.width() / BARS as f32, Paint::on(canvas));
    for (index, bar) in bars.iter().enumerate() {
        let mut foot = pos2(plot.left() + pitch * index as f32 + 1.5, plot.bottom());
        for (&count, color) in bar.iter().zip(COLORS).filter(|(count, _)| **count > 0) {
            let size = vec2(pitch - 3.0, plot.height() * count as f32 / tallest as f32);
            canvas.fill(Align2::LEFT_BOTTOM.anchor_size(foot, size), 0.0, color);
            foot.y -= size.y;
        }
        if index % 5 == 0 || index == BARS - 1 {
            let words = format!("{}{}", index * width, if index == BARS - 1 { "+" } else { "" });
            canvas.text(pos2(foot.x + pitch / 2.0 - 1.5, area.bottom()), Align2::CENTER_BOTTOM, &words, small);
        }
    }
    paint.stroke(plot.left_bottom(), plot.right_bottom(), 2.0, LINE);
    paint.finish(canvas);
}

fn draw_wins(balance: &Balance, canvas: &Canvas, area: Rect) {
    let heading = format!("WINS AGAINST {}", level_name(Balance::RIVAL).to_uppercase());
    canvas.text(area.left_top(), Align2::LEFT_TOP, &heading, CAPTION.size(15.0));
    let (mut decided, mut given_up) = (0, 0);
    for (&level, color) in Level::ALL.iter().zip(COLORS) {
        let (tally, name) = (balance.tally(level), level_name(level));
        (decided, given_up) = (decided + tally.decided, given_up + tally.given_up);
        let y = area.top() + 26.0 + (area.height() - 50.0) * (level.index() as f32 + 0.5) / 4.0;
        let bar = Rect::from_x_y_ranges(area.left() + 76.0..=area.right() - 56.0, y - 5.0..=y + 5.0);
        let share = tally.won as f32 / tally.decided.max(1) as f32;
        canvas.text(pos2(area.left(), y), Align2::LEFT_CENTER, name, LABEL.size(17.0).color(color));
        canvas.fill(bar, 5.0, RAISED);
        canvas.fill(bar.with_max_x(bar.left() + bar.width() * share), 5.0, color);
        let rate = if tally.decided == 0 { "–".into() } else { format!("{:.0}%", 100.0 * share) };
        canvas.text(pos2(area.right(), y), Align2::RIGHT_CENTER, &rate, LABEL.size(17.0));
        canvas.announce(bar, &format!("{name} wins {rate}"));
    }
    let note = match (balance.is_done(), given_up) {
        (false, _) => "Playing…".into(),
        (true, 0) => format!("From {decided} matches"),
        (true, _) => format!("From {decided} matches; {given_up} stalled"),
    };
    canvas.label(area.left_bottom(), Align2::LEFT_BOTTOM, &note, BODY.size(15.0));
}
