//! A text as rows, lone numbers, directions and prose, and the answers that it claims.

use std::ops::Range;

use super::numbers::tile;
use super::rows::{self, Row};
use super::tokens::{Firmness, Kind, Token, tokens};
use super::words::Meaning;
use crate::rules::{Direction, Tile};

pub(super) enum Item {
    /// Two or more numbers.
    Row(Row),
    /// One number with no words to explain it: a size, a count, a tile, a claim or a direction.
    Lone(Row),
    /// One number that is labelled as the size.
    Size(Row),
    Direction(Direction, Range<usize>),
    Prose(Prose),
    /// A spreadsheet's row of empty cells.
    EmptyRow,
}

/// A line of words.
#[derive(Default)]
pub(super) struct Prose {
    /// Its number of cells and its first word, if it could be a row with a mistyped tile.
    pub typo: Option<(usize, Range<usize>)>,
    /// Whether it heads an output, or an input.
    pub heads: Option<Meaning>,
    /// A number after an output's label. It is an ordinal if the answer stands on the next line.
    pub unsure_claim: Option<(usize, Tile)>,
}

#[derive(Default)]
pub(super) struct Items {
    pub items: Vec<Item>,
    /// Each with the byte that it starts at.
    pub claims: Vec<(usize, Tile)>,
    is_set_off: bool,
    /// The last `k` of the result lines `#k answer`.
    pub numbered_results: Tile,
}

/// The byte ranges of the lines. Any of LF, CRLF and CR ends one.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = text.as_bytes().get(start..)?;
        let length = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len());
        let line = start..start + length;
        start = line.end + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        Some(line)
    })
}

/// The lines, except that an array printed with one number to a line is one line.
fn logical_lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_element =
        |line: &Range<usize>| text[line.clone()].trim().trim_end_matches(',').parse::<Tile>().is_ok();
    let mut lines = lines(text).peekable();
    std::iter::from_fn(move || {
        let mut line = lines.next()?;
        if text[line.clone()].trim_end().ends_with(['[', '{']) {
            while let Some(element) = lines.next_if(is_element) {
                line.end = element.end;
            }
        }
        Some(line)
    })
}

/// A line's tokens, and what its words say as a whole.
struct Line<'a> {
    text: &'a str,
    tokens: &'a [Token],
    /// Where a comment after the line's data starts.
    comment: usize,
    words: usize,
    is_about_answers: bool,
    is_about_examples: bool,
    /// Its number of cells, were each word a tile.
    width: usize,
}

impl<'a> Line<'a> {
    fn new(text: &'a str, tokens: &'a [Token]) -> Self {
        let first_number =
            tokens.iter().position(|token| token.kind == Kind::Number).unwrap_or(tokens.len() - 1);
        let is_comment = |token: &Token| token.kind == Kind::Comment;
        let comment = tokens[first_number..]
            .iter()
            .position(is_comment)
            .map_or(tokens.len() - 1, |index| first_number + index);
        let has = |meaning| tokens.iter().any(|token| token.meaning() == Some(meaning));
        let cells = tokens[..comment].iter().filter(|token| token.is_word() || token.kind == Kind::Number);
        Self {
            text,
            tokens,
            comment,
            words: tokens[..comment].iter().filter(|token| token.is_word()).count(),
            is_about_answers: has(Meaning::Answer),
            is_about_examples: has(Meaning::Example),
            width: cells
                .enumerate()
                .filter(|(index, token)| *index == 0 || token.gap.firmness > Firmness::None)
                .count(),
        }
    }

    /// The token before `index`, past any pointers, and whether there were any.
    fn label(&self, index: usize) -> (Option<Token>, bool) {
        let label = self.tokens[..index].iter().rposition(|token| token.kind != Kind::Pointer);
        (label.map(|label| self.tokens[label]), index > 0 && self.tokens[index - 1].kind == Kind::Pointer)
    }

    /// Whether a run of numbers is part of a sentence, as in "sliding 2 2 4 left gives".
    fn is_in_sentence(&self, run: &Range<usize>) -> bool {
        let (first, next) = (self.tokens[run.start], self.tokens[run.end]);
        let is_fenced = first.gap.firmness >= Firmness::Quote || self.label(run.start).1;
        let is_explained = next.kind == Kind::Pointer
            || next.gap.firmness >= Firmness::Quote
            || next.meaning() == Some(Meaning::Answer);
        let is_tile =
            |token: &Token| tile(&self.text[token.range()]).is_ok_and(|tile| tile.count_ones() <= 1);
        let is_date = run.len() == 3
            && !self.tokens[run.clone()].iter().all(is_tile)
            && self.tokens[run.start + 1..run.end].iter().all(|token| token.gap.firmness == Firmness::Slash);
        is_date
            || (!is_fenced
                && (run.start > self.comment
                    || (self.words > 2 && run.len() < 10 && !(run.start == 0 && is_explained))))
    }

    fn typo(&self) -> Option<(usize, Range<usize>)> {
        let word = self.tokens[..self.comment].iter().position(|token| token.is_word())?;
        let is_plain = self.tokens[..self.comment - 1].iter().all(|token| token.kind != Kind::Pointer);
        (is_plain && self.words < self.comment && !self.is_about_answers && !self.is_about_examples)
            .then(|| (self.width, self.tokens[word].range()))
    }
}

/// What a number is, going by the words around it.
enum Role {
    Lone,
    Size,
    Claim,
    UnsureClaim,
    Other,
}

fn role(line: &Line, index: usize, value: Tile) -> Role {
    let (number, next) = (line.tokens[index], line.tokens[index + 1]);
    let (label, is_pointed_at) = line.label(index);
    let meaning = label.and_then(Token::meaning);
    let is_numbered = !is_pointed_at
        && label.is_some_and(|label| &line.text[label.range()] == "#")
        && number.gap.firmness == Firmness::None;
    let is_heading = next.kind == Kind::Pointer && line.text[next.range()].starts_with([':', '：']);
    let is_data = index < line.comment;
    let is_first = label.is_none_or(|label| label.kind == Kind::Comment) && !is_pointed_at;
    let is_plausible = value.count_ones() <= 1;
    let follows_word = !is_pointed_at && label.is_some_and(Token::is_word);
    let is_in_name = follows_word
        && number.gap.firmness == Firmness::None
        && line.text[..number.range().start].ends_with(|letter: char| letter.is_ascii());
    let is_argument =
        follows_word && number.gap.firmness == Firmness::Comma && next.gap.firmness == Firmness::Break;
    match meaning {
        _ if is_heading
            || next.meaning() == Some(Meaning::Unit)
            || line.text[next.range()].starts_with('%') =>
        {
            Role::Other
        }
        _ if is_numbered => Role::Other,
        Some(Meaning::Size) if is_data && next.kind != Kind::Pointer && line.words < 6 => Role::Size,
        Some(Meaning::Input) if is_data && is_pointed_at => Role::Size,
        Some(Meaning::Size | Meaning::Input | Meaning::Example) => Role::Other,
        Some(Meaning::Answer)
            if !is_pointed_at && line.is_about_examples && (value == 1 || !is_plausible) =>
        {
            Role::Other
        }
        Some(Meaning::Answer) if !is_pointed_at && line.width <= 4 && next.kind != Kind::Number => {
            Role::UnsureClaim
        }
        None if is_in_name || is_argument => Role::Other,
        _ if is_first && is_data && line.words == 0 => Role::Lone,
        _ if is_first
            && line.words == 1
            && matches!(next.meaning(), Some(Meaning::Direction(_) | Meaning::Size)) =>
        {
            Role::Lone
        }
        _ if line.is_about_answers => Role::Claim,
        _ if is_first && is_data && next.gap.firmness == Firmness::Break => Role::Lone,
        // After data, an arrow or a comment gives its answer. So does any label, if the number could be one.
        _ if is_pointed_at && label.is_none_or(|label| !label.is_word()) => Role::Claim,
        _ if is_plausible && !next.is_word() && (is_pointed_at || (!is_data && is_first)) => Role::Claim,
        _ => Role::Other,
    }
}

impl Items {
    pub fn new(text: &str) -> Self {
        let mut items = Self::default();
        for range in logical_lines(text) {
            let tokens = tokens(text, range);
            match tokens[..] {
                [end]
                    if end.gap.delimiters > 0
                        && !text[..end.range().end].ends_with(['|', ' '])
                        && end.gap.firmness < Firmness::Break =>
                {
                    items.is_set_off = true;
                    items.items.push(Item::EmptyRow);
                }
                [_] => items.is_set_off = true,
                _ => items.add_line(&Line::new(text, &tokens)),
            }
        }
        items
    }

    fn add_line(&mut self, line: &Line) {
        let (known, mut prose) = (self.items.len(), Prose::default());
        let mut index = 0;
        while let Some(token) = line.tokens.get(index) {
            let length = line.tokens[index..].iter().take_while(|token| token.kind == Kind::Number).count();
            if length > 0 {
                self.add_run(line, index..index + length, &mut prose);
            } else if let Some(Meaning::Direction(direction)) = token.meaning() {
                // In `right: 16`, the word is a label.
                let is_last =
                    !matches!(line.tokens[index + 1].kind, Kind::Pointer | Kind::Number) || index > 0;
                let is_alone = line.words == 1 && index < line.comment && line.width <= 2 && is_last;
                let is_labelled = index + 2 == line.tokens.len()
                    && line.words == 2
                    && line.label(index).1
                    && !line.is_about_answers;
                if is_alone || is_labelled {
                    self.items.push(Item::Direction(direction, token.range()));
                }
            }
            index += length.max(1);
        }
        let has_words = line.tokens.iter().any(|token| token.is_word());
        if self.items.len() == known
            && (has_words || line.tokens.iter().any(|token| token.kind == Kind::Number))
        {
            let mut meanings = line.tokens.iter().filter_map(|token| token.meaning());
            prose.heads = meanings.find(|meaning| matches!(meaning, Meaning::Answer | Meaning::Input));
            prose.typo = line.typo();
            self.items.push(Item::Prose(prose));
        } else {
            self.claims.extend(prose.unsure_claim);
        }
        let end = line.tokens[line.tokens.len() - 1];
        self.is_set_off |= end.gap.closes > 1 || self.items.len() == known;
    }

    fn add_run(&mut self, line: &Line, run: Range<usize>, prose: &mut Prose) {
        let value = |index: usize| tile(&line.text[line.tokens[index].range()]).ok();
        let start = |index: usize| line.tokens[index].range().start;
        let (label, is_pointed_at) = line.label(run.start);
        let first = line.tokens[run.start];

        // A program's table of steps, such as `dx = [0, 0, 1, -1]`, is no board.
        let spellings = || line.tokens[run.clone()].iter().map(|token| &line.text[token.range()]);
        if first.gap.opens > 0
            && spellings().all(|word| matches!(word, "0" | "1" | "-1"))
            && spellings().any(|word| word == "-1")
        {
            return;
        }
        let is_numbered =
            label.is_some_and(|label| label.kind == Kind::Comment) && first.gap.firmness == Firmness::None;
        if run.len() == 2 && is_numbered && value(run.start) == Some(self.numbered_results + 1) {
            self.numbered_results += 1;
            return self.claims.extend(value(run.start + 1).map(|claim| (start(run.start + 1), claim)));
        }
        let lists_answers =
            run.len() == 2 && first.gap.opens == 0 && label.and_then(Token::meaning) == Some(Meaning::Answer);
        let pieces = if lists_answers {
            run.clone().map(|index| index..index + 1).collect()
        } else {
            rows::split(line.tokens, run.clone())
        };

        let is_in_sentence = line.is_in_sentence(&run);
        for cells in pieces {
            let mut row = rows::read(line.text, line.tokens, cells.clone());
            row.width_with_words = line.width;
            row.is_set_off = std::mem::take(&mut self.is_set_off) || line.tokens[cells.start].gap.closes > 1;
            if cells.len() > 1 {
                if !is_in_sentence {
                    self.items.push(Item::Row(row));
                }
                continue;
            }
            let is_among_rows = run.len() > 2
                && (cells.start > run.start
                    || first.gap.firmness >= Firmness::Quote
                    || is_pointed_at
                    || label.is_none());
            let is_wrapped = row.brackets > 1
                || (run.len() == 2 && first.gap.firmness >= Firmness::Quote && !lists_answers);
            let is_continued = line.text[row.range.end..].starts_with("\\n") && !line.is_about_answers;
            let claim = value(cells.start).map(|claim| (row.range.start, claim));
            match if is_among_rows || is_wrapped || is_continued {
                Role::Lone
            } else {
                role(line, cells.start, row.tiles[0])
            } {
                Role::Lone => self.items.push(Item::Lone(row)),
                Role::Size => self.items.push(Item::Size(row)),
                Role::Claim => self.claims.extend(claim),
                Role::UnsureClaim => self.claims.extend(std::mem::replace(&mut prose.unsure_claim, claim)),
                Role::Other => {}
            }
        }
    }
}
