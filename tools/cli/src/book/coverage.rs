//! `gomoku book check` and `gomoku book coverage`.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use gomoku_ai::board::Point;
use gomoku_ai::book::{Advice, BLANK_BOARD, Book, Key, Opening};
use gomoku_ai::eval::win_chance;
use gomoku_ai::record::format_moves;
use serde_json::{Value, json};

use super::scores;
use crate::output::{print, table};

pub fn print_check(book: &Book, path: &Path, json: bool) -> Result<()> {
    scores::check(book).with_context(|| path.display().to_string())?;
    let games = book.entries.keys().map(|key| key.game(book.rule));
    let micros = games.map(|game| {
        let start = Instant::now();
        std::hint::black_box(book.look_up(&game));
        start.elapsed().as_secs_f64() * 1e6
    });
    let entries = book.entries.len();
    let mean = micros.sum::<f64>() / entries.max(1) as f64;
    let state = if book.is_complete {
        "complete"
    } else {
        "unfinished"
    };
    Ok(match json {
        true => print(
            json!({ "rule": book.rule.name(), "entries": entries, "complete": book.is_complete, "lookupMicros": mean }),
        ),
        false => print(format!(
            "{} is sound: {entries} {} positions, {state}; {mean:.1} µs a lookup",
            path.display(),
            book.rule
        )),
    }?)
}

/// How far the book knows one standard opening.
pub struct Reach {
    pub opening: Opening,
    /// Its own, and those that the book's moves lead to from it.
    pub positions: usize,
    pub main_line: Vec<Point>,
    pub black_chance: Option<f64>,
}

impl Reach {
    pub fn of(book: &Book, opening: Opening) -> Self {
        let start = Key::of(&opening.moves());
        let (mut open, mut positions) = (BTreeSet::from([start]), 0);
        while let Some(key) = open.pop_first() {
            if let Some(entry) = book.entries.get(&key) {
                positions += 1;
                open.extend(entry.moves.iter().map(|choice| key.after(choice.point)));
            }
        }
        let mut main_line = opening.moves().to_vec();
        while let Some(&(point, _)) = moves_after(book, &main_line).first() {
            main_line.push(point);
        }
        Self {
            opening,
            positions,
            main_line,
            black_chance: book
                .entries
                .get(&start)
                .map(|entry| win_chance(-entry.moves[0].score)),
        }
    }
}

/// The entry's moves and scores after `line`, as that lies on the board, without mirror images.
pub fn moves_after(book: &Book, line: &[Point]) -> Vec<(Point, i32)> {
    let (key, mut symmetries) = Key::orient(line);
    let back = symmetries
        .next()
        .expect("some symmetry leads to the key")
        .inverse();
    let choices = book
        .entries
        .get(&key)
        .into_iter()
        .flat_map(|entry| Advice::of_entry(&key, entry).moves);
    choices
        .map(|choice| (back.apply(choice.point, BLANK_BOARD.size()), choice.score))
        .collect()
}

pub fn print_coverage(book: &Book, json: bool) -> Result<()> {
    let mut by_stones = vec![
        0;
        book.entries
            .last_key_value()
            .map_or(0, |(key, _)| key.ply() + 1)
    ];
    book.entries
        .keys()
        .for_each(|key| by_stones[key.ply()] += 1);
    let reaches: Vec<_> = Opening::all()
        .map(|opening| Reach::of(book, opening))
        .collect();
    let covered = reaches.iter().filter(|reach| reach.positions > 0).count();
    let line = |reach: &Reach| format_moves(&BLANK_BOARD, &reach.main_line);
    if json {
        let openings = reaches.iter().map(|reach| {
            json!({
                "code": reach.opening.code, "name": reach.opening.name, "positions": reach.positions,
                "blackChance": reach.black_chance, "mainLine": line(reach),
            })
        });
        return Ok(print(json!({
            "rule": book.rule.name(), "entries": book.entries.len(), "byStones": by_stones,
            "covered": covered, "openings": openings.collect::<Value>(),
        }))?);
    }
    let counts = by_stones
        .iter()
        .enumerate()
        .map(|(stones, count)| [stones.to_string(), count.to_string()]);
    let rows = reaches.iter().map(|reach| {
        [
            format!("{} {}", reach.opening.code, reach.opening.name),
            reach.positions.to_string(),
            reach
                .black_chance
                .map_or("-".into(), |chance| format!("{:.0}%", 100.0 * chance)),
            line(reach),
        ]
    });
    Ok(print(format!(
        "{} {} positions, covering {covered} of the {} openings\n\n{}\n\n{}",
        book.entries.len(),
        book.rule,
        reaches.len(),
        table(["Stones", "Positions"], counts),
        table(["Opening", "Positions", "Black", "Main line"], rows)
    ))?)
}
