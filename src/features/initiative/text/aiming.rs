//! The private choice of a target, a weapon and the game's options.

use crate::features::initiative::buttons::{AIM, Aim, Key, PICK_AIM};
use crate::features::initiative::rules::{Combatant, Id};
use crate::features::initiative::store::StoredFight;
use crate::games::attack::MAX_TARGETS;
use crate::games::attack::option::{AttackOption, Options};
use crate::games::attack::weapon::Use;
use crate::games::sheet::Sheet;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::condition;
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{bold, code, escape, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

/// Targets get two rows, the weapons one, and the options two.
const TARGET_ROWS: usize = 2;
const SWITCHES: usize = limits::BUTTONS_IN_A_ROW - 1;

pub struct Chooser<'a> {
    pub stored: &'a StoredFight,
    pub attacker: &'a Combatant,
    /// The attacker's, with all its rolls.
    pub sheet: &'a Sheet,
    pub weapon: &'a SheetRoll,
    pub options: Options,
    pub targets: Vec<Id>,
    pub language: Language,
}

impl Chooser<'_> {
    pub fn message(&self) -> Message {
        let (language, mut offered) = (self.language, self.offered());
        // Most foes have no fate points and no Edge.
        let lacked = self
            .sheet
            .game
            .options
            .iter()
            .filter(|it| it.cost.is_some_and(|cost| self.sheet.counter(cost.0).is_none()));
        for boost in lacked.filter(|_| self.attacker.player().is_none()) {
            offered.retain(|it| it.id != boost.id);
        }
        let damage = self.sheet.damage_of(self.weapon).filter(|it| *it != self.weapon);
        let dice = [self.weapon].into_iter().chain(damage).map(|it| code(&shorten(&it.dice, 60)));
        let words = self.options.in_words(&offered, language).into_iter();
        let parts = [bold(&self.attacker.name), escape(&self.weapon.name)]
            .into_iter()
            .chain(dice)
            .chain(words);
        let hint =
            t!(language, "init-aim-hint", is_several = self.kind().takes_several().to_string());
        let hint = if self.attacker.id.is_hidden { t!(language, "init-aim-hidden") } else { hint };
        let disabling = self
            .sheet
            .game
            .state
            .conditions
            .iter()
            .filter(|it| it.disables && self.sheet.state.has(it.id));
        let warnings = String::from_iter(disabling.map(|it| {
            t!(language, "attack-cannot-act", condition = condition::name_of(it.id, language))
                + "\n"
        }));
        let message = self.with_targets(Message::text(format!(
            "⚔️ {}\n{warnings}-# {hint}",
            Vec::from_iter(parts).join(" · ")
        )));
        let (mut switches, levelled): (Vec<&AttackOption>, Vec<_>) =
            offered.iter().partition(|it| it.levels.is_empty());
        let others = switches.split_off(switches.len().min(SWITCHES));
        let switches = switches.into_iter().filter_map(|option| {
            let style = if self.options.has(option.id) { Style::Success } else { Style::Secondary };
            Some(self.button(self.toggled(option, 1), &(option.label)(language))?.style(style))
        });
        message
            .menu(self.weapons())
            .menu(self.levels(others.into_iter().chain(levelled)))
            .buttons(switches.chain(self.last_button()))
    }

    fn kind(&self) -> Use {
        Use::of(self.weapon).unwrap_or(Use::Strike)
    }

    fn offered(&self) -> Vec<AttackOption> {
        self.stored.tracker.fight().game.attack_options(self.sheet.game, self.weapon)
    }

    fn aim(&self) -> Aim {
        Aim {
            attacker: self.attacker.id,
            attacks_made: self.attacker.attacks_made,
            weapon: Key::of(&self.weapon.name),
            options: self.options.packed(&self.offered()),
            targets: self.targets.clone(),
            is_final: false,
        }
    }

    fn toggled(&self, option: &AttackOption, level: i32) -> Aim {
        let offered = self.offered();
        Aim {
            options: self.options.toggled(option, level, &offered).packed(&offered),
            ..self.aim()
        }
    }

    fn button(&self, aim: Aim, label: &str) -> Option<Button> {
        Some(Button::new(AIM.id_if_it_fits((self.stored.id, aim))?, label))
    }

    /// One target is attacked at a tap. Of several, a tap marks one.
    fn with_targets(&self, message: Message) -> Message {
        let choices = self
            .stored
            .tracker
            .fight()
            .targets(self.attacker, self.kind())
            .into_iter()
            .map(|target| {
                let (mut aim, is_marked) = (self.aim(), self.targets.contains(&target.id));
                aim.is_final = !self.kind().takes_several();
                aim.targets.retain(|it| *it != target.id);
                aim.targets
                    .extend((!is_marked && aim.targets.len() < MAX_TARGETS).then_some(target.id));
                (format!("{}{}", if is_marked { "✓ " } else { "" }, target.name), aim, is_marked)
            });
        // With all the targets that one can have, the others lead nowhere.
        let choices = Vec::from_iter(choices.filter(|it| it.1 != self.aim()));
        if choices.len() <= TARGET_ROWS * limits::BUTTONS_IN_A_ROW {
            let style = |is_marked| if is_marked { Style::Success } else { Style::Primary };
            return message.buttons(choices.into_iter().filter_map(|(label, aim, is_marked)| {
                Some(self.button(aim, &label)?.style(style(is_marked)))
            }));
        }
        (2..).zip(choices.chunks(limits::MENU_OPTIONS)).fold(message, |message, (menu, choices)| {
            let options = choices.iter().map(|(label, aim, _)| MenuOption::new(label, aim));
            message.menu(Menu::new(
                PICK_AIM.id((self.stored.id, menu)),
                t!(self.language, "init-aim-target"),
                options,
            ))
        })
    }

    fn weapons(&self) -> Menu {
        let others =
            self.sheet.weapons().into_iter().filter(|it| *it != self.weapon).map(|weapon| {
                let aim = Aim { weapon: Key::of(&weapon.name), targets: Vec::new(), ..self.aim() };
                MenuOption::new(&weapon.name, aim).description(&*weapon.dice)
            });
        Menu::new(
            PICK_AIM.id((self.stored.id, 0)),
            t!(self.language, "init-aim-weapon"),
            others.take(limits::MENU_OPTIONS),
        )
    }

    /// If they are too many, the highest levels give way.
    fn levels<'o>(&self, offered: impl Iterator<Item = &'o AttackOption>) -> Menu {
        let each = offered.flat_map(|it| {
            if it.levels.is_empty() { &[1] } else { it.levels }
                .iter()
                .enumerate()
                .map(move |(rank, level)| (rank, it, *level))
        });
        let mut each = Vec::from_iter(each);
        while each.len() > limits::MENU_OPTIONS {
            each.remove((0..each.len()).max_by_key(|place| each[*place].0).unwrap_or(0));
        }
        let options = each.into_iter().map(|(_, option, level)| {
            let mark = if self.options.level(option.id) == level { "✓ " } else { "" };
            MenuOption::new(
                format!("{mark}{}", option.in_words(level, self.language)),
                self.toggled(option, level),
            )
        });
        Menu::new(PICK_AIM.id((self.stored.id, 1)), t!(self.language, "init-aim-options"), options)
    }

    fn last_button(&self) -> Option<Button> {
        let (label, style) = match self.targets.len() {
            0 => (t!(self.language, "init-aim-nobody"), Style::Secondary),
            count => (t!(self.language, "init-aim-go", count = count), Style::Danger),
        };
        Some(self.button(Aim { is_final: true, ..self.aim() }, &label)?.style(style))
    }
}
