//! Why a move was an error, in terms that its player could have seen on the board.

use serde::Serialize;

use super::threats::{DrawnThreat, Threat, threats_through};
use super::win::forbidden_block;
use super::{numbers, points};
use crate::board::Point;
use crate::game::{Foul, Game};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Foul,
    UnblockedFour,
    UnblockedThree,
    /// It blocked an open three, or in Caro a four, and another block was better.
    WrongEnd,
    MissedFive,
    MissedOpenFour,
    MissedDoubleFour,
    MissedFourThree,
    MissedDoubleThree,
    /// White could have forced Black onto a forbidden point.
    MissedTrap,
    MissedVcf,
    MissedVct,
    AllowedDoubleFour,
    AllowedFourThree,
    AllowedDoubleThree,
    /// It let White force Black onto a forbidden point.
    ForbiddenTrap,
    AllowedVcf,
    AllowedVct,
    /// A four that led nowhere.
    WastedFour,
    WastedThree,
    /// It made no threat, where a threat was best or the opponent's next move is one.
    LostInitiative,
    /// It left the best point to the opponent.
    MissedKeyPoint,
    FarFromPlay,
    /// The best move would have stopped more of the opponent's open twos.
    UnblockedTwo,
    /// The best move would have made more open twos.
    WeakShape,
}

impl Cause {
    /// Its name in English.
    pub fn words(self) -> &'static str {
        match self {
            Self::Foul => "a foul",
            Self::UnblockedFour => "left a four unblocked",
            Self::UnblockedThree => "left an open three unblocked",
            Self::WrongEnd => "blocked the wrong end",
            Self::MissedFive => "missed a five",
            Self::MissedOpenFour => "missed an open four",
            Self::MissedDoubleFour => "missed a double four",
            Self::MissedFourThree => "missed a four-three",
            Self::MissedDoubleThree => "missed a double three",
            Self::MissedTrap => "missed a trap on a forbidden point",
            Self::MissedVcf => "missed a VCF",
            Self::MissedVct => "missed a VCT",
            Self::AllowedDoubleFour => "allowed a double four",
            Self::AllowedFourThree => "allowed a four-three",
            Self::AllowedDoubleThree => "allowed a double three",
            Self::ForbiddenTrap => "allowed a trap on a forbidden point",
            Self::AllowedVcf => "allowed a VCF",
            Self::AllowedVct => "allowed a VCT",
            Self::WastedFour => "wasted a four",
            Self::WastedThree => "wasted a three",
            Self::LostInitiative => "gave up the initiative",
            Self::MissedKeyPoint => "left the key point",
            Self::UnblockedTwo => "left an open two unblocked",
            Self::WeakShape => "made a weak shape",
            Self::FarFromPlay => "played far from the stones",
        }
    }
}

/// A cause, and what to draw to show it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    pub cause: Cause,
    /// Whether it belongs on the position before the move, and not on that after it.
    pub is_before: bool,
    /// Moves from that position.
    pub line: Vec<usize>,
    /// These may hold stones of the line.
    pub threats: Vec<DrawnThreat>,
    pub rings: Vec<usize>,
    pub foul_lines: Vec<Vec<usize>>,
}

impl Explanation {
    pub(super) fn new(cause: Cause) -> Self {
        Self {
            cause,
            is_before: false,
            line: Vec::new(),
            threats: Vec::new(),
            rings: Vec::new(),
            foul_lines: Vec::new(),
        }
    }

    pub(super) fn with_threats(mut self, game: &Game, threats: &[Threat]) -> Self {
        self.threats = threats
            .iter()
            .map(|each| each.drawn(game.board()))
            .collect();
        self
    }

    pub(super) fn with_ring(mut self, game: &Game, point: Point) -> Self {
        self.rings.push(game.board().index_of(point));
        self
    }

    pub(super) fn with_foul(mut self, game: &Game, foul: &Foul) -> Self {
        let lines = foul.lines.iter();
        self.foul_lines = lines.map(|line| numbers(game.board(), line)).collect();
        self.with_ring(game, foul.point)
    }

    /// Adds the threats that stand at the end of the line, and any foul that bars their block.
    pub(super) fn with_line(mut self, game: &Game, line: &[usize]) -> Self {
        let mut end = game.clone();
        let is_legal = |point: &Point| end.play(*point).is_ok();
        let played: Vec<_> = points(game.board(), line).take_while(is_legal).collect();
        self.line = numbers(game.board(), &played);
        let Some(&last) = played.last().filter(|_| end.outcome().is_none()) else {
            return self;
        };
        let made = threats_through(end.board(), end.rule(), last, end.to_move().opponent());
        self = self.with_threats(&end, &made);
        match forbidden_block(&end) {
            Some(foul) => self.with_foul(&end, &foul),
            None => self,
        }
    }
}
