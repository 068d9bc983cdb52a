//! The simplest forced win in a position, by the name that a person would give it.

use serde::{Deserialize, Serialize};

use super::threats::{ThreatKind, threats};
use super::{Coach, Tactic, after, numbers};
use crate::board::Point;
use crate::game::{Foul, Game};
use crate::pattern::{Position, Threat};
use crate::solve::Method;

/// A double three wins in three moves, if the defender has no fours to throw in.
const DOUBLE_THREE_MOVES: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum WinKind {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    /// Fours, of which Black may not block the last.
    Trap,
    Vcf,
    Vct,
}

/// A proven win for the side to move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Win {
    pub kind: WinKind,
    /// The moves that show it, which for a single shape is one.
    pub line: Vec<usize>,
    /// How far ahead the winner has to see, in its own moves.
    pub moves: u32,
}

impl Coach<'_> {
    /// Each of the solver's searches gets `nodes`.
    pub(super) fn simplest_win(&mut self, game: &Game, nodes: u64) -> Option<Win> {
        if game.outcome().is_some() {
            return None;
        }
        let by_fours = self.winning_line(game, Method::Vcf, nodes);
        let by_fours = by_fours.map(|line| Win::by_fours(game, &line));
        if by_fours
            .as_ref()
            .is_some_and(|win| win.moves <= DOUBLE_THREE_MOVES)
        {
            return by_fours;
        }
        self.double_three(game, nodes).or(by_fours).or_else(|| {
            let line = self.winning_line(game, Method::Vct, nodes)?;
            let moves = attacking_moves(game, &line, line.len());
            Some(Win::new(game, WinKind::Vct, &line, moves))
        })
    }

    fn double_three(&mut self, game: &Game, nodes: u64) -> Option<Win> {
        let candidates = Position::new(game).points(game.to_move(), Threat::DoubleThree);
        let point = candidates.into_iter().find(|&point| {
            Tactic::of(game, point) == Tactic::DoubleThree
                && self.winning_threat(&after(game, point), nodes).is_some()
        })?;
        let kind = WinKind::DoubleThree;
        Some(Win::new(game, kind, &[point], DOUBLE_THREE_MOVES))
    }
}

impl Win {
    fn new(game: &Game, kind: WinKind, line: &[Point], moves: u32) -> Self {
        let line = numbers(game.board(), line);
        Self { kind, line, moves }
    }

    fn by_fours(game: &Game, line: &[Point]) -> Self {
        let moves = line.len().div_ceil(2) as u32;
        let shape = match (Tactic::of(game, line[0]), moves) {
            (Tactic::Five, _) => Some(WinKind::Five),
            (Tactic::OpenFour, 2) => Some(WinKind::OpenFour),
            (Tactic::DoubleFour, 2) => Some(WinKind::DoubleFour),
            (Tactic::FourThree, 3) => Some(WinKind::FourThree),
            _ => None,
        };
        if let Some(kind) = shape {
            return Self::new(game, kind, &line[..1], moves);
        }
        // The line ends with the last four, any move of the defender's, and the five.
        let fours = &line[..line.len().saturating_sub(2).max(1)];
        let end = (fours.iter()).fold(game.clone(), |game, &point| after(&game, point));
        match forbidden_block(&end) {
            Some(_) => Self::new(game, WinKind::Trap, fours, moves),
            None => Self::new(game, WinKind::Vcf, line, moves),
        }
    }
}

/// The foul that the side to move would commit by blocking the four that it faces.
pub(super) fn forbidden_block(game: &Game) -> Option<Foul> {
    let faced = threats(game.board(), game.rule(), game.to_move().opponent());
    let fours = faced
        .iter()
        .filter(|threat| threat.kind == ThreatKind::Four);
    let mut blocks = fours.flat_map(|four| &four.points);
    blocks.find_map(|&point| game.foul_for_mover(point))
}

/// The winner's moves in a win of `plies` that begins with `line`. Fours that the defender throws in
/// only put off the end, so the blocks of those do not count.
pub(super) fn attacking_moves(game: &Game, line: &[Point], plies: usize) -> u32 {
    let (mut game, mut delays) = (game.clone(), 0);
    for (index, &point) in line.iter().enumerate() {
        if game.outcome().is_some() || !game.board().is_empty(point) {
            break;
        }
        let is_four = index % 2 == 1 && Tactic::of(&game, point) == Tactic::CounterFour;
        delays += usize::from(is_four);
        game = after(&game, point);
    }
    plies.div_ceil(2).saturating_sub(delays).max(1) as u32
}
