//! The commands. One that fails leaves the game as it was.

use std::fs::File;
use std::io::Read;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytes;
use go_ai::board::{Move, Point, Side};
use go_ai::game::{Game, Setup};
use go_ai::life::is_in_seki;
use go_ai::ownership::propose_dead;
use go_ai::record::{self, Format};
use go_ai::tactic::Tactic;

use super::clock::Clock;
use super::player::Player;
use super::syntax::{COMMANDS, colour, list, number, seconds};
use crate::lines::excerpt;

pub struct Session {
    player: Player,
    game: Game,
    /// The number of moves before each one that `undo` can take back. A move out of turn comes with a
    /// pass by the other side, which goes with it.
    undo_points: Vec<usize>,
    time_settings: Option<Clock>,
    clocks: [Option<Clock>; 2],
}

impl Session {
    pub fn new(player: Player) -> Self {
        let game = Game::new(Setup::even(19)).expect("the usual game is legal");
        Self {
            player,
            game,
            undo_points: Vec::new(),
            time_settings: None,
            clocks: [None; 2],
        }
    }

    pub fn answer(&mut self, command: &str, arguments: &[&str]) -> Result<String> {
        let usage = |name: &str| {
            COMMANDS
                .iter()
                .find(|known| known.0 == name)
                .map(|known| known.1)
        };
        Ok(match (command, arguments) {
            ("protocol_version", []) => "2".into(),
            ("name", []) => "go-gtp".into(),
            ("version", []) => env!("CARGO_PKG_VERSION").into(),
            ("known_command", [name]) => usage(name).is_some().to_string(),
            ("list_commands", []) => COMMANDS.map(|known| known.0).join("\n"),
            ("fixed_handicap", [count]) => self.place_handicap(number(count)?)?,
            ("place_free_handicap", [count]) => self.place_most_of(number(count)?)?,
            ("genmove" | "reg_genmove", [side]) => {
                self.generate(colour(side)?, command == "genmove")?
            }
            ("final_score", []) => self
                .game
                .score(&propose_dead(self.game.board()))
                .to_string(),
            ("final_status_list", [status @ ("alive" | "seki" | "dead")]) => {
                self.stones_with(status)
            }
            ("printsgf", []) => record::write(&self.game, Format::Sgf),
            ("showboard", []) => format!("\n{}", self.game.board()),
            ("go-plays", []) => record::write(&self.game, Format::Plays),
            ("go-tactic", []) => self.last_tactic(),
            _ if self.obey(command, arguments)? => String::new(),
            _ => match usage(command) {
                Some(usage) => bail!(
                    "syntax error: write {}",
                    format!("{command} {usage}").trim()
                ),
                None => bail!("unknown command"),
            },
        })
    }

    /// Carries out a command that has no answer, and tells whether it is one.
    fn obey(&mut self, command: &str, arguments: &[&str]) -> Result<bool> {
        let (setup, moves) = (self.game.setup().clone(), self.game.moves().to_vec());
        let empty = |size| Setup {
            komi: setup.komi,
            ..Setup::even(size)
        };
        match (command, arguments) {
            ("quit", _) => {}
            ("boardsize", [size]) => self.start(
                Game::new(empty(number(size)?))
                    .ok()
                    .context("unacceptable size")?,
            ),
            ("clear_board", []) => self.start(Game::new(empty(setup.size))?),
            ("komi", [komi]) => {
                self.game = replay(
                    Setup {
                        komi: number(komi)?,
                        ..setup
                    },
                    &moves,
                )?
            }
            ("set_free_handicap", names) => self.set_handicap(names)?,
            ("play", [side, name]) => {
                let played = Move::parse(name, setup.size).with_context(|| {
                    format!("illegal move: {} is not on the board", excerpt(name))
                })?;
                self.play(colour(side)?, played)?;
            }
            ("undo", []) => {
                let kept = self.undo_points.pop().context("cannot undo")?;
                self.game = replay(setup, &moves[..kept])?;
            }
            ("time_settings", [main, period, stones]) => {
                self.time_settings = Clock::new(seconds(main)?, seconds(period)?, number(stones)?);
                self.clocks = [self.time_settings; 2];
            }
            ("time_left", [side, time, stones]) => {
                let (side, time, stones) = (colour(side)?, seconds(time)?, number(stones)?);
                if let Some(clock) = &mut self.clocks[side as usize] {
                    clock.set(time, stones);
                }
            }
            // GTP has no quotes, so a path with spaces comes as several words.
            ("loadsgf", [path @ .., last]) => match last.parse() {
                Ok(before) if !path.is_empty() => self.load(&path.join(" "), before)?,
                _ => self.load(&arguments.join(" "), usize::MAX)?,
            },
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn start(&mut self, game: Game) {
        self.undo_points = (0..game.moves().len()).collect();
        self.clocks = [self.time_settings; 2];
        self.game = game;
    }

    fn play(&mut self, side: Side, played: Move) -> Result<()> {
        let before = self.game.moves().len();
        self.game.play_as(side, played).context("illegal move")?;
        self.undo_points.push(before);
        Ok(())
    }

    fn generate(&mut self, side: Side, is_played: bool) -> Result<String> {
        let (started, mut game) = (Instant::now(), self.game.clone());
        if game.board().to_move() != side {
            game.play(Move::Pass)?;
        }
        let board = game.board();
        let empty_points = board
            .points()
            .filter(|&point| board.stone_at(point).is_none())
            .count();
        let clock = &mut self.clocks[side as usize];
        let time_ms = clock.map(|clock| 1000.0 * clock.share(empty_points));
        let Some(played) = self.player.choose(&game, time_ms)? else {
            return Ok("resign".into());
        };
        if is_played {
            if let Some(clock) = clock {
                clock.spend(started.elapsed().as_secs_f64());
            }
            self.play(side, played)?;
        }
        Ok(played.to_string())
    }

    /// The set-up, if nothing is on the board yet.
    fn empty_setup(&self) -> Result<Setup> {
        let board = self.game.board();
        ensure!(
            board.points().all(|point| board.stone_at(point).is_none()),
            "board not empty"
        );
        Ok(self.game.setup().clone())
    }

    fn place_handicap(&mut self, count: usize) -> Result<String> {
        let setup = self.empty_setup()?.with_handicap(count).ok();
        let setup = setup
            .filter(|_| count >= 2)
            .context("invalid number of stones")?;
        let points = list(setup.stones.iter().map(|stone| stone.0));
        self.start(Game::new(setup)?);
        Ok(points)
    }

    /// The protocol lets an engine place fewer stones than it is offered.
    fn place_most_of(&mut self, count: usize) -> Result<String> {
        let setup = self.empty_setup()?;
        ensure!(count < setup.size.pow(2), "invalid number of stones");
        let fits = |&count: &usize| setup.clone().with_handicap(count).is_ok();
        self.place_handicap((0..=count).rfind(fits).unwrap_or(0))
    }

    fn set_handicap(&mut self, names: &[&str]) -> Result<()> {
        let setup = self.empty_setup()?;
        let stones = names
            .iter()
            .map(|name| Some((Point::parse(name, setup.size)?, Side::Black)));
        let stones: Option<Vec<_>> = stones.collect();
        let stones = stones
            .filter(|stones| stones.len() >= 2)
            .context("bad vertex list")?;
        let setup = Setup {
            handicap: stones.len(),
            stones,
            first: Side::White,
            ..setup
        };
        self.start(Game::new(setup).context("bad vertex list")?);
        Ok(())
    }

    /// Takes the position before move `number`.
    fn load(&mut self, path: &str, number: usize) -> Result<()> {
        let read = || {
            let mut bytes = Vec::new();
            let file = DecodeReaderBytes::new(File::open(path)?);
            file.take(record::MAX_BYTES as u64 + 1)
                .read_to_end(&mut bytes)?;
            anyhow::Ok(record::read(&String::from_utf8_lossy(&bytes))?)
        };
        let game = read().context("cannot load file")?;
        let kept = number.saturating_sub(1).min(game.moves().len());
        self.start(replay(game.setup().clone(), &game.moves()[..kept])?);
        Ok(())
    }

    fn stones_with(&self, status: &str) -> String {
        let board = self.game.board();
        let dead = propose_dead(board);
        let status_of = |stone| match (dead.contains(&stone), is_in_seki(board, stone)) {
            (true, _) => "dead",
            (_, true) => "seki",
            _ => "alive",
        };
        let chains = board.chains().filter(|&stone| status_of(stone) == status);
        chains
            .map(|stone| list(board.chain_stones(stone)) + "\n")
            .collect()
    }

    /// The last move's tactic and the strategy that favours it, as far as it has them.
    fn last_tactic(&self) -> String {
        let mut left = self.game.moves().len();
        let mut tactics = self.game.map_moves(|board, played| {
            left -= 1;
            (left == 0).then(|| Tactic::of(board, played))?
        });
        let tactic = tactics.pop().flatten();
        let strategy = tactic.and_then(Tactic::strategy);
        list(
            tactic
                .map(|each| each.to_string())
                .into_iter()
                .chain(strategy.map(|each| each.to_string())),
        )
    }
}

fn replay(setup: Setup, moves: &[Move]) -> Result<Game> {
    let mut game = Game::new(setup)?;
    moves.iter().try_for_each(|&played| game.play(played))?;
    Ok(game)
}
