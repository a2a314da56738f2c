//! Level files, made to order.

/// An LBreakout level of 41 lines, with these rows from the top.
pub fn brick_level(title: &str, bricks: &[&str], bonuses: &[&str]) -> String {
    let grid =
        |rows: &[&str]| -> String { (0..18).map(|row| format!("{:.<14}\n", rows.get(row).unwrap_or(&""))).collect() };
    format!("Level:\nAnon\n{title}\nBricks:\n{}Bonus:\n{}", grid(bricks), grid(bonuses))
}
