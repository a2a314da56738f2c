use super::{Bundle, kinds};
use crate::app::clock;
use crate::app::storage::Storage;
use std::io;

/// Holds, for each import, a bundle of the files that it changed, as they were.
const REPLACED: &str = "before-import";

/// What an import did.
#[derive(Default)]
pub struct Imported {
    pub added: usize,
    pub changed: usize,
    /// The new names of stored files that were in the way and could not be read.
    pub set_aside: Vec<String>,
    /// How many files were not written, and why. The least precious come last.
    pub unwritten: Option<(usize, io::Error)>,
}

/// The name of the bundle that puts back what an import changed most recently.
pub fn replaced_last(storage: &dyn Storage) -> Option<String> {
    storage.list(REPLACED).ok()?.into_iter().filter(|name| name.ends_with(".json")).max()
}

impl Bundle {
    /// After an error, no save has changed.
    pub fn import(&self, storage: &dyn Storage) -> io::Result<Imported> {
        let mut imported = Imported::default();
        storage.exclusively(&mut || self.merge_into(storage).map(|done| imported = done))?;
        Ok(imported)
    }

    fn merge_into(&self, storage: &dyn Storage) -> io::Result<Imported> {
        let (mut done, mut replaced, mut writes) = (Imported::default(), Self::default(), Vec::new());
        for (name, text) in &self.0 {
            let merge = |own: Option<&[u8]>, new: &[u8]| kinds::merge(name, own, new).map_err(io::Error::other);
            let mut own = storage.read(name)?;
            let before = own.as_deref().map(|own| merge(Some(own), own));
            if let Some(Err(_)) = before {
                done.set_aside.push(storage.set_aside(name)?);
                own = None;
            }
            let after = merge(own.as_deref(), text.as_bytes())?;
            match before {
                Some(Ok(before)) if before == after => continue,
                Some(Ok(before)) => drop(replaced.0.insert(name.clone(), before)),
                _ => {}
            }
            writes.push((name, after));
        }
        if !replaced.0.is_empty() {
            let name = format!("{REPLACED}/{:017}.json", clock::since_epoch().as_micros());
            storage.write(&name, &replaced.to_bytes())?;
        }
        writes.sort_by(|a, b| kinds::by_worth(a.0, b.0));
        for (index, (name, text)) in writes.iter().enumerate() {
            match storage.write(name, text.as_bytes()) {
                Ok(()) if replaced.0.contains_key(*name) => done.changed += 1,
                Ok(()) => done.added += 1,
                Err(cause) => return Ok(Imported { unwritten: Some((writes.len() - index, cause)), ..done }),
            }
        }
        Ok(done)
    }
}
