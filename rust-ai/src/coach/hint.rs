//! Help in three steps: what to look out for, where to look, and the move with its reason.

use serde::Serialize;

use super::attack::NAMING_NODES;
use super::threats::{ThreatKind, threats, threats_through};
use super::win::WinKind;
use super::{Coach, Outlook, Skill, Style, Tactic, after, are_alike, numbers};
use crate::board::{Board, Point};
use crate::game::Game;
use crate::search::{Report, SearchError};

const NODES: u64 = 400_000;
/// The side of the area.
const AREA: usize = 4;
/// Below this win chance, no move can be said to attack, or to stop an attack.
const BEHIND: f64 = 0.3;

/// What matters most in the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Warning {
    FacesFour,
    FacesThree,
    CanWin,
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
    /// The best of a bad position.
    Resists,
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
    /// The move is never `rejected`, or a mirror image of it, unless there is no other.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn hint(
        &mut self,
        game: &Game,
        skill: Skill,
        rejected: Option<Point>,
    ) -> Result<Hint, SearchError> {
        let report = self.advise(game, rejected)?;
        let (point, outlook) = (report.best, skill.outlook_of(report.score));
        let tactic = match self.name_last_move(&after(game, point)) {
            Some(Tactic::StartsVcf | Tactic::StartsVct) if outlook.win_in <= Some(0) => None,
            name => name,
        };
        let tactic = tactic.unwrap_or_else(|| Tactic::of(game, point));
        let warning = self.warning(game, outlook, skill);
        Ok(Hint {
            warning,
            area: area(game.board(), point),
            line: numbers(game.board(), &report.lines[0].moves),
            tactic,
            reason: reason(game, point, warning, outlook),
            win_chance: outlook.win_chance,
            win_in: outlook.win_in,
        })
    }

    /// The search behind a hint.
    pub(super) fn advise(
        &mut self,
        game: &Game,
        rejected: Option<Point>,
    ) -> Result<Report, SearchError> {
        let report = self.analyse(game, Vec::new(), NODES)?;
        let is_new =
            |&point: &Point| !rejected.is_some_and(|old| are_alike(game.board(), point, old));
        if is_new(&report.best) {
            return Ok(report);
        }
        let others = game.board().empty_points().into_iter().filter(is_new);
        self.analyse(game, others.collect(), NODES)
    }

    /// A danger that stands on the board comes first, even before a win.
    fn warning(&mut self, game: &Game, outlook: Outlook, skill: Skill) -> Warning {
        let them = game.to_move().opponent();
        let faced = threats(game.board(), game.rule(), them);
        if faced.iter().any(|threat| threat.kind == ThreatKind::Four) {
            return Warning::FacesFour;
        } else if !faced.is_empty() {
            return Warning::FacesThree;
        } else if outlook.win_in > Some(0) {
            return Warning::CanWin;
        }
        let passed = Game::from_setup(game.rule(), game.board().clone(), them);
        let win = self.simplest_win(&passed, NAMING_NODES);
        let is_lost = outlook.win_in.is_some();
        match win
            .filter(|win| is_lost || skill.sees(win.moves))
            .map(|win| win.kind)
        {
            Some(WinKind::DoubleThree | WinKind::Vct) => Warning::FacesVct,
            Some(_) => Warning::FacesVcf,
            // The loss is proven, so the attack is there even if the solver missed it.
            None if is_lost => Warning::FacesVct,
            None => Warning::Calm,
        }
    }
}

/// It is chosen by the same outlook that the hint gives, so that the two cannot disagree.
fn reason(game: &Game, point: Point, warning: Warning, outlook: Outlook) -> Reason {
    let tactic = Tactic::of(game, point);
    let made = threats_through(
        after(game, point).board(),
        game.rule(),
        point,
        game.to_move(),
    );
    let makes_four = made.iter().any(|threat| threat.kind == ThreatKind::Four);
    let builds = || Style::Offensive.appeal(game, point) >= Style::Defensive.appeal(game, point);
    match (warning, outlook.win_in) {
        _ if tactic == Tactic::Five => Reason::MakesFive,
        (Warning::FacesFour, plies) if !matches!(plies, Some(-2..=0)) => Reason::BlocksFour,
        (_, Some(1..)) => Reason::WinsByForce,
        (_, Some(_)) => Reason::LastsLongest,
        (Warning::FacesThree, _) if makes_four => Reason::Counterattacks,
        (Warning::FacesThree, _) => Reason::BlocksThree,
        _ if outlook.win_chance < BEHIND => Reason::Resists,
        (Warning::Calm, _) if tactic.is_attack() => Reason::Attacks,
        (Warning::Calm, _) if builds() => Reason::Builds,
        (Warning::Calm, _) => Reason::Hinders,
        _ if tactic.is_attack() => Reason::Counterattacks,
        _ => Reason::StopsAttack,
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
