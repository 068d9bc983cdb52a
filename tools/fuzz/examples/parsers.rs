//! One fuzz target for each parser, chosen by `GOMOKU_FUZZ_TARGET`. None may panic or hang, and what
//! one accepts must survive being written and read again.

#![no_main]

use std::sync::LazyLock;

use gomoku_ai::board::Point;
use gomoku_ai::book::Book;
use gomoku_ai::record::files::{Encoding, Format, Options, Reading, Tree};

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
    // Guessing the encoding takes far longer than parsing, so only one input in sixteen is guessed at.
    let name = match bytes.len() % 16 {
        0 => "",
        1 => "gbk",
        2 => "shift_jis",
        _ => "utf-8",
    };
    // A parser is only ever given what was told to be its format.
    if Format::of(bytes, in_encoding(name).encoding) != Ok(format) {
        return;
    }
    let Ok(reading) = Reading::of(bytes, in_encoding(name)) else {
        return;
    };
    assert!(!reading.games.is_empty());
    for entry in &reading.games {
        match &entry.problem {
            Some(problem) => assert!(!problem.to_string().is_empty()),
            None => assert!(entry.tree.is_some()),
        }
        let Some(tree) = entry.tree.as_ref().filter(|tree| !tree.is_empty()) else {
            continue;
        };
        let library = (format == Format::RenLib).then_some(format);
        for format in [Format::Sgf, Format::Text].into_iter().chain(library) {
            let written = format.write(tree).expect("any one game");
            let mut back = Reading::of(&written, in_encoding("utf-8")).expect("our own file");
            assert_eq!(
                (back.games.len(), &back.games[0].problem),
                (1, &None),
                "{format:?}"
            );
            let back = back.games.remove(0).tree.expect("it has no problem");
            assert_eq!(back.start(), tree.start(), "{format:?}");
            assert_eq!(outline(&back), outline(tree), "{format:?}");
            if format == Format::Sgf {
                assert_eq!(property_count(&back), property_count(tree));
            }
        }
    }
}

fn in_encoding(name: &str) -> Options {
    Options {
        encoding: Encoding::for_label(name.as_bytes()),
        ..Options::default()
    }
}

fn property_count(tree: &Tree) -> usize {
    tree.nodes.iter().map(|node| node.properties.len()).sum()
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
