//! The solvers' turns at the root, between one depth and the next.

use super::root::RootMove;
use super::score::{is_win, result_in};
use super::tree::Tree;
use crate::board::Point;
use crate::solve::vcf::{ANY_LENGTH, Found};

/// Nodes for the root's first VCF search. Later tries get a share of all nodes so far.
const FIRST_VCF_NODES: u64 = 2_000;
/// From this score and this many nodes on, the VCT solver gets as many nodes as each depth took.
const VCT_SCORE: i32 = 600;
const VCT_AFTER_NODES: u64 = 30_000;

/// What the solvers have done in one search.
pub(super) struct Proofs {
    /// Whether the root may still hold a VCF that has not been found.
    vcf_is_open: bool,
    /// Whether the VCT solver may still find a win.
    vct_is_open: bool,
    /// The node count at the end of the last look.
    last_look: u64,
}

impl Proofs {
    pub fn new(tree: &Tree) -> Self {
        let is_open =
            tree.is_selective() && tree.position.quick_result().is_none_or(|plies| plies < 0);
        Self {
            vcf_is_open: is_open,
            vct_is_open: is_open,
            last_look: 0,
        }
    }

    /// Gives each solver its turn, and brings a move that one proves to the front of `moves`.
    pub fn look(&mut self, tree: &mut Tree, moves: &mut [RootMove]) {
        if self.vcf_is_open && !tree.meter.is_stopped() {
            self.look_for_vcf(tree, moves);
        }
        if self.vct_is_open && !tree.meter.is_stopped() {
            self.solve_vct(tree, moves);
        }
        self.last_look = tree.meter.nodes();
    }

    /// A full VCF search, which remembers its dead ends between tries.
    fn look_for_vcf(&mut self, tree: &mut Tree, moves: &mut [RootMove]) {
        let (position, meter, vcf) = (&mut tree.position, &mut tree.meter, &mut tree.workspace.vcf);
        let allowance = FIRST_VCF_NODES.max(meter.nodes() / 32);
        let found = vcf.search(position, meter, ANY_LENGTH, allowance);
        self.vcf_is_open = found == Found::Unknown;
        if let Found::Win(_) = found {
            let line = vcf.shortest_line(position, meter, FIRST_VCF_NODES);
            take_win(moves, line.len() as i32, &line);
        }
    }

    /// Far ahead, the tree spends its nodes on telling one large score from another, and the proof
    /// search is often much the quicker way to the win.
    fn solve_vct(&mut self, tree: &mut Tree, moves: &mut [RootMove]) {
        let (position, meter) = (&mut tree.position, &mut tree.meter);
        let (solver, vcf) = (&mut tree.workspace.solver, &mut tree.workspace.vcf);
        let score = moves[0].score.unwrap_or(0);
        let is_due = score >= VCT_SCORE && !is_win(score) && meter.nodes() >= VCT_AFTER_NODES;
        if !is_due && !solver.knows_win(position) {
            return;
        }
        let nodes = meter.nodes() - self.last_look;
        if let Some(proof) = solver.turn(position, meter, vcf, nodes) {
            self.vct_is_open = false;
            take_win(moves, proof.plies, &proof.line);
        }
    }
}

/// Makes the first move of `line` the best, if it is allowed and no faster win is known.
fn take_win(moves: &mut [RootMove], plies: i32, line: &[Point]) {
    let score = result_in(plies, 0);
    let index = moves
        .iter()
        .position(|root_move| root_move.point == line[0]);
    if let Some(index) = index.filter(|_| moves[0].score < Some(score)) {
        moves[..=index].rotate_right(1);
        moves[0].prove_win(score, &line[1..]);
    }
}
