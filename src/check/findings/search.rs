//! A search that makes too few boards or too many, or prints another tile than its largest.

use std::cmp::{Ordering, Reverse};

use super::study::{Statements, Study};
use super::{Cause, Finding, WrongSearch};
use crate::recording::{End, Search, Truth, shape};
use crate::rules::{Board, board_after_path};
use crate::search::solution;
use crate::source::{Role, StatementId};

impl Study<'_> {
    /// The counts that every finding on a search has.
    pub(super) fn search_of(&self, run: &Search) -> WrongSearch {
        let truth = Truth::new(run.recording.input(), self.moves);
        let reached =
            truth.paths.iter().filter(|(shape, path)| path.is_empty() || run.made.contains_key(shape));
        WrongSearch {
            reached: [reached.count(), truth.paths.len()],
            slides: run.slides.iter().all(|slide| slide.is_right).then_some(run.slides.len()),
            ..WrongSearch::default()
        }
    }

    /// Whether a condition with these sources looks at a board. Such a one is a pruning, and no limit of depth.
    fn is_pruning(&self, sources: &Statements) -> bool {
        let searches = |id: StatementId| self.code.names_in(id).any(|name| Some(name) == self.search_name());
        sources.iter().any(|&id| self.mentions_board(id) && !searches(id) && self.code[id].role != Role::Jump)
    }

    /// The finding on the first board on the way to the answer that it did not make in time.
    fn missed_board(&self, run: &Search) -> Option<Finding> {
        let input = run.recording.input();
        let path = solution(input, self.moves).path;
        let board_after = |moves: usize| shape(&board_after_path(input, &path[..moves]));
        let made = |moves: usize| run.made.get(&board_after(moves)).filter(|first| first.depth <= moves);
        let missed = (1..=path.len()).find(|&moves| made(moves).is_none())?;
        let parent_slid = run.slid.get(&board_after(missed - 1)).filter(|first| first.depth <= missed);
        let mut search = WrongSearch { missed: Some(path[..missed].to_vec()), ..self.search_of(run) };
        let (mut lit, condition) = match (parent_slid, made(missed - 1)) {
            (Some(first), _) => (self.direction_code(run, first.slide), None),
            // Without a recursion, a board that is never slid may only come too late, for want of a direction.
            (_, Some(first)) if run.calls.is_empty() && self.lacks_direction() => {
                (self.direction_code(run, first.slide), None)
            }
            (_, Some(first)) => {
                search.skipped = Some(path[..missed - 1].to_vec());
                self.depth_code(run, first.slide)
            }
            _ => (self.whole_control(self.quiet()), None),
        };
        if condition.is_some() && !self.is_pruning(&lit) {
            search.depth = (0..run.slides.len())
                .filter_map(|slide| run.depth(slide))
                .max()
                .filter(|&it| it != self.moves);
        }
        if run.calls.is_empty() {
            lit.extend(self.idle_branches());
        }
        Some(self.finding(Cause::Search(search), lit, condition))
    }

    /// The finding on the first board that takes too many moves.
    pub(crate) fn overshot_board(&self, run: &Search) -> Option<Finding> {
        let truth = Truth::new(run.recording.input(), self.moves + 1);
        let mut paths =
            run.slides.iter().filter_map(|slide| truth.paths.get(&run.recording.shapes[slide.after]));
        let overshot = paths.find(|path| path.len() > self.moves).cloned();
        let deepest = (0..run.slides.len()).min_by_key(|&slide| Reverse(run.depth(slide)))?;
        let depth = run.depth(deepest).filter(|&depth| depth > self.moves);
        if depth.is_none() && overshot.is_none() {
            return None;
        }
        let (lit, condition) = match self.depth_code(run, deepest) {
            // Where only a pruning has ended the search, what should have done so is not known.
            (lit, Some(_)) if self.is_pruning(&lit) => (self.whole_control(run), None),
            known => known,
        };
        Some(self.finding(
            Cause::Search(WrongSearch { depth, overshot, ..self.search_of(run) }),
            lit,
            condition,
        ))
    }

    /// What may keep a statement that reads or keeps the answer from running. In a slide, only its own test counts,
    /// and loops that do nothing else.
    fn in_way_of_answer(&self, id: StatementId) -> Statements {
        let code = self.code;
        let conditions = self.flow.headings_around(id).chain(self.flow.guards_before(id));
        if self.is_sliding(id) {
            let answers = code.variables_of(id);
            let is_scan = |it: StatementId| code[it].role == Role::Loop && !self.flow.assigns_cells(it);
            let is_test = |it: StatementId| code.names_in(it).any(|name| answers.contains(&name));
            return conditions.filter(|&it| is_scan(it) || is_test(it)).collect();
        }
        let scans = self.loops_around(id).filter(|it| !self.quiet().recording.recursive.contains(it));
        let jumps = scans
            .flat_map(|outer| outer..code[outer].end)
            .filter(|&it| code[it].role == Role::Jump && !self.is_sliding(it));
        conditions.chain(jumps).collect()
    }

    /// The finding on a program that printed something other than the largest tile in `held`.
    fn wrong_result(&self, run: &Search, held: &Board) -> Finding {
        let code = self.code;
        let ran = run.recording.spans.iter().map(|span| span.statement);
        let printer = code.statement_ids().chain(ran).rfind(|&id| code.prints(id));
        let sources = self.sources(printer, true);
        let keepers = sources.iter().filter(|&&id| code[id].role != Role::Jump && !code.prints(id));
        let mut lit = &sources | &keepers.flat_map(|&id| self.in_way_of_answer(id)).collect();
        let never_looks = |&id: &StatementId| {
            self.mentions_board(id)
                && !self.is_sliding(id)
                && self.quiet().recording.spans_of(id).next().is_none()
        };
        // A program that reads only its last boards loses a tile where it turns back early.
        let holds_it =
            |&slide: &usize| run.recording.boards[run.slides[slide].after].largest() == held.largest();
        match (0..run.slides.len()).filter(holds_it).max_by_key(|&slide| run.depth(slide)) {
            Some(slide) if run.depth(slide) == Some(self.moves) => {}
            Some(slide) if !run.calls.is_empty() => lit.extend(self.condition_after(run, slide)),
            // It may look for its answer among boards that its loops never come to make.
            _ if sources.iter().any(never_looks) => lit.extend(self.controls(self.quiet())),
            _ => lit
                .extend(self.controls(self.quiet()).into_iter().filter(|&id| code[id].role == Role::Branch)),
        }
        self.finding(Cause::Result { held: held.clone() }, lit, None)
    }

    /// What goes wrong between the slides of a program that has `printed` this number on a failing board, or none.
    pub(crate) fn wrong_search(&self, failing: &Board, printed: Option<i128>) -> Option<Finding> {
        let run = self.run_on(failing).filter(|_| self.saw_boards())?;
        if let Some(finding) =
            self.misread_input().or_else(|| self.without_slides(run)).or_else(|| self.wrong_start(failing))
        {
            return Some(finding);
        }
        let boards = run.slides.iter().map(|slide| &run.recording.boards[slide.after]);
        let held = boards.rev().chain([failing]).max_by_key(|board| board.largest())?;
        let expected = solution(failing, self.moves).best;
        let is_whole = run.recording.end == End::OfRun;
        let Some(printed) = printed else { return is_whole.then(|| self.wrong_result(run, held)) };
        match printed.cmp(&held.largest().into()) {
            _ if printed > expected.into() && held.largest() > expected => self.overshot_board(run),
            Ordering::Less => Some(self.wrong_result(run, held)),
            Ordering::Greater if is_whole => Some(self.wrong_result(run, held)),
            Ordering::Greater => self.overshot_board(run),
            Ordering::Equal => self.missed_board(run).filter(|_| is_whole),
        }
    }
}
