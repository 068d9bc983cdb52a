//! The AI under each opening rule, and balancing moves.

use fastrand::Rng;

use super::with_coach;
use crate::board::{Rule, Side};
use crate::coach::{Balance, Level, after};
use crate::game::Game;
use crate::opening::{Action, Decision, Opening, OpeningRule, images};
use crate::testing::{game, point};

fn turn(rule: Rule, text: &str, moves: &str) -> Vec<Action> {
    let moves: Vec<_> = (game(rule, moves).moves().iter().copied().map(Some)).collect();
    let opening = Opening::read(text, game(rule, ""), &moves).unwrap();
    with_coach(|coach| coach.open(&opening, 100_000, &mut Rng::with_seed(1))).unwrap()
}

fn score(game: &Game, nodes: u64) -> i32 {
    let report = with_coach(|coach| coach.analyse(game, Vec::new(), nodes));
    report.unwrap().score
}

fn play_out(rule: OpeningRule, nodes: u64, rng: &mut Rng) -> Opening {
    let is_renju = !rule.fits(Rule::Standard, 15);
    let start = game([Rule::Standard, Rule::Renju][usize::from(is_renju)], "");
    let mut opening = Opening::new(rule, start).unwrap();
    while let Some(player) = opening.player_due() {
        for action in with_coach(|coach| coach.open(&opening, nodes, rng)).unwrap() {
            assert_eq!(opening.player_due(), Some(player));
            opening.apply(action).unwrap();
        }
        assert_ne!(opening.player_due(), Some(player));
    }
    opening
}

#[test]
fn two_ais_finish_every_opening_even_with_hardly_any_nodes() {
    for rule in OpeningRule::ALL {
        for nodes in [1, 3_000] {
            assert!(play_out(rule, nodes, &mut Rng::with_seed(nodes)).is_over());
        }
    }
}

#[test]
fn it_places_an_even_opening_and_takes_the_better_colour() {
    let take = |side| vec![Action::Decide(Decision::Take(side))];
    assert_eq!(turn(Rule::Standard, "Swap2:", "h8a1i9"), take(Side::Black));
    assert_eq!(
        turn(Rule::Standard, "Swap2: neither", "a1h8o15i9a15"),
        take(Side::White)
    );
    assert_eq!(
        turn(Rule::Renju, "Yamaguchi: 1", "h8h9i9"),
        take(Side::Black)
    );
    assert_eq!(turn(Rule::Renju, "RIF:", "h8i9f6")[0], take(Side::White)[0]);
    let stones = Action::stones(&turn(Rule::Standard, "Swap:", ""));
    let placed = (stones.iter()).fold(game(Rule::Standard, ""), |game, &point| after(&game, point));
    assert!(stones.len() == 3 && score(&placed, 50_000).abs() < 100);
}

#[test]
fn it_keeps_the_worst_offer_and_offers_ten_only_when_all_are_good() {
    let kept = turn(Rule::Renju, "RIF: white j10 a1", "h8h9i9g7");
    assert_eq!(kept, [Action::Place(point("a1"))]);
    let text = "Taraguchi-10: white black white";
    assert_eq!(turn(Rule::Renju, text, "h8h9i9e5").len(), 11);
    assert_eq!(turn(Rule::Renju, text, "h8i9f6j9").len(), 1);
}

#[test]
fn ranked_offers_are_best_first_and_never_symmetrical() {
    let game = game(Rule::Renju, "h8h9h7h6");
    let lines = with_coach(|coach| coach.rank_offers(&game, 10, 50_000)).unwrap();
    assert!(lines.len() == 10 && lines.is_sorted_by_key(|line| -line.score));
    for line in &lines {
        let alike = images(game.board(), line.moves[0]);
        assert_eq!(
            lines
                .iter()
                .filter(|each| alike.contains(&each.moves[0]))
                .count(),
            1
        );
    }
}

#[test]
fn a_balancing_move_or_pair_gives_up_a_lead() {
    let starts =
        ["h8h9", "h8i9", "h8h10", "h8i10", "h8j10", "h8j7"].map(|moves| game(Rule::Renju, moves));
    assert!(starts.iter().all(|start| score(start, 20_000) > 400));
    for is_pair in [false, true] {
        let wanted = Balance {
            is_pair,
            ..Balance::default()
        };
        let leads = starts.each_ref().map(|start| {
            let line = with_coach(|coach| coach.balance(start, &wanted, 300_000))
                .unwrap()
                .unwrap();
            assert_eq!(line.moves.len(), 1 + usize::from(is_pair));
            let end = (line.moves.iter()).fold(start.clone(), |game, &point| after(&game, point));
            score(&end, 100_000).abs()
        });
        // One opening's score swings with the depth, so the mean has the tighter bound.
        assert!(leads.iter().all(|&lead| lead < 200), "{leads:?}");
        assert!(leads.iter().sum::<i32>() / 6 < 80, "{leads:?}");
    }
}

#[test]
#[ignore = "it takes half an hour, and gives the figures of docs/benchmarks.md"]
fn the_opener_scores_about_half() {
    const GAMES: u64 = 100;
    let level = Level::new(6).unwrap();
    let swaps = OpeningRule::ALL
        .into_iter()
        .filter(|rule| !rule.name().ends_with("Pro"));
    let scores: Vec<_> = (swaps.map(|rule| {
        let play = |seed| {
            let rng = &mut Rng::with_seed(seed);
            let opening = play_out(rule, crate::coach::Coach::OPENING_NODES, rng);
            let mut game = opening.game().clone();
            while game.outcome().is_none() && game.moves().len() < 120 {
                let report = with_coach(|coach| coach.play(&game, level, None, rng));
                game.play(report.unwrap().best).unwrap();
            }
            let winner = game.outcome().and_then(|outcome| outcome.winner());
            winner.map_or(0.5, |side| f64::from(u8::from(opening.holder(side) == 1)))
        };
        let points: f64 = (0..GAMES).map(play).sum();
        println!("{rule}: player 1 scores {points} of {GAMES}");
        points
    }))
    .collect();
    assert!(scores.iter().all(|points| (35.0..=65.0).contains(points)));
}
