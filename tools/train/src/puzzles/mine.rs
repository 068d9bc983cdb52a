//! Mining puzzles from the places in a game where a side could win by fours.

use std::cmp::Reverse;
use std::collections::HashSet;

use gomoku_ai::board::{Point, Symmetry};
use gomoku_ai::coach::Tactic;
use gomoku_ai::game::Game;
use gomoku_ai::solve::Method;

use super::answers::{Analyst, GLANCE_NODES, MOST_ANSWERS, RIVAL_NODES};
use super::games::{Games, Source};
use super::map;
use super::plan::Plan;
use super::puzzle::{Grade, Puzzle, after, five_points, passed};

/// Games are mined this many at a time, so that the result does not depend on the threads.
const BATCH: usize = 48;
const VCT_NODES: u64 = 12_000;
/// Every move but the answers scores less, so that the page never has to reject one that may win.
const BEST_FAILURE: i32 = 150;
/// A defence must leave a game that is worth playing on.
const WORST_DEFENCE: i32 = -350;
/// The positions of one game that get the full test.
const TRIES: usize = 3;

/// `kept` and as much of `plan` as `games` hold, with at most one puzzle from a game. They come
/// by grade, and no two are mirror images.
pub fn mine(
    games: &Games,
    mut plan: Plan,
    kept: &[Puzzle],
    threads: usize,
    on_progress: &mut dyn FnMut(usize),
) -> Vec<Puzzle> {
    let answer = || {
        let mut analyst = Analyst::new();
        move |puzzle: &Puzzle| with_answers(&mut analyst, puzzle.clone())
    };
    let mut puzzles = map(kept, threads, answer, &mut |_| {});
    let mut shapes: HashSet<_> = puzzles.iter().map(shape).collect();
    let mut ids: HashSet<_> = puzzles.iter().map(Puzzle::id).collect();
    for batch in games.0.chunks(BATCH) {
        let search = || {
            let (mut analyst, plan) = (Analyst::new(), &plan);
            move |source: &Source| find(&mut analyst, source, plan)
        };
        for puzzle in map(batch, threads, search, &mut |_| {})
            .into_iter()
            .flatten()
        {
            if shapes.insert(shape(&puzzle)) && ids.insert(puzzle.id()) && plan.take(&puzzle) {
                puzzles.push(puzzle);
            }
        }
        on_progress(puzzles.len() - kept.len());
        if plan.left() == 0 {
            break;
        }
    }
    puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.line.len(), puzzle.stones()));
    puzzles
}

/// A file may leave out the answers to a win.
fn with_answers(analyst: &mut Analyst, puzzle: Puzzle) -> Puzzle {
    if !puzzle.answers.is_empty() || puzzle.grade.is_defence() {
        return puzzle;
    }
    let (answers, _) =
        analyst.winning_moves(&puzzle.game, &puzzle.line[..1], RIVAL_NODES, usize::MAX);
    Puzzle { answers, ..puzzle }
}

/// The same for a position and its mirror images.
fn shape(puzzle: &Puzzle) -> Vec<usize> {
    let board = puzzle.game.board();
    let image = |symmetry: Symmetry| {
        let number = |(ply, &point): (usize, &Point)| {
            2 * board.index_of(symmetry.apply(point, board.size())) + ply % 2
        };
        let mut stones: Vec<_> = puzzle.game.moves().iter().enumerate().map(number).collect();
        stones.sort_unstable();
        stones
    };
    Symmetry::all()
        .into_iter()
        .map(image)
        .min()
        .unwrap_or_default()
}

/// Tries first the kinds of which most are still wanted.
fn find(analyst: &mut Analyst, source: &Source, plan: &Plan) -> Option<Puzzle> {
    let game = source.game(plan.most_stones(source.rule()?)?, &mut analyst.engine)?;
    let candidates = match plan.is_for_quiet_moves() {
        true => quiet_candidates(analyst, &game, source),
        false => candidates(analyst, &game, plan),
    };
    let mut wanted: Vec<_> = (candidates.into_iter())
        .filter_map(|puzzle| Some((plan.place(&puzzle)?.1, puzzle)))
        .collect();
    wanted.sort_by_key(|(left, _)| Reverse(*left));
    wanted.into_iter().take(TRIES).find_map(|(_, puzzle)| {
        let answers = match puzzle.grade.is_defence() {
            true => sound_defences(analyst, &puzzle.game)?,
            false => sharp_wins(analyst, &puzzle)?,
        };
        Some(Puzzle { answers, ..puzzle }).filter(|puzzle| plan.place(puzzle).is_some())
    })
}

/// Every win by fours in the game and every threat of one, and the wins by threats that led to
/// the first. Their answers are not yet known.
fn candidates(analyst: &mut Analyst, played: &Game, plan: &Plan) -> Vec<Puzzle> {
    let mut positions = Vec::new();
    let mut game = played.clone();
    while game.moves().len() >= 6 {
        positions.push(game.clone());
        game.undo();
    }
    positions.reverse();
    let mut found = Vec::new();
    let mut add = |game: &Game, grade, line| {
        found.push(Puzzle {
            game: game.clone(),
            grade,
            line,
            answers: Vec::new(),
            rating: None,
        });
    };
    // A win that starts with a forced block asks nothing.
    let is_free = |game: &Game| five_points(game, game.to_move().opponent()).is_empty();
    let mut first_win = None;
    for (index, game) in positions.iter().enumerate() {
        if let Some(line) = analyst.prove(game, Method::Vcf, GLANCE_NODES) {
            first_win.get_or_insert(index);
            if is_free(game) && line.len() > 1 {
                add(game, Grade::of_win(&line, Method::Vcf), line);
            }
        } else if let Some(line) = analyst.prove(&passed(game), Method::Vcf, GLANCE_NODES) {
            add(game, Grade::of_threat(&line), line);
        }
    }
    let earlier = positions[..first_win.unwrap_or(0)]
        .iter()
        .rev()
        .skip(1)
        .step_by(2);
    for game in
        earlier.filter(|game| is_free(game) && plan.wants_vct(game.rule(), game.moves().len()))
    {
        let Some(line) = analyst.prove(game, Method::Vct, VCT_NODES) else {
            break;
        };
        add(game, Grade::of_win(&line, Method::Vct), line);
    }
    found
}

/// The wins by threats where self-play chose a quiet move.
fn quiet_candidates(analyst: &mut Analyst, played: &Game, source: &Source) -> Vec<Puzzle> {
    let candidate = |(ply, best): (usize, usize)| {
        let mut game = Game::new(played.rule(), played.board().size()).ok()?;
        played
            .moves()
            .get(..ply)?
            .iter()
            .try_for_each(|&point| game.play(point))
            .ok()?;
        let best = game
            .board()
            .point_at(best)
            .filter(|&point| game.board().is_empty(point))?;
        if game.outcome().is_some()
            || Tactic::of(&game, best) != Tactic::Quiet
            || analyst.prove(&game, Method::Vcf, GLANCE_NODES).is_some()
        {
            return None;
        }
        let line = analyst.prove(&game, Method::Vct, VCT_NODES)?;
        let grade = Grade::of_win(&line, Method::Vct);
        Some(Puzzle {
            game,
            grade,
            line,
            answers: Vec::new(),
            rating: None,
        })
    };
    source
        .proven_moves()
        .into_iter()
        .filter_map(candidate)
        .collect()
}

/// The moves that win, if they are few and no other comes close.
fn sharp_wins(analyst: &mut Analyst, puzzle: &Puzzle) -> Option<Vec<Point>> {
    let mut answers = puzzle.line[..1].to_vec();
    for nodes in [GLANCE_NODES, RIVAL_NODES] {
        let (wins, rest) = analyst.winning_moves(&puzzle.game, &answers, nodes, MOST_ANSWERS);
        answers = (rest < BEST_FAILURE).then_some(wins)?;
    }
    Some(answers)
}

/// The moves that hold, if the defender is neither far behind nor able to win instead.
fn sound_defences(analyst: &mut Analyst, game: &Game) -> Option<Vec<Point>> {
    let report = analyst.search(game, &[], GLANCE_NODES)?;
    let is_open = (WORST_DEFENCE..-WORST_DEFENCE).contains(&report.score);
    let is_four = !five_points(&after(game, report.best), game.to_move()).is_empty();
    (is_open && !is_four).then(|| analyst.holding_moves(game))?
}
