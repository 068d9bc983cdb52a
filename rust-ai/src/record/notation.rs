//! Points and plain move strings such as `h8i9j10`: columns from `a` (with `i`) at the left, rows from 1 at the bottom.

use super::problem::{Problem, quote};
use crate::board::{Board, Point, Rule, SizeError};
use crate::game::{Game, MoveError};

/// Why text is not a point of the board. Each message completes a sentence that starts with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PointError {
    /// It is not a letter and a number.
    #[error("is not a point: write a column letter and a row number, such as h8")]
    Malformed,
    /// It names a point beyond a board of this size.
    #[error("is off the {0}x{0} board")]
    OffBoard(usize),
}

/// Why text is not a game. Moves are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The board size is out of range.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A move does not name a point.
    #[error("move {number}, {text:?}, {cause}")]
    Unreadable {
        /// Which move.
        number: usize,
        /// The move as written.
        text: String,
        /// What is wrong with it.
        cause: PointError,
    },
    /// A move names a point that cannot be played.
    #[error("move {number}, {text}, {cause}")]
    Illegal {
        /// Which move.
        number: usize,
        /// The move as written.
        text: String,
        /// What is wrong with it.
        cause: MoveError,
    },
}

/// Reads one point, in either case.
///
/// # Errors
/// Fails unless `text` names a point of `board`.
pub fn parse_point(text: &str, board: &Board) -> Result<Point, PointError> {
    let (letter, digits) = text
        .trim()
        .split_at_checked(1)
        .ok_or(PointError::Malformed)?;
    let letter = letter.as_bytes()[0].to_ascii_lowercase();
    if !letter.is_ascii_lowercase()
        || digits.is_empty()
        || !digits.bytes().all(|b| b.is_ascii_digit())
    {
        return Err(PointError::Malformed);
    }
    let row = digits
        .parse()
        .ok()
        .and_then(|number| board.size().checked_sub(number));
    row.and_then(|row| board.point(row, usize::from(letter - b'a')))
        .ok_or(PointError::OffBoard(board.size()))
}

/// Reads the point of move `number` of a record.
pub(super) fn read_move(text: &str, number: usize, board: &Board) -> Result<Point, Problem> {
    parse_point(text, board).map_err(|cause| {
        let text = quote(text);
        match cause {
            PointError::OffBoard(size) => Problem::OffBoard { number, text, size },
            PointError::Malformed => Problem::NotAPoint { number, text },
        }
    })
}

/// Plays the moves of `text` from the empty board. Spaces, commas or semicolons may part them.
///
/// # Errors
/// Names the first move that cannot be read or played.
pub fn parse_game(text: &str, rule: Rule, size: usize) -> Result<Game, RecordError> {
    let mut game = Game::new(rule, size)?;
    for (word, number) in split_moves(text).zip(1..) {
        let text = || word.chars().take(QUOTED_CHARS).collect();
        let point = parse_point(word, game.board()).map_err(|cause| RecordError::Unreadable {
            number,
            text: text(),
            cause,
        })?;
        game.play(point).map_err(|cause| RecordError::Illegal {
            number,
            text: text(),
            cause,
        })?;
    }
    Ok(game)
}

/// The points that `text` names, whether or not they are a game.
pub(crate) fn parse_points(text: &str, board: &Board) -> Result<Vec<Point>, PointError> {
    split_moves(text)
        .map(|word| parse_point(word, board))
        .collect()
}

/// Writes `moves` as [`parse_game`] reads them, with nothing between.
pub fn format_moves(board: &Board, moves: &[Point]) -> String {
    moves.iter().map(|&point| board.name(point)).collect()
}

/// How much of a bad move an error repeats.
const QUOTED_CHARS: usize = 20;

/// Cuts at separators, and wherever a digit is followed by something else.
fn split_moves(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .flat_map(|mut rest| {
            std::iter::from_fn(move || {
                let digits = rest
                    .find(|c: char| c.is_ascii_digit())
                    .unwrap_or(rest.len());
                let end = rest[digits..]
                    .find(|c: char| !c.is_ascii_digit())
                    .map_or(rest.len(), |n| digits + n);
                let word;
                (word, rest) = rest.split_at(end);
                (!word.is_empty()).then_some(word)
            })
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        let game = parse_game(text, Rule::Freestyle, 15).map_err(|error| error.to_string())?;
        Ok(format_moves(game.board(), game.moves()))
    }

    #[test]
    fn case_and_separators_do_not_matter() {
        for text in ["h8i9j10", "H8 I9 J10", " h8, i9;\r\nj10\n"] {
            assert_eq!(read(text).unwrap(), "h8i9j10");
        }
    }

    #[test]
    fn rows_count_from_the_bottom() {
        let board = Board::new(22).unwrap();
        assert_eq!(parse_point("a1", &board).ok(), board.point(21, 0));
        assert_eq!(parse_point("v22", &board).ok(), board.point(0, 21));
    }

    #[test]
    fn errors_name_the_move_and_the_cause() {
        let cases = [
            ("h8i9h8", "move 3, h8, is already taken"),
            ("h8p1", "move 2, \"p1\", is off the 15x15 board"),
            ("h0", "move 1, \"h0\", is off the 15x15 board"),
            ("h99999999999999999999", "is off the 15x15 board"),
            ("h8i", "move 2, \"i\", is not a point"),
            ("h8五9", "move 2, \"五9\", is not a point"),
            ("h8a1i8a3j8a5k8a7l8a9", "move 10, a9, comes after the end"),
        ];
        for (text, message) in cases {
            let error = read(text).unwrap_err();
            assert!(error.contains(message), "{error}");
        }
    }
}
