//! Moves as text: UCI's notation for programs, and algebraic notation for people.

use cozy_chess::util::{display_san_move, display_uci_move};
use cozy_chess::{Board, File, Move, Piece, Rank, Square};

use crate::error::{Error, excerpt};
use crate::rules::legal_moves;

/// A legal move as UCI writes it, such as `e1g1` or `a7a8q`.
pub fn uci(board: &Board, mv: Move) -> String {
    display_uci_move(board, mv).to_string()
}

/// A legal move in standard algebraic notation (SAN), such as `O-O` or `a8=Q+`.
pub fn san(board: &Board, mv: Move) -> String {
    display_san_move(board, mv).to_string()
}

/// Reads a move in UCI's notation or SAN, or as people type it: `0-0`, `Ng1-f3`, `nf3`, `♘f3!?`, `e8Q`.
///
/// # Errors
/// Fails unless the text fits exactly one legal move.
pub fn parse(board: &Board, text: &str) -> Result<Move, Error> {
    let (quoted, number) = (|| excerpt(text), board.fullmove_number());
    let pattern = Pattern::parse(board, text).ok_or_else(|| Error::NotAMove { text: quoted() })?;
    let mut moves = legal_moves(board);
    moves.retain(|&mv| pattern.fits(board, mv));
    match moves[..] {
        [mv] => Ok(mv),
        [] => Err(Error::IllegalMove {
            text: quoted(),
            number,
        }),
        _ => Err(Error::AmbiguousMove {
            text: quoted(),
            number,
        }),
    }
}

/// What a text says about a move.
struct Pattern {
    piece: Option<Piece>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
    promotion: Option<Piece>,
    castling: bool,
}

impl Pattern {
    fn parse(board: &Board, text: &str) -> Option<Self> {
        let text = text.trim_end_matches(|symbol| "+#!?‼⁇⁈⁉†‡=-/±∓".contains(symbol));
        let text = text.trim_end_matches("e.p.").trim_end_matches("ep");
        let text: String = text.chars().filter_map(plain_letter).collect();
        let lower = text.to_ascii_lowercase();
        let castle = |file| Self {
            piece: Some(Piece::King),
            file: None,
            rank: None,
            to: Square::new(file, Rank::First.relative_to(board.side_to_move())),
            promotion: None,
            castling: true,
        };
        match lower.as_str() {
            "oo" | "00" => return Some(castle(File::G)),
            "ooo" | "000" => return Some(castle(File::C)),
            _ => {}
        }

        let mut rest: Vec<char> = lower.chars().collect();
        let promotion = pop::<Piece>(&mut rest);
        let (rank, file) = (pop(&mut rest)?, pop(&mut rest)?);
        let to = Square::new(file, rank);
        let takes = rest.pop_if(|symbol| *symbol == 'x').is_some();
        let rank = pop::<Rank>(&mut rest);
        // A lone `b` is a file if the move has the form of a pawn's capture, and else a bishop.
        let is_pawn_capture = matches!(file, File::A | File::C) && (takes || promotion.is_some());
        let is_bishop = rest == ['b']
            && rank.is_none_or(|_| text.starts_with('B') && text.contains(char::is_lowercase))
            && (text.starts_with('B') || !is_pawn_capture);
        let file = if is_bishop {
            None
        } else {
            pop::<File>(&mut rest)
        };
        let named = pop::<Piece>(&mut rest);
        let is_from_square = file.is_some() && rank.is_some();
        let piece = named.or((!is_from_square).then_some(Piece::Pawn));
        rest.is_empty().then_some(Self {
            piece,
            // A pawn that names no file and takes nothing stays on its own.
            file: file.or((piece == Some(Piece::Pawn) && !takes).then_some(to.file())),
            rank,
            to,
            promotion,
            castling: false,
        })
    }

    fn fits(&self, board: &Board, mv: Move) -> bool {
        let castling = board.colors(board.side_to_move()).has(mv.to);
        let to = match (castling, mv.to.file()) {
            (true, File::H) => Square::new(File::G, mv.to.rank()),
            (true, _) => Square::new(File::C, mv.to.rank()),
            _ => mv.to,
        };
        to == self.to
            && (castling || !self.castling)
            && self
                .piece
                .is_none_or(|piece| board.pieces(piece).has(mv.from))
            && self.file.is_none_or(|file| file == mv.from.file())
            && self.rank.is_none_or(|rank| rank == mv.from.rank())
            && self
                .promotion
                .is_none_or(|piece| Some(piece) == mv.promotion)
    }
}

/// Takes the last letter, if it names a `T`.
fn pop<T: TryFrom<char>>(letters: &mut Vec<char>) -> Option<T> {
    let value = T::try_from(*letters.last()?).ok()?;
    letters.pop();
    Some(value)
}

/// Turns figurines into letters, and drops the signs that say nothing about the move.
fn plain_letter(symbol: char) -> Option<char> {
    match symbol {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '×' | ':' => Some('x'),
        '♙' | '♟' | '=' | '-' | '‐'..='—' | '−' => None,
        _ => Some(symbol),
    }
}
