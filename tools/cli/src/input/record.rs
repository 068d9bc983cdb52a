//! A game record in any format, as a command's input.

use anyhow::{Context, Result, anyhow};
use gomoku_ai::record::files::{Defaults, Format, Reading, Tree};

use super::Variant;
use crate::output::warn;

/// How much of the legal part an error repeats.
const QUOTED_BYTES: usize = 300;

/// All the games of a record. If it has a problem, that is the error, unless `takes_legal_part`.
pub fn read_record(bytes: &[u8], variant: Variant, takes_legal_part: bool) -> Result<Vec<Tree>> {
    let Reading {
        games,
        notes,
        problem,
    } = Reading::of(
        bytes,
        Defaults {
            rule: Some(variant.rule),
            size: variant.size,
        },
    );
    match (problem, games.first()) {
        (Some(problem), None) => return Err(problem.into()),
        (Some(problem), Some(first)) if !takes_legal_part => {
            let link = String::from_utf8(Format::Link.write(std::slice::from_ref(first))?)?;
            let moves = link
                .rsplit('=')
                .next()
                .filter(|moves| moves.len() <= QUOTED_BYTES && !moves.is_empty());
            let quoted = moves.map(|moves| format!(" ({moves})")).unwrap_or_default();
            return Err(anyhow!(
                "{problem}; --legal-part takes the part that is legal{quoted}"
            ));
        }
        (Some(problem), _) => warn(format!("warning: {problem}; the legal part is used")),
        (None, _) => {}
    }
    // For typed moves, --rule is the way to state the rule.
    if Format::of(bytes) != Ok(Format::Text) {
        notes.iter().for_each(|note| warn(format!("note: {note}")));
    }
    Ok(games)
}

/// How to read a record.
#[derive(Debug, Clone, Copy, Default, clap::Args)]
pub struct Choice {
    /// Which game of a collection to use, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub game: Option<u32>,
    /// Use what is legal of a record that has an illegal or unreadable move
    #[arg(long)]
    pub legal_part: bool,
}

impl Choice {
    /// The chosen game, or else the first.
    pub fn one_of(self, mut games: Vec<Tree>) -> Result<Tree> {
        let count = games.len();
        if count > 1 && self.game.is_none() {
            warn(format!(
                "note: it holds {count} games, and the first is used; --game picks another"
            ));
        }
        let index = Some(self.game.unwrap_or(1) as usize - 1).filter(|&index| index < count);
        Ok(games.swap_remove(index.with_context(|| format!("it holds only {count} games"))?))
    }
}
