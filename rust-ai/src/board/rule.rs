//! The names of the rule sets. What they mean is in `rules`.

use std::fmt;
use std::str::FromStr;

/// What wins, and what is forbidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five in a row win.
    Standard,
    /// White wins with five or more. Black wins with exactly five, and loses by making an
    /// overline, a double four or a double three.
    Renju,
    /// Exactly five in a row win, unless the opponent's stones close both ends. The edge closes
    /// nothing. This is Gomocup's rule 9.
    Caro,
    /// As [`Rule::Caro`], but six or more in a row always win. This is Gomocup's rule 8.
    CaroFree,
}

impl Rule {
    /// Every rule, in the order of the numbers that files give them.
    pub const ALL: [Self; 5] = [
        Self::Freestyle,
        Self::Standard,
        Self::Renju,
        Self::Caro,
        Self::CaroFree,
    ];

    /// "freestyle", "standard", "renju", "caro" or "caro-free".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroFree => "caro-free",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not a rule's.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown rule {0:?}: use freestyle, standard, renju, caro or caro-free")]
pub struct UnknownRule(String);

impl FromStr for Rule {
    type Err = UnknownRule;

    fn from_str(text: &str) -> Result<Self, UnknownRule> {
        Self::ALL
            .into_iter()
            .find(|rule| rule.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownRule(text.to_owned()))
    }
}
