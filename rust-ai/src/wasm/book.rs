//! The opening book, for the page's main thread.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::description::{self, Description};
use super::{to_js, to_untyped_js};
use crate::book::{self, BLANK_BOARD, Certainty, Choice};
use crate::coach::Level;
use crate::eval::win_chance;
use crate::search::win_in;

/// A book that has been read and checked. It belongs to the page, and may change with it.
#[wasm_bindgen]
pub struct Book(book::Book);

#[wasm_bindgen]
impl Book {
    /// Throws unless `text` is a whole book for `rule`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "Rule")] rule: &str,
    ) -> Result<Book, JsError> {
        let book = book::Book::from_json(text)?;
        match book.rule == rule.parse()? {
            true => Ok(Self(book)),
            false => Err(JsError::new(&format!("it is a book for {}", book.rule))),
        }
    }

    /// The book's moves, best first, or null if it does not hold the position. Those that `level`
    /// picks among are `playable`; the default is full strength.
    #[wasm_bindgen(js_name = lookUp, unchecked_return_type = "BookAdvice | null")]
    pub fn look_up(&self, game: Ts<Description>, level: Option<u32>) -> Result<JsValue, JsError> {
        let advice = self.0.look_up(&description::game(game)?).map(|advice| {
            let playable = advice.playable(level.unwrap_or(Level::FULL_STRENGTH));
            let record = |choice: &Choice| BookMove {
                point: BLANK_BOARD.index_of(choice.point),
                score: choice.score,
                win_chance: win_chance(choice.score),
                win_in: win_in(choice.score),
                certainty: choice.certainty(),
                playable: playable.contains(choice),
                resistance: Resistance::of(choice),
            };
            BookAdvice {
                depth: advice.depth,
                moves: advice.moves.iter().map(record).collect(),
            }
        });
        to_untyped_js(&advice)
    }
}

/// The 26 standard openings.
#[wasm_bindgen]
pub fn standard_openings() -> Result<Vec<Ts<Opening>>, JsError> {
    book::Opening::all()
        .map(|opening| to_js(&opening.into()))
        .collect()
}

#[derive(Serialize, Tsify)]
struct BookAdvice {
    depth: u32,
    moves: Vec<BookMove>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct BookMove {
    point: usize,
    score: i32,
    win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
    /// What `score` and `winChance` mean. Only an estimate's or a bound's may be shown as a figure.
    certainty: Certainty,
    playable: bool,
    /// Given for every move of a position in which all of them lose.
    #[serde(skip_serializing_if = "Option::is_none")]
    resistance: Option<Resistance>,
}

/// How hard the opponent finds it to win after a move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Resistance {
    /// From 0 to 100. It sums up the other fields, and orders the moves of one position.
    stubbornness: u32,
    /// The nodes of the opponent's proof, or the nodes that were not enough for one.
    proof_nodes: f64,
    proof_is_finished: bool,
    /// Games against levels 4 and 5, and the mover's points in them.
    games: u32,
    points: f64,
}

impl Resistance {
    fn of(choice: &Choice) -> Option<Self> {
        let resistance = choice.resistance?;
        Some(Self {
            stubbornness: choice.stubbornness()?,
            proof_nodes: resistance.proof_nodes as f64,
            proof_is_finished: resistance.proof_plies.is_some(),
            games: resistance.games,
            points: f64::from(resistance.points) / 100.0,
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct Opening {
    code: &'static str,
    name: &'static str,
    moves: Vec<usize>,
}

impl From<book::Opening> for Opening {
    fn from(opening: book::Opening) -> Self {
        Self {
            code: opening.code,
            name: opening.name,
            moves: opening
                .moves()
                .map(|point| BLANK_BOARD.index_of(point))
                .into(),
        }
    }
}
