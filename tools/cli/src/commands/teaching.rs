//! What `hint` and `review` share.

use gomoku_ai::board::Board;
use gomoku_ai::coach::Skill;

#[derive(clap::Args)]
pub struct PlayerLevel {
    /// The player's level, from 1 to 8. Below 8, chances are those between such players, and wins that they could not find are left out
    #[arg(long, value_name = "N", default_value = "8")]
    pub level: Skill,
}

pub fn rounded(chance: f64) -> f64 {
    (chance * 1000.0).round() / 1000.0
}

pub fn names(board: &Board, numbers: &[usize]) -> Vec<String> {
    let points = numbers.iter().filter_map(|&number| board.point_at(number));
    super::batch::names(board, points)
}

pub fn outlook(chance: f64, win_in: Option<i32>) -> String {
    match win_in {
        Some(plies @ 1..) => format!("wins in {plies}"),
        Some(plies) => format!("loses in {}", -plies),
        None => format!("{:.0}%", (100.0 * chance).clamp(1.0, 99.0)),
    }
}
