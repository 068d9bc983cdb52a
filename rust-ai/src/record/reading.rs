//! Reading a record of any format.

use super::check::check;
use super::format::Format;
use super::problem::{Note, Problem, quote};
use super::tree::Tree;
use super::{encoding, link, piskvork, pos, renlib, sgf, text};
use crate::board::{MAX_SIZE, MIN_SIZE, Point, Rule};

pub const MAX_BYTES: usize = 64 << 20;
/// In all the games of a record together.
const MAX_NODES: usize = 2_000_000;
const MAX_GAMES: usize = 100_000;
const MAX_NESTING: usize = 200_000;

/// For a record that does not state them.
#[derive(Debug, Clone, Copy)]
pub struct Defaults {
    /// `None` is Renju for a RenLib library, and otherwise freestyle.
    pub rule: Option<Rule>,
    pub size: usize,
}

/// What a record holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    /// All legal. If there is a problem, they are the part that could be read.
    pub games: Vec<Tree>,
    pub notes: Vec<Note>,
    /// The first.
    pub problem: Option<Problem>,
}

impl Reading {
    /// Tells the format from the content. Time and memory are linear in the size of `bytes`.
    pub fn of(bytes: &[u8], defaults: Defaults) -> Self {
        match Format::of(bytes) {
            Ok(format) => Self::in_format(bytes, format, defaults),
            Err(problem) => Self::failure(problem),
        }
    }

    pub fn in_format(bytes: &[u8], format: Format, defaults: Defaults) -> Self {
        let mut drafts = Drafts {
            default_size: defaults.size,
            ..Drafts::default()
        };
        let text = || encoding::decode(bytes);
        let stop = match format {
            Format::Sgf => sgf::read(bytes, &mut drafts),
            Format::Psq => piskvork::read_psq(&text(), &mut drafts),
            Format::Rec => piskvork::read_rec(&text(), &mut drafts),
            Format::Pos => pos::read(bytes, &mut drafts),
            Format::RenLib => renlib::read(bytes, &mut drafts),
            Format::Link => link::read(&text(), &mut drafts),
            Format::Text => text::read(&text(), &mut drafts),
        };
        let stop = match stop {
            Err(problem) if problem.is_over_limit() => return Self::failure(problem),
            Ok(()) if drafts.games.is_empty() => return Self::failure(Problem::NoGame),
            stop => stop.err(),
        };

        let preferred = defaults.rule.unwrap_or(if format == Format::RenLib {
            Rule::Renju
        } else {
            Rule::Freestyle
        });
        // Other programs' files may be of any rule, and only their moves can tell which.
        let others = Rule::ALL
            .into_iter()
            .filter(|&rule| rule != preferred && !matches!(format, Format::Text | Format::Link));
        let guesses: Vec<_> = [preferred].into_iter().chain(others).collect();
        let mut reading = Self {
            notes: drafts.notes,
            ..Self::default()
        };
        let count = drafts.games.len();
        for (Draft { mut tree, rule }, game) in drafts.games.into_iter().zip(1..) {
            let problem = check(
                &mut tree,
                rule.as_ref().map_or(&guesses, std::slice::from_ref),
            );
            // An illegal move comes before the place where the reading stopped.
            let problem = problem.or_else(|| stop.clone().filter(|_| game == count));
            if rule.is_none() {
                add_once(
                    &mut reading.notes,
                    Note::RuleAssumed {
                        rule: tree.rule.name(),
                    },
                );
            }
            if problem.is_none() || tree.nodes.len() > 1 || !tree.stones.is_empty() {
                reading.games.push(tree);
            }
            let place = |cause| {
                if count > 1 {
                    Problem::InGame {
                        game,
                        cause: Box::new(cause),
                    }
                } else {
                    cause
                }
            };
            reading.problem = reading.problem.or(problem.map(place));
        }
        reading.problem = reading.problem.or(stop);
        reading
    }

    fn failure(problem: Problem) -> Self {
        Self {
            problem: Some(problem),
            ..Self::default()
        }
    }
}

/// A game as a parser gives it: its moves may not be legal, nor even on its board.
pub(super) struct Draft {
    pub tree: Tree,
    pub rule: Option<Rule>,
}

/// What a parser has read so far, which it leaves behind if it fails. This enforces the limits.
#[derive(Default)]
pub(super) struct Drafts {
    games: Vec<Draft>,
    notes: Vec<Note>,
    nodes: usize,
    pub default_size: usize,
}

impl Drafts {
    pub fn begin(&mut self, size: usize) -> Result<(), Problem> {
        self.games.push(Draft {
            tree: Tree::new(Rule::Freestyle, size),
            rule: None,
        });
        (self.games.len() <= MAX_GAMES)
            .then_some(())
            .ok_or(Problem::TooManyMoves { limit: MAX_GAMES })
    }

    /// The game that was begun last.
    pub fn game(&mut self) -> &mut Draft {
        self.games.last_mut().expect("a game has been begun")
    }

    pub fn tree(&mut self) -> &mut Tree {
        &mut self.game().tree
    }

    pub fn add(&mut self, parent: usize, point: Option<Point>) -> Result<usize, Problem> {
        self.nodes += 1;
        match self.nodes {
            ..=MAX_NODES => Ok(self.tree().add(parent, point)),
            _ => Err(Problem::TooManyMoves { limit: MAX_NODES }),
        }
    }

    pub fn note(&mut self, note: Note) {
        add_once(&mut self.notes, note);
    }
}

fn add_once(notes: &mut Vec<Note>, note: Note) {
    if !notes.contains(&note) {
        notes.push(note);
    }
}

/// Remembers where a variation began.
pub(super) fn nest<T>(stack: &mut Vec<T>, place: T) -> Result<(), Problem> {
    stack.push(place);
    (stack.len() <= MAX_NESTING)
        .then_some(())
        .ok_or(Problem::TooDeep { limit: MAX_NESTING })
}

/// Reads `15`, or a square such as `15x15` or `15:15`.
pub(super) fn parse_size(text: &str) -> Result<usize, Problem> {
    let mut sides = text
        .split(['x', 'X', '×', ':', '*'])
        .map(|side| side.trim().parse().ok());
    let first = sides
        .next()
        .flatten()
        .filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
    first
        .filter(|_| sides.all(|side| side == first))
        .ok_or_else(|| Problem::BadSize { text: quote(text) })
}

/// The rule that another program's words for it mean, if they are clear.
pub(super) fn rule_named(text: &str) -> Option<Rule> {
    let text = text.trim().to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
    match &*text {
        _ if text == "0" || says(&["free", "无禁"]) => Some(Rule::Freestyle),
        "2" | "4" | "rif" => Some(Rule::Renju),
        _ if says(&[
            "renju",
            "rif ",
            "soosyrv",
            "yamaguchi",
            "taraguchi",
            "tarannikov",
            "sakata",
            "连珠",
            "連珠",
        ]) =>
        {
            Some(Rule::Renju)
        }
        _ if text == "1" || says(&["standard", "标准"]) => Some(Rule::Standard),
        _ => None,
    }
}
