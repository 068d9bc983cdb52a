use std::io::Cursor;

use super::*;
use crate::record::files::{Options, Reading};

const STUDY: &str = "(;GN[Cup];B[hh];W[ig];B[jh]TR[hh]LB[ki:a][zz:b]SQ[gg:gh]AR[hh:jh])";

fn diagram(sgf: &str, framing: Framing, extension: &str) -> Diagram {
    let mut reading = Reading::of(sgf.as_bytes(), Options::default()).unwrap();
    Diagram::of(&reading.games.remove(0).tree.unwrap(), &framing, extension).unwrap()
}

/// The red of each pixel, row by row.
fn reds(png: Vec<u8>) -> Vec<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    let palette = reader.info().palette.as_ref().unwrap();
    let red = |&index: &u8| palette[3 * usize::from(index)];
    pixels
        .chunks(width)
        .map(|row| row.iter().map(red).collect())
        .collect()
}

fn frame_lefts(gif: Vec<u8>) -> Vec<u16> {
    let mut decoder = gif::Decoder::new(Cursor::new(gif)).unwrap();
    std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.left)).collect()
}

#[test]
fn a_png_has_each_stone_in_its_colour_and_a_gif_a_frame_for_each_move() {
    let diagram = diagram("(;SZ[22]AW[av];B[bv];W[vv])", Framing::default(), "png");
    let row = &reds(diagram.to_file("png", None))[890 - 14];
    assert_eq!([row[54], row[94], row[134]], [255, 34, 235]);
    assert_eq!(frame_lefts(diagram.to_file("gif", None)), [0, 70, 870]);
}

#[test]
fn stones_lie_on_their_points_and_a_caption_stays_text() {
    let framing = Framing {
        caption: Some("<script>&\0".into()),
        ..Framing::default()
    };
    let svg = diagram("(;B[ca])", framing, "svg").to_svg();
    assert!(svg.contains(r#"<circle cx="130" cy="50""#));
    assert!(svg.contains(">&lt;script&gt;&amp;</text>"));
}

#[test]
fn numbers_begin_at_any_move() {
    let numbers = |number_from| {
        let stones = diagram(
            STUDY,
            Framing {
                number_from,
                ..Framing::default()
            },
            "gif",
        )
        .stones;
        stones.iter().map(|stone| stone.2).collect::<Vec<_>>()
    };
    assert_eq!(numbers(1), [Some(1), Some(2), Some(3)]);
    assert_eq!(numbers(2), [None, Some(1), Some(2)]);
    assert_eq!([numbers(0), numbers(4)], [[None; 3]; 2]);
}

#[test]
fn a_crop_to_the_stones_keeps_the_marks_and_the_true_coordinates() {
    let framing = Framing {
        crop: Crop::ToStones,
        has_marks: true,
        ..Framing::default()
    };
    let diagram = diagram(STUDY, framing, "svg");
    assert_eq!((diagram.marks.len(), diagram.area()), (5, [4..=12, 4..=10]));
    let svg = diagram.to_svg();
    let has = |text| svg.contains(&format!(">{text}</text>"));
    assert_eq!(["E", "M", "11", "5", "a", "2", "Cup"].map(has), [true; 7]);
    // The first move has a triangle in place of its number.
    assert_eq!(["D", "N", "12", "4", "b", "1"].map(has), [false; 6]);
}

#[test]
fn a_crop_leaves_out_the_stones_beyond_it_and_print_is_black_on_white() {
    let crop = Crop::Between(Point::new(7, 8), Point::new(6, 7));
    let diagram = diagram(
        STUDY,
        Framing {
            crop,
            is_for_print: true,
            ..Framing::default()
        },
        "png",
    );
    let pixels = reds(diagram.to_file("png", None));
    assert_eq!((pixels.len(), pixels[0].len()), (140, 140));
    assert_eq!(
        [pixels[0][0], pixels[90 - 14][54], pixels[90 - 14][134]],
        [255, 0, 255]
    );
    assert_eq!(frame_lefts(diagram.to_file("gif", None)), [0, 30, 70]);
}

#[test]
fn a_caption_is_drawn_by_strokes_or_else_by_the_typesetter() {
    let dark_pixels = |caption: &str, typesetter: Option<Typesetter>| {
        let framing = Framing {
            caption: Some(caption.into()),
            ..Framing::default()
        };
        let pixels = reds(diagram(STUDY, framing, "png").to_file("png", typesetter));
        pixels[654..]
            .iter()
            .flatten()
            .filter(|&&red| red < 128)
            .count()
    };
    assert_eq!(dark_pixels(" ", None), 0);
    for glyph in ('!'..='~').filter(|&glyph| glyphs::has(glyph)) {
        assert!(glyphs::segments(glyph).count() > 0, "{glyph}");
    }
    assert!(dark_pixels("Black to win", None) > 200);
    assert_eq!(dark_pixels("黑先", Some(&|_| vec![255; 7])), 7);
}
