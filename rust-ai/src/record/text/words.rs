//! The small things that both the heading and the moves must recognise.

/// Full-width characters and Chinese punctuation, as the ASCII that they stand for.
pub(super) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '。' => '.',
        '–' | '—' | '→' => '-',
        _ => c,
    }
}

/// Narrow and in lower case, with as many characters as before.
pub(super) fn plain(text: &str) -> String {
    text.chars()
        .map(|c| narrow(c).to_ascii_lowercase())
        .collect()
}

/// The runs of ASCII letters and digits in `text`, which is plain.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// Whether prose holds a word that is, or begins as, a point of the board, or is one word that looks
/// like a mistyped point. To skip it as a title or a remark might then lose a move.
pub(super) fn may_hold_a_move(text: &str, size: usize) -> bool {
    let text = plain(text);
    let is_point = |word: &str| {
        let row = word[1..]
            .split(|c: char| !c.is_ascii_digit())
            .next()
            .and_then(|digits| digits.parse().ok());
        usize::from(word.as_bytes()[0].wrapping_sub(b'a')) < size
            && row.is_some_and(|row| (1..=size).contains(&row))
    };
    let is_typo = |word: &str| {
        word.len() <= 4
            && word.contains(|c: char| c.is_ascii_digit())
            && word.contains(|c: char| c.is_ascii_alphabetic())
    };
    let holds_moves = |word: &str| {
        word.match_indices(|c: char| c.is_ascii_alphabetic())
            .filter(|&(at, _)| is_point(&word[at..word.len().min(at + 4)]))
            .count()
            > 1
    };
    words(&text).any(|word| is_point(word) || holds_moves(word))
        || (words(&text).count() == 1 && words(&text).all(is_typo))
}

/// The result that `text` begins with, as SGF writes it. `*` is an empty one.
pub(super) fn result(text: &str) -> Option<String> {
    let start: String = text.chars().take(24).collect();
    let plain = plain(&start);
    let plain = plain
        .strip_prefix("result")
        .map_or(&*plain, |rest| rest.trim_start_matches([':', ' ']));
    let says = |words: &[&str]| {
        let ends_word = |rest: &str| !rest.starts_with(|c: char| c.is_ascii_alphanumeric());
        words
            .iter()
            .any(|word| plain.strip_prefix(word).is_some_and(ends_word))
    };
    let result = match () {
        () if says(&["b+r", "b+resign", "white resigns", "white resigned"]) => "B+R",
        () if says(&["w+r", "w+resign", "black resigns", "black resigned"]) => "W+R",
        () if says(&["b+t", "b+time"]) => "B+T",
        () if says(&["w+t", "w+time"]) => "W+T",
        () if says(&[
            "1-0",
            "1:0",
            "b+",
            "black wins",
            "black won",
            "黑胜",
            "黑方胜",
        ]) =>
        {
            "B+"
        }
        () if says(&[
            "0-1",
            "0:1",
            "w+",
            "white wins",
            "white won",
            "白胜",
            "白方胜",
        ]) =>
        {
            "W+"
        }
        () if says(&["1/2-1/2", "½-½", "0.5-0.5", "draw", "和棋"]) => "0",
        () if says(&["*"]) => "",
        () => return None,
    };
    Some(result.into())
}

/// The text up to `close`, without its escapes, and what follows.
pub(super) fn enclosed(text: &str, close: char) -> Option<(String, &str)> {
    let (mut inside, mut chars) = (String::new(), text.chars());
    loop {
        match chars.next()? {
            '\\' => inside.push(chars.next().map(|c| if c == 'n' { '\n' } else { c })?),
            c if c == close => return Some((inside, chars.as_str())),
            c => inside.push(c),
        }
    }
}
