mod audit;
mod caro;
mod naive;
mod opener;
mod reasons;

use std::collections::HashSet;

use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::board::{Rule, Side};
use crate::monitor::Untimed;
use crate::testing::{cases, empty_points, game, point, running_games, setup};

fn with_coach<T>(work: impl FnOnce(&mut Coach) -> T) -> T {
    work(&mut Coach::new(&mut Engine::new(0), &mut Untimed))
}

fn number(name: &str) -> usize {
    point(name).row() * 15 + point(name).col()
}

/// Black's h8 makes a four, after which j10 makes a four and an open three.
fn two_step_vcf() -> Game {
    setup(
        Rule::Freestyle,
        "e8 f8 g8 i9 k11 j11 j12",
        "d8 l12 a1 o1 a15 o15 c1",
        Side::Black,
    )
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn tactics_agree_with_a_naive_classifier(game in running_games(60)) {
        for point in game.board().points_near_stones() {
            prop_assert_eq!(Tactic::of(&game, point), naive::tactic(&game, point), "{:?} in {:?}", point, game);
        }
    }

    #[test]
    fn every_level_plays_a_legal_move_and_takes_a_five(game in running_games(50), level in 1..=6u32, seed in any::<u64>()) {
        let report = with_coach(|coach| coach.play(&game, Level::new(level).unwrap(), None, &mut Rng::with_seed(seed))).unwrap();
        let tactics: Vec<_> = empty_points(game.board()).into_iter().map(|point| Tactic::of(&game, point)).collect();
        let tactic = Tactic::of(&game, report.best);
        prop_assert_eq!(report.lines[0].moves[0], report.best);
        prop_assert_eq!(tactic == Tactic::Five, tactics.contains(&Tactic::Five));
        prop_assert_eq!(tactic == Tactic::Foul, tactics.iter().all(|&tactic| tactic == Tactic::Foul));
    }
}

#[test]
fn each_shape_has_its_name() {
    for (black, white, tactic) in [
        ("e8 f8 g8", "", Tactic::OpenFour),
        ("e8 f8 g8", "d8", Tactic::Four),
        ("d8 e8 f8", "c8", Tactic::BrokenFour),
        ("e8 f8 g8", "d8 c3 d3 e3", Tactic::CounterFour),
        ("e8 f8 g8 h9 h10", "d8", Tactic::FourThree),
        ("d8 f8 g8 j8 k8", "", Tactic::DoubleFour),
        ("f8 g8 h9 h10", "", Tactic::DoubleThree),
        ("e8 g8", "", Tactic::OpenThree),
        ("f8 g8", "e8", Tactic::Quiet),
        ("", "e8 f8 g8", Tactic::Block),
        ("", "d8 e8 f8", Tactic::Quiet),
    ] {
        let game = setup(Rule::Freestyle, black, white, Side::Black);
        assert_eq!(Tactic::of(&game, point("h8")), tactic, "{black} / {white}");
    }
}

#[test]
fn a_renju_three_whose_open_four_also_makes_five_is_not_named() {
    let name = |rule| {
        let game = setup(rule, "g8 j8 h9 h10 i4 i5 i6 i7", "i3", Side::Black);
        assert_eq!(
            Tactic::of(&game, point("h8")),
            naive::tactic(&game, point("h8"))
        );
        Tactic::of(&game, point("h8"))
    };
    assert_eq!(name(Rule::Renju), Tactic::OpenThree);
    assert_eq!(name(Rule::Standard), Tactic::DoubleThree);
}

#[test]
fn only_the_first_threat_of_a_forced_win_starts_it() {
    let names = |mut game: Game, moves: &str| -> Vec<_> {
        let mut name = |name| {
            game.play(point(name)).unwrap();
            with_coach(|coach| coach.name_last_move(&game)).unwrap()
        };
        moves.split(' ').map(&mut name).collect()
    };
    use Tactic::*;
    assert_eq!(
        names(two_step_vcf(), "h8 i8 j10"),
        [StartsVcf, Block, FourThree]
    );
    let lone_stones = setup(Rule::Freestyle, "g8 h8 h9", "a1 o1 a15", Side::Black);
    assert_eq!(names(lone_stones, "i8")[0], StartsVct);
    let lone_two = setup(Rule::Freestyle, "g8 h8", "g9 h9 h7", Side::Black);
    assert_eq!(names(lone_two, "i8")[0], OpenThree);
}

#[test]
fn threats_list_their_stones_and_the_points_that_carry_them_out() {
    let game = setup(Rule::Freestyle, "e8 f8 h8 a1 a2 a3 a4", "", Side::White);
    let points = |names: &str| names.split(' ').map(point).collect::<Vec<_>>();
    let threat = |kind, stones, ends| Threat {
        is_open: false,
        kind,
        stones: points(stones),
        points: points(ends),
    };
    assert_eq!(
        threats(game.board(), game.rule(), Side::Black),
        [
            threat(ThreatKind::OpenThree, "e8 f8 h8", "g8"),
            threat(ThreatKind::Four, "a4 a3 a2 a1", "a5")
        ]
    );
}

#[test]
fn the_first_level_sometimes_misses_an_open_three_and_the_fourth_never() {
    let game = game(Rule::Freestyle, "h8h9i8g10j8");
    let misses = |level| {
        let play = |seed| {
            with_coach(|coach| {
                coach.play(
                    &game,
                    Level::new(level).unwrap(),
                    None,
                    &mut Rng::with_seed(seed),
                )
            })
        };
        (0..60)
            .filter(|&seed| Tactic::of(&game, play(seed).unwrap().best) != Tactic::Block)
            .count()
    };
    assert!((6..30).contains(&misses(1)), "{}", misses(1));
    assert_eq!(misses(4), 0);
}

#[test]
fn a_level_varies_with_its_seed_and_with_nothing_else() {
    let mut used = Engine::new(1 << 20);
    for level in (1..=6).filter_map(Level::new) {
        let play = |engine: &mut Engine, seed| {
            let (mut game, mut rng) = (game(Rule::Freestyle, "h8i9c3"), Rng::with_seed(seed));
            for _ in 0..6 {
                let report = Coach::new(engine, &mut Untimed).play(&game, level, None, &mut rng);
                game.play(report.unwrap().best).unwrap();
            }
            game.moves().to_vec()
        };
        let games: Vec<_> = (0..8).map(|seed| play(&mut used, seed)).collect();
        assert!(games.iter().collect::<HashSet<_>>().len() > 1, "{level:?}");
        assert_eq!(play(&mut Engine::new(0), 7), games[7]);
    }
}

#[test]
fn a_style_follows_its_taste_only_among_near_equal_moves() {
    let game = setup(Rule::Freestyle, "d4 e4", "k11 l11", Side::Black);
    let choose = |style: Style, scores: [i32; 3]| {
        let moves: Vec<_> = ["h8", "f4", "j11"]
            .map(point)
            .into_iter()
            .zip(scores)
            .collect();
        style.choose(&game, &moves)
    };
    let styles = [Style::Territorial, Style::Offensive, Style::Defensive];
    assert_eq!(styles.map(|style| choose(style, [10, 0, -10])), [0, 1, 2]);
    assert_eq!(styles.map(|style| choose(style, [10, -100, -100])), [0; 3]);
    assert_eq!(
        styles.map(|style| choose(style, [29_991, 29_989, 0])),
        [0; 3]
    );
}

#[test]
fn a_hint_warns_of_what_matters_most_and_its_area_holds_the_move() {
    let mut threatened = two_step_vcf();
    threatened.play(point("m2")).unwrap();
    for (game, warning, reasons) in [
        (two_step_vcf(), Warning::CanWin, &[Reason::WinsByForce][..]),
        (
            game(Rule::Renju, "h8g8i8h9j8j9k8"),
            Warning::FacesFour,
            &[Reason::BlocksFour],
        ),
        (
            game(Rule::Renju, "h8h9i8g10j8"),
            Warning::FacesThree,
            &[Reason::BlocksThree],
        ),
        (
            threatened,
            Warning::FacesVcf,
            &[Reason::StopsAttack, Reason::LastsLongest],
        ),
        (
            game(Rule::Renju, "h8i9"),
            Warning::Calm,
            &[Reason::Builds, Reason::Hinders],
        ),
    ] {
        let hint = with_coach(|coach| coach.hint(&game, Skill::ENGINE, None)).unwrap();
        assert!(
            hint.warning == warning && reasons.contains(&hint.reason),
            "{hint:?}"
        );
        let ([first, last], at) = (hint.area, hint.line[0]);
        assert!(
            (first / 15..=last / 15).contains(&(at / 15))
                && (first % 15..=last % 15).contains(&(at % 15))
        );
    }
}

#[test]
fn a_puzzle_accepts_either_end_of_an_open_three_and_refutes_a_slow_move() {
    let start = setup(Rule::Renju, "f8 g8 h8", "c3 d3 e3", Side::Black);
    let ruling = |name| {
        with_coach(|coach| coach.defend(&after(&start, point(name))))
            .unwrap()
            .ruling
    };
    assert_eq!(
        ["e8", "i8", "h9"].map(ruling),
        [Ruling::Wins, Ruling::Wins, Ruling::Fails]
    );
}

#[test]
fn a_puzzle_accepts_a_quiet_win_that_the_search_misjudges() {
    let won = game(
        Rule::Renju,
        "a11a9g8f7h8g9h10j8h9h11g10f10f11e12h7h6i6j5h13",
    );
    assert_eq!(
        with_coach(|coach| coach.defend(&won)).unwrap().ruling,
        Ruling::Wins
    );
}

#[test]
fn the_defender_blocks_where_that_lasts_longer() {
    let reply = with_coach(|coach| coach.defend(&after(&two_step_vcf(), point("h8")))).unwrap();
    assert_eq!((reply.ruling, reply.point), (Ruling::Wins, number("i8")));
}

fn findings(game: &Transcript) -> Vec<Option<Finding>> {
    findings_in(game, 5_000)
}

fn findings_in(game: &Transcript, nodes: u64) -> Vec<Option<Finding>> {
    let examine = |ply| Some(with_coach(|coach| coach.examine(game, ply, nodes)));
    (0..=game.moves().len()).map(examine).collect()
}

fn review_of(game: &Game) -> Review {
    let game = Transcript::from(game);
    Review::new(&game, &findings(&game), Skill::ENGINE)
}

/// From an even start, White leaves an open three alone. Black misses that, and White blocks it.
/// Then Black leaves White's open three alone, and loses.
const TWO_BLUNDERS: &str = "b2h8c2i9d2n2n14e2m14j10a15k11g7l12";

#[test]
fn a_review_finds_the_missed_win_and_the_move_that_lost() {
    let game = Transcript::from(&game(Rule::Freestyle, TWO_BLUNDERS));
    // A shorter search overrates what is left to Black after the miss.
    let review = Review::new(&game, &findings_in(&game, 40_000), Skill::ENGINE);
    let moves: Vec<_> = review.moves.iter().flatten().collect();
    assert_eq!(
        (moves.len(), moves[5].grade, moves[6].grade),
        (14, Grade::Blunder, Grade::Blunder)
    );
    assert_eq!(
        (
            moves[6].missed_win,
            moves[6].best_win_in,
            moves[6].best_line[0]
        ),
        (true, Some(3), number("e2"))
    );
    assert_eq!(review.losing_move.map(|number| number % 2), Some(1));
    assert!(review.losing_move >= Some(7));
    assert_eq!(
        (moves[13].win_in, moves[13].tactic),
        (Some(1), Some(Tactic::Five))
    );
    assert!(
        review
            .accuracy
            .iter()
            .all(|accuracy| accuracy.is_some_and(|percent| percent < 80))
    );
}

#[test]
fn a_review_grows_from_the_end_and_gives_its_totals_only_when_complete() {
    let game = Transcript::from(&game(Rule::Freestyle, TWO_BLUNDERS));
    let mut findings = findings(&game);
    let whole = Review::new(&game, &findings, Skill::ENGINE);
    findings[9] = None;
    let part = Review::new(&game, &findings, Skill::ENGINE);
    assert!(part.moves[..10].iter().all(Option::is_none));
    assert_eq!(part.moves[11..], whole.moves[11..]);
    assert_eq!((part.accuracy, part.losing_move), ([None; 2], None));
}

#[test]
fn an_open_game_has_no_losing_move_and_a_foul_loses() {
    for moves in ["", "h8h9j10"] {
        let game = game(Rule::Renju, moves);
        assert_eq!(review_of(&game).losing_move, None);
    }
    let start = setup(Rule::Renju, "f8 g8 h9 h10", "a1 o1 a15 o15", Side::Black);
    let game = after(&start, point("h8"));
    let review = review_of(&game);
    assert_eq!((review.losing_move, review.accuracy[1]), (Some(1), None));
    assert_eq!(review.moves[0].as_ref().unwrap().win_in, Some(-1));
}
