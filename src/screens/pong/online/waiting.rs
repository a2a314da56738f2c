use super::dialog;
use super::play::Duel;
use crate::app::Shell;
use crate::app::ui::theme::{BODY, GOLD, INK, TITLE};
use crate::app::ui::{Canvas, Menu, panel};
use crate::online::{Connection, socket};
use crate::screens::{Flow, Screen};
use carom_core::Steer;
use carom_pong::Rules;
use eframe::egui::{Align2, Color32, Rect, pos2, vec2};
use std::net::SocketAddr;

const MOST_ADDRESSES: usize = 4;

enum Stage {
    Greeting(Box<Connection>),
    Failed(String),
    Playing(Box<Duel>),
}

/// Waits for the other player, and then becomes the match. It cannot hand over to another screen,
/// because the friend may come while the window is hidden.
pub struct Waiting {
    stage: Stage,
    /// The host's, on either side.
    addresses: Vec<SocketAddr>,
    is_host: bool,
    menu: Menu,
}

impl Waiting {
    pub fn host(own: SocketAddr, rules: &Rules, seed: u64) -> anyhow::Result<Self> {
        let socket = socket::listen(own)?;
        let addresses = socket::to_give_out(socket.local_addr()?);
        Ok(Self::new(Connection::host(socket, rules, seed), addresses, true))
    }

    pub fn join(host: SocketAddr) -> anyhow::Result<Self> {
        Ok(Self::new(Connection::join(socket::toward(host)?, host), vec![host], false))
    }

    fn new(connection: Connection, mut addresses: Vec<SocketAddr>, is_host: bool) -> Self {
        addresses.truncate(MOST_ADDRESSES);
        Self { stage: Stage::Greeting(Box::new(connection)), addresses, is_host, menu: Menu::default() }
    }

    fn listen(&mut self, shell: &mut Shell) {
        let Stage::Greeting(connection) = &mut self.stage else { return };
        shell.animating = true;
        connection.tick(Steer::default());
        if let Some(why) = connection.take_turned_away() {
            shell.toasts.warn(why.to_string());
        }
        if let Some(ending) = connection.ending() {
            self.stage = Stage::Failed(ending.to_string());
        } else if connection.bout().is_some()
            && let Stage::Greeting(connection) = std::mem::replace(&mut self.stage, Stage::Failed(String::new()))
        {
            shell.controls.start_afresh();
            self.stage = Stage::Playing(Box::new(Duel::new(*connection)));
        }
    }

    fn show_addresses(&mut self, shell: &mut Shell, canvas: &Canvas) -> bool {
        let (title, words) = match (self.is_host, self.addresses.len()) {
            (true, 1) => ("Waiting for a friend", "Ask them to join at this address."),
            (true, _) => ("Waiting for a friend", "Give them the address on the network that you share."),
            (false, _) => ("Joining", "Calling the host at this address."),
        };
        let list = 52.0 * self.addresses.len() as f32;
        let plate =
            Rect::from_center_size(pos2(0.0, -20.0), vec2(600.0, if self.is_host { 326.0 } else { 260.0 } + list));
        panel(canvas, plate);
        let at = |y| plate.center_top() + vec2(0.0, y);
        canvas.label(at(58.0), Align2::CENTER_CENTER, title, TITLE.size(40.0));
        canvas.label(at(112.0), Align2::CENTER_CENTER, words, BODY.within(520.0, 2));
        for (line, address) in self.addresses.iter().enumerate() {
            let style = TITLE.size(if address.is_ipv4() { 38.0 } else { 18.0 }).color(GOLD);
            canvas.label(at(170.0 + 52.0 * line as f32), Align2::CENTER_CENTER, &address.to_string(), style);
        }
        let mut rows = self.menu.rows(shell, canvas, at(168.0 + list), 480.0);
        if self.is_host && rows.button("Copy") {
            let lines: Vec<_> = self.addresses.iter().map(SocketAddr::to_string).collect();
            canvas.context().copy_text(lines.join("\n"));
            rows.shell.toasts.tell("Address copied");
        }
        rows.button("Cancel") | rows.finish("Cancel")
    }
}

impl Screen for Waiting {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        self.listen(shell);
        let back = match &mut self.stage {
            Stage::Playing(duel) => return duel.frame(shell, canvas),
            Stage::Greeting(_) => self.show_addresses(shell, &canvas.page("Waiting")),
            Stage::Failed(why) => {
                let canvas = &canvas.page("No match");
                let mut rows = dialog(&mut self.menu, shell, canvas, ["No match", why], 1.0);
                rows.button("Go back") | rows.finish("Back")
            }
        };
        if back { Flow::Back } else { Flow::Stay }
    }

    fn unseen(&mut self, shell: &mut Shell) {
        self.listen(shell);
        if let Stage::Playing(duel) = &mut self.stage {
            duel.unseen(shell);
        }
    }

    fn background(&self) -> Color32 {
        if let Stage::Playing(duel) = &self.stage { duel.background() } else { INK }
    }

    fn leave(&mut self, shell: &mut Shell) {
        if let Stage::Playing(duel) = &mut self.stage {
            duel.save(shell);
        }
    }
}
