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
#[rustfmt::skip]
const NUMBER: [&str; 14] = [
    "#", "no", "nr", "n", "№", "number", "ply", "turn", "moveno", "movenumber", "手数", "序号", "回合", "номер",
];
#[rustfmt::skip]
const MOVE: [&str; 14] = [
    "move", "point", "position", "coordinate", "coordinates", "square", "stone", "落子", "位置", "坐标", "座標", "着手", "手", "ход",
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
                || title.len() > MOST_COLUMNS
                || holds_point(title);
            let column =
                (!is_data && columns.len() < MOST_COLUMNS).then(|| Column::named(title))?;
            // Only a delimiter tells a header with titles of its own from a sentence.
            columns.push((column, title.to_owned()));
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
                .any(|cell| cell.contains(|c| !"-: ".contains(c)))
        })
    }

    /// Reads one row of a game's moves.
    pub fn read_row(&self, cells: &[String], reader: &mut MoveReader) -> Result<(), Problem> {
        if let Some(extra) = cells
            .iter()
            .skip(self.columns.len())
            .find(|cell| !cell.is_empty())
        {
            // Lined-up columns need not all have titles.
            return match self.delimiter {
                ' ' => reader.read_line(&cells.join(" ")),
                _ => Err(Problem::unexpected(extra)),
            };
        } else if self.delimiter == ' ' && cells.len() < self.columns.len() {
            return reader.read_line(&cells.join(" "));
        }
        let cells: Vec<_> = self
            .columns
            .iter()
            .zip(cells)
            .filter(|(_, cell)| !cell.is_empty())
            .collect();
        let find = |wanted| {
            cells
                .iter()
                .find(|((column, _), _)| *column == wanted)
                .map(|found| &**found.1)
        };
        let has_move = |column: Column| matches!(column, Column::Moves(_) | Column::Letter);
        let row_colour = find(Column::Colour).and_then(colour);
        // A score sheet may have more numbered rows than the game had moves.
        if matches!(cells[..], [((Column::Number, _), number)] if number.trim_end_matches('.').parse::<u16>().is_ok())
        {
            return Ok(());
        } else if !cells.iter().any(|((column, _), _)| has_move(*column)) {
            return Err(Problem::EmptyCell);
        }
        for ((column, _), cell) in &cells {
            match *column {
                Column::Number => reader.read_cell(cell, None)?,
                Column::Moves(side) => reader.read_cell(cell, side.or(row_colour))?,
                Column::Letter => reader.read_cell(
                    &format!("{cell}{}", find(Column::Row).unwrap_or_default()),
                    row_colour,
                )?,
                Column::Row if find(Column::Letter).is_none() => return Err(Problem::EmptyCell),
                Column::Row => {}
                Column::Colour if row_colour.is_some() => {}
                Column::Comment => reader.comment(cell),
                _ if holds_point(cell) => return Err(Problem::ProseOrMoves { text: quote(cell) }),
                _ => {}
            }
        }
        let is_other = |column: Column| {
            column == Column::Other || (column == Column::Colour && row_colour.is_none())
        };
        for ((_, title), cell) in cells.iter().filter(|((column, _), _)| is_other(*column)) {
            reader.comment(format!("{title}: {cell}").trim_start_matches([':', ' ']));
        }
        Ok(())
    }
}
