//! Rapfi's .db.

use std::io::Write;

use super::*;
use crate::board::Rule;

const RENJU: [u8; 3] = [2, 15, 15];
const UNDECIDED: &[u8] = b"\xff\0\0\0\0";

/// Each record is its board, its stones as x and y, and its value.
fn database(records: &[([u8; 3], &[u8], &[u8])]) -> Vec<u8> {
    let mut bytes = (records.len() as u32).to_le_bytes().to_vec();
    for (board, stones, value) in records {
        for field in [&[board, *stones].concat()[..], value] {
            bytes.extend((field.len() as u16).to_le_bytes());
            bytes.extend(field);
        }
    }
    bytes
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packer = lz4_flex::frame::FrameEncoder::new(Vec::new());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn moves(tree: &Tree) -> String {
    tree.to_sgf()
        .replace('\n', "")
        .split_once("RU[renju]")
        .unwrap()
        .1
        .into()
}

#[test]
fn positions_in_any_orientation_become_a_tree_with_their_verdicts_and_text() {
    let bytes = database(&[
        ([0; 3], &[], b"\0\0\0\0\0charset=\"GBK\""),
        (RENJU, &[7, 7], b"\xff\0\0\0\0\x08\xba\xda\x08two"),
        (RENJU, &[7, 7, 7, 6], b"l\x2c\x01\x33\0"),
        // White's stone is to the right here, so the move and the label have to be turned.
        (
            RENJU,
            &[7, 7, 9, 7, 8, 7],
            &[UNDECIDED, b"@BTXT@A7x\n\x08deep"].concat(),
        ),
        (RENJU, &[7, 7, 255, 255], b""),
    ]);
    assert_eq!(
        moves(&read(&bytes)),
        ";B[hh]C[黑two]LB[hg:L](;W[hg]DEPTH[12]V[300];B[hf]C[deep]LB[he:x])(;W[]))"
    );
    assert_eq!(read(packed(&bytes)), read(&bytes));
}

#[test]
fn a_gap_is_filled_and_a_transposition_goes_on_once() {
    let tree = read(database(&[
        (RENJU, &[7, 7, 1, 0], b""),
        (RENJU, &[5, 6, 1, 0], b""),
        (RENJU, &[5, 6, 7, 7, 1, 0], b"w"),
        (RENJU, &[5, 6, 7, 7, 1, 0, 3, 9], b""),
    ]));
    assert_eq!(
        moves(&tree),
        "(;B[hh];W[ba]LB[fg:W];B[fg];W[dj])(;B[fg];W[ba]LB[hh:W];B[hh]))"
    );
}

#[test]
fn each_rule_is_a_game_and_a_position_that_no_game_reaches_is_counted() {
    let after_five = [0, 0, 1, 0, 2, 0, 3, 0, 4, 0, 0, 2, 2, 2, 4, 2, 6, 2, 8, 2];
    let games = entries(database(&[
        (RENJU, &[7, 7], b""),
        ([0, 9, 9], &after_five, b""),
    ]));
    let boards = games
        .iter()
        .flat_map(|game| &game.tree)
        .map(|tree| (tree.rule, tree.size));
    assert_eq!(
        boards.collect::<Vec<_>>(),
        [(Rule::Freestyle, 9), (Rule::Renju, 15)]
    );
    assert_eq!(games[0].notes, [Note::PositionsSkipped { count: 1 }]);
}

#[test]
fn damage_is_named_and_the_whole_records_are_offered() {
    let bytes = database(&[(RENJU, &[7, 7], b""), (RENJU, &[7, 7, 7, 6], b"w")]);
    let twice = database(&[(RENJU, &[7, 7], b""), (RENJU, &[7, 7, 7, 7], b"")]);
    for damaged in [&bytes[..bytes.len() - 1], &twice] {
        let entry = entries(damaged).remove(0);
        assert_eq!(entry.problem, Some(Problem::Damaged { byte: 13 }));
        assert_eq!(line(&entry.tree.unwrap()), "h8");
    }
    assert!(summary(&packed(&bytes)[..20])[0].contains("cut short"));
    assert!(summary(database(&[([0, 15, 20], &[7, 7], b"")]))[0].contains("15x20"));
}

#[test]
fn a_small_file_that_stands_for_too_much_is_refused() {
    let passes = database(&[(RENJU, &[255; 60_000], b"")]);
    let passes = [&database(&[(RENJU, &[7, 7], b"")])[4..], &passes[4..]].concat();
    assert_eq!(
        summary([&[2, 0, 0, 0], &passes[..]].concat()),
        ["it is over the limit of 64 MB"]
    );
}
