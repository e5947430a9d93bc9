//! Text and links, to and from boards.

mod case;
mod error;
pub mod link;
mod reader;

pub use case::{Case, Format, Note, Parsed, Place, Span, notes};
pub use error::{ParseError, ParseErrorKind, excerpt};
pub use reader::{MAX_TEXT_BYTES, parse, parse_tile};
