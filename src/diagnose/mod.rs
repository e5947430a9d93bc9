//! The mistakes that solvers make, and how to recognise them. Nothing here does I/O.

pub mod lesson;
mod mistake;
mod wrong_searches;
mod wrong_slides;

pub use mistake::{Mistake, Order, Suspect};
