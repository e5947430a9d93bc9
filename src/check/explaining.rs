//! Which runs to watch, and which finding to believe.

use super::findings::{BadIndex, Cause, Finding, Setup, Stop, Study};
use super::judge::Fault;
use super::provoke::{boards_that_need, provoking_boards};
use super::session::{LARGEST_QUICK, Session, Trial};
use super::{Request, Runner};
use crate::mistakes::{Mistake, Outcome, Suspect, Variant, suite};
use crate::recording::{End, Recording};
use crate::rules::{Board, JUDGE_MAX_TILE, Tile, board_after};
use crate::search::DEFAULT_MOVES;
use crate::source::Code;

/// A failing board is recorded to its end, to see what the search misses. `no_functions.py` takes half of this.
pub(super) const STEPS_TO_END: usize = 1_200_000;
/// Another board need only show the slides. `four_copies.cpp` makes some 900 of them in this.
pub(super) const STEPS_TO_SAMPLE: usize = 150_000;
/// The quiet board need only show each direction a few times.
pub(super) const STEPS_WHEN_QUIET: usize = 50_000;
/// A wrong slide is believed once it has shown in this many runs.
const RUNS_TO_BELIEVE: usize = 2;
/// A slip of logic shows on a board of this size. A program that fails only on larger ones likely lacks room.
const LARGEST_FOR_LOGIC: usize = 5;

impl Runner {
    /// Nearly every check of a source comes to this run.
    pub(super) fn expect_quiet_run(&self) {
        self.expect(&suite::quiet_boards()[0], STEPS_WHEN_QUIET);
    }
}

impl Session {
    /// The recording of a run, unless the probes are seen to change what the program does. `untouched` is what it
    /// does without them, if that is known.
    async fn recording(
        &mut self,
        study: &Study<'_>,
        board: &Board,
        steps: usize,
        untouched: Option<&Outcome>,
    ) -> Option<Recording> {
        let run = self.runner.run(Request::probed(board, steps)).await?;
        let recording = Recording::read(study.code, &run.errors, board, study.layout());
        // Only a probed run knows the line at which a container was indexed.
        if self.closeup.bad_index.as_ref().is_none_or(|index| index.line.is_none()) {
            self.closeup.bad_index = study.code.bad_index(&run.errors).or(self.closeup.bad_index.take());
        }
        let agrees = match untouched {
            Some(Outcome::Printed { actual }) => Some(&run.outcome_given(*actual as Tile)) == untouched,
            Some(outcome) => run.outcome.code() == outcome.code(),
            None => true,
        };
        // The untouched program is tried on a board where the probed one stops, so that no wrong answer hides a crash.
        if untouched.is_none() && (recording.end == End::TooDeep || !run.has_ended_well()) {
            Box::pin(self.test(board)).await;
        }
        (recording.end != End::OfRun || agrees).then_some(recording)
    }

    /// Finds the program's slide code, unless that has been done.
    pub async fn start(&mut self, study: &mut Study<'_>) {
        let is_stopped =
            |session: &Self, board| session.trial_of(board).is_some_and(|it| !it.run.has_ended_well());
        let boards = suite::quiet_boards();
        for (index, board) in boards.iter().enumerate() {
            if study.has_started() {
                return;
            }
            let Some(quiet) = self.recording(study, board, STEPS_WHEN_QUIET, None).await else { return };
            if index + 1 < boards.len() && is_stopped(self, board) {
                continue;
            }
            let [eventful, _] = suite::eventful_boards();
            let run = self.runner.run(Request::probed(&eventful, self.eventful_steps)).await;
            if run.as_ref().is_some_and(|run| !run.has_ended_well()) {
                self.test(&eventful).await;
            }
            let eventful =
                run.map(|run| Recording::read(study.code, &run.errors, &eventful, Some(quiet.layout)));
            study.start(quiet, eventful);
        }
    }

    /// The finding on a wrong slide, if one has been seen and then happens again.
    async fn wrong_slide(&mut self, study: &mut Study<'_>, failing: Option<&Board>) -> Option<Finding> {
        let before = study.wrong_slides()?.1.clone();
        let [_, second] = suite::eventful_boards();
        let is_believed = |study: &Study| {
            let inputs = study.wrong_slides().map(|(inputs, _)| inputs).unwrap_or_default();
            inputs.len() >= RUNS_TO_BELIEVE || (failing == Some(&before) && inputs.contains(&before))
        };
        let next_simplest = self.failures(Fault::WrongAnswer).get(1).map(|trial| trial.seen.board.clone());
        // A mark that is never cleared needs earlier slides, so its board alone may not show it.
        let own = Some(before.clone()).filter(|board| (1..=JUDGE_MAX_TILE).contains(&board.largest()));
        for board in own.into_iter().chain([second]).chain(next_simplest) {
            // The slide may be the last that the root makes.
            let steps = if board == before { STEPS_TO_END } else { STEPS_TO_SAMPLE };
            if !is_believed(study)
                && study.run_on(&board).is_none()
                && let Some(recording) = self.recording(study, &board, steps, None).await
            {
                study.add(recording);
            }
        }
        study.wrong_slide(failing).filter(|_| is_believed(study))
    }

    /// A sample ends before the search's last branches, so it cannot show that one of those is skipped. A program that
    /// has passed the small boards is therefore watched to its end. Past five moves, no recording reaches that.
    pub fn expect_eventful_run(&mut self) {
        let may_pass = self.faults().iter().all(|&fault| fault > Fault::Memory);
        if may_pass && self.settings.moves <= DEFAULT_MOVES {
            self.eventful_steps = STEPS_TO_END;
        }
        if self.code.is_some() {
            self.runner.expect(&suite::eventful_boards()[0], self.eventful_steps);
        }
    }

    /// Where every answer was right, looks for a wrong slide or a skipped branch all the same, and builds boards on
    /// which that would matter. It gives the wrong slide.
    pub async fn provoke(&mut self, study: &mut Study<'_>) -> Option<Finding> {
        self.start(study).await;
        let finding = self.wrong_slide(study, None).await;
        let moves = self.settings.moves;
        let boards = match finding.as_ref().map(|finding| &finding.cause) {
            Some(Cause::Slide(slide)) => provoking_boards(slide, moves, &mut self.rng),
            _ => boards_that_need(&study.unexplained_skips(), moves, &mut self.rng),
        };
        self.finds(Fault::WrongAnswer, boards).await;
        // Where no answer suffers, a slide that changed nothing cannot be told from one that was left out.
        finding.filter(|it| !matches!(&it.cause, Cause::Slide(slide) if slide.got == slide.before))
    }

    /// Where a program that has run out of time on this board is stuck, if it is seen to be.
    pub async fn endless_finding(&mut self, board: &Board) -> Option<Finding> {
        let code = self.code.clone().filter(|_| board.size() <= LARGEST_QUICK)?;
        let study = Study::new(&code, self.settings.moves);
        let recording = self.recording(&study, board, STEPS_TO_SAMPLE, Some(&Outcome::TimedOut)).await?;
        // Past five moves, a sound loop over all the sequences also outlasts the recording.
        study.endless_finding(&recording, self.settings.moves > DEFAULT_MOVES)
    }

    /// Takes an index out of bounds from any run, unless one is known already.
    pub fn note_bad_index(&mut self) {
        let Some(code) = &self.code else { return };
        let in_any_run = || self.trials.iter().find_map(|trial| code.bad_index(&trial.run.errors));
        self.closeup.bad_index = self.closeup.bad_index.take().or_else(in_any_run);
    }

    /// What the program does wrong in a trial: all that can be seen of it, or else what its outcome says. A wrong
    /// slide comes before a wrong search.
    pub async fn findings(
        &mut self,
        trial: &Trial,
        study: Option<&mut Study<'_>>,
        ignores_input: bool,
    ) -> Vec<Finding> {
        let cause = match trial.fault {
            Some(Fault::Slow) => Cause::Slow,
            Some(Fault::ExtraOutput) => Cause::Setup { setup: Setup::ExtraOutput },
            Some(Fault::Crash | Fault::Memory) => Cause::Crash(Stop::default()),
            _ => Cause::Unexplained,
        };
        let Some(study) = study else { return vec![Finding::at(cause, None)] };
        let first = self.seen_finding(trial, study, ignores_input).await.unwrap_or(Finding::at(cause, None));
        // A board that a wrong slide has damaged is that slide's doing.
        let is_left_over = |finding: &Finding| matches!(&finding.cause, Cause::Search(search) if search.wrong_start.as_ref().is_some_and(|it| !it.damaged));
        let second =
            matches!(first.cause, Cause::Slide(_)).then(|| study.wrong_start(&trial.seen.board)).flatten();
        [first].into_iter().chain(second.filter(is_left_over)).collect()
    }

    async fn seen_finding(
        &mut self,
        trial: &Trial,
        study: &mut Study<'_>,
        ignores_input: bool,
    ) -> Option<Finding> {
        let code = study.code;
        match trial.fault? {
            Fault::ExtraOutput => return self.extra_output_finding(study, trial).await,
            // The smallest board that takes too long has too few boards to show a search that goes too deep.
            Fault::Slow if trial.seen.board.size() <= LARGEST_QUICK => {
                self.start(study).await;
                return study.overshot_board(study.run_on(&suite::eventful_boards()[0])?);
            }
            Fault::Slow => return None,
            _ if trial.stuck.is_some() => return trial.stuck.clone(),
            Fault::WrongAnswer | Fault::Crash | Fault::Memory => {}
        }
        let has_crashed = matches!(trial.seen.outcome, Outcome::Crashed { .. });
        // The failing run's own report of an index comes before any other's.
        let own_index = self.bad_index_of(code, trial);
        let is_in_failure = own_index.is_some();
        self.closeup.bad_index = own_index.or(self.closeup.bad_index.take());
        self.note_bad_index();
        self.start(study).await;
        let had_index = self.closeup.bad_index.is_some();
        let mut finding = match ignores_input.then(|| code.input_finding(has_crashed)).flatten() {
            None => self.explain(trial, study).await,
            setup => setup,
        };
        let lacks_room =
            trial.seen.board.size() > LARGEST_FOR_LOGIC && !had_index && self.closeup.bad_index.is_some();
        let is_only_clue = finding.is_none() && self.closeup.bad_index.is_some();
        let recording = study.run_on(&trial.seen.board).or(study.runs.first()).map(|run| &run.recording);
        let at_index = self.closeup.bad_index.clone().map(|it| study.stopped(it.message, it.line, recording));
        if lacks_room
            || is_only_clue
            || (is_in_failure && self.is_index_to_blame(code, trial, finding.as_ref()))
        {
            finding = at_index;
        } else if let Some(at_index) = at_index {
            // What is written outside an array may land in the board or in a counter, so that is lit as well.
            finding = finding.map(|finding| finding.with_lines_of(&at_index));
        }
        let seen_on = match finding.as_ref().map(|finding| &finding.cause) {
            Some(Cause::Slide(slide)) => study.input_with(slide),
            Some(Cause::Search(search)) if search.wrong_start.is_some() => {
                study.shown_misstart(&trial.seen.board).map(|(run, _)| run.recording.input())
            }
            _ => None,
        };
        self.closeup.seen_on = seen_on.cloned();
        finding
    }

    /// The line that prints what is not the answer.
    async fn extra_output_finding(
        &mut self,
        study: &Study<'_>,
        Trial { seen, run, .. }: &Trial,
    ) -> Option<Finding> {
        let code = study.code;
        let extra = run.extra_line(seen.expected)?;
        if let Some(finding) = code.printed_words_finding(extra, run.lines.len() == 1) {
            return Some(finding);
        }
        let recording = self.recording(study, &seen.board, STEPS_TO_END, Some(&seen.outcome)).await?;
        code.extra_print_finding(&recording, run.lines.last() == Some(&seen.expected.to_string()))
    }

    fn bad_index_of(&self, code: &Code, failure: &Trial) -> Option<BadIndex> {
        // An array that is too small may be overrun unreported on the first size that it cannot hold.
        let others = self.trials.iter().filter(|other| other.seen.has_failed());
        let others = others.filter(|_| failure.seen.board.size() > LARGEST_FOR_LOGIC);
        [failure].into_iter().chain(others).find_map(|trial| code.bad_index(&trial.run.errors))
    }

    /// Whether an index out of bounds in the failing run says more than `finding` does.
    fn is_index_to_blame(&self, code: &Code, failure: &Trial, finding: Option<&Finding>) -> bool {
        // A crash is only where a wild write came to light.
        let is_unexplained = finding.is_none_or(|finding| {
            matches!(&finding.cause, Cause::Crash(stop) if stop.repeating.is_empty() && !stop.message.is_empty())
        });
        // Many accepted programs read past an array. One that does so only where it fails is another matter.
        // Only smaller boards tell, since an array that is too small may get by on a large one. On a 1×1 nothing slides.
        let sizes = 2..failure.seen.board.size().max(3);
        let is_small_pass =
            |trial: &&Trial| !trial.seen.has_failed() && sizes.contains(&trial.seen.board.size());
        let mut passes = self.trials.iter().filter(is_small_pass).peekable();
        is_unexplained
            || (passes.peek().is_some() && passes.all(|trial| code.bad_index(&trial.run.errors).is_none()))
    }

    /// What a recording of the failing board shows.
    async fn explain(&mut self, Trial { seen, run, .. }: &Trial, study: &mut Study<'_>) -> Option<Finding> {
        let steps = if seen.outcome.was_stopped() { STEPS_TO_SAMPLE } else { STEPS_TO_END };
        let recording = self.recording(study, &seen.board, steps, Some(&seen.outcome)).await;
        let is_recorded = recording.is_some();
        if let Some(recording) = recording {
            study.add(recording);
        }
        let recording = study.run_on(&seen.board).map(|run| &run.recording).filter(|_| is_recorded);
        match &seen.outcome {
            Outcome::Crashed { status } => {
                // A crash that unset memory decides may not happen again under the probes, on this board.
                let recording = recording.or_else(|| study.too_deep_run());
                return Some(study.crash_finding(&run.errors, status, recording));
            }
            Outcome::OutOfMemory => return Some(study.crash_finding(&run.errors, "", recording)),
            Outcome::EndlessOutput => return study.endless_finding(recording?, false),
            _ => {}
        }
        let wrong_slide = self.wrong_slide(study, Some(&seen.board)).await;
        // A slide that went wrong only once is not believed, but nor can the search be blamed for what follows it.
        let is_in_doubt = study.wrong_slides().is_some_and(|(inputs, _)| inputs.contains(&seen.board));
        if wrong_slide.is_some() || is_in_doubt || seen.outcome.was_stopped() {
            return wrong_slide;
        }
        study.wrong_search(&seen.board, seen.outcome.number())
    }
}

impl Suspect {
    /// Whether its mistake could cause what was seen.
    pub(super) fn agrees_with(self, finding: &Finding) -> bool {
        let is_in_result =
            matches!(self.mistake, Mistake::MaxOnMergeOnly | Mistake::LastResult | Mistake::StuckBoardLost);
        match &finding.cause {
            // That mark depends on earlier slides, which one slide does not show.
            Cause::Slide(_) if self.mistake == Mistake::MarkNeverCleared => true,
            Cause::Slide(slide) => self
                .mistake
                .wrong_rule()
                .is_some_and(|rule| board_after(rule, &slide.before, slide.direction) == slide.got),
            Cause::Search(search) => {
                let is_other_depth =
                    matches!((self.variant, search.depth), (Variant::Depth(own), Some(seen)) if own != seen);
                // A bound that is off by one gives the answers of a search that is one move short.
                let is_pruned = search.skipped.is_some() && search.depth.is_none() && finding.line.is_some();
                let is_other_twin = match self.mistake {
                    Mistake::BoundCutsEarly => search.depth.is_some(),
                    Mistake::OneMoveShort => is_pruned,
                    _ => false,
                };
                self.mistake.wrong_rule().is_none() && !is_in_result && !is_other_depth && !is_other_twin
            }
            Cause::Result { .. } => is_in_result,
            Cause::Unexplained => true,
            Cause::Setup { .. } | Cause::Compile(_) | Cause::Crash(_) | Cause::Slow => false,
        }
    }
}
