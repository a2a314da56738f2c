//! Running a script: typing out pages, asking, and waiting for a challenge.

use crate::area::Kind;
use crate::game::Mode;
use crate::script::{Op, Test};
use crate::{Event, Input, Town};
use carom_core::grid::Direction;

const TICKS_A_LETTER: usize = 2;
const REMATCH: &str = "Another try?";

#[derive(Clone, Debug)]
pub(crate) struct Talk {
    pub thing: usize,
    /// The op that it has stopped at.
    at: usize,
    ticks: usize,
    yes: bool,
    /// The challenge at `at` has been lost, and a rematch is on offer.
    lost: bool,
    /// The direction that was held in the last tick. Only a new one moves the choice.
    held: Option<Direction>,
}

/// What the text box shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speech<'a> {
    /// Empty for a sign.
    pub speaker: &'a str,
    /// The whole page.
    pub text: &'a str,
    /// As much of it as has been typed out.
    pub typed: &'a str,
    /// For a question, whether yes is the choice.
    pub yes: Option<bool>,
}

impl Town {
    /// What is being said.
    pub fn speech(&self) -> Option<Speech<'_>> {
        let Mode::Talking(talk) = &self.mode else { return None };
        let thing = &self.area().things[talk.thing];
        let (text, yes) = match &thing.script[talk.at] {
            Op::Say(text) => (text.as_str(), None),
            Op::Branch(Test::Ask(text), _) => (text.as_str(), Some(talk.yes)),
            _ if talk.lost => (REMATCH, Some(talk.yes)),
            _ => return None,
        };
        let typed = text.char_indices().nth(talk.ticks / TICKS_A_LETTER).map_or(text, |(end, _)| &text[..end]);
        let speaker = if thing.kind == Kind::Person { &self.area().map.objects[thing.object].name } else { "" };
        Some(Speech { speaker, text, typed, yes })
    }

    /// Gives the result of the [`Event::Challenge`] that the town is waiting for.
    pub fn report(&mut self, won: bool, emit: &mut impl FnMut(Event)) {
        match (self.speech().is_none(), &mut self.mode) {
            (true, &mut Mode::Talking(Talk { thing, at, .. })) if won => self.run(thing, at + 1, emit),
            (true, Mode::Talking(talk)) => talk.lost = true,
            _ => {}
        }
    }

    pub(crate) fn begin_talk(&mut self, thing: usize, emit: &mut impl FnMut(Event)) {
        self.stop_walking();
        self.run(thing, 0, emit);
    }

    /// Runs from an op until something has to be waited for.
    fn run(&mut self, thing: usize, mut at: usize, emit: &mut impl FnMut(Event)) {
        let adventure = self.adventure.clone();
        self.mode = Mode::Roaming;
        while let Some(op) = adventure.areas[self.area].things[thing].script.get(at) {
            let waiting = Mode::Talking(Talk { thing, at, ticks: 0, yes: true, lost: false, held: None });
            at += 1;
            match op {
                Op::Set(flag) if self.flags.insert(flag.clone()) => {
                    self.cast();
                    emit(Event::Flag(flag.clone()));
                }
                Op::Set(_) => {}
                Op::Finish => emit(Event::Finished),
                Op::Jump(to) => at = *to,
                Op::Branch(Test::If(condition), to) => at = if condition.holds(&self.flags) { at } else { *to },
                Op::Branch(Test::Play(challenge), _) => {
                    self.mode = waiting;
                    return emit(Event::Challenge(challenge.clone()));
                }
                Op::Say(_) | Op::Branch(Test::Ask(_), _) => {
                    self.mode = waiting;
                    return emit(Event::Page);
                }
            }
        }
    }

    pub(crate) fn talk(&mut self, input: Input, emit: &mut impl FnMut(Event)) {
        let Some((length, done, asks)) =
            self.speech().map(|speech| (speech.text.len(), speech.typed == speech.text, speech.yes.is_some()))
        else {
            return;
        };
        let Mode::Talking(talk) = &mut self.mode else { return };
        let moved = std::mem::replace(&mut talk.held, input.direction) != input.direction && input.direction.is_some();
        if !done {
            talk.ticks = if input.confirm { length * TICKS_A_LETTER } else { talk.ticks + 1 };
        } else if input.confirm || input.answer.is_some() {
            let Talk { thing, at, yes, lost, .. } = *talk;
            let next = match self.area().things[thing].script[at] {
                Op::Branch(_, otherwise) if !input.answer.unwrap_or(yes) => otherwise,
                _ => at + usize::from(!lost),
            };
            self.run(thing, next, emit);
        } else if asks && moved {
            talk.yes ^= true;
            emit(Event::Page);
        }
    }
}
