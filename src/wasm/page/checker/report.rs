//! A verdict on a source that is at hand, with all that the page draws of it.

use serde::Serialize;
use tsify::Tsify;

use super::Submission;
use crate::diagnose::{self, Outcome};
use crate::rules::{Direction, board_after_path};
use crate::search::depth_first::letters;
use crate::wasm::page::verdict::{Verdict, WrongSlide};
use crate::wasm::wire::Board;
use crate::watch::{self, Cause, RENAMED, shortened_errors};

codes!(NodeMark from watch::NodeMark { Visited, Missed, Overshot, WrongStart });

/// The first row or column that a wrong slide gets wrong, as a row.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WrongLine {
    slide: WrongSlide,
    number: usize,
    is_row: bool,
}

#[derive(Serialize, Tsify)]
pub struct Replay {
    name: String,
    moments: Vec<(usize, Board)>,
}

#[derive(Serialize, Tsify)]
pub struct SearchMap {
    root: Board,
    route: String,
    marks: Vec<(String, NodeMark)>,
    /// For each move of the route, the four nodes that it chooses among.
    forks: Vec<Vec<(String, Board)>>,
}

impl From<&watch::SearchMap> for SearchMap {
    fn from(watch::SearchMap { root, route, marks }: &watch::SearchMap) -> Self {
        let fork = |depth: usize| {
            let paths = Direction::ALL.map(|way| [&route[..depth], &[way]].concat());
            paths.map(|path| (letters(&path), (&board_after_path(root, &path)).into())).into()
        };
        Self {
            root: root.into(),
            route: letters(route),
            marks: marks.iter().map(|(path, mark)| (letters(path), (*mark).into())).collect(),
            forks: (0..route.len()).map(fork).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Stop {
    line: Option<usize>,
    message: String,
}

impl From<&watch::Stop> for Stop {
    fn from(stop: &watch::Stop) -> Self {
        Self { line: stop.line, message: stop.message.clone() }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    verdict: Verdict,
    moves: usize,
    lines: Option<(usize, usize)>,
    stop: Option<Stop>,
    /// The failing run's standard error, shortened.
    errors: String,
    /// The last line that it printed, if that is no number.
    last_line: Option<String>,
    wrong_line: Option<WrongLine>,
    replay: Option<Replay>,
    map: Option<SearchMap>,
    /// An index out of bounds that is not the finding.
    bad_index: Option<Stop>,
    /// Names that the page's compiler refused, as a judge's may.
    renamed: Vec<String>,
    largest_size: usize,
    has_debug_lines: bool,
    was_watched: bool,
}

impl Report {
    pub fn new(verdict: &diagnose::Verdict, submission: &Submission) -> Self {
        let (finding, closeup) = (verdict.finding.as_ref().or(verdict.warning.as_ref()), &verdict.closeup);
        let wrong_line = |slide: &watch::WrongSlide| {
            let line = *slide.wrong_lines().first()?;
            let is_row = matches!(slide.direction, Direction::Left | Direction::Right);
            Some(WrongLine { slide: (&slide.of_line(line)).into(), number: line + 1, is_row })
        };
        let replay = |watch::Replay { name, moments }: &watch::Replay| Replay {
            name: name.replace(RENAMED, ""),
            moments: moments.iter().map(|(line, board)| (*line, board.into())).collect(),
        };
        Self {
            verdict: Verdict::new(verdict, submission.moves),
            moves: submission.moves,
            lines: finding.and_then(|finding| finding.lines).map(Into::into),
            stop: match finding.map(|finding| &finding.cause) {
                Some(Cause::Compile(stop) | Cause::Crash(stop)) => Some(stop.into()),
                _ => None,
            },
            errors: verdict
                .failure
                .as_ref()
                .map(|failure| shortened_errors(&failure.errors))
                .unwrap_or_default(),
            last_line: match verdict.failure.as_ref().map(|failure| &failure.outcome) {
                Some(Outcome::NotANumber(line)) => Some(line.clone()),
                _ => None,
            },
            wrong_line: verdict.wrong_slide().and_then(wrong_line),
            replay: verdict.wrong_slide().and(closeup.replay.as_ref()).map(replay),
            map: closeup.map.as_ref().map(SearchMap::from),
            bad_index: closeup.bad_index.as_ref().filter(|_| !verdict.blames_index()).map(Stop::from),
            renamed: submission.clashing.clone(),
            largest_size: verdict.largest_size,
            has_debug_lines: verdict.has_debug_lines,
            was_watched: verdict.was_watched,
        }
    }
}
