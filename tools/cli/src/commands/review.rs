//! `gomoku review`: a grade for each move, and the move that lost the game.

use std::fmt;
use std::sync::Mutex;
use std::thread;

use anyhow::Result;
use gomoku_ai::coach::{Cause, Coach, Finding, Grade, Judgement, Review, Tactic, Transcript};
use gomoku_ai::monitor::Untimed;
use gomoku_ai::opening::Opening;
use gomoku_ai::record::files::{Property, move_name};
use gomoku_ai::search::Engine;
use indicatif::ProgressBar;
use serde::Serialize;

use super::batch::Positions;
use super::teaching::{PlayerLevel, names, outlook, rounded};
use crate::output::{set_status, table};
use crate::threads::Threads;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    level: PlayerLevel,
    /// Nodes for each position of a game
    #[arg(long, value_name = "N", default_value_t = Coach::REVIEW_NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    args.positions.answer_trees(json, |tree, bar| {
        let mut game = Transcript::new(tree.start(), tree.main_line());
        let text = tree.nodes[0].property(Property::OPENING);
        let opening = text.and_then(|text| Opening::read(text, tree.start(), game.moves()));
        game.opening_stones = opening.map_or(0, |opening| opening.game().moves().len());
        let review = Review::new(&game, &examine(&game, args, bar), args.level.level);
        Ok(Summary::new(&game, review))
    })
}

fn examine(game: &Transcript, args: &Args, bar: &ProgressBar) -> Vec<Option<Finding>> {
    let mut findings = vec![None; game.moves().len() + 1];
    let places = Mutex::new(findings.iter_mut().enumerate());
    let next_place = || places.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..args.threads.count().min(game.moves().len() + 1) {
            scope.spawn(|| {
                let mut engine = Engine::new(0);
                while let Some((ply, place)) = next_place() {
                    set_status(bar, &format!("move {ply} of {}", game.moves().len()));
                    *place =
                        Some(Coach::new(&mut engine, &mut Untimed).examine(game, ply, args.nodes));
                }
            });
        }
    });
    findings
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    moves: Vec<Move>,
    accuracy: Accuracy,
    losing_move: Option<usize>,
}

#[derive(Serialize)]
struct Accuracy {
    black: Option<u32>,
    white: Option<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Move {
    number: usize,
    side: &'static str,
    #[serde(rename = "move")]
    name: String,
    grade: Grade,
    cause: Option<Cause>,
    tactic: Option<Tactic>,
    win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
    best_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_win_in: Option<i32>,
    best_line: Vec<String>,
    refutation: Vec<String>,
    missed_win: bool,
}

impl Summary {
    fn new(game: &Transcript, review: Review) -> Self {
        let board = game.end().board();
        let describe = |((judgement, &point), number): ((Judgement, _), usize)| Move {
            number,
            side: game.position(number - 1).to_move().name(),
            name: move_name(point, board),
            grade: judgement.grade,
            cause: judgement.explanation.map(|explanation| explanation.cause),
            tactic: judgement.tactic,
            win_chance: rounded(judgement.win_chance),
            win_in: judgement.win_in,
            best_chance: rounded(judgement.best_chance),
            best_win_in: judgement.best_win_in,
            best_line: names(board, &judgement.best_line),
            refutation: names(board, &judgement.refutation),
            missed_win: judgement.missed_win,
        };
        let [black, white] = review.accuracy;
        Self {
            moves: review
                .moves
                .into_iter()
                .flatten()
                .zip(game.moves())
                .zip(1..)
                .map(describe)
                .collect(),
            accuracy: Accuracy { black, white },
            losing_move: review.losing_move,
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.moves.iter().map(|each| {
            let better = format!(
                "{}, {}",
                each.best_line.first().unwrap_or(&each.name),
                outlook(each.best_chance, each.best_win_in)
            );
            [
                format!("{}. {} {}", each.number, each.side, each.name),
                each.tactic.map_or("", Tactic::words).into(),
                format!("{:?}", each.grade).to_lowercase(),
                outlook(each.win_chance, each.win_in),
                if each.grade >= Grade::Inaccuracy {
                    better
                } else {
                    String::new()
                },
                each.cause.map_or("", Cause::words).into(),
            ]
        });
        for line in table(
            ["Move", "Tactic", "Grade", "Outlook", "Better", "Cause"],
            rows,
        )
        .lines()
        {
            writeln!(f, "{}", line.trim_end())?;
        }
        let percent =
            |accuracy: Option<u32>| accuracy.map_or("none".into(), |percent| format!("{percent}%"));
        writeln!(
            f,
            "\nAccuracy: Black {}, White {}",
            percent(self.accuracy.black),
            percent(self.accuracy.white)
        )?;
        for each in self.moves.iter().filter(|each| each.missed_win) {
            writeln!(
                f,
                "Missed win at move {}: {}",
                each.number,
                each.best_line.join(" ")
            )?;
        }
        let Some(each) = self.losing_move.map(|number| &self.moves[number - 1]) else {
            return write!(f, "No move lost the game");
        };
        write!(f, "Losing move: {}. {}", each.number, each.name)?;
        if !each.refutation.is_empty() {
            write!(f, ", refuted by {}", each.refutation.join(" "))?;
        }
        Ok(())
    }
}
