use chess_ai::eval::{Evaluator, Trace, Weights};
use chess_ai::{Board, Color, fen};

use crate::random_game;

fn positions() -> impl Iterator<Item = Board> {
    (0..300).map(|seed| random_game(seed, seed as usize).board().clone())
}

fn score(text: &str) -> i32 {
    Evaluator::new(&Weights::default()).evaluate(&fen::parse(text).unwrap())
}

#[test]
fn swapping_the_colours_keeps_the_score() {
    for board in positions() {
        let swap = |letter: char| {
            if letter.is_ascii_alphabetic() {
                char::from(letter as u8 ^ 32)
            } else {
                letter
            }
        };
        let text: String = board.to_string().chars().map(swap).collect();
        let ranks: Vec<_> = text.split(' ').next().unwrap().rsplit('/').collect();
        let swapped = format!("{} {} - -", ranks.join("/"), !board.side_to_move());
        assert_eq!(score(&swapped), score(&board.to_string()), "{board}");
    }
}

#[test]
fn the_trace_that_is_tuned_gives_the_evaluation() {
    let weights = Weights::default();
    for (trace, board) in positions().filter_map(|board| Some((Trace::new(&board)?, board))) {
        let worth = |&(index, count): &(u16, i16)| {
            let [early, late] = weights.0[usize::from(index)].map(f32::from);
            f32::from(count) * (early * trace.shares[0] + late * trace.shares[1])
        };
        let sign = if board.side_to_move() == Color::White {
            1.0
        } else {
            -1.0
        };
        let traced = sign * trace.counts.iter().map(worth).sum::<f32>();
        assert!(
            (traced - score(&board.to_string()) as f32).abs() < 1.01,
            "{board}"
        );
    }
}

#[test]
fn weights_survive_their_file_and_a_bad_one_is_refused() {
    assert_eq!(
        Weights::default().to_string().parse(),
        Ok(Weights::default())
    );
    for text in [
        "TEMPO 1,1",
        "chess-weights 1 TEMPO 1",
        "chess-weights 1 LUCK 1,1",
        "chess-weights 12",
    ] {
        assert!(text.parse::<Weights>().is_err(), "{text}");
    }
}

#[test]
fn material_that_cannot_win_scores_less_than_a_pawn_or_two() {
    assert!(score("4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1") < 150);
    assert!(score("4k1n1/8/8/8/8/8/8/R3K3 w - - 0 1") < 100);
    assert!(score("4k1n1/8/8/8/8/8/8/3QK3 w - - 0 1") > 400);
}
