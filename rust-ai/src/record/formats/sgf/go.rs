//! Telling a Go record from a Gomoku one. `GM` does not settle it: Go editors write `GM[1]` on both.

use crate::record::names::{names_gomoku, rule_named};
use crate::record::tree::Tree;

const GO_SIZES: [usize; 3] = [9, 13, 19];
const GO_RULES: [&str; 9] = [
    "japanese",
    "chinese",
    "korean",
    "aga",
    "nz",
    "new zealand",
    "goe",
    "ing",
    "tromp-taylor",
];
/// This many stones show whether a game opens in the centre.
const OPENING_STONES: usize = 6;

/// What a game's properties have said so far.
#[derive(Default)]
pub(super) struct Signs {
    says_gomoku: bool,
    has_go_number: bool,
    has_go_rules: bool,
    has_go_terms: bool,
    has_size: bool,
}

impl Signs {
    pub fn see(&mut self, name: &str, text: &str) {
        let text = text.trim();
        let has_amount = || text.contains(|digit| ('1'..='9').contains(&digit));
        match name {
            "GM" if text == "1" => self.has_go_number = true,
            "GM" => self.says_gomoku |= !text.is_empty(),
            "SZ" => self.has_size = true,
            "RU" if GO_RULES.iter().any(|rule| text.eq_ignore_ascii_case(rule)) => {
                self.has_go_rules = true
            }
            "RU" => {
                self.says_gomoku |= names_gomoku(text) || matches!(rule_named(text), Ok(Some(_)))
            }
            // Editors write a komi and a handicap of zero whatever the game.
            "KM" | "HA" => self.has_go_terms |= has_amount(),
            "RE" => self.has_go_terms |= text.contains('+') && text.ends_with(".5"),
            "TB" | "TW" => self.has_go_terms = true,
            _ => {}
        }
    }

    /// Without Go's own terms the stones decide: Gomoku opens in the centre, and Go spreads out.
    pub fn mean_go(&self, tree: &Tree) -> bool {
        if self.says_gomoku || self.has_size && !GO_SIZES.contains(&tree.size) {
            return false;
        }
        let moves = tree.nodes.iter().filter_map(|node| node.point);
        let stones = tree.stones.iter().map(|stone| stone.0).chain(moves);
        let opening: Vec<_> = stones.take(OPENING_STONES).collect();
        let is_outlying = |line: usize| 4 * line.abs_diff(tree.size / 2) >= tree.size - 1;
        let is_spread = opening
            .iter()
            .any(|point| is_outlying(point.row()) || is_outlying(point.col()));
        let may_be_go = self.has_go_number || self.has_size && opening.len() > 2;
        let is_small_go_board = self.has_go_number && tree.size < 15;
        let has_go_rules = self.has_go_rules && (self.has_go_number || self.has_size);
        self.has_go_terms || has_go_rules || is_small_go_board || is_spread && may_be_go
    }
}
