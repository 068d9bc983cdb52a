//! The engine that callers hold: its memory, its weights and its ways to search.

use std::sync::Arc;

use super::deepening::Deepening;
use super::moves::History;
use super::report::{Limits, Line, Report, SearchError};
use super::score::{INFINITY, result_in};
use super::table::{Bound, Table};
use super::tree::{Expect, Query, Tree, Workspace};
use super::tuning::Tuning;
use super::{MAX_DEPTH, MAX_PLY, Mode, PLY};
use crate::board::{Point, Rule};
use crate::eval::{Evaluator, Weights};
use crate::game::Game;
use crate::monitor::{Meter, Monitor, Untimed};
use crate::pattern::Position;

/// A search with its memory. What it learns on one move helps on the next, under any rule or size.
///
/// ```
/// use gomoku_ai::{board::Rule, monitor::Untimed, record::parse_game, search::{Engine, Limits}};
///
/// let game = parse_game("h8a1i8a3j8a5", Rule::Freestyle, 15)?;
/// let mut limits = Limits::default();
/// limits.nodes = Some(10_000);
/// let report = Engine::new(1 << 20).search(&game, &limits, &mut Untimed, &mut |_| {})?;
/// assert_eq!(report.win_in(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    table: Arc<Table>,
    workspace: Box<Workspace>,
    /// Whether another engine owns the table.
    is_helper: bool,
    /// The key of the last root, so that the shards of one position count as one search.
    root_key: u64,
    pub(crate) settings: Settings,
}

/// All that decides how an engine plays.
#[derive(Debug, Clone)]
pub(crate) struct Settings {
    /// Weights in place of the built-in ones, by rule.
    weights: [Option<Weights>; Rule::ALL.len()],
    pub uses_network: bool,
    pub tuning: Tuning,
    pub mode: Mode,
}

/// What a shard's search showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ShardBound {
    /// The best move beats alpha, and this is its score.
    Exact,
    /// No move beats alpha, or the score.
    AtMost,
    /// The search was stopped, and the score means nothing.
    Aborted,
}

#[derive(Debug, Clone)]
pub(crate) struct ShardResult {
    pub report: Report,
    pub bound: ShardBound,
}

impl Engine {
    /// An engine whose transposition table takes at most `table_bytes`.
    pub fn new(table_bytes: usize) -> Self {
        let settings = Settings {
            weights: Default::default(),
            uses_network: true,
            tuning: Tuning::default(),
            mode: Mode::Selective,
        };
        Self {
            table: Arc::new(Table::new(table_bytes)),
            workspace: Box::new(Workspace::new()),
            is_helper: false,
            root_key: 0,
            settings,
        }
    }

    /// An engine for another thread, sharing this one's table. While it searches the same
    /// position, it fills the table with results that speed this one up.
    #[must_use]
    pub fn helper(&self) -> Self {
        Self {
            table: Arc::clone(&self.table),
            is_helper: true,
            settings: self.settings.clone(),
            ..Self::new(0)
        }
    }

    /// Forgets all that earlier searches have learned.
    pub fn clear(&mut self) {
        self.table.clear();
        self.workspace.history = History::new();
        self.workspace.vcf.clear();
    }

    /// Uses `weights` for their rule from now on, and so forgets earlier searches.
    pub fn set_weights(&mut self, weights: Weights) {
        let rule = weights.rule();
        self.settings.weights[rule as usize] = Some(weights);
        self.clear();
    }

    /// Finds the best move of `game`, telling `on_progress` after each depth.
    ///
    /// # Errors
    /// Fails if the game is over, or `limits` allow no legal move.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        monitor: &mut dyn Monitor,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, SearchError> {
        let stride = if self.is_helper { 2 } else { 1 };
        let mut tree = self.tree(game, limits, monitor)?;
        let moves = tree.root_moves(&limits.moves)?;
        if moves.is_empty() {
            return forced_foul(game, limits);
        }
        Ok(Deepening::new(&mut tree, limits, moves).run(stride, on_progress))
    }

    /// Searches `limits.moves` once, to `depth`, for the best that beats `alpha`.
    pub(crate) fn search_shard(
        &mut self,
        game: &Game,
        depth: u32,
        alpha: Option<i32>,
        limits: &Limits,
        monitor: &mut dyn Monitor,
    ) -> Result<ShardResult, SearchError> {
        let mut tree = self.tree(game, limits, monitor)?;
        let mut moves = tree.root_moves(&limits.moves)?;
        if moves.is_empty() {
            return Err(SearchError::NoLegalMove);
        }
        moves.sort_by_key(|root_move| {
            limits
                .moves
                .iter()
                .position(|&point| point == root_move.point)
        });
        let (depth, alpha) = (
            depth.clamp(1, MAX_DEPTH),
            alpha.map_or(-INFINITY, |alpha| alpha.clamp(-INFINITY, INFINITY - 1)),
        );
        let (score, bound) = tree.search_root(&mut moves, depth, alpha, INFINITY);
        let bound = match bound {
            _ if tree.meter.is_stopped() => ShardBound::Aborted,
            Bound::AtMost => ShardBound::AtMost,
            Bound::Exact | Bound::AtLeast => ShardBound::Exact,
        };
        let score = if bound == ShardBound::Aborted {
            0
        } else {
            score
        };
        let survivors = moves.iter().filter(|root_move| !root_move.is_lost());
        let report = Report {
            best: moves[0].point,
            score,
            depth,
            nodes: tree.meter.nodes(),
            time_ms: tree.meter.elapsed_ms(),
            lines: vec![Line {
                score,
                ..tree.line_of(&moves[0])
            }],
            heatmap: Vec::new(),
            root_moves: survivors.map(|root_move| root_move.point).collect(),
            settled: false,
        };
        Ok(ShardResult { report, bound })
    }

    /// The score of `game` as a node of the tree at `depth`, with the nodes and cut-offs it took.
    pub(crate) fn search_node(
        &mut self,
        game: &Game,
        depth: u32,
    ) -> Result<(i32, u64, u64), SearchError> {
        let mut clock = Untimed;
        let mut tree = self.tree(game, &Limits::default(), &mut clock)?;
        let score = tree.search(Query {
            alpha: -INFINITY,
            beta: INFINITY,
            depth: depth as i32 * PLY,
            expect: Expect::Principal,
        });
        Ok((score, tree.meter.nodes(), tree.cutoffs))
    }

    fn tree<'a>(
        &'a mut self,
        game: &Game,
        limits: &Limits,
        monitor: &'a mut dyn Monitor,
    ) -> Result<Tree<'a>, SearchError> {
        if game.outcome().is_some() {
            return Err(SearchError::GameOver);
        }
        let position = Position::new(game);
        if std::mem::replace(&mut self.root_key, position.key()) != position.key()
            && !self.is_helper
        {
            self.table.start_search();
        }
        Ok(Tree {
            evaluator: self.settings.evaluator(&position),
            is_dead_draw: position.is_dead_draw(),
            position,
            meter: Meter::new(monitor, limits.time_ms, limits.nodes),
            table: &self.table,
            workspace: &mut self.workspace,
            tuning: self.settings.tuning,
            mode: self.settings.mode,
            cutoffs: 0,
        })
    }
}

impl Settings {
    pub fn evaluator(&self, position: &Position) -> Evaluator {
        let rule = position.rule();
        let weights = self.uses_network.then(|| {
            self.weights[rule as usize]
                .as_ref()
                .unwrap_or_else(|| Weights::built_in(rule))
        });
        Evaluator::new(weights, position, MAX_PLY)
    }
}

/// The answer when every empty point is forbidden.
fn forced_foul(game: &Game, limits: &Limits) -> Result<Report, SearchError> {
    let is_allowed = |point: &Point| limits.moves.is_empty() || limits.moves.contains(point);
    let best = game
        .board()
        .empty_points()
        .into_iter()
        .find(is_allowed)
        .ok_or(SearchError::NoLegalMove)?;
    let score = result_in(-1, 0);
    Ok(Report {
        best,
        score,
        depth: 1,
        nodes: 0,
        time_ms: 0,
        lines: vec![Line {
            score,
            moves: vec![best],
        }],
        heatmap: Vec::new(),
        root_moves: vec![best],
        settled: true,
    })
}
