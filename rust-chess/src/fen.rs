//! Reads FEN. A [`Board`] displays as one.

use cozy_chess::{Board, Color, FenParseError, File, get_king_moves};

use crate::error::{Error, FenField, excerpt};
use crate::rules::FIFTY_MOVES;

/// The usual starting position.
pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Reads a FEN with any spacing. The move counters may be left out, or give way to EPD's operations.
///
/// # Errors
/// Names the field that is wrong, or says that the position cannot arise.
pub fn parse(text: &str) -> Result<Board, Error> {
    let fields: Vec<_> = text.split_whitespace().collect();
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    let bad = |field, text: &str| Error::BadFen {
        field,
        text: excerpt(text),
    };
    if !is_placement(field(0)) {
        return Err(bad(FenField::Board, field(0)));
    }
    let rest = fields.get(4..).unwrap_or_default();
    let (clock, number) = counters(rest).ok_or_else(|| bad(FenField::Counters, &rest.join(" ")))?;
    // cozy-chess would take an empty field for "no castling".
    let castling = fields.get(2).unwrap_or(&"?");
    let [side, passed] = [1, 3].map(|index| field(index).to_lowercase());
    let clean = format!("{} {side} {castling} {passed} {clock} {number}", field(0));
    let board = Board::from_fen(&clean, false).map_err(|error| match error {
        FenParseError::InvalidSideToMove => bad(FenField::Side, field(1)),
        FenParseError::InvalidCastlingRights => bad(FenField::Castling, field(2)),
        FenParseError::InvalidEnPassant => bad(FenField::EnPassant, field(3)),
        _ => Error::ImpossiblePosition {},
    })?;

    // cozy-chess lets kings touch, and lets them castle from any file, as in Chess960.
    if get_king_moves(board.king(Color::White)).has(board.king(Color::Black)) {
        return Err(Error::ImpossiblePosition {});
    }
    for color in Color::ALL {
        let rights = board.castle_rights(color);
        if rights.short.or(rights.long).is_some() && board.king(color).file() != File::E {
            return Err(bad(FenField::Castling, field(2)));
        }
    }
    Ok(board)
}

/// Whether `text` is eight ranks of eight squares.
fn is_placement(text: &str) -> bool {
    let width = |symbol: char| match symbol {
        '1'..='8' => symbol.to_digit(10),
        _ => "pnbrqkPNBRQK".contains(symbol).then_some(1),
    };
    let is_rank = |rank: &str| rank.chars().map(width).sum::<Option<u32>>() == Some(8);
    text.split('/').count() == 8 && text.split('/').all(is_rank)
}

/// The halfmove clock and the move number, within the range that a board holds.
fn counters(fields: &[&str]) -> Option<(u16, u16)> {
    let is_epd = fields
        .first()
        .is_some_and(|first| first.starts_with(char::is_alphabetic))
        && fields.last().is_some_and(|last| last.ends_with(';'));
    let (clock, number): (u16, u16) = match fields {
        _ if is_epd => (0, 1),
        [] => (0, 1),
        [clock] => (clock.parse().ok()?, 1),
        [clock, number] => (clock.parse().ok()?, number.parse().ok()?),
        _ => return None,
    };
    Some((clock.min(FIFTY_MOVES.into()), number.max(1)))
}
