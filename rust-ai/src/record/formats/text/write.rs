//! Writing our own text form.

use super::keys::PROPERTY_TAGS;
use super::prose::holds_point;
use super::words::FLAGS;
use crate::board::Side;
use crate::record::names::rule_words;
use crate::record::tree::{Info, Node, Property, Tree, move_name};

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
    let mut tags = vec![("Rule", rule_words(tree)), ("Size", tree.size.to_string())];
    tags.extend(
        Info::NAMES
            .into_iter()
            .zip(tree.info.fields())
            .map(|((_, name), value)| (name, value.clone())),
    );
    let root = &tree.nodes[Tree::ROOT];
    tags.extend(
        root.properties
            .iter()
            .filter_map(|property| Some((tag_for(property)?, property.value.clone()))),
    );
    for (side, name) in Side::BOTH.into_iter().zip(["AddBlack", "AddWhite"]) {
        let stones: Vec<_> = board.stones(side).map(|point| board.name(point)).collect();
        tags.push((name, stones.join(" ")));
    }
    if !tree.has_usual_start() {
        tags.push(("ToMove", tree.first.to_string()));
    }
    let tag = |(name, value): &(&str, String)| format!("[{name} \"{}\"]\n", escape(value, '"'));
    let heading: String = tags
        .iter()
        .filter(|tag| !tag.1.is_empty())
        .map(tag)
        .collect();

    let mut body = Lines::default();
    body.add(enclose('{', &root.comment, '}').trim_start());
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
                let name = move_name(node.point, board);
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

/// Whether the text form has a way to say a property of `node`.
pub fn holds(node: usize, property: &Property) -> bool {
    match node {
        Tree::ROOT => tag_for(property).is_some(),
        _ => flag_for(property).is_some() || is_tactic(property),
    }
}

fn tag_for(property: &Property) -> Option<&'static str> {
    let found = PROPERTY_TAGS.iter().find(|pair| pair.0 == property.name);
    found.map(|pair| pair.1)
}

fn flag_for(property: &Property) -> Option<&'static str> {
    let found = FLAGS
        .iter()
        .find(|flag| (flag.1, flag.2) == (&property.name, &property.value));
    found.map(|flag| flag.0)
}

fn is_tactic(property: &Property) -> bool {
    property.name == Property::TACTIC && !holds_point(&property.value)
}

/// What follows a move: its flag, its tactic and its comment.
fn remarks(node: &Node) -> String {
    let flag = node.properties.iter().find_map(flag_for);
    let tactics = node
        .properties
        .iter()
        .filter(|property| is_tactic(property));
    let tactics: String = tactics
        .map(|tactic| enclose('<', &tactic.value, '>'))
        .collect();
    [
        flag.unwrap_or_default(),
        &tactics,
        &enclose('{', &node.comment, '}'),
    ]
    .concat()
}

fn enclose(open: char, text: &str, close: char) -> String {
    match text {
        "" => String::new(),
        _ => format!(" {open}{}{close}", escape(text, close).replace('{', "\\{")),
    }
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
