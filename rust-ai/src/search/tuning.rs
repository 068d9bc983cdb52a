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
    aspiration_window = 18, step 10;
    /// How much too shallow an entry may be. Other move orders and other workers reach a position
    /// with slightly different reductions.
    table_slack = 12, step 4;
    /// A node whose value is this far above beta is not searched.
    futility_base = -94, step 25;
    /// More for each ply of depth.
    futility_per_ply = 87, step 15;
    /// More for each 128 of the node's fall.
    futility_fall = 56, step 24;
    /// More again for each ply of depth.
    futility_fall_per_ply = 29, step 12;
    /// More if the node faces a threat.
    futility_threatened = 140, step 30;
    /// Less if its value has risen.
    futility_improving = 18, step 25;
    /// A node whose value is this far below alpha gets only a VCF search.
    razor_base = 104, step 40;
    /// More for each ply of depth.
    razor_per_ply = 178, step 30;
    /// More for each 128 of the node's rise.
    razor_rise = 101, step 30;
    /// Moves searched before the rest are pruned, in sixteenths.
    move_count_base = -23, step 16;
    /// More for each ply of depth.
    move_count_per_ply = 32, step 8;
    /// More if the node's value has risen.
    move_count_improving = 11, step 12;
    /// More on the principal variation.
    move_count_principal = 38, step 16;
    /// Fewer if only defences are tried.
    move_count_defending = 14, step 16;
    /// Fewer for each 128 that the node's value is below alpha, and more if it is above.
    move_count_behind = 12, step 5;
    /// Moves this many policy units below the best are pruned.
    policy_gap_base = 424, step 60;
    /// More for each ply of depth.
    policy_gap_per_ply = 70, step 16;
    /// The reduction of every move but the first, in proportion to the logarithms of depth and rank.
    reduction_late = 74, step 14;
    /// More for each nat below the best move's policy.
    reduction_per_nat = 5, step 2;
    /// More at a node that is expected to fail high.
    reduction_cut = 21, step 5;
    /// Less on the principal variation.
    reduction_principal = 20, step 5;
    /// Less at a node that is expected to fail low.
    reduction_all = 4, step 4;
    /// Less for a move with the best possible history.
    reduction_history = 11, step 6;
    /// More once several moves there have been refuted.
    reduction_refuted = 7, step 5;
    /// More for each 128 that the node's value is below alpha.
    reduction_behind = 2, step 6;
    /// Depth lost by a node that the table has no move for.
    reduction_unknown = 3, step 5;
    /// Depth added to the second search of a reduced move that beat alpha clearly.
    retry_clear = 6, step 4;
    /// By how much that is.
    retry_clear_margin = 60, step 20;
    /// Depth taken from it if the move beat alpha narrowly.
    retry_narrow = 12, step 4;
    /// By how much that is.
    retry_narrow_margin = 12, step 6;
    /// Depth given back to a move that answers an open three.
    defence_extension = 12, step 3;
    /// Depth given back to a four that puts off the answer to an open three.
    delay_extension = 6, step 4;
    /// Depth given back to any other four.
    four_extension = 6, step 4;
    /// How far past the last depth a side must still answer an open three, to claim a cut-off.
    leaf_extension = 10, step 6;
    /// Depth given to a table move that no other comes close to.
    singular_extension = 10, step 4;
    /// How close that is, for each ply of depth.
    singular_margin = 5, step 3;
    /// If all others are this much further off, the move gets a whole ply.
    singular_clear_margin = 60, step 20;
    /// Depth taken from a table move that is expected to cut off, if another comes close to it.
    singular_reduction = 8, step 4;
    /// Policy units that the best possible history is worth in the move order.
    history_weight = 222, step 50;
    /// The same for its history as an answer to the opponent's move.
    answer_weight = 170, step 70;
    /// Policy units for the move that last refuted the opponent's move.
    reply_bonus = 126, step 40;
    /// Policy units for the move that last refuted a sibling.
    killer_bonus = 108, step 40;
    /// Policy units for a move on a line with the same side's last.
    follow_up_bonus = 114, step 30;
    /// The percentage of each correction that is added to a value.
    correction_weight = 80, step 25;
    /// The largest error that a correction learns from.
    correction_limit = 197, step 60;
    /// The share of an error that it takes on, in 256ths.
    correction_rate = 12, step 7;
    /// More for each ply of depth.
    correction_per_ply = 11, step 4;
    /// How much of that share it forgets at the same time, in 64ths.
    correction_decay = 40, step 14;
    /// Nodes for the VCF search at a leaf.
    leaf_vcf_nodes = 37, step 15;
}
