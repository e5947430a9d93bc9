//! How each language is built and run, so that the user's tools behave as the judge's do.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use merge_once::unstable::{Code, CodeLanguage, MEMORY_BYTES, Standard};

use super::tools::Toolchain;
use crate::cli::check::process::STACK_BYTES;

const MEMORY_MEGABYTES: u64 = MEMORY_BYTES >> 20;
/// The part of Java's heap for new objects. It is added to the judge's limit, so that one array may fill that.
const JAVA_NURSERY_MEGABYTES: u64 = 32;
/// Java is held to its heap. This is room beyond that for the JVM itself and a full stack.
const JVM_BYTES: u64 = 320 << 20;
/// With only its first compiler, the JVM starts faster but runs a long search more slowly.
const JAVA_QUICK_START: &str = "-XX:TieredStopAtLevel=1";

/// Clang refuses these, where the judge's GCC only warns.
const CLANG_ERRORS: [&str; 10] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "incompatible-function-pointer-types",
    "return-type",
    "return-mismatch",
    "c++11-narrowing",
    "register",
    "reserved-user-defined-literal",
];

/// Which copy of a program to build.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    /// As a judge builds it. Only this one decides whether a program fails.
    Untouched,
    /// It reports its steps.
    Probed,
    /// In C and C++ it also reports an index out of bounds, which takes a library that not every compiler has.
    ProbedWithBounds,
    /// In C++ it stops at an index outside a `vector`, where the untouched program runs on.
    ProbedWithAssertions,
    /// In C++, it says where it reaches the end of a function that should return a value.
    ReturnChecked,
}

/// A program with its arguments. A relative path is one in the scratch folder.
#[derive(Clone)]
pub struct Invocation {
    pub program: PathBuf,
    pub arguments: Vec<String>,
}

pub struct Recipe {
    /// Each file's name and text.
    pub files: Vec<(String, String)>,
    pub compile: Invocation,
    pub run: Invocation,
    /// Goes before the run's arguments, except on a second try, when only the judge's speed matters.
    pub quick_start: Option<&'static str>,
    /// The name under which the input lies in the scratch folder.
    pub input_name: &'static str,
    pub memory_bytes: u64,
}

impl Invocation {
    fn add(&mut self, arguments: &[&str]) {
        self.arguments.extend(arguments.iter().map(|&argument| argument.to_owned()));
    }
}

impl Recipe {
    pub fn new(code: &Code, toolchain: &Toolchain, standard: Standard, variant: Variant) -> Self {
        let project = code.project(!matches!(variant, Variant::Untouched | Variant::ReturnChecked));
        let tool = Invocation { program: toolchain.tool.clone(), arguments: Vec::new() };
        let mut recipe = Self {
            files: project.files,
            compile: tool.clone(),
            run: tool,
            quick_start: None,
            input_name: ".input",
            memory_bytes: MEMORY_BYTES,
        };
        let source = code.file_name();
        match code.language {
            CodeLanguage::Python => recipe.for_python(&source, variant),
            CodeLanguage::JavaScript => recipe.for_node(&source, variant),
            CodeLanguage::Java => recipe.for_java(&source, &project.main_class),
            CodeLanguage::C => {
                recipe.compile.add(&["-std=gnu11"]);
                if toolchain.dialect.is_strict_gcc {
                    recipe.compile.add(&["-fpermissive"]);
                }
                recipe.for_c_family(&source, toolchain, variant);
            }
            CodeLanguage::Cpp => {
                recipe.compile.add(&[&format!("-std=gnu++{standard}")]);
                if toolchain.dialect.lacks_bits_header {
                    recipe.supply("include/bits/stdc++.h", include_str!("support/stdc++.h"));
                    recipe.compile.add(&["-isystem", "include"]);
                }
                recipe.for_c_family(&source, toolchain, variant);
            }
        }
        recipe
    }

    fn supply(&mut self, name: &str, text: &str) {
        self.files.push((name.to_owned(), text.to_owned()));
    }

    fn for_python(&mut self, source: &str, variant: Variant) {
        // `-S` hides this machine's packages, since a judge has none.
        self.compile.add(&["-S", "-m", "py_compile", source]);
        self.supply("merge-once-start.py", include_str!("support/start.py"));
        let script = if variant == Variant::Probed { "probe.py" } else { source };
        self.run.add(&["-S", "-B", "merge-once-start.py", script]);
    }

    fn for_node(&mut self, source: &str, variant: Variant) {
        self.compile.add(&["--check", source]);
        // On the judge, the relative paths `dev/stdin` and `./dev/stdin` lead to the input too.
        self.input_name = "dev/stdin";
        self.run.add(&[&format!("--max-old-space-size={MEMORY_MEGABYTES}")]);
        if cfg!(unix) {
            // This is in kilobytes, and half of the most that macOS gives. On Windows the stack is fixed.
            self.run.add(&["--stack-size=32768"]);
        }
        if !cfg!(target_os = "linux") {
            self.supply("as-linux.cjs", include_str!("support/as-linux.cjs"));
            self.run.add(&["--require", "./as-linux.cjs"]);
        }
        if variant == Variant::Probed {
            self.run.add(&["--require", "./probe.cjs"]);
        }
        self.run.add(&[source]);
    }

    fn for_java(&mut self, source: &str, main_class: &str) {
        let shared = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en", "-Djava.io.tmpdir=."];
        for flag in shared.into_iter().chain([JAVA_QUICK_START, "-Xmx1g"]) {
            self.compile.add(&[&format!("-J{flag}")]);
        }
        self.compile.add(&["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", ".", source]);
        // The `java` on the PATH may be too old for what this `javac` makes.
        let beside = self.compile.program.with_file_name(format!("java{EXE_SUFFIX}"));
        self.run.program = if beside.is_file() { beside } else { which::which("java").unwrap_or(beside) };
        self.run.add(&shared);
        self.run.add(&[
            &format!("-Xmx{}m", MEMORY_MEGABYTES + JAVA_NURSERY_MEGABYTES),
            &format!("-Xmn{JAVA_NURSERY_MEGABYTES}m"),
            // This holds about a million calls. A larger stack only makes an endless recursion slow to overflow.
            "-Xss64m",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            "-cp",
            ".",
            main_class,
        ]);
        self.quick_start = Some(JAVA_QUICK_START);
        self.memory_bytes += JVM_BYTES;
    }

    fn for_c_family(&mut self, source: &str, toolchain: &Toolchain, variant: Variant) {
        self.run.program = "solution.exe".into();
        // On ARM, a plain `char` is unsigned.
        self.compile.add(&["-DONLINE_JUDGE", "-DBOJ", "-fsigned-char", "-fdiagnostics-color=never"]);
        self.compile.add(&["-o", "solution.exe", source]);
        self.compile.add(match variant {
            Variant::Untouched => &["-O2"],
            Variant::Probed => &["-O0", "-include", "probe.h", "probe.c"],
            Variant::ProbedWithBounds => &["-O0", "-include", "probe.h", "probe.c", "-fsanitize=bounds"],
            Variant::ProbedWithAssertions => {
                &["-O0", "-include", "probe.h", "probe.c", "-D_GLIBCXX_ASSERTIONS"]
            }
            Variant::ReturnChecked => &["-O1", "-fsanitize=return"],
        });
        if toolchain.dialect.is_clang {
            self.compile.add(&["-Wno-unknown-warning-option"]);
            self.compile.arguments.extend(CLANG_ERRORS.map(|name| format!("-Wno-error={name}")));
        }
        if cfg!(target_os = "macos") {
            self.compile.add(&[&format!("-Wl,-stack_size,{STACK_BYTES:#x}")]);
        } else if cfg!(windows) && toolchain.dialect.is_for_msvc {
            self.compile.add(&[&format!("-Wl,-stack:{STACK_BYTES}")]);
        } else if cfg!(windows) {
            self.compile.add(&[&format!("-Wl,--stack,{STACK_BYTES}")]);
        } else if variant == Variant::Untouched {
            self.supply("allocation.c", include_str!("support/allocation.c"));
            self.compile.add(&["allocation.c", "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc"]);
        }
        self.compile.add(&["-lm"]);
    }
}
