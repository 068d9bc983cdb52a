//! Plays one game and keeps the clocks.

use std::time::Duration;

use gomoku_ai::board::Side;
use gomoku_ai::coach::Tactic;
use gomoku_ai::game::{Game, Outcome};
use gomoku_ai::record::format_moves;
use serde::Serialize;

use super::entrant::MoveLimits;
use super::player::Player;
use super::record::{Fault, FaultKind, GameResult, Record, Usage};

#[derive(Debug, Clone, Copy, Serialize, clap::Args)]
#[serde(rename_all = "camelCase")]
pub struct Referee {
    /// How far a move may overrun its time before it loses
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pub tolerance_ms: u32,
    /// Call a game drawn once it has this many stones
    #[arg(long, value_name = "STONES", value_parser = clap::value_parser!(u16).range(1..))]
    pub draw_after: Option<u16>,
}

pub struct Seat<'a> {
    pub player: &'a mut dyn Player,
    pub limits: MoveLimits,
}

impl Referee {
    /// Plays on from `opening` between Black's seat and White's. `now` is any steady clock.
    pub fn play(
        self,
        index: usize,
        opening: &Game,
        seats: [Seat; 2],
        now: &dyn Fn() -> Duration,
    ) -> Record {
        let mut game = opening.clone();
        let mut usage = [Usage::default(); 2];
        let forfeit = self.run(&mut game, seats, &mut usage, now).err();
        let winner = match &forfeit {
            Some((loser, _)) => Some(loser.opponent()),
            None => game.outcome().and_then(Outcome::winner),
        };
        Record {
            game: index,
            opening: opening.moves().len(),
            moves: format_moves(game.board(), game.moves()),
            result: match winner {
                Some(Side::Black) => GameResult::Black,
                Some(Side::White) => GameResult::White,
                None => GameResult::Draw,
            },
            fault: forfeit.map(|(_, fault)| fault),
            usage,
        }
    }

    fn run(
        self,
        game: &mut Game,
        mut seats: [Seat; 2],
        usage: &mut [Usage; 2],
        now: &dyn Fn() -> Duration,
    ) -> Result<(), (Side, Fault)> {
        for (seat, side) in seats.iter_mut().zip([Side::Black, Side::White]) {
            seat.player
                .start_game(game)
                .map_err(|fault| (side, fault))?;
        }
        let most_stones = self.draw_after.map_or(usize::MAX, usize::from);
        while game.outcome().is_none() && game.moves().len() < most_stones {
            let side = game.to_move();
            let (seat, usage) = (&mut seats[side as usize], &mut usage[side as usize]);
            self.take_turn(game, seat, usage, now)
                .map_err(|fault| (side, fault))?;
        }
        Ok(())
    }

    fn take_turn(
        self,
        game: &mut Game,
        seat: &mut Seat,
        usage: &mut Usage,
        now: &dyn Fn() -> Duration,
    ) -> Result<(), Fault> {
        let spent_ms = usage.micros / 1000;
        let left_ms = seat.limits.match_ms.map(|ms| ms.saturating_sub(spent_ms));
        // The game clock's tolerance is for the whole game, not for each move.
        let tolerance_ms = u64::from(self.tolerance_ms);
        let clock_ms = seat
            .limits
            .match_ms
            .map(|ms| (ms + tolerance_ms).saturating_sub(spent_ms));
        let limit_ms = (seat.limits.turn_ms() + tolerance_ms).min(clock_ms.unwrap_or(u64::MAX));

        seat.player.await_readiness();
        let asked = now();
        let point = seat.player.play(game, left_ms, limit_ms)?;
        let took = now() - asked;
        let tactic = game
            .board()
            .is_empty(point)
            .then(|| Tactic::of(game, point));
        usage.add(Usage {
            moves: 1,
            micros: took.as_micros() as u64,
            attacks: tactic.is_some_and(Tactic::is_attack).into(),
            blocks: (tactic == Some(Tactic::Block)).into(),
        });
        if took > Duration::from_millis(limit_ms) {
            let detail = format!(
                "took {} ms, over the {limit_ms} ms allowed",
                took.as_millis()
            );
            return Err(FaultKind::Time.because(detail));
        }
        let name = game.board().name(point);
        game.play(point)
            .map_err(|cause| FaultKind::Illegal.because(format!("played {name}, which {cause}")))?;
        match game.outcome() {
            Some(Outcome::Foul(_)) => {
                Err(FaultKind::Foul.because(format!("played {name}, which is forbidden")))
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use gomoku_ai::board::{Point, Rule};
    use gomoku_ai::record::parse_point;

    use super::*;

    /// Plays a list of moves, and winds the clock on for each.
    struct Script<'a> {
        moves: std::str::Split<'a, char>,
        clock: &'a Cell<Duration>,
        ms: u64,
    }

    impl Player for Script<'_> {
        fn start_game(&mut self, _: &Game) -> Result<(), Fault> {
            self.clock.set(self.clock.get() + Duration::from_secs(9));
            Ok(())
        }

        fn play(&mut self, game: &Game, _: Option<u64>, _: u64) -> Result<Point, Fault> {
            self.clock
                .set(self.clock.get() + Duration::from_millis(self.ms));
            Ok(parse_point(self.moves.next().unwrap(), game.board()).unwrap())
        }
    }

    /// Black takes `black_ms` a move and White 1 ms, of 100 ms and a tolerance of 10.
    fn play(rule: Rule, black: &str, black_ms: u64, match_ms: Option<u64>) -> Record {
        let clock = Cell::default();
        let mut scripts =
            [(black, black_ms), ("a1 a3 a5 a7 a9 a11", 1)].map(|(moves, ms)| Script {
                moves: moves.split(' '),
                clock: &clock,
                ms,
            });
        let limits = MoveLimits {
            time_ms: Some(100),
            match_ms,
            ..MoveLimits::default()
        };
        let seats = scripts.each_mut().map(|player| Seat { player, limits });
        let referee = Referee {
            tolerance_ms: 10,
            draw_after: Some(12),
        };
        referee.play(0, &Game::new(rule, 15).unwrap(), seats, &|| clock.get())
    }

    fn ending(record: Record) -> (GameResult, Option<FaultKind>, String) {
        (
            record.result,
            record.fault.map(|fault| fault.kind),
            record.moves,
        )
    }

    const FIVE: &str = "h8 i8 j8 k8 l8";

    #[test]
    fn a_move_may_use_the_tolerance_and_no_more() {
        let record = play(Rule::Freestyle, FIVE, 110, None);
        assert_eq!(record.usage.map(Usage::mean_ms), [110.0, 1.0]);
        assert_eq!(
            ending(record),
            (GameResult::Black, None, "h8a1i8a3j8a5k8a7l8".into())
        );
        let late = ending(play(Rule::Freestyle, FIVE, 111, None));
        assert_eq!(
            late,
            (GameResult::White, Some(FaultKind::Time), String::new())
        );
    }

    #[test]
    fn the_game_clock_forgives_one_tolerance_in_all() {
        assert_eq!(
            play(Rule::Freestyle, FIVE, 10, Some(40)).result,
            GameResult::Black
        );
        let late = ending(play(Rule::Freestyle, FIVE, 10, Some(30)));
        assert_eq!(
            late,
            (
                GameResult::White,
                Some(FaultKind::Time),
                "h8a1i8a3j8a5k8a7".into()
            )
        );
    }

    #[test]
    fn a_taken_or_forbidden_point_loses() {
        let taken = ending(play(Rule::Freestyle, "h8 a1", 1, None));
        assert_eq!(
            taken,
            (GameResult::White, Some(FaultKind::Illegal), "h8a1".into())
        );
        let foul = ending(play(Rule::Renju, "g8 i8 h7 h9 h8", 1, None));
        assert_eq!(
            foul,
            (
                GameResult::White,
                Some(FaultKind::Foul),
                "g8a1i8a3h7a5h9a7h8".into()
            )
        );
    }

    #[test]
    fn an_overline_plays_on_under_the_standard_rule_until_the_draw() {
        let six = "h8 i8 j8 l8 m8 k8";
        assert_eq!(
            play(Rule::Freestyle, six, 1, None).result,
            GameResult::Black
        );
        assert_eq!(play(Rule::Standard, six, 1, None).result, GameResult::Draw);
    }
}
