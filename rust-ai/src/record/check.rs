//! Holding a tree to the rules.

use super::problem::Problem;
use super::tree::{Tree, move_name};
use crate::board::{Board, Rule};
use crate::game::Game;

/// How much of a variation a message repeats.
const QUOTED_MOVES: usize = 12;

/// Gives `tree` the first of `rules` under which it is legal. If there is none, it gets the one that
/// allows the most, loses what is illegal under that, and the first such move is the problem. That
/// comes with the index that its node had.
pub(super) fn check(tree: &mut Tree, rules: &[Rule]) -> Option<(usize, Problem)> {
    let mut board = Board::new(tree.size).expect("the parsers check the size");
    for &(point, side) in &tree.stones {
        if !board.contains(point) || !board.is_empty(point) {
            let text = board.name(point);
            *tree = Tree::new(rules[0], tree.size);
            return Some((Tree::ROOT, Problem::BadStone { text }));
        }
        board.place(point, side);
    }

    let mut best: Option<(usize, Rule)> = None;
    for &rule in rules {
        tree.rule = rule;
        let legal = legal_nodes(tree)
            .0
            .iter()
            .filter(|&&is_legal| is_legal)
            .count();
        if legal == tree.nodes.len() {
            return None;
        }
        best = best.filter(|best| best.0 >= legal).or(Some((legal, rule)));
    }
    tree.rule = best?.1;
    let (is_legal, first) = legal_nodes(tree);
    let problem = first.map(|(index, problem)| (index, placed(tree, index, problem, &board)));
    keep(tree, &is_legal);
    problem
}

/// The first move, in any variation, that is illegal under the tree's own rule.
///
/// # Panics
/// Panics as [`Tree::start`] does.
pub fn first_illegal_move(tree: &Tree) -> Option<Problem> {
    let (index, problem) = legal_nodes(tree).1?;
    Some(placed(tree, index, problem, tree.start().board()))
}

/// For each node, whether a legal line reaches it; and the first illegal move.
fn legal_nodes(tree: &Tree) -> (Vec<bool>, Option<(usize, Problem)>) {
    let mut is_legal = vec![false; tree.nodes.len()];
    is_legal[Tree::ROOT] = true;
    let mut first = None;
    tree.walk(|index, number, game: &Game| {
        let (point, board) = (tree.nodes[index].point, game.board());
        let text = || move_name(point, board);
        let problem = match point {
            _ if game.outcome().is_some() => Problem::AfterTheEnd {
                number,
                text: text(),
            },
            Some(point) if !board.contains(point) => Problem::OffBoard {
                number,
                text: text(),
                size: board.size(),
            },
            Some(point) if !board.is_empty(point) => Problem::Taken {
                number,
                text: text(),
            },
            _ => return is_legal[index] = true,
        };
        first.get_or_insert((index, problem));
    });
    (is_legal, first)
}

/// Names the line of a move that is off the main one.
fn placed(tree: &Tree, index: usize, problem: Problem, board: &Board) -> Problem {
    let up = |&node: &usize| Some(tree.nodes[node].parent).filter(|&parent| parent != Tree::ROOT);
    let (path, links) = (
        std::iter::successors(Some(index), up).collect::<Vec<_>>(),
        tree.links(),
    );
    if path
        .iter()
        .all(|&node| links[tree.nodes[node].parent].child == Some(node))
    {
        return problem;
    }
    let name = |&node: &usize| move_name(tree.nodes[node].point, board);
    let cut = (path.len() > QUOTED_MOVES).then(|| "…".to_owned());
    let names: Vec<_> = cut
        .into_iter()
        .chain(path.iter().take(QUOTED_MOVES).rev().map(name))
        .collect();
    Problem::InVariation {
        line: names.join(" "),
        cause: Box::new(problem),
    }
}

fn keep(tree: &mut Tree, is_kept: &[bool]) {
    let mut new_index = vec![Tree::ROOT; is_kept.len()];
    for (index, mut node) in std::mem::take(&mut tree.nodes).into_iter().enumerate() {
        if is_kept[index] {
            (new_index[index], node.parent) = (tree.nodes.len(), new_index[node.parent]);
            tree.nodes.push(node);
        }
    }
}
