//! SGF as real programs write it.

use super::*;
use crate::board::Side;
use crate::testing::point;

/// The SGF that is written for `text`, after the properties that every game has.
fn rewritten(text: &str) -> String {
    let sgf = read(text).to_sgf().replace('\n', "");
    sgf.strip_prefix("(;FF[4]GM[4]CA[UTF-8]SZ[15]")
        .unwrap()
        .into()
}

#[test]
fn the_oddities_of_real_sgf_are_read() {
    for (text, moves) in [
        ("(;GM[4]B[hh]W[ig]B[jf]SZ[15])", "h8 i9 j10"),
        (
            "From a forum (see below):\n(;5A[gg][hh];B[hh];;W[ig];)---",
            "h8 i9",
        ),
        ("[Forum] A game\n(;B[hh])", "h8"),
        ("(;QPR[hh,hg,jf]QSLW[ig];B[ie])", "h8 h9 j10 i9 i11"),
        ("(;B[hh];B[ig];W[tt];B[])", "h8 pass i9 pass pass"),
        ("(;gm[4]sz[15];b[hh];w[ig])", "h8 i9"),
        ("(;Size[15];Black[hh];White[ig])", "h8 i9"),
    ] {
        assert_eq!(line(&read(text)), moves);
    }
    assert!(notes("From a forum\n(;B[hh])").contains(&Note::TextSkipped { line: 1 }));
    let position = read("(;AB[aa:ab][hh]AW[ig];AE[ab])").start();
    assert_eq!(
        (position.board().stone_count(), position.to_move()),
        (3, Side::White)
    );
    assert_eq!(position.board().stone_at(point("a15")), Some(Side::Black));
}

#[test]
fn a_bare_bracket_stays_in_its_text() {
    for text in [
        "see [1] first",
        "[1]",
        "a [1]; b",
        "(see [1]) more",
        "[1] or [2]",
        "x[1][2]",
        ":-] ha",
        "a[",
        "try W[ig]",
    ] {
        let tree = read(format!(
            "(;PB[{text}]PW[Ann];B[hh]C[{text}];W[ig]C[{text}])"
        ));
        assert_eq!(line(&tree), "h8 i9");
        assert_eq!(
            [
                &tree.info.black,
                &tree.nodes[1].comment,
                &tree.nodes[2].comment
            ],
            [text; 3]
        );
    }
}

#[test]
fn every_property_stays_with_its_move() {
    for (text, expected) in [
        (
            "(;RU[Taraguchi-10]BR[9d]XY[z];TE[1]C[a]B[hh]LB[ig:a]TR[aa]LB[hg:b];AR[aa:bb]N[Name]W[hg]DO[])",
            "RU[Taraguchi-10]BR[9d]XY[z];B[hh]C[a]LB[ig:a][hg:b]TE[1]TR[aa];W[hg]AR[aa:bb]DO[]N[Name])",
        ),
        (
            "(;C[game]B[hh]C[one]W[ig]C[two])",
            "RU[freestyle]C[game];B[hh]C[one];W[ig]C[two])",
        ),
        ("(;RO[3]B[hh]C[one])", "RU[freestyle]RO[3];B[hh]C[one])"),
        (
            "(;B[hh](;W[ig])(;C[or];W[hg])(;C[so]))",
            "RU[freestyle];B[hh]C[so](;W[ig])(;W[hg]C[or]))",
        ),
        (
            "(;RU[Japanese];B[hh]C[;W\\[ig])",
            "RU[freestyle: Japanese];B[hh]C[;W\\[ig])",
        ),
    ] {
        assert_eq!(rewritten(text), expected);
        assert_eq!(rewritten(&read(text).to_sgf()), expected);
    }
}

#[test]
fn a_file_with_no_rule_gets_one_that_allows_its_moves_and_says_so() {
    let overline = "(;B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da];W[kc])";
    assert_eq!(read(overline).main_line().len(), 12);
    assert_eq!(notes(overline), [Note::RuleAssumed { rule: "standard" }]);
    assert_eq!(
        summary(overline.replace("(;", "(;RU[0];")),
        ["line 1: move 12, k13, comes after the end of the game"]
    );
}
