//! Rapfi's and Yixin's .db: positions with a verdict and a text each, and no order of moves.
//!
//! It is a count of records, then each record's key and value after their lengths, little-endian.
//! A key is the rule, the board's width and height, and the stones, Black's half first.

mod graph;

use std::collections::BTreeMap;
use std::io::Read;

use graph::{Arrival, Graph};

use crate::board::{MAX_SIZE, MIN_SIZE, Point, Rule, Side};
use crate::record::collection::Collection;
use crate::record::draft::Draft;
use crate::record::encoding::{Decoder, Encoding, declared};
use crate::record::limits::{MAX_BYTES, MAX_MOVES, ensure_size};
use crate::record::problem::{Note, Problem};
use crate::record::tree::{append, sgf_name};

const LZ4_SIGNATURE: &[u8] = b"\x04\x22\x4d\x18";
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const PASS: [u8; 2] = [0xff; 2];
/// A value's verdict, score and depth, which come before its text.
const FIGURE_BYTES: usize = 5;
const LABELS_BEGIN: &str = "@BTXT@";
/// It ends the labels, and breaks the lines of the comment.
const BREAK: char = '\x08';

struct Record<'a> {
    /// Where it begins in the unpacked file.
    byte: usize,
    stones: &'a [u8],
    value: &'a [u8],
}

/// The records under each rule, width and height.
type Boards<'a> = BTreeMap<[u8; 3], Vec<Record<'a>>>;

/// An unpacked file has no signature, so it is told by its first key.
pub(super) fn fits(bytes: &[u8]) -> bool {
    let is_side = |side: u8| (MIN_SIZE..=MAX_SIZE).contains(&side.into());
    bytes.starts_with(LZ4_SIGNATURE)
        || matches!(*bytes, [_, _, _, _, length, ..4, ..3, width, height, ..]
            if length % 2 == 1 && ([width, height] == [0, 0] || is_side(width) && is_side(height)))
}

/// The positions of each rule and size become one game.
pub(super) fn read(bytes: &[u8], games: &mut Collection) -> Result<(), Problem> {
    let unpacked = bytes.starts_with(LZ4_SIGNATURE).then(|| unpack(bytes));
    let unpacked = unpacked.transpose()?;
    let mut boards = Boards::new();
    let split = match split(unpacked.as_deref().unwrap_or(bytes), &mut boards) {
        Err(problem) if problem.is_over_limit() => return Err(problem),
        split => split,
    };
    let about_the_file = boards.remove(&[0; 3]).unwrap_or_default();
    let stated = games
        .options
        .encoding
        .or(about_the_file.iter().find_map(charset));
    let texts = boards.values().flatten().map(text_of);
    let sample = texts.filter(|text| stated.is_none() && !text.is_ascii());
    let mut decoder = Decoder::new(&sample.collect::<Vec<_>>().join(&b' '), stated);
    for (&board, records) in &boards {
        games.add(|draft| read_board(board, records, &mut decoder, draft).and(split.clone()))?;
    }
    games.note(decoder.notes());
    if boards.is_empty() { split } else { Ok(()) }
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>, Problem> {
    let (mut rest, mut bytes) = (packed, Vec::new());
    let read = lz4_flex::frame::FrameDecoder::new(&mut rest)
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes);
    let byte = packed.len() - rest.len();
    ensure_size(read.map_err(|_| Problem::Damaged { byte })?, MAX_BYTES)?;
    Ok(bytes)
}

/// Adds the records to `boards`, as far as they are whole.
fn split<'a>(bytes: &'a [u8], boards: &mut Boards<'a>) -> Result<(), Problem> {
    let (count, mut rest) = bytes
        .split_first_chunk()
        .ok_or(Problem::Damaged { byte: 0 })?;
    for index in 0..u32::from_le_bytes(*count) {
        if index as usize > MAX_MOVES {
            return Err(Problem::TooManyMoves { limit: MAX_MOVES });
        }
        let byte = bytes.len() - rest.len();
        let key = take_field(&mut rest).and_then(<[u8]>::split_first_chunk);
        let ((&board, stones), value) = key
            .zip(take_field(&mut rest))
            .ok_or(Problem::Damaged { byte })?;
        if usize::from(board[0]) >= RULES.len() || stones.len() % 2 == 1 {
            return Err(Problem::Damaged { byte });
        }
        let board = if board[1..] == [0, 0] { [0; 3] } else { board };
        boards.entry(board).or_default().push(Record {
            byte,
            stones,
            value,
        });
    }
    let byte = bytes.len() - rest.len();
    rest.is_empty()
        .then_some(())
        .ok_or(Problem::Damaged { byte })
}

fn take_field<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, after) = rest.split_first_chunk()?;
    let (field, after) = after.split_at_checked(u16::from_le_bytes(*length).into())?;
    *rest = after;
    Some(field)
}

fn text_of<'a>(record: &Record<'a>) -> &'a [u8] {
    record.value.get(FIGURE_BYTES..).unwrap_or_default()
}

fn charset(record: &Record) -> Option<&'static Encoding> {
    let text = String::from_utf8_lossy(text_of(record));
    let (name, _) = text.split_once("charset=\"")?.1.split_once('"')?;
    declared(name.as_bytes())
}

fn read_board(
    [rule, width, height]: [u8; 3],
    records: &[Record],
    decoder: &mut Decoder,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let (rule, size) = (RULES[usize::from(rule)], usize::from(width));
    if width != height || !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        let text = format!("{width}x{height}");
        return Err(Problem::BadSize { text });
    }
    draft.state_rule(rule.name())?;
    (draft.tree.rule, draft.tree.size, draft.may_be_empty) = (rule, size, true);
    let (mut graph, mut damage) = (Graph::new(size), Ok(()));
    for (index, record) in records.iter().enumerate() {
        match stones_of(record, size) {
            Some(stones) => graph.add(stones, index)?,
            None => damage = damage.and(Err(Problem::Damaged { byte: record.byte })),
        }
    }
    let shown = graph.grow(draft, |draft, arrival| {
        annotate(&records[arrival.record], arrival, decoder, draft)
    })?;
    if shown < records.len() {
        let count = records.len() - shown;
        draft.note(Note::PositionsSkipped { count });
    }
    damage
}

/// Gives `None` if a stone is off the board, or is there twice.
fn stones_of(record: &Record, size: usize) -> Option<Vec<Option<Point>>> {
    let mut is_taken = [[false; MAX_SIZE]; MAX_SIZE];
    let stone = |pair: &[u8]| {
        if pair == PASS {
            return Some(None);
        }
        let [col, row] = [pair[0], pair[1]].map(usize::from);
        let is_free = row.max(col) < size && !std::mem::replace(&mut is_taken[row][col], true);
        is_free.then(|| Some(Point::new(row, col)))
    };
    record.stones.chunks(2).map(stone).collect()
}

fn annotate(
    record: &Record,
    arrival: &Arrival,
    decoder: &mut Decoder,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let (node, size) = (arrival.place.node, draft.tree.size);
    let (parent, point) = (draft.tree.nodes[node].parent, draft.tree.nodes[node].point);
    if let Some((name, verdict)) = point.map(sgf_name).zip(verdict_of(record)) {
        // What a person wrote on the point comes before the verdict.
        let mut written = draft.tree.nodes[parent].properties.iter();
        if !written.any(|each| each.name == "LB" && each.value.starts_with(&name)) {
            draft.add_property(parent, "LB", &format!("{name}:{verdict}"))?;
        }
    }
    if !arrival.is_first {
        return Ok(());
    }
    let figure = |at: usize| match record.value.get(at..at + 2) {
        Some(&[low, high]) => i32::from(i16::from_le_bytes([low, high])),
        _ => 0,
    };
    let (score, depth) = (figure(1), figure(3) >> 2);
    if score != 0 || depth != 0 {
        let is_blacks = draft.tree.side_at(arrival.place.ply) == Side::Black;
        let for_black = if is_blacks { score } else { -score };
        draft.add_property(node, "V", &for_black.to_string())?;
        draft.add_property(node, "DEPTH", &depth.to_string())?;
    }
    let text = decoder.decode(text_of(record)).replace('\0', "");
    let (labels, comment) = match text.strip_prefix(LABELS_BEGIN) {
        Some(rest) => rest.split_once(BREAK).unwrap_or((rest, "")),
        None => ("", &*text),
    };
    for (point, label) in labels.lines().filter_map(|line| label_in(line, size)) {
        let name = sgf_name(arrival.symmetry.apply(point, size));
        draft.add_property(node, "LB", &format!("{name}:{label}"))?;
    }
    append(
        &mut draft.tree.nodes[node].comment,
        comment.replace(BREAK, "\n").trim(),
    );
    Ok(())
}

/// It is about the move that made the position: `W`, `L`, `D`, or a letter that a person chose.
fn verdict_of(record: &Record) -> Option<char> {
    match *record.value.first()? {
        result @ (b'w' | b'l' | b'd') => Some(result.to_ascii_uppercase().into()),
        other => other.is_ascii_graphic().then_some(other.into()),
    }
}

/// A line has the column and the row as one digit each, in base 36, and then the label.
fn label_in(line: &str, size: usize) -> Option<(Point, &str)> {
    let mut characters = line.chars();
    let mut coordinate = || Some(characters.next()?.to_digit(36)? as usize).filter(|&at| at < size);
    let (col, row) = (coordinate()?, coordinate()?);
    Some((Point::new(row, col), characters.as_str())).filter(|label| !label.1.is_empty())
}
