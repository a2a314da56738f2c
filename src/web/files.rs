//! The files that a player has handed to the page. A page cannot read one again, so it keeps a copy.

use super::storage::{self, Local};
use crate::app::storage::Storage;
use std::io;
use std::path::{Path, PathBuf};

/// A larger file lasts only until the page is closed, since it would crowd out the saves.
const MAX_STORED_BYTES: usize = 1 << 20;

/// A browser gives no folders, so a map finds its tiles by their name alone.
fn stored_name(path: &Path) -> String {
    format!("files/{}", path.file_name().unwrap_or_default().display())
}

pub fn keep(name: &str, bytes: Vec<u8>) -> PathBuf {
    let stored = stored_name(name.as_ref());
    // If this one cannot be stored, an older one of its name must not come back in its place.
    storage::remove(&stored);
    if bytes.len() > MAX_STORED_BYTES {
        storage::hold(&stored, bytes)
    } else {
        Local.write_soon(&stored, bytes)
    }
    name.into()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    Local.read(&stored_name(path))?.ok_or_else(|| io::Error::other("it has not been opened here; choose it as well"))
}
