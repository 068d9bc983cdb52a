//! Digits, Latin letters and some signs as pen strokes, so that pictures need no font.

/// A glyph's width and height, in the units of its strokes.
pub(super) const BOX: [f32; 2] = [4.0, 8.0];

/// Each stroke is a run of places: a digit from the left, then one from the top. Tails reach `:`, or 10.
const DIGITS: [&str; 10] = [
    "103042463818060210",
    "122028",
    "0110304143070848",
    "01103041433424 344547381807",
    "38300646",
    "400003334447381807",
    "30100207183847453404",
    "004018",
    "103041433414050718384745341403 030110",
    "18384641301001031444",
];
const LETTERS: [&str; 26] = [
    "082048 1535",
    "00083847453404 0030414334",
    "4130100107183847",
    "00083846423000",
    "40000848 0434",
    "400008 0434",
    "41301001071838474424",
    "0008 4048 0444",
    "2028 1030 1838",
    "4047381807",
    "0008 400448",
    "000848",
    "0800244048",
    "08004840",
    "103041473818070110",
    "08003041433404",
    "103041473818070110 2648",
    "08003041433404 2448",
    "413010010314344547381807",
    "0040 2028",
    "000718384740",
    "002840",
    "0018243840",
    "0048 4008",
    "002440 2428",
    "00400848",
];
const SMALL_LETTERS: [&str; 26] = [
    "13334448 451506071848",
    "0008384744331304",
    "4433130407183847",
    "4048180704133344",
    "054544331304071848",
    "4130201118 0333",
    "481807041343493:1:",
    "0008 0413334448",
    "2328 2020",
    "33392:1: 3030",
    "0008 430648",
    "10202738",
    "0308 04132428 24334448",
    "0308 0413334448",
    "133344473818070413",
    "0:033344473808",
    "4:431304071848",
    "0308 052343",
    "4313041535464738 3808",
    "11172838 0333",
    "0307183847 4348",
    "032843",
    "0318253843",
    "0348 4308",
    "0328 43281:0:",
    "03430848",
];
const SIGNS: [(char, &str); 19] = [
    (' ', ""),
    ('.', "2828"),
    (',', "272819"),
    (':', "2323 2828"),
    (';', "2323 272819"),
    ('!', "2025 2828"),
    ('?', "01103041422425 2828"),
    ('-', "1535"),
    ('–', "0545"),
    ('+', "0444 2226"),
    ('=', "0343 0646"),
    ('*', "2226 0345 4305"),
    ('/', "4008"),
    ('%', "4008 0101 4747"),
    ('#', "1018 3038 0343 0545"),
    ('(', "30121638"),
    (')', "10323618"),
    ('\'', "2022"),
    ('"', "1012 3032"),
];

pub(super) fn has(glyph: char) -> bool {
    strokes(glyph).is_some()
}

fn strokes(glyph: char) -> Option<&'static str> {
    let after = |first: char| glyph as usize - first as usize;
    match glyph {
        '0'..='9' => Some(DIGITS[after('0')]),
        'A'..='Z' => Some(LETTERS[after('A')]),
        'a'..='z' => Some(SMALL_LETTERS[after('a')]),
        _ => SIGNS.iter().find(|sign| sign.0 == glyph).map(|sign| sign.1),
    }
}

/// The straight pieces of a glyph, or of an empty box if there is no such glyph.
pub(super) fn segments(glyph: char) -> impl Iterator<Item = [[f32; 2]; 2]> {
    let strokes = strokes(glyph).unwrap_or("0040480800");
    let place = |digits: &[u8]| [digits[0], digits[1]].map(|digit| f32::from(digit - b'0'));
    strokes.split(' ').flat_map(move |stroke| {
        stroke
            .as_bytes()
            .windows(4)
            .step_by(2)
            .map(move |pair| [place(pair), place(&pair[2..])])
    })
}
