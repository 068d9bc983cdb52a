//! Fixed work for measuring the engine: a node count that identifies a build's search, and a
//! comparison of search algorithms that doubles as its test oracle.

mod compare;

pub use compare::{Comparison, compare};

use crate::board::Rule;
use crate::game::Game;
use crate::monitor::{Monitor, Untimed};
use crate::record::parse_game;
use crate::search::{Engine, Limits};

const POSITIONS: [(Rule, usize, &str); 8] = [
    (Rule::Freestyle, 15, "d4f5e7g4f7"),
    (Rule::Freestyle, 15, "m12k11l9j12k13j10"),
    (Rule::Freestyle, 15, "c8e9d6f7e5g8d10"),
    (Rule::Freestyle, 20, "c17e16d14f14e13"),
    (Rule::Standard, 15, "l3j4k6i5l6m5"),
    (Rule::Standard, 15, "b12d11e13f10c10"),
    (Rule::Renju, 15, "h8i9j6g9j9j8"),
    (Rule::Renju, 15, "h8h9h6i10i6i9g6"),
];
const DEPTH: u32 = 16;
const TABLE_BYTES: usize = 16 << 20;

/// The cost of [`run`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The same on every platform.
    pub nodes: u64,
    /// The time of the searches, without setting up.
    pub time_ms: u64,
}

/// The positions that [`run`] searches: quiet openings under freestyle, standard and Renju.
pub fn positions() -> Vec<Game> {
    let parse =
        |&(rule, size, moves)| parse_game(moves, rule, size).expect("bench positions are legal");
    POSITIONS.iter().map(parse).collect()
}

/// Searches each of [`positions`] to a fixed depth from an empty table. `clock` only tells the time.
pub fn run(clock: &mut dyn Monitor) -> Totals {
    let mut engine = Engine::new(TABLE_BYTES);
    let mut totals = Totals {
        nodes: 0,
        time_ms: 0,
    };
    for game in positions() {
        let mut search = |depth| {
            engine.clear();
            let start = clock.elapsed_ms();
            let limits = Limits {
                depth: Some(depth),
                ..Limits::default()
            };
            let report = engine.search(&game, &limits, &mut Untimed, &mut |_| {});
            (
                report.expect("bench positions are unfinished").nodes,
                clock.elapsed_ms() - start,
            )
        };
        // The first search under a rule builds its tables.
        search(1);
        let (nodes, time_ms) = search(DEPTH);
        totals.nodes += nodes;
        totals.time_ms += time_ms;
    }
    totals
}
