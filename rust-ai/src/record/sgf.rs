//! The Smart Game Format. A point is two letters, column then row, with `aa` at the top left.

use super::tree::Tree;
use crate::board::Side;

enum Step {
    /// A node, who played its move, and whether it is one of several children.
    Enter(usize, Side, bool),
    Close,
}

/// One game, on one line unless it has variations.
pub fn write(tree: &Tree) -> String {
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]RU[{}]", tree.size, tree.rule);
    let info = &tree.info;
    for (name, value) in [
        ("GN", &info.name),
        ("PB", &info.black),
        ("PW", &info.white),
        ("RE", &info.result),
        ("GC", &info.note),
    ] {
        add_text(&mut text, name, value);
    }
    let links = tree.links();
    let mut steps = vec![Step::Close, Step::Enter(Tree::ROOT, Side::White, false)];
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
        if let Some(point) = node.point {
            let [col, row] = [point.col(), point.row()].map(|at| char::from(b'a' + at as u8));
            text.extend([';', ['B', 'W'][side as usize], '[', col, row, ']']);
        }
        add_text(&mut text, "C", &node.comment);
        let enter =
            |child: usize| Step::Enter(child, side.opponent(), links[child].sibling.is_some());
        steps.extend(links[index].child.map(enter));
    }
    text + "\n"
}

fn add_text(text: &mut String, name: &str, value: &str) {
    if !value.is_empty() {
        let escaped = value.replace('\\', "\\\\").replace(']', "\\]");
        text.extend([name, "[", &escaped, "]"]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Point, Rule};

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
