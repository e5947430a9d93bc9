//! The check of a source in the page.

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{take, take_board, typed};
use crate::check::{
    Allowance, Cause, Check, Known, Progress, Recorded, Report, Request, Run, Settings, Timing, java,
};
use crate::lesson::SlideTask;
use crate::rules::Board;
use crate::search::check_moves;
use crate::source::{Code, CodeLanguage, Unsupported};
use crate::wasm::fault::Fault;
use crate::wasm::wire;

/// How long a program's runs may take in all, before it passes.
const BUDGET: Duration = Duration::from_secs(2);
/// A second try lasts this much longer than it must, since the machine may turn out to have been busier than thought.
const SECOND_TRY_ROOM: f64 = 1.25;

/// The times between which the page cannot tell whether a run is within the limit, since it only estimates them.
#[derive(Clone, Copy)]
struct Doubt {
    from_seconds: f64,
    to_seconds: f64,
}

impl Doubt {
    fn of(language: CodeLanguage) -> Self {
        // How many times too low and too high an estimate may be. docs/my-code.md has the errors that were measured.
        let (too_low, too_high) = match language {
            // One run read 2.3 times too high, which would still fail no program within the judge's 1 s.
            CodeLanguage::C | CodeLanguage::Cpp => (3.0, 1.2),
            CodeLanguage::Python => (3.0, 1.5),
            CodeLanguage::JavaScript => (3.0, 3.0),
            // The user's own JVM runs it, so its times are measured.
            CodeLanguage::Java => (1.0, 1.0),
        };
        let limit = Allowance::of(Some(language)).limit.as_secs_f64();
        Self { from_seconds: limit / too_low, to_seconds: limit * too_high }
    }

    /// A first try ends where the doubt begins, and a second goes on until there is none.
    fn stretch(self, request: &mut Request) {
        if request.is_second_try {
            request.seconds = self.to_seconds * SECOND_TRY_ROOM;
        } else if !request.is_probed {
            request.seconds = request.seconds.min(self.from_seconds);
        }
    }
}

/// The language of a file with this name, or else the one that its text looks to be in.
#[wasm_bindgen(js_name = codeLanguage)]
pub fn code_language(name: &str, text: &str) -> Option<Ts<CodeLanguage>> {
    CodeLanguage::of(name, text).ok().map(typed)
}

/// The name of a file's language, if that is one which cannot be checked.
#[wasm_bindgen(js_name = unsupportedLanguage)]
pub fn unsupported_language(name: &str, text: &str) -> Option<String> {
    if let Err(Unsupported::Language(name)) = CodeLanguage::of(name, text) {
        Some(name.to_owned())
    } else {
        None
    }
}

/// A text to check.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    text: String,
    language: CodeLanguage,
    /// The moves of the problem that it solves. The lesson's function has none.
    #[serde(default)]
    moves: Option<usize>,
    /// Boards that it once failed, to try first.
    #[serde(default)]
    past_failures: Vec<Board>,
    /// Whether it is one of a class, and so gets a mark.
    #[serde(default)]
    is_marked: bool,
}

impl Source {
    fn code(&self) -> Rc<Code> {
        Rc::new(Code::new(&self.text, self.language))
    }
}

#[derive(Deserialize, Tsify)]
pub struct Ran {
    /// `ended`, `time-out`, `endless-output`, `memory`, or else how it crashed.
    ending: String,
    output: String,
    errors: String,
    /// How long the user waited for it.
    milliseconds: f64,
    /// How many times as long as a judge this runtime takes, on this machine, just now.
    slowdown: f64,
}

impl From<Ran> for Run {
    fn from(Ran { ending, output, errors, milliseconds, slowdown }: Ran) -> Self {
        let duration =
            |milliseconds: f64| Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default();
        let timing = Timing { elapsed: duration(milliseconds), judged: duration(milliseconds / slowdown) };
        Self::with_ending(&ending, &output, errors, timing)
    }
}

/// Each file's name and text. The student's comes first.
#[derive(Serialize, Tsify)]
pub struct Files(Vec<(String, String)>);

/// What a submission has come to.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Turn {
    Wants {
        request: Request,
        /// Probed runs that it will most likely want later.
        expected: Vec<Request>,
    },
    Report {
        report: Box<Report>,
    },
    /// The page lacks something, and that is all that stopped the program.
    Limit {
        what: String,
    },
    /// The verdict depends on a time that is too near the limit for an estimate to settle.
    UnclearTime,
}

/// One program, on its way to a report.
#[wasm_bindgen]
pub struct Submission {
    code: Rc<Code>,
    check: Check,
    /// The lesson's function is not held to a judge's time, and has none.
    doubt: Option<Doubt>,
}

impl Submission {
    fn end(&self, mut report: Report) -> Ts<Turn> {
        if let Some((doubt, slowest)) = self.doubt.zip(report.slowest) {
            let is_unclear = match report.cause() {
                None => slowest.seconds > doubt.from_seconds,
                Some(cause) => *cause == Cause::Slow && slowest.seconds < doubt.to_seconds,
            };
            if is_unclear {
                return typed(Turn::UnclearTime);
            }
            report
                .others
                .retain(|other| other.finding.cause != Cause::Slow || slowest.seconds >= doubt.to_seconds);
        }
        typed(match report.limit_of_page(&self.code) {
            Some(what) => Turn::Limit { what },
            None => Turn::Report { report: Box::new(report) },
        })
    }
}

#[wasm_bindgen]
impl Submission {
    #[wasm_bindgen(constructor)]
    pub fn new(source: Ts<Source>) -> Result<Self, Fault> {
        let source = take(source)?;
        let Some(moves) = source.moves.map(check_moves).transpose()? else {
            let task = SlideTask::new(&source.text, source.language);
            let code = Rc::clone(&task.code);
            return Ok(Self { code, check: task.check(), doubt: None });
        };
        let code = source.code();
        let settings = Settings {
            moves,
            seed: 1,
            budget: BUDGET,
            random_boards: None,
            time_limit: None,
            is_marked: source.is_marked,
        };
        let known = Known { past_failures: source.past_failures, runs: Vec::new() };
        let check = Check::new(settings, Some(Rc::clone(&code)), known);
        Ok(Self { code, check, doubt: Some(Doubt::of(source.language)) })
    }

    pub fn files(&self, is_probed: bool) -> Ts<Files> {
        typed(Files(self.code.project(is_probed).files))
    }

    /// Takes the run that was last wanted, if it could be made.
    pub fn resume(&mut self, ran: Option<Ts<Ran>>) -> Result<Ts<Turn>, Fault> {
        Ok(match self.check.resume(ran.map(take).transpose()?.map(Run::from)) {
            Progress::Wants(mut request) => {
                if let Some(doubt) = self.doubt {
                    doubt.stretch(&mut request);
                }
                typed(Turn::Wants { request, expected: self.check.take_expected() })
            }
            Progress::Done(report) => self.end(*report),
        })
    }
}

/// The file that checks these Java programs. They share the first one's moves and failing boards.
#[wasm_bindgen(js_name = javaCheckFile)]
pub fn java_check_file(sources: Vec<Ts<Source>>) -> Result<String, Fault> {
    let sources = sources.into_iter().map(take).collect::<Result<Vec<_>, _>>()?;
    let programs: Vec<Rc<Code>> = sources.iter().map(Source::code).collect();
    let first = sources.into_iter().next();
    let moves = check_moves(first.as_ref().and_then(|source| source.moves).unwrap_or_default())?;
    Ok(java::check_file(&programs, moves, first.map(|source| source.past_failures).unwrap_or_default()))
}

/// What a program's records start with, in the output of `Check.java`.
#[wasm_bindgen(js_name = javaHeading)]
pub fn java_heading(source: Ts<Source>) -> Result<String, Fault> {
    let source = take(source)?;
    Ok(java::heading(&source.code(), source.moves.unwrap_or_default()))
}

/// The report in the output of `Check.java`, if that has this very program in it.
#[wasm_bindgen(js_name = javaReport)]
pub fn java_report(source: Ts<Source>, output: &str) -> Result<Option<Ts<Report>>, Fault> {
    let source = take(source)?;
    Ok(java::report(&source.code(), source.moves.unwrap_or_default(), output).map(typed))
}

/// The recording of a run on this board in the output of `Check.java`, if it has one.
#[wasm_bindgen(js_name = javaRecording)]
pub fn java_recording(
    source: Ts<Source>,
    output: &str,
    board: Ts<wire::Board>,
) -> Result<Option<Ts<Recorded>>, Fault> {
    let source = take(source)?;
    Ok(java::recorded(&source.code(), source.moves.unwrap_or_default(), output, take_board(board)?)
        .map(typed))
}
