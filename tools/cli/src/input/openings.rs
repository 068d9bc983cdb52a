//! A list of openings for a match.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_ai::game::Game;
use gomoku_ai::record::files::Problem;

use super::item::Item;
use super::list::List;
use super::options::Variant;
use super::source::Source;

/// They are all held in memory.
const MAX_OPENINGS: usize = 500_000;

/// Every position of a list that is no use unless all are good, each passed through `check`.
pub fn read_openings(
    path: &Path,
    variant: Variant,
    check: impl Fn(&Game) -> Result<()>,
) -> Result<Vec<Game>> {
    let source = Source::of_file(path)?;
    let name = source.name.clone().unwrap_or_default();
    let read_one = |item: Item| {
        item.problem.map_or(Ok(()), Err)?;
        let game = item.tree.ok_or(Problem::NoGame)?.end();
        ensure!(game.outcome().is_none(), "the game is already over");
        check(&game).map(|()| game)
    };
    let read = || -> Result<_> {
        let mut games = Vec::new();
        for item in List::open(source, variant.into())? {
            let item = item?;
            let line = item.line.unwrap_or(1);
            ensure!(
                games.len() < MAX_OPENINGS,
                "it has more than {MAX_OPENINGS} openings"
            );
            games.push(read_one(item).with_context(|| format!("line {line}"))?);
        }
        Ok(games)
    };
    read().context(name)
}
