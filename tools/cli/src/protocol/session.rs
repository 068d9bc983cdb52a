//! What each command does and answers.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use gomoku_ai::board::Point;
use gomoku_ai::coach::{Swap2Choice, Swap2Stage};
use gomoku_ai::monitor::Monitor;
use gomoku_ai::search::{Line, Report};

use super::command::{Command, Xy};
use super::settings::Settings;
use super::stones::Stones;
use crate::output::format_score;
use crate::thinker::{MAX_TABLE_BYTES, Thinker};

pub struct Session {
    settings: Settings,
    /// `None` until `START`.
    stones: Option<Stones>,
    thinker: Thinker,
}

impl Session {
    pub fn new() -> Self {
        Self {
            settings: Settings::default(),
            stones: None,
            thinker: Thinker::new(),
        }
    }

    /// Writes the reply to `command`. One that fails is answered `ERROR` and leaves the board alone.
    pub fn handle(
        &mut self,
        command: Command,
        monitor: &mut dyn Monitor,
        out: &mut dyn Write,
    ) -> io::Result<ControlFlow<()>> {
        if command == Command::End {
            return Ok(ControlFlow::Break(()));
        }
        if command.asks_for_move() {
            self.settings.begin_move();
        }
        let reply = self.reply(command, monitor);
        let reply = reply.unwrap_or_else(|error| format!("ERROR {error:#}\n"));
        out.write_all(reply.as_bytes())?;
        out.flush().map(ControlFlow::Continue)
    }

    fn reply(&mut self, command: Command, monitor: &mut dyn Monitor) -> Result<String> {
        match command {
            Command::Start(size) => self.start(size),
            Command::Restart => self.start(self.stones()?.size()),
            Command::Begin => {
                ensure!(self.stones()?.is_empty(), "BEGIN needs an empty board");
                self.play(Stones::empty(self.stones()?.size())?, 1, monitor)
            }
            Command::Turn(at) => {
                let mut stones = self.stones()?.clone();
                stones.play(at)?;
                self.play(stones, 1, monitor)
            }
            Command::Board(list) => {
                self.play(Stones::from_list(self.stones()?.size(), &list)?, 1, monitor)
            }
            Command::NBest(lines) => self.play(self.stones()?.clone(), lines, monitor),
            Command::YxBoard(list) => {
                self.stones = Some(Stones::from_moves(self.stones()?.size(), &list)?);
                Ok(String::new())
            }
            Command::Swap2Board(list) => self.swap2(&list, monitor),
            Command::Takeback(at) => {
                let mut stones = self.stones()?.clone();
                stones.take_back(at)?;
                self.stones = Some(stones);
                Ok("OK\n".into())
            }
            Command::Info(key, value) => {
                self.settings.set(&key, &value);
                Ok(String::new())
            }
            Command::ShowForbid => {
                let fouls = self.stones()?.game(self.settings.rule()?).forbidden();
                let digits = fouls
                    .iter()
                    .map(|foul| format!("{:02}{:02}", foul.point.col(), foul.point.row()));
                Ok(format!("FORBID {}.\n", digits.collect::<String>()))
            }
            // The size is the base-2 logarithm of the largest `hash_size`.
            Command::ShowInfo => Ok(format!(
                "MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE {}\n",
                self.thinker.max_threads(),
                (MAX_TABLE_BYTES / 1024).ilog2()
            )),
            Command::HashClear => {
                self.thinker.clear();
                Ok(String::new())
            }
            Command::About => Ok(format!(
                "name=\"gomoku\", version=\"{}\"\n",
                env!("CARGO_PKG_VERSION")
            )),
            Command::QueryDatabase | Command::Stop | Command::End => Ok(String::new()),
            Command::Invalid(cause) => bail!(cause),
            Command::Unknown(name) => Ok(format!("UNKNOWN command {name}\n")),
        }
    }

    fn stones(&self) -> Result<&Stones> {
        self.stones.as_ref().context("send START first")
    }

    fn start(&mut self, size: usize) -> Result<String> {
        self.stones = Some(Stones::empty(size)?);
        self.settings.begin_game();
        self.thinker.clear();
        Ok("OK\n".into())
    }

    /// Answers a Swap2 opening, and makes it the position, with any stones of the reply.
    fn swap2(&mut self, list: &[Xy], monitor: &mut dyn Monitor) -> Result<String> {
        ensure!(
            list.len() == Swap2Stage::on_board(list.len()).settled_stones(),
            "SWAP2BOARD takes 0, 3 or 5 stones, not {}",
            list.len()
        );
        let mut stones = Stones::empty(self.stones()?.size())?;
        list.iter().try_for_each(|&at| stones.play(at))?;
        let game = stones.game(self.settings.rule()?);
        let points = match self
            .thinker
            .swap2(&game, &self.settings.allowance(), monitor)?
        {
            Swap2Choice::Place(points) => points,
            Swap2Choice::TakeWhite(point) => vec![point],
            Swap2Choice::TakeBlack => Vec::new(),
        };
        points
            .iter()
            .try_for_each(|point| stones.play((point.col(), point.row())))?;
        self.stones = Some(stones);
        self.settings.spend(monitor.elapsed_ms());
        let words: Vec<_> = points.into_iter().map(xy).collect();
        Ok(if words.is_empty() {
            "SWAP\n".into()
        } else {
            words.join(" ") + "\n"
        })
    }

    /// Searches `stones`, and makes them the position once the reply is among them.
    fn play(
        &mut self,
        mut stones: Stones,
        lines: usize,
        monitor: &mut dyn Monitor,
    ) -> Result<String> {
        let game = stones.game(self.settings.rule()?);
        let report = self
            .thinker
            .think(&game, &self.settings.allowance(), lines, monitor)?;
        stones.play((report.best.col(), report.best.row()))?;
        self.stones = Some(stones);
        self.settings.spend(monitor.elapsed_ms());
        Ok(format!("{}{}\n", messages(&report), xy(report.best)))
    }
}

/// One `MESSAGE` for each line, best first.
fn messages(report: &Report) -> String {
    let Report {
        depth,
        nodes,
        time_ms,
        ..
    } = report;
    let message = |line: &Line| {
        let moves: Vec<_> = line.moves.iter().copied().map(xy).collect();
        let (score, moves) = (format_score(line.score), moves.join(" "));
        format!("MESSAGE depth {depth} score {score} nodes {nodes} ms {time_ms} line {moves}\n")
    };
    report.lines.iter().map(message).collect()
}

fn xy(point: Point) -> String {
    format!("{},{}", point.col(), point.row())
}
