//! Many programs at once, as one table.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use merge_once::unstable::{Cause, CodeLanguage, Failure, Finding, Mistake, Outcome, Verdict};
use unicode_width::UnicodeWidthStr;
use walkdir::WalkDir;

use super::{Checked, Options, check_file, json, unless_closed};
use crate::cli::draw::{BOLD, FAINT, padded};
use crate::cli::words::{of_mistake, phrase, say, word};
use crate::cli::{Status, tell};

/// A file, and its verdict or the reason why it has none.
type Row = (PathBuf, Result<Checked, String>);

fn sources(paths: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        // Hidden files are an editor's or an archiver's, such as `.git` and `._main.py`.
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown).flatten();
        let is_source =
            |file: &PathBuf| file.is_file() && CodeLanguage::of_file(&file.to_string_lossy()).is_some();
        let found: Vec<PathBuf> = if path.is_dir() {
            entries.map(walkdir::DirEntry::into_path).filter(is_source).collect()
        } else {
            vec![path.clone()]
        };
        if found.is_empty() && paths.len() == 1 {
            return Err(io::Error::other(say("noSources", &[&format!("{path:?}")])));
        }
        files.extend(found);
    }
    Ok(files)
}

/// A file's name on one line, whatever it holds.
fn shown(file: &Path) -> String {
    file.to_string_lossy().replace(char::is_control, "?")
}

fn check_all(files: &[PathBuf], options: &Options) -> io::Result<Vec<Row>> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let (progress, next) = (ProgressBar::new(files.len() as u64).with_style(style), AtomicUsize::new(0));
    let work = || {
        let mut rows = Vec::new();
        while let Some(file) = files.get(next.fetch_add(1, Ordering::SeqCst)) {
            let listener = |stage| progress.set_message(format!("{}: {}", shown(file), word(stage)));
            let checked = match catch_unwind(AssertUnwindSafe(|| check_file(file, options, &listener))) {
                Ok(Err(error)) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
                Ok(checked) => checked.map_err(|error| error.to_string()),
                Err(_) => Err(word("notChecked")),
            };
            rows.push((file.clone(), checked));
            progress.inc(1);
            if progress.is_hidden() {
                tell(say("checked", &[&progress.position(), &files.len(), &shown(file)]));
            }
        }
        Ok(rows)
    };
    let parts: Vec<io::Result<Vec<Row>>> = thread::scope(|scope| {
        let workers: Vec<_> =
            (0..thread::available_parallelism().map_or(1, usize::from)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join()).collect()
    });
    progress.finish_and_clear();
    let mut rows: Vec<Row> =
        parts.into_iter().collect::<io::Result<Vec<_>>>()?.into_iter().flatten().collect();
    rows.sort_by_cached_key(|(file, _)| files.iter().position(|other| other == file));
    Ok(rows)
}

fn cause((_, checked): &Row) -> String {
    let Ok(Checked { verdict, .. }) = checked else { return word("notChecked") };
    let names: Vec<&str> =
        verdict.mistakes().into_iter().map(|mistake| of_mistake(mistake, "name")).collect();
    match verdict.finding {
        None => word("passedGroup"),
        Some(_) if names.is_empty() => phrase(&verdict.headline()),
        Some(_) => format!("{}: {}", phrase(&verdict.headline()), names.join(" / ")),
    }
}

/// The rows of each cause. The commonest cause comes first, and passes last.
fn groups(rows: &[Row]) -> Vec<(String, Vec<&Row>)> {
    let mut causes: Vec<String> = rows.iter().map(cause).collect();
    causes.sort_unstable();
    causes.dedup();
    let group =
        |name: String| (name.clone(), rows.iter().filter(|row| cause(row) == name).collect::<Vec<_>>());
    let mut groups: Vec<_> = causes.into_iter().map(group).collect();
    groups.sort_by_key(|(name, rows)| (*name == word("passedGroup"), Reverse(rows.len())));
    groups
}

fn actual(failure: &Failure) -> String {
    match &failure.outcome {
        Outcome::Printed(number) => number.to_string(),
        Outcome::NotANumber(line) => line.clone(),
        other => word(other.key().unwrap_or_default()),
    }
}

fn summary(verdict: &Verdict, moves: usize) -> String {
    match (&verdict.failure, &verdict.finding) {
        (Some(failure), _) => {
            let rows = failure.board.to_string().lines().skip(1).collect::<Vec<_>>().join(" / ");
            let board =
                if failure.board.size() <= 4 { rows } else { format!("{0}×{0}", failure.board.size()) };
            say("gotNot", &[&actual(failure), &failure.expected, &board])
        }
        (None, Some(Finding { cause: Cause::Compile(stop), .. })) => stop.message.clone(),
        (None, Some(_)) => verdict.details(moves).iter().map(phrase).collect(),
        (None, None) => [say("boards", &[&verdict.runs])]
            .into_iter()
            .chain(verdict.details(moves).first().map(phrase))
            .collect::<Vec<_>>()
            .join(". "),
    }
}

fn write_table(out: &mut impl Write, rows: &[Row], moves: usize) -> io::Result<()> {
    let place = |(_, checked): &Row| {
        checked
            .as_ref()
            .ok()
            .and_then(|checked| checked.verdict.place())
            .as_ref()
            .map(phrase)
            .unwrap_or_default()
    };
    let name_width = rows.iter().map(|(file, _)| shown(file).width()).max().unwrap_or(0) + 2;
    let place_width = rows.iter().map(|row| place(row).width()).max().unwrap_or(0) + 2;
    for (cause, rows) in groups(rows) {
        writeln!(out, "{BOLD}{cause}{BOLD:#} ({})", rows.len())?;
        for row @ (file, checked) in rows {
            let summary =
                checked.as_ref().map_or_else(String::clone, |checked| summary(&checked.verdict, moves));
            writeln!(
                out,
                "  {}{}{summary}",
                padded(&shown(file), name_width),
                padded(&place(row), place_width)
            )?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{FAINT}{}{FAINT:#}", word("oneFile"))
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

fn write_csv(out: &mut impl Write, rows: &[Row], options: &Options) -> io::Result<()> {
    // Without this mark, Excel reads Korean as another encoding.
    write!(out, "\u{feff}")?;
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    table.write_record(word("columns").split(','))?;
    for (cause, rows) in groups(rows) {
        for (file, checked) in rows {
            let mut cells: [String; 12] = Default::default();
            (cells[0], cells[1], cells[3]) = (as_text(shown(file)), "error".to_owned(), cause.clone());
            match checked {
                Err(error) => cells[3] = as_text(error.clone()),
                Ok(checked @ Checked { verdict, .. }) => {
                    cells[1] = if verdict.finding.is_some() { "failed" } else { "passed" }.to_owned();
                    if let Some(finding) = &verdict.finding {
                        cells[2] = finding.kind().to_owned();
                        [cells[5], cells[6]] =
                            finding.lines.map(|lines| lines.map(|line| line.to_string())).unwrap_or_default();
                    }
                    cells[4] =
                        verdict.mistakes().iter().map(Mistake::to_string).collect::<Vec<_>>().join(" ");
                    if let Some(failure) = &verdict.failure {
                        let printed = if failure.outcome.tile().is_some() {
                            actual(failure)
                        } else {
                            as_text(actual(failure))
                        };
                        [cells[7], cells[8], cells[9]] = [
                            failure.board.to_string().trim_end().to_owned(),
                            failure.expected.to_string(),
                            printed,
                        ];
                    }
                    [cells[10], cells[11]] =
                        [verdict.runs.to_string(), options.link(checked).unwrap_or_default()];
                }
            }
            table.write_record(cells)?;
        }
    }
    table.flush()
}

pub(super) fn run(paths: &[PathBuf], options: &Options, out: &mut impl Write) -> io::Result<Status> {
    let rows = check_all(&sources(paths)?, options)?;
    rows.iter().filter_map(|(_, checked)| checked.as_ref().err()).for_each(tell);
    let line = |(file, checked): &Row| {
        checked.as_ref().map_or_else(
            |error| json::of_error(file, error),
            |checked| json::of(checked, Some(file), options),
        )
    };
    unless_closed(match () {
        () if options.json => rows.iter().try_for_each(|row| writeln!(out, "{}", line(row))),
        () if options.csv => write_csv(out, &rows, options),
        () => write_table(out, &rows, options.moves.moves),
    })?;
    Ok(rows
        .iter()
        .map(|(_, checked)| checked.as_ref().map_or(Status::BadInput, Checked::status))
        .max()
        .unwrap_or(Status::Success))
}
