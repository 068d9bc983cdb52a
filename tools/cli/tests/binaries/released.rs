//! What users stored with each release still opens whole. The public data has a folder of such
//! files for each release, in `released/`.

use std::fs;
use std::path::{Path, PathBuf};

use gomoku_ai::book::{BLANK_BOARD, Book, Key};
use gomoku_ai::eval::Weights;
use gomoku_ai::record::parse_game;
use gomoku_ai::search::Engine;
use gomoku_ai::training;
use serde_json::{Value, json};

use crate::run::Scratch;
use crate::test_data;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Describes the folder. No release stored it.
    Readme,
    /// Opened in a browser, by `tools/tests/browser/released.spec.js`.
    Page,
    Manifest,
    Book,
    Weights,
    Selfplay,
    Journal,
}

impl Kind {
    /// The kind of the file `name` in a release's folder, or `None` if no test opens it.
    fn of(name: &str) -> Option<Self> {
        let is_like = |start, end| name.starts_with(start) && name.ends_with(end);
        Some(match name {
            "README.md" => Self::Readme,
            "browser.json" | "gomoku-library.json" => Self::Page,
            "book/manifest.json" => Self::Manifest,
            "freestyle.bin" | "standard.bin" | "renju.bin" => Self::Weights,
            "arena.journal" => Self::Journal,
            "selfplay/games-1-of-1.jsonl" => Self::Selfplay,
            _ if is_like("book/runs/book-", ".json") => Self::Book,
            _ => return None,
        })
    }
}

struct Stored {
    release: String,
    /// The path within the release's folder.
    name: String,
}

impl Stored {
    fn all() -> Vec<Self> {
        let folder = test_data::path("released");
        let stored = |path: PathBuf| {
            let mut parts = path.strip_prefix(&folder).unwrap().iter();
            let release = parts.next().unwrap().to_str().unwrap().into();
            let parts: Vec<_> = parts.map(|part| part.to_str().unwrap()).collect();
            Self {
                release,
                name: parts.join("/"),
            }
        };
        files_under(&folder).into_iter().map(stored).collect()
    }

    /// Fails if no release has a file of this kind, so that no test passes by opening nothing.
    fn of_kind(kind: Kind) -> Vec<Self> {
        let mut files = Self::all();
        files.retain(|file| Kind::of(&file.name) == Some(kind));
        assert!(!files.is_empty(), "no release has a file of kind {kind:?}");
        files
    }

    /// The bytes of the same release's file `name`.
    fn sibling(&self, name: &str) -> Vec<u8> {
        let path = test_data::path(&format!("released/{}/{name}", self.release));
        fs::read(path).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8(self.sibling(&self.name)).unwrap()
    }

    /// A writable copy of the whole release.
    fn copy_release(&self) -> Scratch {
        let scratch = Scratch::new();
        for file in Self::all() {
            if file.release == self.release {
                fs::create_dir_all(scratch.path(&file.name).parent().unwrap()).unwrap();
                scratch.write(&file.name, self.sibling(&file.name));
            }
        }
        scratch
    }
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let entries = path.read_dir().unwrap();
    entries
        .flat_map(|entry| files_under(&entry.unwrap().path()))
        .collect()
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The header of a journal, and its records.
fn parse_journal(text: &str) -> (Value, Vec<Value>) {
    let mut lines = text.lines().map(parse);
    (lines.next().unwrap(), lines.collect())
}

/// The number of searched positions in self-play games.
fn count_searches<'a>(games: impl Iterator<Item = &'a Value>) -> usize {
    let searches = games.flat_map(|game| game["searches"].as_array().unwrap());
    searches.filter(|search| !search.is_null()).count()
}

/// The journal `text`, with the value at `pointer` in its header taken from the journal `current`.
///
/// A journal names the engine that played its games, and by design no other engine may add to
/// them. This gives a release's journal the name of today's engine, and changes nothing else.
fn with_current_engine(text: &str, current: &str, pointer: &str) -> String {
    let (header, records) = text.split_once('\n').unwrap();
    let mut header = parse(header);
    *header.pointer_mut(pointer).unwrap() =
        parse_journal(current).0.pointer(pointer).unwrap().clone();
    format!("{header}\n{records}")
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn every_released_file_has_a_test() {
    let files = Stored::all();
    assert!(!files.is_empty());
    for Stored { release, name } in files {
        assert!(Kind::of(&name).is_some(), "no test opens {release}/{name}");
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn released_books_hold_every_position_move_and_score() {
    for file in Stored::of_kind(Kind::Book) {
        let book = Book::from_json(&file.text()).unwrap();
        let written = parse(&file.text());
        let entries = written["entries"].as_array().unwrap();
        for written in entries {
            let entry = &book.entries[&Key::parse(written[0].as_str().unwrap()).unwrap()];
            let moves = entry.moves.iter();
            let moves: Vec<_> = moves
                .map(|choice| json!([BLANK_BOARD.index_of(choice.point), choice.score]))
                .collect();
            let (best, others) = moves.split_first().unwrap();
            let found = json!([written[0], best[0], best[1], entry.depth, others]);
            assert_eq!(&found, written);
        }
        let command = format!("book check {} --json", file.name);
        let checked = file.copy_release().gomoku(&command).json();
        assert_eq!(checked["entries"], entries.len());
        assert_eq!(checked["rule"], written["rule"]);
        assert_eq!(checked["complete"], written["complete"]);
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn a_released_book_run_resumes_with_its_weights_and_keeps_its_manifest() {
    for file in Stored::of_kind(Kind::Manifest) {
        let (scratch, manifest) = (file.copy_release(), parse(&file.text()));
        let run = format!("book/{}", manifest["active"].as_str().unwrap());
        let book = parse(&scratch.read(&run));
        let settings = &book["settings"];
        let command = format!(
            "book --dir book --weights freestyle.bin --nodes {} --max-entries {} --activate --json",
            settings["effort"]["nodes"], settings["maxEntries"]
        );
        let resumed = scratch.gomoku(&command).json();
        assert_eq!(resumed["entries"], settings["maxEntries"]);
        assert_eq!(resumed["activated"], true);
        assert_eq!(parse(&scratch.read(&run))["entries"], book["entries"]);
        assert_eq!(parse(&scratch.read(&file.name)), manifest);
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn released_weights_give_the_values_that_their_release_gave() {
    const POSITIONS: [&str; 3] = ["h8i9", "h8i9j8g8h7", "c3d4m12l12k11e3"];
    for file in Stored::of_kind(Kind::Weights) {
        let expected = match (&*file.release, &*file.name) {
            ("a221053", "freestyle.bin") => [464, -256, 228],
            (release, name) => panic!("add the values that {release} gives with {name}"),
        };
        let weights = Weights::from_bytes(&file.sibling(&file.name)).unwrap();
        let rule = weights.rule();
        assert_eq!(format!("{rule}.bin"), file.name);
        let mut engine = Engine::new(1 << 20);
        engine.set_weights(weights);
        let value = |moves| training::evaluate(&engine, &parse_game(moves, rule, 15).unwrap()).0;
        assert_eq!(POSITIONS.map(value), expected);
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn released_self_play_games_are_trained_on_and_their_run_goes_on() {
    for file in Stored::of_kind(Kind::Selfplay) {
        let (scratch, (header, games)) = (file.copy_release(), parse_journal(&file.text()));
        let command = "train selfplay --out trained --epochs 1 --json";
        let epoch = &scratch.gomoku(command).json_lines()[0];
        // One game in twenty is held out.
        let is_trained_on = |game: &&Value| !game["id"].as_u64().unwrap().is_multiple_of(20);
        let trained_on = count_searches(games.iter().filter(is_trained_on));
        assert_eq!(epoch["positions"], trained_on);

        let (seed, nodes) = (&header["settings"]["seed"], &header["settings"]["nodes"]);
        let play = |folder: &str, games: usize| {
            let options = format!("--games {games} --seed {seed} --nodes {nodes} --json");
            scratch
                .gomoku(&format!("selfplay {folder} {options}"))
                .json()
        };
        play("current", 1);
        let current = scratch.read("current/games-1-of-1.jsonl");
        let journal = with_current_engine(&file.text(), &current, "/settings/player");
        scratch.write(&file.name, &journal);
        let positions = count_searches(games.iter());
        assert_eq!(play("selfplay", games.len())["positions"], positions);
        assert_eq!(play("selfplay", games.len() + 1)["games"], games.len() + 1);
        let added = scratch.read(&file.name);
        assert_eq!(added.strip_prefix(&journal).unwrap().lines().count(), 1);
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn a_released_arena_journal_gives_its_result_and_all_its_games() {
    for file in Stored::of_kind(Kind::Journal) {
        let (scratch, (_, games)) = (file.copy_release(), parse_journal(&file.text()));
        let arena = |journal: &str, games: usize| {
            let options = format!("--games {games} --journal {journal} --sgf {journal}.sgf --json");
            scratch.gomoku(&format!("arena self,nodes=300 random {options}"))
        };
        arena(&file.name, games.len() + 2).assert_refused("another build of gomoku");
        // The first engine has Black in the even games.
        let is_won = |game: &&Value| {
            game["result"] == ["black", "white"][game["game"].as_u64().unwrap() as usize % 2]
        };
        let report = arena(&file.name, games.len()).json();
        assert_eq!(report["games"], games.len());
        assert_eq!(
            report["engines"][0]["wins"],
            games.iter().filter(is_won).count()
        );
        let sgf = scratch.read(&format!("{}.sgf", file.name));
        assert_eq!(sgf.lines().count(), games.len());
        for (line, game) in sgf.lines().zip(&games) {
            scratch.write("game.sgf", line);
            let found = scratch.gomoku("inspect game.sgf --json").json();
            let moves: Vec<String> = serde_json::from_value(found["moves"].clone()).unwrap();
            assert_eq!(game["moves"], moves.concat());
            assert_eq!(found["result"], game["result"]);
        }
        assert_eq!(scratch.read(&file.name), file.text());
    }
}
