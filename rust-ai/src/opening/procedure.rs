//! Each opening rule, as the steps that it takes. docs/openings.md has them in words.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::board::Side::{self, Black, White};
use crate::board::{Board, Point, Rule};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum OpeningRule {
    Swap2,
    Swap,
    Pro,
    LongPro,
    Taraguchi10,
    Soosyrv8,
    Yamaguchi,
    Rif,
}

/// Where a stone may go. A square is at the centre, and is given by its side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", tag = "kind", content = "square")]
pub enum Zone {
    Anywhere,
    Within(usize),
    Outside(usize),
}

/// A side names the player who holds that colour at the time. Player 1 starts with Black.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    /// The stones alternate in colour, whoever places them.
    Stone(Side, Zone),
    /// The player takes either colour, or else the steps of the branch in place of all the rest.
    Choice(Side, Option<&'static [Step]>),
    /// The player names how many fifth moves there will be, up to this many.
    Count(Side, usize),
    /// Black shows this many fifth moves, or as many as were named.
    Offer(Option<usize>),
    /// White keeps one of them.
    Pick,
}

use Step::{Choice, Count, Offer, Pick, Stone};
use Zone::{Anywhere, Outside, Within};

/// The rule itself sets no limit. More than this many are never named in practice.
const YAMAGUCHI_OFFERS: usize = 12;
const RENJU_SIZE: usize = 15;
/// The smallest board with room outside the 7x7 square.
const PRO_SIZE: usize = 9;

impl OpeningRule {
    pub const ALL: [Self; 8] = [
        Self::Swap2,
        Self::Swap,
        Self::Pro,
        Self::LongPro,
        Self::Taraguchi10,
        Self::Soosyrv8,
        Self::Yamaguchi,
        Self::Rif,
    ];

    #[rustfmt::skip]
    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            Self::Swap2 => &[
                Stone(Black, Anywhere), Stone(Black, Anywhere), Stone(Black, Anywhere),
                Choice(White, Some(&[Stone(White, Anywhere), Stone(White, Anywhere), Choice(Black, None)])),
            ],
            Self::Swap => &[
                Stone(Black, Anywhere), Stone(Black, Anywhere), Stone(Black, Anywhere),
                Choice(White, None),
            ],
            Self::Pro => &[Stone(Black, Within(1)), Stone(White, Anywhere), Stone(Black, Outside(5))],
            Self::LongPro => &[Stone(Black, Within(1)), Stone(White, Anywhere), Stone(Black, Outside(7))],
            Self::Taraguchi10 => &[
                Stone(Black, Within(1)), Choice(White, None),
                Stone(White, Within(3)), Choice(Black, None),
                Stone(Black, Within(5)), Choice(White, None),
                Stone(White, Within(7)), Choice(Black, Some(&[Offer(Some(10)), Pick])),
                Stone(Black, Within(9)), Choice(White, None),
            ],
            Self::Soosyrv8 => &[
                Stone(Black, Within(1)), Stone(Black, Within(3)), Stone(Black, Within(5)),
                Choice(White, None),
                Stone(White, Anywhere), Count(White, 8),
                Choice(Black, None),
                Offer(None), Pick,
            ],
            Self::Yamaguchi => &[
                Stone(Black, Within(1)), Stone(Black, Within(3)), Stone(Black, Within(5)),
                Count(Black, YAMAGUCHI_OFFERS),
                Choice(White, None),
                Stone(White, Anywhere),
                Offer(None), Pick,
            ],
            Self::Rif => &[
                Stone(Black, Within(1)), Stone(Black, Within(3)), Stone(Black, Within(5)),
                Choice(White, None),
                Stone(White, Anywhere),
                Offer(Some(2)), Pick,
            ],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Swap2 => "Swap2",
            Self::Swap => "Swap",
            Self::Pro => "Pro",
            Self::LongPro => "Long Pro",
            Self::Taraguchi10 => "Taraguchi-10",
            Self::Soosyrv8 => "Soosyrv-8",
            Self::Yamaguchi => "Yamaguchi",
            Self::Rif => "RIF",
        }
    }

    /// Whether it can open a game of `rule` on a board of `size`.
    pub fn fits(self, rule: Rule, size: usize) -> bool {
        match self {
            Self::Swap2 | Self::Swap => true,
            Self::Pro | Self::LongPro => size >= PRO_SIZE,
            _ => (rule, size) == (Rule::Renju, RENJU_SIZE),
        }
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for OpeningRule {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let is_named = |rule: &Self| rule.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(())
    }
}

impl Zone {
    pub fn holds(self, board: &Board, point: Point) -> bool {
        let centre = Point::new(board.size() / 2, board.size() / 2);
        let square = 2 * point.distance(centre) + 1;
        match self {
            Anywhere => true,
            Within(side) => square <= side,
            Outside(side) => square > side,
        }
    }
}
