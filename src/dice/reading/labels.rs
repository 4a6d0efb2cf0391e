//! Notes on a label that holds what was probably meant to be rolled: further dice, or a rule.

use super::pieces::{Kind, Piece};
use super::shapes::Dice;
use crate::dice::error::Error;
use crate::dice::notation::syntax::Request;
use crate::dice::notation::typed::{Cause, Note};

type GoesWith = fn(Dice) -> bool;
/// Reads a text without looking into its label.
type Read = fn(&str) -> Result<Request, Error>;

/// Dice Maiden's names for the rules of a game that are also words, and the dice that they go with.
/// Those that are no words are refused by the `vocabulary`.
const GAME_RULES: [(&str, GoesWith); 8] = [
    ("wit", |_| true),
    ("ww", |_| true),
    ("fitd", |_| true),
    ("bnw", |_| true),
    ("alien", is_d6),
    ("sil", is_d6),
    ("cd", is_d6),
    ("conan", |dice| dice.sides() == Some(20) && dice.count() > 1),
];

/// After a count of hits, Dice Maiden counts botches with the one and cancels ones with the other.
const COUNTING_RULES: [&str; 2] = ["b", "c"];

/// `1d10 wit` is a d10 with a label here, and a die that explodes both ways to Dice Maiden.
pub fn foreign_rule(text: &str, pieces: &[Piece]) -> Option<Note> {
    let is_word = |piece: &Piece| matches!(piece.kind, Kind::Word);
    let runs = pieces.chunk_by(|one, next| is_word(one) && is_word(next));
    let lone_words = runs.filter_map(|run| match run {
        [word] if is_word(word) => Some(&text[word.span.clone()]),
        _ => None,
    });
    let has = |test: &dyn Fn(Kind) -> bool| pieces.iter().any(|piece| test(piece.kind));
    let games = GAME_RULES.into_iter().filter_map(|(name, fits)| {
        has(&|kind| matches!(kind, Kind::Dice(dice) if fits(dice))).then_some(name)
    });
    let counts = has(&|kind| matches!(kind, Kind::Modifier(it) if it.name.starts_with(['t', 'T'])));
    let mut rules = games.chain(COUNTING_RULES.into_iter().filter(|_| counts));
    let rule = rules.find(|rule| lone_words.clone().any(|word| word.eq_ignore_ascii_case(rule)))?;
    Some(Note { cause: Cause::ForeignRule(rule), offers: Vec::new() })
}

fn is_d6(dice: Dice) -> bool {
    dice.sides() == Some(6)
}

/// `d20 # attack; d8 # damage` is one roll with a long label.
pub fn further_rolls(request: &Request, read: Read) -> Option<Note> {
    let (own_label, rest) = request.label.as_deref()?.split_once(';')?;
    let texts = rest.split(';').filter(|text| !text.trim().is_empty());
    let further = Vec::from_iter(texts.map(|text| (text, read(text))));
    let has_dice = |text: &str| read(text).is_ok_and(|it| it.has_dice());
    let is_roll = |(text, read): &(&str, Result<Request, Error>)| match read {
        _ if text.trim_start().starts_with('$') => true,
        // `b` and `advantage` can be dice, but hardly in a label.
        _ if !text.contains(|it: char| it.is_ascii_digit()) => false,
        Ok(request) => request.has_dice(),
        Err(error) => error.offers.iter().any(|offer| has_dice(offer)),
    };
    further.iter().any(is_roll).then(|| {
        let label = Some(own_label.trim().to_owned()).filter(|label| !label.is_empty());
        let further = further.into_iter().map(|(_, read)| read.ok().filter(Request::has_dice));
        let rolls: Option<Vec<_>> =
            [Some(Request { label, ..request.clone() })].into_iter().chain(further).collect();
        let offers = rolls.and_then(|rolls| as_one_text(&rolls, read));
        Note { cause: Cause::DiceInLabel, offers: Vec::from_iter(offers) }
    })
}

/// Each label becomes a tag of its roll. Where one cannot, they all become one label.
fn as_one_text(rolls: &[Request], read: Read) -> Option<String> {
    let notation = |roll: &Request| roll.typed.spell(roll.notation());
    let tag = |roll: &Request| String::from_iter(roll.label.iter().map(|it| format!("[{it}]")));
    let tagged = Vec::from_iter(rolls.iter().map(|roll| notation(roll) + &tag(roll))).join("; ");
    let labels = Vec::from_iter(rolls.iter().filter_map(|roll| roll.label.as_deref())).join(" · ");
    let labelled = format!("{} # {labels}", Vec::from_iter(rolls.iter().map(notation)).join("; "));
    let tagged = (!labels.contains(['[', ']'])).then_some(tagged);
    let mut meant = tagged.into_iter().chain([labelled]).filter_map(|text| read(&text).ok());
    meant.next().map(|it| it.as_typed()).filter(|offer| read(offer).is_ok())
}
