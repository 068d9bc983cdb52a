//! Holds puzzles to the solver, and the page's rulings to their answers.

use anyhow::{Context, Result, bail, ensure};
use gomoku_ai::board::Point;
use gomoku_ai::coach::Ruling;
use gomoku_ai::game::Game;
use gomoku_ai::record::format_moves;
use gomoku_ai::solve::Verdict;

use super::answers::Analyst;
use super::map;
use super::puzzle::{Puzzle, after, legal_moves};

/// More than mining spends, so that an answer which it missed can turn up.
const RIVAL_NODES: u64 = 50_000;
const MOST_MOVES: usize = 30;

/// The result of a check.
#[derive(Debug, Default)]
pub struct Checked {
    /// The correct first moves that the page accepts.
    pub answers: usize,
    /// A sentence for each puzzle that fails.
    pub faults: Vec<String>,
}

/// Proves each puzzle again, looks for all its answers, and puts them to the page's judge.
pub fn check(puzzles: &[Puzzle], threads: usize, on_progress: &mut dyn FnMut(usize)) -> Checked {
    let checker = || {
        let mut analyst = Analyst::new();
        move |puzzle: &Puzzle| {
            check_one(&mut analyst, puzzle).with_context(|| format!("{:08x}", puzzle.id()))
        }
    };
    let mut checked = Checked::default();
    for result in map(puzzles, threads, checker, on_progress) {
        match result {
            Ok(answers) => checked.answers += answers,
            Err(fault) => checked.faults.push(format!("{fault:#}")),
        }
    }
    checked
}

fn check_one(analyst: &mut Analyst, puzzle: &Puzzle) -> Result<usize> {
    ensure!(
        wins(puzzle.line_start(), &puzzle.line),
        "the line does not win"
    );
    match puzzle.grade.is_defence() {
        true => check_defence(analyst, puzzle),
        false => check_win(analyst, puzzle),
    }
}

fn wins(mut game: Game, line: &[Point]) -> bool {
    let attacker = game.to_move();
    line.iter().all(|&point| game.play(point).is_ok())
        && game.outcome().and_then(|outcome| outcome.winner()) == Some(attacker)
}

/// Every legal move is proven to hold or to lose, and those that hold are the answers.
fn check_defence(analyst: &mut Analyst, puzzle: &Puzzle) -> Result<usize> {
    ensure!(!puzzle.answers.is_empty(), "it has no answer");
    for point in legal_moves(&puzzle.game) {
        let (next, name) = (
            after(&puzzle.game, point),
            format_moves(puzzle.game.board(), &[point]),
        );
        match (
            analyst.coach(|coach| coach.refute(&next)),
            puzzle.answers.contains(&point),
        ) {
            (Verdict::None, true) => {}
            (Verdict::Win(line), false) => {
                ensure!(wins(next, &line), "the refutation of {name} does not win")
            }
            (_, true) => bail!("{name} is not proven to hold"),
            (_, false) => bail!("{name} is not proven to lose"),
        }
    }
    Ok(puzzle.answers.len())
}

/// Every move that is known to win is accepted, and the page's hints beat the page's defence.
fn check_win(analyst: &mut Analyst, puzzle: &Puzzle) -> Result<usize> {
    let known = if puzzle.answers.is_empty() {
        &puzzle.line[..1]
    } else {
        &puzzle.answers
    };
    let (answers, _) = analyst.winning_moves(&puzzle.game, known, RIVAL_NODES, usize::MAX);
    for &point in answers.iter().filter(|&&point| point != puzzle.line[0]) {
        accepted(analyst, &puzzle.game, point)?;
    }
    let mut game = puzzle.game.clone();
    for _ in 0..MOST_MOVES {
        let played = &game.moves()[puzzle.stones()..];
        let hint = match puzzle.line.strip_prefix(played) {
            Some(rest) => rest.first().copied(),
            None => (analyst.coach(|coach| coach.solution(&game)).first())
                .and_then(|&index| game.board().point_at(index)),
        };
        game = accepted(analyst, &game, hint.context("the hints run out")?)?;
        if let Some(outcome) = game.outcome() {
            ensure!(
                outcome.winner() == Some(puzzle.game.to_move()),
                "the hints lose"
            );
            return Ok(answers.len());
        }
    }
    bail!("the hints do not end the game")
}

/// The game after `point` and the page's defence to it.
fn accepted(analyst: &mut Analyst, game: &Game, point: Point) -> Result<Game> {
    let next = after(game, point);
    if next.outcome().is_some() {
        return Ok(next);
    }
    let defence = analyst.coach(|coach| coach.defend(&next))?;
    ensure!(
        defence.ruling == Ruling::Wins,
        "the last move of {} is not accepted",
        format_moves(next.board(), next.moves())
    );
    Ok(after(
        &next,
        next.board()
            .point_at(defence.point)
            .context("the defence is off the board")?,
    ))
}
