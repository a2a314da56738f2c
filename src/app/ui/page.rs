//! On a phone, a menu may be taller than the window. Its page then scrolls.

use eframe::egui::{Context, Id, Rangef, Rect};

const MARGIN: f32 = 20.0;

/// Learns how tall its content is from what is drawn on it, so no screen has to add up its rows.
#[derive(Clone, Copy)]
pub struct Page(Id);

#[derive(Clone, Copy)]
struct State {
    /// The heights that have been drawn on in the frame `pass`.
    content: Rangef,
    pass: u64,
    scroll: f32,
    /// Heights that must come into view.
    wanted: Option<Rangef>,
}

impl Page {
    /// Scrolls by `pull`. Also gives how far down to draw the content, once that has been measured.
    pub fn open(context: &Context, name: &str, view: Rangef, pull: f32) -> (Self, Option<f32>) {
        let (id, pass) = (Id::unique(("page", name)), context.cumulative_pass_nr());
        let last = context.data(|data| data.get_temp::<State>(id)).filter(|last| last.pass + 1 == pass);
        let (mut scroll, view) = (0.0, view.shrink(MARGIN));
        let offset = last.map(|State { content, wanted, scroll: before, .. }| {
            if content.min >= view.min && content.max <= view.max {
                return 0.0;
            }
            let top = view.min - content.min;
            scroll = before - pull;
            if let Some(wanted) = wanted {
                scroll = scroll.max(wanted.max + top - view.max).min(wanted.min - content.min);
            }
            scroll = scroll.min(content.span() - view.span()).max(0.0);
            top - scroll
        });
        if last.is_none() {
            context.request_repaint();
        }
        context.data_mut(|data| data.insert_temp(id, State { content: Rangef::NOTHING, pass, scroll, wanted: None }));
        (Self(id), offset)
    }

    fn change(self, context: &Context, change: impl FnOnce(&mut State)) {
        if let Some(mut state) = context.data(|data| data.get_temp::<State>(self.0)) {
            change(&mut state);
            context.data_mut(|data| data.insert_temp(self.0, state));
        }
    }

    pub fn include(self, context: &Context, rect: Rect) {
        self.change(context, |State { content, .. }| {
            *content = Rangef::new(content.min.min(rect.top()), content.max.max(rect.bottom()));
        });
    }

    pub fn reveal(self, context: &Context, rect: Rect) {
        self.change(context, |state| state.wanted = Some(rect.y_range()));
        context.request_repaint();
    }
}
