//! The public face of a game, and the ways to call a player in a message.

use crate::features::battle::board::BoardScene;
use crate::features::battle::rules::event::{Ending, Seat};
use crate::features::battle::rules::view::View;
use crate::features::battle::schedule::{Clock, Schedule};
use crate::features::battle::state::{BattleId, StartedGame};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::platform::render::Scene;

/// All that anyone may know about a game, for readers of one language.
#[derive(Clone)]
pub struct PublicGame<'a> {
    pub id: BattleId,
    pub language: Language,
    pub view: &'a View,
    pub clock: &'a Clock,
    pub schedule: &'a Schedule,
    pub ending: Option<Ending>,
    pub truce_offers: Vec<Seat>,
    pub is_in_thread: bool,
    labels: Vec<String>,
    /// Seats that go by their labels, since someone else held them at the time that is told of.
    held_by_others: Vec<Seat>,
    users: Vec<Option<UserId>>,
}

impl<'a> PublicGame<'a> {
    pub fn of(id: BattleId, started: &'a StartedGame, language: Language) -> Self {
        let game = &started.game;
        Self {
            id,
            language,
            view: game.view(),
            clock: game.clock(),
            schedule: &game.settings().schedule,
            ending: game.ending(),
            truce_offers: game.truce_offers().collect(),
            is_in_thread: started.is_in_thread,
            labels: game.view().labels(),
            held_by_others: Vec::new(),
            users: started.members().map(|(_, member)| member.user).collect(),
        }
    }

    /// For telling of a time before these seats went to their players. No earlier name is kept.
    pub fn before_handovers(&self, seats: impl IntoIterator<Item = Seat>) -> Self {
        Self { held_by_others: seats.into_iter().collect(), ..self.clone() }
    }

    pub fn user(&self, seat: Seat) -> Option<UserId> {
        self.users.get(seat.index()).copied().flatten()
    }

    /// For a sentence. A name that two players share comes with the label.
    pub fn name(&self, seat: Seat) -> String {
        let name = self.plain_name(seat);
        let namesakes = self.view.tanks.iter().filter(|tank| self.plain_name(tank.seat) == name);
        if namesakes.count() > 1 { self.labelled(seat) } else { bold(&name) }
    }

    /// For a list that is read beside the board.
    pub fn labelled(&self, seat: Seat) -> String {
        format!("{}`{}`\u{a0}{}", self.shape(seat), self.label(seat), bold(&self.plain_name(seat)))
    }

    /// For a menu, which shows no markdown.
    pub fn menu_entry(&self, seat: Seat) -> String {
        format!("{}{} · {}", self.shape(seat), self.label(seat), self.plain_name(seat))
    }

    pub fn mention(&self, seat: Seat) -> String {
        self.user(seat).map_or_else(|| self.name(seat), UserId::mention)
    }

    /// Adds a picture of the board to a message, with the legend below it.
    pub fn illustrate(&self, message: Message, scene: &BoardScene) -> Message {
        let legend = Embed::new().description(scene.legend(self.language));
        message.picture(scene.picture(scene.alt_text(self.language))).embed(legend)
    }

    pub fn whole_board(&self) -> BoardScene {
        BoardScene::whole(self.view.clone())
    }

    /// The living see their surroundings. A juror has the whole war to judge.
    pub fn board_of(&self, seat: Seat) -> BoardScene {
        match self.view.tank(seat) {
            Some(tank) if tank.is_alive() => BoardScene::around(self.view.clone(), seat),
            _ => self.whole_board(),
        }
    }

    pub fn label(&self, seat: Seat) -> &str {
        self.labels.get(seat.index()).map_or("?", String::as_str)
    }

    /// The shape of a tank's team, to stand before its label.
    fn shape(&self, seat: Seat) -> String {
        let team = self.view.tank(seat).and_then(|tank| tank.team);
        team.map(|team| format!("{}\u{a0}", team.emoji())).unwrap_or_default()
    }

    /// Without markdown.
    pub fn plain_name(&self, seat: Seat) -> String {
        if self.held_by_others.contains(&seat) {
            return t!(self.language, "replay-tank", label = self.label(seat));
        }
        let name = self.view.tank(seat).map(|tank| tank.name.trim()).filter(|it| !it.is_empty());
        name.map_or_else(|| t!(self.language, "board-nameless"), str::to_owned)
    }
}
