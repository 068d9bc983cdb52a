//! The tactic that a move carries out, and the strategy that each tactic serves.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use crate::board::{Board, Cell, Move, Point, Side};
use crate::life::{is_in_seki, vital_point};
use crate::reading::{casts_net, sets_snapback, starts_ladder};
use crate::shape::is_eye;

/// What the engine prefers among moves that are about as good as each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Strategy {
    /// Attacks the opponent's stones.
    Offensive,
    /// Keeps its own stones safe.
    Defensive,
    /// Stakes out open space.
    Territorial,
}

/// What a stone does. It has the first of these names that fits.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, EnumIter,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Tactic {
    /// Takes a ko.
    Ko,
    /// Takes stones.
    Capture,
    /// Offers a stone, whose captors are then captured.
    Snapback,
    /// Gets a chain out of atari.
    Escape,
    /// Gives an atari that can be kept up until the chain is taken.
    Ladder,
    /// Leaves a chain with one liberty.
    Atari,
    /// Traps a chain without touching it.
    Net,
    /// Makes mutual life.
    Seki,
    /// Takes the vital point of the opponent's eye space.
    Nakade,
    /// Makes an eye.
    Eye,
    /// Joins chains that could be cut.
    Connect,
    /// Keeps two of the opponent's chains apart.
    Cut,
    /// Fills a point that has no empty neighbour.
    Fill,
    /// Reaches round a stone that is in contact.
    Hane,
    /// Extends into the opponent's way.
    Block,
    /// Touches an opposing stone, without a neighbour of its own.
    Attach,
    /// Adds a stone beside or diagonal to its own.
    Extend,
    /// Leaps two or three points from its own stone.
    Jump,
    /// Enters where only the opponent has stones.
    Invade,
    /// Comes near an opposing stone.
    Approach,
    /// Takes open space.
    Claim,
}

impl Tactic {
    /// The tactic of a legal move by the side to move. A pass has none.
    pub fn of(board: &Board, played: Move) -> Option<Self> {
        let point = played.point()?;
        let stone = Stone {
            board,
            after: &board.after(point),
            point,
            side: board.to_move(),
        };
        let named = stone
            .in_fight()
            .or_else(|| stone.in_life_and_death())
            .or_else(|| stone.in_contact());
        Some(named.unwrap_or_else(|| stone.in_open()))
    }

    /// The strategy that favours this tactic.
    pub fn strategy(self) -> Option<Strategy> {
        use Tactic::*;
        match self {
            Ko | Capture | Snapback | Ladder | Atari | Net | Nakade | Cut | Hane | Attach
            | Invade => Some(Strategy::Offensive),
            Escape | Seki | Eye | Connect | Block | Extend => Some(Strategy::Defensive),
            Jump | Approach | Claim => Some(Strategy::Territorial),
            Fill => None,
        }
    }
}

/// A stone, with the positions before and after it.
struct Stone<'a> {
    board: &'a Board,
    after: &'a Board,
    point: Point,
    side: Side,
}

impl Stone<'_> {
    fn in_fight(&self) -> Option<Tactic> {
        let &Self {
            board,
            after,
            point,
            side,
        } = self;
        let pressed = || {
            self.chains_of(!side)
                .filter(|&head| board.chain(head).liberties == 2)
        };
        let can_run = |prey| after.liberties_after(after.chain(prey).last_liberty(), !side) == 2;
        let is_netted = |prey| {
            board.has(!side, prey)
                && board.chain(prey).liberties == 2
                && casts_net(board, point, prey)
        };
        let was_in_atari = self
            .chains_of(side)
            .any(|head| board.chain(head).liberties == 1);
        Some(if after.ko().is_some() {
            Tactic::Ko
        } else if after.captures(side) > board.captures(side) {
            Tactic::Capture
        } else if sets_snapback(board, point) {
            Tactic::Snapback
        } else if was_in_atari && after.chain(point).liberties > 1 {
            Tactic::Escape
        } else if pressed().any(|prey| can_run(prey) && starts_ladder(board, point, prey)) {
            Tactic::Ladder
        } else if pressed().next().is_some() {
            Tactic::Atari
        } else if self.liberties().flat_map(Point::neighbours).any(is_netted) {
            Tactic::Net
        } else {
            return None;
        })
    }

    fn in_life_and_death(&self) -> Option<Tactic> {
        let &Self {
            board,
            after,
            point,
            side,
        } = self;
        let is_new_eye =
            |near| after.is_empty(near) && is_eye(after, near, side) && !is_eye(board, near, side);
        let makes_seki = |head| is_in_seki(after, head) && !is_in_seki(board, head);
        Some(
            if after
                .adjacent_chains(point)
                .into_iter()
                .chain([point])
                .any(makes_seki)
            {
                Tactic::Seki
            } else if vital_point(board, point, !side) == Some(point) {
                Tactic::Nakade
            } else if vital_point(board, point, side) == Some(point)
                || point.ring().into_iter().any(is_new_eye)
            {
                Tactic::Eye
            } else {
                return None;
            },
        )
    }

    fn in_contact(&self) -> Option<Tactic> {
        let &Self {
            board, point, side, ..
        } = self;
        let (beside, diagonal) = (point.neighbours(), point.diagonals());
        let [friends, foes] = [side, !side].map(|each| self.chains_of(each).count());
        let bends = |at: usize| {
            board.has(side, diagonal[at])
                && (board.has(!side, beside[at]) || board.has(!side, beside[(at + 1) % 4]))
        };
        Some(if friends > 1 && self.is_link(side) {
            Tactic::Connect
        } else if foes > 1 && self.is_link(!side) {
            Tactic::Cut
        } else if self.liberties().next().is_none() {
            Tactic::Fill
        } else if foes > 0 && friends == 0 && (0..4).any(bends) {
            Tactic::Hane
        } else if foes > 0 && friends > 0 {
            Tactic::Block
        } else if foes > 0 {
            Tactic::Attach
        } else if point.ring().into_iter().any(|near| board.has(side, near)) {
            Tactic::Extend
        } else {
            return None;
        })
    }

    fn in_open(&self) -> Tactic {
        let distances = |side| {
            let stones = self
                .board
                .points()
                .filter(move |&point| self.board.has(side, point));
            stones.map(|stone| stone.distance(self.point))
        };
        let [friend, foe] =
            [self.side, !self.side].map(|side| distances(side).min().unwrap_or(usize::MAX));
        if friend <= 3 {
            Tactic::Jump
        } else if friend > 4
            && distances(!self.side)
                .filter(|&distance| distance <= 4)
                .count()
                > 1
        {
            Tactic::Invade
        } else if foe <= 3 {
            Tactic::Approach
        } else {
            Tactic::Claim
        }
    }

    /// Whether two chains of `owner` meet at this point, and have no second way to join round it.
    fn is_link(&self, owner: Side) -> bool {
        let (board, beside, diagonal) =
            (self.board, self.point.neighbours(), self.point.diagonals());
        let are_apart =
            |a, b| board.has(owner, a) && board.has(owner, b) && board.head(a) != board.head(b);
        (0..4).any(|at| {
            let is_crossed =
                are_apart(beside[at], beside[(at + 1) % 4]) && board.has(!owner, diagonal[at]);
            is_crossed || are_apart(beside[at], beside[at ^ 2])
        })
    }

    fn chains_of(&self, side: Side) -> impl Iterator<Item = Point> {
        let heads = self.board.adjacent_chains(self.point).into_iter();
        heads.filter(move |&head| self.board.has(side, head))
    }

    fn liberties(&self) -> impl Iterator<Item = Point> {
        self.point
            .neighbours()
            .into_iter()
            .filter(|&near| self.board.cell(near) == Cell::Empty)
    }
}
