//! The engine's integration tests, in one binary so that they link once.

mod links;
mod reading;
mod rules;
mod solver;
mod support;
mod tree;
