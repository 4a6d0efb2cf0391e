//! An interaction in our own terms: who asks, where, and for what.

use std::str::FromStr;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use jiff::Timestamp;

use super::options::{Opt, Options, Required};
use super::person::Person;
use super::reply::{Failure, refusal};
use super::{button_id, field};
use crate::platform::db::storable;
use crate::platform::discord::id::{ChannelId, GuildId, InteractionId, MessageId, RoleId, UserId};
use crate::platform::discord::interaction::{Data, Interaction, InteractionType};
use crate::platform::discord::message::{EPHEMERAL, Message};
use crate::platform::discord::permissions::Permissions;
use crate::platform::discord::rest::DownloadError;
use crate::platform::i18n::{Language, t};

/// What Discord reports for every server that is not a Community, so it is nobody's choice.
const UNSET_LOCALE: &str = "en-US";

/// It has no `Debug`, since it holds a token.
pub struct Request {
    pub id: InteractionId,
    pub user: UserId,
    /// The caller's name as it shows here. It is a user's text.
    pub name: String,
    pub roles: Vec<RoleId>,
    /// The caller's, in this channel. A DM has none.
    pub permissions: Permissions,
    pub app_permissions: Permissions,
    pub place: Place,
    /// The message whose button or menu was used.
    pub pressed_message: Option<MessageId>,
    /// The caller's own, for what only they see.
    pub language: Language,
    /// The language that a Community server has set at Discord.
    pub(super) community_language: Option<Language>,
    pub(super) token: String,
    /// Whether only the caller sees the pressed message.
    pub is_pressed_in_private: bool,
    /// Whether a menu's entry was picked, or this is the modal that such a pick opened.
    pub(super) is_from_menu: bool,
    pub(super) intent: Intent,
    pub(super) options: Options,
    pub(super) upload: OnceLock<Result<Vec<u8>, DownloadError>>,
    /// What came of asking for a file, so that a handler that is run again is not counted twice.
    pub(super) file_allowance: OnceLock<Result<(), Timestamp>>,
    /// Whether Discord has been told to wait for the answer.
    pub(super) is_deferred: AtomicBool,
    /// The text of the chat message, or the option of a menu, that was picked.
    picked: Option<String>,
}

#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// In a thread, the channel that it belongs to, if Discord named it.
    pub thread_of: Option<ChannelId>,
    /// Whether a server has installed the app here, so that it can post by itself.
    pub is_installed: bool,
    /// Whether this is the caller's DM with the app, and not one with other people.
    pub is_dm_with_app: bool,
    channel_type: u32,
}

pub(super) enum Intent {
    /// A command, by its whole name such as `gm register`.
    Run(String),
    Suggest(String),
    /// A button, a menu or a modal that was sent, by its id.
    Press(String),
    Unknown,
}

impl Place {
    pub fn is_thread(&self) -> bool {
        matches!(self.channel_type, 10..=12)
    }

    pub fn is_private_thread(&self) -> bool {
        self.channel_type == 12
    }

    /// A line for whoever starts something here that the app must post about by itself. Discord does
    /// not say whether the app is a member of a private thread, and only a member can post.
    pub fn private_thread_advice(&self, language: Language) -> Option<String> {
        self.is_private_thread().then(|| t!(language, "dispatch-private-thread"))
    }

    /// Only text and announcement channels can.
    pub fn can_have_threads(&self) -> bool {
        self.guild.is_some() && matches!(self.channel_type, 0 | 5)
    }
}

impl Request {
    /// `None` if it has no id, token, caller or channel, and so cannot be acted on.
    pub fn read(interaction: Interaction) -> Option<Self> {
        let Interaction { member, channel, mut data, .. } = interaction;
        let user = if member.user.id.is_some() { &member.user } else { &interaction.user };
        let caller = Person::of(user, Some(&member))?;
        let owners = interaction.authorizing_integration_owners;
        let guild = interaction.guild_id;
        let mut place = Place {
            guild,
            channel: channel.id.or(interaction.channel_id)?,
            thread_of: None,
            is_installed: guild.is_some() && owners.is_none_or(|owners| owners.contains_key("0")),
            is_dm_with_app: guild.is_none() && interaction.context.is_none_or(|it| it == 1),
            channel_type: channel.kind,
        };
        place.thread_of = channel.parent_id.filter(|_| place.is_thread());
        let language = Language::from_locale(&interaction.locale);
        let is_from_menu =
            !data.values.is_empty() || button_id::was_opened_by_menu(&data.custom_id);
        let picked = picked_in(&mut data);
        data.options.extend(field::as_options(data.components));
        let (name, options) = Options::read(data.name, data.options, data.resolved);
        Some(Self {
            id: interaction.id?,
            user: caller.id,
            name: caller.name,
            roles: member.roles,
            permissions: member.permissions,
            app_permissions: interaction.app_permissions,
            place,
            pressed_message: interaction.message.id,
            language,
            community_language: interaction
                .guild_locale
                .as_deref()
                .filter(|locale| *locale != UNSET_LOCALE)
                .map(Language::from_locale),
            token: Some(interaction.token).filter(|token| fits_in_a_path(token))?,
            is_pressed_in_private: interaction.message.flags & EPHEMERAL != 0,
            is_from_menu,
            intent: match interaction.kind? {
                InteractionType::Command => Intent::Run(name),
                InteractionType::Autocomplete => Intent::Suggest(name),
                InteractionType::Component | InteractionType::ModalSubmit => {
                    Intent::Press(storable(&data.custom_id))
                }
                InteractionType::Ping | InteractionType::Unknown => Intent::Unknown,
            },
            options,
            upload: OnceLock::new(),
            file_allowance: OnceLock::new(),
            is_deferred: false.into(),
            picked,
        })
    }

    /// The server, or a refusal outside one that has installed the app.
    pub fn server(&self) -> Result<GuildId, Failure> {
        match self.place.guild {
            Some(guild) if self.place.is_installed => Ok(guild),
            Some(_) => Err(refusal(t!(self.language, "dispatch-needs-install"))),
            None => Err(refusal(t!(self.language, "dispatch-servers-only"))),
        }
    }

    /// Whether the app's own token is good for a message in this channel, as far as Discord tells.
    pub fn app_may_post(&self) -> bool {
        let send = if self.place.is_thread() {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        self.place.is_installed
            && !self.lacks_connect()
            && [Permissions::VIEW_CHANNEL, send].iter().all(|it| self.app_permissions.any_of(*it))
    }

    /// A line for whoever starts something in a voice channel's chat where the app cannot post.
    pub fn connect_advice(&self, language: Language) -> Option<String> {
        self.lacks_connect().then(|| t!(language, "dispatch-needs-connect"))
    }

    fn lacks_connect(&self) -> bool {
        let is_voice_or_stage = matches!(self.place.channel_type, 2 | 13);
        is_voice_or_stage && !self.app_permissions.any_of(Permissions::CONNECT)
    }

    /// Like [`Self::app_may_post`], for this very message. Embeds and files each need a right of their own, as they do
    /// not in a reply.
    pub fn app_may_send(&self, message: &Message) -> bool {
        let holds = |right| self.app_permissions.any_of(right);
        self.app_may_post()
            && (!message.has_embeds() || holds(Permissions::EMBED_LINKS))
            && (message.pictures().is_empty() || holds(Permissions::ATTACH_FILES))
    }

    /// A command's options have been checked against its declaration before its handler runs.
    pub fn option<T>(&self, option: Opt<T>) -> Option<T> {
        self.options.get(&option)
    }

    pub fn required<T>(&self, option: Required<T>) -> Result<T, Failure> {
        self.options.require(&option, self.language)
    }

    /// The bytes of the command's file, or why they could not be fetched.
    pub fn uploaded(&self) -> Result<&[u8], Failure> {
        Err(refusal(match self.upload.get() {
            Some(Ok(bytes)) => return Ok(bytes),
            Some(Err(DownloadError::TooLarge { largest })) => {
                t!(self.language, "upload-too-large", limit = largest >> 20)
            }
            Some(Err(DownloadError::ForeignHost)) => t!(self.language, "upload-foreign-host"),
            Some(Err(DownloadError::Unavailable)) | None => t!(self.language, "upload-unavailable"),
        }))
    }

    /// The value that was picked in a menu, or the text of the message that a command was used on.
    pub fn picked<T: FromStr>(&self) -> Result<T, Failure> {
        let picked = self.picked.as_deref().and_then(|picked| picked.parse().ok());
        picked.ok_or_else(|| refusal(t!(self.language, "dispatch-unknown-button")))
    }
}

fn picked_in(data: &mut Data) -> Option<String> {
    let message = data.target_id.map(|id| data.resolved.messages.remove(&id).unwrap_or_default());
    message.map(|message| message.content).or(data.values.pop()).as_deref().map(storable)
}

fn fits_in_a_path(token: &str) -> bool {
    !token.is_empty() && !token.contains(['/', '\\', '?', '#'])
}
