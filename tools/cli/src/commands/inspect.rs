//! `gomoku inspect`: the board, the result and the forbidden points.

use std::fmt;

use anyhow::Result;
use gomoku_ai::board::{Point, Side};
use gomoku_ai::game::{Foul, FoulKind, Game, Outcome};
use gomoku_ai::record::files::move_name;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::batch::{Positions, names};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    args.positions.answer_trees(json, |tree, _| {
        let (game, moves) = (tree.end(), tree.main_line());
        let forbidden = if game.outcome().is_none() {
            game.forbidden()
        } else {
            Vec::new()
        };
        Ok(Inspection {
            game,
            moves,
            forbidden,
        })
    })
}

struct Inspection {
    game: Game,
    /// `None` is a pass.
    moves: Vec<Option<Point>>,
    forbidden: Vec<Foul>,
}

impl Serialize for Inspection {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, board) = (&self.game, self.game.board());
        let name = |&point: &Option<Point>| move_name(point, board);
        let mut value = json!({
            "size": board.size(),
            "rule": game.rule().name(),
            "moves": self.moves.iter().map(name).collect::<Vec<_>>(),
            "toMove": game.to_move().name(),
            "result": game.outcome().map(|outcome| outcome.winner().map_or("draw", Side::name)),
            "forbidden": names(board, self.forbidden.iter().map(|foul| foul.point)),
        });
        // With its set-up stones, the output is valid input.
        if board.stone_count() > game.moves().len() || self.moves.len() > game.moves().len() {
            for side in [Side::Black, Side::White] {
                value[side.name()] = names(board, board.stones(side)).into();
            }
        }
        value.serialize(serializer)
    }
}

impl Inspection {
    fn mark(&self, point: Point) -> char {
        match self.game.board().stone_at(point) {
            Some(Side::Black) => 'X',
            Some(Side::White) => 'O',
            None if self.forbidden.iter().any(|foul| foul.point == point) => '*',
            None => '.',
        }
    }

    /// Brackets surround the last move.
    fn draw(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.game.board();
        let size = board.size();
        let last = self
            .game
            .moves()
            .last()
            .map(|point| (point.row(), point.col()));
        let letters: String = ('a'..)
            .take(size)
            .flat_map(|letter| [' ', letter])
            .collect();
        writeln!(f, "  {letters}")?;
        for row in 0..size {
            write!(f, "{:>2}", size - row)?;
            for col in 0..=size {
                let gap = match last {
                    Some(at) if at == (row, col) => '(',
                    Some((last_row, last_col)) if (last_row, last_col + 1) == (row, col) => ')',
                    _ => ' ',
                };
                match board.point(row, col) {
                    Some(point) => write!(f, "{gap}{}", self.mark(point))?,
                    None => writeln!(f, "{gap}{}", size - row)?,
                }
            }
        }
        writeln!(f, "  {letters}")
    }

    fn describe(&self, foul: &Foul) -> String {
        let kind = match foul.kind {
            FoulKind::Overline => "overline",
            FoulKind::DoubleFour => "double four",
            FoulKind::DoubleThree => "double three",
        };
        format!("{} ({kind})", self.game.board().name(foul.point))
    }
}

impl fmt::Display for Inspection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f)?;
        let (game, board) = (&self.game, self.game.board());
        let player = |side| {
            if side == Side::Black {
                "Black (X)"
            } else {
                "White (O)"
            }
        };
        let (rule, size, stones) = (game.rule(), board.size(), board.stone_count());
        write!(
            f,
            "{rule}, {size}x{size}, {stones} stone{}. ",
            if stones == 1 { "" } else { "s" }
        )?;
        match game.outcome() {
            None => write!(f, "{} to move.", player(game.to_move()))?,
            Some(Outcome::Five { winner, line }) => {
                write!(
                    f,
                    "{} wins: {}.",
                    player(*winner),
                    names(board, line.iter().copied()).join(" ")
                )?;
            }
            Some(Outcome::Foul(foul)) => {
                write!(f, "White (O) wins: {} is forbidden.", self.describe(foul))?
            }
            Some(Outcome::TwoPasses) => write!(f, "A draw: both sides passed.")?,
            Some(_) => write!(f, "A draw.")?,
        }
        if !self.forbidden.is_empty() {
            let fouls: Vec<_> = self
                .forbidden
                .iter()
                .map(|foul| self.describe(foul))
                .collect();
            write!(f, "\nForbidden for Black (*): {}.", fouls.join(", "))?;
        }
        Ok(())
    }
}
