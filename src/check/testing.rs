//! Finding a failing board, naming its mistake and shrinking it.
//!
//! Starting Python or a JVM takes 50 to 300 ms, so no board is run twice, and where a model can stand in for the
//! program, it does.

use std::rc::Rc;
use std::time::Duration;

use super::explaining::STEPS_TO_END;
use super::findings::Study;
use super::judge::Fault;
use super::report::{OtherFinding, never_varies};
use super::session::{LARGEST_QUICK, Session, Trial};
use super::shrink::Shrinker;
use super::work::prunings_so_far;
use super::{
    Cause, Check, Failure, Forecast, Known, Mark, Note, Report, Runner, Settings, Slowest, Stage, Standard,
    Work,
};
use crate::mistakes::{
    Diagnoser, Diagnosis, Mistake, Next, Outcome, Patience, Purpose, Suspect, mistakes_of, suite,
};
use crate::rules::Board;
use crate::search::{DEFAULT_MOVES, solution};
use crate::source::{Code, CodeLanguage};

/// The sizes of the random boards, in turn. Small ones are quick, and show most mistakes.
const RANDOM_SIZES: [usize; 23] = [3, 4, 4, 5, 3, 4, 6, 4, 5, 7, 4, 8, 5, 3, 4, 5, 4, 2, 4, 5, 6, 11, 19];
/// Even a slow program gets this many, and even the fastest no more than that.
const RANDOM_BOARDS: std::ops::Range<usize> = RANDOM_SIZES.len()..50_000;
/// A random board is the one with the longest game of so many draws. Of the slips in `mistakes/slips.rs`, that exposes
/// the rarest quarter about twice as often.
const DRAWS: usize = 4;
/// A failure on a larger board is worth a hunt for a small one.
const SMALL: usize = 4;
/// How many fresh boards of each smaller size that hunt tries. It may take one budget.
const FRESH_BOARDS: usize = 16;
/// Shrinking may take so many budgets in all, which by default is about a hundred runs of Java.
const BUDGETS_TO_SHRINK: u32 = 4;
/// A program that takes this long on a single tile most likely searches too deep.
const SLOW_RUN: Duration = Duration::from_millis(1500);

impl Check {
    /// The check of a solution. With the program's `code`, it also asks to build and to watch the program.
    pub fn new(settings: Settings, code: Option<Rc<Code>>, known: Known) -> Self {
        Self::following(|runner| judge(settings, code, known, runner))
    }
}

async fn judge(settings: Settings, code: Option<Rc<Code>>, known: Known, runner: Runner) -> Report {
    let test = || Session::new(settings, code.clone(), runner.clone()).report(known.clone());
    let Some(code) = &code else { return test().await };
    runner.expect_quiet_run();
    let Err(errors) = runner.build(Standard::default()).await else { return test().await };
    let mut refusal = Report::of_compile_errors(code, &errors, settings.moves);
    refusal.mark = settings.is_marked.then(|| Mark { passed: 0, cases: suite::suite(settings.moves).len() });
    // A judge offers other standards too. One counts only if the program then passes.
    for standard in [Standard::Cpp20, Standard::Cpp14] {
        if code.language != CodeLanguage::Cpp || refusal.limit_of_page(code).is_some() {
            break;
        }
        if let Err(errors) = runner.build(standard).await {
            // Where the page cannot tell whether it passes as this standard, the first refusal is no verdict.
            let other = Report::of_compile_errors(code, &errors, settings.moves);
            if other.limit_of_page(code).is_some() {
                return other;
            }
            continue;
        }
        let mut report = test().await;
        report.standard = Some(standard);
        let Some(finding) = report.finding.clone() else {
            report.notes.push(Note::OtherStandard);
            return report;
        };
        refusal.standard = Some(standard);
        refusal.notes.push(Note::FailsInOtherStandard);
        refusal.others.extend(report.failure.map(|failure| OtherFinding { finding, failure }));
        break;
    }
    refusal
}

impl Session {
    /// Runs the suite as far as the first wrong answer. It gives whether the program is slow on a single tile.
    async fn try_suite(&mut self, past_failures: Vec<Board>) -> bool {
        let mut boards: Vec<Board> =
            suite::suite(self.settings.moves).into_iter().map(|(_, board)| board).collect();
        let is_watchable = self.code.is_some();
        let is_slow = self.test(&boards[0]).await.is_some_and(|trial| trial.run.timing.judged > SLOW_RUN)
            && is_watchable;
        let cases = boards.clone();
        let large = boards.split_off(boards.partition_point(|board| board.size() <= LARGEST_QUICK));
        boards.splice(1..1, suite::smallest_failure(Mistake::TooManyMoves).filter(|_| is_slow));
        boards.splice(..0, past_failures);
        let is_wrong = self.finds(Fault::WrongAnswer, boards).await;
        self.expect_eventful_run();
        if !is_wrong {
            self.finds(Fault::WrongAnswer, large).await;
        }
        if self.settings.is_marked {
            for board in &cases {
                self.test(board).await;
            }
        }
        is_slow
    }

    fn random_board(&mut self, count: usize) -> Board {
        let size = RANDOM_SIZES[count % RANDOM_SIZES.len()];
        let mut draw = || suite::varied_board(&mut self.rng, size);
        let first = draw();
        // The first boards are of every kind, also those on which little can move.
        let more = if count < RANDOM_BOARDS.start || size > LARGEST_QUICK { 0 } else { DRAWS - 1 };
        let moves = self.settings.moves;
        let length = |board: &Board| solution(board, moves).path.len();
        (0..more).map(|_| draw()).fold(first, |one, other| std::cmp::max_by_key(one, other, length))
    }

    async fn try_random_boards(&mut self) {
        for count in 0..self.settings.random_boards.unwrap_or(RANDOM_BOARDS.end) {
            // A program that fails already is only looked at briefly for a greater fault.
            let has_failed = self.trials.iter().any(|trial| trial.fault.is_some());
            let is_spent = self.settings.random_boards.is_none() && self.spent >= self.settings.budget;
            let board = self.random_board(count);
            if (count >= RANDOM_BOARDS.start && (is_spent || has_failed))
                || self.finds(Fault::WrongAnswer, vec![board]).await
            {
                return;
            }
        }
    }

    fn diagnosis(&self, diagnoser: &mut Diagnoser) -> Diagnosis {
        // No model crashes or runs out of time, so only answers tell them apart.
        let mut answers = self.observations();
        answers.retain(|seen| seen.outcome.number().is_some());
        diagnoser.diagnose(&answers)
    }

    /// Shrinking against a model needs no runs. The program must then agree on the result, which is watched next.
    async fn shrink_by_model(&mut self, suspect: Suspect) {
        let Some(failing) = self.simplest_board(Fault::WrongAnswer) else { return };
        let smallest = suspect.smallest_failure(&failing, self.settings.moves);
        if self.finds(Fault::WrongAnswer, vec![smallest.clone()]).await && self.code.is_some() {
            self.runner.expect(&smallest, STEPS_TO_END);
        }
    }

    async fn name(&mut self, patience: Patience) -> Vec<Suspect> {
        self.stage = Stage::Naming;
        let Settings { moves, seed, .. } = self.settings;
        let mut diagnoser = Diagnoser::new(moves, patience, seed);
        let mut has_shrunk = false;
        loop {
            let Diagnosis { fitting, next } = self.diagnosis(&mut diagnoser);
            let Some(&suspect) = fitting.first() else { return fitting };
            match next {
                Next::Ask(_, Purpose::Confirm) | Next::Named if !has_shrunk => {
                    has_shrunk = true;
                    self.shrink_by_model(suspect).await;
                }
                Next::Ask(board, purpose)
                    if self.test(&board).await.is_some_and(|trial| trial.seen.outcome.number().is_some()) =>
                {
                    self.set_confirms(&board, purpose == Purpose::Confirm);
                }
                Next::Named => return fitting,
                _ => return Vec::new(),
            }
        }
    }

    async fn shrink(&mut self, fault: Fault) {
        self.stage = Stage::Shrinking;
        let start = self.spent;
        let budget = self.settings.budget;
        // Cutting can stall far above the smallest failure, so fresh small boards come first.
        for count in 0..RANDOM_BOARDS.end {
            let size = self.simplest_board(fault).map_or(0, |board| board.size());
            if size <= 2
                || (size <= SMALL && count >= FRESH_BOARDS * (size - 2))
                || self.spent - start >= budget
            {
                break;
            }
            let board = suite::varied_board(&mut self.rng, 2 + count % (size - 2).min(5));
            self.test(&board).await;
        }
        let Some(mut shrinker) = self.simplest_board(fault).as_ref().map(Shrinker::new) else { return };
        while let Some(board) = shrinker.propose().filter(|_| self.spent - start < budget * BUDGETS_TO_SHRINK)
        {
            if self.finds(fault, vec![board]).await {
                shrinker.board = self.simplest_board(fault).unwrap_or(shrinker.board);
            }
        }
    }

    /// Whether the outcome is the same on a few boards that have different answers.
    async fn ignores_input(&mut self) -> bool {
        for tile in [2, 8, 32] {
            if self.trials.iter().all(|trial| trial.seen.outcome == self.trials[0].seen.outcome) {
                self.test(&Board::from_fn(2, |_| tile)).await;
            }
        }
        never_varies(&self.observations())
    }

    /// The simplest trial with the greatest fault.
    fn worst(&self) -> Option<(Fault, Trial)> {
        let fault = *self.faults().first()?;
        Some((fault, self.failures(fault)[0].clone()))
    }

    fn failure_of(&self, Trial { seen, run, fault, .. }: &Trial) -> Failure {
        let outcome = match fault {
            Some(Fault::ExtraOutput) => Outcome::ExtraOutput { extra: run.first_lines() },
            Some(Fault::Slow) => Outcome::TimedOut,
            _ => seen.outcome.clone(),
        };
        Failure::among(&self.observations(), seen.board.clone(), outcome, self.settings.moves)
    }

    /// The part of the report that is about all the runs: how many, how slow, and the mark.
    fn tally(&self) -> Report {
        let timed = self.trials.iter().filter(|trial| !self.is_hard(&trial.seen.board));
        let slowest = timed.max_by_key(|trial| trial.run.timing.judged);
        let is_close =
            |trial: &Trial| trial.fault.is_none() && trial.run.timing.judged > self.allowance.allowed;
        let notes = [
            slowest.is_some_and(is_close).then_some(Note::CloseToTimeLimit),
            self.slow_hard_size.map(|_| Note::SlowOnHardBoard),
        ];
        // A hard board that took too long is no failure, and has no trial.
        let is_accepted = |board: &Board| match self.trial_of(board) {
            Some(trial) => trial.fault.is_none(),
            None => self.is_hard(board) && self.faults().is_empty(),
        };
        let cases = suite::suite(self.settings.moves);
        let mark =
            Mark { passed: cases.iter().filter(|(_, board)| is_accepted(board)).count(), cases: cases.len() };
        Report {
            moves: self.settings.moves,
            runs: self.trials.len(),
            largest_size: self.trials.iter().map(|trial| trial.seen.board.size()).max().unwrap_or(0),
            slowest: slowest.map(|trial| Slowest {
                size: trial.seen.board.size(),
                seconds: trial.run.timing.judged.as_millis() as f64 / 1000.0,
                allowed: self.allowance.allowed.as_secs_f64(),
            }),
            notes: notes.into_iter().flatten().collect(),
            mark: Some(mark).filter(|_| self.settings.is_marked),
            ..Report::default()
        }
    }

    /// What the time of a passing program on the dense timing board says of ten moves.
    fn forecast(&self, work: &Work) -> Option<Forecast> {
        let [(_, dense), _] = suite::timing_boards();
        let is_known = self.settings.moves == DEFAULT_MOVES && !work.has_unknown_pruning();
        let whole = self.trial_of(&dense).filter(|_| is_known)?.run.timing.judged;
        let starting_up = self.trials.iter().map(|trial| trial.run.timing.judged).min()?;
        Forecast::new(&dense, &work.prunings, whole - starting_up, self.allowance.allowed)
    }

    async fn report(mut self, known: Known) -> Report {
        let code = self.code.clone();
        let mut study = code.as_deref().map(|code| Study::new(code, self.settings.moves));
        let patience = if known.runs.is_empty() { Patience::BY_MACHINE } else { Patience::RECORDED };
        for (board, run) in known.runs {
            self.record(&board, run).await;
            // No suspect chose this board, so it is a fresh test of any.
            self.set_confirms(&board, true);
        }
        let is_slow = self.try_suite(known.past_failures).await;
        let may_be_right = |session: &Self| {
            !session.faults().contains(&Fault::WrongAnswer)
                && session.trials.iter().any(|trial| !trial.seen.has_failed())
        };
        let mut warning = None;
        if let Some(study) = study.as_mut().filter(|_| may_be_right(&self)) {
            warning = self.provoke(study).await;
        }
        if may_be_right(&self) {
            self.try_random_boards().await;
        }

        // Shrinking a crash may come upon a wrong answer, so the greatest fault is found anew after it.
        let mut suspects = Vec::new();
        let mut ignores_input = false;
        for fault in [Fault::Crash, Fault::WrongAnswer] {
            let Some((_, Trial { seen, .. })) = self.worst().filter(|(worst, _)| *worst == fault) else {
                continue;
            };
            // Each further failure would cost as much time as this one.
            if seen.outcome.was_stopped() || (is_slow && seen.board.size() <= SMALL) {
                continue;
            }
            ignores_input = self.ignores_input().await;
            if seen.outcome.number().is_some() {
                suspects = self.name(patience).await;
            }
            if suspects.is_empty() {
                self.shrink(fault).await;
            }
        }

        // A wrong answer on a small board must not hide a crash that only larger ones bring out.
        if self.faults() == [Fault::WrongAnswer]
            && !is_slow
            && let Some(study) = study.as_mut()
        {
            self.start(study).await;
            self.test(&suite::corners_board()).await;
        }

        let mut report = self.tally();
        // The greatest fault is explained last, so that the close-up is of that one.
        let mut findings = Vec::new();
        for fault in self.faults().into_iter().rev() {
            let trial = self.failures(fault)[0].clone();
            let found = self.findings(&trial, study.as_mut(), ignores_input).await;
            report.errors = trial.run.errors.clone();
            let with_failure = |finding| OtherFinding { finding, failure: self.failure_of(&trial) };
            findings.splice(..0, found.into_iter().map(with_failure));
        }
        let [eventful, _] = suite::eventful_boards();
        let run = study.as_ref().and_then(|study| study.run_on(&eventful));
        if findings.is_empty() {
            let work = run.and_then(|run| Work::of(run, report.moves));
            report.work = work.map(|work| Work { ten_moves: self.forecast(&work), ..work });
            report.warning = warning;
            self.note_bad_index();
        } else {
            let OtherFinding { finding, failure } = findings.remove(0);
            suspects.retain(|suspect| suspect.agrees_with(&finding));
            report.mistakes = mistakes_of(&suspects);
            findings.retain(|other| other.finding != finding);
            if finding.cause == Cause::Slow {
                report.prunings = run.and_then(|run| prunings_so_far(run, report.moves));
            }
            report.finding = Some(finding);
            report.failure = Some(failure);
        }
        Report {
            others: findings,
            was_watched: study.is_some_and(|study| study.saw_boards()),
            closeup: Some(self.closeup),
            ..report
        }
    }
}
