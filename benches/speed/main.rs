//! Carom beside its peers. `make bench` runs every part; `make bench ONLY=sim` runs one.
//! docs/performance.md has the method.

#[cfg(target_os = "linux")]
#[path = "../../tests/support/desktop.rs"]
mod desktop;
mod frames;
#[cfg(target_os = "linux")]
mod headless;
#[path = "../../tests/support/levels.rs"]
mod levels;
#[cfg(target_os = "linux")]
mod solver;
#[cfg(target_os = "linux")]
mod window;

fn main() {
    let only = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts: &[(&str, fn())] = &[
        #[cfg(target_os = "linux")]
        ("sim", headless::sim),
        #[cfg(target_os = "linux")]
        ("files", headless::files),
        #[cfg(target_os = "linux")]
        ("solver", solver::run),
        ("frames", frames::run),
        #[cfg(target_os = "linux")]
        ("window", window::run),
    ];
    for (name, run) in parts.iter().filter(|(name, _)| only.as_ref().is_none_or(|only| only == name)) {
        println!("\n== {name}");
        run();
    }
}

/// The value that this share of the samples do not exceed.
fn percentile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

/// A square Sokoban level with boxes on goals in blocks of four, and one to push.
fn warehouse(side: usize) -> String {
    let symbol = |x: usize, y: usize| match (x, y) {
        _ if x == 0 || y == 0 || x == side - 1 || y == side - 1 => '#',
        (1, 2) => '@',
        (2, 2) => '$',
        (3, 2) => '.',
        _ if y > 3 && x % 4 >= 2 && (x < side - 2) && (y % 7 < 4 && y < side - 2) => '*',
        _ => ' ',
    };
    (0..side).map(|y| (0..side).map(|x| symbol(x, y)).chain(['\n']).collect::<String>()).collect()
}
