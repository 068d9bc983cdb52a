//! Games of the engine against itself, as training data.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;
use fastrand::Rng;
use gomoku_ai::board::{Point, Rule, Side};
use gomoku_ai::game::Game;
use gomoku_ai::search::Engine;
use gomoku_ai::training::{Replay, evaluate};
use gomoku_files::files;
use gomoku_files::journal::Journal;
use serde_json::json;

use crate::budget::Budget;
use crate::calibration::Calibration;
use crate::player::{Player, draw_move};
use crate::record::{FORMAT, Record, Stored};
use crate::shard::Shard;
use crate::{opening, parallel};

/// Games take their rule from here in turn. A prime length gives every shard its share.
const ROTA: [Rule; 13] = {
    use Rule::{Caro, CaroFree, Freestyle, Renju, Standard};
    [
        Freestyle, Renju, Standard, Freestyle, Caro, Renju, Freestyle, Standard, Freestyle,
        CaroFree, Renju, Freestyle, Caro,
    ]
};
/// The sizes that games are played on, beside the usual one and Gomocup's.
const SIZES: RangeInclusive<usize> = 9..=22;
/// The size of Gomocup's freestyle board.
const LARGE_SIZE: usize = 20;
/// The share of games that start from the centre, as people's do.
const CENTRAL_CHANCE: f32 = 0.08;
/// A game counts as drawn after this many moves for each row of the board.
const MOVES_PER_ROW: usize = 9;
/// How often a side that is not behind plays another move than the best. A search meets mostly
/// positions that follow mistakes, so the data should hold some.
const STRAY_CHANCE: f32 = 0.08;
const STRAY_TEMPERATURE: f32 = 1.3;

/// One run of self-play. The games depend only on `player`, `rules`, `nodes` and `seed`.
pub struct Selfplay<'a> {
    /// Plays both sides.
    pub player: &'a Player,
    /// The rules that games take in turn. Empty means all, with most games in freestyle.
    pub rules: &'a [Rule],
    /// The games of all shards together.
    pub games: u64,
    /// Nodes for each move.
    pub nodes: u64,
    /// Decides the openings and the stray moves.
    pub seed: u64,
    /// The part to play here.
    pub shard: Shard,
    /// Games played at once.
    pub threads: usize,
}

/// How far a shard has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Progress {
    /// Games in the file.
    pub games: usize,
    /// Searched positions in them.
    pub positions: usize,
    /// Games still to play.
    pub left: usize,
    /// At the end: the score units in one unit of log-odds that best fit the results.
    pub units_per_logit: Option<u32>,
}

impl Progress {
    fn count(&mut self, record: &Record) {
        self.games += 1;
        self.positions += record.positions();
    }
}

impl Selfplay<'_> {
    /// The shard's file in `folder`.
    pub fn path(&self, folder: &Path) -> PathBuf {
        folder.join(format!("games-{}.jsonl", self.shard))
    }

    /// Plays the games that the shard's file does not hold yet, and adds each as it ends.
    pub fn run(&self, folder: &Path, on_progress: &mut dyn FnMut(Progress)) -> Result<Progress> {
        files::create_folder(folder)?;
        let mut settings =
            json!({ "player": self.player.identity(), "nodes": self.nodes, "seed": self.seed });
        if !self.rules.is_empty() {
            settings["rules"] = self.rules.iter().map(|rule| rule.name()).collect();
        }
        let (mut progress, mut calibration) = (Progress::default(), Calibration::default());
        let mut done = HashSet::new();
        let mut journal =
            Journal::resume(&self.path(folder), &FORMAT, &settings, |Stored(record)| {
                done.insert(record.id);
                progress.count(&record);
                calibration.add(&record);
            })?;
        let ids = self.shard.share(0..self.games);
        let pending: Vec<u64> = ids.filter(|id| !done.contains(id)).collect();
        progress.left = pending.len();

        let make_worker = || {
            let mut engine = self.player.engine(Budget::Nodes(self.nodes));
            move |id| self.play(id, &mut engine)
        };
        parallel::run(&pending, self.threads, make_worker, |record| {
            journal.append(&record.to_line(journal.header().version))?;
            progress.count(&record);
            calibration.add(&record);
            progress.left -= 1;
            on_progress(progress);
            Ok(())
        })?;
        progress.units_per_logit = calibration.units_per_logit();
        Ok(progress)
    }

    fn play(&self, id: u64, engine: &mut Engine) -> Record {
        let rng = &mut parallel::rng(self.seed, id);
        engine.clear();
        let rota = if self.rules.is_empty() {
            &ROTA
        } else {
            self.rules
        };
        let rule = rota[id as usize % rota.len()];
        let size = choose_size(rule, rng);
        let mut game = match rng.f32() < CENTRAL_CHANCE {
            true => opening::central(rule, size, rng),
            false => opening::balanced(rule, size, engine, rng),
        };
        let mut replay = Replay::new(&game);
        let mut searches = vec![None; game.moves().len()];
        let mut nodes = self.nodes;
        while game.outcome().is_none()
            && replay.winner().is_none()
            && game.moves().len() < MOVES_PER_ROW * size
        {
            let (point, search) = replay
                .forced_block()
                .map(|block| (block, None))
                .unwrap_or_else(|| {
                    let report = Budget::Nodes(nodes).think(engine, &game);
                    // A proof is in the table, and is cheap to follow.
                    nodes = if report.win_in().is_some() {
                        self.nodes / 4
                    } else {
                        self.nodes
                    };
                    let strays =
                        report.score > -50 && report.win_in().is_none() && rng.f32() < STRAY_CHANCE;
                    let point = strays
                        .then(|| stray_move(engine, &game, report.best, rng))
                        .flatten();
                    (
                        point.unwrap_or(report.best),
                        Some((game.board().index_of(report.best), report.score)),
                    )
                });
            game.play(point).expect("the engine plays an empty point");
            replay.play(point);
            searches.push(search);
        }
        let winner = game
            .outcome()
            .map_or_else(|| replay.winner(), |outcome| outcome.winner());
        Record {
            id,
            rule: game.rule().name().into(),
            size: game.board().size(),
            moves: game
                .moves()
                .iter()
                .map(|&point| game.board().index_of(point))
                .collect(),
            searches,
            result: winner.map_or(0.5, |side| f32::from(side == Side::Black)),
        }
    }
}

/// Mostly the sizes on which the rule is played.
fn choose_size(rule: Rule, rng: &mut Rng) -> usize {
    let large_share = if rule == Rule::Freestyle { 0.35 } else { 0.05 };
    match rng.f32() {
        ..0.15 => rng.usize(SIZES),
        draw if draw > 1.0 - large_share => LARGE_SIZE,
        _ => opening::SIZE,
    }
}

/// Another move than `best`, drawn by policy.
fn stray_move(engine: &Engine, game: &Game, best: Point, rng: &mut Rng) -> Option<Point> {
    let mut others = evaluate(engine, game).1;
    others.retain(|&(point, _)| point != best);
    draw_move(others, STRAY_TEMPERATURE, rng)
}
