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

/// Words that came from the other computer, made fit to show.
fn plain(text: &str, longest: usize) -> String {
    text.chars().filter(|c| !c.is_control()).take(longest).collect()
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAnswer(host) => write!(f, "Nobody answers at {host}. Check the address, and the host's firewall."),
            Self::Version(theirs) => {
                let theirs = plain(theirs, 24);
                write!(f, "The other player has Carom {theirs}, and you have {VERSION}. Both need the same version.")
            }
            Self::Busy => write!(f, "That host is already playing someone else."),
            Self::Rules(problem) => {
                // What follows the cause is advice, and may be long, for whoever can change the rules.
                let cause = problem.split_once("; ").map_or(problem.as_str(), |(cause, _)| cause);
                write!(f, "The host's rules cannot be played: {}.", plain(cause, 200))
            }
            Self::Left => write!(f, "The other player has left."),
            Self::Silent => write!(f, "The connection to the other player was lost."),
            Self::Desync => write!(f, "The two games no longer agree, so the match cannot go on."),
            Self::Garbled => write!(f, "The other computer sent something that is no part of a match."),
        }
    }
}

impl std::error::Error for Ending {}

#[cfg(test)]
mod tests {
    use super::super::packet::Terms;

    #[test]
    fn a_fault_in_the_hosts_rules_is_told_briefly_and_plainly() {
        let ending = Terms { rules: r#""z\u001b\nz" = 1"#.into(), seed: 0 }.game(0).unwrap_err();
        assert_eq!(ending.to_string(), "The host's rules cannot be played: there is no key `zz`.");
    }
}
