//! Unsaved work, as it is stored.

use super::Sketch;
use super::source::Source;
use crate::app::storage::Stored;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::rc::Rc;

/// A level's place in the pack being edited.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Page {
    /// Its place in the source, from 0.
    pub origin: Option<usize>,
    /// None while it is as the source has it.
    pub edited: Option<Rc<Sketch>>,
}

/// It has its own copy of the file, so it outlives whatever happens to that.
#[derive(Clone, Serialize, Deserialize)]
pub struct Draft {
    pub id: u64,
    pub file_name: String,
    /// The file that Save replaces, and the hash of what that held when it was last read or written.
    pub file: Option<(PathBuf, u64)>,
    pub source: Source,
    pub pages: Vec<Page>,
    pub saved_pages: Vec<Page>,
    pub current: usize,
}

/// A game's drafts, newest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Drafts(pub(super) Vec<Draft>);

impl Stored for Drafts {
    const VERSION: u32 = 1;

    fn absorb(&mut self, imported: Self) {
        for draft in imported.0 {
            // The same draft may have gone on differently there. Its file is on that computer.
            if !self.0.iter().any(|own| own.pages == draft.pages && own.source.text == draft.source.text) {
                let id =
                    (0..).map(|more| draft.id.wrapping_add(more)).find(|id| self.0.iter().all(|own| own.id != *id));
                self.0.push(Draft { id: id.unwrap_or_default(), file: None, ..draft });
            }
        }
    }
}
