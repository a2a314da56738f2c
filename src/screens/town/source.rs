use super::challenge::Terms;
use crate::app::storage::Stored;
use crate::document;
use carom_core::Problem;
use carom_town::{Adventure, Progress};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

/// A file, and when it was last changed.
type Stamped = (PathBuf, Option<SystemTime>);

fn stamped(path: &Path) -> Stamped {
    (path.to_owned(), path.metadata().and_then(|metadata| metadata.modified()).ok())
}

#[derive(Default, Serialize, Deserialize)]
pub struct Saved(pub Option<Progress>);

impl Stored for Saved {
    const VERSION: u32 = 1;
}

/// An adventure, and the files that it came from.
pub struct Source {
    pub adventure: Arc<Adventure>,
    /// The first map comes first. The story has none.
    files: Vec<Stamped>,
}

impl Source {
    pub fn story() -> Self {
        Self { adventure: Adventure::story().into(), files: Vec::new() }
    }

    pub fn load(path: &Path) -> Result<Self, Vec<Problem>> {
        let mut files = Vec::new();
        Ok(Self { adventure: Self::read(path, &mut files)?, files })
    }

    fn read(path: &Path, files: &mut Vec<Stamped>) -> Result<Arc<Adventure>, Vec<Problem>> {
        let adventure = Adventure::load(&path.to_string_lossy(), &mut |name: &str| {
            files.push(stamped(name.as_ref()));
            document::read_bytes(name.as_ref()).map_err(|error| error.to_string())
        })?;
        let mut problems = Vec::new();
        for (area, thing) in adventure.areas.iter().flat_map(|area| area.things.iter().map(move |thing| (area, thing)))
        {
            let faults = thing.challenges().filter_map(|challenge| Terms::read(challenge).err());
            problems.extend(faults.map(|cause| Problem::error(area.blame(thing.object, &cause))));
        }
        if problems.is_empty() { Ok(adventure.into()) } else { Err(problems) }
    }

    pub fn is_on_disk(&self) -> bool {
        !self.files.is_empty()
    }

    /// Reads it again if any of its files has been saved since. After an error, it stays as it was.
    pub fn refresh(&mut self) -> anyhow::Result<bool> {
        if self.files.iter().all(|file| stamped(&file.0) == *file) {
            return Ok(false);
        }
        let path = self.files[0].0.clone();
        self.files.clear();
        self.adventure = Self::read(&path, &mut self.files).map_err(|problems| document::refusal(&path, &problems))?;
        Ok(true)
    }

    /// Where its progress is stored.
    pub fn save_file(&self) -> String {
        let Some((path, _)) = self.files.first() else { return "town/story.json".into() };
        let path = path.canonicalize().unwrap_or_else(|_| path.clone());
        format!("town/{:016x}.json", xxhash_rust::xxh3::xxh3_64(path.as_os_str().as_encoded_bytes()))
    }
}
