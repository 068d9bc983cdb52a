//! A game as a sequence of calls, such as `play(black, 4, 4, claim)`. docs/go.md has the grammar.

use super::{Refusal, parse_handicap, parse_komi, parse_size};
use crate::board::{Move, Point, Side};
use crate::game::{Ending, Game, Setup};
use crate::problem::{Problem, excerpt};
use crate::tactic::Tactic;

const SETUP_CALLS: [&str; 5] = ["board", "komi", "handicap", "stone", "first"];

struct Call<'a> {
    text: &'a str,
    name: String,
    arguments: Vec<&'a str>,
    line: usize,
}

pub fn read(text: &str) -> Result<Game, Refusal> {
    let lines = text
        .lines()
        .map(|line| line.split('#').next().unwrap_or(line));
    let text = lines.collect::<Vec<_>>().join("\n");
    let calls = split(&text)?;
    if calls.is_empty() {
        return Err(Problem::Empty.into());
    }
    let (head, body) = calls.split_at(
        calls
            .iter()
            .take_while(|call| SETUP_CALLS.contains(&&*call.name))
            .count(),
    );
    let mut game = Game::new(read_setup(head)?)?;
    for call in body {
        apply(&mut game, call).map_err(|problem| problem.at(call.line))?;
    }
    Ok(game)
}

fn split(text: &str) -> Result<Vec<Call<'_>>, Refusal> {
    let (mut calls, mut next_line) = (Vec::new(), 1);
    for piece in text.split_inclusive(')') {
        let text =
            piece.trim_start_matches(|each: char| each.is_whitespace() || ",;.".contains(each));
        let line = next_line + piece[..piece.len() - text.len()].matches('\n').count();
        next_line += piece.matches('\n').count();
        let first_line = text.lines().next().unwrap_or(text);
        let Some((name, arguments)) = text.split_once('(') else {
            if text.is_empty() {
                break;
            }
            return Err(Problem::unexpected(first_line).at(line));
        };
        let arguments = arguments
            .strip_suffix(')')
            .filter(|inner| !inner.contains('('));
        let arguments = arguments.ok_or(Problem::Unfinished.at(line))?.trim();
        let arguments = arguments.split_terminator(',').map(str::trim).collect();
        calls.push(Call {
            text: first_line,
            name: name.trim().to_ascii_lowercase(),
            arguments,
            line,
        });
    }
    Ok(calls)
}

fn read_setup(calls: &[Call]) -> Result<Setup, Refusal> {
    let (mut setup, mut first) = (Setup::even(19), None);
    let mut apply = |call: &Call| {
        match (&*call.name, &*call.arguments) {
            ("board", [size]) if setup.stones.is_empty() => setup.size = parse_size(size)?,
            ("komi", [komi]) => setup.komi = parse_komi(komi)?,
            ("handicap", [count]) => setup.handicap = parse_handicap(count)?,
            ("stone", [side, x, y]) => setup
                .stones
                .push((read_point(x, y, setup.size)?, read_side(side)?)),
            ("first", [side]) => first = Some(read_side(side)?),
            _ => return Err(Problem::unexpected(call.text)),
        }
        Ok(())
    };
    calls
        .iter()
        .try_for_each(|call| apply(call).map_err(|problem| problem.at(call.line)))?;
    let count = setup.handicap;
    if setup.stones.is_empty() {
        setup = setup.with_handicap(count)?;
    }
    setup.first = first.unwrap_or(if count > 0 { Side::White } else { Side::Black });
    Ok(setup)
}

fn apply(game: &mut Game, call: &Call) -> Result<(), Problem> {
    let size = game.setup().size;
    let (side, played) = match (&*call.name, &*call.arguments) {
        ("play", [_, _, _, tactic]) if tactic.parse::<Tactic>().is_err() => {
            return Err(Problem::UnknownTactic {
                text: excerpt(tactic),
            });
        }
        ("play", [side, x, y] | [side, x, y, _]) => (side, Move::Play(read_point(x, y, size)?)),
        ("pass", [side]) => (side, Move::Pass),
        ("resign", [side]) => return game.resign(read_side(side)?),
        ("dead", numbers) if numbers.len() % 2 == 0 => {
            let points = numbers
                .chunks(2)
                .map(|pair| read_point(pair[0], pair[1], size));
            return game.agree(&points.collect::<Result<Vec<_>, _>>()?);
        }
        (name, _) if SETUP_CALLS.contains(&name) => return Err(Problem::LateSetup),
        _ => return Err(Problem::unexpected(call.text)),
    };
    game.ensure_open()?;
    if read_side(side)? != game.board().to_move() {
        return Err(Problem::OutOfTurn {
            number: game.moves().len() + 1,
            side: game.board().to_move(),
        });
    }
    game.play(played)
}

fn read_side(text: &str) -> Result<Side, Problem> {
    Side::parse(text).ok_or_else(|| Problem::unexpected(text))
}

fn read_point(x: &str, y: &str, size: usize) -> Result<Point, Problem> {
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
    let point = index(x)
        .zip(index(y))
        .and_then(|(x, y)| Point::new(x, y, size));
    point.ok_or_else(|| Problem::bad_point(&format!("{x}, {y}")))
}

pub fn write(game: &Game) -> String {
    let setup = game.setup();
    let place = |point: Point| format!("{}, {}", point.x() + 1, point.y() + 1);
    let mut lines = vec![
        format!("board({})", setup.size),
        format!("komi({})", setup.komi),
    ];
    if setup.handicap > 0 {
        lines.push(format!("handicap({})", setup.handicap));
    }
    let usual = Setup::even(setup.size).with_handicap(setup.handicap);
    if !usual.is_ok_and(|usual| usual.stones == setup.stones) {
        lines.extend(
            setup
                .stones
                .iter()
                .map(|&(point, side)| format!("stone({side}, {})", place(point))),
        );
    }
    if (setup.first == Side::White) != (setup.handicap > 0) {
        lines.push(format!("first({})", setup.first));
    }
    lines.extend(game.map_moves(
        |board, played| match played.point().zip(Tactic::of(board, played)) {
            Some((point, tactic)) => {
                format!("play({}, {}, {tactic})", board.to_move(), place(point))
            }
            None => format!("pass({})", board.to_move()),
        },
    ));
    lines.extend(game.ending().map(|ending| match ending {
        Ending::Resigned(side) => format!("resign({side})"),
        Ending::Counted(dead) => {
            format!(
                "dead({})",
                dead.iter()
                    .copied()
                    .map(place)
                    .collect::<Vec<_>>()
                    .join(",  ")
            )
        }
    }));
    lines.join("\n") + "\n"
}
