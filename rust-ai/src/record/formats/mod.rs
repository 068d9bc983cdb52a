//! The formats: telling them apart, and reading and writing each.

mod contest;
mod link;
mod list;
mod piskvork;
mod pos;
mod rapfi;
mod renlib;
mod rif;
mod sgf;
mod text;
mod yixin;

use std::str::FromStr;

pub use list::read_list_line;
pub use text::is_blank_or_comment;

use super::collection::Collection;
use super::encoding::{Decoder, Encoding};
use super::limits::{MAX_BYTES, ensure_size};
use super::loss::{Loss, Unwritable};
use super::problem::Problem;
use super::tree::{Info, Node, Property, Tree};
use crate::board::Rule;

/// No more of a file than this goes into telling its format.
pub const SNIFFED_BYTES: usize = 1 << 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    Rec,
    Pos,
    RenLib,
    /// Rapfi's and Yixin's database.
    Db,
    /// RenjuNet's database.
    Rif,
    /// Yixin's saved game.
    Sav,
    /// The form of the Chinese computer-games contests.
    Contest,
    Link,
    /// A game on each line, as move text or as a Gomocup opening.
    List,
    Text,
}

impl Format {
    /// # Errors
    /// Fails if `bytes` are neither plain text nor a binary format.
    pub fn of(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<Self, Problem> {
        if renlib::has_header(bytes) {
            return Ok(Self::RenLib);
        } else if pos::fits(bytes) {
            return Ok(Self::Pos);
        } else if rapfi::fits(bytes) {
            return Ok(Self::Db);
        }
        let head = &bytes[..bytes.len().min(SNIFFED_BYTES)];
        let text = Decoder::new(head, encoding).decode(head);
        let start = text.trim_start();

        let is_binary = |c: char| c.is_ascii_control() && !"\n\t\x0c\x1a".contains(c);
        Ok(match () {
            // Our own text form begins with a tag, and its comments may hold anything.
            () if text::begins_with_tag(start) => Self::Text,
            () if rif::fits(start) => Self::Rif,
            () if sgf::fits(start) => Self::Sgf,
            () if text.contains(is_binary) && renlib::is_headerless(bytes) => Self::RenLib,
            () if text.contains(is_binary) => return Err(Problem::UnknownFormat),
            () if start.starts_with("{\\rtf") => return Err(Problem::RichText.on_line(1)),
            () if contest::fits(start) => Self::Contest,
            () if piskvork::is_psq(start) => Self::Psq,
            () if piskvork::is_rec(start) => Self::Rec,
            () if yixin::fits(start) => Self::Sav,
            () if link::fits(start) => Self::Link,
            () if list::fits(start) => Self::List,
            () => Self::Text,
        })
    }

    pub(super) fn read(self, bytes: &[u8], games: &mut Collection) -> Result<(), Problem> {
        if !matches!(self, Self::Sgf | Self::Rif) {
            ensure_size(bytes.len(), MAX_BYTES)?;
        }
        let encoding = games.options.encoding;
        let read_text = match self {
            Self::Sgf => return sgf::read(bytes, games),
            Self::Pos => return games.add(|draft| pos::read(bytes, draft)),
            Self::RenLib => return games.add(|draft| renlib::read(bytes, encoding, draft)),
            Self::Db => return rapfi::read(bytes, games),
            Self::Psq => piskvork::read_psq,
            Self::Rec => piskvork::read_rec,
            Self::Rif => rif::read,
            Self::Sav => yixin::read,
            Self::Contest => contest::read,
            Self::Link => link::read,
            Self::List => list::read,
            Self::Text => text::read,
        };
        let declared = (self == Self::Rif).then(|| rif::declared_encoding(bytes));
        let mut decoder = Decoder::new(bytes, encoding.or(declared.flatten()));
        let text = decoder.decode(bytes);
        games.note(decoder.notes());
        read_text(&text, games)
    }

    /// One legal game. Games in SGF may follow one another, and a link is written from its `#` on.
    ///
    /// # Errors
    /// Fails if the main line itself cannot be written.
    pub fn write(self, tree: &Tree) -> Result<Vec<u8>, Unwritable> {
        match self {
            Self::Sgf => Ok(sgf::write(tree).into()),
            Self::Psq => piskvork::write(tree).map(String::into_bytes),
            Self::Pos => pos::write(tree),
            Self::RenLib => renlib::write(tree),
            Self::Link => Ok(link::write(tree).into()),
            Self::Text => Ok(text::write(tree).into()),
            _ => Err(Unwritable::ReadOnly),
        }
    }

    /// What [`Format::write`] leaves out of `tree`.
    pub fn losses(self, tree: &Tree) -> Vec<Loss> {
        let is_whole = matches!(self, Self::Sgf | Self::Text);
        let is_line_only = !is_whole && self != Self::RenLib;
        let holds = |node: usize, property: &Property| match self {
            Self::Sgf => true,
            Self::Text => text::holds(node, property),
            Self::RenLib => renlib::holds(&tree.nodes[node], property),
            Self::Psq => property.name == Property::MOVE_TIME,
            _ => false,
        };
        let mut nodes = tree.nodes.iter().enumerate();
        let holds_all =
            nodes.all(|(index, node)| node.properties.iter().all(|each| holds(index, each)));
        let held_info = match self {
            Self::Psq => piskvork::held_info(tree),
            _ => Info::default(),
        };
        let has_variations = tree.nodes.len() > 1 + tree.main_nodes().count();
        let is_commented = |node: &&Node| !node.comment.is_empty();
        let held_comments = match self {
            Self::Link => link::line(tree).filter(is_commented).count(),
            _ => 0,
        };
        let has_comments = tree.nodes.iter().filter(is_commented).count() > held_comments;
        let losses = [
            (Loss::Variations, is_line_only && has_variations),
            (Loss::Comments, is_line_only && has_comments),
            (Loss::Properties, !holds_all),
            (Loss::Information, !is_whole && tree.info != held_info),
            (
                Loss::Rule,
                self == Self::Pos || (self == Self::RenLib && tree.rule != Rule::Renju),
            ),
        ];
        let lost = losses.into_iter().filter(|&(_, is_lost)| is_lost);
        lost.map(|(loss, _)| loss).collect()
    }
}

impl Tree {
    pub fn to_sgf(&self) -> String {
        sgf::write(self)
    }
}

/// By its usual extension, or its name if it has none.
impl FromStr for Format {
    type Err = Problem;

    fn from_str(name: &str) -> Result<Self, Problem> {
        Ok(match &*name.to_ascii_lowercase() {
            "sgf" => Self::Sgf,
            "psq" => Self::Psq,
            "rec" => Self::Rec,
            "pos" => Self::Pos,
            "lib" => Self::RenLib,
            "db" => Self::Db,
            "rif" => Self::Rif,
            "sav" => Self::Sav,
            "contest" => Self::Contest,
            "link" => Self::Link,
            "list" => Self::List,
            "txt" => Self::Text,
            _ => return Err(Problem::UnknownFormat),
        })
    }
}
