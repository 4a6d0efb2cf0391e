//! Finds what a player rolls when the GM names a roll: their character's, or else their macro.

use super::store::{Answer, GroupRoll};
use crate::dice::check::Kind;
use crate::dice::{self, Macros, Request};
use crate::features::gm::Seat;
use crate::features::macros;
use crate::features::roll;
use crate::features::sheet::text::roll as words;
use crate::features::sheet::{self, Among, Roller};
use crate::games;
use crate::games::GENERIC;
use crate::games::Game;
use crate::games::rolling::{Adjustment, RollError};
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::sheet::roll::Dice;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::{Sheet, lines, names};
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, refusal};

pub struct OwnRolls {
    /// The hero who rolls: one of the party, or else the caller's that is in use here.
    roller: Option<Roller>,
    /// The party's heroes that the caller could roll for.
    party: Vec<Roller>,
    macros: Macros,
    /// That of most characters at the table.
    game: &'static Game,
}

pub struct OwnRoll {
    pub hero: Option<Roller>,
    /// Unless it is a macro, or was typed for this once.
    pub roll: Option<SheetRoll>,
    pub request: Request,
    pub kind: Option<Kind>,
    /// It fails without dice: by a condition, or blind and by its modifier, which only the GM may learn.
    pub is_too_hard: bool,
}

impl OwnRoll {
    pub fn owner<'r>(&'r self, context: &'r Context) -> roll::Roller<'r> {
        let caller = roll::Roller { player: context.user, name: &context.name };
        self.hero.as_ref().map_or(caller, |it| it.owner(context))
    }
}

impl OwnRolls {
    /// For this hero of the party, or without one for those that the caller plays.
    pub async fn load(context: &Context, hero: Option<CharacterId>) -> Result<Self, Failure> {
        let game = async { Ok(sheet::game_chosen_here(context).await?) };
        let party = Roller::of_party(context, hero.map_or(Among::Of(context.user), Among::Only));
        let (roller, party, macros, game) =
            tokio::try_join!(Roller::load(context, None), party, macros::all(context), game)?;
        if hero.is_some() && party.is_empty() {
            return Err(refusal(t!(context.language, "ask-not-your-hero")));
        }
        Ok(Self { roller, party, macros, game: game.unwrap_or(GENERIC) })
    }

    /// Each tap takes one hero that has not rolled: the caller's own first, and then those lent to them.
    pub fn for_next_hero(mut self, context: &Context, answers: &[Answer]) -> Self {
        let has_rolled = |hero: &Roller| answers.iter().any(|it| it.character == hero.character.id);
        let next = self.party.drain(..).min_by_key(|it| (has_rolled(it), !it.is_own(context)));
        if let Some(next) = next {
            self.macros.retain(|_, _| next.is_own(context));
            (self.game, self.roller) = (next.character.sheet.game, Some(next));
        }
        self
    }

    pub fn seat(&self) -> Option<&Seat> {
        self.roller.as_ref()?.seat.as_ref()
    }

    /// Someone who has rolled and then joins the party has rolled all the same.
    pub fn has_answered(&self, context: &Context, answers: &[Answer]) -> bool {
        answers.iter().any(|it| match self.seat() {
            Some(seat) if it.character != 0 => it.character == seat.character,
            seat => it.user == seat.map_or(context.user, |seat| seat.holders.owner),
        })
    }

    pub fn character(&self) -> Option<&Character> {
        self.roller.as_ref().map(|it| &it.character)
    }

    /// An answer is not kept under the name of a stat, nor with a character of another game or another player.
    pub fn can_keep(&self, context: &Context, name: &str) -> bool {
        let fits = |it: &Roller| {
            it.is_own(context) && (self.game.is_generic() || self.game == it.character.sheet.game)
        };
        !lines::is_no_roll(name, self.game_for_answers()) && self.roller.as_ref().is_none_or(fits)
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
        let (name, game) = (asked.asked.name.as_str(), self.game_for_answers());
        if self.can_keep(context, name) {
            let kept = sheet::keep_answers(
                context,
                self.character(),
                &[(name, dice)],
                (&context.name, game),
            )
            .await?;
            let roller = Some(Roller::renewed(self.roller, kept));
            return Self { roller, ..self }.find(context, asked, name);
        }
        let roll = lines::roll(name, dice, game)
            .map_err(|bad| refusal(sheet::text::import::bad_answer(&bad, context.language)))?;
        self.apart_from_the_sheet(context, asked, &roll, game).map(Some)
    }

    /// The character's rolls of this name, or else those that start so.
    pub fn matching(&self, name: &str) -> Vec<SheetRoll> {
        let Some(Character { sheet, .. }) = self.character() else { return Vec::new() };
        match sheet.rolls_called(name) {
            called if called.is_empty() => {
                sheet.values.matching(name).into_iter().cloned().collect()
            }
            called => called,
        }
    }

    /// It still counts for the caller's hero, if that is in the party.
    fn apart_from_the_sheet(
        &self,
        context: &Context,
        asked: &GroupRoll,
        roll: &SheetRoll,
        game: &'static Game,
    ) -> Result<OwnRoll, Failure> {
        let hero = self.roller.clone().filter(|it| it.seat.is_some());
        let blank = Sheet::blank("", game);
        let own =
            own_roll(context, asked, roll, hero.as_ref().map_or(&blank, |it| &it.character.sheet))?;
        Ok(OwnRoll { hero, ..own })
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
                Ok(Some(OwnRoll { hero: Some(roller.clone()), roll: Some(roll.clone()), ..own }))
            }
            (_, _, [name]) => {
                let dice = macros::expand_among(context, &format!("${name}"), &self.macros)?;
                let request = games::parse(&dice)
                    .map_err(|error| refusal(dice::text::error(&error, context.language)))?;
                let roll = SheetRoll::guessed(asked.asked.name.clone(), Dice::from(&request), None)
                    .fitted_to(self.game);
                self.apart_from_the_sheet(context, asked, &roll, self.game).map(Some)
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
    let wanted = asked.asked.adjustment_for(roll, sheet.game);
    let plain = || sheet::prepare(context, sheet, roll, Adjustment { difficulty: None, ..wanted });
    let against = sheet.game.against(roll, wanted.difficulty);
    let adjustment = Adjustment {
        modifier: wanted.modifier + against.modifier,
        difficulty: against.difficulty,
        ..wanted
    };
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
        if names::fold(&roll.name) == names::fold(&asked.asked.name) { "" } else { &roll.name };
    let request = prepared.labelled(&[other_name], &[&remark], asked.language);
    Ok(OwnRoll { hero: None, roll: None, request, kind: prepared.kind, is_too_hard })
}
