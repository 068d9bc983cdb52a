//! Growing a proof: which position to work on next, and what to do with the result.
//!
//! The work goes depth first, and takes the likeliest defence first, so that a move that does not
//! win is given up early. Any number of [`Worker`](super::Worker)s can take tasks at once.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::key::{Key, Stone, with};
use super::tree::{Answer, Proof};
use super::worker::{Finding, Hint, Question};
use crate::board::Point;
use crate::eval::{Evaluator, Weights};
use crate::pattern::{Position, Threat};

/// A position is given up once this many of its moves have been.
const MAX_FAILED_MOVES: usize = 4;
/// The start is given up this often, each time after deeper searches, before the work ends.
const ROUNDS: u32 = 3;
/// How many moves that beat other defences are tried against the next.
const HINTS: usize = 3;

/// Where an answer belongs: after a defence at a node, or at the start.
type Place = Option<(Key, Point)>;

/// A position that needs the attacker's move.
pub struct Task {
    place: Place,
    pub(super) question: Question,
}

/// What there is to do.
pub enum Next {
    Task(Box<Task>),
    /// Nothing, until a task that is out comes back.
    Wait,
    /// Every line, or every line of the share, is proven.
    Proven,
    /// The engine sees no way to win.
    GivenUp,
}

/// The state of the work on one node.
#[derive(Default)]
struct Plan {
    /// The distinct defences that are not yet beaten, the likeliest first.
    defences: Vec<Point>,
    /// The latest moves that beat a defence as a leaf.
    hints: Vec<Hint>,
}

/// A proof in the making.
pub struct Builder {
    proof: Proof,
    /// Whether the distinct defence with this number, at the first node, is ours to beat.
    share: Box<dyn Fn(usize) -> bool + Send>,
    plans: HashMap<Key, Plan>,
    /// The places whose tasks are out.
    claimed: HashSet<Place>,
    /// The nodes that were given up, and the moves that led to them.
    failed_nodes: HashSet<Key>,
    failed_moves: HashMap<Place, Vec<Point>>,
    round: u32,
}

impl Builder {
    /// Goes on with `proof`. Of the distinct defences to its first move, which are numbered from
    /// the likeliest, it takes those that `share` accepts.
    pub fn new(proof: Proof, share: impl Fn(usize) -> bool + Send + 'static) -> Self {
        Self {
            proof,
            share: Box::new(share),
            plans: HashMap::new(),
            claimed: HashSet::new(),
            failed_nodes: HashSet::new(),
            failed_moves: HashMap::new(),
            round: 0,
        }
    }

    /// The proof as far as it has got.
    pub fn proof(&self) -> Proof {
        let mut proof = self.proof.clone();
        proof.prune();
        proof
    }

    /// Hands out the next task, which must come back through [`Builder::finish`].
    pub fn next_task(&mut self) -> Next {
        if self.round >= ROUNDS {
            return Next::GivenUp;
        }
        self.visit_place(None)
    }

    /// Takes in what a worker found. `None` means that it was cancelled.
    pub fn finish(&mut self, task: &Task, finding: Option<Finding>) {
        self.claimed.remove(&task.place);
        match (finding, &task.place) {
            (Some(Finding::Answer(found)), place) => {
                self.set(place, found.answer);
                let plan = place.as_ref().and_then(|(key, _)| self.plans.get_mut(key));
                if let Some((plan, hint)) = plan.zip(found.hint) {
                    plan.hints.retain(|known| known.point != hint.point);
                    plan.hints.insert(0, hint);
                    plan.hints.truncate(HINTS);
                }
            }
            (Some(Finding::NoWin), place) if task.question.round == self.round => {
                self.give_up(place)
            }
            _ => {}
        }
    }

    fn give_up(&mut self, place: &Place) {
        if let Some((key, _)) = place {
            self.failed_nodes.insert(key.clone());
        } else {
            self.round += 1;
            self.failed_nodes.clear();
            self.failed_moves.clear();
        }
    }

    fn stones(&self, place: &Place) -> Vec<Stone> {
        match place {
            Some((key, defence)) => with(&key.stones(), &[(*defence, self.proof.defender())]),
            None => self.proof.start_stones(),
        }
    }

    fn get(&self, place: &Place) -> Answer {
        match place {
            Some((key, defence)) => self.proof.nodes[key].answers[self.proof.index(*defence)],
            None => self.proof.first,
        }
    }

    /// Stores `answer`, and its images for the images of the defence.
    fn set(&mut self, place: &Place, answer: Answer) {
        let Some((key, defence)) = place else {
            self.proof.first = answer;
            return;
        };
        let size = self.proof.size();
        for symmetry in Key::symmetries(&key.stones(), size).into_iter().rev() {
            let index = self.proof.index(symmetry.apply(*defence, size));
            let node = self.proof.nodes.get_mut(key).expect("a place is in a node");
            node.answers[index] = answer.map(|point| symmetry.apply(point, size));
        }
    }

    fn visit_place(&mut self, place: Place) -> Next {
        if self.claimed.contains(&place) {
            return Next::Wait;
        }
        let stones = self.stones(&place);
        if self.get(&place) == Answer::Open
            && let Some(answer) = self.transposed(&stones)
        {
            self.set(&place, answer);
        }
        match self.get(&place) {
            Answer::Leaf { .. } => return Next::Proven,
            Answer::Branch(point) => {
                let key = self.proof.key_after(&stones, point);
                if !self.failed_nodes.contains(&key) {
                    return self.visit_node(&key, place.is_none());
                }
                self.set(&place, Answer::Open);
                let size = self.proof.size();
                let symmetries = Key::symmetries(&stones, size).into_iter();
                let failed = self.failed_moves.entry(place.clone()).or_default();
                failed.extend(symmetries.map(|symmetry| symmetry.apply(point, size)));
            }
            Answer::Open => {}
        }
        let failed = self.failed_moves.get(&place).cloned().unwrap_or_default();
        let distinct: HashSet<Key> = failed
            .iter()
            .map(|&point| self.proof.key_after(&stones, point))
            .collect();
        let plan = place.as_ref().and_then(|(key, _)| self.plans.get(key));
        let question = Question {
            game: self.proof.game(&stones, self.proof.attacker()),
            leaf_nodes: self.proof.leaf_nodes,
            hints: plan.map(|plan| plan.hints.clone()).unwrap_or_default(),
            failed,
            is_exhausted: distinct.len() >= MAX_FAILED_MOVES,
            ply: stones.len() - self.proof.start.board().stone_count(),
            round: self.round,
        };
        self.claimed.insert(place.clone());
        Next::Task(Box::new(Task { place, question }))
    }

    /// The answer that the position has already, after its defences came in another order.
    fn transposed(&self, stones: &[Stone]) -> Option<Answer> {
        let is_alive = |answer: &Answer| match *answer {
            Answer::Branch(point) => {
                let key = self.proof.key_after(stones, point);
                !self.failed_nodes.contains(&key)
            }
            _ => true,
        };
        self.proof.stored_answers(stones).find(is_alive)
    }

    fn visit_node(&mut self, key: &Key, is_first: bool) -> Next {
        if !self.plans.contains_key(key) {
            self.plan(key, is_first);
        }
        let mut waiting = 0;
        while let Some(&defence) = self.plans[key].defences.get(waiting) {
            match self.visit_place(Some((key.clone(), defence))) {
                Next::Proven => {
                    let plan = self.plans.get_mut(key).expect("the node is planned");
                    plan.defences.remove(waiting);
                }
                Next::Wait => waiting += 1,
                next => return next,
            }
        }
        if waiting == 0 {
            Next::Proven
        } else {
            Next::Wait
        }
    }

    fn plan(&mut self, key: &Key, is_first: bool) {
        let (stones, node) = (key.stones(), self.proof.open_node());
        self.proof.nodes.entry(key.clone()).or_insert(node);
        let position = Position::new(&self.proof.game(&stones, self.proof.defender()));
        let distinct = self.proof.distinct_defences(&stones).into_iter().collect();
        // The policy has learned neither wins on the spot nor the points far from the stones.
        let wins = position.points(self.proof.defender(), Threat::OpenFour);
        let near = position.board().points_near_stones();
        let mut ranked = Vec::new();
        let weights = Weights::built_in(self.proof.rule());
        Evaluator::new(Some(weights), &position, 1).policy(&position, distinct, |point, policy| {
            let rank = (wins.contains(point), near.contains(point), policy);
            ranked.push((Reverse(rank), point));
        });
        ranked.sort();
        let numbered = ranked.into_iter().enumerate();
        let ours = numbered.filter(|&(number, _)| !is_first || (self.share)(number));
        let plan = Plan {
            defences: ours.map(|(_, (_, point))| point).collect(),
            hints: Vec::new(),
        };
        self.plans.insert(key.clone(), plan);
    }
}
