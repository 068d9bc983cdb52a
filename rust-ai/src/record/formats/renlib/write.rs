//! Writing a library, as RenLib 3.4 lays it out. Its text is UTF-8.

use super::{
    HAS_COMMENT, HAS_EXTENSION, HAS_LABEL, HAS_NO_CHILD, HAS_SIBLING, HEADER_BYTES, IS_MARKED,
    IS_NO_MOVE, IS_START, SIGNATURE, SIZE, TITLE_END,
};
use crate::board::Point;
use crate::record::loss::Unwritable;
use crate::record::tree::{Links, Node, Property, Tree, sgf_label, sgf_point};

const VERSION: [u8; 2] = [3, 4];

/// What a position has below it.
enum Item<'a> {
    Node(usize, Option<&'a str>),
    /// A label on a point that is none of the position's moves.
    Text(Point, &'a str),
}

pub fn write(tree: &Tree) -> Result<Vec<u8>, Unwritable> {
    if tree.size != SIZE {
        return Err(Unwritable::BoardSize);
    } else if !tree.has_usual_start() {
        return Err(Unwritable::SetUp);
    }
    let mut bytes = [SIGNATURE, &VERSION].concat();
    bytes.resize(HEADER_BYTES, 0xff);
    let links = tree.links();
    let mut waiting = vec![(Item::Node(Tree::ROOT, None), 0)];
    while let Some((item, sibling_flag)) = waiting.pop() {
        match item {
            Item::Text(point, text) => {
                let flags = sibling_flag | HAS_NO_CHILD | IS_NO_MOVE;
                add_node(&mut bytes, Some(point), flags, "", Some(text));
            }
            Item::Node(index, label) => {
                let (node, below) = (&tree.nodes[index], items_below(tree, &links, index));
                let is_marked = node.properties.iter().any(|each| is_mark(node, each));
                let flags = sibling_flag
                    | flag(HAS_NO_CHILD, below.is_empty())
                    | flag(IS_MARKED, is_marked)
                    | flag(IS_START, node.property("HO").is_some());
                let name = node.property("N").filter(|_| node.point.is_none());
                add_node(&mut bytes, node.point, flags, &node.comment, label.or(name));
                let last_first = below.into_iter().rev().enumerate();
                waiting.extend(last_first.map(|(at, item)| (item, flag(HAS_SIBLING, at > 0))));
            }
        }
    }
    Ok(bytes)
}

/// Whether a library has a place for this property of `node`.
pub fn holds(node: &Node, property: &Property) -> bool {
    match &*property.name {
        "LB" => sgf_label(&property.value, SIZE).is_some(),
        "HO" => true,
        "N" => node.point.is_none() && node.property("N") == Some(&property.value),
        _ => is_mark(node, property),
    }
}

fn is_mark(node: &Node, Property { name, value }: &Property) -> bool {
    name == "MA" && node.point.is_some() && sgf_point(value, SIZE) == node.point
}

fn items_below<'a>(tree: &'a Tree, links: &[Links], parent: usize) -> Vec<Item<'a>> {
    let children = std::iter::successors(links[parent].child, |&child| links[child].sibling);
    let mut items: Vec<_> = children.map(|child| Item::Node(child, None)).collect();
    let move_count = items.len();
    let properties = tree.nodes[parent].properties.iter();
    let labels = properties.filter(|each| each.name == "LB");
    for (point, text) in labels.filter_map(|each| sgf_label(&each.value, SIZE)) {
        let unlabelled = items[..move_count].iter_mut().find_map(|item| match item {
            Item::Node(child, label @ None) if tree.nodes[*child].point == Some(point) => {
                Some(label)
            }
            _ => None,
        });
        match unlabelled {
            Some(label) => *label = Some(text),
            None => items.push(Item::Text(point, text)),
        }
    }
    items
}

fn flag(bit: u8, is_set: bool) -> u8 {
    if is_set { bit } else { 0 }
}

fn add_node(
    bytes: &mut Vec<u8>,
    point: Option<Point>,
    flags: u8,
    comment: &str,
    label: Option<&str>,
) {
    let code = point.map_or(0, |point| (16 * point.row() + point.col() + 1) as u8);
    let text_flags = flag(HAS_COMMENT, !comment.is_empty()) | flag(HAS_EXTENSION, label.is_some());
    bytes.extend([code, flags | text_flags]);
    if label.is_some() {
        bytes.extend([0, HAS_LABEL]);
    }
    match comment.split_once('\n') {
        Some((title, body)) => add_text(bytes, &format!("{title}{TITLE_END}{body}")),
        None if comment.is_empty() => {}
        None => add_text(bytes, comment),
    }
    if let Some(label) = label {
        add_text(bytes, label);
    }
}

fn add_text(bytes: &mut Vec<u8>, text: &str) {
    bytes.extend(text.replace('\n', "\r\n").bytes().filter(|&byte| byte != 0));
    bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
}
