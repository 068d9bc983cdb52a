//! Help in three steps: what to look out for, where to look, and the move with its reason.

use serde::Serialize;

use super::attack::NAMING_NODES;
use super::threats::{ThreatKind, threats};
use super::{Coach, Style, Tactic, after, numbers};
use crate::board::{Board, Point};
use crate::eval::win_chance;
use crate::game::Game;
use crate::search::{SearchError, win_in};
use crate::solve::Method;

const NODES: u64 = 400_000;
/// The side of the area.
const AREA: usize = 4;

/// What matters most in the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Warning {
    CanWin,
    FacesFour,
    FacesThree,
    /// The opponent would win by fours, if it were its turn.
    FacesVcf,
    FacesVct,
    Calm,
}

/// Why the move is the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    MakesFive,
    WinsByForce,
    BlocksFour,
    LastsLongest,
    /// A threat, where the opponent has one too.
    Counterattacks,
    BlocksThree,
    StopsAttack,
    Attacks,
    /// A quiet move that does more for its own rows than against the opponent's.
    Builds,
    Hinders,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    pub warning: Warning,
    /// The top left and bottom right corners of a square that holds the move, at no fixed place.
    pub area: [usize; 2],
    /// The move, and the play expected after it.
    pub line: Vec<usize>,
    pub tactic: Tactic,
    pub reason: Reason,
    pub win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_in: Option<i32>,
}

impl Coach<'_> {
    /// # Errors
    /// Fails if the game is over.
    pub fn hint(&mut self, game: &Game) -> Result<Hint, SearchError> {
        let report = self.analyse(game, Vec::new(), NODES)?;
        let (point, win_in) = (report.best, win_in(report.score));
        let tactic = self
            .name_last_move(&after(game, point))
            .unwrap_or(Tactic::Quiet);
        let warning = match win_in {
            Some(1..) => Warning::CanWin,
            _ => self.danger(game),
        };
        let reason = match warning {
            _ if tactic == Tactic::Five => Reason::MakesFive,
            Warning::CanWin => Reason::WinsByForce,
            _ if win_in.is_some() => Reason::LastsLongest,
            Warning::FacesFour => Reason::BlocksFour,
            Warning::Calm if tactic.is_attack() => Reason::Attacks,
            Warning::Calm
                if Style::Offensive.appeal(game, point) >= Style::Defensive.appeal(game, point) =>
            {
                Reason::Builds
            }
            Warning::Calm => Reason::Hinders,
            _ if tactic.is_attack() => Reason::Counterattacks,
            Warning::FacesThree => Reason::BlocksThree,
            Warning::FacesVcf | Warning::FacesVct => Reason::StopsAttack,
        };
        Ok(Hint {
            warning,
            area: area(game.board(), point),
            line: numbers(game.board(), &report.lines[0].moves),
            tactic,
            reason,
            win_chance: win_chance(report.score),
            win_in,
        })
    }

    fn danger(&mut self, game: &Game) -> Warning {
        let them = game.to_move().opponent();
        let faced = threats(game.board(), game.rule(), them);
        if faced.iter().any(|threat| threat.kind == ThreatKind::Four) {
            return Warning::FacesFour;
        } else if !faced.is_empty() {
            return Warning::FacesThree;
        }
        let passed = Game::from_setup(game.rule(), game.board().clone(), them);
        match self.forced_win(&passed, NAMING_NODES) {
            Some(Method::Vcf) => Warning::FacesVcf,
            Some(Method::Vct) => Warning::FacesVct,
            None => Warning::Calm,
        }
    }
}

fn area(board: &Board, point: Point) -> [usize; 2] {
    let rng =
        &mut fastrand::Rng::with_seed((board.stone_count() << 16 | board.index_of(point)) as u64);
    let [top, left] = [point.row(), point.col()].map(|line| {
        line.saturating_sub(rng.u8(..AREA as u8).into())
            .min(board.size() - AREA)
    });
    [0, AREA - 1].map(|step| (top + step) * board.size() + left + step)
}
