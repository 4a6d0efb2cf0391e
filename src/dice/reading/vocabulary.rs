//! Every word that means something in a roll, in English and German.

use crate::dice::error::Problem;
use crate::dice::notation::syntax::End;

/// A word that changes what is rolled, and so never passes for a label.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Advantage(End),
    /// `vs` leaves open whether high or low is good.
    Versus,
    /// `DC` does not.
    Target,
    Sign(&'static str),
    /// After a number: `6 times`.
    Times,
    /// Before a number: Avrae's `!rr 6`.
    Repeat,
    Keep,
    Drop,
    End(End),
    Sort,
    ToHit,
    Explode,
    Scale(Scale),
    Easing(Easing),
    /// One that we do not act on. Its problem says how to do it.
    Refused(Problem),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Critical,
    Half,
    Double,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Easing {
    Harder,
    Easier,
}

/// Phrases in lower case, with commas between them.
const RULES: [(Rule, &str); 26] = [
    (Rule::Advantage(End::Highest), "adv,advantage,w/ adv,w/adv,w/ advantage,vorteil"),
    (
        Rule::Advantage(End::Lowest),
        "dis,disadv,disad,disadvantage,w/ dis,w/dis,w/ disadvantage,nachteil",
    ),
    (Rule::Versus, "vs.,vs,versus,against,gegen"),
    (Rule::Target, "dc,ac,tn,difficulty,threshold,sg,rk,schwierigkeit,schwellenwert"),
    (Rule::Sign("+"), "plus"),
    (Rule::Sign("-"), "minus"),
    (Rule::Sign("<"), "under,below,unter"),
    (Rule::Times, "times,mal"),
    (Rule::Repeat, "!rr,!multiroll"),
    (Rule::Keep, "keep,keeping,take,behalte,behalten,nimm"),
    (Rule::Drop, "drop,dropping,discard,streiche,streichen"),
    (
        Rule::End(End::Highest),
        "highest,higher,high,best,top,höchste,höchsten,höchster,höhere,höheren,beste,besten",
    ),
    (
        Rule::End(End::Lowest),
        "lowest,lower,low,worst,niedrigste,niedrigsten,niedrigster,niedrigere,niedrigeren,\
         schlechteste,schlechtesten",
    ),
    (Rule::Sort, "sort,sorted,sortiert"),
    (Rule::ToHit, "to hit,zum treffen,auf treffer"),
    (Rule::Explode, "explode,explodes,exploding,explodierend,explodieren"),
    (Rule::Scale(Scale::Critical), "crit,critical hit,critical,krit,kritisch,kritischer treffer"),
    (Rule::Scale(Scale::Half), "half,halved,halb,halbiert,halber,hälfte"),
    (Rule::Scale(Scale::Double), "double,doubled,doppelt,doppelter,verdoppelt"),
    (
        Rule::Refused(Problem::VisibilityInText),
        "private,privately,blind,secret,secretly,hidden,whisper,gm,privat,geheim,verdeckt,\
         visibility:,sichtbarkeit:,/gmroll,/gmr,/gr,/blindroll,/broll,/br,/selfroll,/sr,/w",
    ),
    (Rule::Refused(Problem::OptionInText), "label:,kind:,beschriftung:,art:"),
    (
        Rule::Refused(Problem::RerollInWords),
        "reroll,rerolling,re-roll,gwf,great weapon fighting,neu würfeln,wiederholen",
    ),
    (Rule::Refused(Problem::BoundInWords), "min,max,minimum,maximum,mindestens,höchstens"),
    (
        Rule::Refused(Problem::Unsupported),
        "twice,triple,zweimal,elven accuracy,even,odd,round,rounded,abs,successes,erfolge,\
         nr,ul,wng,gb,gbs,dh,cpr,cpd,hsn,hsk,hsh,mnm,!rrr,!iterroll",
    ),
    (Rule::Easing(Easing::Harder), "harder by,erschwert,erschwernis"),
    (Rule::Easing(Easing::Easier), "easier by,erleichtert,erleichterung"),
];

/// They lead up to a rule word, and say nothing by themselves.
const FILLERS: &str = "with,at,the,and,a,roll,dice,die,of,mit,im,und,der,den,das,würfel";
const NEGATIONS: &str = "no,not,without,kein,keine,keinen,nicht,ohne";
const CONJUNCTIONS: &str = "and,then,und,dann,&";
/// Before the number of `erschwert um 3`.
const BY: &str = "um,von";
const ALTERNATIVES: &str = "or,oder";
/// The targets that only a d20 is rolled against.
const CLASSES: &str = "dc,ac,sg,rk";
/// Rule words that are none before another word: `high jump`.
const EVERYDAY: &str = "high,higher,low,lower,top,best,worst";
const NUMBERS: [&str; 20] = [
    "one,eins,ein,einen",
    "two,zwei,beiden",
    "three,drei",
    "four,vier",
    "five,fünf",
    "six,sechs",
    "seven,sieben",
    "eight,acht",
    "nine,neun",
    "ten,zehn",
    "eleven,elf",
    "twelve,zwölf",
    "thirteen,dreizehn",
    "fourteen,vierzehn",
    "fifteen,fünfzehn",
    "sixteen,sechzehn",
    "seventeen,siebzehn",
    "eighteen,achtzehn",
    "nineteen,neunzehn",
    "twenty,zwanzig",
];
/// With any of these, a count is too large to be read from words.
const LARGE_NUMBERS: [&str; 13] = [
    "twenty", "thirty", "forty", "fifty", "sixty", "zig", "ßig", "hundred", "hundert", "thousand",
    "tausend", "dozen", "dutzend",
];
/// Shorter rule words are one letter away from too many ordinary ones.
const SHORTEST_MISSPELLED: usize = 7;

/// What adds to the dice of one game, and is a label beside any others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Boost {
    FatePoint,
    Trait,
    Edge,
    /// Any of the ways to one more die in Blades.
    BonusDie,
}

const BOOSTS: [(Boost, &str); 4] = [
    (Boost::BonusDie, "push,pushed,assist,assisted,bargain"),
    (Boost::FatePoint, "fate point,fatepoint,fate,schip,schicksalspunkt"),
    (Boost::Trait, "trait,eigenheit"),
    (Boost::Edge, "edge"),
];

/// In a stat block: what comes before the bonus of an attack, before its damage, and after that.
pub const ATTACK_ROLL: &str = "attack roll:,angriffswurf:";
pub const HIT: &str = "hit:,treffer:";
pub const DAMAGE: &str = "damage,schaden";

/// The longest rule that `text` starts with, and its length.
pub fn rule(text: &str) -> Option<(Rule, usize)> {
    let found = RULES.iter().filter_map(|(rule, phrases)| Some((*rule, phrase(text, phrases)?)));
    found.max_by_key(|(_, length)| *length)
}

/// The boost that `text` starts with, and its length. One with a trait has the more dice.
pub fn boost(text: &str) -> Option<(Boost, usize)> {
    let misspelled = |text: &str, words: &str| {
        let word = text.split(|it: char| !it.is_alphabetic()).next()?;
        let is_near = |known: &str| {
            let is_no_other_word = known.len() > 4
                || known.chars().all(|it| word.contains(it)) && word.len() == known.len();
            is_no_other_word && strsim::osa_distance(&word.to_lowercase(), known) == 1
        };
        words.split(',').any(is_near).then_some(word.len())
    };
    let found = |text: &str| {
        BOOSTS.iter().find_map(|(it, words)| {
            Some((*it, phrase(text, words).or_else(|| misspelled(text, words))?))
        })
    };
    let (boost, length) = found(text)?;
    let has_a_trait = text.split(' ').filter_map(found).any(|it| it.0 == Boost::Trait);
    Some((if boost == Boost::FatePoint && has_a_trait { Boost::Trait } else { boost }, length))
}

/// The rule word that differs from this one by a single letter, or by two that are swapped.
pub fn nearest_rule(word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    let is_near = |(rule, known): &(Rule, &str)| {
        let is_worth_it = match known.chars().count() {
            SHORTEST_MISSPELLED.. => word.strip_suffix('s') != Some(known),
            _ => {
                matches!(rule, Rule::Advantage(_) | Rule::Scale(Scale::Critical))
                    && word.len() == known.len()
                    && known.chars().all(|it| word.contains(it))
            }
        };
        is_worth_it
            && word.len().abs_diff(known.len()) <= 2
            && strsim::damerau_levenshtein(&word, known) == 1
    };
    let mut all = RULES.iter().flat_map(|(rule, words)| words.split(',').map(|it| (*rule, it)));
    all.find(is_near).map(|it| it.1)
}

/// The length of the longest of `phrases` that `text` starts with, as whole words.
pub fn phrase(text: &str, phrases: &str) -> Option<usize> {
    let matches = |phrase: &&str| {
        let Some((start, rest)) = text.split_at_checked(phrase.len()) else { return false };
        let goes_on = rest.strip_prefix('-').filter(|it| !starts_with_die(it)).unwrap_or(rest);
        start.chars().flat_map(char::to_lowercase).eq(phrase.chars())
            && (phrase.ends_with(':') || !goes_on.starts_with(char::is_alphabetic))
    };
    phrases.split(',').filter(matches).map(str::len).max()
}

fn starts_with_die(text: &str) -> bool {
    matches!(text.as_bytes(), [b'd' | b'D' | b'w' | b'W', b'0'..=b'9', ..])
}

pub fn is_filler(word: &str) -> bool {
    is_among(word, FILLERS)
}

pub fn is_negation(word: &str) -> bool {
    is_among(word, NEGATIONS)
}

pub fn is_conjunction(word: &str) -> bool {
    is_among(word, CONJUNCTIONS)
}

pub fn is_alternative(word: &str) -> bool {
    is_among(word, ALTERNATIVES)
}

pub fn is_by(word: &str) -> bool {
    is_among(word, BY)
}

pub fn is_class(word: &str) -> bool {
    is_among(word, CLASSES)
}

pub fn is_everyday(word: &str) -> bool {
    is_among(word, EVERYDAY)
}

pub fn number(word: &str) -> Option<usize> {
    NUMBERS.iter().position(|words| is_among(word, words)).map(|index| index + 1)
}

pub fn is_large_number(word: &str) -> bool {
    LARGE_NUMBERS.iter().any(|it| word.to_lowercase().contains(it)) && number(word).is_none()
}

fn is_among(word: &str, words: &str) -> bool {
    phrase(word, words) == Some(word.len())
}

/// What a modifier's name means, here or to another bot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// Keeping or dropping, which is the same everywhere. It needs no number.
    Selects,
    Same,
    /// Ours, but after a space it is also Dice Maiden's, where it is this name and comparison.
    Differs(&'static str, &'static str),
    /// Another bot's alone: our name for it, and what a bare number means there.
    Foreign(&'static str, &'static str),
    /// Foundry's explosion, or a product, or a repeat.
    LetterX,
    Lacking,
}

pub const MODIFIERS: [(Meaning, &str); 14] = [
    (Meaning::Selects, "k,kh,kl,d,dl,dh,pl,ph"),
    (Meaning::Same, "!,!!,!o,!p,ro,rr,mi,min,ma,max,t,f,>>,<<,@"),
    (Meaning::Differs("!o", ">="), "e"),
    (Meaning::Differs("ro", "<="), "r"),
    (Meaning::Foreign("!", ">="), "ie"),
    (Meaning::Foreign("!o", "="), "xo"),
    (Meaning::Foreign("r", "<="), "ir"),
    (Meaning::Foreign("ro", ">="), "rg"),
    (Meaning::Foreign("r", ">="), "irg"),
    (Meaning::Foreign("t", "<="), "tl"),
    (Meaning::Foreign("t", "="), "cs"),
    (Meaning::Foreign("f", "="), "df"),
    (Meaning::LetterX, "x"),
    (Meaning::Lacking, "km,ds,cf,sf,ms,mt,ra,sa,sd"),
];
