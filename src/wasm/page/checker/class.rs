//! The table of a class.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Submission;
use crate::diagnose::{self, ClassRow, ClassTable};
use crate::link::Link;
use crate::wasm::convert::send;
use crate::wasm::page::typed;
use crate::wasm::page::verdict::Phrase;

#[derive(Serialize, Tsify)]
pub struct TableRow {
    /// Its place among the files that were added.
    index: usize,
    place: String,
    summary: String,
}

#[derive(Serialize, Tsify)]
pub struct Table {
    /// Each cause, with its rows.
    groups: Vec<(String, Vec<TableRow>)>,
    csv: String,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Class {
    rows: Vec<(String, Result<diagnose::Verdict, String>)>,
}

#[wasm_bindgen]
impl Class {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, file: String, submission: &Submission) {
        self.rows.push((file, submission.verdict.clone().ok_or_else(String::new)));
    }

    #[wasm_bindgen(js_name = addUnchecked)]
    pub fn add_unchecked(&mut self, file: String, reason: String) {
        self.rows.push((file, Err(reason)));
    }

    /// `page` is the address that links start with.
    pub fn table(
        &self,
        moves: usize,
        page: &str,
        #[wasm_bindgen(unchecked_param_type = "(phrase: Phrase) => string")] say: &Function,
    ) -> Ts<Table> {
        let say = |phrase: &diagnose::Phrase| {
            let said = say.call1(&JsValue::NULL, &send(&Phrase::from(phrase.clone())));
            said.ok().and_then(|text| text.as_string()).unwrap_or_default()
        };
        let link = |verdict| Some(format!("{page}#{}", Link::to_verdict(verdict, moves)?));
        let rows = self.rows.iter().map(|(file, verdict)| ClassRow {
            file: file.clone(),
            verdict: verdict.as_ref().map_err(String::clone),
            link: verdict.as_ref().ok().and_then(link),
        });
        let table = ClassTable { rows: rows.collect(), moves, say: &say };
        let row = |index: usize| TableRow {
            index,
            place: table.place(&table.rows[index]),
            summary: table.summary(&table.rows[index]),
        };
        let mut csv = Vec::new();
        table.write_csv(&mut csv).unwrap_throw();
        typed(Table {
            groups: table
                .groups()
                .into_iter()
                .map(|(cause, rows)| (cause, rows.into_iter().map(row).collect()))
                .collect(),
            csv: String::from_utf8_lossy(&csv).into_owned(),
        })
    }
}
