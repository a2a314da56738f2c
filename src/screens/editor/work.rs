//! A pack being edited: its levels, their history, and the way back to a file.

use super::drafts::{Draft, Drafts, Page};
use super::source::Source;
use super::{Craft, Sketch};
use crate::app::{Shell, clock};
use carom_core::Problem;
use std::marker::PhantomData;
use std::path::PathBuf;
use std::rc::Rc;
use xxhash_rust::xxh3::xxh3_64;

const MOST_UNDOS: usize = 1000;

/// The levels, and the one in hand.
type Moment = (Vec<Page>, usize);

pub struct Work<C> {
    pub draft: Draft,
    originals: Vec<Rc<Sketch>>,
    past: Vec<Moment>,
    future: Vec<Moment>,
    /// It has changed since it was last stored.
    pub is_fresh: bool,
    craft: PhantomData<C>,
}

impl<C: Craft> Work<C> {
    pub fn open(file_name: String, path: Option<PathBuf>, bytes: &[u8]) -> Self {
        let (source, file) = (Source::decode(bytes), path.map(|path| (path, xxh3_64(bytes))));
        let (pages, saved_pages, current) = Default::default();
        let mut work =
            Self::of(Draft { id: clock::fresh_seed(), file_name, file, source, pages, saved_pages, current });
        work.draft.pages = (0..work.originals.len()).map(|at| Page { origin: Some(at), edited: None }).collect();
        if work.originals.is_empty() {
            work.draft.pages.push(work.new_page(None));
        }
        work.draft.saved_pages = work.draft.pages.clone();
        work
    }

    /// None if the draft is damaged.
    pub fn resume(draft: Draft) -> Option<Self> {
        let (work, blank) = (Self::of(draft), C::blank());
        let is_sound = |page: &Page| {
            page.origin.map_or(page.edited.is_some(), |origin| origin < work.originals.len())
                && page.edited.as_ref().is_none_or(|sketch| sketch.is_sound(&blank, C::MAX_SIDE))
        };
        let Draft { pages, saved_pages, current, .. } = &work.draft;
        (*current < pages.len() && !saved_pages.is_empty() && pages.iter().chain(saved_pages).all(is_sound))
            .then_some(work)
    }

    fn of(draft: Draft) -> Self {
        let originals = C::read(&draft.source.text).into_iter().map(Rc::new).collect();
        Self { draft, originals, past: Vec::new(), future: Vec::new(), is_fresh: false, craft: PhantomData }
    }

    pub fn count(&self) -> usize {
        self.draft.pages.len()
    }

    pub fn level(&self, index: usize) -> &Rc<Sketch> {
        let page = &self.draft.pages[index];
        page.edited.as_ref().unwrap_or_else(|| &self.originals[page.origin.expect("a new level has a sketch")])
    }

    pub fn sketch(&self) -> &Rc<Sketch> {
        self.level(self.draft.current)
    }

    pub fn is_unsaved(&self) -> bool {
        self.draft.pages != self.draft.saved_pages
    }

    pub fn go_to(&mut self, index: usize) {
        self.draft.current = index.min(self.count() - 1);
    }

    fn remember(&mut self) {
        self.past.push((self.draft.pages.clone(), self.draft.current));
        self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
        self.future.clear();
        self.is_fresh = true;
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Sketch)) {
        self.edit_further(&mut false, change);
    }

    /// All changes after the one that sets `begun` are undone with it.
    pub fn edit_further(&mut self, begun: &mut bool, change: impl FnOnce(&mut Sketch)) {
        let mut sketch = Sketch::clone(self.sketch());
        if !sketch.is_unreadable() {
            change(&mut sketch);
        }
        if sketch != **self.sketch() {
            if !std::mem::replace(begun, true) {
                self.remember();
            }
            let page = &mut self.draft.pages[self.draft.current];
            let is_original = page.origin.is_some_and(|origin| *self.originals[origin] == sketch);
            (page.edited, self.is_fresh) = ((!is_original).then(|| sketch.into()), true);
        }
    }

    pub fn can_travel(&self, back: bool) -> bool {
        !if back { &self.past } else { &self.future }.is_empty()
    }

    /// Undoes if `back`, and else redoes.
    pub fn travel(&mut self, back: bool) {
        let (from, to) = if back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        if let Some((pages, current)) = from.pop() {
            to.push((std::mem::replace(&mut self.draft.pages, pages), self.draft.current));
            (self.draft.current, self.is_fresh) = (current, true);
        }
    }

    fn new_page(&self, model: Option<&Sketch>) -> Page {
        let mut sketch = model.cloned().unwrap_or_else(C::blank);
        sketch.title = model.map_or("Untitled".into(), |model| format!("{} copy", model.title).trim().into());
        Page { origin: None, edited: Some(sketch.into()) }
    }

    /// After the level in hand.
    pub fn add(&mut self, as_copy: bool) {
        self.remember();
        let page = self.new_page(as_copy.then(|| &**self.sketch()));
        self.draft.current += 1;
        self.draft.pages.insert(self.draft.current, page);
    }

    /// There must be another.
    pub fn delete(&mut self) {
        self.remember();
        self.draft.pages.remove(self.draft.current);
        self.go_to(self.draft.current);
    }

    pub fn swap_with(&mut self, index: usize) {
        self.remember();
        self.draft.pages.swap(self.draft.current, index);
        self.go_to(index);
    }

    /// Goes back to what was last saved. That can be undone.
    pub fn revert(&mut self) {
        self.remember();
        self.draft.pages = self.draft.saved_pages.clone();
        self.go_to(self.draft.current);
    }

    pub fn text(&self) -> Result<String, Problem> {
        let levels: Vec<_> = (0..self.count()).map(|at| (self.draft.pages[at].origin, &**self.level(at))).collect();
        C::write(&self.draft.source.text, &levels)
    }

    /// Stores the draft if it has unsaved work, and else removes it.
    pub fn keep(&mut self, shell: &mut Shell) {
        if std::mem::take(&mut self.is_fresh) {
            shell.update(C::DRAFTS, |Drafts(drafts): &mut Drafts| {
                drafts.retain(|draft| draft.id != self.draft.id);
                drafts.splice(..0, self.is_unsaved().then(|| self.draft.clone()));
            });
        }
    }
}
