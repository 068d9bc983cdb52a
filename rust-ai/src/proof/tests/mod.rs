//! Proofs are built, checked, damaged and played.

mod damage;
mod play;
mod shipped;

use std::sync::LazyLock;

use super::*;
use crate::board::{Rule, Side};
use crate::game::Game;
use crate::monitor::Untimed;
use crate::testing::{game, point, setup};

/// Black has two stones, and wins with a quiet move. The budget is too small for it to be a leaf.
const START: &str = "h8a1i9g7";
const LEAF_NODES: u64 = 1_500;

static SMALL: LazyLock<Proof> = LazyLock::new(|| prove(&game(Rule::Freestyle, START)));

/// Does up to `tasks` tasks, and tells whether the builder has no more.
fn work(builder: &mut Builder, tasks: usize) -> bool {
    let mut worker = Worker::default();
    for _ in 0..tasks {
        let Next::Task(task) = builder.next_task() else {
            return true;
        };
        let finding = worker.work(&task, &mut Untimed);
        builder.finish(&task, finding);
    }
    false
}

fn finish(proof: Proof, share: impl Fn(usize) -> bool + Send + 'static) -> Proof {
    let mut builder = Builder::new(proof, share);
    work(&mut builder, usize::MAX);
    builder.proof()
}

fn prove(game: &Game) -> Proof {
    finish(Proof::new(game, LEAF_NODES), |_| true)
}

fn check(proof: &Proof) -> Result<(), Flaw> {
    let (list, mut solver) = (proof.check()?, LeafSolver::default());
    for number in 0..list.leaf_count() {
        list.solve(number, &mut solver)?;
    }
    list.open_line().cloned().map_or(Ok(()), Err)
}

#[test]
fn a_proof_passes_its_check_and_comes_back_from_its_file() {
    assert!(SMALL.node_count() > 1 && SMALL.win().is_some());
    assert_eq!(check(&SMALL), Ok(()));
    assert_eq!(Proof::from_bytes(&SMALL.to_bytes()).as_ref(), Ok(&*SMALL));
}

#[test]
fn the_naive_checker_confirms_a_sample_of_leaves() {
    let (list, mut solver) = (SMALL.check().unwrap(), LeafSolver::default());
    for number in (0..list.leaf_count()).step_by(list.leaf_count() / 12) {
        assert_eq!(list.replay(number, &mut solver), Ok(true));
    }
}

#[test]
fn white_can_be_the_attacker_and_a_foul_needs_no_answer() {
    // Black's l11 would be a double four.
    let start = setup(
        Rule::Renju,
        "l14 l13 l12 m11 n11 o11",
        "l15 d4 e5 e4",
        Side::White,
    );
    assert!(start.foul_at(point("l11")).is_some());
    let proof = finish(Proof::new(&start, 100), |_| true);
    assert_eq!(proof.attacker(), Side::White);
    assert!(proof.node_count() > 0 && proof.win().is_some());
    assert_eq!(check(&proof), Ok(()));
}

#[test]
fn a_win_in_caro_is_proven_against_both_blocks_of_its_fours() {
    for rule in [Rule::Caro, Rule::CaroFree] {
        // Black's three is closed at g8, so each four that it makes has two blocks.
        let proof = finish(Proof::new(&game(rule, "h8g8i8a1j8a15i10o1"), 300), |_| true);
        assert!(proof.node_count() > 0 && proof.win().is_some());
        assert_eq!(check(&proof), Ok(()));
        assert_eq!(Proof::from_bytes(&proof.to_bytes()), Ok(proof));
    }
}

#[test]
fn a_position_that_is_lost_is_given_up() {
    let lost = game(Rule::Freestyle, "a1h8a3i8a5j8a7k8");
    let mut builder = Builder::new(Proof::new(&lost, LEAF_NODES), |_| true);
    assert!(work(&mut builder, 10));
    assert!(matches!(builder.next_task(), Next::GivenUp));
    assert_eq!(builder.proof().open_lines(), [[]]);
}

#[test]
fn a_move_is_replaced_once_a_defence_to_it_is_found() {
    let mut proof = Proof::new(&game(Rule::Freestyle, "h8b2i8b3j8b4"), LEAF_NODES);
    // After this move, White's three comes first.
    proof.first = tree::Answer::Branch(point("o15"));
    let proof = finish(proof, |_| true);
    assert_eq!(proof.win().map(|win| win.plies), Some(3));
    assert_eq!((proof.node_count(), check(&proof)), (0, Ok(())));
}

#[test]
fn unfinished_work_claims_nothing_and_goes_on_from_its_file() {
    let start = game(Rule::Standard, START);
    let mut builder = Builder::new(Proof::new(&start, LEAF_NODES), |_| true);
    assert!(!work(&mut builder, 20));
    let part = Proof::from_bytes(&builder.proof().to_bytes()).unwrap();
    assert_eq!(part.win(), None);
    assert!(part.open_lines().len() > 100);
    assert!(matches!(part.look_up(&start), Standing::Unknown(_)));
    assert_eq!(check(&part).unwrap_err().fault, Fault::Open);
    assert_eq!(check(&finish(part, |_| true)), Ok(()));
}

#[test]
fn shards_merge_into_a_whole_proof() {
    let shard = |part| {
        let new = Proof::new(SMALL.start(), LEAF_NODES);
        finish(new, move |number| number % 2 == part)
    };
    let (mut whole, other) = (shard(0), shard(1));
    assert_eq!((whole.win(), other.win()), (None, None));
    whole.merge(&other).unwrap();
    assert_eq!(check(&whole), Ok(()));
    let stranger = Proof::new(&game(Rule::Standard, START), LEAF_NODES);
    assert_eq!(whole.merge(&stranger), Err(Mismatch));
}
