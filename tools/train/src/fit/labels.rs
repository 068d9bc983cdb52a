//! Self-play games as positions with targets.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gomoku_ai::board::{Point, Rule, Side};
use gomoku_ai::game::Game;
use gomoku_ai::search::win_in;
use gomoku_ai::training::{Replay, UNITS_PER_LOGIT};
use gomoku_files::journal;

use super::loss::sigmoid;
use crate::record::{self, FORMAT, Record};

/// A target is this much the next position's target, and for the rest its own search's score.
/// The last is the game's result, so the result counts for more as it comes nearer (TD(λ)).
const LAMBDA: f32 = 0.8;
/// One game in this many is held out.
const HELD_OUT: u64 = 20;

/// A searched position, and what is to be learned from it.
pub struct LabelledPosition<'a> {
    pub rule: Rule,
    pub replay: &'a Replay,
    pub to_move: Side,
    pub best: Point,
    pub labels: Labels,
    pub is_held_out: bool,
}

/// What is to be learned from a position, beside its best move.
#[derive(Clone, Copy)]
pub struct Labels {
    /// The expected result of the side to move.
    pub target: f32,
    /// The score of the search alone, as log-odds.
    pub score: f32,
    /// Less than 1 where every move loses.
    pub policy_weight: f32,
}

/// Games, each with its file. Their order does not depend on how they were split into shards.
pub struct Games(Vec<(Record, PathBuf)>);

impl Games {
    /// Reads self-play files, and the `games-*.jsonl` of folders.
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let mut games = Vec::new();
        for file in record::all_game_files(paths)? {
            let records = journal::read::<Record>(&file, &FORMAT)?;
            games.extend(records.into_iter().map(|record| (record, file.clone())));
        }
        games.sort_by(|(a, _), (b, _)| (a.id, &a.moves).cmp(&(b.id, &b.moves)));
        games.dedup_by(|(a, _), (b, _)| a == b);
        let has_some = |held_out| {
            let mut records = games.iter().map(|(record, _)| record);
            records.any(|record| {
                is_held_out(record) == held_out && record.searches.iter().any(Option::is_some)
            })
        };
        ensure!(
            has_some(true) && has_some(false),
            "{} games are too few: one in {HELD_OUT} is held out",
            games.len()
        );
        Ok(Self(games))
    }

    pub fn for_each_position(&self, mut learn: impl FnMut(LabelledPosition)) -> Result<()> {
        self.0.iter().try_for_each(|(record, path)| {
            replay(record, &mut learn)
                .with_context(|| format!("game {} of {} is damaged", record.id, path.display()))
        })
    }
}

fn is_held_out(record: &Record) -> bool {
    record.id.is_multiple_of(HELD_OUT)
}

fn replay(record: &Record, learn: &mut impl FnMut(LabelledPosition)) -> Result<()> {
    let rule: Rule = record.rule.parse()?;
    ensure!(
        record.searches.len() == record.moves.len(),
        "it has not one search entry for each move"
    );
    ensure!(
        (0.0..=1.0).contains(&record.result),
        "its result is not from 0 to 1"
    );
    let mut game = Game::new(rule, record.size)?;
    let mut replay = Replay::new(&game);
    for ((&played, search), target) in record
        .moves
        .iter()
        .zip(&record.searches)
        .zip(targets(record))
    {
        let board = game.board();
        let empty = |index| {
            let point = board.point_at(index).filter(|&point| board.is_empty(point));
            point.with_context(|| format!("point {index} is not an empty one"))
        };
        if let &Some((best, score)) = search {
            let is_lost = win_in(score).is_some_and(|plies| plies < 0);
            learn(LabelledPosition {
                rule,
                replay: &replay,
                to_move: game.to_move(),
                best: empty(best)?,
                labels: Labels {
                    target,
                    score: score as f32 / UNITS_PER_LOGIT as f32,
                    policy_weight: if is_lost { 0.2 } else { 1.0 },
                },
                is_held_out: is_held_out(record),
            });
        }
        let point = empty(played)?;
        game.play(point)?;
        replay.play(point);
    }
    Ok(())
}

/// The expected result of the side to move before each move.
pub fn targets(record: &Record) -> Vec<f32> {
    let black_moves_next = record.moves.len().is_multiple_of(2);
    let mut target = if black_moves_next {
        record.result
    } else {
        1.0 - record.result
    };
    let backwards = record
        .moves
        .iter()
        .zip(&record.searches)
        .rev()
        .map(|(&played, &search)| {
            target = 1.0 - target;
            if let Some((best, score)) = search {
                // What follows a stray move says nothing of the position, and a proof needs no help.
                let trust = if played == best && win_in(score).is_none() {
                    LAMBDA
                } else {
                    0.0
                };
                let foreseen = sigmoid(score as f32 / UNITS_PER_LOGIT as f32);
                target = trust * target + (1.0 - trust) * foreseen;
            }
            target
        });
    let mut targets: Vec<f32> = backwards.collect();
    targets.reverse();
    targets
}
