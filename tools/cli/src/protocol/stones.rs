//! The board as the manager has described it. The rule may still change, so this is not a `Game`.

use anyhow::{Context, Result, ensure};
use gomoku_ai::board::{Board, Point, Rule, Side};
use gomoku_ai::game::Game;

use super::command::{Stone, Xy};

#[derive(Clone)]
pub struct Stones {
    board: Board,
    to_move: Side,
}

impl Stones {
    pub fn empty(size: usize) -> Result<Self> {
        Ok(Self {
            board: Board::new(size)?,
            to_move: Side::Black,
        })
    }

    /// The position of a `BOARD` list, with the engine to move.
    pub fn from_list(size: usize, list: &[Stone]) -> Result<Self> {
        // The list says whose a stone is, but not its colour.
        let own = list.iter().filter(|stone| stone.own).count();
        let own_is_black = match (list.len() - own).checked_sub(own) {
            Some(lead @ (0 | 1)) if list.is_empty() || !alternates(list) => lead == 0,
            _ => list[0].own,
        };
        let own_side = if own_is_black {
            Side::Black
        } else {
            Side::White
        };
        let mut stones = Self::empty(size)?;
        for stone in list {
            stones.to_move = if stone.own {
                own_side
            } else {
                own_side.opponent()
            };
            stones.play(stone.at)?;
        }
        stones.to_move = own_side;
        Ok(stones)
    }

    /// The position of a `YXBOARD` list, which may also end with the engine's own move.
    pub fn from_moves(size: usize, list: &[Stone]) -> Result<Self> {
        let mut stones = Self::from_list(size, list)?;
        if alternates(list) && list.last().is_some_and(|stone| stone.own) {
            stones.to_move = stones.to_move.opponent();
        }
        Ok(stones)
    }

    pub fn size(&self) -> usize {
        self.board.size()
    }

    pub fn is_empty(&self) -> bool {
        self.board.stone_count() == 0
    }

    /// The stones in some order in which the colours alternate, as far as they can.
    pub fn in_turn(&self) -> Vec<Point> {
        let mut stones = [Side::Black, Side::White].map(|side| self.board.stones(side));
        (0..).map_while(|ply| stones[ply % 2].next()).collect()
    }

    pub fn game(&self, rule: Rule) -> Game {
        Game::from_setup(rule, self.board.clone(), self.to_move)
    }

    pub fn play(&mut self, (x, y): Xy) -> Result<()> {
        let point = self.point((x, y))?;
        ensure!(self.board.is_empty(point), "{x},{y} is already taken");
        self.board.place(point, self.to_move);
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    pub fn take_back(&mut self, (x, y): Xy) -> Result<()> {
        let point = self.point((x, y))?;
        self.to_move = self
            .board
            .remove(point)
            .with_context(|| format!("{x},{y} is empty"))?;
        Ok(())
    }

    pub fn point(&self, (x, y): Xy) -> Result<Point> {
        let size = self.size();
        self.board
            .point(y, x)
            .with_context(|| format!("{x},{y} is off the {size}x{size} board"))
    }
}

fn alternates(list: &[Stone]) -> bool {
    list.windows(2).all(|pair| pair[0].own != pair[1].own)
}
