//! The node that faces a four with two answers, which only Caro has.

use super::query::Query;
use super::score::INFINITY;
use super::table::{Bound, Entry};
use super::tree::Tree;
use crate::board::Point;

impl Tree<'_> {
    /// The score of the better of two `blocks`. As with a lone block, they cost no depth, and the
    /// position has no value of its own to stand on.
    #[inline(never)]
    pub fn search_blocks(&mut self, mut blocks: [Point; 2], mut query: Query) -> i32 {
        let entry = self.probe(query.depth);
        if let Some(entry) = entry.filter(|entry| self.answers(entry, query)) {
            return entry.score;
        }
        let first = entry.and_then(|entry| entry.best);
        if first.unwrap_or_else(|| self.likelier_block(blocks)) == blocks[1] {
            blocks.reverse();
        }
        let (alpha, mut score, mut best) = (query.alpha, -INFINITY, None);
        for (block, reduction) in blocks.into_iter().zip([None, Some(0)]) {
            score = score.max(self.search_move(block, query, reduction));
            if self.meter.is_stopped() {
                return 0;
            }
            if score > query.alpha {
                best = Some(block);
                self.extend_line(block, query.expect);
                if score >= query.beta {
                    self.cutoffs += 1;
                    break;
                }
                query.alpha = score;
            }
        }
        if let Some(proof) = self.proof_that_stands(entry, score) {
            return proof;
        }
        self.store(Entry {
            best,
            score,
            bound: Bound::of(score, alpha, query.beta),
            depth: query.depth.max(0),
        });
        score
    }

    fn likelier_block(&mut self, blocks: [Point; 2]) -> Point {
        let mut likeliest = (i32::MIN, blocks[0]);
        let points = blocks.into_iter().collect();
        (self.evaluator).policy(&self.position, points, |point, policy| {
            likeliest = likeliest.max((policy, point));
        });
        likeliest.1
    }
}
