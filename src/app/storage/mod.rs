//! What Carom keeps between runs.

pub mod bundle;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
pub mod replays;
mod stored;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, replace_file};
pub use stored::{Stored, load, put_soon, update};

use std::io;

/// Whether a stored file may be of any size. A game's drafts each hold a copy of a file that may itself
/// be at the limit, and there is nowhere else for that work to go.
pub fn is_unlimited(name: &str) -> bool {
    name.starts_with("drafts/")
}

/// Named files. A name may have folders in it, with `/` between them.
pub trait Storage {
    /// None if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file, whole or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// As `write`, without holding up the frame. For checkpoints: a failure goes unreported.
    fn write_soon(&self, name: &str, bytes: Vec<u8>);

    /// The names of the files in a folder, with the folder.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Moves a file to a name that is not in use, and returns that name.
    fn set_aside(&self, name: &str) -> io::Result<String>;

    /// Runs `work` while no other copy of Carom does.
    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()>;
}
