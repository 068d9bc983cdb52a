//! The engine that callers hold: its memory, its weights and its ways to search.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;

use super::deepening::Deepening;
use super::query::{Expect, Query};
use super::report::{Limits, Line, Report, SearchError};
use super::score::{INFINITY, result_in};
use super::shared::{CLAIM_WORDS, SharedMemory, SharedTable};
use super::table::Table;
use super::tree::Tree;
use super::tuning::Tuning;
use super::workspace::Workspace;
use super::{MAX_PLY, Mode, PLY};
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
    /// Shared with the helpers, as the table is.
    claims: Arc<[AtomicU32; CLAIM_WORDS]>,
    workspace: Box<Workspace>,
    /// Whether another engine owns the table.
    is_helper: bool,
    /// The key of the last root, so that the shards of one position count as one search.
    root_key: u64,
    /// Its rule, size and number of stones, to tell when another game begins.
    root_stage: Option<(Rule, usize, usize)>,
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
            claims: Arc::new([const { AtomicU32::new(0) }; _]),
            workspace: Box::new(Workspace::new()),
            is_helper: false,
            root_key: 0,
            root_stage: None,
            settings,
        }
    }

    /// An engine for another thread, sharing this one's table. While it searches the same
    /// position, the two share out the moves between them.
    #[must_use]
    pub fn helper(&self) -> Self {
        Self {
            table: Arc::clone(&self.table),
            claims: Arc::clone(&self.claims),
            is_helper: true,
            settings: self.settings.clone(),
            ..Self::new(0)
        }
    }

    /// Forgets all that earlier searches have learned.
    pub fn clear(&mut self) {
        self.table.clear();
        self.workspace.clear();
    }

    /// Uses `weights` for their rule from now on, and so forgets earlier searches.
    pub fn set_weights(&mut self, weights: Weights) {
        let rule = Weights::rule_for(weights.rule());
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
        let claims = (Arc::strong_count(&self.claims) > 1).then(|| Arc::clone(&self.claims));
        let words = claims.as_deref().map(|claims| claims as &dyn SharedMemory);
        self.search_sharing(game, limits, words, monitor, on_progress)
    }

    /// As [`Engine::search`], together with any others that search `game` with the same `words`.
    pub(crate) fn search_sharing(
        &mut self,
        game: &Game,
        limits: &Limits,
        words: Option<&dyn SharedMemory>,
        monitor: &mut dyn Monitor,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, SearchError> {
        let mut tree = self.tree(game, limits, words, monitor)?;
        let moves = tree.root_moves(&limits.moves)?;
        if moves.is_empty() {
            return forced_foul(game, limits);
        }
        Ok(Deepening::new(&mut tree, limits, moves).run(on_progress))
    }

    /// A search whose result depends on nothing that the engine did before, nor on its table's size.
    /// The table is kept as it is.
    pub(crate) fn search_afresh(
        &mut self,
        game: &Game,
        limits: &Limits,
        monitor: &mut dyn Monitor,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, SearchError> {
        let bytes = 16 * limits.nodes.unwrap_or(u64::MAX).clamp(1 << 10, 1 << 16) as usize;
        let kept = std::mem::replace(&mut self.table, Arc::new(Table::new(bytes)));
        self.workspace.clear();
        let report = self.search_sharing(game, limits, None, monitor, on_progress);
        self.table = kept;
        report
    }

    /// The score of `game` as a node of the tree at `depth`, with the nodes and cut-offs it took.
    pub(crate) fn search_node(
        &mut self,
        game: &Game,
        depth: u32,
    ) -> Result<(i32, u64, u64), SearchError> {
        let mut clock = Untimed;
        let mut tree = self.tree(game, &Limits::default(), None, &mut clock)?;
        let score = tree.search(Query {
            alpha: -INFINITY,
            beta: INFINITY,
            depth: depth as i32 * PLY,
            expect: Expect::Principal,
        });
        Ok((score, tree.meter.nodes(), tree.cutoffs))
    }

    /// Forgets the corrections, which have no keys, unless `game` could follow from the last root.
    fn follow_game(&mut self, game: &Game) {
        let (rule, size, stones) = (game.rule(), game.board().size(), game.board().stone_count());
        let last = self.root_stage.replace((rule, size, stones));
        if !(stones.saturating_sub(4)..=stones).any(|earlier| last == Some((rule, size, earlier))) {
            self.workspace.corrections.clear();
        }
    }

    pub(super) fn tree<'a>(
        &'a mut self,
        game: &Game,
        limits: &Limits,
        words: Option<&'a dyn SharedMemory>,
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
        self.follow_game(game);
        Ok(Tree {
            evaluator: self.settings.evaluator(&position),
            is_dead_draw: position.is_dead_draw(),
            position,
            meter: Meter::new(monitor, limits.time_ms, limits.nodes),
            table: &self.table,
            shared: words.map(|words| SharedTable::new(words, game.board().stone_count() as u8)),
            workspace: &mut self.workspace,
            tuning: self.settings.tuning,
            mode: self.settings.mode,
            cutoffs: 0,
        })
    }
}

impl Settings {
    pub fn evaluator(&self, position: &Position) -> Evaluator {
        let rule = Weights::rule_for(position.rule());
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
