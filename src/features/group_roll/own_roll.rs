//! Finds what a player rolls when the GM names a roll: their character's, or else their macro.

use super::store::GroupRoll;
use crate::dice::check::Kind;
use crate::dice::{Macros, Request};
use crate::features::macros;
use crate::features::sheet::rules::character::Character;
use crate::features::sheet::rules::check::{Adjustment, Circumstances, RollError};
use crate::features::sheet::rules::sheet::{Group, NamedRoll, System};
use crate::features::sheet::rules::{lines, names};
use crate::features::sheet::text::roll as words;
use crate::features::sheet::{self, Roller};
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, refusal};

pub struct OwnRolls {
    roller: Option<Roller>,
    macros: Macros,
    /// That of most characters at the table.
    system: System,
}

pub struct OwnRoll {
    pub character: Option<String>,
    pub request: Request,
    pub kind: Option<Kind>,
    /// A blind roll's modifier allows no check. Only the GM may learn that.
    pub is_too_hard: bool,
}

impl OwnRolls {
    pub async fn load(context: &Context) -> Result<Self, Failure> {
        let system = async { Ok(sheet::system_chosen_here(context).await?) };
        let (roller, macros, system) =
            tokio::try_join!(Roller::load(context, None), macros::all(context), system)?;
        Ok(Self { roller, macros, system: system.unwrap_or(System::Other) })
    }

    pub fn character(&self) -> Option<&Character> {
        self.roller.as_ref().map(|it| &it.character)
    }

    /// An answer is not kept under the name of a stat, nor with a character of another game.
    pub fn can_keep(&self, name: &str) -> bool {
        let fits = |it: &Character| [System::Other, it.sheet.system].contains(&self.system);
        !lines::is_no_roll(name) && self.character().is_none_or(fits)
    }

    /// That in which a bare number is read.
    pub fn system_for_answers(&self) -> System {
        let own = self.character().map(|it| it.sheet.system);
        own.filter(|_| self.system == System::Other).unwrap_or(self.system)
    }

    /// The roll that was typed into the form. It is kept if it can be.
    pub async fn typed(
        self,
        context: &Context,
        asked: &GroupRoll,
        dice: &str,
    ) -> Result<Option<OwnRoll>, Failure> {
        let (name, system) = (asked.name.as_str(), self.system_for_answers());
        if self.can_keep(name) {
            sheet::keep_answers(context, &[(name, dice)], (&context.name, system)).await?;
            return Self::load(context).await?.find(context, asked, name);
        }
        let roll = lines::roll(name, dice, system)
            .map_err(|bad| refusal(sheet::text::import::bad_answer(&bad, context.language)))?;
        own_roll(context, asked, &roll, Circumstances { system, edge: None, penalty: 0 }).map(Some)
    }

    /// The character's rolls of this name, or else those that start so.
    pub fn matching(&self, name: &str) -> Vec<&NamedRoll> {
        self.roller.as_ref().map(|it| it.character.sheet.values.matching(name)).unwrap_or_default()
    }

    /// `name` is the one that was asked for, or the one that the player picked among several.
    pub fn find(
        &self,
        context: &Context,
        asked: &GroupRoll,
        name: &str,
    ) -> Result<Option<OwnRoll>, Failure> {
        let all = Vec::from_iter(self.macros.keys());
        match (&self.roller, &self.matching(name)[..], &names::called(name, &all, |it| it)[..]) {
            (Some(roller), [roll], _) => {
                let sheet = &roller.character.sheet;
                let own =
                    own_roll(context, asked, roll, sheet.circumstances(roller.penalty(roll)))?;
                Ok(Some(OwnRoll { character: Some(sheet.name.clone()), ..own }))
            }
            (_, _, [name]) => {
                let dice = macros::expand_among(context, &format!("${name}"), &self.macros)?;
                let roll = NamedRoll { name: asked.name.clone(), dice, group: Group::Other };
                let circumstances = Circumstances { system: self.system, edge: None, penalty: 0 };
                own_roll(context, asked, &roll, circumstances).map(Some)
            }
            _ => Ok(None),
        }
    }
}

/// The message names the roll that was asked for, so the label only has what differs from that.
fn own_roll(
    context: &Context,
    asked: &GroupRoll,
    roll: &NamedRoll,
    circumstances: Circumstances,
) -> Result<OwnRoll, Failure> {
    let plain = || roll.request(Adjustment::default(), circumstances);
    let request = roll.request(roll.against(asked.difficulty, circumstances.system), circumstances);
    let (request, remark, is_too_hard) = match request {
        // The button has no other way to ask for it, and the GM can judge it.
        Err(RollError::Difficulty) => {
            (plain(), t!(asked.language, "ask-without-difficulty"), false)
        }
        Err(_) if asked.is_blind => (plain(), String::new(), true),
        request => (request, String::new(), false),
    };
    let request =
        request.map_err(|error| refusal(words::refused(&error, roll, context.language)))?;
    let other_name = Some(&roll.name).filter(|it| names::fold(it) != names::fold(&asked.name));
    let wounds = words::wounds(circumstances.penalty, asked.language);
    let label = Some(words::joined(other_name.into_iter().chain([&wounds, &remark])));
    let request = Request { label: label.filter(|it| !it.is_empty()), ..request };
    Ok(OwnRoll { character: None, request, kind: roll.purpose().kind(), is_too_hard })
}
