//! The players, rules, tournaments and other rows to which a .rif's games refer by id.

use std::collections::HashMap;

use super::xml::{Item, Items, attributes};
use crate::record::limits::ensure_parts;
use crate::record::problem::Problem;

const TABLES: [&str; 6] = ["player", "rule", "opening", "tournament", "city", "country"];
/// In characters, and far above any real name.
const LONGEST_VALUE: usize = 250;

/// The attributes of each row, by its element's name and its id.
pub(super) struct Tables(HashMap<(&'static str, String), Vec<(String, String)>>);

impl Tables {
    /// The rows may stand before or after the games.
    pub fn of(text: &str) -> Result<Self, Problem> {
        let (mut rows, mut count) = (HashMap::new(), 0);
        for (_, item) in Items::new(text) {
            let Item::Start(tag) = item else { continue };
            let Some(table) = TABLES.into_iter().find(|&name| tag.name().as_ref() == name) else {
                continue;
            };
            let row = attributes(&tag).unwrap_or_default();
            count += row.len();
            ensure_parts(count)?;
            if let Some((_, id)) = row.iter().find(|(name, _)| name == "id") {
                rows.insert((table, id.clone()), row);
            }
        }
        Ok(Self(rows))
    }

    /// An attribute of a row, which is empty if either is missing.
    pub fn get(&self, table: &'static str, id: &str, attribute: &str) -> &str {
        let row = self
            .0
            .get(&(table, id.into()))
            .map_or(&[][..], Vec::as_slice);
        let found = row.iter().find(|(name, _)| name == attribute);
        // Every game repeats the rows that it refers to, so their length is bounded.
        let value = found.map_or("", |(_, value)| value);
        value
            .char_indices()
            .nth(LONGEST_VALUE)
            .map_or(value, |(end, _)| &value[..end])
    }

    pub fn player(&self, id: &str) -> String {
        let parts = ["name", "surname"].map(|part| self.get("player", id, part));
        parts.join(" ").trim().into()
    }

    /// The city and the country of a tournament.
    pub fn place(&self, tournament: &str) -> String {
        let parts = ["city", "country"]
            .map(|table| self.get(table, self.get("tournament", tournament, table), "name"));
        parts.join(", ").trim_matches([',', ' ']).into()
    }
}
