//! The page's proofs. Their full check takes minutes, so this solves a sample of their leaves,
//! which is enough to tell when a change to the solver has outdated them.

use std::path::Path;

use fastrand::Rng;

use super::play::play_out;
use super::*;

#[test]
fn each_shipped_proof_is_small_and_holds_as_far_as_it_claims() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/opening-book/proofs");
    for rule in [Rule::Freestyle, Rule::Standard] {
        let bytes = std::fs::read(folder.join(format!("{rule}.proof"))).unwrap();
        assert!(bytes.len() <= 1_000_000);
        let (proof, empty) = (Proof::from_bytes(&bytes).unwrap(), game(rule, ""));
        assert_eq!(proof.start(), &empty);

        let list = proof.check().unwrap();
        assert_eq!(list.open_line().is_none(), proof.win().is_some());
        let (mut rng, mut solver) = (Rng::with_seed(1), LeafSolver::default());
        for _ in 0..300 {
            let number = rng.usize(..list.leaf_count());
            list.solve(number, &mut solver).unwrap();
        }

        let Standing::Defence { mut defences, .. } = proof.look_up(&game(rule, "h8")) else {
            panic!("the first stone is in the centre");
        };
        defences.retain(|defence| defence.win.is_some());
        for defence in defences.iter().step_by(defences.len() / 8) {
            let mut opening = game(rule, "h8");
            opening.play(defence.point).unwrap();
            play_out(&proof, opening, &mut rng, &mut solver);
        }
    }
}
