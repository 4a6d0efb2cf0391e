//! The rolls of one interaction: finds their table, draws the dice, lets influence act, and records the
//! results. At a sealed table the seal decides the dice of a public roll, and nothing acts on any.

use serde_json::{Value, json};

use super::options::Visibility;
use super::{store, tally};
use crate::dice::check::Kind;
use crate::dice::{self, Outcome};
use crate::features::gm::{self, RollerTables, Table};
use crate::features::influence;
use crate::features::recap::{self, Summary};
use crate::features::seal::{self, Seal, Unprovable};
use crate::platform::chance::Chance;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, refusal};

/// About a millisecond's work. More is done on the CPU queue.
const MAX_STEPS_INLINE: u64 = 10_000;
/// A fudge may make one roll 150 times over.
const MAX_STEPS_IN_ONE_ROLL: u64 = 250;

/// A [`Visibility`], with the table that showing the roll takes.
pub enum Audience {
    Everyone,
    /// With the roller's own table if they are at it, to which they may reveal the roll.
    Roller(Option<Table>),
    RollerAndGm(Table),
    Gm(Table),
}

/// Whose roll it is. For anyone but the caller, the name is only a stand-in.
#[derive(Clone, Copy)]
pub struct Roller<'n> {
    pub player: UserId,
    pub name: &'n str,
}

/// One side of a contest, with the roll that it makes.
pub struct Contender<'n> {
    pub roller: Roller<'n>,
    pub request: dice::Request,
    pub kind: Option<Kind>,
}

/// It holds the locks on its table and its rollers. Nothing is written before [`Self::finish`].
pub struct Batch<'c> {
    context: &'c Context,
    visibility: Visibility,
    tables: RollerTables,
    influence: influence::Prepared,
    /// The lines for the proof, each with the seal as it is after that line.
    sealed: Vec<(Seal, String)>,
    records: Vec<Record>,
    has_played: bool,
}

/// What is kept of a public roll.
struct Record {
    player: UserId,
    name: String,
    tally: Value,
    summary: Option<Summary>,
    seal_number: Option<u32>,
}

/// How a contest such as an attack stands after some rolls.
pub struct Standing {
    /// `None` while it is not settled.
    pub has_first_won: Option<bool>,
    /// The dice show a triumph, a fumble or the like.
    pub is_remarkable: bool,
}

/// What a batch reads.
#[derive(Clone)]
struct Locked {
    tables: RollerTables,
    influence: influence::Prepared,
}

impl Locked {
    async fn load(context: &Context, players: &[UserId]) -> Result<Self, Failure> {
        let (tables, influence) = tokio::try_join!(biased; RollerTables::lock(context), influence::Prepared::load(context, players))?;
        Ok(Self { tables, influence })
    }
}

/// Await it beside a handler's first reads, and a roll of the caller's own then costs no round trip.
/// A handler that will change the table must have locked it for that already.
pub async fn expect_roll(context: &Context) -> Result<(), Failure> {
    context.keep_for_later(Locked::load(context, &[context.user]).await?);
    Ok(())
}

impl<'c> Batch<'c> {
    /// It depends on the text alone, so where a roll is made says nothing about influence.
    pub fn leave_async_threads_for(
        context: &Context,
        request: &dice::Request,
    ) -> Result<(), Failure> {
        let is_costly = request.steps() > MAX_STEPS_INLINE
            || request.parts.iter().any(|part| part.roll.steps() > MAX_STEPS_IN_ONE_ROLL);
        if is_costly { context.leave_async_threads() } else { Ok(()) }
    }

    /// For rolls of these players. It costs one round trip, however many rolls follow.
    pub async fn open(
        context: &'c Context,
        visibility: Visibility,
        players: &[UserId],
    ) -> Result<Self, Failure> {
        let Locked { tables, influence } = match context.take_kept() {
            Some(locked) if players == [context.user] => locked,
            _ if visibility == Visibility::Public && context.assume(&store::AWAY_FROM_TABLES) => {
                Locked { tables: RollerTables::none(context), influence: Default::default() }
            }
            _ => Locked::load(context, players).await?,
        };
        Ok(Self {
            context,
            visibility,
            tables,
            influence,
            sealed: Vec::new(),
            records: Vec::new(),
            has_played: false,
        })
    }

    /// `kind` is what the roll is for. If it `is_contested`, a fudge of its verdict waits for [`Self::contest`].
    pub fn roll<'r>(
        &mut self,
        roller: Roller,
        request: &'r dice::Request,
        (kind, is_contested): (Option<Kind>, bool),
        chance: &mut impl Chance,
    ) -> Result<(Outcome<'r>, Option<u32>), Failure> {
        let (mut outcome, seal_number) = self.draw(request, chance)?;
        if let Some(table) = influencing(&self.tables, self.context, self.visibility, roller.player)
        {
            self.influence.apply(
                table,
                (roller.player, roller.name),
                &mut outcome,
                (kind, is_contested),
                chance,
            );
        }
        self.has_played = true;
        self.record(roller, &outcome, seal_number);
        // Of the two dice that meet, only the attacker's has triumphs and fumbles.
        let summary = self.records.last_mut().and_then(|it| it.summary.as_mut());
        if let Some(summary) =
            summary.filter(|it| is_contested && kind != Some(Kind::Attack) && it.checks == 0)
        {
            summary.highlights.clear();
        }
        Ok((outcome, seal_number))
    }

    /// Plays a step of a contest between two. If a fudge wants one of them to pass or to fail, the step is
    /// played until it agrees, and only that last time counts.
    pub fn contest<T>(
        &mut self,
        contenders: &[Contender],
        mut step: impl FnMut(&mut Self) -> Result<(T, Standing), Failure>,
    ) -> Result<T, Failure> {
        let table = |it: &Contender| {
            influencing(&self.tables, self.context, self.visibility, it.roller.player)
        };
        let wish = contenders.iter().enumerate().find_map(|(side, it)| {
            Some((side, self.influence.wish(table(it)?, it.roller.player, &it.request, it.kind)?))
        });
        let Some((side, wish)) = wish else { return Ok(step(self)?.0) };
        let (influence, records, mut rejected) = (self.influence.clone(), self.records.len(), 0);
        loop {
            let (played, Standing { has_first_won, is_remarkable }) = step(self)?;
            let has_passed = has_first_won.map(|it| it == (side == 0));
            if wish.accepts(has_passed, is_remarkable, rejected) {
                if let Some(has_passed) = has_passed {
                    let Contender { roller, request, .. } = &contenders[side];
                    self.influence.grant(&wish, (roller.name, request), has_passed, rejected);
                }
                return Ok(played);
            }
            (self.influence, rejected) = (influence.clone(), rejected + 1);
            self.records.truncate(records);
        }
    }

    /// Writes all that the rolls leave behind, and returns who gets to see them.
    pub async fn finish(self) -> Result<Audience, Failure> {
        let (context, here) = (self.context, self.tables.here().cloned());
        let needs_gm = || refusal(t!(context.language, "roll-needs-gm"));
        let audience = match self.visibility {
            Visibility::Public => Audience::Everyone,
            Visibility::Private => {
                Audience::Roller(here.filter(|table| table.is_led_by(context.user)))
            }
            Visibility::Gm => Audience::RollerAndGm(here.ok_or_else(needs_gm)?),
            Visibility::Blind => Audience::Gm(here.ok_or_else(needs_gm)?),
        };
        let watching = self.watching().cloned();
        if let Some(table) = &watching {
            gm::add_sealed_rolls(context, table, &self.sealed).await?;
        }
        self.influence.save(context);
        if self.has_played {
            self.tables.give_notice(context, self.visibility == Visibility::Private);
        }
        for Record { player, name, tally, summary, seal_number } in self.records {
            context.record(&store::AWAY_FROM_TABLES, player, tally);
            if let Some((table, summary)) = watching.as_ref().zip(summary) {
                recap::record(
                    context,
                    table,
                    recap::Roller { player, name: &name },
                    &summary,
                    seal_number,
                );
            }
        }
        Ok(audience)
    }

    /// The dice alone. A sealed table is locked, so no other roll can take the same number of a seal.
    pub(super) fn draw<'r>(
        &mut self,
        request: &'r dice::Request,
        chance: &mut impl Chance,
    ) -> Result<(Outcome<'r>, Option<u32>), Failure> {
        let (context, language) = (self.context, self.context.language);
        Self::leave_async_threads_for(context, request)?;
        let Some(seal) =
            self.sealed.last().map(|it| &it.0).or_else(|| self.watching()?.seal.as_ref())
        else {
            return Ok((request.roll(chance).map_err(|error| invalid(&error, language))?, None));
        };
        if Seal::is_costly(request) {
            context.leave_async_threads()?;
        }
        if seal.is_full() {
            return Err(refusal(t!(language, "seal-nearly-full")));
        }
        let (outcome, entry) = seal.roll(request).map_err(|unprovable| match unprovable {
            Unprovable::Invalid(error) => invalid(&error, language),
            Unprovable::Unreadable => refusal(t!(language, "seal-unreadable")),
        })?;
        let line = entry.line()?;
        self.sealed.push((seal.after(&line), line));
        Ok((outcome, Some(entry.number)))
    }

    pub(super) fn record(
        &mut self,
        Roller { player, name }: Roller,
        outcome: &Outcome,
        seal_number: Option<u32>,
    ) {
        if self.visibility == Visibility::Public {
            let summary = self.watching().map(|table| Summary::of(outcome, table.public_language));
            self.records.push(Record {
                player,
                name: name.into(),
                tally: json!(tally::of(outcome)),
                summary,
                seal_number,
            });
        }
    }

    fn watching(&self) -> Option<&Table> {
        self.tables.watching().filter(|_| self.visibility == Visibility::Public)
    }
}

/// A GM's table reaches their own rolls from afar, and nobody else's.
fn influencing<'t>(
    tables: &'t RollerTables,
    context: &Context,
    visibility: Visibility,
    player: UserId,
) -> Option<&'t Table> {
    tables
        .influencing(visibility == Visibility::Private)
        .filter(|_| player == context.user || tables.here().is_some())
}

pub(super) fn invalid(error: &dice::Error, language: Language) -> Failure {
    refusal(dice::text::error(error, language))
}

/// What a sealed roll of this number must show.
pub fn seal_mark(number: u32) -> String {
    seal::mark(number)
}
