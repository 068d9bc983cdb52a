//! Pictures of a position, and of a game as it is played.

mod glyphs;
mod raster;
mod svg;

use crate::board::{Point, Side};
use crate::record::files::Tree;

/// In pixels: between lines, from the outer lines to the edge, and from them to the coordinates.
const CELL: usize = 40;
const MARGIN: usize = 50;
const LABEL_OFFSET: usize = 34;
const STONE_RADIUS: usize = 18;

/// What a picture shows.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Diagram {
    pub size: usize,
    /// In the order played, each with the number that it carries, if any.
    pub stones: Vec<(Point, Side, Option<usize>)>,
    /// A line of text under the board, which only SVG can show.
    pub caption: String,
}

impl Diagram {
    /// The end of the main line, with its moves numbered.
    pub fn of(tree: &Tree) -> Self {
        let set_up = tree.stones.iter().map(|&(point, side)| (point, side, None));
        let stone =
            |(ply, point): (usize, Option<Point>)| Some((point?, tree.side_at(ply), Some(ply + 1)));
        let info = &tree.info;
        let players = [&*info.black, &info.white].join(" – ");
        let has_players = !info.black.is_empty() && !info.white.is_empty();
        let parts = [&*info.name, if has_players { &players } else { "" }];
        Self {
            size: tree.size,
            stones: set_up
                .chain(tree.main_line().into_iter().enumerate().filter_map(stone))
                .collect(),
            caption: parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(": "),
        }
    }

    /// The picture that files with this extension hold, if it is one of ours.
    pub fn to_file(&self, extension: &str) -> Option<Vec<u8>> {
        match &*extension.to_ascii_lowercase() {
            "svg" => Some(self.to_svg().into()),
            "png" => Some(self.to_png()),
            "gif" => Some(self.to_gif()),
            _ => None,
        }
    }
}

/// The place of a row or a column.
const fn at(line: usize) -> usize {
    MARGIN + line * CELL
}
