//! What a proof's tree says of a position, in any orientation and after any order of moves.
//! Nothing here searches, and nothing is said of a line that is still open.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use fastrand::Rng;

use super::key::{Key, Stone, stones_of, with, without};
use super::playout::Trail;
use super::tree::{Answer, Proof, Win};
use crate::board::Point;
use crate::game::Game;

/// Where a game stands in a proof.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Standing {
    /// The attacker is to move, and these moves win, the fastest first. There is at least one.
    Attack(Vec<Attack>),
    /// The defender is to move.
    Defence {
        /// The attacker's win, counted from here. `None` if a defence is still open.
        win: Option<Win>,
        /// Every legal move: the open ones, and then the others from the most stubborn.
        defences: Vec<Defence>,
    },
    /// The game is at a leaf or has passed one, so [`Trail::follow`] goes on from there.
    PastLeaf(Trail),
    /// The tree does not hold it. If there is a trail, [`Trail::follow`] may still find a win.
    Unknown(Option<Trail>),
}

/// A winning move of the attacker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attack {
    pub point: Point,
    /// Counted from before the move.
    pub win: Win,
    /// Whether it wins within the plies that the proof gave one move ago.
    pub is_playable: bool,
}

/// A move of the defender.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Defence {
    pub point: Point,
    /// The attacker's win, counted from before the move, or `None` if the line is open. Its size
    /// is the move's stubbornness.
    pub win: Option<Win>,
}

impl Attack {
    /// One of the playable `attacks`, at random.
    pub fn choose(attacks: &[Self], rng: &mut Rng) -> Option<Self> {
        let playable = attacks.iter().filter(|attack| attack.is_playable).count();
        attacks
            .get(rng.u32(..playable.max(1) as u32) as usize)
            .copied()
    }
}

/// What the tree knows of a position with the defender to move.
#[derive(Clone, Copy)]
enum Entry {
    Node(Option<Win>),
    Leaf(Win),
}

impl Entry {
    fn win(self) -> Option<Win> {
        match self {
            Self::Node(win) => win,
            Self::Leaf(win) => Some(win),
        }
    }
}

impl Proof {
    /// Where `game` stands. Its earlier moves serve only to tell whether it has passed a leaf.
    pub fn look_up(&self, game: &Game) -> Standing {
        let is_ours = game.rule() == self.rule() && game.board().size() == self.size();
        if !is_ours || game.outcome().is_some() {
            return Standing::Unknown(None);
        }
        let trail = |ply| Trail {
            attacker: self.attacker(),
            ply,
            leaf_nodes: self.leaf_nodes,
        };
        // The last node that the game has been in, after how many moves, and the win there.
        let mut last_node = None;
        for (ply, stones) in self.defending_positions(game) {
            match self.entry(&stones) {
                Some(Entry::Leaf(_)) => return Standing::PastLeaf(trail(ply)),
                Some(Entry::Node(win)) => last_node = Some((ply, win)),
                None => {}
            }
        }
        let (stones, plies) = (stones_of(game.board()), game.moves().len());
        let is_attack = game.to_move() == self.attacker();
        let latest = last_node.filter(|&(ply, _)| ply + usize::from(is_attack) == plies);
        if is_attack {
            let attacks = self.attacks(game, &stones, latest.and_then(|(_, win)| win));
            if !attacks.is_empty() {
                return Standing::Attack(attacks);
            }
        } else if let Some((_, win)) = latest {
            let defences = self.ranked_defences(&stones);
            return Standing::Defence { win, defences };
        }
        let first = (plies + usize::from(is_attack)) % 2;
        Standing::Unknown(Some(trail(last_node.map_or(first, |(ply, _)| ply + 2))))
    }

    /// The stones at each turn of the defender so far, with the number of moves before it. Turns
    /// with more stones than any leaf are left out.
    fn defending_positions(&self, game: &Game) -> Vec<(usize, Vec<Stone>)> {
        let deepest = self.nodes.keys().next_back().map(|key| key.stones().len());
        let most_stones = deepest.unwrap_or(self.start.board().stone_count()) + 2;
        let (mut game, mut positions) = (game.clone(), Vec::new());
        loop {
            if game.to_move() == self.defender() && game.board().stone_count() <= most_stones {
                positions.push((game.moves().len(), stones_of(game.board())));
            }
            if game.undo().is_none() {
                positions.reverse();
                return positions;
            }
        }
    }

    /// Where one order of moves leads to a node and another to a leaf, the faster win counts.
    fn entry(&self, stones: &[Stone]) -> Option<Entry> {
        let node = self.nodes.get(&Key::of(stones, self.size()));
        let attacks = stones.iter().filter(|stone| stone.1 == self.attacker());
        let leaves = attacks.flat_map(|&(point, _)| {
            let before = without(stones, point);
            let answers = self.answers(&before).into_iter();
            answers.filter_map(move |answer| {
                answer.leaf_win().filter(|_| answer.point() == Some(point))
            })
        });
        let entries = node.map(|node| Entry::Node(node.win)).into_iter();
        entries
            .chain(leaves.map(Entry::Leaf))
            .min_by_key(|entry| entry.win().map_or(u32::MAX, |win| win.plies))
    }

    /// The answers that the nodes hold for the attacker, who is to move among `stones`: one for
    /// each defending stone that could have come last.
    pub(super) fn stored_answers(&self, stones: &[Stone]) -> impl Iterator<Item = Answer> {
        let defences = stones.iter().filter(|stone| stone.1 == self.defender());
        let answers = defences.filter_map(|&(defence, _)| {
            let (key, symmetry) = Key::orient(&without(stones, defence), self.size());
            let index = self.index(symmetry.apply(defence, self.size()));
            let answer = self.nodes.get(&key)?.answers[index];
            Some(answer.map(|point| symmetry.inverse().apply(point, self.size())))
        });
        answers.filter(|&answer| answer != Answer::Open)
    }

    /// The same with the first move, and with each answer's images in a symmetric position.
    fn answers(&self, stones: &[Stone]) -> Vec<Answer> {
        let size = self.size();
        let mut answers: Vec<Answer> = self.stored_answers(stones).collect();
        if stones.len() == self.start.board().stone_count() {
            let (key, symmetry) = Key::orient(stones, size);
            let (start, from_start) = Key::orient(&self.start_stones(), size);
            let image = |point| {
                symmetry
                    .inverse()
                    .apply(from_start.apply(point, size), size)
            };
            answers.extend((key == start).then(|| self.first.map(image)));
        }
        if answers.is_empty() {
            return answers;
        }
        let symmetries = Key::symmetries(stones, size);
        let images = |answer: Answer| {
            let symmetries = symmetries.iter();
            symmetries.map(move |symmetry| answer.map(|point| symmetry.apply(point, size)))
        };
        answers.into_iter().flat_map(images).collect()
    }

    /// `promise` is the win that the tree gave before the last defence.
    fn attacks(&self, game: &Game, stones: &[Stone], promise: Option<Win>) -> Vec<Attack> {
        let answers = self.answers(stones).into_iter();
        let stored: BTreeSet<Point> = answers.filter_map(Answer::point).collect();
        let attack = |point| {
            let is_known = game.board().is_empty(point)
                && (stored.contains(&point)
                    || self.nodes.contains_key(&self.key_after(stones, point)));
            let after = is_known.then(|| with(stones, &[(point, self.attacker())]))?;
            let win = self.entry(&after)?.win()?.earlier();
            let is_playable = promise.is_none_or(|promise| win.plies < promise.plies);
            Some(Attack {
                point,
                win,
                is_playable,
            })
        };
        let mut attacks: Vec<Attack> = game.board().points().filter_map(attack).collect();
        attacks.sort_by_key(|attack| attack.win);
        attacks
    }

    /// `stones` are those of a node.
    fn ranked_defences(&self, stones: &[Stone]) -> Vec<Defence> {
        let (key, symmetry) = Key::orient(stones, self.size());
        let (upright, answers) = (key.stones(), &self.nodes[&key].answers);
        let defence = |point| {
            let image = symmetry.apply(point, self.size());
            let after = with(&upright, &[(image, self.defender())]);
            let win = self.win_by(&after, answers[self.index(image)]);
            Defence {
                point,
                win: win.map(Win::earlier),
            }
        };
        let mut defences: Vec<Defence> = self.defences(stones).into_iter().map(defence).collect();
        defences.sort_by_key(|defence| defence.win.map(|win| Reverse((win.size, win.plies))));
        defences
    }
}
