//! What each command does and answers.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use gomoku_ai::board::{Point, Rule, Side};
use gomoku_ai::coach::{Balance, Coach};
use gomoku_ai::game::Game;
use gomoku_ai::monitor::Monitor;
use gomoku_ai::opening::{Action, Opening};
use gomoku_ai::search::{Line, Report};

use super::command::{Command, Xy};
use super::openings;
use super::settings::Settings;
use super::stones::Stones;
use crate::output::format_score;
use crate::thinker::{MAX_TABLE_BYTES, Thinker};

pub struct Session {
    settings: Settings,
    /// `None` until `START`.
    stones: Option<Stones>,
    /// Points that the engine must not choose. They outlast `START`, which a GUI sends before each search.
    blocked: HashSet<Xy>,
    thinker: Thinker,
}

impl Session {
    pub fn new() -> Self {
        Self {
            settings: Settings::default(),
            stones: None,
            blocked: HashSet::new(),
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
            Command::YxSwap2 { opens } => {
                let stones = if opens {
                    Vec::new()
                } else {
                    self.stones()?.in_turn()
                };
                let opening = openings::swap2(self.empty_game()?, &stones)?;
                let actions = self.open(&opening, monitor)?;
                Ok(openings::yixin_swap2(&opening, &actions).concat())
            }
            Command::YxSoosyrv {
                step,
                count,
                points,
            } => {
                let empty = Game::new(Rule::Renju, self.stones()?.size())?;
                let opening = openings::soosyrv(empty, step, count, &self.points(&points)?)?;
                let actions = self.open(&opening, monitor)?;
                Ok(openings::yixin_soosyrv(&opening, step, &actions).concat())
            }
            Command::Block(list) => {
                list.iter()
                    .try_for_each(|&at| self.stones()?.point(at).map(drop))?;
                self.blocked.extend(list);
                Ok(String::new())
            }
            Command::Unblock(list) => {
                (self.blocked).retain(|at| list.as_ref().is_some_and(|list| !list.contains(at)));
                Ok(String::new())
            }
            Command::Balance { is_pair, bias } => self.balance(is_pair, bias, monitor),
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

    fn empty_game(&self) -> Result<Game> {
        Ok(Stones::empty(self.stones()?.size())?.game(self.settings.rule()?))
    }

    /// The points of a list of moves, none of which may come twice.
    fn points(&self, list: &[Xy]) -> Result<Vec<Point>> {
        let mut stones = Stones::empty(self.stones()?.size())?;
        list.iter().try_for_each(|&at| stones.play(at))?;
        list.iter().map(|&at| stones.point(at)).collect()
    }

    /// Takes the engine's turn, and makes the opening's stones the position, with any that it places.
    fn open(&mut self, opening: &Opening, monitor: &mut dyn Monitor) -> Result<Vec<Action>> {
        let turn = |coach: &mut Coach, nodes| coach.open(opening, nodes, &mut fastrand::Rng::new());
        let actions = (self.thinker).plan(&self.settings.allowance(), monitor, turn)?;
        let mut stones = Stones::empty(self.stones()?.size())?;
        for point in [opening.game().moves(), &Action::stones(&actions)].concat() {
            stones.play((point.col(), point.row()))?;
        }
        self.stones = Some(stones);
        Ok(actions)
    }

    fn swap2(&mut self, list: &[Xy], monitor: &mut dyn Monitor) -> Result<String> {
        let opening = openings::swap2(self.empty_game()?, &self.points(list)?)?;
        let actions = self.open(&opening, monitor)?;
        if openings::takes(&actions, Side::White) {
            return self.play(self.stones()?.clone(), 1, monitor);
        }
        self.settings.spend(monitor.elapsed_ms());
        let words: Vec<_> = Action::stones(&actions).into_iter().map(xy).collect();
        Ok(if words.is_empty() {
            "SWAP\n".into()
        } else {
            words.join(" ") + "\n"
        })
    }

    /// The empty points that are not blocked, or none if nothing is blocked.
    fn allowed(&self, game: &Game) -> Result<Vec<Point>> {
        if self.blocked.is_empty() {
            return Ok(Vec::new());
        }
        let is_free = |&point: &Point| {
            game.board().is_empty(point) && !self.blocked.contains(&(point.col(), point.row()))
        };
        let moves: Vec<_> = game.board().points().filter(is_free).collect();
        ensure!(!moves.is_empty(), "every empty point is blocked");
        Ok(moves)
    }

    fn balance(&mut self, is_pair: bool, bias: i32, monitor: &mut dyn Monitor) -> Result<String> {
        let mut stones = self.stones()?.clone();
        let game = stones.game(self.settings.rule()?);
        let wanted = Balance {
            is_pair,
            bias,
            moves: self.allowed(&game)?,
        };
        let find = |coach: &mut Coach, nodes| coach.balance(&game, &wanted, nodes);
        let line = (self.thinker).plan(&self.settings.allowance(), monitor, find)?;
        let Line { score, moves, .. } = line.context("every move ends the game")?;
        (moves.iter()).try_for_each(|point| stones.play((point.col(), point.row())))?;
        self.stones = Some(stones);
        let words: Vec<_> = moves.into_iter().map(xy).collect();
        Ok(format!(
            "MESSAGE score {}\n{}\n",
            format_score(score),
            words.join(" ")
        ))
    }

    /// Searches `stones`, and makes them the position once the reply is among them.
    fn play(
        &mut self,
        mut stones: Stones,
        lines: usize,
        monitor: &mut dyn Monitor,
    ) -> Result<String> {
        let game = stones.game(self.settings.rule()?);
        let (allowance, moves) = (self.settings.allowance(), self.allowed(&game)?);
        let report = (self.thinker).think_among(&game, &allowance, lines, moves, monitor)?;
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
