//! Self-play games as positions to learn from.

pub mod arrays;
mod branches;
pub(crate) mod games;
pub(crate) mod labels;
