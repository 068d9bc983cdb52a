//! A problem names its cause and its place, and the legal part is offered.

use super::*;

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str, part: &str) {
    let entry = entries(&bytes).remove(0);
    let message = entry
        .problem
        .map(|problem| problem.to_string())
        .unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes.as_ref()[..bytes.as_ref().len().min(80)]);
    assert!(message.contains(cause), "{text}: {message}");
    assert_eq!(
        entry.tree.as_ref().map(line).unwrap_or_default(),
        part,
        "{text}"
    );
}

#[test]
fn text_is_refused_where_any_token_is_unaccounted_for() {
    #[rustfmt::skip]
    let cases = [
        ("h8 i9\nh9 h8 j10", "line 2: move 4, h8, is already taken", "h8 i9 h9"),
        ("h8 i9 (g7 h8) j10", "in the variation h8 g7 h8: move 3, h8, is already taken", "h8 i9 j10"),
        ("h8 p9", "move 2, \"p9\", is off the 15x15 board", "h8"),
        ("h8 i 9", "move 2, \"i\", is not a point", "h8"),
        ("h8\n9i\nj10", "line 2: move 2, \"9i\", is not a point", "h8"),
        ("h8\ni9\nj 10", "line 3: move 3, \"j\", is not a point", "h8 i9"),
        ("h8\ni9\n10,6", "line 3: move 3 is numbered 10", "h8 i9"),
        ("Н8\ni9", "line 1: move 1, \"Н8\", has a Cyrillic or Greek letter", ""),
        ("天元\ni9", "line 1: move 1, \"天元\", is not a point", ""),
        ("hh8\ni9", "line 1: move 1, \"hh8\", is not a point", ""),
        ("Opening with h8\ni9", "line 1: \"Opening with h8\" could be prose or moves", ""),
        ("Opening: h8 i9\nMoves: j10", "line 1: \"Opening: h8 i9\" could be prose or moves", ""),
        ("h8 i9 j10* g7 h9", "line 1: \"* g7 h9\" was not expected", "h8 i9 j10"),
        ("h8 i9 draw offered j10", "\"draw offered j10\" was not expected", "h8 i9"),
        ("h8 i9 1-0\nj10 h9", "line 2: \"j10 h9\" was not expected", "h8 i9"),
        ("h8 i9 # j10", "\"# j10\" could be prose or moves", "h8 i9"),
        ("h8 ? j10", "move 2, \"?\", is not a point", "h8"),
        ("h8 ... j10", "\"j10\" was not expected", "h8"),
        ("1. h8 -- 2. j10", "\"2. j10\" was not expected", "h8"),
        ("h8\nand then\ni9", "line 2: \"and then\" was not expected", "h8"),
        ("h8\nEvent: Cup\ni9", "line 2: \"Event: Cup\" was not expected", "h8"),
        ("h8 {oh", "line 1: \"{\" is never closed", "h8"),
        ("h8 {oh i9 {ah}", "line 1: \"{\" is never closed", "h8"),
        ("{Note} <four> 1. h8", "move 1, \"<four>\", is not a point", ""),
        ("1. h8 i9 2. j10 3. k11", "line 1: move 4 is numbered 3", "h8 i9 j10"),
        ("1. h8 i9 2. j10 g7 5. k11", "move 5 is numbered 5", "h8 i9 j10 g7"),
        ("1. h8 2. j10 g7", "move 2 is missing", "h8 j10 g7"),
        ("h8 i9 3", "move 3 is missing after \"3\"", "h8 i9"),
        ("Black: h8 j10\nWhite: i9", "line 1: move 2 is given to black", "h8"),
        ("Black h8\nBlack j10", "line 2: move 2 is given to black", "h8"),
        ("Black: h8\nWhite: oops", "line 2: \"White: oops\" was not expected", "h8"),
        ("Black,White\nh8,i9\n\n,g7", "line 4: move 3 is given to white", "h8 i9"),
        ("Black,White\nh8,i9,j10", "line 2: \"j10\" was not expected", ""),
        ("Black,White,Other\nh8,i9,j10", "line 2: the column \"Other\" holds a point", "h8 i9"),
        ("x,y\n7,7", "line 2: \"7,7\" was not expected", ""),
        ("h8,,j10", "a cell of the table is empty", ""),
        ("h8,i9\n,g7", "line 2: a cell of the table is empty", ""),
        ("h8,i9\nj10,\nh9,h7", "line 3: a cell of the table is empty", ""),
        ("h8 i9 - g7", "\"g7\" was not expected", "h8 i9"),
        ("- h8\n-\n- j10", "line 3: \"j10\" was not expected", "h8"),
        ("Black: A1\nWhite: B2\n\nh8", "line 4: move 3 has no colour", "a1 b2"),
        ("Result: 1-0\nh8 0-1", "line 2: \"0-1\" contradicts", "h8"),
        ("Rule: pente\nh8", "line 1: its rule is pente", ""),
        ("Rule: rengu\nh8", "line 1: unknown rule \"rengu\"", ""),
        ("Rule: renju\nRule: standard\nh8", "line 2: \"standard\" contradicts", ""),
        ("#moves=h8&i9", "\"i9\" was not expected", ""),
    ];
    for (text, cause, part) in cases {
        assert_refused(text, cause, part);
    }
}

#[test]
fn the_other_formats_are_refused_in_the_same_way() {
    let psq = |rest: &str| format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{rest}");
    #[rustfmt::skip]
    let cases = [
        ("(;SZ[15];B[hh];W[ig]\n;B[".into(), "line 2: \"[\" is never closed", "h8 i9"),
        ("(;B[hh]C[so;W[ig];B[jf])".into(), "\"[\" is never closed", "h8"),
        ("(;B[hh]C[so] oops ;W[ig])".into(), "\"oops ;W[ig])\" was not expected", "h8"),
        ("(;B[hh])\n;W[ig])".into(), "line 2: \";W[ig])\" was not expected", "h8"),
        ("(;B[hh]C[so];Wig])".into(), "\"Wig])\" was not expected", "h8"),
        ("(;PB[Mei]SZ19];B[hh])".into(), "\"SZ19];B[hh])\" was not expected", ""),
        ("(;EV[CupSZ[19];B[hh])".into(), "\"[\" is never closed", ""),
        ("(;B[hh];V[ig])".into(), "\"V[ig]\" was not expected", "h8"),
        ("{[C5][a][后手胜][c][d];B(H,8)}".into(), "\"后手胜\" was not expected", ""),
        ("(;SZ[9];B[aa];W[kk])".into(), "move 2, \"k-1\", is off the 9x9 board", "a9"),
        ("(;SZ[15:19];B[aa])".into(), "board size \"15:19\"", ""),
        ("(;RU[Pente];B[aa])".into(), "its rule is pente", ""),
        ("(;B[hh];AW[aa])".into(), "stones are set up after the first move", "h8"),
        (psq("9,x,0\n9,9,0"), "line 3: \"9,x,0\" was not expected", "h8"),
        (psq("9,x,0\nOne\nTwo\n-1"), "line 3: \"9,x,0\" was not expected", "h8"),
        (psq("9 9 0"), "line 3: \"9 9 0\" was not expected", "h8"),
        (psq("0,3,0"), "line 3: move 2, \"0,3,0\", is off", "h8"),
        (psq("One\nTwo\n-1\n0,Pente"), "line 6: its rule is pente", ""),
        ("One\nTwo\n7,7,0\n8,x,0".into(), "line 4: \"8,x,0\" was not expected", "h13"),
        ("15\n15\n3\n7 7\n6 8".into(), "line 3: it states 3 moves, and has 2", "h8 i9"),
        ("15\n20\n1\n7 7".into(), "board size \"20x15\"", ""),
        ("{[C5][a][b][先手胜][c][d];B(H,8);B(I,9)}".into(), "move 2 is given to black", "h8"),
        ("{[C5][a][b][先手胜][c][d];B(H,8);W(I,9)".into(), "\"{\" is never closed", "h8 i9"),
        ("{[C6][a][b][先手胜][c][d];B(J,J)}".into(), "its rule is connect6", ""),
        ("0,0, 1,1, 9,0".into(), "move 3, \"9,0\", is off", "h8 i7"),
        ("0,0, 1,1, 2".into(), "\"2\" was not expected", "h8 i7"),
    ];
    for (text, cause, part) in cases {
        assert_refused(text, cause, part);
    }
    assert_refused(b"\x03\x70\x71\x70", "move 3, h8, is already taken", "h8 i8");
    assert_refused(
        [LIBRARY_HEADER, b"\x78\x08ab"].concat(),
        "cut short, or damaged, at byte 22",
        "h8",
    );
    assert_refused(b"\x1f\x8b\x08\0\0", "cut short, or damaged", "");
    assert_refused(
        b"\x89PNG\r\n\x1a\n\0\0",
        "not a game record in any known format",
        "",
    );
    assert_refused("{\\rtf1\\ansi h8 i9}", "line 1: it is rich text", "");
}

#[test]
fn go_is_never_taken_for_gomoku() {
    for text in [
        "(;GM[1]SZ[9];B[ee];W[ef])",
        "(;SZ[9];B[ee];W[cg];B[gc])",
        "(;SZ[19]KM[6.5];B[jj])",
        "(;SZ[13]RU[Japanese];B[gg])",
        "(;GM[1]SZ[19];B[pd];W[dp];B[pd])",
        "(;GM[1];B[dd];W[pp])",
        "(;SZ[19]HA[2]AB[pd][dp];W[dd])",
    ] {
        assert_refused(text, "looks like a game of Go", "");
    }
    // Go editors write these on any game.
    read("(;GM[1]SZ[15]KM[6.5]RU[Japanese];B[hh];W[aa])");
    read("(;GM[1]SZ[19]KM[0.0];B[jj];W[ji];B[kh])");
    read("(;GM[4]SZ[19]KM[6.5];B[pd];W[dp])");
}

#[test]
fn a_file_with_no_game_never_opens_as_an_empty_board() {
    for text in [
        "",
        " \n",
        "\0",
        "Dear Ann,\nsee you soon",
        "# h8 i9",
        "[Rule \"renju\"]\n[Size \"15\"]",
        "[Black \"Mei\"]\n\n1-0",
        "{\"name\": \"notes\"}",
        "No,Black,White",
        "(;)",
        "(;GM[4]SZ[15]PB[Mei])",
        "Piskvorky 15x15, 0:0, 0",
        "15\n15\n0",
        "{[C5][a][b][先手胜][c][d]}",
        "<?xml version=\"1.0\"?><svg/>",
        "<database><game><move/></game></database>",
        "https://example.org/",
        "https://www.gomocalc.com/#/",
    ] {
        assert_refused(text, "there is no game in it", "");
    }
    assert_refused(LIBRARY_HEADER, "there is no game in it", "");
    // These mean the empty board.
    for text in [
        "#rule=renju&size=15&moves=",
        "(;RU[renju]C[Plans])",
        "[Rule \"renju\"]\n{Plans}",
    ] {
        assert!(read(text).is_empty(), "{text}");
    }
}

#[test]
fn a_line_100_000_levels_deep_is_read_and_written_and_the_limits_are_refused() {
    let nested = |levels: usize| {
        format!(
            "(;{}{})",
            "(;B[](;W[]".repeat(levels / 2),
            ")".repeat(levels)
        )
    };
    let tree = read(nested(100_000));
    for format in [Format::Sgf, Format::Text] {
        assert_eq!(
            read(format.write(&tree).unwrap()).main_line().len(),
            100_000
        );
    }
    assert_refused(nested(200_002), "nest more than 200000", "");
    assert_refused(
        format!("(;{})", ";B[];B[]".repeat(510_000)),
        "more than 2000000 moves",
        "",
    );
    assert_refused(vec![b'x'; (64 << 20) + 1], "limit of 64 MB", "");
    assert_refused(vec![0; MAX_COLLECTION_BYTES + 1], "limit of 400 MB", "");
}
