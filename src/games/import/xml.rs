//! XML within bounds, and values from it that are never guessed.

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::findings::{DEEPEST, MAX_PARTS, Problem, in_range};

/// The parser compares each entity, namespace and attribute of an element with all the others.
const MAX_ALIKE: usize = 64;
/// Enough for one character, as in Sephrasto's `&#160;`.
const LONGEST_ENTITY: usize = 8;

pub fn parse(text: &str) -> Result<Document<'_>, Problem> {
    let mut entities = text.split("<!ENTITY").skip(1).enumerate();
    if !entities.all(|(index, declaration)| index < MAX_ALIKE && is_harmless(declaration)) {
        return Err(Problem::Entities);
    }
    let is_crowded = |text: &str, with| text.matches(with).nth(MAX_ALIKE).is_some();
    let has_many_attributes = |tag: &str| tag.len() > 4 * MAX_ALIKE && is_crowded(in_tag(tag), "=");
    if is_crowded(text, "xmlns") || text.split('<').any(has_many_attributes) {
        return Err(Problem::TooComplex);
    }
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MAX_PARTS as u32, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        Error::NodesLimitReached => Problem::TooComplex,
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            Problem::Damaged { line: text.lines().count() }
        }
        _ => Problem::Damaged { line: error.pos().row as usize },
    })?;
    let is_too_deep = |node: Node| node.is_element() && node.ancestors().nth(DEEPEST + 1).is_some();
    if document.descendants().any(is_too_deep) { Err(Problem::TooComplex) } else { Ok(document) }
}

/// Up to the last quote, which leaves out the element's text unless that has quotes too.
fn in_tag(from_its_start: &str) -> &str {
    &from_its_start[..from_its_start.rfind(['"', '\'']).unwrap_or(0)]
}

/// Whether an entity is internal and short, and refers to no other.
fn is_harmless(declaration: &str) -> bool {
    let value = declaration.trim_start().split_once(char::is_whitespace).and_then(|(_, rest)| {
        let mut rest = rest.trim_start().chars();
        let quote = rest.next().filter(|quote| matches!(quote, '"' | '\''))?;
        rest.as_str().split_once(quote).map(|(value, _)| value)
    });
    value.is_some_and(|it| it.len() <= LONGEST_ENTITY && !it.replace("&#", "").contains('&'))
}

/// Every element below `parent` with one of these names.
pub fn all<'a>(parent: Node<'a, 'a>, names: &'a [&str]) -> impl Iterator<Item = Node<'a, 'a>> {
    parent.descendants().filter(|node| names.contains(&node.tag_name().name()))
}

/// The text of the first such element, or nothing.
pub fn text_of<'a>(parent: Node<'a, 'a>, names: &'a [&str]) -> &'a str {
    all(parent, names).next().and_then(|node| node.text()).unwrap_or_default().trim()
}

/// An attribute, or nothing.
pub fn word<'a>(node: Node<'a, 'a>, attribute: &str) -> &'a str {
    node.attribute(attribute).unwrap_or_default().trim()
}

pub fn number(node: Node, attribute: &str) -> Result<i32, Problem> {
    let owner = node.attribute("name").unwrap_or(node.tag_name().name());
    let what = || format!("{owner} {attribute}");
    let text = node.attribute(attribute).ok_or_else(|| Problem::missing(&what()))?;
    in_range(text.trim().parse().ok(), &what())
}

/// For an attribute that the format leaves out where it is `default`.
pub fn number_or(node: Node, attribute: &str, default: i32) -> Result<i32, Problem> {
    if node.has_attribute(attribute) { number(node, attribute) } else { Ok(default) }
}
