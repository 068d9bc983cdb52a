//! All that the page shows of a game.

use serde::Serialize;
use tsify::Tsify;

use super::game::names;
use crate::board::{Board, Move, Side};
use crate::game::{Ending, Game};
use crate::problem::Problem;
use crate::tactic::{Strategy, Tactic};

/// Lists with an entry for each point run row by row from the top left.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Description {
    size: usize,
    /// Each point's name.
    points: Vec<String>,
    /// Each point's stone.
    board: Vec<Option<Side>>,
    /// The stones of each chain, which are dead or alive together.
    chains: Vec<Vec<String>>,
    to_move: Side,
    /// The legal moves, with `pass` last. A game that is over has none.
    legal: Vec<String>,
    /// The empty points where the side to move may not play.
    forbidden: Vec<Forbidden>,
    /// How many stones each side has taken.
    captures: BySide,
    moves: Vec<NamedMove>,
    phase: Phase,
    outcome: Option<Outcome>,
}

/// `scoring` follows two passes, and lasts until the game has `dead` or another move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Phase {
    Playing,
    Scoring,
    Over,
}

#[derive(Serialize, Tsify)]
struct Forbidden {
    point: String,
    #[tsify(type = "\"ko\" | \"suicide\"")]
    reason: &'static str,
}

#[derive(Serialize, Tsify)]
struct BySide {
    black: usize,
    white: usize,
}

/// A pass has no tactic.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct NamedMove {
    #[serde(rename = "move")]
    name: String,
    side: Side,
    tactic: Option<Tactic>,
    /// The strategy that favours the tactic.
    strategy: Option<Strategy>,
    /// The number of stones that it took.
    captured: usize,
}

/// A draw has no winner, and a resignation no score.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Outcome {
    winner: Option<Side>,
    #[tsify(type = "\"score\" | \"resignation\"")]
    reason: &'static str,
    score: Option<Score>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Score {
    /// Stones and territory.
    area: BySide,
    /// What White gets besides: the komi, and a point for each handicap stone.
    compensation: f64,
    /// The winner's lead.
    margin: f64,
    /// Each point's owner.
    owners: Vec<Option<Side>>,
    /// Every dead stone.
    dead: Vec<String>,
}

impl From<[usize; 2]> for BySide {
    fn from([black, white]: [usize; 2]) -> Self {
        Self { black, white }
    }
}

impl From<&Game> for Description {
    fn from(game: &Game) -> Self {
        let board = game.board();
        let forbid = |point| {
            let reason = match game.check(point) {
                Err(Problem::Ko { .. }) => "ko",
                Err(Problem::Suicide { .. }) => "suicide",
                _ => return None,
            };
            Some(Forbidden {
                point: point.to_string(),
                reason,
            })
        };
        let pass = game.ending().is_none().then_some(Move::Pass);
        Self {
            size: board.size(),
            points: names(board.points()),
            board: board.points().map(|point| board.stone_at(point)).collect(),
            chains: board
                .chains()
                .map(|head| names(board.chain_stones(head)))
                .collect(),
            to_move: board.to_move(),
            legal: names(game.legal_points().map(Move::Play).chain(pass)),
            forbidden: board.points().filter_map(forbid).collect(),
            captures: Side::BOTH.map(|side| board.captures(side) as usize).into(),
            moves: game.map_moves(name_move),
            phase: match game.ending() {
                Some(_) => Phase::Over,
                None if game.has_two_passes() => Phase::Scoring,
                None => Phase::Playing,
            },
            outcome: game.ending().map(|ending| outcome(game, ending)),
        }
    }
}

fn name_move(board: &Board, played: Move) -> NamedMove {
    let (side, tactic) = (board.to_move(), Tactic::of(board, played));
    let victims = played
        .point()
        .into_iter()
        .flat_map(|point| board.victims(point, side));
    NamedMove {
        name: played.to_string(),
        side,
        tactic,
        strategy: tactic.and_then(Tactic::strategy),
        captured: victims
            .map(|head| usize::from(board.chain(head).stones))
            .sum(),
    }
}

fn outcome(game: &Game, ending: &Ending) -> Outcome {
    let dead = match ending {
        &Ending::Resigned(loser) => {
            return Outcome {
                winner: Some(!loser),
                reason: "resignation",
                score: None,
            };
        }
        Ending::Counted(dead) => dead,
    };
    let count = game.score(dead);
    let score = Score {
        area: count.areas.into(),
        compensation: game.setup().compensation(),
        margin: count.margin.abs(),
        owners: game
            .board()
            .points()
            .map(|point| count.owners[point])
            .collect(),
        dead: names(dead),
    };
    Outcome {
        winner: count.winner(),
        reason: "score",
        score: Some(score),
    }
}
