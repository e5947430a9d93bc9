//! The lesson's last step.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::report::Stop;
use super::{Files, Ran};
use crate::diagnose::{self, Run};
use crate::wasm::fault::Fault;
use crate::wasm::page::lesson::Mistake;
use crate::wasm::page::verdict::{CodeLanguage, WrongSlide};
use crate::wasm::page::{take, typed};
use crate::watch::RENAMED;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SlideVerdict {
    Passed { lines: usize },
    NoFunction,
    Wrong { slide: Box<WrongSlide>, mistake: Option<Mistake>, step: &'static str },
    NoLine { line: Vec<u64>, returned: String },
    Stopped { how: &'static str, line: Option<Vec<u64>>, stop: Stop },
    Limit { what: String },
}

#[wasm_bindgen]
pub struct SlideTask(diagnose::SlideTask);

impl SlideTask {
    fn sent(&self, verdict: diagnose::SlideVerdict) -> Ts<SlideVerdict> {
        use diagnose::SlideVerdict as Found;
        typed(match verdict {
            Found::Passed(lines) => SlideVerdict::Passed { lines },
            Found::NoFunction => SlideVerdict::NoFunction,
            Found::Wrong { slide, mistake, step } => SlideVerdict::Wrong {
                slide: Box::new((&slide).into()),
                mistake: mistake.map(Into::into),
                step,
            },
            Found::NoLine { line, returned } => SlideVerdict::NoLine { line, returned },
            Found::Stopped { how, line, stop } => match self.0.code.limit_in(&stop.message) {
                Some(what) => SlideVerdict::Limit { what },
                None => SlideVerdict::Stopped { how, line, stop: (&stop).into() },
            },
        })
    }
}

#[wasm_bindgen]
impl SlideTask {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, language: Ts<CodeLanguage>) -> Result<Self, Fault> {
        Ok(Self(diagnose::SlideTask::new(text, take(language)?.into())))
    }

    pub fn files(&self, is_probed: bool) -> Ts<Files> {
        typed(Files(self.0.code.project(is_probed).files))
    }

    pub fn refused(&self, errors: &str) -> Ts<SlideVerdict> {
        self.sent(self.0.refused(&errors.replace(RENAMED, "")))
    }

    #[wasm_bindgen(js_name = needsWatching)]
    pub fn needs_watching(&self, ran: Ts<Ran>) -> Result<bool, Fault> {
        Ok(self.0.needs_watching(&take(ran)?.into()))
    }

    pub fn verdict(&self, ran: Ts<Ran>, watched: Option<Ts<Ran>>) -> Result<Ts<SlideVerdict>, Fault> {
        let watched = watched.map(take).transpose()?.map(Run::from);
        Ok(self.sent(self.0.verdict(&take(ran)?.into(), watched.as_ref())))
    }
}
