//! Opponents below full strength. They err as people do: by playing the move that looks natural
//! without reading it out, and by not noticing a threat.

use fastrand::Rng;

use super::{Coach, Style};
use crate::board::{Point, PointSet};
use crate::eval::UNITS_PER_NAT;
use crate::game::Game;
use crate::pattern::{Position, Threat};
use crate::search::moves::Candidates;
use crate::search::score::is_proven;
use crate::search::{Limits, Report, SearchError};

/// An opponent that is limited by nodes: one of seven levels, or between them. The eighth is the
/// engine itself.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Level {
    /// The share of moves that it plays on instinct, by the network's policy alone.
    impulse: f64,
    /// How widely its instinct strays from the most natural move; 1 is the policy as trained.
    temperature: f64,
    /// The chance that its instinct misses an open three, its own or the opponent's.
    oversight: f64,
    /// For the other moves.
    nodes: u64,
    /// The most that chance adds to a searched move's score, so that games differ.
    noise: i32,
}

impl Level {
    /// The number of the level that is not limited.
    pub const FULL_STRENGTH: u32 = 8;

    /// The ratings of levels 1 to 8, from matches between neighbours. Level 4 fixes the scale.
    /// Players' ratings rest on these, so when the engine gains, the levels' settings change instead.
    pub const RATINGS: [u32; 8] = [570, 900, 1200, 1500, 1890, 2300, 2630, 2870];

    /// Level 1 to 7.
    pub fn new(number: u32) -> Option<Self> {
        (1..Self::FULL_STRENGTH)
            .contains(&number)
            .then(|| Self::step(number as usize))
    }

    /// An opponent of any strength, between the two levels nearest to `rating`.
    pub fn rated(rating: u32) -> Self {
        let ratings = [&[WEAKEST_RATING], &Self::RATINGS[..]].concat();
        let above = ratings.partition_point(|&step| step < rating).clamp(1, 8);
        let [low, high] = [above - 1, above].map(Self::step);
        let share = (f64::from(rating) - f64::from(ratings[above - 1]))
            / f64::from(ratings[above] - ratings[above - 1]);
        let share = share.clamp(0.0, 1.0);
        let mix = |low: f64, high: f64| low * (1.0 - share) + high * share;
        Self {
            impulse: mix(low.impulse, high.impulse),
            temperature: mix(low.temperature, high.temperature),
            oversight: mix(low.oversight, high.oversight),
            nodes: mix((low.nodes as f64).ln(), (high.nodes as f64).ln())
                .exp()
                .round() as u64,
            noise: mix(low.noise.into(), high.noise.into()).round() as i32,
        }
    }

    /// Steps 0 and 8 are no levels. They carry the scale on to its two ends.
    fn step(number: usize) -> Self {
        let (impulse, temperature, oversight, nodes, noise) = [
            (1.0, 3.2, 0.7, 100, 0),
            (1.0, 1.7, 0.27, 100, 0),
            (1.0, 1.1, 0.06, 100, 0),
            (0.7, 0.75, 0.01, 300, 60),
            (0.3, 0.65, 0.0, 500, 60),
            (0.06, 0.55, 0.0, 2_000, 50),
            (0.01, 0.5, 0.0, 8_000, 30),
            (0.0, 0.5, 0.0, 60_000, 15),
            (0.0, 0.5, 0.0, 250_000, 5),
        ][number];
        Self {
            impulse,
            temperature,
            oversight,
            nodes,
            noise,
        }
    }
}

const WEAKEST_RATING: u32 = 100;

/// To a style, moves this near the instinct's first in policy are as natural.
const NATURAL_POLICY: f64 = 0.7 * UNITS_PER_NAT as f64;

impl Coach<'_> {
    /// The move of `level`. The report's first line is that move's, whether or not it is the best,
    /// and its heatmap is never empty.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn play(
        &mut self,
        game: &Game,
        level: Level,
        style: Option<Style>,
        rng: &mut Rng,
    ) -> Result<Report, SearchError> {
        let limits = Limits {
            nodes: Some(level.nodes),
            lines: Style::LINES,
            heatmap: true,
            ..Limits::default()
        };
        let mut report = self
            .engine
            .search_afresh(game, &limits, self.monitor, &mut |_| {})?;
        let instinct = (rng.f64() < level.impulse).then(|| self.instinct(game, level, style, rng));
        let point = instinct
            .flatten()
            .unwrap_or_else(|| considered(game, &report, level, style, rng));
        let line = match report.lines.iter().position(|line| line.moves[0] == point) {
            Some(index) => report.lines.swap_remove(index),
            None => self
                .analyse(game, vec![point], level.nodes)?
                .lines
                .swap_remove(0),
        };
        // A search can end before its first heatmap, and a forced foul has no candidates at all.
        if report.heatmap.is_empty() {
            report.heatmap.push((point, line.score));
        }
        (report.best, report.score, report.lines) = (point, line.score, vec![line]);
        Ok(report)
    }

    /// A move drawn by policy. There is none where a five is to be made or stopped: every level
    /// sees that much.
    fn instinct(
        &self,
        game: &Game,
        level: Level,
        style: Option<Style>,
        rng: &mut Rng,
    ) -> Option<Point> {
        let (position, us) = (Position::new(game), game.to_move());
        if position.has(us, Threat::Five) || position.has(us.opponent(), Threat::Five) {
            return None;
        }
        let mut points: PointSet = game.board().points_near_stones();
        if rng.f64() < level.oversight {
            points -= position.points(us.opponent(), Threat::OpenFour);
            points -= position.points(us, Threat::OpenFour);
        } else if position.has(us, Threat::OpenFour) {
            points = position.points(us, Threat::OpenFour);
        } else if position.has(us.opponent(), Threat::OpenFour) {
            points = Candidates::of(&position).points;
        }
        // The largest after adding Gumbel noise is a draw from the softmax.
        let mut urges = Vec::new();
        let scale = level.temperature * f64::from(UNITS_PER_NAT);
        self.engine
            .settings
            .evaluator(&position)
            .policy(&position, points, |point, policy| {
                if position.is_legal(us, point) {
                    urges.push((point, f64::from(policy) - scale * (-rng.f64().ln()).ln()));
                }
            });
        urges.sort_by(|a, b| b.1.total_cmp(&a.1));
        let first = urges.first()?.1;
        let natural = urges
            .iter()
            .take_while(|urge| urge.1 >= first - NATURAL_POLICY)
            .map(|urge| urge.0);
        Some(urges[style.map_or(0, |style| style.favourite(game, natural))].0)
    }
}

/// One of the search's best moves. Chance never costs a proven result.
fn considered(
    game: &Game,
    report: &Report,
    level: Level,
    style: Option<Style>,
    rng: &mut Rng,
) -> Point {
    let noise = if is_proven(report.score) {
        0
    } else {
        level.noise
    };
    let mut moves: Vec<_> = (report.lines.iter())
        .map(|line| (line.moves[0], line.score + rng.i32(0..=noise)))
        .collect();
    moves.sort_by_key(|&(_, score)| -score);
    moves[style.map_or(0, |style| style.choose(game, &moves))].0
}
