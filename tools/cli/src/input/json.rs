//! A position as a JSON object: a list of moves, or the stones of each side.

use anyhow::{Context, Result, anyhow, bail, ensure};
use gomoku_ai::board::{Board, Side};
use gomoku_ai::record::files::{Note, Options, Tree, parse_rule, read_list_line};
use gomoku_ai::record::parse_point;
use serde_json::{Map, Value};

use super::item::Item;
use crate::lines::excerpt;

pub fn read(text: &str, options: Options) -> Item {
    let mut item = Item::default();
    let tree = Fields::parse(text).and_then(|fields| {
        item.id = fields.get("id").cloned();
        let tree = fields.tree(options)?;
        let assumed = Note::RuleAssumed {
            rule: tree.rule.name(),
        };
        item.notes
            .extend(fields.get("rule").is_none().then_some(assumed));
        Ok(tree)
    });
    match tree {
        Ok(tree) => item.tree = Some(tree),
        Err(error) => item.problem = Some(error),
    }
    item
}

struct Fields(Map<String, Value>);

impl Fields {
    fn parse(text: &str) -> Result<Self> {
        match serde_json::from_str(text) {
            Ok(Value::Object(fields)) => Ok(Self(fields)),
            Ok(_) => bail!("expected one JSON object a line"),
            Err(error) => bail!(
                "not JSON: {}",
                error.to_string().replace(" line 1 column", " column")
            ),
        }
    }

    /// `to_move`, `toMove` and `TO_MOVE` are one field: to overlook a `Rule` would be to misread.
    fn get(&self, name: &str) -> Option<&Value> {
        let letters = |key: &str| key.replace(['_', '-', ' '], "").to_lowercase();
        let respelled = || self.0.iter().find(|(key, _)| letters(key) == letters(name));
        self.0
            .get(name)
            .or_else(|| Some(respelled()?.1))
            .filter(|value| !value.is_null())
    }

    /// A string, or an array of strings read as one with spaces between.
    fn text(&self, name: &str) -> Result<Option<String>> {
        let words = match self.get(name) {
            None => return Ok(None),
            Some(Value::Array(items)) => items.iter().map(Value::as_str).collect(),
            Some(value) => value.as_str().map(|text| vec![text]),
        };
        let words: Vec<_> = words.ok_or_else(|| anyhow!("\"{name}\" must hold text"))?;
        Ok(Some(words.join(" ")))
    }

    fn size(&self) -> Result<Option<usize>> {
        let Some(value) = self.get("size") else {
            return Ok(None);
        };
        let number = value
            .as_f64()
            .or_else(|| value.as_str()?.trim().parse().ok());
        let size = number.filter(|number| number.fract() == 0.0 && *number >= 0.0);
        Ok(Some(
            size.with_context(|| format!("\"size\" must be a whole number, not {value}"))? as usize,
        ))
    }

    fn to_move(&self) -> Result<Option<Side>> {
        let Some(text) = self.text("to_move")? else {
            return Ok(None);
        };
        let named = |side: &Side| side.name().eq_ignore_ascii_case(text.trim());
        let side = [Side::Black, Side::White].into_iter().find(named);
        let complaint = || {
            format!(
                "\"to_move\" must be \"black\" or \"white\", not {}",
                excerpt(&text)
            )
        };
        side.with_context(complaint).map(Some)
    }

    fn tree(&self, options: Options) -> Result<Tree> {
        let rule = self
            .text("rule")?
            .map(|text| parse_rule(&text))
            .transpose()?;
        let rule = rule.or(options.rule).unwrap_or_default();
        let mut board = Board::new(self.size()?.unwrap_or(options.size))?;
        let mut tree = Tree::new(rule, board.size());
        let (moves, to_move) = (self.text("moves")?, self.to_move()?);
        let (black, white) = (self.text("black")?, self.text("white")?);
        if black.is_none() && white.is_none() {
            let moves = moves.context("a position needs \"moves\", or \"black\" and \"white\"")?;
            if !moves.trim().is_empty() {
                let entry = read_list_line(
                    &moves,
                    Options {
                        rule: Some(rule),
                        size: tree.size,
                        ..options
                    },
                );
                entry.problem.map_or(Ok(()), Err)?;
                tree = entry.tree.unwrap_or(tree);
            }
            let side = tree.side_at(tree.main_nodes().count());
            let agrees =
                to_move.is_none_or(|given| given == side) || tree.end().outcome().is_some();
            ensure!(
                agrees,
                "\"to_move\" is {}, but these moves leave {side} to move",
                side.opponent()
            );
            return Ok(tree);
        }
        let blacks = place(&mut board, Side::Black, &black.unwrap_or_default())?;
        let whites = place(&mut board, Side::White, &white.unwrap_or_default())?;
        let to_move = match (to_move, blacks.checked_sub(whites)) {
            (Some(side), _) => side,
            (None, Some(0)) => Side::Black,
            (None, Some(1)) => Side::White,
            _ => bail!("\"to_move\" is needed with {blacks} black and {whites} white stones"),
        };
        lead_up_to(tree, board, to_move, &moves.unwrap_or_default()).context(
            "give \"moves\", or \"black\" and \"white\", but not both, unless the moves lead to those stones",
        )
    }
}

/// The game whose last `moves` lead to `board`, as `inspect` prints one with set-up stones or passes.
fn lead_up_to(mut tree: Tree, mut board: Board, to_move: Side, moves: &str) -> Option<Tree> {
    let names: Vec<_> = moves.split_whitespace().collect();
    tree.first = if names.len() % 2 == 0 {
        to_move
    } else {
        to_move.opponent()
    };
    for (ply, name) in names.into_iter().enumerate() {
        let point = if name == "pass" {
            None
        } else {
            Some(parse_point(name, &board).ok()?)
        };
        if point.is_some_and(|point| board.remove(point) != Some(tree.side_at(ply))) {
            return None;
        }
        tree.add(ply, point);
    }
    tree.set_up(&board);
    let mut is_legal = true;
    tree.walk(|_, _, game| is_legal &= game.outcome().is_none());
    is_legal.then_some(tree)
}

/// Returns the number of stones placed.
fn place(board: &mut Board, side: Side, names: &str) -> Result<usize> {
    let before = board.stone_count();
    for name in names.split([' ', ',']).filter(|name| !name.is_empty()) {
        let stone = || format!("{side} stone {}", excerpt(name));
        let point = parse_point(name, board).map_err(|cause| anyhow!("{} {cause}", stone()))?;
        ensure!(
            board.is_empty(point),
            "{} is on a point that is already taken",
            stone()
        );
        board.place(point, side);
    }
    Ok(board.stone_count() - before)
}
