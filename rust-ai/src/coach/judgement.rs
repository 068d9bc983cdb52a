//! The verdict on one move, at its player's level.

use serde::Serialize;

use super::cause::{Cause, Explanation};
use super::diagnosis::Case;
use super::win::{Win, WinKind, attacking_moves};
use super::{Finding, Skill, Tactic, points};
use crate::board::Point;
use crate::game::Game;
use crate::search::score::{ALL_BUT_LOST, is_loss, is_win, result_in};
use crate::search::win_in;

/// The longest line shown for a score that is not proven.
const ESTIMATED_LINE: usize = 8;
/// The chance given up from which a move has each grade, the worst first.
const LOSSES: [(f64, Grade); 4] = [
    (0.25, Grade::Blunder),
    (0.12, Grade::Mistake),
    (0.06, Grade::Inaccuracy),
    (0.015, Grade::Good),
];
/// The most that a move can lose for a reason that its player could not have seen.
const UNSEEN_LOSS: f64 = 0.1;
/// The same, for letting such a win go and staying ahead. That is no error.
const UNSEEN_WIN_LOSS: f64 = 0.05;
/// A move that scores this much less is not the best, even where the chance hardly shows it.
const CLEARLY_WORSE: i32 = 150;
/// The same for a win that takes more than this many plies longer.
const SLOWER_PLIES: i32 = 4;
/// The share of the longest defence below which a move in a lost position has each grade.
const RESISTANCES: [(f64, Grade); 3] = [
    (0.35, Grade::Mistake),
    (0.6, Grade::Inaccuracy),
    (0.85, Grade::Good),
];
/// A defence whose loss is not proven counts as lasting this long.
const UNPROVEN_PLIES: i32 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// It belongs to an opening rule, under which a player often wants no lead.
    Opening,
    /// Any other move loses at once.
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// Chances and proofs are from the view of the move's player, before it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub grade: Grade,
    pub tactic: Option<Tactic>,
    pub win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_in: Option<i32>,
    /// The same two for the best move, which may be this one.
    pub best_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_win_in: Option<i32>,
    /// The chance given up, as far as it is held against the player.
    pub loss: f64,
    pub best_line: Vec<usize>,
    /// The best play after the move.
    pub refutation: Vec<usize>,
    pub missed_win: bool,
    /// Only an error has one, and not every error.
    pub explanation: Option<Explanation>,
}

/// A score for the side to move, and the play that leads to it.
pub(super) type Scored = (i32, Vec<usize>);

/// One position of a game, and what the search and hindsight have found there.
pub(super) struct Examined<'a> {
    pub game: &'a Game,
    pub best: &'a Scored,
    pub finding: Option<&'a Finding>,
}

impl Examined<'_> {
    fn first_move(&self) -> Option<Point> {
        let first = points(self.game.board(), &self.best.1).next();
        first.filter(|&point| self.game.board().is_empty(point))
    }

    /// How far ahead the side to move has to see to win, by the search's line.
    fn winning_moves(&self) -> Option<u32> {
        let plies = win_in(self.best.0).filter(|&plies| plies > 0)?;
        let line: Vec<_> = points(self.game.board(), &self.best.1).collect();
        Some(attacking_moves(self.game, &line, plies as usize))
    }

    /// The solver's win, if such a player could find it. The search's line may be shorter.
    fn seen_win(&self, skill: Skill) -> Option<Win> {
        let mut win = self.finding?.win.clone()?;
        if let Some(moves) = self.winning_moves().filter(|&moves| moves < win.moves) {
            let (kind, line) = (WinKind::Vct, self.best.1.clone());
            if win.kind == kind || !skill.sees(win.moves) {
                win = Win { kind, line, moves };
            }
        }
        skill.sees(win.moves).then_some(win)
    }

    fn has_seen_win(&self, skill: Skill) -> bool {
        self.seen_win(skill).is_some() || self.winning_moves().is_some_and(|n| skill.sees(n))
    }

    fn shown_line(&self) -> Vec<usize> {
        let length = win_in(self.best.0).map_or(ESTIMATED_LINE, |_| usize::MAX);
        self.best.1.iter().copied().take(length).collect()
    }
}

impl Judgement {
    /// `played` leads from `before` to `after`, and has `score`.
    pub(super) fn new(
        played: Option<Point>,
        score: i32,
        [before, after]: [&Examined; 2],
        skill: Skill,
    ) -> Self {
        let best = before.best.0;
        let (outlook, best_outlook) = (skill.outlook_of(score), skill.outlook_of(best));
        let tactic = before.finding.and_then(|finding| finding.tactic);
        let still_wins = outlook.win_in.is_some_and(|plies| plies > 0);
        let starts = |win: &Win| points(before.game.board(), &win.line).next() == played;
        let is_missed = |win: &Win| match win.kind {
            WinKind::Five => tactic != Some(Tactic::Five),
            _ => !still_wins && !starts(win),
        };
        let case = Case {
            before: before.game,
            after: after.game,
            played,
            better: before.first_move().filter(|&point| Some(point) != played),
            reply: after.first_move(),
            missed: before.seen_win(skill).filter(is_missed),
            allowed: after.seen_win(skill),
        };
        let is_oversight = case.oversight().is_some();
        let is_seen = skill == Skill::ENGINE
            || is_oversight
            || before.has_seen_win(skill)
            || after.has_seen_win(skill);
        let loss = match (best_outlook.win_chance - outlook.win_chance).max(0.0) {
            _ if still_wins => 0.0,
            loss if is_seen => loss,
            loss if is_win(best) && score >= 0 => loss.min(UNSEEN_WIN_LOSS),
            loss => loss.min(UNSEEN_LOSS),
        };
        // A position that is all but won is no loss, unless the win at hand was short.
        let missed_win = is_win(best)
            && !is_win(score)
            && before.has_seen_win(skill)
            && (loss > 0.03 || best >= result_in(7, 0));
        let other = before.finding.and_then(|finding| finding.other.as_ref());
        let is_forced = other.is_some_and(|other| other.0 <= result_in(-2, 0))
            && score > result_in(-2, 0)
            && !is_oversight;
        let explanation = case.explain();
        let is_worse = !still_wins && best - score > CLEARLY_WORSE;
        let is_aimless = (explanation.as_ref())
            .is_some_and(|each| matches!(each.cause, Cause::FarFromPlay | Cause::WastedFour));

        let grades = [
            (is_worse || (still_wins && best - score > SLOWER_PLIES)).then_some(Grade::Good),
            (is_worse && is_aimless).then_some(Grade::Inaccuracy),
            (LOSSES.iter().find(|row| loss >= row.0)).map(|row| row.1),
            (outlook.win_in).and_then(|_| resistance(score, best)),
            (missed_win || is_oversight).then_some(Grade::Inaccuracy),
            (is_oversight && is_loss(score) && best > score).then_some(Grade::Mistake),
        ];
        let grade = match is_forced {
            true => Grade::Forced,
            false => grades.into_iter().flatten().max().unwrap_or(Grade::Best),
        };
        Self {
            grade,
            tactic,
            win_chance: outlook.win_chance,
            win_in: outlook.win_in,
            best_chance: best_outlook.win_chance,
            best_win_in: best_outlook.win_in,
            loss,
            best_line: before.shown_line(),
            refutation: after.shown_line(),
            missed_win,
            explanation,
        }
    }

    /// Withdraws all blame from a stone of the opening.
    pub(super) fn excuse(&mut self) {
        (self.grade, self.loss, self.missed_win) = (Grade::Opening, 0.0, false);
    }

    pub fn is_error(&self) -> bool {
        self.grade >= Grade::Inaccuracy
    }
}

/// The grade of a move that is proven to lose, by how long it lasts beside the best one.
fn resistance(score: i32, best: i32) -> Option<Grade> {
    let lasts = |score| win_in(score).filter(|&plies| plies < 0).map(i32::abs);
    let share = f64::from(lasts(score)?) / f64::from(lasts(best).unwrap_or(UNPROVEN_PLIES));
    let grade = RESISTANCES.iter().find(|row| share < row.0);
    (grade.map(|row| row.1)).or((best > ALL_BUT_LOST).then_some(Grade::Good))
}
