//! Records in and out, for the page's main thread. These exports belong to the page, and may change
//! with it.

use js_sys::Int32Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::description::{self, Start, from_js};
use super::to_js;
use crate::board::Side;
use crate::coach::name_moves;
use crate::picture::Diagram;
use crate::record::files::{Format, Info, Node, Note, Options, Problem, Property, Tree, read_each};

/// The page holds all the games of a file in memory, so it takes fewer than the command line.
const MAX_GAMES: usize = 100_000;
const MAX_MOVES: usize = 5_000_000;

/// A tree. Its nodes cross as typed arrays, since there may be millions.
#[derive(Serialize, Deserialize)]
struct Record {
    rule: String,
    size: usize,
    start: Option<Start>,
    info: Info,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    parents: Int32Array,
    /// [`description::PASS`] for a pass, and for the root.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    points: Int32Array,
    /// Each after its node's index.
    comments: Vec<(usize, String)>,
    properties: Vec<(usize, Vec<Property>)>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Opened {
    /// Those that have no problem.
    games: Vec<Record>,
    /// What is legal of the others.
    legal_parts: Vec<Record>,
    notes: Vec<Note>,
    /// One for each game that has any, or one for the whole record.
    problems: Vec<Problem>,
}

/// `{games, legalParts, notes, problems}`.
#[wasm_bindgen]
pub fn read_record(bytes: &[u8], rule: Option<String>) -> Result<JsValue, JsError> {
    let rule = rule.map(|name| name.parse()).transpose()?;
    let opened = open(
        bytes,
        Options {
            rule,
            ..Options::default()
        },
    );
    to_js(&opened.unwrap_or_else(|problem| Opened {
        problems: vec![problem],
        ..Opened::default()
    }))
}

fn open(bytes: &[u8], options: Options) -> Result<Opened, Problem> {
    let (mut opened, mut problems, mut count, mut moves) = (Opened::default(), Vec::new(), 0, 0);
    let notes = read_each(bytes, options, |entry| {
        count += 1;
        moves += entry.tree.as_ref().map_or(0, |tree| tree.nodes.len() - 1);
        if count > MAX_GAMES {
            return Err(Problem::TooManyGames { limit: MAX_GAMES });
        } else if moves > MAX_MOVES {
            return Err(Problem::TooManyMoves { limit: MAX_MOVES });
        }
        if let Some(tree) = entry.tree {
            let games = if entry.problem.is_none() {
                &mut opened.games
            } else {
                &mut opened.legal_parts
            };
            games.push(tree.into());
            entry
                .notes
                .into_iter()
                .for_each(|note| note.add_to(&mut opened.notes));
        }
        problems.extend(entry.problem.map(|problem| (count, problem)));
        Ok(())
    })?;
    notes
        .into_iter()
        .for_each(|note| note.add_to(&mut opened.notes));
    let name = |(game, problem): (usize, Problem)| problem.in_game(game, count);
    opened.problems = problems.into_iter().map(name).collect();
    Ok(opened)
}

/// The names of what [`write_record`] leaves out in this format. A picture promises nothing.
#[wasm_bindgen]
pub fn record_losses(record: JsValue, format: &str) -> Result<JsValue, JsError> {
    let tree = Tree::try_from(from_js::<Record>(record)?)?;
    let losses = format.parse().map(|format: Format| format.losses(&tree));
    to_js(&losses.unwrap_or_default())
}

/// A legal game as the file with this extension, or `link`. Throws if the format cannot hold it.
#[wasm_bindgen]
pub fn write_record(record: JsValue, format: &str, with_tactics: bool) -> Result<Vec<u8>, JsError> {
    let mut tree = Tree::try_from(from_js::<Record>(record)?)?;
    if with_tactics {
        name_moves(&mut tree);
    }
    match Diagram::of(&tree).to_file(format) {
        Some(picture) => Ok(picture),
        None => Ok(format.parse::<Format>()?.write(&tree)?),
    }
}

impl From<Tree> for Record {
    fn from(mut tree: Tree) -> Self {
        let start = tree.start();
        let board = start.board();
        let column = |value: &dyn Fn(&Node) -> i32| {
            tree.nodes.iter().map(value).collect::<Vec<_>>()[..].into()
        };
        let (parents, points) = (
            column(&|node| node.parent as i32),
            column(&|node| {
                node.point
                    .map_or(description::PASS, |point| board.index_of(point) as i32)
            }),
        );
        let properties = tree
            .nodes
            .iter_mut()
            .map(|node| std::mem::take(&mut node.properties));
        let properties = properties
            .enumerate()
            .filter(|pair| !pair.1.is_empty())
            .collect();
        Self {
            properties,
            rule: tree.rule.name().into(),
            size: tree.size,
            start: (board.stone_count() > 0 || tree.first == Side::White)
                .then(|| Start::of(&start)),
            info: tree.info,
            parents,
            points,
            comments: tree
                .nodes
                .into_iter()
                .map(|node| node.comment)
                .enumerate()
                .filter(|pair| !pair.1.is_empty())
                .collect(),
        }
    }
}

impl TryFrom<Record> for Tree {
    type Error = JsError;

    fn try_from(record: Record) -> Result<Self, JsError> {
        let game = description::set_up(&record.rule, record.size, record.start)?;
        let board = game.board();
        let mut tree = Self::new(game.rule(), board.size());
        tree.set_up(board);
        (tree.info, tree.first) = (record.info, game.to_move());
        for (parent, number) in record
            .parents
            .to_vec()
            .into_iter()
            .zip(record.points.to_vec())
            .skip(1)
        {
            let parent = usize::try_from(parent)
                .ok()
                .filter(|&parent| parent < tree.nodes.len());
            tree.add(
                parent.ok_or_else(|| JsError::new("a node comes before its parent"))?,
                description::point_or_pass(number, board)?,
            );
        }
        for (index, comment) in record.comments {
            tree.nodes
                .get_mut(index)
                .ok_or_else(|| JsError::new("a comment has no node"))?
                .comment = comment;
        }
        for (index, properties) in record.properties {
            tree.nodes
                .get_mut(index)
                .ok_or_else(|| JsError::new("a property has no node"))?
                .properties = properties;
        }
        Ok(tree)
    }
}
