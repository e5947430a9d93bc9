//! The copies of one program, and the runs of them.

use std::io;

use merge_once::unstable::{Code, CodeLanguage, Outcome, Request, Run, Stage, Standard, Timing};

use super::build::{Built, Tools, Variant};

/// GCC and Clang both name this flag when they warn of a function that may end without its `return`.
const MISSING_RETURN_WARNING: &str = "-Wreturn-type";
const MISSING_RETURN_ERROR: &str = "runtime error: execution reached the end of a value-returning function";
const BAD_INDEX_ERROR: &str = "Assertion '__n < this->size()' failed";

/// Each copy is built when it is first needed.
pub struct Builds<'a> {
    code: &'a Code,
    tools: &'a Tools,
    standard: Standard,
    copies: Vec<(Variant, Result<Built, String>)>,
    /// Whether a run has failed through a missing `return`.
    has_missed_return: bool,
}

impl<'a> Builds<'a> {
    pub fn new(code: &'a Code, tools: &'a Tools, standard: Standard) -> Self {
        Self { code, tools, standard, copies: Vec::new(), has_missed_return: false }
    }

    pub fn set_standard(&mut self, standard: Standard) {
        if standard != self.standard {
            *self = Self::new(self.code, self.tools, standard);
        }
    }

    fn copy(&mut self, variant: Variant) -> io::Result<&Result<Built, String>> {
        let index = self.copies.iter().position(|(built, _)| *built == variant).unwrap_or(self.copies.len());
        if index == self.copies.len() {
            self.copies.push((variant, self.tools.build(self.code, self.standard, variant)?));
        }
        Ok(&self.copies[index].1)
    }

    /// There is no run if that copy does not compile.
    fn run(&mut self, variant: Variant, request: &Request) -> io::Result<Option<Run>> {
        self.copy(variant)?.as_ref().ok().map(|built| built.run(request)).transpose()
    }

    /// Optimised C++ that misses a `return` runs on into other code, and may then fail in any way. The compiler's
    /// warning is only a suspicion, so this gives the crash of a copy that has seen it happen on this input.
    fn missing_return(&mut self, request: &Request) -> io::Result<Option<Run>> {
        let is_warned = |built: &Built| built.warnings.contains(MISSING_RETURN_WARNING);
        if self.code.language != CodeLanguage::Cpp
            || !self.copy(Variant::Untouched)?.as_ref().is_ok_and(is_warned)
        {
            return Ok(None);
        }
        let run = self.run(Variant::ReturnChecked, request)?;
        let crash = run.filter(|run| run.errors.contains(MISSING_RETURN_ERROR));
        self.has_missed_return |= crash.is_some();
        Ok(crash.map(|run| Run { outcome: Outcome::Crashed { status: "missing return".to_owned() }, ..run }))
    }

    fn probed(&mut self, request: &Request) -> io::Result<Option<Run>> {
        let language = self.code.language;
        let mut run = None;
        if matches!(language, CodeLanguage::C | CodeLanguage::Cpp) {
            run = self.run(Variant::ProbedWithBounds, request)?;
        }
        if run.is_none() {
            run = self.run(Variant::Probed, request)?;
        }
        // A write outside a `vector` damages the heap, and then the crash comes at some innocent line.
        if language == CodeLanguage::Cpp
            && run.as_ref().is_some_and(|run| matches!(run.outcome, Outcome::Crashed { .. }))
        {
            let checked = self.run(Variant::ProbedWithAssertions, request)?;
            return Ok(checked.filter(|run| run.errors.contains(BAD_INDEX_ERROR)).or(run));
        }
        Ok(run)
    }

    pub fn answer(&mut self, request: &Request) -> io::Result<Option<Run>> {
        if request.stage == Stage::Building {
            self.set_standard(request.standard);
            let errors = self.copy(Variant::Untouched)?.as_ref().err().cloned();
            return Ok(errors.map(|errors| Run::with_ending("refused", "", errors, Timing::default())));
        }
        if request.is_probed {
            return self.probed(request);
        }
        // Such a run may fill the whole stack or time before it fails, so that is waited for only once.
        if self.has_missed_return
            && let Some(crash) = self.missing_return(request)?
        {
            return Ok(Some(crash));
        }
        match self.run(Variant::Untouched, request)? {
            Some(run) if !run.has_ended_well() => Ok(self.missing_return(request)?.or(Some(run))),
            run => Ok(run),
        }
    }
}
