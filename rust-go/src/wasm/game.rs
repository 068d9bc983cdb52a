//! A game as the page stores it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Point, Side};
use crate::game::{self, Ending};
use crate::problem::Problem;

/// Points are named as in GTP, such as `D4`: the columns skip I, and row 1 is at the bottom.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Game {
    setup: Setup,
    /// Points, or `pass`. The sides alternate. A move after two passes resumes the game.
    moves: Vec<String>,
    /// The dead stones that were agreed after two passes, which ends the game. One stone stands for its chain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dead: Option<Vec<String>>,
    /// Who gave up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<Side>,
}

/// What is fixed before the first move.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Setup {
    size: usize,
    komi: f64,
    /// 0, or from 2 to 9 stones on the star points. White gets a point back for each.
    handicap: usize,
    /// A record's own starting position, which then includes any handicap stones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
}

/// Set-up stones, and who moves first.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Position {
    black: Vec<String>,
    white: Vec<String>,
    first: Side,
}

pub fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn points(names: &[String], size: usize) -> Result<Vec<Point>, Problem> {
    names
        .iter()
        .map(|name| Point::parse(name, size).ok_or_else(|| Problem::bad_point(name)))
        .collect()
}

impl Game {
    /// Holds the data to the rules.
    pub fn replay(&self) -> Result<game::Game, Problem> {
        let Setup {
            size,
            komi,
            handicap,
            ref position,
        } = self.setup;
        let mut setup = game::Setup {
            komi,
            ..game::Setup::even(size)
        };
        if let Some(Position {
            black,
            white,
            first,
        }) = position
        {
            (setup.handicap, setup.first) = (handicap, *first);
            for (names, side) in [(black, Side::Black), (white, Side::White)] {
                setup
                    .stones
                    .extend(points(names, size)?.into_iter().map(|point| (point, side)));
            }
        } else {
            setup = setup.with_handicap(handicap)?;
        }
        let mut game = game::Game::new(setup)?;
        self.moves
            .iter()
            .try_for_each(|name| game.play_named(name))?;
        if let Some(dead) = &self.dead {
            game.agree(&points(dead, size)?)?;
        }
        self.resigned.map_or(Ok(()), |side| game.resign(side))?;
        Ok(game)
    }
}

impl From<&game::Game> for Game {
    fn from(game: &game::Game) -> Self {
        let setup @ &game::Setup {
            size,
            komi,
            handicap,
            first,
            ..
        } = game.setup();
        let usual = game::Setup {
            komi,
            ..game::Setup::even(size)
        }
        .with_handicap(handicap);
        let stones = |side| {
            names(
                setup
                    .stones
                    .iter()
                    .filter(|stone| stone.1 == side)
                    .map(|stone| stone.0),
            )
        };
        let position = (usual.as_ref() != Ok(setup)).then(|| Position {
            black: stones(Side::Black),
            white: stones(Side::White),
            first,
        });
        let (dead, resigned) = match game.ending() {
            Some(Ending::Counted(dead)) => (Some(names(dead)), None),
            Some(&Ending::Resigned(side)) => (None, Some(side)),
            None => (None, None),
        };
        Self {
            setup: Setup {
                size,
                komi,
                handicap,
                position,
            },
            moves: names(game.moves()),
            dead,
            resigned,
        }
    }
}
