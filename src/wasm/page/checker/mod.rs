//! The check of a source in the page. Only the second module has this, which is loaded with the editor.

mod class;
mod report;
mod slide_task;

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::report::Report;
use super::verdict::CodeLanguage;
use super::{take, take_board, typed};
use crate::diagnose::{self, Check, Known, Outcome, Progress, Settings, Verdict, java};
use crate::search::check_moves;
use crate::wasm::fault::Fault;
use crate::wasm::wire::Board;
use crate::watch::{Cause, Code, RENAMED};

/// How long a program's runs may take in all, before it passes.
const BUDGET: Duration = Duration::from_secs(5);

codes!(Stage from diagnose::Stage { Testing, Naming, Shrinking, Watching });

/// A run that the check wants. With `steps`, it is of the probed program.
#[derive(Serialize, Tsify)]
pub struct Wanted {
    input: String,
    size: usize,
    steps: Option<usize>,
    stage: Stage,
}

impl From<diagnose::Request> for Wanted {
    fn from(diagnose::Request { board, steps, stage }: diagnose::Request) -> Self {
        Self { input: board.to_string(), size: board.size(), steps, stage: stage.into() }
    }
}

#[wasm_bindgen(js_name = likelyRuns)]
pub fn likely_runs() -> Vec<Ts<Wanted>> {
    Check::likely_requests().map(|request| typed(request.into())).into()
}

#[derive(Deserialize, Tsify)]
pub struct Ran {
    /// `ended`, `time-out`, `endless-output`, or else how it crashed.
    ending: String,
    output: String,
    errors: String,
    milliseconds: f64,
}

impl From<Ran> for diagnose::Run {
    fn from(Ran { ending, output, errors, milliseconds }: Ran) -> Self {
        let duration = Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default();
        Self::new(Outcome::of_ending(&ending), &output, errors.replace(RENAMED, ""), duration)
    }
}

/// Each file's name and text. The student's comes first.
#[derive(Serialize, Tsify)]
pub struct Files(Vec<(String, String)>);

/// One program, on its way to a verdict.
#[wasm_bindgen]
pub struct Submission {
    code: Rc<Code>,
    moves: usize,
    last_failure: Option<crate::Board>,
    clashing: Vec<String>,
    check: Option<Check>,
    verdict: Option<Verdict>,
}

#[wasm_bindgen]
impl Submission {
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        language: Ts<CodeLanguage>,
        moves: usize,
        last_failure: Option<Ts<Board>>,
    ) -> Result<Self, Fault> {
        Ok(Self {
            code: Rc::new(Code::new(text, take(language)?.into())),
            moves: check_moves(moves)?,
            last_failure: last_failure.map(take_board).transpose()?,
            clashing: Vec::new(),
            check: None,
            verdict: None,
        })
    }

    pub fn files(&self, is_probed: bool) -> Ts<Files> {
        typed(Files(self.code.for_page(&self.clashing).project(is_probed).files))
    }

    /// Whether a name that the compiler has refused is now changed, so that the files are worth another try.
    pub fn rename(&mut self, errors: &str) -> bool {
        let name = self
            .code
            .clash_in(errors)
            .filter(|name| !self.clashing.contains(name) && !name.ends_with(RENAMED));
        self.clashing.extend(name.clone());
        name.is_some()
    }

    /// Ends it with the compiler's messages.
    pub fn refuse(&mut self, errors: &str) {
        let finding = self.code.compile_finding(&errors.replace(RENAMED, ""));
        self.verdict = Some(Verdict { finding: Some(finding), ..Verdict::default() });
    }

    /// Takes the run that was last wanted, if it could be made, and gives the next. There is none once it is done.
    pub fn resume(&mut self, ran: Option<Ts<Ran>>) -> Result<Option<Ts<Wanted>>, Fault> {
        let check = self.check.get_or_insert_with(|| {
            let settings = Settings { moves: self.moves, seed: 1, budget: BUDGET, random_boards: None };
            let known = Known { last_failure: self.last_failure.clone(), runs: Vec::new() };
            Check::knowing(settings, Some(Rc::clone(&self.code)), known)
        });
        Ok(match check.resume(ran.map(take).transpose()?.map(Into::into)) {
            Progress::Wants(request) => Some(typed(request.into())),
            Progress::Done(verdict) => {
                (self.check, self.verdict) = (None, Some(*verdict));
                None
            }
        })
    }

    /// Ends it with the output of `Check.java`, if that has this very program in it.
    #[wasm_bindgen(js_name = readJavaOutput)]
    pub fn read_java_output(&mut self, output: &str) -> bool {
        let Some((verdict, moves)) = java::verdict(&self.code, output) else { return false };
        (self.verdict, self.moves) = (Some(verdict), moves);
        true
    }

    /// What the page lacks, if that is all that stopped the program.
    pub fn limit(&self) -> Option<String> {
        match &self.verdict.as_ref()?.finding.as_ref()?.cause {
            Cause::Compile(stop) | Cause::Crash(stop) => self.code.limit_in(&stop.message),
            _ => None,
        }
    }

    pub fn report(&self) -> Option<Ts<Report>> {
        Some(typed(Report::new(self.verdict.as_ref()?, self)))
    }
}

/// The file that checks these Java programs.
#[wasm_bindgen(js_name = javaCheckFile)]
pub fn java_check_file(
    texts: Vec<String>,
    moves: usize,
    last_failure: Option<Ts<Board>>,
) -> Result<String, Fault> {
    let programs: Vec<Code> =
        texts.iter().map(|text| Code::new(text, crate::watch::CodeLanguage::Java)).collect();
    let last_failure = last_failure.map(take_board).transpose()?;
    Ok(java::check_file(&programs.iter().collect::<Vec<_>>(), check_moves(moves)?, last_failure))
}
