//! What has happened since a player last acted. It holds secrets, for their eyes only.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::features::battle::rules::event::{Contents, Event, Seat};
use crate::features::battle::rules::{Fact, Record, Secret};
use crate::features::battle::schedule::later;

/// News that was shown stays this long, unless the player acts first.
const STAYS_FOR: SignedDuration = SignedDuration::from_hours(24);

/// News, oldest first. Like items add up until they are seen, so it stays short however long nobody looks.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inbox(Vec<News>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub topic: Topic,
    /// How many times, hearts or AP.
    pub amount: u32,
    /// When it was first shown. Nothing leaves the inbox unseen.
    pub shown: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    ShotBy(Seat),
    PushedBy(Seat),
    KilledBy(Seat),
    HeartsFrom(Seat),
    ApFrom(Seat),
    LootFrom(Seat),
    HeartsFound,
    CratesFound(Contents),
    Burned,
    BurnedOut,
    Revived,
    Income,
    JuryBonus,
    Haunted,
    /// A death in which the player had no part.
    Fell(Fall),
}

/// Who fell to whom. Without a killer, they burned or gave their last heart away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fall {
    pub seat: Seat,
    pub killer: Option<Seat>,
    #[serde(default)]
    pub has_burned: bool,
}

impl Fall {
    pub fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Died { seat, killer } => Some(Self { seat, killer, has_burned: false }),
            Event::BurnedOut { seat } => Some(Self { seat, killer: None, has_burned: true }),
            _ => None,
        }
    }
}

/// What one look at an inbox shows, oldest first.
#[derive(Debug, Default)]
pub struct Reading {
    pub falls: Vec<Fall>,
    pub own: Vec<News>,
    /// How many items must wait until these are gone.
    pub waiting: usize,
}

impl Inbox {
    /// Keeps whatever the record means for the player in this seat.
    pub fn hear(&mut self, seat: Seat, record: &Record) {
        self.expire(record.at);
        if record.fact.actor() == Some(seat) {
            self.0.retain(|news| news.shown.is_none());
        }
        match record.fact {
            Fact::Public(ref event) => self.hear_event(seat, event),
            Fact::Secret(Secret::ApGiven { by, target, ap }) if target == seat => {
                self.add(Topic::ApFrom(by), ap);
            }
            Fact::Secret(Secret::Looted { by, target, ap }) if by == seat => {
                self.add(Topic::LootFrom(target), ap);
            }
            Fact::Secret(Secret::Paid { periods, ref shares }) => {
                match shares.iter().find(|share| share.seat == seat).map(|share| share.ap) {
                    Some(0) => self.add(Topic::Haunted, periods),
                    Some(ap) => {
                        self.add(Topic::Income, periods);
                        self.add(Topic::JuryBonus, (ap - 1).saturating_mul(periods));
                    }
                    None => {}
                }
            }
            Fact::Secret(_) => {}
        }
    }

    /// Every fall, and the newest of the player's own items.
    pub fn read(&mut self, most_own: usize, now: Timestamp) -> Reading {
        self.expire(now);
        let mut reading = Reading::default();
        for news in self.0.iter_mut().rev() {
            match news.topic {
                Topic::Fell(fall) => reading.falls.insert(0, fall),
                _ if reading.own.len() < most_own => reading.own.insert(0, *news),
                _ => {
                    reading.waiting += usize::from(news.shown.is_none());
                    continue;
                }
            }
            news.shown.get_or_insert(now);
        }
        reading
    }

    fn expire(&mut self, now: Timestamp) {
        self.0.retain(|news| news.shown.is_none_or(|shown| now < later(shown, STAYS_FOR)));
    }

    fn hear_event(&mut self, own: Seat, event: &Event) {
        let topic = match *event {
            Event::Shot { by, target } if target == own => Topic::ShotBy(by),
            Event::Pushed { by, target, .. } if target == own => Topic::PushedBy(by),
            Event::HeartGiven { by, target } if target == own => Topic::HeartsFrom(by),
            Event::HeartFound { seat, .. } if seat == own => Topic::HeartsFound,
            Event::Died { seat, killer: Some(by) } if seat == own => Topic::KilledBy(by),
            Event::CrateFound { seat, contents, .. } if seat == own => Topic::CratesFound(contents),
            Event::Burned { seat } if seat == own => Topic::Burned,
            Event::BurnedOut { seat } if seat == own => Topic::BurnedOut,
            Event::Revived { seat } if seat == own => Topic::Revived,
            Event::Revived { seat } => {
                return self.0.retain(|it| !matches!(it.topic, Topic::Fell(it) if it.seat == seat));
            }
            _ => match Fall::of(event) {
                Some(fall) if fall.seat != own && fall.killer != Some(own) => Topic::Fell(fall),
                _ => return,
            },
        };
        self.add(topic, 1);
    }

    /// An item that grows moves to the end, so that a death and a revival stay in order. One
    /// that has been seen starts again from nothing.
    fn add(&mut self, topic: Topic, amount: u32) {
        if amount == 0 {
            return;
        }
        let earlier = self.0.iter().position(|news| news.topic == topic);
        let earlier = earlier.map(|position| self.0.remove(position));
        let earlier = earlier.filter(|news| news.shown.is_none()).map_or(0, |news| news.amount);
        self.0.push(News { topic, amount: earlier.saturating_add(amount), shown: None });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::battle::rules::Share;

    const START: Timestamp = Timestamp::UNIX_EPOCH;
    const ME: Seat = Seat(0);
    const RIVAL: Seat = Seat(1);

    fn heard(facts: impl IntoIterator<Item = Fact>) -> Vec<(Topic, u32)> {
        let mut inbox = Inbox::default();
        facts.into_iter().for_each(|fact| inbox.hear(ME, &Record { at: START, fact }));
        inbox
            .read(usize::MAX, START)
            .own
            .into_iter()
            .map(|news| (news.topic, news.amount))
            .collect()
    }

    fn paid(periods: u32, ap: u32) -> Fact {
        let shares = vec![Share { seat: RIVAL, ap: 9 }, Share { seat: ME, ap }];
        Fact::Secret(Secret::Paid { periods, shares })
    }

    #[test]
    fn like_items_add_up() {
        let shot = Fact::Public(Event::Shot { by: RIVAL, target: ME });
        assert_eq!(
            heard([shot.clone(), paid(2, 1), paid(3, 2), shot, paid(1, 0)]),
            [
                (Topic::Income, 5),
                (Topic::JuryBonus, 3),
                (Topic::ShotBy(RIVAL), 2),
                (Topic::Haunted, 1)
            ]
        );
    }

    #[test]
    fn what_was_seen_is_not_added_up_again() {
        let mut inbox = Inbox::default();
        let amounts = [3, 2].map(|periods| {
            inbox.hear(ME, &Record { at: START, fact: paid(periods, 1) });
            Vec::from_iter(inbox.read(9, START).own.iter().map(|news| news.amount))
        });
        assert_eq!(amounts, [[3], [2]]);
    }

    #[test]
    fn an_action_clears_only_what_was_shown() {
        let (mut inbox, record) =
            (Inbox::default(), |event| Record { at: START, fact: Fact::Public(event) });
        for by in [RIVAL, Seat(2)] {
            inbox.hear(ME, &record(Event::Shot { by, target: ME }));
        }
        assert_eq!(inbox.read(1, START).waiting, 1);
        inbox.hear(ME, &record(Event::Healed { seat: ME }));
        let left = inbox.read(9, START).own;
        assert_eq!(Vec::from_iter(left.iter().map(|news| news.topic)), [Topic::ShotBy(RIVAL)]);
    }

    #[test]
    fn nobody_hears_of_other_players_secrets() {
        let secrets = [
            Secret::ApGiven { by: RIVAL, target: Seat(2), ap: 1 },
            Secret::Looted { by: RIVAL, target: Seat(2), ap: 4 },
            Secret::Voted { by: RIVAL, target: Some(ME) },
        ];
        assert_eq!(heard(secrets.map(Fact::Secret)), []);
    }
}
