use super::{Storage, is_unlimited};
use crate::document;
use carom_core::MAX_FILE_BYTES;
use std::cell::Cell;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

/// Begins the name of a file that is still being written.
const UNFINISHED: &str = ".carom";
/// No write takes this long, so an unfinished file of this age was left by a program that was killed.
const ABANDONED_SECONDS: u64 = 3600;

/// Replaces a file, whole or not at all, even if the program is killed or the disk is full.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if bytes.len() > MAX_FILE_BYTES {
        // Carom could not read it back.
        return Err(io::Error::other(format!("it would be over the limit of {} MB", MAX_FILE_BYTES >> 20)));
    }
    replace_at_any_size(path, bytes)
}

fn replace_at_any_size(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Follow a link, and write into a device or pipe: renaming over either would destroy it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    // A rename asks only the folder's permission.
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    // The draft's own errors would name a file that the user never sees.
    draft.as_file_mut().write_all(bytes)?;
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

    /// Removes what killed copies of Carom left half written.
    pub fn swept(self) -> Self {
        self.root.iter().for_each(|root| sweep(root, 2));
        self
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

/// What cannot be removed only takes up room, so errors are passed over.
fn sweep(folder: &Path, depth: u8) {
    let is_draft = |name: &str| {
        name.strip_prefix(UNFINISHED).is_some_and(|rest| rest.len() == 6 && rest.chars().all(char::is_alphanumeric))
    };
    let age = |entry: &fs::DirEntry| entry.metadata().and_then(|file| file.modified()).ok()?.elapsed().ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if depth > 0 && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            sweep(&entry.path(), depth - 1);
        } else if entry.file_name().to_str().is_some_and(is_draft)
            && age(&entry).is_some_and(|age| age.as_secs() > ABANDONED_SECONDS)
        {
            let _ = fs::remove_file(entry.path());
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
        let path = self.path(name)?;
        unless_missing(if is_unlimited(name) && path.is_file() { fs::read(path) } else { document::read_bytes(&path) })
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let replace = if is_unlimited(name) { replace_at_any_size } else { replace_file };
        replace(with_folder(&self.path(name)?)?, bytes)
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
