//! The check of Java from a page, which cannot run it: one file that the student runs, and the reading of its output.
//!
//! The file cannot be asked for a board, so it holds many. Its output is records that end in U+001E, with U+001F
//! between their fields:
//!
//! - `program`, its fingerprint and the moves. The records up to the next are this program's.
//! - `compile` and the compiler's messages.
//! - `run` or `trace`, the input, how it ended, its microseconds, its output and its errors.

mod file;

use std::rc::Rc;
use std::time::Duration;

pub use file::{boards, check_file};

use super::{Check, Known, Mark, Progress, Recorded, Report, Request, Run, Settings, Timing};
use crate::mistakes::suite;
use crate::rules::{Board, Tile};
use crate::source::Code;

fn fingerprint(code: &Code) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(code.text.as_bytes()))
}

/// What a program's records start with.
pub fn heading(code: &Code, moves: usize) -> String {
    format!("program\u{1f}{}\u{1f}{moves}\u{1e}", fingerprint(code))
}

fn board_and_run(fields: &[&str]) -> Option<(Board, Run)> {
    let &[input, ending, microseconds, output, errors] = fields else { return None };
    let tiles = |line: &str| line.split(' ').flat_map(str::parse).collect::<Vec<Tile>>();
    let judged = Duration::from_micros(microseconds.parse().ok()?);
    let run = Run::with_ending(ending, output, errors.to_owned(), Timing { elapsed: judged, judged });
    Some((Board::new(input.lines().skip(1).map(tiles)).ok()?, run))
}

/// The report on runs that were made beforehand. `traces` are those of the probed program.
pub fn recorded_report(
    code: Option<Rc<Code>>,
    moves: usize,
    runs: Vec<(Board, Run)>,
    traces: &[(Board, Run)],
) -> Report {
    let settings = Settings {
        moves,
        seed: 1,
        budget: Duration::ZERO,
        random_boards: Some(0),
        time_limit: None,
        is_marked: true,
    };
    let mut check = Check::new(settings, code, Known { runs, past_failures: Vec::new() });
    let mut reply = None;
    loop {
        match check.resume(reply) {
            Progress::Done(report) => return *report,
            Progress::Wants(request) => {
                let trace =
                    traces.iter().find(|(board, _)| request.is_probed && board.to_string() == request.input);
                reply = trace.map(|(_, run)| run.clone());
            }
        }
    }
}

/// The fields of each record on a program, unless the output is of other programs or of another number of moves.
fn records_of<'a>(
    code: &Code,
    moves: usize,
    output: &'a str,
) -> Option<impl Iterator<Item = Vec<&'a str>> + use<'a>> {
    let (_, rest) = output.split_once(&heading(code, moves))?;
    let records = rest.split('\u{1e}').map(|record| record.split('\u{1f}').collect::<Vec<_>>());
    Some(records.take_while(|fields| fields[0] != "program"))
}

/// The recording of a program's run on a board, if the output has that run.
pub fn recorded(code: &Code, moves: usize, output: &str, board: Board) -> Option<Recorded> {
    let report = |request: Request| {
        let traces =
            records_of(code, moves, output)?.filter(|fields| fields.starts_with(&["trace", &request.input]));
        traces.filter_map(|fields| fields.last().map(|&errors| errors.to_owned())).max_by_key(String::len)
    };
    let [quiet, eventful, own] = Recorded::requests(&board).map(report);
    let reports = [quiet?, eventful?, own?];
    Some(Recorded {
        merge_once_recording: Recorded::VERSION,
        language: code.language,
        text: code.text.clone(),
        moves,
        board,
        reports,
    })
}

/// The report on a program, unless the output is of other programs or of another number of moves.
pub fn report(code: &Rc<Code>, moves: usize, output: &str) -> Option<Report> {
    let mut runs = Vec::new();
    let mut traces = Vec::new();
    for fields in records_of(code, moves, output)? {
        match fields[..] {
            ["compile", errors] => {
                let mark = Mark { passed: 0, cases: suite::suite(moves).len() };
                return Some(Report { mark: Some(mark), ..Report::of_compile_errors(code, errors, moves) });
            }
            ["run", ref rest @ ..] => runs.push(board_and_run(rest)?),
            ["trace", ref rest @ ..] => traces.push(board_and_run(rest)?),
            _ => {}
        }
    }
    (!runs.is_empty()).then(|| recorded_report(Some(Rc::clone(code)), moves, runs, &traces))
}
