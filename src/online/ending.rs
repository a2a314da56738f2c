use super::packet::VERSION;
use std::fmt;
use std::net::SocketAddr;

/// Why a connection is over.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    NoAnswer(SocketAddr),
    /// The other side has this version.
    Version(String),
    Busy,
    Rules(String),
    Left,
    Silent,
    Desync,
    Garbled,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAnswer(host) => write!(f, "Nobody answers at {host}. Check the address, and the host's firewall."),
            Self::Version(theirs) => {
                let theirs: String = theirs.chars().filter(|c| !c.is_control()).take(24).collect();
                write!(f, "The other player has Carom {theirs}, and you have {VERSION}. Both need the same version.")
            }
            Self::Busy => write!(f, "That host is already playing someone else."),
            Self::Rules(problem) => write!(f, "The host's rules cannot be played: {problem}."),
            Self::Left => write!(f, "The other player has left."),
            Self::Silent => write!(f, "The connection to the other player was lost."),
            Self::Desync => write!(f, "The two games no longer agree, so the match cannot go on."),
            Self::Garbled => write!(f, "The other computer sent something that is no part of a match."),
        }
    }
}

impl std::error::Error for Ending {}
