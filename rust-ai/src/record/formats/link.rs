//! Links. Ours end in `#rule=renju&size=15&moves=h8i9`, Gomocalc's in `#/h8i9`, and PlayOK's in
//! `?g=gm+h8i9`.

use super::text::{Heading, MoveReader, holds_point};
use crate::board::Side;
use crate::record::collection::Collection;
use crate::record::draft::Draft;
use crate::record::problem::{Note, Problem};
use crate::record::tree::{Node, Property, Tree, append, move_name};

/// Each field of ours, and the tag of the text form that it stands for.
const FIELDS: [(&str, &str); 5] = [
    ("size", "Size"),
    ("rule", "Rule"),
    ("black", "AddBlack"),
    ("white", "AddWhite"),
    ("turn", "ToMove"),
];
const PLAYOK_SIZE: usize = 15;

pub(super) fn fits(text: &str) -> bool {
    let text = text.trim();
    let is_address = text.starts_with("http://")
        || text.starts_with("https://")
        || text.contains("gomocalc.com/")
        || text.contains("playok.com/");
    let first_word = text.split(' ').next().unwrap_or_default();
    !text.contains('\n') && (is_address || (first_word.contains('#') && text.contains("moves=")))
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), Problem> {
    games.add(|draft| {
        draft.line = 1 + text[..text.len() - text.trim_start().len()]
            .matches('\n')
            .count();
        read_game(text.trim(), draft)
    })
}

pub(super) fn read_game(link: &str, draft: &mut Draft) -> Result<(), Problem> {
    let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
    if let Some((_, query)) = address
        .split_once('?')
        .filter(|_| address.contains("playok.com/"))
    {
        return read_playok(query, draft);
    }
    if let Some(route) = fragment
        .strip_prefix('/')
        .filter(|_| address.contains("gomocalc"))
    {
        draft.note(Note::SizeAssumed {
            size: draft.tree.size,
        });
        return MoveReader::read_all(route.split('?').next().unwrap_or_default(), false, draft);
    }
    draft.mark_typed();
    let (mut heading, mut moves) = (Heading::default(), None);
    let mut comments = Vec::new();
    for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
        if let Some((ply, text)) = numbered(&value).filter(|_| name == "comment") {
            comments.push((ply, text.replace("\r\n", "\n").replace('\r', "\n")));
            continue;
        }
        match FIELDS.iter().find(|field| field.0 == name) {
            Some((_, tag)) => heading.read_tag(tag, &value, draft)?,
            None if name == "opening" => draft.tree.nodes[0].add_property(Property::OPENING, value),
            None if name == "moves" && moves.is_none() => moves = Some(value),
            None if name != "moves" && is_foreign_field(&name, &value) => {}
            None => return Err(Problem::unexpected(&name)),
        }
    }
    heading.finish(draft)?;
    draft.may_be_empty = true;
    let parsed = MoveReader::read_all(&moves.ok_or(Problem::NoGame)?, false, draft);
    let added = add_comments(comments, &mut draft.tree);
    parsed.and(added)
}

/// A comment's field is the number of its move, a colon and the text.
fn numbered(value: &str) -> Option<(usize, &str)> {
    let (number, text) = value.split_once(':')?;
    Some((number.parse().ok()?, text))
}

/// Fails if one is about a move that the link lacks, as when it was cut short. The others are added.
fn add_comments(comments: Vec<(usize, String)>, tree: &mut Tree) -> Result<(), Problem> {
    let links = tree.links();
    let line: Vec<_> = std::iter::successors(Some(Tree::ROOT), |&node| links[node].child).collect();
    let mut outcome = Ok(());
    for (ply, text) in comments {
        match line.get(ply) {
            Some(&node) => append(&mut tree.nodes[node].comment, &text),
            None => outcome = Err(Problem::unexpected(&format!("comment={ply}:{text}"))),
        }
    }
    outcome
}

/// The root and the main line, whose comments a link holds.
pub(super) fn line(tree: &Tree) -> impl Iterator<Item = &Node> {
    [&tree.nodes[Tree::ROOT]]
        .into_iter()
        .chain(tree.main_nodes())
}

fn read_playok(query: &str, draft: &mut Draft) -> Result<(), Problem> {
    let mut moves = None;
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        match value.strip_prefix("gm") {
            Some(text) if name == "g" && moves.is_none() => moves = Some(text.replace('+', " ")),
            _ if is_foreign_field(&name, &value) => {}
            _ => return Err(Problem::unexpected(&name)),
        }
    }
    draft.tree.size = PLAYOK_SIZE;
    // A link with only a number names a game on PlayOK's server.
    let moves = moves.filter(|moves| moves.contains(char::is_alphabetic));
    MoveReader::read_all(&moves.ok_or(Problem::NoGame)?, true, draft)
}

/// Sites add fields of their own to the links that pass through them.
fn is_foreign_field(name: &str, value: &str) -> bool {
    !value.is_empty() && !holds_point(name)
}

pub(super) fn write(tree: &Tree) -> String {
    let start = tree.start();
    let board = start.board();
    let mut link = format!("#rule={}&size={}", tree.rule, tree.size);
    for side in Side::BOTH.into_iter().filter(|_| !tree.stones.is_empty()) {
        link += &format!("&{side}=");
        link.extend(board.stones(side).map(|point| board.name(point)));
    }
    if !tree.has_usual_start() {
        link += &format!("&turn={}", tree.first);
    }
    if let Some(opening) = tree.nodes[0].property(Property::OPENING) {
        link += "&opening=";
        link.extend(form_urlencoded::byte_serialize(opening.as_bytes()));
    }
    // The moves come last, because a program that finds links in text drops a final full stop.
    for (ply, node) in line(tree)
        .enumerate()
        .filter(|step| !step.1.comment.is_empty())
    {
        link += &format!("&comment={ply}:");
        link.extend(form_urlencoded::byte_serialize(node.comment.as_bytes()));
    }
    link += "&moves=";
    link.extend(tree.main_nodes().map(|node| move_name(node.point, board)));
    link
}
