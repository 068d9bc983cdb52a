//! The arguments of `go`, as limits for the search.

use anyhow::{Result, ensure};
use chess_ai::search::Limits;
use chess_ai::{Board, Color, notation};

use super::command::number;

/// The moves that a clock's time is spread over, unless the next control comes sooner.
const HORIZON_MOVES: u64 = 25;
/// A search may run to this many times its target.
const STRETCH: u64 = 4;

#[derive(Default)]
pub struct Go {
    pub limits: Limits,
    /// Whether the answer must wait for `stop`.
    pub is_infinite: bool,
    /// Whether the clock and the answer must wait for `ponderhit`.
    pub is_pondering: bool,
    /// The words that were passed over.
    pub unknown: Vec<String>,
}

impl Go {
    /// `overhead_ms` is the time that each move loses on its way to the GUI.
    pub fn parse(words: &[String], board: &Board, overhead_ms: u64) -> Result<Self> {
        let (mut go, mut words) = (Self::default(), words.iter().peekable());
        let (mut clocks, mut increments) = ([None; 2], [0; 2]);
        let (mut move_time, mut moves_to_go) = (None, 0);
        let [white, black] = Color::ALL.map(|color| color as usize);
        while let Some(word) = words.next() {
            let name = word.to_ascii_lowercase();
            // A GUI sends a negative time once the flag has fallen.
            let mut value = || number::<i64>(&name, words.next()).map(|value| value.max(0) as u64);
            let plies = |count: u64| Some(count.try_into().unwrap_or(u32::MAX));
            match name.as_str() {
                "wtime" => clocks[white] = Some(value()?),
                "btime" => clocks[black] = Some(value()?),
                "winc" => increments[white] = value()?,
                "binc" => increments[black] = value()?,
                "movestogo" => moves_to_go = value()?,
                "movetime" => move_time = Some(value()?),
                "nodes" => go.limits.nodes = Some(value()?),
                "depth" => go.limits.depth = plies(value()?),
                // Reductions can hide a mate at its own depth. The search ends once one is sure.
                "mate" => go.limits.depth = plies(value()?.saturating_mul(4).saturating_add(8)),
                "infinite" => go.is_infinite = true,
                "ponder" => go.is_pondering = true,
                "searchmoves" => {
                    // No keyword has a digit.
                    while let Some(text) = words.next_if(|word| word.contains(char::is_numeric)) {
                        go.limits.moves.push(notation::parse(board, text)?);
                    }
                    ensure!(!go.limits.moves.is_empty(), "searchmoves needs a move");
                }
                _ => go.unknown.push(word.clone()),
            }
        }

        let side = board.side_to_move() as usize;
        ensure!(
            clocks[side].is_some() || clocks[1 - side].is_none(),
            "the time of the side to move is missing"
        );
        let usable = |time: u64| time - overhead_ms.min(time / 2);
        let share = clocks[side].map(|left| share(usable(left), increments[side], moves_to_go));
        go.limits.target_ms = share.map(|(target, _)| target);
        let bounds = [move_time.map(usable), share.map(|(_, most)| most)];
        go.limits.time_ms = bounds.into_iter().flatten().min();
        Ok(go)
    }

    /// Whether only `stop` is sure to end the search.
    pub fn is_unlimited(&self) -> bool {
        let limits = &self.limits;
        limits.time_ms.is_none() && limits.nodes.is_none() && limits.depth.is_none()
    }
}

/// The target for one move and the most that it may take, in milliseconds.
fn share(left: u64, increment: u64, moves_to_go: u64) -> (u64, u64) {
    let moves = match moves_to_go {
        0 => HORIZON_MOVES,
        _ => moves_to_go.min(HORIZON_MOVES),
    };
    // The depth that is under way at the target is finished, so the target is below a fair share.
    let target = (left / moves).saturating_add(increment) / 3 * 2;
    let most = target.saturating_mul(STRETCH).min(left / 4 * 3);
    (target.min(most), most)
}

#[cfg(test)]
mod tests {
    use super::super::command::Command;
    use super::*;

    fn limits(line: &str) -> Limits {
        let go = Go::parse(&Command::parse(line).words, &Board::default(), 10);
        go.unwrap().limits
    }

    #[test]
    fn a_move_never_takes_the_whole_clock() {
        for left in [1, 20, 1000, 60_000, i64::MAX as u64] {
            for rest in ["", "winc 100000", "movestogo 1", "movestogo 0"] {
                let limits = limits(&format!("go wtime {left} btime 5 {rest}"));
                assert!(limits.target_ms.unwrap() <= limits.time_ms.unwrap());
                assert!(limits.time_ms.unwrap() < left, "{left} {rest}");
            }
        }
        assert_eq!(limits("go wtime -30 btime 9000").time_ms, Some(0));
    }

    #[test]
    fn the_side_to_move_spends_its_own_time_less_the_overhead() {
        let clock = limits("go wtime 75010 btime 1 winc 600 binc 9000");
        assert_eq!((clock.target_ms, clock.time_ms), (Some(2400), Some(9600)));
        assert_eq!(limits("go movetime 200").time_ms, Some(190));
    }
}
