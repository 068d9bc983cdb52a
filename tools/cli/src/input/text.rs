//! Bytes to lines, however an editor or a shell saved them.

use anyhow::{Result, ensure};

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and ends every line with LF.
///
/// A byte that is neither becomes U+FFFD, so it spoils only the position that it is in, if any.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes
            .chunks_exact(2)
            .map(|pair| unit([pair[0], pair[1]]))
            .collect();
        String::from_utf16_lossy(&units)
    };
    // Positions start with ASCII, which gives away unmarked UTF-16.
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let start = text.lines().next().unwrap_or_default();
    ensure!(!start.contains('\0'), "it is not text in UTF-8 or UTF-16");
    // Joined files have marks in the middle too.
    Ok(text
        .replace('\u{feff}', "")
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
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
