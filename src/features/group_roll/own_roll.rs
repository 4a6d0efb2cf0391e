//! Finds what a player rolls when the GM names a roll: their character's, or else their macro.

use super::store::GroupRoll;
use crate::dice::check::Kind;
use crate::dice::{Macros, Request};
use crate::features::macros;
use crate::features::sheet::rules::character::Character;
use crate::features::sheet::rules::check::Circumstances;
use crate::features::sheet::rules::names;
use crate::features::sheet::rules::sheet::{Group, NamedRoll, System};
use crate::features::sheet::text::roll as words;
use crate::features::sheet::{self, Roller};
use crate::service::dispatch::{Context, Failure, refusal};

pub struct OwnRolls {
    roller: Option<Roller>,
    macros: Macros,
    /// That of most characters at the table.
    pub system: System,
}

pub struct OwnRoll {
    pub character: Option<String>,
    pub request: Request,
    pub kind: Option<Kind>,
}

impl OwnRolls {
    pub async fn load(context: &Context) -> Result<Self, Failure> {
        let system = async { Ok(sheet::system_chosen_here(context).await?) };
        let (roller, macros, system) =
            tokio::try_join!(Roller::load(context, None), macros::all(context), system)?;
        Ok(Self { roller, macros, system: system.unwrap_or(System::Other) })
    }

    /// The character that an answer would be kept with, unless that takes a new one.
    pub fn keeper(&self) -> Option<&Character> {
        self.roller.as_ref().map(|it| &it.character).filter(|it| it.fits(self.system))
    }

    /// Adds a roll to the caller's character. Someone who has none of the table's system gets one.
    pub async fn keep(self, context: &Context, name: &str, dice: &str) -> Result<Self, Failure> {
        sheet::keep_answers(context, &[(name, dice)], (&context.name, self.system)).await?;
        Self::load(context).await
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
    let request = roll.request(roll.against(asked.difficulty, circumstances.system), circumstances);
    let request =
        request.map_err(|error| refusal(words::refused(&error, roll, context.language)))?;
    let other_name = Some(&roll.name).filter(|it| names::fold(it) != names::fold(&asked.name));
    let wounds = words::wounds(circumstances.penalty, asked.language);
    let label = Some(words::joined(other_name.into_iter().chain([&wounds])));
    let request = Request { label: label.filter(|it| !it.is_empty()), ..request };
    Ok(OwnRoll { character: None, request, kind: roll.purpose().kind() })
}
