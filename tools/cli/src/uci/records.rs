//! Games from an argument, a file or standard input, and `convert`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use chess_ai::Error;
use chess_ai::game::Game;
use chess_ai::record::{self, MAX_BYTES, Reading};
use encoding_rs::{Encoding, UTF_8};

use crate::output::{print, warn};

#[derive(clap::Args)]
pub struct Convert {
    /// PGN, moves or a FEN on each line, as a file or as the text itself; - is standard input
    input: PathBuf,
    /// The format to write
    #[arg(long, value_enum, ignore_case = true, default_value = "pgn")]
    to: Format,
    /// The file's encoding, such as latin1, unless it has a byte order mark
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Pgn,
    Fen,
}

fn encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label(label.as_bytes()).context("no encoding has that name")
}

impl Convert {
    /// Writes the good games, and then fails if any was bad.
    pub fn run(&self) -> Result<()> {
        let Reading { records, problems } = read(&self.input, self.encoding)?;
        let (mut comments, mut variations) = (0, 0);
        for record in &records {
            match self.to {
                Format::Pgn => print(record::write_pgn(&record.game, &record.tags)?)?,
                Format::Fen => print(record.game.board())?,
            }
            comments += record.comments;
            variations += record.variations;
        }
        if self.to == Format::Pgn && comments + variations > 0 {
            warn(format!(
                "note: only the main lines are written (comments: {comments}, variations: {variations})"
            ));
        }
        problems.iter().for_each(warn);
        let (bad, all) = (problems.len(), problems.len() + records.len());
        ensure!(bad == 0, "{bad} of {all} games could not be read");
        Ok(())
    }
}

/// The only game of `input`.
pub fn read_one(input: &Path) -> Result<Game> {
    let Reading { records, problems } = read(input, UTF_8)?;
    match (&records[..], problems.into_iter().next()) {
        (_, Some(problem)) => Err(problem.into()),
        ([record], None) => Ok(record.game.clone()),
        _ => bail!("the input has {} games: give one", records.len()),
    }
}

/// `input` is a file if there is one, or if it is one word with an extension, which no game is.
fn read(input: &Path, encoding: &'static Encoding) -> Result<Reading> {
    let text = input.to_string_lossy();
    let is_letters = |ending: &[u8]| ending.len() > 2 && ending.iter().all(u8::is_ascii_alphabetic);
    let has_extension = (input.extension()).is_some_and(|end| is_letters(end.as_encoded_bytes()));
    if text == "-" || input.exists() || has_extension {
        let reading = read_file(input, encoding).and_then(|text| Ok(record::read(&text)?));
        return reading.with_context(|| text.into_owned());
    }
    Ok(record::read(&text)?)
}

/// The text of a file, or of standard input for `-`.
pub fn read_file(path: &Path, encoding: &'static Encoding) -> Result<String> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let limit = MAX_BYTES;
    ensure!(bytes.len() <= limit, Error::TooLarge { limit });
    let (text, encoding, is_malformed) = encoding.decode(&bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        "the text is not {}: give convert its encoding, as in --encoding latin1",
        encoding.name()
    );
    Ok(text.into_owned())
}
