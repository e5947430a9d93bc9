//! A verdict, for the page to show.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boards::Storyboard;
use super::lesson::Mistake;
use super::{take_board, typed};
use crate::diagnose::{self, Outcome, Suspect};
use crate::link::read_verdict;
use crate::rules::{self, merge_once, storyboard};
use crate::search::{check_moves, depth_first};
use crate::wasm::convert::all;
use crate::wasm::fault::Fault;
use crate::wasm::job::Job;
use crate::wasm::wire::Board;
use crate::watch::{self, Cause};

codes!(CodeLanguage from watch::CodeLanguage { Python, C, Cpp, Java, JavaScript });

/// The language of a file with this name, or else the one that its text looks to be in.
#[wasm_bindgen(js_name = codeLanguage)]
pub fn code_language(name: &str, text: &str) -> Option<Ts<CodeLanguage>> {
    watch::CodeLanguage::of_file(name)
        .or(watch::CodeLanguage::of_text(text))
        .map(|language| typed(language.into()))
}

/// A key of the verdict's sentences, and the values for its `{0}`, `{1}` and so on.
#[derive(Serialize, Tsify)]
pub struct Phrase {
    key: &'static str,
    values: Vec<String>,
}

impl From<diagnose::Phrase> for Phrase {
    fn from(diagnose::Phrase { key, values }: diagnose::Phrase) -> Self {
        Self { key, values }
    }
}

/// Where a known mistake first parts from a right program.
#[derive(Serialize, Tsify)]
pub struct Divergence {
    mistake: Mistake,
    board: Board,
    expected: u64,
    printed: u64,
    shared: String,
    right: Vec<Storyboard>,
    theirs: Vec<Storyboard>,
}

impl Divergence {
    pub fn new(suspect: Suspect, board: &rules::Board, moves: usize) -> Self {
        let diagnose::Divergence { expected, printed, shared, right, theirs } =
            diagnose::Divergence::new(suspect, board, moves);
        let (mistake, shared) = (suspect.mistake.into(), depth_first::letters(&shared));
        Self {
            mistake,
            board: board.into(),
            expected,
            printed,
            shared,
            right: all(right),
            theirs: all(theirs),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct WrongSlide {
    right: Storyboard,
    got: Board,
    /// How the tiles get there, if some known rule gives that result.
    theirs: Option<Storyboard>,
    /// What goes wrong in the first line that differs.
    phrases: Vec<Phrase>,
}

impl From<&watch::WrongSlide> for WrongSlide {
    fn from(slide: &watch::WrongSlide) -> Self {
        let by = |rule| storyboard(rule, &slide.before, slide.direction);
        let theirs = diagnose::Mistake::one_way_rules()
            .map(|(_, rule)| by(rule))
            .find(|story| story.slide.board == slide.got);
        Self {
            right: by(merge_once).into(),
            got: (&slide.got).into(),
            theirs: theirs.map(Storyboard::from),
            phrases: all(slide.phrases()),
        }
    }
}

/// A board that the program was run on, and failed.
#[derive(Serialize, Tsify)]
pub struct Failure {
    board: Board,
    expected: u64,
    /// A number, or else the key of what it did.
    printed: String,
    /// How the program's named mistake goes wrong on this board.
    divergence: Option<Divergence>,
}

#[derive(Serialize, Tsify)]
pub struct Verdict {
    /// The finding's kind, or `passed`.
    kind: &'static str,
    headline: Phrase,
    details: Vec<Phrase>,
    hints: Vec<Phrase>,
    place: Option<Phrase>,
    mistakes: Vec<Mistake>,
    failure: Option<Failure>,
    slide: Option<WrongSlide>,
    /// Other boards that were seen, each with the key of its caption.
    boards: Vec<(&'static str, Board)>,
    /// The path that a wrong search missed.
    missed: Option<String>,
}

impl Verdict {
    pub fn new(verdict: &diagnose::Verdict, moves: usize) -> Self {
        let cause = verdict.finding.as_ref().map(|finding| &finding.cause);
        let failure = verdict.failure.as_ref().map(
            |diagnose::Failure { board, expected, outcome, suspects, .. }| Failure {
                board: board.into(),
                expected: *expected,
                printed: if let Outcome::Printed(number) = outcome {
                    number.to_string()
                } else {
                    outcome.key().unwrap_or_default().to_owned()
                },
                divergence: suspects
                    .first()
                    .filter(|suspect| cause == Some(&Cause::Unexplained) && suspect.can_run(board, moves))
                    .map(|&suspect| Divergence::new(suspect, board, moves)),
            },
        );
        let (boards, missed) = match cause {
            Some(Cause::Result(held)) => (vec![("heldBoard", held.into())], None),
            Some(Cause::Search(search)) => (
                search
                    .wrong_start
                    .iter()
                    .flat_map(|start| {
                        [("shouldStart", (&start.expected).into()), ("started", (&start.actual).into())]
                    })
                    .collect(),
                search.missed.as_deref().filter(|path| path.len() <= moves).map(depth_first::letters),
            ),
            _ => (Vec::new(), None),
        };
        Self {
            kind: verdict.finding.as_ref().map_or("passed", |finding| finding.kind()),
            headline: verdict.headline().into(),
            details: all(verdict.details(moves)),
            hints: all(verdict.hints()),
            place: verdict.place().map(Phrase::from),
            mistakes: all(verdict.mistakes()),
            slide: verdict.wrong_slide().map(WrongSlide::from),
            failure,
            boards,
            missed,
        }
    }
}

/// The verdict of a link to a finding. A damaged link has none.
#[wasm_bindgen(js_name = linkedVerdictJob, unchecked_return_type = "JobOf<Verdict[]>")]
pub fn linked_verdict_job(parts: String, board: Ts<Board>, moves: usize) -> Result<Job, Fault> {
    let (board, moves) = (take_board(board)?, check_moves(moves)?);
    Ok(Job::once(move || {
        Vec::from_iter(read_verdict(&parts, &board, moves).map(|verdict| Verdict::new(&verdict, moves)))
    }))
}
