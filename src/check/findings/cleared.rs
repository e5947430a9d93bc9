//! The suspects of a wrong slide that the run on the quiet board clears.

use std::collections::BTreeSet;

use super::slides::as_wrong_slide;
use super::study::{Statements, Study};
use crate::recording::{Recording, Search, SpanId, numbers_in};
use crate::rules::{Direction, Tile};
use crate::source::{Reach, Role, StatementId};

/// For each pass of a loop and each board that it changed, the lines toward `direction` in which it did.
fn changed_lines(recording: &Recording, id: SpanId, direction: Direction) -> Vec<Vec<usize>> {
    let call = recording.spans[id].call;
    let mut changes = Vec::new();
    for pass in recording.passes(id) {
        for (variable, before) in recording.boards_at(call, pass.start) {
            let after = recording.board_at(variable, pass.end).unwrap_or(before);
            let [before, after] = [before, after].map(|board| &recording.boards[board]);
            let differs = |&line: &usize| direction.line(before, line) != direction.line(after, line);
            changes.push((0..before.size()).filter(differs).collect());
        }
    }
    changes
}

impl Study<'_> {
    /// The suspects without those that were seen to work. `own` are those of `all` that no right direction shares. If they
    /// hold no merging, and only merges go wrong, another direction has been right by chance.
    pub(super) fn uncleared(&self, own: &Statements, all: &Statements) -> Statements {
        let skipping = own.iter().copied().filter(|&id| self.skips_wrong_line(id));
        if let [id] = Vec::from_iter(skipping)[..] {
            return Statements::from([id]);
        }
        let mut rest = match self.movers() {
            Some(movers) => {
                [own, all].iter().find_map(|it| self.merging_part(it, &movers)).unwrap_or_else(|| all.clone())
            }
            None => own.clone(),
        };
        rest.extend(self.tables_read_by(&rest));
        let is_cleared = |id: StatementId| match self.code[id].role {
            Role::Loop => {
                self.takes_lines(id, self.quiet().recording.input().size())
                    && rest.iter().any(|&it| it > id && self.code.holds(id, it))
            }
            Role::Branch => false,
            _ => self.sets_size(id) || self.only_hands_on(id, &rest),
        };
        rest.iter().copied().filter(|&id| !is_cleared(id)).collect()
    }

    /// Whether a slide's outermost loop always makes this many passes on the quiet board, each for a row or a column of
    /// its own, and was seen to change each of them.
    fn takes_lines(&self, id: StatementId, count: usize) -> bool {
        let recording = &self.quiet().recording;
        let spans = || recording.spans_of(id).filter(|&span| recording.has_ended(span));
        let goes_through = |direction: Direction| {
            let changes: Vec<_> =
                spans().flat_map(|span| changed_lines(recording, span, direction)).collect();
            changes.iter().all(|lines| lines.len() <= 1)
                && changes.iter().flatten().collect::<BTreeSet<_>>().len() == count
        };
        self.code[id].role == Role::Loop
            && self.loops_around(id).all(|outer| !self.is_sliding(outer))
            && spans().all(|span| recording.passes(span).len() == count)
            && (goes_through(Direction::Left) || goes_through(Direction::Up))
    }

    /// Whether a loop takes every line but one, and no slide got more than one line wrong.
    fn skips_wrong_line(&self, id: StatementId) -> bool {
        let mut wrong = self.all_slides().filter(|(_, slide)| !slide.is_right).map(as_wrong_slide);
        self.takes_lines(id, self.quiet().recording.input().size() - 1)
            && wrong.all(|slide| slide.wrong_lines().len() == 1)
    }

    fn sets_size(&self, id: StatementId) -> bool {
        matches!(self.code.variables_of(id)[..], [name, ..] if self.size_names().contains(name))
    }

    /// Whether a statement only hands boards to a function that holds suspects itself.
    fn only_hands_on(&self, id: StatementId, suspects: &Statements) -> bool {
        let code = self.code;
        let is_suspect = |name: &str| suspects.iter().any(|&it| code.name(code[it].function) == name);
        code.names_in(id).any(is_suspect)
            && !code.has_number(id)
            && code.names_in(id).all(|name| name == "return" || is_suspect(name) || self.is_board(name))
    }

    /// Whether each line that came out wrong, in any run, had tiles to merge. The quiet board alone cannot show that
    /// all other lines slide rightly, since it has too few kinds of them.
    pub(super) fn only_merges_go_wrong(&self) -> bool {
        let count = |line: Vec<Tile>| line.into_iter().filter(|&tile| tile > 0).count();
        self.quiet().slides.iter().all(|slide| slide.is_right)
            && self.all_slides().filter(|(_, slide)| !slide.is_right).map(as_wrong_slide).all(|wrong| {
                let way = wrong.direction;
                let merges =
                    |line| count(way.line(&wrong.right, line)) < count(way.line(&wrong.before, line));
                wrong.wrong_lines().into_iter().all(merges)
            })
    }

    /// The statements that changed a list of tiles in the slides on the quiet board, if those were right and only merges go wrong.
    fn movers(&self) -> Option<Statements> {
        let Search { recording, slides, .. } = self.quiet();
        let is_in_slide = |step: &usize| {
            slides
                .get(slides.partition_point(|it| it.steps.end <= *step))
                .is_some_and(|it| it.steps.contains(step))
        };
        // A list of marks holds nothing over 1.
        let has_tile = |write| numbers_in(&recording.value_of(write).text).into_iter().any(|it| it > 1);
        let lists = recording.variables.iter().filter(|it| it.writes.iter().any(has_tile));
        let changes = lists.flat_map(|it| it.writes.iter().skip(1));
        let steps = changes.filter(|write| write.identity > 0).filter_map(|write| recording.step_of(write));
        let movers = steps.filter(is_in_slide).map(|step| recording.statement_at(step));
        self.only_merges_go_wrong().then(|| movers.collect())
    }

    /// Where tiles that cannot merge all slide rightly, the code that moves them is cleared. This gives the rest of the
    /// suspects: what writes only when tiles merge, what decides whether it runs, and what sets the variables of those.
    fn merging_part(&self, suspects: &Statements, movers: &Statements) -> Option<Statements> {
        let code = self.code;
        let ran_quietly: Statements =
            self.quiet().recording.spans.iter().map(|span| span.statement).collect();
        let moves = |id: StatementId| movers.range(id..code[id].end).next().is_some();
        let is_for_merges = |&id: &StatementId| {
            // An arm that a parameter chooses is for another direction, and not for a merge.
            let varies = |&it: &StatementId| {
                self.mentions_board(it)
                    || code.names_in(it).any(|name| !self.flow.setters(it, name).is_empty())
            };
            let own_heading = self.flow.headings_around(id).next().filter(varies);
            let is_near = [id].into_iter().chain(own_heading).any(|it| suspects.contains(&it));
            let is_idle = !ran_quietly.contains(&id) || (self.flow.assigns_cells(id) && !moves(id));
            code[id].role == Role::Simple && is_near && is_idle
        };
        let mut part = Statements::new();
        for id in code.statement_ids().filter(is_for_merges) {
            let own_loop = self.loops_around(id).next();
            let is_own = |&it: &StatementId| own_loop.is_none_or(|own| code.holds(own, it)) || !moves(it);
            let in_loop = own_loop.into_iter().flat_map(|own| own..code[own].end);
            let jumps = in_loop.filter(|&it| code[it].role == Role::Jump && suspects.contains(&it));
            for seed in jumps.chain([id]) {
                part.extend(self.flow.headings_around(seed).take_while(is_own).chain([seed]));
            }
        }
        let sizes = self.size_names();
        let reach = Reach {
            follows: &|name| !self.is_board(name) && !sizes.contains(name),
            counts: &|id| suspects.contains(&id) && !(moves(id) && self.flow.assigns_cells(id)),
            goes_on: &|id| !moves(id),
        };
        let part = &self.flow.sources(&part & suspects, &reach) & suspects;
        // What a helper returns may decide whether tiles merge, and then all of it does.
        let helpers: Statements = part
            .iter()
            .filter(|&&id| code.returns_value(id))
            .map(|&id| code[id].function)
            .filter(|&it| !moves(it))
            .collect();
        let part =
            &part | &suspects.iter().copied().filter(|&id| helpers.contains(&code[id].function)).collect();
        (!part.is_empty()).then_some(part)
    }
}
