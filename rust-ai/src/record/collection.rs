//! The games of one record, each handed on as soon as it is read.

use super::draft::{Draft, Entry, Options};
use super::limits::MAX_GAMES;
use super::problem::{Note, Problem};

/// Takes each game. An error ends the reading.
pub(super) type Receiver<'a> = &'a mut dyn FnMut(Entry) -> Result<(), Problem>;

pub(super) struct Collection<'a> {
    pub options: Options,
    receive: Receiver<'a>,
    count: usize,
    /// Games with no moves, such as forfeits, wait here until the record turns out to hold more.
    waiting: Option<Vec<Entry>>,
    /// The line on which the first game ended.
    first_end: usize,
    notes: Vec<Note>,
}

impl<'a> Collection<'a> {
    pub fn new(options: Options, receive: Receiver<'a>) -> Self {
        Self {
            options,
            receive,
            count: 0,
            waiting: Some(Vec::new()),
            first_end: 0,
            notes: Vec::new(),
        }
    }

    /// Adds the game that `parse` reads. Its problem stays its own, unless a limit was passed.
    pub fn add(
        &mut self,
        parse: impl FnOnce(&mut Draft) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        self.count += 1;
        if self.count > MAX_GAMES {
            return Err(Problem::TooManyGames { limit: MAX_GAMES });
        }
        let mut draft = Draft::new(&self.options);
        let parsed = match parse(&mut draft) {
            Err(problem) if problem.is_over_limit() => return Err(problem),
            parsed => parsed,
        };
        if self.count == 1 {
            self.first_end = draft.line;
        }
        let is_blank = parsed.is_ok() && draft.tree.is_empty() && !draft.may_be_empty;
        if is_blank {
            draft.note(Note::NoMoves);
        }
        let entry = draft.finish(parsed);
        if let Some(waiting) = self.waiting.as_mut().filter(|_| is_blank) {
            waiting.push(entry);
            return Ok(());
        }
        let earlier = self.waiting.take().unwrap_or_default();
        earlier
            .into_iter()
            .chain([entry])
            .try_for_each(&mut *self.receive)
    }

    /// Adds a game of which nothing can be read.
    pub fn add_unreadable(&mut self, line: usize, problem: Problem) -> Result<(), Problem> {
        self.add(|draft| {
            draft.line = line;
            Err(problem)
        })
    }

    /// Says something of the record as a whole.
    pub fn note(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            note.add_to(&mut self.notes);
        }
    }

    pub fn finish(self) -> Result<Vec<Note>, Problem> {
        match self.waiting {
            Some(_) => Err(Problem::NoGame.on_line(self.first_end)),
            None => Ok(self.notes),
        }
    }
}
