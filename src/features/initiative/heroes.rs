//! Where a fight meets characters: what it reads from them, and what it does to their rolls.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::open::live_list;
use super::rules::{Combatant, PublicFight};
use super::store::{self, StoredFight};
use super::text::{self, Chooser};
use crate::features::sheet::{self, Found, Roller, Situation};
use crate::games::Game;
use crate::games::attack::option::{MODIFIER, Options};
use crate::games::attack::weapon::Use;
use crate::games::rolling::Adjustment;
use crate::games::sheet::Sheet;
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::sheet::roll::SheetRoll;
use crate::platform::discord::id::UserId;
use crate::service::dispatch::{Context, Failure, Reply};

/// That of most characters that were chosen for this channel, or else of the caller's.
pub async fn game_used_here(context: &Context) -> Result<Option<&'static Game>, Failure> {
    let chosen = async { Ok(sheet::game_chosen_here(context).await?) };
    let (chosen, own) = tokio::try_join!(chosen, Roller::load(context, None))?;
    Ok(chosen.or(own.map(|it| it.character.sheet.game)).map(Game::for_fights))
}

pub fn stat(character: &Character, name: &str) -> Option<i32> {
    character.sheet.values.stats.get(name).copied()
}

struct InFight {
    fight: StoredFight,
    caller: UserId,
}

pub fn situation(context: &Context) -> BoxFuture<'_, Found> {
    Box::pin(async {
        let fight = store::read(context.tx(), context.place.channel).await?;
        Ok(fight.map(|fight| Arc::new(InFight { fight, caller: context.user }) as _))
    })
}

impl InFight {
    fn hero(&self, character: CharacterId) -> Option<&Combatant> {
        self.fight.tracker.fight().hero_with(character)
    }
}

impl Situation for InFight {
    fn overrides(&self, id: CharacterId) -> Option<&BTreeMap<String, i32>> {
        self.hero(id).map(|it| &it.overrides)
    }

    fn heroes_led(&self) -> Vec<&Character> {
        let is_led = |it: &&Character| {
            self.caller == self.fight.leader
                && self.hero(it.id).is_some_and(|hero| hero.player() != Some(self.caller))
        };
        self.fight.characters.iter().filter(is_led).collect()
    }

    fn show(&self, context: &Context, id: CharacterId, sheet: &Sheet) {
        if self.hero(id).is_none() {
            return;
        }
        let mut changed = self.fight.clone();
        changed.tracker.catch_up(id, sheet);
        let language = context.server_language().unwrap_or(changed.language);
        let list = |it: &StoredFight| text::lines_of(&PublicFight::of(&it.tracker), language);
        if list(&changed) != list(&self.fight) {
            store::claim_list(context.tx(), &changed);
            live_list(&changed, language, false).send(&context.work);
        }
    }

    fn aim(
        &self,
        context: &Context,
        id: CharacterId,
        roll: &SheetRoll,
        adjustment: Adjustment,
    ) -> Option<Reply> {
        let (stored, attacker) = (&self.fight, self.hero(id)?);
        stored.tracker.fight().targets(attacker, Use::of(roll)?).first()?;
        let sheet = stored.fighter(attacker).sheet;
        let weapon = sheet.values.roll(&roll.name).filter(|it| *it == roll)?;
        let ease = if sheet.game.plus_is_harder_on(roll) {
            -adjustment.modifier
        } else {
            adjustment.modifier
        };
        let boosts = adjustment.boosts.iter().map(|it| (it.id.into(), 1));
        let options = Options(boosts.chain((ease != 0).then(|| (MODIFIER.into(), ease))).collect());
        // What an attack cannot take is rolled as it was asked for.
        options.check(&stored.tracker.fight().game.attack_options(sheet.game, weapon)).ok()?;
        let (targets, language) = (Vec::new(), context.language);
        Some(Reply::private(
            Chooser { stored, attacker, sheet: &sheet, weapon, options, targets, language }
                .message(),
        ))
    }
}
