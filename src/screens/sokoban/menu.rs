//! The menu over a level: solutions, the view, and copying and exporting.

use super::hud::tally;
use super::play::Play;
use super::records::{add_best_solutions, counts};
use super::{choices, turning};
use crate::app::controls::Nav;
use crate::app::ui::theme::TITLE;
use crate::app::ui::{Canvas, Menu, Rows, panel};
use crate::app::{IN_BROWSER, Shell};
use crate::screens::settings::SettingsScreen;
use crate::screens::{Flow, tuning};
use eframe::egui::{Align2, Context, Rect, ViewportCommand, pos2, vec2};

/// As many as fit on the page.
const MOST_SOLUTIONS: usize = 7;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Main,
    Solutions,
    View,
    Share,
}

#[derive(Default)]
pub struct LevelMenu {
    page: Page,
    menu: Menu,
    /// The menu has given way to a strip of buttons, so that the board is seen as it turns.
    is_aside: bool,
}

impl LevelMenu {
    pub fn covers_board(&self) -> bool {
        !self.is_aside
    }
}

impl Play {
    /// The player's best solutions, then the pack's, each with a name.
    fn solutions(&self) -> Vec<(String, &str)> {
        let own = self.best.solutions().into_iter().map(|(kind, lurd)| (format!("Your {kind}"), lurd));
        let level = &self.open.pack.levels[self.number - 1];
        let solving = level.solutions.iter().filter(|found| found.outcome.is_some_and(|outcome| outcome.solved));
        let packs = (1..).zip(solving).map(|(nth, found)| (format!("Pack solution {nth}"), found.moves.as_str()));
        let with_counts =
            |(name, lurd): (String, _)| (format!("{name}: {}", tally(counts(lurd).0, counts(lurd).1)), lurd);
        own.chain(packs).take(MOST_SOLUTIONS).map(with_counts).collect()
    }

    /// The level, with its title.
    fn level_text(&self) -> String {
        let (pack, level) = (&self.open.pack, &self.open.pack.levels[self.number - 1]);
        let mut level = carom_sokoban::Level { author: pack.author_of(level).into(), ..level.clone() };
        level.solutions.clear();
        carom_sokoban::Pack { levels: vec![level], ..Default::default() }.to_sok()
    }

    pub(super) fn copy_level(&self, shell: &mut Shell, context: &Context) {
        context.copy_text(self.level_text());
        shell.toasts.tell("Level copied");
    }

    pub(super) fn copy_moves(&self, shell: &mut Shell, context: &Context) {
        context.copy_text(self.table.attempt.lurd());
        shell.toasts.tell("Moves copied");
    }

    fn export(&self, shell: &mut Shell, context: &Context) {
        let mut pack = self.open.pack.clone();
        if pack.is_partial {
            return shell.toasts.warn("Part of this pack could not be read, and an export would lose it.");
        }
        add_best_solutions(&mut pack, &*shell.storage, &mut |message| shell.toasts.warn(message));
        let name = format!("{} solved.sok", self.open.name.replace(|c: char| !c.is_alphanumeric(), " ").trim());
        shell.picker.save(context, name, pack.to_sok().into_bytes(), "`carom convert --my-solutions` exports too.");
    }

    /// Returns the page to show, which is None to go back to the level, and where to go.
    fn page(&mut self, page: Page, is_aside: &mut bool, rows: &mut Rows, context: &Context) -> (Option<Page>, Flow) {
        let (mut next, mut flow) = (Some(page), Flow::Stay);
        match page {
            Page::Main => {
                next = next.filter(|_| !rows.button("Resume"));
                if self.endless.is_some() {
                    if rows.button("Skip this level") {
                        flow = self.onward(rows.shell);
                    }
                    if rows.button("Choose a grade") {
                        flow = Flow::Back;
                    }
                } else if !self.is_guest && rows.button("Choose a level") {
                    flow = Flow::Replace(self.open.browser(self.number, rows.shell));
                }
                let pages = [
                    (Page::Solutions, "Watch a solution"),
                    (Page::View, "View and steps"),
                    (Page::Share, "Copy and export"),
                ];
                for (page, name) in pages.into_iter().skip(usize::from(self.solutions().is_empty())) {
                    next = if rows.button(name) { Some(page) } else { next };
                }
                next = next.filter(|_| !tuning::menu_row(rows));
                if rows.button("Settings") {
                    flow = Flow::push(SettingsScreen::default());
                }
                if rows.button(rows.shell.way_out.name) {
                    flow = Flow::Home;
                }
            }
            Page::Solutions => {
                for (name, lurd) in self.solutions() {
                    if rows.button(&name) {
                        (next, flow) = (None, self.watch(name, lurd, 0));
                    }
                }
            }
            Page::View => {
                *is_aside = rows.button("Turn and zoom the board");
                choices::rows(rows);
            }
            Page::Share => {
                if rows.shortcut("Copy the level", "Ctrl+C") {
                    self.copy_level(rows.shell, context);
                }
                if rows.shortcut("Copy the moves", "Ctrl+Shift+C") {
                    self.copy_moves(rows.shell, context);
                }
                // A page may not read the clipboard unasked, and a desktop has no address.
                #[cfg(target_arch = "wasm32")]
                if rows.button("Copy a link") {
                    let link = crate::link::Link::File(self.level_text().into_bytes());
                    context.copy_text(crate::web::host::address() + &link.fragment());
                    rows.shell.toasts.tell("Link copied");
                }
                if !IN_BROWSER && rows.shortcut("Paste levels or moves", "Ctrl+V") {
                    context.send_viewport_cmd(ViewportCommand::RequestPaste);
                    next = None;
                }
                if rows.button("Export the pack with your solutions") {
                    self.export(rows.shell, context);
                }
            }
        }
        (next, flow)
    }

    pub(super) fn show_menu(&mut self, mut state: LevelMenu, shell: &mut Shell, canvas: &Canvas) -> Flow {
        if state.is_aside {
            self.menu = (!turning::strip(&mut self.table, shell, canvas)).then_some(state);
            return Flow::Stay;
        }
        let (title, width, rows) = match state.page {
            Page::Main => {
                let missing = f32::from(self.is_guest) + f32::from(self.solutions().is_empty());
                ("Menu", 400.0, 8.0 + f32::from(self.endless.is_some()) - missing)
            }
            Page::Solutions => ("Solutions", 680.0, self.solutions().len() as f32),
            Page::View => ("View and steps", 600.0, 3.9),
            Page::Share => ("Copy and export", 600.0, 4.0),
        };
        let (canvas, pitch) = (&canvas.page(title), f32::min(60.0, 490.0 / rows));
        let plate = Rect::from_center_size(pos2(0.0, -24.0), vec2(width + 80.0, 146.0 + rows * pitch));
        panel(canvas, plate);
        canvas.label(plate.center_top() + vec2(0.0, 60.0), Align2::CENTER_CENTER, title, TITLE.size(48.0));
        let mut rows = state.menu.rows(shell, canvas, plate.center_top() + vec2(0.0, 116.0), width);
        (rows.height, rows.gap) = (pitch - 8.0, 8.0);
        let (mut next, flow) = self.page(state.page, &mut state.is_aside, &mut rows, canvas.context());
        if rows.finish(if state.page == Page::Main { "Resume" } else { "Back" }) {
            next = Some(Page::Main).filter(|_| state.page != Page::Main);
        }
        next = next.filter(|_| !shell.take(Nav::Pause));
        self.menu = next.map(|page| if page == state.page { state } else { LevelMenu { page, ..Default::default() } });
        flow
    }
}
