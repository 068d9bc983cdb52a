//! One damaged token costs no other move: the record is refused, or the others are all there.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::board::{Board, Point};
use crate::record::tree::sgf_name;
use crate::testing::cases;

/// A record's tokens. Each that belongs to a move carries the move's index.
type Tokens = Vec<(String, Option<usize>)>;

/// How a format writes a game. `M` is a move, `N` its number and `P` its pair's; `C` is its colour
/// as a word and `I` as an initial; `S` is its name in SGF, `X` and `Y` count from 1 and `x` and `y`
/// from 0, and `L` and `R` are its letter and row. A space parts tokens, and `_` is a written space.
struct Layout {
    heading: &'static str,
    /// For Black's moves, and for White's.
    moves: [&'static str; 2],
    ending: &'static str,
}

const fn layout(heading: &'static str, moves: [&'static str; 2], ending: &'static str) -> Layout {
    Layout {
        heading,
        moves,
        ending,
    }
}

#[rustfmt::skip]
const LAYOUTS: [Layout; 15] = [
    layout("", ["M _"; 2], ""),
    layout("", ["M \n"; 2], ""),
    layout("", ["P . _ M _", "M \n"], "1-0"),
    layout("Final \n", ["N . _ C _ M \n"; 2], "Thanks \n"),
    layout("", ["C : _ M \n"; 2], ""),
    layout("[ rule _ \" renju \" ] \n", ["N . _ M _ { so } _", "N . _ M _ < four > _"], ""),
    layout("no , black , white \n", ["P , M ,", "M \n"], ""),
    layout("| no | black | white | \n |---|---|---| \n", ["| P | M |", "M | \n"], ""),
    layout("( ; GM [ 4 ] SZ [ 15 ]", ["; I [ S ] c [ so ]", "; I [ S ] \n"], ")"),
    layout("piskvorky _ 15x15 , _ 0:0 , _ 0 \n", ["X , Y , 0 \n"; 2], "one \n two \n -1 \n 1 , renju \n"),
    layout("15 \n 15 \n 6 \n", ["y _ x \n"; 2], ""),
    layout("{ [ c5 ] [ one ] [ two ] [ 先手胜 ] [ today ] [ cup ]", ["; I ( L , R )"; 2], "}"),
    layout("<database> \n < game _ id=\"1\" > < move >", ["M _"; 2], "< /move > < /game > \n </database>"),
    layout("https://www.playok.com/p/?g=gm+", ["M"; 2], ""),
    layout("# size = 15 & moves =", ["M"; 2], ""),
];

#[rustfmt::skip]
const DEBRIS: [&str; 34] = [
    "*", "?", "x", "oops", "draw", "1-0", "white", "Н", "五", "7", "12.", "-", "--", "...", ",", ";", ":", "/", "=", "@",
    "(", ")", "[", "]", "{", "}", "<", ">", "\"", "\\", "&", " ", "\n", "\n\n",
];

fn tokens(layout: &Layout, points: &[Point]) -> Tokens {
    let board = Board::new(15).unwrap();
    let split = |text: &'static str| text.split(' ').filter(|token| !token.is_empty());
    let fixed = |text| split(text).map(|token| (token.replace('_', " "), None));
    let mut tokens: Tokens = fixed(layout.heading).collect();
    for (ply, &point) in points.iter().enumerate() {
        let name = board.name(point);
        tokens.extend(split(layout.moves[ply % 2]).map(|token| {
            let text = match token {
                "M" => name.clone(),
                "N" => (ply + 1).to_string(),
                "P" => (ply / 2 + 1).to_string(),
                "C" => ["Black", "White"][ply % 2].into(),
                "I" => ["B", "W"][ply % 2].into(),
                "S" => sgf_name(point),
                "X" => (point.col() + 1).to_string(),
                "Y" => (point.row() + 1).to_string(),
                "x" => point.col().to_string(),
                "y" => point.row().to_string(),
                "L" => name[..1].into(),
                "R" => name[1..].into(),
                _ => token.replace('_', " "),
            };
            (text, Some(ply))
        }));
    }
    tokens.extend(fixed(layout.ending));
    tokens
}

fn damaged(token: &str, kind: usize, debris: &str) -> String {
    let (start, end) = token.split_at(token.chars().next().map_or(0, char::len_utf8));
    match kind {
        0 => String::new(),
        1 => debris.into(),
        2 => [debris, token].concat(),
        3 => [token, debris].concat(),
        4 => [start, debris, end].concat(),
        5 => [end, start].concat(),
        _ => end.into(),
    }
}

fn points() -> impl Strategy<Value = Vec<Point>> {
    let all: Vec<_> = Board::new(15).unwrap().points().collect();
    prop::sample::subsequence(all, 6).prop_shuffle()
}

proptest! {
    #![proptest_config(cases(30_000))]

    #[test]
    fn damage_to_one_token_is_refused_or_loses_no_other_move(
        layout in 0..LAYOUTS.len(),
        points in points(),
        place in any::<Index>(),
        kind in 0..7usize,
        debris in select(&DEBRIS[..]),
    ) {
        let mut tokens = tokens(&LAYOUTS[layout], &points);
        let text = |tokens: &Tokens| tokens.iter().map(|token| &*token.0).collect::<String>();
        prop_assert_eq!(read(text(&tokens)).main_line(), points.iter().copied().map(Some).collect::<Vec<_>>());

        let index = place.index(tokens.len());
        let (token, owner) = (damaged(&tokens[index].0, kind, debris), tokens[index].1);
        // A digit that joins the move before it damages that one too, as `i1` becomes `i11`.
        let follows_digit = index > 0 && tokens[index - 1].0.ends_with(|c: char| c.is_ascii_digit());
        let is_joined = follows_digit && token.starts_with(|c: char| c.is_ascii_digit());
        let owners = [owner, is_joined.then(|| tokens[index - 1].1).flatten()];
        tokens[index].0 = token;
        let games = entries(text(&tokens));
        if games.iter().all(|game| game.problem.is_none()) {
            let mut found = games.iter().flat_map(|game| game.tree.as_ref().unwrap().main_line());
            for (ply, &point) in points.iter().enumerate().filter(|&(ply, _)| !owners.contains(&Some(ply))) {
                prop_assert!(found.any(|each| each == Some(point)), "move {} is lost from {:?}", ply + 1, text(&tokens));
            }
        }
    }
}
