//! `gomoku book export`: the book as an SGF tree, and its openings as pictures.

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;

use anyhow::Result;
use gomoku_ai::board::{Point, Side};
use gomoku_ai::book::{BLANK_BOARD, Book, Key, Opening, SIZE};
use gomoku_ai::eval::win_chance;
use gomoku_ai::picture::Diagram;
use gomoku_ai::record::files::Tree;
use gomoku_ai::record::format_moves;
use gomoku_ai::search::win_in;
use gomoku_files::files;
use serde_json::json;

use super::coverage::{Reach, moves_after};
use crate::input::read_book;
use crate::output::print;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("output").required(true).multiple(true))]
pub struct Args {
    file: PathBuf,
    /// Write every line here, best first, with win chances as comments
    #[arg(long, value_name = "FILE", group = "output")]
    sgf: Option<PathBuf>,
    /// Write an SVG picture of each standard opening's main line into this folder
    #[arg(long, value_name = "FOLDER", group = "output")]
    pictures: Option<PathBuf>,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    let book = read_book(&args.file)?;
    let mut outputs = Vec::new();
    if let Some(path) = &args.sgf {
        outputs.push((path.clone(), tree(&book).to_sgf()));
    }
    if let Some(folder) = &args.pictures {
        files::create_folder(folder)?;
        for reach in Opening::all().map(|opening| Reach::of(&book, opening)) {
            let Opening { code, name, .. } = reach.opening;
            let path = folder.join(format!("{code}-{name}.svg"));
            outputs.extend(diagram(&book, &reach).map(|diagram| (path, diagram.to_svg())));
        }
    }
    for (path, _) in &outputs {
        files::protect_inputs(path, [&args.file])?;
    }
    for (path, text) in &outputs {
        files::replace(path, text.as_bytes())?;
    }
    let names: Vec<_> = outputs
        .iter()
        .map(|(path, _)| path.display().to_string())
        .collect();
    Ok(if json {
        print(json!({ "files": names }))
    } else {
        print(names.join("\n"))
    }?)
}

/// A position that several lines reach is continued in the first of them.
fn tree(book: &Book) -> Tree {
    let mut tree = Tree::new(book.rule, SIZE);
    tree.info.name = format!("Opening book, {} positions", book.entries.len());
    let mut first_lines = HashMap::new();
    let mut open = VecDeque::from([(Tree::ROOT, Vec::new())]);
    while let Some((parent, line)) = open.pop_front() {
        for (point, score) in moves_after(book, &line) {
            let (node, line) = (tree.add(parent, point), [&line[..], &[point]].concat());
            let mut remarks = vec![outlook(score, line.len())];
            remarks.extend(Opening::of(&line).filter(|_| line.len() == 3).map(title));
            let key = Key::of(&line);
            if let Some(first) = first_lines.get(&key) {
                remarks.push(format!("The same position as {first}"));
            } else if book.entries.contains_key(&key) {
                first_lines.insert(key, format_moves(&BLANK_BOARD, &line));
                open.push_back((node, line));
            }
            tree.nodes[node].comment = remarks.join(". ");
        }
    }
    tree
}

/// Words for the `score` of the move that makes `stones`.
fn outlook(score: i32, stones: usize) -> String {
    let [mover, other] = if stones % 2 == 1 {
        ["Black", "White"]
    } else {
        ["White", "Black"]
    };
    match win_in(score) {
        Some(plies) => format!("{} wins", if plies > 0 { mover } else { other }),
        None => format!(
            "{mover} {:.0}%",
            (100.0 * win_chance(score)).clamp(1.0, 99.0)
        ),
    }
}

fn title(opening: Opening) -> String {
    format!("{} {} {}", opening.code, opening.name, opening.chinese)
}

fn diagram(book: &Book, reach: &Reach) -> Option<Diagram> {
    let &(_, score) = moves_after(book, &reach.opening.moves()).first()?;
    let stone = |(ply, &point): (usize, &Point)| {
        (point, [Side::Black, Side::White][ply % 2], Some(ply + 1))
    };
    Some(Diagram {
        size: SIZE,
        stones: reach.main_line.iter().enumerate().map(stone).collect(),
        caption: format!(
            "{}, {}: {}",
            title(reach.opening),
            book.rule,
            outlook(-score, 3)
        ),
        ..Diagram::default()
    })
}
