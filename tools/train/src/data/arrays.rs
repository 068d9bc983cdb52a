//! Positions as plain arrays, which tools/distil trains on. It knows no rules, so they say all that
//! the rules decide. They are made again from the games at will, and are not for keeping.
//!
//! A file `SET-CANVAS.bin` holds the boards that fit a square of that side, in its top left corner.
//! A position is a byte for each cell of the square, by rows, and then its [`Facts`].
//! `layout.json` has the version, the rules, and the cells of the network's lines and patches.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bytemuck::{Pod, Zeroable};
use gomoku_ai::board::{Point, Rule, Side};
use gomoku_ai::training::{self, Replay};
use gomoku_files::files;
use serde_json::{Value, json};

use super::branches;
use super::games::{Entry, Games};
use super::labels::{self, LabelledPosition};
use crate::budget::Budget;
use crate::parallel;
use crate::player::Player;

const VERSION: u32 = 1;
const CANVASES: [usize; 2] = [15, 22];
const GAMES_PER_JOB: usize = 64;

/// What a cell's byte says. A stone is 1 for Black, and 2 for White. Any byte from `CANDIDATE` up is a
/// move that the search would rank, and each step below `BEST` makes it e^(1/16) times less likely.
const WALL: u8 = 0;
const EMPTY: u8 = 3;
const CANDIDATE: u8 = 4;
const BEST: u8 = u8::MAX;

/// What follows a position's cells, as little-endian `f32`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Facts {
    /// A place in the layout's list of rules.
    rule: f32,
    /// Twice the situation, plus 1 if White is to move.
    head: f32,
    target: f32,
    score: f32,
    policy_weight: f32,
    /// The cells of the next three moves after the best one, or -1 where the game does not show them.
    sequel: [f32; 3],
}

impl Facts {
    fn unlabelled() -> Self {
        Self {
            sequel: [-1.0; _],
            ..Self::zeroed()
        }
    }
}

/// One run that writes arrays.
pub struct Export<'a> {
    /// Self-play files, or folders of them.
    pub games: &'a [PathBuf],
    /// With a count, the positions have no labels, and about that many branch off from each.
    pub branches: Option<usize>,
    /// Its policy chooses the moves of branches.
    pub player: &'a Player,
    /// Decides the branches.
    pub seed: u64,
    /// Games worked on at once.
    pub threads: usize,
}

impl Export<'_> {
    /// Writes the training set and the held-out one to `folder`. Returns their numbers of positions.
    pub fn run(&self, folder: &Path) -> Result<[usize; 2]> {
        let games = Games::index(self.games)?;
        files::create_folder(folder)?;
        files::replace(&folder.join("layout.json"), layout().to_string().as_bytes())?;
        let write = |name, entries| {
            self.write_set(&games, entries, &folder.join(name))
                .with_context(|| format!("cannot write the positions in {}", folder.display()))
        };
        Ok([
            write("training", &games.training)?,
            write("held-out", &games.held_out)?,
        ])
    }

    /// A file gets its name only when it is whole, so a reader may be at work on the last one.
    fn write_set(&self, games: &Games, entries: &[Entry], stem: &Path) -> Result<usize> {
        let path = |canvas, extension| format!("{}-{canvas}.{extension}", stem.display());
        let outputs = CANVASES
            .iter()
            .map(|canvas| File::create(path(canvas, "part")));
        let mut outputs: Vec<File> = outputs.collect::<Result<_, _>>()?;
        let parts: &[&[Entry]] = &entries.chunks(GAMES_PER_JOB).collect::<Vec<_>>();
        let make_worker = || {
            let engine = self.player.engine(Budget::Nodes(1));
            move |job: u64| -> Result<Sheets> {
                let (mut sheets, rng) = (Sheets::default(), &mut parallel::rng(self.seed, job));
                games.for_each_game(parts[job as usize], |record| match self.branches {
                    None => labels::replay(record, &mut |position| sheets.add_labelled(&position)),
                    Some(count) => branches::explore(record, &engine, count, rng, &mut |replay| {
                        sheets.add(replay, None, Facts::unlabelled());
                    }),
                })?;
                Ok(sheets)
            }
        };
        let (jobs, mut positions): (Vec<u64>, _) = ((0..parts.len() as u64).collect(), 0);
        parallel::run(&jobs, self.threads, make_worker, |sheets| {
            let sheets = sheets?;
            positions += sheets.positions;
            let mut pairs = outputs.iter_mut().zip(&sheets.bytes);
            Ok(pairs.try_for_each(|(output, bytes)| output.write_all(bytes))?)
        })?;
        for canvas in &CANVASES {
            fs::rename(path(canvas, "part"), path(canvas, "bin"))?;
        }
        Ok(positions)
    }
}

/// Some positions of each canvas.
#[derive(Default)]
struct Sheets {
    bytes: [Vec<u8>; CANVASES.len()],
    positions: usize,
}

impl Sheets {
    fn add_labelled(&mut self, position: &LabelledPosition) {
        let (size, labels) = (position.replay.board().size(), position.labels);
        let cell = |&index: &usize| index / size * CANVASES[sheet(size)] + index % size;
        let facts = Facts {
            target: labels.target,
            score: labels.score,
            policy_weight: labels.policy_weight,
            sequel: std::array::from_fn(|ply| {
                position
                    .sequel
                    .get(ply)
                    .map_or(-1.0, |index| cell(index) as f32)
            }),
            ..Facts::zeroed()
        };
        self.add(position.replay, Some(position.best), facts);
    }

    fn add(&mut self, replay: &Replay, best: Option<Point>, facts: Facts) {
        let board = replay.board();
        let (canvas, bytes) = (
            CANVASES[sheet(board.size())],
            &mut self.bytes[sheet(board.size())],
        );
        let start = bytes.len();
        bytes.resize(start + canvas * canvas, WALL);
        let mut set = |point: Point, byte| bytes[start + point.row() * canvas + point.col()] = byte;
        for point in board.points() {
            set(point, board.stone_at(point).map_or(EMPTY, stone));
        }
        replay.candidates().for_each(|point| set(point, CANDIDATE));
        best.into_iter().for_each(|point| set(point, BEST));
        let facts = Facts {
            rule: f32::from(replay.rule() as u8),
            head: replay.head() as f32,
            ..facts
        };
        bytes.extend_from_slice(bytemuck::bytes_of(&facts));
        self.positions += 1;
    }
}

/// Which canvas a board of that size goes on.
fn sheet(size: usize) -> usize {
    CANVASES.partition_point(|&canvas| canvas < size)
}

fn stone(side: Side) -> u8 {
    1 + side as u8
}

/// The lines and patches are in the order of the weights file. A line's cells run from one end to
/// the other, without the point itself.
fn layout() -> Value {
    let line = |([before, after], _): (training::Line, _)| -> Vec<u8> {
        let cell = |half: &[Option<Side>], step| {
            half.get(step)
                .map_or(WALL, |cell: &Option<Side>| cell.map_or(EMPTY, stone))
        };
        let before = (0..4).rev().map(|step| cell(&before, step));
        before
            .chain((0..4).map(|step| cell(&after, step)))
            .collect()
    };
    let patch = |codes: [usize; 4]| {
        codes.map(|code| -> Vec<u8> {
            let digits = (0..8).map(|cell| code / 3usize.pow(cell) % 3);
            digits
                .map(|digit| [EMPTY, stone(Side::Black), stone(Side::White)][digit])
                .collect()
        })
    };
    let rule = |rule: Rule| json!({ "name": rule.name(), "network": training::network_of(rule) });
    json!({
        "version": VERSION,
        "rules": Rule::ALL.map(rule),
        "lines": training::lines().into_iter().map(line).collect::<Vec<_>>(),
        "patches": training::stored_patches().map(patch).collect::<Vec<_>>(),
    })
}
