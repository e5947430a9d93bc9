//! What to say of a verdict, as keys into `sentences/` and the values that fill them in.

use super::{Outcome, Verdict};
use crate::rules::{Board, Direction, board_after, without_the_rule};
use crate::watch::{Cause, Stop, WrongSearch, WrongSlide};

/// A sentence in no language yet. Its values stand for `{0}`, `{1}` and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Phrase {
    pub key: &'static str,
    pub values: Vec<String>,
}

pub(super) fn phrase(key: &'static str, values: &[&dyn ToString]) -> Phrase {
    Phrase { key, values: values.iter().map(|value| value.to_string()).collect() }
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A path as arrows, which every language reads.
pub fn arrows(path: &[Direction]) -> String {
    joined(path.iter().map(|&direction| ['↑', '→', '↓', '←'][direction as usize]), " ")
}

impl WrongSlide {
    /// What goes wrong in its first wrong line.
    pub fn phrases(&self) -> Vec<Phrase> {
        let Some(&line) = self.wrong_lines().first() else { return Vec::new() };
        let is_row = matches!(self.direction, Direction::Left | Direction::Right);
        let tiles = |board: &Board| {
            joined(if is_row { Direction::Left } else { Direction::Up }.line(board, line), " ")
        };
        let (before, right, got) = (tiles(&self.before), tiles(&self.right()), tiles(&self.got));
        let key = if is_row { "wrongRow" } else { "wrongColumn" };
        let merged_twice = got == tiles(&board_after(without_the_rule, &self.before, self.direction));
        let difference = phrase(key, &[&arrows(&[self.direction]), &(line + 1), &before, &right, &got]);
        [difference].into_iter().chain(merged_twice.then(|| phrase("mergedTwice", &[]))).collect()
    }
}

fn search_phrases(search: &WrongSearch, moves: usize) -> Vec<Phrase> {
    let WrongSearch { reached: [reached, all], missed, overshot, depth, wrong_start } = search;
    let phrases = [
        depth.map(|depth| phrase("depth", &[&depth, &moves])),
        wrong_start.as_ref().map(|_| phrase("wrongStart", &[])),
        overshot.as_ref().map(|path| phrase("overshot", &[&path.len(), &arrows(path), &moves])),
        missed.as_ref().map(|path| phrase("missed", &[&arrows(path)])),
        missed.as_ref().map(|_| phrase("reached", &[reached, all])),
    ];
    phrases.into_iter().flatten().collect()
}

impl Outcome {
    /// The key of its name, unless it is a number.
    pub fn key(&self) -> Option<&'static str> {
        match self {
            Self::Printed(_) => None,
            Self::Crashed(_) => Some("crashed"),
            other => Some(other.code()),
        }
    }
}

impl Verdict {
    fn was_stopped(&self) -> bool {
        self.failure
            .as_ref()
            .is_some_and(|failure| matches!(failure.outcome, Outcome::TimedOut | Outcome::EndlessOutput))
    }

    /// Whether the finding is an index out of bounds, which need not have stopped the program.
    pub fn blames_index(&self) -> bool {
        matches!(self.finding.as_ref().map(|finding| &finding.cause), Some(Cause::Crash(stop)) if Some(stop) == self.closeup.bad_index.as_ref())
    }

    /// It in a few words.
    pub fn headline(&self) -> Phrase {
        match &self.finding {
            None => phrase("passed", &[&self.runs]),
            Some(finding) if matches!(finding.cause, Cause::Crash(_)) && self.was_stopped() => {
                phrase("endless", &[])
            }
            Some(_) if self.blames_index() => phrase("outOfBounds", &[]),
            Some(finding) => phrase(finding.kind(), &[]),
        }
    }

    /// What was seen. `moves` is the right number of moves.
    pub fn details(&self, moves: usize) -> Vec<Phrase> {
        match self.finding.as_ref().map(|finding| &finding.cause) {
            None => self
                .wrong_slide()
                .map_or(Vec::new(), |slide| [vec![phrase("warning", &[])], slide.phrases()].concat()),
            Some(Cause::Slide(slide)) => {
                let is_elsewhere =
                    self.failure.as_ref().is_some_and(|failure| failure.board.size() != slide.before.size());
                slide
                    .phrases()
                    .into_iter()
                    .chain(is_elsewhere.then(|| phrase("seenElsewhere", &[])))
                    .collect()
            }
            Some(Cause::Search(search)) => search_phrases(search, moves),
            Some(Cause::Result(held)) => vec![phrase("held", &[&held.largest()])],
            Some(Cause::Crash(stop)) if self.blames_index() => {
                stop.line.iter().map(|line| phrase("readsOutside", &[line])).collect()
            }
            Some(Cause::Setup(setup)) => vec![phrase(setup.into(), &[])],
            Some(Cause::Crash(Stop { repeating, .. })) if !repeating.is_empty() => {
                vec![phrase("recursion", &[&joined(repeating, ", ")])]
            }
            Some(Cause::Compile(stop) | Cause::Crash(stop)) => stop
                .line
                .iter()
                .map(|line| phrase(if self.was_stopped() { "stuck" } else { "stoppedAt" }, &[line]))
                .collect(),
            Some(Cause::Unexplained) => match self.failure.as_ref().map(|failure| &failure.outcome) {
                Some(Outcome::NoOutput) => vec![phrase("silent", &[])],
                Some(Outcome::NotANumber(_)) => vec![phrase("noNumber", &[])],
                _ => vec![phrase("unseen", &[])],
            },
        }
    }

    /// What its wrong answer shows by itself.
    pub fn hints(&self) -> Vec<Phrase> {
        self.failure.iter().flat_map(|failure| &failure.hints).map(|hint| phrase(hint.into(), &[])).collect()
    }

    /// The lines at fault.
    pub fn place(&self) -> Option<Phrase> {
        let [first, last] = self.finding.as_ref().or(self.warning.as_ref())?.lines?;
        Some(phrase(if first == last { "line" } else { "lines" }, &[&first, &last]))
    }
}
