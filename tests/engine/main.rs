//! The engine's integration tests, in one binary so that they link once.

mod lesson;
mod links;
mod methods;
mod reading;
mod rules;
mod solver;
mod support;
mod tree;
