//! Bytes to lines, however an editor or a shell saved them.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use gomoku_ai::record::files::{self, MAX_BYTES, Problem};

/// Reads text in any usual encoding, and ends every line with LF.
pub fn decode(bytes: &[u8]) -> Result<String> {
    ensure!(
        bytes.len() <= MAX_BYTES,
        Problem::TooLarge {
            limit: MAX_BYTES >> 20
        }
    );
    let text = files::decode(bytes);
    let start = text.lines().next().unwrap_or_default();
    ensure!(!start.contains('\0'), "it is not text");
    Ok(text)
}

/// Whether `text` has a position on each line, and is not one game over several: it is JSON, or one
/// of its lines runs moves together, as in `h8i9`, or two begin with the same move.
pub fn is_list(text: &str) -> bool {
    let lines: Vec<_> = lines(text).map(|line| line.1.to_lowercase()).collect();
    let is_json = |line: &String| {
        let inside = line.strip_prefix(['{', '[']).map(str::trim_start);
        inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '\'', '{', '}']))
    };
    // A line's first move, and whether another follows with nothing between.
    let start = |line: &String| {
        let rest = line
            .strip_prefix(|c: char| c.is_ascii_alphabetic())?
            .trim_start_matches(|c: char| c.is_ascii_digit());
        let first = line[..line.len() - rest.len()].to_owned();
        (first.len() > 1).then(|| {
            (
                first,
                rest.starts_with(|c: char| c.is_ascii_alphabetic()),
                rest.is_empty(),
            )
        })
    };
    let starts: Vec<_> = lines.iter().filter_map(start).collect();
    // With one move on each line, a repeat further down is an error in the game.
    let compared = if starts.iter().all(|start| start.2) {
        &starts[..starts.len().min(2)]
    } else {
        &starts
    };
    let distinct: HashSet<_> = compared.iter().map(|start| &start.0).collect();
    lines.iter().take(2).any(is_json)
        || (starts.len() > 1 && starts.iter().any(|start| start.1))
        || distinct.len() < compared.len()
}

/// The trimmed lines that are neither blank nor `#` comments, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // A spreadsheet saves an empty row as its separators, and DOS ends a file with Ctrl-Z.
    let is_blank = |line: &str| {
        line.chars()
            .all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '\x1a'))
    };
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(move |(_, line)| !is_blank(line) && !line.starts_with('#'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        for mark in ["", "\u{feff}"] {
            for ending in ["\n", "\r\n", "\r"] {
                let text =
                    format!("{mark}h8\n\n # 五子棋\n,,\n {mark}i9 \n\x1a").replace('\n', ending);
                let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.into_bytes(), little, big] {
                    let decoded = decode(&bytes).unwrap();
                    assert_eq!(lines(&decoded).collect::<Vec<_>>(), [(1, "h8"), (5, "i9")]);
                }
            }
        }
    }

    #[test]
    fn binary_files_and_utf32_are_refused() {
        for bytes in [&b"PK\x03\x04\x14\0\0\0"[..], b"\xff\xfe\0\0h\0\0\08\0\0\0"] {
            assert!(decode(bytes).unwrap_err().to_string().contains("not text"));
        }
    }
}
