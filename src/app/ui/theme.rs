//! One palette and one typeface for every game.

use eframe::egui::{self, Color32, FontData, FontDefinitions, FontFamily, Vec2};
use std::sync::Arc;

/// Screens are laid out for this size, and scaled to fit the window.
pub const STAGE: Vec2 = Vec2::new(1280.0, 720.0);

pub const INK: Color32 = Color32::from_rgb(10, 12, 24);
pub const PANEL: Color32 = Color32::from_rgb(21, 25, 46);
pub const RAISED: Color32 = Color32::from_rgb(33, 39, 70);
pub const LINE: Color32 = Color32::from_rgb(56, 64, 106);
pub const MUTED: Color32 = Color32::from_rgb(148, 157, 194);
pub const WHITE: Color32 = Color32::from_rgb(242, 244, 255);
pub const CYAN: Color32 = Color32::from_rgb(62, 222, 255);
pub const CORAL: Color32 = Color32::from_rgb(255, 94, 132);
pub const GREEN: Color32 = Color32::from_rgb(92, 232, 148);
pub const VIOLET: Color32 = Color32::from_rgb(170, 132, 255);
pub const ORANGE: Color32 = Color32::from_rgb(255, 150, 70);
pub const GOLD: Color32 = Color32::from_rgb(255, 206, 84);

#[derive(Clone, Copy)]
pub enum Weight {
    Regular,
    Bold,
    Heavy,
}

const FONTS: [(&str, &[u8]); 3] = [
    ("regular", include_bytes!("../../../assets/fonts/Sora-Regular.otf")),
    ("bold", include_bytes!("../../../assets/fonts/Sora-SemiBold.otf")),
    ("heavy", include_bytes!("../../../assets/fonts/Sora-ExtraBold.otf")),
];

impl Weight {
    pub fn family(self) -> FontFamily {
        FontFamily::Name(FONTS[self as usize].0.into())
    }
}

/// A style of text.
#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub weight: Weight,
    pub color: Color32,
    /// Extra space between letters, as a share of the size.
    pub tracking: f32,
    /// Text wraps at this width, and ends in an ellipsis after `lines` lines.
    pub width: f32,
    pub lines: usize,
}

pub const BODY: Type =
    Type { size: 19.0, weight: Weight::Regular, color: MUTED, tracking: 0.0, width: f32::INFINITY, lines: 1 };
pub const LABEL: Type = Type { size: 24.0, weight: Weight::Bold, color: WHITE, ..BODY };
pub const CAPTION: Type = Type { size: 18.0, weight: Weight::Bold, tracking: 0.14, ..BODY };
pub const TITLE: Type = Type { size: 60.0, weight: Weight::Heavy, color: WHITE, ..BODY };

impl Type {
    pub const fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn within(self, width: f32, lines: usize) -> Self {
        Self { width, lines, ..self }
    }
}

pub fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay behind ours, for the alphabets that ours lacks. A browser downloads only the plainest.
    if crate::app::IN_BROWSER {
        fonts.font_data.insert("plain".into(), Arc::new(FontData::from_static(epaint_default_fonts::UBUNTU_LIGHT)));
        fonts.families.values_mut().for_each(|family| family.push("plain".into()));
    }
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, bytes) in FONTS {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(FontFamily::Name(name.into()), [vec![name.into()], fallbacks.clone()].concat());
    }
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
}
