//! Choosing what to edit.

use super::screen::Editor;
use super::work::Work;
use super::{Craft, Drafts};
use crate::app::Shell;
use crate::app::ui::theme::TITLE;
use crate::app::ui::{Canvas, Menu};
use crate::document;
use crate::screens::library::{Collection, count_levels};
use crate::screens::{Flow, Screen};
use eframe::egui::{Align2, pos2};
use std::marker::PhantomData;

/// As many as fit. Older ones come into view as these are saved or discarded.
const MOST_DRAFTS: usize = 3;

pub struct Desk<C> {
    menu: Menu,
    drafts: Drafts,
    /// The name of the game's current pack.
    name: String,
    craft: PhantomData<C>,
}

impl<C: Craft> Desk<C> {
    pub fn new(name: &str, shell: &mut Shell) -> Self {
        Self { menu: Menu::default(), drafts: shell.load(C::DRAFTS), name: name.into(), craft: PhantomData }
    }

    /// The name of the row that leads here.
    pub fn entrance(shell: &mut Shell) -> &'static str {
        if shell.load::<Drafts>(C::DRAFTS).0.is_empty() { "Level editor" } else { "Level editor: unsaved work" }
    }

    fn current(name: &str, shell: &mut Shell) -> anyhow::Result<Work<C>> {
        let Some(path) = C::Files::recent(&mut shell.settings).current.clone() else {
            return Ok(Work::open(format!("My {name}{}", C::EXTENSION), None, C::BUILT_IN.as_bytes()));
        };
        let (name, bytes) = (path.file_name().unwrap_or_default().display().to_string(), document::read_named(&path)?);
        Ok(Work::open(name, Some(path), &bytes))
    }
}

impl<C: Craft> Screen for Desk<C> {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let canvas = &canvas.page("Level editor");
        let drafts = &self.drafts.0[..self.drafts.0.len().min(MOST_DRAFTS)];
        let top = -90.0 - 42.0 * drafts.len() as f32;
        canvas.label(pos2(0.0, top - 64.0), Align2::CENTER_CENTER, "Level editor", TITLE);
        let is_built_in = C::Files::recent(&mut shell.settings).current.is_none();
        let (mut rows, mut chosen) = (self.menu.rows(shell, canvas, pos2(0.0, top), 680.0), None);
        for draft in drafts {
            let help = format!("{}, with changes that are not saved yet.", count_levels(draft.pages.len(), ""));
            if rows.link("Continue", &draft.file_name, &help) {
                chosen = Some(Work::resume(draft.clone()).ok_or_else(|| anyhow::anyhow!("This draft is damaged.")));
            }
        }
        if rows.link("New level", "", &format!("The first of a new {}.", C::PACK)) {
            chosen = Some(Ok(Work::open(format!("My levels{}", C::EXTENSION), None, C::NO_LEVELS.as_bytes())));
        }
        let (verb, help) = match is_built_in {
            true => ("Edit a copy", "The game's own levels stay as they are."),
            false => ("Edit", "Whatever you do not change stays as it is in the file."),
        };
        if rows.link(verb, &self.name, help) {
            chosen = Some(Self::current(&self.name, rows.shell));
        }
        match (rows.finish("Back"), chosen) {
            (true, _) => return Flow::Back,
            (_, Some(Ok(work))) => return Flow::Replace(Box::new(Editor::new(work))),
            (_, Some(Err(error))) => shell.toasts.warn(format!("{error:#}")),
            (_, None) => {}
        }
        Flow::Stay
    }
}
