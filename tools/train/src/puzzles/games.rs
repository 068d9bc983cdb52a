//! The games that puzzles are mined from.

use std::path::PathBuf;

use anyhow::Result;
use gomoku_ai::board::Rule;
use gomoku_ai::coach::{Coach, Level};
use gomoku_ai::game::Game;
use gomoku_ai::monitor::Untimed;
use gomoku_ai::search::{Engine, win_in};
use gomoku_ai::training::RULES;

use crate::opening::SIZE;
use crate::parallel;
use crate::record::{self, Record};

const SEED: u64 = 1;

/// Games between levels 1 to 3, whose early mistakes give puzzles with few stones, and then those
/// of self-play.
pub struct Games(pub(super) Vec<Source>);

pub(super) enum Source {
    /// The game with this number is played when it is needed.
    Levels(u64),
    Selfplay(Record),
}

impl Games {
    /// `paths` name self-play files, or folders of them.
    pub fn new(level_games: u64, paths: &[PathBuf]) -> Result<Self> {
        let mut records = record::read_all(paths)?;
        records.sort_by_key(|record| record.id);
        let levels = (0..level_games).map(Source::Levels);
        Ok(Self(
            levels
                .chain(records.into_iter().map(Source::Selfplay))
                .collect(),
        ))
    }
}

impl Source {
    pub fn rule(&self) -> Option<Rule> {
        match self {
            Self::Levels(number) => Some(RULES[*number as usize % RULES.len()]),
            Self::Selfplay(record) => record.rule.parse().ok(),
        }
    }

    /// The moves that self-play's search proved to win, each with the number of moves before it.
    pub fn proven_moves(&self) -> Vec<(usize, usize)> {
        let Self::Selfplay(record) = self else {
            return Vec::new();
        };
        let searches = record.searches.iter().enumerate();
        searches
            .filter_map(|(ply, search)| {
                search
                    .filter(|search| win_in(search.1) > Some(0))
                    .map(|search| (ply, search.0))
            })
            .collect()
    }

    /// The game up to `stones` moves, unless its record is damaged.
    pub fn game(&self, stones: usize, engine: &mut Engine) -> Option<Game> {
        let mut game = Game::new(self.rule()?, SIZE).ok()?;
        match self {
            Self::Selfplay(record) if record.size != SIZE => return None,
            Self::Selfplay(record) => {
                for &index in record.moves.iter().take(stones) {
                    game.play(game.board().point_at(index)?).ok()?;
                }
            }
            Self::Levels(number) => {
                let rng = &mut parallel::rng(SEED, *number);
                let levels = [Level::new(rng.u32(1..=3))?, Level::new(rng.u32(1..=3))?];
                // Three random stones near the centre keep the games apart.
                while game.moves().len() < 3 {
                    let [row, col] = [(); 2].map(|()| rng.usize(SIZE / 2 - 2..=SIZE / 2 + 2));
                    let point = game.board().point(row, col)?;
                    if game.board().is_empty(point) {
                        game.play(point).ok()?;
                    }
                }
                while game.outcome().is_none() && game.moves().len() < stones {
                    let level = levels[game.moves().len() % 2];
                    let report = Coach::new(engine, &mut Untimed).play(&game, level, None, rng);
                    game.play(report.ok()?.best).ok()?;
                }
            }
        }
        Some(game)
    }
}
