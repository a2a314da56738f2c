use super::Storage;
use anyhow::ensure;
use carom_core::text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io;

/// A value that is kept as a JSON file with a format version.
pub trait Stored: Default + Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Takes in the same file from another computer.
    fn absorb(&mut self, imported: Self) {
        *self = imported;
    }
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    version: u32,
    data: T,
}

fn read<T: Stored>(storage: &dyn Storage, name: &str) -> anyhow::Result<T> {
    storage.read(name)?.map_or_else(|| Ok(T::default()), |bytes| decode(&bytes))
}

pub(super) fn encode<T: Stored>(data: T) -> serde_json::Result<String> {
    serde_json::to_string_pretty(&File { version: T::VERSION, data })
}

pub(super) fn decode<T: Stored>(bytes: &[u8]) -> anyhow::Result<T> {
    let text = text::decode(bytes);
    let File { version, data: serde::de::IgnoredAny } = serde_json::from_str(&text)?;
    ensure!(version == T::VERSION, "it is in format {version}, and this Carom reads format {}", T::VERSION);
    Ok(serde_json::from_str::<File<T>>(&text)?.data)
}

/// Fails only if the file can be neither read nor set aside.
fn read_or_set_aside<T: Stored>(storage: &dyn Storage, name: &str, tell: &mut dyn FnMut(String)) -> io::Result<T> {
    read(storage, name).or_else(|cause| {
        let aside = storage.set_aside(name).map_err(|_| io::Error::other(cause.to_string()))?;
        tell(format!("{name} could not be read ({cause}). It has been kept as {aside}."));
        Ok(T::default())
    })
}

/// The stored value, or the default if there is none or it cannot be read.
pub fn load<T: Stored>(storage: &dyn Storage, name: &str, tell: &mut dyn FnMut(String)) -> T {
    read_or_set_aside(storage, name, tell).unwrap_or_else(|cause| {
        tell(format!("{name} could not be read: {cause}."));
        T::default()
    })
}

/// Changes the value as it is stored now, so that two copies of Carom keep each other's changes.
pub fn update<T: Stored>(
    storage: &dyn Storage,
    name: &str,
    tell: &mut dyn FnMut(String),
    mut change: impl FnMut(&mut T),
) {
    let saved = storage.exclusively(&mut || {
        let mut data = read_or_set_aside(storage, name, tell)?;
        change(&mut data);
        storage.write(name, encode::<T>(data)?.as_bytes())
    });
    if let Err(cause) = saved {
        tell(format!("{name} could not be saved: {cause}."));
    }
}

/// Replaces a value that has been loaded, in the background. For what is saved often, and is no
/// great loss.
pub fn put_soon<T: Stored>(storage: &dyn Storage, name: &str, data: T) {
    if let Ok(bytes) = serde_json::to_vec(&File { version: T::VERSION, data }) {
        storage.write_soon(name, bytes);
    }
}
