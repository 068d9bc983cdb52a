use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::board::{Side, Symmetry};
use crate::coach::{Coach, Level};
use crate::game::Game;
use crate::monitor::Untimed;
use crate::search::Engine;
use crate::testing::{cases, game, point, setup};

/// A book of `(position, "move score move score ...")`.
fn book(entries: &[(&str, &str)]) -> Book {
    let entry = |&(position, moves): &(&str, &str)| {
        let (key, mut symmetries) = Key::orient(game(Rule::Freestyle, position).moves());
        let symmetry = symmetries.next().unwrap();
        let words: Vec<_> = moves.split(' ').collect();
        let moves = words.chunks(2).map(|pair| {
            Choice::new(
                symmetry.apply(point(pair[0]), SIZE),
                pair[1].parse().unwrap(),
            )
        });
        (
            key,
            Entry {
                moves: moves.collect(),
                depth: 9,
                has_details: false,
            },
        )
    };
    Book {
        rule: Rule::Freestyle,
        settings: Settings {
            effort: Effort::Nodes(1),
            max_entries: 9,
            max_ply: 8,
            radius: 4,
            branch: 2,
        },
        weights: 7,
        is_complete: true,
        entries: entries.iter().map(entry).collect(),
        queue: Vec::new(),
    }
}

/// White's lost replies to `h8`: each one's score, its opponent's proof, and its points in 20 games.
fn lost_book() -> Book {
    let mut book = book(&[("h8", "h11 -900 j10 -950 h9 -1000 i9 -29950")]);
    let entry = book.entries.values_mut().next().unwrap();
    let trials = [
        (9_000, Some(20), 2),
        (500_000, None, 18),
        (500_000, None, 9),
        (500_000, None, 9),
    ];
    for (choice, (proof_nodes, proof_plies, points)) in entry.moves.iter_mut().zip(trials) {
        choice.resistance = Some(Resistance {
            proof_nodes,
            proof_plies,
            games: 20,
            points: 100 * points,
        });
    }
    // A later entry has refuted the last.
    entry.moves[3].own_score = -1100;
    entry.has_details = true;
    book
}

fn playable(book: &Book, moves: &str) -> Option<String> {
    playable_at(Level::FULL_STRENGTH, book, moves)
}

fn playable_at(level: u32, book: &Book, moves: &str) -> Option<String> {
    let choices = book.look_up(&game(Rule::Freestyle, moves))?.playable(level);
    let names = choices.iter().map(|choice| BLANK_BOARD.name(choice.point));
    Some(names.collect::<Vec<_>>().join(" "))
}

/// The books that the page loads.
static SHIPPED: LazyLock<Vec<Book>> = LazyLock::new(|| {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/opening-book");
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let manifest: serde_json::Value = serde_json::from_str(&read("manifest.json")).unwrap();
    let others = &manifest["activeByRule"];
    [&manifest["active"], &others["standard"], &others["renju"]]
        .map(|name| Book::from_json(&read(name.as_str().unwrap())).unwrap())
        .into()
});

fn replay(rule: Rule, moves: impl IntoIterator<Item = Point>) -> Game {
    let mut game = Game::new(rule, SIZE).unwrap();
    moves
        .into_iter()
        .for_each(|point| game.play(point).unwrap());
    game
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn lookup_gives_the_same_moves_transformed_under_all_eight_symmetries(
        rule in 0..3usize,
        entry in any::<prop::sample::Index>(),
        shift in prop_oneof![Just((0, 0)), (-1..=1isize, -1..=1isize)],
    ) {
        let book = &SHIPPED[rule];
        let key = book.entries.keys().nth(entry.index(book.entries.len())).unwrap();
        let look_up = |symmetry: Symmetry| {
            let mut board = BLANK_BOARD.clone();
            for (ply, stone) in key.moves().iter().enumerate() {
                let (row, col) = (stone.row().wrapping_add_signed(shift.0), stone.col().wrapping_add_signed(shift.1));
                board.place(symmetry.apply(Point::new(row, col), SIZE), Side::BOTH[ply % 2]);
            }
            let advice = book.look_up(&Game::from_setup(book.rule, board, Side::BOTH[key.ply() % 2]))?;
            let back = |choice: &Choice| (symmetry.inverse().apply(choice.point, SIZE), choice.score);
            Some(advice.moves.iter().map(back).collect::<BTreeMap<_, _>>())
        };
        let answers = Symmetry::all().map(look_up);
        prop_assert!(answers[0].is_some() || shift != (0, 0));
        prop_assert!(answers.iter().all(|answer| *answer == answers[0]));
    }
}

#[test]
fn the_shipped_books_are_deep_enough_and_cover_every_opening() {
    for (book, rule) in SHIPPED.iter().zip(Rule::ALL) {
        assert_eq!((book.rule, book.is_complete), (rule, true));
        assert!(matches!(book.settings.effort, Effort::Nodes(5_000_000..)));
        assert!(book.entries.values().all(|entry| entry.has_details));
        for opening in Opening::all() {
            assert!(
                book.entries.contains_key(&Key::of(&opening.moves())),
                "{opening:?}"
            );
        }
    }
}

#[test]
fn the_shipped_renju_book_has_ten_fifth_moves_that_are_not_symmetrical() {
    let entries = SHIPPED[2].entries.iter();
    let counts: Vec<_> = (entries.filter(|(key, _)| key.ply() == 4))
        .map(|(key, entry)| {
            let positions = entry.moves.iter().map(|choice| key.after(choice.point));
            positions.collect::<HashSet<_>>().len()
        })
        .collect();
    assert!(counts.iter().min() >= Some(&10), "{counts:?}");
}

#[test]
fn twenty_games_at_level_four_reach_ten_positions_after_six_moves() {
    let (mut engine, level) = (Engine::new(1 << 16), Level::new(4).unwrap());
    for (book, seed) in SHIPPED
        .iter()
        .flat_map(|book| (0..10).map(move |seed| (book, seed)))
    {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut play = || {
            let mut game = replay(book.rule, []);
            while game.moves().len() < 6 {
                let point = match book.look_up(&game).and_then(|advice| advice.choose(4, rng)) {
                    Some(choice) => choice.point,
                    None => {
                        Coach::new(&mut engine, &mut Untimed)
                            .play(&game, level, None, rng)
                            .unwrap()
                            .best
                    }
                };
                game.play(point).unwrap();
            }
            Key::of(game.moves())
        };
        let positions: HashSet<_> = (0..20).map(|_| play()).collect();
        assert!(positions.len() >= 10, "{}: {positions:?}", book.rule);
    }
}

#[test]
fn weak_levels_answer_the_first_stone_beside_it_from_every_shipped_book() {
    for (book, level) in SHIPPED
        .iter()
        .flat_map(|book| (1..=6).map(move |level| (book, level)))
    {
        let replies = book
            .look_up(&game(book.rule, "h8"))
            .unwrap()
            .playable(level);
        let distances: HashSet<_> = replies
            .iter()
            .map(|reply| reply.point.distance(CENTRE))
            .collect();
        assert_eq!(distances, [1].into(), "{}", book.rule);
    }
}

#[test]
fn only_near_equal_moves_are_played_with_their_mirror_images() {
    let book = book(&[("h8h9", "i9 100 h7 90 j10 70")]);
    assert_eq!(playable(&book, "h8h9").unwrap(), "g9 i9 h7");
    assert_eq!(playable(&book, "h8i8").unwrap(), "i9 i7 g8");
    assert_eq!(playable(&book, "h8i9"), None);
}

#[test]
fn only_a_weak_level_trades_a_large_lead_for_variety_and_only_in_choosing_the_opening() {
    let book = book(&[
        ("h8h9", "h7 1400 h10 900 i8 400"),
        ("h8h9i9g7", "i8 1400 j10 1300 i10 900"),
    ]);
    assert_eq!(playable(&book, "h8h9").unwrap(), "h7");
    assert_eq!(playable_at(6, &book, "h8h9").unwrap(), "h7 h10");
    assert_eq!(playable_at(6, &book, "h8h9i9g7").unwrap(), "i8 j10");
}

#[test]
fn a_weaker_level_knows_fewer_moves_and_only_those_beside_a_stone() {
    let book = book(&[("h8h9i9", "k11 0 g7 -200"), ("h8h9i9g7f6e5d4c3", "i8 0")]);
    let by_level = |moves| [1, 2, 6, 7].map(|level| playable_at(level, &book, moves).unwrap());
    assert_eq!(by_level("h8h9i9"), ["", "g7", "g7", "k11"]);
    assert_eq!(by_level("h8h9i9g7f6e5d4c3"), ["", "", "", "i8"]);
}

#[test]
fn where_every_move_loses_the_most_stubborn_is_played_whatever_its_score() {
    let book = lost_book();
    assert_eq!(playable(&book, "h8").unwrap(), "f10 j10 f6 j6");
    assert_eq!(
        playable_at(3, &book, "h8").unwrap(),
        "h9 g8 i8 h7 g9 i9 g7 i7"
    );
    let last = *book
        .look_up(&game(Rule::Freestyle, "h8"))
        .unwrap()
        .moves
        .last()
        .unwrap();
    assert_eq!(last.score, -900);
}

#[test]
fn the_end_of_the_scale_and_a_bound_are_not_estimates() {
    use Certainty::*;
    let scores = [29_981, 4000, 3999, -3999, -4000, -4001, -29_980];
    assert_eq!(
        scores.map(|score| Choice::new(CENTRE, score).certainty()),
        [
            Proven, Decisive, Estimate, Estimate, Decisive, Decisive, Proven
        ]
    );
    let bound = Choice {
        is_upper_bound: true,
        ..Choice::new(CENTRE, -300)
    };
    assert_eq!(bound.certainty(), AtMost);
}

#[test]
fn a_proven_win_is_never_traded_and_a_loss_of_unknown_stubbornness_never_played() {
    let book = book(&[("h8h9i9", "g7 29981 j10 29979"), ("h8h9j9", "g7 -29980")]);
    assert_eq!(playable(&book, "h8h9i9").unwrap(), "g7");
    assert_eq!(playable(&book, "h8h9j9").unwrap(), "");
}

#[test]
fn a_reply_is_shifted_within_the_centre_and_never_to_the_edge() {
    let book = book(&[
        ("h8h9i10", "j10 0"),
        ("h8h9j8", "l8 0"),
        ("h8h9j9", "g7 29981"),
        ("c3c4d5", "e5 0"),
    ]);
    assert_eq!(playable(&book, "g7g8h9").unwrap(), "i9");
    assert_eq!(playable(&book, "i8i9j10").unwrap(), "k10");
    for out_of_book in ["j10j11k12", "b2b3c4", "d4d5e6", "g8g9i8", "g8g9i9"] {
        assert_eq!(playable(&book, out_of_book), None, "{out_of_book}");
    }
}

#[test]
fn another_rule_size_or_turn_is_not_in_the_book() {
    let book = book(&[("h8", "i9 0")]);
    let larger = crate::record::parse_game("h10", Rule::Freestyle, 17).unwrap();
    for game in [
        game(Rule::Renju, "h8"),
        larger,
        setup(Rule::Freestyle, "h8", "", Side::Black),
        setup(Rule::Freestyle, "", "h8", Side::White),
    ] {
        assert_eq!(book.look_up(&game), None);
    }
}

#[test]
fn a_file_round_trips_whatever_its_white_space() {
    let mut book = book(&[("", "h8 300"), ("h8h9", "i9 100 h7 80")]);
    book.entries.extend(lost_book().entries);
    book.queue
        .push(Key::of(game(Rule::Freestyle, "h8i9").moves()));
    let text = book.to_json();
    for text in [
        text.clone(),
        format!("\u{feff}{}", text.replace('\n', "\r\n").replace(',', ", ")),
    ] {
        assert_eq!(Book::from_json(&text).as_ref(), Ok(&book));
    }
}

#[test]
fn a_book_is_whole_without_its_details() {
    let mut json: serde_json::Value = serde_json::from_str(&lost_book().to_json()).unwrap();
    json.as_object_mut().unwrap().remove("details").unwrap();
    let plain = book(&[("h8", "h11 -900 j10 -950 h9 -1000 i9 -29950")]);
    assert_eq!(Book::from_json(&json.to_string()), Ok(plain));
}

#[test]
fn a_damaged_foreign_or_newer_file_is_refused_with_the_cause() {
    let text = book(&[("h8", "i9 100 h9 80")]).to_json();
    let mut impossible = lost_book();
    impossible.entries.values_mut().next().unwrap().moves[0].appeal = 101;
    for (text, cause) in [
        (
            lost_book().to_json().replace("[9000,", "[9001,"),
            "checksum of its details",
        ),
        (impossible.to_json(), "details of entry 1"),
        (text.replace(",100,", ",101,"), "checksum"),
        (text.replace("freestyle", "renju"), "checksum"),
        (text.replace(",100,", ",10,"), "entry 1 is not"),
        (text.replace("\"h8\"", "\"a1\""), "entry 1 is not"),
        (text[..text.len() - 9].into(), "damaged: EOF"),
        (text.replace("\"version\":1", "\"version\":2"), "version 2"),
        ("{}".into(), "not an opening book"),
        ("<html>".into(), "not an opening book"),
    ] {
        let error = Book::from_json(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn every_standard_start_has_one_name_in_all_its_orientations() {
    let near = |reach| {
        BLANK_BOARD
            .points()
            .filter(move |point| point.distance(CENTRE) <= reach && *point != CENTRE)
    };
    let mut names = BTreeMap::new();
    for (second, third) in near(1).flat_map(|second| near(2).map(move |third| (second, third))) {
        let moves = [CENTRE, second, third];
        if second != third {
            let code = Opening::of(&moves).unwrap().code;
            assert_eq!(*names.entry(Key::of(&moves)).or_insert(code), code);
        }
    }
    assert_eq!(names.values().collect::<HashSet<_>>().len(), 26);
    assert_eq!(Opening::of(game(Rule::Renju, "h8h10h9").moves()), None);
}
