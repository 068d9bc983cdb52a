//! How hard each move of a lost position makes the win: for a search, and for imperfect players.

use std::cmp::Reverse;

use fastrand::Rng;
use gomoku_ai::book::{Choice, Effort, Resistance};
use gomoku_ai::coach::{Coach, Level};
use gomoku_ai::game::Game;
use gomoku_ai::search::{Limits, Report};

use super::searcher::Searcher;

/// Turns a time into the nodes that size a table and limit this work.
const NODES_PER_MS: u64 = 1000;
/// Each move's opponent gets the entry's effort divided by this, to prove the win.
const PROOF_DIVISOR: u64 = 10;
/// The effort that buys each move one game, and that buys each finalist one more.
const NODES_PER_GAME: u64 = 2_500_000;
const NODES_PER_FINAL_GAME: u64 = 500_000;
/// The most promising moves after the first games, which alone play the rest.
const FINALISTS: usize = 3;

/// The levels that attack, in turn, and the nodes for each move of the defence.
const ATTACKERS: [u32; 2] = [5, 4];
const DEFENCE_NODES: u64 = 6_000;
/// A game that is still open after this many moves by each side counts by its win chance.
const GAME_MOVES: usize = 12;

pub fn nodes_of(effort: Effort) -> u64 {
    match effort {
        Effort::ThinkMs(ms) => ms.saturating_mul(NODES_PER_MS),
        Effort::Nodes(nodes) => nodes,
    }
}

/// Gives each of `moves` its resistance. All get the same search and the same opponents.
pub fn measure(searcher: &Searcher, game: &Game, moves: &mut [Choice], effort: Effort) {
    let nodes = nodes_of(effort);
    for choice in moves.iter_mut() {
        let next = after(game, choice);
        choice.resistance = Some(prove(searcher, &next, nodes / PROOF_DIVISOR));
        add_games(searcher, game, choice, nodes / NODES_PER_GAME);
    }
    let mut ranked: Vec<_> = moves.iter_mut().collect();
    ranked.sort_by_key(|choice| Reverse(choice.promise()));
    for choice in ranked.into_iter().take(FINALISTS) {
        add_games(searcher, game, choice, nodes / NODES_PER_FINAL_GAME);
    }
}

fn after(game: &Game, choice: &Choice) -> Game {
    let mut next = game.clone();
    next.play(choice.point)
        .expect("a searched move is on an empty point");
    next
}

/// The work of proving that the side to move wins, within `nodes`.
fn prove(searcher: &Searcher, game: &Game, nodes: u64) -> Resistance {
    let mut limits = Limits::default();
    (limits.analyse, limits.nodes) = (true, Some(nodes));
    let mut proof = None;
    let mut note = |report: &Report| {
        let plies = report.win_in().filter(|&plies| plies > 0);
        proof = proof.or(plies.map(|plies| (report.nodes, plies as u16 + 1)));
    };
    let search = (searcher.engine(nodes)).search(game, &limits, &mut searcher.monitor(), &mut note);
    match search {
        Ok(report) => note(&report),
        // The move was a foul, and has lost already.
        Err(_) => proof = Some((0, 1)),
    }
    Resistance {
        proof_nodes: proof.map_or(nodes, |proof| proof.0),
        proof_plies: proof.map(|proof| proof.1),
        games: 0,
        points: 0,
    }
}

/// A game's number is its seed, so every move meets the same luck.
fn add_games(searcher: &Searcher, game: &Game, choice: &mut Choice, count: u64) {
    let next = after(game, choice);
    let resistance = choice.resistance.as_mut().expect("the proof comes first");
    for _ in (0..count).take_while(|_| !searcher.is_cancelled()) {
        let result = defend(searcher, next.clone(), resistance.games);
        resistance.points += (100.0 * result).round() as u32;
        resistance.games += 1;
    }
}

/// The result, from 0 to 1, of the side that has just moved. A proof ends the game.
fn defend(searcher: &Searcher, mut game: Game, number: u32) -> f64 {
    let level = ATTACKERS[number as usize % ATTACKERS.len()];
    let level = Level::new(level).expect("the attackers are limited levels");
    let rng = &mut Rng::with_seed(number.into());
    let (mut attacker, mut defender) = (searcher.engine(0), searcher.engine(DEFENCE_NODES));
    let (monitor, mut limits) = (&mut searcher.monitor(), Limits::default());
    limits.nodes = Some(DEFENCE_NODES);
    let mut result = 0.0;
    for ply in 0..2 * GAME_MOVES {
        let is_attack = ply % 2 == 0;
        let search = match is_attack {
            true => Coach::new(&mut attacker, monitor).play(&game, level, None, rng),
            false => defender.search(&game, &limits, monitor, &mut |_| {}),
        };
        let Ok(report) = search else { break };
        result = if is_attack {
            1.0 - report.win_chance()
        } else {
            report.win_chance()
        };
        if report.win_in().is_some_and(|plies| plies > 0) || game.play(report.best).is_err() {
            break;
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use gomoku_ai::board::Rule;
    use gomoku_ai::record::parse_game;

    use super::*;

    #[test]
    fn a_move_that_blocks_resists_more_than_one_that_does_not_and_the_same_every_time() {
        let game = parse_game("h8h9i8g9j8", Rule::Freestyle, 15).unwrap();
        let measured = |name: &str| {
            let line = parse_game(name, Rule::Freestyle, 15).unwrap();
            let mut choice = Choice::new(line.moves()[0], -1000);
            let searcher = Searcher::new(None);
            choice.resistance = Some(prove(&searcher, &after(&game, &choice), 5_000));
            add_games(&searcher, &game, &mut choice, 2);
            choice
        };
        let (block, blunder) = (measured("g8"), measured("a1"));
        let lost = blunder.resistance.unwrap();
        assert_eq!((lost.proof_plies, lost.games, lost.points), (Some(4), 2, 0));
        assert!(block.resistance.unwrap().points > 0);
        assert!(block.stubbornness() > blunder.stubbornness());
        assert_eq!(measured("g8"), block);
    }
}
