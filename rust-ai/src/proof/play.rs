//! A proof in place of a search: the move to play, and the lines to show.

use fastrand::Rng;

use super::lookup::{Attack, Standing};
use super::playout::Continuation;
use super::tree::Proof;
use crate::game::Game;
use crate::monitor::Monitor;
use crate::search::score::result_in;
use crate::search::{Line, Report};
use crate::solve::leaf::LeafSolver;

impl Proof {
    /// A winning move, if the attacker is to move and the game has kept to the proof. Where the
    /// tree knows several, `rng` chooses.
    pub fn winning_move(
        &self,
        game: &Game,
        rng: &mut Rng,
        solver: &mut LeafSolver,
        monitor: &mut dyn Monitor,
    ) -> Option<Continuation> {
        match self.look_up(game) {
            Standing::Attack(attacks) => Attack::choose(&attacks, rng).map(Continuation::from),
            Standing::PastLeaf(trail) if game.to_move() == self.attacker() => {
                trail.follow(game, solver, monitor)
            }
            _ => None,
        }
    }

    /// What a search would report if it knew the proof, with up to `lines` lines: the attacker's
    /// fastest wins, or the defender's most stubborn moves. `None` unless the result is proven.
    pub fn report(
        &self,
        game: &Game,
        lines: usize,
        solver: &mut LeafSolver,
        monitor: &mut dyn Monitor,
    ) -> Option<Report> {
        let sign = if game.to_move() == self.attacker() {
            1
        } else {
            -1
        };
        let mut moves = self.continuations(game, solver, monitor);
        moves.truncate(lines.max(1));
        let line = |first: &Continuation| {
            let (mut end, mut next) = (game.clone(), Some(*first));
            while next.is_some_and(|next| end.play(next.point).is_ok()) {
                next = self.continuations(&end, solver, monitor).first().copied();
            }
            Line {
                score: result_in(sign * first.plies as i32, 0),
                moves: end.moves()[game.moves().len()..].to_vec(),
            }
        };
        let lines: Vec<Line> = moves.iter().map(line).collect();
        Some(Report {
            best: moves.first()?.point,
            score: lines[0].score,
            depth: moves[0].plies,
            nodes: 0,
            time_ms: monitor.elapsed_ms(),
            lines,
            heatmap: Vec::new(),
            root_moves: moves.iter().map(|next| next.point).collect(),
            settled: true,
        })
    }

    /// The moves of the side to move, the best first, if the attacker is proven to win.
    fn continuations(
        &self,
        game: &Game,
        solver: &mut LeafSolver,
        monitor: &mut dyn Monitor,
    ) -> Vec<Continuation> {
        match self.look_up(game) {
            Standing::Attack(attacks) => attacks.into_iter().map(Continuation::from).collect(),
            // Each is given the length of the longest, since the first stands for the position.
            Standing::Defence {
                win: Some(win),
                defences,
            } => {
                let continuation = |point| Continuation {
                    point,
                    plies: win.plies,
                };
                defences
                    .iter()
                    .map(|defence| continuation(defence.point))
                    .collect()
            }
            Standing::PastLeaf(trail) => Vec::from_iter(trail.follow(game, solver, monitor)),
            _ => Vec::new(),
        }
    }
}

impl From<Attack> for Continuation {
    fn from(attack: Attack) -> Self {
        Self {
            point: attack.point,
            plies: attack.win.plies,
        }
    }
}
