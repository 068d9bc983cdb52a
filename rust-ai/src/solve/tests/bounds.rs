//! What is read from a proof besides the win: its length and its zone.

use super::super::table::{Attack, FAILED, WON};
use super::super::zone::Zone;
use super::*;

/// A win by threats, with the tables that hold its proof.
struct Proven {
    game: Game,
    solver: Solver,
    plies: i32,
    zone: Zone,
}

fn wins_by_threats() -> impl Iterator<Item = Proven> {
    let games = Rule::ALL.into_iter().flat_map(|rule| positions(rule, 60));
    games.filter_map(|game| {
        let mut solver = Solver::new(1 << 20);
        let (position, clock) = (&mut Position::new(&game), &mut Untimed);
        let meter = &mut Meter::new(clock, None, None);
        let mut prover = Prover::new(position, meter, &mut solver.vcf, &mut solver.table);
        let zone = (prover.run(Attack::Threats, FAILED, 2_000) == WON).then(|| prover.zone())?;
        let plies = solver.table.win(position.key())?.bound.into();
        Some(Proven {
            game,
            solver,
            plies,
            zone,
        })
    })
}

impl Proven {
    /// Replays the proof within `plies`, with one more defending `stone`. The very same attacking
    /// moves must win, so they are looked up as if it were not there.
    fn replay(&mut self, plies: i32, stone: Option<Point>) -> Result<usize, Doubt> {
        let (game, Solver { vcf, table }) = (&self.game, &mut self.solver);
        let mut board = referee(game);
        if let Some(stone) = stone {
            board.set(cell(stone), Some(colour(game.to_move().opponent())));
        }
        let empty_at_first = board.empty_cells().len();
        let adviser = |board: &Referee| {
            let plies_left = plies - (empty_at_first - board.empty_cells().len()) as i32;
            let (position, clock) = (&mut Position::new(&with_stones(game, board)), &mut Untimed);
            let meter = &mut Meter::new(clock, None, None);
            if let Found::Win(_) = vcf.search(position, meter, plies_left, u64::MAX) {
                return Some(vcf.line(position).into_iter().map(cell).collect());
            }
            let mut board = board.clone();
            stone.inspect(|&stone| board.set(cell(stone), None));
            let key = Position::new(&with_stones(game, &board)).key();
            Some(vec![cell(table.win(key)?.best()?)])
        };
        Checker::check_within(plies as usize, board, colour(game.to_move()), adviser, 200)
    }
}

#[test]
fn no_defence_outlasts_the_bound() {
    let (mut confirmed, mut tight) = (0, 0);
    for mut win in wins_by_threats() {
        let result = win.replay(win.plies, None);
        assert!(
            !matches!(result, Err(Doubt::Fails(_))),
            "{:?}: {result:?}",
            win.game
        );
        confirmed += usize::from(result.is_ok());
        tight += usize::from(matches!(
            win.replay(win.plies - 2, None),
            Err(Doubt::Fails(_))
        ));
    }
    assert!(
        confirmed > 30 && 2 * tight > confirmed,
        "{tight} of {confirmed}"
    );
}

#[test]
fn a_stone_outside_the_zone_neither_stops_nor_delays_the_win() {
    let mut tried = 0;
    for mut win in wins_by_threats() {
        let mut outside = win.game.board().empty_points();
        outside -= win.zone.core;
        outside -= win.zone.fringe;
        for stone in outside {
            let result = win.replay(win.zone.plies, Some(stone));
            assert!(
                !matches!(result, Err(Doubt::Fails(_))),
                "{:?} with {stone:?}: {result:?}",
                win.game
            );
            tried += usize::from(result.is_ok());
        }
    }
    assert!(tried > 500, "{tried}");
}
