//! What `check` prints for one program.

use std::io::{self, Write};

use merge_once::solve;
use merge_once::unstable::{
    Cause, Divergence, Failure, Finding, Outcome, Verdict, arrows, depth_first, shortened_errors,
};

use super::{Checked, Options};
use crate::cli::draw::{self, BOLD, FAINT, WRONG, padded};
use crate::cli::words::{of_mistake, phrase, printable, say, word};

/// The path of a larger board would push the verdict off the screen.
const LARGEST_DRAWN: usize = 8;
const MOST_CODE_LINES: usize = 60;

fn write_code(out: &mut impl Write, source: &str, finding: &Finding) -> io::Result<()> {
    let Some([first, last]) = finding.lines else { return Ok(()) };
    let marked = match &finding.cause {
        Cause::Compile(stop) | Cause::Crash(stop) => [&stop.repeating[..], stop.line.as_slice()].concat(),
        _ => Vec::new(),
    };
    let start = marked.first().map_or(first, |line| line.saturating_sub(MOST_CODE_LINES / 2).max(first));
    for (number, line) in (1..=last).zip(source.lines()).skip(start - 1).take(MOST_CODE_LINES) {
        let mark = if marked.contains(&number) { '>' } else { ' ' };
        writeln!(
            out,
            "{WRONG}{mark}{WRONG:#}{FAINT}{number:>4} |{FAINT:#} {}",
            printable(line).replace('\t', "    ").trim_end()
        )?;
    }
    if last >= start + MOST_CODE_LINES {
        writeln!(out, "{FAINT}      ...{FAINT:#}")?;
    }
    Ok(())
}

/// What was seen as the program ran, with its code.
fn write_finding(out: &mut impl Write, verdict: &Verdict, source: &str, moves: usize) -> io::Result<()> {
    let Some(finding) = verdict.finding.as_ref().or(verdict.warning.as_ref()) else { return Ok(()) };
    for detail in verdict.details(moves) {
        writeln!(out, "{}", phrase(&detail))?;
    }
    let right = verdict.wrong_slide().map(|slide| slide.right());
    let boards = match (&finding.cause, &right) {
        (Cause::Slide(slide), Some(right)) => {
            vec![
                (format!("{} {}", word("before"), arrows(&[slide.direction])), &slide.before),
                (word("right"), right),
                (word("gotMarked"), &slide.got),
            ]
        }
        (Cause::Search(search), _) => search
            .wrong_start
            .iter()
            .flat_map(|start| [(word("shouldStart"), &start.expected), (word("started"), &start.actual)])
            .collect(),
        (Cause::Result(held), _) => vec![(word("heldBoard"), held)],
        _ => Vec::new(),
    };
    if boards.first().is_some_and(|(_, board)| board.size() <= LARGEST_DRAWN) {
        writeln!(out)?;
        draw::side_by_side(out, &boards, right.as_ref())?;
    }
    if let Cause::Compile(stop) | Cause::Crash(stop) = &finding.cause
        && !stop.message.is_empty()
    {
        writeln!(out, "  {WRONG}{}{WRONG:#}", stop.message)?;
    }
    if let Some(place) = verdict.place() {
        writeln!(out, "\n{BOLD}{}{BOLD:#}", phrase(&place))?;
    }
    write_code(out, source, finding)
}

fn write_errors(out: &mut impl Write, errors: &str) -> io::Result<()> {
    if errors.trim().is_empty() {
        return Ok(());
    }
    writeln!(
        out,
        "\n{BOLD}{}{BOLD:#}\n  {}",
        word("errorText"),
        shortened_errors(errors).replace('\n', "\n  ")
    )
}

fn write_failure(
    out: &mut impl Write,
    verdict: &Verdict,
    failure: &Failure,
    options: &Options,
) -> io::Result<()> {
    let actual = match &failure.outcome {
        Outcome::Printed(number) => number.to_string(),
        Outcome::NotANumber(line) => say("lastLine", &[&format!("{line:?}")]),
        Outcome::NoOutput => word("printedNothing"),
        Outcome::Crashed(status) => say("crashedWith", &[status]),
        Outcome::TimedOut => say("stillRunning", &[&format!("{:?}", options.time_limit)]),
        Outcome::EndlessOutput => word("keptPrinting"),
    };
    let label = |key| padded(&format!("{}:", word(key)), 10);
    writeln!(
        out,
        "{BOLD}{}{BOLD:#}{}\n\n{}",
        word(&format!("{}On", failure.outcome.code())),
        word("onThisInput"),
        failure.board
    )?;
    writeln!(out, "{}{}\n{}{actual}", label("expected"), failure.expected, label("actual"))?;
    for hint in verdict.hints() {
        writeln!(out, "{}", phrase(&hint))?;
    }
    write_errors(out, &failure.errors)?;
    for (index, mistake) in verdict.mistakes().into_iter().enumerate() {
        let [name, what, rule, fix] = ["name", "what", "rule", "fix"].map(|part| of_mistake(mistake, part));
        writeln!(
            out,
            "\n{}: {BOLD}{name}{BOLD:#} ({mistake}).",
            word(if index == 0 { "behavesLike" } else { "orLike" })
        )?;
        writeln!(out, "  {what}\n  {} {rule}\n  {} {fix}", word("theRule"), word("usualFix"))?;
    }
    Ok(())
}

/// Where nothing was seen inside the program: where its model goes wrong, and how the answer is reached.
fn write_models(
    out: &mut impl Write,
    Failure { board, suspects, .. }: &Failure,
    moves: usize,
) -> io::Result<()> {
    if let Some(&suspect) =
        suspects.first().filter(|_| suspects.iter().all(|suspect| suspect.mistake.wrong_rule().is_some()))
    {
        draw::divergence(out, &Divergence::new(suspect, board, moves))?;
    }
    let path = solve(board, moves).map_err(io::Error::other)?.path;
    if path.is_empty() {
        writeln!(out, "\n{}", word("emptyPath"))
    } else if board.size() > LARGEST_DRAWN {
        writeln!(out, "\n{} {}", word("bestPath"), depth_first::letters(&path))
    } else {
        writeln!(out, "\n{}\n", word("bestPath"))?;
        draw::path(out, board, &path)
    }
}

pub(super) fn write(out: &mut impl Write, checked: &Checked, options: &Options) -> io::Result<()> {
    let (Checked { verdict, source, compiler_errors, duration }, moves) = (checked, options.moves.moves);
    if verdict.finding.is_none() {
        let tried = say(
            "allBoards",
            &[&verdict.runs, &verdict.largest_size, &format!("{:.1}", duration.as_secs_f64())],
        );
        writeln!(out, "{BOLD}{}{BOLD:#}{tried}", word("passedAll"))?;
    }
    let is_explained = verdict.finding.as_ref().is_some_and(|finding| finding.cause != Cause::Unexplained);
    if is_explained {
        writeln!(out, "{BOLD}{}{BOLD:#}", phrase(&verdict.headline()))?;
    }
    if let Some(source) = source.as_ref().filter(|_| is_explained || verdict.warning.is_some()) {
        write_finding(out, verdict, source, moves)?;
    }
    write_errors(out, compiler_errors)?;
    if let Some(failure) = &verdict.failure {
        write!(out, "{}", if is_explained { "\n" } else { "" })?;
        write_failure(out, verdict, failure, options)?;
        if !is_explained && matches!(failure.outcome, Outcome::Printed(_)) {
            if source.is_some() || failure.suspects.is_empty() {
                writeln!(out, "\n{}", word(if source.is_some() { "unseen" } else { "giveTheFile" }))?;
            }
            write_models(out, failure, moves)?;
        }
    }
    let link = options.link(checked).filter(|_| verdict.failure.is_some());
    link.map_or(Ok(()), |link| writeln!(out, "\n{}", say("watchIt", &[&link])))
}
