use chess_ai::fen::{self, START};
use chess_ai::game::Reason;
use chess_ai::notation::{self, san, uci};
use chess_ai::rules::{legal_moves, perft};
use chess_ai::{Color, Error, FenField};

use crate::{KIWIPETE, game, random_game};

fn reason(setup: &str, moves: &str) -> Option<Reason> {
    game(setup, moves).outcome().map(|outcome| outcome.reason)
}

#[test]
fn perft_gives_the_standard_counts() {
    for (text, depth, count) in [
        (START, 5, 4_865_609),
        (KIWIPETE, 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, 11_030_083),
        (
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
            5,
            15_833_292,
        ),
        (
            "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
            4,
            2_103_487,
        ),
        (
            "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
            4,
            3_894_594,
        ),
    ] {
        assert_eq!(perft(&fen::parse(text).unwrap(), depth), count, "{text}");
    }
}

#[test]
fn mate_wins_and_stalemate_draws() {
    let mate = game(START, "f3 e5 g4 Qh4").outcome().unwrap();
    assert_eq!(
        (mate.winner, mate.reason),
        (Some(Color::Black), Reason::Checkmate)
    );
    let stalemate = game("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6")
        .outcome()
        .unwrap();
    assert_eq!(
        (stalemate.winner, stalemate.reason),
        (None, Reason::Stalemate)
    );
}

#[test]
fn the_fiftieth_move_draws_unless_it_mates() {
    let setup = "7k/8/6K1/8/8/8/8/R7 w - - 99 80";
    assert_eq!(reason(setup, ""), None);
    assert_eq!(reason(setup, "Ra2"), Some(Reason::FiftyMoves));
    assert_eq!(reason(setup, "Ra8"), Some(Reason::Checkmate));
}

#[test]
fn the_third_repetition_draws() {
    assert_eq!(reason(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), None);
    assert_eq!(
        reason(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"),
        Some(Reason::Repetition)
    );
    assert_eq!(reason(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4"), None);
    // The first time, White could still castle.
    assert_eq!(
        reason(
            "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
            "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8"
        ),
        None
    );
}

#[test]
fn only_a_legal_capture_en_passant_makes_a_position_different() {
    let moves = "e4 Kh8 Kh2 Kg8 Kh1 Kh8 Kh2 Kg8 Kh1";
    assert_eq!(reason("6k1/8/8/8/3p4/8/4P3/7K w - - 0 1", moves), None);
    assert_eq!(
        reason("6k1/8/8/8/3b4/8/4P3/7K w - - 0 1", moves),
        Some(Reason::Repetition)
    );
    let pinned = "3k4/8/8/8/3p4/8/4P3/3R3K w - - 0 1";
    assert_eq!(
        reason(pinned, "e4 Kc8 Kh2 Kd8 Kh1 Kc8 Kh2 Kd8 Kh1"),
        Some(Reason::Repetition)
    );
}

#[test]
fn material_is_insufficient_only_if_no_mate_is_possible() {
    for (men, is_dead) in [
        ("8", true),
        ("N7", true),
        ("b7", true),
        ("B1b1B3", true),
        ("Bb6", false),
        ("NN6", false),
        ("Nn6", false),
        ("Nb6", false),
        ("P7", false),
    ] {
        let found = reason(&format!("7k/8/8/8/{men}/8/8/6K1 w - - 0 1"), "");
        assert_eq!(
            found,
            is_dead.then_some(Reason::InsufficientMaterial),
            "{men}"
        );
    }
}

#[test]
fn every_move_is_read_back_from_both_notations() {
    for (board, _) in (0..6).flat_map(|seed| random_game(seed, 200).history().collect::<Vec<_>>()) {
        for mv in legal_moves(&board) {
            for text in [uci(&board, mv), san(&board, mv)] {
                assert_eq!(notation::parse(&board, &text), Ok(mv), "{text} in {board}");
            }
        }
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let board = fen::parse("4k3/P7/8/3pP3/2n5/1P6/4B3/R3K1NR w KQ d6 0 9").unwrap();
    for (expected, texts) in [
        ("e1c1", "O-O-O 0-0-0 o-o-o OOO 0–0–0+ e1c1"),
        ("g1f3", "Nf3 nf3 NF3 Ng1-f3 g1-f3 G1F3 ♘f3 Nf3!? Ngf3"),
        ("a7a8q", "a8=Q+ a8Q a8=q a7-a8Q"),
        ("a7a8b", "a8=B a7a8b"),
        ("e5d6", "exd6 ed6 exd6e.p. e5xd6 e:d6"),
        ("b3c4", "bxc4 b3xc4"),
        ("e2c4", "Bxc4 Bc4 ♗×c4 Be2xc4"),
        ("e2d3", "Bd3 bd3"),
        ("b3b4", "b4 B4 B3B4"),
    ] {
        for text in texts.split(' ') {
            let read = notation::parse(&board, text).map(|mv| uci(&board, mv));
            assert_eq!(read.as_deref(), Ok(expected), "{text}");
        }
    }
    let refusal = |text| notation::parse(&board, text).unwrap_err();
    assert!(matches!(
        refusal("a8"),
        Error::AmbiguousMove { number: 9, .. }
    ));
    for text in ["O-O", "d6", "e1a1", "Nf3=Q", "a8=K"] {
        assert!(matches!(refusal(text), Error::IllegalMove { .. }), "{text}");
    }
    for text in ["", "--", "Sf3", "e9", "g1f3x", "é"] {
        assert!(matches!(refusal(text), Error::NotAMove { .. }), "{text}");
    }
}

#[test]
fn a_fen_may_have_odd_spacing_and_no_counters() {
    let (start, _) = START.rsplit_once(" 0").unwrap();
    for text in [
        start,
        &format!("  {}\t0  0\r\n", start.replace(" w", "  W")),
        &format!("{start} bm e4;"),
    ] {
        assert_eq!(fen::parse(text).unwrap().to_string(), START, "{text}");
    }
}

#[test]
fn a_bad_fen_names_its_field() {
    for (text, expected) in [
        ("", FenField::Board),
        ("4k3/8/8/8/8/8/4K3 w - - 0 1", FenField::Board),
        ("4k3/8/8/8/8/8/8/4K4 w - - 0 1", FenField::Board),
        ("4k3/8/8/8/8/8/8/4K3", FenField::Side),
        ("4k3/8/8/8/8/8/8/4K3 w", FenField::Castling),
        ("4k3/8/8/8/8/8/8/4K3 w K - 0 1", FenField::Castling),
        ("4k3/8/8/8/8/8/8/3K3R w K - 0 1", FenField::Castling),
        ("4k3/8/8/8/8/8/8/4K3 w - e6 0 1", FenField::EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - - x 1", FenField::Counters),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", FenField::Counters),
    ] {
        let error = fen::parse(text).unwrap_err();
        assert!(
            matches!(error, Error::BadFen { field, .. } if field == expected),
            "{text}: {error}"
        );
    }
    for men in [
        "8/8/8/8/8/8/8/4K3",
        "8/8/8/8/8/8/4k3/4K3",
        "P3k3/8/8/8/8/8/8/4K3",
        "R3k3/8/8/8/8/8/8/4K3",
    ] {
        assert_eq!(
            fen::parse(&format!("{men} w - - 0 1")),
            Err(Error::ImpossiblePosition {}),
            "{men}"
        );
    }
}
