//! The margins and reductions that make the search selective.

use super::PLY;
use super::history::History;
use super::query::{Expect, Query};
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

/// How a node looks before it is searched.
#[derive(Debug, Clone, Copy)]
pub(super) struct StaticEval {
    /// The corrected evaluation.
    pub value: i32,
    /// Whether that is higher than at the same side's last turn.
    pub is_improving: bool,
    /// How much further than usual a search may end below it.
    pub fall: i32,
    /// The same above it.
    pub rise: i32,
}

impl Standing {
    /// Behind every move.
    pub const LAST: Self = Self {
        rank: usize::MAX,
        gap: i32::MAX,
    };

    /// Whether the move is as late as `limit` by either measure.
    #[inline]
    pub fn reaches(self, limit: Self) -> bool {
        self.rank >= limit.rank || self.gap >= limit.gap
    }
}

impl Tuning {
    /// How far above beta a value must be for the node to be cut off unsearched.
    #[inline]
    pub(super) fn futility_margin(
        &self,
        query: Query,
        static_eval: StaticEval,
        is_threatened: bool,
    ) -> i32 {
        let per_fall = self.futility_fall + self.futility_fall_per_ply * query.depth / PLY;
        let margin = self.futility_base
            + self.futility_per_ply * query.depth / PLY
            + static_eval.fall * per_fall / 128
            + i32::from(is_threatened) * self.futility_threatened
            - i32::from(static_eval.is_improving) * self.futility_improving;
        margin.max(0)
    }

    /// How far below alpha a value must be for the node to be treated as a leaf.
    #[inline]
    pub(super) fn razor_margin(&self, depth: i32, static_eval: StaticEval) -> i32 {
        (self.razor_base
            + self.razor_per_ply * depth / PLY
            + static_eval.rise * self.razor_rise / 128)
            .max(0)
    }

    /// The standing from which the moves of a node with this `value` are left out.
    #[inline]
    pub(super) fn too_late(
        &self,
        query: Query,
        value: i32,
        is_improving: bool,
        is_defending: bool,
    ) -> Standing {
        let sixteenths = self.move_count_base
            + self.move_count_per_ply * query.depth / PLY
            + i32::from(is_improving) * self.move_count_improving
            + i32::from(query.expect == Expect::Principal) * self.move_count_principal
            - i32::from(is_defending) * self.move_count_defending
            - (query.alpha - value).clamp(-256, 256) * self.move_count_behind / 128;
        Standing {
            rank: (sixteenths.max(0) as usize).div_ceil(16),
            gap: self.policy_gap_base + self.policy_gap_per_ply * query.depth / PLY,
        }
    }

    /// How much less deeply a move is searched, until it proves better than alpha. `value` is its
    /// node's, and `refutations` counts those of its siblings and cousins.
    #[inline]
    pub(super) fn reduction(
        &self,
        query: Query,
        standing: Standing,
        value: i32,
        merit: i32,
        refutations: u32,
    ) -> i32 {
        let lateness =
            log2_sixteenths(query.depth / PLY + 1) * log2_sixteenths(standing.rank as i32 + 1);
        let by_node = match query.expect {
            Expect::Principal => -self.reduction_principal,
            Expect::Cut => self.reduction_cut,
            Expect::All => -self.reduction_all,
        };
        let reduction = by_node
            + lateness * self.reduction_late / 4096
            + standing.gap * self.reduction_per_nat / UNITS_PER_NAT
            + i32::from(refutations > 3) * self.reduction_refuted
            + (query.alpha - value).clamp(-256, 384) * self.reduction_behind / 128
            - merit * self.reduction_history / History::MAX_MERIT;
        reduction.max(0)
    }

    /// The depth added to the second search of a move that beat alpha by `lead` at a `reduction`.
    #[inline]
    pub(super) fn retry_extension(&self, lead: i32, reduction: i32) -> i32 {
        if lead > self.retry_clear_margin {
            self.retry_clear
        } else if lead < self.retry_narrow_margin && reduction > self.retry_narrow {
            -self.retry_narrow
        } else {
            0
        }
    }
}

/// Sixteen times the base-2 logarithm, linear between powers of two.
#[inline]
fn log2_sixteenths(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + ((number << 4) >> whole) - 16
}
