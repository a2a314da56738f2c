use super::Storage;
use crate::document;
use std::cell::Cell;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

/// Replaces a file, whole or not at all, even if the program is killed or the disk is full.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Follow a link, and write into a device or pipe: renaming over either would destroy it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().prefix(".carom").make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Storage in a folder on disk.
pub struct Folder {
    root: Option<PathBuf>,
    writer: Cell<Option<JoinHandle<io::Result<()>>>>,
}

impl Folder {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: Some(root.into()), writer: Cell::new(None) }
    }

    /// `CAROM_HOME`, or else the platform's folder for a program's data.
    pub fn home() -> Self {
        let chosen = std::env::var_os("CAROM_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || directories::ProjectDirs::from("", "", "Carom").map(|dirs| dirs.data_dir().to_owned());
        Self { root: chosen.or_else(usual), writer: Cell::new(None) }
    }

    /// The path of a file, once every earlier write has finished.
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        self.finish_writing();
        let root = self.root.as_ref().ok_or_else(|| io::Error::other("there is no home folder; set CAROM_HOME"))?;
        Ok(root.join(name))
    }

    fn finish_writing(&self) {
        if let Some(writer) = self.writer.take() {
            let _unreported = writer.join();
        }
    }
}

fn with_folder(path: &Path) -> io::Result<&Path> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(document::read_bytes(&self.path(name)?))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        replace_file(with_folder(&self.path(name)?)?, bytes)
    }

    fn write_soon(&self, name: &str, bytes: Vec<u8>) {
        let path = self.path(name);
        self.writer.set(Some(thread::spawn(move || replace_file(with_folder(&path?)?, &bytes))));
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.path(folder)?))?.into_iter().flatten();
        entries.map(|entry| Ok(format!("{folder}/{}", entry?.file_name().display()))).collect()
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let mut copy = 1;
        loop {
            let aside = format!("{name}.damaged-{copy}");
            if !self.path(&aside)?.try_exists()? {
                return fs::rename(self.path(name)?, self.path(&aside)?).map(|()| aside);
            }
            copy += 1;
        }
    }

    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        let lock = fs::File::create(with_folder(&self.path(".lock")?)?)?;
        lock.lock()?;
        work()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.finish_writing();
    }
}
