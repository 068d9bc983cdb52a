//! The digits and the letters of the coordinates as pen strokes, so that pictures need no font.

/// A glyph's width and height, in the units of its strokes.
pub(super) const BOX: [f32; 2] = [4.0, 8.0];

/// Each stroke is a run of places: a digit from the left, then one from the top.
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
const LETTERS: [&str; 22] = [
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
];

/// The straight pieces of a digit, or of a capital up to V.
pub(super) fn segments(glyph: u8) -> impl Iterator<Item = [[f32; 2]; 2]> {
    let strokes = match glyph {
        b'0'..=b'9' => DIGITS[usize::from(glyph - b'0')],
        _ => LETTERS[usize::from(glyph - b'A')],
    };
    let place = |digits: &[u8]| [digits[0], digits[1]].map(|digit| f32::from(digit - b'0'));
    strokes.split(' ').flat_map(move |stroke| {
        stroke
            .as_bytes()
            .windows(4)
            .step_by(2)
            .map(move |pair| [place(pair), place(&pair[2..])])
    })
}
