//! Regular expressions for what people type and books print.

/// A regular expression that is compiled once. Matching takes time in proportion to the text.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::Regex::new($source).expect("a pattern is well formed")
        });
        &*PATTERN
    }};
}
pub(in crate::games) use pattern;
