//! What a proof holds, and what follows from that: lengths, sizes and open lines.

use std::collections::{BTreeMap, BTreeSet};

use super::key::{Key, Stone, stones_of, with};
use crate::board::{Board, Point, Rule, Side};
use crate::game::Game;

/// The attacker's move in one position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Answer {
    /// None is known yet.
    Open,
    /// After it, the solver proves the win.
    Leaf {
        point: Point,
        /// The most plies that are left after it: 0 if it ends the game.
        plies: u8,
        /// The binary logarithm of the solver's nodes, rounded up.
        work: u8,
    },
    /// After it comes another node.
    Branch(Point),
}

impl Answer {
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Open => None,
            Self::Leaf { point, .. } | Self::Branch(point) => Some(point),
        }
    }

    /// The win after the move, if that is a leaf.
    pub fn leaf_win(self) -> Option<Win> {
        match self {
            Self::Leaf { plies, work, .. } => Some(Win {
                plies: plies.into(),
                size: 1 << work,
            }),
            _ => None,
        }
    }

    /// The same answer in another orientation.
    pub fn map(mut self, image: impl FnOnce(Point) -> Point) -> Self {
        if let Self::Leaf { point, .. } | Self::Branch(point) = &mut self {
            *point = image(*point);
        }
        self
    }
}

/// A position with the defender to move, in its key's orientation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Node {
    /// The answer to the defence on each point of the board, by the point's index.
    pub answers: Vec<Answer>,
    /// `None` while a line below it is open.
    pub win: Option<Win>,
}

/// A proven win from one position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Win {
    /// No defence lasts more plies, the winning move included.
    pub plies: u32,
    /// The size of the proof: about the solver's nodes, over all its leaves.
    pub size: u64,
}

impl Win {
    /// The same win, counted from one ply earlier.
    pub(super) fn earlier(self) -> Self {
        Self {
            plies: self.plies + 1,
            ..self
        }
    }
}

/// A tree that shows how the side to move in its start, the attacker, wins against every defence.
/// It may be unfinished, and only [`Proof::check`] tells whether it is right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Proof {
    pub(super) start: Game,
    pub(super) leaf_nodes: u64,
    pub(super) first: Answer,
    pub(super) nodes: BTreeMap<Key, Node>,
}

/// Why two proofs cannot be merged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("it is a proof of another position, or has another budget for its leaves")]
pub struct Mismatch;

impl Proof {
    /// No leaf may take more nodes, so that no file can make a reader work for ever.
    pub const MAX_LEAF_NODES: u64 = 100_000_000;

    pub const USUAL_LEAF_NODES: u64 = 500_000;

    /// A proof of `game`, which is not over, with everything still to do.
    pub fn new(game: &Game, leaf_nodes: u64) -> Self {
        Self {
            start: Game::from_setup(game.rule(), game.board().clone(), game.to_move()),
            leaf_nodes: leaf_nodes.min(Self::MAX_LEAF_NODES),
            first: Answer::Open,
            nodes: BTreeMap::new(),
        }
    }

    /// The position that is proven won.
    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn rule(&self) -> Rule {
        self.start.rule()
    }

    /// The side that wins.
    pub fn attacker(&self) -> Side {
        self.start.to_move()
    }

    /// The nodes within which the solver finishes any leaf.
    pub fn leaf_nodes(&self) -> u64 {
        self.leaf_nodes
    }

    /// The positions in which every defence has an entry. Symmetric ones count once.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The win from the start, or `None` while a line is open.
    pub fn win(&self) -> Option<Win> {
        self.win_by(&self.start_stones(), self.first)
    }

    pub(super) fn size(&self) -> usize {
        self.start.board().size()
    }

    pub(super) fn defender(&self) -> Side {
        self.attacker().opponent()
    }

    pub(super) fn start_stones(&self) -> Vec<Stone> {
        stones_of(self.start.board())
    }

    pub(super) fn index(&self, point: Point) -> usize {
        self.start.board().index_of(point)
    }

    /// A game from `stones`, which are on distinct points.
    pub(super) fn game(&self, stones: &[Stone], to_move: Side) -> Game {
        let mut board = Board::new(self.size()).expect("the start has this size");
        for &(point, side) in stones {
            board.place(point, side);
        }
        Game::from_setup(self.rule(), board, to_move)
    }

    /// The defender's legal moves among `stones`.
    pub(super) fn defences(&self, stones: &[Stone]) -> Vec<Point> {
        let game = self.game(stones, self.defender());
        let is_legal =
            |&point: &Point| game.board().is_empty(point) && game.foul_for_mover(point).is_none();
        game.board().points().filter(is_legal).collect()
    }

    /// The key after the attacker adds `point` to `stones`.
    pub(super) fn key_after(&self, stones: &[Stone], point: Point) -> Key {
        Key::of(&with(stones, &[(point, self.attacker())]), self.size())
    }

    /// The win that `answer` gives the attacker, who is to move among `stones`.
    pub(super) fn win_by(&self, stones: &[Stone], answer: Answer) -> Option<Win> {
        let after = match answer {
            Answer::Branch(point) => self.nodes.get(&self.key_after(stones, point))?.win,
            _ => answer.leaf_win(),
        };
        after.map(Win::earlier)
    }

    pub(super) fn open_node(&self) -> Node {
        Node {
            answers: vec![Answer::Open; self.size().pow(2)],
            win: None,
        }
    }

    /// Works out each node's win, from the last nodes up to the first.
    pub(super) fn back_up(&mut self) {
        let keys: Vec<Key> = self.nodes.keys().rev().cloned().collect();
        for key in keys {
            let win = self.win_at(&key);
            self.nodes.entry(key).and_modify(|node| node.win = win);
        }
    }

    fn win_at(&self, key: &Key) -> Option<Win> {
        let (mut stones, answers) = (key.stones(), &self.nodes[key].answers);
        let mut total = Win { plies: 0, size: 0 };
        for defence in self.defences(&stones) {
            stones.push((defence, self.defender()));
            let win = self.win_by(&stones, answers[self.index(defence)])?;
            stones.pop();
            total.plies = total.plies.max(win.plies);
            total.size = total.size.saturating_add(win.size);
        }
        Some(total.earlier())
    }

    /// Drops the nodes that no line from the start leads to, and backs the rest up.
    pub(super) fn prune(&mut self) {
        let mut reached = BTreeSet::new();
        if let Answer::Branch(point) = self.first {
            reached.insert(self.key_after(&self.start_stones(), point));
        }
        // A node comes after all that lead to it.
        for (key, node) in &self.nodes {
            if !reached.contains(key) {
                continue;
            }
            for (defence, answer) in self.start.board().points().zip(&node.answers) {
                if let Answer::Branch(point) = *answer {
                    let stones = with(&key.stones(), &[(defence, self.defender())]);
                    reached.insert(self.key_after(&stones, point));
                }
            }
        }
        self.nodes.retain(|key, _| reached.contains(key));
        self.back_up();
    }

    /// Adds what `other` knows. Of two answers to one defence, a proven one is kept.
    ///
    /// # Errors
    /// Fails, and changes nothing, unless both have the same start and the same leaf budget.
    pub fn merge(&mut self, other: &Self) -> Result<(), Mismatch> {
        if (&self.start, self.leaf_nodes) != (&other.start, other.leaf_nodes) {
            return Err(Mismatch);
        }
        let ours = self.clone();
        let better = |stones: &[Stone], own: Answer, theirs: Answer| {
            let is_gain =
                ours.win_by(stones, own).is_none() && other.win_by(stones, theirs).is_some();
            if is_gain || own == Answer::Open {
                theirs
            } else {
                own
            }
        };
        self.first = better(&ours.start_stones(), ours.first, other.first);
        for (key, theirs) in &other.nodes {
            let node = self
                .nodes
                .entry(key.clone())
                .or_insert_with(|| ours.open_node());
            let stones = key.stones();
            for (index, defence) in ours.start.board().points().enumerate() {
                let stones = with(&stones, &[(defence, ours.defender())]);
                node.answers[index] = better(&stones, node.answers[index], theirs.answers[index]);
            }
        }
        self.prune();
        Ok(())
    }

    /// The lines of one move and one defence from the start that are not proven, without their
    /// mirror images. One empty line means that there is no first move yet.
    pub fn open_lines(&self) -> Vec<Vec<Point>> {
        let point = match self.first {
            Answer::Open => return vec![Vec::new()],
            Answer::Leaf { .. } => return Vec::new(),
            Answer::Branch(point) => point,
        };
        let stones = with(&self.start_stones(), &[(point, self.attacker())]);
        let (key, symmetry) = Key::orient(&stones, self.size());
        let Some(node) = self.nodes.get(&key) else {
            return vec![vec![point]];
        };
        let stones = key.stones();
        let is_open = |&defence: &Point| {
            let after = with(&stones, &[(defence, self.defender())]);
            let answer = node.answers[self.index(defence)];
            self.win_by(&after, answer).is_none()
        };
        let open = self.distinct_defences(&stones).into_iter().filter(is_open);
        open.map(|defence| vec![point, symmetry.inverse().apply(defence, self.size())])
            .collect()
    }

    /// One defence of each set that are images of each other.
    pub(super) fn distinct_defences(&self, stones: &[Stone]) -> Vec<Point> {
        let symmetries = Key::symmetries(stones, self.size());
        let mut defences = self.defences(stones);
        defences.retain(|&point| {
            let mut images = symmetries.iter().map(|s| s.apply(point, self.size()));
            images.all(|image| point <= image)
        });
        defences
    }
}
