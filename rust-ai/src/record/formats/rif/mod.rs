//! RenjuNet's .rif: an XML database of games, which refer to its players, rules and tournaments.

mod tables;
mod xml;

use std::iter;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use tables::Tables;
use xml::{Item, Items, attributes};

use super::text::MoveReader;
use crate::board::Rule;
use crate::record::collection::Collection;
use crate::record::draft::Draft;
use crate::record::encoding::{self, Encoding};
use crate::record::limits::{MAX_BYTES, ensure_size};
use crate::record::names::names_gomoku;
use crate::record::problem::Problem;
use crate::record::tree::{Tree, append};

const SIZE: usize = 15;

pub(super) fn fits(text: &str) -> bool {
    text.starts_with('<') && (text.starts_with("<?xml") || text.contains("<database"))
}

pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match Reader::from_reader(bytes.trim_ascii_start()).read_event() {
        Ok(Event::Decl(declaration)) => {
            encoding::declared(declaration.encoding()?.ok()?.as_bytes())
        }
        _ => None,
    }
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), Problem> {
    let tables = Tables::of(text)?;
    let mut items = Items::new(text).peekable();
    // The line of a `<database>` that is still open, unless damage has been reported since.
    let mut unclosed = None;
    while let Some((line, item)) = items.next() {
        match item {
            Item::Start(tag) if is_named(&tag, "game") => games.add(|draft| {
                let starts_game =
                    |item: &Item| matches!(item, Item::Start(tag) if is_named(tag, "game"));
                let mut inside = iter::from_fn(|| items.next_if(|(_, item)| !starts_game(item)));
                draft.line = line;
                let content = read_content(&mut inside, draft);
                unclosed = unclosed.filter(|_| content.is_ok());
                read_game(&tag, content?, &tables, draft)
            })?,
            Item::Start(tag) if is_named(&tag, "move") => {
                games.add_unreadable(line, Problem::unexpected("<move>"))?
            }
            Item::Start(tag) if is_named(&tag, "database") => unclosed = Some(line),
            Item::End(name) if name == "database" => unclosed = None,
            Item::Damaged(problem) => {
                unclosed = None;
                games.add_unreadable(line, problem)?;
            }
            _ => {}
        }
    }
    unclosed.map_or(Ok(()), |line| {
        games.add_unreadable(line, Problem::unclosed("<database>"))
    })
}

fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.name().as_ref() == name
}

/// The text inside a `game`.
#[derive(Default)]
struct Content {
    moves: String,
    /// The line on which the moves begin.
    line: usize,
    remarks: String,
}

/// Reads up to the game's end tag, even past damage, so that the next game is found.
fn read_content<'a>(
    items: &mut impl Iterator<Item = (usize, Item<'a>)>,
    draft: &mut Draft,
) -> Result<Content, Problem> {
    let (mut content, mut open, mut problem) = (Content::default(), None, None);
    for (line, item) in items {
        let found = match (item, open.as_deref()) {
            (Item::End(name), None) if name == "game" => return problem.map_or(Ok(content), Err),
            (Item::Start(tag), None) => {
                if is_named(&tag, "move") && content.line == 0 {
                    content.line = line;
                }
                content.moves.push(' ');
                open = Some(tag.name().as_ref().to_owned());
                None
            }
            (Item::End(name), Some(opened)) if name == opened => {
                open = None;
                None
            }
            (Item::Text(text), Some("move")) => {
                content.moves += &text;
                ensure_size(content.moves.len(), MAX_BYTES).err()
            }
            (Item::Text(text), Some("info")) => {
                content.remarks += &text;
                ensure_size(content.remarks.len(), MAX_BYTES).err()
            }
            (Item::Text(text), _) => Some(text.trim())
                .filter(|text| !text.is_empty())
                .map(Problem::unexpected),
            (Item::Damaged(damage), _) => Some(damage),
            // A remark may be marked up as HTML.
            (Item::Start(_), Some("info")) => None,
            (Item::End(name), Some("info")) if name != "game" => None,
            (Item::End(name), Some(opened)) if name == "game" => {
                return Err(problem.unwrap_or(Problem::unclosed(format!("<{opened}>"))));
            }
            (Item::Start(tag), _) => Some(Problem::unexpected(&format!("<{}>", &*tag))),
            (Item::End(name), _) => Some(Problem::unexpected(&format!("</{name}>"))),
        };
        if problem.is_none() && found.is_some() {
            (draft.line, problem) = (line, found);
        }
    }
    Err(problem.unwrap_or(Problem::unclosed("<game>")))
}

fn read_game(
    tag: &BytesStart,
    content: Content,
    tables: &Tables,
    draft: &mut Draft,
) -> Result<(), Problem> {
    (draft.tree.size, draft.usual_rule) = (SIZE, Rule::Renju);
    append(&mut draft.tree.info.note, content.remarks.trim());
    for (name, value) in attributes(tag)? {
        read_attribute(&name, &value, tables, draft)?;
    }
    draft.line = draft.line.max(content.line);
    MoveReader::read_all(&content.moves, false, draft)
}

fn read_attribute(
    name: &str,
    value: &str,
    tables: &Tables,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let keep = |draft: &mut Draft, property: &str, text: &str| match text {
        "" => Ok(()),
        _ => draft.add_property(Tree::ROOT, property, text),
    };
    let info = &mut draft.tree.info;
    match (name, value) {
        ("black" | "white", _) => match tables.player(value) {
            // A player whom the file does not list is known by the id alone.
            player if player.is_empty() => append(&mut info.note, &format!("{name}: {value}")),
            player if name == "black" => info.black = player,
            player => info.white = player,
        },
        ("bresult", "1" | "1.0") => info.result = "B+".into(),
        ("bresult", "0" | "0.0") => info.result = "W+".into(),
        ("bresult", "0.5") => info.result = "0".into(),
        ("tournament", _) => {
            [info.event, info.date] =
                ["name", "start"].map(|key| tables.get("tournament", value, key).into());
            keep(draft, "PC", &tables.place(value))?;
        }
        ("rule", _) => {
            let words = tables.get("rule", value, "name");
            // Its Gomoku tournaments are played to exactly five.
            if names_gomoku(words) {
                draft.usual_rule = Rule::Standard;
            }
            draft.state_rule(words)?;
        }
        ("round", _) => keep(draft, "RO", value)?,
        ("opening", _) => keep(draft, "ON", tables.get("opening", value, "name"))?,
        ("id", _) => keep(draft, "SO", &format!("RenjuNet game {value}"))?,
        _ => append(&mut info.note, &format!("{name}: {value}")),
    }
    Ok(())
}
