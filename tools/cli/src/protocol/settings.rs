//! What the `INFO` lines have said.

use std::num::IntErrorKind;

use anyhow::{Result, bail};
use gomoku_ai::board::Rule;

use crate::thinker::Allowance;

/// Managers send this as the time left when there is no game clock.
const UNLIMITED_MS: u64 = i32::MAX as u64;

#[derive(Default)]
pub struct Settings {
    rule_code: i64,
    /// `timeout_match`, where 0 says that there is no game clock.
    match_ms: Option<u64>,
    /// The game clock is kept here too, for managers that never send `time_left`.
    left_ms: Option<u64>,
    /// The first `time_left` of the game, which stands in for a missing `timeout_match`.
    first_left_ms: Option<u64>,
    /// Whether `time_left` has come since the last move request or `START`.
    left_is_fresh: bool,
    allowance: Allowance,
}

impl Settings {
    /// `INFO` has no reply, so an unknown key or an unreadable value changes nothing.
    pub fn set(&mut self, key: &str, value: &str) {
        let Some(signed) = saturating_number(value) else {
            return;
        };
        let number = signed.max(0) as u64;
        let limit = (number > 0).then_some(number);
        let allowance = &mut self.allowance;
        match key {
            "rule" => self.rule_code = signed,
            "timeout_turn" => allowance.turn_ms = Some(number),
            "timeout_match" => self.match_ms = Some(number),
            "time_left" => {
                self.left_ms = Some(number);
                self.first_left_ms.get_or_insert(number);
                self.left_is_fresh = true;
            }
            "time_increment" => allowance.increment_ms = number,
            "max_memory" => allowance.memory_bytes = limit,
            "hash_size" => allowance.table_bytes = limit.map(|kib| kib.saturating_mul(1024)),
            "max_depth" => {
                allowance.depth = limit.map(|depth| depth.try_into().unwrap_or(u32::MAX))
            }
            "max_node" => allowance.nodes = limit,
            "thread_num" => allowance.threads = number.try_into().unwrap_or(usize::MAX),
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule> {
        Ok(match self.rule_code {
            0 => Rule::Freestyle,
            1 => Rule::Standard,
            // 2 is Renju to Yixin GUIs, and 5 is Renju with its exact five spelled out.
            2 | 4 | 5 => Rule::Renju,
            8 => Rule::CaroFree,
            9 => Rule::Caro,
            code => {
                bail!(
                    "rule {code} is not supported: use 0 (freestyle), 1 (standard), 4 (renju), 8 (caro-free) or 9 (caro)"
                )
            }
        })
    }

    pub fn allowance(&self) -> Allowance {
        let finite = |ms: &u64| *ms < UNLIMITED_MS;
        let match_ms = self
            .match_ms
            .or(self.first_left_ms)
            .filter(|ms| *ms > 0 && finite(ms));
        let left_ms = self.left_ms.or(match_ms).filter(finite);
        Allowance {
            match_ms: left_ms.and(match_ms),
            left_ms,
            ..self.allowance.clone()
        }
    }

    pub fn spend(&mut self, ms: u64) {
        let Allowance {
            match_ms,
            left_ms,
            increment_ms,
            ..
        } = self.allowance();
        // A clock that reached the protocol's largest time would read as no clock.
        let after = |left: u64| (left.saturating_sub(ms) + increment_ms).min(UNLIMITED_MS - 1);
        self.left_ms = match_ms.and(left_ms).map(after);
    }

    /// The last `time_left` belongs to this move, even if the move cannot be made.
    pub fn begin_move(&mut self) {
        self.left_is_fresh = false;
    }

    /// Resets the game clock, unless a `time_left` has just set it: Yixin-Board sends one before
    /// `START`, in the middle of a game too.
    pub fn begin_game(&mut self) {
        let is_fresh = std::mem::take(&mut self.left_is_fresh);
        self.left_ms = self.left_ms.filter(|_| is_fresh);
        self.first_left_ms = self.left_ms;
    }
}

fn saturating_number(text: &str) -> Option<i64> {
    match text.parse::<i64>() {
        Ok(number) => Some(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(i64::MAX),
        Err(error) if *error.kind() == IntErrorKind::NegOverflow => Some(i64::MIN),
        Err(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(lines: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::default();
        lines
            .iter()
            .for_each(|(key, value)| settings.set(key, value));
        settings
    }

    fn clock(settings: &Settings) -> (Option<u64>, Option<u64>) {
        (settings.allowance().match_ms, settings.allowance().left_ms)
    }

    #[test]
    fn zero_is_no_limit_except_for_the_move_time_and_the_time_left() {
        let keys = [
            "timeout_turn",
            "timeout_match",
            "time_left",
            "max_memory",
            "max_depth",
            "max_node",
        ];
        let expected = Allowance {
            turn_ms: Some(0),
            left_ms: Some(0),
            ..Allowance::default()
        };
        assert_eq!(settings(&keys.map(|key| (key, "0"))).allowance(), expected);
    }

    #[test]
    fn the_time_left_may_be_unlimited_negative_or_alone() {
        let with_left = |left| clock(&settings(&[("timeout_match", "9000"), ("time_left", left)]));
        assert_eq!(with_left("2147483647"), (None, None));
        assert_eq!(with_left("99999999999999999999999"), (None, None));
        assert_eq!(with_left("-5"), (Some(9000), Some(0)));
        assert_eq!(with_left("soon"), (Some(9000), Some(9000)));
        assert_eq!(
            clock(&settings(&[("time_left", "700")])),
            (Some(700), Some(700))
        );
    }

    #[test]
    fn the_game_clock_runs_down_without_time_left_and_restarts_with_the_game() {
        let mut settings = settings(&[("timeout_match", "9000")]);
        settings.spend(1000);
        settings.spend(500);
        assert_eq!(clock(&settings), (Some(9000), Some(7500)));
        settings.begin_game();
        assert_eq!(clock(&settings), (Some(9000), Some(9000)));
    }

    #[test]
    fn a_time_left_just_before_a_game_holds_for_that_game_alone() {
        let mut settings = settings(&[("timeout_match", "9000"), ("time_left", "1000")]);
        settings.begin_game();
        assert_eq!(clock(&settings), (Some(9000), Some(1000)));
        settings.begin_game();
        assert_eq!(clock(&settings), (Some(9000), Some(9000)));
        settings.set("time_left", "20");
        settings.begin_move();
        settings.begin_game();
        assert_eq!(clock(&settings), (Some(9000), Some(9000)));
    }

    #[test]
    fn each_move_earns_the_increment() {
        let mut settings = settings(&[("timeout_match", "9000"), ("time_increment", "300")]);
        settings.spend(1000);
        assert_eq!(clock(&settings), (Some(9000), Some(8300)));
        settings.set("time_increment", "99999999999999999999");
        settings.spend(1000);
        assert_eq!(clock(&settings), (Some(9000), Some(UNLIMITED_MS - 1)));
    }
}
