//! A diagram as SVG.

use std::fmt::Write;

use super::{Diagram, LABEL_OFFSET, MARGIN, STONE_RADIUS, at};

const CAPTION_HEIGHT: usize = 36;
const WOOD: &str = "#ebd2a0";
const INK: &str = "#5f4723";

impl Diagram {
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, svg: &mut String) -> std::fmt::Result {
        let (first, last) = (at(0), at(self.size - 1));
        let width = last + MARGIN;
        let height = width
            + if self.caption.is_empty() {
                0
            } else {
                CAPTION_HEIGHT
            };
        writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">"#
        )?;
        writeln!(
            svg,
            r#"<rect width="{width}" height="{height}" fill="{WOOD}"/>"#
        )?;
        let text = |x: usize, y: usize, size: usize, colour: &str, words: &str| {
            let y = y + size * 36 / 100;
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{}</text>"#,
                escape(words)
            )
        };
        for line in 0..self.size {
            let (place, letter) = (at(line), char::from(b'A' + line as u8));
            writeln!(
                svg,
                r#"<path d="M{first} {place}H{last}M{place} {first}V{last}" stroke="{INK}"/>"#
            )?;
            writeln!(
                svg,
                "{}",
                text(place, last + LABEL_OFFSET, 14, INK, &letter.to_string())
            )?;
            writeln!(
                svg,
                "{}",
                text(
                    first - LABEL_OFFSET,
                    place,
                    14,
                    INK,
                    &(self.size - line).to_string()
                )
            )?;
        }
        for &(point, side, number) in &self.stones {
            let (x, y) = (at(point.col()), at(point.row()));
            let (body, ink) = [("#202226", "#ffffff"), ("#fafaf7", "#202226")][side as usize];
            writeln!(
                svg,
                r##"<circle cx="{x}" cy="{y}" r="{STONE_RADIUS}" fill="{body}" stroke="#202226"/>"##
            )?;
            if let Some(number) = number {
                writeln!(svg, "{}", text(x, y, 17, ink, &number.to_string()))?;
            }
        }
        if !self.caption.is_empty() {
            writeln!(
                svg,
                "{}",
                text(
                    width / 2,
                    width + CAPTION_HEIGHT / 3,
                    18,
                    INK,
                    &self.caption
                )
            )?;
        }
        writeln!(svg, "</svg>")
    }
}

/// Text as XML holds it. It has no way to write most control characters.
fn escape(text: &str) -> String {
    let is_writable = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let text: String = text.chars().filter(is_writable).collect();
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Point, Side};

    #[test]
    fn stones_lie_on_their_points_and_a_caption_stays_text() {
        let diagram = Diagram {
            size: 15,
            stones: vec![(Point::new(0, 2), Side::Black, Some(7))],
            caption: "<script>&\0".into(),
        };
        let svg = diagram.to_svg();
        assert!(svg.contains(r#"<circle cx="130" cy="50""#) && svg.contains(">7</text>"));
        assert!(svg.contains(">&lt;script&gt;&amp;</text>"));
    }
}
