//! Reading the command's input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use merge_once::unstable::{MAX_TEXT_BYTES, decode};
use merge_once::{Case, ParseError, parse};

use super::{Status, tell};

/// A text's cases and errors. Unlike `Parsed`, it may have no case.
pub struct Source {
    pub cases: Vec<Case>,
    pub errors: Vec<ParseError>,
}

fn bytes(file: Option<&Path>) -> io::Result<Vec<u8>> {
    // One byte past the limit is enough to refuse the rest unread.
    let all = |reader: &mut dyn Read| {
        let mut bytes = Vec::new();
        reader.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let Some(path) = file.filter(|path| *path != Path::new("-")) else {
        if io::stdin().is_terminal() {
            tell(format_args!(
                "paste a board, then press {}",
                if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" }
            ));
        }
        return all(&mut io::stdin().lock());
    };
    File::open(path)
        .and_then(|mut file| all(&mut file))
        .map_err(|error| io::Error::new(error.kind(), format!("cannot read {path:?}: {error}")))
}

impl Source {
    pub fn read(file: Option<&Path>) -> io::Result<Self> {
        // The web's EUC-KR is CP949.
        let cp949 = |bytes: &[u8]| {
            Some(encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)?.into_owned())
        };
        Ok(match decode(&bytes(file)?, cp949).and_then(|text| parse(&text)) {
            Ok(parsed) => Self { cases: parsed.cases, errors: parsed.errors },
            Err(error) => Self { cases: Vec::new(), errors: vec![error] },
        })
    }

    /// The cases with their numbers from 1. A broken case keeps its number, so that the others match the text.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Case)> {
        self.cases.iter().zip(1..).map(|(case, number)| {
            let start = (case.span.start.line, case.span.start.column);
            (number + self.errors.partition_point(|error| (error.line, error.column) < start), case)
        })
    }

    pub fn report_errors(&self) -> Status {
        self.errors.iter().for_each(tell);
        if self.errors.is_empty() { Status::Success } else { Status::BadInput }
    }
}
