//! Games as an SGF collection.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use gomoku_ai::game::Game;
use gomoku_ai::record::files::{Info, Tree};

use super::record::{FaultKind, GameResult, Record};

/// Opens `path` for further games, after bringing it up to `so_far`.
///
/// The file only ever grows, so one that is not the start of `so_far` is someone else's.
pub fn open(path: &Path, so_far: &str) -> Result<File> {
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    let mut present = Vec::new();
    if file.metadata()?.is_file() {
        file.read_to_end(&mut present)?;
    }
    ensure!(
        so_far.as_bytes().starts_with(&present),
        "it exists and holds something else: choose another name"
    );
    file.write_all(&so_far.as_bytes()[present.len()..])?;
    Ok(file)
}

/// One line of SGF. `names` are Black's and White's.
pub fn format(record: &Record, game: &Game, names: [&str; 2]) -> String {
    let how = match record.fault.as_ref().map(|fault| fault.kind) {
        Some(FaultKind::Time) => "T",
        Some(_) => "F",
        None => "",
    };
    let (result, loser) = match record.result {
        GameResult::Black => (format!("B+{how}"), names[1]),
        GameResult::White => (format!("W+{how}"), names[0]),
        GameResult::Draw => ("0".into(), ""),
    };
    let mut tree = Tree::new(game.rule(), game.board().size());
    let [black, white] = names.map(String::from);
    let note = record
        .fault
        .as_ref()
        .map(|fault| format!("{loser} {}", fault.detail));
    tree.info = Info {
        name: (record.game + 1).to_string(),
        black,
        white,
        result,
        note: note.unwrap_or_default(),
        ..Info::default()
    };
    for (parent, &point) in game.moves().iter().enumerate() {
        tree.add(parent, point);
    }
    if record.opening > 0 {
        tree.nodes[record.opening].comment = "End of the opening".into();
    }
    tree.to_sgf()
}

#[cfg(test)]
mod tests {
    use gomoku_ai::board::Rule;
    use gomoku_ai::record::parse_game;

    use super::*;

    #[test]
    fn points_count_from_the_top_left_and_text_is_escaped() {
        let record = Record {
            game: 6,
            opening: 1,
            moves: "h8h9a1".into(),
            result: GameResult::Black,
            fault: Some(FaultKind::Time.because("said ]")),
            usage: Default::default(),
        };
        let game = parse_game(&record.moves, Rule::Renju, 15).unwrap();
        assert_eq!(
            format(&record, &game, ["弈心", r"a];B[aa\"]).trim_end(),
            concat!(
                r"(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]GN[7]PB[弈心]PW[a\];B[aa\\]RE[B+T]",
                r"GC[a\];B[aa\\ said \]];B[hh]C[End of the opening];W[hg];B[ao])"
            )
        );
    }
}
