//! What looks like SGF. Some programs leave `]` unescaped, so a reader has to look around it.

/// The name of the property that `bytes` begin with, if its first value follows.
pub(super) fn property_name(bytes: &[u8]) -> Option<&[u8]> {
    let length = bytes
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric())
        .count();
    let (name, rest) = bytes.split_at(length);
    let is_short = length <= 2 && name.iter().any(u8::is_ascii_alphabetic);
    let is_name = is_short || name.iter().any(u8::is_ascii_uppercase);
    (is_name && rest.trim_ascii_start().starts_with(b"[")).then_some(name)
}

/// Whether a game begins with the first byte.
pub(super) fn opens_game(bytes: &[u8]) -> bool {
    let rest = bytes.strip_prefix(b"(").map(<[u8]>::trim_ascii_start);
    matches!(
        rest,
        Some([b';', ..] | [b'A'..=b'Z', b'A'..=b'Z', b'[', ..])
    )
}

/// Whether `bytes` end as a move does before its `]`.
pub(super) fn ends_as_move(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [.., b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z']
            | [.., b';', b'b' | b'w', b'[', b'a'..=b'z', b'a'..=b'z']
    )
}

/// Where the `[` is of a property that `value` has swallowed, as it does when its own `]` is lost.
pub(super) fn swallowed_property(value: &[u8]) -> Option<usize> {
    const VITAL: [&[u8]; 8] = [b"SZ", b"RU", b"PB", b"PW", b"RE", b"AB", b"AW", b"PL"];
    let at = value
        .iter()
        .rposition(|&byte| byte == b'[' || byte == b']')?;
    let is_vital = value[at] == b'[' && VITAL.iter().any(|name| value[..at].ends_with(name));
    (is_vital || ends_as_move(value)).then_some(at)
}

/// Whether `bytes`, which lie between two `]`, look like a property that has lost its `[`.
pub(super) fn is_broken_property(bytes: &[u8]) -> bool {
    match bytes.trim_ascii_start() {
        [b';' | b'(' | b')', ..] | [b'A'..=b'Z', b'A'..=b'Z', ..] => true,
        word @ [b'A'..=b'Z', ..] => !word.contains(&b' '),
        _ => false,
    }
}

/// Whether a node or a game begins anywhere in `bytes`.
pub(super) fn holds_node(bytes: &[u8]) -> bool {
    (0..bytes.len()).any(|at| match bytes[at] {
        b';' => property_name(bytes[at + 1..].trim_ascii_start()).is_some(),
        b'(' => opens_game(&bytes[at..]),
        _ => false,
    })
}

/// What a `]` with no backslash stands in.
pub(super) struct Context {
    /// How many `(` are open.
    pub depth: usize,
    /// Whether the value has a `[` to which this `]` could belong.
    pub has_open_bracket: bool,
    /// Whether the property takes one value only.
    pub is_single: bool,
}

/// Whether SGF goes on with `rest`, so that the `]` before it ends a value.
pub(super) fn goes_on(rest: &[u8], context: Context) -> bool {
    let (mut depth, is_doubtful) = (context.depth, context.has_open_bracket);
    if rest.trim_ascii_start().starts_with(b"[") {
        return !(is_doubtful && context.is_single);
    }
    for (at, &byte) in rest.iter().enumerate() {
        match byte {
            b')' if depth == 1 && !is_doubtful => return true,
            b')' if depth == 1 => {
                let next = (at..rest.len()).find(|&at| rest[at] == b']' || opens_game(&rest[at..]));
                return next.is_none_or(|at| rest[at] != b']');
            }
            b')' => depth -= 1,
            b'(' => depth += 1,
            _ if byte == b';' || byte.is_ascii_whitespace() => {}
            _ => {
                let is_word = |name: &[u8]| is_doubtful && name.iter().any(u8::is_ascii_lowercase);
                return property_name(&rest[at..]).is_some_and(|name| !is_word(name));
            }
        }
    }
    true
}
