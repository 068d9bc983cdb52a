//! Tournament opening rules: one state machine, for which each rule is data.
//!
//! An opening is its stones and its other decisions, each in order. The rule tells how the two
//! lists interleave, so the stones are simply a game's first moves.

mod offers;
mod procedure;
mod text;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use offers::{distinct_offers, images};
use procedure::Step;
pub use procedure::{OpeningRule, Zone};

use crate::board::{Point, Side};
use crate::game::Game;

/// Anything but a stone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Decision {
    Take(Side),
    /// Neither colour: Swap2's two more stones, or Taraguchi's ten offers.
    Branch,
    Count(usize),
    /// One fifth move, by its number on the board.
    Offer(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// It also keeps an offer.
    Place(Point),
    Decide(Decision),
}

impl Action {
    /// The stones among `actions`.
    pub fn stones(actions: &[Self]) -> Vec<Point> {
        let stone = |action: &Self| match *action {
            Self::Place(point) => Some(point),
            Self::Decide(_) => None,
        };
        actions.iter().filter_map(stone).collect()
    }
}

/// What the player who is due has to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", tag = "kind")]
pub enum Stage {
    /// `left` counts this stone, and those that the same player places straight after it.
    Place {
        zone: Zone,
        left: usize,
    },
    Choose {
        branch: Option<Branch>,
    },
    Count {
        most: usize,
    },
    Offer {
        left: usize,
    },
    Pick,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Branch {
    AddTwo,
    OfferTen,
}

/// A decision, who made it, and after how many stones.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Decided {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "1 | 2"))]
    pub player: u8,
    pub ply: usize,
    pub decision: Decision,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum OpeningError {
    #[error("{0} cannot open this game")]
    Unfit(OpeningRule),
    #[error("the opening rule does not allow that, after {0} stones")]
    Illegal(usize),
}

/// An opening under way, or over.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opening {
    rule: OpeningRule,
    /// It has only the opening's stones.
    game: Game,
    steps: &'static [Step],
    /// The player who holds Black.
    black: u8,
    log: Vec<Decided>,
    /// The stones up to the last decision, or change of player.
    settled: usize,
}

impl Opening {
    /// # Errors
    /// Fails unless `game` is an empty board that the rule fits.
    pub fn new(rule: OpeningRule, game: Game) -> Result<Self, OpeningError> {
        let is_empty = game.board().stone_count() == 0 && game.to_move() == Side::Black;
        if !is_empty || !rule.fits(game.rule(), game.board().size()) {
            return Err(OpeningError::Unfit(rule));
        }
        Ok(Self {
            rule,
            game,
            steps: rule.steps(),
            black: 1,
            log: Vec::new(),
            settled: 0,
        })
    }

    /// Goes as far as the two lists reach. Moves after the opening's end are the game's own.
    ///
    /// # Errors
    /// Fails if one of them is illegal, or comes before a step that the other list lacks.
    pub fn replay(
        mut self,
        moves: &[Option<Point>],
        decisions: &[Decision],
    ) -> Result<Self, OpeningError> {
        loop {
            let (stones, decided) = (self.game.moves().len(), self.log.len());
            let next = match self.stage() {
                Some(Stage::Place { .. } | Stage::Pick) => {
                    moves.get(stones).copied().flatten().map(Action::Place)
                }
                Some(_) => decisions.get(decided).copied().map(Action::Decide),
                None => None,
            };
            match next {
                Some(action) => self.apply(action)?,
                None if decided == decisions.len() && (self.is_over() || stones == moves.len()) => {
                    return Ok(self);
                }
                None => return Err(OpeningError::Illegal(stones)),
            }
        }
    }

    pub fn rule(&self) -> OpeningRule {
        self.rule
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn log(&self) -> &[Decided] {
        &self.log
    }

    pub fn is_over(&self) -> bool {
        self.steps.is_empty()
    }

    /// How many stones can no longer be taken back.
    pub fn settled(&self) -> usize {
        self.settled
    }

    /// The player, 1 or 2, who holds `side` now.
    pub fn holder(&self, side: Side) -> u8 {
        match side {
            Side::Black => self.black,
            Side::White => 3 - self.black,
        }
    }

    /// The colour of the player who is due, which need not be that of the next stone.
    pub fn side_due(&self) -> Option<Side> {
        Some(match *self.steps.first()? {
            Step::Stone(side, _) | Step::Choice(side, _) | Step::Count(side, _) => side,
            Step::Offer(_) => Side::Black,
            Step::Pick => Side::White,
        })
    }

    pub fn player_due(&self) -> Option<u8> {
        self.side_due().map(|side| self.holder(side))
    }

    pub fn stage(&self) -> Option<Stage> {
        Some(match *self.steps.first()? {
            Step::Stone(side, zone) => {
                let is_own = |step: &&Step| matches!(step, Step::Stone(by, _) if *by == side);
                let left = self.steps.iter().take_while(is_own).count();
                Stage::Place { zone, left }
            }
            Step::Choice(_, branch) => Stage::Choose {
                branch: branch.map(|steps| match steps[0] {
                    Step::Offer(_) => Branch::OfferTen,
                    _ => Branch::AddTwo,
                }),
            },
            Step::Count(_, most) => Stage::Count { most },
            Step::Offer(_) => Stage::Offer {
                left: self.offer_counts()?.end() - self.offers().len(),
            },
            Step::Pick => Stage::Pick,
        })
    }

    /// How often a player can still choose a colour, if no branch is taken.
    pub fn choices_left(&self) -> usize {
        let is_choice = |step: &&Step| matches!(step, Step::Choice(..));
        self.steps.iter().filter(is_choice).count()
    }

    /// How many fifth moves Black may yet have to show. Where it may instead place a single one for
    /// the opponent to judge, that counts as any number up to the branch's.
    pub fn offer_counts(&self) -> Option<RangeInclusive<usize>> {
        let named = self.log.iter().find_map(|each| match each.decision {
            Decision::Count(count) => Some(count),
            _ => None,
        });
        self.steps.iter().find_map(|step| match *step {
            Step::Count(_, most) | Step::Choice(_, Some(&[Step::Offer(Some(most)), ..])) => {
                Some(1..=most)
            }
            Step::Offer(fixed) => fixed.or(named).map(|count| count..=count),
            _ => None,
        })
    }

    /// The fifth moves that have been shown.
    pub fn offers(&self) -> Vec<Point> {
        let offered = |each: &Decided| match each.decision {
            Decision::Offer(number) => self.game.board().point_at(number),
            _ => None,
        };
        self.log.iter().filter_map(offered).collect()
    }

    /// Everything that the player who is due may do. It is empty only once the opening is over.
    pub fn actions(&self) -> Vec<Action> {
        let board = self.game.board();
        let empty = board.points().filter(|&point| board.is_empty(point));
        match self.stage() {
            Some(Stage::Place { zone, .. }) => {
                let allowed = empty.filter(|&point| zone.holds(board, point));
                allowed.map(Action::Place).collect()
            }
            Some(Stage::Choose { branch }) => (Side::BOTH.map(Decision::Take).into_iter())
                .chain(branch.map(|_| Decision::Branch))
                .map(Action::Decide)
                .collect(),
            Some(Stage::Count { most }) => {
                let counts = (1..=most).map(Decision::Count);
                counts.map(Action::Decide).collect()
            }
            Some(Stage::Offer { .. }) => {
                let offers = self.offers().into_iter();
                let taken: Vec<_> = offers.flat_map(|point| images(board, point)).collect();
                let new = empty.filter(|point| !taken.contains(point));
                new.map(|point| Action::Decide(Decision::Offer(board.index_of(point))))
                    .collect()
            }
            Some(Stage::Pick) => self.offers().into_iter().map(Action::Place).collect(),
            None => Vec::new(),
        }
    }

    /// # Errors
    /// Fails, changing nothing, unless `action` is one of [`Opening::actions`].
    pub fn apply(&mut self, action: Action) -> Result<(), OpeningError> {
        let ply = self.game.moves().len();
        let is_legal = self.actions().contains(&action);
        let (Some(player), Some(stage), true) = (self.player_due(), self.stage(), is_legal) else {
            return Err(OpeningError::Illegal(ply));
        };
        let step = self.steps[0];
        if !matches!(stage, Stage::Offer { left: 2.. }) {
            self.steps = &self.steps[1..];
        }
        match action {
            Action::Place(point) => self.game.play(point).expect("five stones end no game"),
            Action::Decide(decision) => {
                self.log.push(Decided {
                    player,
                    ply,
                    decision,
                });
                match (decision, step) {
                    (Decision::Take(Side::Black), _) => self.black = player,
                    (Decision::Take(Side::White), _) => self.black = 3 - player,
                    (Decision::Branch, Step::Choice(_, Some(branch))) => self.steps = branch,
                    _ => {}
                }
            }
        }
        if matches!(action, Action::Decide(_)) || self.player_due() != Some(player) {
            self.settled = self.game.moves().len();
        }
        Ok(())
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
