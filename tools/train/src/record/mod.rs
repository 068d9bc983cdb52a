//! A self-play game as it is stored. Points are numbered `row * size + col`.

mod packed;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_ai::board::Point;
use gomoku_ai::game::Game;
use gomoku_files::journal::{self, Format};
use serde::{Deserialize, Serialize};

pub use packed::Stored;

/// The name in the header of a file of these.
pub const FORMAT: Format = Format {
    name: "gomoku-selfplay",
    version: 2,
    title: "a gomoku-selfplay file",
    writer: "run",
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The game's number in its run. With the run's settings it decides the whole game.
    pub id: u64,
    pub rule: String,
    pub size: usize,
    /// Every move, the opening too, until the threats alone show the winner.
    pub moves: Vec<usize>,
    /// For each move that was searched, the best move and its score for the side to move.
    pub searches: Vec<Option<(usize, i32)>>,
    /// Black's share of the point.
    pub result: f32,
}

impl Record {
    /// How many of its positions were searched.
    pub fn positions(&self) -> usize {
        self.searches.iter().flatten().count()
    }

    /// Tells games apart, whatever their numbers and their file's version.
    pub fn checksum(&self) -> u32 {
        let heading = format!("{} {} {}", self.rule, self.size, self.result);
        crc32fast::hash(&[heading.as_bytes(), &self.plies()].concat())
    }

    /// The board before the first move.
    pub fn start(&self) -> Result<Game> {
        Ok(Game::new(self.rule.parse()?, self.size)?)
    }

    /// Fails unless the game can be played through, with every best move on an empty point.
    pub fn check(&self) -> Result<()> {
        ensure!(
            self.searches.len() == self.moves.len(),
            "it has not one search entry for each move"
        );
        ensure!(
            (0.0..=1.0).contains(&self.result),
            "its result is not from 0 to 1"
        );
        let mut game = self.start()?;
        for (&played, search) in self.moves.iter().zip(&self.searches) {
            if let &Some((best, _)) = search {
                empty_point(&game, best)?;
            }
            game.play(empty_point(&game, played)?)?;
        }
        Ok(())
    }
}

/// The point of that number, unless it is taken or off the board.
pub fn empty_point(game: &Game, index: usize) -> Result<Point> {
    let board = game.board();
    let point = board.point_at(index).filter(|&point| board.is_empty(point));
    point.with_context(|| format!("point {index} is not an empty one"))
}

/// The games of files, and of folders of them.
pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    for file in all_game_files(paths)? {
        journal::read::<Stored>(&file, &FORMAT, |line| {
            records.push(line.result.0);
            Ok(())
        })?;
    }
    Ok(records)
}

/// The self-play files that `paths` name, themselves or by their folders.
pub fn all_game_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let files: Result<Vec<_>> = paths.iter().map(|path| game_files(path)).collect();
    Ok(files?.concat())
}

/// The file at `path`, or the self-play files in that folder.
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
