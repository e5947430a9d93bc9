//! The mistakes that solvers make, and how to recognise them. Nothing here does I/O.

mod diagnosis;
pub mod lesson;
mod mistake;
mod parting;
mod prints;
mod shrink;
pub mod suite;
mod wrong_searches;
mod wrong_slides;

pub use diagnosis::{Diagnoser, Diagnosis, Next, Observation, Purpose, Reply};
pub use mistake::{Mistake, Order, Suspect};
pub use parting::Parting;
pub use prints::{Audit, BadSlide, Slip, audit};
pub use shrink::{bulk, shrink};
pub use wrong_searches::by_rules;
