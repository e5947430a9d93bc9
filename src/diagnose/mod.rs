//! The mistakes that solvers make, how to recognise them, and the check of a program. Nothing here does I/O.

mod check;
#[cfg(any(feature = "checker", not(target_arch = "wasm32")))]
mod class;
mod diagnosis;
mod divergence;
pub mod java;
pub mod lesson;
mod mistake;
mod phrases;
mod prints;
mod provoke;
mod run;
mod shrink;
mod slide_task;
mod slips;
pub mod suite;
mod verdict;
mod wrong_searches;
mod wrong_slides;

pub use check::{Check, Known, Progress, Request, Settings, Stage};
#[cfg(any(feature = "checker", not(target_arch = "wasm32")))]
pub use class::{ClassRow, ClassTable};
pub use diagnosis::{Diagnoser, Diagnosis, Next, Observation, Patience, Purpose, mistakes_of};
pub use divergence::Divergence;
pub use mistake::{DirectionOrder, Mistake, Suspect, Variant};
pub use phrases::{Phrase, arrows};
pub use prints::{PlainSlip, mistakes_in};
pub use run::{Outcome, Run};
pub use shrink::{complexity, shrink};
pub use slide_task::{SlideTask, SlideVerdict};
pub use slips::Impostor;
pub use verdict::{Failure, Hint, Verdict};

/// What the terminal and the page both say of mistakes and verdicts, as JSON in English and in Korean.
pub const SENTENCES: [&str; 2] = [include_str!("sentences/en.json"), include_str!("sentences/ko.json")];
