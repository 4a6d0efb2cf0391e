//! The part of Discord's REST API that the app uses.

use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, patch, post, put};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::access::Right;
use super::channel::{Channel, TEXT};
use super::multipart::Upload;
use super::refusal::Refusal;
use super::world::{Origin, World, command_id, list};
use super::{APPLICATION, StandIn, editing, judge};
use crate::platform::discord::id::{ApplicationId, ChannelId, GuildId, MessageId, UserId};

const LARGEST_REQUEST: usize = 25 * 1024 * 1024;
/// Discord says only "a few minutes".
const NONCE_MINUTES: i64 = 3;

type Answer = Result<Json<Value>, Refusal>;
type Webhook = Path<(ApplicationId, String)>;

pub(super) fn router(stand_in: StandIn) -> Router {
    let commands = get(commands).put(replace_commands);
    let routes = Router::new()
        .route("/channels/{channel}", patch(editing::edit_channel))
        .route(
            "/channels/{channel}/messages/{message}",
            patch(editing::edit_message).delete(editing::delete_message),
        )
        .route(
            "/channels/{channel}/messages/pins/{message}",
            put(editing::pin).delete(editing::pin),
        )
        .route("/channels/{channel}/messages", post(create_message))
        .route("/channels/{channel}/messages/{message}/threads", post(start_thread))
        .route("/users/@me/channels", post(open_dm))
        .route("/users/@me/guilds", get(servers))
        .route("/applications/@me", get(application).patch(edit_application))
        .route("/applications/{app}/commands", commands.clone())
        .route("/applications/{app}/guilds/{guild}/commands", commands)
        .layer(from_fn_with_state(stand_in.clone(), authorise))
        .route("/interactions/{id}/{token}/callback", post(callback))
        .route("/webhooks/{app}/{token}", post(follow_up))
        .route("/webhooks/{app}/{token}/messages/@original", get(original).patch(edit_original))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST));
    #[cfg(feature = "test-support")]
    let routes = routes.layer(from_fn_with_state(stand_in.clone(), super::faults::strike));
    Router::new().nest("/api/v10", routes).with_state(stand_in)
}

async fn authorise(State(stand_in): State<StandIn>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let header = |name| headers.get(name).and_then(|it| it.to_str().ok());
    if !header("user-agent").is_some_and(|agent| agent.starts_with("DiscordBot (")) {
        return Refusal::BAD_USER_AGENT.into_response();
    }
    if header("authorization") != Some(&format!("Bot {}", stand_in.0.token)) {
        return Refusal::UNAUTHORIZED.into_response();
    }
    next.run(request).await
}

async fn callback(
    State(stand_in): State<StandIn>,
    Path((id, token)): Path<(u64, String)>,
    Upload(response, files): Upload,
) -> Result<StatusCode, Refusal> {
    stand_in.change(|world| world.accept_callback(id, &token, &response, files))?;
    Ok(StatusCode::NO_CONTENT)
}

async fn original(State(stand_in): State<StandIn>, Path(webhook): Webhook) -> Answer {
    Ok(Json(json!({ "id": original_of(&stand_in.world(), &webhook)? })))
}

async fn edit_original(
    State(stand_in): State<StandIn>,
    Path(webhook): Webhook,
    Upload(changes, files): Upload,
) -> Answer {
    stand_in.change(|world| {
        let id = original_of(world, &webhook)?;
        let channel = world.message(id).ok_or(Refusal::UNKNOWN_MESSAGE)?.channel;
        world.unlocked(channel)?;
        world.judge_message(judge::Use::Edit, channel, &changes, &files)?;
        world.interactions.entry(webhook.1).and_modify(|it| it.was_edited = true);
        Ok(Json(json!({ "id": world.edit(Some(id), &changes, files)? })))
    })
}

async fn follow_up(
    State(stand_in): State<StandIn>,
    Path(webhook): Webhook,
    Upload(body, files): Upload,
) -> Answer {
    stand_in.change(|world| {
        original_of(world, &webhook)?;
        Ok(Json(json!({ "id": world.follow_up(&webhook.1, body, files)? })))
    })
}

fn original_of(
    world: &World,
    (app, token): &(ApplicationId, String),
) -> Result<MessageId, Refusal> {
    if *app == APPLICATION { world.original(token) } else { Err(Refusal::UNKNOWN_WEBHOOK) }
}

async fn create_message(
    State(stand_in): State<StandIn>,
    Path(channel): Path<ChannelId>,
    Upload(body, files): Upload,
) -> Answer {
    stand_in.change(|world| {
        let target = world.open_channel(channel)?;
        target.allows(match target.thread_of {
            None => Right::SendMessages,
            Some(_) => Right::SendMessagesInThreads,
        })?;
        target.allows_parts(&body, &files)?;
        world.judge_message(judge::Use::Post, channel, &body, &files)?;
        let (nonce, now) = (body["nonce"].as_str().map(String::from), world.clock.now());
        let earlier = nonce.as_ref().and_then(|it| world.nonces.get(it));
        let earlier = earlier.filter(|_| body["enforce_nonce"] == true);
        let id = match earlier.filter(|(at, _)| now.duration_since(*at).as_mins() < NONCE_MINUTES) {
            Some((_, id)) => *id,
            None => {
                let id = world.add_message(channel, Origin::Post, None, body, files).id;
                world.nonces.extend(nonce.map(|nonce| (nonce, (now, id))));
                id
            }
        };
        Ok(Json(json!({ "id": id, "channel_id": channel })))
    })
}

async fn start_thread(
    State(stand_in): State<StandIn>,
    Path((channel, message)): Path<(ChannelId, MessageId)>,
    Json(body): Json<Value>,
) -> Answer {
    stand_in.change(|world| {
        let (parent, thread) = (world.open_channel(channel)?, ChannelId(message.0));
        if parent.kind != TEXT {
            return Err(Refusal::WRONG_CHANNEL_TYPE);
        }
        parent.allows(Right::CreatePublicThreads)?;
        if world.channels.contains_key(&thread) {
            return Err(Refusal::THREAD_EXISTS);
        }
        world
            .message(message)
            .filter(|it| it.only_for.is_none())
            .ok_or(Refusal::UNKNOWN_MESSAGE)?;
        world.reject_if_any(judge::thread(&body))?;
        let opened = world.thread_of(channel, body["name"].as_str().unwrap_or_default());
        let archives_after_minutes = body["auto_archive_duration"].as_u64();
        world.channels.insert(thread, Channel { archives_after_minutes, ..opened });
        world.note_activity(thread);
        Ok(Json(json!({ "id": thread })))
    })
}

async fn open_dm(State(stand_in): State<StandIn>, Json(body): Json<Value>) -> Answer {
    let user =
        UserId::deserialize(&body["recipient_id"]).map_err(|_| Refusal::INVALID_FORM_BODY)?;
    Ok(Json(json!({ "id": stand_in.change(|world| world.dm_with(user)) })))
}

async fn servers(State(stand_in): State<StandIn>) -> Json<Value> {
    let world = stand_in.world();
    let joined = world.servers.iter().filter(|(_, server)| server.has_app);
    Json(joined.map(|(id, _)| json!({ "id": id, "name": "Game night" })).collect())
}

async fn application(State(stand_in): State<StandIn>) -> Answer {
    let mut application = stand_in.world().application.clone();
    (application["id"], application["name"]) = (json!(APPLICATION), "Tablekeep".into());
    application["verify_key"] = hex::encode(stand_in.0.key.verifying_key()).into();
    Ok(Json(application))
}

async fn edit_application(State(stand_in): State<StandIn>, Json(changes): Json<Value>) -> Answer {
    stand_in.change(|world| world.reject_if_any(judge::application(&changes)))?;
    let contexts =
        ["0", "1"].map(|it| &changes["integration_types_config"][it]["oauth2_install_params"]);
    let mut install_fields =
        contexts.into_iter().chain([&changes["install_params"], &changes["custom_install_url"]]);
    if stand_in.world().application["bot_public"] == false && install_fields.any(|it| !it.is_null())
    {
        return Err(Refusal::INVALID_FORM_BODY);
    }
    for (key, value) in changes.as_object().into_iter().flatten() {
        stand_in.change(|world| world.application[key] = value.clone());
    }
    application(State(stand_in)).await
}

#[derive(Deserialize)]
struct Scope {
    guild: Option<GuildId>,
}

async fn commands(State(stand_in): State<StandIn>, Path(Scope { guild }): Path<Scope>) -> Answer {
    let world = stand_in.world();
    let commands = guild.map_or(Some(&world.commands), |it| world.commands_of_servers.get(&it));
    Ok(Json(with_ids(commands.unwrap_or(&Value::Null))))
}

async fn replace_commands(
    State(stand_in): State<StandIn>,
    Path(Scope { guild }): Path<Scope>,
    Json(commands): Json<Value>,
) -> Answer {
    stand_in.change(|world| {
        world.reject_if_any(judge::commands(&commands))?;
        let allows_users = world.application["integration_types_config"].get("1").is_some();
        let for_users = |command: &Value| list(&command["integration_types"]).contains(&1.into());
        match guild {
            Some(guild) if world.servers.get(&guild).is_some_and(|server| server.has_app) => {
                world.commands_of_servers.insert(guild, commands.clone());
            }
            Some(_) => return Err(Refusal::MISSING_ACCESS),
            None if allows_users || !list(&commands).iter().any(for_users) => {
                world.commands = commands.clone();
            }
            None => return Err(Refusal::INVALID_FORM_BODY),
        }
        Ok(Json(with_ids(&commands)))
    })
}

fn with_ids(commands: &Value) -> Value {
    let with_id = |command: &Value| {
        let mut command = command.clone();
        command["id"] = command_id(command["name"].as_str().unwrap_or_default()).into();
        command
    };
    list(commands).iter().map(with_id).collect()
}
