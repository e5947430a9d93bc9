//! What the page's compiler lacks is told apart from the student's mistakes.

use merge_once::unstable::{Code, CodeLanguage, Report};

#[test]
fn only_the_page_compilers_own_words_are_a_limit() {
    for (language, message, limit) in [
        (CodeLanguage::Cpp, "the page lacks 'immintrin.h'", Some("immintrin.h")),
        (CodeLanguage::C, "the page lacks 'nested functions'", Some("nested functions")),
        (CodeLanguage::C, "'conio.h' file not found", None),
        (CodeLanguage::Python, "No module named 'colections'", None),
        (CodeLanguage::Python, "the page lacks 'nothing'", None),
    ] {
        let code = Code::new("", language);
        let report = Report::of_compile_errors(&code, &format!("error: {message}\n"), 5);
        assert_eq!(report.limit_of_page(&code).as_deref(), limit, "{message}");
    }
}
