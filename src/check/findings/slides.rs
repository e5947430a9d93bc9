//! The finding on a wrong slide.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::footprint::{Jobs, footprint};
use super::study::{Statements, Study};
use super::{Cause, Finding, Tally, WrongSlide};
use crate::check::complexity;
use crate::recording::{Recording, SeenSlide};
use crate::rules::{Board, Direction, Tile, board_after, merge_once};
use crate::source::{Role, StatementId};

/// Of each direction's wrong slides, this many of the simplest are compared for the one that ran least code. A failing
/// 2×2 has fewer boards than this, so all of them are.
const SLIDES_TO_COMPARE: usize = 60;
/// No game of twelve moves on the judge's boards makes a larger tile.
const LARGEST_TILE: Tile = 1 << 22;

/// A slide, with the recording that it is in.
pub type Seen<'a> = (&'a Recording, &'a SeenSlide);

/// Leftover memory is no board, so no slide of it is wrong.
pub(super) fn is_playable(board: &Board) -> bool {
    board
        .tiles()
        .iter()
        .all(|&tile| tile == 0 || (tile.is_power_of_two() && (2..=LARGEST_TILE).contains(&tile)))
}

pub(super) fn as_wrong_slide((recording, slide): Seen) -> WrongSlide {
    WrongSlide::new(recording.boards[slide.before].clone(), slide.direction, slide.got(recording))
}

/// The step that wrote a slide's first wrong cell, where the program built its result in place.
pub fn first_wrong_write((recording, slide): Seen) -> Option<usize> {
    let writes_of = |id| recording.writes_until(id, slide.steps.end);
    let builds_it = |&id: &usize| {
        recording.is_written_in(id, &slide.steps)
            && recording.board_at(id, slide.steps.end) == Some(slide.after)
    };
    let calls = recording.spans_in(&slide.steps).filter(|&id| recording.is_call(id));
    let variables = calls.flat_map(|call| recording.variables_of(call)).chain([slide.result]);
    let builder =
        variables.filter(builds_it).min_by_key(|&id| writes_of(id).last().map(|write| write.step))?;
    let last_change = |cell: usize| {
        let tile = |write| recording.value_of(write).board.map(|id| recording.boards[id].tiles()[cell]);
        let change = writes_of(builder).windows(2).rfind(|pair| tile(&pair[0]) != tile(&pair[1]))?;
        recording.step_of(&change[1]).filter(|&step| step >= slide.steps.start)
    };
    let right = board_after(merge_once, &recording.boards[slide.before], slide.direction);
    let got = recording.boards[slide.after].tiles();
    let wrong_cells = (0..got.len()).filter(|&cell| slide.is_upright() && got[cell] != right.tiles()[cell]);
    // A cell that is left empty was most likely emptied rightly, and then not filled.
    let writes = wrong_cells.filter_map(|cell| Some((got[cell] == 0, last_change(cell)?)));
    writes.min().map(|(_, step)| step)
}

impl Study<'_> {
    pub(super) fn all_slides(&self) -> impl Iterator<Item = Seen<'_>> {
        // Five slides one way look like one, so a program that makes no other shows nothing of its slides.
        let has_several = || self.quiet().slides.windows(2).any(|pair| pair[0].after != pair[1].after);
        let runs = self.runs.iter().filter(move |_| has_several());
        let slides = runs.flat_map(|run| run.slides.iter().map(|slide| (&run.recording, slide)));
        slides.filter(|(recording, slide)| is_playable(&recording.boards[slide.before]))
    }

    /// The inputs on which a slide was wrong, and the simplest board of such a slide.
    pub(crate) fn wrong_slides(&self) -> Option<(FxHashSet<&Board>, &Board)> {
        let wrong = || self.all_slides().filter(|(_, slide)| !slide.is_right);
        let simplest = wrong()
            .map(|(recording, slide)| &recording.boards[slide.before])
            .min_by_key(|it| complexity(it))?;
        Some((wrong().map(|(recording, _)| recording.input()).collect(), simplest))
    }

    /// For each piece and direction that went wrong, the wrong slide that ran least code, with its suspects.
    fn plainest_wrong_slides(&self) -> BTreeMap<(usize, Direction), (Seen<'_>, Statements)> {
        let mut wrong = BTreeMap::<_, Vec<Seen>>::new();
        let mut boards = FxHashSet::default();
        for (recording, slide) in self.all_slides().filter(|(_, slide)| !slide.is_right) {
            let key = (slide.piece, slide.direction);
            if boards.insert((key, &recording.boards[slide.before])) {
                wrong.entry(key).or_default().push((recording, slide));
            }
        }
        let line_sliders = self.line_sliders();
        let only_merges_go_wrong = self.only_merges_go_wrong();
        let mut jobs = Jobs::new(self);
        let mut plainest = BTreeMap::new();
        for (key, mut slides) in wrong {
            slides.sort_by_key(|(recording, slide)| complexity(&recording.boards[slide.before]));
            slides.truncate(SLIDES_TO_COMPARE);
            let compared = slides.iter().filter_map(|&seen| {
                Some((seen, self.suspects_in(seen, &mut jobs, &line_sliders, only_merges_go_wrong)?))
            });
            // A slide that never merges looks like packing, and one that moves nothing like a copy.
            let uncleared =
                || slides.first().map(|&seen| (seen, footprint(seen.0, &seen.1.steps, |_| false)));
            plainest.extend(
                compared.min_by_key(|(_, suspects)| suspects.len()).or_else(uncleared).map(|it| (key, it)),
            );
        }
        plainest
    }

    /// The input of a run in which this slide was made.
    pub(crate) fn input_with(&self, shown: &WrongSlide) -> Option<&Board> {
        let is_shown = |(run, slide): &Seen| !slide.is_right && run.boards[slide.before] == shown.before;
        self.all_slides().filter(is_shown).map(|(run, _)| run.input()).min_by_key(|input| complexity(input))
    }

    fn tally(&self, direction: Direction) -> Tally {
        let slides = || self.all_slides().filter(|(_, slide)| slide.direction == direction);
        Tally {
            direction,
            wrong: slides().filter(|(_, slide)| !slide.is_right).count(),
            made: slides().count(),
        }
    }

    /// The finding on the wrong slides. It shows one from the run on the `failing` board, if it can.
    pub(crate) fn wrong_slide(&self, failing: Option<&Board>) -> Option<Finding> {
        let wrong = self.plainest_wrong_slides();
        let rank =
            |(run, slide): &Seen| (Some(run.input()) != failing, complexity(&run.boards[slide.before]));
        let seen @ (recording, _) = wrong.values().map(|&(seen, _)| seen).min_by_key(rank)?;
        let shown = WrongSlide {
            tally: Direction::ALL.into_iter().map(|way| self.tally(way)).filter(|it| it.made > 0).collect(),
            ..as_wrong_slide(seen)
        };
        let quiet = self.quiet();
        let right = quiet.slides.iter().filter(|it| !wrong.contains_key(&(it.piece, it.direction)));
        let right: Statements =
            right.flat_map(|it| footprint(&quiet.recording, &it.steps, |_| false)).collect();
        let suspects =
            self.narrowed(&wrong.values().map(|(_, suspects)| suspects).collect::<Vec<_>>(), &right);
        let all: Statements = wrong.values().flat_map(|(_, suspects)| self.writing_part(suspects)).collect();
        let suspects = &self.uncleared(&suspects, &all) | &self.idle_branches();
        let is_write = |id: &StatementId| {
            suspects.contains(id) && self.code[*id].role == Role::Simple && self.flow.assigns_cells(*id)
        };
        let single = first_wrong_write(seen).map(|step| recording.statement_at(step)).filter(is_write);
        Some(self.finding(Cause::Slide(shown), suspects, single))
    }
}
