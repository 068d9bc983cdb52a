//! The search's parameters. Depths are in sixteenths of a ply, and margins in score units.

macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:literal, step $step:literal;)*) => {
        /// One setting of every parameter.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "training")]
        impl Tuning {
            /// Each parameter's name and value, and a change big enough to matter.
            pub fn parameters(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

parameters! {
    /// Half the width of the first window around the last depth's score.
    aspiration_window = 33, step 10;
    /// A node whose value is this far above beta is not searched.
    futility_base = -51, step 25;
    /// More for each ply of depth.
    futility_per_ply = 82, step 15;
    /// More if the node faces a threat.
    futility_threatened = 107, step 30;
    /// Less if its value has risen.
    futility_improving = 35, step 25;
    /// A node whose value is this far below alpha gets only a VCF search.
    razor_base = 74, step 40;
    /// More for each ply of depth.
    razor_per_ply = 124, step 30;
    /// Moves searched before the rest are pruned, in sixteenths.
    move_count_base = -13, step 16;
    /// More for each ply of depth.
    move_count_per_ply = 32, step 8;
    /// Moves this many policy units below the best are pruned.
    policy_gap_base = 430, step 60;
    /// More for each ply of depth.
    policy_gap_per_ply = 51, step 16;
    /// The reduction of every move but the first, in proportion to the logarithms of depth and rank.
    reduction_late = 46, step 14;
    /// More for each nat below the best move's policy.
    reduction_per_nat = 11, step 2;
    /// More at a node that is expected to fail high.
    reduction_cut = 19, step 5;
    /// Less on the principal variation.
    reduction_principal = 15, step 5;
    /// Less for a move with the best possible history.
    reduction_history = 15, step 6;
    /// More once several moves there have been refuted.
    reduction_refuted = 5, step 5;
    /// Depth lost by the moves after one that raises alpha.
    reduction_after_best = 10, step 6;
    /// Depth lost by a node that the table has no move for.
    reduction_unknown = 4, step 5;
    /// Depth given back to a move that answers an open three.
    defence_extension = 11, step 3;
    /// Depth given back to a four that puts off the answer to an open three.
    delay_extension = 9, step 4;
    /// Depth given to a table move that no other comes close to.
    singular_extension = 9, step 4;
    /// How close that is, for each ply of depth.
    singular_margin = 5, step 3;
    /// Policy units that the best possible history is worth in the move order.
    history_weight = 270, step 50;
    /// Policy units for the move that last refuted the opponent's move.
    reply_bonus = 122, step 40;
    /// Policy units for the move that last refuted a sibling.
    killer_bonus = 120, step 40;
    /// Policy units for a move on a line with the same side's last.
    follow_up_bonus = 104, step 30;
    /// Nodes for the VCF search at a leaf.
    leaf_vcf_nodes = 35, step 15;
}
