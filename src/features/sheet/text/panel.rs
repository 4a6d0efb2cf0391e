//! The panel: two rows of the most used rolls, a menu of all, a menu of modifiers, and the tools.

use std::fmt::{self, Display};
use std::str::FromStr;

use strum::VariantArray;

use super::roll::with_modifier;
use crate::dice::Macros;
use crate::features::roll::Visibility;
use crate::features::sheet::buttons::{self, BROWSE, DELETE, EDIT, EXPORT, MODIFY, Packed, ROLL};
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
const MAX_MODIFIER: i8 = 12;
/// So that two buttons fit side by side on a phone.
const LONGEST_BUTTON: usize = 28;
/// The rest of a message is for the character.
const LONGEST_NEWS: usize = 1_500;

pub struct Panel<'a> {
    pub character: Option<&'a Character>,
    pub macros: &'a Macros,
    pub modifier: i8,
    /// From 1. At 0 the menu lists the pages.
    pub page: usize,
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
        Self { character, macros, modifier: 0, page: 0, language }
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
        message.buttons(self.tools())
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
        let stats =
            sheet.values.stats.iter().map(|(stat, value)| format!("{} {value}", escape(stat)));
        let facts = std::iter::once(sheet.game.name(self.language)).chain(initiative).chain(stats);
        format!("{}\n-# {}", bold(&sheet.name), Vec::from_iter(facts).join(" · "))
    }

    fn macro_entries(&self) -> impl Iterator<Item = Entry<'a>> {
        self.macros.iter().map(|(name, dice)| (format!("${name}"), dice.as_str()))
    }

    fn button(&self, name: &str) -> Option<Button> {
        let modifier = modifier_for(self.character, name, self.modifier);
        let packed = Packed(Adjustment::by(modifier), Visibility::Public);
        let id = buttons::id_for_name(name, |name| ROLL.id_if_it_fits((self.id(), packed, name)))?;
        // The last word tells a weapon's rolls apart.
        let (start, end) = name.split_at(name.rfind(' ').unwrap_or(name.len()));
        let label = with_modifier(&format!("{}{end}", shorten(start, LONGEST_BUTTON)), modifier);
        Some(Button::new(id, label).style(Style::Primary))
    }

    /// The `rest` itself if it fits, and otherwise every roll by group.
    fn menu(&self, rest: &[Entry]) -> Menu {
        let (language, id) = (self.language, BROWSE.id((self.id(), self.modifier)));
        let option = |(name, dice): &Entry| {
            MenuOption::new(
                with_modifier(name, modifier_for(self.character, name, self.modifier)),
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

    /// The small ones come first, since they are picked most.
    fn modifiers(&self) -> Menu {
        let language = self.language;
        let plus_is_harder = self.game().plus_is_harder;
        let sizes = (1..=MAX_MODIFIER).flat_map(|size| [-size, size]);
        let options = std::iter::once(0).chain(sizes).map(|modifier| {
            let signed = format!("{modifier:+}");
            let label = match modifier {
                0 => t!(language, "sheet-no-modifier"),
                _ if (modifier > 0) == plus_is_harder => {
                    t!(language, "sheet-harder", modifier = signed)
                }
                _ => t!(language, "sheet-easier", modifier = signed),
            };
            MenuOption::new(label, modifier).selected(modifier == self.modifier)
        });
        Menu::new(MODIFY.id((self.id(), self.page)), t!(language, "sheet-modifier"), options)
    }

    fn tools(&self) -> Vec<Button> {
        let (id, language) = (self.id(), self.language);
        match self.character {
            None => vec![Button::new(EDIT.id((id,)), t!(language, "sheet-form-new"))],
            Some(_) => vec![
                Button::new(EDIT.id((id,)), t!(language, "sheet-edit")),
                Button::new(EXPORT.id((id,)), t!(language, "sheet-export")),
                Button::new(DELETE.id((id, false)), t!(language, "sheet-delete")),
                Button::new(EDIT.id((0,)), t!(language, "sheet-new")),
            ],
        }
    }
}

/// What makes an attack harder does not change its damage.
pub fn modifier_for(character: Option<&Character>, name: &str, picked: i8) -> i32 {
    let roll = character.and_then(|it| it.sheet.values.roll(name));
    if roll.map_or_else(|| Purpose::named(name), |it| it.purpose) == Purpose::Damage {
        0
    } else {
        picked.into()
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
