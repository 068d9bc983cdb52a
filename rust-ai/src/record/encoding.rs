//! Bytes to text, by the file's own mark or declaration, or else by chardetng's guess.

use std::borrow::Cow;

use chardetng::EncodingDetector;
pub use encoding_rs::Encoding;
use encoding_rs::UTF_8;

use super::problem::Note;

/// The detector is slow, and more than this tells it nothing new.
const SAMPLE_BYTES: usize = 1 << 20;

/// Decodes the text of one file, and remembers what the user should know about that.
#[derive(Debug, Clone, Copy)]
pub struct Decoder {
    encoding: &'static Encoding,
    is_guess: bool,
    has_met_non_ascii: bool,
    has_met_damage: bool,
}

impl Decoder {
    /// For `bytes`, in the encoding of their byte order mark, or else in the `stated` one.
    pub fn new(bytes: &[u8], stated: Option<&'static Encoding>) -> Self {
        let known = Encoding::for_bom(bytes).map(|mark| mark.0).or(stated);
        Self {
            encoding: known.unwrap_or_else(|| guess(bytes)),
            is_guess: known.is_none(),
            has_met_non_ascii: false,
            has_met_damage: false,
        }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    /// The text, with no byte order mark, and with every line ended by LF.
    pub fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        let (text, is_damaged) = self.encoding.decode_with_bom_removal(bytes);
        self.has_met_non_ascii |= !text.is_ascii();
        self.has_met_damage |= is_damaged;
        // Files that were joined have marks in the middle too.
        if text.contains('\r') || text.contains('\u{feff}') {
            let unmarked = text.replace('\u{feff}', "");
            drop(text);
            return unmarked.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        text
    }

    /// What was assumed or lost in the text so far. Valid UTF-8 is too sure to count as a guess.
    pub fn notes(&self) -> impl Iterator<Item = Note> + use<> {
        let encoding = self.encoding.name();
        let is_doubtful = self.is_guess && self.has_met_non_ascii && self.encoding != UTF_8;
        let guessed = is_doubtful.then_some(Note::EncodingGuessed { encoding });
        let damaged = self
            .has_met_damage
            .then_some(Note::TextDamaged { encoding });
        guessed.into_iter().chain(damaged)
    }
}

/// The encoding that a user names.
///
/// # Errors
/// Fails, with advice, if the name is unknown.
pub fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("use a name such as utf-8, utf-16le, gbk, big5, shift_jis or windows-1251")
}

/// The encoding that a declaration names. It was read as ASCII, which rules out UTF-16.
pub(super) fn declared(label: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES;
    let mut detector = EncodingDetector::new();
    detector.feed(&bytes[..end.min(bytes.len())], false);
    detector.guess(None, true)
}
