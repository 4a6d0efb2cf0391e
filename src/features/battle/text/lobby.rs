//! The message around which a game gathers.

use super::{OLIVE, settings};
use crate::features::battle::board::team_name;
use crate::features::battle::buttons;
use crate::features::battle::rules::teams::Team;
use crate::features::battle::rules::view::View;
use crate::features::battle::rules::{GameSettings, Lobby, Preset, bot_names};
use crate::features::battle::state::{BattleId, Hosts};
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::ButtonKind;

/// The lobby with its buttons, below a line of `news` that may be empty. The buttons are all
/// enabled, since an older copy of the message cannot know who has joined through a newer one.
pub fn open(
    language: Language,
    id: BattleId,
    lobby: &Lobby<UserId>,
    hosts: Hosts,
    news: String,
) -> Message {
    let button = |kind: ButtonKind<(BattleId,)>, label, style| {
        Button::new(kind.id((id,)), label).style(style)
    };
    let is_alone = lobby.entrants().iter().all(|entrant| Some(entrant.id) == lobby.host);
    let footer = if hosts == Hosts::Openers {
        t!(language, "battle-lobby-footer-opener")
    } else if is_alone && lobby.settings().bots > 0 {
        t!(language, "battle-lobby-footer-alone")
    } else {
        t!(language, "battle-lobby-footer")
    };
    let embed = embed(language, lobby, lobby.settings(), None).footer(footer);
    let teams = Team::among(lobby.settings().teams).iter().map(|&team| {
        Button::new(buttons::TEAM.id((id, team)), team_name(language, team)).emoji(team.emoji())
    });
    Message::text(news)
        .embed(embed)
        .buttons([
            button(buttons::JOIN, t!(language, "battle-join"), Style::Success),
            button(buttons::LEAVE, t!(language, "battle-leave"), Style::Secondary),
            button(buttons::SETTINGS, t!(language, "battle-settings"), Style::Secondary),
        ])
        .buttons(teams)
        .buttons([
            button(buttons::START, t!(language, "battle-start"), Style::Primary),
            button(buttons::CANCEL, t!(language, "battle-cancel"), Style::Danger),
        ])
}

/// **Confirm** stands in another row and another column than the **Cancel** that was just pressed.
pub fn ask_cancel(language: Language, id: BattleId, lobby: &Lobby<UserId>, asker: &str) -> Message {
    let question = t!(language, "battle-ask-cancel", name = bold(asker));
    let button = |is_sure, label| Button::new(buttons::CLOSE.id((id, is_sure)), label);
    Message::from(embed(language, lobby, lobby.settings(), None))
        .embed(Embed::new().description(question))
        .buttons([button(true, t!(language, "battle-confirm")).style(Style::Danger)])
        .buttons([button(false, t!(language, "battle-keep-lobby"))])
}

/// A refusal with a way to the lobby, whose message may be far up the channel.
pub fn pointer(language: Language, id: BattleId, reason: String) -> Message {
    let button = Button::new(buttons::LOBBY.id((id,)), t!(language, "battle-show-lobby"));
    Message::text(reason).buttons([button])
}

/// What stays of the lobby once the game is on: its players and rules.
pub fn started(language: Language, lobby: &Lobby<UserId>, view: &View) -> Message {
    let settings = GameSettings { size: Some(lobby.size()), ..lobby.settings().clone() };
    embed(language, lobby, &settings, Some(view))
        .footer(t!(language, "battle-lobby-started"))
        .into()
}

/// A line for each team, and one for those who have none. `started` says how those were dealt.
fn roster(language: Language, lobby: &Lobby<UserId>, started: Option<&View>) -> String {
    let people = lobby.entrants().iter().map(|entrant| (bold(&entrant.name), entrant.team));
    let bots = bot_names::bots(lobby.settings().bots).map(|(name, _)| (name, None));
    let mut tanks = Vec::from_iter(people.chain(bots));
    for ((_, team), tank) in tanks.iter_mut().zip(started.iter().flat_map(|view| &view.tanks)) {
        *team = tank.team;
    }
    let teams = Team::among(lobby.settings().teams);
    let lines = teams.iter().copied().map(Some).chain([None]).filter_map(|team| {
        let members = tanks.iter().filter(|(_, its)| *its == team).map(|(name, _)| name.as_str());
        let names = Some(Vec::from_iter(members).join(", ")).filter(|it| !it.is_empty())?;
        Some(match team {
            Some(team) => format!("{} {names}", team.emoji()),
            None if teams.is_empty() => names,
            None => t!(language, "battle-lobby-to-be-dealt", names = names),
        })
    });
    Vec::from_iter(lines).join("\n")
}

fn embed(
    language: Language,
    lobby: &Lobby<UserId>,
    settings: &GameSettings,
    started: Option<&View>,
) -> Embed {
    let heading = t!(
        language,
        "battle-lobby-players",
        count = lobby.tanks(),
        room = lobby.settings().capacity()
    );
    let names = if lobby.tanks() == 0 {
        t!(language, "battle-lobby-empty")
    } else {
        roster(language, lobby, started)
    };
    let mut title = t!(language, "battle-lobby-title");
    if let Some(preset) = settings.preset().filter(|&preset| preset != Preset::Classic) {
        title += &format!(" · {}", settings::preset(language, preset));
    }
    let rules = settings::rules(language, settings, lobby.tanks());
    let settings = settings::lines(language, settings, lobby.size(), lobby.tanks());
    Embed::new()
        .colour(OLIVE)
        .title(title)
        .description(format!("{heading}\n{names}"))
        .field(t!(language, "battle-lobby-rules"), rules)
        .field(t!(language, "battle-lobby-settings"), settings.join("\n"))
}
