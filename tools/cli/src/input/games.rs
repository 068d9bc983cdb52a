//! The games of a command's INPUT: one of them, or all. Every command reads through here, so that all
//! agree on what a file holds.

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use gomoku_ai::board::Rule;
use gomoku_ai::record::files::{Entry, Format, Note, Options, Problem, Tree, read_each};

use super::item::Item;
use super::list::List;
use super::options::ReadOptions;
use super::report::{Failures, is_about_encoding, on_line};
use super::source::Source;
use crate::output::warn;

/// How many of a collection's other games a warning names.
const NAMED_GAMES: usize = 10;

enum Content {
    List(Box<List>),
    Record(Vec<u8>),
    /// An empty argument.
    EmptyBoard,
}

pub struct Input {
    content: Content,
    /// What errors call it. `None` if the argument itself is the text.
    name: Option<String>,
    options: ReadOptions,
}

impl Input {
    pub fn open(argument: &Path, options: ReadOptions) -> Result<Self> {
        let source = Source::of_argument(argument)?;
        let name = source.name.clone();
        let content = if name.is_none() && source.head.trim_ascii().is_empty() {
            Ok(Content::EmptyBoard)
        } else if List::fits(&source, options.into()) {
            List::open(source, options.into()).map(|list| Content::List(Box::new(list)))
        } else {
            source.into_bytes().map(Content::Record)
        };
        Ok(Self {
            content: named(content, &name)?,
            name,
            options,
        })
    }

    /// Its list, if it is one and no single game of it is chosen.
    pub fn list(&mut self) -> Option<&mut List> {
        match &mut self.content {
            Content::List(list) if self.options.game.is_none() => Some(list),
            _ => None,
        }
    }

    /// The chosen game, or else the first. The problems of the others are only warned of.
    pub fn one_game(self) -> Result<Tree> {
        let (name, options) = (self.name.clone(), self.options);
        let wanted = options.game.unwrap_or(1) as usize;
        let (mut chosen, mut others, mut bad) = (None, Vec::new(), 0);
        let read = self.for_each(|number, item| {
            if number == wanted {
                chosen = Some(item);
            } else if let Some(problem) = item.problem {
                bad += 1;
                others.extend((bad <= NAMED_GAMES).then_some((number, item.line, problem)));
            }
        });
        let choose = || {
            let (count, mut notes) = read?;
            for (number, line, problem) in others {
                warn(format!(
                    "warning: {:#}",
                    placed(problem, number, count, line)
                ));
            }
            if bad > NAMED_GAMES {
                warn(format!(
                    "warning: {} more games have problems",
                    bad - NAMED_GAMES
                ));
            }
            if count > 1 && options.game.is_none() {
                warn(format!(
                    "note: it holds {count} games, and the first is used; --game picks another"
                ));
            }
            let mut item = chosen.with_context(|| format!("it holds only {count} games"))?;
            item.notes
                .drain(..)
                .for_each(|note| note.add_to(&mut notes));
            let problem = item
                .problem
                .map(|problem| placed(problem, wanted, count, item.line));
            let tree = options.accept(item.tree, problem);
            // A wrong guess at the encoding may be the cause of a problem.
            notes.retain(|note| tree.is_ok() || is_about_encoding(note));
            options.report(&notes);
            tree
        };
        named(choose(), &name)
    }

    /// Gives `take` every good game, and names each bad one. It fails if no game is good.
    pub fn all_games(self, mut take: impl FnMut(Tree)) -> Result<Option<Failures>> {
        let (name, options) = (self.name.clone(), self.options);
        let (mut notes, mut problems, mut taken) = (Vec::new(), Vec::new(), 0);
        let read = self.for_each(|number, item| {
            let is_taken = item.tree.is_some() && (item.problem.is_none() || options.legal_part);
            let kept = item
                .notes
                .into_iter()
                .filter(|note| is_taken || is_about_encoding(note));
            kept.for_each(|note| note.add_to(&mut notes));
            if let Some(problem) = item.problem {
                // A refusal of the only game quotes its legal part.
                let part = item.tree.as_ref().filter(|_| number == 1).cloned();
                problems.push((number, item.line, problem, part));
            }
            if let Some(tree) = item.tree.filter(|_| is_taken) {
                taken += 1;
                take(tree);
            }
        });
        let (total, file_notes) = named(read, &name)?;
        file_notes
            .into_iter()
            .for_each(|note| note.add_to(&mut notes));
        options.report(&notes);
        let mut first = None;
        for (number, line, problem, part) in problems {
            let problem = placed(problem, number, total, line);
            if total == 1 {
                return named(options.accept(part, Some(problem)), &name).map(|_| None);
            }
            warn(format!("warning: {problem:#}"));
            first.get_or_insert(format!("{problem:#}"));
        }
        let failures = first.map(|first| Failures {
            failed: total - taken,
            total,
            unit: "games",
            first,
        });
        match failures {
            Some(failures) if taken == 0 => named(Err(anyhow!("{failures}")), &name),
            _ => Ok(failures.filter(|_| !options.legal_part)),
        }
    }

    /// Shows `visit` each game with its number, and returns their count and the notes on the whole.
    fn for_each(self, mut visit: impl FnMut(usize, Item)) -> Result<(usize, Vec<Note>)> {
        let (mut count, mut options) = (0, Options::from(self.options));
        let mut visit = |item| {
            count += 1;
            visit(count, item);
        };
        let notes = match self.content {
            Content::EmptyBoard => {
                let tree = Some(Tree::new(options.rule.unwrap_or_default(), options.size));
                visit(Item {
                    tree,
                    ..Item::default()
                });
                Vec::new()
            }
            Content::List(mut list) => {
                list.try_for_each(|item| item.map(&mut visit))?;
                list.notes
            }
            Content::Record(bytes) => {
                let format = Format::of(&bytes, options.encoding);
                // Here a library is freestyle unless --rule says otherwise, like any other record.
                if format == Ok(Format::RenLib) {
                    options.rule.get_or_insert(Rule::Freestyle);
                }
                // Moves that are typed as an argument have their rule from --rule, or its default.
                let is_typed = self.name.is_none() && format == Ok(Format::Text);
                let default = Note::RuleAssumed {
                    rule: Rule::default().name(),
                };
                let is_one_line = self.name.is_none() && !bytes.contains(&b'\n');
                let shorten = |problem: Problem| {
                    if is_one_line {
                        problem.without_line()
                    } else {
                        problem
                    }
                };
                let notes = read_each(&bytes, options, |mut entry| {
                    entry.notes.retain(|note| !is_typed || *note != default);
                    visit(
                        Entry {
                            problem: entry.problem.map(shorten),
                            ..entry
                        }
                        .into(),
                    );
                    Ok(())
                });
                notes.map_err(shorten)?
            }
        };
        Ok((count, notes))
    }
}

/// Names the line of a list, and the game of a collection.
fn placed(problem: Error, number: usize, count: usize, line: Option<usize>) -> Error {
    match line {
        None if count > 1 => problem.context(format!("game {number}")),
        _ => on_line(problem, line),
    }
}

/// Puts the input's name before an error.
fn named<T>(result: Result<T>, name: &Option<String>) -> Result<T> {
    match name {
        Some(name) => result.context(name.clone()),
        None => result,
    }
}
