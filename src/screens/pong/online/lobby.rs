use super::Waiting;
use crate::app::ui::theme::{BODY, GOLD, LABEL, MUTED, WHITE};
use crate::app::ui::{Canvas, Menu, Rows, take_typing};
use crate::app::{Shell, clock};
use crate::online::socket;
use crate::screens::{Flow, Screen};
use eframe::egui::{Align2, Rect, pos2, vec2};

/// An IPv6 address with a port.
const LONGEST_ADDRESS: usize = 47;

#[derive(Default)]
struct Field {
    text: String,
    /// While it is being typed in: the text that it had before.
    before: Option<String>,
}

impl Field {
    /// Returns whether the typing has just ended.
    fn take_typing(&mut self, shell: &mut Shell, canvas: &Canvas) -> bool {
        let Some(before) = &self.before else { return false };
        let untouched = *before == self.text;
        let done = take_typing(&mut self.text, LONGEST_ADDRESS, shell, canvas, untouched);
        if done {
            self.before = None;
        } else if *before != self.text {
            self.before = Some(String::new());
        }
        shell.animating |= done;
        done
    }

    fn row(&mut self, rows: &mut Rows, canvas: &Canvas, name: &str, help: &str) {
        let (row, right) = rows.named(name, help);
        if row.chosen {
            self.before = Some(self.text.clone());
        }
        let is_typing = self.before.is_some();
        let shown = if self.text.is_empty() && !is_typing { "Choose to type" } else { &self.text };
        let color = [if row.focused { GOLD } else { MUTED }, WHITE][usize::from(is_typing)];
        let style = LABEL.size(22.0).color(color).within(340.0, 1);
        canvas.label(right - vec2(6.0, 0.0), Align2::RIGHT_CENTER, shown, style);
        if is_typing {
            canvas.fill(Rect::from_center_size(right, vec2(3.0, 28.0)), 1.0, GOLD);
        }
    }
}

/// The choice between hosting and joining. No socket is open until one is made.
pub struct Lobby {
    menu: Menu,
    port: Field,
    address: Field,
}

impl Default for Lobby {
    fn default() -> Self {
        let port = Field { text: socket::USUAL_PORT.to_string(), before: None };
        Self { menu: Menu::default(), port, address: Field::default() }
    }
}

impl Lobby {
    const HOST_ROW: usize = 0;
    const ADDRESS_ROW: usize = 2;
    const JOIN_ROW: usize = 3;
}

impl Screen for Lobby {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let canvas = &canvas.page("Online");
        for (field, next) in [(&mut self.port, Self::HOST_ROW), (&mut self.address, Self::JOIN_ROW)] {
            if field.take_typing(shell, canvas) {
                self.menu.put_focus(next);
            }
        }
        let rules = shell.settings.pong.rules();
        let mut rows = self.menu.setup(shell, canvas, "Play online");
        let host = rows.button("Host a match");
        self.port.row(&mut rows, canvas, "Port", "Where this computer listens, when you host.");
        rows.top.y += 36.0;
        self.address.row(&mut rows, canvas, "Address", "What the host's screen shows. Type it, or paste it.");
        let join = rows.button("Join the match");
        let aside = rows.aside(Rect::from_min_size(pos2(75.0, Menu::SETUP_TOP), vec2(500.0, 340.0)));
        let back = rows.finish("Back");

        let hosting = format!("The host's rules apply. Yours are first to {}, as you chose them.", rules.match_points);
        let notes = [
            (
                "Two computers, no account",
                "One of you hosts, and the other joins at the address that the host is shown.",
            ),
            ("The host plays on the left", &hosting),
            ("Across the internet", "The host forwards the UDP port in their router, or you both use one VPN."),
        ];
        for (y, (title, words)) in [6.0, 122.0, 238.0].into_iter().zip(notes) {
            canvas.label(aside.min + vec2(0.0, y), Align2::LEFT_TOP, title, LABEL);
            canvas.label(aside.min + vec2(0.0, y + 34.0), Align2::LEFT_TOP, words, BODY.within(aside.width(), 2));
        }

        let opened = if host {
            socket::own_address(&self.port.text).and_then(|own| Waiting::host(own, &rules, clock::fresh_seed()))
        } else if join && self.address.text.is_empty() {
            self.address.before = Some(String::new());
            self.menu.put_focus(Self::ADDRESS_ROW);
            return Flow::Stay;
        } else if join {
            socket::host_address(&self.address.text).and_then(Waiting::join)
        } else {
            return if back { Flow::Back } else { Flow::Stay };
        };
        opened.map_err(|error| shell.toasts.warn(format!("{error:#}"))).map_or(Flow::Stay, Flow::push)
    }
}
