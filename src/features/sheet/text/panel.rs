//! The panel: two rows of the most used rolls, a menu of all, a menu of modifiers, and the tools.

use std::fmt::{self, Display};
use std::str::FromStr;

use strum::VariantArray;

use super::roll::with_modifier;
use super::state;
use crate::dice::Macros;
use crate::features::roll::Visibility;
use crate::features::sheet::buttons::{
    self, BROWSE, CORRECT, DELETE, EDIT, EXPORT, MODIFY, MORE, Packed, RESTS, ROLL, TRACK,
};
use crate::games::rolling::Adjustment;
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::sheet::names::fold;
use crate::games::sheet::purpose::Group;
use crate::games::sheet::purpose::Purpose;
use crate::games::{GENERIC, Game};
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{bold, code, escape, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

const BUTTONS: usize = 2 * limits::BUTTONS_IN_A_ROW;
/// One option leads back to the groups.
const ON_A_PAGE: usize = limits::MENU_OPTIONS - 1;
/// The small ones are picked most. The last give way to a game's options.
const MODIFIERS: [i32; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 11];
/// So that two buttons fit side by side on a phone.
const LONGEST_BUTTON: usize = 28;
/// The rest of a message is for the character.
/// **Track** and **Rest** come first, and are all that another player gets.
const TOOLS_FOR_PLAY: usize = 2;
pub(super) const LONGEST_NEWS: usize = 1_000;

pub struct Panel<'a> {
    pub character: Option<&'a Character>,
    pub macros: &'a Macros,
    /// What its buttons roll with.
    pub adjustment: Adjustment,
    /// From 1. At 0 the menu lists the pages.
    pub page: usize,
    /// **Correct it** then takes the place of **Edit**.
    pub has_draft: bool,
    pub is_own: bool,
    pub language: Language,
}

/// An option of the menu.
pub enum Pick {
    Page(usize),
    Roll(String),
}

/// A roll or a macro, and its dice.
type Entry<'a> = (String, &'a str);

impl<'a> Panel<'a> {
    pub fn of(character: Option<&'a Character>, macros: &'a Macros, language: Language) -> Self {
        Self {
            character,
            macros,
            adjustment: Adjustment::default(),
            page: 0,
            has_draft: false,
            is_own: true,
            language,
        }
    }

    pub fn message(&self, news: &str) -> Message {
        let text = format!("{}\n\n{}", shorten(news, LONGEST_NEWS), self.heading());
        let mut message = Message::text(text.trim_start());
        let rolls = self.character.into_iter().flat_map(Character::favourites);
        let all = Vec::from_iter(
            rolls.map(|it| (it.name.clone(), &*it.dice)).chain(self.macro_entries()),
        );
        message =
            message.buttons(all.iter().take(BUTTONS).filter_map(|(name, _)| self.button(name)));
        if all.len() > BUTTONS {
            message = message.menu(self.menu(&all[BUTTONS..]));
        }
        if !all.is_empty() {
            message = message.menu(self.modifiers());
        }
        message.buttons(self.tools().into_iter().take(if self.is_own {
            usize::MAX
        } else {
            TOOLS_FOR_PLAY
        }))
    }

    fn id(&self) -> CharacterId {
        self.character.map_or(0, |character| character.id)
    }

    fn game(&self) -> &'static Game {
        self.character.map_or(GENERIC, |character| character.sheet.game)
    }

    fn heading(&self) -> String {
        let Some(Character { sheet, .. }) = self.character else {
            return t!(self.language, "sheet-none");
        };
        let initiative = sheet
            .values
            .initiative
            .iter()
            .map(|it| format!("Initiative {}", code(&shorten(it, 40))));
        let stats = sheet.values.stats.iter().filter(|(stat, _)| sheet.counter(stat).is_none());
        let stats = stats.map(|(stat, value)| format!("{} {value}", escape(stat)));
        let facts = std::iter::once(sheet.game.name(self.language)).chain(initiative).chain(stats);
        let mut heading = format!(
            "{}\n-# {}",
            state::heading(sheet, self.language),
            Vec::from_iter(facts).join(" · ")
        );
        if !self.adjustment.boosts.is_empty() {
            let boosts =
                Vec::from_iter(self.adjustment.boosts.iter().map(|it| (it.label)(self.language)));
            heading = format!(
                "{heading}\n{}",
                t!(self.language, "sheet-with-boosts", boosts = boosts.join(", "))
            );
        }
        heading
    }

    fn macro_entries(&self) -> impl Iterator<Item = Entry<'a>> {
        self.macros.iter().map(|(name, dice)| (format!("${name}"), dice.as_str()))
    }

    fn button(&self, name: &str) -> Option<Button> {
        let adjustment @ Adjustment { modifier, boosts, .. } =
            adjustment_for(self.character, name, self.adjustment);
        let packed = Packed(adjustment, Visibility::Public);
        let id = buttons::id_for_name(name, |name| ROLL.id_if_it_fits((self.id(), packed, name)))?;
        // The last word tells a weapon's rolls apart.
        let (start, end) = name.split_at(name.rfind(' ').unwrap_or(name.len()));
        let label = with_modifier(&format!("{}{end}", shorten(start, LONGEST_BUTTON)), modifier);
        Some(Button::new(id, label).style(if boosts.is_empty() {
            Style::Primary
        } else {
            Style::Success
        }))
    }

    /// The `rest` itself if it fits, and otherwise every roll by group.
    fn menu(&self, rest: &[Entry]) -> Menu {
        let (language, id) =
            (self.language, BROWSE.id((self.id(), Packed(self.adjustment, Visibility::Public))));
        let option = |(name, dice): &Entry| {
            MenuOption::new(
                with_modifier(name, adjustment_for(self.character, name, self.adjustment).modifier),
                Pick::Roll(name.clone()),
            )
            .description(dice)
        };
        if rest.len() <= limits::MENU_OPTIONS {
            return Menu::new(id, t!(language, "sheet-more-rolls"), rest.iter().map(option));
        }
        let pages = self.pages();
        let Some((title, entries)) = self.page.checked_sub(1).and_then(|page| pages.get(page))
        else {
            let options = (1..).zip(&pages).map(|(page, (title, entries))| {
                let names = Vec::from_iter(entries.iter().map(|entry| entry.0.as_str()));
                MenuOption::new(title, Pick::Page(page)).description(names.join(", "))
            });
            return Menu::new(id, t!(language, "sheet-more-rolls"), options);
        };
        let back = MenuOption::new(t!(language, "sheet-all-groups"), Pick::Page(0));
        Menu::new(id, format!("{title} …"), std::iter::once(back).chain(entries.iter().map(option)))
    }

    fn pages(&self) -> Vec<(String, Vec<Entry<'a>>)> {
        let rolls = self.character.map_or(&[][..], |character| &character.sheet.values.rolls);
        let groups = Group::VARIANTS.iter().map(|&group| {
            let members = rolls.iter().filter(|roll| roll.group == group);
            (self.title(group), Vec::from_iter(members.map(|it| (it.name.clone(), &*it.dice))))
        });
        let mut pages = Vec::new();
        for (title, mut entries) in groups
            .chain([(t!(self.language, "sheet-group-macros"), self.macro_entries().collect())])
        {
            let count = entries.len().div_ceil(ON_A_PAGE);
            if count > 1 {
                entries.sort_by_cached_key(|(name, _)| fold(name));
            }
            for page in entries.chunks(entries.len().div_ceil(count.max(1)).max(1)) {
                let [first, last] = [&page[0], &page[page.len() - 1]]
                    .map(|it| String::from_iter(it.0.chars().take(3)));
                let title =
                    if count > 1 { format!("{title}: {first}–{last}") } else { title.clone() };
                pages.push((title, page.to_vec()));
            }
        }
        pages
    }

    fn title(&self, group: Group) -> String {
        match group {
            Group::Combat => t!(self.language, "sheet-group-combat"),
            Group::Attributes => (self.game().words.attributes)(self.language),
            Group::Talents => t!(self.language, "sheet-group-talents"),
            Group::Skills => t!(self.language, "sheet-group-skills"),
            Group::Supernatural => t!(self.language, "sheet-group-supernatural"),
            Group::Other => t!(self.language, "sheet-group-other"),
        }
    }

    /// A pick of one of the game's options switches it on or off.
    fn modifiers(&self) -> Menu {
        let (language, game, now) = (self.language, self.game(), self.adjustment);
        let option = |label: String, adjustment| {
            MenuOption::new(label, Packed(adjustment, Visibility::Public))
        };
        let boosts = game.options.iter().map(|boost| {
            let mark = if now.boosts.has(boost.id) { "✓ " } else { "" };
            option(
                format!("{mark}{}", (boost.label)(language)),
                Adjustment { boosts: now.boosts.toggled(boost), ..now },
            )
        });
        let with = |modifier: i32| {
            let signed = format!("{modifier:+}");
            let label = match modifier {
                0 => t!(language, "sheet-no-modifier"),
                _ if (modifier > 0) == game.plus_is_harder => {
                    t!(language, "sheet-harder", modifier = signed)
                }
                _ => t!(language, "sheet-easier", modifier = signed),
            };
            option(label, Adjustment { modifier, ..now }).selected(modifier == now.modifier)
        };
        let sizes = MODIFIERS.into_iter().flat_map(|size| [-size, size]).map(with);
        let options = [with(0)].into_iter().chain(boosts).chain(sizes).take(limits::MENU_OPTIONS);
        Menu::new(MODIFY.id((self.id(), self.page)), t!(language, "sheet-modifier"), options)
    }

    fn tools(&self) -> Vec<Button> {
        let (id, language) = (self.id(), self.language);
        match self.character {
            None => vec![Button::new(EDIT.id((id,)), t!(language, "sheet-form-new"))],
            Some(_) => vec![
                Button::new(TRACK.id((id, 0, String::new())), t!(language, "state-track")),
                Button::new(RESTS.id((id,)), t!(language, "state-rest")),
                match self.has_draft {
                    true => correct_button(language),
                    false => Button::new(EDIT.id((id,)), t!(language, "sheet-edit")),
                },
                Button::new(EXPORT.id((id,)), t!(language, "sheet-export")),
                Button::new(MORE.id((id,)), t!(language, "sheet-more")),
            ],
        }
    }
}

pub fn correct_button(language: Language) -> Button {
    Button::new(CORRECT.id(()), t!(language, "sheet-correct")).style(Style::Primary)
}

/// The tools that the panel has no room for.
pub fn more(Character { id, sheet, .. }: &Character, language: Language) -> Message {
    Message::text(bold(&sheet.name)).buttons([
        Button::new(DELETE.id((*id, false)), t!(language, "sheet-delete")),
        Button::new(EDIT.id((0,)), t!(language, "sheet-new")),
    ])
}

/// What makes an attack harder does not change its damage, and a macro takes no option.
pub fn adjustment_for(character: Option<&Character>, name: &str, picked: Adjustment) -> Adjustment {
    let roll = character.and_then(|it| it.sheet.values.roll(name));
    match roll.map_or_else(|| Purpose::named(name), |it| it.purpose) {
        Purpose::Damage => Adjustment::default(),
        _ if roll.is_none() => Adjustment::by(picked.modifier),
        _ => picked,
    }
}

impl Display for Pick {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Page(page) => write!(formatter, "{page}"),
            Self::Roll(name) => write!(formatter, "={name}"),
        }
    }
}

impl FromStr for Pick {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.strip_prefix('=')
            .map_or_else(|| text.parse().map(Self::Page), |name| Ok(Self::Roll(name.into())))
    }
}
