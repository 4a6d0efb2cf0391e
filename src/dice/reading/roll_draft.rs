//! One roll while it is being drafted, and what words about the whole of it do to it.

use super::dialects;
use super::shapes::Dice;
use super::vocabulary::Scale;
use crate::dice::notation::syntax::End;

#[derive(Default)]
pub struct RollDraft<'t> {
    pub repeat: Option<&'t str>,
    pub items: Vec<Item<'t>>,
    /// A difficulty that was named before the dice.
    pub target: Option<&'t str>,
    pub is_sorted: bool,
}

pub enum Item<'t> {
    Dice(Term<'t>),
    Number(&'t str),
    /// The dice of a game, or a whole check.
    OtherDice(String),
    Sign(&'t str),
    Comparison(&'t str),
    Tag(&'t str),
    Words(Vec<&'t str>),
}

pub struct Term<'t> {
    pub dice: Dice<'t>,
    pub count: u32,
    pub modifiers: Vec<String>,
    /// Its modifiers act in Dice Maiden's order, and not in that in which they were typed.
    pub is_staged: bool,
}

impl Item<'_> {
    fn is_value(&self) -> bool {
        !matches!(self, Self::Sign(_) | Self::Comparison(_) | Self::Words(_))
            || matches!(self, Self::Sign(")"))
    }
}

impl<'t> RollDraft<'t> {
    /// The last item that is no word.
    pub fn last(&self) -> Option<&Item<'t>> {
        self.items.iter().rfind(|item| !matches!(item, Item::Words(_)))
    }

    pub fn ends_in_value(&self) -> bool {
        self.last().is_some_and(Item::is_value)
    }

    pub fn has_dice(&self) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Dice(_) | Item::OtherDice(_)))
    }

    pub fn is_check(&self) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Comparison(_)))
    }

    pub fn has_bonus(&self) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Sign("+" | "-")))
    }

    /// Whether it ends in an explosion or reroll that has no number.
    pub fn awaits_condition(&self) -> bool {
        let Some(Item::Dice(term)) = self.items.last() else { return false };
        let is_bare = |it: &String| !it.ends_with(|it: char| it.is_ascii_digit());
        term.modifiers.last().is_some_and(|it| dialects::stage(it) == 0 && is_bare(it))
    }

    pub fn has_function(&self) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Sign(sign) if sign.len() > 1))
    }

    /// An attack or a new ability score is made several times, but `1d6 x 10` is a treasure.
    pub fn is_worth_repeating(&self) -> bool {
        self.items.iter().any(|item| match item {
            Item::Dice(term) => {
                self.has_bonus() || term.dice.sides() == Some(20) || !term.modifiers.is_empty()
            }
            other => matches!(other, Item::OtherDice(_)),
        })
    }

    /// How many brackets are open.
    pub fn depth(&self) -> usize {
        self.items.iter().fold(0, |depth: usize, item| match item {
            Item::Sign(")") => depth.saturating_sub(1),
            Item::Sign(sign) if sign.ends_with('(') => depth + 1,
            _ => depth,
        })
    }

    pub fn terms(&mut self) -> impl DoubleEndedIterator<Item = &mut Term<'t>> {
        self.items
            .iter_mut()
            .filter_map(|it| if let Item::Dice(term) = it { Some(term) } else { None })
    }

    /// Puts what there is so far in brackets, where an operator after it would take only a part.
    pub fn enclose(&mut self) {
        if self.has_bonus() {
            let leading = self.items.iter().take_while(|it| matches!(it, Item::Words(_))).count();
            self.items.insert(leading, Item::Sign("("));
            self.items.push(Item::Sign(")"));
        }
    }

    /// Fails unless the roll has exactly one d20 of which nothing is kept or dropped yet.
    pub fn give_advantage(&mut self, end: End) -> Option<()> {
        let mut d20s = self.terms().filter(|term| term.dice.sides() == Some(20));
        let (term, None) = (d20s.next()?, d20s.next()) else { return None };
        let only_rerolls = term.modifiers.iter().all(|it| it.starts_with('r'));
        (term.count <= 2 && only_rerolls).then(|| {
            term.count = 2;
            term.modifiers.push(format!("k{end}1"));
        })
    }

    /// A critical hit doubles the dice in D&D, and the total in Pathfinder and The Dark Eye.
    pub fn scale(&mut self, scale: Scale, doubles_dice: bool) -> Option<()> {
        let is_damage = !self.is_check()
            && !self.items.iter().any(|item| matches!(item, Item::OtherDice(_)))
            && self.terms().all(|term| term.dice.sides() < Some(20));
        let selects = self.terms().flat_map(|it| &it.modifiers).any(|it| dialects::stage(it) > 0);
        if !is_damage {
            return None;
        } else if doubles_dice && scale != Scale::Half && !selects {
            self.terms().for_each(|term| term.count = term.count.saturating_mul(2));
        } else {
            self.enclose();
            let sign = if scale == Scale::Half { "/" } else { "*" };
            self.items.extend([Item::Sign(sign), Item::Number("2")]);
        }
        Some(())
    }

    /// Whether words stand in the middle of its sum, where they can only be tags.
    pub fn has_inner_words(&self) -> bool {
        let is_inner = |items: &[Item]| matches!(items, [value, Item::Words(_), Item::Sign("+" | "-")] if value.is_value());
        self.items.windows(3).any(is_inner)
    }

    /// Words become tags where they can if `prefers_tags`, and are otherwise added to `label`.
    pub fn write(self, prefers_tags: bool, label: &mut Vec<String>) -> String {
        let mut notation = self.repeat.map(|times| format!("{times}x ")).unwrap_or_default();
        let mut takes_tag = false;
        for item in self.items {
            let is_taggable = item.is_value() && !matches!(item, Item::Tag(_));
            match item {
                Item::Dice(mut term) => {
                    if term.is_staged {
                        term.modifiers.sort_by_key(|modifier| dialects::stage(modifier));
                    }
                    let Dice { letter, sides, .. } = term.dice;
                    notation += &format!("{}{letter}{sides}", term.count);
                    notation.extend(term.modifiers);
                }
                Item::OtherDice(dice) => notation += &dice,
                Item::Number(text) | Item::Tag(text) | Item::Sign(text @ ")") => notation += text,
                Item::Sign(sign) | Item::Comparison(sign) => notation += &format!(" {sign} "),
                Item::Words(words) => {
                    let words = words.join(" ");
                    let words = words.trim_end_matches(['.', ':', ' ']).trim_start();
                    let is_zones = notation.trim_end_matches('6').ends_with(['z', 'h', 't']);
                    if takes_tag && !is_zones && (prefers_tags || words.len() == 1) {
                        notation += &format!("[{words}]");
                    } else if !words.is_empty() {
                        label.push(words.to_owned());
                    }
                }
            }
            takes_tag = is_taggable;
        }
        notation.extend(self.target.map(|target| format!(" >= {target}")));
        notation + if self.is_sorted { " sort" } else { "" }
    }
}
