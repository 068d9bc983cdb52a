//! Finds the moves between positions that are stored in no order and in any orientation.

use std::collections::HashMap;

use crate::board::{Board, Point, Side, Symmetry};
use crate::game::Game;
use crate::record::draft::{Draft, Place};
use crate::record::limits::{MAX_BYTES, MAX_MOVES, ensure_size};
use crate::record::problem::Problem;

/// `None` is a pass.
type Stone = Option<Point>;

/// A node of the tree that has the position of a record.
pub(super) struct Arrival {
    pub record: usize,
    pub place: Place,
    /// Takes the record's points to the tree's.
    pub symmetry: Symmetry,
    /// False for a transposition. Its line ends there, and goes on at the first.
    pub is_first: bool,
}

struct Position {
    /// Black's half first, rounded up.
    stones: Vec<Stone>,
    /// `None` for one that only fills a gap on the way to another.
    record: Option<usize>,
    children: Vec<usize>,
}

pub(super) struct Graph {
    size: usize,
    /// The empty board is first.
    positions: Vec<Position>,
    by_key: HashMap<u64, usize>,
    stone_count: usize,
}

impl Graph {
    pub fn new(size: usize) -> Self {
        let empty = Position {
            stones: Vec::new(),
            record: None,
            children: Vec::new(),
        };
        Self {
            size,
            positions: vec![empty],
            by_key: HashMap::from([(0, 0)]),
            stone_count: 0,
        }
    }

    /// Of two records with one position, the first counts.
    pub fn add(&mut self, stones: Vec<Stone>, record: usize) -> Result<(), Problem> {
        let index = self.find_or_add(stones)?;
        self.positions[index].record.get_or_insert(record);
        Ok(())
    }

    /// Adds the moves to `draft`, shows `visit` each node that has a record, and counts the records shown.
    pub fn grow(
        mut self,
        draft: &mut Draft,
        mut visit: impl FnMut(&mut Draft, &Arrival) -> Result<(), Problem>,
    ) -> Result<usize, Problem> {
        self.link()?;
        let mut is_shown = vec![false; self.positions.len()];
        let mut is_expanded = is_shown.clone();
        let mut arrive = |draft: &mut Draft, index: usize, place, symmetry| {
            let Some(record) = self.positions[index].record else {
                return Ok(());
            };
            let is_first = !std::mem::replace(&mut is_shown[index], true);
            visit(
                draft,
                &Arrival {
                    record,
                    place,
                    symmetry,
                    is_first,
                },
            )
        };
        arrive(draft, 0, Place::default(), Symmetry::all()[0])?;
        let mut game = draft.tree.start();
        let mut path = vec![(Place::default(), self.positions[0].children.iter(), None)];
        while let Some((above, children, _)) = path.last_mut() {
            let (mut place, next) = (*above, children.next());
            let Some(&child) = next else {
                match path.pop().and_then(|step| step.2) {
                    Some(pass) => game.undo_pass(pass),
                    None => drop(game.undo()),
                }
                continue;
            };
            let Some((stone, symmetry)) = self.move_to(child, &game) else {
                continue;
            };
            draft.play(&mut place, stone)?;
            arrive(draft, child, place, symmetry)?;
            let pass = match stone {
                Some(point) => {
                    game.play(point)
                        .expect("the point is free, and the game goes on");
                    None
                }
                None => Some(game.pass_undoably()),
            };
            // Under Renju, one order of the same stones may end in a foul where another goes on.
            let goes_on =
                game.outcome().is_none() && !std::mem::replace(&mut is_expanded[child], true);
            let children = if goes_on {
                &self.positions[child].children[..]
            } else {
                &[]
            };
            path.push((place, children.iter(), pass));
        }
        Ok(is_shown.into_iter().filter(|&is_shown| is_shown).count())
    }

    /// Makes each position a child of all that come one move before it. If none does, it adds one.
    fn link(&mut self) -> Result<(), Problem> {
        let mut index = 1;
        while let Some(Position { stones, .. }) = self.positions.get(index) {
            let (black, hashes) = (stones.len().div_ceil(2), self.hashes(stones));
            let (side, last_movers) = match stones.len() % 2 {
                1 => (Side::Black, 0..black),
                _ => (Side::White, black..stones.len()),
            };
            let parent_without = |at: usize| {
                let own = self.stone_hashes(stones[at], side);
                let rest = hashes
                    .iter()
                    .zip(own)
                    .map(|(all, own)| all.wrapping_sub(own));
                self.by_key.get(&rest.min()?).copied()
            };
            let mut parents: Vec<_> = last_movers.clone().filter_map(parent_without).collect();
            if parents.is_empty() {
                let centre = Point::new(self.size / 2, self.size / 2);
                let outermost =
                    last_movers.max_by_key(|&at| stones[at].map(|point| point.distance(centre)));
                let mut rest = stones.clone();
                rest.remove(outermost.expect("only the first position is empty"));
                parents.push(self.find_or_add(rest)?);
            }
            parents.sort_unstable();
            parents.dedup();
            for parent in parents {
                self.positions[parent].children.push(index);
            }
            index += 1;
        }
        Ok(())
    }

    fn find_or_add(&mut self, stones: Vec<Stone>) -> Result<usize, Problem> {
        let key = self.hashes(&stones).into_iter().min().unwrap_or_default();
        let index = *self.by_key.entry(key).or_insert(self.positions.len());
        if index == self.positions.len() {
            if index > MAX_MOVES {
                return Err(Problem::TooManyMoves { limit: MAX_MOVES });
            }
            // The positions that fill gaps count as if the file held them.
            self.stone_count += stones.len();
            ensure_size(2 * self.stone_count, MAX_BYTES)?;
            self.positions.push(Position {
                stones,
                record: None,
                children: Vec::new(),
            });
        }
        Ok(index)
    }

    /// The move from `game` to a position, and the orientation in which it leads there.
    fn move_to(&self, child: usize, game: &Game) -> Option<(Stone, Symmetry)> {
        let (board, stones): (&Board, _) = (game.board(), &self.positions[child].stones);
        let count = stones.iter().flatten().count();
        Symmetry::all().into_iter().find_map(|symmetry| {
            let mut missing = with_sides(stones)
                .filter_map(|(stone, side)| Some((symmetry.apply(stone?, self.size), side)))
                .filter(|&(point, side)| board.stone_at(point) != Some(side));
            let stone = match (missing.next(), missing.next()) {
                (None, _) => None,
                (Some((point, side)), None) if side == game.to_move() && board.is_empty(point) => {
                    Some(point)
                }
                _ => return None,
            };
            (count == board.stone_count() + stone.iter().len()).then_some((stone, symmetry))
        })
    }

    /// One for each symmetry. The least is the position's key.
    fn hashes(&self, stones: &[Stone]) -> [u64; 8] {
        with_sides(stones).fold([0; 8], |sums, (stone, side)| {
            let own = self.stone_hashes(stone, side);
            std::array::from_fn(|at| own[at].wrapping_add(sums[at]))
        })
    }

    fn stone_hashes(&self, stone: Stone, side: Side) -> [u64; 8] {
        Symmetry::all().map(|symmetry| {
            let slot = stone.map_or(0, |point| symmetry.apply(point, self.size).slot());
            fastrand::Rng::with_seed((2 * slot + side as usize) as u64).u64(..)
        })
    }
}

fn with_sides(stones: &[Stone]) -> impl Iterator<Item = (Stone, Side)> {
    let side = |at: usize| Side::BOTH[usize::from(at >= stones.len().div_ceil(2))];
    stones
        .iter()
        .enumerate()
        .map(move |(at, &stone)| (stone, side(at)))
}
