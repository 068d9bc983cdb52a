//! Puzzles as JSON lines, in one file or in the parts that the page fetches.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_ai::record::{format_moves, parse_game, parse_point};
use gomoku_files::files;
use serde::{Deserialize, Serialize};

use super::puzzle::{Grade, Puzzle, Theme};
use crate::opening::SIZE;

const VERSION: u32 = 1;
/// A puzzle's part is its id modulo this, so a link needs no index and each part holds every kind.
const PARTS: u32 = 8;

#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    id: String,
    rule: String,
    grade: Grade,
    #[serde(skip_deserializing)]
    themes: Vec<Theme>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<u32>,
    moves: String,
    line: String,
    #[serde(default)]
    answers: String,
}

/// The files of the parts in `folder`.
pub fn part_paths(folder: &Path) -> Vec<PathBuf> {
    (0..PARTS)
        .map(|part| folder.join(format!("{part}.jsonl")))
        .collect()
}

/// The puzzles of a file, or of a folder of parts.
pub fn read(path: &Path) -> Result<Vec<Puzzle>> {
    let paths = if path.is_dir() {
        part_paths(path)
    } else {
        vec![path.into()]
    };
    let mut puzzles = Vec::new();
    for path in paths {
        let text = std::fs::read_to_string(&path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        for (index, line) in text.lines().enumerate() {
            puzzles.push(
                parse(line).with_context(|| format!("{}, line {}", path.display(), index + 1))?,
            );
        }
    }
    ensure!(!puzzles.is_empty(), "{} holds no puzzles", path.display());
    Ok(puzzles)
}

fn parse(text: &str) -> Result<Puzzle> {
    let stored: Line = serde_json::from_str(text)?;
    ensure!(stored.version == VERSION, "the version is not {VERSION}");
    let game = parse_game(&stored.moves, stored.rule.parse()?, SIZE)?;
    let points = |text: &str| {
        let mut starts: Vec<_> = text
            .match_indices(char::is_alphabetic)
            .map(|found| found.0)
            .collect();
        starts.push(text.len());
        let names = starts.windows(2).map(|ends| &text[ends[0]..ends[1]]);
        names
            .map(|name| {
                parse_point(name, game.board()).with_context(|| format!("{name} is no point"))
            })
            .collect::<Result<Vec<_>>>()
    };
    let (line, answers) = (points(&stored.line)?, points(&stored.answers)?);
    let puzzle = Puzzle {
        game,
        grade: stored.grade,
        line,
        answers,
        rating: stored.rating,
    };
    ensure!(
        format!("{:08x}", puzzle.id()) == stored.id,
        "the id is not that of the position"
    );
    let mut end = puzzle.line_start();
    let is_legal = puzzle.line.iter().all(|&point| end.play(point).is_ok());
    ensure!(
        is_legal && !puzzle.line.is_empty(),
        "the line cannot be played"
    );
    let is_free = |&point: &_| puzzle.game.board().is_empty(point);
    ensure!(
        puzzle.answers.iter().all(is_free),
        "an answer is already taken"
    );
    Ok(puzzle)
}

/// Replaces the file at `path`.
pub fn write<'a>(path: &Path, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Result<()> {
    let mut text = String::new();
    for puzzle in puzzles {
        let board = puzzle.game.board();
        text += &serde_json::to_string(&Line {
            version: VERSION,
            id: format!("{:08x}", puzzle.id()),
            rule: puzzle.game.rule().name().into(),
            grade: puzzle.grade,
            themes: puzzle.themes(),
            rating: puzzle.rating,
            moves: format_moves(board, puzzle.game.moves()),
            line: format_moves(board, &puzzle.line),
            answers: format_moves(board, &puzzle.answers),
        })?;
        text.push('\n');
    }
    files::replace(path, text.as_bytes())
}

/// Replaces the parts in `folder`.
pub fn write_parts(folder: &Path, puzzles: &[Puzzle]) -> Result<()> {
    files::create_folder(folder)?;
    for (part, path) in (0..).zip(part_paths(folder)) {
        write(
            &path,
            puzzles.iter().filter(|puzzle| puzzle.id() % PARTS == part),
        )?;
    }
    Ok(())
}
