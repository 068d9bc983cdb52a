//! Memory that one search hands to the next, so that the tree allocates nothing.

use super::MAX_PLY;
use super::correction::Corrections;
use super::history::History;
use super::moves::MoveStack;
use super::table::Recent;
use crate::board::Point;
use crate::solve::incremental::IncrementalSolver;
use crate::solve::vcf::Vcf;

pub(super) struct Workspace {
    pub history: History,
    pub corrections: Corrections,
    pub vcf: Vcf,
    pub solver: IncrementalSolver,
    pub recent: Recent,
    pub stack: MoveStack,
    /// The value at each ply of the current line.
    pub values: [i32; MAX_PLY],
    /// For each ply, the cut-offs there since its grandparent was entered.
    pub refutations: [u32; MAX_PLY + 2],
    /// The best line from each ply of the principal variation, last move first.
    pub lines: Vec<Vec<Point>>,
}

impl Workspace {
    pub fn new() -> Self {
        Self {
            history: History::new(),
            corrections: Corrections::new(),
            vcf: Vcf::new(1 << 17),
            solver: IncrementalSolver::new(1 << 19),
            recent: Recent::new(),
            stack: MoveStack::new(),
            values: [0; _],
            refutations: [0; _],
            lines: (0..=MAX_PLY).map(|_| Vec::with_capacity(MAX_PLY)).collect(),
        }
    }

    pub fn clear(&mut self) {
        self.history = History::new();
        self.corrections.clear();
        self.vcf.clear();
        self.solver.clear();
        self.recent.clear();
    }
}
