//! Finds the cause of an error. Where several fit, it takes the one that is easiest to see.

use super::cause::{Cause, Explanation};
use super::threats::{
    Threat, ThreatKind, count_five_points, lines_of_threes, threats, threats_through,
};
use super::twos::{twos_made, twos_stopped};
use super::win::{Win, WinKind, forbidden_block};
use super::{Tactic, after, numbers};
use crate::board::Point;
use crate::game::{Game, Outcome};

/// A move further than this from every stone takes no part in the game.
const NEAR: usize = 2;

/// A move, and what is known of the positions on either side of it.
pub(super) struct Case<'a> {
    pub before: &'a Game,
    pub after: &'a Game,
    /// `None` for a pass.
    pub played: Option<Point>,
    /// The best move, if it is another.
    pub better: Option<Point>,
    pub reply: Option<Point>,
    /// The win that the move let go, and the one that it gave away, if its player could see them.
    pub missed: Option<Win>,
    pub allowed: Option<Win>,
}

impl Case<'_> {
    pub fn explain(&self) -> Option<Explanation> {
        let [missed, allowed] =
            [&self.missed, &self.allowed].map(|win| win.as_ref().map(|win| win.moves));
        let is_allowed_shorter = missed
            .zip(allowed)
            .is_some_and(|(missed, allowed)| allowed < missed);
        (self.oversight())
            .or_else(|| self.missed_win().filter(|_| !is_allowed_shorter))
            .or_else(|| self.unblocked(ThreatKind::OpenThree))
            .or_else(|| self.wrong_end())
            .or_else(|| self.wasted(ThreatKind::Four))
            .or_else(|| self.allowed_win())
            .or_else(|| self.wasted(ThreatKind::OpenThree))
            .or_else(|| self.far_from_play())
            .or_else(|| self.lost_initiative())
            .or_else(|| self.poor_shape())
            .or_else(|| self.missed_key_point())
    }

    /// What is wrong whatever the rest of the position: a five not made, a four or an open three
    /// ignored, or a foul that no four forced.
    pub fn oversight(&self) -> Option<Explanation> {
        let is_at_once = |win: &Win| win.kind == WinKind::Five || win.kind == WinKind::OpenFour;
        let could_win = self.missed.as_ref().is_some_and(is_at_once);
        if (self.missed.as_ref()).is_some_and(|win| win.kind == WinKind::Five) {
            return self.missed_win();
        }
        if forbidden_block(self.before).is_some() {
            return None;
        }
        if let Some(Outcome::Foul(foul)) = self.after.outcome() {
            return Some(Explanation::new(Cause::Foul).with_foul(self.after, foul));
        }
        // Blocking one end of an open four is no oversight, as nothing else would have done.
        let could_stop = || self.better.is_some_and(|point| self.stops_fours(point));
        let four = (self.unblocked(ThreatKind::Four))
            .filter(|_| !self.blocks(self.played) || could_stop());
        four.or_else(|| {
            let three = self.unblocked(ThreatKind::OpenThree);
            let ignored = three.filter(|_| !self.blocks(self.played))?;
            could_win
                .then(|| self.missed_win())
                .flatten()
                .or(Some(ignored))
        })
    }

    fn faced(game: &Game, by: &Game) -> Vec<Threat> {
        threats(game.board(), game.rule(), by.to_move().opponent())
    }

    /// Whether a move leaves a five point fewer or, if there is none, an open three fewer.
    fn blocks(&self, point: Option<Point>) -> bool {
        let Some(point) = point else { return false };
        let faced = Self::faced(self.before, self.before);
        let left = Self::faced(&after(self.before, point), self.before);
        match count_five_points(&faced) {
            0 => lines_of_threes(&left) < lines_of_threes(&faced),
            fives => count_five_points(&left) < fives,
        }
    }

    fn stops_fours(&self, point: Point) -> bool {
        count_five_points(&Self::faced(&after(self.before, point), self.before)) == 0
    }

    /// The threats that a move of the side to move makes.
    fn made(game: &Game, point: Point) -> Vec<Threat> {
        let next = after(game, point);
        threats_through(next.board(), game.rule(), point, game.to_move())
    }

    fn makes(&self, point: Option<Point>, kind: ThreatKind) -> bool {
        let made = point.map_or(Vec::new(), |point| Self::made(self.before, point));
        made.iter().any(|threat| threat.kind == kind)
    }

    /// A three may be left for as long as a four is being made or blocked.
    fn unblocked(&self, kind: ThreatKind) -> Option<Explanation> {
        let is_kind = |threat: &Threat| threat.kind == kind;
        let faced = Self::faced(self.before, self.before);
        let is_busy = kind == ThreatKind::OpenThree
            && (self.makes(self.played, ThreatKind::Four)
                || faced.iter().any(|threat| threat.kind == ThreatKind::Four));
        let mut left = Self::faced(self.after, self.before);
        left.retain(is_kind);
        let cause = match kind {
            ThreatKind::Four => Cause::UnblockedFour,
            ThreatKind::OpenThree => Cause::UnblockedThree,
        };
        let applies = self.after.outcome().is_none() && !is_busy && !left.is_empty();
        (applies && faced.iter().any(is_kind))
            .then(|| Explanation::new(cause).with_threats(self.after, &left))
    }

    /// A four counts only if both moves stop it, which takes Caro's two blocks.
    fn wrong_end(&self) -> Option<Explanation> {
        let mut faced = Self::faced(self.before, self.before);
        let answers = |point: Point| self.blocks(Some(point)) && self.stops_fours(point);
        if !answers(self.played?) || !answers(self.better?) {
            return None;
        }
        if count_five_points(&faced) > 0 {
            faced.retain(|threat| threat.kind == ThreatKind::Four);
        }
        faced.iter_mut().for_each(|threat| threat.points.clear());
        let explanation = Explanation::new(Cause::WrongEnd).with_threats(self.after, &faced);
        Some(explanation.with_ring(self.after, self.better?))
    }

    fn wasted(&self, kind: ThreatKind) -> Option<Explanation> {
        if !self.makes(self.played, kind) || self.blocks(self.played) {
            return None;
        }
        let cause = match kind {
            ThreatKind::Four => Cause::WastedFour,
            ThreatKind::OpenThree => Cause::WastedThree,
        };
        let made = Self::made(self.before, self.played?);
        Some(Explanation {
            line: numbers(self.after.board(), self.reply.as_slice()),
            ..Explanation::new(cause).with_threats(self.after, &made)
        })
    }

    fn missed_win(&self) -> Option<Explanation> {
        let win = self.missed.as_ref()?;
        let cause = match win.kind {
            WinKind::Five => Cause::MissedFive,
            WinKind::OpenFour => Cause::MissedOpenFour,
            WinKind::DoubleFour => Cause::MissedDoubleFour,
            WinKind::FourThree => Cause::MissedFourThree,
            WinKind::DoubleThree => Cause::MissedDoubleThree,
            WinKind::Trap => Cause::MissedTrap,
            WinKind::Vcf => Cause::MissedVcf,
            WinKind::Vct => Cause::MissedVct,
        };
        Some(Explanation {
            is_before: true,
            ..Explanation::new(cause).with_line(self.before, &win.line)
        })
    }

    fn allowed_win(&self) -> Option<Explanation> {
        let win = self.allowed.as_ref()?;
        let cause = match win.kind {
            WinKind::DoubleFour => Cause::AllowedDoubleFour,
            WinKind::FourThree => Cause::AllowedFourThree,
            WinKind::DoubleThree => Cause::AllowedDoubleThree,
            WinKind::Trap => Cause::ForbiddenTrap,
            WinKind::Vct => Cause::AllowedVct,
            WinKind::Five | WinKind::OpenFour | WinKind::Vcf => Cause::AllowedVcf,
        };
        Some(Explanation::new(cause).with_line(self.after, &win.line))
    }

    fn far_from_play(&self) -> Option<Explanation> {
        let board = self.before.board();
        let is_near = |point: Point| {
            let mut stones = board.points().filter(|&stone| !board.is_empty(stone));
            stones.any(|stone| stone.distance(point) <= NEAR)
        };
        let better = self.better.filter(|&better| is_near(better))?;
        (!is_near(self.played?))
            .then(|| Explanation::new(Cause::FarFromPlay).with_ring(self.after, better))
    }

    fn lost_initiative(&self) -> Option<Explanation> {
        let attacks = |game: &Game, point: &Point| Tactic::of(game, *point).is_attack();
        if (self.played).is_some_and(|point| attacks(self.before, &point)) {
            return None;
        }
        let own = self.better.filter(|point| attacks(self.before, point));
        let theirs = self.reply.filter(|point| attacks(self.after, point));
        let (game, point) = match own {
            Some(point) => (self.before, point),
            None => (self.after, theirs?),
        };
        let line = numbers(game.board(), &[point]);
        Some(Explanation {
            is_before: own.is_some(),
            ..Explanation::new(Cause::LostInitiative).with_line(game, &line)
        })
    }

    /// Compares the two moves by the open twos that they stop, and by those that they make.
    fn poor_shape(&self) -> Option<Explanation> {
        let (game, better) = (self.before, self.better?);
        let stopped = |point| twos_stopped(game.board(), game.rule(), point, game.to_move());
        let made = |point| twos_made(game.board(), game.rule(), point, game.to_move());
        let compare = |twos: &dyn Fn(Point) -> Vec<Vec<Point>>| {
            let (best, played) = (twos(better), self.played.map_or(Vec::new(), twos));
            (best.len().saturating_sub(played.len()), best.concat())
        };
        let causes = [
            (Cause::WeakShape, compare(&made)),
            (Cause::UnblockedTwo, compare(&stopped)),
        ];
        let (cause, (more, stones)) = causes.into_iter().max_by_key(|each| each.1.0)?;
        (more > 0).then(|| Explanation {
            is_before: true,
            line: numbers(game.board(), &[better]),
            rings: numbers(game.board(), &stones),
            ..Explanation::new(cause)
        })
    }

    fn missed_key_point(&self) -> Option<Explanation> {
        let point = self.better.filter(|&point| self.reply == Some(point))?;
        Some(Explanation::new(Cause::MissedKeyPoint).with_ring(self.after, point))
    }
}
