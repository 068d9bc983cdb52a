//! The commands' names, and the values in their arguments and answers.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use go_ai::board::Side;

use crate::lines::excerpt;

/// Each command, with its arguments.
pub const COMMANDS: [(&str, &str); 25] = [
    ("protocol_version", ""),
    ("name", ""),
    ("version", ""),
    ("known_command", "COMMAND"),
    ("list_commands", ""),
    ("quit", ""),
    ("boardsize", "SIZE"),
    ("clear_board", ""),
    ("komi", "POINTS"),
    ("fixed_handicap", "STONES"),
    ("place_free_handicap", "STONES"),
    ("set_free_handicap", "VERTEX VERTEX..."),
    ("play", "COLOR VERTEX"),
    ("genmove", "COLOR"),
    ("reg_genmove", "COLOR"),
    ("undo", ""),
    ("time_settings", "MAIN_TIME BYO_YOMI_TIME BYO_YOMI_STONES"),
    ("time_left", "COLOR TIME STONES"),
    ("final_score", ""),
    ("final_status_list", "alive|seki|dead"),
    ("loadsgf", "FILE [MOVE_NUMBER]"),
    ("printsgf", ""),
    ("showboard", ""),
    ("go-plays", ""),
    ("go-tactic", ""),
];

pub fn list<T: ToString>(items: impl Iterator<Item = T>) -> String {
    items
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse()
        .ok()
        .with_context(|| format!("syntax error: {} is not a fitting number", excerpt(text)))
}

pub fn seconds(text: &str) -> Result<f64> {
    let time: f64 = number(text)?;
    ensure!(
        time.is_finite() && time >= 0.0,
        "syntax error: {} is not a time",
        excerpt(text)
    );
    Ok(time)
}

pub fn colour(text: &str) -> Result<Side> {
    Side::parse(text)
        .with_context(|| format!("syntax error: {} is not black or white", excerpt(text)))
}
