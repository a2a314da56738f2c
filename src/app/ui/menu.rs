use super::theme::{BODY, GOLD, INK, LABEL, LINE, MUTED, PANEL, RAISED, TITLE, WHITE};
use super::{Canvas, Paint, chevron, menu_hints};
use crate::app::Shell;
use crate::app::controls::Nav;
use crate::app::sound::Cue;
use eframe::egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};

const RADIUS: f32 = 14.0;
const PADDING: f32 = 24.0;

/// A column of rows, one of which has the focus, for keyboard, gamepad and pointer alike.
#[derive(Default)]
pub struct Menu {
    pub focus: usize,
    count: usize,
}

impl Menu {
    /// Where the rows and the picture of a [`Self::setup`] begin.
    pub const SETUP_TOP: f32 = -228.0;

    /// Gives the focus to a row that the last frame may not have had.
    pub fn put_focus(&mut self, row: usize) {
        (self.focus, self.count) = (row, self.count.max(row + 1));
    }

    /// Begins the rows of this frame. `top` is the middle of the first row's top edge.
    pub fn rows<'a>(&'a mut self, shell: &'a mut Shell, canvas: &'a Canvas<'a>, top: Pos2, width: f32) -> Rows<'a> {
        let step = i32::from(shell.take(Nav::Down)) - i32::from(shell.take(Nav::Up));
        if step > 0 && self.count == 0 {
            // A quick player's press can come before the rows have been counted.
            self.put_focus(self.focus + 1);
        } else if step != 0 && self.count > 0 {
            self.focus = (self.focus as i32 + step).rem_euclid(self.count as i32) as usize;
            shell.play(Cue::Move);
        }
        self.focus = self.focus.min(self.count.max(1) - 1);
        self.count = 0;
        let (top, width) = (canvas.wide_or_upright(top, pos2(0.0, top.y)), canvas.fitted(width));
        Rows {
            menu: self,
            shell,
            canvas,
            top,
            width,
            height: 56.0,
            gap: 10.0,
            on_value: false,
            stepped: step != 0,
            buttons: Vec::new(),
        }
    }

    /// The title and the rows of the screen before a game. They leave room for an [`Rows::aside`].
    pub fn setup<'a>(&'a mut self, shell: &'a mut Shell, canvas: &'a Canvas<'a>, title: &str) -> Rows<'a> {
        let top = Self::SETUP_TOP;
        canvas.label(pos2(canvas.wide_or_upright(-590.0, -270.0), top - 64.0), Align2::LEFT_CENTER, title, TITLE);
        self.rows(shell, canvas, pos2(-290.0, top), 610.0)
    }
}

pub struct Rows<'a> {
    menu: &'a mut Menu,
    pub shell: &'a mut Shell,
    canvas: &'a Canvas<'a>,
    /// Where the next row goes.
    pub top: Pos2,
    width: f32,
    /// The height of a row with no line of help.
    pub height: f32,
    pub gap: f32,
    on_value: bool,
    /// A key or a gamepad has moved the focus in this frame.
    stepped: bool,
    /// The names of the buttons so far that are in view.
    buttons: Vec<String>,
}

pub struct Row {
    pub rect: Rect,
    pub focused: bool,
    pub chosen: bool,
}

impl Rows<'_> {
    pub fn focus(&self) -> usize {
        self.menu.focus
    }

    /// The place for a picture that stands beside the rows or, in a column, below those so far.
    pub fn aside(&mut self, beside: Rect) -> Rect {
        let below = Align2::CENTER_TOP.anchor_size(self.top + vec2(0.0, 14.0), beside.size());
        self.top.y = self.canvas.wide_or_upright(self.top.y, below.bottom());
        let place = self.canvas.wide_or_upright(beside, below);
        self.canvas.include(place);
        place
    }

    /// A row with nothing on it yet. With the focus, it is filled with `lit`.
    pub fn blank(&mut self, name: &str, height: f32, lit: Color32) -> Row {
        let height = self.canvas.reachable(height);
        let rect = Align2::CENTER_TOP.anchor_size(self.top, vec2(self.width, height));
        self.top.y += height + self.gap;
        let index = self.menu.count;
        self.menu.count += 1;

        let response = self.canvas.button(rect, name);
        let pointed_at = response.contains_pointer() && self.shell.controls.pointer_moved;
        if (pointed_at || response.clicked()) && self.menu.focus != index {
            self.menu.focus = index;
            self.shell.play(Cue::Move);
            self.shell.animating = true;
        }
        let focused = self.menu.focus == index;
        if focused && self.stepped {
            self.canvas.reveal(rect);
        }
        if focused {
            let mut paint = Paint::on(self.canvas);
            paint.glow(rect, RADIUS, 18.0, GOLD.gamma_multiply(0.2));
            paint.finish(self.canvas);
        }
        self.canvas.fill(rect, RADIUS, if focused { lit } else { PANEL });
        if focused {
            self.canvas.outline(rect, RADIUS, 2.5, GOLD);
        }
        let chosen = response.clicked() || (focused && self.shell.take(Nav::Confirm));
        self.shell.animating |= chosen;
        Row { rect, focused, chosen }
    }

    pub fn button(&mut self, name: &str) -> bool {
        let row = self.blank(name, self.height, GOLD);
        self.buttons.extend(self.canvas.shows(row.rect).then(|| name.into()));
        let style = LABEL.color(if row.focused { INK } else { WHITE }).within(self.width - PADDING, 1);
        self.canvas.text(row.rect.center(), Align2::CENTER_CENTER, name, style);
        if row.chosen {
            self.shell.play(Cue::Confirm);
        }
        row.chosen
    }

    /// A button that also names its keys, to a player who is at a keyboard.
    pub fn shortcut(&mut self, name: &str, keys: &str) -> bool {
        let has_keys = !self.canvas.touch && !self.shell.controls.on_pad;
        self.button(&if has_keys { format!("{name} ({keys})") } else { name.into() })
    }

    /// A row with a name on the left. Returns it, and the place on the right for its value.
    pub fn named(&mut self, name: &str, help: &str) -> (Row, Pos2) {
        let (height, lines) = (self.canvas.reachable(self.height), self.canvas.wide_or_upright(1, 2));
        let row = self.blank(name, if help.is_empty() { height } else { height + 6.0 + 20.0 * lines as f32 }, RAISED);
        let line = row.rect.top() + height / 2.0;
        self.canvas.text(pos2(row.rect.left() + PADDING, line), Align2::LEFT_CENTER, name, LABEL);
        if !help.is_empty() {
            let at = pos2(row.rect.left() + PADDING, line + 18.5);
            self.canvas.label(at, Align2::LEFT_TOP, help, BODY.size(18.0).within(self.width - 2.0 * PADDING, lines));
        }
        let right = pos2(row.rect.right() - PADDING, line);
        (row, right)
    }

    /// A value that is changed on another screen. Returns whether it was chosen.
    pub fn link(&mut self, name: &str, value: &str, help: &str) -> bool {
        let (row, right) = self.named(name, help);
        let color = if row.focused { GOLD } else { MUTED };
        self.canvas.label(
            right - vec2(26.0, 0.0),
            Align2::RIGHT_CENTER,
            value,
            LABEL.size(22.0).color(color).within(330.0, 1),
        );
        chevron(self.canvas, right - vec2(6.0, 0.0), Vec2::X, 16.0, color);
        if row.chosen {
            self.shell.play(Cue::Confirm);
        }
        row.chosen
    }

    /// A value between two arrows. Returns the step that was asked for: −1, 0 or 1.
    fn stepper(&mut self, name: &str, help: &str, draw_value: impl FnOnce(&Canvas, Pos2, Color32)) -> i32 {
        const SPAN: f32 = 270.0;
        let (row, right) = self.named(name, help);
        self.on_value |= row.focused;
        let mut step = i32::from(row.chosen);
        for (nav, toward, x, verb) in
            [(Nav::Left, -1, right.x - SPAN, "Previous"), (Nav::Right, 1, right.x - 6.0, "Next")]
        {
            let centre = pos2(x, right.y);
            chevron(self.canvas, centre, Vec2::X * toward as f32, 16.0, if row.focused { GOLD } else { LINE });
            let clicked = self
                .canvas
                .button(
                    Rect::from_center_size(centre, Vec2::splat(self.canvas.reachable(52.0))),
                    &format!("{verb}: {name}"),
                )
                .clicked();
            if clicked || (row.focused && self.shell.take(nav)) {
                step = toward;
            }
        }
        draw_value(self.canvas, pos2(right.x - SPAN / 2.0 - 3.0, right.y), if row.focused { GOLD } else { MUTED });
        if step != 0 {
            self.shell.play(Cue::Move);
            self.shell.animating = true;
        }
        step
    }

    /// Picks one of `options`. `describe` gives an option's name, and a line that explains it.
    pub fn choice<T: Copy + PartialEq, S: AsRef<str>>(
        &mut self,
        name: &str,
        value: T,
        options: &[T],
        describe: impl Fn(T) -> (S, S),
    ) -> T {
        let (shown, help) = describe(value);
        let step = self.stepper(name, help.as_ref(), |canvas, centre, color| {
            canvas.label(centre, Align2::CENTER_CENTER, shown.as_ref(), LABEL.size(22.0).color(color).within(236.0, 1));
        });
        let index = options.iter().position(|option| *option == value).unwrap_or(0);
        if step == 0 { value } else { options[(index as i32 + step).rem_euclid(options.len() as i32) as usize] }
    }

    pub fn switch(&mut self, name: &str, on: bool, help: &str) -> bool {
        self.choice(name, on, &[false, true], |on| (if on { "On" } else { "Off" }, help))
    }

    /// A level from 0 to `most`, as a row of bars.
    pub fn level(&mut self, name: &str, value: u8, most: u8, help: &str) -> u8 {
        let step = self.stepper(name, help, |canvas, centre, color| {
            for bar in 0..most {
                let x = centre.x + (f32::from(bar) - f32::from(most - 1) / 2.0) * 21.0;
                let rect =
                    Align2::CENTER_BOTTOM.anchor_size(pos2(x, centre.y + 12.0), vec2(13.0, 8.0 + 1.8 * f32::from(bar)));
                canvas.fill(rect, 3.0, if bar < value { color } else { LINE.gamma_multiply(0.6) });
            }
            canvas.announce(Rect::from_center_size(centre, Vec2::ONE), &format!("{name}: {value} of {most}"));
        });
        value.min(most).saturating_add_signed(step as i8).min(most)
    }

    /// Shows the hints. Returns whether the player asked to go back, which the hint calls `back`.
    pub fn finish(self, back: &str) -> bool {
        // By touch the hint is a button, which a row may be already.
        let is_repeated = self.canvas.touch && self.buttons.iter().any(|name| name == back);
        let leaving =
            (!is_repeated && menu_hints(self.canvas, self.shell, self.on_value, back)) || self.shell.take(Nav::Back);
        if leaving {
            self.shell.play(Cue::Back);
            self.shell.animating = true;
        }
        leaving
    }
}
