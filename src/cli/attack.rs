//! `tablekeep attack`: attacks between two sheets, within one turn.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use serde_json::{Value, json};

use super::config::terminal_language;
use super::{print, sheet};
use crate::dice::{self, text};
use crate::features::sheet::text::roll::refused;
use crate::games::Defence;
use crate::games::attack::option::Options;
use crate::games::attack::weapon::Use;
use crate::games::attack::{
    Act, Arena, Attack, AttackError, Entry, Fighter, Throw, Thrower, Thrown,
};
use crate::games::state::harm::Status;
use crate::platform::chance::{Chance, Secure};

#[derive(clap::Args)]
pub struct Args {
    /// The attacker's sheet or file. They are a hero, and the defender is a foe
    attacker: PathBuf,
    /// The defender takes their best defence, and spends nothing
    defender: PathBuf,
    /// The attack, the effect or the damage, by its name
    #[arg(long, value_name = "NAME")]
    with: String,
    /// A manoeuvre or the like, such as wuchtschlag=4 or advantage
    #[arg(long = "option", value_name = "ID[=N]")]
    options: Vec<String>,
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    times: u8,
    /// The defender is the hero, and the attacker a foe
    #[arg(long)]
    defender_is_hero: bool,
    /// Faces that were rolled by hand, in the order in which the attack draws its dice
    #[arg(long, value_delimiter = ',', value_name = "4,12,17")]
    faces: Option<Vec<u32>>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Rolls for real, or takes the faces that were given.
struct Hand {
    faces: Option<VecDeque<u32>>,
    mistake: Option<String>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let fighter = |path, is_hero| sheet::read(path).map(|it| Fighter::new(it.sheet, is_hero));
        let mut attacker = fighter(&self.attacker, !self.defender_is_hero)?;
        let mut targets = [fighter(&self.defender, self.defender_is_hero)?];
        let game = attacker.sheet.game.for_fights();
        if targets[0].sheet.game.for_fights() != game {
            bail!("the attacker is of {game}, and the defender of {}", targets[0].sheet.game);
        }
        let mut weapons = attacker.sheet.values.matching(&self.with);
        weapons.retain(|it| Use::of(it).is_some());
        if weapons.len() > 1 {
            weapons.retain(|it| Use::of(it) != Some(Use::Damage));
        }
        let [weapon] = weapons[..] else {
            let known = Vec::from_iter(attacker.sheet.weapons().iter().map(|it| it.name.as_str()));
            bail!("--with must name one of the attacker's attacks: {}", known.join(", "));
        };
        if Use::of(weapon) == Some(Use::Strike)
            && game.fight_rules().defence != Defence::Roll
            && targets[0].sheet.lacks(game.fight_rules().defence)
        {
            bail!("the defender's sheet has no AC");
        }
        let (weapon, options) = (weapon.clone(), self.options()?);
        let mut hand = Hand { faces: self.faces.clone().map(VecDeque::from), mistake: None };
        let mut arena = Arena {
            game,
            attacker: &mut attacker,
            targets: &mut targets,
            thrower: &mut hand,
            language: terminal_language(),
        };
        let attacks: Result<Vec<_>, _> = (0..self.times)
            .map(|_| {
                let mut attack = Attack::declare(&mut arena, &weapon, options.clone())?;
                if attack.strikes[0].verdict.is_none() {
                    let best =
                        attack.offers(&mut arena, 0).defences.first().map(|it| it.name.clone());
                    attack.act(&mut arena, 0, Act::Defend(best, Default::default()))?;
                }
                Ok(attack)
            })
            .collect();
        let attacks = attacks.map_err(|error| {
            hand.mistake.take().map_or_else(|| in_words(error), anyhow::Error::msg)
        })?;
        if let Some(left @ 1..) = hand.faces.map(|it| it.len()) {
            bail!("--faces has {left} more than the attack draws");
        }
        match self.json {
            true => print(to_json(&attacks, &targets[0])),
            false => print(Vec::from_iter(attacks.iter().map(in_lines)).join("\n\n")),
        }
    }

    fn options(&self) -> anyhow::Result<Options> {
        let read = |typed: &String| {
            let (id, level) = typed.split_once('=').unwrap_or((typed, "1"));
            Ok((
                id.to_lowercase(),
                level
                    .parse()
                    .with_context(|| format!("the level in --option {typed} is no number"))?,
            ))
        };
        self.options.iter().map(read).collect::<anyhow::Result<_>>().map(Options)
    }
}

impl Chance for Hand {
    fn roll(&mut self, sides: u32) -> u32 {
        let mistake = match self.faces.as_mut().map(VecDeque::pop_front) {
            None => return Secure.roll(sides),
            Some(Some(face)) if (1..=sides).contains(&face) => return face,
            Some(Some(face)) => format!("--faces has {face} for a d{sides}"),
            Some(None) => format!("--faces has too few: the next is a d{sides}"),
        };
        self.mistake.get_or_insert(mistake);
        Secure.roll(sides)
    }
}

impl Thrower for Hand {
    fn throw(&mut self, throw: Throw) -> Result<Thrown, AttackError> {
        let outcome = throw.request.roll(self).map_err(AttackError::Dice)?;
        match self.mistake {
            Some(_) => Err(AttackError::Refused),
            None => {
                Ok(Thrown::of(&outcome, text::working_for_terminal(&outcome, terminal_language())))
            }
        }
    }
}

fn in_words(error: AttackError) -> anyhow::Error {
    let language = terminal_language();
    match error {
        AttackError::Roll(it) => anyhow!(refused(&it.1, &it.0, language)),
        AttackError::Dice(error) => anyhow!(dice::text::error_for_terminal(&error, language)),
        AttackError::Option(bad) => anyhow!(bad.in_words(language)),
        other => anyhow!("the attack cannot be made: {other:?}"),
    }
}

fn in_lines(attack: &Attack) -> String {
    let lines = attack.log.iter().map(|entry| match entry {
        Entry::Roll { text, dice } => format!("{text}: {dice}"),
        Entry::Result(text) | Entry::Note(text) => text.clone(),
    });
    let calls =
        attack.strikes[0].calls.iter().map(|it| format!("→ {}", it.in_words(terminal_language())));
    Vec::from_iter(lines.chain(attack.asides.iter().cloned()).chain(calls)).join("\n")
}

fn to_json(attacks: &[Attack], defender: &Fighter) -> Value {
    let attacks = attacks.iter().map(|attack| {
        let strike = &attack.strikes[0];
        let calls = strike.calls.iter().map(|it| json!({ "name": it.name, "difficulty": it.difficulty }));
        let hit = strike.verdict.and_then(|it| it.hits());
        json!({ "hit": hit, "verdict": strike.verdict, "damage": strike.reached, "calls": Value::from_iter(calls) })
    });
    let status = match defender.sheet.status(defender.is_hero) {
        Status::Dead => "dead",
        Status::Down | Status::Dying => "down",
        _ => "up",
    };
    json!({ "attacks": Value::from_iter(attacks), "defender": { "status": status, "counters": sheet::counters(&defender.sheet) } })
}
