//! What a game's tags mean.

use super::keys::Key;
use super::words::{colour, plain, strip_result};
use crate::board::{Board, Side};
use crate::record::draft::Draft;
use crate::record::names::{names_gomoku, parse_size, rule_named};
use crate::record::notation::parse_points;
use crate::record::problem::{Note, Problem, quote};
use crate::record::tree::{Tree, append};

/// What the tags have said that cannot be applied until all of them are read.
#[derive(Default)]
pub struct Heading {
    size: Option<usize>,
    /// A point's name depends on the size. Each list of stones is kept with its line.
    stones: Vec<(Side, String, usize)>,
    /// Whether a tag has a number that could be taken for the size, and is not.
    has_board_number: bool,
    /// Whether the game is PlayOK's, whose moves stand in the slots of two seats.
    pub has_seats: bool,
}

impl Heading {
    /// A tag with an unknown key is kept in the game's note.
    pub fn read_tag(&mut self, name: &str, value: &str, draft: &mut Draft) -> Result<(), Problem> {
        let words = plain(value.trim());
        match Key::named(name) {
            _ if words.is_empty() => {}
            Some(Key::Rule) => {
                if rule_named(value)?.is_none() && !names_gomoku(value) {
                    return Err(Problem::BadRule { text: quote(value) });
                }
                draft.state_rule(value)?;
            }
            Some(Key::Size) => self.state_size(&words)?,
            Some(Key::Board) if words.contains(['x', '×', 'х', '*', '路', '道']) => {
                self.state_size(&words)?
            }
            Some(Key::GameType) if words.contains(',') => {
                self.state_size(words.split(',').nth(1).unwrap_or_default())?;
                self.has_seats = true;
            }
            Some(Key::SetUp(side)) => self.stones.push((side, words, draft.line)),
            Some(Key::ToMove) => {
                draft.tree.first = colour(&words).ok_or(Problem::unexpected(value))?
            }
            Some(Key::Info(property)) => {
                self.has_seats |=
                    property == "PC" && (words.contains("playok") || words.contains("kurnik"));
                state_information(property, value, draft)?;
            }
            key => {
                self.has_board_number |= key == Some(Key::Board) && parse_size(&words).is_ok();
                append(
                    &mut draft.tree.info.note,
                    &format!("{}: {value}", name.trim()),
                );
            }
        }
        Ok(())
    }

    fn state_size(&mut self, words: &str) -> Result<(), Problem> {
        let size = parse_size(words)?;
        match *self.size.get_or_insert(size) == size {
            true => Ok(()),
            false => Err(Problem::Contradiction { text: quote(words) }),
        }
    }

    /// Gives the game its board, and the stones on it.
    pub fn finish(&self, draft: &mut Draft) -> Result<(), Problem> {
        let size = self.size.unwrap_or(draft.tree.size);
        draft.tree.size = size;
        if self.size.is_none() && self.has_board_number {
            draft.note(Note::SizeAssumed { size });
        }
        let board = Board::new(size).expect("the size was checked");
        for (side, names, line) in &self.stones {
            draft.line = *line;
            draft.mark_set_up();
            let points = parse_points(names, &board).ok();
            let points =
                points.filter(|points| draft.tree.stones.len() + points.len() <= size * size);
            let points = points.ok_or(Problem::BadStone { text: quote(names) })?;
            draft
                .tree
                .stones
                .extend(points.into_iter().map(|point| (point, *side)));
        }
        Ok(())
    }
}

fn state_information(property: &str, value: &str, draft: &mut Draft) -> Result<(), Problem> {
    let Some(field) = draft.tree.info.field_mut(property) else {
        return draft.add_property(Tree::ROOT, property, value);
    };

    // SGF's own forms, such as `W+Resign`, stay as they are.
    let is_result = property == "RE" && !value.contains('+');
    match strip_result(value.trim()).filter(|found| is_result && found.1.is_empty()) {
        Some((result, _)) => *field = result.into(),
        None => append(field, value),
    }
    Ok(())
}
