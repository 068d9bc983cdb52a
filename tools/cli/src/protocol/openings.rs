//! The opening commands: Gomocup's `SWAP2BOARD`, and Yixin-Board's Swap2 and Soosyrv.
//!
//! Each gives the stones and not who took which colour, which does not change the engine's answer.

use anyhow::{Result, bail, ensure};
use gomoku_ai::board::{Point, Side};
use gomoku_ai::game::Game;
use gomoku_ai::opening::{Action, Decision, Opening, OpeningRule};

/// The stones at which Swap2 has a turn.
const SWAP2_STONES: [usize; 3] = [0, 3, 5];

pub fn swap2(empty: Game, stones: &[Point]) -> Result<Opening> {
    let count = stones.len();
    ensure!(
        SWAP2_STONES.contains(&count),
        "SWAP2BOARD takes 0, 3 or 5 stones, not {count}"
    );
    let decisions = Vec::from_iter((count == 5).then_some(Decision::Branch));
    replay(OpeningRule::Swap2, empty, stones, &decisions)
}

/// The state in which Yixin-Board asks for `step`. In step 6, the offers follow the four stones.
pub fn soosyrv(empty: Game, step: u8, count: usize, points: &[Point]) -> Result<Opening> {
    let needed = [0, 3, 3, 4, 4, 4][usize::from(step) - 1];
    let (stones, offers) = points.split_at(needed.min(points.len()));
    if stones.len() < needed || offers.is_empty() == (step == 6) {
        bail!("step {step} of Soosyrv cannot have {} points", points.len());
    }
    let mut decisions = vec![
        Decision::Take(Side::White),
        Decision::Count(if step == 6 { offers.len() } else { count }),
        Decision::Take(Side::Black),
    ];
    decisions.truncate([0, 0, 1, 2, 3, 3][usize::from(step) - 1]);
    let offer = |&point: &Point| Decision::Offer(empty.board().index_of(point));
    decisions.extend(offers.iter().map(offer));
    replay(OpeningRule::Soosyrv8, empty, stones, &decisions)
}

fn replay(
    rule: OpeningRule,
    empty: Game,
    stones: &[Point],
    decisions: &[Decision],
) -> Result<Opening> {
    let moves: Vec<_> = stones.iter().copied().map(Some).collect();
    Ok(Opening::new(rule, empty)?.replay(&moves, decisions)?)
}

pub fn takes(actions: &[Action], side: Side) -> bool {
    actions.first() == Some(&Action::Decide(Decision::Take(side)))
}

/// Yixin-Board's messages for the engine's turn from `opening`.
pub fn yixin_swap2(opening: &Opening, actions: &[Action]) -> Vec<String> {
    let stones = opening.game().moves().len();
    let mut words = moves(stones, actions);
    if words.is_empty() {
        let answer = if takes(actions, Side::Black) {
            "YES"
        } else {
            "NO"
        };
        words.push(format!("SWAP{} {answer}", stones / 2));
    }
    words
        .iter()
        .map(|words| format!("MESSAGE SWAP2 {words}\n"))
        .collect()
}

/// The same for Soosyrv. It asks for each step alone, so what the engine would do next is left out.
pub fn yixin_soosyrv(opening: &Opening, step: u8, actions: &[Action]) -> Vec<String> {
    let board = opening.game().board();
    let swap = |number, side| {
        let answer = if takes(actions, side) { "Y" } else { "N" };
        vec![format!("SWAP{number} {answer}")]
    };
    let words = match (step, actions) {
        (2, _) => swap(1, Side::Black),
        (3, &[Action::Place(point), Action::Decide(Decision::Count(count))]) => {
            vec![format!("MOVE4 {} {count}", pair(point))]
        }
        (4, _) => swap(2, Side::White),
        (5, _) => {
            let offers = actions.iter().filter_map(|action| match *action {
                Action::Decide(Decision::Offer(number)) => board.point_at(number).map(pair),
                _ => None,
            });
            let lines = ["REFRESH".into()]
                .into_iter()
                .chain(offers)
                .chain(["DONE".into()]);
            lines.map(|words| format!("MOVE5 {words}")).collect()
        }
        (6, &[Action::Place(point)]) => vec![format!("MOVE5C {}", pair(point))],
        _ => moves(0, actions),
    };
    words
        .iter()
        .map(|words| format!("MESSAGE SOOSORV {words}\n"))
        .collect()
}

fn moves(stones: usize, actions: &[Action]) -> Vec<String> {
    let numbered = Action::stones(actions).into_iter().zip(stones + 1..);
    numbered
        .map(|(point, number)| format!("MOVE{number} {}", pair(point)))
        .collect()
}

fn pair(point: Point) -> String {
    format!("{} {}", point.col(), point.row())
}
