//! A table of moves under a header, as CSV, as Markdown, or lined up with spaces.

use csv::{ReaderBuilder, Trim};

use super::keys::{Key, bare};
use super::moves::MoveReader;
use super::prose::holds_point;
use super::words::colour;
use crate::board::Side;
use crate::record::problem::{Problem, quote};

const DELIMITERS: [char; 4] = ['|', '\t', ';', ','];
const MOST_COLUMNS: usize = 64;
const LONGEST_TITLE_BYTES: usize = 64;
#[rustfmt::skip]
const NUMBER: [&str; 14] = [
    "#", "no", "nr", "n", "№", "number", "ply", "turn", "moveno", "movenumber", "手数", "序号", "回合", "номер",
];
#[rustfmt::skip]
const MOVE: [&str; 22] = [
    "move", "point", "position", "pos", "coordinate", "coordinates", "coord", "coords", "vertex", "cell", "location", "action",
    "координата", "square", "stone", "落子", "位置", "坐标", "座標", "着手", "手", "ход",
];
const COLOUR: [&str; 8] = [
    "colour", "color", "side", "player", "颜色", "色", "手番", "цвет",
];
const LETTER: [&str; 4] = ["column", "col", "x", "列"];
const ROW: [&str; 3] = ["row", "y", "行"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    Number,
    Colour,
    /// The moves of one side, or of both.
    Moves(Option<Side>),
    /// A point's letter, and its row's number.
    Letter,
    Row,
    Comment,
    Other,
}

impl Column {
    fn named(title: &str) -> Self {
        let name = bare(title);
        let side = colour(name.strip_suffix("move").unwrap_or(&name));
        match Key::named(title) {
            _ if side.is_some() => Self::Moves(side),
            _ if NUMBER.contains(&&*name) => Self::Number,
            _ if MOVE.contains(&&*name) => Self::Moves(None),
            _ if COLOUR.contains(&&*name) => Self::Colour,
            _ if LETTER.contains(&&*name) => Self::Letter,
            _ if ROW.contains(&&*name) => Self::Row,
            Some(Key::Moves) => Self::Moves(None),
            Some(Key::Info("GC")) => Self::Comment,
            _ => Self::Other,
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Header {
    /// A space if the columns are only lined up.
    delimiter: char,
    columns: Vec<(Column, String)>,
}

/// The cells of a row, after its line, which counts from 0 at the first row.
pub(super) type Row = (usize, Vec<String>);

impl Header {
    /// The header that `line` is, if it names a column of moves.
    pub fn of(line: &str) -> Option<Self> {
        if line.len() > MOST_COLUMNS * LONGEST_TITLE_BYTES {
            return None;
        }
        let delimiter = DELIMITERS
            .into_iter()
            .find(|&c| line.contains(c))
            .unwrap_or(' ');
        let titles = line
            .split(delimiter)
            .map(|title| title.trim().trim_matches('"'));
        let titles = titles.filter(|title| delimiter != ' ' || !title.is_empty());
        let mut columns = Vec::new();
        for title in titles {
            let is_data = title.starts_with(|c: char| c.is_ascii_digit())
                || title.len() > LONGEST_TITLE_BYTES
                || holds_point(title);
            let column =
                (!is_data && columns.len() < MOST_COLUMNS).then(|| Column::named(title))?;
            columns.push((column, title.to_owned()));
            // Only a delimiter tells a header with titles of its own from a sentence.
            if delimiter == ' ' && column == Column::Other {
                return None;
            }
        }
        let has = |column| columns.iter().any(|each| each.0 == column);
        let has_moves = has(Column::Moves(None))
            || Side::BOTH
                .into_iter()
                .all(|side| has(Column::Moves(Some(side))))
            || (has(Column::Letter) && has(Column::Row));
        has_moves.then_some(Self { delimiter, columns })
    }

    /// Whether a quoted cell may hold a line break.
    pub fn has_quoting(&self) -> bool {
        !"| ".contains(self.delimiter)
    }

    /// Where each row is a game, the column of its moves. The other columns are then its tags.
    pub fn games_column(&self) -> Option<usize> {
        let has_colours = self.columns.iter().any(|each| each.0 == Column::Colour);
        let column = self
            .columns
            .iter()
            .position(|each| Key::named(&each.1) == Some(Key::Moves));
        column.filter(|_| !has_colours)
    }

    pub fn titles(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|each| &*each.1)
    }

    /// The rows of `text`, without empty ones and Markdown's rule.
    pub fn rows<'a>(&self, text: &'a str) -> impl Iterator<Item = Row> + use<'a> {
        let is_lined_up = self.delimiter == ' ';
        let reader = ReaderBuilder::new()
            .delimiter(self.delimiter as u8)
            .quoting(self.has_quoting())
            .has_headers(false)
            .flexible(true)
            .trim(Trim::All)
            .from_reader(text.as_bytes());
        let rows = reader
            .into_records()
            .map_while(Result::ok)
            .map(move |record| {
                let (line, byte) = record
                    .position()
                    .map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
                let blank_lines = text[byte..]
                    .bytes()
                    .take_while(|&byte| byte == b'\n')
                    .count();
                let cells = record
                    .iter()
                    .filter(|cell| !is_lined_up || !cell.is_empty());
                (
                    line - 1 + blank_lines,
                    cells
                        .take(MOST_COLUMNS + 1)
                        .map(String::from)
                        .collect::<Vec<_>>(),
                )
            });
        rows.filter(|(_, cells)| {
            cells
                .iter()
                .any(|cell| cell.contains(|c| !"-:+= ".contains(c)))
        })
    }

    /// Whether a row reads as a line of moves would: it has only numbers and moves, Black's first.
    fn is_in_order_of_play(&self) -> bool {
        let mut columns = self.columns.iter().map(|each| each.0);
        let first_side = columns
            .clone()
            .find(|column| matches!(column, Column::Moves(Some(_))));
        first_side != Some(Column::Moves(Some(Side::White)))
            && columns.all(|column| matches!(column, Column::Number | Column::Moves(_)))
    }

    /// Reads one row of a game's moves.
    pub fn read_row(&self, cells: &[String], reader: &mut MoveReader) -> Result<(), Problem> {
        // Where columns are only lined up, an empty cell or a missing title leaves no trace.
        if self.delimiter == ' ' && self.is_in_order_of_play() {
            return reader.read_line(&cells.join(" "));
        } else if let Some(extra) = cells
            .iter()
            .skip(self.columns.len())
            .find(|cell| !cell.is_empty())
        {
            return Err(Problem::unexpected(extra));
        }
        let filled = self
            .columns
            .iter()
            .zip(cells)
            .filter(|(_, text)| !text.is_empty());
        let cells = filled.map(|((column, title), text)| Cell {
            column: *column,
            title,
            text,
        });
        read_cells(cells.collect(), reader)
    }
}

/// A cell that is not empty.
struct Cell<'a> {
    column: Column,
    title: &'a str,
    text: &'a str,
}

fn read_cells(mut cells: Vec<Cell>, reader: &mut MoveReader) -> Result<(), Problem> {
    let find = |wanted| {
        cells
            .iter()
            .find(|cell| cell.column == wanted)
            .map(|cell| cell.text)
    };
    let (row_colour, row) = (find(Column::Colour).and_then(colour), find(Column::Row));
    if !cells
        .iter()
        .any(|cell| matches!(cell.column, Column::Moves(_) | Column::Letter))
    {
        // A score sheet may have more numbered rows than the game had moves.
        let is_number = |cell: &Cell| {
            cell.column == Column::Number && cell.text.trim_end_matches('.').parse::<u16>().is_ok()
        };
        return cells
            .iter()
            .all(is_number)
            .then_some(())
            .ok_or(Problem::EmptyCell);
    }
    // A row's only number is that of its first move, wherever its column stands.
    let is_number = |cell: &Cell| cell.column == Column::Number;
    if cells.iter().filter(|cell| is_number(cell)).count() == 1 {
        cells.sort_by_key(|cell| !is_number(cell));
    }
    // White's column may stand first, as in chess.
    let position = |wanted| cells.iter().position(|cell| cell.column == wanted);
    let [due, other] =
        [reader.side(), reader.side().opponent()].map(|side| position(Column::Moves(Some(side))));
    if let Some((due, other)) = due.zip(other).filter(|(due, other)| other < due) {
        cells.swap(due, other);
    }
    // A remark is about the move to its left, or else about the row's first.
    let (mut remarks, mut has_moved) = (Vec::new(), false);
    for Cell {
        column,
        title,
        text,
    } in cells
    {
        match column {
            // A spreadsheet may write a whole number as `1.0`.
            Column::Number => reader.read_cell(text.strip_suffix(".0").unwrap_or(text), None)?,
            Column::Moves(side) => reader.read_cell(text, side.or(row_colour))?,
            // Numbers leave open where they count from.
            Column::Letter if !text.starts_with(char::is_alphabetic) => {
                return Err(Problem::unexpected(
                    &[text, row.unwrap_or_default()].join(","),
                ));
            }
            Column::Letter => {
                reader.read_cell(&[text, row.unwrap_or_default()].concat(), row_colour)?
            }
            Column::Row => {}
            Column::Colour if row_colour.is_some() => {}
            Column::Comment => remarks.push(text.into()),
            _ if holds_point(text) => return Err(Problem::UnknownColumn { text: quote(title) }),
            _ if title.is_empty() => remarks.push(text.into()),
            _ => remarks.push(format!("{title}: {text}")),
        }
        has_moved |= matches!(column, Column::Moves(_) | Column::Letter)
            && text.contains(char::is_alphabetic);
        if has_moved {
            remarks
                .drain(..)
                .for_each(|remark: String| reader.comment(&remark));
        }
    }
    Ok(())
}
