use super::Canvas;
use super::theme::{GOLD, LINE};
use eframe::egui::{Rect, pos2, vec2};
use std::ops::RangeInclusive;

/// A track from 0 to `length`, with a handle at `value`. Returns where the pointer has put it.
pub fn slider(
    canvas: &Canvas,
    name: &str,
    across: RangeInclusive<f32>,
    y: f32,
    value: u64,
    length: u64,
) -> Option<u64> {
    let track = track(canvas, across, y, value, length);
    let pointer = canvas.to_stage(
        canvas.surface(track.expand2(vec2(12.0, canvas.reachable(30.0) / 2.0 - 3.0)), name).interact_pointer_pos()?,
    );
    let share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
    Some((f64::from(share) * length as f64).round() as u64).filter(|&chosen| chosen != value)
}

/// The picture of a [`slider`] alone.
pub fn track(canvas: &Canvas, across: RangeInclusive<f32>, y: f32, value: u64, length: u64) -> Rect {
    let track = Rect::from_x_y_ranges(across, y - 3.0..=y + 3.0);
    let handle = track.left() + track.width() * (value as f64 / length.max(1) as f64) as f32;
    canvas.fill(track, 3.0, LINE);
    canvas.fill(track.with_max_x(handle), 3.0, GOLD);
    canvas.fill(Rect::from_center_size(pos2(handle, y), vec2(6.0, 20.0)), 3.0, GOLD);
    track
}
