//! The lesson's last step: the learner's function `slide`, tried on every short line.
//!
//! A few lines of code are added after theirs. They make the lines of tiles, shortest first and in the order of
//! their digits, and print each result as a list. They read no input, since the learner's own test code may.

use super::{Mistake, Outcome, Run, complexity};
use crate::rules::{BlockKind, Board, Direction, Tile, board_after, slide};
use crate::watch::{Cause, Code, CodeLanguage, Finding, Stop, Trace, WrongSlide};

const VALUES: [Tile; 4] = [0, 2, 4, 8];
const LONGEST_LINE: u32 = 6;
/// What each result starts with. The learner may print things too.
const MARK: &str = "@slid";
const START: &str = "@start";

/// How the learner's function did.
#[derive(Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum SlideVerdict {
    /// It slid this many lines, all rightly.
    Passed(usize),
    /// The text has no `slide`.
    NoFunction,
    /// The shortest line that it gets wrong, as the first row of a board. A mistake is named only if it gives the
    /// same result for every line. `step` is the lesson's step that teaches this line.
    Wrong { slide: WrongSlide, mistake: Option<Mistake>, step: &'static str },
    /// What it returned for this line is no line of that length.
    NoLine { line: Vec<Tile>, returned: String },
    /// `how` is the key of a verdict's headline.
    Stopped { how: &'static str, line: Option<Vec<Tile>>, stop: Stop },
}

/// The learner's function, made into a program.
pub struct SlideTask {
    /// The whole program.
    pub code: Code,
    own: Code,
    /// In the order in which they are tried.
    pub lines: Vec<Vec<Tile>>,
}

fn line_board(line: &[Tile]) -> Board {
    Board::from_fn(line.len(), |cell| if cell.row == 0 { line[cell.column] } else { 0 })
}

/// The result as a board, if it is a line of this length.
fn result_board(text: &str, length: usize) -> Option<Board> {
    let list = text.strip_prefix('[')?.strip_suffix(']')?;
    let tiles: Vec<Tile> =
        list.split(',').map(|tile| tile.trim().parse::<u32>().ok().map(Tile::from)).collect::<Option<_>>()?;
    (tiles.len() == length).then(|| line_board(&tiles))
}

fn teaching_step(WrongSlide { before, got, .. }: &WrongSlide) -> &'static str {
    let (line, right) = (Direction::Left.line(before, 0), slide(before, Direction::Left));
    let tiles: Vec<Tile> = line.iter().copied().filter(|&tile| tile > 0).collect();
    let is_packed = Direction::Left.line(got, 0).is_sorted_by_key(|&tile| tile == 0);
    let merges_too_much = got.tile_count() < right.board.tile_count();
    match right.blocked.first() {
        _ if !is_packed || right.board.tile_count() == tiles.len() => "packing",
        Some(block) if block.kind == BlockKind::Both => "both",
        Some(block) if block.hidden => "hidden",
        Some(block) if merges_too_much && block.kind == BlockKind::Back => "back",
        Some(_) if merges_too_much => "front",
        _ if tiles.windows(3).any(|three| three[0] == three[1] && three[1] == three[2]) => "three",
        _ if tiles.len() - right.board.tile_count() > 1 => "both",
        _ => "gaps",
    }
}

impl SlideTask {
    /// For Python, C++ or JavaScript.
    pub fn new(text: &str, language: CodeLanguage) -> Self {
        let driver = match language {
            CodeLanguage::Python => include_str!("driver.py"),
            CodeLanguage::JavaScript => include_str!("driver.cjs"),
            _ => include_str!("driver.cpp"),
        };
        let of_length = |length: u32| {
            let line = move |number: usize| {
                (0..length).rev().map(|place| VALUES[number >> (2 * place) & 3]).collect()
            };
            (0..VALUES.len().pow(length)).map(line)
        };
        let lines = (1..=LONGEST_LINE).flat_map(of_length).collect();
        // A `main` of the learner's own steps aside.
        let own = Code::new(text, language).for_page(&["main".to_owned()]);
        Self { code: Code::new(&format!("{}\n{driver}", own.text), language), own, lines }
    }

    /// A line of the added code is no place to send the learner.
    fn stopped(&self, how: &'static str, line: Option<&Vec<Tile>>, stop: Stop) -> SlideVerdict {
        let stop = Stop { line: stop.line.filter(|&line| line <= self.own.line_count()), ..stop };
        SlideVerdict::Stopped { how, line: line.cloned(), stop }
    }

    /// The verdict on a program that does not compile.
    pub fn refused(&self, errors: &str) -> SlideVerdict {
        let Finding { cause: Cause::Compile(stop), .. } = self.code.compile_finding(errors) else {
            return SlideVerdict::NoFunction;
        };
        if self.own.has_word("slide") {
            self.stopped("compile", None, stop)
        } else {
            SlideVerdict::NoFunction
        }
    }

    /// Whether only a run of the probed program can tell where this run went wrong.
    pub fn needs_watching(&self, run: &Run) -> bool {
        let has_no_line = self.code.language == CodeLanguage::Cpp
            && (matches!(run.outcome, Outcome::Crashed(_)) || self.code.bad_index(&run.errors).is_some());
        has_no_line || matches!(run.outcome, Outcome::TimedOut | Outcome::EndlessOutput)
    }

    fn wrong(&self, before: Board, got: Board, results: &[&str]) -> SlideVerdict {
        let agrees = |rule| {
            let gives = |(line, text): (&Vec<Tile>, &&str)| {
                result_board(text, line.len()) == Some(board_after(rule, &line_board(line), Direction::Left))
            };
            results.len() == self.lines.len() && self.lines.iter().zip(results).all(gives)
        };
        let mistake = Mistake::one_way_rules().find(|&(_, rule)| agrees(rule)).map(|(mistake, _)| mistake);
        let slide = WrongSlide { before, direction: Direction::Left, got };
        SlideVerdict::Wrong { step: teaching_step(&slide), slide, mistake }
    }

    /// The verdict on a run, and on the `watched` one if that was needed.
    pub fn verdict(&self, run: &Run, watched: Option<&Run>) -> SlideVerdict {
        if !self.own.has_word("slide") {
            return SlideVerdict::NoFunction;
        }
        // A run that had to be ended from outside leaves no output.
        let printed = watched.filter(|_| run.lines.is_empty()).unwrap_or(run);
        let results: Vec<&str> =
            printed.lines.iter().filter_map(|line| Some(line.split_once(MARK)?.1.trim())).collect();
        // It would explain any wrong result.
        if let Some(stop) = self.code.bad_index(&watched.unwrap_or(run).errors) {
            return self.stopped("outOfBounds", None, stop);
        }
        let is_wrong = |(line, text): &(&Vec<Tile>, &&str)| {
            result_board(text, line.len()) != Some(slide(&line_board(line), Direction::Left).board)
        };
        let wrong = self.lines.iter().zip(&results).filter(is_wrong);
        if let Some((line, text)) = wrong.min_by_key(|(line, _)| complexity(&line_board(line))) {
            return match result_board(text, line.len()) {
                Some(got) => self.wrong(line_board(line), got, &results),
                None => {
                    SlideVerdict::NoLine { line: line.clone(), returned: text.chars().take(80).collect() }
                }
            };
        }
        let (unanswered, has_started) =
            (self.lines.get(results.len()), printed.lines.iter().any(|line| line.ends_with(START)));
        let trace = watched.map(|watched| Trace::read(&watched.errors, &line_board(&[2])));
        let (how, finding) = match &run.outcome {
            _ if unanswered.is_none() => return SlideVerdict::Passed(results.len()),
            Outcome::Crashed(status) => {
                ("crash", Some(self.code.crash_finding(&run.errors, status, trace.as_ref())))
            }
            Outcome::TimedOut | Outcome::EndlessOutput => {
                ("endless", trace.and_then(|trace| self.code.endless_finding(&trace)))
            }
            _ => ("crash", None),
        };
        let stop = if let Some(Finding { cause: Cause::Crash(stop), .. }) = finding {
            stop
        } else {
            Stop::default()
        };
        if has_started {
            self.stopped(how, unanswered, stop)
        } else {
            self.stopped("outsideSlide", None, stop)
        }
    }
}
