//! Binary .pos: the number of moves, then a byte for each, `15 * row + col` from the top left.

use crate::board::Point;
use crate::record::draft::{Draft, Place};
use crate::record::loss::Unwritable;
use crate::record::problem::Problem;
use crate::record::tree::Tree;

const SIZE: usize = 15;
const PASS: u8 = 240;

/// It has no signature. Text whose first byte happens to give its length repeats its letters.
pub(super) fn fits(bytes: &[u8]) -> bool {
    let Some((&count, moves)) = bytes.split_first() else {
        return false;
    };
    let is_move = |&byte: &u8| byte == PASS || usize::from(byte) < SIZE * SIZE;
    let is_repeat = |&ply: &usize| moves[ply] != PASS && moves[..ply].contains(&moves[ply]);
    let is_blank_or_typed = || {
        b"\t\n\r ".contains(&count)
            && moves
                .iter()
                .all(|byte| byte.is_ascii_whitespace() || byte.is_ascii_alphanumeric())
            && moves.iter().any(u8::is_ascii_digit)
    };
    moves.len() == usize::from(count)
        && moves.iter().all(is_move)
        && (0..moves.len()).filter(is_repeat).count() <= 1 + moves.len() / 16
        && !is_blank_or_typed()
}

pub(super) fn read(bytes: &[u8], draft: &mut Draft) -> Result<(), Problem> {
    draft.tree.size = SIZE;
    let mut place = Place::default();
    for &byte in bytes.iter().skip(1) {
        let point =
            (byte != PASS).then(|| Point::new(usize::from(byte) / SIZE, usize::from(byte) % SIZE));
        draft.play(&mut place, point)?;
    }
    Ok(())
}

pub(super) fn write(tree: &Tree) -> Result<Vec<u8>, Unwritable> {
    if !tree.has_usual_start() {
        return Err(Unwritable::SetUp);
    }
    let line = tree.main_line();
    let count = u8::try_from(line.len())
        .ok()
        .filter(|_| tree.size == SIZE)
        .ok_or(Unwritable::Size)?;
    let byte =
        |point: Option<Point>| point.map_or(PASS, |point| (point.row() * SIZE + point.col()) as u8);
    Ok([count]
        .into_iter()
        .chain(line.into_iter().map(byte))
        .collect())
}
