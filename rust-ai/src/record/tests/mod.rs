//! The readers and writers, through their public face.

mod collections;
mod damage;
mod databases;
mod encodings;
mod other_formats;
mod refusals;
mod round_trips;
mod sgf;
mod text;

use super::files::*;

const LIBRARY_HEADER: &[u8] = b"\xffRenLib\xff\x03\0..........";

/// The main line's moves, with spaces between.
fn line(tree: &Tree) -> String {
    let start = tree.start();
    let names = tree
        .main_nodes()
        .map(|node| move_name(node.point, start.board()));
    names.collect::<Vec<_>>().join(" ")
}

/// Each game of a record. A problem with the whole of it comes as one game.
fn entries_with(bytes: impl AsRef<[u8]>, options: Options) -> Vec<Entry> {
    match Reading::of(bytes.as_ref(), options) {
        Ok(Reading { mut games, notes }) => {
            games[0].notes.extend(notes);
            games
        }
        Err(problem) => vec![Entry {
            tree: None,
            problem: Some(problem),
            notes: Vec::new(),
        }],
    }
}

fn entries(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    entries_with(bytes, Options::default())
}

/// The only game of a record that has no problem.
#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Tree {
    let mut games = entries(&bytes);
    let text: String = String::from_utf8_lossy(bytes.as_ref())
        .chars()
        .take(400)
        .collect();
    assert_eq!((games.len(), &games[0].problem), (1, &None), "{text}");
    games.remove(0).tree.unwrap()
}

/// Each game's main line, or its problem.
fn summary(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |entry: Entry| match entry.problem {
        Some(problem) => problem.to_string(),
        None => line(&entry.tree.unwrap()),
    };
    entries(bytes).into_iter().map(describe).collect()
}

fn notes(bytes: impl AsRef<[u8]>) -> Vec<Note> {
    entries(bytes).remove(0).notes
}
