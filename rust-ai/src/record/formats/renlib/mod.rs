//! RenLib's .lib: after the header, the nodes depth first, each a point and its flags.

mod write;

pub(super) use write::{holds, write};

use crate::board::{Point, Rule};
use crate::record::draft::{Draft, Place};
use crate::record::encoding::{Decoder, Encoding};
use crate::record::limits::{ensure_parts, nest};
use crate::record::problem::Problem;
use crate::record::tree::{append, sgf_name};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const SIZE: usize = 15;
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_START: u8 = 0x04;
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the extension's second byte.
const HAS_LABEL: u8 = 0x01;
/// Parts a comment's title from its body.
const TITLE_END: char = '\x08';

/// Where a piece of text belongs.
enum Target {
    Comment {
        node: usize,
    },
    /// A move's label shows on its point in the position before it, as in SGF.
    Label {
        node: usize,
        point: Point,
    },
    /// The label of a node that has no point.
    Name {
        node: usize,
    },
}

pub(super) fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// The oldest libraries begin with their first move.
pub(super) fn is_headerless(bytes: &[u8]) -> bool {
    bytes.first() == Some(&CENTRE) && bytes.len().is_multiple_of(2)
}

pub(super) fn read(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    draft: &mut Draft,
) -> Result<(), Problem> {
    (draft.tree.size, draft.usual_rule) = (SIZE, Rule::Renju);
    let mut texts = Vec::new();
    let parsed = read_nodes(bytes, draft, &mut texts);
    // One comment is too little to tell the encoding by.
    let sample = texts.iter().flat_map(|(_, text)| b" ".iter().chain(text));
    let mut decoder = Decoder::new(&sample.copied().collect::<Vec<_>>(), encoding);
    for (target, bytes) in texts {
        let text = decoder.decode(&bytes).replace(TITLE_END, "\n");
        match target {
            Target::Comment { node } => append(&mut draft.tree.nodes[node].comment, text.trim()),
            Target::Label { node, point } => {
                draft.add_property(node, "LB", &format!("{}:{text}", sgf_name(point)))?
            }
            Target::Name { node } => draft.add_property(node, "N", &text)?,
        }
    }
    decoder.notes().for_each(|note| draft.note(note));
    parsed
}

fn read_nodes(
    bytes: &[u8],
    draft: &mut Draft,
    texts: &mut Vec<(Target, Vec<u8>)>,
) -> Result<(), Problem> {
    let start = if has_header(bytes) { HEADER_BYTES } else { 0 };
    let damaged = |rest: &[u8]| Problem::Damaged {
        byte: bytes.len() - rest.len(),
    };
    let mut rest = bytes.get(start..).ok_or(damaged(&[]))?;
    let (mut parent, mut forks) = (Some(Place::default()), Vec::new());
    // One stray byte at the end is common, and so is a last node that claims a child.
    while let [code, flags, after @ ..] = rest {
        let above = parent.ok_or(damaged(rest))?;
        let has = |flag: u8| flags & flag != 0;
        let point = match (usize::from(code >> 4), usize::from(code & 0xf)) {
            (row @ ..SIZE, col @ 1..) => Some(Point::new(row, col - 1)),
            _ if *code == 0 || has(IS_NO_MOVE) => None,
            _ => return Err(damaged(rest)),
        };
        let is_empty_root = point.is_none() && rest.len() == bytes.len() - start;
        let mut place = above;
        if !has(IS_NO_MOVE) && !is_empty_root {
            draft.play(&mut place, point)?;
        }
        let node = place.node;
        if let Some(point) = point.filter(|_| has(IS_MARKED)) {
            draft.add_property(node, "MA", &sgf_name(point))?;
        }
        if has(IS_START) {
            draft.add_property(node, "HO", "1")?;
        }
        rest = after;
        let mut has_label = false;
        if has(HAS_EXTENSION) {
            let ([_, more], after) = rest.split_first_chunk().ok_or(damaged(rest))?;
            (has_label, rest) = (more & HAS_LABEL != 0, after);
        }
        if has(HAS_OLD_COMMENT | HAS_COMMENT) {
            let take = if has(HAS_OLD_COMMENT) {
                take_old_text
            } else {
                take_text
            };
            texts.push((
                Target::Comment { node },
                take(&mut rest).ok_or(damaged(rest))?,
            ));
        }
        if has_label {
            let label = |point| Target::Label {
                node: above.node,
                point,
            };
            let target = point.map_or(Target::Name { node }, label);
            texts.push((target, take_text(&mut rest).ok_or(damaged(rest))?));
        }
        ensure_parts(texts.len())?;
        if has(HAS_SIBLING) {
            nest(&mut forks, above)?;
        }
        parent = if has(HAS_NO_CHILD) {
            forks.pop()
        } else {
            Some(place)
        };
    }
    forks.is_empty().then_some(()).ok_or(damaged(rest))
}

/// Text ends with a zero.
fn take_text(rest: &mut &[u8]) -> Option<Vec<u8>> {
    let mut text = take_through(rest, |byte| byte == 0)?;
    text.pop();
    Some(text)
}

/// An old comment is ASCII, and its last character has its top bit set.
fn take_old_text(rest: &mut &[u8]) -> Option<Vec<u8>> {
    let text = take_through(rest, |byte| !byte.is_ascii())?;
    let characters = text.into_iter().map(|byte| byte & 0x7f);
    Some(characters.filter(|&byte| byte != 0).collect())
}

/// The bytes up to and with the last one. They are padded to an even length.
fn take_through(rest: &mut &[u8], is_last: impl Fn(u8) -> bool) -> Option<Vec<u8>> {
    let length = rest.iter().position(|&byte| is_last(byte))? + 1;
    let text = rest[..length].to_vec();
    *rest = rest.get(length.next_multiple_of(2)..).unwrap_or_default();
    Some(text)
}
