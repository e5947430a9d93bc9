//! The runs of one check: making each at most once, timing it fairly, and ranking what it did wrong.

use std::mem::discriminant;
use std::rc::Rc;
use std::time::Duration;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::explaining::STEPS_TO_SAMPLE;
use super::judge::Fault;
use super::{Allowance, Closeup, Finding, Request, Run, Runner, Stage, complexity};
use crate::mistakes::{Observation, Outcome, suite};
use crate::rules::Board;
use crate::search::{DEFAULT_MOVES, best};
use crate::source::Code;

/// No sound search is slow on a board of this size. So a time-out there always counts, and may be an endless loop.
pub(super) const LARGEST_QUICK: usize = 6;

/// How to check.
#[derive(Clone, Copy)]
pub struct Settings {
    /// The right number of moves.
    pub moves: usize,
    /// Chooses the random boards.
    pub seed: u64,
    /// How long a program's runs may take in all, before it passes.
    pub budget: Duration,
    /// A fixed number of random boards, in place of as many as the budget allows.
    pub random_boards: Option<usize>,
    /// A limit on each run, in place of the judge's for the language.
    pub time_limit: Option<Duration>,
    /// Whether to run the whole suite even after a wrong answer, for a mark.
    pub is_marked: bool,
}

/// What is known of a program before its check.
#[derive(Clone, Default)]
pub struct Known {
    /// Boards that it once failed, which are tried first, in this order.
    pub past_failures: Vec<Board>,
    /// Runs that were made elsewhere, on boards that were chosen blind.
    pub runs: Vec<(Board, Run)>,
}

/// One board, and what came of running the program on it.
#[derive(Clone)]
pub(super) struct Trial {
    pub seen: Observation,
    pub run: Run,
    pub fault: Option<Fault>,
    /// Where the program was stuck, if it was seen never to end.
    pub stuck: Option<Finding>,
}

pub(super) struct Session {
    pub settings: Settings,
    pub allowance: Allowance,
    pub code: Option<Rc<Code>>,
    pub runner: Runner,
    pub rng: Rng,
    pub closeup: Closeup,
    pub stage: Stage,
    pub trials: Vec<Trial>,
    /// How long the runs have taken in all.
    pub spent: Duration,
    /// The size of the smallest hard board that took too long.
    pub slow_hard_size: Option<usize>,
    /// How far the run on the first eventful board is recorded.
    pub eventful_steps: usize,
    tried: FxHashMap<Board, usize>,
    timing_boards: [Board; 2],
    /// The size of each board that used up the program's time, memory or output.
    exhausting_sizes: Vec<usize>,
}

impl Session {
    pub fn new(settings: Settings, code: Option<Rc<Code>>, runner: Runner) -> Self {
        let language = code.as_ref().map(|code| code.language);
        Self {
            settings,
            allowance: settings.time_limit.map_or(Allowance::of(language), Allowance::exactly),
            code,
            runner,
            rng: Rng::with_seed(settings.seed),
            closeup: Closeup::default(),
            stage: Stage::Testing,
            trials: Vec::new(),
            spent: Duration::ZERO,
            slow_hard_size: None,
            eventful_steps: STEPS_TO_SAMPLE,
            tried: FxHashMap::default(),
            timing_boards: suite::timing_boards().map(|(_, board)| board),
            exhausting_sizes: Vec::new(),
        }
    }

    /// Past five moves, a large board can defeat the usual prunings, and so slow down even the best solutions. Only
    /// the timing boards are known to be ordinary.
    pub fn is_hard(&self, board: &Board) -> bool {
        self.settings.moves > DEFAULT_MOVES
            && board.size() > LARGEST_QUICK
            && !self.timing_boards.contains(board)
    }

    /// Whether a run would most likely cost the whole limit again. One endless loop may be particular to its size.
    fn is_hopeless(&self, board: &Board) -> bool {
        let size = board.size();
        let is_slow = |trial: &Trial| trial.fault == Some(Fault::Slow) && trial.seen.board.size() <= size;
        self.exhausting_sizes.contains(&size)
            || self.exhausting_sizes.iter().filter(|&&smaller| smaller < size).count() > 1
            || (!self.exhausting_sizes.is_empty() && self.trials.iter().any(is_slow))
            || (self.is_hard(board) && self.slow_hard_size.is_some_and(|slow| slow <= size))
    }

    /// The trial of a board, unless the program cannot be run on it.
    pub async fn test(&mut self, board: &Board) -> Option<&Trial> {
        if !self.tried.contains_key(board) && !self.is_hopeless(board) {
            let request = Request::plain(board, self.stage, self.allowance.allowed);
            let run = self.runner.run(request).await?;
            self.record(board, run).await;
        }
        self.trial_of(board)
    }

    pub fn trial_of(&self, board: &Board) -> Option<&Trial> {
        self.tried.get(board).map(|&index| &self.trials[index])
    }

    /// Notes that a board was proposed to confirm a suspect, or was not.
    pub fn set_confirms(&mut self, board: &Board, confirms: bool) {
        if let Some(&index) = self.tried.get(board) {
            self.trials[index].seen.confirms = confirms;
        }
    }

    /// Takes in a first run. If that ran out of time, the program is watched, and then tried again.
    pub async fn record(&mut self, board: &Board, mut run: Run) {
        self.spent += run.timing.elapsed;
        let mut stuck = None;
        if run.outcome == Outcome::TimedOut {
            if self.is_hard(board) {
                self.slow_hard_size = Some(board.size().min(self.slow_hard_size.unwrap_or(usize::MAX)));
                return;
            }
            stuck = self.endless_finding(board).await;
        }
        if run.outcome == Outcome::TimedOut && stuck.is_none() {
            let request =
                Request { is_second_try: true, ..Request::plain(board, self.stage, self.allowance.limit) };
            run = self.runner.run(request).await.unwrap_or(run);
        }
        let expected = best(board, self.settings.moves);
        let seen = Observation {
            board: board.clone(),
            expected,
            outcome: run.outcome_given(expected),
            confirms: false,
        };
        let fault = match seen.outcome {
            Outcome::TimedOut if stuck.is_none() => Some(Fault::Slow),
            Outcome::TimedOut | Outcome::EndlessOutput | Outcome::Crashed { .. } => Some(Fault::Crash),
            Outcome::OutOfMemory => Some(Fault::Memory),
            _ if seen.has_failed() => Some(Fault::WrongAnswer),
            _ if run.extra_line(expected).is_some() => Some(Fault::ExtraOutput),
            _ if run.timing.judged > self.allowance.limit && !self.is_hard(board) => Some(Fault::Slow),
            _ => None,
        };
        if seen.outcome.was_stopped() || fault == Some(Fault::Memory) {
            self.exhausting_sizes.push(board.size());
        }
        self.tried.insert(board.clone(), self.trials.len());
        self.trials.push(Trial { seen, run, fault, stuck });
    }

    /// Tests boards until one has this fault or a greater one, and says whether one did.
    pub async fn finds(&mut self, fault: Fault, boards: Vec<Board>) -> bool {
        for board in boards {
            if self.test(&board).await.and_then(|trial| trial.fault).is_some_and(|found| found <= fault) {
                return true;
            }
        }
        false
    }

    /// Each fault that was seen, the greatest first.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults: Vec<Fault> = self.trials.iter().filter_map(|trial| trial.fault).collect();
        faults.sort_unstable();
        faults.dedup();
        faults
    }

    /// The trials with a fault that ended in the same way as the first of them, the simplest first.
    pub fn failures(&self, fault: Fault) -> Vec<&Trial> {
        let mut trials: Vec<&Trial> = self.trials.iter().filter(|trial| trial.fault == Some(fault)).collect();
        let way = trials.first().map(|first| discriminant(&first.seen.outcome));
        trials.retain(|trial| Some(discriminant(&trial.seen.outcome)) == way);
        trials.sort_by_key(|trial| complexity(&trial.seen.board));
        trials
    }

    pub fn simplest_board(&self, fault: Fault) -> Option<Board> {
        self.failures(fault).first().map(|trial| trial.seen.board.clone())
    }

    pub fn observations(&self) -> Vec<Observation> {
        self.trials.iter().map(|trial| trial.seen.clone()).collect()
    }
}
