//! Bytes to text. Records seldom say how they are encoded, and some say it wrongly.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// More than this tells the detector nothing new.
const SAMPLE_BYTES: usize = 1 << 16;
/// U+FFFD in UTF-8, which converters leave in files of other encodings.
const REPLACEMENT: &[u8] = "\u{fffd}".as_bytes();

/// The text of a whole file, with no byte order mark, and with every line ended by LF.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = wide(bytes).unwrap_or_else(|| guess(bytes, None));
    // Joined files have marks in the middle too.
    unify_lines(&encoding.decode(bytes).0.replace('\u{feff}', ""))
}

pub(super) fn unify_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Which UTF-16 it is, if any. Without a mark, the ASCII that records begin with gives it away.
pub(super) fn wide(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, _, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// The encoding of text in which ASCII stands for itself. What is valid UTF-8 is that, whatever is
/// `declared`.
pub(super) fn guess(bytes: &[u8], declared: Option<&[u8]>) -> &'static Encoding {
    if bytes.starts_with("\u{feff}".as_bytes()) || std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let declared = declared.and_then(Encoding::for_label);
    if let Some(encoding) =
        declared.filter(|&encoding| encoding != UTF_8 && encoding.is_ascii_compatible())
    {
        return encoding;
    }
    let start = bytes
        .iter()
        .position(|byte| !byte.is_ascii())
        .unwrap_or(0)
        .saturating_sub(16);
    let sample: Vec<u8> = bytes
        .iter()
        .skip(start)
        .take(SAMPLE_BYTES)
        .copied()
        .collect();
    // UTF-8 with a damaged byte or two is still UTF-8.
    let count = |is_valid| {
        sample.utf8_chunks().map(move |chunk| match is_valid {
            true => chunk
                .valid()
                .chars()
                .filter(|&c| c.len_utf8() > 2 && c != '\u{fffd}')
                .count(),
            false => chunk.invalid().len(),
        })
    };
    if count(true).sum::<usize>() > 2 * count(false).sum::<usize>() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new();
    detector.feed(&sample, false);
    match detector.guess(None, false) {
        found if found == GBK || found == SHIFT_JIS => found,
        // A few characters fit many encodings, and most such records are Chinese.
        _ if sample.iter().filter(|byte| !byte.is_ascii()).count() < 24 && is_gb2312(&sample) => {
            GBK
        }
        found => found,
    }
}

/// Whether every byte beyond ASCII is half of a pair in the range of common Chinese.
fn is_gb2312(bytes: &[u8]) -> bool {
    let is_pairs = |run: &[u8]| run.len().is_multiple_of(2) && run.iter().all(|&byte| byte > 0xa0);
    bytes.split(u8::is_ascii).all(is_pairs)
}

/// One comment or name of a file in `encoding`.
pub(super) fn decode_value(mut bytes: &[u8], encoding: &'static Encoding) -> String {
    let mut text = String::new();
    while let Some(at) = bytes
        .windows(REPLACEMENT.len())
        .position(|window| window == REPLACEMENT)
    {
        text += &encoding.decode_without_bom_handling(&bytes[..at]).0;
        text.push('\u{fffd}');
        bytes = &bytes[at + REPLACEMENT.len()..];
    }
    unify_lines(&(text + &encoding.decode_without_bom_handling(bytes).0))
}

/// Whether the next byte belongs to the same character, even if it looks like ASCII.
pub(super) fn is_lead_byte(byte: u8, encoding: &'static Encoding) -> bool {
    match encoding {
        _ if encoding == UTF_8 || encoding.is_single_byte() => false,
        _ if encoding == SHIFT_JIS => matches!(byte, 0x81..=0x9f | 0xe0..=0xfc),
        _ => byte > 0x80,
    }
}
