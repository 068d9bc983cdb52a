//! Move text as people type it, and as spreadsheets and sites write it.

use super::*;
use crate::board::Rule;

#[test]
fn text_as_people_type_it_gives_the_same_game() {
    for text in [
        "h8i9j10",
        "H8 I9 J10",
        "1. h8 i9 2. j10",
        "1.h8 2.i9 3.j10",
        "1) h8\n2) i9\n3) j10",
        "1) h8, 2) i9, 3) j10",
        "1. h8 1... i9 2. j10!?",
        "1. h8 i9 2. j10 ...",
        "1. h8 i9 2. j10 --",
        "h8, i9, j10.",
        "h8-i9-j10",
        "h8 -> i9 → j10",
        "h8_i9_j10",
        "h8, i9,\nj10",
        "**h8** `i9` 'j10'",
        "- h8\n- i9\n- j10",
        "```text\nh8 i9 j10\n```",
        "１．Ｈ８　Ｉ９、２．Ｊ１０",
        "Club night, round 3\n\nh8\r\ni9\r\nj10\r\n\r\nBlack wins on time",
        "Black wins in 5\nh8 i9 j10",
        "Li 3d vs Wang 5k\n=====\n1 May 2024\nh8 i9 j10",
        "2024 决赛\n黑：张三\nh8 i9 j10 黑胜",
        "黑1 H8 白2 I9 黑3 J10",
        "第1手 黑 H8\n第2手 白 I9\n第3手 黑 J10",
        "1. ● h8 2. ○ i9 3. ● j10\n黒勝ち",
        "Чёрные: h8\nБелые: i9\nЧёрные: j10\nНичья",
        "B: h8 W: i9 B: j10",
        "Move 1: h8\nMove 2: i9\nMove 3: j10\n3 moves",
        "①H8 ②I9 ③J10 投了",
        "15x15\n1. h8 - i9 2. j10 resigns\n(1-0)",
        "U18 final\nEvent: U18 Cup\nDate: 2024-03-12T10:00\nTime control: 10m+5s\nWhite: AI v2\nh8 i9 j10",
        "Black,White,No\nh8,i9,1.0\nj10,,2.0",
        "Black White\n1 h8 i9\n2 j10",
        "Move Colour\nh8 Black\ni9 White\nj10 Black",
        "No,White,Black\n1,i9,h8\n2,,j10",
        "move,color,coord\n1,B,h8\n2,W,i9\n3,B,j10",
        "+---+---+\n| Black | White |\n+---+---+\n| h8 | i9 |\n+---+---+\n| j10 | |\n+---+---+",
        "[Black \"a\"] [Event \"H8 Cup\"]\n1. h8 i9 2. j10 1-0",
        "[Rule \"renju\"] h8 i9 j10",
        "[Moves \"h8 i9 j10\"]",
        "Rule: freestyle\nMoves: h8 i9 j10\nResult: 1/2-1/2\n(a good game)",
        "Moves:\nh8 i9 j10 # so far",
        "# h7\nBlack: h8\nWhite: i9\nBlack: j10\nThanks for the game!\n\x1a",
        "[GameType \"61,15\"]\n1. h8 i9 2. j10 white 3. -- 0-1",
        "https://www.gomocalc.com/#/h8i9j10",
        "https://www.playok.com/p/?g=gm+h8i9j10#2",
        "https://www.playok.com/p/?g=gm%2Bh8i9j10",
        "https://example.org/go/?a#size=15&moves=h8%20i9,j10&utm_source=x",
        "Black,White\nh8,i9\nj10,",
        "h8,i9\nj10,",
        ",h8,i9\n,j10,",
        "White;Black\n;h8\ni9;j10",
        "sep=;\nOur game;;\n\"No\";\"Black\";\"White\"\n\"1\";\"h8\";\"i9\"\n;;\n2;j10;\n3;;\nResult;1-0;",
        "Move,Colour,Comment\nh8,Black,\"centre, or\ni9\"\ni9,W,\nj10,black,fine",
        "Move\tPlayer\tColumn\tRow\tSeconds\n1\tMei\tH\t8\t3\n2\tAnn\tI\t9\t12\n3\tMei\tJ\t10\t4",
        "#  Black  White\n1  h8     i9\n2  j10",
        "# Final\n\n| # | Black | White |\n|:-:|---|---|\n| 1 | h8 | i9 |\n| 2 | **j10** | |\n\nWell played",
        "手数,黑,白\n1,H8,I9\n2,J10,",
    ] {
        let marked = format!("\u{feff}{text}");
        let [little, big] = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| marked.encode_utf16().flat_map(order).collect());
        for bytes in [
            text.into(),
            text.replace('\n', "\r").into(),
            marked.into_bytes(),
            little,
            big,
        ] {
            assert_eq!(summary(bytes), ["h8 i9 j10"], "{text}");
        }
    }
}

#[test]
fn tags_count_from_above_the_moves_and_below() {
    let tree = read(
        "Final\nWhite: Mei\nRule: Renju (RIF), Size: 19x19\ns19 pass a1\nWhite resigned\nBlack: Ann",
    );
    assert_eq!(
        (tree.rule, line(&tree)),
        (Rule::Renju, "s19 pass a1".into())
    );
    let Info {
        name,
        black,
        white,
        result,
        rules,
        ..
    } = tree.info;
    assert_eq!(
        [name, black, white, result, rules],
        ["Final", "Ann", "Mei", "B+R", "Renju (RIF)"]
    );
    assert_eq!(read("s19\n\nSize: 19").size, 19);
}

#[test]
fn nothing_that_a_text_says_is_dropped() {
    let text = "[Round \"3\"]\n[Board \"12\"]\n[Weather \"fine\"]\n# Mine\nh8! i9?? j10 swap g7 1-0 by a long way\nGood game";
    assert_eq!(
        read(text).to_sgf().replace('\n', "|"),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]RE[B+]GC[Board: 12|Weather: fine|Mine|Good game|by a long way]RO[3]\
         ;B[hh]TE[1];W[ig]BM[2];B[jf]C[swap];W[gi])|"
    );
    assert_eq!(
        notes(text),
        [
            Note::ProseAssumed {
                line: 6,
                text: "Good game".into()
            },
            Note::SizeAssumed { size: 15 },
            Note::RuleAssumed { rule: "freestyle" },
        ]
    );
    let table = read("Day,Black,Time,White,Note\nMon,h8,12,i9,Close");
    assert_eq!(
        [&table.nodes[1].comment, &table.nodes[2].comment],
        ["Day: Mon\nTime: 12", "Close"]
    );
    assert_eq!(read("h8 i9 resign").info.result, "W+R");
}

#[test]
fn rules_are_known_by_their_names_in_four_languages() {
    let names = [
        (
            Rule::Renju,
            &[
                "Free Renju",
                "RIF",
                "Taraguchi-10",
                "有禁手",
                "连珠",
                "連珠",
                "五目並べ（禁じ手あり）",
                "Рэндзю",
                "рендзю",
                "4",
            ][..],
        ),
        (
            Rule::Standard,
            &[
                "Standard Gomoku",
                "exactly five",
                "无禁手（长连不算胜）",
                "标准",
                "標準",
                "Стандартное гомоку",
                "1",
            ],
        ),
        (
            Rule::Freestyle,
            &[
                "Free-style",
                "freestyle (no renju fouls)",
                "Freestyle, unlike renju",
                "无禁手",
                "無禁手",
                "自由",
                "禁じ手なし",
                "Свободное",
                "без фолов",
                "0",
            ],
        ),
    ];
    for (rule, names) in names {
        for name in names {
            for key in ["Rule: ", "规则：", "ルール：", "Правила: "] {
                let text = format!("{key}{name}\nh8");
                assert_eq!((read(&text).rule, notes(&text)), (rule, vec![]), "{text}");
            }
            let sgf = format!("(;RU[{name}];B[hh])");
            assert_eq!((read(&sgf).rule, notes(&sgf)), (rule, vec![]), "{sgf}");
        }
    }
    let unclear = Note::RuleUnclear {
        text: "Swap2".into(),
        rule: "freestyle",
    };
    assert_eq!(notes("Rule: Swap2\nh8"), [unclear]);
    assert!(
        read("Rule: Swap2\nh8")
            .to_sgf()
            .contains("RU[freestyle: Swap2]")
    );
}

#[test]
fn playok_names_follow_their_seats_through_a_swap() {
    for (moves, stones, is_swapped) in [
        ("1. h8 i9 2. j10 g7", 4, false),
        ("1. h8 i9 2. j10 white 3. -- g7", 4, false),
        ("1. h8 i9 2. j10 black 3. g7 g8", 5, true),
        ("1. h8 i9 2. j10 black", 3, true),
        ("1. h8 i9 2. j10 g7 3. g8 -- 4. white -- 5. f6 f7", 7, true),
        ("1. h8 i9 2. j10 g7 3. g8 -- 4. black f6", 6, false),
    ] {
        let text = format!(
            "[Site \"PlayOK\"]\n[Black \"one\"]\n[White \"two\"]\n[BlackElo \"1500\"]\n\n{moves} 1-0"
        );
        let tree = read(&text);
        let expected = [("one", "B+", "BR"), ("two", "W+", "WR")][usize::from(is_swapped)];
        assert_eq!(
            (&*tree.info.black, &*tree.info.result),
            (expected.0, expected.1),
            "{moves}"
        );
        assert_eq!(tree.nodes[Tree::ROOT].property(expected.2), Some("1500"));
        assert_eq!(tree.main_line().len(), stones);
        assert_eq!(notes(&text).contains(&Note::SeatsSwapped), is_swapped);
    }
}

#[test]
fn numbers_may_count_on_from_set_up_stones() {
    for moves in ["1. i9 2. j10", "2. i9 3. j10", "1... i9 2. j10"] {
        let text = format!("[AddBlack \"h8\"]\n[ToMove \"white\"]\n{moves}");
        assert_eq!(summary(text), ["i9 j10"], "{moves}");
    }
}

#[test]
fn two_passes_running_end_a_renju_record_only() {
    let result = |text: &str| read(text).end().outcome().cloned();
    assert_eq!(
        result("Rule: renju\nh8 pass pass"),
        Some(crate::game::Outcome::TwoPasses)
    );
    assert_eq!(result("Rule: renju\nh8 pass i9 pass"), None);
    assert_eq!(result("Rule: standard\nh8 pass pass"), None);
    assert_eq!(
        summary("Rule: renju\nh8 pass pass i9"),
        ["line 2: move 4, i9, comes after the end of the game"]
    );
    // Leaving a variation takes its passes back.
    assert_eq!(
        summary("Rule: renju\nh8 pass pass (i9 pass j10) (g7 (pass))"),
        ["h8 pass pass"]
    );
}
