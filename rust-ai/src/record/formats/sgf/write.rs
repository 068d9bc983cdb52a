//! Writing SGF, in UTF-8.

use super::syntax::swallowed_property;
use crate::board::{Point, Side};
use crate::record::names::rule_words;
use crate::record::tree::{Info, Property, Tree, sgf_name};

enum Step {
    /// A node, who played its move, and whether it is one of several children.
    Enter(usize, Side, bool),
    Close,
}

/// One game, on one line unless it has variations.
pub fn write(tree: &Tree) -> String {
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]", tree.size);
    add_text(&mut text, "RU", &rule_words(tree));
    for ((name, _), value) in Info::NAMES.into_iter().zip(tree.info.fields()) {
        add_text(&mut text, name, value);
    }
    for (side, name) in Side::BOTH.into_iter().zip(["AB", "AW"]) {
        let stones = tree.stones.iter().filter(|stone| stone.1 == side);
        let values: String = stones.map(|stone| value(Some(stone.0))).collect();
        text.extend([name, &values].into_iter().filter(|_| !values.is_empty()));
    }
    if !tree.has_usual_start() {
        text += ["PL[B]", "PL[W]"][tree.first as usize];
    }
    let links = tree.links();
    let mut steps = vec![
        Step::Close,
        Step::Enter(Tree::ROOT, tree.first.opponent(), false),
    ];
    while let Some(step) = steps.pop() {
        let Step::Enter(index, side, is_variation) = step else {
            text.push(')');
            continue;
        };
        if is_variation {
            text += "\n(";
            steps.extend(
                links[index]
                    .sibling
                    .map(|next| Step::Enter(next, side, true)),
            );
            steps.push(Step::Close);
        }
        let node = &tree.nodes[index];
        if index != Tree::ROOT {
            text.extend([[";B", ";W"][side as usize], &value(node.point)]);
        }
        add_text(&mut text, "C", &node.comment);
        add_properties(&mut text, &node.properties);
        let enter =
            |child: usize| Step::Enter(child, side.opponent(), links[child].sibling.is_some());
        steps.extend(links[index].child.map(enter));
    }
    text + "\n"
}

/// A pass is empty.
fn value(point: Option<Point>) -> String {
    ["[", &point.map(sgf_name).unwrap_or_default(), "]"].concat()
}

fn add_text(text: &mut String, name: &str, value: &str) {
    if !value.is_empty() {
        *text += name;
        add_value(text, value);
    }
}

/// SGF allows a name once in a node, with all its values after it.
fn add_properties(text: &mut String, properties: &[Property]) {
    let mut sorted: Vec<_> = properties.iter().collect();
    sorted.sort_by_key(|property| &property.name);
    for group in sorted.chunk_by(|a, b| a.name == b.name) {
        *text += &group[0].name;
        group.iter().for_each(|each| add_value(text, &each.value));
    }
}

fn add_value(text: &mut String, value: &str) {
    let mut escaped = value.replace('\\', "\\\\").replace(']', "\\]");
    // Unescaped, this would look like a value that has swallowed a property.
    if let Some(at) = swallowed_property(escaped.as_bytes()) {
        escaped.insert(at, '\\');
    }
    text.extend(["[", &escaped, "]"]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rule;

    #[test]
    fn variations_nest_in_the_order_in_which_they_were_added() {
        let mut tree = Tree::new(Rule::Renju, 15);
        let first = tree.add(Tree::ROOT, Point::new(7, 7));
        let [main, side] = [6, 8].map(|col| tree.add(first, Point::new(6, col)));
        tree.add(side, Point::new(0, 0));
        tree.nodes[main].comment = r"a]\".into();
        assert_eq!(
            write(&tree),
            "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju];B[hh]\n(;W[gg]C[a\\]\\\\])\n(;W[ig];B[aa]))\n"
        );
    }
}
