//! The formats of Piskvork, RenLib, Yixin, RenjuNet, Gomocup and the Chinese contests.

use std::io::Write;

use super::*;
use crate::board::Rule;

const RIF: &str = r#"<?xml version="1.0" encoding="windows-1252"?>
<database>
<games>
<game id="7" tournament="3" round="2" rule="9" black="1" white="2" bresult="0.5" opening="4" alt="g7" swap="R-">
<move>h8 i9
j10</move><info>Tom &amp; Ann & more</info>
</game>
<game id="8" rule="6" black="2" white="1" bresult="0"><move>h8</move></game>
</games>
<rules><rule id="9" name="Soosyrv-8"><info>Moves such as h8</info></rule><rule id="6" name="Gomoku - Swap 2"/></rules>
<players><player id="1" name="Tom" surname="O&apos;Neil"/><player id="2" name="Ann" surname="S&#245;r"/></players>
<openings><opening id="4" name="Kagetsu"/></openings>
<cities><city id="5" name="Tartu"/></cities>
<tournaments><tournament id="3" name="Cup" city="5" start="2024-05-01"/></tournaments>
</database>"#;

#[test]
fn a_rif_game_has_its_players_its_rule_and_its_tournament() {
    let games = entries(RIF);
    assert_eq!(
        games[0].tree.as_ref().unwrap().to_sgf().replace('\n', "|"),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Soosyrv-8]PB[Tom O'Neil]PW[Ann Sõr]RE[0]GC[Tom & Ann & more|alt: g7|swap: R-]\
         EV[Cup]DT[2024-05-01]ON[Kagetsu]PC[Tartu]RO[2]SO[RenjuNet game 7];B[hh];W[ig];B[jf])|"
    );
    let unclear = Note::RuleUnclear {
        text: "Gomoku - Swap 2".into(),
        rule: "standard",
    };
    assert_eq!(
        (&games[0].notes, &games[1].notes),
        (&vec![], &vec![unclear])
    );

    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(RIF.as_bytes()).unwrap();
    assert_eq!(entries(packer.finish().unwrap()), games);
    let (start, end) = RIF.split_once("&#245;").unwrap();
    assert_eq!(
        entries([start.as_bytes(), b"\xf5", end.as_bytes()].concat()),
        games
    );
}

#[test]
fn a_psq_is_read_however_it_was_saved() {
    let psq = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,25\nOne\nTwo\n-1\n1,Renju";
    let tree = read(psq);
    assert_eq!(
        (tree.rule, &*tree.info.black, &*line(&tree)),
        (Rule::Renju, "One", "h8 i9")
    );
    for end in ["\n\n", "\r\n  \r\n", "\n\x1a", ",,\n,,"] {
        assert_eq!(read(format!("{psq}{end}")), tree, "{end:?}");
    }
    for separator in [";", "\t"] {
        assert_eq!(read(psq.replace(',', separator)), tree);
    }
    assert_eq!(read(format!("Final\n{psq}")).info.name, "Final");
    assert_eq!(read(psq.replace("0:0, 0", "0:0, 1")).info.black, "Two");
}

#[test]
fn a_library_keeps_its_labels_marks_board_text_and_old_comments() {
    let nodes: [&[u8]; 5] = [
        // h8, with an old comment of even length, as the start position.
        b"\x78\x24Goo\xe4",
        // Text on a1, which is no move.
        b"\xe1\xc3\0\x01top\0",
        // i9, marked, with an old comment of odd length and a label.
        b"\x69\xb1\0\x01Ba\xe4\0a\0",
        b"\x5a\x48\x08Body\0",
        b"\x68\x41\0\x01c\0",
    ];
    assert_eq!(
        read([LIBRARY_HEADER, &nodes.concat()].concat())
            .to_sgf()
            .replace('\n', ""),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju];B[hh]C[Good]HO[1]LB[ao:top][ig:a][hg:c](;W[ig]C[Bad]MA[ig];B[jf]C[Body])(;W[hg]))"
    );
}

#[test]
fn a_sav_counts_rows_from_the_top_and_gives_the_row_first() {
    assert_eq!(
        summary("15\r\n15\r\n3\r\n7 7\r\n6 8\r\n14 0\r\n"),
        ["h8 i9 a1"]
    );
    assert_eq!(summary("20\n2\n1\n0 19\n"), ["t20"]);
}

#[test]
fn a_contest_record_has_its_teams_and_its_result() {
    let text = "{[C5][甲队[一]][乙队][后手胜][2024.05.01 某地][某赛];B(H,8)MARK[1];\nW(i， 9);}";
    assert_eq!(
        read(text).to_sgf(),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]PB[甲队[一\\]]PW[乙队]RE[W+]EV[某赛]DT[2024.05.01 某地];B[hh]MARK[1];W[ig])\n"
    );
}

#[test]
fn gomocup_openings_are_offsets_from_the_centre() {
    let list = "0,0, 1,-1,  -7,7\r\n\r\n-1, 0,2 ,0,\r\n";
    assert_eq!(summary(list), ["h8 i9 a1", "g8 j8"]);
    assert!(notes(list).contains(&Note::OffsetsAssumed));
    let options = Options {
        size: 20,
        ..Options::default()
    };
    assert_eq!(
        line(
            entries_with("0,0, -10,9", options)[0]
                .tree
                .as_ref()
                .unwrap()
        ),
        "k10 a1"
    );
}
