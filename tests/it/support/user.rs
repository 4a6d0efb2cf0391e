//! A person in the chat, and what they can do.

use std::cell::Cell;
use std::rc::Rc;

use serde_json::Value;
use tablekeep::unstable::app::App;
use tablekeep::unstable::discord::id::{ChannelId, UserId};
use tablekeep::unstable::standin::{Actor, Interaction, StandIn, list};

use super::Seen;

#[derive(Clone)]
pub struct User {
    pub id: UserId,
    pub actor: Actor,
    discord: StandIn,
    app: App,
    delivers_at_once: Rc<Cell<bool>>,
}

impl User {
    pub(super) fn new(
        actor: Actor,
        discord: StandIn,
        app: App,
        delivers_at_once: Rc<Cell<bool>>,
    ) -> Self {
        Self { id: actor.user, actor, discord, app, delivers_at_once }
    }

    /// The same person in another channel.
    pub fn at(&self, channel: ChannelId) -> Self {
        Self { actor: Actor { channel, ..self.actor.clone() }, ..self.clone() }
    }

    pub fn in_dm(&self) -> Self {
        self.at(self.discord.change(|world| world.dm_with(self.id)))
    }

    /// The same person with their Discord set to a locale such as `de`.
    pub fn speaking(&self, locale: &str) -> Self {
        Self { actor: Actor { locale: locale.into(), ..self.actor.clone() }, ..self.clone() }
    }

    /// The same person, whose requests reach another replica.
    pub fn via(&self, replica: &App) -> Self {
        Self { app: replica.clone(), ..self.clone() }
    }

    /// Lets time pass, as between two taps that are meant as two.
    pub fn wait(&self, time: &str) {
        self.app.resources.clock.advance(time.parse().unwrap());
    }

    /// Runs a command such as `/fudge add player:@Bob formula:>15 type:raw`.
    pub async fn run(&self, line: &str) -> Seen {
        self.send(&self.typing(line)).await
    }

    /// Runs a command with a missing option, an unknown choice or a number out of range, or where
    /// it is not offered.
    pub async fn run_unchecked(&self, line: &str) -> Seen {
        self.send(&self.typing_unchecked(line)).await
    }

    /// Clicks the enabled button with this label or emoji on the newest message that has one.
    pub async fn click(&self, label: &str) -> Seen {
        let message = self.newest(label, |message| message.button(label).is_some());
        assert!(message.is_enabled(label), "{label} is disabled in:\n{message}");
        self.click_on(&message, label).await
    }

    /// Clicks a button as the message showed it then, even if it was disabled or is not theirs.
    pub async fn click_on(&self, message: &Seen, label: &str) -> Seen {
        self.send(&self.clicking(message, label)).await
    }

    /// Picks the option with this label in the newest menu that has one.
    pub async fn pick(&self, label: &str) -> Seen {
        self.pick_on(&self.newest(label, |message| message.option(label).is_some()), label).await
    }

    pub async fn pick_on(&self, message: &Seen, label: &str) -> Seen {
        let (id, value) =
            message.option(label).unwrap_or_else(|| panic!("no {label} in:\n{message}"));
        let pick = self.discord.press(&self.actor, message.message.id, id, Some(value));
        self.send(&pick.unwrap_or_else(|why| panic!("{label}: {why}"))).await
    }

    /// Picks an entry even if it is selected already, as a second device or a forger can.
    pub async fn force_pick_on(&self, message: &Seen, label: &str) -> Seen {
        let (id, value) = message.option(label).unwrap();
        let mut pick = self.discord.press(&self.actor, message.message.id, id, None).unwrap();
        pick.payload["data"]["component_type"] = 3.into();
        pick.payload["data"]["values"] = vec![value].into();
        self.send(&pick).await
    }

    /// Turns the pages of a help text, and returns them all.
    pub async fn read_on(&self, mut page: Seen) -> String {
        let mut text = page.to_string();
        while let Some(more) = ["More", "Mehr"].into_iter().find(|it| page.button(it).is_some()) {
            page = self.click_on(&page, more).await;
            text += &format!("\n{page}");
        }
        text
    }

    /// Types into the chat, and uses a command from that message's menu.
    pub async fn use_on_message(&self, command: &str, text: &str) -> Seen {
        let message = self.discord.change(|world| world.say(self.id, self.actor.channel, text));
        self.send(&self.discord.message_command(&self.actor, command, message).unwrap()).await
    }

    /// Runs a command whose attachment option names this file.
    pub async fn upload(&self, line: &str, bytes: impl Into<Vec<u8>>) -> Seen {
        self.send(&self.uploading(line, bytes)).await
    }

    pub fn uploading(&self, line: &str, bytes: impl Into<Vec<u8>>) -> Interaction {
        self.discord.command_with_file(&self.actor, line, bytes.into().into()).unwrap()
    }

    /// Sends their open modal with these fields changed, each by its name or label.
    pub async fn submit(&self, changes: &[(&str, &str)]) -> Seen {
        self.send(&self.submitting(changes)).await
    }

    pub fn submitting(&self, changes: &[(&str, &str)]) -> Interaction {
        let changes = changes.iter().map(|&(field, text)| (field.into(), text.into())).collect();
        self.discord.submit(&self.actor, &changes).unwrap()
    }

    /// The values that autocomplete offers for the last option of the line.
    pub async fn suggestions(&self, line: &str) -> Vec<String> {
        self.suggested(line, "value").await
    }

    /// The `name` or the `value` of each suggestion.
    pub async fn suggested(&self, line: &str, part: &str) -> Vec<String> {
        let interaction = self.discord.autocomplete(&self.actor, line).unwrap();
        let exchange = self.discord.send(&self.app.router, &interaction).await.unwrap();
        assert_eq!(exchange.response["type"], 8);
        let text = |choice: &Value| choice[part].as_str().unwrap().to_owned();
        list(&exchange.response["data"]["choices"]).iter().map(text).collect()
    }

    /// A command that is not sent yet, to be altered or sent more than once.
    pub fn typing(&self, line: &str) -> Interaction {
        self.discord.command(&self.actor, line).unwrap_or_else(|why| panic!("{line:.200}: {why}"))
    }

    /// A command that Discord's client would stop, unless its list of commands is out of date.
    pub fn typing_unchecked(&self, line: &str) -> Interaction {
        self.discord.unchecked_command(&self.actor, line).unwrap()
    }

    pub fn clicking(&self, message: &Seen, label: &str) -> Interaction {
        let button = message.button(label).unwrap_or_else(|| panic!("no {label} in:\n{message}"));
        let id = button["custom_id"].as_str().unwrap();
        self.discord.press(&self.actor, message.message.id, id, None).unwrap()
    }

    /// Sends the interaction, lets the outbox deliver, and returns the message that it made or
    /// changed last.
    pub async fn send(&self, interaction: &Interaction) -> Seen {
        let exchange = self.discord.send(&self.app.router, interaction).await.unwrap();
        let id = exchange.message.as_ref().unwrap_or_else(|| panic!("no message: {exchange:?}")).id;
        let mut message = exchange.message.unwrap();
        if self.delivers_at_once.get() {
            self.app.drain_outbox().await.unwrap();
        }
        let world = self.discord.world();
        let mut is_new = exchange.response["type"] == 4;
        if let Some((sequel, is_follow_up)) = world.sequel_of(interaction) {
            (message, is_new) = (sequel.clone(), is_new || is_follow_up);
        } else if exchange.response["type"] == 6 {
            // A live message that was pressed may have been replaced by now.
            message = world.message(id).cloned().unwrap_or(message);
        }
        Seen { response: exchange.response, is_new, ..Seen::of(&world, message) }
    }

    /// All that they see in their channel, oldest first.
    pub fn sees(&self) -> Vec<Seen> {
        let world = self.discord.world();
        world.seen_by(self.id, self.actor.channel).map(|it| Seen::of(&world, it.clone())).collect()
    }

    fn newest(&self, label: &str, offers: impl Fn(&Seen) -> bool) -> Seen {
        let world = self.discord.world();
        let messages = world.seen_by(self.id, self.actor.channel).rev();
        let found = messages.map(|it| Seen::of(&world, it.clone())).find(offers);
        found.unwrap_or_else(|| panic!("no message offers {label}"))
    }
}
