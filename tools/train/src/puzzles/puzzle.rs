//! A puzzle, with its grade and themes.

use gomoku_ai::board::{Point, Side};
use gomoku_ai::coach::{Tactic, ThreatKind, threats};
use gomoku_ai::game::Game;
use gomoku_ai::solve::Method;
use serde::{Deserialize, Serialize};

/// A beginner can take in this many stones at a glance.
pub const FEW_STONES: usize = 14;

/// By the length of the win or the threat, and by whether fours alone are enough.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    WinInTwo,
    WinInThree,
    ShortVcf,
    ShortVct,
    LongVcf,
    LongVct,
    StopFive,
    StopWinInTwo,
    StopVcf,
}

impl Grade {
    pub fn of_win(line: &[Point], method: Method) -> Self {
        match (line.len(), method) {
            (..=3, _) => Self::WinInTwo,
            (..=5, _) => Self::WinInThree,
            (..=11, Method::Vcf) => Self::ShortVcf,
            (..=11, Method::Vct) => Self::ShortVct,
            (_, Method::Vcf) => Self::LongVcf,
            (_, Method::Vct) => Self::LongVct,
        }
    }

    pub fn of_threat(line: &[Point]) -> Self {
        match line.len() {
            ..3 => Self::StopFive,
            3 => Self::StopWinInTwo,
            _ => Self::StopVcf,
        }
    }

    pub fn is_defence(self) -> bool {
        self >= Self::StopFive
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    Win,
    Defend,
    FourThree,
    Vcf,
    Vct,
    Quiet,
    Forbidden,
}

/// A position in which the side to move must find a win, or the defence to one.
#[derive(Debug, Clone)]
pub struct Puzzle {
    pub(super) game: Game,
    pub(super) grade: Grade,
    /// The main line of the solver's proof. In a defence it is the threat, and the opponent starts.
    pub(super) line: Vec<Point>,
    /// The first moves that are known to win, or all those that hold.
    pub(super) answers: Vec<Point>,
    pub(super) rating: Option<u32>,
}

impl Puzzle {
    /// Depends on the position alone, so that progress outlasts another mining.
    pub(super) fn id(&self) -> u32 {
        crc32fast::hash(format!("{} {:?}", self.game.rule(), self.game.board()).as_bytes())
    }

    pub(super) fn stones(&self) -> usize {
        self.game.moves().len()
    }

    /// The position from which `line` is played.
    pub(super) fn line_start(&self) -> Game {
        match self.grade.is_defence() {
            true => passed(&self.game),
            false => self.game.clone(),
        }
    }

    /// Before the answers are known, the line's first move stands for them.
    pub(super) fn themes(&self) -> Vec<Theme> {
        let mut game = self.line_start();
        let (attacker, is_win) = (game.to_move(), !self.grade.is_defence());
        let (mut attacks, mut is_all_fours, mut is_trap) = (Vec::new(), true, false);
        for &point in &self.line {
            if game.to_move() == attacker {
                attacks.push(Tactic::of(&game, point));
            } else {
                let fives = five_points(&game, attacker);
                is_all_fours &= !fives.is_empty();
                is_trap |= matches!(fives[..], [five] if game.foul_for_mover(five).is_some());
            }
            game.play(point).expect("the line is legal");
        }
        let starts_with_four_three = attacks[0] == Tactic::FourThree;
        let is_quiet = |&point: &Point| Tactic::of(&self.game, point) == Tactic::Quiet;
        let themes = [
            (Theme::Win, is_win),
            (Theme::Defend, !is_win),
            (
                Theme::FourThree,
                attacks
                    .iter()
                    .take(2)
                    .any(|&tactic| tactic == Tactic::FourThree),
            ),
            (
                Theme::Vcf,
                is_all_fours && attacks.len() > 2 + usize::from(starts_with_four_three),
            ),
            (Theme::Vct, !is_all_fours),
            (
                Theme::Quiet,
                is_win && self.answers.iter().chain(&self.line[..1]).all(is_quiet),
            ),
            (Theme::Forbidden, is_trap),
        ];
        themes
            .into_iter()
            .filter_map(|(theme, fits)| fits.then_some(theme))
            .collect()
    }
}

/// Where `side` would make five.
pub fn five_points(game: &Game, side: Side) -> Vec<Point> {
    let all = threats(game.board(), game.rule(), side).into_iter();
    all.filter(|threat| threat.kind == ThreatKind::Four)
        .flat_map(|four| four.points)
        .collect()
}

/// The same stones with the other side to move.
pub fn passed(game: &Game) -> Game {
    Game::from_setup(game.rule(), game.board().clone(), game.to_move().opponent())
}

/// `game` after a move on an empty point. It must be unfinished.
pub fn after(game: &Game, point: Point) -> Game {
    let mut next = game.clone();
    next.play(point).expect("the point is empty");
    next
}

/// The moves that the page lets a player make.
pub fn legal_moves(game: &Game) -> Vec<Point> {
    let is_legal =
        |&point: &Point| game.board().is_empty(point) && game.foul_for_mover(point).is_none();
    game.board().points().filter(is_legal).collect()
}
