//! Hints, causes and second tries, at the player's level.

use std::collections::BTreeSet;

use super::{findings, findings_in, number, with_coach};
use crate::board::{Rule, Side, Symmetry};
use crate::coach::*;
use crate::game::Game;
use crate::testing::{game, point, setup};

fn level(number: u32) -> Skill {
    number.try_into().unwrap()
}

pub(super) fn review(game: &Transcript, skill: Skill) -> Vec<Judgement> {
    let review = Review::new(game, &findings(game), skill);
    review.moves.into_iter().flatten().collect()
}

fn cause(judgement: &Judgement) -> Option<Cause> {
    judgement.explanation.as_ref().map(|each| each.cause)
}

fn judge(start: Game, name: &str, skill: Skill) -> Judgement {
    review(&Transcript::new(start, [Some(point(name))]), skill).remove(0)
}

#[test]
fn a_danger_on_the_board_is_named_before_a_win() {
    for (game, warning, reason) in [
        (
            game(Rule::Freestyle, "h8e8f7e7d5f9e6g8d6d7c6g10"),
            Warning::FacesFour,
            Reason::BlocksFour,
        ),
        (
            setup(Rule::Freestyle, "c3 d3 e3 f3", "h8 i8 j8 k8", Side::Black),
            Warning::FacesFour,
            Reason::MakesFive,
        ),
        (
            setup(Rule::Freestyle, "c3 d3 e3", "h8 i8 j8", Side::Black),
            Warning::FacesThree,
            Reason::WinsByForce,
        ),
        (
            setup(Rule::Freestyle, "a1", "h8 i8 j8 k8", Side::Black),
            Warning::FacesFour,
            Reason::LastsLongest,
        ),
        (
            game(Rule::Standard, "h8k8i7j6k9j7l9j8j9i9k7k6j5"),
            Warning::Calm,
            Reason::Resists,
        ),
    ] {
        let hint = with_coach(|coach| coach.hint(&game, Skill::ENGINE, None)).unwrap();
        assert_eq!((hint.warning, hint.reason), (warning, reason), "{game:?}");
    }
}

#[test]
fn a_hint_speaks_of_a_long_win_only_to_one_who_could_find_it() {
    let game = game(Rule::Freestyle, "h8j9a1i10o1j10a15");
    let [novice, engine] =
        [1, 8].map(|number| with_coach(|coach| coach.hint(&game, level(number), None)).unwrap());
    assert!(engine.warning == Warning::CanWin && engine.win_in > Some(5));
    assert_eq!((novice.win_in, &novice.line), (None, &engine.line));
    assert!(novice.reason != Reason::WinsByForce && novice.win_chance < 0.9);
}

#[test]
fn a_better_outlook_is_a_better_chance_at_every_level() {
    let scores = [
        -29_998, -29_990, -29_950, -4000, -300, 0, 300, 4000, 29_951, 29_991, 29_999,
    ];
    for skill in (1..=8).map(level) {
        let chances = scores.map(|score| skill.outlook_of(score).win_chance);
        assert!(chances.is_sorted(), "{skill:?}: {chances:?}");
        assert!(chances[0] < 0.2 && chances[10] > 0.95, "{skill:?}");
    }
    assert!(level(2).outlook_of(900).win_chance < 0.7);
    assert!(
        ["0", "9", "two"]
            .iter()
            .all(|text| text.parse::<Skill>().is_err())
    );
}

#[test]
fn each_kind_of_error_has_its_cause() {
    use Cause::*;
    let (free, renju) = (Rule::Freestyle, Rule::Renju);
    for (rule, black, white, played, expected) in [
        (free, "g8", "h8 i8 j8 k8", "g9", UnblockedFour),
        (free, "g7 h11", "g8 h8 j8", "h10", UnblockedThree),
        (free, "c3 d3 e3 f3", "b3", "h8", MissedFive),
        (free, "f8 g8 h8", "c3 d3 e3", "h9", MissedOpenFour),
        (
            free,
            "f8 g8 h8 i9 i10",
            "e8 c3 d3 e3",
            "f3",
            MissedFourThree,
        ),
        (
            free,
            "e8 h9 j10 h10 j9",
            "f8 g8 h8 i9 i10",
            "o15",
            AllowedFourThree,
        ),
        (renju, "f8 g8 h9 h10", "a1 o1 a15 o15", "h8", Foul),
        (free, "h8", "i9", "a1", FarFromPlay),
    ] {
        let judgement = judge(setup(rule, black, white, Side::Black), played, level(2));
        assert_eq!(cause(&judgement), Some(expected), "{black} / {white}");
    }
}

#[test]
fn errors_from_real_games_have_their_causes() {
    use Cause::*;
    let (free, renju) = (Rule::Freestyle, Rule::Renju);
    for (rule, moves, played, expected) in [
        (renju, "h8i10i8j9k8", "g8", WrongEnd),
        (renju, "h8f9g6f7h7f8f6c11i9f11f10g7", "e11", ForbiddenTrap),
        (
            free,
            "h8k11i11k10h10k9k12l10j12g9l12i12h9h11j11i10k8j13",
            "h7",
            WastedFour,
        ),
        (free, "h8f9g7i9h9h7f8g8i6e8", "h6", WastedThree),
        (free, "h8g7g9i5h6h7f8i7j7g6e7h10", "e8", AllowedDoubleThree),
        (free, "l12k10n10k11l11l10k9j12i13", "j11", LostInitiative),
        (renju, "h8e5", "g5", WeakShape),
    ] {
        let game = Transcript::new(game(rule, moves), [Some(point(played))]);
        let review = Review::new(&game, &findings_in(&game, 40_000), Skill::ENGINE);
        assert_eq!(
            cause(review.moves[0].as_ref().unwrap()),
            Some(expected),
            "{moves}"
        );
    }
}

#[test]
fn a_trap_shows_the_forbidden_point_and_the_lines_that_forbid_it() {
    let start = setup(Rule::Renju, "f8 g8 h9 h10 c3", "d4 e5 f6", Side::White);
    let explanation = judge(start, "h8", level(2)).explanation.unwrap();
    assert_eq!(
        (explanation.cause, explanation.line, explanation.rings),
        (Cause::MissedTrap, vec![number("g7")], vec![number("h8")])
    );
    assert!(!explanation.foul_lines.is_empty());
}

#[test]
fn a_beginner_is_told_of_the_split_three_and_of_no_long_win() {
    let game = Transcript::from(&game(Rule::Freestyle, "h8h9i8g10k8a1j8"));
    let moves = review(&game, level(2));
    let explanation = moves[5].explanation.as_ref().unwrap();
    assert_eq!(
        (explanation.cause, &explanation.threats[0].points),
        (Cause::UnblockedThree, &vec![number("j8")])
    );
    assert!(moves[5].grade >= Grade::Mistake);
    let is_short = |plies: Option<i32>| plies.is_none_or(|plies| plies.abs() <= 6);
    assert!(
        moves
            .iter()
            .all(|each| is_short(each.best_win_in) && !each.missed_win)
    );
}

#[test]
fn ignoring_a_three_or_a_four_is_never_praised_even_in_a_lost_game() {
    let game = Transcript::from(&game(Rule::Freestyle, "h8j9a1i10o1j10a15k10o15h10c1l10"));
    for skill in [1, 4, 8].map(level) {
        let moves = review(&game, skill);
        assert_eq!(
            [8, 10].map(|ply| cause(&moves[ply])),
            [Some(Cause::UnblockedThree), Some(Cause::UnblockedFour)]
        );
        assert!(moves[8].grade >= Grade::Mistake && moves[10].is_error());
        assert!([number("g10"), number("l10")].contains(&moves[10].best_line[0]));
    }
}

#[test]
fn a_pass_is_judged_as_any_move_is() {
    let moves = ["h8", "", "i8", "", "j8", "", "k8"];
    let moves = moves.map(|name| (!name.is_empty()).then(|| point(name)));
    let moves = review(&Transcript::new(game(Rule::Renju, ""), moves), level(4));
    assert_eq!(
        (moves.len(), cause(&moves[5]), moves[6].win_in),
        (7, Some(Cause::UnblockedThree), Some(3))
    );
    let drawn = Transcript::new(game(Rule::Renju, "h8"), [None, None]);
    assert_eq!(review(&drawn, Skill::ENGINE)[1].win_chance, 0.5);
}

#[test]
fn a_second_try_accepts_the_hint_and_its_images_but_not_the_move_itself() {
    for (moves, played, count) in [("h8", "k8", 4), ("h8j8h7j9j7h6i6i7k9k8i8", "h9", 1)] {
        let game = game(Rule::Renju, moves);
        let mistake = Mistake {
            played: Some(point(played)),
            better: point("a1"),
            loss: 0.0,
        };
        let hint = with_coach(|coach| coach.hint(&game, Skill::ENGINE, mistake.played)).unwrap();
        let accepts = |tried| {
            let retry = with_coach(|coach| coach.retry(&game, mistake, tried, Skill::ENGINE));
            retry.unwrap().is_accepted
        };
        let hinted = game.board().point_at(hint.line[0]).unwrap();
        let images: BTreeSet<_> = (Symmetry::all().into_iter())
            .filter(|symmetry| symmetry.preserves(game.board()))
            .map(|symmetry| symmetry.apply(hinted, game.board().size()))
            .collect();
        assert_eq!(images.len(), count);
        assert!(images.into_iter().all(accepts));
        assert!(!accepts(point(played)) && !accepts(point("b14")));
    }
}

#[test]
fn a_rated_opponent_is_each_level_at_that_level_s_rating() {
    for number in 1..=7 {
        let (level, rating) = (
            Level::new(number).unwrap(),
            Level::RATINGS[number as usize - 1],
        );
        assert_eq!(Level::rated(rating), level);
        assert_ne!(Level::rated(rating + 100), level);
    }
    assert_eq!(Level::rated(0), Level::rated(100));
    assert_eq!(Level::rated(9000), Level::rated(Level::RATINGS[7]));
}
