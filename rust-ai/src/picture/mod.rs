//! Pictures of a position, and of a game as it is played. `layout` turns a diagram into shapes, which
//! `svg` and `raster` draw.

mod glyphs;
mod layout;
mod marks;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use marks::Mark;
pub use raster::{TextBox, Typesetter};

use crate::board::{Point, Side};
use crate::record::files::Tree;

/// How many lines a crop to the stones leaves around them.
const CROP_MARGIN: usize = 2;

/// The part of the board that a picture shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Crop {
    /// All of it.
    #[default]
    None,
    /// The stones and the marks, with a margin.
    ToStones,
    /// The rectangle with these opposite corners.
    Between(Point, Point),
}

/// What the user chooses about a picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Framing {
    /// The part to show.
    pub crop: Crop,
    /// The move that carries the number 1. Earlier moves have none, and with 0 no move has one.
    pub number_from: usize,
    /// Whether to draw the position's labels, marks and arrows.
    pub has_marks: bool,
    /// Without one, an SVG names the game and its players.
    pub caption: Option<String>,
    /// Black on white, for paper.
    pub is_for_print: bool,
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            crop: Crop::None,
            number_from: 1,
            has_marks: false,
            caption: None,
            is_for_print: false,
        }
    }
}

/// What a picture shows.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Diagram {
    pub size: usize,
    /// In the order played, each with the number that it carries, if any.
    pub stones: Vec<(Point, Side, Option<usize>)>,
    pub marks: Vec<Mark>,
    /// A line of text under the board.
    pub caption: String,
    pub crop: Crop,
    pub is_for_print: bool,
}

impl Diagram {
    /// The end of the main line, for a file with this extension. Gives `None` if that is no picture's.
    pub fn of(tree: &Tree, framing: &Framing, extension: &str) -> Option<Self> {
        let usual_caption = match extension {
            "svg" => title_of(tree),
            "png" | "gif" => String::new(),
            _ => return None,
        };
        let set_up = tree.stones.iter().map(|&(point, side)| (point, side, None));
        let number = |ply: usize| Some(ply.checked_sub(framing.number_from.checked_sub(1)?)? + 1);
        let stone =
            |(ply, point): (usize, Option<Point>)| Some((point?, tree.side_at(ply), number(ply)));
        let played = tree.main_line().into_iter().enumerate().filter_map(stone);
        let last = tree.main_nodes().last().unwrap_or(&tree.nodes[Tree::ROOT]);
        let properties = last.properties.iter().filter(|_| framing.has_marks);
        Some(Self {
            size: tree.size,
            stones: set_up.chain(played).collect(),
            marks: properties
                .flat_map(|each| Mark::all_in(each, tree.size))
                .collect(),
            caption: framing.caption.clone().unwrap_or(usual_caption),
            crop: framing.crop,
            is_for_print: framing.is_for_print,
        })
    }

    /// The file with the extension that the diagram was made for. A `typesetter` draws its caption and
    /// its labels in a PNG or a GIF.
    pub fn to_file(&self, extension: &str, typesetter: Option<Typesetter>) -> Vec<u8> {
        match extension {
            "png" => raster::png(self, typesetter),
            "gif" => raster::gif(self, typesetter),
            _ => self.to_svg().into(),
        }
    }

    /// Whether a PNG or a GIF can show all of its text with no typesetter.
    pub fn has_plain_text(&self) -> bool {
        let labels = self.marks.iter().filter_map(|mark| match mark {
            Mark::Label(_, text) => Some(text),
            _ => None,
        });
        labels
            .chain([&self.caption])
            .all(|text| text.chars().all(glyphs::has))
    }

    /// The columns and the rows that are shown.
    fn area(&self) -> [RangeInclusive<usize>; 2] {
        let (points, margin): (Vec<_>, _) = match self.crop {
            Crop::None => (Vec::new(), 0),
            Crop::Between(one, other) => (vec![one, other], 0),
            Crop::ToStones => {
                let stones = self.stones.iter().map(|stone| stone.0);
                (
                    stones
                        .chain(self.marks.iter().flat_map(Mark::ends))
                        .collect(),
                    CROP_MARGIN,
                )
            }
        };
        [Point::col, Point::row].map(|line_of| {
            let lines = points.iter().map(|&point| line_of(point));
            let first = lines.clone().min().unwrap_or(0).saturating_sub(margin);
            first..=(lines.max().unwrap_or(self.size) + margin).min(self.size - 1)
        })
    }
}

fn title_of(Tree { info, .. }: &Tree) -> String {
    let players = [&*info.black, &info.white].join(" – ");
    let has_players = !info.black.is_empty() && !info.white.is_empty();
    let parts = [&*info.name, if has_players { &players } else { "" }];
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(": ")
}
