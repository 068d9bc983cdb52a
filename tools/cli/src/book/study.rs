//! The search that makes one entry.

use std::collections::HashSet;

use gomoku_ai::book::{Book, CENTRE, Choice, Effort, Entry, Key};
use gomoku_ai::search::{Engine, Limits, win_in};

use crate::clock::Stopwatch;

/// The lines of the second, deeper pass: the moves that may really be played.
const CONTENDERS: usize = 3;

/// Scores `branch` moves in a quarter of the effort, and finds the best few with the rest.
pub fn study(engine: &mut Engine, key: &Key, run: &Book) -> Entry {
    let (game, settings) = (key.game(run.rule), run.settings);
    let mut seen = HashSet::new();
    let mut limits = Limits::default();
    limits.analyse = true;
    limits.moves = (game.board().points())
        .filter(|&point| game.board().is_empty(point) && (key.ply() > 0 || point == CENTRE))
        .filter(|&point| seen.insert(key.after(point)))
        .collect();
    let mut pass = |lines: usize, quarters: u64| {
        limits.lines = lines;
        match settings.effort {
            Effort::ThinkMs(ms) => limits.time_ms = Some(ms * quarters / 4),
            Effort::Nodes(nodes) => limits.nodes = Some(nodes / 4 * quarters),
        }
        let search = engine.search(&game, &limits, &mut Stopwatch::start(), &mut |_| {});
        let report = search.expect("a pending position has a legal move");
        let choices = report.lines.iter().map(|line| Choice {
            point: line.moves[0],
            score: line.score,
        });
        (choices.collect::<Vec<_>>(), report.depth)
    };
    let (broad, _) = pass(settings.branch, 1);
    let (mut moves, depth) = pass(CONTENDERS.min(settings.branch), 3);
    moves.sort_by_key(|choice| -choice.score);

    // The deeper pass found every other move to be no better than its last.
    let ceiling = moves[moves.len() - 1].score;
    let is_lost = win_in(ceiling).is_some_and(|plies| plies < 0);
    for choice in broad.into_iter().filter(|_| !is_lost) {
        if moves.iter().all(|known| known.point != choice.point) {
            let score = choice.score.min(ceiling - 1);
            moves.push(Choice { score, ..choice });
        }
    }
    moves.sort_by_key(|choice| -choice.score);
    moves.truncate(settings.branch);
    Entry { moves, depth }
}
