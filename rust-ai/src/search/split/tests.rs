use proptest::prelude::*;

use super::*;
use crate::board::{Rule, Side};
use crate::game::Game;
use crate::monitor::Untimed;
use crate::search::score::result_in;
use crate::search::{Engine, Limits, Mode, Report};
use crate::testing::{cases, game, running_games};

const MOVES: [usize; 6] = [0, 1, 2, 3, 4, 5];
const FAR: usize = 200;
const LOSS: i32 = result_in(-8, 0);

fn choice(point: usize, score: i32, depth: u32) -> Choice {
    Choice {
        point,
        score,
        depth,
    }
}

fn finding(choice: Choice, survivors: &[usize]) -> Finding<'_> {
    Finding {
        choice,
        survivors,
        settled: false,
    }
}

/// A board on which the `MOVES` are near the stones, and `FAR` is not.
fn board() -> Board {
    let mut board = Board::new(15).unwrap();
    for index in [16, 19] {
        board.place(board.point_at(index).unwrap(), Side::Black);
    }
    board
}

/// The leader's move is `led`. Shard 1 has the moves 0, 1, 2 and 4, and shard 2 has 0, 1, 3 and 5.
fn split(led: Choice) -> Split {
    Split::new(&board(), finding(led, &MOVES), 2)
}

#[test]
fn helpers_share_the_first_moves_and_divide_the_rest() {
    let shards = |moves: &[usize], helpers, settled| {
        let first = Finding {
            settled,
            ..finding(choice(0, 0, 1), moves)
        };
        Split::new(&board(), first, helpers)
            .shards()
            .skip(1)
            .map(<[_]>::to_vec)
            .collect::<Vec<_>>()
    };
    assert_eq!(shards(&MOVES, 1, false), [MOVES]);
    assert_eq!(shards(&MOVES, 2, false), [[0, 1, 2, 4], [0, 1, 3, 5]]);
    assert_eq!(shards(&MOVES[..4], 9, false), [[0, 1, 2], [0, 1, 3]]);
    assert_eq!(shards(&MOVES[..2], 9, false), [[0, 1]]);
    assert!(shards(&MOVES, 9, true).is_empty());
}

#[test]
fn a_helper_is_followed_only_if_it_has_beaten_the_leaders_move() {
    for (led, helped, is_followed) in [
        (choice(0, 20, 8), choice(2, 21, 8), true),
        (choice(3, 20, 8), choice(2, 21, 8), true),
        (choice(0, 20, 8), choice(2, 20, 8), false),
        (choice(0, 20, 8), choice(2, 900, 7), false),
        (choice(0, 20, 8), choice(2, -50, 9), true),
        // The shard has never seen move 3.
        (choice(3, 20, 8), choice(2, 900, 9), false),
        (choice(0, 20, 8), choice(2, result_in(9, 0), 3), true),
        (
            choice(0, result_in(7, 0), 3),
            choice(2, result_in(9, 0), 8),
            false,
        ),
        (choice(0, ALL_BUT_LOST, 8), choice(2, -300, 5), true),
    ] {
        let mut split = split(led);
        split.report(1, finding(helped, &[2, 0, 1, 4]));
        let expected = if is_followed { (1, helped) } else { (0, led) };
        assert_eq!(split.choice(), expected, "{led:?} against {helped:?}");
        assert_eq!(split.is_settled(), is_win(expected.1.score));
    }
}

#[test]
fn a_helper_is_outvoted_only_by_those_that_hold_its_move() {
    let mut split = split(choice(0, 20, 8));
    split.report(1, finding(choice(0, 40, 12), &[0, 1, 2, 4]));
    split.report(2, finding(choice(3, 30, 9), &[3, 0, 1, 5]));
    assert_eq!(split.choice(), (2, choice(3, 30, 9)));
    split.report(2, finding(choice(1, 30, 10), &[1, 3, 0, 5]));
    assert_eq!(split.choice(), (0, choice(0, 20, 8)));
    split.report(1, finding(choice(1, 25, 13), &[1, 0, 2, 4]));
    assert_eq!(split.choice(), (1, choice(1, 25, 13)));
}

#[test]
fn a_refutation_stands_when_a_deeper_search_misses_it() {
    let mut split = split(choice(0, 20, 8));
    split.report(1, finding(choice(2, -90, 5), &[2, 1]));
    split.report(0, finding(choice(0, 900, 12), &MOVES));
    assert_eq!(split.choice(), (1, choice(2, -90, 5)));
    assert_eq!(split.survivors(), [2, 1, 3, 5]);
}

#[test]
fn a_move_that_nothing_is_known_of_beats_a_proven_loss() {
    let mut split = split(choice(0, 20, 8));
    split.report(0, finding(choice(0, 20, 9), &[0, 5, 4, 3, 2, 1]));
    split.report(1, finding(choice(2, LOSS, 9), &[2]));
    assert_eq!(split.choice().1, choice(5, ALL_BUT_LOST, 9));
    assert_eq!((split.survivors(), split.is_settled()), (vec![5, 3], false));
}

#[test]
fn a_far_move_that_nothing_is_known_of_does_not() {
    let mut split = Split::new(&board(), finding(choice(0, 20, 8), &[0, FAR, 1]), 1);
    split.report(1, finding(choice(0, LOSS, 9), &[0, FAR, 1]));
    assert_eq!(split.choice().1, choice(1, ALL_BUT_LOST, 8));
    split.report(1, finding(choice(0, ALL_BUT_LOST, 10), &[0, FAR]));
    assert_eq!(split.choice().1, choice(0, ALL_BUT_LOST, 8));
    assert_eq!(
        (split.survivors(), split.is_settled()),
        (vec![0, FAR], false)
    );
}

#[test]
fn a_leader_that_has_refuted_every_move_chooses_how_to_lose() {
    let mut split = split(choice(0, 20, 8));
    split.report(1, finding(choice(2, 50, 12), &[2, 0, 1, 4]));
    let lost = choice(1, LOSS, 9);
    split.report(
        0,
        Finding {
            settled: true,
            ..finding(lost, &[1])
        },
    );
    assert_eq!((split.choice(), split.is_settled()), ((0, lost), true));
}

/// A report after each depth up to `depth`, from an engine of its own.
fn reports(game: &Game, mode: Mode, depth: u32, moves: &[usize]) -> Vec<Report> {
    let mut engine = Engine::new(1 << 18);
    engine.settings.mode = mode;
    let point = |&index: &usize| game.board().point_at(index).unwrap();
    let limits = Limits {
        depth: Some(depth),
        moves: moves.iter().map(point).collect(),
        analyse: !moves.is_empty(),
        ..Limits::default()
    };
    let mut reports = Vec::new();
    let last = engine.search(game, &limits, &mut Untimed, &mut |report| {
        reports.push(report.clone())
    });
    reports.push(last.unwrap());
    reports
}

/// A split by real engines. `dice` pick the shard that reports next, and now and then silence a
/// helper for good.
fn search_split(game: &Game, mode: Mode, helpers: usize, depth: u32, dice: &[usize]) -> Split {
    let tell = |report: &Report, listener: &mut dyn FnMut(Finding)| {
        let indices = report
            .root_moves
            .iter()
            .map(|&point| game.board().index_of(point));
        let survivors: Vec<_> = indices.collect();
        let choice = choice(survivors[0], report.score, report.depth);
        listener(Finding {
            choice,
            survivors: &survivors,
            settled: report.settled,
        });
    };
    let led = reports(game, mode, depth, &[]);
    let mut split = None;
    tell(&led[0], &mut |first| {
        split = Some(Split::new(game.board(), first, helpers))
    });
    let mut split = split.unwrap();
    let helped = split
        .shards()
        .skip(1)
        .map(|moves| reports(game, mode, depth, moves));
    let mut pending: Vec<_> = std::iter::once(led)
        .chain(helped)
        .map(Vec::into_iter)
        .enumerate()
        .collect();
    let mut dice = dice.iter();
    while !pending.is_empty() {
        let roll = dice.next().unwrap_or(&1);
        let turn = roll / 9 % pending.len();
        let (index, reports) = &mut pending[turn];
        match reports
            .next()
            .filter(|_| *index == LEADER || !roll.is_multiple_of(9))
        {
            Some(report) => tell(&report, &mut |finding| split.report(*index, finding)),
            None => drop(pending.swap_remove(turn)),
        }
    }
    split
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn workers_find_the_serial_score_in_any_order(
        game in running_games(16),
        helpers in 1..6usize,
        dice in prop::collection::vec(0..1000usize, 0..40),
    ) {
        let (_, choice) = search_split(&game, Mode::Exact, helpers, 3, &dice).choice();
        let serial = reports(&game, Mode::Exact, 3, &[]).pop().unwrap();
        let alone = reports(&game, Mode::Exact, choice.depth, &[choice.point]).pop().unwrap();
        prop_assert_eq!((choice.score, alone.score), (serial.score, serial.score));
    }
}

#[test]
fn a_proven_result_does_not_depend_on_the_workers() {
    // Black wins by threes, so the first depth's VCF search does not see it.
    let won = game(Rule::Freestyle, "h8a1i8o1j9a15j10o15");
    for helpers in [0, 1, 2, 7] {
        let split = search_split(&won, Mode::Selective, helpers, 12, &[7, 10, 3, 24, 15]);
        assert_eq!(split.choice().1.score, result_in(5, 0));
    }
}
