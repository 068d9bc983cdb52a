//! The moves of one game, held to the numbers and the colours that stand with them.

use super::numbering::Numbering;
use super::prose::{holds_point, is_prose};
use super::rows::Rows;
use super::tokens::{Token, split_token};
use super::words::{is_letter, narrow, plain};
use crate::board::{Board, Point, Side};
use crate::record::draft::{Draft, Place};
use crate::record::limits::nest;
use crate::record::notation::read_move;
use crate::record::problem::{Note, Problem, quote};
use crate::record::tree::{Property, Tree, append};

/// No colour is chosen before this many stones stand.
const OPENING_STONES: usize = 3;

/// A number or a colour whose move is still to come.
struct Promise {
    text: String,
    line: usize,
    has_number: bool,
    has_colour: bool,
    /// A score sheet may end with a number such as `12.`, and no move.
    may_end: bool,
}

pub struct MoveReader<'a> {
    pub(super) draft: &'a mut Draft,
    board: Board,
    place: Place,
    forks: Vec<Place>,
    numbering: Numbering,
    rows: Rows,
    promise: Option<Promise>,
    /// The colour that the current line, or column, has stated for its moves.
    colour: Option<Side>,
    has_colours: bool,
    /// Whether the moves stand in the slots of two seats, as PlayOK writes them. A choice of colour
    /// and a `--` fill a slot too.
    has_seats: bool,
    /// How many slots hold no move.
    idle_slots: usize,
    /// Whether the second seat has ended up with Black.
    is_swapped: bool,
    /// Whether a result or an ellipsis has come, after which no move may.
    has_ended: bool,
}

impl<'a> MoveReader<'a> {
    pub fn new(draft: &'a mut Draft, has_seats: bool) -> Self {
        Self {
            board: Board::new(draft.tree.size).expect("the size was checked"),
            numbering: Numbering::new(&draft.tree),
            draft,
            place: Place::default(),
            forks: Vec::new(),
            rows: Rows::default(),
            promise: None,
            colour: None,
            has_colours: false,
            has_seats,
            idle_slots: 0,
            is_swapped: false,
            has_ended: false,
        }
    }

    /// Reads a game whose moves are all of `text`.
    pub fn read_all(text: &str, has_seats: bool, draft: &'a mut Draft) -> Result<(), Problem> {
        let mut reader = Self::new(draft, has_seats);
        reader.read_line(text)?;
        reader.finish()
    }

    pub(super) fn has_colours(&self) -> bool {
        self.has_colours
    }

    pub(super) fn read_line(&mut self, text: &str) -> Result<(), Problem> {
        self.read_tokens(text)?;
        self.end_line()
    }

    /// Reads one cell of a table with a header, which may give the colour of its column.
    pub(super) fn read_cell(&mut self, text: &str, colour: Option<Side>) -> Result<(), Problem> {
        (self.colour, self.has_colours) = (colour, self.has_colours || colour.is_some());
        self.read_tokens(text)?;
        (self.colour, self.rows) = (None, Rows::default());
        Ok(())
    }

    /// Adds to the comment on the last move.
    pub(super) fn comment(&mut self, text: &str) {
        append(&mut self.draft.tree.nodes[self.place.node].comment, text);
    }

    pub(super) fn finish(self) -> Result<(), Problem> {
        let number = self.place.ply + 1;
        if let Some(Promise { text, line, .. }) = self.promise.filter(|promise| !promise.may_end) {
            self.draft.line = line;
            return Err(Problem::MissingMove { number, text });
        } else if !self.forks.is_empty() {
            return Err(Problem::unclosed('('));
        } else if self
            .numbering
            .lacks_first_reply(self.place.ply + self.idle_slots)
        {
            return Err(Problem::MissingMove {
                number: 2,
                text: "1.".into(),
            });
        } else if self.is_swapped {
            let info = &mut self.draft.tree.info;
            std::mem::swap(&mut info.black, &mut info.white);
            info.result = other_colour(&info.result);
            for property in &mut self.draft.tree.nodes[Tree::ROOT].properties {
                if ["BR", "WR", "BT", "WT"].contains(&&*property.name) {
                    property.name = other_colour(&property.name);
                }
            }
            self.draft.note(Note::SeatsSwapped);
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), Problem> {
        // A colour may stand on a line of its own, above its move.
        self.colour = self.colour.filter(|_| self.promise.is_some());
        self.rows.end_line().then_some(()).ok_or(Problem::EmptyCell)
    }

    fn read_tokens(&mut self, mut rest: &str) -> Result<(), Problem> {
        let mut follows_move = false;
        while !rest.is_empty() {
            let (token, mut after) = split_token(rest, !self.forks.is_empty());
            let text = &rest[..rest.len() - after.len()];
            let is_move = matches!(token, Token::Point | Token::Pass);
            if !matches!(token, Token::Space | Token::CellEnd) {
                self.rows.fill_cell();
            }
            match token {
                Token::Space if text == "\n" => self.end_line()?,
                Token::Space => {}
                Token::CellEnd => self.rows.end_cell(text),
                // A mark that stands alone could be in place of a move.
                Token::Flag(name, value) if follows_move => {
                    self.draft.add_property(self.place.node, name, value)?
                }
                Token::Result(result) if self.forks.is_empty() => {
                    after = self.read_result(result, rest, after)?
                }
                Token::Point | Token::Pass | Token::Number { .. } | Token::Open
                    if self.has_ended =>
                {
                    return Err(Problem::unexpected(rest));
                }
                Token::Colour(side) => self.read_colour(side, text, after)?,
                token => self.read_token(token, text)?,
            }
            self.draft.line += text.bytes().filter(|&byte| byte == b'\n').count();
            (rest, follows_move) = (after, is_move);
        }
        Ok(())
    }

    fn read_token(&mut self, token: Token, text: &str) -> Result<(), Problem> {
        let (node, number) = (self.place.node, self.place.ply + 1);
        match token {
            Token::Point => {
                let narrowed = (!text.is_ascii()).then(|| plain(text));
                let point = read_move(narrowed.as_deref().unwrap_or(text), number, &self.board)?;
                self.play(Some(point))?
            }
            Token::Pass => self.play(None)?,
            Token::Number {
                value,
                is_reply,
                is_marked,
            } => {
                if self
                    .promise
                    .as_ref()
                    .is_some_and(|promise| promise.has_number)
                {
                    self.ensure_no_promise()?;
                }
                if !self
                    .numbering
                    .accepts(value, is_reply, self.place.ply + self.idle_slots)
                {
                    let text = quote(text.trim_end_matches(|c| !narrow(c).is_ascii_digit()));
                    return Err(Problem::Misnumbered { number, text });
                }
                let has_colour = self.promise.is_some();
                let may_end = is_marked && !has_colour;
                self.promise = Some(Promise {
                    text: quote(text),
                    line: self.draft.line,
                    has_number: true,
                    has_colour,
                    may_end,
                });
            }
            Token::EmptySlot if self.has_seats => self.fill_idle_slot(),
            Token::EmptySlot | Token::Ellipsis => self.has_ended = true,
            Token::Swap => self.comment(text),
            Token::Comment(comment) => {
                // A comment that has lost its `}` runs on over the moves to the end of the next.
                if swallows_move(text) {
                    return Err(Problem::unclosed('{'));
                }
                self.comment(&comment)
            }
            Token::Tactic(name) if node != Tree::ROOT && !holds_point(&name) => {
                self.draft.add_property(node, Property::TACTIC, &name)?
            }
            Token::Remark if holds_point(text) => {
                return Err(Problem::ProseOrMoves { text: quote(text) });
            }
            Token::Remark => self.comment(text.trim_start_matches(['#', '＃']).trim()),
            // A variation replaces the last move.
            Token::Open if node != Tree::ROOT => {
                self.ensure_no_promise()?;
                nest(&mut self.forks, self.place)?;
                self.place = Place {
                    node: self.draft.tree.nodes[node].parent,
                    ply: self.place.ply - 1,
                };
            }
            Token::Close => {
                self.ensure_no_promise()?;
                self.place = self.forks.pop().ok_or(Problem::unexpected(text))?;
            }
            Token::Unclosed => return Err(Problem::unclosed(text)),
            _ if is_point_in_other_script(text) => {
                return Err(Problem::NotLatin {
                    number,
                    text: quote(text),
                });
            }
            _ => {
                return Err(Problem::NotAPoint {
                    number,
                    text: quote(text),
                });
            }
        }
        Ok(())
    }

    /// A colour is that of the next move, or else a seat's choice, which fills its slot.
    fn read_colour(&mut self, side: Side, text: &str, after: &str) -> Result<(), Problem> {
        let is_choice = !self.has_colours
            && ["black", "white"].contains(&text)
            && !after.starts_with(':')
            && self.place.ply >= OPENING_STONES
            && (self.has_seats || self.numbering.is_in_pairs());
        if is_choice {
            let is_first_seat = (self.place.ply + self.idle_slots).is_multiple_of(2);
            (self.has_seats, self.is_swapped) = (true, is_first_seat != (side == Side::Black));
            self.fill_idle_slot();
            return Ok(());
        }
        if self
            .promise
            .as_ref()
            .is_some_and(|promise| promise.has_colour)
        {
            self.ensure_no_promise()?;
        }
        let has_number = self
            .promise
            .as_ref()
            .is_some_and(|promise| promise.has_number);
        self.promise = Some(Promise {
            text: quote(text),
            line: self.draft.line,
            has_number,
            has_colour: true,
            may_end: false,
        });
        (self.colour, self.has_colours) = (Some(side), true);
        Ok(())
    }

    /// Words may follow a result to the end of its line. Returns what is left to read.
    fn read_result<'t>(
        &mut self,
        result: &str,
        text: &str,
        after: &'t str,
    ) -> Result<&'t str, Problem> {
        let (words, rest) = after.split_at(after.find('\n').unwrap_or(after.len()));
        let words =
            words.trim_matches(|c: char| c.is_whitespace() || ".,;|\"!".contains(narrow(c)));
        let is_comment = words.starts_with('{');
        if !words.is_empty() && !is_comment && !is_prose(words) {
            return Err(Problem::unexpected(text));
        }
        let info = &mut self.draft.tree.info;
        // A tag may have said more, such as how the game was won.
        if !info.result.starts_with(result) {
            if !info.result.is_empty() {
                append(&mut info.note, &format!("Result: {}", info.result));
            }
            info.result = result.into();
        }
        if !is_comment {
            append(&mut info.note, words);
        }
        self.has_ended = true;
        Ok(if is_comment { after } else { rest })
    }

    fn play(&mut self, point: Option<Point>) -> Result<(), Problem> {
        let number = self.place.ply + 1;
        if let Some(side) = self
            .colour
            .filter(|&side| side != self.draft.tree.side_at(self.place.ply))
        {
            return Err(Problem::WrongColour {
                number,
                side: side.name(),
            });
        } else if !self.rows.add_move() {
            return Err(Problem::EmptyCell);
        }
        (self.promise, self.is_swapped) = (None, self.idle_slots % 2 == 1);
        self.draft.play(&mut self.place, point)
    }

    fn fill_idle_slot(&mut self) {
        (self.promise, self.idle_slots) = (None, self.idle_slots + 1);
    }

    fn ensure_no_promise(&mut self) -> Result<(), Problem> {
        let Some(Promise { text, line, .. }) = self.promise.take() else {
            return Ok(());
        };
        self.draft.line = line;
        Err(Problem::MissingMove {
            number: self.place.ply + 1,
            text,
        })
    }
}

/// A result or a property's name, with its leading `B` or `W` exchanged.
fn other_colour(text: &str) -> String {
    match text.split_at_checked(1) {
        Some(("B", rest)) => format!("W{rest}"),
        Some(("W", rest)) => format!("B{rest}"),
        _ => text.into(),
    }
}

/// Whether a point stands just before a second, unescaped `{` in a comment as it is written.
fn swallows_move(comment: &str) -> bool {
    comment.split('{').rev().skip(1).any(|before| {
        let last = before.split_whitespace().next_back().unwrap_or_default();
        !before.ends_with('\\') && (holds_point(last) || last.ends_with('>'))
    })
}

fn is_point_in_other_script(text: &str) -> bool {
    let mut chars = text.chars();
    chars.next().is_some_and(|c| is_letter(c) && c >= 'Ͱ')
        && chars.next().is_some_and(|c| c.is_ascii_digit())
}
