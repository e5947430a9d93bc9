//! One line of text as numbers, words and marks, each with the gap that comes before it.

use std::ops::Range;

use super::words::{Meaning, meaning};
use super::{ParseError, ParseErrorKind, Place, excerpt};
use crate::rules::{SUM_LIMIT, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// It may be no tile, such as `-4` or `2.5`.
    Number,
    Word(Option<Meaning>),
    /// Leads to a value: `:`, `=` or an arrow.
    Pointer,
    /// `#`, `//`, or an arrow that points back.
    Comment,
    /// The line's last token, which is there to carry the last gap.
    End,
}

/// How firmly a gap parts two numbers. A line's rows end at the gaps that are firmer than its weakest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Firmness {
    /// They touch, as in `ans32`.
    #[default]
    None,
    Space,
    Comma,
    Quote,
    Bar,
    Slash,
    /// A bracket, an escaped line end or a tag: always the end of a row.
    Break,
}

/// The punctuation between two tokens.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    pub firmness: Firmness,
    /// Tabs, commas, semicolons and bars: what a spreadsheet writes between cells.
    pub delimiters: u8,
    pub opens: u8,
    pub closes: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub kind: Kind,
    pub gap: Gap,
    start: u32,
    end: u32,
}

impl Token {
    /// Its bytes in the whole text.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn meaning(self) -> Option<Meaning> {
        if let Kind::Word(meaning) = self.kind { meaning } else { None }
    }

    pub fn is_word(self) -> bool {
        matches!(self.kind, Kind::Word(_))
    }
}

const MINUS: [char; 3] = ['-', '−', '–'];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

fn digit(letter: char) -> Option<Tile> {
    match letter {
        '0'..='9' => Some(letter as Tile - '0' as Tile),
        '０'..='９' => Some(letter as Tile - '０' as Tile),
        _ => None,
    }
}

fn is_digit(letter: char) -> bool {
    digit(letter).is_some()
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}

/// Every script's letters count, without the size of Unicode's tables.
fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic()
        || matches!(letter, '%' | '_' | '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' | '\u{fffd}')
}

fn length_of(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|letter| !test(letter)).unwrap_or(text.len())
}

fn digits_value(text: &str) -> Tile {
    text.chars()
        .filter_map(digit)
        .fold(0, |value: Tile, digit| value.saturating_mul(10).saturating_add(digit))
}

/// The tile that a number token spells.
pub(super) fn tile(word: &str) -> Result<Tile, ParseErrorKind> {
    if let Ok(value @ ..SUM_LIMIT) = word.parse() {
        return Ok(value);
    }
    let unsigned = word.strip_prefix(MINUS).unwrap_or(word);
    let plain = unsigned.replacen("e+", "", 1).replacen("E+", "", 1).replacen('.', "", 1);
    if !unsigned.starts_with(is_digit)
        || !plain.chars().all(|letter| is_digit(letter) || is_invisible(letter) || letter == ',')
    {
        return Err(ParseErrorKind::NotANumber { text: excerpt(word) });
    }
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, ""));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if !exponent.is_empty() && !word.starts_with(MINUS) {
        let shift = digits_value(exponent).min(20) as usize;
        let (moved, rest) = fraction.split_at_checked(shift).unwrap_or((fraction, ""));
        let value = digits_value(&format!("{whole}{moved:0<shift$}"));
        // Spreadsheets round what they show this way: 1.02E+03 was 1024.
        let is_exact = digits_value(rest) == 0 && value.count_ones() <= 1 && value < SUM_LIMIT;
        return if is_exact { Ok(value) } else { Err(ParseErrorKind::NotWhole { text: excerpt(word) }) };
    }
    match digits_value(whole) {
        _ if word.starts_with(MINUS) => Err(ParseErrorKind::NegativeTile { text: excerpt(word) }),
        // `2.0` is 2, but `2.000` may be two thousand.
        _ if digits_value(fraction) != 0 || fraction.len() == 3 => {
            Err(ParseErrorKind::NotWhole { text: excerpt(word) })
        }
        SUM_LIMIT.. => Err(ParseErrorKind::TileLimit),
        value => Ok(value),
    }
}

/// Reads one tile's value from a text that holds nothing else.
pub fn parse_tile(text: &str) -> Result<Tile, ParseError> {
    let word = text.trim();
    match tokens(word, 0..word.len())[..] {
        [token, _] if token.kind == Kind::Number && token.range().len() == word.len() => tile(word),
        _ => Err(ParseErrorKind::NotANumber { text: excerpt(word) }),
    }
    .map_err(|kind| kind.at(Place::START))
}

/// The length of `1,024` at the start of `text`, if its commas group thousands rather than part tiles.
fn grouped_length(text: &str, is_set_apart: bool) -> Option<usize> {
    let bytes = text.as_bytes();
    let digits_at =
        |start: usize| bytes[start..].iter().take(4).take_while(|byte| byte.is_ascii_digit()).count();
    let mut length = digits_at(0);
    let first = length;
    // No tile has more than six groups.
    while length < 24 && bytes.get(length) == Some(&b',') && digits_at(length + 1) == 3 {
        length += 4;
    }
    let groups = || text[..length].split(',');
    let is_padded = groups().skip(1).any(|group| group.starts_with('0'));
    let are_tiles = groups().all(|group| digits_value(group).count_ones() <= 1);
    let is_one_number =
        is_padded || (!are_tiles && (is_set_apart || digits_value(&text[..length]).is_power_of_two()));
    ((1..=3).contains(&first) && length > first && is_one_number).then_some(length)
}

/// The length of a number with its sign and fraction, and whether it is really a date, a time or the like.
fn number_length(text: &str, is_set_apart: bool) -> (usize, bool) {
    let sign = text.strip_prefix(MINUS).map_or(0, |rest| text.len() - rest.len());
    let digits =
        |from: usize| from + length_of(&text[from..], |letter| is_digit(letter) || is_invisible(letter));
    let mut end =
        grouped_length(&text[sign..], is_set_apart).map_or_else(|| digits(sign), |length| sign + length);
    let (mut joints, mut is_fraction) = (0, true);
    while let Some(rest) = text[end..]
        .strip_prefix(['.', '-', ':', '^', '~', '×', 'x', 'e', 'E', '*'])
        .filter(|rest| rest.starts_with(is_digit))
    {
        is_fraction &= text[end..].starts_with('.');
        joints += 1;
        end = digits(text.len() - rest.len());
    }
    if text[end..]
        .strip_prefix(['e', 'E'])
        .and_then(|rest| rest.strip_prefix('+'))
        .is_some_and(|rest| rest.starts_with(is_digit))
    {
        end = digits(end + 2);
    }
    (end, joints > 1 || !is_fraction)
}

/// An HTML tag at the start of `text`: its length, and how firmly it parts what is around it.
fn tag(text: &str) -> Option<(usize, Firmness)> {
    let inner = text.strip_prefix('<')?.trim_start_matches('/');
    let firmness = match inner.get(..inner.bytes().take(8).take_while(u8::is_ascii_alphabetic).count())? {
        "br" | "p" | "tr" | "div" | "pre" | "li" | "table" | "tbody" => Firmness::Break,
        "td" | "th" | "span" | "code" | "b" | "strong" => Firmness::Space,
        _ => return None,
    };
    Some((text.bytes().take(200).position(|byte| byte == b'>')? + 1, firmness))
}

impl Gap {
    /// Takes in the punctuation at the start of `rest`, and gives its length.
    fn absorb(&mut self, rest: &str, letter: char) -> usize {
        let (length, firmness) = match letter {
            '\\' if rest[1..].starts_with(['n', 'r']) => (2, Firmness::Break),
            '\\' if rest[1..].starts_with('t') => (2, Firmness::Space),
            '&' if rest.starts_with("&nbsp;") => (6, Firmness::Space),
            '<' => tag(rest).unwrap_or((1, Firmness::Space)),
            '[' | '{' | '(' | ']' | '}' | ')' | '\u{2028}' | '\u{2029}' | '\u{85}' => {
                (letter.len_utf8(), Firmness::Break)
            }
            '/' => (1, Firmness::Slash),
            ';' | '|' | '│' => (letter.len_utf8(), Firmness::Bar),
            ',' | '，' | '、' => (letter.len_utf8(), Firmness::Comma),
            _ if QUOTES.contains(&letter) => (letter.len_utf8(), Firmness::Quote),
            _ => (letter.len_utf8(), Firmness::Space),
        };
        self.firmness = self.firmness.max(firmness);
        self.opens = self.opens.saturating_add(matches!(letter, '[' | '{').into());
        self.closes = self.closes.saturating_add(matches!(letter, ']' | '}').into());
        // A tab after a comma only aligns.
        let parts_cells =
            matches!(letter, ',' | ';' | '|') || (letter == '\t' && self.firmness == Firmness::Space);
        self.delimiters = self.delimiters.saturating_add(parts_cells.into());
        length
    }
}

/// The token at the start of `rest`, with its length. `earlier` are the line's tokens so far.
fn token(rest: &str, letter: char, gap: Gap, earlier: &[Token]) -> Option<(Kind, usize)> {
    let last = earlier.last().map(|token| token.kind);
    let touches = gap.firmness == Firmness::None
        && last.is_some_and(|kind| matches!(kind, Kind::Word(_) | Kind::Number));
    let after = &rest[letter.len_utf8()..];
    let stands_alone =
        !touches && after.chars().next().is_none_or(|next| next.is_whitespace() || next == ',');
    Some(match letter {
        _ if is_digit(letter) || (MINUS.contains(&letter) && !touches && after.starts_with(is_digit)) => {
            let is_labelled = matches!(last, Some(Kind::Pointer | Kind::Word(_))) && gap.opens == 0;
            let (length, is_other) = number_length(rest, is_labelled);
            let numbers_a_list = last.is_none()
                && gap.firmness < Firmness::Break
                && matches!(rest[length..].split([' ', '\t']).next(), Some("." | ")"));
            (if is_other || numbers_a_list { Kind::Word(None) } else { Kind::Number }, length)
        }
        _ if rest.starts_with("http://") || rest.starts_with("https://") => {
            (Kind::Word(None), length_of(rest, |letter| !letter.is_whitespace()))
        }
        '←' if last.is_some() && !after.trim_start().is_empty() => (Kind::Comment, letter.len_utf8()),
        '<' if after.starts_with('-') => (Kind::Comment, 2),
        '←' | '↑' | '↓' => (Kind::Word(meaning(&rest[..letter.len_utf8()])), letter.len_utf8()),
        _ if is_letter(letter) => {
            let mut length = length_of(rest, is_letter);
            // A spreadsheet's `#DIV/0!` and `N/A` are one word each.
            if rest[length..].starts_with("/0!") || rest[length..].starts_with("/A") {
                length += 2;
            }
            let meaning = meaning(&rest[..length]);
            // The sizes in `board[3][3]` are part of the name.
            while let Some(inner) = rest[length..]
                .strip_prefix('[')
                .map(|inner| inner.trim_start_matches(is_digit))
                .filter(|inner| inner.starts_with(']'))
            {
                length = rest.len() - inner.len() + 1;
            }
            (Kind::Word(meaning), length)
        }
        '#' => (Kind::Comment, 1),
        '/' if after.starts_with(['/', '*']) => (Kind::Comment, 2),
        ':' | '：' | '=' | '→' | '⇒' | '➡' | '▶' => (Kind::Pointer, letter.len_utf8()),
        '-' if after.starts_with('>') => (Kind::Pointer, 2),
        '>' if last.is_some() => (Kind::Pointer, 1),
        // These stand in for an empty cell, except as a bullet or a label's dash.
        '.' | '?' | '·' | '□' if stands_alone => (Kind::Word(None), letter.len_utf8()),
        '-' | '*' if stands_alone && last == Some(Kind::Number) && gap.firmness < Firmness::Break => {
            (Kind::Word(None), 1)
        }
        _ => return None,
    })
}

/// The length of the number in a quoted cell such as `"1,024"`, at the start of `rest`.
fn quoted_number(rest: &str, quote: char) -> Option<usize> {
    let inner = rest.strip_prefix(QUOTES).filter(|inner| inner.starts_with(is_digit))?;
    let (length, is_other) = number_length(inner, true);
    (!is_other && inner[length..].starts_with(quote)).then_some(length)
}

/// A word that stands among the numbers of a list, as in `[2, null, 4]`, is one of its cells.
fn count_words_in_lists(tokens: &mut [Token]) {
    for index in 0..tokens.len() - 1 {
        let (word, next) = (tokens[index], tokens[index + 1]);
        let follows_number =
            index > 0 && tokens[index - 1].kind == Kind::Number && word.gap.firmness == Firmness::Comma;
        let precedes_number = next.kind == Kind::Number && next.gap.firmness == Firmness::Comma;
        if word.kind == Kind::Word(None)
            && ((follows_number && (precedes_number || next.gap.closes > 0))
                || (precedes_number && word.gap.opens > 0))
        {
            tokens[index].kind = Kind::Number;
        }
    }
}

/// The tokens of the line at `line` in `text`. The last is always [`Kind::End`].
pub(super) fn tokens(text: &str, line: Range<usize>) -> Vec<Token> {
    let (mut tokens, mut gap, mut at) = (Vec::new(), Gap::default(), line.start);
    while let Some(letter) = text[at..line.end].chars().next() {
        let rest = &text[at..line.end];
        let (quote, found) = match quoted_number(rest, letter) {
            Some(length) => (letter.len_utf8(), Some((Kind::Number, length))),
            None => (0, token(rest, letter, gap, &tokens)),
        };
        let Some((kind, length)) = found else {
            at += if is_invisible(letter) { letter.len_utf8() } else { gap.absorb(rest, letter) };
            continue;
        };
        tokens.push(Token {
            kind,
            gap: std::mem::take(&mut gap),
            start: (at + quote) as u32,
            end: (at + quote + length) as u32,
        });
        at += length + 2 * quote;
    }
    tokens.push(Token { kind: Kind::End, gap, start: line.end as u32, end: line.end as u32 });
    count_words_in_lists(&mut tokens);
    tokens
}
