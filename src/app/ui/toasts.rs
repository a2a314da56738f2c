use super::Canvas;
use super::theme::{BODY, CORAL, LINE, RAISED, WHITE};
use eframe::egui::{Align2, pos2, vec2};

/// Short messages at the top of the window, which go away by themselves.
#[derive(Default)]
pub struct Toasts(Vec<Toast>);

struct Toast {
    text: String,
    warning: bool,
    until: Option<f64>,
}

impl Toasts {
    const MOST: usize = 3;

    pub fn tell(&mut self, text: impl Into<String>) {
        self.add(text.into(), false);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), true);
    }

    fn add(&mut self, text: String, warning: bool) {
        self.0.retain(|toast| toast.text != text);
        self.0.drain(..self.0.len().saturating_sub(Self::MOST - 1));
        self.0.push(Toast { text, warning, until: None });
    }

    pub fn show(&mut self, canvas: &Canvas, now: f64) {
        self.0.retain(|toast| toast.until.is_none_or(|until| now < until));
        let mut top = canvas.full.top() + 16.0;
        for toast in &mut self.0 {
            let until = *toast.until.get_or_insert(now + if toast.warning { 9.0 } else { 2.5 });
            canvas.context().request_repaint_after_secs((until - now) as f32 + 0.01);
            let style = BODY.color(WHITE).within(canvas.wide_or_upright(900.0, 510.0), 8);
            let rect =
                Align2::CENTER_TOP.anchor_size(pos2(0.0, top), canvas.measure(&toast.text, style) + vec2(44.0, 24.0));
            canvas.fill(rect, 12.0, RAISED);
            canvas.outline(rect, 12.0, 2.0, if toast.warning { CORAL } else { LINE });
            canvas.label(rect.center(), Align2::CENTER_CENTER, &toast.text, style);
            top = rect.bottom() + 8.0;
        }
    }
}
