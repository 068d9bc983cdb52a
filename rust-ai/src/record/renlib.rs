//! RenLib's .lib: after the header, the nodes depth first, each a point and its flags.

use super::encoding::{decode_value, guess};
use super::problem::{Note, Problem};
use super::reading::{Drafts, nest};
use super::tree::{Tree, append};
use crate::board::Point;

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const SIZE: usize = 15;
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
const HAS_COMMENT: u8 = 0x20 | 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the extension's second byte.
const HAS_LABEL: u8 = 0x01;
/// Parts a comment's title from its body.
const TITLE_END: char = '\x08';

pub(super) fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// The oldest libraries begin with their first move.
pub(super) fn is_headerless(bytes: &[u8]) -> bool {
    bytes.first() == Some(&CENTRE) && bytes.len().is_multiple_of(2)
}

pub(super) fn read(bytes: &[u8], drafts: &mut Drafts) -> Result<(), Problem> {
    drafts.begin(SIZE)?;
    let mut comments = Vec::new();
    let result = read_nodes(bytes, drafts, &mut comments);
    // One comment is too little to tell the encoding by.
    let sample: Vec<u8> = comments
        .iter()
        .flat_map(|(_, text)| text.iter().chain(b" "))
        .copied()
        .collect();
    let encoding = guess(&sample, None);
    for (node, text) in comments {
        let text = decode_value(text, encoding).replace(TITLE_END, "\n");
        append(&mut drafts.tree().nodes[node].comment, text.trim());
    }
    result
}

fn read_nodes<'a>(
    bytes: &'a [u8],
    drafts: &mut Drafts,
    comments: &mut Vec<(usize, &'a [u8])>,
) -> Result<(), Problem> {
    let start = if has_header(bytes) { HEADER_BYTES } else { 0 };
    let damaged = |rest: &[u8]| Problem::Damaged {
        byte: bytes.len() - rest.len(),
    };
    let mut rest = bytes.get(start..).ok_or(damaged(&[]))?;
    let (mut parent, mut forks) = (Some(Tree::ROOT), Vec::new());
    // One stray byte at the end is common, and so is a last node that claims a child.
    while let [code, flags, after @ ..] = rest {
        let above = parent.ok_or(damaged(rest))?;
        let node = match (usize::from(code >> 4), usize::from(code & 0xf)) {
            _ if flags & IS_NO_MOVE != 0 => above,
            (0, 0) if rest.len() == bytes.len() - start => above,
            (0, 0) => drafts.add(above, None)?,
            (row @ ..SIZE, col @ 1..) => drafts.add(above, Some(Point::new(row, col - 1)))?,
            _ => return Err(damaged(rest)),
        };
        rest = after;
        let mut has_label = false;
        if flags & HAS_EXTENSION != 0 {
            let ([_, more], after) = rest.split_first_chunk().ok_or(damaged(rest))?;
            (has_label, rest) = (more & HAS_LABEL != 0, after);
        }
        if flags & HAS_COMMENT != 0 {
            comments.push((node, take_text(&mut rest).ok_or(damaged(rest))?));
        }
        if has_label {
            take_text(&mut rest).ok_or(damaged(rest))?;
            drafts.note(Note::LabelsDropped);
        }
        if flags & HAS_SIBLING != 0 {
            nest(&mut forks, above)?;
        }
        parent = if flags & HAS_NO_CHILD != 0 {
            forks.pop()
        } else {
            Some(node)
        };
    }
    if forks.is_empty() {
        Ok(())
    } else {
        Err(damaged(rest))
    }
}

/// Text ends with a zero, and is padded to an even length.
fn take_text<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = rest.iter().position(|&byte| byte == 0)?;
    let text = &rest[..length];
    *rest = rest.get((length + 2) & !1..).unwrap_or_default();
    Some(text)
}
