//! Pong between two computers, with no window in it. `ggrs` does the rollback; this adds the greeting,
//! the rematch, and what may be shown of a game that is partly a guess.

mod bout;
mod connection;
mod ending;
pub mod packet;
mod rollback;
pub mod socket;

pub use bout::{Bout, Tick};
pub use connection::Connection;
pub use ending::Ending;
