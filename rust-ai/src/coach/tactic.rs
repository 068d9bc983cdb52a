//! The name of a move, as far as the stones alone tell it.

use serde::{Deserialize, Serialize};

use super::after;
use super::threats::{
    ThreatKind, can_be_blocked, count_five_points, lines_of_threes, threats, threats_through,
};
use crate::board::Point;
use crate::game::{Game, Outcome};
use crate::record::files::{Property, Tree};

/// What a move does. Where several names fit, it has the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tactic {
    Five,
    Foul,
    OpenFour,
    DoubleFour,
    FourThree,
    /// The first four of a win by fours alone. It takes a search to tell.
    StartsVcf,
    /// The first threat of a win by threes and fours. It takes a search too.
    StartsVct,
    /// A four made in answer to a four or an open three.
    CounterFour,
    /// A four with a gap.
    BrokenFour,
    Four,
    DoubleThree,
    OpenThree,
    /// It leaves the opponent a five point or an open three fewer.
    Block,
    Quiet,
}

impl Tactic {
    /// The name of a move on the empty `point` of the unfinished `game`, without a search.
    pub fn of(game: &Game, point: Point) -> Self {
        let (next, rule, us) = (after(game, point), game.rule(), game.to_move());
        match next.outcome() {
            Some(Outcome::Five { .. }) => return Self::Five,
            Some(Outcome::Foul(_)) => return Self::Foul,
            _ => {}
        }
        let made = threats_through(next.board(), rule, point, us);
        let fours: Vec<_> = made
            .iter()
            .filter(|threat| threat.kind == ThreatKind::Four)
            .collect();
        let faced = threats(game.board(), rule, us.opponent());
        let stops_threat = || {
            let left = threats(next.board(), rule, us.opponent());
            count_five_points(&left) < count_five_points(&faced)
                || lines_of_threes(&left) < lines_of_threes(&faced)
        };
        // In Caro one move may stop two five points of a line, which then count as a plain four.
        let wins = !fours.is_empty() && !can_be_blocked(next.board(), rule, point, us);
        match (&fours[..], lines_of_threes(&made)) {
            _ if wins && fours.iter().any(|four| four.is_open) => Self::OpenFour,
            _ if wins => Self::DoubleFour,
            ([_, ..], 1..) => Self::FourThree,
            ([_, ..], _) if !faced.is_empty() => Self::CounterFour,
            ([_, ..], _) if fours.iter().all(|four| has_gap(&four.stones)) => Self::BrokenFour,
            ([_, ..], _) => Self::Four,
            (_, 2..) => Self::DoubleThree,
            (_, 1) => Self::OpenThree,
            _ if stops_threat() => Self::Block,
            _ => Self::Quiet,
        }
    }

    /// Whether it makes a threat that must be answered.
    pub fn is_attack(self) -> bool {
        !matches!(self, Self::Foul | Self::Block | Self::Quiet)
    }

    /// Its name in English.
    pub fn words(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::Foul => "foul",
            Self::OpenFour => "open four",
            Self::DoubleFour => "double four",
            Self::FourThree => "four-three",
            Self::StartsVcf => "starts a VCF",
            Self::StartsVct => "starts a VCT",
            Self::CounterFour => "counter-four",
            Self::BrokenFour => "broken four",
            Self::Four => "four",
            Self::DoubleThree => "double three",
            Self::OpenThree => "open three",
            Self::Block => "block",
            Self::Quiet => "quiet move",
        }
    }
}

/// Gives each move of `tree` that has no name that of its shape.
pub fn name_moves(tree: &mut Tree) {
    let mut names = Vec::new();
    tree.walk(|index, _, game| {
        names.extend(
            tree.nodes[index]
                .point
                .map(|point| (index, Tactic::of(game, point))),
        )
    });
    for (index, tactic) in names {
        let node = &mut tree.nodes[index];
        if node.property(Property::TACTIC).is_none() {
            node.add_property(Property::TACTIC, tactic.words());
        }
    }
}

fn has_gap(stones: &[Point]) -> bool {
    stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1)
}
