//! Several games in one file. A bad one is named, and the others open.

use super::*;

#[test]
fn one_bad_game_costs_no_other() {
    let sgf = |bad: &str| format!("(;GM[4];B[hh])\n{bad}\n(;GM[4];B[aa])");
    let rif = |bad: &str| {
        format!(
            "<database><game><move>h8</move></game>\n{bad}\n<game><move>a15</move></game></database>"
        )
    };
    let psq = |moves: &str| format!("Piskvorky 15x15, 0:0, 0\n{moves}\n");
    let contest = |moves: &str| format!("{{[C5][a][b][先手胜][c][d];{moves}\n");
    let tagged = |moves: &str| format!("[Event \"Cup\"]\n\n{moves}\n\n");
    #[rustfmt::skip]
    let cases = [
        (sgf("(;B[hh];W[hh])"), "line 2: move 2, h8, is already taken"),
        (sgf("(;B[hh](;W[?])(;W[ig]C[)]))"), "line 2: \"?\" was not expected there"),
        (sgf("(;B[hh] oops ;W[ig])"), "line 2: \"oops ;W[ig])\" was not expected there"),
        (sgf("(;B[hh]C[so] oops)"), "line 2: \"oops)\" was not expected there"),
        (sgf("(;SZ[99];B[hh])"), "line 2: board size \"99\" is not that of a square from 5 to 22"),
        (sgf("(;B[hh];W[ig]"), "line 2: \"(\" is never closed"),
        (sgf(";GM[4];B[hh])"), "line 2: \";GM[4];B[hh])\" was not expected there"),
        ("[Event \"a\"]\nh8\n[Event \"b\"\nh8\n[Event \"c\"]\na15".into(), "line 3: \"[Event \\\"b\\\"\" was not expected there"),
        ("Game 1\nh8\n\nGame 2\nh8 h8\n\nGame 3\na15".into(), "line 5: move 2, h8, is already taken"),
        (rif("<game><move>h8 h8</move></game>"), "line 2: move 2, h8, is already taken"),
        (rif("<game><move>h8</game>"), "line 2: \"<move>\" is never closed"),
        (rif("<game><move>h8</move>"), "line 2: \"<game>\" is never closed"),
        (rif("<game><moves>h8</moves></game>"), "line 2: \"h8\" was not expected there"),
        (["8,8,0", "8,x,0\n9,9,0", "1,1,0"].map(psq).concat(), "line 4: \"8,x,0\" was not expected there"),
        (["B(H,8)}", "B(H,8)", "B(A,15)}"].map(contest).concat(), "line 2: \"{\" is never closed"),
        (["h8 1-0", "h8 h8", "a15"].map(tagged).concat(), "line 7: move 2, h8, is already taken"),
        (["h8", "h8 {oh", "a15"].map(tagged).concat(), "line 7: \"{\" is never closed"),
        ("Rule: renju\nh8\n\nRule: rengu\nh8\nResult: 1-0\nRule: renju\na15".into(), "line 4: unknown rule \"rengu\": use freestyle, standard, renju, caro or caro-free"),
        ("h8\nh8h8\na15".into(), "line 2: move 2, h8, is already taken"),
    ];
    for (text, problem) in cases {
        assert_eq!(summary(&text), ["h8", problem, "a15"], "{text}");
    }
}

#[test]
fn each_game_of_a_text_has_its_own_title_tags_and_remarks() {
    let text = "First game\n[Black \"Mei\"]\nh8 i9\nWell played\n\nSecond game\n[Black \"Ann\"]\n[Size \"9\"]\nh8 1-0";
    let describe = |entry: Entry| {
        let Tree { size, info, .. } = entry.tree.unwrap();
        format!(
            "{size}, {}, {}, {}, {}",
            info.name, info.black, info.note, info.result
        )
    };
    let games: Vec<_> = entries(text).into_iter().map(describe).collect();
    assert_eq!(
        games,
        [
            "15, First game, Mei, Well played, ",
            "9, Second game, Ann, , B+"
        ]
    );
}

#[test]
fn a_table_may_have_a_game_in_each_row() {
    let games =
        entries("id,Black,White,Moves,Result\n1,Mei,Ann,\"h8,i9\",0-1\n2,Ann,Mei,h8h9j10,1-0");
    let trees: Vec<_> = games.into_iter().map(|entry| entry.tree.unwrap()).collect();
    assert_eq!(
        trees.iter().map(line).collect::<Vec<_>>(),
        ["h8 i9", "h8 h9 j10"]
    );
    assert_eq!(
        [
            &trees[0].info.black,
            &trees[0].info.result,
            &trees[1].info.note
        ],
        ["Mei", "W+", "id: 2"]
    );
}

#[test]
fn a_forfeit_keeps_its_place_among_games_with_moves() {
    let games = "(;PB[Mei]RE[B+F])(;B[hh])(;PB[Ann])";
    assert_eq!(summary(games), ["", "h8", ""]);
    assert!(notes(games).contains(&Note::NoMoves));
    for ending in ["", "\n1-0\n", "\n*\n"] {
        let text = format!(
            "[Black \"Mei\"]\n[Rule \"renju\"]\n{ending}\n[Round \"2\"]\n[Black \"Ann\"]\n\n1. h8 *"
        );
        assert_eq!(summary(&text), ["", "h8"], "{text}");
        let tree = entries(&text).remove(1).tree.unwrap();
        assert_eq!((&*tree.info.black, tree.rule.name()), ("Ann", "freestyle"));
    }
}

#[test]
fn a_database_that_is_cut_short_says_so() {
    let text = "<database>\n<game><move>h8</move></game>";
    assert_eq!(
        summary(text),
        ["h8", "line 1: \"<database>\" is never closed"]
    );
}
