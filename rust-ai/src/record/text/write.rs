//! Writing our own text form.

use crate::board::Side;
use crate::record::tree::{Info, Node, Tree};

const LINE_WIDTH: usize = 80;

enum Step {
    /// A move with its number; then the variations that replace it, if it is not one itself; then
    /// the moves after it.
    Move(usize, usize, bool),
    /// A move and those of its later siblings, each as a variation.
    Variations(usize, usize),
    Close,
}

pub fn write(tree: &Tree) -> String {
    let start = tree.start();
    let board = start.board();
    let mut tags = vec![
        ("Rule", tree.rule.to_string()),
        ("Size", tree.size.to_string()),
    ];
    tags.extend(
        Info::NAMES
            .into_iter()
            .zip(tree.info.fields())
            .map(|((_, name), value)| (name, value.clone())),
    );
    for (side, name) in Side::BOTH.into_iter().zip(["AddBlack", "AddWhite"]) {
        let stones: Vec<_> = board.stones(side).map(|point| board.name(point)).collect();
        tags.push((name, stones.join(" ")));
    }
    if !tree.stones.is_empty() || tree.first == Side::White {
        tags.push(("ToMove", tree.first.to_string()));
    }
    let tag = |(name, value): &(&str, String)| format!("[{name} \"{}\"]\n", escape(value, '"'));
    let heading: String = tags
        .iter()
        .filter(|tag| !tag.1.is_empty())
        .map(tag)
        .collect();

    let mut body = Lines::default();
    body.add(remarks(&tree.nodes[Tree::ROOT]).trim_start());
    let links = tree.links();
    let mut steps = Vec::from_iter(
        links[Tree::ROOT]
            .child
            .map(|child| Step::Move(child, 1, false)),
    );
    while let Some(step) = steps.pop() {
        match step {
            Step::Move(index, number, is_variation) => {
                let node = &tree.nodes[index];
                let name = node.point.map_or("pass".into(), |point| board.name(point));
                body.add(&format!(
                    "{}{number}. {name}{}",
                    if is_variation { "(" } else { "" },
                    remarks(node)
                ));
                steps.extend(
                    links[index]
                        .child
                        .map(|child| Step::Move(child, number + 1, false)),
                );
                steps.extend(
                    links[index]
                        .sibling
                        .filter(|_| !is_variation)
                        .map(|next| Step::Variations(next, number)),
                );
            }
            Step::Variations(index, number) => {
                steps.extend(
                    links[index]
                        .sibling
                        .map(|next| Step::Variations(next, number)),
                );
                steps.extend([Step::Close, Step::Move(index, number, true)]);
            }
            Step::Close => body.text.push(')'),
        }
    }
    format!("{heading}\n{}\n", body.text)
}

fn remarks(node: &Node) -> String {
    let parts = [('<', &node.tactic, '>'), ('{', &node.comment, '}')]
        .into_iter()
        .filter(|part| !part.1.is_empty());
    parts
        .map(|(open, text, close)| format!(" {open}{}{close}", escape(text, close)))
        .collect()
}

fn escape(text: &str, close: char) -> String {
    text.replace('\\', "\\\\")
        .replace(close, &format!("\\{close}"))
        .replace('\n', "\\n")
}

/// Text that wraps between the things added to it.
#[derive(Default)]
struct Lines {
    text: String,
    line_start: usize,
}

impl Lines {
    fn add(&mut self, words: &str) {
        if self.text.len() - self.line_start + words.len() >= LINE_WIDTH && !self.text.is_empty() {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text += words;
    }
}
