//! Names for what is wrong with a printed board.

use super::Mistake;
use crate::rules::Direction;
use crate::watch::{Audit, WrongSlide};

/// A slip that shows in one slide, though it has no model of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlainSlip {
    /// The board is as it was.
    Unchanged,
    /// A right slide, but in another direction.
    OtherDirection,
    /// The right result with each line reversed.
    Reversed,
}

impl PlainSlip {
    /// The one that gives this slide's result, if any does.
    pub fn find(slide: &WrongSlide) -> Option<Self> {
        let (WrongSlide { before, direction, got }, right) = (slide, slide.right());
        let is_reversed = (0..got.size())
            .all(|line| direction.line(got, line).into_iter().rev().eq(direction.line(&right, line)));
        let is_other = Direction::ALL
            .into_iter()
            .any(|direction| WrongSlide { direction, ..slide.clone() }.right() == *got);
        [(got == before, Self::Unchanged), (is_other, Self::OtherDirection), (is_reversed, Self::Reversed)]
            .into_iter()
            .find_map(|(fits, slip)| fits.then_some(slip))
    }
}

impl Mistake {
    /// Whether its way to slide gives just this result.
    pub(super) fn gives(self, WrongSlide { before, direction, got }: &WrongSlide) -> bool {
        self.storyboards(before, &[*direction]).first().is_some_and(|story| story.slide.board == *got)
            && self.wrong_rule().is_some()
    }
}

/// The mistakes that give the wrong print, and every other wrong one that is surely known.
pub fn mistakes_in(audit: &Audit) -> Vec<Mistake> {
    let Some(bad) = &audit.bad else { return Vec::new() };
    let fits = |&mistake: &Mistake| {
        // A mark that is never cleared depends on the earlier slides too.
        if let (Mistake::MarkNeverCleared, Some(earlier)) = (mistake, audit.path.get(..bad.index - 1)) {
            let stories = mistake
                .storyboards(&audit.prints.boards[0].board, &[earlier, &[bad.slide.direction]].concat());
            return stories.last().is_some_and(|story| story.slide.board == bad.slide.got);
        }
        mistake.gives(&bad.slide) && bad.others.iter().all(|other| mistake.gives(other))
    };
    Mistake::ALL.iter().copied().filter(fits).collect()
}
