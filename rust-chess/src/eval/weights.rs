//! The weights, and their text file.

use std::fmt;
use std::str::FromStr;

use super::terms::{TERMS, WEIGHT_COUNT};
use crate::Error;

const HEADER: &str = "chess-weights 1";

/// For each weight, its centipawns in the middlegame and in the endgame.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Weights(pub [[i16; 2]; WEIGHT_COUNT]);

impl Default for Weights {
    /// The weights that `examples/tune` made.
    fn default() -> Self {
        include_str!("../../weights.txt")
            .parse()
            .expect("a test reads this file")
    }
}

impl FromStr for Weights {
    type Err = Error;

    /// Reads each term's name and then its pairs. A term that is left out is zero.
    fn from_str(text: &str) -> Result<Self, Error> {
        let body = text
            .trim_start_matches('\u{feff}')
            .trim_start()
            .strip_prefix(HEADER);
        let body = body.ok_or_else(|| Error::bad_argument("the weights' first line", HEADER))?;
        let mut weights = [[0; 2]; WEIGHT_COUNT];
        let mut words = body.split_whitespace();
        while let Some(name) = words.next() {
            let term = TERMS.iter().find(|term| term.name == name);
            let term = term.ok_or_else(|| Error::bad_argument(name, "the name of a term"))?;
            for weight in &mut weights[term.start..][..term.len] {
                let pair = words.next().and_then(|pair| pair.split_once(','));
                let pair =
                    pair.and_then(|(early, late)| Some([early.parse().ok()?, late.parse().ok()?]));
                let expected = || format!("followed by {} pairs such as 10,-5", term.len);
                *weight = pair.ok_or_else(|| Error::bad_argument(name, expected()))?;
            }
        }
        Ok(Self(weights))
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{HEADER}")?;
        for term in TERMS {
            writeln!(out, "{}", term.name)?;
            for row in self.0[term.start..][..term.len].chunks(8) {
                for [early, late] in row {
                    write!(out, " {:>9}", format!("{early},{late}"))?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}
