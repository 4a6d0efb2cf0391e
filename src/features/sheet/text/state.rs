//! A hero's state in words, and the two panels that change it: the tracker and the rests.

use super::{listed, quoted};
use crate::features::sheet::buttons::{
    self, ASK_AMOUNT, FRESH_START, PICK_TRACKED, REST, SHOW, TRACK,
};
use crate::games::sheet::Sheet;
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::state::condition::{BadCondition, LONGEST_CONDITION, MAX_CONDITIONS};
use crate::games::state::counter::name_of;
use crate::games::state::rest::RestError;
use crate::games::state::tracking::{TrackError, Tracked};
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{bold, escape, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

/// So that news and the state fit into one message.
const LONGEST_STATE: usize = 700;
const LONGEST_NEWS: usize = 1_100;

/// `**Boronius** · Wounds 3 (−2) · AsP 22/28`
pub fn heading(sheet: &Sheet, language: Language) -> String {
    match sheet.state_in_words(language) {
        state if state.is_empty() => bold(&sheet.name),
        state => format!("{} · {}", bold(&sheet.name), parts(&state)),
    }
}

pub fn parts(parts: &[String]) -> String {
    shorten(&escape(&parts.join(" · ")), LONGEST_STATE).into()
}

pub fn changed(sheet: &Sheet, changes: &[String], language: Language) -> String {
    match changes {
        [] => t!(language, "state-unchanged", name = bold(&sheet.name)),
        _ => format!("{}: {}", bold(&sheet.name), parts(changes)),
    }
}

/// Its buttons are for what is `picked`, or else for the first counter.
pub fn tracker(character: &Character, picked: &str, news: &str, language: Language) -> Message {
    let (Character { id, sheet, .. }, all) = (character, character.sheet.trackable());
    let picked = sheet.tracked(picked).or(all.first().cloned());
    let option = |tracked: &Tracked| {
        let label = match tracked {
            Tracked::Counter(counter) => counter.in_words(language),
            Tracked::Condition { condition, .. } if condition.level > 0 => {
                format!("✓ {}", condition.in_words(sheet.game, language))
            }
            Tracked::Condition { .. } => tracked.name(language),
        };
        MenuOption::new(label, tracked.id()).selected(Some(tracked) == picked.as_ref())
    };
    let mut distinct: Vec<&Tracked> = Vec::new();
    all.iter().for_each(|it| {
        distinct.extend(distinct.iter().all(|other| other.id() != it.id()).then_some(it))
    });
    let mut message = panel(sheet, news, language);
    for (page, some) in distinct.chunks(limits::MENU_OPTIONS).enumerate() {
        let options = some.iter().copied().map(option);
        message = message.menu(Menu::new(
            PICK_TRACKED.id((*id, page)),
            t!(language, "state-pick"),
            options,
        ));
    }
    let name = picked.as_ref().map(Tracked::id);
    let steps =
        [(-1, "−1"), (1, "+1")].into_iter().filter_map(|(by, label)| step(*id, by, name?, label));
    let amount = name.filter(|_| matches!(picked, Some(Tracked::Counter(_))));
    let amount = amount
        .and_then(|name| buttons::id_for_name(name, |name| ASK_AMOUNT.id_if_it_fits((*id, name))));
    message
        .buttons(steps.chain(amount.map(|id| Button::new(id, t!(language, "state-amount")))))
        .buttons([
            Button::new(ASK_AMOUNT.id((*id, String::new())), t!(language, "state-own-condition")),
            back(*id, language),
        ])
}

pub fn rests(character: &Character, news: &str, undo: Vec<Button>, language: Language) -> Message {
    let (id, sheet) = (character.id, &character.sheet);
    let rests = sheet.game.state.rests.iter();
    let rests = rests.map(|it| {
        Button::new(REST.id((id, it.id.into())), (it.label)(language)).style(Style::Primary)
    });
    let fresh_start =
        Button::new(REST.id((id, FRESH_START.into())), t!(language, "state-fresh-start"));
    // Undo comes last, so that no button moves under a second tap.
    panel(sheet, news, language)
        .buttons(rests)
        .buttons([fresh_start, back(id, language)].into_iter().chain(undo))
}

pub fn cannot_pay(character: &Character, counter: &str, language: Language) -> Message {
    let (name, points) = (bold(&character.sheet.name), name_of(counter, language));
    let text = t!(language, "state-cannot-pay", name = name, counter = escape(&points));
    Message::text(text).buttons(step(character.id, 1, counter, &format!("+1 {points}")))
}

pub fn refused(error: &TrackError, sheet: &Sheet, typed: &str, language: Language) -> String {
    match error {
        TrackError::Unknown => unknown(sheet, typed, language),
        TrackError::OutOfRange(counter) => {
            t!(language, "state-out-of-range", counter = escape(&counter.in_words(language)))
        }
        TrackError::Condition(bad) => bad_condition(bad, language),
    }
}

pub fn unknown(sheet: &Sheet, typed: &str, language: Language) -> String {
    let known = Vec::from_iter(sheet.trackable().iter().map(|it| it.name(language)));
    let unknown = t!(language, "state-unknown", name = bold(&sheet.name), typed = quoted(typed));
    match known.is_empty() {
        true => unknown,
        false => format!("{unknown}\n-# {}", listed(&known, language)),
    }
}

pub fn unknown_hero(typed: &str, language: Language) -> String {
    t!(language, "state-unknown-hero", typed = quoted(typed))
}

pub fn bad_condition(bad: &BadCondition, language: Language) -> String {
    match bad {
        BadCondition::TooLong => {
            t!(language, "state-condition-too-long", limit = LONGEST_CONDITION)
        }
        BadCondition::TooMany => t!(language, "state-too-many-conditions", limit = MAX_CONDITIONS),
        BadCondition::Level { max } => t!(language, "state-bad-level", most = *max),
    }
}

pub fn no_rest(error: RestError, language: Language) -> String {
    match error {
        RestError::NoStat(name) => t!(language, "state-rest-needs", name = name),
        RestError::Because(reason) => reason(language),
    }
}

fn panel(sheet: &Sheet, news: &str, language: Language) -> Message {
    Message::text(
        format!("{}\n\n{}", shorten(news, LONGEST_NEWS), heading(sheet, language)).trim_start(),
    )
}

fn step(id: CharacterId, by: i8, name: &str, label: &str) -> Option<Button> {
    let id = buttons::id_for_name(name, |name| TRACK.id_if_it_fits((id, by, name)))?;
    Some(Button::new(id, label).style(Style::Primary))
}

fn back(id: CharacterId, language: Language) -> Button {
    Button::new(SHOW.id((id,)), t!(language, "state-back"))
}
