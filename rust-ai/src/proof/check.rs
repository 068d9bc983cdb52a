//! Checking a proof. The referee plays every move, and the file is only asked what to try.

use std::collections::{HashMap, HashSet};

use super::key::{Key, stones_of, upright};
use super::tree::{Answer, Proof};
use crate::board::Point;
use crate::game::Game;
use crate::monitor::Untimed;
use crate::record::format_moves;
use crate::solve::leaf::LeafSolver;
use crate::solve::naive::checker::{Checker, Doubt};
use crate::solve::naive::referee::Referee;
use crate::solve::naive::{cell, colour, referee, with_stones};

/// The naive checker gives up on a leaf after asking for this many attacking moves.
const MAX_QUESTIONS: usize = 20_000;

/// Where a proof breaks, and how.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} {fault}", if line.is_empty() { "at the start,".into() } else { format!("after {line},") })]
pub struct Flaw {
    /// The moves from the proof's start.
    pub line: String,
    pub fault: Fault,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the proof has no move")]
    Open,
    #[error("the last move is on a point that is taken")]
    Taken,
    #[error("the game is over, and the attacker has not won")]
    NotWon,
    #[error("the solver finds no win within the leaves' budget")]
    Unsolved,
    #[error("the solver's win takes {found} plies, and the proof says {stated}")]
    TooShort { stated: u32, found: u32 },
    #[error("the naive checker finds that the attack fails")]
    Refuted,
    #[error("no line leads to {0} of the proof's positions")]
    Unreached(usize),
}

/// A proof whose tree has been walked. It holds once every leaf is solved, and no line is open.
pub struct Checklist<'a> {
    proof: &'a Proof,
    leaves: Vec<Leaf>,
    /// Each leaf's place in `leaves`.
    places: HashMap<Key, usize>,
    nodes: HashSet<Key>,
    defences: u64,
    open: Option<Flaw>,
}

struct Leaf {
    line: Vec<Point>,
    plies: u32,
}

impl Proof {
    /// Plays every legal defence at every node, and lists the leaves.
    ///
    /// # Errors
    /// Fails with the first line that breaks the rules or does not win.
    pub fn check(&self) -> Result<Checklist<'_>, Flaw> {
        let mut list = Checklist {
            proof: self,
            leaves: Vec::new(),
            places: HashMap::new(),
            nodes: HashSet::new(),
            defences: 0,
            open: None,
        };
        list.attack(&mut self.start.clone(), self.first)?;
        // Lookups use every node, so none may go unchecked.
        match self.nodes.len() - list.nodes.len() {
            0 => Ok(list),
            others => Err(list
                .open
                .clone()
                .unwrap_or(list.flaw(&[], Fault::Unreached(others)))),
        }
    }
}

impl Checklist<'_> {
    /// The leaves to solve. Transpositions and mirror images count once.
    pub fn leaf_count(&self) -> usize {
        self.leaves.len()
    }

    /// The defences that were played.
    pub fn defence_count(&self) -> u64 {
        self.defences
    }

    /// The first line that has no answer.
    pub fn open_line(&self) -> Option<&Flaw> {
        self.open.as_ref()
    }

    /// Solves the leaf with this number afresh, and gives the nodes that it took.
    ///
    /// # Errors
    /// Fails if that takes more nodes, or the win more plies, than the proof says.
    pub fn solve(&self, number: usize, solver: &mut LeafSolver) -> Result<u64, Flaw> {
        let Leaf { line, plies } = &self.leaves[number];
        let leaf = upright(&self.game(line)).0;
        let fault = match solver.prove(&leaf, self.proof.leaf_nodes, &mut Untimed) {
            Some(win) if win.plies <= *plies => return Ok(win.nodes),
            Some(win) => Fault::TooShort {
                stated: *plies,
                found: win.plies,
            },
            None => Fault::Unsolved,
        };
        Err(self.flaw(line, fault))
    }

    /// Has the naive checker answer each attacking move below a leaf with every empty point.
    /// Gives `false` if the leaf is too large for that.
    ///
    /// # Errors
    /// Fails if the leaf is not solved, or the checker finds a defence.
    pub fn replay(&self, number: usize, solver: &mut LeafSolver) -> Result<bool, Flaw> {
        self.solve(number, solver)?;
        let line = &self.leaves[number].line;
        let (mut game, size) = (self.game(line), self.proof.size());
        let symmetry = upright(&game).1;
        let mut first = game.undo().map(|point| vec![symmetry.apply(point, size)]);
        // The checker starts before the leaf's move, in the orientation of the solver's table.
        let image = |(point, side)| (symmetry.apply(point, size), side);
        let stones: Vec<_> = stones_of(game.board()).into_iter().map(image).collect();
        let game = self.proof.game(&stones, game.to_move());
        let adviser = |board: &Referee| {
            let advice = first
                .take()
                .or_else(|| solver.advise(&with_stones(&game, board)));
            Some(advice?.into_iter().map(cell).collect())
        };
        match Checker::check(
            referee(&game),
            colour(game.to_move()),
            adviser,
            MAX_QUESTIONS,
        ) {
            Ok(_) => Ok(true),
            Err(Doubt::TooLarge) => Ok(false),
            Err(Doubt::Fails(cells)) => {
                let rest = cells.into_iter().skip(1).map(|(row, col)| {
                    symmetry
                        .inverse()
                        .apply(Point::new(row as usize, col as usize), size)
                });
                let line: Vec<Point> = line.iter().copied().chain(rest).collect();
                Err(self.flaw(&line, Fault::Refuted))
            }
        }
    }

    fn game(&self, line: &[Point]) -> Game {
        let mut game = self.proof.start.clone();
        for &point in line {
            game.play(point).expect("the walk has played this line");
        }
        game
    }

    fn flaw(&self, line: &[Point], fault: Fault) -> Flaw {
        let line = format_moves(self.proof.start.board(), line);
        Flaw { line, fault }
    }

    fn note_open(&mut self, game: &Game) {
        if self.open.is_none() {
            self.open = Some(self.flaw(game.moves(), Fault::Open));
        }
    }

    /// Plays `point`, and goes on with `next` unless the attacker has then won.
    fn after(
        &mut self,
        game: &mut Game,
        point: Point,
        next: impl FnOnce(&mut Self, &mut Game) -> Result<(), Flaw>,
    ) -> Result<(), Flaw> {
        if game.play(point).is_err() {
            return Err(self.flaw(&[game.moves(), &[point]].concat(), Fault::Taken));
        }
        match game.outcome().map(|outcome| outcome.winner()) {
            None => next(self, game)?,
            Some(winner) if winner == Some(self.proof.attacker()) => {}
            Some(_) => return Err(self.flaw(game.moves(), Fault::NotWon)),
        }
        game.undo();
        Ok(())
    }

    fn attack(&mut self, game: &mut Game, answer: Answer) -> Result<(), Flaw> {
        match answer {
            Answer::Open => {
                self.note_open(game);
                Ok(())
            }
            Answer::Branch(point) => self.after(game, point, Self::defend),
            Answer::Leaf { point, plies, .. } => self.after(game, point, |list, game| {
                list.add_leaf(game, plies.into());
                Ok(())
            }),
        }
    }

    fn add_leaf(&mut self, game: &Game, plies: u32) {
        let key = Key::of(&stones_of(game.board()), self.proof.size());
        let leaf = Leaf {
            line: game.moves().to_vec(),
            plies,
        };
        let place = *self.places.entry(key).or_insert(self.leaves.len());
        match self.leaves.get_mut(place) {
            None => self.leaves.push(leaf),
            Some(known) if plies < known.plies => *known = leaf,
            Some(_) => {}
        }
    }

    fn defend(&mut self, game: &mut Game) -> Result<(), Flaw> {
        let size = self.proof.size();
        let (key, symmetry) = Key::orient(&stones_of(game.board()), size);
        let Some(node) = self.proof.nodes.get(&key) else {
            self.note_open(game);
            return Ok(());
        };
        if !self.nodes.insert(key) {
            return Ok(());
        }
        for defence in game.board().points() {
            if game.board().is_empty(defence) {
                let answer = node.answers[self.proof.index(symmetry.apply(defence, size))];
                let answer = answer.map(|point| symmetry.inverse().apply(point, size));
                self.defences += 1;
                self.after(game, defence, |list, game| list.attack(game, answer))?;
            }
        }
        Ok(())
    }
}
