//! A self-play game as it is stored. Points are numbered `row * size + col`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_files::journal::{self, Format};
use serde::{Deserialize, Serialize};

/// The name in the header of a file of these.
pub const FORMAT: Format = Format {
    name: "gomoku-selfplay",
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

/// The games of files, and of folders of them.
pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    for file in all_game_files(paths)? {
        records.extend(journal::read(&file, &FORMAT)?);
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
