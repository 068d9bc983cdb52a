//! An engine and its settings, as the command line gives them: `WHAT[,key=value]...`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{self, Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gomoku_ai::coach::{Level, Style};
use serde::Serialize;

use crate::parallel::MAX_THREADS;

/// The time for a move when no limit is given.
const DEFAULT_TURN_MS: u64 = 100;
/// The time for a move that only other limits bind: without one, a hang could not be told.
const LONG_TURN_MS: u64 = 60_000;
/// The protocol's largest time, which also means "unlimited".
pub const UNLIMITED_MS: u64 = i32::MAX as u64;
const SHARED_KEYS: &str = "name, time-ms, match-ms, nodes, depth, threads, memory-mb";

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entrant {
    pub name: String,
    pub kind: Kind,
    pub limits: MoveLimits,
    pub threads: Option<u64>,
    pub memory_mb: Option<u64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Own(Own),
    Random,
    Program(Program),
}

/// Our engine, inside this process.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Own {
    pub weights: Option<PathBuf>,
    pub book: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<PathBuf>,
    pub level: Option<u32>,
    pub style: Option<Style>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Program {
    /// The program, then its arguments.
    pub words: Vec<String>,
    pub dir: Option<PathBuf>,
    pub env: BTreeMap<String, String>,
    /// Extra `INFO` lines for the start of each game.
    pub info: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, clap::Args)]
#[serde(rename_all = "camelCase")]
pub struct MoveLimits {
    /// Time for a move [default: 100, or 60000 beside another limit]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(..UNLIMITED_MS))]
    pub time_ms: Option<u64>,
    /// Time for all of a side's moves in a game
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..UNLIMITED_MS))]
    pub match_ms: Option<u64>,
    /// Nodes for a move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// Depth for a move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub depth: Option<u32>,
}

impl MoveLimits {
    pub fn turn_ms(self) -> u64 {
        let fallback = if self == Self::default() {
            DEFAULT_TURN_MS
        } else {
            LONG_TURN_MS
        };
        self.time_ms.or(self.match_ms).unwrap_or(fallback)
    }
}

impl Entrant {
    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        ensure!(
            !value.contains(char::is_control),
            "it has a control character"
        );
        match (key, &mut self.kind) {
            ("name", _) if value.trim().is_empty() => bail!("it is empty"),
            ("name", _) => self.name = value.into(),
            (_, Kind::Random) => bail!("the random player takes only a name"),
            ("time-ms", _) => self.limits.time_ms = Some(number(value, 0, UNLIMITED_MS - 1)?),
            ("match-ms", _) => self.limits.match_ms = Some(number(value, 1, UNLIMITED_MS - 1)?),
            ("nodes", _) => self.limits.nodes = Some(number(value, 1, u64::MAX)?),
            ("depth", _) => self.limits.depth = Some(number(value, 1, u32::MAX)?),
            ("threads", _) => self.threads = Some(number(value, 1, MAX_THREADS as u64)?),
            ("memory-mb", _) => self.memory_mb = Some(number(value, 1, 1 << 20)?),
            (_, Kind::Own(own)) => own.set(key, value)?,
            (_, Kind::Program(program)) => program.set(key, value)?,
        }
        Ok(())
    }
}

impl Own {
    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "weights" => self.weights = Some(path::absolute(value)?),
            "book" => self.book = Some(path::absolute(value)?),
            "proof" => self.proof = Some(path::absolute(value)?),
            "level" => self.level = Some(number(value, 1, Level::FULL_STRENGTH)?),
            "style" => self.style = Some(value.parse().map_err(anyhow::Error::msg)?),
            _ => bail!("self takes {SHARED_KEYS}, level, style, book, proof and weights"),
        }
        Ok(())
    }
}

impl Program {
    fn parse(command: &str) -> Result<Self> {
        let mut words = match Path::new(command).is_file() {
            true => vec![command.to_owned()],
            false => shlex::split(command).context("the command has an unclosed quote")?,
        };
        let program = words
            .first_mut()
            .context("expected self, random or a command")?;
        // A path is from our directory, whichever the engine runs in.
        if program.contains(path::is_separator) || Path::new(program).is_file() {
            *program = path::absolute(&program)?.to_string_lossy().into_owned();
        }
        Ok(Self {
            words,
            ..Self::default()
        })
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key.split_once('.') {
            None if key == "dir" => {
                ensure!(Path::new(value).is_dir(), "there is no such directory");
                self.dir = Some(path::absolute(value)?);
            }
            Some(("env", name)) if !name.is_empty() => {
                drop(self.env.insert(name.into(), value.into()))
            }
            Some(("info", name)) if !name.is_empty() => {
                drop(self.info.insert(name.into(), value.into()))
            }
            _ => bail!("a program takes {SHARED_KEYS}, dir, env.NAME and info.KEY"),
        }
        Ok(())
    }

    /// The file name of the script that an interpreter runs, or else of the program.
    fn short_name(&self) -> String {
        let script = self.words.get(1).filter(|word| Path::new(word).is_file());
        let stem = Path::new(script.unwrap_or(&self.words[0]))
            .file_stem()
            .unwrap_or_default();
        stem.to_string_lossy()
            .trim_start_matches("pbrain-")
            .to_owned()
    }
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (what, settings) = split_settings(text);
        let (name, kind) = match what.trim() {
            "self" => ("self".into(), Kind::Own(Own::default())),
            "random" => ("random".into(), Kind::Random),
            command => Program::parse(command).map(|p| (p.short_name(), Kind::Program(p)))?,
        };
        let mut entrant = Self {
            name,
            kind,
            limits: MoveLimits::default(),
            threads: None,
            memory_mb: None,
        };
        for (key, value) in settings {
            entrant
                .set(key, &value)
                .map_err(|cause| anyhow!("setting {key}={value}: {cause}"))?;
        }
        Ok(entrant)
    }
}

/// Cuts only at commas that `key=` follows, so that paths and names may hold commas.
fn split_settings(text: &str) -> (String, Vec<(&str, String)>) {
    let is_key = |key: &str| {
        !key.is_empty()
            && key
                .chars()
                .all(|c| c.is_alphanumeric() || "-_.".contains(c))
    };
    let mut pieces = text.split(',');
    let mut what = pieces.next().unwrap_or_default().to_owned();
    let mut settings: Vec<(&str, String)> = Vec::new();
    for piece in pieces {
        match piece
            .trim_start()
            .split_once('=')
            .filter(|(key, _)| is_key(key))
        {
            Some((key, value)) => settings.push((key, value.into())),
            None => settings
                .last_mut()
                .map_or(&mut what, |last| &mut last.1)
                .extend([",", piece]),
        }
    }
    (what, settings)
}

fn number<T: FromStr + PartialOrd + Display>(text: &str, least: T, most: T) -> Result<T> {
    let number = text
        .trim()
        .parse()
        .ok()
        .filter(|number| (&least..=&most).contains(&number));
    number.with_context(|| format!("expected a whole number from {least} to {most}"))
}

/// Gives the shared limits to entrants that have none of their own, and numbers equal names.
pub fn complete(entrants: &mut [Entrant], limits: MoveLimits) {
    let given: Vec<_> = entrants
        .iter()
        .map(|entrant| entrant.name.clone())
        .collect();
    for (entrant, place) in entrants.iter_mut().zip(1..) {
        if entrant.limits == MoveLimits::default() {
            entrant.limits = limits;
        }
        if given.iter().filter(|name| **name == entrant.name).count() > 1 {
            entrant.name = format!("{}#{place}", entrant.name);
        }
    }
}

/// Gives the shared proof to each of our own entrants that has none.
pub fn share_proof(entrants: &mut [Entrant], proof: &Path) -> Result<()> {
    let mut is_used = false;
    for entrant in entrants {
        if let Kind::Own(own) = &mut entrant.kind {
            own.proof.get_or_insert(path::absolute(proof)?);
            is_used = true;
        }
    }
    ensure!(is_used, "--proof is for self, and no engine is self");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_keeps_its_arguments_and_a_value_its_commas() {
        let entrant: Entrant = "run 'a b' c,d,name=Smith, J.,env.A=x=y,info.k=1, nodes=5"
            .parse()
            .unwrap();
        let Kind::Program(program) = &entrant.kind else {
            panic!()
        };
        assert_eq!(program.words, ["run", "a b", "c,d"]);
        assert_eq!((&*program.env["A"], &*program.info["k"]), ("x=y", "1"));
        assert_eq!(
            (&*entrant.name, entrant.limits.nodes),
            ("Smith, J.", Some(5))
        );
    }

    #[test]
    fn bad_settings_are_named() {
        for (text, message) in [
            ("self,node=5", "setting node=5: self takes"),
            (
                "self,nodes=1e3",
                "setting nodes=1e3: expected a whole number",
            ),
            ("random,depth=2", "only a name"),
            ("run,info.k=1\nEND", "control character"),
            ("run 'a", "unclosed quote"),
            (",nodes=1", "expected self, random or a command"),
        ] {
            let error = text.parse::<Entrant>().unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }

    #[test]
    fn own_limits_replace_all_the_shared_ones() {
        let mut entrants =
            ["self", "self,time-ms=20", "./pbrain-x.exe"].map(|text| text.parse().unwrap());
        complete(
            &mut entrants,
            MoveLimits {
                nodes: Some(9),
                ..MoveLimits::default()
            },
        );
        let seen = entrants
            .each_ref()
            .map(|e| (&*e.name, e.limits.nodes, e.limits.turn_ms()));
        assert_eq!(
            seen,
            [
                ("self#1", Some(9), 60_000),
                ("self#2", None, 20),
                ("x", Some(9), 60_000)
            ]
        );
    }
}
