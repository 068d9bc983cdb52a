//! Where each part of a diagram lies, in pixels.

use std::ops::RangeInclusive;

use super::{Diagram, Mark};
use crate::board::{Point, Side};

/// Between lines, from the outer lines to the edge, and from them to the coordinates.
pub(super) const CELL: f32 = 40.0;
const MARGIN: f32 = 50.0;
const COORDINATE_OFFSET: f32 = 34.0;
const STONE_RADIUS: f32 = 18.0;
const CAPTION_HEIGHT: f32 = 36.0;
const MARK_WIDTH: f32 = 2.5;

/// From the left, and from the top.
pub(super) type Place = [f32; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Paper,
    Grid,
    Dark,
    Light,
}

pub(super) enum Shape {
    Line {
        ends: [Place; 2],
        width: f32,
        ink: Ink,
    },
    Disc {
        centre: Place,
        radius: f32,
        ink: Ink,
    },
    /// `size` is the font's, and text that is wider than `room` is made smaller.
    Text {
        centre: Place,
        text: String,
        size: f32,
        room: f32,
        ink: Ink,
    },
}

pub(super) struct Layout<'a> {
    diagram: &'a Diagram,
    /// The columns and the rows that are shown.
    area: [RangeInclusive<usize>; 2],
    pub width: f32,
    pub height: f32,
}

impl<'a> Layout<'a> {
    pub fn new(diagram: &'a Diagram) -> Self {
        let area = diagram.area();
        let [width, height] = area
            .each_ref()
            .map(|lines| (lines.end() - lines.start()) as f32 * CELL + 2.0 * MARGIN);
        let below = if diagram.caption.is_empty() {
            0.0
        } else {
            CAPTION_HEIGHT
        };
        Self {
            diagram,
            area,
            width,
            height: height + below,
        }
    }

    /// The grid, its coordinates and the caption. Where a crop cuts the lines, they run on a little.
    pub fn board(&self) -> Vec<Shape> {
        let (size, mut shapes) = (self.diagram.size, Vec::new());
        let is_edge = |line: usize| line == 0 || line == size - 1;
        for (axis, across) in [(0, 1), (1, 0)] {
            let limits = [*self.area[across].start(), *self.area[across].end()];
            let [first, last] = limits.map(|line| self.at(across, line));
            let [before, after] = limits.map(|line| if is_edge(line) { 0.0 } else { CELL / 2.0 });
            for line in self.area[axis].clone() {
                let at = self.at(axis, line);
                let place = |along: f32| if axis == 0 { [at, along] } else { [along, at] };
                let ends = [first - before, last + after].map(place);
                let width = if is_edge(line) { 2.0 } else { 1.0 };
                shapes.push(Shape::Line {
                    ends,
                    width,
                    ink: Ink::Grid,
                });
                let (text, along) = match axis {
                    0 => (
                        char::from(b'A' + line as u8).into(),
                        last + COORDINATE_OFFSET,
                    ),
                    _ => ((size - line).to_string(), first - COORDINATE_OFFSET),
                };
                shapes.push(Shape::Text {
                    centre: place(along),
                    text,
                    size: 14.0,
                    room: CELL,
                    ink: Ink::Grid,
                });
            }
        }
        if !self.diagram.caption.is_empty() {
            shapes.push(Shape::Text {
                centre: [self.width / 2.0, self.height - CAPTION_HEIGHT * 2.0 / 3.0],
                text: self.diagram.caption.clone(),
                size: 18.0,
                room: self.width - 16.0,
                ink: Ink::Grid,
            });
        }
        shapes
    }

    /// Nothing, for a stone outside the crop. A mark on it takes the place of its number.
    pub fn stone(&self, (point, side, number): (Point, Side, Option<usize>)) -> Vec<Shape> {
        let Some(centre) = self.centre(point) else {
            return Vec::new();
        };
        let (body, ink) = inks(Some(side));
        let disc = |radius, ink| Shape::Disc {
            centre,
            radius,
            ink,
        };
        let mut shapes = vec![
            disc(STONE_RADIUS + 0.5, Ink::Dark),
            disc(STONE_RADIUS - 0.5, body),
        ];
        let is_marked = self
            .diagram
            .marks
            .iter()
            .any(|mark| mark.ends() == [point; 2]);
        let number = number.filter(|_| !is_marked);
        shapes.extend(number.map(|number| lettering(centre, number.to_string(), ink)));
        shapes
    }

    pub fn marks(&self) -> Vec<Shape> {
        let shapes = self.diagram.marks.iter().filter_map(|mark| self.mark(mark));
        shapes.flatten().collect()
    }

    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        let stones = self
            .diagram
            .stones
            .iter()
            .flat_map(|&stone| self.stone(stone));
        self.board().into_iter().chain(stones).chain(self.marks())
    }

    /// Gives `None` outside the crop.
    pub fn centre(&self, point: Point) -> Option<Place> {
        let is_shown = self.area[0].contains(&point.col()) && self.area[1].contains(&point.row());
        is_shown.then(|| [self.at(0, point.col()), self.at(1, point.row())])
    }

    fn at(&self, axis: usize, line: usize) -> f32 {
        MARGIN + (line - self.area[axis].start()) as f32 * CELL
    }

    fn mark(&self, mark: &Mark) -> Option<Vec<Shape>> {
        let [point, other] = mark.ends();
        let (centre, end) = (self.centre(point)?, self.centre(other)?);
        let stone = self.diagram.stones.iter().find(|stone| stone.0 == point);
        let (ground, ink) = inks(stone.map(|stone| stone.1));
        let disc = |radius, ink| Shape::Disc {
            centre,
            radius,
            ink,
        };
        let line = |ends: [Place; 2]| Shape::Line {
            ends: ends.map(|[x, y]| [centre[0] + x, centre[1] + y]),
            width: MARK_WIDTH,
            ink,
        };
        let outline = |corners: &[Place]| {
            let side = |at: usize| line([corners[at], corners[(at + 1) % corners.len()]]);
            (0..corners.len()).map(side).collect()
        };
        let shapes: Vec<_> = match mark {
            Mark::Triangle(_) => outline(&[[0.0, -11.0], [10.0, 7.0], [-10.0, 7.0]]),
            Mark::Square(_) => outline(&[[-8.0, -8.0], [8.0, -8.0], [8.0, 8.0], [-8.0, 8.0]]),
            Mark::Cross(_) => [8.0, -8.0].map(|y| line([[-8.0, y], [8.0, -y]])).into(),
            Mark::Circle(_) => vec![disc(11.0, ink), disc(11.0 - MARK_WIDTH, ground)],
            Mark::Label(_, text) => vec![lettering(centre, text.clone(), ink)],
            Mark::Arrow(..) => return Some(arrow(centre, end, true)),
            Mark::Line(..) => return Some(arrow(centre, end, false)),
        };
        // The grid is cleared from under it.
        Some([disc(14.0, ground)].into_iter().chain(shapes).collect())
    }
}

/// The colour of a point, and the one that shows on it.
fn inks(stone: Option<Side>) -> (Ink, Ink) {
    match stone {
        Some(Side::Black) => (Ink::Dark, Ink::Light),
        Some(Side::White) => (Ink::Light, Ink::Dark),
        None => (Ink::Paper, Ink::Dark),
    }
}

fn lettering(centre: Place, text: String, ink: Ink) -> Shape {
    Shape::Text {
        centre,
        text,
        size: 17.0,
        room: 30.0,
        ink,
    }
}

/// It has a light edge, so that it shows on black stones, and starts clear of a stone's number.
fn arrow(from: Place, to: Place, has_head: bool) -> Vec<Shape> {
    let back = (from[1] - to[1]).atan2(from[0] - to[0]);
    let barb = |turn: f32| {
        [
            to[0] + 14.0 * (back + turn).cos(),
            to[1] + 14.0 * (back + turn).sin(),
        ]
    };
    let tail = [from[0] - 14.0 * back.cos(), from[1] - 14.0 * back.sin()];
    let starts = [tail, barb(0.45), barb(-0.45)];
    let starts = &starts[..if has_head { 3 } else { 1 }];
    let pass = |(width, ink)| {
        starts.iter().map(move |&start| Shape::Line {
            ends: [start, to],
            width,
            ink,
        })
    };
    [(MARK_WIDTH + 2.0, Ink::Light), (MARK_WIDTH, Ink::Dark)]
        .into_iter()
        .flat_map(pass)
        .collect()
}
