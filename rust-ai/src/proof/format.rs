//! A proof's file. docs/proofs.md describes the format.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;

use super::key::{Key, Stone, stones_of};
use super::tree::{Answer, Proof};
use crate::board::{Board, Point, Rule, Side, Symmetry};
use crate::game::Game;

const MAGIC: &[u8] = b"GOMOKUPF";
const VERSION: u8 = 1;
/// The most bytes that a file may unpack to.
const MAX_BODY_BYTES: u64 = 256 << 20;

/// An answer's first byte. A leaf's is `LEAF` plus its work.
const OPEN: u8 = 0;
const BRANCH: u8 = 1;
const LEAF: u8 = 2;
const MAX_WORK: u8 = 32;
/// The bytes of an answer: its kind, its move's row and column, and a leaf's plies.
const ANSWER_BYTES: usize = 4;

/// Why bytes are no proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is not a proof")]
    NotAProof,
    #[error("it is in format version {0}, and this program reads version {VERSION}")]
    Version(u8),
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
}

use FormatError::Damaged;

impl Proof {
    /// The file's contents.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = vec![self.rule() as u8, self.size() as u8, self.attacker() as u8];
        body.extend((self.leaf_nodes as u32).to_le_bytes());
        body.extend((self.nodes.len() as u32).to_le_bytes());
        write_stones(&mut body, &self.start_stones());
        body.extend(answer_bytes(self.first));
        for key in self.nodes.keys() {
            write_stones(&mut body, &key.stones());
        }
        // Like bytes stand together, which packs far better.
        for column in 0..ANSWER_BYTES {
            let answers = self.nodes.values().flat_map(|node| &node.answers);
            body.extend(answers.map(|&answer| answer_bytes(answer)[column]));
        }
        pack(&body)
    }

    /// Reads a file, without checking that what it says is true.
    ///
    /// # Errors
    /// Fails if it is no proof, of another version, or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let body = unpack(bytes)?;
        let mut reader = Reader(&body);
        let [rule, size, attacker] = reader.array()?;
        let rule = Rule::ALL.get(usize::from(rule));
        let rule = *rule.ok_or(Damaged("its rule is unknown"))?;
        let blank = Board::new(size.into()).map_err(|_| Damaged("its size is out of range"))?;
        let leaf_nodes = u32::from_le_bytes(reader.array()?).into();
        let count = u32::from_le_bytes(reader.array()?) as usize;
        let start = Game::from_setup(rule, reader.board(&blank)?, side(attacker)?);
        if start.outcome().is_some() {
            return Err(Damaged("its game is over before it starts"));
        }
        if leaf_nodes > Self::MAX_LEAF_NODES {
            return Err(Damaged("its budget for a leaf is out of range"));
        }
        let mut proof = Self::new(&start, leaf_nodes);
        proof.first = answer(reader.array()?, &blank)?;

        let points = blank.size().pow(2);
        if count > body.len() / (ANSWER_BYTES * points) {
            return Err(Damaged("it ends too soon"));
        }
        let keys = (0..count).map(|_| reader.key(&blank));
        let keys = keys.collect::<Result<Vec<_>, _>>()?;
        if !keys.is_sorted_by(|a, b| a < b) {
            return Err(Damaged("its positions are out of order"));
        }
        let column = count * points;
        if reader.0.len() != ANSWER_BYTES * column {
            return Err(Damaged("its answers do not match its positions"));
        }
        for (number, key) in keys.into_iter().enumerate() {
            let mut node = proof.open_node();
            for (index, slot) in (number * points..).zip(&mut node.answers) {
                let bytes = std::array::from_fn(|byte| reader.0[byte * column + index]);
                *slot = answer(bytes, &blank)?;
            }
            proof.nodes.insert(key, node);
        }
        proof.back_up();
        Ok(proof)
    }
}

pub(super) fn pack(body: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new([MAGIC, &[VERSION]].concat(), Compression::default());
    let packed = packer.write_all(body).and_then(|()| packer.finish());
    packed.expect("memory takes every write")
}

pub(super) fn unpack(bytes: &[u8]) -> Result<Vec<u8>, FormatError> {
    let rest = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first);
    let (&version, mut packed) = rest.ok_or(FormatError::NotAProof)?;
    if version != VERSION {
        return Err(FormatError::Version(version));
    }
    let mut body = Vec::new();
    let mut unpacker = GzDecoder::new(&mut packed).take(MAX_BODY_BYTES);
    let is_read = unpacker.read_to_end(&mut body).is_ok();
    if !is_read || !packed.is_empty() {
        return Err(Damaged("it cannot be unpacked, or fails its checksum"));
    }
    Ok(body)
}

fn write_stones(body: &mut Vec<u8>, stones: &[Stone]) {
    body.extend((stones.len() as u16).to_le_bytes());
    for &(point, side) in stones {
        body.extend([point.row() as u8, point.col() as u8, side as u8]);
    }
}

fn answer_bytes(answer: Answer) -> [u8; ANSWER_BYTES] {
    let (kind, point, plies) = match answer {
        Answer::Open => return [OPEN; ANSWER_BYTES],
        Answer::Branch(point) => (BRANCH, point, 0),
        Answer::Leaf { point, plies, work } => (LEAF + work, point, plies),
    };
    [kind, point.row() as u8, point.col() as u8, plies]
}

fn answer(
    [kind, row, col, plies]: [u8; ANSWER_BYTES],
    board: &Board,
) -> Result<Answer, FormatError> {
    let point = point(row, col, board)?;
    match kind {
        OPEN => Ok(Answer::Open),
        BRANCH => Ok(Answer::Branch(point)),
        _ if kind - LEAF > MAX_WORK => Err(Damaged("an answer is of no known kind")),
        _ => Ok(Answer::Leaf {
            point,
            plies,
            work: kind - LEAF,
        }),
    }
}

fn point(row: u8, col: u8, board: &Board) -> Result<Point, FormatError> {
    let point = board.point(row.into(), col.into());
    point.ok_or(Damaged("a point is off the board"))
}

fn side(byte: u8) -> Result<Side, FormatError> {
    let side = Side::BOTH.get(usize::from(byte)).copied();
    side.ok_or(Damaged("a colour is unknown"))
}

/// The part of a body that is still to be read.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn array<const N: usize>(&mut self) -> Result<[u8; N], FormatError> {
        let (bytes, rest) = self
            .0
            .split_first_chunk()
            .ok_or(Damaged("it ends too soon"))?;
        self.0 = rest;
        Ok(*bytes)
    }

    fn board(&mut self, blank: &Board) -> Result<Board, FormatError> {
        let mut board = blank.clone();
        for _ in 0..u16::from_le_bytes(self.array()?) {
            let [row, col, colour] = self.array()?;
            let point = point(row, col, blank)?;
            if !board.is_empty(point) {
                return Err(Damaged("two stones share a point"));
            }
            board.place(point, side(colour)?);
        }
        Ok(board)
    }

    fn key(&mut self, blank: &Board) -> Result<Key, FormatError> {
        let stones = stones_of(&self.board(blank)?);
        let (key, symmetry) = Key::orient(&stones, blank.size());
        let is_upright = symmetry == Symmetry::all()[0];
        is_upright
            .then_some(key)
            .ok_or(Damaged("a position is in the wrong orientation"))
    }
}
