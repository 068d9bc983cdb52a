//! A proof's file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_ai::board::Rule;
use gomoku_ai::proof::{LeafSolver, Proof};

/// No proof is larger, so a device or a wrong file is not read for ever.
const MAX_BYTES: u64 = 256 << 20;

pub fn read_proof(path: &Path) -> Result<Proof> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
        anyhow::Ok(Proof::from_bytes(&bytes)?)
    };
    read().with_context(|| format!("cannot use {}", path.display()))
}

/// A proof to play by, with a solver for its leaves.
pub struct ProofFile {
    pub proof: Proof,
    pub solver: LeafSolver,
}

impl ProofFile {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self {
            proof: read_proof(path)?,
            solver: LeafSolver::default(),
        })
    }

    /// Fails if it could never apply, which is a mistake in the command.
    pub fn ensure_for(&self, rule: Rule, size: usize) -> Result<()> {
        let (own_rule, own_size) = (self.proof.rule(), self.proof.start().board().size());
        ensure!(
            (own_rule, own_size) == (rule, size),
            "the proof is for {own_rule} on {own_size}x{own_size}, not for {rule} on {size}x{size}"
        );
        Ok(())
    }
}
