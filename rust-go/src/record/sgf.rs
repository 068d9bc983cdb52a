//! What SGF's properties mean for Go.

use super::sgf_syntax::{Property, main_line};
use super::{Refusal, identity, parse_handicap, parse_komi, parse_size};
use crate::board::{Move, Point, Side};
use crate::game::{Ending, Game, Setup};
use crate::problem::Problem;

/// The `AP` of our own records.
pub const APPLICATION: &str = "go-ai";

pub fn read(text: &str, start: usize) -> Result<Game, Refusal> {
    let properties = main_line(text, start)?;
    identity::check_properties(&properties)?;
    let mut game = Game::new(read_setup(&properties)?)?;
    for property in &properties {
        read_move(&mut game, property).map_err(|problem| problem.at(property.line))?;
    }
    identity::check_moves(&properties, &game)?;
    read_ending(&mut game, &properties)?;
    Ok(game)
}

fn mover(property: &Property) -> Option<Side> {
    Side::parse(&property.name).filter(|_| property.name.len() == 1)
}

fn read_setup(properties: &[Property]) -> Result<Setup, Refusal> {
    let mut setup = Setup {
        komi: 0.0,
        ..Setup::even(19)
    };
    for property in properties.iter().filter(|each| !each.value.is_empty()) {
        let outcome = match &*property.name {
            "SZ" => parse_size(property.value).map(|size| setup.size = size),
            "KM" => parse_komi(property.value).map(|komi| setup.komi = komi),
            "HA" => parse_handicap(property.value).map(|count| setup.handicap = count),
            _ => Ok(()),
        };
        outcome.map_err(|problem| problem.at(property.line))?;
    }
    let mut first = properties.iter().find_map(mover);
    for property in properties.iter().take_while(|each| mover(each).is_none()) {
        match &*property.name {
            "AB" | "AW" | "AE" => {
                let points = read_points(property.value, setup.size)
                    .map_err(|problem| problem.at(property.line))?;
                setup.stones.retain(|stone| !points.contains(&stone.0));
                let side = Side::parse(&property.name[1..]);
                setup
                    .stones
                    .extend(points.into_iter().filter_map(|point| Some((point, side?))));
            }
            "PL" => first = first.or(Side::parse(property.value)),
            _ => {}
        }
    }
    // Some servers give only the number of handicap stones, and some play them as moves.
    if setup.stones.is_empty() && first != Some(Side::Black) {
        let count = setup.handicap;
        setup = setup.with_handicap(count)?;
    }
    if setup.stones.is_empty() {
        setup.handicap = 0;
    }
    setup.first = first.unwrap_or(if setup.handicap > 0 {
        Side::White
    } else {
        Side::Black
    });
    Ok(setup)
}

fn read_move(game: &mut Game, property: &Property) -> Result<(), Problem> {
    let Property { name, value, .. } = property;
    match (mover(property), &**name) {
        (Some(side), _) if ["", "tt", "pass"].contains(&&*value.to_ascii_lowercase()) => {
            game.play_as(side, Move::Pass)
        }
        (Some(side), _) => game.play_as(side, Move::Play(read_point(value, game.setup().size)?)),
        (_, "AB" | "AW" | "AE") if !game.moves().is_empty() && !value.is_empty() => {
            Err(Problem::LateSetup)
        }
        // A point under any other single letter is a move whose colour is damaged.
        _ if name.len() == 1 && !"CNLM".contains(name) && read_point(value, 19).is_ok() => {
            Err(Problem::unexpected(&property.quoted()))
        }
        _ => Ok(()),
    }
}

/// A resignation is in `RE`. After two passes, the stones inside the other side's territory are dead.
fn read_ending(game: &mut Game, properties: &[Property]) -> Result<(), Refusal> {
    let result = properties.iter().find(|each| each.name == "RE");
    if let Some((winner, reason)) = result.and_then(|each| each.value.split_once('+'))
        && let Some(winner) = Side::parse(winner.trim())
        && reason.trim_start().starts_with(['R', 'r'])
    {
        return Ok(game.resign(!winner)?);
    }
    let mut dead: Option<Vec<Point>> = None;
    for property in properties {
        let owner = property.name.strip_prefix('T').and_then(Side::parse);
        if let Some(owner) = owner.filter(|_| game.has_two_passes()) {
            let points = read_points(property.value, game.setup().size)
                .map_err(|problem| problem.at(property.line))?;
            let dead = dead.get_or_insert_default();
            let taken = points
                .into_iter()
                .filter(|&point| game.board().has(!owner, point) && !dead.contains(&point));
            dead.extend(taken.collect::<Vec<_>>());
        }
    }
    Ok(dead.map_or(Ok(()), |dead| game.agree(&dead))?)
}

/// Two letters: the column, then the row from the top.
fn read_point(text: &str, size: usize) -> Result<Point, Problem> {
    let point = match *text.trim().to_ascii_lowercase().as_bytes() {
        [x @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            let y = (size - 1).checked_sub(usize::from(row - b'a'));
            y.and_then(|y| Point::new(usize::from(x - b'a'), y, size))
        }
        _ => None,
    };
    point.ok_or_else(|| Problem::bad_point(text))
}

/// Nothing, a point, or a rectangle such as `aa:cc`.
fn read_points(text: &str, size: usize) -> Result<Vec<Point>, Problem> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (a, b) = (read_point(first, size)?, read_point(last, size)?);
    let row = |y| (a.x().min(b.x())..=a.x().max(b.x())).filter_map(move |x| Point::new(x, y, size));
    Ok((a.y().min(b.y())..=a.y().max(b.y()))
        .flat_map(row)
        .collect())
}

pub fn write(game: &Game) -> String {
    let Setup {
        size,
        komi,
        handicap,
        ref stones,
        first,
    } = *game.setup();
    let value = |point: Point| {
        let [x, row] =
            [point.x(), size - 1 - point.y()].map(|index| char::from(b'a' + index as u8));
        format!("[{x}{row}]")
    };
    let mut text = format!("(;FF[4]GM[1]CA[UTF-8]AP[{APPLICATION}]RU[Chinese]SZ[{size}]KM[{komi}]");
    let mut territory = String::new();
    match game.ending() {
        Some(&Ending::Resigned(loser)) => text += &format!("RE[{}+R]", (!loser).letter()),
        Some(Ending::Counted(dead)) => {
            let (board, score) = (game.board(), game.score(dead));
            text += &format!("RE[{score}]");
            for side in Side::BOTH {
                let is_territory = |&point: &Point| {
                    !board.has(side, point)
                        && (score.owners[point] == Some(side) || dead.contains(&point))
                };
                let values: String = board.points().filter(is_territory).map(value).collect();
                territory += &format!(
                    "\nT{}{}",
                    side.letter(),
                    if values.is_empty() { "[]" } else { &values }
                );
            }
        }
        None => {}
    }
    if handicap > 0 {
        text += &format!("HA[{handicap}]");
    }
    for side in Side::BOTH {
        let values: String = stones
            .iter()
            .filter(|stone| stone.1 == side)
            .map(|stone| value(stone.0))
            .collect();
        if !values.is_empty() {
            text += &format!("A{}{values}", side.letter());
        }
    }
    if first == Side::White || !stones.is_empty() {
        text += &format!("PL[{}]", first.letter());
    }
    let nodes = game.map_moves(|board, played| {
        format!(
            ";{}{}",
            board.to_move().letter(),
            played.point().map_or("[]".into(), value)
        )
    });
    for row in nodes.chunks(12) {
        text += &format!("\n{}", row.concat());
    }
    text + &territory + ")\n"
}
