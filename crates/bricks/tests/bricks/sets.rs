//! Level files: the campaign, files with faults, and the community's.

use crate::invariants::play_checked;
use crate::*;
use std::collections::BTreeSet;
use std::path::Path;

/// A level's 41 lines, with these rows from row 8 down.
fn text(title: &str, rows: &[&str], bonuses: &[&str]) -> String {
    let grid = |rows: &[&str]| -> String {
        (0..ROWS)
            .map(|row| format!("{:.<14}\n", row.checked_sub(8).and_then(|row| rows.get(row)).unwrap_or(&"")))
            .collect()
    };
    format!("Level:\nAnon\n{title}\nBricks:\n{}Bonus:\n{}", grid(rows), grid(bonuses))
}

fn problems(set: &LevelSet) -> Vec<String> {
    set.problems.iter().map(ToString::to_string).collect()
}

#[test]
fn the_campaign_uses_everything_and_the_computer_clears_it() {
    let campaign = LevelSet::campaign();
    assert_eq!(
        (campaign.levels().count(), problems(&campaign), campaign.unreachable_bricks().count()),
        (24, vec![], 0)
    );
    let mut seen = BTreeSet::new();
    for level in campaign.levels() {
        let before = seen.len();
        for (cell, brick) in level.layout.bricks() {
            seen.insert(format!("{:?}", std::mem::discriminant(&brick)));
            seen.extend(level.layout.bonus(cell).map(|bonus| char::from(bonus).to_string()));
        }
        assert!(seen.len() - before <= 4, "{} brings in too much at once", level.title);
        assert!((0..5).all(|seed| play_checked(level, seed)), "{}", level.title);
    }
    assert_eq!(seen.len(), 9 + Bonus::ALL.len());
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = format!("Version: 1.00\n{}{}", text("One", &["d.E"], &["l"]), text("", &["*"], &[]));
    let expected: Vec<_> = LevelSet::read(clean.as_bytes()).levels().cloned().collect();
    assert_eq!((&*expected[0].title, &*expected[1].author, &*expected[1].title), ("One", "Anon", ""));
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "  \n"),
        clean.replace('\n', "\n\n"),
        clean.replace("Level:", "LEVEL:").replace("Bonus:", "bonus:"),
        clean.replace(".\n", ".??\n"),
        clean.replace("..", "  "),
        clean.replace("Version: 1.00\n", "").trim_end().into(),
    ];
    for bytes in variants.map(String::into_bytes).into_iter().chain([utf16]) {
        let set = LevelSet::read(&bytes);
        assert_eq!((problems(&set), set.levels().cloned().collect::<Vec<_>>()), (vec![], expected.clone()));
    }
}

#[test]
fn a_bad_level_is_named_with_its_line_and_the_others_keep_their_numbers() {
    let (good, bad) = (text("Good", &["d"], &[]), text("Bad", &["ddd"], &["l"]));
    for (from, to, message) in [
        ("ddd...........", "ddd", "line 54: this row has 3 characters"),
        ("ddd", "dQd", "line 54: `Q` in column 2 is not a brick"),
        ("l....", "Q....", "line 73: `Q` in column 1 is not a bonus"),
        ("ddd...........\n", "", "line 45: `Bricks:` is followed by 17 rows"),
        ("l.............\n", "", "line 64: `Bonus:` is followed by 17 rows"),
        ("Level:\n", "", "line 42: `Level:` is missing"),
        ("Bricks:\n", "", "line 45: `Bricks:` is missing"),
        ("Bonus:\n", "", "line 64: `Bonus:` is missing"),
    ] {
        let set = LevelSet::read([&*good, &bad.replacen(from, to, 1), &good].concat().as_bytes());
        assert!(
            matches!(&problems(&set)[..], [only] if only.starts_with(&format!("level 2, {message}"))),
            "{:?}",
            problems(&set)
        );
        assert_eq!(set.levels().map(|level| level.number).collect::<Vec<_>>(), [1, 3]);
    }
}

#[test]
fn a_title_may_be_a_keyword_and_a_flood_of_levels_is_refused() {
    assert_eq!(LevelSet::read(text("Bonus:", &["d"], &[]).as_bytes()).level(1).unwrap().title, "Bonus:");
    assert!(problems(&LevelSet::read("Level:\n".repeat(120_001).as_bytes()))[0].contains("limit of 120000"));
}

#[test]
fn a_stray_byte_or_remark_costs_a_warning_and_no_level() {
    let mut bytes = (text("Caf?", &["d"], &[]) + "Thanks for playing\n").into_bytes();
    *bytes.iter_mut().find(|byte| **byte == b'?').unwrap() = 0xe9;
    let set = LevelSet::read(&bytes);
    assert_eq!(
        set.problems.iter().map(|problem| (problem.line, problem.is_error())).collect::<Vec<_>>(),
        [(Some(3), false), (Some(42), false)]
    );
    assert_eq!(set.levels().count(), 1);
}

#[test]
fn unreachable_bricks_allow_for_blasts_and_energy_balls() {
    let flagged = |rows: &[&str], bonuses: &[&str]| {
        LevelSet::read(text("", rows, bonuses).as_bytes()).unreachable_bricks().next()
    };
    assert_eq!(flagged(&["d#.", "#d#", ".#."], &[]).unwrap().line, Some(14));
    assert_eq!(flagged(&["*#.", "#d#", ".#."], &[]), None);
    assert_eq!(flagged(&["d#.", "#d#", ".#."], &["m"]), None);
    assert_eq!(flagged(&["d#.", "#d#", ".#."], &["?"]), None);
    assert!(flagged(&["dE.", "EdE", ".E."], &["m"]).is_some());
}

fn sets_in(folder: &Path) -> impl Iterator<Item = (String, LevelSet)> {
    let files = std::fs::read_dir(folder).unwrap().map(Result::unwrap).filter(|file| file.file_name() != "COPYING");
    files.map(|file| (file.file_name().into_string().unwrap(), LevelSet::read(&std::fs::read(file.path()).unwrap())))
}

#[test]
#[ignore = "needs the public test files; set CAROM_PUBLIC_FILES"]
fn public_sets_have_their_listed_counts() {
    let data = Path::new(&std::env::var_os("CAROM_PUBLIC_FILES").unwrap()).join("data");
    let listed = std::fs::read_to_string(data.join("levels.tsv")).unwrap();
    let counts: BTreeSet<_> =
        sets_in(&data.join("bricks")).map(|(name, set)| format!("bricks/{name}\t{}", set.levels().count())).collect();
    assert_eq!(counts, listed.lines().filter(|line| line.starts_with("bricks/")).map(Into::into).collect());
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data"]
fn debian_levels_all_load_and_play_soundly() {
    let sets: Vec<_> = sets_in(Path::new("/usr/share/games/lbreakouthd/levels")).map(|(_, set)| set).collect();
    assert!(!sets.iter().flat_map(|set| &set.problems).any(carom_core::Problem::is_error));
    let levels: Vec<_> = sets.iter().flat_map(LevelSet::levels).collect();
    let flagged = sets.iter().flat_map(LevelSet::unreachable_bricks).count();
    let cleared = levels.iter().filter(|level| play_checked(level, 1)).count();
    println!("{} levels, {flagged} flagged, {cleared} cleared", levels.len());
    assert!(levels.len() >= 3420 && (1..=6).contains(&flagged));
}

#[test]
fn a_revision_changes_only_its_own_characters() {
    let rows = |first: &str| format!("{first}\r\n{}", "..............\r\n".repeat(ROWS - 1));
    let good =
        |names, first| format!("level:\r\n{names}Bricks:\r\n{}Bonus:\r\n{}", rows(first), rows("0............."));
    let bad = "Level:\r\nMe\r\nBad\r\nBricks:\r\n???\r\n";
    let source = format!("Version: 2.1\r\n{}A remark\r\n{bad}", good("Me\r\n\r\n", "a  ...........past"));
    let mut layout = LevelSet::read(source.as_bytes()).level(1).unwrap().layout.clone();
    layout.set_brick(cell(1, 0), Some(Brick::Steel));
    let levels = [
        Revision { origin: Some(1), title: String::new(), layout: Layout::default() },
        Revision { origin: Some(0), title: "Named".into(), layout },
    ];
    let expected = format!("Version: 2.1\r\n{bad}{}A remark\r\n", good("Me\r\nNamed\r\n", "aE ...........past"));
    assert_eq!(revise(&source, &levels).unwrap(), expected);
}
