//! Records in and out, for the page's main thread. These exports belong to the page, and may change
//! with it.

use js_sys::Int32Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::description::{self, Start, from_js};
use super::to_js;
use crate::board::Side;
use crate::book::SIZE;
use crate::coach::name_moves;
use crate::picture::Diagram;
use crate::record::files::{Defaults, Format, Info, Node, Note, Problem, Reading, Tree};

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
}

#[derive(Serialize)]
struct Opened {
    games: Vec<Record>,
    notes: Vec<Note>,
    problem: Option<Problem>,
}

/// `{games, notes, problem}`. With a problem, the games are the part that is legal.
#[wasm_bindgen]
pub fn read_record(bytes: &[u8], rule: Option<String>) -> Result<JsValue, JsError> {
    let rule = rule.map(|name| name.parse()).transpose()?;
    let Reading {
        games,
        notes,
        problem,
    } = Reading::of(bytes, Defaults { rule, size: SIZE });
    to_js(&Opened {
        games: games.into_iter().map(Record::from).collect(),
        notes,
        problem,
    })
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
        None => Ok(format.parse::<Format>()?.write(&[tree])?),
    }
}

impl From<Tree> for Record {
    fn from(tree: Tree) -> Self {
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
        Self {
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
        let stones_of = |side| board.stones(side).map(move |point| (point, side));
        (tree.info, tree.first, tree.stones) = (
            record.info,
            game.to_move(),
            Side::BOTH.into_iter().flat_map(stones_of).collect(),
        );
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
        Ok(tree)
    }
}
