//! A diagram as PNG and GIF. Every pixel is a mix of the paper and one grey, so 256 colours hold them.

use super::layout::{CELL, Ink, Layout, Place, Shape};
use super::{Diagram, glyphs};

const WOOD: [f32; 3] = [235.0, 210.0, 160.0];
/// Steps of the paper's share, and of the grey.
const LEVELS: u8 = 16;
/// In hundredths of a second: each move of a GIF, and its end.
const MOVE_DELAY: u16 = 70;
const END_DELAY: u16 = 300;

/// Text to centre in a box of pixels, in a font of `size` or as much smaller as makes it fit.
#[derive(Debug, Clone, Copy)]
pub struct TextBox<'a> {
    pub text: &'a str,
    pub size: f32,
    pub width: usize,
    pub height: usize,
}

/// Draws text that our own letters cannot. It gives the cover of each pixel of the box, row by row.
pub type Typesetter<'a> = &'a dyn Fn(TextBox) -> Vec<u8>;

pub(super) fn png(diagram: &Diagram, typesetter: Option<Typesetter>) -> Vec<u8> {
    let layout = Layout::new(diagram);
    let mut canvas = Canvas::new(&layout, diagram.is_for_print, typesetter);
    canvas.draw(layout.shapes());
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.size[0] as u32, canvas.size[1] as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(canvas.palette());
    let pixels = canvas.indices([0; 2], canvas.size);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("memory takes any picture");
    file
}

/// It begins with the stones that have no number, and each frame adds one that has. The marks come
/// with the last.
pub(super) fn gif(diagram: &Diagram, typesetter: Option<Typesetter>) -> Vec<u8> {
    let layout = Layout::new(diagram);
    let mut canvas = Canvas::new(&layout, diagram.is_for_print, typesetter);
    let (played, set_up): (Vec<_>, Vec<_>) =
        diagram.stones.iter().partition(|stone| stone.2.is_some());
    let mut first = layout.board();
    first.extend(set_up.into_iter().flat_map(|stone| layout.stone(stone)));
    // Each has its new shapes, and the corner and the size of what they cover.
    let whole = ([0; 2], canvas.size);
    let mut frames = vec![(first, whole)];
    frames.extend(played.into_iter().filter_map(|stone: (_, _, _)| {
        let corner = layout.centre(stone.0)?.map(|at| (at - CELL / 2.0) as usize);
        Some((layout.stone(stone), (corner, [CELL as usize + 1; 2])))
    }));
    let last = frames.len() - 1;
    if !diagram.marks.is_empty() {
        frames[last].0.extend(layout.marks());
        frames[last].1 = whole;
    }
    let write = || {
        let [width, height] = canvas.size.map(|side| side as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &canvas.palette())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        for (index, (shapes, (corner, size))) in frames.into_iter().enumerate() {
            canvas.draw(shapes);
            let pixels = canvas.indices(corner, size);
            encoder.write_frame(&gif::Frame {
                left: corner[0] as u16,
                top: corner[1] as u16,
                delay: if index == last { END_DELAY } else { MOVE_DELAY },
                dispose: gif::DisposalMethod::Keep,
                ..gif::Frame::from_indexed_pixels(size[0] as u16, size[1] as u16, pixels, None)
            })?;
        }
        Ok::<_, gif::EncodingError>(encoder.into_inner()?)
    };
    write().expect("memory takes any picture")
}

struct Canvas<'a> {
    /// The width and the height.
    size: [usize; 2],
    /// The paper's share, and the rest's share times its grey.
    pixels: Vec<[f32; 2]>,
    is_for_print: bool,
    typesetter: Option<Typesetter<'a>>,
}

impl<'a> Canvas<'a> {
    fn new(layout: &Layout, is_for_print: bool, typesetter: Option<Typesetter<'a>>) -> Self {
        let size = [layout.width as usize, layout.height as usize];
        let pixels = vec![[1.0, 0.0]; size[0] * size[1]];
        Self {
            size,
            pixels,
            is_for_print,
            typesetter,
        }
    }

    fn draw(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        for shape in shapes {
            match shape {
                Shape::Line { ends, width, ink } => {
                    // On a screen, the grid is lighter than a whole pixel would make it.
                    let is_faint = ink == Ink::Grid && width <= 1.0 && !self.is_for_print;
                    self.stroke(ends, if is_faint { 0.15 } else { width / 2.0 }, ink);
                }
                Shape::Disc {
                    centre,
                    radius,
                    ink,
                } => self.stroke([centre; 2], radius, ink),
                Shape::Text {
                    centre,
                    text,
                    size,
                    room,
                    ink,
                } => {
                    let (width, height) = (room as usize, 2 * size as usize);
                    self.text(
                        TextBox {
                            text: &text,
                            size,
                            width,
                            height,
                        },
                        centre,
                        ink,
                    );
                }
            }
        }
    }

    fn text(&mut self, text: TextBox, centre: Place, ink: Ink) {
        let is_plain = text.text.chars().all(glyphs::has);
        if let Some(typeset) = self.typesetter.filter(|_| !is_plain) {
            let (left, top) = (
                centre[0] as usize - text.width / 2,
                centre[1] as usize - text.height / 2,
            );
            for (at, cover) in (0..text.width * text.height).zip(typeset(text)) {
                self.blend(
                    [left + at % text.width, top + at / text.width],
                    f32::from(cover) / 255.0,
                    ink,
                );
            }
            return;
        }
        let [width, height] = glyphs::BOX;
        let advance = width + 2.0;
        let length = text.text.chars().count() as f32 * advance - 2.0;
        // The pixels in one unit of the strokes.
        let scale = (text.size / 10.0).min((text.width as f32 - 4.0) / length.max(1.0));
        for (index, glyph) in text.text.chars().enumerate() {
            let left = index as f32 * advance - length / 2.0;
            let place = |[x, y]: Place| {
                [
                    centre[0] + (left + x) * scale,
                    centre[1] + (y - height / 2.0) * scale,
                ]
            };
            glyphs::segments(glyph)
                .for_each(|ends| self.stroke(ends.map(place), 0.45 * scale, ink));
        }
    }

    /// A line with round ends, its edge smoothed by each pixel's distance from it.
    fn stroke(&mut self, [from, to]: [Place; 2], radius: f32, ink: Ink) {
        let [columns, rows] = [0, 1].map(|axis| {
            let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
            (low - radius - 1.0) as usize..self.size[axis].min((high + radius + 2.0) as usize)
        });
        let along = [to[0] - from[0], to[1] - from[1]];
        let length_squared = (along[0].powi(2) + along[1].powi(2)).max(f32::EPSILON);
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let offset = [x as f32 - from[0], y as f32 - from[1]];
            let share =
                ((offset[0] * along[0] + offset[1] * along[1]) / length_squared).clamp(0.0, 1.0);
            let distance = (offset[0] - share * along[0]).hypot(offset[1] - share * along[1]);
            self.blend([x, y], (radius + 0.5 - distance).clamp(0.0, 1.0), ink);
        }
    }

    fn blend(&mut self, [x, y]: [usize; 2], cover: f32, ink: Ink) {
        let colour = match ink {
            Ink::Paper => [1.0, 0.0],
            Ink::Light => [0.0, 1.0],
            Ink::Grid | Ink::Dark => [0.0, if self.is_for_print { 0.0 } else { 0.1 }],
        };
        let pixel = &mut self.pixels[y * self.size[0] + x];
        *pixel = [0, 1].map(|part| pixel[part] * (1.0 - cover) + colour[part] * cover);
    }

    fn palette(&self) -> Vec<u8> {
        let paper = if self.is_for_print { [255.0; 3] } else { WOOD };
        let colour = |index: u8| {
            let [share, grey] = [index / LEVELS, index % LEVELS]
                .map(|level| f32::from(level) / f32::from(LEVELS - 1));
            paper.map(|channel| (share * channel + (1.0 - share) * grey * 255.0).round() as u8)
        };
        (0..=u8::MAX).flat_map(colour).collect()
    }

    /// The palette's indices for a rectangle of the canvas.
    fn indices(&self, [left, top]: [usize; 2], [width, height]: [usize; 2]) -> Vec<u8> {
        let level = |share: f32| (share.min(1.0) * f32::from(LEVELS - 1)).round() as u8;
        let index = |&[paper, light]: &[f32; 2]| {
            level(paper) * LEVELS + level(light / (1.0 - paper).max(f32::EPSILON))
        };
        let row = |y: usize| {
            self.pixels[y * self.size[0] + left..][..width]
                .iter()
                .map(index)
        };
        (top..top + height).flat_map(row).collect()
    }
}
