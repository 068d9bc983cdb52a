//! What the page's main thread asks about a game. None of it touches a pattern table or a weight.
//! These exports belong to the page, and may change with it.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::book::OpeningRecord;
use super::description::{self, from_js};
use super::game::{Snapshot, indices};
use super::to_js;
use crate::board::Side;
use crate::book::{self, Opening};
use crate::coach::{self, Finding, Review, Style, Tactic, ThreatKind};

/// `{snapshot, tactics, threats, opening}` at the end of a game. Throws if a move is illegal.
#[wasm_bindgen]
pub fn annotate(game: JsValue) -> Result<JsValue, JsError> {
    let mut tactics = Vec::new();
    let game = description::replay(game, |game, point| {
        tactics.push(point.map(|point| Tactic::of(game, point)))
    })?;
    let board = game.board();
    let threats_of = |side: Side| {
        coach::threats(board, game.rule(), side)
            .into_iter()
            .map(move |threat| Threat {
                side: side.name(),
                kind: threat.kind,
                stones: indices(board, &threat.stones),
                points: indices(board, &threat.points),
            })
    };
    let has_openings = board.size() == book::SIZE && board.stone_count() == game.moves().len();
    to_js(&Notes {
        snapshot: Snapshot::of(&game),
        tactics,
        threats: Side::BOTH
            .into_iter()
            .filter(|_| game.outcome().is_none())
            .flat_map(threats_of)
            .collect(),
        opening: Opening::of(game.moves())
            .filter(|_| has_openings)
            .map(OpeningRecord::from),
    })
}

/// The review that follows from the findings so far: one for each position, or null.
#[wasm_bindgen]
pub fn summarise_review(game: JsValue, findings: JsValue) -> Result<JsValue, JsError> {
    let findings: Vec<Option<Finding>> = from_js(findings)?;
    to_js(&Review::new(&description::game(game)?, &findings))
}

/// The index of the style's favourite among `[[point, score]]`, which are best first.
#[wasm_bindgen]
pub fn choose_in_style(game: JsValue, style: JsValue, moves: JsValue) -> Result<usize, JsError> {
    let game = description::game(game)?;
    let read = |(number, score)| Ok((description::point(number, game.board())?, score));
    let moves = from_js::<Vec<_>>(moves)?
        .into_iter()
        .map(read)
        .collect::<Result<Vec<_>, JsError>>()?;
    match moves.is_empty() {
        true => Err(JsError::new("there is no move to choose")),
        false => Ok(from_js::<Style>(style)?.choose(&game, &moves)),
    }
}

#[derive(Serialize)]
struct Notes {
    snapshot: Snapshot,
    /// `None` for a pass.
    tactics: Vec<Option<Tactic>>,
    threats: Vec<Threat>,
    opening: Option<OpeningRecord>,
}

#[derive(Serialize)]
struct Threat {
    side: &'static str,
    kind: ThreatKind,
    stones: Vec<usize>,
    points: Vec<usize>,
}
