//! Long searches, done a little in each frame.

use crate::app::Shell;
use web_time::{Duration, Instant};

/// The work between looks at the clock: about a quarter of a millisecond.
const STEP: u64 = 250_000;

/// For what the player is waiting for, and for what is only made ready.
pub const AWAITED: Duration = Duration::from_millis(6);
pub const SPARE: Duration = Duration::from_millis(2);

/// Gives `job` work until it has a result or `time` is up, and asks for another frame.
pub fn run<T>(shell: &mut Shell, time: Duration, mut job: impl FnMut(u64) -> Option<T>) -> Option<T> {
    shell.animating = true;
    let began = Instant::now();
    loop {
        let result = job(STEP);
        if result.is_some() || began.elapsed() >= time {
            return result;
        }
    }
}
