//! Records in and out, for the page's main thread. These exports belong to the page, and may change
//! with it.

use js_sys::{Array, Int32Array, Uint8Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::Callbacks;
use super::description::{self, Start};
use super::{from_js, input, to_js, to_untyped_js};
use crate::board::Side;
use crate::coach::name_moves;
use crate::picture::{Crop, Diagram, Framing, TextBox};
use crate::record::files::{
    Encoding, Format, Info, Node, Note, Options, Problem, Property, Tree, first_illegal_move,
    parse_encoding, read_each,
};

/// A tree. Its nodes cross as typed arrays, since there may be millions.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameRecord {
    #[tsify(type = "Rule")]
    rule: String,
    size: usize,
    start: Option<Start>,
    info: Info,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Int32Array")]
    parents: Int32Array,
    /// -1 for a pass, and for the root.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Int32Array")]
    points: Int32Array,
    /// Each after its node's index.
    comments: Vec<(usize, String)>,
    properties: Vec<(usize, Vec<Property>)>,
}

/// One game of a file.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct ReadGame {
    /// Its place in the file, from 0.
    index: usize,
    /// Beside a problem, it is the part of the game that is legal.
    record: Option<GameRecord>,
    problem: Option<Problem>,
    notes: Vec<Note>,
}

/// What there is to say of a file as a whole.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ReadSummary {
    notes: Vec<Note>,
    /// Why the reading stopped. Some games may have been passed on before it did.
    problem: Option<Problem>,
    /// How many games were passed on, good or bad.
    count: usize,
}

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface ReadOptions {
    /** For a game that states no rule. */
    rule?: Rule | undefined;
    /** Such as "gbk". It overrules a declaration in the file, but not a byte order mark. */
    encoding?: string | undefined;
}
"#;

/// Passes each game of a file to `onGame` as soon as it is read. What `onGame` throws ends the
/// reading, and is thrown on.
#[wasm_bindgen]
pub fn read_record(
    bytes: &[u8],
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
    #[wasm_bindgen(js_name = onGame, unchecked_param_type = "(game: ReadGame) => void")]
    on_game: &JsValue,
) -> Result<Ts<ReadSummary>, JsValue> {
    let given = input::Options::new("options", options)?;
    let options = Options {
        rule: given.read("rule", |_, value| input::rule(value))?,
        encoding: given.read("encoding", encoding)?,
        ..Options::default()
    };
    let on_game = input::function("onGame", on_game)?;
    let (callbacks, mut count) = (Callbacks::default(), 0);
    let read = read_each(bytes, options, |entry| {
        let game = ReadGame {
            index: count,
            record: entry.tree.map(GameRecord::from),
            problem: entry.problem,
            notes: entry.notes,
        };
        count += 1;
        let game = to_js(&game).expect("a game is plain data");
        callbacks.call(&on_game, &game.into());
        // Any problem stops the reader. The caller sees the exception, and never this one.
        callbacks.rethrow().map_err(|_| Problem::NoGame)
    });
    callbacks.rethrow()?;
    let (notes, problem) = match read {
        Ok(notes) => (notes, None),
        Err(problem) => (Vec::new(), Some(problem)),
    };
    Ok(to_js(&ReadSummary {
        notes,
        problem,
        count,
    })?)
}

fn encoding(name: &str, value: &JsValue) -> Result<&'static Encoding, JsError> {
    let label = value
        .as_string()
        .ok_or_else(|| input::refuse(name, "a string", value))?;
    parse_encoding(&label)
        .map_err(|advice| JsError::new(&format!("unknown encoding {label:?}: {advice}")))
}

/// The first move, in any variation, that is illegal under the record's rule.
#[wasm_bindgen(unchecked_return_type = "Problem | null")]
pub fn check_record(record: Ts<GameRecord>) -> Result<JsValue, JsError> {
    to_untyped_js(&first_illegal_move(&from_js(record)?.try_into()?))
}

/// The names of what `write_record` leaves out in this format.
#[wasm_bindgen(unchecked_return_type = "Loss[]")]
pub fn record_losses(record: Ts<GameRecord>, format: &str) -> Result<JsValue, JsError> {
    let tree = Tree::try_from(from_js(record)?)?;
    to_untyped_js(&format.parse::<Format>()?.losses(&tree))
}

/// A legal game as the file with this extension, or `link`. Throws if the format cannot hold it.
#[wasm_bindgen]
pub fn write_record(
    record: Ts<GameRecord>,
    format: &str,
    with_tactics: bool,
) -> Result<Vec<u8>, JsError> {
    let mut tree = Tree::try_from(from_js(record)?)?;
    if with_tactics {
        name_moves(&mut tree);
    }
    Ok(format.parse::<Format>()?.write(&tree)?)
}

/// What the player chooses about a picture.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PictureOptions {
    is_cropped: bool,
    /// The move that carries the number 1, or 0 for no numbers.
    number_from: usize,
    has_marks: bool,
    /// If it is empty, an SVG names the game and its players.
    caption: String,
    is_for_print: bool,
}

/// The end of a legal game's main line as `svg`, `png` or `gif`. `typeset` centres text in a box of
/// pixels, and gives the cover of each, from 0 to 255.
#[wasm_bindgen]
pub fn write_picture(
    record: Ts<GameRecord>,
    format: &str,
    options: Ts<PictureOptions>,
    #[wasm_bindgen(
        unchecked_param_type = "(text: string, size: number, width: number, height: number) => Uint8Array"
    )]
    typeset: &JsValue,
) -> Result<Vec<u8>, JsValue> {
    let (tree, options) = (Tree::try_from(from_js(record)?)?, from_js(options)?);
    let framing = Framing {
        crop: if options.is_cropped {
            Crop::ToStones
        } else {
            Crop::None
        },
        number_from: options.number_from,
        has_marks: options.has_marks,
        caption: Some(options.caption).filter(|caption| !caption.is_empty()),
        is_for_print: options.is_for_print,
    };
    let diagram = Diagram::of(&tree, &framing, format)
        .ok_or_else(|| JsError::new("a picture is svg, png or gif"))?;
    let (typeset, thrown) = (
        input::function("typeset", typeset)?,
        std::cell::Cell::new(None),
    );
    let typesetter = |TextBox {
                          text,
                          size,
                          width,
                          height,
                      }: TextBox| {
        let arguments = Array::of4(&text.into(), &size.into(), &width.into(), &height.into());
        match typeset.apply(&JsValue::NULL, &arguments) {
            Ok(cover) => Uint8Array::new(&cover).to_vec(),
            Err(error) => {
                thrown.set(Some(error));
                Vec::new()
            }
        }
    };
    let file = diagram.to_file(format, Some(&typesetter));
    thrown.take().map_or(Ok(file), Err)
}

impl From<Tree> for GameRecord {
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

impl TryFrom<GameRecord> for Tree {
    type Error = JsError;

    fn try_from(record: GameRecord) -> Result<Self, JsError> {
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
