//! Which lines are at fault.

use super::sites::{Seen, Watched};
use super::trace::{Site, Trace};
use super::{Code, Lines, WrongSlide};
use crate::rules::{Board, Tile};

/// The lines that ran between a site's visit and the one before it.
pub(super) fn lines_before<'a>(trace: &'a Trace, seen: &Seen, visit: usize) -> &'a [usize] {
    let start = visit.checked_sub(1).map_or(0, |before| seen.visits[before].step);
    &trace.steps[start..seen.visits[visit].step]
}

/// The site's first visit after a visit's board was first held anywhere.
pub(super) fn making(trace: &Trace, seen: &Seen, visit: usize) -> usize {
    let step = trace.first_steps[seen.visits[visit].board];
    seen.visits.partition_point(|visit| visit.step < step)
}

/// For each line, in how many right slides it ran, and in how many wrong ones. The fault is in a line that runs in
/// all of the wrong ones, and in few others.
pub(super) struct Spectrum<'a> {
    code: &'a Code,
    runs: Vec<[usize; 2]>,
    wrong_slides: usize,
}

fn sorted_tiles(board: &Board) -> Vec<Tile> {
    let mut tiles = board.tiles().to_vec();
    tiles.sort_unstable();
    tiles
}

impl<'a> Spectrum<'a> {
    pub fn new(code: &'a Code) -> Self {
        Self { code, runs: vec![[0; 2]; code.line_count() + 2], wrong_slides: 0 }
    }

    pub fn add(&mut self, trace: &Trace, seen: &Seen, wrong_visits: &[bool]) {
        let mut counted_at = vec![usize::MAX; self.runs.len()];
        for visit in 1..seen.visits.len() {
            let is_wrong = wrong_visits.get(visit) == Some(&true);
            self.wrong_slides += usize::from(is_wrong);
            for &line in lines_before(trace, seen, visit) {
                if counted_at.get(line).is_some_and(|&at| at != visit) {
                    counted_at[line] = visit;
                    self.runs[line][usize::from(is_wrong)] += 1;
                }
            }
        }
    }

    /// The lines at fault in a slide, during which the lines in `ran` ran. Its result was first held on the line `made_at`.
    pub fn blame(&self, slide: &WrongSlide, ran: &[usize], made_at: Option<usize>) -> Option<Lines> {
        let maker = made_at.filter(|&line| self.code.unit_merges(line)).map(|line| self.code.unit_at(line));
        let merges_wrongly = sorted_tiles(&slide.right()) != sorted_tiles(&slide.got);
        let suspicion = |line: usize| {
            let [right, wrong] = self.runs.get(line).copied().unwrap_or_default().map(|count| count as f64);
            // Ochiai's measure, which ties where lines always run together. Then what the code does must decide.
            let correlation =
                (wrong + 0.1) / ((self.wrong_slides as f64 + 0.1) * (right + wrong + 0.1)).sqrt();
            let is_maker = maker == Some(self.code.unit_at(line));
            correlation * if is_maker { 1.15 } else { 1.0 } * self.code.part_in_sliding(line, merges_wrongly)
        };
        let mut lines = ran.to_vec();
        lines.sort_unstable();
        lines.dedup();
        let (_, line) =
            lines.into_iter().map(|line| (suspicion(line), line)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(self.code.lines_around(line, ran))
    }
}

/// Whether some code that merges never ran, so that a direction is never asked for.
pub(super) fn has_idle_code(watched: &Watched) -> bool {
    let mut ran = vec![false; watched.code.line_count() + 2];
    for &line in watched.viewings.iter().flat_map(|viewing| &viewing.trace.steps) {
        ran.get_mut(line).into_iter().for_each(|ran| *ran = true);
    }
    watched.code.merging_loops().any(|[first, last]| !ran[first..=last].contains(&true))
}

/// The lines at fault in a search. It goes `depth` moves deep, if that is known to be wrong.
pub(super) fn search_lines(
    watched: &Watched,
    site: Site,
    depth: Option<usize>,
    starts_wrong: bool,
    overshoots: bool,
) -> Option<Lines> {
    let (code, viewings) = (watched.code, &watched.viewings);
    let search = code.search_lines(site.line)?;
    let names: Vec<&str> =
        viewings.iter().flat_map(|viewing| &viewing.trace.names).map(String::as_str).collect();
    let shallow_copy =
        || code.shallow_copy(&names, search).filter(|_| depth.is_none() && (starts_wrong || overshoots));
    Some(
        code.depth_set_elsewhere(search, watched.moves)
            .filter(|_| !starts_wrong)
            .or_else(shallow_copy)
            .unwrap_or(search),
    )
}
