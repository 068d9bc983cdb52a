use proptest::prelude::*;

use super::*;
use crate::game::Game;
use crate::monitor::Untimed;
use crate::search::score::result_in;
use crate::search::shard::{Pass, ShardBound};
use crate::search::{Engine, Limits, Mode};
use crate::testing::{cases, running_games};

/// A split of moves `0..moves`, of which worker 0 chose move 0 at depth 1, with a score of 0.
fn split(moves: usize, workers: usize, max_depth: Option<u32>) -> Split {
    let moves: Vec<_> = (0..moves).collect();
    Split::new(choice(0, 0, 1), &moves, 0, workers, max_depth)
}

fn choice(point: usize, score: i32, depth: u32) -> Choice {
    Choice {
        point,
        score,
        depth,
    }
}

/// Reports on `task` as a perfect search would, if the moves had these scores.
fn answer(split: &mut Split, task: &Task, scores: &[i32]) {
    let best = *task
        .moves
        .iter()
        .min_by_key(|&&point| -scores[point])
        .unwrap();
    let mut survivors = task.moves.clone();
    survivors.retain(|&point| !is_loss(scores[point]));
    let (score, best) = match task.alpha {
        // The loosest bound that is true.
        Some(alpha) if scores[best] <= alpha => (alpha, None),
        _ => (scores[best], Some(best)),
    };
    split.report(
        task.worker,
        Finding {
            score,
            best,
            survivors: &survivors,
        },
    );
}

/// Runs `split` to its end. `dice` pick the worker that answers next, and now and then lose one.
fn run(
    split: &mut Split,
    workers: usize,
    dice: &[usize],
    mut perform: impl FnMut(&mut Split, &Task),
) {
    let mut tasks: Vec<Task> = Vec::new();
    let mut dice = dice.iter().copied();
    while !split.is_finished() {
        let idle: Vec<_> = (0..workers)
            .filter(|&worker| tasks.iter().all(|task| task.worker != worker))
            .collect();
        tasks.extend(split.assign(&idle));
        let roll = dice.next().unwrap_or(1);
        let task = tasks.swap_remove(roll / 5 % tasks.len());
        if roll % 5 == 0 {
            split.give_up(task.worker);
            let before = format!("{split:?}");
            perform(split, &task);
            assert_eq!(format!("{split:?}"), before, "a late result counted");
        } else {
            perform(split, &task);
        }
    }
}

#[test]
fn a_rival_must_beat_the_choice_at_equal_depth() {
    let mut split = split(3, 3, None);
    let tasks = split.assign(&[0, 1, 2]);
    answer(&mut split, &tasks[1], &[0, 50, 0]);
    assert_eq!(split.choice(), choice(0, 0, 1));
    answer(&mut split, &tasks[0], &[40, 50, 0]);
    assert_eq!(split.choice(), choice(1, 50, 2));
    assert_eq!(split.assign(&[0, 1]), [], "depth 2 does not count yet");
}

#[test]
fn a_bound_from_a_high_guess_is_searched_again() {
    let (mut split, scores) = (split(2, 2, Some(2)), [-300, -200]);
    for task in split.assign(&[0, 1]) {
        answer(&mut split, &task, &scores);
    }
    let again = Task {
        worker: 1,
        moves: vec![1],
        depth: 2,
        alpha: Some(-300),
        guess: 0,
    };
    assert_eq!(split.assign(&[0, 1]), std::slice::from_ref(&again));
    answer(&mut split, &again, &scores);
    assert_eq!(
        (split.choice(), split.is_finished()),
        (choice(1, -200, 2), true)
    );
}

#[test]
fn a_win_is_taken_and_a_loss_left_before_the_depth_counts() {
    let mut winning = split(2, 2, None);
    let tasks = winning.assign(&[0, 1]);
    answer(&mut winning, &tasks[1], &[0, result_in(9, 0)]);
    assert_eq!(winning.choice(), choice(1, result_in(9, 0), 2));

    let mut losing = split(2, 2, None);
    let tasks = losing.assign(&[0, 1]);
    answer(&mut losing, &tasks[0], &[result_in(-8, 0), 0]);
    assert_eq!((losing.choice().point, losing.survivors()), (1, vec![1]));
    assert!(!is_proven(losing.choice().score));
}

#[test]
fn a_proven_loss_stands_when_a_deeper_search_misses_it() {
    let mut split = split(3, 3, Some(3));
    for scores in [[0, result_in(-8, 0), -500], [-100, 900, -500]] {
        let depth = split.depth;
        while split.depth == depth {
            for task in split.assign(&[0, 1, 2]) {
                answer(&mut split, &task, &scores);
            }
        }
    }
    assert_eq!(split.choice(), choice(0, -100, 3));
}

#[test]
fn moves_return_to_the_worker_that_searched_them() {
    let mut split = split(3, 3, None);
    let first = split.assign(&[2, 1, 0]);
    first
        .iter()
        .for_each(|task| answer(&mut split, task, &[0, -100, 70]));
    let second = split.assign(&[0, 1, 2]);
    for (before, after) in first
        .iter()
        .flat_map(|a| second.iter().map(move |b| (a, b)))
    {
        assert_eq!(before.worker == after.worker, before.moves == after.moves);
    }
    assert_eq!((second.len(), second[0].depth), (3, 3));
}

#[test]
fn an_opening_cut_short_in_the_last_depth_is_finished() {
    let mut split = split(2, 2, Some(1));
    run(&mut split, 2, &[], |split, task| {
        answer(split, task, &[0, 10])
    });
    assert_eq!(split.choice(), choice(1, 10, 1));
}

fn engine(mode: Mode) -> Engine {
    let mut engine = Engine::new(1 << 18);
    engine.settings.mode = mode;
    engine
}

fn to_depth(depth: u32) -> Limits {
    Limits {
        depth: Some(depth),
        ..Limits::default()
    }
}

/// The choice of real engines after an opening of one ply, or `None` if that settles the game.
fn search_split(
    game: &Game,
    mode: Mode,
    workers: usize,
    depth: u32,
    dice: &[usize],
) -> Option<Choice> {
    let board = game.board();
    let indices = |points: &[_]| {
        points
            .iter()
            .map(|&point| board.index_of(point))
            .collect::<Vec<_>>()
    };
    let mut engines: Vec<_> = (0..workers).map(|_| engine(mode)).collect();
    // With no extensions, so that it leaves the proofs to the shards.
    let opening = engine(Mode::Exact)
        .search(game, &to_depth(1), &mut Untimed, &mut |_| {})
        .unwrap();
    if opening.settled {
        return None;
    }
    let first = choice(board.index_of(opening.best), opening.score, opening.depth);
    let mut split = Split::new(
        first,
        &indices(&opening.root_moves),
        0,
        workers,
        Some(depth),
    );
    run(&mut split, workers, dice, |split, task| {
        let moves = task
            .moves
            .iter()
            .map(|&index| board.point_at(index).unwrap())
            .collect();
        let limits = Limits {
            moves,
            ..Limits::default()
        };
        let pass = Pass {
            depth: task.depth,
            alpha: task.alpha,
            guess: Some(task.guess),
        };
        let shard = engines[task.worker]
            .search_shard(game, pass, &limits, &mut Untimed)
            .unwrap();
        let best = (shard.bound == ShardBound::Exact).then(|| board.index_of(shard.report.best));
        let survivors = indices(&shard.report.root_moves);
        split.report(
            task.worker,
            Finding {
                score: shard.report.score,
                best,
                survivors: &survivors,
            },
        );
    });
    Some(split.choice())
}

#[test]
fn a_wrong_guess_still_gives_a_score_or_a_true_bound() {
    // Black wins by threes, so every window short of a win must be widened.
    let won = crate::testing::game(crate::board::Rule::Freestyle, "h8a1i8o1j9a15j10o15");
    let search = |alpha, guess| {
        let pass = Pass {
            depth: 12,
            alpha,
            guess: Some(guess),
        };
        let shard = engine(Mode::Selective)
            .search_shard(&won, pass, &Limits::default(), &mut Untimed)
            .unwrap();
        (shard.bound, is_win(shard.report.score))
    };
    for guess in [i32::MIN, -900, 0, 3_999, i32::MAX] {
        assert_eq!(search(None, guess), (ShardBound::Exact, true));
        assert_eq!(search(Some(100), guess), (ShardBound::Exact, true));
        assert_eq!(search(Some(result_in(3, 0)), guess).0, ShardBound::AtMost);
    }
}

fn dice() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..1000usize, 0..200)
}

/// Scores by depth and move. A move is proven from some depth on, or never.
fn score_tables() -> impl Strategy<Value = Vec<Vec<i32>>> {
    let plies = prop_oneof![1 => 1..20, 12 => -20..0];
    let one_move = (prop::collection::vec(-60..60, 6), 2..8usize, plies);
    prop::collection::vec(one_move, 1..25).prop_map(|moves| {
        let at = |depth: usize| {
            let score = |(values, from, plies): &(Vec<i32>, usize, i32)| {
                if depth >= *from {
                    result_in(*plies, 0)
                } else {
                    values[depth]
                }
            };
            moves.iter().map(score).collect()
        };
        (0..6).map(at).collect()
    })
}

proptest! {
    #![proptest_config(cases(2_000))]

    #[test]
    fn any_order_of_results_gives_the_best_score(table in score_tables(), workers in 1..9usize, dice in dice()) {
        let mut split = split(table[0].len(), workers, Some(5));
        run(&mut split, workers, &dice, |split, task| {
            answer(split, task, &table[task.depth as usize]);
            let Choice { point, score, depth } = split.choice();
            let is_true = score == table[depth as usize][point];
            assert!(is_true || depth == 1 || score == ALL_BUT_LOST, "the depth is not the move's");
        });
        // The first depth that leaves no choice, whatever the workers and their order.
        let Choice { point, score, depth } = split.choice();
        let scores = &table[depth as usize];
        let survivors = scores.iter().filter(|&&score| !is_loss(score)).count();
        prop_assert_eq!((scores[point], Some(&score)), (score, scores.iter().max()));
        prop_assert!(depth == 5 || is_proven(score) || survivors == 1);
        prop_assert!(!table[2..depth as usize].iter().any(|scores| is_proven(*scores.iter().max().unwrap())));
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn workers_find_the_serial_score(game in running_games(16), workers in 1..6usize, dice in dice()) {
        let split = search_split(&game, Mode::Exact, workers, 3, &dice);
        prop_assume!(split.is_some());
        let Choice { score, depth, .. } = split.unwrap();
        let serial = engine(Mode::Exact).search(&game, &to_depth(depth), &mut Untimed, &mut |_| {}).unwrap();
        // The opening's refuted moves are not raced for the longest loss.
        prop_assert!(score == serial.score || (is_loss(score) && is_loss(serial.score)), "{score}: {serial:?}");
    }
}

#[test]
fn a_proven_result_does_not_depend_on_the_workers() {
    // Black wins by threes, so the opening's VCF search does not see it.
    let won = crate::testing::game(crate::board::Rule::Freestyle, "h8a1i8o1j9a15j10o15");
    let serial = engine(Mode::Selective)
        .search(&won, &to_depth(12), &mut Untimed, &mut |_| {})
        .unwrap();
    assert_eq!(serial.win_in(), Some(5));
    for workers in [1, 2, 3, 8] {
        let split = search_split(&won, Mode::Selective, workers, 12, &[7, 10, 3, 24, 15, 9]);
        assert_eq!(split.map(|choice| choice.score), Some(serial.score));
    }
}
