//! What users give us: games, from the command line, a file or standard input; weights; books.

mod book;
mod games;
mod item;
mod json;
mod list;
mod openings;
mod options;
mod proof;
mod report;
mod source;
mod weights;

pub use book::read_book;
pub use games::Input;
pub use list::List;
pub use openings::read_openings;
pub use options::{ReadOptions, Variant};
pub use proof::{ProofFile, read_proof};
pub use report::{Failures, on_line};
pub use weights::WeightsFile;
