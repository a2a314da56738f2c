use super::Format;
use super::page::Page;
use super::theme::Type;
use crate::app::controls::Gesture;
use eframe::egui::emath::{GuiRounding, TSTransform};
use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{
    self, Align2, Color32, CursorIcon, FontId, Galley, Id, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke,
    StrokeKind, Vec2, WidgetInfo,
};
use std::sync::Arc;

/// The least size of a button for a finger, in points.
const FINGER: f32 = 44.5;

/// Draws in stage units: the origin is the window's centre, y points down, and the stage of
/// its [`Format`] around the origin always fits.
#[derive(Clone)]
pub struct Canvas<'a> {
    ui: &'a egui::Ui,
    painter: Painter,
    to_window: TSTransform,
    /// The whole window, which is wider or taller than the stage unless it has the same shape.
    pub full: Rect,
    pub format: Format,
    /// Controls are shown as buttons for a finger, and not as keys.
    pub touch: bool,
    page: Option<Page>,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a egui::Ui) -> Self {
        let window = ui.ctx().content_rect();
        let format = Format::of(window.size());
        let scale = (window.size() / format.stage()).min_elem().max(0.05);
        let to_window = TSTransform::new(window.center().to_vec2(), scale);
        let painter = Painter::new(ui.ctx().clone(), ui.layer_id(), window);
        Self { ui, painter, to_window, full: to_window.inverse() * window, format, touch: false, page: None }
    }

    /// Until a device has been used, a window of a phone's shape is taken for one. A column has no room for keys.
    pub fn touched(self, on_touch: Option<bool>) -> Self {
        Self { touch: self.is_upright() || on_touch.unwrap_or(self.format == Format::Sideways), ..self }
    }

    pub fn is_upright(&self) -> bool {
        self.format == Format::Upright
    }

    /// The first, unless the window is upright.
    pub fn wide_or_upright<T>(&self, wide: T, upright: T) -> T {
        if self.is_upright() { upright } else { wide }
    }

    /// The size of a button, enlarged if a finger needs it to be.
    pub fn reachable(&self, size: f32) -> f32 {
        if self.touch { size.max(FINGER / self.to_window.scaling) } else { size }
    }

    /// A width, cut down to what the window has room for.
    pub fn fitted(&self, width: f32) -> f32 {
        width.min(self.full.width() - 30.0)
    }

    /// All of the window but the strip for the controls of the moment.
    pub fn above_hints(&self) -> Rect {
        self.full.with_max_y(self.full.bottom() - self.reachable(44.0) - 16.0)
    }

    /// A canvas for a menu, which scrolls if it does not fit. The desktop's menus are laid out to fit.
    pub fn page(&self, name: &str) -> Self {
        if self.format == Format::Desktop && !self.touch {
            return self.clone();
        }
        let wheel = self.context().input(|input| input.smooth_scroll_delta.y);
        let (page, offset) = Page::open(self.context(), name, self.above_hints().y_range(), self.pulled().y + wheel);
        let canvas = self.clipped(self.above_hints()).shifted(Vec2::DOWN * offset.unwrap_or(0.0));
        Self { page: Some(page), ..canvas.faded(f32::from(offset.is_some())) }
    }

    pub fn is_page(&self) -> bool {
        self.page.is_some()
    }

    /// The canvas that a page lies on.
    pub fn behind_page(&self) -> Self {
        let mut canvas = Self { touch: self.touch, ..Self::new(self.ui) };
        canvas.painter.set_opacity(self.painter.opacity());
        if self.is_page() { canvas } else { self.clone() }
    }

    /// Whether all of a place is in view.
    pub fn shows(&self, rect: Rect) -> bool {
        self.painter.clip_rect().contains_rect(self.to_window * rect)
    }

    /// Makes room on the page for a part of the picture.
    pub fn include(&self, rect: Rect) {
        self.page.into_iter().for_each(|page| page.include(self.context(), rect));
    }

    /// Scrolls the page until a part of it is in view.
    pub fn reveal(&self, rect: Rect) {
        self.page.into_iter().for_each(|page| page.reveal(self.context(), rect));
    }

    /// How far the pointer has been dragged in this frame.
    pub fn pulled(&self) -> Vec2 {
        let drag = |pointer: &egui::PointerState| {
            // A finger that lands is not one that has moved there.
            let dragging = pointer.primary_down() && pointer.is_decidedly_dragging() && !pointer.any_pressed();
            if dragging { pointer.delta() } else { Vec2::ZERO }
        };
        self.to_units(self.context().input(|input| drag(&input.pointer)))
    }

    /// A movement from the window system, on the stage.
    pub fn to_units(&self, movement: Vec2) -> Vec2 {
        movement / self.to_window.scaling
    }

    /// What a finger did, if it came down in `area`.
    pub fn within<T>(&self, area: Rect, gesture: Option<Gesture<T>>) -> Option<T> {
        gesture.filter(|(origin, _)| area.contains(self.to_stage(*origin))).map(|(_, made)| made)
    }

    pub fn context(&self) -> &egui::Context {
        self.ui.ctx()
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut canvas = self.clone();
        canvas.painter.multiply_opacity(opacity);
        canvas
    }

    pub fn clipped(&self, rect: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(self.to_window * rect), ..self.clone() }
    }

    /// A whole desktop stage, made small enough for `area`, with its strip of hints cut off.
    pub fn inset(&self, area: Rect) -> Self {
        let (format, strip) = (Format::Desktop, Vec2::Y * 60.0);
        let scale = (area.size() / (format.stage() - strip)).min_elem().max(0.05);
        let to_window = self.to_window * TSTransform::new(area.center().to_vec2() + strip * scale / 2.0, scale);
        let full = Rect::from_center_size(Pos2::ZERO, area.size() / scale + strip);
        Self { to_window, full, format, touch: false, ..self.clipped(area) }
    }

    pub fn shifted(&self, by: Vec2) -> Self {
        Self { to_window: self.to_window * TSTransform::from_translation(by), ..self.clone() }
    }

    /// The size of one pixel of the display.
    pub fn pixel(&self) -> f32 {
        1.0 / (self.to_window.scaling * self.painter.pixels_per_point())
    }

    /// A position from the window system, on the stage.
    pub fn to_stage(&self, position: Pos2) -> Pos2 {
        self.to_window.inverse() * position
    }

    /// The nearest corner of a pixel of the display.
    pub fn snap(&self, position: Pos2) -> Pos2 {
        self.to_stage((self.to_window * position).round_to_pixels(self.painter.pixels_per_point()))
    }

    /// Makes a part of the picture answer clicks and drags.
    pub fn surface(&self, rect: Rect, name: &str) -> Response {
        let response = self.interact(rect, name, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        response
    }

    pub fn add(&self, shape: impl Into<Shape>) {
        let mut shape = shape.into();
        shape.transform(self.to_window);
        self.painter.add(shape);
    }

    pub fn fill(&self, rect: Rect, radius: f32, color: Color32) {
        self.add(Shape::rect_filled(rect, radius, color));
    }

    pub fn outline(&self, rect: Rect, radius: f32, width: f32, color: Color32) {
        self.add(Shape::rect_stroke(rect, radius, Stroke::new(width, color), StrokeKind::Inside));
    }

    /// The text from the byte `shown` on takes up its room, but is not seen.
    fn layout(&self, text: &str, shown: usize, style: Type) -> Arc<Galley> {
        let scale = self.to_window.scaling;
        let format = TextFormat {
            font_id: FontId::new(style.size * scale, style.weight.family()),
            extra_letter_spacing: style.tracking * style.size * scale,
            // The colour is given when it is drawn, so that a fade does not lay it out again.
            color: Color32::PLACEHOLDER,
            ..TextFormat::default()
        };
        let mut job = LayoutJob::single_section(text[..shown].into(), format.clone());
        if shown < text.len() {
            job.append(&text[shown..], 0.0, TextFormat { color: Color32::TRANSPARENT, ..format });
        }
        job.wrap.max_width = self.fitted(style.width) * scale;
        job.wrap.max_rows = style.lines;
        job.wrap.break_anywhere = style.lines == 1;
        self.painter.layout_job(job)
    }

    pub fn measure(&self, text: &str, style: Type) -> Vec2 {
        self.layout(text, text.len(), style).size() / self.to_window.scaling
    }

    /// Draws text, and returns the rectangle that it fills.
    pub fn text(&self, at: Pos2, anchor: Align2, text: &str, style: Type) -> Rect {
        self.swollen_text(at, anchor, text, style, 1.0)
    }

    /// Text enlarged for a moment, without drawing its letters again at each size.
    pub fn swollen_text(&self, at: Pos2, anchor: Align2, text: &str, style: Type, swell: f32) -> Rect {
        let galley = self.layout(text, text.len(), style);
        let rect = anchor.anchor_size(self.to_window * at, galley.size());
        let mut shape = Shape::galley(rect.min, galley, style.color);
        if swell != 1.0 {
            shape.transform(TSTransform::new(rect.center().to_vec2() * (1.0 - swell), swell));
        }
        self.painter.add(shape);
        self.to_window.inverse() * rect
    }

    /// The start of a text, with each word where it will be when all of it is there.
    pub fn typed_text(&self, at: Pos2, text: &str, typed: &str, style: Type) {
        self.painter.galley(self.to_window * at, self.layout(text, typed.len(), style), style.color);
    }

    /// Text that screen readers are told of too.
    pub fn label(&self, at: Pos2, anchor: Align2, text: &str, style: Type) -> Rect {
        let rect = self.text(at, anchor, text, style);
        self.announce(rect, text);
        rect
    }

    /// Tells screen readers what a part of the picture says.
    pub fn announce(&self, rect: Rect, text: &str) {
        let response = self.interact(rect, text, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    }

    /// Makes a part of the picture clickable. It never takes egui's focus, which would make Space
    /// and the arrows work it during play.
    pub fn button(&self, rect: Rect, name: &str) -> Response {
        let response = self.interact(rect, name, Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    fn interact(&self, rect: Rect, name: &str, sense: Sense) -> Response {
        self.include(rect);
        let id = Id::unique((name, rect.min.x as i32, rect.min.y as i32));
        self.ui.interact((self.to_window * rect).intersect(self.painter.clip_rect()), id, sense)
    }
}
