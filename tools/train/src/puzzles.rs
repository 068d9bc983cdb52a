//! Mining puzzles from the ends of self-play games.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::Result;
use gomoku_ai::board::{Point, Rule};
use gomoku_ai::coach::{Coach, Ruling, Skill, ThreatKind, threats};
use gomoku_ai::game::Game;
use gomoku_ai::monitor::Untimed;
use gomoku_ai::record::format_moves;
use gomoku_ai::search::{Engine, Limits, win_in};
use gomoku_ai::solve::{Budget, Method, Solver, Verdict};
use gomoku_ai::training::RULES;
use serde::Serialize;

use crate::parallel;
use crate::record::{self, Record};

/// One for each grade under each rule.
pub const KINDS: usize = 6 * RULES.len();
const VERSION: u32 = 1;
/// Games are mined this many at a time, so that the result does not depend on the threads.
const BATCH: usize = 48;
const SOLVER_NODES: u64 = 100_000;
const RIVAL_NODES: u64 = 30_000;
/// More first moves than this that win, and a puzzle is none.
const MOST_ANSWERS: usize = 4;
/// Every other move scores less, so that the page never has to reject one that may win.
const BEST_FAILURE: i32 = 150;
/// A fuller board is hard to read.
const MOST_STONES: usize = 56;
/// The same for the two easiest grades, which are for beginners.
const MOST_STONES_WHEN_EASY: usize = 34;

/// By the length of the win, and by whether fours alone are enough.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
enum Grade {
    WinInTwo,
    WinInThree,
    ShortVcf,
    ShortVct,
    LongVcf,
    LongVct,
}

/// A position that the side to move wins, as `gomoku solve` reads it.
#[derive(Debug, Clone, Serialize)]
pub struct Puzzle {
    version: u32,
    /// Depends on the position alone, so that progress outlasts another mining.
    id: String,
    rule: &'static str,
    grade: Grade,
    moves: String,
    /// The solver's proof, along its main line.
    line: String,
}

type Kind = (Rule, Grade);

/// Up to `each` puzzles of every kind, easiest first, and at most one from a game.
pub fn mine(
    paths: &[PathBuf],
    each: usize,
    threads: usize,
    on_progress: &mut dyn FnMut(usize),
) -> Result<Vec<Puzzle>> {
    let mut records = record::read_all(paths)?;
    records.sort_by_key(|record| record.id);
    let (mut counts, mut ids, mut puzzles) =
        (HashMap::<Kind, usize>::new(), HashSet::new(), Vec::new());
    for batch in records.chunks(BATCH) {
        let is_wanted = |kind: Kind| counts.get(&kind).is_none_or(|&count| count < each);
        let make_worker = || {
            let mut miner = Miner {
                engine: Engine::new(1 << 20),
                solver: Solver::new(1 << 22),
            };
            move |index| (index, miner.find(&batch[index as usize], &is_wanted))
        };
        let mut found = Vec::new();
        let jobs: Vec<_> = (0..batch.len() as u64).collect();
        parallel::run(&jobs, threads, make_worker, |result| {
            found.push(result);
            Ok(())
        })?;
        found.sort_by_key(|result| result.0);
        for (rule, puzzle) in found.into_iter().filter_map(|result| result.1) {
            let count = counts.entry((rule, puzzle.grade)).or_default();
            if *count < each && ids.insert(puzzle.id.clone()) {
                *count += 1;
                puzzles.push(puzzle);
            }
        }
        on_progress(puzzles.len());
        if puzzles.len() == each * KINDS {
            break;
        }
    }
    let stones = |moves: &str| moves.matches(char::is_alphabetic).count();
    puzzles.sort_by_key(|puzzle| (puzzle.grade, stones(&puzzle.line), stones(&puzzle.moves)));
    Ok(puzzles)
}

struct Miner {
    engine: Engine,
    solver: Solver,
}

impl Miner {
    /// Tries the position where self-play first saw the win, then those along the proof.
    fn find(
        &mut self,
        record: &Record,
        is_wanted: &dyn Fn(Kind) -> bool,
    ) -> Option<(Rule, Puzzle)> {
        let rule: Rule = record.rule.parse().ok()?;
        let is_win = |search: &Option<(usize, i32)>| {
            search.is_some_and(|(_, score)| win_in(score) > Some(0))
        };
        let seen = record.searches.iter().position(is_win)?;
        // Every second game goes back a turn, where the win is longer if it is there.
        let start = seen.checked_sub(2 * (record.id % 2) as usize)?;
        let mut game = Game::new(rule, record.size).ok()?;
        for &index in record.moves.get(..start)? {
            game.play(game.board().point_at(index)?).ok()?;
        }
        while game.moves().len() <= MOST_STONES {
            let (grade, line) = self.prove(&game, is_wanted)?;
            let is_clear = grade > Grade::WinInThree || game.moves().len() <= MOST_STONES_WHEN_EASY;
            if is_wanted((rule, grade))
                && is_clear
                && self.is_sharp(&game)
                && self.plays_out(game.clone())
            {
                return Some((rule, puzzle(&game, grade, &line)));
            }
            line.get(..2)?
                .iter()
                .try_for_each(|&point| game.play(point))
                .ok()?;
        }
        None
    }

    /// The slower solver runs only while some puzzle could come of it.
    fn prove(
        &mut self,
        game: &Game,
        is_wanted: &dyn Fn(Kind) -> bool,
    ) -> Option<(Grade, Vec<Point>)> {
        let budget = Budget {
            nodes: Some(SOLVER_NODES),
            time_ms: None,
        };
        let wants_vct = [Grade::ShortVct, Grade::LongVct]
            .into_iter()
            .any(|grade| is_wanted((game.rule(), grade)));
        let methods = [Method::Vcf]
            .into_iter()
            .chain(wants_vct.then_some(Method::Vct));
        methods.into_iter().find_map(|method| {
            let Verdict::Win(line) = self
                .solver
                .solve(game, method, &budget, &mut Untimed)
                .ok()?
                .verdict
            else {
                return None;
            };
            let grade = match (line.len(), method) {
                (..3, _) => return None,
                (3, _) => Grade::WinInTwo,
                (..=5, _) => Grade::WinInThree,
                (..=11, Method::Vcf) => Grade::ShortVcf,
                (..=11, Method::Vct) => Grade::ShortVct,
                (_, Method::Vcf) => Grade::LongVcf,
                (_, Method::Vct) => Grade::LongVct,
            };
            Some((grade, line))
        })
    }

    /// Whether the first move is a choice, a few moves are proven to win, and no other comes close.
    fn is_sharp(&mut self, game: &Game) -> bool {
        let faced = threats(game.board(), game.rule(), game.to_move().opponent());
        if faced.iter().any(|threat| threat.kind == ThreatKind::Four) {
            return false;
        }
        let mut limits = Limits::default();
        limits.nodes = Some(RIVAL_NODES);
        limits.analyse = true;
        limits.moves = game
            .board()
            .points()
            .filter(|&point| game.board().is_empty(point))
            .collect();
        self.engine.clear();
        for answers in 0..=MOST_ANSWERS {
            let Ok(report) = self.engine.search(game, &limits, &mut Untimed, &mut |_| {}) else {
                return false;
            };
            if report.win_in() <= Some(0) {
                return answers > 0 && report.score < BEST_FAILURE;
            }
            limits.moves.retain(|&point| point != report.best);
        }
        false
    }

    /// Whether the page's hints solve it against the page's defence, with every move accepted.
    fn plays_out(&mut self, mut game: Game) -> bool {
        let mut monitor = Untimed;
        let mut coach = Coach::new(&mut self.engine, &mut monitor);
        let play = |game: &mut Game, number| game.play(game.board().point_at(number)?).ok();
        let mut solve = || loop {
            let hint = coach
                .hint(&game, Skill::ENGINE, None)
                .ok()
                .filter(|hint| hint.win_in > Some(0))?;
            play(&mut game, hint.line[0])?;
            if game.outcome().is_some() {
                return Some(());
            }
            let reply = coach
                .defend(&game)
                .ok()
                .filter(|reply| reply.ruling == Ruling::Wins)?;
            play(&mut game, reply.point)?;
        };
        solve().is_some()
    }
}

fn puzzle(game: &Game, grade: Grade, line: &[Point]) -> Puzzle {
    let position = format!("{} {:?}", game.rule(), game.board());
    Puzzle {
        version: VERSION,
        id: format!("{:08x}", crc32fast::hash(position.as_bytes())),
        rule: game.rule().name(),
        grade,
        moves: format_moves(game.board(), game.moves()),
        line: format_moves(game.board(), line),
    }
}
