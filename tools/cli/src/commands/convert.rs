//! `gomoku convert`: a record in another format, or as a picture.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_ai::coach::name_moves;
use gomoku_ai::picture::Diagram;
use gomoku_ai::record::files::{Format, Tree};
use gomoku_train::files;
use serde_json::json;

use crate::input::{Choice, Source, Variant, read_record};
use crate::output::{print, warn};

const FORMATS: [&str; 8] = ["sgf", "psq", "pos", "txt", "link", "svg", "png", "gif"];

#[derive(clap::Args)]
pub struct Args {
    /// A record in any format, moves such as h8i9j10, a link, or - for standard input
    input: PathBuf,
    /// The file to write, or - for standard output
    output: PathBuf,
    /// The format [default: that of the output's extension]
    #[arg(long, value_name = "FORMAT", value_parser = FORMATS)]
    to: Option<String>,
    /// In text, name each move's tactic
    #[arg(long)]
    tactics: bool,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    choice: Choice,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    let extension = args
        .output
        .extension()
        .map(|extension| extension.to_string_lossy().to_lowercase());
    let name = args
        .to
        .clone()
        .or(extension)
        .filter(|name| FORMATS.contains(&&**name));
    let name = name.with_context(|| {
        format!(
            "end the output's name in a format, or give one with --to: {}",
            FORMATS.join(", ")
        )
    })?;
    let is_same = same_file::is_same_file(&args.input, &args.output).unwrap_or(false);
    ensure!(!is_same, "the output is the input: choose another name");

    let source = Source::of_argument(&args.input)?;
    let mut games = source.explain(read_record(
        &source.bytes,
        args.variant,
        args.choice.legal_part,
    ))?;
    if name != "sgf" || args.choice.game.is_some() {
        games = vec![source.explain(args.choice.one_of(games))?];
    }
    if args.tactics {
        games.iter_mut().for_each(name_moves);
    }
    let bytes = match Diagram::of(&games[0]).to_file(&name) {
        Some(picture) => picture,
        None => write(name.parse()?, &games).with_context(|| format!("cannot write {name}"))?,
    };

    if args.output == Path::new("-") {
        return Ok(io::stdout().write_all(&bytes)?);
    }
    files::replace(&args.output, &bytes)?;
    if json {
        let moves: usize = games.iter().map(|tree| tree.nodes.len() - 1).sum();
        print(
            json!({ "file": args.output.display().to_string(), "format": name, "games": games.len(), "moves": moves }),
        )?;
    }
    Ok(())
}

fn write(format: Format, games: &[Tree]) -> Result<Vec<u8>> {
    let mut bytes = format.write(games)?;
    let tree = &games[0];
    let has_more = tree.nodes.len() > 1 + tree.main_line().len()
        || tree.nodes.iter().any(|node| !node.comment.is_empty());
    if has_more && !format.has_variations() {
        warn("warning: this format keeps only the main line, with no comments");
    }
    bytes.extend((format == Format::Link).then_some(b'\n'));
    Ok(bytes)
}
