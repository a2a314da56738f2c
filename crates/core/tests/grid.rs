//! The numbers and rules of walking.

use Direction::*;
use carom_core::dvec2;
use carom_core::grid::*;

const ORIGIN: Cell = Cell { x: 0, y: 0 };

fn holding(direction: Direction) -> Wish {
    Wish { direction: Some(direction), ..Wish::default() }
}

/// The ticks, from 1, in which a walker in the open does this.
fn ticks_of(walker: &mut Walker, wish: Wish, ticks: u32, stride: Stride) -> Vec<u32> {
    (1..=ticks).filter(|_| walker.tick(wish, &Rules::default(), |_, _| Advance::Walk) == Some(stride)).collect()
}

#[test]
fn a_walker_starts_facing_down_in_the_cell_that_holds_its_point() {
    let walker = Walker::new(Cell::containing(dvec2(-0.2, 3.9)));
    assert_eq!((walker.facing(), walker.position(1.0)), (Down, dvec2(-0.5, 3.5)));
}

#[test]
fn steps_follow_with_no_gap_and_running_halves_them() {
    let mut walker = Walker::new(ORIGIN);
    assert_eq!(ticks_of(&mut walker, holding(Right), 66, Stride::Arrived), [22, 44, 66]);
    assert_eq!(ticks_of(&mut walker, Wish { run: true, ..holding(Up) }, 22, Stride::Arrived), [11, 22]);
    for tick in 1..=22_000 {
        ticks_of(&mut walker, holding(Left), 1, Stride::Arrived);
        assert!((walker.position(1.0).x - (3.5 - f64::from(tick) / 22.0)).abs() < 1e-9);
    }
    assert_eq!(walker.position(1.0), dvec2(-996.5, -1.5));
}

#[test]
fn a_step_cannot_be_interrupted_and_ends_on_the_next_centre() {
    let mut walker = Walker::new(ORIGIN);
    ticks_of(&mut walker, holding(Right), 3, Stride::Arrived);
    ticks_of(&mut walker, holding(Left), 10, Stride::Arrived);
    assert_eq!(ticks_of(&mut walker, Wish::default(), 100, Stride::Arrived), [9]);
    assert_eq!((walker.position(1.0), walker.facing()), (dvec2(1.5, 0.5), Right));
}

#[test]
fn where_taps_turn_a_step_waits_only_from_rest() {
    let (turning, step) = (|direction| Wish { turn_first: true, ..holding(direction) }, Stride::Tried(Advance::Walk));
    let mut walker = Walker::new(ORIGIN);
    assert_eq!(ticks_of(&mut walker, turning(Left), 10, step), [0; 0]);
    ticks_of(&mut walker, Wish::default(), 5, step);
    assert_eq!((walker.cell(), walker.facing()), (ORIGIN, Left));
    assert_eq!(ticks_of(&mut walker, turning(Up), 32, step), [11]);
    assert_eq!(ticks_of(&mut walker, turning(Right), 5, step), [1]);
}

#[test]
fn a_blocked_walker_turns_to_face_what_blocks_it() {
    let mut walker = Walker::new(ORIGIN);
    walker.tick(holding(Up), &Rules::default(), |_, _| Advance::Blocked);
    assert_eq!((walker.cell(), walker.facing(), walker.is_stepping()), (ORIGIN, Up, false));
}

#[test]
fn a_box_gives_way_only_to_a_free_cell() {
    use Content::*;
    let outcomes = [(Free, Solid), (Solid, Free), (Box, Free), (Box, Box), (Box, Solid)]
        .map(|(ahead, behind)| advance(ahead, || behind));
    assert_eq!(outcomes, [Advance::Walk, Advance::Blocked, Advance::Push, Advance::Blocked, Advance::Blocked]);
}

#[test]
fn a_stick_counts_from_half_its_travel_and_a_tie_is_vertical() {
    let sticks = [(0.49, 0.0), (0.5, 0.0), (-0.7, 0.6), (0.6, 0.6), (0.6, -0.6)];
    assert_eq!(
        sticks.map(|(x, y)| Rules::default().stick_direction(dvec2(x, y))),
        [None, Some(Right), Some(Left), Some(Up), Some(Down)]
    );
}

#[test]
fn the_legs_cycle_once_in_two_steps() {
    let mut walker = Walker::new(ORIGIN);
    let mut frames: Vec<_> = (0..88)
        .map(|_| (ticks_of(&mut walker, holding(Down), 1, Stride::Arrived), walker.frame() % 2 * walker.frame()).1)
        .collect();
    frames.dedup();
    assert_eq!(frames, [3, 0, 1, 0, 3, 0, 1, 0]);
}

#[test]
fn of_two_walkers_that_step_toward_one_cell_one_gets_it() {
    for gap in [1, 2] {
        let mut walkers = [Walker::new(ORIGIN), Walker::new(Cell { x: gap, y: 0 })];
        for _ in 0..100 {
            for (own, direction) in [(0, Right), (1, Left)] {
                let other = walkers[1 - own].clone();
                let look = |cell: Cell, way| if other.holds(cell.next(way)) { Advance::Blocked } else { Advance::Walk };
                walkers[own].tick(holding(direction), &Rules::default(), look);
            }
        }
        assert_eq!(walkers.map(|walker| walker.cell().x), [gap - 1, gap]);
    }
}

#[test]
fn a_walker_that_is_moved_mid_step_holds_only_its_new_cell() {
    let mut walker = Walker::new(ORIGIN);
    let held = |walker: &Walker| (0..6).filter(|&x| walker.holds(Cell { x, y: 0 })).collect::<Vec<_>>();
    ticks_of(&mut walker, holding(Right), 5, Stride::Arrived);
    assert_eq!(held(&walker), [0, 1]);
    walker.place(Cell { x: 4, y: 0 }, Right);
    assert_eq!(held(&walker), [4]);
}
