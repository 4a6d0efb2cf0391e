//! JSON within bounds, and values from it that are never guessed.

use serde_json::Value;

use super::findings::{DEEPEST, MAX_PARTS, Problem, in_range};

pub fn parse(text: &str) -> Result<Value, Problem> {
    if is_too_complex(text) {
        return Err(Problem::TooComplex);
    }
    serde_json::from_str(text).map_err(|error| Problem::Damaged { line: error.line() })
}

/// A value takes sixteen times the room of the shortest text for it, so they are counted first.
fn is_too_complex(text: &str) -> bool {
    let (mut depth, mut values, mut in_string, mut is_escaped) = (0_usize, 0, false, false);
    text.bytes().any(|byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' => (depth, values) = (depth + 1, values + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            _ => {}
        }
        depth > DEEPEST || values > MAX_PARTS
    })
}

/// What stands at a path such as `attr/lp`.
pub fn at<'a>(parent: &'a Value, path: &str) -> Result<&'a Value, Problem> {
    let found = path.split('/').try_fold(parent, |value, key| value.get(key));
    found.filter(|value| !value.is_null()).ok_or_else(|| Problem::missing(path))
}

pub fn number(parent: &Value, path: &str) -> Result<i32, Problem> {
    in_range(at(parent, path)?.as_i64(), path)
}

/// For a key that the format leaves out where it is `default`.
pub fn number_or(parent: &Value, path: &str, default: i32) -> Result<i32, Problem> {
    at(parent, path).map_or(Ok(default), |value| in_range(value.as_i64(), path))
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}
