//! Text in the encodings that records come in.

use encoding_rs::{GBK, SHIFT_JIS, UTF_16LE, WINDOWS_1251};

use super::*;

fn with_comment(declaration: &str, comment: &[u8]) -> Vec<u8> {
    [
        b"(;RU[renju]",
        declaration.as_bytes(),
        b";B[hh]C[",
        comment,
        b"];W[ig])",
    ]
    .concat()
}

#[test]
fn text_is_read_as_declared_or_chosen_or_else_as_guessed_and_only_a_guess_is_reported() {
    // The second bytes of 表, ソ and ゾ in Shift-JIS, and of 慭 and 慮 in GBK, are `\` and `]`.
    for (encoding, comment) in [
        (GBK, "白棋应该先防守，考慮之后再进攻慭"),
        (SHIFT_JIS, "黒の勝ちです"),
        (SHIFT_JIS, "ソフトの予想ではゾーンの表"),
        (SHIFT_JIS, "ここで止めるんだゾ"),
        (WINDOWS_1251, "Чёрные выигрывают"),
    ] {
        let (name, bytes) = (encoding.name(), encoding.encode(comment).0);
        let guess = vec![Note::EncodingGuessed { encoding: name }];
        for (declaration, chosen, expected_notes) in [
            (format!("CA[{name}]"), None, vec![]),
            ("CA[UTF-8]".into(), Some(encoding), vec![]),
            (String::new(), None, guess),
        ] {
            let options = Options {
                encoding: chosen,
                ..Options::default()
            };
            let entry = entries_with(with_comment(&declaration, &bytes), options).remove(0);
            let tree = entry.tree.unwrap();
            assert_eq!((&*tree.nodes[1].comment, &*line(&tree)), (comment, "h8 i9"));
            assert_eq!(entry.notes, expected_notes);
        }
        let library = read([LIBRARY_HEADER, b"\x78\x48", &bytes, b"\0\0"].concat());
        assert_eq!(library.nodes[1].comment, comment);
    }
}

#[test]
fn text_that_is_not_as_declared_costs_no_move_and_is_reported() {
    for (name, bytes) in [("GBK", &b"\xba\xda\xc6"[..]), ("UTF-8", b"\xba\xda")] {
        let sgf = with_comment(&format!("CA[{name}]"), bytes);
        assert_eq!(summary(&sgf), ["h8 i9"]);
        assert_eq!(notes(&sgf), [Note::TextDamaged { encoding: name }]);
    }
}

#[test]
fn each_game_of_a_collection_has_its_own_declaration() {
    let games = [
        with_comment("CA[GBK]", &GBK.encode("黑棋").0),
        with_comment("CA[UTF-8]", "黑棋".as_bytes()),
    ];
    let comments = entries(games.concat())
        .into_iter()
        .map(|entry| entry.tree.unwrap().nodes.remove(1).comment);
    assert_eq!(comments.collect::<Vec<_>>(), ["黑棋"; 2]);
}

#[test]
fn utf_16_needs_its_mark_or_its_name() {
    for text in ["h8 {五}", "(;CA[UTF-8];B[hh]C[五])"] {
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(entries(&bytes)[0].problem, Some(Problem::UnknownFormat));
        let options = Options {
            encoding: Some(UTF_16LE),
            ..Options::default()
        };
        let chosen = entries_with(&bytes, options).remove(0).tree.unwrap();
        assert_eq!(chosen.nodes[1].comment, "五");
        assert_eq!(read([b"\xff\xfe", &bytes[..]].concat()), chosen);
    }
}

#[test]
fn a_byte_order_mark_in_a_comment_is_dropped() {
    for record in ["(;B[hh]C[a\u{feff}b])", "#moves=h8{a%EF%BB%BFb}"] {
        assert_eq!(read(record).nodes[1].comment, "ab", "{record}");
    }
}
