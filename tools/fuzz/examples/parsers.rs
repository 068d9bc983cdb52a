//! One fuzz target for each parser, chosen by `GOMOKU_FUZZ_TARGET`. None may panic or hang, and what
//! one accepts must survive being written and read again.

#![no_main]

use std::slice;
use std::sync::LazyLock;

use gomoku_ai::board::Point;
use gomoku_ai::book::Book;
use gomoku_ai::record::files::{Defaults, Format, Reading, Tree};

const DEFAULTS: Defaults = Defaults {
    rule: None,
    size: 15,
};

enum Target {
    Record(Format),
    Book,
}

static TARGET: LazyLock<Target> =
    LazyLock::new(|| match std::env::var("GOMOKU_FUZZ_TARGET").as_deref() {
        Ok("book") => Target::Book,
        name => Target::Record(name.unwrap_or_default().parse().expect("a target's name")),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match *TARGET {
    Target::Record(format) => record(bytes, format),
    Target::Book => book(bytes),
});

fn record(bytes: &[u8], format: Format) {
    // A parser is only ever given what was told to be its format.
    if Format::of(bytes) != Ok(format) {
        return;
    }
    let reading = Reading::of(bytes, DEFAULTS);
    match &reading.problem {
        Some(problem) => assert!(!problem.to_string().is_empty()),
        None => assert!(!reading.games.is_empty()),
    }
    for tree in &reading.games {
        for format in [Format::Sgf, Format::Text] {
            let written = format.write(slice::from_ref(tree)).expect("any one game");
            let back = Reading::of(&written, DEFAULTS);
            assert_eq!(back.problem, None, "{format:?}");
            assert_eq!(back.games[0].start(), tree.start(), "{format:?}");
            assert_eq!(outline(&back.games[0]), outline(tree), "{format:?}");
        }
    }
}

/// Each move with its number and its comment's words, depth first, which fixes the tree's shape.
fn outline(tree: &Tree) -> Vec<(usize, Option<Point>, Vec<&str>)> {
    let mut moves = Vec::new();
    tree.walk(|index, number, _| {
        let node = &tree.nodes[index];
        moves.push((
            number,
            node.point,
            node.comment.split_whitespace().collect(),
        ));
    });
    assert_eq!(moves.len() + 1, tree.nodes.len(), "every move is legal");
    moves
}

fn book(bytes: &[u8]) {
    if let Ok(book) = Book::from_json(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Book::from_json(&book.to_json()), Ok(book));
    }
}
