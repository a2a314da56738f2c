//! What people and signs say: a page of text a line, and commands that begin with `@`.

use carom_core::text::{self, quote};
use std::collections::BTreeSet;

/// Flags that must all be set or, with `!`, unset. An empty one always holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Condition(Vec<(String, bool)>);

pub(crate) fn flag(name: &str) -> String {
    name.trim().to_lowercase()
}

impl Condition {
    pub fn read(text: &str) -> Self {
        let term = |term: &str| term.strip_prefix('!').map_or((flag(term), true), |name| (flag(name), false));
        Self(text.split(',').map(str::trim).filter(|term| !term.is_empty()).map(term).collect())
    }

    pub fn holds(&self, flags: &BTreeSet<String>) -> bool {
        self.0.iter().all(|(name, set)| flags.contains(name) == *set)
    }
}

/// A game that someone asks the player to play. The town does not know the games, so it passes on
/// the words of the `@play` command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge(pub Vec<String>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Op {
    Say(String),
    Set(String),
    Finish,
    Jump(usize),
    /// Goes on if the test passes, and otherwise jumps.
    Branch(Test, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Test {
    If(Condition),
    Ask(String),
    Play(Challenge),
}

pub(crate) fn read(source: &str) -> Result<Vec<Op>, String> {
    // Each open branch: the op whose jump is still unknown, and its line.
    let (mut ops, mut open) = (Vec::new(), Vec::<(usize, usize)>::new());
    for (number, line) in (1..).zip(text::lines(source).map(str::trim)).filter(|(_, line)| !line.is_empty()) {
        let Some(command) = line.strip_prefix('@') else {
            ops.push(Op::Say(line.into()));
            continue;
        };
        let (word, rest) =
            command.split_once(char::is_whitespace).map_or((command, ""), |(word, rest)| (word, rest.trim()));
        let fault = |cause: &str| format!("line {number} of `say`: {} {cause}", quote(line));
        let word = word.to_lowercase();
        let op = match (word.as_str(), rest.is_empty()) {
            ("if", false) => Op::Branch(Test::If(Condition::read(rest)), 0),
            ("ask", false) => Op::Branch(Test::Ask(rest.into()), 0),
            ("play", false) => Op::Branch(Test::Play(Challenge(rest.split_whitespace().map(flag).collect())), 0),
            ("set", false) => Op::Set(flag(rest)),
            ("finish", true) => Op::Finish,
            ("else" | "end", true) => {
                let target = ops.len() + usize::from(word == "else");
                match open.pop().map(|(index, _)| &mut ops[index]) {
                    Some(Op::Branch(_, to)) => *to = target,
                    Some(Op::Jump(to)) if word == "end" => *to = target,
                    _ => return Err(fault("has no @if, @ask or @play of its own")),
                }
                if word == "end" {
                    continue;
                }
                Op::Jump(0)
            }
            _ => {
                return Err(fault(
                    "is not one of @if FLAGS, @ask QUESTION, @play GAME, @else, @end, @set FLAG and @finish",
                ));
            }
        };
        open.extend(matches!(op, Op::Branch(..) | Op::Jump(_)).then_some((ops.len(), number)));
        ops.push(op);
    }
    open.last().map_or(Ok(ops), |(_, line)| Err(format!("line {line} of `say` has no @end")))
}
