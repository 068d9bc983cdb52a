//! The manager's side of the Gomocup protocol: another program as a player.

use std::fmt::Write;
use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gomoku_ai::board::{Point, Rule};
use gomoku_ai::game::Game;

use super::entrant::{Entrant, Program, UNLIMITED_MS};
use super::player::Player;
use super::process::Process;
use super::record::{Fault, FaultKind};
use crate::lines::excerpt;
use crate::thinker::MIB;

/// Gomocup's memory limit.
const DEFAULT_MEMORY_MB: u64 = 350;
/// Some programs, Rapfi among them, ignore what they are sent just after they print a move.
const BREATHER: Duration = Duration::from_millis(4);

pub struct Brain {
    process: Process,
    /// The `INFO` lines that are the same in every game.
    info: String,
    startup_ms: u64,
    /// Whether it has had time, off the clock, to act on its settings.
    set_up: bool,
    /// Whether the program has this game's position, up to its own last move.
    knows_position: bool,
    /// Whether it has answered everything, and so deserves time to exit by itself.
    responsive: bool,
    /// When the breather after its last answer ends.
    ready_at: Instant,
}

impl Brain {
    pub fn launch(entrant: &Entrant, program: &Program, startup_ms: u64) -> Result<Self> {
        let mut command = Command::new(&program.words[0]);
        command.args(&program.words[1..]).envs(&program.env);
        if let Some(dir) = &program.dir {
            command.current_dir(dir);
        }
        let process =
            Process::spawn(command).with_context(|| format!("cannot run {}", program.words[0]))?;
        let limits = entrant.limits;
        let standard = [
            ("timeout_turn", Some(limits.turn_ms())),
            ("timeout_match", Some(limits.match_ms.unwrap_or(0))),
            (
                "max_memory",
                Some(entrant.memory_mb.unwrap_or(DEFAULT_MEMORY_MB) * MIB),
            ),
            ("max_depth", limits.depth.map(u64::from)),
            ("max_node", limits.nodes),
            ("thread_num", Some(entrant.threads.unwrap_or(1))),
        ];
        let standard = standard
            .into_iter()
            .filter_map(|(key, value)| Some(format!("INFO {key} {}\n", value?)));
        let extra = program
            .info
            .iter()
            .map(|(key, value)| format!("INFO {key} {value}\n"));
        let info = standard.chain(extra).collect();
        Ok(Self {
            process,
            info,
            startup_ms,
            set_up: false,
            knows_position: false,
            responsive: true,
            ready_at: Instant::now(),
        })
    }

    /// Sends `request` and waits for the first line that `read` accepts.
    fn ask<T>(
        &mut self,
        request: String,
        limit_ms: u64,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let deadline = Instant::now() + Duration::from_millis(limit_ms);
        self.process.send(request);
        // Some engines print ERROR for an INFO key that they lack, and then play: only time tells.
        let mut stray = String::new();
        loop {
            match self.process.receive(deadline) {
                Ok(line) => match read(&line) {
                    Some(reply) => {
                        self.ready_at = Instant::now() + BREATHER;
                        return Ok(reply);
                    }
                    None if line.starts_with("MESSAGE") || line.starts_with("DEBUG") => {}
                    None => stray = format!(", after printing {}", excerpt(&line)),
                },
                Err(error) => {
                    self.responsive = false;
                    return Err(match error {
                        RecvTimeoutError::Timeout => FaultKind::Time
                            .because(format!("gave no answer within {limit_ms} ms{stray}")),
                        RecvTimeoutError::Disconnected => FaultKind::Crash
                            .because(format!("quit{stray} ({})", self.process.describe_exit())),
                    });
                }
            }
        }
    }

    /// Starts a game, and then sends the settings.
    fn introduce(&mut self, opening: &Game) -> Result<(), Fault> {
        self.await_readiness();
        let start = format!("START {}\n", opening.board().size());
        self.ask(start, self.startup_ms, |line| {
            line.eq_ignore_ascii_case("OK").then_some(())
        })?;
        let rule = match opening.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
            Rule::CaroFree => 8,
            Rule::Caro => 9,
            other => unreachable!("the protocol has no code for {other}"),
        };
        self.process
            .send(format!("INFO rule {rule}\n{}", self.info));
        Ok(())
    }
}

impl Player for Brain {
    fn start_game(&mut self, opening: &Game) -> Result<(), Fault> {
        // `INFO` has no answer, and a program may take a second to allocate its `max_memory`.
        // Its answer to one more `START` shows that it has.
        if !self.set_up {
            self.introduce(opening)?;
            self.set_up = true;
        }
        self.knows_position = false;
        self.introduce(opening)
    }

    fn await_readiness(&self) {
        std::thread::sleep(self.ready_at.saturating_duration_since(Instant::now()));
    }

    fn play(&mut self, game: &Game, left_ms: Option<u64>, limit_ms: u64) -> Result<Point, Fault> {
        let mut request = format!("INFO time_left {}\n", left_ms.unwrap_or(UNLIMITED_MS));
        match game.moves() {
            [] => request += "BEGIN\n",
            [.., last] if self.knows_position => {
                request += &format!("TURN {},{}\n", last.col(), last.row())
            }
            moves => {
                request += "BOARD\n";
                for (index, point) in moves.iter().enumerate() {
                    let owner = 1 + (moves.len() - index) % 2;
                    let _ = writeln!(request, "{},{},{owner}", point.col(), point.row());
                }
                request += "DONE\n";
            }
        }
        self.knows_position = true;
        let (x, y) = self.ask(request, limit_ms, |line| {
            let (x, y) = line.split_once(',')?;
            Some((
                x.trim().parse::<i128>().ok()?,
                y.trim().parse::<i128>().ok()?,
            ))
        })?;
        let point = || game.board().point(y.try_into().ok()?, x.try_into().ok()?);
        point().ok_or_else(|| {
            FaultKind::Illegal.because(format!("played {x},{y}, which is off the board"))
        })
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        if self.responsive {
            self.process.send("END\n".into());
            self.process.await_exit();
        }
    }
}
