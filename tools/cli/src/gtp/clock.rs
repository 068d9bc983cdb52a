//! One side's clock: main time, then Canadian byo-yomi. Times are in seconds.

/// Kept back from each move, for the pipe and the controller.
const LAG: f64 = 0.05;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Clock {
    period: f64,
    period_stones: u32,
    /// Of the main time or, while `stones` is not 0, of the period.
    left: f64,
    stones: u32,
}

impl Clock {
    /// As `time_settings` gives it. A period for no stones means that there is no limit.
    pub fn new(main: f64, period: f64, period_stones: u32) -> Option<Self> {
        let period_stones = if period > 0.0 { period_stones } else { 0 };
        let mut clock = Self {
            period,
            period_stones,
            left: main,
            stones: 0,
        };
        clock.spend(0.0);
        (period == 0.0 || period_stones > 0).then_some(clock)
    }

    /// As `time_left` gives it.
    pub fn set(&mut self, left: f64, stones: u32) {
        (self.left, self.stones) = (left, stones);
    }

    /// The time for the next move, with `empty_points` on the board.
    pub fn share(&self, empty_points: usize) -> f64 {
        let share = match self.stones {
            0 => {
                let moves_left = 10.0 + empty_points as f64 / 3.0;
                self.left / moves_left + self.period / f64::from(self.period_stones.max(1))
            }
            stones => self.left / f64::from(stones),
        };
        (0.97 * share - LAG).max(share / 4.0)
    }

    /// Charges a move, for controllers that send no `time_left`.
    pub fn spend(&mut self, time: f64) {
        self.left -= time;
        if self.stones == 0 && self.left <= 0.0 && self.period_stones > 0 {
            (self.left, self.stones) = (self.left + self.period, self.period_stones);
        }
        if self.stones > 0 && time > 0.0 {
            self.stones -= 1;
            if self.stones == 0 {
                (self.left, self.stones) = (self.period, self.period_stones);
            }
        }
        self.left = self.left.max(0.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_is_shared_among_its_stones_and_then_renewed() {
        let mut clock = Clock::new(0.0, 30.0, 3).unwrap();
        let fresh = clock;
        assert!((9.0..10.0).contains(&clock.share(81)));
        clock.spend(20.0);
        assert!((4.5..5.0).contains(&clock.share(81)));
        clock.spend(4.0);
        clock.spend(4.0);
        assert_eq!(clock, fresh);
    }

    #[test]
    fn sudden_death_lasts_a_long_game() {
        let mut clock = Clock::new(60.0, 0.0, 0).unwrap();
        for played in 0..200 {
            clock.spend(clock.share(361_usize.saturating_sub(2 * played).max(60)));
        }
        assert!((0.5..15.0).contains(&clock.left), "{}", clock.left);
    }

    #[test]
    fn main_time_runs_into_the_first_period() {
        let mut clock = Clock::new(2.0, 10.0, 5).unwrap();
        clock.spend(3.0);
        assert_eq!((clock.left, clock.stones), (9.0, 4));
    }

    #[test]
    fn a_period_for_no_stones_is_no_limit() {
        assert_eq!(Clock::new(0.0, 1.0, 0), None);
    }
}
