//! `gomoku convert`: a record in another format, or as a picture.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_ai::coach::name_moves;
use gomoku_ai::picture::{Crop, Diagram, Framing};
use gomoku_ai::record::files::{Format, Loss, Tree};
use gomoku_ai::record::parse_point;
use gomoku_files::files;
use serde_json::json;

use crate::input::{Input, ReadOptions};
use crate::output::{print, print_file, warn};

const FORMATS: [&str; 9] = [
    "sgf", "psq", "pos", "lib", "txt", "link", "svg", "png", "gif",
];
const PICTURES: [&str; 3] = ["svg", "png", "gif"];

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
    options: ReadOptions,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Pictures")]
struct PictureArgs {
    /// Show a part of the board: auto, or two opposite corners such as e5:k11
    #[arg(long, value_name = "AREA")]
    crop: Option<String>,
    /// Give this move the number 1, and the moves before it none; 0 numbers no move
    #[arg(long, value_name = "MOVE")]
    number_from: Option<usize>,
    /// Draw the last position's labels, marks and arrows
    #[arg(long)]
    marks: bool,
    /// A line of text under the board
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// Black on white, for paper
    #[arg(long)]
    print: bool,
}

impl PictureArgs {
    fn framing(&self, tree: &Tree) -> Result<Framing> {
        let crop = match self.crop.as_deref() {
            None => Crop::None,
            Some("auto") => Crop::ToStones,
            Some(area) => {
                let corners = area.split_once(':');
                let (one, other) =
                    corners.context("--crop takes auto, or two corners such as e5:k11")?;
                let start = tree.start();
                let corner = |name| {
                    parse_point(name, start.board())
                        .with_context(|| format!("--crop has the corner {name:?}"))
                };
                Crop::Between(corner(one)?, corner(other)?)
            }
        };
        Ok(Framing {
            crop,
            number_from: self.number_from.unwrap_or(1),
            has_marks: self.marks,
            caption: self.caption.clone(),
            is_for_print: self.print,
        })
    }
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
    ensure!(
        PICTURES.contains(&&*name) || args.picture == PictureArgs::default(),
        "--crop, --number-from, --marks, --caption and --print are for svg, png and gif"
    );
    let is_piped = args.input == Path::new("-");
    let read_from = if is_piped {
        Path::new("/dev/stdin")
    } else {
        &args.input
    };
    files::protect_inputs(&args.output, [read_from])?;

    let input = Input::open(&args.input, args.options)?;
    let (mut bytes, mut games, mut moves, mut failures) = (Vec::new(), 0, 0, None);
    let mut count = |tree: &Tree| (games, moves) = (games + 1, moves + tree.nodes.len() - 1);
    if name == "sgf" && args.options.game.is_none() {
        failures = input.all_games(|tree| {
            count(&tree);
            bytes.extend(tree.to_sgf().into_bytes());
        })?;
    } else {
        let mut tree = input.one_game()?;
        count(&tree);
        if args.tactics && name == "txt" {
            name_moves(&mut tree);
        }
        bytes = match Diagram::of(&tree, &args.picture.framing(&tree)?, &name) {
            Some(diagram) => draw(&diagram, &name),
            None => write(name.parse()?, &tree).with_context(|| format!("cannot write {name}"))?,
        };
    }

    if args.output == Path::new("-") {
        print_file(&bytes)?;
    } else {
        files::replace(&args.output, &bytes)?;
        if json {
            let file = args.output.display().to_string();
            print(json!({ "file": file, "format": name, "games": games, "moves": moves }))?;
        }
    }
    failures.map_or(Ok(()), |failures| Err(failures.into()))
}

fn draw(diagram: &Diagram, extension: &str) -> Vec<u8> {
    if extension != "svg" && !diagram.has_plain_text() {
        warn(format!(
            "warning: {extension} has only unaccented Latin letters, and shows a box for any other; svg has them all"
        ));
    }
    diagram.to_file(extension, None)
}

fn write(format: Format, tree: &Tree) -> Result<Vec<u8>> {
    let mut bytes = format.write(tree)?;
    let losses = format.losses(tree);
    if !losses.is_empty() {
        let lost: Vec<_> = losses.iter().map(Loss::to_string).collect();
        let line = if losses.contains(&Loss::Variations) {
            "keeps only the main line, and "
        } else {
            ""
        };
        warn(format!(
            "warning: this format {line}leaves out what SGF would keep: {}",
            lost.join("; ")
        ));
    }
    bytes.extend((format == Format::Link).then_some(b'\n'));
    Ok(bytes)
}
