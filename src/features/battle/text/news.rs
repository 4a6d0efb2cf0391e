//! The private words of the controls: what happened to a player, and what they have just done.

use super::{PublicGame, overview};
use crate::features::battle::rules::Action;
use crate::features::battle::rules::event::{Contents, Seat};
use crate::features::battle::rules::view::{CRATE_AP, Tank};
use crate::features::battle::state::inbox::{Fall, News, Topic};
use crate::platform::discord::markdown::{escape, shorten};
use crate::platform::i18n::t;

/// A large team must leave room for the news.
const LONGEST_FRIENDS_NAME: usize = 12;

/// Nothing for a fall, since [`falls`] words those together.
pub(super) fn item(public: &PublicGame, news: News) -> Option<String> {
    let (language, amount) = (public.language, news.amount);
    let name = |seat| public.name(seat);
    Some(match news.topic {
        Topic::ShotBy(by) => t!(language, "battle-news-shot", name = name(by), amount = amount),
        Topic::PushedBy(by) => t!(language, "battle-news-pushed", name = name(by), amount = amount),
        Topic::KilledBy(by) => t!(language, "battle-news-killed", name = name(by)),
        Topic::HeartsFrom(by) => {
            t!(language, "battle-news-hearts", name = name(by), amount = amount)
        }
        Topic::ApFrom(by) => t!(language, "battle-news-ap", name = name(by), amount = amount),
        Topic::LootFrom(dead) => {
            t!(language, "battle-news-loot", name = name(dead), amount = amount)
        }
        Topic::HeartsFound => t!(language, "battle-news-found", amount = amount),
        Topic::CratesFound(Contents::Ap) => {
            t!(language, "battle-news-crate-ap", amount = amount.saturating_mul(CRATE_AP))
        }
        Topic::CratesFound(Contents::Range) => {
            t!(language, "battle-news-crate-range", amount = amount)
        }
        Topic::Burned => t!(language, "battle-news-burned", amount = amount),
        Topic::BurnedOut => t!(language, "battle-news-burned-out"),
        Topic::Revived => t!(language, "battle-news-revived"),
        Topic::Income => t!(language, "battle-news-income", amount = amount),
        Topic::JuryBonus => t!(language, "battle-news-bonus", amount = amount),
        Topic::Haunted => t!(language, "battle-news-haunted", amount = amount),
        Topic::Fell(_) => return None,
    })
}

/// A line for each killer, in the order of their first kills.
pub(super) fn falls(public: &PublicGame, falls: &[Fall]) -> Vec<String> {
    let cause = |fall: &Fall| (fall.killer, fall.has_burned);
    let is_first = |nth: usize| falls[..nth].iter().all(|fall| cause(fall) != cause(&falls[nth]));
    let line = |first: &Fall| {
        let victims = falls.iter().filter(|fall| cause(fall) == cause(first));
        let name = Vec::from_iter(victims.map(|fall| public.name(fall.seat))).join(", ");
        match first.killer {
            Some(killer) => {
                t!(public.language, "battle-line-killed", name = name, killer = public.name(killer))
            }
            None if first.has_burned => t!(public.language, "battle-line-burned-out", names = name),
            None => t!(public.language, "battle-digest-sacrificed", names = name),
        }
    };
    (0..falls.len()).filter(|&nth| is_first(nth)).map(|nth| line(&falls[nth])).collect()
}

/// The AP of a player's friends, if they have any.
pub fn friends(public: &PublicGame, balances: &[(Seat, u32)]) -> Option<String> {
    let entries = balances.iter().map(|&(seat, ap)| {
        let name = escape(&shorten(&public.plain_name(seat), LONGEST_FRIENDS_NAME));
        format!("`{}`\u{a0}{name}\u{a0}⚡{ap}", public.label(seat))
    });
    let friends = Some(Vec::from_iter(entries).join(" · ")).filter(|it| !it.is_empty())?;
    Some(t!(public.language, "battle-friends", friends = friends))
}

/// `own` is the player's tank after the action.
pub fn done(public: &PublicGame, own: &Tank, action: Action) -> String {
    let language = public.language;
    let hearts = |seat| public.view.tank(seat).map_or(0, |tank| tank.hearts);
    match action {
        Action::Move(_) => t!(language, "battle-done-move", square = own.square.to_string()),
        Action::Shoot(seat) if hearts(seat) > 0 => {
            t!(
                language,
                "battle-done-shoot",
                name = public.name(seat),
                hearts = overview::hearts(hearts(seat))
            )
        }
        Action::Shoot(seat) => t!(language, "battle-done-kill", name = public.name(seat)),
        Action::Push(seat, _) => t!(language, "battle-done-push", name = public.name(seat)),
        Action::Heal => t!(language, "battle-done-heal"),
        Action::Upgrade => t!(language, "battle-done-upgrade", range = own.range),
        Action::GiveAp(seat, ap) => {
            t!(language, "battle-done-ap", name = public.name(seat), ap = ap.get())
        }
        Action::GiveHeart(seat) | Action::Sacrifice(seat) => {
            t!(language, "battle-done-heart", name = public.name(seat))
        }
    }
}
