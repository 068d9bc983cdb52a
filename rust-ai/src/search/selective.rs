//! The margins and reductions that make the search selective.

use super::PLY;
use super::moves::History;
use super::tree::{Expect, Query};
use super::tuning::Tuning;
use crate::eval::UNITS_PER_NAT;

/// How promising a move is among those of its node.
#[derive(Debug, Clone, Copy)]
pub(super) struct Standing {
    /// How many come before it.
    pub rank: usize,
    /// How far it is below the best by policy.
    pub gap: i32,
}

impl Tuning {
    /// How far above beta a value must be for the node to be cut off unsearched.
    #[inline]
    pub(super) fn futility_margin(
        &self,
        depth: i32,
        is_threatened: bool,
        is_improving: bool,
    ) -> i32 {
        let margin = self.futility_base
            + self.futility_per_ply * depth / PLY
            + i32::from(is_threatened) * self.futility_threatened
            - i32::from(is_improving) * self.futility_improving;
        margin.max(0)
    }

    /// How far below alpha a value must be for the node to be treated as a leaf.
    #[inline]
    pub(super) fn razor_margin(&self, depth: i32) -> i32 {
        (self.razor_base + self.razor_per_ply * depth / PLY).max(0)
    }

    /// Whether a move is left out, with all that follow it.
    #[inline]
    pub(super) fn is_too_late(&self, depth: i32, standing: Standing) -> bool {
        16 * standing.rank as i32 >= self.move_count_base + self.move_count_per_ply * depth / PLY
            || standing.gap >= self.policy_gap_base + self.policy_gap_per_ply * depth / PLY
    }

    /// How much less deeply a move is searched, until it proves better than alpha. `refutations`
    /// counts those of its siblings and cousins.
    #[inline]
    pub(super) fn reduction(
        &self,
        query: Query,
        standing: Standing,
        merit: i32,
        refutations: u32,
    ) -> i32 {
        let lateness =
            log2_sixteenths(query.depth / PLY + 1) * log2_sixteenths(standing.rank as i32 + 1);
        let by_node = match query.expect {
            Expect::Principal => -self.reduction_principal,
            Expect::Cut => self.reduction_cut,
            Expect::All => 0,
        };
        let reduction = by_node
            + lateness * self.reduction_late / 4096
            + standing.gap * self.reduction_per_nat / UNITS_PER_NAT
            + i32::from(refutations > 3) * self.reduction_refuted
            - merit * self.reduction_history / History::MAX_MERIT;
        reduction.max(0)
    }
}

/// Sixteen times the base-2 logarithm, linear between powers of two.
#[inline]
fn log2_sixteenths(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + ((number << 4) >> whole) - 16
}
