//! One search: the root's moves, the simulations, and the choice at the end.

use fastrand::Rng;

use super::prior::{is_futile_escape, merits};
use super::tree::{Node, Tree};
use super::{Candidate, Options, Report};
use crate::board::{Board, Move, Point, Side};
use crate::game::Game;
use crate::ownership::Ownership;
use crate::playout;
use crate::tactic::Tactic;

const SURVEY_PLAYOUTS: u32 = 128;
/// A leaf gets children at this many visits.
const EXPANSION_VISITS: f32 = 3.0;
/// The part of a reward that depends on the margin, so that a decided game is still played sensibly.
const MARGIN_SHARE: f32 = 0.04;
/// The most win chance that a strategy gives up for a move that suits it.
const STRATEGY_BONUS: f32 = 0.04;
/// In a settled game, a pass may look this much worse than the best move.
const PASS_TOLERANCE: f32 = 0.05;
const PASS_MERIT: f32 = -60.0;

pub struct Run<'a> {
    game: &'a Game,
    tree: Tree,
    rng: Rng,
    /// Playouts in which the opponent moves first. They show what a pass would leave open.
    survey: Ownership,
    is_settled: bool,
    /// For each of the root's children: its tactic, and whether the strategy favours it.
    tactics: Vec<(Option<Tactic>, bool)>,
    ownership: Ownership,
    playouts: u64,
    points: Vec<Point>,
    // The simulation under way.
    board: Box<Board>,
    path: Vec<usize>,
    moves: Vec<Move>,
    history: Vec<u64>,
}

impl<'a> Run<'a> {
    /// Starts from `tree`, whose root is the game's position.
    pub fn new(game: &'a Game, options: &Options, tree: Tree) -> Self {
        let mut board = game.board().boxed();
        board.play(Move::Pass);
        // All workers make the same survey, and so agree on whether the game is settled.
        let (mut survey, mut rng) = (Ownership::default(), Rng::with_seed(options.seed));
        survey.sample(&board, SURVEY_PLAYOUTS, &mut rng);
        let worker = options.worker.map_or(0, |worker| worker.index);
        let mut run = Self {
            game,
            tree,
            rng: Rng::with_seed(rng.u64(..) ^ u64::from(worker) << 32),
            is_settled: survey.unsettled(&board).is_empty(),
            survey,
            tactics: Vec::new(),
            ownership: Ownership::default(),
            playouts: 0,
            points: board.points().collect(),
            board,
            path: Vec::new(),
            moves: Vec::new(),
            history: game.history().to_vec(),
        };
        run.expand_root(options);
        run
    }

    /// Gives the root its moves, under the full rules, keeping what the tree knows of them.
    fn expand_root(&mut self, options: &Options) {
        let (game, board) = (self.game, self.game.board());
        let mut moves: Vec<_> = merits(board, &self.survey)
            .filter(|&(point, _)| game.check(point).is_ok() && !is_futile_escape(board, point))
            .map(|(point, merit)| (Move::Play(point), merit))
            .collect();
        self.rng.shuffle(&mut moves);
        // With nothing to play, the game is settled as far as this side goes.
        self.is_settled |= moves.is_empty();
        if self.is_settled {
            moves.push((Move::Pass, PASS_MERIT));
        }
        let mut children = Vec::new();
        for (played, merit) in moves {
            let tactic = Tactic::of(board, played);
            let suits =
                options.strategy.is_some() && tactic.and_then(Tactic::strategy) == options.strategy;
            self.tactics.push((tactic, suits && merit >= 0.0));
            let known = self.tree.child(Tree::ROOT, played);
            children.push(known.map_or(Node::new(played, merit), |child| self.tree.nodes[child]));
        }
        self.tree.expand(Tree::ROOT, children);
    }

    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    pub fn into_tree(self) -> Tree {
        self.tree
    }

    /// Descends to a leaf, plays the game out, and records the result.
    pub fn simulate(&mut self) {
        *self.board = *self.game.board();
        self.history.truncate(self.game.history().len());
        self.moves.clear();
        self.path.clear();
        self.path.push(Tree::ROOT);
        let mut node = self.select_at_root();
        loop {
            let Node { played, visits, .. } = self.tree.nodes[node];
            self.board.play(played);
            self.history.push(self.board.hash());
            self.moves.push(played);
            self.path.push(node);
            if self.tree.nodes[node].children().is_empty() {
                if visits < EXPANSION_VISITS
                    || !self.tree.has_room()
                    || self.moves.ends_with(&[Move::Pass; 2])
                {
                    break;
                }
                self.expand(node);
            }
            node = self.tree.select(node, |_| 0.0);
        }
        playout::finish(&mut self.board, &mut self.rng, &mut self.moves);
        let lead = self.ownership.add(&self.board, &self.points);
        self.tree.update(&self.path, &self.moves, self.reward(lead));
        self.playouts += 1;
    }

    fn select_at_root(&self) -> usize {
        let root = &self.tree.nodes[Tree::ROOT];
        // RAVE says nothing about a pass, which is the last child, so it gets every other playout.
        if self.is_settled && self.playouts.is_multiple_of(2) {
            return root.children().end - 1;
        }
        // The bonus shrinks as the game is decided, where it would outweigh the margin.
        let doubt = 4.0 * root.mean() * (1.0 - root.mean());
        let bonus = STRATEGY_BONUS * doubt * doubt;
        self.tree.select(
            Tree::ROOT,
            |place| if self.tactics[place].1 { bonus } else { 0.0 },
        )
    }

    fn expand(&mut self, node: usize) {
        let board = &*self.board;
        // A cycle all but always closes with a capture, so other moves are not looked up.
        let repeats = |point| {
            board.victims(point, board.to_move()).next().is_some()
                && self.history.contains(&board.hash_after(point))
        };
        let plays = merits(board, &self.survey).filter(|&(point, _)| !repeats(point));
        let children = plays.map(|(point, merit)| Node::new(Move::Play(point), merit));
        self.tree
            .expand(node, children.chain([Node::new(Move::Pass, PASS_MERIT)]));
    }

    /// What a playout that Black leads by `lead` in area is worth to the side to move at the root.
    fn reward(&self, lead: i32) -> f32 {
        let margin = lead as f32 - self.game.setup().compensation() as f32;
        let margin = if self.game.board().to_move() == Side::Black {
            margin
        } else {
            -margin
        };
        let result = if margin == 0.0 { 0.0 } else { margin.signum() };
        let extent = margin / (margin.abs() + 2.0 * self.board.size() as f32);
        0.5 + (0.5 - MARGIN_SHARE) * result + MARGIN_SHARE * extent
    }

    /// Whether `playouts_left` cannot change the choice.
    pub fn is_decided(&self, playouts_left: f64) -> bool {
        let (mut most, mut second) = (0.0, 0.0f32);
        for child in &self.tree.nodes[self.tree.nodes[Tree::ROOT].children()] {
            second = second.max(child.visits.min(most));
            most = child.visits.max(most);
        }
        !self.is_settled && f64::from(most - second) > playouts_left
    }

    /// The root's children, with the move to play first.
    fn ranking(&self) -> Vec<usize> {
        let (nodes, mut ranked) = (&self.tree.nodes, self.tree.ranked(Tree::ROOT));
        if let Some(place) = ranked
            .iter()
            .position(|&child| nodes[child].played == Move::Pass)
        {
            let pass = ranked.remove(place);
            let is_safe = ranked
                .first()
                .is_none_or(|&best| nodes[pass].mean() + PASS_TOLERANCE >= nodes[best].mean());
            ranked.insert(usize::from(!is_safe), pass);
        }
        ranked
    }

    pub fn report(&self, time_ms: f64) -> Report {
        let (nodes, ranked) = (&self.tree.nodes, self.ranking());
        let candidate = |child: usize| Candidate {
            name: nodes[child].played.to_string(),
            tactic: self.tactics[child - nodes[Tree::ROOT].children().start].0,
            nodes: nodes[child].visits as u64,
            win_chance: f64::from(
                (nodes[child].mean() - MARGIN_SHARE) / (1.0 - 2.0 * MARGIN_SHARE),
            )
            .clamp(0.0, 1.0),
        };
        let reply = |&node: &usize| {
            self.tree
                .ranked(node)
                .first()
                .copied()
                .filter(|&child| nodes[child].visits > 1.0)
        };
        let line = std::iter::successors(Some(ranked[0]), reply);
        // A weak level makes too few playouts to tell who owns what.
        let tally = if self.playouts < SURVEY_PLAYOUTS.into() {
            &self.survey
        } else {
            &self.ownership
        };
        let ownership: Vec<_> = self
            .points
            .iter()
            .map(|&point| tally.balance(point))
            .collect();
        let best = candidate(ranked[0]);
        Report {
            best: best.name,
            win_chance: best.win_chance,
            lead: f64::from(ownership.iter().sum::<f32>()) - self.game.setup().compensation(),
            candidates: ranked
                .iter()
                .copied()
                .filter(|&child| nodes[child].visits > 0.0)
                .map(candidate)
                .collect(),
            line: line.map(|node| nodes[node].played.to_string()).collect(),
            nodes: self.playouts,
            time_ms,
            ownership,
        }
    }
}
