//! Telling prose from moves, mistyped ones too. To take a move for prose would be to lose it.

use super::words::{PASS, SWAP, colour, is_letter, plain};
use crate::board::MAX_SIZE;
use crate::record::draft::Draft;
use crate::record::problem::{Note, quote};
use crate::record::tree::append;

/// People name the first move by these.
const CENTRE: [&str; 5] = ["centre", "center", "tengen", "天元", "центр"];
/// A longer line is no title or remark.
const LONGEST_BYTES: usize = 1 << 14;

/// A run of letters, or of digits, and what parts it from the run before.
#[derive(Clone, Copy, Default)]
struct Run<'a> {
    gap: &'a str,
    text: &'a str,
}

impl Run<'_> {
    /// Columns beyond the twentieth are rarer than the `U18` and the `v2` of titles.
    fn is_column(&self) -> bool {
        let mut chars = self.text.chars();
        let is_column = |c: char| is_letter(c) && !('u'..='z').contains(&c) && c != 'х';
        chars.next().is_some_and(is_column) && chars.next().is_none()
    }

    fn is_row(&self) -> bool {
        self.text.len() <= 2 && self.text.parse().is_ok_and(|row: usize| row <= MAX_SIZE)
    }

    fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Chinese and Japanese say a word in two characters.
    fn is_word(&self) -> bool {
        let least = if self.text.starts_with(is_letter) {
            3
        } else {
            2
        };
        let is_of_moves = [&PASS[..], &SWAP, &CENTRE]
            .iter()
            .any(|words| words.contains(&self.text));
        !self.is_number()
            && self.text.chars().count() >= least
            && !is_of_moves
            && colour(self.text).is_none()
    }
}

fn runs(mut text: &str) -> impl Iterator<Item = Run<'_>> + Clone {
    let class = |c: char| (c.is_ascii_digit(), is_letter(c), c.is_alphabetic());
    std::iter::from_fn(move || {
        let (gap, rest) =
            text.split_at(text.find(|c: char| c.is_ascii_digit() || c.is_alphabetic())?);
        let first = rest.chars().next().map(class);
        let run;
        (run, text) = rest.split_at(rest.find(|c| Some(class(c)) != first).unwrap_or(rest.len()));
        Some(Run { gap, text: run })
    })
}

fn has_pair(text: &str, is_found: impl Fn(Run, Run) -> bool) -> bool {
    let runs = runs(text);
    runs.clone()
        .zip(runs.skip(1))
        .any(|(first, second)| is_found(first, second))
}

/// Whether `text` holds a point, even as `Н8`, `h 8` or `(H,8)`.
pub fn holds_point(text: &str) -> bool {
    has_pair(&plain(text), |column, row| {
        // The `s` of `Mei's 2nd` is no column.
        let stands_alone = !column.gap.ends_with(['\'', '’']);
        column.is_column()
            && row.is_row()
            && ["", ",", "-", "."].contains(&row.gap.trim())
            && stands_alone
    })
}

/// Whether a line is words or a date, with nothing in it that could be a move.
pub fn is_prose(line: &str) -> bool {
    if line.len() > LONGEST_BYTES || holds_point(line) {
        return false;
    }
    let text = plain(line);
    let has_year = runs(&text).any(|run| {
        run.text.len() == 4 && (run.text.starts_with("19") || run.text.starts_with("20"))
    });
    let is_other_notation = has_pair(&text, |first, second| {
        let is_rank = ["d", "k", "p"].contains(&second.text);
        let is_row_first = second.is_column() && second.gap.is_empty() && !is_rank;
        first.is_row() && (is_row_first || (second.is_row() && second.gap == ","))
    });
    // A word that runs into a row's number may end in a point.
    let following = runs(&text).skip(1).chain([Run::default()]);
    let has_word = runs(&text).zip(following).any(|(run, next)| {
        run.is_word() && !(next.is_row() && next.gap.is_empty() && run.text.is_ascii())
    });
    (has_year || has_word) && !is_other_notation && !begins_as_moves(&text, has_year)
}

/// Whether a line begins with a move's number or with a pass. A date may begin with a number too.
fn begins_as_moves(text: &str, has_year: bool) -> bool {
    let first = runs(text).next().unwrap_or_default();
    let after_first = &text[first.gap.len() + first.text.len()..];
    let is_numbered = first.is_number()
        && !after_first
            .trim_start_matches(' ')
            .starts_with(char::is_alphabetic);
    let mut words = runs(text).filter(|run| !run.is_number() && colour(run.text).is_none());
    (is_numbered && !has_year) || words.next().is_some_and(|run| PASS.contains(&run.text))
}

/// Whether the text after `Black:` is a player's name, and not a move.
pub(super) fn is_name(text: &str) -> bool {
    let text = plain(text);
    let is_pass = PASS.contains(&&*text) || CENTRE.contains(&&*text);
    let is_mistyped = runs(&text).any(|run| run.is_number())
        && text.len() <= 4
        && !runs(&text).any(|run| run.is_word());
    let begins_with_point =
        runs(&text).next().is_some_and(|run| run.is_column()) && holds_point(&text);
    !is_pass && !is_mistyped && !begins_with_point && !ends_with_move(&text)
}

/// Whether the last word of a tag's value is a point, as when a line of moves has joined it.
pub(super) fn ends_with_move(text: &str) -> bool {
    let last = text.split_whitespace().next_back().unwrap_or_default();
    let mut runs = runs(last);
    holds_point(last)
        && runs.all(|run| run.gap.is_empty() && (run.is_row() || run.text.chars().count() == 1))
}

/// Keeps the prose on the draft's line as its title, or in its note, and reports that.
pub fn keep_prose(text: &str, may_be_title: bool, draft: &mut Draft) {
    let text = text.trim_end_matches([',', ';']);
    let info = &mut draft.tree.info;
    let is_title = may_be_title && info.name.is_empty();
    append(
        if is_title {
            &mut info.name
        } else {
            &mut info.note
        },
        text,
    );
    draft.note(Note::ProseAssumed {
        line: draft.line,
        text: quote(text),
    });
}
