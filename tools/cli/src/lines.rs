//! Lines from another program, which may send any bytes at all.

use std::io::{BufReader, Read};
use std::iter;

/// Far above any real line: a full 22x22 board on one line takes 4 KB.
const MAX_LINE_BYTES: usize = 1 << 16;

/// The non-blank lines of `source`, trimmed, until it ends or fails.
///
/// CR and LF both end a line, invalid UTF-8 is replaced and the excess of an overlong line is dropped.
pub fn read(source: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(source)
        .bytes()
        .map_while(Result::ok)
        .peekable();
    iter::from_fn(move || {
        bytes.peek()?;
        let mut line = Vec::new();
        for byte in bytes
            .by_ref()
            .take_while(|byte| !matches!(byte, b'\r' | b'\n'))
        {
            if line.len() < MAX_LINE_BYTES {
                line.push(byte);
            }
        }
        let text = String::from_utf8_lossy(&line);
        Some(text.trim_start_matches('\u{feff}').trim().to_owned())
    })
    .filter(|line| !line.is_empty())
}

/// The start of `text`, quoted and escaped so that it is safe in a one-line message.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(80).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("{start:?}{more}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_is_accepted() {
        let lines: Vec<_> = read(&b"\xef\xbb\xbfa\r\n\n b \rc\xff\nd"[..]).collect();
        assert_eq!(lines, ["a", "b", "c\u{fffd}", "d"]);
    }

    #[test]
    fn an_overlong_line_is_cut_and_the_next_is_whole() {
        let text = format!("{}\nnext\n", "x".repeat(3 * MAX_LINE_BYTES));
        let lengths: Vec<_> = read(text.as_bytes()).map(|line| line.len()).collect();
        assert_eq!(lengths, [MAX_LINE_BYTES, 4]);
    }
}
