//! What the proof search knows of positions, in fixed memory. Anything may be forgotten.

use bytemuck::Zeroable;

use crate::board::Point;

/// The cost of a position that is proven a win for the attacker.
pub(super) const WON: u32 = 0;
/// The cost of a position where the attack is proven to fail.
pub(super) const FAILED: u32 = u32::MAX / 2;

/// Which moves the attacker may make. A win holds for both, a failure or a cost for one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Attack {
    /// Fours, and moves that threaten a VCF.
    Threats,
    /// Also quiet moves, which threaten a win by threats.
    QuietMoves,
}

/// A move that the search has yet to settle.
#[derive(Debug, Clone, Copy)]
pub(super) struct Edge {
    pub point: Point,
    /// Added to the cost of an attacking move, so that a shorter and likelier attack comes first.
    pub toll: u16,
    /// The cost of the position after it, as last seen or guessed.
    pub cost: u32,
}

/// Where a node's edges are in the ring: the number of edges written before them, and their count.
#[derive(Debug, Clone, Copy, Default, Zeroable)]
pub(super) struct Span(u64);

impl Span {
    const COUNT_BITS: u32 = 10;

    fn new(start: u64, count: usize) -> Self {
        Self(start << Self::COUNT_BITS | count as u64)
    }

    fn start(self) -> u64 {
        self.0 >> Self::COUNT_BITS
    }

    fn count(self) -> usize {
        (self.0 % (1 << Self::COUNT_BITS)) as usize
    }
}

/// What is known of one position.
#[derive(Debug, Clone, Copy, Default, Zeroable)]
pub(super) struct Node {
    /// The proof number: a guess at the work left to prove a win, or [`WON`] or [`FAILED`].
    pub cost: u32,
    /// How far the node has been opened. Each kind of node gives this its own meaning.
    pub stage: u8,
    /// About how long the line through `best` is. It only serves to choose a line to show.
    pub plies: u8,
    /// The slot of `best`, or 0, which is a wall.
    best: u16,
    /// The most plies that a win takes, against all the defences beaten so far.
    pub bound: u16,
    pub edges: Span,
}

impl Node {
    /// The attacker's winning move, unless the win is a VCF, or the defender's most stubborn reply.
    pub fn best(&self) -> Option<Point> {
        (self.best != 0).then(|| Point::from_slot(self.best.into()))
    }

    /// Allows for a way of play in which the win takes up to `plies`.
    pub fn allow_for(&mut self, plies: i32) {
        self.bound = self.bound.max(plies as u16);
    }

    /// Makes `point` the best move if the `plies` after it make the longest line so far.
    pub fn keep_longest(&mut self, point: Point, plies: i32) {
        let plies = u8::try_from(plies + 1).unwrap_or(u8::MAX);
        if plies > self.plies {
            (self.best, self.plies) = (point.slot() as u16, plies);
        }
    }
}

#[derive(Clone, Copy, Zeroable)]
struct Entry {
    key: u64,
    node: Node,
    /// The entry is void unless this is the table's.
    epoch: u32,
    /// The nodes that it took, which is what forgetting it would cost.
    work: u16,
    attack: u8,
}

const WAYS: usize = 4;
/// The ring holds the edges of any one node.
const MIN_RING: usize = 1 << Span::COUNT_BITS;
/// What a win counts for beyond its work: lines and zones are read from the wins.
const WORTH_OF_A_WIN: u32 = 1000;

/// A hash table of nodes, and a ring of their edges in which the newest overwrite the oldest.
pub(super) struct Table {
    buckets: Box<[[Entry; WAYS]]>,
    epoch: u32,
    /// Each edge's slot and toll, and its cost.
    ring: Box<[([u16; 2], u32)]>,
    written: u64,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        const EDGE_BYTES: usize = 8;
        let ring = 1 << (bytes / 3 * 2 / EDGE_BYTES).max(MIN_RING).ilog2();
        let buckets = bytes.saturating_sub(ring * EDGE_BYTES) / size_of::<[Entry; WAYS]>();
        Self {
            buckets: bytemuck::zeroed_slice_box(buckets.max(1)),
            epoch: 1,
            ring: bytemuck::zeroed_slice_box(ring),
            written: 0,
        }
    }

    pub fn clear(&mut self) {
        self.epoch += 1;
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline]
    pub fn get(&self, key: u64, attack: Attack) -> Option<Node> {
        let applies = |entry: &&Entry| {
            entry.key == key
                && entry.epoch == self.epoch
                && (entry.attack == attack as u8 || entry.node.cost == WON)
        };
        Some(self.buckets[self.index(key)].iter().find(applies)?.node)
    }

    /// The node of `key`, if it is a proven win.
    #[inline]
    pub fn win(&self, key: u64) -> Option<Node> {
        self.get(key, Attack::Threats)
            .filter(|node| node.cost == WON)
    }

    pub fn put(&mut self, key: u64, attack: Attack, node: Node, mut work: u64) {
        let (epoch, attack) = (self.epoch, attack as u8);
        let bucket = &mut self.buckets[self.index(key)];
        for entry in bucket.iter_mut() {
            let is_replaced = entry.attack == attack || node.cost == WON;
            if entry.key == key && entry.epoch == epoch && is_replaced {
                work += u64::from(entry.work);
                entry.epoch = 0;
            }
        }
        let worth = |entry: &&mut Entry| {
            let bonus = u32::from(entry.node.cost == WON) * WORTH_OF_A_WIN;
            (entry.epoch == epoch).then_some(u32::from(entry.work) + bonus)
        };
        if let Some(entry) = bucket.iter_mut().min_by_key(worth) {
            let work = work.try_into().unwrap_or(u16::MAX);
            *entry = Entry {
                key,
                node,
                epoch,
                work,
                attack,
            };
        }
    }

    fn holds(&self, span: Span) -> bool {
        span.count() > 0 && self.written - span.start() <= self.ring.len() as u64
    }

    /// The edges at `span`, unless there are none or they have been overwritten.
    pub fn edges(&self, span: Span) -> Option<impl Iterator<Item = Edge>> {
        let edge = move |offset| {
            let index = (span.start() as usize).wrapping_add(offset) & (self.ring.len() - 1);
            let ([slot, toll], cost) = self.ring[index];
            Edge {
                point: Point::from_slot(slot.into()),
                toll,
                cost,
            }
        };
        self.holds(span).then(|| (0..span.count()).map(edge))
    }

    /// Stores a node's `edges`, in their `old` place if they fit.
    pub fn put_edges(&mut self, old: Span, edges: &[Edge]) -> Span {
        let mut start = old.start();
        if !self.holds(old) || edges.len() > old.count() {
            start = self.written;
            self.written += edges.len() as u64;
        }
        for (offset, edge) in edges.iter().enumerate() {
            let index = (start as usize).wrapping_add(offset) & (self.ring.len() - 1);
            self.ring[index] = ([edge.point.slot() as u16, edge.toll], edge.cost);
        }
        Span::new(start, edges.len())
    }
}
