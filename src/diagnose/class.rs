//! Many programs' verdicts as one table, for the terminal and the page alike.

use std::cmp::Reverse;
use std::io::{self, Write};

use super::phrases::phrase;
use super::{Failure, Mistake, Outcome, Phrase, Verdict};
use crate::watch::{Cause, Finding};

/// One program.
pub struct ClassRow<'a> {
    /// The name of its file.
    pub file: String,
    /// Its verdict, or the reason why it has none.
    pub verdict: Result<&'a Verdict, String>,
    /// The address that shows its finding.
    pub link: Option<String>,
}

/// The table of a class.
pub struct ClassTable<'a> {
    /// In the order of their files.
    pub rows: Vec<ClassRow<'a>>,
    /// The right number of moves.
    pub moves: usize,
    /// Puts a phrase into the reader's language. A mistake's code is the key of its name.
    pub say: &'a dyn Fn(&Phrase) -> String,
}

/// A spreadsheet would run such a cell as a formula, or turn it into a number or a date.
fn as_text(cell: String) -> String {
    let is_number_like = cell.starts_with(|letter: char| letter.is_ascii_digit())
        && !cell.contains(char::is_alphabetic)
        && !cell.contains('\n');
    if cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']) || is_number_like
    {
        format!("'{cell}")
    } else {
        cell
    }
}

impl ClassTable<'_> {
    fn word(&self, key: &'static str) -> String {
        (self.say)(&phrase(key, &[]))
    }

    fn cause(&self, row: &ClassRow) -> String {
        let Ok(verdict) = row.verdict else { return self.word("notChecked") };
        let names: Vec<String> =
            verdict.mistakes().into_iter().map(|mistake| self.word(mistake.into())).collect();
        match verdict.finding {
            None => self.word("passedGroup"),
            Some(_) if names.is_empty() => (self.say)(&verdict.headline()),
            Some(_) => format!("{}: {}", (self.say)(&verdict.headline()), names.join(" / ")),
        }
    }

    /// Each cause, with the indexes of its rows. The commonest cause comes first, and passes last.
    pub fn groups(&self) -> Vec<(String, Vec<usize>)> {
        let causes: Vec<String> = self.rows.iter().map(|row| self.cause(row)).collect();
        let mut names = causes.clone();
        names.sort_unstable();
        names.dedup();
        let group = |name: String| {
            let rows: Vec<usize> = (0..causes.len()).filter(|&row| causes[row] == name).collect();
            (name, rows)
        };
        let mut groups: Vec<_> = names.into_iter().map(group).collect();
        groups.sort_by_key(|(name, rows)| (*name == self.word("passedGroup"), Reverse(rows.len())));
        groups
    }

    fn actual(&self, failure: &Failure) -> String {
        match &failure.outcome {
            Outcome::Printed(number) => number.to_string(),
            Outcome::NotANumber(line) => line.clone(),
            other => self.word(other.key().unwrap_or_default()),
        }
    }

    /// The lines at fault in a row's program, in words.
    pub fn place(&self, row: &ClassRow) -> String {
        row.verdict
            .as_ref()
            .ok()
            .and_then(|verdict| verdict.place())
            .as_ref()
            .map(self.say)
            .unwrap_or_default()
    }

    /// A row in one line.
    pub fn summary(&self, row: &ClassRow) -> String {
        let verdict = match &row.verdict {
            Ok(verdict) => verdict,
            Err(reason) => return reason.clone(),
        };
        let details = verdict.details(self.moves);
        match (&verdict.failure, &verdict.finding) {
            (Some(failure), _) => {
                let rows = failure.board.to_string().lines().skip(1).collect::<Vec<_>>().join(" / ");
                let board =
                    if failure.board.size() <= 4 { rows } else { format!("{0}×{0}", failure.board.size()) };
                (self.say)(&phrase("gotNot", &[&self.actual(failure), &failure.expected, &board]))
            }
            (None, Some(Finding { cause: Cause::Compile(stop), .. })) => stop.message.clone(),
            (None, Some(_)) => details.iter().map(self.say).collect(),
            (None, None) => {
                let boards = phrase("boards", &[&verdict.runs]);
                let debug_lines = verdict.has_debug_lines.then(|| phrase("debugLines", &[]));
                [&boards]
                    .into_iter()
                    .chain(details.first())
                    .chain(&debug_lines)
                    .map(self.say)
                    .collect::<Vec<_>>()
                    .join(". ")
            }
        }
    }

    fn cells(&self, row: &ClassRow, cause: &str) -> [String; 12] {
        let mut cells: [String; 12] = Default::default();
        cells[0] = as_text(row.file.clone());
        let Ok(verdict) = row.verdict else {
            [cells[1], cells[3]] = ["error".to_owned(), as_text(self.summary(row))];
            return cells;
        };
        cells[1] = if verdict.finding.is_some() { "failed" } else { "passed" }.to_owned();
        cells[3] = cause.to_owned();
        cells[4] = verdict.mistakes().iter().map(Mistake::to_string).collect::<Vec<_>>().join(" ");
        if let Some(finding) = &verdict.finding {
            cells[2] = finding.kind().to_owned();
            [cells[5], cells[6]] =
                finding.lines.map(|lines| lines.map(|line| line.to_string())).unwrap_or_default();
        }
        if let Some(failure) = &verdict.failure {
            let actual = self.actual(failure);
            [cells[7], cells[8], cells[9]] = [
                failure.board.to_string().trim_end().to_owned(),
                failure.expected.to_string(),
                if failure.outcome.tile().is_some() { actual } else { as_text(actual) },
            ];
        }
        [cells[10], cells[11]] = [verdict.runs.to_string(), row.link.clone().unwrap_or_default()];
        cells
    }

    /// Writes it for a spreadsheet.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        // Without this mark, Excel reads Korean as another encoding.
        write!(out, "\u{feff}")?;
        let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
        table.write_record(self.word("columns").split(','))?;
        for (cause, rows) in self.groups() {
            for row in rows {
                table.write_record(self.cells(&self.rows[row], &cause))?;
            }
        }
        table.flush()
    }
}
