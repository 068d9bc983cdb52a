//! The Smart Game Format. A point is two letters, column then row, with `aa` at the top left.

mod read;
mod tokens;
mod write;

pub(super) use read::read;
pub(super) use write::write;

/// Whether a game begins in `text`, which may have a mail's or a forum's lines before it.
pub(super) fn fits(text: &str) -> bool {
    let opens_game = |line: &str| {
        let rest = line.strip_prefix('(').map(str::trim_start);
        let name = rest.and_then(|rest| rest.strip_prefix(';'));
        name.is_some()
            || rest.is_some_and(|rest| {
                rest.split_once('[').is_some_and(|(name, _)| {
                    name.len() == 2 && name.chars().all(|c| c.is_ascii_uppercase())
                })
            })
    };
    let starts = [0]
        .into_iter()
        .chain(text.match_indices('\n').map(|(at, _)| at + 1));
    // Our own text form begins with a tag, and its comments may hold anything.
    !text.starts_with('[') && starts.map(|at| text[at..].trim_start()).any(opens_game)
}
