//! The searches that make one entry.
//!
//! An entry depends only on its position, the weights, the effort and the branching, and never on
//! what was searched before. So it is the same on any worker, and a larger run can use it again.

use std::collections::{BTreeMap, HashSet};

use gomoku_ai::board::{Point, Rule};
use gomoku_ai::book::{Book, CENTRE, Choice, DECISIVE, Effort, Entry, Key, Opening};
use gomoku_ai::game::Game;
use gomoku_ai::opening::distinct_offers;
use gomoku_ai::search::{Engine, Limits, Report, win_in};

use super::resistance;
use super::searcher::Searcher;

/// The lines of the last, deepest pass: the moves that may really be played.
const CONTENDERS: usize = 3;
/// Renju's opening rules have Black offer up to this many fifth moves, no two of them symmetrical.
const FIFTH_MOVES: usize = 10;
/// A position whose best move scores no more than this, a win chance of 3%, counts as lost.
const LOST: i32 = -600;

/// The passes' shares of the effort, in sixteenths.
const GLANCE: u64 = 1;
const BROAD: u64 = 4;
const DEEP: u64 = 11;
/// On top of those, for moves that must have a score and did not get one.
const EXTRA: u64 = 1;

/// Every game goes through the first positions, so they get several times the effort.
fn effort_at(ply: usize, effort: Effort) -> Effort {
    let factor = match ply {
        1 => 4,
        2 => 2,
        _ => 1,
    };
    match effort {
        Effort::ThinkMs(ms) => Effort::ThinkMs(ms.saturating_mul(factor)),
        Effort::Nodes(nodes) => Effort::Nodes(nodes.saturating_mul(factor)),
    }
}

/// The entry for `key`. It means nothing if the searcher was cancelled meanwhile.
pub fn study(searcher: &Searcher, key: &Key, run: &Book) -> Entry {
    let effort = effort_at(key.ply(), run.settings.effort);
    let game = key.game(run.rule);
    let is_offered = (run.rule, key.ply()) == (Rule::Renju, 4);
    let offers = is_offered.then(|| distinct_offers(game.board()));
    let count = (run.settings.branch).max(if is_offered { FIFTH_MOVES } else { 0 });
    let mut seen = HashSet::new();
    let distinct: Vec<_> = (game.board().points())
        .filter(|&point| game.board().is_empty(point) && (key.ply() > 0 || point == CENTRE))
        .filter(|point| offers.as_ref().is_none_or(|offers| offers.contains(point)))
        .filter(|&point| seen.insert(key.after(point)))
        .collect();

    let mut passes = Passes {
        searcher,
        engine: searcher.engine(resistance::nodes_of(effort)),
        game: &game,
        effort,
    };
    let appeals = passes.appeals(&distinct);
    let broad = passes.search(&distinct, count, BROAD, &mut |_| {});
    let deep = passes.search(&distinct, CONTENDERS.min(count), DEEP, &mut |_| {});
    let mut moves = choices(&deep);
    add_lesser_moves(&mut moves, choices(&broad));
    moves.truncate(count);

    let is_wanted =
        |point: &Point| appeals.contains_key(point) || Opening::passes_through(&key.after(*point));
    let mut missing = distinct;
    missing.retain(|point| is_wanted(point) && moves.iter().all(|known| known.point != *point));
    if !missing.is_empty() {
        let extra = passes.search(&missing, missing.len(), EXTRA, &mut |_| {});
        add_lesser_moves(&mut moves, choices(&extra));
    }
    drop(passes);

    for choice in &mut moves {
        choice.appeal = appeals.get(&choice.point).copied().unwrap_or(0);
    }
    if moves[0].score <= LOST {
        resistance::measure(searcher, &game, &mut moves, effort);
    }
    Entry {
        moves,
        depth: deep.depth,
        has_details: true,
    }
}

/// Searches of one position, each of which starts from the table that the last one left.
struct Passes<'a> {
    searcher: &'a Searcher<'a>,
    engine: Engine,
    game: &'a Game,
    effort: Effort,
}

impl Passes<'_> {
    fn search(
        &mut self,
        moves: &[Point],
        lines: usize,
        sixteenths: u64,
        on_depth: &mut dyn FnMut(&Report),
    ) -> Report {
        let mut limits = Limits::default();
        (limits.analyse, limits.lines, limits.moves) = (true, lines, moves.to_vec());
        match self.effort {
            Effort::ThinkMs(ms) => limits.time_ms = Some(ms * sixteenths / 16),
            Effort::Nodes(nodes) => limits.nodes = Some(nodes.div_ceil(16) * sixteenths),
        }
        let search =
            (self.engine).search(self.game, &limits, &mut self.searcher.monitor(), on_depth);
        search.expect("a pending position has a legal move")
    }

    /// The moves that a short search prefers at one depth or another, with their percentages. They
    /// are what an opponent is likely to play. A depth counts by the square root of its nodes.
    fn appeals(&mut self, moves: &[Point]) -> BTreeMap<Point, u8> {
        const LEAST_PERCENT: u64 = 3;
        let mut weights = BTreeMap::new();
        let mut vote = |report: &Report| {
            *weights.entry(report.best).or_insert(0) += 1 + report.nodes.isqrt();
        };
        let last = self.search(moves, 1, GLANCE, &mut vote);
        vote(&last);
        let total: u64 = weights.values().sum();
        (weights.into_iter())
            .map(|(point, weight)| (point, 100 * weight / total))
            .filter(|&(_, percent)| percent >= LEAST_PERCENT)
            .map(|(point, percent)| (point, percent as u8))
            .collect()
    }
}

fn choices(report: &Report) -> Vec<Choice> {
    let lines = report.lines.iter();
    let mut moves: Vec<_> = (lines.map(|line| Choice::new(line.moves[0], line.score))).collect();
    moves.sort_by_key(|choice| -choice.score);
    moves
}

/// Adds the moves of a shallower search to `moves`, and keeps the best first. The deeper search
/// found them no better than its last, so only a proof can lift one above that.
fn add_lesser_moves(moves: &mut Vec<Choice>, lesser: Vec<Choice>) {
    let is_proven = |choice: &Choice| win_in(choice.score).is_some();
    let is_all_lost = is_proven(&moves[0]) && moves[0].score < 0;
    let mut ceiling = moves[moves.len() - 1].score;
    for choice in lesser {
        match moves.iter_mut().find(|known| known.point == choice.point) {
            Some(known) if is_proven(&choice) && !is_proven(known) => *known = choice,
            Some(_) => {}
            None if is_proven(&choice) => moves.push(choice),
            None if is_all_lost => {}
            None => {
                let below = ceiling - i32::from(ceiling < DECISIVE);
                let score = choice.score.min(below).max(-DECISIVE);
                let is_upper_bound = score < choice.score;
                moves.push(Choice {
                    is_upper_bound,
                    ..Choice::new(choice.point, score)
                });
                ceiling = score;
            }
        }
    }
    moves.sort_by_key(|choice| -choice.score);
}

#[cfg(test)]
mod tests {
    use gomoku_ai::book::BLANK_BOARD;

    use super::*;

    #[test]
    fn a_shallower_score_never_passes_a_deeper_one_and_is_marked_where_it_was_cut() {
        let moves = |list: &[(usize, i32)]| -> Vec<_> {
            (list
                .iter()
                .map(|&(col, score)| Choice::new(BLANK_BOARD.point_at(col).unwrap(), score)))
            .collect()
        };
        let mut merged = moves(&[(0, 50), (1, -20)]);
        add_lesser_moves(
            &mut merged,
            moves(&[(4, 29_981), (2, 90), (0, 70), (3, -60)]),
        );
        let seen: Vec<_> = (merged.iter())
            .map(|choice| (choice.point.col(), choice.score, choice.is_upper_bound))
            .collect();
        assert_eq!(
            seen,
            [
                (4, 29_981, false),
                (0, 50, false),
                (1, -20, false),
                (2, -21, true),
                (3, -60, false)
            ]
        );
    }
}
