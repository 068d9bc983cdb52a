//! What a node is asked.

/// What a node's search is expected to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    /// An exact score: the window is open.
    Principal,
    /// That some move reaches beta.
    Cut,
    /// That no move passes alpha.
    All,
}

impl Expect {
    /// The expectation after the first move.
    fn next(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// The question put to a node.
#[derive(Debug, Clone, Copy)]
pub(super) struct Query {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub expect: Expect,
}

impl Query {
    /// The same question from the opponent's side, one move on.
    pub fn reversed(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth: self.depth,
            expect: self.expect.next(),
        }
    }
}
