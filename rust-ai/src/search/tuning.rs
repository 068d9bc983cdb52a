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
    aspiration_window = 40, step 10;
    /// A node whose value is this far above beta is not searched.
    futility_base = 20, step 25;
    /// More for each ply of depth.
    futility_per_ply = 70, step 15;
    /// More if the node faces a threat.
    futility_threatened = 40, step 30;
    /// Less if its value has risen.
    futility_improving = 0, step 25;
    /// A node whose value is this far below alpha gets only a VCF search.
    razor_base = 120, step 40;
    /// More for each ply of depth.
    razor_per_ply = 150, step 30;
    /// Moves searched before the rest are pruned, in sixteenths.
    move_count_base = 56, step 16;
    /// More for each ply of depth.
    move_count_per_ply = 32, step 8;
    /// Moves this many policy units below the best are pruned.
    policy_gap_base = 330, step 60;
    /// More for each ply of depth.
    policy_gap_per_ply = 64, step 16;
    /// The reduction of every move but the first.
    reduction_base = 4, step 4;
    /// More, in proportion to the logarithms of depth and move number.
    reduction_late = 52, step 14;
    /// More for each nat below the best move's policy.
    reduction_per_nat = 7, step 2;
    /// More at a node that is expected to fail high.
    reduction_cut = 12, step 5;
    /// Less on the principal variation.
    reduction_principal = 12, step 5;
    /// Less for a move with the best possible history.
    reduction_history = 12, step 6;
    /// Less at a node whose value has risen.
    reduction_improving = 0, step 5;
    /// More once several moves there have been refuted.
    reduction_refuted = 0, step 5;
    /// Depth lost by the moves after one that raises alpha.
    reduction_after_best = 0, step 6;
    /// Depth lost by a node that the table has no move for.
    reduction_unknown = 8, step 5;
    /// Depth given back to a move that answers an open three.
    defence_extension = 6, step 3;
    /// Depth given back to a four.
    four_extension = 2, step 3;
    /// The same, where it only puts off the answer to an open three.
    delay_extension = 2, step 4;
    /// Depth given to a table move that no other comes close to.
    singular_extension = 14, step 4;
    /// How close that is, for each ply of depth.
    singular_margin = 8, step 3;
    /// Policy units that the best possible history is worth in the move order.
    history_weight = 160, step 50;
    /// Policy units for the move that last refuted the opponent's move.
    reply_bonus = 80, step 40;
    /// Policy units for the move that last refuted a sibling.
    killer_bonus = 100, step 40;
    /// Policy units for a move on a line with the same side's last.
    follow_up_bonus = 0, step 30;
    /// Policy units for a move on a line with the opponent's last.
    answer_bonus = 0, step 30;
    /// Nodes for the VCF search at a leaf.
    leaf_vcf_nodes = 60, step 15;
}
