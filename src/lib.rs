//! The engine of Merge Once: an N×N board, no new tiles, a few slides. What is the largest tile?
//!
//! Read a board and [`solve`] it:
//!
//! ```
//! use merge_once::{Direction, SearchTree, parse, slide, solve};
//!
//! let parsed = parse("4\n8 2 2 2\n0 2 2 4\n4 0 2 8\n16 8 2 4\n")?;
//! let board = &parsed.cases[0].board;
//! assert_eq!(solve(board, 5)?.best, 32);
//!
//! // A tile made by a merge cannot merge again in the same slide, so `0 2 2 4` ends as `4 4`.
//! let left = slide(board, Direction::Left);
//! assert_eq!(left.board.rows().nth(1), Some(&[4, 4, 0, 0][..]));
//! assert_eq!(left.blocked[0].kind, merge_once::BlockKind::Front);
//!
//! // The search tree gives any node by its path, and never holds them all.
//! let tree = SearchTree::new(board, 5)?;
//! assert_eq!(tree.node(&[Direction::Left])?.board, left.board);
//! assert_eq!(tree.counts().decisive_nodes, 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod diagnose;
mod input;
mod job;
mod link;
mod methods;
mod plural;
mod rules;
mod search;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod watch;

pub use input::{Case, Format, Note, ParseError, ParseErrorKind, Parsed, Place, Span, parse};
pub use rules::{BlockKind, Blocked, Board, BoardError, Cell, Direction, Journey, Merge, Slide, slide};
pub use search::{Counts, Landmark, Node, SearchError, SearchTree, Solution, Way, solve};

/// What the page, the terminal command and the tests share. Any release may change it.
#[doc(hidden)]
pub mod unstable {
    pub use crate::diagnose::*;
    pub use crate::input::*;
    pub use crate::job::*;
    pub use crate::methods::*;
    pub use crate::plural::*;

    /// Links to the page.
    pub mod link {
        pub use crate::link::*;
    }

    pub use crate::rules::*;
    pub use crate::search::*;
    pub use crate::watch::*;
}
