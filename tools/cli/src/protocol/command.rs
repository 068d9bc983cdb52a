//! Input lines to commands.

use anyhow::{Context, Result, anyhow, bail, ensure};
use gomoku_ai::board::MAX_SIZE;

use crate::lines::excerpt;

/// Column and row, from 0 at the top left.
pub type Xy = (usize, usize);

const MAX_STONES: usize = MAX_SIZE * MAX_SIZE;

/// The commands whose lists of points run to `DONE`, besides the database queries. Those that we do
/// not act on are read too, so that they get one reply and not one a line. The first five, and
/// Soosyrv's, are acted on.
const LISTS: [&str; 18] = [
    "BOARD",
    "YXBOARD",
    "SWAP2BOARD",
    "YXBLOCK",
    "YXBLOCKUNDO",
    "YXBLOCKPATH",
    "YXBLOCKPATHUNDO",
    "YXSOOSORVSTEP2",
    "YXSOOSORVSTEP3",
    "YXSOOSORVSTEP4",
    "YXSOOSORVSTEP5",
    "YXSOOSORVSTEP6",
    "YXEDITLABELDATABASE",
    "YXEDITTVDDATABASE",
    "YXSETBESTMOVEDATABASE",
    "YXCLEARBESTMOVEDATABASE",
    "YXDELETEDATABASEONE",
    "YXDELETEDATABASEALL",
];
const SOOSYRV: &str = "YXSOOSORVSTEP";
/// How the name of each database query begins.
const DATABASE_QUERY: &str = "YXQUERYDATABASE";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stone {
    pub at: Xy,
    /// The engine's, not its opponent's.
    pub own: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    Start(usize),
    Restart,
    Begin,
    Turn(Xy),
    Takeback(Xy),
    Board(Vec<Stone>),
    YxBoard(Vec<Stone>),
    /// The opening so far, in order.
    Swap2Board(Vec<Xy>),
    /// Yixin-Board's Swap2, on the stones of the last `YXBOARD` unless the engine opens.
    YxSwap2 {
        opens: bool,
    },
    /// One of the six steps of Yixin-Board's Soosyrv, with the number of offers if it names one.
    YxSoosyrv {
        step: u8,
        count: usize,
        points: Vec<Xy>,
    },
    Block(Vec<Xy>),
    /// With `None`, every point is allowed again.
    Unblock(Option<Vec<Xy>>),
    Balance {
        is_pair: bool,
        bias: i32,
    },
    /// A key in lower case, and the rest of the line.
    Info(String, String),
    NBest(usize),
    ShowForbid,
    ShowInfo,
    /// A GUI asks what our database holds on a position. There is none, so there is no reply.
    QueryDatabase,
    HashClear,
    Stop,
    About,
    End,
    /// A known command that is malformed, and why.
    Invalid(String),
    Unknown(String),
}

impl Command {
    /// Whether it asks for a move, and so runs the clock.
    pub fn asks_for_move(&self) -> bool {
        matches!(
            self,
            Self::Begin
                | Self::Turn(_)
                | Self::Board(_)
                | Self::Swap2Board(_)
                | Self::NBest(_)
                | Self::YxSwap2 { .. }
                | Self::YxSoosyrv { .. }
                | Self::Balance { .. }
        )
    }
}

/// A command whose list of points runs to `DONE`.
struct List {
    name: String,
    /// The number that follows the name of some.
    count: Option<usize>,
    stones: Result<Vec<Stone>>,
}

impl List {
    fn add(&mut self, word: &str) {
        if self.name.starts_with(SOOSYRV) && self.count.is_none() && !word.contains(',') {
            self.count = Some(word.parse().unwrap_or(0));
        } else if let Ok(stones) = &mut self.stones {
            let stone = match &*self.name {
                "BOARD" | "YXBOARD" => stone(word),
                _ => xy(word).map(|at| Stone { at, own: false }),
            };
            match stone {
                Ok(stone) if stones.len() < MAX_STONES => stones.push(stone),
                Ok(_) => self.stones = Err(anyhow!("more stones than any board holds")),
                Err(error) => self.stones = Err(error),
            }
        }
    }

    fn close(self) -> Command {
        let points = |stones: Vec<Stone>| stones.iter().map(|stone| stone.at).collect();
        let step = (self.name.strip_prefix(SOOSYRV)).and_then(|step| step.parse().ok());
        match (self.name.as_str(), self.stones) {
            ("BOARD", Ok(stones)) => Command::Board(stones),
            ("YXBOARD", Ok(stones)) => Command::YxBoard(stones),
            ("SWAP2BOARD", Ok(stones)) => Command::Swap2Board(points(stones)),
            ("YXBLOCK", Ok(stones)) => Command::Block(points(stones)),
            ("YXBLOCKUNDO", Ok(stones)) => Command::Unblock(Some(points(stones))),
            (_, Ok(stones)) if step.is_some() => Command::YxSoosyrv {
                step: step.unwrap_or(1),
                count: self.count.unwrap_or(0),
                points: points(stones),
            },
            (name, Err(error)) if step.is_some() || LISTS[..5].contains(&name) => {
                Command::Invalid(error.to_string())
            }
            (name, _) if name.starts_with(DATABASE_QUERY) => Command::QueryDatabase,
            _ => Command::Unknown(excerpt(&self.name)),
        }
    }
}

/// Holds the list that is being read, if any.
#[derive(Default)]
pub struct Parser {
    list: Option<List>,
}

impl Parser {
    /// The commands that `line` completes.
    pub fn feed(&mut self, line: &str) -> Vec<Command> {
        let (name, rest) = split_word(line);
        let name = name.to_ascii_uppercase();
        let mut commands = Vec::new();
        let opens_list = LISTS.contains(&&*name) || name.starts_with(DATABASE_QUERY);
        let single = single_line(&name, rest);
        // These have no reply, and a GUI may send them at any moment.
        let aside = matches!(single, Some(Command::Info(..) | Command::Stop));
        if (opens_list || single.is_some() && !aside)
            && let Some(list) = self.list.take()
        {
            commands.push(Command::Invalid(format!("{} has no DONE", list.name)));
        }
        if opens_list {
            self.list = Some(List {
                name,
                count: None,
                stones: Ok(Vec::new()),
            });
            commands.extend(self.continue_list(rest));
        } else if single.is_some() {
            commands.extend(single);
        } else if self.list.is_some() {
            commands.extend(self.continue_list(line));
        } else {
            commands.push(Command::Unknown(excerpt(&name)));
        }
        commands
    }

    fn continue_list(&mut self, text: &str) -> Option<Command> {
        let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        for word in text.split_whitespace() {
            if word.eq_ignore_ascii_case("DONE") {
                return self.list.take().map(List::close);
            }
            self.list.as_mut()?.add(word);
        }
        None
    }
}

fn single_line(name: &str, rest: &str) -> Option<Command> {
    let parsed = match name {
        "START" | "RECTSTART" => size(rest).map(Command::Start),
        "RESTART" => Ok(Command::Restart),
        "BEGIN" => Ok(Command::Begin),
        "TURN" => xy(rest).map(Command::Turn),
        "TAKEBACK" => xy(rest).map(Command::Takeback),
        "INFO" => {
            let (key, value) = split_word(rest);
            Ok(Command::Info(key.to_ascii_lowercase(), value.to_owned()))
        }
        "YXNBEST" => line_count(rest).map(Command::NBest),
        "YXSEARCHDEFEND" => Ok(Command::NBest(MAX_STONES)),
        "YXBALANCEONE" | "YXBALANCETWO" => bias(rest).map(|bias| Command::Balance {
            is_pair: name == "YXBALANCETWO",
            bias,
        }),
        "YXBLOCKRESET" => Ok(Command::Unblock(None)),
        "YXSWAP2STEP1" => Ok(Command::YxSwap2 { opens: true }),
        "YXSWAP2STEP2" | "YXSWAP2STEP3" => Ok(Command::YxSwap2 { opens: false }),
        "YXSOOSORVSTEP1" => Ok(Command::YxSoosyrv {
            step: 1,
            count: 0,
            points: Vec::new(),
        }),
        "YXSHOWFORBID" => Ok(Command::ShowForbid),
        "YXSHOWINFO" => Ok(Command::ShowInfo),
        "YXHASHCLEAR" => Ok(Command::HashClear),
        "YXSTOP" | "STOP" => Ok(Command::Stop),
        "ABOUT" => Ok(Command::About),
        "END" => Ok(Command::End),
        _ => return None,
    };
    Some(parsed.unwrap_or_else(|error| Command::Invalid(error.to_string())))
}

fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

/// Whole numbers between commas or spaces; none at all if any word is something else.
fn numbers(text: &str) -> Vec<usize> {
    let words = text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty());
    words
        .map(str::parse)
        .collect::<Result<_, _>>()
        .unwrap_or_default()
}

fn size(text: &str) -> Result<usize> {
    match numbers(text)[..] {
        [size] => Ok(size),
        [width, height] => {
            ensure!(width == height, "only square boards are supported");
            Ok(width)
        }
        _ => bail!("expected a board size, not {}", excerpt(text)),
    }
}

fn xy(text: &str) -> Result<Xy> {
    match numbers(text)[..] {
        [x, y] => Ok((x, y)),
        _ => bail!("expected x,y, not {}", excerpt(text)),
    }
}

fn stone(text: &str) -> Result<Stone> {
    match numbers(text)[..] {
        [x, y, field @ (1 | 2)] => Ok(Stone {
            at: (x, y),
            own: field == 1,
        }),
        [_, _, 3] => bail!("continuous games are not supported"),
        _ => bail!("expected x,y,1 or x,y,2, not {}", excerpt(text)),
    }
}

fn bias(text: &str) -> Result<i32> {
    let score = if text.is_empty() { "0" } else { text }.parse();
    score.with_context(|| format!("expected a score, not {}", excerpt(text)))
}

fn line_count(text: &str) -> Result<usize> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.with_context(|| format!("expected a number of lines, not {}", excerpt(text)))
}
