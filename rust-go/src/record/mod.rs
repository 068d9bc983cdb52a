//! Games as text: SGF, and a sequence of `play(player, x, y, tactic)`.

mod identity;
mod plays;
mod sgf;
mod sgf_syntax;

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::problem::{Problem, excerpt};

/// Room for a game with a large tree of analysis.
pub const MAX_BYTES: usize = 8 << 20;
/// The board sizes that a record may have.
const SIZES: [usize; 3] = [9, 13, 19];

/// How a game is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// SGF, version 4.
    Sgf,
    /// The grammar of `play(player, x, y, tactic)`.
    Plays,
}

/// A problem, and where in the text it lies.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[error("{}{problem}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Refusal {
    /// What is wrong.
    #[serde(flatten)]
    pub problem: Problem,
    /// From 1, if one line is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self {
            problem,
            line: None,
        }
    }
}

impl Problem {
    fn at(self, line: usize) -> Refusal {
        Refusal {
            problem: self,
            line: Some(line),
        }
    }
}

/// Reads a game in either format. Of an SGF tree, that is the main line.
///
/// # Errors
/// Fails if the text is damaged, is of another game, or breaks the rules.
pub fn read(text: &str) -> Result<Game, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(Problem::TooLarge { limit: MAX_BYTES }.into());
    }
    let text = text
        .replace('\u{feff}', "")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    match sgf_syntax::start(&text) {
        Some(start) => sgf::read(&text, start),
        None => plays::read(&text),
    }
}

/// Writes a game so that [`read`] gives it back.
pub fn write(game: &Game, format: Format) -> String {
    match format {
        Format::Sgf => sgf::write(game),
        Format::Plays => plays::write(game),
    }
}

/// Reads `19`, `19:19` or `19x19`.
fn parse_size(text: &str) -> Result<usize, Problem> {
    let (width, height) = text.split_once([':', 'x', 'X']).unwrap_or((text, text));
    let size = width
        .trim()
        .parse()
        .ok()
        .filter(|size| SIZES.contains(size) && width.trim() == height.trim());
    size.ok_or_else(|| Problem::BadSize {
        text: excerpt(text),
    })
}

fn parse_komi(text: &str) -> Result<f64, Problem> {
    text.trim()
        .replace(',', ".")
        .parse()
        .map_err(|_| Problem::BadKomi {
            text: excerpt(text),
        })
}

fn parse_handicap(text: &str) -> Result<usize, Problem> {
    let count = text.trim().parse().map_err(|_| Problem::BadHandicap {
        text: excerpt(text),
    })?;
    Ok(if count < 2 { 0 } else { count })
}
