use proptest::prelude::*;

use super::files::*;
use crate::board::{Point, Rule, Side};
use crate::testing::{cases, empty_points, point};

const DEFAULTS: Defaults = Defaults {
    rule: None,
    size: 15,
};

fn line(tree: &Tree) -> String {
    let start = tree.start();
    let name =
        |point: Option<Point>| point.map_or("pass".into(), |point| start.board().name(point));
    tree.main_line()
        .into_iter()
        .map(name)
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Tree {
    let mut reading = Reading::of(bytes.as_ref(), DEFAULTS);
    assert_eq!(
        reading.problem,
        None,
        "{}",
        String::from_utf8_lossy(bytes.as_ref())
    );
    reading.games.remove(0)
}

/// Every line of the tree with its comments, in order, however its nodes are numbered.
fn outline(tree: &Tree) -> Vec<(usize, Option<Point>, String, String)> {
    let mut nodes = vec![(0, None, tree.nodes[0].comment.clone(), String::new())];
    tree.walk(|index, number, _| {
        let node = &tree.nodes[index];
        nodes.push((
            number,
            node.point,
            node.comment.clone(),
            node.tactic.clone(),
        ));
    });
    nodes
}

/// Legal trees of any rule and size, with set-up stones, passes and awkward text.
fn trees() -> impl Strategy<Value = Tree> {
    let words = || prop_oneof![3 => Just(String::new()), 2 => r#"[a-z8五ソ\[\]{}()<>;:"\\\n #]{0,8}[h五\]\\}]"#];
    let nodes = prop::collection::vec((any::<[u16; 2]>(), words()), 0..40);
    (
        0..3usize,
        5..=22usize,
        0..6usize,
        any::<bool>(),
        nodes,
        [words(), words(), words()],
    )
        .prop_map(
            |(rule, size, stones, white_first, nodes, [name, black, comment])| {
                let mut tree = Tree::new(Rule::ALL[rule], size);
                (tree.info.name, tree.info.black, tree.nodes[0].comment) = (name, black, comment);
                tree.stones = (0..stones.saturating_sub(2))
                    .map(|col| (Point::new(0, col), Side::BOTH[col / 2]))
                    .collect();
                tree.first = Side::BOTH[usize::from(white_first && stones > 1)];
                let mut games = vec![tree.start()];
                for ([place, choice], comment) in nodes {
                    let parent = if place % 4 == 0 {
                        usize::from(place / 4) % games.len()
                    } else {
                        games.len() - 1
                    };
                    let mut game = games[parent].clone();
                    if game.outcome().is_none() {
                        let free = empty_points(game.board());
                        let point =
                            (choice % 16 != 0).then(|| free[usize::from(choice) % free.len()]);
                        match point {
                            Some(point) => game.play(point).unwrap(),
                            None => game.pass(),
                        }
                        let node = tree.add(parent, point);
                        tree.nodes[node].comment = comment;
                        games.push(game);
                    }
                }
                tree
            },
        )
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn sgf_and_text_keep_everything(mut tree in trees()) {
        for format in [Format::Sgf, Format::Text] {
            if format == Format::Text {
                tree.nodes.iter_mut().skip(1).step_by(2).for_each(|node| node.tactic = "open <three>".into());
            }
            let back = read(format.write(std::slice::from_ref(&tree)).unwrap());
            prop_assert_eq!(outline(&back), outline(&tree));
            prop_assert_eq!((back.start(), &back.info), (tree.start(), &tree.info));
        }
    }

    #[test]
    fn the_other_formats_keep_the_main_line_or_refuse(mut tree in trees(), is_usual in any::<bool>()) {
        if is_usual && tree.size < 15 && tree.nodes.len() < 9 {
            tree.size = 15;
        }
        for format in [Format::Psq, Format::Pos, Format::Link] {
            match format.write(std::slice::from_ref(&tree)) {
                Ok(bytes) => {
                    let back = Reading::of(&bytes, Defaults { rule: (format == Format::Pos).then_some(tree.rule), size: 9 });
                    prop_assert_eq!(back.problem, None);
                    prop_assert_eq!((back.games[0].start(), back.games[0].main_line()), (tree.start(), tree.main_line()));
                }
                Err(_) => prop_assert_ne!(format, Format::Link),
            }
        }
    }

    #[test]
    fn whatever_damage_is_done_the_part_that_is_offered_is_legal(
        tree in trees(),
        format in prop::sample::select(&[Format::Sgf, Format::Text, Format::Psq, Format::Link][..]),
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut bytes = format.write(&[tree]).unwrap_or(b"\xffRenLib\xff\x03\0..........\x78\x88a\0\x79\xc0\x67\x40\x88\x40".into());
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        for tree in Reading::of(&bytes, DEFAULTS).games {
            prop_assert_eq!(outline(&read(Format::Sgf.write(std::slice::from_ref(&tree)).unwrap())).len(), tree.nodes.len());
        }
    }
}

#[test]
fn text_as_people_type_it_gives_the_same_game() {
    for text in [
        "h8i9j10",
        "H8 I9 J10",
        "1. h8 i9 2. j10",
        "1.h8 2.i9 3.j10",
        "1) h8\n2) i9\n3) j10",
        "1. h8 1... i9 2. j10!?",
        "h8, i9, j10.",
        "h8-i9-j10",
        "１．Ｈ８　Ｉ９、２．Ｊ１０",
        "Club night, round 3\n\nh8\r\ni9\r\nj10\r\n\r\nBlack wins on time",
        "2024 决赛\n黑：张三\nh8 i9 j10 黑胜",
        "[Black \"a\"] [Event \"H8 Cup\"]\n1. h8 i9 2. j10 1-0",
        "Rule: freestyle\nMoves: h8 i9 j10\nResult: 1/2-1/2\n(a good game)",
        "# h7\nBlack: h8\nWhite: i9\nBlack: j10\nThanks for the game!\n\x1a",
        "[GameType \"61,15\"]\n1. h8 i9 2. j10 white 3. -- 0-1",
        "https://www.gomocalc.com/#/h8i9j10",
        "https://example.org/go/?a#size=15&moves=h8%20i9,j10",
    ] {
        for mark in ["", "\u{feff}"] {
            let marked = format!("{mark}{text}");
            assert_eq!(line(&read(&marked)), "h8 i9 j10", "{text}");
            if !mark.is_empty() || text.is_ascii() {
                for order in [u16::to_le_bytes, u16::to_be_bytes] {
                    assert_eq!(
                        line(&read(
                            marked.encode_utf16().flat_map(order).collect::<Vec<_>>()
                        )),
                        "h8 i9 j10",
                        "{text}"
                    );
                }
            }
        }
    }
    let tree =
        read("Final\nWhite: Mei\nSize: 19x19\nRule: Renju (RIF)\ns19 pass a1\nWhite resigned");
    assert_eq!(
        (tree.rule, line(&tree)),
        (Rule::Renju, "s19 pass a1".into())
    );
    assert_eq!(
        [tree.info.name, tree.info.white, tree.info.result],
        ["Final", "Mei", "B+R"]
    );
}

#[test]
fn a_problem_names_its_cause_and_place_and_offers_the_legal_part() {
    let cases: &[(&[u8], &str, Option<&str>)] = &[
        (
            b"h8 i9 h8 j10",
            "move 3, h8, is already taken",
            Some("h8 i9"),
        ),
        (
            b"h8 i9 (g7 h8) j10",
            "in the variation h8 g7 h8: move 3, h8, is already taken",
            Some("h8 i9 j10"),
        ),
        (
            b"h8 p9",
            "move 2, \"p9\", is off the 15x15 board",
            Some("h8"),
        ),
        (b"h8 i 9", "move 2, \"i\", is not a point", Some("h8")),
        (b"h8\n9i\nj10", "move 2, \"9i\", is not a point", Some("h8")),
        (
            b"1. h8 i9 2. j10 3. k11",
            "line 1: move 4 is numbered 3",
            Some("h8 i9 j10"),
        ),
        (
            b"hh8\ni9",
            "line 1: \"hh8\" could be a title or moves",
            None,
        ),
        (b"Opening with h8\ni9", "could be a title or moves", None),
        (
            b"h8 i9 1-0\nh8 h9",
            "line 2: \"h8 h9\" was not expected",
            Some("h8 i9"),
        ),
        (
            b"h8\nand then\ni9",
            "line 2: \"and then\" was not expected",
            Some("h8"),
        ),
        (b"h8 {oh", "line 1: \"{\" is never closed", Some("h8")),
        (b"Rule: caro\nh8", "unknown rule \"caro\"", None),
        (b" \n", "there is no game in it", None),
        (
            b"\x89PNG\r\n\x1a\n\0\0",
            "not a game record in any known format",
            None,
        ),
        (b"https://example.org/", "there is no game in it", None),
        (
            b"(;SZ[15];B[hh];W[ig]\n;B[",
            "line 2: \"[\" is never closed",
            Some("h8 i9"),
        ),
        (
            b"(;SZ[9];B[aa];W[kk])",
            "move 2, \"k-1\", is off the 9x9 board",
            Some("a9"),
        ),
        (b"(;SZ[15:19];B[aa])", "board size \"15:19\"", None),
        (
            b"(;B[hh];AW[aa])",
            "stones are set up after the first move",
            Some("h8"),
        ),
        (
            b"(;B[hh])(;B[hh];W[hh])",
            "game 2: move 2, h8, is already taken",
            Some("h8"),
        ),
        (
            b"Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n9,9,0",
            "line 3: \"9,x,0\" was not expected",
            Some("h8"),
        ),
        (
            b"Piskvorky 15x15, 0:0, 0\n8,8,0\n0,3,0",
            "move 2, \"0,3,0\", is off",
            Some("h8"),
        ),
        (
            b"\x03\x70\x71\x70",
            "move 3, h8, is already taken",
            Some("h8 i8"),
        ),
        (
            b"\xffRenLib\xff\x03\0..........\x78\x08ab",
            "cut short, or damaged, at byte 22",
            Some("h8"),
        ),
    ];
    for &(bytes, cause, part) in cases {
        let reading = Reading::of(bytes, DEFAULTS);
        let message = reading
            .problem
            .map(|problem| problem.to_string())
            .unwrap_or_default();
        assert!(message.contains(cause), "{cause}: {message}");
        assert_eq!(reading.games.first().map(line).as_deref(), part, "{cause}");
    }
}

#[test]
fn comments_in_gbk_and_shift_jis_read_correctly_whatever_is_declared() {
    // The second bytes of 表, ソ and ゾ in Shift-JIS, and of 慭 and 慮 in GBK, are `\` and `]`.
    for (encoding, comment) in [
        (encoding_rs::GBK, "黑棋必胜"),
        (encoding_rs::GBK, "白棋应该先防守，考慮之后再进攻慭"),
        (encoding_rs::SHIFT_JIS, "黒の勝ちです"),
        (encoding_rs::SHIFT_JIS, "ソフトの予想ではゾーンの表"),
    ] {
        let text = encoding.encode(comment).0;
        for declared in ["", "CA[UTF-8]", &format!("CA[{}]", encoding.name())] {
            let tree = read([b"(;", declared.as_bytes(), b";B[hh]C[", &text, b"];W[ig])"].concat());
            assert_eq!(
                (&*tree.nodes[1].comment, line(&tree)),
                (comment, "h8 i9".into())
            );
        }
        let library = read(
            [
                &b"\xffRenLib\xff\x03\0..........\x78\x48"[..],
                &text,
                b"\0\0",
            ]
            .concat(),
        );
        assert_eq!(library.nodes[1].comment, comment);
    }
    assert_eq!(
        line(&read(b"(;CA[GBK];B[hh]C[\xba\xda\xc6];W[ig])")),
        "h8 i9"
    );
}

#[test]
fn the_oddities_of_real_sgf_are_read() {
    for (text, moves) in [
        ("(;GM[4]B[hh]W[ig]B[jf]SZ[15])", "h8 i9 j10"),
        (
            "From a forum (see below):\n(;5A[gg][hh];B[hh];;W[ig];)---",
            "h8 i9",
        ),
        ("(;QPR[hh,hg,jf]QSLW[ig];B[ie])", "h8 h9 j10 i9 i11"),
        ("(;B[hh];B[ig];W[tt];B[])", "h8 pass i9 pass pass"),
    ] {
        assert_eq!(line(&read(text)), moves);
    }
    let position = read("(;AB[aa:ab][hh]AW[ig];AE[ab])").start();
    assert_eq!(
        (position.board().stone_count(), position.to_move()),
        (3, Side::White)
    );
    assert_eq!(position.board().stone_at(point("a15")), Some(Side::Black));
}

#[test]
fn a_file_with_no_rule_gets_one_that_allows_its_moves_and_says_so() {
    let overline = "(;B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da];W[kc])";
    let reading = Reading::of(overline.as_bytes(), DEFAULTS);
    assert_eq!(
        (reading.problem, reading.notes),
        (None, vec![Note::RuleAssumed { rule: "standard" }])
    );
    let stated = Reading::of(overline.replace("(;", "(;RU[0];").as_bytes(), DEFAULTS);
    assert!(matches!(
        stated.problem,
        Some(Problem::AfterTheEnd { number: 12, .. })
    ));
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
            read(format.write(std::slice::from_ref(&tree)).unwrap())
                .main_line()
                .len(),
            100_000
        );
    }
    for (bytes, cause) in [
        (nested(200_002).into_bytes(), "nest more than 200000"),
        (
            format!("(;{})", "B[]B[]".repeat(510_000)).into(),
            "more than 2000000 moves",
        ),
        (vec![0; MAX_BYTES + 1], "limit of 64 MB"),
    ] {
        let reading = Reading::of(&bytes, DEFAULTS);
        assert!(reading.games.is_empty() && reading.problem.unwrap().to_string().contains(cause));
    }
}

#[test]
fn a_tactic_before_any_move_is_refused() {
    let problem = Reading::of(b"{Note} <four> 1. h8", DEFAULTS).problem;
    assert!(
        matches!(problem, Some(Problem::NotAPoint { number: 1, .. })),
        "{problem:?}"
    );
}

#[test]
fn a_byte_order_mark_in_a_comment_is_dropped() {
    for record in ["(;B[hh]C[a\u{feff}b])", "#moves=h8{a%EF%BB%BFb}"] {
        assert_eq!(read(record).nodes[1].comment, "ab", "{record}");
    }
}

#[test]
fn blank_lines_after_a_psq_do_not_hide_its_rule() {
    for end in ["", "\n\n", "\r\n  \r\n", "\n\x1a"] {
        let psq = format!("Piskvorky 15x15, 0:0, 0\n8,8,0\nOne\nTwo\n-1\n1,Renju{end}");
        assert_eq!(read(psq).rule, Rule::Renju, "{end:?}");
    }
}
