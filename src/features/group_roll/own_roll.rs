//! Finds what a player rolls when the GM names a roll: their character's, or else their macro.

use super::store::GroupRoll;
use crate::dice::check::Kind;
use crate::dice::{self, Macros, Request};
use crate::features::macros;
use crate::features::sheet::text::roll as words;
use crate::features::sheet::{self, Roller};
use crate::games::GENERIC;
use crate::games::Game;
use crate::games::rolling::{Adjustment, RollError};
use crate::games::sheet::character::Character;
use crate::games::sheet::roll::Dice;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::{Sheet, lines, names};
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, refusal};

pub struct OwnRolls {
    roller: Option<Roller>,
    macros: Macros,
    /// That of most characters at the table.
    game: &'static Game,
}

pub struct OwnRoll {
    pub character: Option<String>,
    pub request: Request,
    pub kind: Option<Kind>,
    /// The character that it is of, and the roll.
    pub rolled_by: Option<(Roller, SheetRoll)>,
    /// It fails without dice: by a condition, or blind and by its modifier, which only the GM may learn.
    pub is_too_hard: bool,
}

impl OwnRolls {
    pub async fn load(context: &Context) -> Result<Self, Failure> {
        let game = async { Ok(sheet::game_chosen_here(context).await?) };
        let (roller, macros, game) =
            tokio::try_join!(Roller::load(context, None), macros::all(context), game)?;
        Ok(Self { roller, macros, game: game.unwrap_or(GENERIC) })
    }

    pub fn character(&self) -> Option<&Character> {
        self.roller.as_ref().map(|it| &it.character)
    }

    /// An answer is not kept under the name of a stat, nor with a character of another game.
    pub fn can_keep(&self, name: &str) -> bool {
        let fits = |it: &Character| self.game.is_generic() || self.game == it.sheet.game;
        !lines::is_no_roll(name, self.game_for_answers()) && self.character().is_none_or(fits)
    }

    /// That in which a bare number is read.
    pub fn game_for_answers(&self) -> &'static Game {
        let own = self.character().map(|it| it.sheet.game);
        own.filter(|_| self.game.is_generic()).unwrap_or(self.game)
    }

    /// The roll that was typed into the form. It is kept if it can be.
    pub async fn typed(
        self,
        context: &Context,
        asked: &GroupRoll,
        dice: &str,
    ) -> Result<Option<OwnRoll>, Failure> {
        let (name, game) = (asked.name.as_str(), self.game_for_answers());
        if self.can_keep(name) {
            sheet::keep_answers(context, None, &[(name, dice)], (&context.name, game)).await?;
            return Self::load(context).await?.find(context, asked, name);
        }
        let roll = lines::roll(name, dice, game)
            .map_err(|bad| refusal(sheet::text::import::bad_answer(&bad, context.language)))?;
        own_roll(context, asked, &roll, &Sheet::blank("", game)).map(Some)
    }

    /// The character's rolls of this name, or else those that start so.
    pub fn matching(&self, name: &str) -> Vec<&SheetRoll> {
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
                let own = own_roll(context, asked, roll, sheet)?;
                Ok(Some(OwnRoll {
                    character: Some(sheet.name.clone()),
                    rolled_by: Some((roller.clone(), (*roll).clone())),
                    ..own
                }))
            }
            (_, _, [name]) => {
                let dice = macros::expand_among(context, &format!("${name}"), &self.macros)?;
                let request = dice::parse(&dice)
                    .map_err(|error| refusal(dice::text::error(&error, context.language)))?;
                let roll = SheetRoll::guessed(asked.name.clone(), Dice::from(&request), None)
                    .fitted_to(self.game);
                own_roll(context, asked, &roll, &Sheet::blank("", self.game)).map(Some)
            }
            _ => Ok(None),
        }
    }
}

/// The message names the roll that was asked for, so the label only has what differs from that.
fn own_roll(
    context: &Context,
    asked: &GroupRoll,
    roll: &SheetRoll,
    sheet: &Sheet,
) -> Result<OwnRoll, Failure> {
    let plain = || sheet::prepare(context, sheet, roll, Adjustment::default());
    let adjustment = sheet.game.against(roll, asked.difficulty);
    let (prepared, remark, is_too_hard) = match sheet.prepare(roll, adjustment) {
        Ok(prepared) => (prepared, String::new(), false),
        // The button has no other way to ask for it, and the GM can judge it.
        Err(RollError::Difficulty) => {
            (plain()?, t!(asked.language, "ask-without-difficulty"), false)
        }
        Err(error) if asked.is_blind || matches!(error, RollError::Fails(_)) => (
            sheet::prepare(context, &Sheet::blank("", sheet.game), roll, Adjustment::default())?,
            String::new(),
            true,
        ),
        Err(error) => return Err(refusal(words::refused(&error, roll, context.language))),
    };
    let other_name =
        if names::fold(&roll.name) == names::fold(&asked.name) { "" } else { &roll.name };
    let request = prepared.labelled(&[other_name], &[&remark], asked.language);
    Ok(OwnRoll { character: None, rolled_by: None, request, kind: prepared.kind, is_too_hard })
}
