//! Self-play games as positions with targets.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_ai::board::{Point, Rule, Side};
use gomoku_ai::eval::win_chance;
use gomoku_ai::game::Game;
use gomoku_ai::search::win_in;
use gomoku_ai::training::{self, RULES, Replay};

use crate::journal;
use crate::record::{FORMAT, Record};

/// A target is this much the next position's target, and for the rest its own search's score.
/// The last is the game's result, so the result counts for more as it comes nearer (TD(λ)).
const LAMBDA: f32 = 0.8;
/// One game in this many is held out.
const HELD_OUT: u64 = 20;

/// A position as the network sees it.
pub struct Sample {
    pub to_move: Side,
    /// The lines of the empty points: the best move, the other candidates, then the rest but for
    /// those with no stone in reach, whose vector is zero.
    pub points: Box<[[u16; 4]]>,
    pub candidates: usize,
    /// The expected result of the side to move.
    pub target: f32,
    /// Less than 1 where every move loses.
    pub policy_weight: f32,
}

impl Sample {
    pub const BEST: usize = 0;
}

/// Makes samples from positions.
pub struct Encoder {
    /// For each line code, its place in the network and whether it holds a stone.
    lines: Vec<(u16, bool)>,
}

impl Encoder {
    pub fn new() -> Self {
        let mut lines = Vec::new();
        for (index, (halves, codes)) in training::lines().into_iter().enumerate() {
            for code in codes {
                lines.resize(lines.len().max(code + 1), (0, false));
                lines[code] = (index as u16, halves.iter().flatten().any(Option::is_some));
            }
        }
        Self { lines }
    }

    pub fn sample(
        &self,
        replay: &Replay,
        to_move: Side,
        best: Point,
        target: f32,
        policy_weight: f32,
    ) -> Sample {
        let others: Vec<Point> = replay.candidates().filter(|&point| point != best).collect();
        let mut groups: [Vec<[u16; 4]>; 3] = Default::default();
        for (point, codes) in replay.points() {
            let lines = codes.map(|code| self.lines[code]);
            let group = match () {
                () if point == best => 0,
                () if others.binary_search(&point).is_ok() => 1,
                () if lines.iter().any(|&(_, has_stone)| has_stone) => 2,
                () => continue,
            };
            groups[group].push(lines.map(|(index, _)| index));
        }
        Sample {
            to_move,
            points: groups.concat().into(),
            candidates: 1 + others.len(),
            target,
            policy_weight,
        }
    }
}

/// Samples by rule.
#[derive(Default)]
pub struct Data {
    pub training: [Vec<Sample>; RULES.len()],
    pub held_out: [Vec<Sample>; RULES.len()],
}

impl Data {
    /// Reads self-play files, and the `games-*.jsonl` of folders. The same games give the same
    /// data, however they were split into shards.
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let mut records = Vec::new();
        for path in paths
            .iter()
            .map(|path| game_files(path))
            .collect::<Result<Vec<_>>>()?
            .concat()
        {
            records.extend(
                journal::read::<Record>(&path, FORMAT)?
                    .into_iter()
                    .map(|record| (record, path.clone())),
            );
        }
        records.sort_by(|(a, _), (b, _)| (a.id, &a.moves).cmp(&(b.id, &b.moves)));
        records.dedup_by(|(a, _), (b, _)| a == b);
        let (mut data, encoder) = (Self::default(), Encoder::new());
        for (record, path) in &records {
            data.add(record, &encoder)
                .with_context(|| format!("game {} of {} is damaged", record.id, path.display()))?;
        }
        let has_some = |sets: &[Vec<Sample>]| sets.iter().any(|set| !set.is_empty());
        ensure!(
            has_some(&data.training) && has_some(&data.held_out),
            "{} games are too few: one in {HELD_OUT} is held out",
            records.len()
        );
        Ok(data)
    }

    fn add(&mut self, record: &Record, encoder: &Encoder) -> Result<()> {
        let rule: Rule = record.rule.parse()?;
        ensure!(
            record.searches.len() == record.moves.len(),
            "it has not one search entry for each move"
        );
        ensure!(
            (0.0..=1.0).contains(&record.result),
            "its result is not from 0 to 1"
        );
        let sets = if record.id.is_multiple_of(HELD_OUT) {
            &mut self.held_out
        } else {
            &mut self.training
        };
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
                board
                    .point_at(index)
                    .filter(|&point| board.is_empty(point))
                    .with_context(|| format!("point {index} is not an empty one"))
            };
            if let &Some((best, score)) = search {
                let policy_weight = if win_in(score).is_some_and(|plies| plies < 0) {
                    0.2
                } else {
                    1.0
                };
                sets[rule as usize].push(encoder.sample(
                    &replay,
                    game.to_move(),
                    empty(best)?,
                    target,
                    policy_weight,
                ));
            }
            let point = empty(played)?;
            game.play(point)?;
            replay.play(point);
        }
        Ok(())
    }

    /// Tells data apart, for a checkpoint.
    pub fn checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        self.training
            .iter()
            .flatten()
            .for_each(|sample| hasher.update(&sample.target.to_le_bytes()));
        hasher.finalize()
    }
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
                target = trust * target + (1.0 - trust) * win_chance(score) as f32;
            }
            target
        });
    let mut targets: Vec<f32> = backwards.collect();
    targets.reverse();
    targets
}

fn game_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for entry in path
        .read_dir()
        .with_context(|| format!("cannot read {}", path.display()))?
    {
        let name = entry?.file_name();
        if name
            .to_str()
            .is_some_and(|name| name.starts_with("games-") && name.ends_with(".jsonl"))
        {
            files.push(path.join(name));
        }
    }
    ensure!(
        !files.is_empty(),
        "{} holds no games-*.jsonl",
        path.display()
    );
    Ok(files)
}
