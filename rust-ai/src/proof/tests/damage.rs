//! Each kind of damage is refused, with the line that it breaks.

use fastrand::Rng;

use super::super::format::{pack, unpack};
use super::super::key::{Key, stones_of};
use super::super::tree::Answer;
use super::*;
use crate::board::Point;
use crate::record::format_moves;

/// The start after the first move.
fn first_node() -> Game {
    let mut game = SMALL.start().clone();
    game.play(SMALL.first.point().unwrap()).unwrap();
    game
}

/// The small proof with another answer to `defence` at its first node, and the line up to there.
fn with_answer(defence: &str, change: impl FnOnce(Answer) -> Answer) -> (Proof, String) {
    let (mut proof, mut game) = (SMALL.clone(), first_node());
    let (key, symmetry) = Key::orient(&stones_of(game.board()), 15);
    let index = proof.index(symmetry.apply(point(defence), 15));
    let answer = &mut proof.nodes.get_mut(&key).unwrap().answers[index];
    let changed = change(answer.map(|point| symmetry.inverse().apply(point, 15)));
    *answer = changed.map(|point| symmetry.apply(point, 15));
    game.play(point(defence)).unwrap();
    let proof = Proof::from_bytes(&proof.to_bytes()).unwrap();
    (proof, format_moves(game.board(), game.moves()))
}

fn leaf(point: Point) -> Answer {
    Answer::Leaf {
        point,
        plies: 99,
        work: 1,
    }
}

#[test]
fn one_wrong_answer_fails_with_its_line() {
    for (answer, last_move, fault) in [
        (Answer::Open, "", Fault::Open),
        (Answer::Branch(point("b2")), "b2", Fault::Open),
        (leaf(point("h8")), "h8", Fault::Taken),
        (leaf(point("o15")), "o15", Fault::Taken),
        (Answer::Branch(point("a1")), "a1", Fault::Taken),
    ] {
        let (proof, line) = with_answer("o15", |_| answer);
        let line = line + last_move;
        assert_eq!(check(&proof), Err(Flaw { line, fault }));
        // Nor does a lookup offer the move.
        let mut game = first_node();
        game.play(point("o15")).unwrap();
        if let Standing::Attack(attacks) = proof.look_up(&game) {
            assert!(
                attacks
                    .iter()
                    .all(|attack| Some(attack.point) != answer.point())
            );
        }
    }
}

#[test]
fn a_leaf_that_does_not_win_fails() {
    let mut proof = Proof::new(&game(Rule::Freestyle, "h8b2i8b3j8b4"), LEAF_NODES);
    proof.first = leaf(point("o15"));
    let flaw = check(&proof).unwrap_err();
    assert_eq!((&*flaw.line, flaw.fault), ("o15", Fault::Unsolved));
}

#[test]
fn a_leaf_that_claims_too_fast_a_win_fails() {
    let (proof, line) = with_answer("o15", |answer| match answer {
        Answer::Leaf { point, plies, work } => Answer::Leaf {
            point,
            plies: plies - 1,
            work,
        },
        _ => panic!("a far defence is beaten by a leaf"),
    });
    let flaw = check(&proof).unwrap_err();
    assert!(flaw.line.starts_with(&line));
    assert!(matches!(flaw.fault, Fault::TooShort { stated, found } if found == stated + 1));
}

#[test]
fn a_budget_that_is_stated_too_low_fails() {
    let mut proof = SMALL.clone();
    proof.leaf_nodes = 100;
    assert_eq!(check(&proof).unwrap_err().fault, Fault::Unsolved);
}

#[test]
fn a_node_that_is_missing_or_spare_fails() {
    let mut proof = SMALL.clone();
    proof.nodes.pop_last();
    assert_eq!(check(&proof).unwrap_err().fault, Fault::Open);

    let mut proof = SMALL.clone();
    let spare = stones_of(game(Rule::Freestyle, "a1").board());
    proof.nodes.insert(Key::of(&spare, 15), SMALL.open_node());
    assert_eq!(check(&proof).unwrap_err().fault, Fault::Unreached(1));
}

#[test]
fn a_defence_that_makes_five_fails_whatever_the_answer() {
    let start = setup(Rule::Freestyle, "h8 i8 j8", "a1 a2 a3 a4", Side::Black);
    let mut proof = Proof::new(&start, LEAF_NODES);
    proof.first = Answer::Branch(point("k8"));
    let key = proof.key_after(&proof.start_stones(), point("k8"));
    proof.nodes.insert(key, proof.open_node());
    let flaw = check(&proof).unwrap_err();
    assert_eq!((&*flaw.line, flaw.fault), ("k8a5", Fault::NotWon));
}

#[test]
fn a_proof_does_not_hold_under_another_rule() {
    let overline = |rule| {
        let start = setup(rule, "e8 f8 g8 i8 j8", "a1 a2 a3 a4", Side::Black);
        let mut proof = Proof::new(&start, LEAF_NODES);
        proof.first = leaf(point("h8"));
        check(&proof).map_err(|flaw| flaw.fault)
    };
    assert_eq!(
        Rule::ALL.map(overline),
        [
            Ok(()),
            Err(Fault::Unsolved),
            Err(Fault::NotWon),
            Err(Fault::Unsolved),
            Ok(())
        ]
    );
}

#[test]
fn a_file_that_is_cut_grown_or_of_another_version_is_refused() {
    let bytes = SMALL.to_bytes();
    for length in 0..bytes.len() {
        assert!(Proof::from_bytes(&bytes[..length]).is_err());
    }
    assert!(Proof::from_bytes(&[&bytes[..], b"x"].concat()).is_err());
    assert_eq!(Proof::from_bytes(b"h8i9"), Err(FormatError::NotAProof));
    let mut later = bytes;
    later[8] = 2;
    assert_eq!(Proof::from_bytes(&later), Err(FormatError::Version(2)));
}

#[test]
fn a_flipped_bit_is_refused_or_changes_nothing() {
    let bytes = SMALL.to_bytes();
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1 << (place % 8);
        // The date in gzip's header, for one, has no checksum.
        assert!(Proof::from_bytes(&damaged).map_or(true, |proof| proof == *SMALL));
    }
}

#[test]
fn damage_behind_a_good_checksum_never_panics() {
    let body = unpack(&SMALL.to_bytes()).unwrap();
    let (mut rng, mut refused) = (Rng::with_seed(1), 0);
    for round in 0..400 {
        let mut body = body.clone();
        let place = rng.usize(..if round % 2 == 0 { 100 } else { body.len() });
        body[place] = if rng.bool() { rng.u8(..16) } else { rng.u8(..) };
        match Proof::from_bytes(&pack(&body)) {
            Ok(proof) => {
                proof.look_up(SMALL.start());
                proof.look_up(&first_node());
                proof.open_lines();
                refused += usize::from(proof.check().is_err());
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 200, "{refused}");
}
