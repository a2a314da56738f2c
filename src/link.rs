//! What the part of an address after its `#` can carry: a game, one of its levels, or a small file.

use crate::document::Kind;
use anyhow::{Context, bail, ensure};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use carom_core::rules::Choice;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use std::io::{self, Read};

/// The most that a link's file may unpack to.
const MAX_BYTES: usize = 1 << 20;

carom_core::choice! {
    pub enum Game {
        Pong = "pong",
        Bricks = "bricks",
        Sokoban = "sokoban",
        Town = "town",
    }
}

#[derive(Debug, PartialEq)]
pub enum Link {
    Game(Game),
    /// A built-in level, by its number.
    Level(Game, usize),
    /// Levels or rules.
    File(Vec<u8>),
}

/// Bytes as short, plain text. It has a checksum, so damage shows.
pub fn pack(bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(bytes, Compression::default()).read_to_end(&mut packed).expect("memory does not fail to read");
    BASE64_URL_SAFE_NO_PAD.encode(packed)
}

pub fn unpack(text: &str, limit: usize) -> io::Result<Vec<u8>> {
    let damaged = || io::Error::other("it is cut short or has been changed");
    let (packed, mut bytes) = (BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged())?, Vec::new());
    let length = ZlibDecoder::new(&packed[..]).take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
    if length > limit { Err(io::Error::other(format!("it holds over {} MB", limit >> 20))) } else { Ok(bytes) }
}

impl Link {
    pub fn to_file(bytes: Vec<u8>) -> anyhow::Result<Self> {
        ensure!(bytes.len() <= MAX_BYTES, "a link can carry at most {} MB", MAX_BYTES >> 20);
        ensure!(
            matches!(Kind::of(&bytes)?, Kind::Sokoban | Kind::Bricks | Kind::Rules),
            "a link carries levels or rules"
        );
        Ok(Self::File(bytes))
    }

    /// None for an address with nothing after the `#`.
    pub fn read(fragment: &str) -> anyhow::Result<Option<Self>> {
        // Pasted into a sentence, a link picks up its punctuation.
        let fragment = fragment.trim_start_matches('#').trim_end_matches(['.', ',', ')', '/', ' ']);
        let (name, rest) = fragment.split_once('/').unwrap_or((fragment, ""));
        Ok(Some(match (Game::named(&name.to_lowercase()), rest) {
            _ if fragment.is_empty() => return Ok(None),
            (None, _) if name == "file" => Self::to_file(unpack(rest, MAX_BYTES)?)?,
            (Some(game), "") => Self::Game(game),
            (Some(game @ (Game::Bricks | Game::Sokoban)), level) => {
                Self::Level(game, level.parse().ok().context("its level is not a number")?)
            }
            _ => bail!("it names nothing that Carom has"),
        }))
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Game(game) => format!("#{}", game.name()),
            Self::Level(game, number) => format!("#{}/{number}", game.name()),
            Self::File(bytes) => format!("#file/{}", pack(bytes)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &[u8] = b"#####\n#@$.#\n#####";

    #[test]
    fn links_come_back_as_they_were_made() {
        for link in [Link::Game(Game::Town), Link::Level(Game::Bricks, 7), Link::File(LEVEL.to_vec())] {
            assert_eq!(Link::read(&format!("{}).", link.fragment())).unwrap(), Some(link));
        }
        assert_eq!(Link::read("#").unwrap(), None);
    }

    #[test]
    fn no_cut_or_changed_link_opens_as_something_else() {
        let whole = Link::File(LEVEL.to_vec()).fragment();
        for at in 2..whole.len() {
            let changed =
                format!("{}{}{}", &whole[..at], if &whole[at..=at] == "A" { 'Q' } else { 'A' }, &whole[at + 1..]);
            for damaged in [&whole[..at], &changed] {
                assert!(
                    Link::read(damaged).ok().is_none_or(|link| link == Some(Link::File(LEVEL.to_vec()))),
                    "{damaged}"
                );
            }
        }
    }

    #[test]
    fn what_a_link_cannot_carry_is_refused() {
        let bomb = format!("#file/{}", pack(&vec![b'#'; 3 * MAX_BYTES]));
        for (fragment, cause) in [(&*bomb, "over 1 MB"), ("#sokoban/x", "not a number"), ("#pong/2", "names nothing")] {
            assert!(Link::read(fragment).unwrap_err().to_string().contains(cause));
        }
    }
}
