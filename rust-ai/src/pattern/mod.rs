//! What a stone would make at each empty point, kept up to date move by move.
//!
//! The neighbours of a point along one line form a [`LineCode`]. A table maps the code to a
//! [`Shape`] for each side, and another maps a point's four shapes to a [`Threat`].

mod blocks;
mod code;
mod line_table;
mod position;
mod shape;
mod step;
mod tactics;
mod threat;

pub(crate) use blocks::Blocks;
pub(crate) use code::{LineCode, Reach};
pub(crate) use position::{Position, mix};
pub(crate) use shape::{Shape, Shapes, ShapesTable};
pub(crate) use step::Step;
pub(crate) use threat::Threat;

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
