//! The browser's local storage. Unlike its database it is written at once and whole, even as a page closes.

use crate::app::storage::{Storage, is_unlimited};
use crate::link::{pack, unpack};
use carom_core::MAX_FILE_BYTES;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

/// Other pages on a host share its storage.
const PREFIX: &str = "carom/";
/// Of the 5 million characters that browsers allow, replays and opened files may fill this many, so that
/// progress always has room.
const ROOM_FOR_EXTRAS: usize = 4_000_000;

thread_local! {
    /// What the browser would not take, so that play goes on as if it had.
    static HELD: RefCell<BTreeMap<String, Vec<u8>>> = RefCell::default();
}

fn browser() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn is_blocked() -> bool {
    browser().is_none()
}

/// Keeps a file until the page is closed.
pub fn hold(name: &str, bytes: Vec<u8>) {
    HELD.with_borrow_mut(|held| held.insert(name.into(), bytes));
}

pub fn remove(name: &str) {
    let _never_fails = browser().map(|browser| browser.remove_item(&format!("{PREFIX}{name}")));
}

fn stored_names() -> BTreeSet<String> {
    let Some(browser) = browser() else { return BTreeSet::new() };
    let keys = (0..).map_while(|index| browser.key(index).ok()?);
    keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.into())).collect()
}

fn store(browser: &web_sys::Storage, name: &str, text: &str) -> bool {
    let length =
        |name: &String| browser.get_item(&format!("{PREFIX}{name}")).ok().flatten().map_or(0, |text| text.len());
    let used = || stored_names().iter().filter(|other| *other != name).map(length).sum::<usize>();
    let is_extra = name.starts_with("replays/") || name.starts_with("files/");
    (!is_extra || used() + text.len() <= ROOM_FOR_EXTRAS) && browser.set_item(&format!("{PREFIX}{name}"), text).is_ok()
}

pub struct Local;

impl Storage for Local {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if let Some(bytes) = HELD.with_borrow(|held| held.get(name).cloned()) {
            return Ok(Some(bytes));
        }
        let text = browser().and_then(|browser| browser.get_item(&format!("{PREFIX}{name}")).ok()?);
        let limit = if is_unlimited(name) { isize::MAX as usize } else { MAX_FILE_BYTES };
        text.map(|text| unpack(&text, limit)).transpose()
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        match browser().map(|browser| store(&browser, name, &pack(bytes))) {
            Some(true) => drop(HELD.with_borrow_mut(|held| held.remove(name))),
            // That storage is blocked has been said once, at the start.
            None => hold(name, bytes.to_vec()),
            Some(false) => {
                hold(name, bytes.to_vec());
                return Err(io::Error::other("the browser's storage is full. Export your saves from the settings"));
            }
        }
        Ok(())
    }

    fn write_soon(&self, name: &str, bytes: Vec<u8>) {
        let _unreported = self.write(name, &bytes);
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = stored_names();
        HELD.with_borrow(|held| names.extend(held.keys().cloned()));
        Ok(names.into_iter().filter(|name| name.rsplit_once('/').is_some_and(|(own, _)| own == folder)).collect())
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let (names, failed) = (stored_names(), || io::Error::other("the browser's storage is full or blocked"));
        let asides = (1..).map(|copy| format!("{name}.damaged-{copy}"));
        let aside = asides.into_iter().find(|aside| !names.contains(aside)).ok_or_else(failed)?;
        if let Some(bytes) = HELD.with_borrow_mut(|held| held.remove(name)) {
            hold(&aside, bytes);
            return Ok(aside);
        }
        let (browser, key) = (browser().ok_or_else(failed)?, format!("{PREFIX}{name}"));
        let text = browser.get_item(&key).ok().flatten().ok_or_else(failed)?;
        browser
            .set_item(&format!("{PREFIX}{aside}"), &text)
            .and_then(|()| browser.remove_item(&key))
            .map_err(|_| failed())?;
        Ok(aside)
    }

    /// A page has one thread, and a player uses one tab at a time.
    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        work()
    }
}
