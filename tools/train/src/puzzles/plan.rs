//! How many puzzles of each kind are still wanted.

use gomoku_ai::board::Rule;
use gomoku_ai::training::RULES;

use super::puzzle::{FEW_STONES, Grade, Puzzle, Theme};

/// A fuller board is hard to read.
const MOST_STONES: usize = 40;
/// The same for the common kinds, where there is plenty of choice.
const MODERATE_STONES: usize = 26;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    Graded(Grade),
    Themed(Theme),
}

/// A kind, the most stones, and how many are wanted under each rule. A puzzle counts for the first
/// row that it fits and that has room.
const COLLECTION: [(Kind, usize, usize); 16] = {
    use Grade::*;
    use Kind::{Graded, Themed};
    [
        (Themed(Theme::Forbidden), MOST_STONES, 120),
        (Themed(Theme::Quiet), MOST_STONES, 40),
        (Graded(StopFive), FEW_STONES, 25),
        (Graded(WinInTwo), FEW_STONES, 70),
        (Graded(StopWinInTwo), FEW_STONES, 70),
        (Graded(WinInThree), FEW_STONES, 40),
        (Graded(StopVcf), FEW_STONES, 20),
        (Graded(ShortVct), FEW_STONES, 30),
        (Graded(WinInTwo), MODERATE_STONES, 20),
        (Graded(StopWinInTwo), MODERATE_STONES, 70),
        (Graded(WinInThree), MODERATE_STONES, 120),
        (Graded(StopVcf), MODERATE_STONES, 60),
        (Graded(ShortVcf), MOST_STONES, 120),
        (Graded(ShortVct), MODERATE_STONES, 140),
        (Graded(LongVct), MOST_STONES, 100),
        (Graded(LongVcf), MOST_STONES, 10),
    ]
};

struct Quota {
    rule: Rule,
    kind: Kind,
    most_stones: usize,
    left: usize,
}

/// The puzzles to look for.
pub struct Plan(Vec<Quota>);

impl Plan {
    /// The page's collection.
    pub fn collection() -> Self {
        Self::under_each_rule(&COLLECTION)
    }

    /// `each` wins of every grade from a win in two to a long VCT.
    pub fn wins(each: usize) -> Self {
        use Grade::*;
        let grades = [WinInTwo, WinInThree, ShortVcf, ShortVct, LongVcf, LongVct];
        let most_stones = |grade| if grade > WinInThree { 56 } else { 34 };
        Self::under_each_rule(&grades.map(|grade| (Kind::Graded(grade), most_stones(grade), each)))
    }

    /// `each` wins that start with a quiet move, which are too rare to be found along with the rest.
    pub fn quiet_moves(each: usize) -> Self {
        Self::under_each_rule(&[(Kind::Themed(Theme::Quiet), MOST_STONES, each)])
    }

    pub(super) fn is_for_quiet_moves(&self) -> bool {
        self.0
            .iter()
            .all(|quota| quota.kind == Kind::Themed(Theme::Quiet))
    }

    fn under_each_rule(rows: &[(Kind, usize, usize)]) -> Self {
        let quotas = RULES.into_iter().flat_map(|rule| {
            rows.iter().map(move |&(kind, most_stones, left)| Quota {
                rule,
                kind,
                most_stones,
                left,
            })
        });
        let is_possible = |quota: &Quota| {
            quota.kind != Kind::Themed(Theme::Forbidden) || quota.rule == Rule::Renju
        };
        Self(quotas.filter(is_possible).collect())
    }

    /// How many are still wanted.
    pub fn left(&self) -> usize {
        self.0.iter().map(|quota| quota.left).sum()
    }

    fn open(&self, rule: Rule) -> impl Iterator<Item = &Quota> {
        self.0
            .iter()
            .filter(move |quota| quota.rule == rule && quota.left > 0)
    }

    /// The most stones of any puzzle that is still wanted.
    pub(super) fn most_stones(&self, rule: Rule) -> Option<usize> {
        self.open(rule).map(|quota| quota.most_stones).max()
    }

    /// Whether the slow search for a win by threats could give a puzzle.
    pub(super) fn wants_vct(&self, rule: Rule, stones: usize) -> bool {
        self.open(rule).any(|quota| {
            stones <= quota.most_stones
                && matches!(
                    quota.kind,
                    Kind::Graded(Grade::ShortVct | Grade::LongVct) | Kind::Themed(Theme::Quiet)
                )
        })
    }

    /// The quota that `puzzle` would count for, and how many that still wants.
    pub(super) fn place(&self, puzzle: &Puzzle) -> Option<(usize, usize)> {
        let themes = puzzle.themes();
        let index = self.0.iter().position(|quota| {
            let fits = match quota.kind {
                Kind::Graded(grade) => grade == puzzle.grade,
                Kind::Themed(theme) => themes.contains(&theme),
            };
            fits && quota.left > 0
                && quota.rule == puzzle.game.rule()
                && puzzle.stones() <= quota.most_stones
        })?;
        Some((index, self.0[index].left))
    }

    /// Counts `puzzle`, and tells whether it was wanted.
    pub(super) fn take(&mut self, puzzle: &Puzzle) -> bool {
        self.place(puzzle)
            .map(|(index, _)| self.0[index].left -= 1)
            .is_some()
    }
}
