use super::*;
use crate::{Options, Solver, Verdict};
use carom_core::rules::Choice;
use carom_sokoban::{Board, moves};

fn generate(recipe: Recipe, seed: u64, slice: u64) -> Generated {
    let mut generator = Generator::new(recipe, seed);
    std::iter::repeat_with(|| generator.run(slice)).flatten().next().unwrap()
}

fn fewest_pushes(board: &Board) -> usize {
    match Solver::new(board, Options { optimal: true, ..Options::default() }).run(1 << 40) {
        Some(Verdict::Solved(solution)) => solution.pushes,
        _ => panic!("not solved"),
    }
}

fn assert_sound(level: &Generated, recipe: Recipe) {
    let picture = level.rows.join("\n");
    assert!(level.board.width() <= recipe.width && level.board.height() <= recipe.height, "{picture}");
    assert_eq!(picture.matches(['$', '*']).count(), recipe.boxes, "{picture}");
    assert_eq!(picture.matches(['.', '*', '+']).count(), recipe.boxes, "{picture}");
    let outcome = moves::replay(&level.board, &mut level.solution.lurd.clone().into_bytes());
    assert!(outcome.solved && outcome.pushes == level.solution.pushes, "{picture}");
    assert_eq!(fewest_pushes(&level.board), level.solution.pushes, "{picture}");
}

#[test]
fn each_grade_is_sound_and_takes_more_pushes_than_the_last() {
    let pushes = |grade: &Grade| -> usize {
        let levels = (0..4).map(|seed| generate(grade.recipe(), seed, u64::MAX));
        levels.inspect(|level| assert_sound(level, grade.recipe())).map(|level| level.solution.pushes).sum()
    };
    let totals: Vec<_> = Grade::ALL.iter().map(pushes).collect();
    assert!(totals.is_sorted_by(|easier, harder| easier * 5 < harder * 4), "{totals:?}");
}

#[test]
fn the_size_of_the_slices_does_not_change_the_level() {
    let [whole, sliced] = [u64::MAX, 1].map(|slice| generate(Grade::Medium.recipe(), 3, slice));
    assert_eq!((whole.rows, whole.solution.lurd), (sliced.rows, sliced.solution.lurd));
}

#[test]
fn cramped_and_long_sizes_are_met_with_as_many_boxes_as_they_take() {
    for size in [[5, 3], [3, 5], [30, 3], [4, 5], [5, 5], [4, 12], [6, 6], [7, 7]] {
        let with = |boxes| Grade::Easy.recipe().with(Some(size), Some(boxes)).ok();
        for recipe in (1..).map_while(with) {
            (0..3).for_each(|seed| assert_sound(&generate(recipe, seed, u64::MAX), recipe));
        }
        assert!(with(1).is_some());
    }
}

#[test]
fn likeness_sees_through_turns_and_mirrors_but_not_a_moved_box() {
    let of = |text: &str| likeness(&Board::from_rows(&text.split('|').map(String::from).collect::<Vec<_>>()).unwrap());
    let first = of("######|#@$ .#|# ####|###");
    assert_eq!(first, of("  ###|  #.#|  # #| ##$#| #@ #| ####"));
    assert_ne!(first, of("######|#@ $.#|# ####|###"));
}
