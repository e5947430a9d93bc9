//! One run of a program, whoever ran it: the terminal, the page, or the student by hand.

use std::time::Duration;

use crate::input::excerpt;
use crate::rules::Tile;

/// What a program did with a board.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    /// Its last line was this number.
    #[strum(serialize = "wrong-answer")]
    Printed(i128),
    /// Its last line was this text.
    NotANumber(String),
    /// It ended without printing.
    NoOutput,
    /// It ended badly, as the runner describes it.
    #[strum(serialize = "crash")]
    Crashed(String),
    /// It was stopped at the time limit.
    #[strum(serialize = "time-out")]
    TimedOut,
    /// It kept printing until it was stopped.
    EndlessOutput,
}

impl Outcome {
    /// Reads any integer. One too long to hold is wrong whatever it is.
    pub fn from_integer(text: &str) -> Option<Self> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_integer.then(|| text.parse().map_or_else(|_| Self::NotANumber(excerpt(text)), Self::Printed))
    }

    /// What cut a run short, as the page's runners name it. For `ended`, nothing did.
    pub fn of_ending(ending: &str) -> Option<Self> {
        match ending {
            "ended" => None,
            "time-out" => Some(Self::TimedOut),
            "endless-output" => Some(Self::EndlessOutput),
            status => Some(Self::Crashed(status.to_owned())),
        }
    }

    /// Whether it is this tile.
    pub fn is(&self, tile: Tile) -> bool {
        *self == Self::Printed(tile.into())
    }

    /// The number that was printed, if it could be a tile.
    pub fn tile(&self) -> Option<Tile> {
        if let Self::Printed(number) = *self { number.try_into().ok() } else { None }
    }

    /// The name of this way to fail.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

/// A finished run.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Run {
    pub outcome: Outcome,
    /// The lines that it printed, without blank ones. The runner may leave out the middle of a long output.
    pub lines: Vec<String>,
    /// Its standard error.
    pub errors: String,
    pub duration: Duration,
}

impl Run {
    /// `stop` is what cut it short, if anything did. Otherwise its last line is its answer.
    pub fn new(stop: Option<Outcome>, output: &str, errors: String, duration: Duration) -> Self {
        let lines: Vec<String> = output
            .lines()
            .map(|line| line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}'))
            .filter(|line| !line.is_empty())
            .map(str::to_owned)
            .collect();
        let answer =
            |line: &String| Outcome::from_integer(line).unwrap_or_else(|| Outcome::NotANumber(excerpt(line)));
        Self {
            outcome: stop.or(lines.last().map(answer)).unwrap_or(Outcome::NoOutput),
            lines,
            errors,
            duration,
        }
    }
}
