//! What an arena's journal holds, and when a match may resume from it.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gomoku_ai::record::parse_game;
use gomoku_files::journal::{Format, Journal, damaged_line};
use serde_json::Value;

use super::record::Record;
use crate::input::Variant;

const FORMAT: Format = Format {
    name: "gomoku-arena",
    version: 1,
    title: "an arena journal",
    writer: "arena",
};

/// A journal that fits the match, and the games in it.
pub struct Resumed {
    pub journal: Journal,
    pub records: Vec<Record>,
    /// Whether another build of this program played its games, as `self`.
    pub is_from_other_build: bool,
}

/// Locks the file and checks its games. Nothing in it changes before the first `append`.
pub fn resume(path: &Path, settings: &Value, variant: Variant) -> Result<Resumed> {
    let mut lines = Vec::new();
    let journal = Journal::open::<Record>(path, &FORMAT, settings, |line| {
        lines.push((line.number, line.result));
        Ok(())
    })?;
    let [(old, old_build), (new, new_build)] =
        [&journal.header().settings, settings].map(split_off_build);
    if let Some(change) = first_difference("", &old, &new) {
        bail!("it is for another match ({change}): restore that, or choose another name");
    }
    let mut seen = HashSet::new();
    for (number, record) in &lines {
        let mut check = || {
            let game = parse_game(&record.moves, variant.rule, variant.size)?;
            ensure!(
                record.opening <= game.moves().len(),
                "the opening is longer than the game"
            );
            ensure!(seen.insert(record.game), "the game is there twice");
            Ok(())
        };
        check().with_context(|| damaged_line(*number))?;
    }
    Ok(Resumed {
        journal,
        records: lines.into_iter().map(|(_, record)| record).collect(),
        is_from_other_build: old_build != new_build,
    })
}

/// The settings without the checksum of this program itself, and that checksum if it is an engine.
fn split_off_build(settings: &Value) -> (Value, Option<Value>) {
    let (mut rest, mut build) = (settings.clone(), None);
    let engines = rest.get_mut("engines").and_then(Value::as_array_mut);
    for engine in engines
        .into_iter()
        .flatten()
        .filter(|engine| engine["kind"]["own"].is_object())
    {
        build = engine.pointer_mut("/programChecksums/0").map(Value::take);
    }
    (rest, build)
}

/// A missing field equals a null one, so that a later version can add settings.
fn first_difference(path: &str, old: &Value, new: &Value) -> Option<String> {
    let inner = |key: &dyn ToString| format!("{path}.{}", key.to_string());
    match (old, new) {
        (Value::Object(a), Value::Object(b)) => a
            .keys()
            .chain(b.keys())
            .find_map(|key| first_difference(&inner(key), &old[key], &new[key])),
        (Value::Array(a), Value::Array(b)) => (0..a.len().max(b.len()))
            .find_map(|at| first_difference(&inner(&(at + 1)), &old[at], &new[at])),
        _ => (old != new).then(|| {
            format!(
                "{} was {old} and is now {new}",
                path.trim_start_matches('.')
            )
        }),
    }
}
