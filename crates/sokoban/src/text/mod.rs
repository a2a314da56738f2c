//! The text format: `.sok`, `.xsb` and `.txt`.

mod lines;
mod read;
mod revise;
mod write;

pub(crate) use lines::recognises;
pub(crate) use read::read;
pub(crate) use revise::{extent, revise};
pub(crate) use write::write;
