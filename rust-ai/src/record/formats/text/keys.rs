//! The keys of tags, and of `Key: value` lines.

use super::words::{colour, fold};
use crate::board::Side;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Rule,
    Size,
    /// A size such as `15x15`, or a table's number in a team match.
    Board,
    /// PlayOK's, whose second number is the size.
    GameType,
    SetUp(Side),
    ToMove,
    Moves,
    /// Game information, by the name of its SGF property.
    Info(&'static str),
}

/// The tag that our text form has for each SGF property that is not a field of `Info`.
pub(super) const PROPERTY_TAGS: [(&str, &str); 14] = [
    ("PC", "Site"),
    ("RO", "Round"),
    ("BR", "BlackRank"),
    ("WR", "WhiteRank"),
    ("BT", "BlackTeam"),
    ("WT", "WhiteTeam"),
    ("TM", "TimeLimit"),
    ("OT", "TimeControl"),
    ("ON", "Opening"),
    ("AN", "Annotator"),
    ("SO", "Source"),
    ("CP", "Copyright"),
    ("US", "Recorder"),
    ("AP", "Application"),
];

#[rustfmt::skip]
const KEYS: [(Key, &[&str]); 18] = [
    (Key::Rule, &["rule", "rules", "ruleset", "variant", "openingrule", "规则", "規則", "开局规则", "比赛规则", "游戏规则", "ルール", "開局規定", "правила", "правило", "регламент"]),
    (Key::Size, &["size", "boardsize", "棋盘大小", "大小", "尺寸", "サイズ", "размер", "размердоски"]),
    (Key::Board, &["board", "棋盘", "棋盤", "盤", "доска"]),
    (Key::GameType, &["gametype"]),
    (Key::SetUp(Side::Black), &["addblack"]),
    (Key::SetUp(Side::White), &["addwhite"]),
    (Key::ToMove, &["tomove"]),
    (Key::Moves, &["moves", "棋谱", "棋譜", "着法", "手順", "ходы"]),
    (Key::Info("GN"), &["title", "标题", "タイトル", "название"]),
    (Key::Info("RE"), &["result", "结果", "結果", "результат"]),
    (Key::Info("GC"), &["note", "notes", "comment", "comments", "remark", "remarks", "备注", "注释", "コメント", "備考", "комментарий", "примечание"]),
    (Key::Info("EV"), &["event", "tournament", "比赛", "赛事", "大会", "棋戦", "турнир"]),
    (Key::Info("DT"), &["date", "日期", "日付", "対局日", "дата"]),
    (Key::Info("PC"), &["place", "地点", "場所", "место"]),
    (Key::Info("RO"), &["轮次", "тур"]),
    (Key::Info("ON"), &["开局", "珠型", "дебют"]),
    (Key::Info("BR"), &["blackelo", "blackrating"]),
    (Key::Info("WR"), &["whiteelo", "whiterating"]),
];
/// No key is longer, with its spaces and emphasis.
const LONGEST_BYTES: usize = 48;

/// A key or a column's title in lower case, without spaces, quotes or Markdown's emphasis.
pub(super) fn bare(text: &str) -> String {
    let chars = text.chars().take(LONGEST_BYTES).map(fold);
    chars
        .filter(|&c| !c.is_whitespace() && !"_-*\"|.".contains(c))
        .collect()
}

impl Key {
    pub fn named(text: &str) -> Option<Self> {
        if text.len() > LONGEST_BYTES {
            return None;
        }
        let name = bare(text);
        let player = || Some(Self::Info(["PB", "PW"][colour(&name)? as usize]));
        let tag = PROPERTY_TAGS
            .iter()
            .find(|pair| pair.1.eq_ignore_ascii_case(&name));
        let listed = KEYS.iter().find(|(_, names)| names.contains(&&*name));
        listed
            .map(|found| found.0)
            .or(tag.map(|pair| Self::Info(pair.0)))
            .or_else(player)
    }

    pub fn is_player(self) -> bool {
        matches!(self, Self::Info("PB" | "PW"))
    }
}
