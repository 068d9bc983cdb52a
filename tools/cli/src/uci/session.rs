//! The engine's state, and its answer to each command.

use std::io;

use anyhow::{Context, Result, bail};
use chess_ai::eval::Weights;
use chess_ai::game::Game;
use chess_ai::level::Level;
use chess_ai::search::Engine;
use chess_ai::{fen, record, rules};

use super::command::{Verb, number, split_at};
use super::counting::{Count, DEFAULT_DEPTH};
use super::go::Go;
use super::inbox::Inbox;
use super::options::{self, HASH, LEVEL, MOVE_OVERHEAD};
use super::thinking::{Thinking, info};
use crate::lines::excerpt;
use crate::memory::ensure_room;
use crate::output::print;

pub struct Session {
    weights: Weights,
    engine: Engine,
    game: Game,
    level: Level,
    overhead_ms: u64,
}

impl Session {
    pub fn new(weights: Weights) -> Self {
        Self {
            engine: Engine::with_weights(HASH.default, &weights),
            weights,
            game: Game::default(),
            level: Level::FULL_STRENGTH,
            overhead_ms: MOVE_OVERHEAD.default as u64,
        }
    }

    /// Answers commands until `quit` or the end of the input. A refused one changes nothing.
    pub fn serve(mut self, mut inbox: Inbox) -> io::Result<()> {
        while let Some(command) = inbox.next() {
            report_unknown(&command.unknown)?;
            if command.verb == Verb::Quit {
                break;
            }
            if let Err(error) = self.answer(command.verb, &command.words, &mut inbox) {
                print(format!("info string error: {error:#}"))?;
            }
        }
        Ok(())
    }

    fn answer(&mut self, verb: Verb, words: &[String], inbox: &mut Inbox) -> Result<()> {
        let is_perft = |word: &String| word.eq_ignore_ascii_case("perft");
        match verb {
            Verb::Uci => introduce()?,
            Verb::IsReady => print("readyok")?,
            Verb::SetOption => self.set_option(words)?,
            Verb::NewGame => {
                self.engine.clear();
                self.game = Game::default();
            }
            Verb::Position => self.game = position(words).context("the position is unchanged")?,
            Verb::Go if words.first().is_some_and(is_perft) => {
                self.count(Count::Perft, &words[1..])?;
            }
            Verb::Go => self.go(words, inbox)?,
            Verb::Perft => self.count(Count::Perft, words)?,
            Verb::Compare => self.count(Count::Compare, words)?,
            Verb::Fen => print(self.game.board())?,
            Verb::Pgn => print(record::write_pgn(&self.game, &[])?)?,
            Verb::Stop | Verb::PonderHit | Verb::Quit | Verb::Ignored => {}
        }
        Ok(())
    }

    fn set_option(&mut self, words: &[String]) -> Result<()> {
        match options::parse(words)? {
            (HASH, megabytes) => {
                ensure_room((megabytes as u64) << 20, 1)?;
                self.engine = Engine::with_weights(megabytes, &self.weights);
            }
            (LEVEL, number) => self.level = Level::new(number)?,
            (MOVE_OVERHEAD, time_ms) => self.overhead_ms = time_ms as u64,
            _ => {}
        }
        Ok(())
    }

    fn count(&self, count: Count, words: &[String]) -> Result<()> {
        let depth = match words {
            [] => DEFAULT_DEPTH,
            [name, depth] if name.eq_ignore_ascii_case("depth") => number(name, Some(depth))?,
            _ => number("depth", Some(&words.join(" ")))?,
        };
        count.print(self.game.board(), depth)
    }

    fn go(&mut self, words: &[String], inbox: &mut Inbox) -> Result<()> {
        let board = self.game.board();
        let mut go = Go::parse(words, board, self.overhead_ms)?;
        report_unknown(&go.unknown.join(" "))?;
        // Full strength can be repeated, and a lower level makes new mistakes each time.
        if self.level != Level::FULL_STRENGTH {
            go.limits.seed = fastrand::u64(..);
        }
        let mut thinking = Thinking::new(inbox, &go);
        let (info, best) = if rules::can_move(board) {
            let (engine, game) = (&mut self.engine, &self.game);
            let report = self.level.search(engine, game, &go.limits, &mut thinking)?;
            (info(&report), report.best)
        } else {
            let unit = if rules::in_check(board) { "mate" } else { "cp" };
            (format!("info depth 0 score {unit} 0"), "0000".into())
        };
        thinking.wait_for_turn();
        Ok(print(format!("{info}\nbestmove {best}"))?)
    }
}

fn introduce() -> io::Result<()> {
    print(format!("id name chess-uci {}", env!("CARGO_PKG_VERSION")))?;
    print("id author the Gomoku project")?;
    options::ALL.iter().try_for_each(print)?;
    print("uciok")
}

fn report_unknown(words: &str) -> io::Result<()> {
    if words.is_empty() {
        return Ok(());
    }
    print(format!("info string error: {} is unknown", excerpt(words)))
}

fn position(words: &[String]) -> Result<Game> {
    let (setup, moves) = split_at(words, "moves");
    let setup = match setup {
        [kind] if kind.eq_ignore_ascii_case("startpos") => fen::START.into(),
        [kind, fields @ ..] if kind.eq_ignore_ascii_case("fen") => fields.join(" "),
        _ => bail!("write position startpos or position fen FEN, and then moves and any moves"),
    };
    Ok(Game::replay(&setup, moves)?)
}
