//! Quick matches between two of our own players, on fresh openings.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use gomoku_ai::board::{Rule, Side};
use gomoku_ai::game::Game;
use gomoku_ai::search::Engine;
use gomoku_ai::training::{RULES, SIDES};
use gomoku_files::journal::{Format, Journal};
use serde_json::json;

use crate::budget::Budget;
use crate::player::Player;
use crate::{opening, parallel};

const FORMAT: Format = Format {
    name: "gomoku-duel",
    version: 1,
    title: "a gomoku-duel file",
    writer: "run",
};

/// A game this long counts as drawn.
const MAX_MOVES: usize = 160;
/// Keeps a duel's openings apart from those of self-play with the same seed.
const SEED_SALT: u64 = u64::from_le_bytes(*b"duelling");

/// The terms of a match. Each opening is played twice, with the colours swapped.
pub struct Duel {
    /// `None` takes each rule in turn.
    pub rule: Option<Rule>,
    /// Openings to play.
    pub pairs: u64,
    /// For each move.
    pub budget: Budget,
    /// Decides the openings.
    pub seed: u64,
    /// Pairs played at once.
    pub threads: usize,
}

/// How many pairs gave the challenger 0, 1/2, 1, 3/2 and 2 points.
pub type Tally = [u32; 5];

impl Duel {
    /// Plays the pairs that the file at `path`, if there is one, does not hold yet.
    pub fn run(
        &self,
        challenger: &Player,
        holder: &Player,
        path: Option<&Path>,
        on_progress: &mut dyn FnMut(Tally),
    ) -> Result<Tally> {
        let settings = json!({ "challenger": challenger.identity(), "holder": holder.identity(), "duel": self.terms() });
        let mut played: Vec<(u64, usize)> = Vec::new();
        let mut journal = path
            .map(|path| Journal::resume(path, &FORMAT, &settings, |pair| played.push(pair)))
            .transpose()?;
        let (mut tally, mut done) = (Tally::default(), HashSet::new());
        for (id, halves) in played.into_iter().filter(|(id, _)| *id < self.pairs) {
            tally[halves.min(4)] += u32::from(done.insert(id));
        }
        let pending: Vec<u64> = (0..self.pairs).filter(|id| !done.contains(id)).collect();
        let make_worker = || {
            let mut engines = [challenger, holder].map(|player| player.engine(self.budget));
            move |id| (id, self.play_pair(id, &mut engines))
        };
        parallel::run(&pending, self.threads, make_worker, |(id, halves)| {
            journal
                .iter_mut()
                .try_for_each(|journal| journal.append(&(id, halves)))?;
            tally[halves] += 1;
            on_progress(tally);
            Ok(())
        })?;
        Ok(tally)
    }

    /// What decides the games, as a journal keeps it.
    pub(crate) fn terms(&self) -> serde_json::Value {
        let (unit, amount) = match self.budget {
            Budget::Nodes(nodes) => ("nodes", nodes),
            Budget::Millis(ms) => ("timeMs", ms),
        };
        json!({ "rule": self.rule.map(Rule::name), unit: amount, "seed": self.seed })
    }

    /// The half points of the first engine. The second judges the opening.
    pub(crate) fn play_pair(&self, id: u64, engines: &mut [Engine; 2]) -> usize {
        let rng = &mut parallel::rng(self.seed ^ SEED_SALT, id);
        engines[1].clear();
        let opening = opening::balanced(
            self.rule.unwrap_or(RULES[id as usize % RULES.len()]),
            opening::SIZE,
            &mut engines[1],
            rng,
        );
        let halves = |side| {
            self.play(opening.clone(), engines, side)
                .map_or(1, |winner| 2 * usize::from(winner == side))
        };
        SIDES.map(halves).into_iter().sum()
    }

    /// The winner of a game in which the first engine is `first`. A proof ends it.
    fn play(&self, mut game: Game, engines: &mut [Engine; 2], first: Side) -> Option<Side> {
        engines.iter_mut().for_each(Engine::clear);
        while game.outcome().is_none() && game.moves().len() < MAX_MOVES {
            let us = game.to_move();
            let report = self
                .budget
                .think(&mut engines[usize::from(us != first)], &game);
            if let Some(plies) = report.win_in() {
                return Some(if plies > 0 { us } else { us.opponent() });
            }
            game.play(report.best)
                .expect("the engine plays an empty point");
        }
        game.outcome()?.winner()
    }
}
