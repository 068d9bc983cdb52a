//! `manifest.json`, which tells the page the book for each rule.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_ai::board::Rule;
use gomoku_files::files;
use serde_json::{Value, json};

const NAME: &str = "manifest.json";
const VERSION: u32 = 1;

/// The manifest in `folder`, or an empty one if there is none.
pub fn read(folder: &Path) -> Result<Value> {
    let path = folder.join(NAME);
    if !path.exists() {
        return Ok(json!({ "version": VERSION, "active": null, "activeByRule": {} }));
    }
    let parse = || {
        let manifest: Value =
            serde_json::from_slice(&files::read(&path)?).context("it is damaged")?;
        ensure!(
            manifest["version"] == VERSION && manifest["activeByRule"].is_object(),
            "it is not a manifest of version {VERSION}"
        );
        Ok(manifest)
    };
    parse().with_context(|| format!("cannot use {}", path.display()))
}

/// Points the manifest at the run `name`, and keeps all else in it.
pub fn activate(folder: &Path, rule: Rule, name: &str) -> Result<()> {
    let mut manifest = read(folder)?;
    let place = match rule {
        Rule::Freestyle => &mut manifest["active"],
        rule => &mut manifest["activeByRule"][rule.name()],
    };
    *place = format!("runs/{name}").into();
    files::replace(&folder.join(NAME), format!("{manifest:#}\n").as_bytes())
}
