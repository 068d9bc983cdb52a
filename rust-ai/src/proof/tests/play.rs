//! Looking games up, and playing them to the end.

use fastrand::Rng;

use super::*;
use crate::board::{Point, Symmetry};
use crate::testing::empty_points;

fn image(game: &Game, symmetry: Symmetry) -> Game {
    let mut image = Game::new(game.rule(), 15).unwrap();
    for &point in game.moves() {
        image.play(symmetry.apply(point, 15)).unwrap();
    }
    image
}

fn attacks(proof: &Proof, game: &Game) -> Vec<Attack> {
    match proof.look_up(game) {
        Standing::Attack(attacks) => attacks,
        other => panic!("{other:?}"),
    }
}

/// Plays `proof` from `game` against a mix of stubborn, near and far moves. Every length that it
/// gives must hold, and be shorter than the one before.
pub fn play_out(proof: &Proof, mut game: Game, rng: &mut Rng, solver: &mut LeafSolver) {
    let mut left = u32::MAX;
    while game.outcome().is_none() {
        let point = if game.to_move() == proof.attacker() {
            let next = proof.winning_move(&game, rng, solver, &mut Untimed);
            let next = next.unwrap_or_else(|| panic!("no move after {:?}", game.moves()));
            assert!(next.plies <= left, "{next:?} after {:?}", game.moves());
            left = next.plies;
            next.point
        } else {
            defence(proof, &game, rng, solver)
        };
        left = left.checked_sub(1).expect("the game outlasts its bound");
        game.play(point).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner(), Some(proof.attacker()));
}

fn defence(proof: &Proof, game: &Game, rng: &mut Rng, solver: &mut LeafSolver) -> Point {
    let mut points = empty_points(game.board());
    let last = *game.moves().last().unwrap();
    match (rng.u8(..6), proof.look_up(game)) {
        (0, _) => {}
        (1, _) => points.retain(|point| point.distance(last) <= 3),
        (_, Standing::Defence { defences, .. }) => return defences[rng.usize(..6)].point,
        (_, Standing::PastLeaf(trail)) => {
            return trail.follow(game, solver, &mut Untimed).unwrap().point;
        }
        (_, other) => panic!("{other:?} after {:?}", game.moves()),
    }
    rng.choice(points).unwrap()
}

#[test]
fn every_game_ends_within_every_length_given_in_any_orientation() {
    let (mut rng, mut solver) = (Rng::with_seed(1), LeafSolver::default());
    for symmetry in Symmetry::all().into_iter().cycle().take(64) {
        let start = image(&game(Rule::Freestyle, START), symmetry);
        play_out(&SMALL, start, &mut rng, &mut solver);
    }
}

#[test]
fn a_stone_that_is_beside_the_point_does_not_lengthen_the_win_after_a_quiet_leaf() {
    let [start, leaf] = ["h8a1i9o1", "h8a1i9o1i7"].map(|moves| game(Rule::Freestyle, moves));
    let (mut rng, mut solver) = (Rng::with_seed(2), LeafSolver::default());
    let mut proof = Proof::new(&start, 500_000);
    let win = solver.prove(&key::upright(&leaf).0, 500_000, &mut Untimed);
    proof.first = tree::Answer::Leaf {
        point: point("i7"),
        plies: win.unwrap().plies as u8,
        work: 1,
    };
    for _ in 0..60 {
        play_out(&proof, start.clone(), &mut rng, &mut solver);
    }
}

#[test]
fn the_order_of_the_moves_does_not_matter() {
    let [first, second] = [START, "i9g7h8a1"].map(|moves| game(Rule::Freestyle, moves));
    assert_eq!(attacks(&SMALL, &first), attacks(&SMALL, &second));
    for other in [game(Rule::Standard, START), game(Rule::Freestyle, "h8a1i9")] {
        assert!(matches!(SMALL.look_up(&other), Standing::Unknown(_)));
    }
}

#[test]
fn a_symmetric_position_offers_each_image_of_its_win() {
    let start = game(Rule::Freestyle, "g8a15h8o15i8h1");
    let proof = prove(&start);
    let mut rng = Rng::with_seed(1);
    let attacks = attacks(&proof, &start);
    let mut chosen: Vec<_> = (0..20)
        .map(|_| Attack::choose(&attacks, &mut rng).unwrap().point)
        .collect();
    chosen.sort();
    chosen.dedup();
    assert_eq!(chosen, [point("f8"), point("j8")]);
}

#[test]
fn defences_are_ranked_by_the_size_of_their_proofs_which_add_up() {
    let mut game = game(Rule::Freestyle, START);
    let first = attacks(&SMALL, &game)[0];
    game.play(first.point).unwrap();
    let Standing::Defence { win, defences } = SMALL.look_up(&game) else {
        panic!("the first move leads to a node");
    };
    let wins: Vec<Win> = defences
        .iter()
        .map(|defence| defence.win.unwrap())
        .collect();
    assert_eq!(wins.len(), 220);
    assert!(wins.is_sorted_by(|a, b| a.size >= b.size) && wins[0].size > 4 * wins[219].size);
    let total = Win {
        plies: wins.iter().map(|win| win.plies).max().unwrap(),
        size: wins.iter().map(|win| win.size).sum(),
    };
    assert_eq!((win, first.win), (Some(total), total.earlier()));
}

#[test]
fn a_move_outside_the_tree_is_judged_by_the_solver() {
    let proof = prove(&game(Rule::Freestyle, "h8b2i8b3j8b4"));
    let judge = |last: &str| {
        let game = game(Rule::Freestyle, &format!("h8b2i8b3j8b4{last}"));
        let (Standing::PastLeaf(trail) | Standing::Unknown(Some(trail))) = proof.look_up(&game)
        else {
            panic!("the proof has no node");
        };
        let next = trail.follow(&game, &mut LeafSolver::default(), &mut Untimed);
        next.map(|next| next.plies)
    };
    assert_eq!(["g8", "k8", "o15"].map(judge), [Some(2), Some(2), None]);
}

#[test]
fn a_report_has_lines_that_end_the_game_within_their_scores() {
    let (mut game, mut solver) = (game(Rule::Freestyle, START), LeafSolver::default());
    for sign in [1, -1, 1, -1] {
        let report = SMALL.report(&game, 2, &mut solver, &mut Untimed).unwrap();
        let plies = sign * report.win_in().unwrap();
        for line in &report.lines {
            let mut end = game.clone();
            line.moves
                .iter()
                .for_each(|&point| end.play(point).unwrap());
            assert_eq!(end.outcome().unwrap().winner(), Some(Side::Black));
            assert!(line.moves.len() as i32 <= sign * crate::search::win_in(line.score).unwrap());
        }
        assert!(plies > 0);
        game.play(report.best).unwrap();
    }
}
