//! A game's opening rule. These exports belong to the page, and may change with it.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::description::{self, Description};
use super::game::indices;
use super::{from_js, input, to_js};
use crate::board::Side;
use crate::coach::Transcript;
use crate::opening::{self, Action, Decided, Decision, Opening, OpeningRule, Stage};

/// What an opening has besides its stones, which are the game's first moves.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Procedure {
    rule: OpeningRule,
    decisions: Vec<Decision>,
}

impl Procedure {
    pub fn replay(&self, game: &Transcript) -> Result<Opening, JsError> {
        let opening = Opening::new(self.rule, game.position(0).clone())?;
        Ok(opening.replay(game.moves(), &self.decisions)?)
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct OpeningState {
    /// Null once the opening is over.
    turn: Option<OpeningTurn>,
    /// The player who holds Black. Player 1 placed the first stone.
    #[tsify(type = "1 | 2")]
    black: u8,
    /// How many stones can no longer be taken back.
    settled: usize,
    log: Vec<Decided>,
    /// As records and links have it.
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OpeningTurn {
    #[tsify(type = "1 | 2")]
    player: u8,
    stage: Stage,
    /// Those that may be placed, offered or kept.
    points: Vec<usize>,
    /// Whether a colour is still to be chosen.
    is_undecided: bool,
}

/// Throws if the moves and the decisions break the rule.
#[wasm_bindgen]
pub fn opening_state(
    game: Ts<Description>,
    procedure: Ts<Procedure>,
) -> Result<Ts<OpeningState>, JsError> {
    let opening = from_js(procedure)?.replay(&description::transcript(game)?)?;
    let point_of = |action| match action {
        Action::Place(point) => Some(opening.game().board().index_of(point)),
        Action::Decide(Decision::Offer(number)) => Some(number),
        Action::Decide(_) => None,
    };
    let turn = (opening.player_due().zip(opening.stage())).map(|(player, stage)| OpeningTurn {
        player,
        stage,
        points: opening.actions().into_iter().filter_map(point_of).collect(),
        is_undecided: opening.choices_left() > 0,
    });
    to_js(&OpeningState {
        turn,
        black: opening.holder(Side::Black),
        settled: opening.settled(),
        log: opening.log().to_vec(),
        text: opening.to_string(),
    })
}

/// What the `text` of a record says, if it is true of the game.
#[wasm_bindgen]
pub fn read_procedure(game: Ts<Description>, text: &str) -> Result<Option<Ts<Procedure>>, JsError> {
    let game = description::transcript(game)?;
    let opening = Opening::read(text, game.position(0).clone(), game.moves());
    let procedure = opening.map(|opening| Procedure {
        rule: opening.rule(),
        decisions: opening.log().iter().map(|each| each.decision).collect(),
    });
    procedure.as_ref().map(to_js).transpose()
}

/// One point for each fifth move that is no mirror image of another.
#[wasm_bindgen]
pub fn distinct_offers(game: Ts<Description>) -> Result<Vec<usize>, JsError> {
    let game = description::game(game)?;
    Ok(indices(
        game.board(),
        &opening::distinct_offers(game.board()),
    ))
}

/// Whether an opening rule can open a game of `rule` on a board of `size`.
#[wasm_bindgen]
pub fn opening_fits(
    opening: Ts<OpeningRule>,
    #[wasm_bindgen(unchecked_param_type = "Rule")] rule: &JsValue,
    size: usize,
) -> Result<bool, JsError> {
    Ok(from_js(opening)?.fits(input::rule(rule)?, size))
}
