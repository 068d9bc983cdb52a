//! A board as text.

use std::fmt::{self, Display, Formatter};

use super::{Board, Point, Side};

/// Black is `X` and White is `O`, with the columns' letters above and the rows' numbers beside.
impl Display for Board {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let points: Vec<Point> = self.points().collect();
        out.write_str("  ")?;
        for point in &points[..self.size] {
            write!(out, " {point:.1}", point = point.to_string())?;
        }
        for row in points.chunks(self.size) {
            write!(out, "\n{:2}", row[0].y() + 1)?;
            for &point in row {
                out.write_str(match self.stone_at(point) {
                    Some(Side::Black) => " X",
                    Some(Side::White) => " O",
                    None => " .",
                })?;
            }
        }
        Ok(())
    }
}
