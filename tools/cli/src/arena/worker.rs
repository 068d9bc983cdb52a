//! Plays games one after another, with players of its own that it keeps between them.

use std::collections::HashMap;
use std::time::Instant;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::Contest;
use super::brain::Brain;
use super::entrant::Kind;
use super::own_player::OwnPlayer;
use super::player::{Player, RandomPlayer};
use super::record::Record;
use super::referee::Seat;

pub struct Worker<'a> {
    contest: &'a Contest,
    /// By entrant.
    idle: HashMap<usize, Box<dyn Player>>,
}

impl<'a> Worker<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        Self {
            contest,
            idle: HashMap::new(),
        }
    }

    /// # Errors
    /// Fails if a program cannot be run at all. That is a wrong command, not a lost game.
    pub fn play(&mut self, game: usize) -> Result<Record> {
        let Contest {
            schedule,
            openings,
            entrants,
            referee,
            ..
        } = self.contest;
        let fixture = schedule.fixture(game);
        let [black, white] = fixture.entrants;
        let mut players = [
            (black, self.take(black, game)?),
            (white, self.take(white, game)?),
        ];
        let seats = players.each_mut().map(|(entrant, player)| Seat {
            player: &mut **player,
            limits: entrants[*entrant].limits,
        });
        let epoch = Instant::now();
        let record = referee.play(game, &openings.of_round(fixture.round), seats, &|| {
            epoch.elapsed()
        });
        // A player at fault may be in any state, so its next game gets a new one.
        for ((entrant, player), half_points) in players.into_iter().zip(record.result.half_points())
        {
            if record.fault.is_none() || half_points > 0 {
                self.idle.insert(entrant, player);
            }
        }
        Ok(record)
    }

    fn take(&mut self, index: usize, game: usize) -> Result<Box<dyn Player>> {
        let entrant = &self.contest.entrants[index];
        let name = || entrant.name.clone();
        let mut player: Box<dyn Player> = match (&entrant.kind, self.idle.remove(&index)) {
            (_, Some(player)) => player,
            (Kind::Random, None) => Box::new(RandomPlayer(Rng::with_seed(0))),
            (Kind::Own(own), None) => {
                Box::new(OwnPlayer::new(entrant, own, self.contest.variant).with_context(name)?)
            }
            (Kind::Program(program), None) => Box::new(
                Brain::launch(entrant, program, self.contest.startup_ms).with_context(name)?,
            ),
        };
        // For each game, so that results do not depend on which worker plays it.
        player.seed(
            Rng::with_seed(!self.contest.seed).u64(..) ^ ((game as u64) << 16 | index as u64),
        );
        Ok(player)
    }
}
