//! Argument values that several commands take.

use crate::document;
use anyhow::bail;
use carom_core::rules::{self, Choice, Tunable};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::Path;

/// Parses a name of `C`, and lists the names in the help.
pub fn choice<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    PossibleValuesParser::new(C::NAMES).try_map(|name| C::named(&name).ok_or("unknown name"))
}

/// The rules that `--rules` names: a preset, or else a file.
pub fn rules<R: Tunable>(name: &Path) -> anyhow::Result<R> {
    if let Some(preset) = name.to_str().and_then(R::preset) {
        return Ok(preset);
    }
    if !name.exists() {
        let presets: Vec<_> = R::PRESETS.iter().map(|(name, _)| *name).collect();
        bail!("`{}` is neither a preset ({}) nor a file", name.display(), presets.join(", "));
    }
    rules::read(&document::read_named(name)?).map_err(|problems| document::refusal(name, &problems))
}
