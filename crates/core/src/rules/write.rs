use super::read::PRESET_KEY;
use super::{Kind, Tunable};

/// Rules as TOML that [`read`](super::read) takes back, with each key's help and range above it.
pub fn write<R: Tunable>(preset: &str, rules: &R) -> String {
    let mut toml = format!("# A key that is left out takes its value from this preset.\n{PRESET_KEY} = \"{preset}\"\n");
    for param in R::PARAMS {
        let value = (param.get)(rules);
        let value = match param.kind {
            Kind::Number { .. } => value.to_string(),
            Kind::Choice(names) => format!("\"{}\"", names[value as usize]),
        };
        let help = param.help.join("\n#");
        toml += &format!("\n#{help}\n# Allowed: {}.\n{} = {value}\n", param.kind, param.key);
    }
    toml
}
