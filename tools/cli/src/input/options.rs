//! The options that say how to read a command's input.

use gomoku_ai::board::{MAX_SIZE, MIN_SIZE, Rule};
use gomoku_ai::record::files::{Encoding, Options, parse_encoding};

/// The rule and the size that a command plays on.
#[derive(Debug, Clone, Copy, clap::Args)]
pub struct Variant {
    /// freestyle, standard, renju, caro or caro-free
    #[arg(long, default_value = "freestyle")]
    pub rule: Rule,
    /// The side of the board, from 5 to 22
    #[arg(long, default_value_t = 15, value_name = "N", value_parser = board_size())]
    pub size: usize,
}

/// How to read a record or a list.
#[derive(Debug, Clone, Copy, clap::Args)]
pub struct ReadOptions {
    /// For a game that states no rule: freestyle, standard, renju, caro or caro-free [default: freestyle]
    #[arg(long)]
    pub rule: Option<Rule>,
    /// For moves that state no size: the side of the board, from 5 to 22
    #[arg(long, default_value_t = 15, value_name = "N", value_parser = board_size())]
    size: usize,
    /// The text's encoding, such as gbk, shift_jis or windows-1251 [default: the file's own, or a guess]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    /// Which game of a collection or a list to use, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub game: Option<u32>,
    /// Use what is legal of a game that has an illegal or unreadable move
    #[arg(long)]
    pub legal_part: bool,
}

impl From<ReadOptions> for Options {
    fn from(
        ReadOptions {
            rule,
            size,
            encoding,
            ..
        }: ReadOptions,
    ) -> Self {
        Self {
            rule,
            size,
            encoding,
        }
    }
}

impl From<Variant> for Options {
    fn from(Variant { rule, size }: Variant) -> Self {
        Self {
            rule: Some(rule),
            size,
            encoding: None,
        }
    }
}

fn board_size() -> clap::builder::RangedU64ValueParser<usize> {
    (MIN_SIZE as u64..=MAX_SIZE as u64).into()
}
