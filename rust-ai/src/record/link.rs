//! Links. Ours end in `#rule=renju&size=15&moves=h8i9`, and Gomocalc's in `#/h8i9`.

use super::problem::{Note, Problem};
use super::reading::Drafts;
use super::text::{self, set_tag};
use super::tree::Tree;
use crate::board::{Point, Side};

/// Each field of ours, and the tag of the text form that it stands for. The size comes first.
const FIELDS: [(&str, &str); 5] = [
    ("size", "Size"),
    ("rule", "Rule"),
    ("black", "AddBlack"),
    ("white", "AddWhite"),
    ("turn", "ToMove"),
];

pub(super) fn fits(text: &str) -> bool {
    let text = text.trim();
    let is_address = text.starts_with("http://")
        || text.starts_with("https://")
        || text.contains("gomocalc.com/");
    !text.contains('\n') && (is_address || (text.contains('#') && text.contains("moves=")))
}

pub(super) fn read(link: &str, drafts: &mut Drafts) -> Result<(), Problem> {
    let (address, fragment) = link.trim().split_once('#').ok_or(Problem::NoGame)?;
    let size = drafts.default_size;
    if let Some(moves) = fragment
        .strip_prefix('/')
        .filter(|_| address.contains("gomocalc"))
    {
        drafts.begin(size)?;
        drafts.note(Note::SizeAssumed { size });
        return text::read_moves(moves.split('?').next().unwrap_or_default(), 1, drafts);
    }
    let field = |name| {
        form_urlencoded::parse(fragment.as_bytes())
            .find(|pair| pair.0 == name)
            .map(|pair| pair.1)
    };
    let moves = field("moves").ok_or(Problem::NoGame)?;
    drafts.begin(size)?;
    for (name, tag) in FIELDS {
        field(name)
            .map(|value| set_tag(tag, &value, 1, drafts))
            .transpose()?;
    }
    text::read_moves(&moves, 1, drafts)
}

pub(super) fn write(tree: &Tree) -> String {
    let start = tree.start();
    let name =
        |point: Option<Point>| point.map_or("pass".into(), |point| start.board().name(point));
    let mut link = format!("#rule={}&size={}", tree.rule, tree.size);
    for side in Side::BOTH.into_iter().filter(|_| !tree.stones.is_empty()) {
        link += &format!(
            "&{side}={}",
            start
                .board()
                .stones(side)
                .map(Some)
                .map(name)
                .collect::<String>()
        );
    }
    if !tree.stones.is_empty() || tree.first == Side::White {
        link += &format!("&turn={}", tree.first);
    }
    link + "&moves=" + &tree.main_line().into_iter().map(name).collect::<String>()
}
