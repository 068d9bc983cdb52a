//! Standard output, tables and progress bars.
//!
//! Names and records come from anywhere, and a terminal obeys the control characters in them. So
//! all text that is shown passes through here, and they are escaped.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use gomoku_ai::search::win_in;
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

/// Like `println!`, but a failed write is an error instead of a panic.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    writeln!(stdout, "{}", escape_lines(text))
        .and_then(|()| stdout.flush())
        .map_err(stdout_error)
}

/// Writes a file's contents as they are, unless a terminal would obey them.
pub fn print_file(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    if stdout.is_terminal() {
        return print(
            String::from_utf8_lossy(bytes)
                .replace("\r\n", "\n")
                .trim_end(),
        );
    }
    stdout
        .write_all(bytes)
        .and_then(|()| stdout.flush())
        .map_err(stdout_error)
}

/// Names standard output in one of its errors, and keeps the error's kind.
pub fn stdout_error(error: io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        format!("cannot write to standard output: {error}"),
    )
}

/// Writes a line to standard error, if anyone is there to read it.
pub fn warn(text: impl Display) {
    let _ = writeln!(io::stderr().lock(), "{}", escape_lines(text));
}

/// `text` on one line, with its control characters and the marks that reorder text written as
/// `\u001b`. JSON reads that as the character, so JSON keeps its value.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

fn escape_lines(text: impl Display) -> String {
    let lines: Vec<_> = text.to_string().split('\n').map(escape).collect();
    lines.join("\n")
}

/// Shows `text` beside a progress bar.
pub fn set_status(bar: &ProgressBar, text: &str) {
    bar.set_message(escape(text));
}

/// A bar on standard error, drawn only on a terminal and erased when dropped.
pub fn progress_bar(length: usize) -> ProgressBar {
    let template = match length {
        1 => "{spinner} {elapsed} {wide_msg}",
        _ => "{bar:20} {pos}/{len}, {eta} left  {wide_msg}",
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    let bar = ProgressBar::new(length as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

/// A bar for work that may be left running with its output in a log, where it writes lines instead.
pub struct LongProgress {
    bar: ProgressBar,
    unit: &'static str,
    /// What was done before this run.
    resumed_at: usize,
    next_line: Instant,
}

impl LongProgress {
    pub fn new(done: usize, total: usize, unit: &'static str) -> Self {
        let bar = progress_bar(total)
            .with_position(done as u64)
            .with_message(unit);
        bar.reset_eta();
        if bar.is_hidden() {
            warn(format!("{done}/{total} {unit}"));
        }
        Self {
            bar,
            unit,
            resumed_at: done,
            next_line: Instant::now(),
        }
    }

    pub fn set(&mut self, done: usize) {
        self.bar.set_position(done as u64);
        if self.bar.is_hidden() && Instant::now() >= self.next_line && done > self.resumed_at {
            let (total, elapsed) = (self.bar.length().unwrap_or(0), self.bar.elapsed());
            let left = total.saturating_sub(done as u64) as f64 / (done - self.resumed_at) as f64;
            warn(format!(
                "{done}/{total} {}, {} left",
                self.unit,
                HumanDuration(elapsed.mul_f64(left))
            ));
            self.next_line = Instant::now()
                + (elapsed / 4).clamp(Duration::from_secs(1), Duration::from_secs(60));
        }
    }
}

/// Lays rows out in columns: the first flush left, the others flush right.
pub fn table<const N: usize>(
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows = rows.into_iter().map(|row| row.map(|cell| escape(&cell)));
    let rows: Vec<_> = [header.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells =
            row.iter()
                .zip(widths)
                .enumerate()
                .map(|(column, (cell, width))| match column {
                    0 => format!("{cell:<width$}"),
                    _ => format!("  {cell:>width$}"),
                });
        cells.collect::<String>()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A search score: `+120`, or `+M5` and `-M6` for a proven win and loss in that many plies.
pub fn format_score(score: i32) -> String {
    match win_in(score) {
        Some(plies) if plies < 0 => format!("-M{}", -plies),
        Some(plies) => format!("+M{plies}"),
        None => format!("{score:+}"),
    }
}

pub fn per_second(count: u64, ms: u64) -> u64 {
    count * 1000 / ms.max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOSTILE: &str = "a\x1b[2J\x07\r\x7f\u{9b}\u{202e}弈\n";
    const ESCAPED: &str = r"a\u001b[2J\u0007\u000d\u007f\u009b\u202e弈\u000a";

    #[test]
    fn a_status_and_a_cell_are_escaped_and_stay_on_one_line() {
        let bar = ProgressBar::hidden();
        set_status(&bar, HOSTILE);
        assert_eq!(bar.message(), ESCAPED);
        assert_eq!(
            table(["Name"], [[HOSTILE.into()]]).lines().nth(1),
            Some(ESCAPED)
        );
    }

    #[test]
    fn escaped_json_keeps_its_value() {
        let value = serde_json::json!({ "id": format!("\\{HOSTILE}\\\x7f") });
        let text = escape_lines(&value);
        assert!(!text.contains(char::is_control));
        assert_eq!(text.parse::<serde_json::Value>().unwrap(), value);
    }
}
