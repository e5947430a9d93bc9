//! The files that a source is built from, whatever its own file was called.

use super::probes::Edit;
use super::{Code, CodeLanguage, Kind, Role};

/// What to build and run.
pub struct Project {
    /// Each file's name and text. The student's comes first.
    pub files: Vec<(String, String)>,
    /// For Java, the class to start.
    pub main_class: String,
}

impl Code {
    /// The name that the source is saved under, which its messages then show.
    pub fn file_name(&self) -> String {
        let is_module = || {
            self.indexes().any(|index| self.spelling(index) == "import" && self.spelling(index + 1) != "(")
        };
        match self.language {
            CodeLanguage::Python => "solution.py".to_owned(),
            CodeLanguage::C => "solution.c".to_owned(),
            CodeLanguage::Cpp => "solution.cpp".to_owned(),
            CodeLanguage::JavaScript => format!("solution.{}js", if is_module() { 'm' } else { 'c' }),
            CodeLanguage::Java => {
                let is_public = |&id: &usize| {
                    self[id].role == Role::Class && self.find(self[id].heading.clone(), &["public"]).is_some()
                };
                format!("{}.java", self.children(1).find(is_public).map_or("Main", |class| self.name(class)))
            }
        }
    }

    fn main_class(&self) -> String {
        let main =
            self.statement_ids().find(|&id| self[id].role == Role::Function && self.name(id) == "main");
        let classes = main.into_iter().flat_map(|main| self.ancestors(main)).map(|class| self.name(class));
        let mut names: Vec<&str> = classes.filter(|name| !name.is_empty()).collect();
        names.reverse();
        let name = names.join("$");
        let package: String = self
            .indexes()
            .skip(1)
            .map(|index| self.spelling(index))
            .take_while(|&word| word != ";")
            .collect();
        let name = if name.is_empty() { self.file_name().replace(".java", "") } else { name };
        if self.spelling(0) == "package" { format!("{package}.{name}") } else { name }
    }

    /// What stands in the way of running on any machine: `system("pause")`, and the name of an encoding that the
    /// text is no longer in.
    fn tidying(&self) -> Vec<Edit> {
        let is_pause = |&index: &usize| {
            self.spelling(index) == "system"
                && self.spelling(index + 1) == "("
                && self.is(index + 2, Kind::Text)
                && self.spelling(index + 2).to_ascii_lowercase().contains("pause")
        };
        let mut edits: Vec<Edit> = Vec::new();
        for index in self.indexes().filter(is_pause) {
            // `std::` or `os.` goes with it.
            let start =
                if matches!(self.before(index, 1), "::" | ".") { index.saturating_sub(2) } else { index };
            edits.push((
                self.tokens[start].bytes.start..self.tokens[self.partner(index + 1)].bytes.end,
                "0".to_owned(),
            ));
        }
        let heading = self.tokens.first().map_or(0, |token| token.bytes.start);
        if self.language == CodeLanguage::Python {
            edits.extend(
                self.text[..heading]
                    .match_indices("coding")
                    .map(|(at, word)| (at..at + word.len(), String::new())),
            );
        }
        edits
    }

    pub(super) fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let mut text = String::new();
        let mut done = 0;
        for (bytes, new) in edits {
            text += &self.text[done..bytes.start.max(done)];
            text += &new;
            done = bytes.end.max(done);
        }
        text + &self.text[done..]
    }

    /// The same program with its `main` under another name, so that it can be given a new one.
    pub fn without_main(&self) -> Self {
        let is_main = |&index: &usize| self.language.is_c_like() && self.spelling(index) == "main";
        let rename = |index: usize| (self.tokens[index].bytes.clone(), "own_main".to_owned());
        Self::new(&self.edited(self.indexes().filter(is_main).map(rename).collect()), self.language)
    }

    /// The files to build. If it `is_probed`, its run reports itself.
    pub fn project(&self, is_probed: bool) -> Project {
        let probes = if is_probed { self.probes() } else { Vec::new() };
        let mut text = self.edited([probes, self.tidying()].concat());
        let file = |name: &str, text: &str| (name.to_owned(), text.to_owned());
        let runtime = match self.language {
            _ if !is_probed => Vec::new(),
            CodeLanguage::Python => {
                let items =
                    self.indexed_boards().into_iter().map(|(name, _, index)| format!("{name}[{index}] "));
                let items = format!("ITEMS = \"{}\"", items.collect::<String>());
                vec![file("probe.py", &include_str!("runtimes/probe.py").replace("ITEMS = \"\"", &items))]
            }
            CodeLanguage::JavaScript => vec![file("probe.cjs", include_str!("runtimes/probe.cjs"))],
            CodeLanguage::C | CodeLanguage::Cpp => vec![
                file("probe.h", include_str!("runtimes/probe.h")),
                file("probe.c", include_str!("runtimes/probe.c")),
            ],
            CodeLanguage::Java => {
                text += "\n";
                text += include_str!("runtimes/MergeOnceProbe.java");
                Vec::new()
            }
        };
        Project {
            files: [(self.file_name(), text)].into_iter().chain(runtime).collect(),
            main_class: self.main_class(),
        }
    }
}
