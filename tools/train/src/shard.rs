//! Splitting work between machines.

use std::fmt;
use std::str::FromStr;

/// Part `K` of `N`: every `N`th item.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    part: u64,
    parts: u64,
}

impl Shard {
    /// Every item.
    pub const WHOLE: Self = Self { part: 1, parts: 1 };

    /// This shard's part of `items`.
    pub fn share<T>(self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items
            .skip(self.part as usize - 1)
            .step_by(self.parts as usize)
    }
}

/// `K-of-N`, for a file's name.
impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-of-{}", self.part, self.parts)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers = text.split_once('/').and_then(|(part, parts)| {
            Some(Self {
                part: part.parse().ok()?,
                parts: parts.parse().ok()?,
            })
        });
        numbers
            .filter(|shard| (1..=shard.parts).contains(&shard.part))
            .ok_or_else(|| "a shard is K/N, with K from 1 to N".into())
    }
}
