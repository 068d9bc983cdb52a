//! What a format has no way to say.

use serde::Serialize;

/// Why the main line itself cannot be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unwritable {
    #[error("this format can be read, but not written")]
    ReadOnly,
    #[error("this format has no set-up stones, and Black moves first")]
    SetUp,
    #[error("this format has no passes")]
    Pass,
    #[error("this format is for 15x15 boards, and at most 255 moves")]
    Size,
    #[error("this format is for 15x15 boards")]
    BoardSize,
}

/// A part of a record that is left out when it is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Loss {
    #[error("variations")]
    Variations,
    #[error("comments")]
    Comments,
    #[error("labels, marks and other properties")]
    Properties,
    #[error("game information")]
    Information,
    #[error("the rule")]
    Rule,
}
