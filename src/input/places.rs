use super::Place;
use super::items::lines;

/// Turns bytes into lines and columns. It only moves forward, which keeps one endless line linear.
pub(super) struct Places<'a> {
    text: &'a str,
    lines: Vec<usize>,
    at: usize,
    place: Place,
    recent: [(usize, Place); 2],
}

impl<'a> Places<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            lines: lines(text).map(|line| line.start).collect(),
            at: 0,
            place: Place::START,
            recent: [(0, Place::START); 2],
        }
    }

    pub fn of(&mut self, byte: usize) -> Place {
        // The cases of one row all ask for the same two places.
        if let Some(&(_, place)) = self.recent.iter().find(|(known, _)| *known == byte) {
            return place;
        }
        let line = self.lines.partition_point(|&start| start <= byte);
        if line != self.place.line || byte < self.at {
            (self.at, self.place) = (self.lines[line - 1], Place { line, column: 1 });
        }
        // Counted on bytes, so that a place inside a character is harmless.
        let units = |&byte: &u8| usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0);
        self.place.column += self.text.as_bytes()[self.at..byte].iter().map(units).sum::<usize>();
        self.at = byte;
        self.recent = [self.recent[1], (byte, self.place)];
        self.place
    }
}
