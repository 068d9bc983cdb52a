//! The margins and reductions that make the search selective.

use super::PLY;
use super::moves::History;
use super::tree::Expect;
use super::tuning::Tuning;
use crate::eval::UNITS_PER_NAT;

impl Tuning {
    /// How far above beta a value must be for the node to be cut off unsearched.
    #[inline]
    pub(super) fn futility_margin(&self, depth: i32, is_threatened: bool) -> i32 {
        self.futility_base
            + self.futility_per_ply * depth / PLY
            + i32::from(is_threatened) * self.futility_threatened
    }

    /// How far below alpha a value must be for the node to be treated as a leaf.
    #[inline]
    pub(super) fn razor_margin(&self, depth: i32) -> i32 {
        self.razor_base + self.razor_per_ply * depth / PLY
    }

    /// Whether a move `gap` below the best by policy, after `tried` others, is left out with all
    /// that follow it.
    #[inline]
    pub(super) fn is_too_late(&self, depth: i32, tried: usize, gap: i32) -> bool {
        16 * tried as i32 >= self.move_count_base + self.move_count_per_ply * depth / PLY
            || gap >= self.policy_gap_base + self.policy_gap_per_ply * depth / PLY
    }

    /// How much less deeply such a move is searched, until it proves better than alpha.
    #[inline]
    pub(super) fn reduction(
        &self,
        depth: i32,
        tried: usize,
        gap: i32,
        merit: i32,
        expect: Expect,
    ) -> i32 {
        let lateness = log2_sixteenths(depth / PLY + 1) * log2_sixteenths(tried as i32 + 1);
        let by_node = match expect {
            Expect::Principal => -self.reduction_principal,
            Expect::Cut => self.reduction_cut,
            Expect::All => 0,
        };
        let reduction = self.reduction_base
            + by_node
            + lateness * self.reduction_late / 4096
            + gap * self.reduction_per_nat / UNITS_PER_NAT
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
