//! The languages whose programs can be watched.

use serde::{Deserialize, Serialize};

use super::{Code, Kind, Role};

/// A language that a student's program may be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum CodeLanguage {
    Python,
    C,
    #[strum(serialize = "C++")]
    Cpp,
    Java,
    JavaScript,
}

/// A file that is in none of those languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    /// It is in the language of this name.
    Language(&'static str),
    /// It does not look like a program.
    Unknown,
}

/// Other languages that judges take: each one's name, its extensions, and what only its programs tend to have.
const OTHERS: [(&str, &[&str], &[&str]); 14] = [
    ("Rust", &["rs"], &["fn main(", "use std::"]),
    ("Kotlin", &["kt", "kts"], &["fun main(", "readln()", "readLine()!!"]),
    ("Go", &["go"], &["func main("]),
    ("C#", &["cs"], &["using System", "Console.ReadLine", "Console.Write"]),
    ("Swift", &["swift"], &["import Foundation", "readLine()!"]),
    ("Scala", &["scala", "sc"], &["scala.io", "extends App"]),
    ("Ruby", &["rb"], &["gets.to_i", "gets.split", "gets.chomp"]),
    ("PHP", &["php"], &["<?php"]),
    ("TypeScript", &["ts", "mts"], &[": number[", ": number)", ": number,", ": number ="]),
    ("Dart", &["dart"], &["readLineSync"]),
    ("Lua", &["lua"], &["io.read("]),
    ("D", &["d"], &["import std."]),
    ("Haskell", &["hs"], &["main :: IO", "main = do"]),
    ("Pascal", &["pas"], &["readln(", "writeln("]),
];

/// What only one language's programs tend to have. C stands for C++ too, which [`Code::is_only_cpp`] tells apart.
const SIGNS: [(CodeLanguage, &[&str]); 4] = [
    (CodeLanguage::Java, &["static void main", "System.out.", "import java."]),
    (CodeLanguage::C, &["#include", "int main(", "using namespace", "scanf("]),
    (CodeLanguage::JavaScript, &["console.log", "require(", "process.std"]),
    (CodeLanguage::Python, &["print(", "def ", "input()", "sys.stdin"]),
];

/// A text without its lines that are only comments, where another language may well be quoted.
fn without_comment_lines(text: &str) -> String {
    let is_comment =
        |line: &&str| ["//", "/*", "* ", "# "].iter().any(|start| line.trim_start().starts_with(start));
    text.lines().filter(|line| !is_comment(line)).collect::<Vec<_>>().join("\n")
}

impl CodeLanguage {
    /// The language of a file, by its name or else by its text. Either may be empty.
    pub fn of(name: &str, text: &str) -> Result<Self, Unsupported> {
        match Self::of_name(name) {
            Err(Unsupported::Unknown) => Self::of_text(text),
            known => known,
        }
    }

    fn of_name(name: &str) -> Result<Self, Unsupported> {
        let extension = name.rsplit_once('.').ok_or(Unsupported::Unknown)?.1.to_ascii_lowercase();
        match extension.as_str() {
            "py" | "py3" | "pyw" => Ok(Self::Python),
            "c" if name.ends_with('C') => Ok(Self::Cpp),
            "c" => Ok(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Ok(Self::Cpp),
            "java" => Ok(Self::Java),
            "js" | "mjs" | "cjs" => Ok(Self::JavaScript),
            other => Err(OTHERS
                .iter()
                .find(|(_, extensions, _)| extensions.contains(&other))
                .map_or(Unsupported::Unknown, |(name, ..)| Unsupported::Language(name))),
        }
    }

    fn of_text(whole: &str) -> Result<Self, Unsupported> {
        let text = without_comment_lines(whole);
        let has_any = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        // Kotlin and Scala use Java's library, so the other languages come first. None of them has `#include`.
        if let Some((name, ..)) =
            OTHERS.iter().find(|(.., signs)| has_any(signs) && !text.contains("#include"))
        {
            return Err(Unsupported::Language(name));
        }
        match SIGNS.iter().find(|(_, signs)| has_any(signs)).ok_or(Unsupported::Unknown)?.0 {
            Self::C if Code::new(whole, Self::Cpp).is_only_cpp() => Ok(Self::Cpp),
            language => Ok(language),
        }
    }

    pub(crate) fn is_c_like(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

const C_TYPES: [&str; 7] = ["int", "long", "short", "char", "unsigned", "double", "bool"];

impl Code {
    /// Whether a source with `#include` has anything that C lacks.
    fn is_only_cpp(&self) -> bool {
        let headers = self
            .text
            .lines()
            .filter_map(|line| line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include"));
        let has_cpp_header = headers.clone().any(|header| header.contains("bits/") || !header.contains(".h"));
        let names_after = |word: &'static str| {
            self.indexes()
                .filter(move |&index| self.before(index, 1) == word && self.is(index, Kind::Word))
                .map(|index| self.spelling(index))
        };
        // In C, a struct's name stands alone only after a `typedef`, and `bool` only with its header.
        let mut bare_types: Vec<&str> = names_after("struct").collect();
        bare_types.extend(
            (!self.text.contains("stdbool.h") && !self.text.contains("define bool")).then_some("bool"),
        );
        bare_types.retain(|name| {
            !self.indexes().any(|index| self.spelling(index) == *name && self.spelling(index + 1) == ";")
        });
        let is_cpp = |index: usize| {
            let word = self.spelling(index);
            let next = self.spelling(index + 1);
            let is_before_name = self.is(index + 1, Kind::Word);
            match word {
                "::" | "namespace" | "nullptr" | "constexpr" => true,
                "template" => next == "<",
                "class" | "new" | "auto" | "using" => is_before_name,
                _ if C_TYPES.contains(&word)
                    && (next == "&" || (next == "(" && self.spelling(index + 2) == "&")) =>
                {
                    true
                }
                _ if C_TYPES.contains(&word) && self.before(index, 2) == "for" => {
                    self.spelling(index + 2) == ":"
                }
                _ => {
                    bare_types.contains(&word)
                        && self.before(index, 1) != "struct"
                        && (is_before_name || next == "&")
                }
            }
        };
        let is_method = |id| {
            self[id].role == Role::Function
                && self[id].parent > 1
                && self[self[id].parent].role == Role::Class
        };
        has_cpp_header || self.indexes().any(is_cpp) || self.statement_ids().any(is_method)
    }
}
