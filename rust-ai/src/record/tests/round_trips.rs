//! What is written reads back the same, or the writer says what it left out.

use proptest::prelude::*;

use super::*;
use crate::board::{Point, Rule, Side};
use crate::testing::{cases, empty_points};

/// Every node with its move's number, depth first, however the nodes are numbered.
fn outline(tree: &Tree) -> Vec<(usize, Node)> {
    let unlinked = |index: usize| Node {
        parent: 0,
        ..tree.nodes[index].clone()
    };
    let mut nodes = vec![(0, unlinked(Tree::ROOT))];
    tree.walk(|index, number, _| nodes.push((number, unlinked(index))));
    nodes
}

/// Legal trees of any rule and size, with set-up stones, passes and awkward text.
fn trees() -> impl Strategy<Value = Tree> {
    let words = || prop_oneof![3 => Just(String::new()), 2 => r#"[a-z8五ソ\[\]{}()<>;:"\\\n #]{0,8}[h五\]\\}]"#];
    let nodes = prop::collection::vec((any::<[u16; 2]>(), words()), 0..40);
    (
        0..Rule::ALL.len(),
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
                tree.info.rules = ["", "Swap2", "Soosyrv-8"][size % 3].into();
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
                        if choice % 3 == 0 && !comment.is_empty() {
                            tree.nodes[node].add_property(
                                ["LB", "N", "5A"][usize::from(place) % 3],
                                comment.clone(),
                            );
                        }
                        tree.nodes[node].comment = comment;
                        games.push(game);
                    }
                }
                tree
            },
        )
        .prop_filter("a record needs a game", |tree| !tree.is_empty())
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn sgf_keeps_everything(tree in trees()) {
        let back = read(tree.to_sgf());
        prop_assert_eq!(Format::Sgf.losses(&tree), []);
        prop_assert_eq!(outline(&back), outline(&tree));
        prop_assert_eq!((back.start(), &back.info), (tree.start(), &tree.info));
    }

    #[test]
    fn text_keeps_everything_but_what_it_says_that_it_drops(mut tree in trees()) {
        let has_properties = tree.nodes.iter().any(|node| !node.properties.is_empty());
        prop_assert_eq!(Format::Text.losses(&tree), Vec::from_iter(has_properties.then_some(Loss::Properties)));
        tree.nodes.iter_mut().for_each(|node| node.properties.clear());
        tree.nodes[Tree::ROOT].add_property("BR", "3d");
        for node in tree.nodes.iter_mut().skip(1).step_by(2) {
            node.add_property("BM", "2");
            node.add_property(Property::TACTIC, "open <three>");
        }
        let back = read(Format::Text.write(&tree).unwrap());
        prop_assert_eq!(Format::Text.losses(&tree), []);
        prop_assert_eq!(outline(&back), outline(&tree));
        prop_assert_eq!((back.start(), &back.info), (tree.start(), &tree.info));
    }

    #[test]
    fn the_other_formats_keep_the_main_line_or_refuse(mut tree in trees(), is_usual in any::<bool>()) {
        if is_usual && tree.size < 15 && tree.nodes.len() < 9 {
            tree.size = 15;
        }
        for format in [Format::Psq, Format::Pos, Format::Link] {
            match format.write(&tree) {
                Ok(bytes) => {
                    let rule = (format == Format::Pos).then_some(tree.rule);
                    let entry = entries_with(bytes, Options { rule, size: 9, encoding: None }).remove(0);
                    prop_assert_eq!(entry.problem, None);
                    let back = entry.tree.unwrap();
                    prop_assert_eq!((back.start(), back.main_line()), (tree.start(), tree.main_line()));
                    prop_assert!(outline(&back) == outline(&tree) || !format.losses(&tree).is_empty());
                }
                Err(_) => prop_assert_ne!(format, Format::Link),
            }
        }
    }

    #[test]
    fn a_library_keeps_variations_passes_and_comments(mut tree in trees()) {
        if tree.size > 15 || !tree.has_usual_start() {
            prop_assert!(Format::RenLib.write(&tree).is_err());
            return Ok(());
        }
        tree.size = 15;
        for node in &mut tree.nodes {
            (node.comment, node.properties) = (node.comment.trim().into(), Vec::new());
        }
        let options = Options { rule: Some(tree.rule), ..Options::default() };
        let back = entries_with(Format::RenLib.write(&tree).unwrap(), options).remove(0);
        prop_assert_eq!(outline(&back.tree.unwrap()), outline(&tree));
    }

    #[test]
    fn a_link_keeps_the_comments_of_its_line(tree in trees()) {
        let comments = |tree: &Tree| {
            let line = tree.nodes.iter().take(1).chain(tree.main_nodes());
            line.map(|node| node.comment.clone()).collect::<Vec<_>>()
        };
        prop_assert_eq!(comments(&read(Format::Link.write(&tree).unwrap())), comments(&tree));
    }

    #[test]
    fn whatever_bytes_are_damaged_the_part_that_is_offered_is_legal(
        tree in trees(),
        format in prop::sample::select(&[Format::Sgf, Format::Text, Format::Psq, Format::Link][..]),
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let library = [LIBRARY_HEADER, b"\x78\x88a\0\x79\xc0\x67\x40\x88\x40"].concat();
        let mut bytes = format.write(&tree).unwrap_or(library);
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        for tree in entries(bytes).into_iter().filter_map(|entry| entry.tree) {
            prop_assert_eq!(outline(&tree).len(), tree.nodes.len());
        }
    }
}

#[test]
fn each_format_names_what_it_leaves_out() {
    use Loss::*;
    let study = read("(;RU[RIF]PB[Mei]BR[3d];B[hh]LB[ig:a]C[Go](;W[ig])(;W[hg]))");
    let plain = read("(;PB[Mei]PW[Ann];B[hh]MS[40])");
    let cases: [(_, &[Loss], &[Loss]); 5] = [
        (
            Format::RenLib,
            &[Properties, Information],
            &[Properties, Information, Rule],
        ),
        (Format::Text, &[Properties], &[Properties]),
        (
            Format::Psq,
            &[Variations, Comments, Properties, Information],
            &[],
        ),
        (
            Format::Link,
            &[Variations, Properties, Information],
            &[Properties, Information],
        ),
        (
            Format::Pos,
            &[Variations, Comments, Properties, Information, Rule],
            &[Properties, Information, Rule],
        ),
    ];
    for (format, of_study, of_plain) in cases {
        assert_eq!(format.losses(&study), of_study, "{format:?}");
        assert_eq!(format.losses(&plain), of_plain, "{format:?}");
    }
    assert_eq!(read(Format::Psq.write(&plain).unwrap()), plain);
}

#[test]
fn a_library_keeps_labels_and_marks_and_has_renlibs_layout() {
    let tree =
        read("(;RU[renju]N[Top];B[hh]HO[1]LB[ig:a][hg:五][ao:far](;W[ig]MA[ig]LB[aa:x])(;W[hg]))");
    assert_eq!(Format::RenLib.losses(&tree), []);
    assert_eq!(
        read(Format::RenLib.write(&tree).unwrap()).to_sgf(),
        tree.to_sgf()
    );

    let bytes = Format::RenLib
        .write(&read("(;B[hh]C[a\nb]LB[ig:c](;W[ig])(;W[hg]))"))
        .unwrap();
    assert_eq!(bytes[..12], *b"\xffRenLib\xff\x03\x04\xff\xff");
    assert_eq!(
        bytes[20..],
        *b"\0\0\x78\x08a\x08b\0\x69\xc1\0\x01c\0\x68\x40"
    );
}

#[test]
fn a_link_names_a_comment_that_has_no_move_and_ignores_a_sites_own_field() {
    assert_eq!(summary("#comment=hello&moves=h8"), ["h8"]);
    assert!(summary("#comment=2:late&moves=h8")[0].contains("comment=2:late"));
}
