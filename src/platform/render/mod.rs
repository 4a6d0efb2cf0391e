//! SVG to pixels, and pixels to files.
//!
//! [`png`] draws one whole document. A picture that is drawn again and again from the same parts is
//! a [`Collage`], whose parts are rasterised once. All of it keeps a processor busy for
//! milliseconds, so it runs off the async threads.

mod animation;
mod canvas;
mod collage;
mod colour;
mod font;
mod part;
mod scene;
mod sprites;

use std::borrow::Cow;

use anyhow::{Context, ensure};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

pub use self::animation::Animation;
pub use self::canvas::Canvas;
pub use self::collage::Collage;
pub use self::colour::Colour;
pub use self::font::Font;
pub use self::part::Part;
pub use self::scene::{Painter, Scene, TextFile};

/// No picture of ours comes near this, and it keeps a wrong size from exhausting memory.
const MAX_SIDE: u32 = 4096;

/// Draws an SVG document at its own size. What it leaves transparent comes out black.
pub fn png(svg: &str) -> anyhow::Result<Vec<u8>> {
    Canvas::from(&rasterise(svg)?).to_png()
}

/// Parses and rasterises an SVG document. Its text is set in a [`Font`], whatever it asks for.
pub fn rasterise(svg: &str) -> anyhow::Result<Pixmap> {
    let resolvers = usvg::Resolvers { font: font::resolver(), ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .context("the picture is not valid SVG")?;
    let (width, height) = tree.size().to_int_size().dimensions();
    ensure!(width.max(height) <= MAX_SIDE, "a picture of {width}×{height} pixels is too large");
    let mut pixmap = Pixmap::new(width, height).context("the picture is empty")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// Makes text safe as the content of an element or a quoted attribute.
/// Control characters, most of which XML forbids, become spaces.
pub fn escape(text: &str) -> Cow<'_, str> {
    fn replacement(character: char) -> Option<&'static str> {
        match character {
            '&' => Some("&amp;"),
            '<' => Some("&lt;"),
            '>' => Some("&gt;"),
            '"' => Some("&quot;"),
            '\'' => Some("&apos;"),
            '\u{fffe}' | '\u{ffff}' => Some(" "),
            _ => character.is_control().then_some(" "),
        }
    }

    if text.chars().all(|character| replacement(character).is_none()) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match replacement(character) {
            Some(entity) => escaped.push_str(entity),
            None => escaped.push(character),
        }
    }
    Cow::Owned(escaped)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn document(content: &str) -> String {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="200" height="40">{content}</svg>"#
        )
    }

    #[test]
    fn text_is_drawn_whatever_family_it_names() {
        let draw = |family: &str| {
            rasterise(&document(&format!(r#"<text y="30" {family}>Tank</text>"#))).unwrap()
        };
        assert!(draw("").pixels().iter().any(|pixel| pixel.alpha() > 0));
        assert!(draw("") == draw(r#"font-family="Comic Sans MS""#));
        assert!(draw("") == draw(r#"font-family="monospace""#));
        assert!(draw("") != draw(r#"font-weight="bold""#));
    }

    #[test]
    fn escaped_text_stays_text() {
        let text = escape("</text><svg>&\"'\u{0}\u{ffff}");
        assert_eq!(text, "&lt;/text&gt;&lt;svg&gt;&amp;&quot;&apos;  ");
        rasterise(&document(&format!(r#"<text id="{text}">{text}</text>"#))).unwrap();
    }

    #[test]
    fn a_png_holds_the_pixels_that_were_drawn() {
        let file = png(&document(r##"<rect width="100" height="40" fill="#102030"/>"##)).unwrap();
        let decoded = Pixmap::decode_png(&file).unwrap();
        let colour = |x| decoded.pixel(x, 20).map(|it| [it.red(), it.green(), it.blue()]);
        assert_eq!((decoded.width(), decoded.height()), (200, 40));
        assert_eq!((colour(99), colour(100)), (Some([0x10, 0x20, 0x30]), Some([0, 0, 0])));
    }

    #[test]
    fn a_broken_or_huge_document_is_an_error() {
        assert_eq!(png("<svg").unwrap_err().to_string(), "the picture is not valid SVG");
        let huge = document("").replace("\"200\"", "\"90000\"");
        assert!(png(&huge).unwrap_err().to_string().contains("90000×40"));
    }
}
