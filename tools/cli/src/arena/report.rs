//! The standings as text and as JSON.

use serde_json::{Value, json};

use super::standings::{Forfeit, Standings, Tally};
use super::stats::Sprt;
use crate::output::{escape, table};

pub struct Report<'a> {
    pub names: &'a [&'a str],
    pub standings: &'a Standings<'a>,
    pub sprt: Option<Sprt>,
}

impl Report<'_> {
    /// A line for each pairing, from its first entrant's view.
    pub fn lines(&self) -> String {
        let lines: Vec<_> = (0..self.standings.pairings.len())
            .map(|pairing| self.line(pairing))
            .collect();
        lines.join("\n")
    }

    pub fn line(&self, pairing: usize) -> String {
        let [first, second] = self.standings.schedule.pairings[pairing];
        let [own, other] = &self.standings.pairings[pairing];
        let (name, opponent) = (escape(self.names[first]), escape(self.names[second]));
        let mut line = format!(
            "{name} vs {opponent}: {} ({}), Elo {}",
            wld(own),
            percent(own),
            elo(own)
        );
        if let Some(sprt) = self.sprt {
            let (lower, upper) = sprt.bounds();
            line += &format!(", LLR {:.2} ({lower:.2}, {upper:.2})", sprt.llr(own.pairs));
            if let Some(hypothesis) = sprt.accepted(own.pairs) {
                line += &format!(" {hypothesis:?} accepted");
            }
        }
        line += &format!(
            ", {:.1} vs {:.1} ms a move",
            own.usage.mean_ms(),
            other.usage.mean_ms()
        );
        let in_pairing =
            |forfeit: &&Forfeit| self.standings.schedule.fixture(forfeit.game).pairing == pairing;
        let forfeits = |entrant| self.forfeits_of(entrant).filter(in_pairing).count();
        if forfeits(first) + forfeits(second) > 0 {
            line += &format!(", {} vs {} forfeits", forfeits(first), forfeits(second));
        }
        line
    }

    /// A ranking, then the pairings.
    pub fn full(&self) -> String {
        let mut ranking: Vec<_> = self.standings.overall.iter().enumerate().collect();
        ranking.sort_by(|a, b| b.1.score().total_cmp(&a.1.score()));
        let rows = ranking.into_iter().map(|(entrant, tally)| {
            let [attacks, blocks] = tally
                .usage
                .shares()
                .map(|share| format!("{:.1}%", 100.0 * share));
            [
                self.names[entrant].to_owned(),
                tally.played().to_string(),
                wld(tally),
                percent(tally),
                elo(tally),
                format!("{:.1}", tally.usage.mean_ms()),
                self.forfeits_of(entrant).count().to_string(),
                attacks,
                blocks,
            ]
        });
        let header = [
            "Engine",
            "Games",
            "W-L-D",
            "Score",
            "Elo vs the rest",
            "ms a move",
            "Forfeits",
            "Attacks",
            "Blocks",
        ];
        format!("{}\n\n{}", table(header, rows), self.lines())
    }

    pub fn json(&self) -> Value {
        let Standings {
            schedule,
            pairings,
            overall,
            forfeits,
            ..
        } = self.standings;
        let engines = self
            .names
            .iter()
            .zip(overall)
            .map(|(name, tally)| tally_json(name, tally));
        let matches =
            schedule
                .pairings
                .iter()
                .zip(pairings)
                .map(|(&[first, second], [own, other])| {
                    let mut value = tally_json(self.names[first], own);
                    value["opponent"] = self.names[second].into();
                    value["opponentMeanTimeMs"] = other.usage.mean_ms().into();
                    value
                });
        let sprt = self.sprt.map(|sprt| {
            let (pairs, (lower, upper)) = (pairings[0][0].pairs, sprt.bounds());
            json!({
                "elo0": sprt.elo0, "elo1": sprt.elo1, "llr": sprt.llr(pairs),
                "lower": lower, "upper": upper, "accepted": sprt.accepted(pairs),
            })
        });
        let forfeits = forfeits.iter().map(|Forfeit { game, entrant, fault }| {
            json!({ "game": game + 1, "engine": self.names[*entrant], "kind": fault.kind, "detail": fault.detail })
        });
        json!({
            "games": self.standings.played(),
            "engines": engines.collect::<Value>(),
            "matches": matches.collect::<Value>(),
            "sprt": sprt,
            "forfeits": forfeits.collect::<Value>(),
        })
    }

    pub fn describe(
        &self,
        Forfeit {
            game,
            entrant,
            fault,
        }: &Forfeit,
    ) -> String {
        format!(
            "game {}: {} {}, and loses",
            game + 1,
            escape(self.names[*entrant]),
            fault.detail
        )
    }

    fn forfeits_of(&self, entrant: usize) -> impl Iterator<Item = &Forfeit> {
        self.standings
            .forfeits
            .iter()
            .filter(move |forfeit| forfeit.entrant == entrant)
    }
}

fn wld(tally: &Tally) -> String {
    let [losses, draws, wins] = tally.games;
    format!("{wins}-{losses}-{draws}")
}

fn percent(tally: &Tally) -> String {
    format!("{:.1}%", 100.0 * tally.score())
}

fn elo(tally: &Tally) -> String {
    tally
        .pairs
        .elo()
        .map_or("unknown".into(), |elo| elo.to_string())
}

fn tally_json(name: &str, tally: &Tally) -> Value {
    let [losses, draws, wins] = tally.games;
    let elo = tally.pairs.elo();
    let [attacks, blocks] = tally.usage.shares();
    json!({
        "name": name, "wins": wins, "losses": losses, "draws": draws,
        "score": tally.score(), "pairs": tally.pairs,
        "elo": elo.and_then(|elo| elo.value), "eloError": elo.and_then(|elo| elo.error()),
        "eloLow": elo.and_then(|elo| elo.low), "eloHigh": elo.and_then(|elo| elo.high),
        "meanTimeMs": tally.usage.mean_ms(), "attackShare": attacks, "blockShare": blocks,
    })
}
