//! One game while a parser reads it, and what becomes of it then.

use super::check::check;
use super::encoding::Encoding;
use super::limits::{MAX_MOVES, ensure_parts};
use super::names::{rule_details, rule_named};
use super::problem::{Note, Problem, quote};
use super::tree::Tree;
use crate::board::{Point, Rule};

/// What the user says about a record.
#[derive(Debug, Clone, Copy)]
pub struct Options {
    /// For a game that states none. `None` leaves it to the format, and is freestyle for most.
    pub rule: Option<Rule>,
    /// For move text that states none.
    pub size: usize,
    /// It overrules a declaration in the file, but not a byte order mark.
    pub encoding: Option<&'static Encoding>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rule: None,
            size: 15,
            encoding: None,
        }
    }
}

/// One game of a record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// Always legal. With a problem, it is the part that could be read, if there is one.
    pub tree: Option<Tree>,
    /// The first.
    pub problem: Option<Problem>,
    pub notes: Vec<Note>,
}

/// A node, and the number of moves that lead to it.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Place {
    pub node: usize,
    pub ply: usize,
}

/// A game as a parser gives it: its moves may not be legal, nor even on its board.
pub(super) struct Draft {
    pub tree: Tree,
    /// The line that the parser has reached, which any problem names. It is 0 in a binary file.
    pub line: usize,
    /// Whether a game with no stated rule may get another than the assumed one, to allow its moves.
    pub may_change_rule: bool,
    /// Whether the record means the empty board, if it has no stones.
    pub may_be_empty: bool,
    /// The rule to assume if neither the record nor the user gives one.
    pub usual_rule: Rule,
    stated_rule: Option<Rule>,
    chosen_rule: Option<Rule>,
    /// The line of each node.
    lines: Vec<usize>,
    property_count: usize,
    notes: Vec<Note>,
}

impl Draft {
    pub fn new(options: &Options) -> Self {
        Self {
            tree: Tree::new(Rule::Freestyle, options.size),
            line: 0,
            may_change_rule: true,
            may_be_empty: false,
            usual_rule: Rule::Freestyle,
            stated_rule: None,
            chosen_rule: options.rule,
            lines: vec![0],
            property_count: 0,
            notes: Vec::new(),
        }
    }

    /// Adds a move after `place`, or with no point a pass, and moves `place` on to it.
    pub fn play(&mut self, place: &mut Place, point: Option<Point>) -> Result<(), Problem> {
        if self.tree.nodes.len() > MAX_MOVES {
            return Err(Problem::TooManyMoves { limit: MAX_MOVES });
        }
        self.lines.push(self.line);
        (place.node, place.ply) = (self.tree.add(place.node, point), place.ply + 1);
        Ok(())
    }

    /// Adds the move that `text` gives as a row and a column, which count from 0 at the top left.
    pub fn play_at(&mut self, place: &mut Place, at: [i64; 2], text: &str) -> Result<(), Problem> {
        let size = self.tree.size;
        match at.map(|at| usize::try_from(at).ok().filter(|&at| at < size)) {
            [Some(row), Some(col)] => self.play(place, Some(Point::new(row, col))),
            _ => Err(Problem::OffBoard {
                number: place.ply + 1,
                text: quote(text),
                size,
            }),
        }
    }

    pub fn add_property(&mut self, node: usize, name: &str, value: &str) -> Result<(), Problem> {
        self.property_count += 1;
        ensure_parts(self.property_count)?;
        self.tree.nodes[node].add_property(name, value);
        Ok(())
    }

    /// Notes that the set-up stones stand on the current line.
    pub fn mark_set_up(&mut self) {
        self.lines[Tree::ROOT] = self.line;
    }

    /// Takes the record's words for its rules, which may leave open what wins.
    pub fn state_rule(&mut self, words: &str) -> Result<(), Problem> {
        let named = rule_named(words)?;
        if named
            .zip(self.stated_rule)
            .is_some_and(|(new, old)| new != old)
        {
            return Err(Problem::Contradiction { text: quote(words) });
        }
        self.stated_rule = named.or(self.stated_rule);
        let (kept, details) = (&mut self.tree.info.rules, rule_details(words));
        if !kept.is_empty() && !details.is_empty() {
            *kept += ", ";
        }
        *kept += details;
        Ok(())
    }

    pub fn has_stated_rule(&self) -> bool {
        self.stated_rule.is_some()
    }

    /// People's typing slips, so the rule that they chose is not changed to suit it.
    pub fn mark_typed(&mut self) {
        self.may_change_rule = self.chosen_rule.is_none();
    }

    pub fn note(&mut self, note: Note) {
        note.add_to(&mut self.notes);
    }

    /// Holds the game to the rules. `parsed` says why the parser stopped early, if it did.
    pub fn finish(mut self, parsed: Result<(), Problem>) -> Entry {
        // Moves mean nothing on an unknown board, under another game's rules, or around a gap.
        let has_meaning = !matches!(
            parsed,
            Err(Problem::BadSize { .. }
                | Problem::BadRule { .. }
                | Problem::OtherGame { .. }
                | Problem::EmptyCell)
        );
        let first = self
            .stated_rule
            .or(self.chosen_rule)
            .unwrap_or(self.usual_rule);
        let is_open = self.may_change_rule && self.stated_rule.is_none();
        let others = Rule::ALL
            .into_iter()
            .filter(|&rule| is_open && rule != first);
        let rules: Vec<_> = [first].into_iter().chain(others).collect();
        // An illegal move comes before the place where the parser stopped.
        let illegal = has_meaning.then(|| check(&mut self.tree, &rules)).flatten();
        let problem = illegal
            .map(|(node, problem)| problem.on_line(self.lines[node]))
            .or(parsed.err().map(|problem| problem.on_line(self.line)));
        if self.stated_rule.is_none() {
            let (text, rule) = (quote(&self.tree.info.rules), self.tree.rule.name());
            self.note(match text.is_empty() {
                true => Note::RuleAssumed { rule },
                false => Note::RuleUnclear { text, rule },
            });
        }
        let is_offered = problem.is_none() || (has_meaning && !self.tree.is_empty());
        Entry {
            tree: is_offered.then_some(self.tree),
            problem,
            notes: self.notes,
        }
    }
}
