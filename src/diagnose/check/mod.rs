//! The check of a program, as a machine that proposes a run and is told its outcome.
//!
//! The policy in `testing` and `explaining` is plain `async` code. Each run that it awaits suspends it, and
//! [`Check::resume`] carries it on, so no runtime is needed and the caller does all the I/O.

mod explaining;
mod testing;

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

pub(super) use self::explaining::{STEPS_TO_END, STEPS_TO_SAMPLE};
use super::{Run, Verdict, suite};
use crate::rules::Board;
use crate::watch::Code;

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
}

/// What is known of a program before its check.
#[derive(Default)]
pub struct Known {
    /// The board that it failed last time, which is tried first.
    pub last_failure: Option<Board>,
    /// Runs that were made elsewhere, on boards that were chosen blind.
    pub runs: Vec<(Board, Run)>,
}

/// What the check is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Stage {
    Testing,
    Naming,
    Shrinking,
    Watching,
}

/// A run that the check wants.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Request {
    pub board: Board,
    /// If there is one, the probed program is to run, for at most this many steps.
    pub steps: Option<usize>,
    pub stage: Stage,
}

/// What a check has come to.
#[allow(missing_docs)]
pub enum Progress {
    Wants(Request),
    Done(Box<Verdict>),
}

#[derive(Default)]
struct Mailbox {
    request: Option<Request>,
    reply: Option<Run>,
}

/// The policy's way to the caller.
#[derive(Clone, Default)]
struct Runner(Rc<RefCell<Mailbox>>);

impl Runner {
    async fn run(&self, request: Request) -> Option<Run> {
        self.0.borrow_mut().request = Some(request);
        poll_fn(|_| {
            let mut mailbox = self.0.borrow_mut();
            if mailbox.request.is_some() { Poll::Pending } else { Poll::Ready(mailbox.reply.take()) }
        })
        .await
    }
}

/// A check in progress.
pub struct Check {
    runner: Runner,
    policy: Pin<Box<dyn Future<Output = Verdict>>>,
}

impl Check {
    /// With the program's `code`, it also asks to watch the program.
    pub fn new(settings: Settings, code: Option<Rc<Code>>) -> Self {
        Self::knowing(settings, code, Known::default())
    }

    /// A check that starts from what is `known`.
    pub fn knowing(settings: Settings, code: Option<Rc<Code>>, known: Known) -> Self {
        let runner = Runner::default();
        let session = testing::Session::new(settings, runner.clone(), known);
        Self { runner, policy: Box::pin(async move { session.verdict(code.as_deref()).await }) }
    }

    /// The runs that nearly every check of a wrong source comes to. A caller with a core to spare may make them early.
    pub fn likely_requests() -> [Request; 2] {
        suite::eventful_boards().map(|board| Request {
            board,
            steps: Some(STEPS_TO_SAMPLE),
            stage: Stage::Watching,
        })
    }

    /// Goes on, given the run that was last wanted. There is none at the start, or if it could not be made.
    /// Once it is done, the check is spent.
    pub fn resume(&mut self, run: Option<Run>) -> Progress {
        self.runner.0.borrow_mut().reply = run;
        loop {
            if let Poll::Ready(verdict) = self.policy.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                return Progress::Done(Box::new(verdict));
            }
            if let Some(request) = self.runner.0.borrow_mut().request.take() {
                return Progress::Wants(request);
            }
        }
    }
}
