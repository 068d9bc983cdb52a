//! A file of SGF: its games, the encoding of each, and the text between them.

use encoding_rs::UTF_8;

use super::game::{GameReader, Value};
use super::syntax::{ends_as_move, opens_game};
use super::tokens::{Token, Tokens, unescape};
use crate::record::collection::Collection;
use crate::record::draft::Draft;
use crate::record::encoding::{Decoder, Encoding, declared};
use crate::record::limits::{MAX_BYTES, ensure_parts, ensure_size};
use crate::record::problem::{Note, Problem};

/// Only a game's first node has these.
const ROOT_NAMES: [&str; 3] = ["GM", "FF", "SZ"];
/// Enough of some stray bytes for a message.
const QUOTED_BYTES: usize = 96;

/// Whether a game begins in `text`, which may have a mail's or a forum's lines before it.
pub fn fits(text: &str) -> bool {
    let line_starts = text.match_indices('\n').map(|(at, _)| at + 1);
    let mut starts = [0].into_iter().chain(line_starts);
    starts.any(|at| opens_game(text[at..].trim_start_matches([' ', '\t']).as_bytes()))
}

pub fn read(bytes: &[u8], games: &mut Collection) -> Result<(), Problem> {
    let mark = Encoding::for_bom(bytes);
    match mark.map(|mark| mark.0).or(games.options.encoding) {
        Some(wide) if !wide.is_ascii_compatible() => {
            let mut decoder = Decoder::new(bytes, Some(wide));
            let text = decoder.decode(bytes);
            games.note(decoder.notes());
            read_games(text.as_bytes(), Some(UTF_8), games)
        }
        known => read_games(&bytes[mark.map_or(0, |mark| mark.1)..], known, games),
    }
}

fn read_games(
    bytes: &[u8],
    known: Option<&'static Encoding>,
    games: &mut Collection,
) -> Result<(), Problem> {
    let (mut tokens, mut guessed) = (Tokens::new(bytes, UTF_8), None);
    let mut outside = tokens.skip_to_game();
    loop {
        read_outside(outside, games)?;
        if tokens.rest.is_empty() {
            return Ok(());
        }
        let mut decoder = match known.or_else(|| declared_encoding(tokens.clone())) {
            Some(encoding) => Decoder::new(&[], Some(encoding)),
            None => *guessed.get_or_insert_with(|| Decoder::new(bytes, None)),
        };
        tokens.encoding = decoder.encoding();
        games.add(|draft| {
            let parsed = read_game(&mut tokens, &mut decoder, draft);
            if parsed
                .as_ref()
                .is_err_and(|problem| !problem.is_over_limit())
            {
                skip_game(&mut tokens);
            }
            decoder.notes().for_each(|note| draft.note(note));
            outside = tokens.skip_to_game();
            // Moves with no root before them belong to this game, which a stray `)` has closed.
            let has_root = |name: &&str| {
                outside
                    .1
                    .windows(3)
                    .any(|at| at.starts_with(name.as_bytes()) && at[2] == b'[')
            };
            let stray = stray_moves(outside.1).filter(|_| !ROOT_NAMES.iter().any(has_root));
            let Some(problem) = stray else { return parsed };
            let (line, _) = std::mem::take(&mut outside);
            parsed?;
            draft.line = line;
            Err(problem)
        })?;
    }
}

/// Words outside the games are noted. Moves there are a game that has lost its `(`.
fn read_outside((line, bytes): (usize, &[u8]), games: &mut Collection) -> Result<(), Problem> {
    if let Some(problem) = stray_moves(bytes) {
        return games.add_unreadable(line, problem);
    }
    let has_words = bytes.iter().any(u8::is_ascii_alphanumeric);
    games.note(has_words.then_some(Note::TextSkipped { line }));
    Ok(())
}

fn stray_moves(bytes: &[u8]) -> Option<Problem> {
    let has_moves = bytes.split(|&byte| byte == b']').any(ends_as_move);
    let start = &bytes[..bytes.len().min(QUOTED_BYTES)];
    has_moves.then(|| Problem::unexpected(&String::from_utf8_lossy(start)))
}

/// The values of the first node of the game or the variation that `tokens` stand before.
fn first_node<'a>(mut tokens: Tokens<'a>) -> impl Iterator<Item = (String, &'a [u8])> {
    let (_open, mut is_first) = (tokens.next(), true);
    std::iter::from_fn(move || {
        loop {
            match (tokens.next().1, std::mem::take(&mut is_first)) {
                (Ok(Token::Node), true) => {}
                (Ok(Token::Value { name, raw }), _) => return Some((name, raw)),
                _ => return None,
            }
        }
    })
}

fn declared_encoding(tokens: Tokens) -> Option<&'static Encoding> {
    declared(first_node(tokens).find(|value| value.0 == "CA")?.1)
}

/// Whether what opens here is no variation but the next game, as after one that was cut short.
fn is_at_next_game(tokens: &Tokens) -> bool {
    tokens.rest.trim_ascii_start().starts_with(b"(")
        && first_node(tokens.clone()).any(|value| ROOT_NAMES.contains(&&*value.0))
}

fn read_game(tokens: &mut Tokens, decoder: &mut Decoder, draft: &mut Draft) -> Result<(), Problem> {
    let mut game = GameReader::new(draft);
    let parsed = read_nodes(tokens, decoder, &mut game);
    game.refuse_go().and(parsed)
}

fn read_nodes(
    tokens: &mut Tokens,
    decoder: &mut Decoder,
    game: &mut GameReader,
) -> Result<(), Problem> {
    let (first_line, length) = (tokens.line, tokens.rest.len());
    let (mut node, mut has_properties) = (Vec::new(), false);
    loop {
        let (line, token) = match has_properties && is_at_next_game(tokens) {
            true => (first_line, Err(Problem::unclosed('('))),
            false => tokens.next(),
        };
        ensure_size(length - tokens.rest.len(), MAX_BYTES)?;
        if let Ok(Token::Value { name, raw }) = token {
            let text = unescape(&decoder.decode(raw));
            node.push(Value { name, text, line });
            has_properties = true;
            ensure_parts(node.len())?;
            continue;
        }
        game.read_node(&node)?;
        node.clear();
        game.draft.line = line;
        match token? {
            Token::Open if tokens.depth > 1 => game.open_variation()?,
            Token::Close if tokens.depth > 0 => game.close_variation()?,
            Token::Close => return game.finish(),
            Token::Stray(rest) => {
                let start = &rest[..rest.len().min(QUOTED_BYTES)];
                return Err(Problem::unexpected(&decoder.clone().decode(start)));
            }
            _ => {}
        }
    }
}

/// Goes to the end of a game that has a problem.
fn skip_game(tokens: &mut Tokens) {
    tokens.allows_bare_brackets = false;
    while tokens.depth > 0 && !tokens.rest.is_empty() && !is_at_next_game(tokens) {
        let _ = tokens.next();
    }
}
