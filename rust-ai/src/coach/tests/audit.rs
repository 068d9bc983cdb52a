//! Holds the coach to naive checkers, in games between levels 1 to 4.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{naive, with_coach};
use crate::board::{Point, Rule, Symmetry};
use crate::coach::*;
use crate::game::Game;
use crate::solve::naive::checker::{Checker, Doubt};
use crate::solve::naive::referee::Referee;
use crate::solve::naive::{cell, colour, referee, with_stones};
use crate::solve::{Method, Solver};
use crate::testing::{empty_points, game};

/// How often each thing was seen, and confirmed.
type Counts = BTreeMap<String, usize>;

fn count(counts: &mut Counts, name: impl Into<String>) {
    *counts.entry(name.into()).or_default() += 1;
}

fn play_game(rules: &[Rule], seed: u64) -> Game {
    let rule = rules[seed as usize % rules.len()];
    let (mut game, mut rng) = (game(rule, "h8"), Rng::with_seed(seed));
    let levels = [rng.u32(1..=4), rng.u32(1..=4)].map(|level| Level::new(level).unwrap());
    while game.outcome().is_none() && game.moves().len() < 80 {
        let level = levels[game.moves().len() % 2];
        let report = with_coach(|coach| coach.play(&game, level, None, &mut rng));
        game.play(report.unwrap().best).unwrap();
    }
    game
}

fn check_hint(game: &Game, hint: &Hint, counts: &mut Counts) {
    let point = game.board().point_at(hint.line[0]).unwrap();
    let (tactic, faced) = (naive::tactic(game, point), naive::faced(game));
    let named = match hint.warning {
        Warning::FacesFour => Some(ThreatKind::Four),
        Warning::FacesThree => Some(ThreatKind::OpenThree),
        _ => None,
    };
    assert_eq!(named, faced, "{game:?}");
    count(counts, format!("hint: {:?}", hint.warning));

    let (wins, loses) = (hint.win_in > Some(0), hint.win_in.is_some_and(|n| n < 0));
    let fits = match hint.reason {
        Reason::MakesFive => tactic == Tactic::Five && hint.win_in == Some(1),
        Reason::WinsByForce => wins && hint.win_chance > 0.5,
        Reason::LastsLongest => loses && hint.win_chance < 0.5,
        Reason::BlocksFour => naive::faced(&naive::again(game, point)) != faced,
        Reason::BlocksThree => !loses && naive::faced(&naive::again(game, point)).is_none(),
        Reason::Counterattacks if faced.is_some() => !loses && tactic.is_attack(),
        Reason::Resists => hint.win_chance < 0.5,
        Reason::Counterattacks | Reason::Attacks => hint.win_chance >= 0.3 && tactic.is_attack(),
        Reason::StopsAttack | Reason::Builds | Reason::Hinders => hint.win_chance >= 0.3,
    };
    assert!(fits, "{hint:?} in {game:?}");
}

/// `None` if the proof is too large for the checker.
fn wins_naively(game: &Game, first: Point) -> Option<bool> {
    let (mut solver, mut first) = (Solver::new(1 << 24), Some(vec![first]));
    let adviser = |board: &Referee| {
        let line = (first.take()).or_else(|| solver.advise(&with_stones(game, board), Method::Vct));
        Some(line?.into_iter().map(cell).collect())
    };
    match Checker::check(referee(game), colour(game.to_move()), adviser, 60) {
        Err(Doubt::TooLarge) => None,
        verdict => Some(verdict.is_ok()),
    }
}

/// `None` for what the checker cannot decide. It cannot tell that one block is better than
/// another, or that a threat was wasted, so of those it confirms only the shapes.
fn confirm(before: &Game, played: Point, explanation: &Explanation) -> Option<bool> {
    use Cause::*;
    let (next, tactic) = (after(before, played), naive::tactic(before, played));
    let shown = if explanation.is_before { before } else { &next };
    let [first, ring] =
        [&explanation.line, &explanation.rings].map(|each| points(shown.board(), each).next());
    let starts_with = |wanted| first.map(|point| naive::tactic(shown, point)) == Some(wanted);
    let wins_by = |shape| match starts_with(shape) {
        true => wins_naively(shown, first?),
        false => Some(false),
    };
    let (faced, left) = (
        naive::faced(before),
        naive::faced(&naive::again(before, played)),
    );
    let line: Vec<_> = points(shown.board(), &explanation.line).collect();
    let end = (line.iter()).fold(shown.clone(), |game, &point| after(&game, point));
    Some(match explanation.cause {
        Foul => tactic == Tactic::Foul,
        UnblockedFour => faced == Some(ThreatKind::Four) && left == faced,
        UnblockedThree => faced == Some(ThreatKind::OpenThree) && left == faced,
        WrongEnd => {
            let other = naive::faced(&naive::again(before, ring?));
            faced.is_some() && left != faced && other != faced
        }
        MissedFive => starts_with(Tactic::Five) && tactic != Tactic::Five,
        MissedOpenFour => wins_by(Tactic::OpenFour)?,
        MissedDoubleFour | AllowedDoubleFour => wins_by(Tactic::DoubleFour)?,
        MissedFourThree | AllowedFourThree => wins_by(Tactic::FourThree)?,
        MissedDoubleThree | AllowedDoubleThree => wins_by(Tactic::DoubleThree)?,
        MissedTrap | ForbiddenTrap => {
            let is_foul = referee(&end).is_foul(cell(ring?), colour(end.to_move()));
            is_foul && naive::faced(&end) == Some(ThreatKind::Four) && wins_naively(shown, first?)?
        }
        MissedVcf | AllowedVcf => {
            let mut game = shown.clone();
            let mut is_forcing = |pair: &[Point]| {
                game.play(pair[0]).unwrap();
                let faces_four = naive::faced(&game) == Some(ThreatKind::Four);
                faces_four && game.play(pair[1]).is_ok()
            };
            line.chunks_exact(2).all(&mut is_forcing) && wins_naively(shown, first?)?
        }
        MissedVct | AllowedVct => wins_naively(shown, first?)?,
        WastedFour => naive::faced(&next) == Some(ThreatKind::Four),
        WastedThree => naive::faced(&next) == Some(ThreatKind::OpenThree),
        LostInitiative => !tactic.is_attack() && naive::tactic(shown, first?).is_attack(),
        FarFromPlay => {
            let empty = empty_points(before.board());
            let mut near = before.board().points().filter(|p| p.distance(played) <= 2);
            near.all(|point| empty.contains(&point))
        }
        UnblockedTwo => {
            let theirs = Game::from_setup(before.rule(), before.board().clone(), next.to_move());
            !matches!(
                naive::tactic(&theirs, first?),
                Tactic::Block | Tactic::Quiet
            )
        }
        WeakShape => {
            let again = naive::again(before, first?);
            let mut thirds = empty_points(again.board()).into_iter();
            let is_new = |third| naive::tactic(&again, third) != naive::tactic(before, third);
            thirds.any(is_new)
        }
        MissedKeyPoint => return None,
    })
}

fn check_retry(game: &Game, mistake: Mistake, skill: Skill, counts: &mut Counts) {
    let hint = with_coach(|coach| coach.hint(game, skill, mistake.played)).unwrap();
    let (board, point) = (game.board(), game.board().point_at(hint.line[0]).unwrap());
    let symmetries = Symmetry::all().into_iter();
    let mut images: Vec<_> = (symmetries.filter(|each| each.preserves(board)))
        .map(|each| board.index_of(each.apply(point, board.size())))
        .collect();
    images.sort_unstable();
    images.dedup();
    for image in points(board, &images) {
        let retry = with_coach(|coach| coach.retry(game, mistake, image, skill)).unwrap();
        assert!(retry.is_accepted, "{image:?} in {game:?}");
        count(counts, "retry: accepted");
    }
}

/// Hints and retries are at the game's own level, or as the engine, by turns. Reviews are both.
fn audit(rules: &[Rule], positions: usize, nodes: u64) -> Counts {
    let (mut counts, mut seen) = (Counts::new(), 0);
    for seed in 0.. {
        let game = Transcript::from(&play_game(rules, seed));
        let plies = game.moves().len();
        let findings: Vec<_> = (0..=plies)
            .map(|ply| Some(with_coach(|coach| coach.examine(&game, ply, nodes))))
            .collect();
        let skills = [Skill::ENGINE, (1 + seed as u32 % 4).try_into().unwrap()];
        for (turn, skill) in skills.into_iter().enumerate() {
            let review = Review::new(&game, &findings, skill);
            for (ply, judgement) in review.moves.iter().flatten().enumerate() {
                let (before, played) = (game.position(ply), game.moves()[ply].unwrap());
                let cause = judgement.explanation.as_ref().map(|each| each.cause);
                if judgement.grade == Grade::Blunder {
                    let view = ["engine", "level"][turn];
                    count(&mut counts, format!("blunders, {view}: all"));
                    count(&mut counts, format!("blunders, {view}: {cause:?}"));
                }
                if let Some(explanation) = &judgement.explanation {
                    let verdict = confirm(before, played, explanation);
                    assert_ne!(
                        verdict,
                        Some(false),
                        "{explanation:?} {played:?} {before:?}"
                    );
                    count(&mut counts, format!("causes confirmed: {verdict:?}"));
                }
                if seen == positions || turn != seed as usize % 2 {
                    continue;
                }
                seen += 1;
                let hint = with_coach(|coach| coach.hint(before, skill, None)).unwrap();
                check_hint(before, &hint, &mut counts);
                if judgement.is_error() {
                    let mistake = Mistake {
                        played: Some(played),
                        better: before.board().point_at(judgement.best_line[0]).unwrap(),
                        loss: judgement.loss,
                    };
                    check_retry(before, mistake, skill, &mut counts);
                }
            }
        }
        if seen == positions {
            break;
        }
    }
    counts
}

#[test]
fn naive_checkers_confirm_the_hints_and_causes_of_a_game() {
    let counts = audit(&[Rule::Freestyle], 8, 5_000);
    assert!(counts["causes confirmed: Some(true)"] > 0, "{counts:#?}");
}

#[test]
#[ignore = "it takes a quarter of an hour, and gives the figures of docs/benchmarks.md"]
fn a_thousand_positions() {
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju];
    let counts = audit(&rules, 1000, Coach::REVIEW_NODES);
    println!("{counts:#?}");
    for view in ["engine", "level"] {
        let of = |cause| counts.get(&format!("blunders, {view}: {cause}")).copied();
        assert!(100 * of("None").unwrap_or(0) <= 15 * of("all").unwrap());
    }
}

#[test]
#[ignore = "it takes a few minutes"]
fn naive_checkers_confirm_the_hints_and_causes_in_caro() {
    let counts = audit(&[Rule::Caro, Rule::CaroFree], 150, 5_000);
    println!("{counts:#?}");
    assert!(counts["causes confirmed: Some(true)"] > 0);
}
