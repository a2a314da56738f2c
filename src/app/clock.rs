//! The time of day. Frames take their time from egui instead, so that tests can set it.

use web_time::{Duration, SystemTime, UNIX_EPOCH};

pub fn since_epoch() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// A seed for a game that should not be like the last.
pub fn fresh_seed() -> u64 {
    since_epoch().as_nanos() as u64
}
