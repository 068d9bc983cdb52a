//! `gomoku bench`: the search's node count and speed, or five algorithms side by side.

use anyhow::{Result, ensure};
use gomoku_ai::bench::{self, Comparison, Totals};
use gomoku_ai::game::Game;
use gomoku_ai::record::format_moves;
use serde_json::{Value, json};

use crate::clock::Stopwatch;
use crate::output::{per_second, print, progress_bar, table};

#[derive(clap::Args)]
pub struct Args {
    /// Search by minimax, NegaMax, alpha-beta, then with ordering, then with the table
    #[arg(long)]
    compare: bool,
    /// The depth for --compare; each ply makes minimax many times slower
    #[arg(long, value_name = "N", default_value_t = 3, requires = "compare")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=8))]
    depth: u32,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    if args.compare {
        compare(args.depth, json)
    } else {
        measure(json)
    }
}

fn measure(json: bool) -> Result<()> {
    let spinner = progress_bar(1);
    let Totals { nodes, time_ms, .. } = bench::run(&mut Stopwatch::start());
    drop(spinner);
    let nps = per_second(nodes, time_ms);
    Ok(match json {
        true => print(json!({ "nodes": nodes, "timeMs": time_ms, "nps": nps })),
        false => print(format!("{nodes} nodes in {time_ms} ms, {nps} nodes/s")),
    }?)
}

fn compare(depth: u32, json: bool) -> Result<()> {
    let games = bench::positions();
    let bar = progress_bar(games.len());
    let mut disagreements = 0;
    for game in &games {
        let rows = bench::compare(game, depth)?;
        let compared = Compared { game, depth, rows };
        disagreements += usize::from(!compared.agrees());
        bar.suspend(|| {
            if json {
                print(compared.json())
            } else {
                print(compared.text())
            }
        })?;
        bar.inc(1);
    }
    drop(bar);
    ensure!(
        disagreements == 0,
        "the values differ on {disagreements} of {} positions",
        games.len()
    );
    if !json {
        print(format!(
            "The values agree on all {} positions.",
            games.len()
        ))?;
    }
    Ok(())
}

struct Compared<'a> {
    game: &'a Game,
    depth: u32,
    rows: Vec<Comparison>,
}

impl Compared<'_> {
    fn agrees(&self) -> bool {
        self.rows.iter().all(|row| row.value == self.rows[0].value)
    }

    fn moves(&self) -> String {
        format_moves(self.game.board(), self.game.moves())
    }

    fn text(&self) -> String {
        let cells = |row: &Comparison| {
            [
                row.algorithm.into(),
                row.value.to_string(),
                row.nodes.to_string(),
                row.cutoffs.to_string(),
            ]
        };
        let table = table(
            ["Algorithm", "Value", "Nodes", "Cut-offs"],
            self.rows.iter().map(cells),
        );
        let (rule, size) = (self.game.rule(), self.game.board().size());
        format!(
            "{} ({rule}, {size}x{size}), depth {}\n{table}\n",
            self.moves(),
            self.depth
        )
    }

    fn json(&self) -> Value {
        let fields = |row: &Comparison| json!({ "name": row.algorithm, "value": row.value, "nodes": row.nodes, "cutoffs": row.cutoffs });
        json!({
            "rule": self.game.rule().name(),
            "size": self.game.board().size(),
            "moves": self.moves(),
            "depth": self.depth,
            "agree": self.agrees(),
            "algorithms": self.rows.iter().map(fields).collect::<Value>(),
        })
    }
}
