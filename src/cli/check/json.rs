//! `check --json`. It is the same in every language.

use std::path::Path;

use merge_once::solve;
use merge_once::unstable::{Cause, Finding, Mistake, Outcome, WrongSearch};
use serde_json::{Value, json};

use super::{Checked, Options};
use crate::cli::answer::{board_json, path_json};

fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more.into_iter().filter(|(_, value)| !value.is_null()));
    }
    object
}

fn finding_json(finding: &Finding) -> Value {
    let details = match &finding.cause {
        Cause::Slide(slide) => json!({
            "before": board_json(&slide.before),
            "direction": slide.direction.to_string(),
            "right": board_json(&slide.right()),
            "got": board_json(&slide.got),
        }),
        Cause::Search(WrongSearch { missed, overshot, depth, wrong_start, .. }) => json!({
            "missed": missed.as_deref().map(path_json),
            "overshot": overshot.as_deref().map(path_json),
            "depth": depth,
            "wrongStart": wrong_start.as_ref().map(|start| json!({ "expected": board_json(&start.expected), "actual": board_json(&start.actual) })),
        }),
        Cause::Result(held) => json!({ "held": board_json(held) }),
        Cause::Setup(setup) => json!({ "setup": <&str>::from(setup) }),
        Cause::Compile(stop) | Cause::Crash(stop) => json!({
            "line": stop.line,
            "message": Some(&stop.message).filter(|message| !message.is_empty()),
            "repeating": Some(&stop.repeating).filter(|lines| !lines.is_empty()),
        }),
        Cause::Unexplained => json!({}),
    };
    merged(merged(json!({ "kind": finding.kind() }), json!({ "lines": finding.lines })), details)
}

/// The fields that every program's object has.
fn common(passed: bool, file: Option<&Path>) -> Value {
    let start = merged(json!({}), json!({ "file": file.map(|file| file.to_string_lossy()) }));
    let mut value = merged(start, json!({ "passed": passed }));
    for key in ["board", "expected", "actual", "mistakes", "runs", "finding"] {
        value[key] = Value::Null;
    }
    merged(value, json!({ "mistakes": [], "runs": 0 }))
}

/// For a file that could not be checked.
pub fn of_error(file: &Path, error: &str) -> Value {
    merged(common(false, Some(file)), json!({ "error": error }))
}

pub(super) fn of(checked: &Checked, file: Option<&Path>, options: &Options) -> Value {
    let verdict = &checked.verdict;
    let failure = verdict.failure.as_ref().map(|failure| {
        let actual = match failure.outcome {
            Outcome::Printed(number) => {
                i64::try_from(number).map_or_else(|_| json!(number as f64), Value::from)
            }
            _ => Value::Null,
        };
        json!({
            "board": board_json(&failure.board),
            "expected": failure.expected,
            "actual": actual,
            "failure": failure.outcome.code(),
            "stderr": failure.errors,
            "path": solve(&failure.board, options.moves.moves).ok().map(|solution| path_json(&solution.path)),
            "hints": failure.hints.iter().map(<&str>::from).collect::<Value>(),
        })
    });
    let rest = json!({
        "mistakes": verdict.mistakes().iter().map(Mistake::to_string).collect::<Value>(),
        "runs": verdict.runs,
        "finding": verdict.finding.as_ref().map(finding_json),
        "warning": verdict.warning.as_ref().map(finding_json),
        "watched": file.map(|_| verdict.was_watched),
        "stderr": Some(&checked.compiler_errors).filter(|errors| !errors.is_empty()),
        "link": options.link(checked),
    });
    merged(merged(common(verdict.finding.is_none(), file), failure.unwrap_or_default()), rest)
}
