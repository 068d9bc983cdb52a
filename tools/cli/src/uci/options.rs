//! The options that a GUI can set.

use std::fmt;

use anyhow::{Context, Result, ensure};

use super::command::{number, split_at};
use crate::lines::excerpt;

/// An option that is a whole number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spin {
    name: &'static str,
    pub default: usize,
    min: usize,
    max: usize,
}

pub const HASH: Spin = Spin::new("Hash", 16, 1, 1024);
/// Many managers set it, whether or not an engine can use more than one.
const THREADS: Spin = Spin::new("Threads", 1, 1, 1);
pub const LEVEL: Spin = Spin::new("Level", 8, 1, 8);
pub const MOVE_OVERHEAD: Spin = Spin::new("Move Overhead", 10, 0, 5000);
pub const ALL: [Spin; 4] = [HASH, THREADS, LEVEL, MOVE_OVERHEAD];

impl Spin {
    const fn new(name: &'static str, default: usize, min: usize, max: usize) -> Self {
        Self {
            name,
            default,
            min,
            max,
        }
    }
}

impl fmt::Display for Spin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, default, min, max) = (self.name, self.default, self.min, self.max);
        write!(
            out,
            "option name {name} type spin default {default} min {min} max {max}"
        )
    }
}

/// Reads the words of `setoption`.
pub fn parse(words: &[String]) -> Result<(Spin, usize)> {
    let (name, value) = split_at(split_at(words, "name").1, "value");
    ensure!(!name.is_empty(), "write setoption name NAME value NUMBER");
    let name = name.join(" ");
    let spin = (ALL.into_iter()).find(|spin| spin.name.eq_ignore_ascii_case(&name));
    let spin = spin.with_context(|| format!("there is no option {}", excerpt(&name)))?;
    let value = number(spin.name, Some(&value.join(" ")))?;
    let Spin { name, min, max, .. } = spin;
    ensure!(
        (min..=max).contains(&value),
        "{name} must be from {min} to {max}"
    );
    Ok((spin, value))
}
