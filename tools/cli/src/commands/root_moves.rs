//! The moves that a search may choose among.

use anyhow::{Context, Result, ensure};
use gomoku_ai::board::{Board, Point};

use crate::lines::excerpt;

#[derive(clap::Args)]
pub struct RootMoves {
    /// Search only these moves, such as h8,i9
    #[arg(long, value_name = "MOVES")]
    only: Vec<String>,
    /// Search all moves but these
    #[arg(long, value_name = "MOVES")]
    exclude: Vec<String>,
}

impl RootMoves {
    /// None stands for all.
    pub fn on(&self, board: &Board) -> Result<Vec<Point>> {
        if self.only.is_empty() && self.exclude.is_empty() {
            return Ok(Vec::new());
        }
        let (only, excluded) = (points(&self.only, board)?, points(&self.exclude, board)?);
        if let Some(&taken) = only.iter().find(|&&point| !board.is_empty(point)) {
            anyhow::bail!("--only has {}, which is already taken", board.name(taken));
        }
        let is_wanted = |point: &Point| {
            board.is_empty(*point)
                && (self.only.is_empty() || only.contains(point))
                && !excluded.contains(point)
        };
        let moves: Vec<_> = board.points().filter(is_wanted).collect();
        ensure!(!moves.is_empty(), "--only and --exclude leave no move");
        Ok(moves)
    }
}

/// Names may run together, as a game's moves do, or have commas or spaces between them.
fn points(lists: &[String], board: &Board) -> Result<Vec<Point>> {
    let mut spaced = String::new();
    for letter in lists.join(" ").chars() {
        if letter.is_alphabetic() {
            spaced.push(' ');
        }
        spaced.push(if letter == ',' { ' ' } else { letter });
    }
    let point = |word: &str| {
        let is_named = |&point: &Point| board.name(point).eq_ignore_ascii_case(word);
        let found = board.points().find(is_named);
        found.with_context(|| format!("{} is not a point of the board", excerpt(word)))
    };
    spaced.split_whitespace().map(point).collect()
}
