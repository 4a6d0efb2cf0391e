//! An attack as one public message, which grows.

use super::list::next_button;
use crate::features::initiative::buttons::{ACT, ATTACK_AS, Key, Tap};
use crate::features::initiative::rules::{Combatant, Exchange};
use crate::features::initiative::store::StoredFight;
use crate::games::attack::{Attack, Entry, Offers, Strike, Verdict};
use crate::games::state::counter;
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{self, bold, escape, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

const MAX_DEFENCES: usize = 3;
/// The last row is for the attack as a whole. The others' buttons move up as these are used.
const MAX_CHOICES: usize = 4 * limits::BUTTONS_IN_A_ROW;
const LONGEST_HEADING: usize = 400;
const LONGEST_ENTRY: usize = 200;

/// Everyone in it as they are now, each target with what can be done about it.
pub struct AttackView<'a> {
    pub stored: &'a StoredFight,
    pub exchange: &'a Exchange,
    pub attacker: &'a Combatant,
    pub targets: Vec<(&'a Combatant, Offers)>,
    pub language: Language,
}

impl AttackView<'_> {
    pub fn message(&self) -> Message {
        let (Exchange { attack, turn, .. }, language) = (self.exchange, self.language);
        let names = Vec::from_iter(self.targets.iter().map(|it| it.0.name.as_str())).join(", ");
        let heading = heading(
            self.stored,
            self.attacker,
            &format!("{} → {names}", self.attacker.name),
            attack,
            language,
        );
        let waiting = self
            .targets
            .iter()
            .zip(&attack.strikes)
            .find(|it| it.1.verdict.is_none() && !attack.is_taken_back);
        let waiting =
            waiting.map(|((target, _), _)| target.played_by().unwrap_or(self.stored.leader));
        let last_line =
            waiting.map(|player| t!(language, "init-waits-for-defence", player = player.mention()));
        let message = Message::text(fitted(heading, &attack.log, last_line)).ping(waiting);

        let choices = attack
            .strikes
            .iter()
            .enumerate()
            .filter(|_| !attack.is_taken_back)
            .flat_map(|(place, it)| self.choices(place, it));
        let slots =
            self.targets.iter().flat_map(|it| &it.1.slots).filter(|_| !attack.is_taken_back);
        let pay = |slots: &String| {
            self.button(
                0,
                Tap::Pay(slots.clone()),
                format!("−1 {}", counter::name_of(slots, language)),
            )
        };
        let correct = (!attack.is_taken_back)
            .then(|| self.button(0, Tap::Correct, t!(language, "init-correct")));
        let again = Button::new(
            ATTACK_AS.id((self.stored.id, self.attacker.id)),
            t!(language, "init-attack-again"),
        );
        let next = self.stored.end_of_turn(turn.filter(|_| waiting.is_none()), language);
        message
            .buttons(choices.chain(slots.map(pay)).take(MAX_CHOICES))
            .buttons(correct.into_iter().chain(waiting.is_none().then_some(again)).chain(next))
    }

    fn button(&self, place: usize, tap: Tap, label: String) -> Button {
        Button::new(ACT.id((self.stored.id, self.exchange.id, place, tap)), label)
    }

    fn choices(&self, place: usize, strike: &Strike) -> Vec<Button> {
        let ((target, offers), language) = (&self.targets[place], self.language);
        let button = |tap, label: String| match self.targets.len() {
            1 => self.button(place, tap, label),
            _ => self.button(place, tap, format!("{}: {label}", target.name)),
        };
        let mut buttons = Vec::new();
        match strike.verdict {
            None => buttons.extend(self.defences(place)),
            Some(Verdict::Open) => {
                let decide = |hits: bool| {
                    button(
                        Tap::Decide { hits },
                        t!(language, "init-decide", hits = hits.to_string()),
                    )
                };
                buttons.extend([true, false].map(decide));
            }
            Some(_) => {}
        }
        buttons.extend(offers.answer.map(|label| button(Tap::Answer, label(language))));
        // Each check takes the penalty that the one before may bring, so they come one at a time.
        buttons.extend(strike.calls.first().map(|it| {
            button(Tap::Check(it.id.clone()), it.in_words(language)).style(Style::Primary)
        }));
        buttons.extend(offers.second_try.map(|label| button(Tap::TryAgain, label(language))));
        buttons
    }

    /// The first is that of the weapon in their hand, or else the best.
    fn defences(&self, place: usize) -> Vec<Button> {
        let ((target, offers), language) = (&self.targets[place], self.language);
        let sheet = self.stored.fighter(target).sheet;
        let in_hand =
            target.weapon.as_ref().and_then(|it| sheet.values.roll(it)).map(|it| it.weapon());
        let mut rolls = Vec::from_iter(&offers.defences);
        rolls.sort_by_key(|it| Some(it.weapon()) != in_hand);
        let first = rolls.first().map(|it| Key::of(&it.name)).unwrap_or_default();
        let defend = t!(language, "init-defend")
            + &rolls.first().map(|it| format!(": {}", it.name)).unwrap_or_default();
        let defend = self
            .button(place, Tap::Defend { roll: first, is_boosted: false }, defend)
            .style(Style::Primary)
            .emoji("🛡️");
        let boost = sheet
            .game
            .boost_for_a_point()
            .filter(|_| target.player().is_some() && !rolls.is_empty());
        let boost = boost.map(|it| {
            self.button(
                place,
                Tap::Defend { roll: first, is_boosted: true },
                format!("+ {}", (it.label)(language)),
            )
        });
        let others = rolls.iter().take(MAX_DEFENCES).skip(1);
        let others = others.map(|it| {
            self.button(
                place,
                Tap::Defend { roll: Key::of(&it.name), is_boosted: false },
                it.name.clone(),
            )
        });
        [defend]
            .into_iter()
            .chain(boost)
            .chain(others)
            .chain([self.button(place, Tap::TakeIt, t!(language, "init-take-it"))])
            .collect()
    }
}

/// For an attack that has no target, and so no verdict.
pub fn unaimed(
    stored: &StoredFight,
    attacker: &Combatant,
    attack: &Attack,
    language: Language,
) -> Message {
    Message::text(fitted(
        heading(stored, attacker, &attacker.name, attack, language),
        &attack.log,
        None,
    ))
}

impl StoredFight {
    /// **Next** for a reply that may end this turn, unless it is over. By then the list has scrolled
    /// off a phone's screen.
    pub fn end_of_turn(&self, turn: Option<u32>, language: Language) -> Option<Button> {
        turn.filter(|it| *it == self.tracker.turn()).map(|it| next_button(self.id, it, language))
    }
}

fn heading(
    stored: &StoredFight,
    attacker: &Combatant,
    names: &str,
    attack: &Attack,
    language: Language,
) -> String {
    let offered = stored.tracker.fight().game.attack_options(attacker.sheet.game, &attack.weapon);
    let weapon = Some(attack.weapon.weapon()).filter(|it| !it.is_empty()).map(escape);
    let words =
        Vec::from_iter(weapon.into_iter().chain(attack.options.in_words(&offered, language)))
            .join(", ");
    format!(
        "⚔️ {}{}{words}",
        bold(&shorten(names, LONGEST_HEADING)),
        if words.is_empty() { "" } else { " · " }
    )
}

/// If it is too long, the oldest rolls give way, and then the oldest results.
fn fitted(heading: String, log: &[Entry], last_line: Option<String>) -> String {
    let plain = |text: &str| escape(&shorten(text, LONGEST_ENTRY));
    let line = |entry: &Entry| match entry {
        Entry::Roll { text, dice } => (true, format!("{}: {dice}", plain(text))),
        Entry::Result(text) => (false, bold(&shorten(text, LONGEST_ENTRY))),
        Entry::Note(text) => (false, format!("-# {}", plain(text))),
    };
    let mut lines = Vec::from_iter(log.iter().map(line));
    loop {
        let text = Vec::from_iter(
            [&heading]
                .into_iter()
                .chain(lines.iter().map(|it| &it.1))
                .chain(&last_line)
                .map(String::as_str),
        )
        .join("\n");
        if lines.is_empty() || markdown::fits(&text, limits::CONTENT) {
            return text;
        }
        lines.remove(lines.iter().position(|it| it.0).unwrap_or(0));
    }
}
