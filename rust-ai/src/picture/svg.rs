//! A diagram as SVG.

use super::Diagram;
use super::layout::{Ink, Layout, Shape};

/// In the order of [`Ink`].
const ON_SCREEN: [&str; 4] = ["#ebd2a0", "#5f4723", "#202226", "#fafaf7"];
const IN_PRINT: [&str; 4] = ["#ffffff", "#000000", "#000000", "#ffffff"];

impl Diagram {
    pub fn to_svg(&self) -> String {
        let layout = Layout::new(self);
        let colours = if self.is_for_print {
            IN_PRINT
        } else {
            ON_SCREEN
        };
        let (width, height, paper) = (layout.width, layout.height, colours[Ink::Paper as usize]);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle" stroke-linecap="round">
<rect width="{width}" height="{height}" fill="{paper}"/>
"#
        );
        svg.extend(layout.shapes().map(|shape| element(shape, colours) + "\n"));
        svg + "</svg>\n"
    }
}

fn element(shape: Shape, colours: [&str; 4]) -> String {
    match shape {
        Shape::Line { ends, width, ink } => {
            let ([[x, y], [to_x, to_y]], colour) =
                (ends.map(|end| end.map(f32::round)), colours[ink as usize]);
            format!(
                r#"<path d="M{x} {y}L{to_x} {to_y}" stroke="{colour}" stroke-width="{width}"/>"#
            )
        }
        Shape::Disc {
            centre: [x, y],
            radius,
            ink,
        } => {
            let colour = colours[ink as usize];
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
        }
        Shape::Text {
            centre: [x, y],
            text,
            size,
            room,
            ink,
        } => {
            // The viewer chooses the font, so the width is an estimate. Letters from U+2E80 on are square.
            let ems: f32 = text
                .chars()
                .map(|c| if c < '\u{2e80}' { 0.58 } else { 1.0 })
                .sum();
            let size = size.min(room / ems).floor().max(1.0);
            let (y, colour, text) = (
                (y + size * 0.36).floor(),
                colours[ink as usize],
                escape(&text),
            );
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{text}</text>"#)
        }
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
