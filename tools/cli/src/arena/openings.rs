//! The opening of each round: from a file, or made up.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gomoku_ai::board::Symmetry;
use gomoku_ai::game::Game;
use gomoku_ai::monitor::Untimed;
use gomoku_ai::record::format_moves;
use gomoku_ai::search::{Engine, Limits};

use crate::input::{Variant, read_openings};

/// How many random openings are tried for a round, and with how many nodes each.
const CANDIDATES: usize = 24;
const JUDGING_NODES: u64 = 3000;
/// A win chance this near to a half ends the trials.
const EVEN_ENOUGH: f64 = 0.08;

pub struct Openings {
    /// Empty if the openings are made up.
    listed: Vec<Game>,
    empty_board: Game,
    seed: u64,
    by_round: Mutex<HashMap<usize, Game>>,
}

impl Openings {
    /// A file's openings come in its order, unless there is a seed to shuffle them by.
    pub fn new(file: Option<&Path>, variant: Variant, seed: Option<u64>) -> Result<Self> {
        let Variant { rule, size } = variant;
        let check = |game: &Game| {
            let (own_rule, own_size) = (game.rule(), game.board().size());
            ensure!(
                (own_rule, own_size) == (rule, size),
                "it is for --rule {own_rule} --size {own_size}, but the match is {rule} on {size}x{size}"
            );
            let is_played = game.moves().len() == game.board().stone_count();
            ensure!(
                is_played,
                "an opening needs its moves in order, not set-up stones"
            );
            Ok(())
        };
        let mut listed = file.map_or(Ok(Vec::new()), |path| read_openings(path, variant, check))?;
        if let Some(seed) = seed {
            Rng::with_seed(seed).shuffle(&mut listed);
        }
        let empty_board = Game::new(rule, size)?;
        Ok(Self {
            listed,
            empty_board,
            seed: seed.unwrap_or(0),
            by_round: Mutex::default(),
        })
    }

    /// The file's openings as move strings, in the order of play.
    pub fn listed(&self) -> Vec<String> {
        self.listed
            .iter()
            .map(|game| format_moves(game.board(), game.moves()))
            .collect()
    }

    /// Fixes a round's opening to the one that an earlier run used.
    pub fn remember(&mut self, round: usize, opening: Game) {
        self.by_round.get_mut().unwrap().insert(round, opening);
    }

    pub fn of_round(&self, round: usize) -> Game {
        let choose = || match self.listed.len() {
            0 => self.make_up(round),
            count => self.turned(&self.listed[round % count], round / count),
        };
        self.by_round
            .lock()
            .unwrap()
            .entry(round)
            .or_insert_with(choose)
            .clone()
    }

    /// One of the eight mirror images and rotations, so that a second pass is not a replay.
    fn turned(&self, opening: &Game, pass: usize) -> Game {
        let mut game = self.empty_board.clone();
        for &point in opening.moves() {
            let image = Symmetry::all()[pass % 8].apply(point, game.board().size());
            game.play(image).expect("the rules are symmetric");
        }
        game
    }

    /// The most even of some random clusters of stones, as a short search judges them.
    fn make_up(&self, round: usize) -> Game {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ round as u64);
        let mut engine = Engine::new(1 << 18);
        let mut limits = Limits::default();
        limits.nodes = Some(JUDGING_NODES);
        let mut best = (f64::INFINITY, self.empty_board.clone());
        for _ in 0..CANDIDATES {
            let game = self.random_cluster(&mut rng);
            let report = engine.search(&game, &limits, &mut Untimed, &mut |_| {});
            let bias = (report.expect("six stones end no game").win_chance() - 0.5).abs();
            if bias < best.0 {
                best = (bias, game);
            }
            if bias < EVEN_ENOUGH {
                break;
            }
        }
        best.1
    }

    /// Three to six stones in a 5x5 square anywhere on the board.
    fn random_cluster(&self, rng: &mut Rng) -> Game {
        let mut game = self.empty_board.clone();
        let [top, left] = [(); 2].map(|()| rng.u32(..=game.board().size() as u32 - 5) as usize);
        let mut cells: Vec<_> = (0..25).collect();
        rng.shuffle(&mut cells);
        for cell in &cells[..rng.u8(3..=6).into()] {
            let point = game
                .board()
                .point(top + cell / 5, left + cell % 5)
                .expect("the square fits");
            game.play(point).expect("six stones end no game");
        }
        game
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gomoku_ai::board::Rule;
    use gomoku_ai::record::parse_game;

    use super::*;

    fn moves(openings: &Openings, round: usize) -> String {
        let game = openings.of_round(round);
        format_moves(game.board(), game.moves())
    }

    #[test]
    fn made_up_openings_vary_and_depend_only_on_seed_and_round() {
        for size in [5, 22] {
            let new = |seed| {
                Openings::new(
                    None,
                    Variant {
                        rule: Rule::Renju,
                        size,
                    },
                    Some(seed),
                )
                .unwrap()
            };
            let (first, second) = (new(1), new(2));
            let all: HashSet<_> = (0..5)
                .flat_map(|r| [moves(&first, r), moves(&second, r)])
                .collect();
            assert_eq!(all.len(), 10);
            assert_eq!(moves(&new(1), 4), moves(&first, 4));
        }
    }

    #[test]
    fn a_list_that_runs_out_comes_back_in_its_eight_orientations() {
        let mut openings = Openings::new(
            None,
            Variant {
                rule: Rule::Freestyle,
                size: 15,
            },
            None,
        )
        .unwrap();
        openings.listed = vec![parse_game("b1h8", Rule::Freestyle, 15).unwrap()];
        let seen: Vec<_> = (0..9)
            .map(|round| moves(&openings, round).replace("h8", ""))
            .collect();
        assert_eq!(
            seen,
            ["b1", "b15", "n1", "n15", "o14", "a14", "o2", "a2", "b1"]
        );
    }
}
