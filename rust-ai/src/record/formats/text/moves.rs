//! The moves of one game, held to the numbers and the colours that stand with them.

use super::numbering::Numbering;
use super::prose::{holds_point, is_prose};
use super::rows::Rows;
use super::seats::Seats;
use super::tokens::{Token, split_token};
use super::words::{is_letter, narrow, plain};
use crate::board::{Board, Point, Side};
use crate::record::draft::{Draft, Place};
use crate::record::limits::nest;
use crate::record::notation::read_move;
use crate::record::problem::{Problem, quote};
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
    seats: Seats,
    /// Whether a result or an ellipsis has come, after which no move may.
    has_ended: bool,
    /// Whether the record has parted its moves with dashes from the start.
    has_dashes: bool,
    /// The node after which the last dash stood.
    dash_place: Option<usize>,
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
            seats: Seats::new(has_seats),
            has_ended: false,
            has_dashes: false,
            dash_place: None,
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

    /// The side whose turn it is.
    pub(super) fn side(&self) -> Side {
        self.draft.tree.side_at(self.place.ply)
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
            .lacks_first_reply(self.seats.slots(self.place.ply))
        {
            return Err(Problem::MissingMove {
                number: 2,
                text: "1.".into(),
            });
        }
        self.seats.finish(self.draft);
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
                Token::Resign if self.forks.is_empty() => {
                    let loser = self.colour.filter(|_| self.promise.take().is_some());
                    let loser = loser.unwrap_or(self.side());
                    after = self.read_result(["W+R", "B+R"][loser as usize], rest, after)?;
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
                    .accepts(value, is_reply, self.seats.slots(self.place.ply))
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
            Token::EmptySlot if self.seats.are_in_use() => {
                self.seats.skip();
                self.promise = None;
            }
            Token::EmptySlot | Token::Ellipsis => self.has_ended = true,
            Token::Dash => self.read_dash(),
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
                self.place = self.forks.pop().ok_or_else(|| Problem::unexpected(text))?;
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
            && (self.seats.are_in_use() || self.numbering.is_in_pairs());
        if is_choice {
            self.seats.choose(side, self.place.ply);
            self.promise = None;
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

    /// A dash that breaks the record's habit may stand for a missing move, so that no move may follow it.
    fn read_dash(&mut self) {
        self.has_dashes |= self.place.ply <= 1;
        let is_second = self.dash_place.replace(self.place.node) == Some(self.place.node);
        self.has_ended |= !self.has_dashes || (is_second && self.promise.is_none());
    }

    /// Words may follow a result to the end of its line. Returns what is left to read.
    fn read_result<'t>(
        &mut self,
        result: &str,
        text: &str,
        after: &'t str,
    ) -> Result<&'t str, Problem> {
        let is_gap = |c: char| c != '\n' && (c.is_whitespace() || ".,;|\"!".contains(narrow(c)));
        let after = after.trim_start_matches(is_gap);
        let end = if after.starts_with('{') {
            Some(0)
        } else {
            after.find('\n')
        };
        let (words, rest) = after.split_at(end.unwrap_or(after.len()));
        let words = words.trim_end_matches(is_gap);
        if !words.is_empty() && !is_prose(words) {
            return Err(Problem::unexpected(text));
        }
        let info = &mut self.draft.tree.info;
        let winner = |result: &str| {
            ["B+", "W+", "0"]
                .iter()
                .position(|start| result.starts_with(start))
        };
        if winner(&info.result)
            .zip(winner(result))
            .is_some_and(|(stated, found)| stated != found)
        {
            return Err(Problem::Contradiction { text: quote(text) });
        }
        // A tag may have said more, such as how the game was won.
        if !info.result.starts_with(result) {
            let stated = std::mem::replace(&mut info.result, result.into());
            if !result.starts_with(&stated) {
                append(&mut info.note, &format!("Result: {stated}"));
            }
        }
        append(&mut info.note, words);
        self.has_ended = true;
        Ok(rest)
    }

    fn play(&mut self, point: Option<Point>) -> Result<(), Problem> {
        let number = self.place.ply + 1;
        if let Some(side) = self.colour.filter(|&side| side != self.side()) {
            return Err(Problem::WrongColour {
                number,
                side: side.name(),
            });
        } else if self.has_colours && self.colour.is_none() && self.forks.is_empty() {
            return Err(Problem::MissingColour { number });
        } else if !self.rows.add_move() {
            return Err(Problem::EmptyCell);
        }
        self.promise = None;
        self.seats.place_stone();
        self.draft.play(&mut self.place, point)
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
