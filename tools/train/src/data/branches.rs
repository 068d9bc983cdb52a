//! Positions near those of a game, such as a search meets. They have no labels until a teacher
//! gives them some.

use anyhow::Result;
use fastrand::Rng;
use gomoku_ai::search::{Engine, win_in};
use gomoku_ai::training::{Explorer, Replay};

use crate::player::draw_move;
use crate::record::{Record, empty_point};

/// The most plies of a branch.
const MAX_PLIES: usize = 8;
/// An explorer follows this many plies of a game, which leaves it room for a branch.
const PLIES_PER_EXPLORER: usize = 48;
/// A search soon ends below a proven position, which therefore gets this many times fewer.
const PROVEN_DIVISOR: usize = 4;

/// Gives `visit` each searched position of a game, and about `count` that branch off from it.
pub fn explore(
    record: &Record,
    engine: &Engine,
    count: usize,
    rng: &mut Rng,
    visit: &mut impl FnMut(&Replay),
) -> Result<()> {
    let mut game = record.start()?;
    let plies: Vec<_> = record.moves.iter().zip(&record.searches).collect();
    for part in plies.chunks(PLIES_PER_EXPLORER) {
        let mut explorer = Explorer::new(engine, &game);
        for &(&played, search) in part {
            if let &Some((_, score)) = search {
                visit_choice(&explorer.replay, visit);
                let mut left = win_in(score).map_or(count, |_| count / PROVEN_DIVISOR);
                while left > 0 {
                    let plies = rng.usize(1..=MAX_PLIES).min(left);
                    // Mixed temperatures give sound lines, and lines with several mistakes.
                    let temperature = 0.6 + 1.2 * rng.f32();
                    branch(&mut explorer, plies, temperature, rng, visit);
                    left -= plies;
                }
            }
            let point = empty_point(&game, played)?;
            game.play(point)?;
            explorer.replay.play(point);
        }
    }
    Ok(())
}

/// Plays up to `plies` moves by policy, and takes them back.
fn branch(
    explorer: &mut Explorer,
    plies: usize,
    temperature: f32,
    rng: &mut Rng,
    visit: &mut impl FnMut(&Replay),
) {
    let block = explorer.replay.forced_block();
    let Some(point) = block.or_else(|| draw_move(explorer.policy(), temperature, rng)) else {
        return;
    };
    explorer.replay.play(point);
    if explorer.replay.winner().is_none() {
        visit_choice(&explorer.replay, visit);
        if plies > 1 {
            branch(explorer, plies - 1, temperature, rng, visit);
        }
    }
    explorer.replay.undo();
}

/// A position with a forced block, or whose defences are all forbidden, has no policy to learn.
fn visit_choice(replay: &Replay, visit: &mut impl FnMut(&Replay)) {
    if replay.forced_block().is_none() && replay.candidates().next().is_some() {
        visit(replay);
    }
}
