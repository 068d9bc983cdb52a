//! Replays a claimed win against every defence on the board, with no notion of a threat.
//!
//! The solver is only asked for the attacker's moves, and none of its answers is trusted.

use std::collections::HashSet;

use super::referee::{Cell, Colour, Referee};

/// Why a win was not confirmed.
#[derive(Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The attack fails after these moves, or the adviser knows no way on.
    Fails(Vec<Cell>),
    /// The proof has more positions than were allowed.
    TooLarge,
}

/// Checks wins of one colour. `Adviser` gives a winning line for that colour, both sides' moves.
pub struct Checker<Adviser> {
    board: Referee,
    attacker: Colour,
    adviser: Adviser,
    path: Vec<Cell>,
    /// Positions with the attacker to move that are confirmed.
    confirmed: HashSet<Referee>,
    questions_left: usize,
    max_plies: usize,
}

impl<Adviser: FnMut(&Referee) -> Option<Vec<Cell>>> Checker<Adviser> {
    /// Checks that `attacker`, who is to move, wins. Gives the number of questions that it asked.
    pub fn check(
        board: Referee,
        attacker: Colour,
        adviser: Adviser,
        max_questions: usize,
    ) -> Result<usize, Doubt> {
        Self::check_within(usize::MAX, board, attacker, adviser, max_questions)
    }

    /// The same for a win that no defence puts off past `max_plies`.
    pub fn check_within(
        max_plies: usize,
        board: Referee,
        attacker: Colour,
        adviser: Adviser,
        max_questions: usize,
    ) -> Result<usize, Doubt> {
        let mut checker = Self {
            board,
            attacker,
            adviser,
            path: Vec::new(),
            confirmed: HashSet::new(),
            questions_left: max_questions,
            max_plies,
        };
        checker.attack(&mut Vec::new())?;
        Ok(max_questions - checker.questions_left)
    }

    fn require(&self, holds: bool) -> Result<(), Doubt> {
        holds
            .then_some(())
            .ok_or_else(|| Doubt::Fails(self.path.clone()))
    }

    fn after(
        &mut self,
        cell: Cell,
        colour: Colour,
        next: impl FnOnce(&mut Self) -> Result<(), Doubt>,
    ) -> Result<(), Doubt> {
        self.board.set(cell, Some(colour));
        self.path.push(cell);
        next(self)?;
        self.path.pop();
        self.board.set(cell, None);
        Ok(())
    }

    /// Adds the attacking moves that it is advised to `plans`.
    fn attack(&mut self, plans: &mut Vec<Vec<Cell>>) -> Result<(), Doubt> {
        if self.confirmed.contains(&self.board) {
            return Ok(());
        }
        self.questions_left = self.questions_left.checked_sub(1).ok_or(Doubt::TooLarge)?;
        let line = (self.adviser)(&self.board).unwrap_or_default();
        self.require(line.first().is_some_and(|&cell| self.board.is_empty(cell)))?;
        let is_foul = self.board.is_foul(line[0], self.attacker);
        self.require(!is_foul)?;
        plans.push(line.iter().step_by(2).copied().collect());
        if !self.board.wins(line[0], self.attacker) {
            let mut plans = vec![line.iter().skip(2).step_by(2).copied().collect()];
            self.after(line[0], self.attacker, |checker| checker.defend(&mut plans))?;
        }
        self.confirmed.insert(self.board.clone());
        Ok(())
    }

    /// Tries every move. Most lose to one of the `plans`, which spares asking the adviser.
    fn defend(&mut self, plans: &mut Vec<Vec<Cell>>) -> Result<(), Doubt> {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        self.require(self.path.len() + 2 <= self.max_plies)?;
        let max_fours = (self.max_plies - self.path.len() - 2) / 2;
        let cells = self.board.empty_cells();
        self.require(
            !cells.is_empty() && !cells.iter().any(|&cell| self.board.wins(cell, defender)),
        )?;
        let fives: Vec<Cell> = cells
            .iter()
            .copied()
            .filter(|&cell| self.board.wins(cell, attacker))
            .collect();
        for cell in cells {
            let leaves_five = self.board.with(cell, defender, |board| {
                fives
                    .iter()
                    .any(|&five| five != cell && board.wins(five, attacker))
            });
            if leaves_five || self.board.is_foul(cell, defender) {
                continue;
            }
            self.after(cell, defender, |checker| {
                let mut known = plans.iter().map(|plan| &plan[..plan.len().min(max_fours)]);
                if known.any(|plan| wins_by_fours(&mut checker.board, attacker, cell, plan)) {
                    return Ok(());
                }
                checker.attack(plans)
            })?;
        }
        Ok(())
    }
}

/// Whether `plan` wins by fours alone. Any five that the defender could make holds `last`.
fn wins_by_fours(board: &mut Referee, attacker: Colour, last: Cell, plan: &[Cell]) -> bool {
    let defender = attacker.other();
    let Some((&four, rest)) = plan.split_first() else {
        return false;
    };
    if !board.is_empty(four) || board.is_foul(four, attacker) {
        return false;
    }
    board.with(four, attacker, |board| {
        board.fives_through(last, defender).is_empty()
            && !board.fives_through(four, attacker).is_empty()
            && board.blocks(four, attacker).into_iter().all(|block| {
                board.is_foul(block, defender)
                    || board.with(block, defender, |board| {
                        wins_by_fours(board, attacker, block, rest)
                    })
            })
    })
}
