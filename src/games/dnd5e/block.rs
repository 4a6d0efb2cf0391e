//! A monster's stat block, in the layouts of SRD 5.1 and 5.2.

use super::GAME;
use super::abilities::{self, ABILITIES, SKILLS};
use crate::games::d20;
use crate::games::import::Imported;
use crate::games::import::block::{Block, dice_in, number};
use crate::games::import::findings::SheetBuilder;
use crate::games::pattern;
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::traits;
use crate::games::sheet::value::plus;

/// What is always dealt, and of which types.
struct Damage {
    dice: String,
    types: Vec<String>,
    /// The text goes on to another amount, which holds only sometimes.
    has_more: bool,
}

pub fn is_one(block: &Block) -> bool {
    block.has(pattern!(r"(?:Armor Class|\bAC):?\s*\d")) && scores(block).is_some()
}

pub fn read(block: &Block) -> Imported {
    let mut found = SheetBuilder::default();
    // `40 + 10 for each spell level` is no number.
    let plain = |label: &regex::Regex| {
        label.captures(&block.text).filter(|it| it.get(2).is_none()).and_then(|it| number(&it[1]))
    };
    found.expected_stat("AC", plain(pattern!(r"(?:Armor Class|\bAC):?\s*(\d+)( ?\+)?")));
    found.expected_stat("HP", plain(pattern!(r"(?:Hit Points|\bHP):?\s*(\d+)( ?\+)?")));
    for (name, body) in paragraphs(&block.text) {
        // Each can turn a failed save, which the app would then call wrongly.
        if ["Magic Resistance", "Legendary Resistance", "Evasion"]
            .iter()
            .any(|it| name.ends_with(it))
        {
            found.skip(name.trim_start_matches("Traits "));
        }
        add_action(&mut found, &name, &body);
    }
    let scores = scores(block);
    match scores {
        Some(scores) => add_saves(&mut found, block, scores.map(|it| it.1)),
        None => found.skip("saves"),
    }
    add_skills(&mut found, block);
    add_lists(&mut found, block);
    let initiative =
        block.number(pattern!(r"Initiative:?\s*([+-]\s?\d+)")).or(scores.map(|it| it[1].0));
    found.finish(&block.name, &GAME, initiative.map(|it| plus("1d20", it)))
}

/// Each ability's modifier and save. Which layout the numbers have shows in whether the modifiers fit the scores.
fn scores(block: &Block) -> Option<[(i32, i32); 6]> {
    let text = &block.text[pattern!(r"(?i)\bstr(?:ength)?[\s|\d]").find(&block.text)?.start()..];
    let (mut order, mut numbers) = (Vec::new(), Vec::new());
    for token in pattern!(r"\p{L}+|[+-]? ?\d+").find_iter(text).take(100) {
        order.extend(abilities::place_of(token.as_str()).filter(|it| !order.contains(it)));
        numbers.extend(number(token.as_str()));
    }
    let order: [usize; 6] = order.try_into().ok()?;
    // The places of the nth ability's score, modifier and save.
    let layouts: [fn(usize) -> [usize; 3]; 3] = [
        |n| [3 * n, 3 * n + 1, 3 * n + 2],
        |n| [2 * n, 2 * n + 1, 2 * n + 1],
        |n| [n, 6 + n, 12 + n],
    ];
    layouts.into_iter().find_map(|layout| {
        let (mut read, mut misfits) = ([(0, 0); 6], 0);
        for (nth, ability) in order.into_iter().enumerate() {
            let [score, modifier, save] = layout(nth).map(|place| numbers.get(place).copied());
            misfits += usize::from(d20::modifier(score?) != modifier?);
            read[ability] = (modifier?, save?);
        }
        // The books have a misprint here and there.
        (misfits <= 1).then_some(read)
    })
}

/// The names and bonuses of a list such as `Str +9, Con +9`, as far as `is_known` goes.
fn bonuses(text: &str, is_known: impl Fn(&str) -> bool) -> Vec<(String, i32)> {
    let (mut rest, mut listed) = (text, Vec::new());
    while let Some(entry) =
        pattern!(r"^[\s,;]*(\p{L}[\p{L}\s]{1,20}?)\s*([+-]\s?\d+)").captures(rest)
    {
        let name = Vec::from_iter(entry[1].split_whitespace()).join(" ");
        let Some(bonus) = number(&entry[2]).filter(|_| is_known(&name)) else { break };
        listed.push((name, bonus));
        rest = &rest[entry.get_match().end()..];
    }
    listed
}

fn after<'t>(block: &'t Block, label: &regex::Regex) -> Option<&'t str> {
    Some(&block.text[label.find(&block.text)?.end()..])
}

fn add_saves(found: &mut SheetBuilder, block: &Block, mut saves: [i32; 6]) {
    let listed = after(block, pattern!(r"(?:Saving\s+Throws|\bSaves):?")).unwrap_or_default();
    for (name, bonus) in bonuses(listed, |name| abilities::place_of(name).is_some()) {
        abilities::place_of(&name).into_iter().for_each(|place| saves[place] = bonus);
    }
    for ((name, _), bonus) in ABILITIES.iter().zip(saves) {
        found.roll(Group::Attributes, Purpose::Save, &format!("{name} save"), plus("1d20", bonus));
    }
}

fn add_skills(found: &mut SheetBuilder, block: &Block) {
    let known = |name: &str| SKILLS.iter().map(|it| it.0).find(|it| it.eq_ignore_ascii_case(name));
    let listed = after(block, pattern!(r"\bSkills:?")).unwrap_or_default();
    for (name, bonus) in bonuses(listed, |name| known(name).is_some()) {
        found.skill(Group::Skills, known(&name).unwrap_or(&name), plus("1d20", bonus));
    }
}

/// A type that is resisted only under a condition is listed so that it is never applied by itself.
fn add_lists(found: &mut SheetBuilder, block: &Block) {
    let end = pattern!(r"(?m)\b(?:Challenge|CR)\b|^(?i:traits|actions)$")
        .find(&block.text)
        .map_or(block.text.len(), |it| it.start());
    let labels = pattern!(
        r"(Condition |Damage )?\b(Resistances?|Immunities|Vulnerabilities|Senses|Gear|Languages|Skills)\b"
    );
    let labels = Vec::from_iter(labels.captures_iter(&block.text[..end]));
    for (place, label) in labels.iter().enumerate() {
        let list = match &label[2] {
            _ if label.get(1).is_some_and(|it| it.as_str() == "Condition ") => continue,
            "Resistances" | "Resistance" => "resistance",
            "Immunities" => "immunity",
            "Vulnerabilities" => "vulnerability",
            _ => continue,
        };
        let until = labels.get(place + 1).map_or(end, |it| it.get_match().start());
        for group in block.text[label.get_match().end()..until].split(';').map(str::to_lowercase) {
            let has_a_condition =
                pattern!(r"\b(?:from|that|nonmagical|while|except)\b").is_match(&group);
            for kind in
                group.split(|it: char| !it.is_alphabetic()).filter(|it| traits::is_damage_type(it))
            {
                found.list(
                    list,
                    if has_a_condition { format!("{kind} sometimes") } else { kind.into() },
                );
            }
        }
    }
}

/// Each trait and action: a few capitalised words and a full stop, and the text up to the next, on one line.
fn paragraphs(text: &str) -> Vec<(String, String)> {
    let heading = pattern!(
        r"(?m)(?:^|\.\s?)(?:- )?((?:Actions )?\p{Lu}[\p{L}'’-]*(?: (?:\p{Lu}[\p{L}'’-]*|of|the|and|with|or|in|to|\+\d)){0,5})\s?(?:\([^()]{0,80}\))?[.:]"
    );
    let is_a_label = |name: &str| {
        pattern!(r"^(?:Hit|Miss|Hit or Miss|(?:First |Second )?Failure.*|Success|Trigger|Response)$|Attack(?: Roll)?$|Saving Throw$").is_match(name)
    };
    let mut starts = Vec::new();
    let mut from = 0;
    while let Some(found) = heading.captures_at(text, from) {
        let (whole, Some(name)) = (found.get_match(), found.get(1)) else { break };
        let ends_a_sentence = |before: &str| {
            !before.trim_end().ends_with(|it: char| it == ',' || it.is_lowercase())
                || before.trim_end().ends_with("tions")
                || before.trim_end().ends_with("Traits")
        };
        let opens_an_attack = pattern!(r"^\s*(?:Melee|Ranged)\s").is_match(&text[whole.end()..]);
        if !is_a_label(name.as_str())
            && (opens_an_attack
                || (whole.as_str().ends_with('.') && ends_a_sentence(&text[..name.start()])))
        {
            starts.push((name, whole.end()));
        }
        // Its full stop may be the one before the next heading.
        from = whole.end() - 1;
    }
    let ends = starts.iter().skip(1).map(|it| it.0.start()).chain([text.len()]);
    let paragraphs = starts.iter().zip(ends).map(|((name, start), end)| {
        let body = Vec::from_iter(text[*start..end.max(*start)].split_whitespace()).join(" ");
        (name.as_str().trim_start_matches("Actions ").to_owned(), body)
    });
    paragraphs.collect()
}

fn add_action(found: &mut SheetBuilder, name: &str, body: &str) {
    let attack = pattern!(
        r"(?i)(Melee or Ranged|Melee|Ranged)(?: Weapon| Spell)? Attack(?: Roll)?:? ?([+-] ?\d+)?"
    );
    let mut attacks =
        attack.captures_iter(body).filter(|it| it.get(2).is_some() || it.get_match().start() == 0);
    match attacks.next() {
        Some(first) if first.get_match().start() == 0 => {
            let rest = &body[first.get_match().end()..];
            let Some(bonus) =
                first.get(2).and_then(|it| number(it.as_str())).filter(|_| !rest.starts_with(" +"))
            else {
                return found.skip(name);
            };
            let hit = pattern!(r"Hit: ?")
                .find(rest)
                .or_else(|| pattern!(r"(?:ft|feet|target|creature)\. ?\d").find(rest));
            let from =
                hit.map(|it| it.end() - usize::from(it.as_str().ends_with(char::is_numeric)));
            let damage = from.and_then(|from| damage_at(&rest[from..]));
            found.weapon(
                name,
                [
                    ("attack", Some(plus("1d20", bonus))),
                    ("", None),
                    ("damage", damage.as_ref().map(|it| it.dice.clone())),
                ],
            );
            found.mark(
                Purpose::Attack,
                first[1].eq_ignore_ascii_case("ranged").then_some(traits::RANGED),
            );
            finish_damage(found, name, damage, rest);
        }
        None => add_effect(found, name, body),
        Some(_) => found.skip(name),
    }
    if attacks.next().is_some() {
        found.skip(&format!("an attack after {name}"));
    }
}

fn add_effect(found: &mut SheetBuilder, name: &str, body: &str) {
    let save = pattern!(r"DC (?<dc>\d+) (?<ability>\p{L}+) saving throw|(?<named>\p{L}+) Saving Throw: DC (?<number>\d+)").captures(body);
    let Some(save) = save else { return };
    let either = |one, other| save.name(one).or(save.name(other)).map_or("", |it| it.as_str());
    let (Some(dc), Some(ability)) =
        (number(either("dc", "number")), abilities::place_of(either("ability", "named")))
    else {
        return found.skip(name);
    };
    let rest = &body[save.get_match().end()..];
    let on_a_failure = pattern!(r"^,? (?:taking|or take) |^[^:]*\. Failure: |^\. On a fail(?:ure|ed save), [\w ]{2,14} takes ").find(rest);
    let damage = on_a_failure.and_then(|it| damage_at(&rest[it.end()..]));
    let is_halved = damage.is_some()
        && pattern!(r"half as much|Success: Half|half the \w* ?damage").is_match(rest);
    found.effect(name, dc, damage.as_ref().map(|it| it.dice.clone()));
    found.mark(
        Purpose::Effect,
        [ABILITIES[ability].1[0]].into_iter().chain(is_halved.then_some("half")),
    );
    finish_damage(found, name, damage, body);
}

/// Gives the damage its types, and names it if the text has more than was read.
fn finish_damage(found: &mut SheetBuilder, name: &str, damage: Option<Damage>, text: &str) {
    match damage {
        Some(Damage { types, has_more, .. }) => {
            found.mark(Purpose::Damage, types);
            if has_more {
                found.skip(&format!("{name}: further damage"));
            }
        }
        None if pattern!(r"\d\)? \w+ damage").is_match(text) => {
            found.skip(&format!("{name} damage"))
        }
        None => {}
    }
}

/// `17 (2d10 + 6) piercing damage plus 3 (1d6) fire damage`, at the start of the text.
fn damage_at(text: &str) -> Option<Damage> {
    let amount =
        pattern!(r"^(?:,? (?:plus|and) )?(\d+) ?(?:\(([^()]*)\))? ?(\p{L}+)(?: or \p{L}+)? damage");
    let (mut rest, mut parts, mut types) = (text, Vec::new(), Vec::new());
    while let Some(part) = amount.captures(rest) {
        let after = &rest[part.get_match().end()..];
        let dice = dice_in(part.get(2).map_or(&part[1], |it| it.as_str()));
        let Some(dice) = dice.filter(|_| {
            parts.is_empty()
                || !pattern!(r"^,? ?(?:if|when|while|unless|to|against|\()").is_match(after)
        }) else {
            break;
        };
        parts.push(dice);
        types.extend(
            Some(part[3].to_lowercase())
                .filter(|it| traits::is_damage_type(it) && !part[0].contains(" or ")),
        );
        rest = after;
    }
    let has_more = pattern!(r"\d\)? (?:\w+ )?damage").is_match(rest);
    (!parts.is_empty()).then(|| Damage { dice: parts.join(" + "), types, has_more })
}
