use super::{Kind, Param, Tunable};
use crate::Problem;
use crate::text::{self, quote};
use std::collections::BTreeMap;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The key that names the preset from which a file takes the values that it does not set.
pub(super) const PRESET_KEY: &str = "preset";

/// Far above any real rules file. Parsed TOML takes many times the memory of its text.
const MAX_RULES_BYTES: usize = 1 << 20;

/// Reads rules from TOML. Keys and names may be in any letter case.
///
/// # Errors
/// Every key that is unknown or has a value that is not allowed, each with its line.
pub fn read<R: Tunable>(bytes: &[u8]) -> Result<R, Vec<Problem>> {
    if bytes.len() > MAX_RULES_BYTES {
        return Err(vec![Problem::error("a rules file may be at most 1 MB")]);
    }
    let source = Source::new(&text::decode(bytes));
    if source.text.trim().is_empty() {
        return Err(vec![Problem::error("the file is empty")]);
    }
    let table = DeTable::parse(&source.text).map_err(|error| vec![source.syntax_problem::<R>(&error)])?;

    let mut problems = Vec::new();
    let mut entries: Vec<_> = table.get_ref().iter().collect();
    entries.sort_by_key(|(key, _)| (!key.get_ref().eq_ignore_ascii_case(PRESET_KEY), key.span().start));
    let mut rules = R::PRESETS[0].1();
    let mut lines = BTreeMap::new();
    for (key, value) in entries {
        let line = source.line_at(key.span().start);
        let key = key.get_ref().to_ascii_lowercase();
        let outcome = match lines.insert(key.clone(), line) {
            Some(first) => Err(format!("{} is already set on line {first}", quote(&key))),
            None => set(&mut rules, &key, value, &source.text),
        };
        problems.extend(outcome.err().map(|message| Problem::error(message).on_line(line)));
    }
    // A bound that rests on a refused value would only mislead.
    if problems.is_empty() {
        problems.extend(rules.bounds().iter().filter_map(|bound| {
            let line = bound.keys().find_map(|key| lines.get(key)).copied();
            Some(Problem { line, ..Problem::error(bound.refusal(&rules)?) })
        }));
    }
    problems.sort_by_key(|problem| problem.line);
    if problems.is_empty() { Ok(rules) } else { Err(problems) }
}

/// The preset that a rules file names, which tells the game that it is for.
pub fn named_preset(bytes: &[u8]) -> Option<String> {
    text::lines(&text::decode(bytes)).find_map(|line| {
        let (key, value) = line.split('#').next()?.split_once('=')?;
        key.trim()
            .trim_matches(['"', '\''])
            .eq_ignore_ascii_case(PRESET_KEY)
            .then(|| value.trim().trim_matches(['"', '\'']).to_owned())
    })
}

fn set<R: Tunable>(rules: &mut R, key: &str, value: &Spanned<DeValue>, text: &str) -> Result<(), String> {
    let found = match value.get_ref() {
        DeValue::Integer(_) | DeValue::Float(_) => quote(&text[value.span()]).replace('`', ""),
        _ => quote(&text[value.span()]),
    };
    if key == PRESET_KEY {
        *rules = value.get_ref().as_str().and_then(R::preset).ok_or_else(|| preset_refusal::<R>(&found))?;
        return Ok(());
    }
    let param = find::<R>(key)?;
    let number = match (param.kind, value.get_ref()) {
        (Kind::Number { .. }, DeValue::Float(float)) => float.as_str().parse().ok(),
        (Kind::Number { .. }, DeValue::Integer(integer)) => {
            i64::from_str_radix(integer.as_str(), integer.radix()).ok().map(|whole| whole as f64)
        }
        (Kind::Choice(names), DeValue::String(name)) => {
            names.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|index| index as f64)
        }
        _ => None,
    };
    let number = number.filter(|&number| param.kind.allows(number)).ok_or_else(|| param.refusal(&found))?;
    (param.set)(rules, number);
    Ok(())
}

fn preset_refusal<R: Tunable>(found: &str) -> String {
    let names: Vec<_> = R::PRESETS.iter().map(|(name, _)| *name).collect();
    format!("`{PRESET_KEY}` is {found}, but must be one of \"{}\"", names.join("\", \""))
}

fn find<R: Tunable>(key: &str) -> Result<&'static Param<R>, String> {
    R::PARAMS.iter().find(|param| param.key == key).ok_or_else(|| {
        let keys = || std::iter::once(PRESET_KEY).chain(R::PARAMS.iter().map(|param| param.key));
        let shown = quote(key);
        let likeness = |known: &&str| (strsim::jaro_winkler(known, shown.trim_matches('`')) * 1000.0) as u32;
        match keys().max_by_key(likeness).filter(|nearest| likeness(nearest) > 800) {
            Some(nearest) => format!("there is no key {shown}; did you mean `{nearest}`?"),
            None => format!("there is no key {shown}; the keys are {}", keys().collect::<Vec<_>>().join(", ")),
        }
    })
}

/// A file's text with the line ends that TOML allows.
struct Source {
    text: String,
    line_starts: Vec<usize>,
}

impl Source {
    fn new(original: &str) -> Self {
        let mut source = Self { text: String::new(), line_starts: Vec::new() };
        for line in text::lines(original) {
            source.line_starts.push(source.text.len());
            // Text that is copied from a web page brings no-break spaces, which nobody can see.
            source.text.extend([line.trim().replace('\u{a0}', " ").as_str(), "\n"]);
        }
        source
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset).max(1)
    }

    /// `NaN`, `8,5` and an unquoted name are syntax errors to TOML, but wrong values to a person.
    fn syntax_problem<R: Tunable>(&self, error: &toml::de::Error) -> Problem {
        let line = self.line_at(error.span().map_or(0, |span| span.start));
        let content = self.text.lines().nth(line - 1).unwrap_or_default();
        let general = || format!("{} in {}; write one `key = value` a line", error.message(), quote(content));
        let message = match content.split_once('=') {
            // A line that parses alone is at fault only beside another, as a repeated key is.
            Some((key, value)) if DeTable::parse(content).is_err() => {
                let (key, found) = (key.trim().to_ascii_lowercase(), quote(value.trim()));
                match find::<R>(&key) {
                    Ok(param) => param.refusal(&found),
                    Err(_) if key == PRESET_KEY => preset_refusal::<R>(&found),
                    Err(unknown) => unknown,
                }
            }
            _ => general(),
        };
        Problem::error(message).on_line(line)
    }
}
