//! Find my bug's questions to the engine. It is about the five-move problem.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::lesson::Mistake;
use super::take;
use super::verdict::{Divergence, Verdict, WrongSlide};
use crate::diagnose::{self, Diagnoser, Next, Outcome, Patience, mistakes_in, mistakes_of, suite};
use crate::search::{DEFAULT_MOVES, best, depth_first};
use crate::wasm::convert::all;
use crate::wasm::fault::Fault;
use crate::wasm::job::Job;
use crate::wasm::wire::Board;
use crate::{input, rules, watch};

thread_local! {
    static DIAGNOSER: RefCell<Diagnoser> = RefCell::new(Diagnoser::new(DEFAULT_MOVES, Patience::BY_HAND, 1));
}

codes!(Purpose from diagnose::Purpose { Probe, Split, Confirm });

codes!(Slip from diagnose::PlainSlip { Unchanged, OtherDirection, Reversed });

/// `reply` is an integer, or else `crashed` or `hung`.
#[derive(Deserialize, Tsify)]
pub struct Observation {
    board: Vec<Vec<u64>>,
    reply: String,
    confirms: bool,
}

#[wasm_bindgen(js_name = isInteger)]
pub fn is_integer(text: &str) -> bool {
    Outcome::from_integer(text).is_some()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    /// The right answer for each observation.
    expected: Vec<u64>,
    is_right: Vec<bool>,
    fitting: Vec<Mistake>,
    /// About how many boards it asks for at most.
    most_boards: usize,
    /// There is a question, or else a verdict.
    question: Option<(Board, Purpose)>,
    verdict: Option<Verdict>,
}

fn diagnosis(observations: &[diagnose::Observation]) -> Diagnosis {
    let diagnose::Diagnosis { fitting: suspects, next } =
        DIAGNOSER.with_borrow_mut(|diagnoser| diagnoser.diagnose(observations));
    let fitting = all(mistakes_of(&suspects));
    let (question, verdict) = match next {
        Next::Ask(board, purpose) => (Some(((&board).into(), purpose.into())), None),
        end => (
            None,
            Some(diagnose::Verdict::of_answers(
                observations,
                if end == Next::Named { suspects } else { Vec::new() },
            )),
        ),
    };
    Diagnosis {
        expected: observations.iter().map(|seen| seen.expected).collect(),
        is_right: observations.iter().map(|seen| !seen.has_failed()).collect(),
        fitting,
        most_boards: Patience::BY_HAND.boards.max(observations.len() + usize::from(question.is_some())),
        question,
        verdict: verdict.map(|verdict| Verdict::new(&verdict, DEFAULT_MOVES)),
    }
}

#[wasm_bindgen(js_name = diagnosisJob, unchecked_return_type = "JobOf<Diagnosis>")]
pub fn diagnosis_job(observations: Vec<Ts<Observation>>) -> Result<Job, Fault> {
    let observe = |seen| {
        let Observation { board, reply, confirms } = take(seen)?;
        let (board, stop) = (
            rules::Board::new(board)?,
            if reply == "hung" { Outcome::TimedOut } else { Outcome::Crashed(String::new()) },
        );
        Ok(diagnose::Observation {
            expected: best(&board, DEFAULT_MOVES),
            board,
            outcome: Outcome::from_integer(&reply).unwrap_or(stop),
            confirms,
        })
    };
    let observations = observations.into_iter().map(observe).collect::<Result<Vec<_>, Fault>>()?;
    Ok(Job::once(move || diagnosis(&observations)))
}

#[wasm_bindgen(js_name = galleryJob, unchecked_return_type = "JobOf<Divergence[]>")]
pub fn gallery_job() -> Job {
    let exhibit = |&mistake: &diagnose::Mistake| {
        Some(Divergence::new(
            *mistake.suspects(DEFAULT_MOVES).first()?,
            &suite::smallest_failure(mistake)?,
            DEFAULT_MOVES,
        ))
    };
    Job::once(move || diagnose::Mistake::ALL.iter().filter_map(exhibit).collect::<Vec<_>>())
}

#[derive(Serialize, Tsify)]
pub struct SuiteCase {
    name: &'static str,
    input: String,
    answer: u64,
}

#[wasm_bindgen(js_name = suiteJob, unchecked_return_type = "JobOf<SuiteCase[]>")]
pub fn suite_job() -> Job {
    let case = |(name, board): (_, rules::Board)| SuiteCase {
        name,
        input: board.to_string(),
        answer: best(&board, DEFAULT_MOVES),
    };
    Job::once(move || suite::suite(DEFAULT_MOVES).into_iter().map(case).collect::<Vec<_>>())
}

/// One of the prints.
#[derive(Serialize, Tsify)]
pub struct PrintPlace {
    index: usize,
    lines: [usize; 2],
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BadPrint {
    place: PrintPlace,
    slide: WrongSlide,
    /// Otherwise it is wrong only if the prints show every slide of one sequence.
    is_certain: bool,
    mistakes: Vec<Mistake>,
    slip: Option<Slip>,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Audit {
    fault: Option<Fault>,
    boards: usize,
    is_turned: bool,
    /// The slides, if the prints are one sequence.
    path: String,
    bad: Option<BadPrint>,
    /// A print that takes too many slides, and how many.
    too_deep: Option<(PrintPlace, usize)>,
    /// How many prints are neither explained nor surely wrong.
    unsure: usize,
}

fn audit(text: &str) -> Audit {
    let audit = match input::read_prints(text) {
        Ok(prints) => watch::audit(prints),
        Err(error) => return Audit { fault: Some(error.into()), ..Audit::default() },
    };
    let place = |index: usize| PrintPlace { index, lines: audit.prints.boards[index].lines };
    let (boards, path) = (audit.prints.boards.len(), &audit.path);
    Audit {
        fault: None,
        boards,
        is_turned: audit.is_turned,
        path: depth_first::letters(if path.len() + 1 == boards { path } else { &[] }),
        bad: audit.bad.as_ref().map(|bad| BadPrint {
            place: place(bad.index),
            slide: (&bad.slide).into(),
            is_certain: bad.is_certain,
            mistakes: all(mistakes_in(&audit)),
            slip: diagnose::PlainSlip::find(&bad.slide).map(Slip::from),
        }),
        too_deep: audit.too_deep.map(|(index, moves)| (place(index), moves)),
        unsure: audit.unsure,
    }
}

#[wasm_bindgen(js_name = auditJob, unchecked_return_type = "JobOf<Audit>")]
pub fn audit_job(text: String) -> Job {
    Job::once(move || audit(&text))
}
