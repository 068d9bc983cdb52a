//! `gomoku hint`: the page's hint, with its warning, its move and its reason.

use std::fmt;

use anyhow::Result;
use gomoku_ai::coach::{Coach, Reason, Tactic, Warning};
use gomoku_ai::monitor::Untimed;
use gomoku_ai::search::Engine;
use serde::Serialize;

use super::batch::Positions;
use super::teaching::{PlayerLevel, names, outlook, rounded};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    level: PlayerLevel,
}

pub fn run(args: &Args, json: bool) -> Result<()> {
    let (mut engine, skill) = (Engine::new(0), args.level.level);
    args.positions.answer(json, |game, _| {
        let hint = Coach::new(&mut engine, &mut Untimed).hint(&game, skill, None)?;
        let line = names(game.board(), &hint.line);
        Ok(Answer {
            to_move: game.to_move().name(),
            warning: hint.warning,
            name: line[0].clone(),
            tactic: hint.tactic,
            reason: hint.reason,
            win_chance: rounded(hint.win_chance),
            win_in: hint.win_in,
            line,
        })
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    to_move: &'static str,
    warning: Warning,
    #[serde(rename = "move")]
    name: String,
    tactic: Tactic,
    reason: Reason,
    win_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
    line: Vec<String>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let warning = match self.warning {
            Warning::FacesFour => "The opponent has a four.",
            Warning::FacesThree => "The opponent has an open three.",
            Warning::CanWin => "There is a forced win.",
            Warning::FacesVcf => "The opponent threatens to win by fours (a VCF).",
            Warning::FacesVct => "The opponent threatens to win by threes and fours (a VCT).",
            Warning::Calm => "No danger is in sight.",
        };
        let reason = match self.reason {
            Reason::MakesFive => "It makes five in a row.",
            Reason::WinsByForce => "It wins against every defence.",
            Reason::BlocksFour => "It stops the five.",
            Reason::LastsLongest => "Every move loses, and this one lasts longest.",
            Reason::Counterattacks => "It makes a threat first, which must be answered.",
            Reason::BlocksThree => "It is the best way to stop the open three.",
            Reason::Resists => "The position is hard, and this is the toughest defence.",
            Reason::StopsAttack => "It meets the attack before that starts.",
            Reason::Attacks => "It makes a threat, which must be answered.",
            Reason::Builds => "It strengthens its lines for a later attack.",
            Reason::Hinders => "It takes the room that the opponent's lines need.",
        };
        writeln!(f, "{warning}")?;
        writeln!(f, "{}: {}. {reason}", self.name, self.tactic.words())?;
        let outlook = outlook(self.win_chance, self.win_in);
        write!(f, "For {}: {outlook}", self.to_move)
    }
}
