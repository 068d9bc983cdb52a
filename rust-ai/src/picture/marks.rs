//! What SGF's properties draw on a position.

use crate::board::Point;
use crate::record::files::{Property, sgf_label, sgf_point};

/// Something that is drawn on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mark {
    Triangle(Point),
    Circle(Point),
    Square(Point),
    Cross(Point),
    Label(Point, String),
    Arrow(Point, Point),
    Line(Point, Point),
}

impl Mark {
    /// The marks in one value of a property. There are none if it names a point off the board.
    pub(super) fn all_in(Property { name, value }: &Property, size: usize) -> Vec<Self> {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let ends = sgf_point(first, size).zip(sgf_point(last, size));
        let joining = |mark: fn(Point, Point) -> Self| {
            let apart = ends.filter(|(from, to)| from != to);
            Vec::from_iter(apart.map(|(from, to)| mark(from, to)))
        };
        let shape = match &**name {
            "TR" => Self::Triangle,
            "CR" => Self::Circle,
            "SQ" => Self::Square,
            "MA" => Self::Cross,
            "AR" => return joining(Self::Arrow),
            "LN" => return joining(Self::Line),
            "LB" => {
                let label = sgf_label(value, size);
                return Vec::from_iter(label.map(|(point, text)| Self::Label(point, text.into())));
            }
            _ => return Vec::new(),
        };
        // Two points are the corners of a rectangle of marks.
        let rectangle = |(from, to): (Point, Point)| {
            (from.row()..=to.row())
                .flat_map(move |row| (from.col()..=to.col()).map(move |col| Point::new(row, col)))
        };
        ends.into_iter().flat_map(rectangle).map(shape).collect()
    }

    /// They are the same for a mark on one point.
    pub(super) fn ends(&self) -> [Point; 2] {
        match *self {
            Self::Triangle(at)
            | Self::Circle(at)
            | Self::Square(at)
            | Self::Cross(at)
            | Self::Label(at, _) => [at; 2],
            Self::Arrow(from, to) | Self::Line(from, to) => [from, to],
        }
    }
}
