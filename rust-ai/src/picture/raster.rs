//! A diagram as PNG and GIF. Every pixel is a mix of the wood and one grey, so 256 colours hold them.

use super::{CELL, Diagram, LABEL_OFFSET, MARGIN, STONE_RADIUS, at, glyphs};
use crate::board::{Point, Side};

const WOOD: [f32; 3] = [235.0, 210.0, 160.0];
const DARK: f32 = 0.1;
const LIGHT: f32 = 1.0;
/// Steps of the wood's share, and of the grey.
const LEVELS: u8 = 16;
/// In hundredths of a second: each move of a GIF, and its end.
const MOVE_DELAY: u16 = 70;
const END_DELAY: u16 = 300;

impl Diagram {
    pub fn to_png(&self) -> Vec<u8> {
        let mut canvas = Canvas::board(self.size);
        self.stones.iter().for_each(|&stone| canvas.stone(stone));
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, canvas.width as u32, canvas.width as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette());
        let pixels = canvas.indices([0; 2], canvas.width);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&pixels));
        written.expect("memory takes any picture");
        file
    }

    /// It begins with the stones that have no number, and each frame adds one that has.
    pub fn to_gif(&self) -> Vec<u8> {
        let mut canvas = Canvas::board(self.size);
        let (played, set_up): (Vec<_>, Vec<_>) =
            self.stones.iter().partition(|stone| stone.2.is_some());
        set_up.into_iter().for_each(|stone| canvas.stone(stone));
        let frame = |canvas: &Canvas, corner: [usize; 2], side: usize, is_last| gif::Frame {
            left: corner[0] as u16,
            top: corner[1] as u16,
            delay: if is_last { END_DELAY } else { MOVE_DELAY },
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_indexed_pixels(
                side as u16,
                side as u16,
                canvas.indices(corner, side),
                None,
            )
        };
        let mut write = || {
            let mut encoder = gif::Encoder::new(
                Vec::new(),
                canvas.width as u16,
                canvas.width as u16,
                &palette(),
            )?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            encoder.write_frame(&frame(&canvas, [0; 2], canvas.width, played.is_empty()))?;
            for (&stone, count) in played.iter().zip(1..) {
                canvas.stone(stone);
                let corner = [stone.0.col(), stone.0.row()].map(|line| at(line) - CELL / 2);
                encoder.write_frame(&frame(&canvas, corner, CELL + 1, count == played.len()))?;
            }
            Ok::<_, gif::EncodingError>(encoder.into_inner()?)
        };
        write().expect("memory takes any picture")
    }
}

fn palette() -> Vec<u8> {
    let colour = |index: u8| {
        let [wood, grey] =
            [index / LEVELS, index % LEVELS].map(|level| f32::from(level) / f32::from(LEVELS - 1));
        WOOD.map(|channel| (wood * channel + (1.0 - wood) * grey * 255.0).round() as u8)
    };
    (0..=u8::MAX).flat_map(colour).collect()
}

struct Canvas {
    width: usize,
    /// The wood's share, and the rest's share times its grey.
    pixels: Vec<[f32; 2]>,
}

impl Canvas {
    fn board(size: usize) -> Self {
        let (first, last) = (at(0), at(size - 1));
        let width = last + MARGIN;
        let mut canvas = Self {
            width,
            pixels: vec![[1.0, 0.0]; width * width],
        };
        for line in 0..size {
            let radius = if line == 0 || line == size - 1 {
                0.9
            } else {
                0.15
            };
            for ends in [
                [[first, at(line)], [last, at(line)]],
                [[at(line), first], [at(line), last]],
            ] {
                canvas.stroke(ends.map(|end| end.map(|pixel| pixel as f32)), radius, DARK);
            }
            canvas.text(
                &[b'A' + line as u8],
                [at(line), last + LABEL_OFFSET],
                1.4,
                DARK,
            );
            canvas.text(
                (size - line).to_string().as_bytes(),
                [first - LABEL_OFFSET, at(line)],
                1.4,
                DARK,
            );
        }
        canvas
    }

    fn stone(&mut self, (point, side, number): (Point, Side, Option<usize>)) {
        let centre = [at(point.col()), at(point.row())];
        let [body, ink] = if side == Side::Black {
            [DARK, LIGHT]
        } else {
            [LIGHT, DARK]
        };
        let dot = [centre.map(|pixel| pixel as f32); 2];
        self.stroke(dot, STONE_RADIUS as f32 + 0.5, DARK);
        self.stroke(dot, STONE_RADIUS as f32 - 0.5, body);
        if let Some(digits) = number.map(|number| number.to_string()) {
            self.text(
                digits.as_bytes(),
                centre,
                (4.5 / digits.len() as f32).min(1.75),
                ink,
            );
        }
    }

    /// Centres digits or capitals. `scale` is the pixels in one unit of their strokes.
    fn text(&mut self, text: &[u8], centre: [usize; 2], scale: f32, grey: f32) {
        let [width, height] = glyphs::BOX;
        let advance = width + 2.0;
        for (index, &glyph) in text.iter().enumerate() {
            let left = index as f32 * advance - (text.len() as f32 * advance - 2.0) / 2.0;
            let place = |[x, y]: [f32; 2]| {
                [
                    centre[0] as f32 + (left + x) * scale,
                    centre[1] as f32 + (y - height / 2.0) * scale,
                ]
            };
            glyphs::segments(glyph)
                .for_each(|ends| self.stroke(ends.map(place), 0.45 * scale, grey));
        }
    }

    /// A line with round ends, its edge smoothed by each pixel's distance from it.
    fn stroke(&mut self, [from, to]: [[f32; 2]; 2], radius: f32, grey: f32) {
        let [columns, rows] = [0, 1].map(|axis| {
            let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
            (low - radius - 1.0) as usize..self.width.min((high + radius + 2.0) as usize)
        });
        let along = [to[0] - from[0], to[1] - from[1]];
        let length_squared = (along[0].powi(2) + along[1].powi(2)).max(f32::EPSILON);
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let offset = [x as f32 - from[0], y as f32 - from[1]];
            let share =
                ((offset[0] * along[0] + offset[1] * along[1]) / length_squared).clamp(0.0, 1.0);
            let distance = (offset[0] - share * along[0]).hypot(offset[1] - share * along[1]);
            let cover = (radius + 0.5 - distance).clamp(0.0, 1.0);
            let [wood, light] = &mut self.pixels[y * self.width + x];
            (*wood, *light) = (*wood * (1.0 - cover), *light * (1.0 - cover) + grey * cover);
        }
    }

    /// The palette's indices for a square of the canvas.
    fn indices(&self, [left, top]: [usize; 2], side: usize) -> Vec<u8> {
        let level = |share: f32| (share.min(1.0) * f32::from(LEVELS - 1)).round() as u8;
        let index = |&[wood, light]: &[f32; 2]| {
            level(wood) * LEVELS + level(light / (1.0 - wood).max(f32::EPSILON))
        };
        (top..top + side)
            .flat_map(|y| {
                self.pixels[y * self.width + left..][..side]
                    .iter()
                    .map(index)
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    #[test]
    fn a_png_has_each_stone_in_its_colour_and_a_gif_a_frame_for_each_move() {
        let stones = [
            (0, Side::White, None),
            (1, Side::Black, Some(1)),
            (21, Side::White, Some(123)),
        ];
        let stones = stones
            .map(|(col, side, number)| (Point::new(21, col), side, number))
            .into();
        let diagram = Diagram {
            size: 22,
            stones,
            ..Diagram::default()
        };

        let mut reader = png::Decoder::new(Cursor::new(diagram.to_png()))
            .read_info()
            .unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        let red = |col| palette()[3 * usize::from(pixels[(at(21) - 14) * width + at(col) + 4])];
        assert_eq!([red(0), red(1), red(2)], [255, 34, 235]);

        let mut decoder = gif::Decoder::new(Cursor::new(diagram.to_gif())).unwrap();
        let lefts: Vec<_> = std::iter::from_fn(|| {
            decoder
                .read_next_frame()
                .unwrap()
                .map(|frame| usize::from(frame.left))
        })
        .collect();
        assert_eq!(lefts, [0, at(1) - CELL / 2, at(21) - CELL / 2]);
    }
}
