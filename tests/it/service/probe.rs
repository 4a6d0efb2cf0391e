//! A feature that does whatever a test of the service needs, at the press of a button.

use serde::{Deserialize, Serialize};
use tablekeep::unstable::discord::id::ChannelId;
use tablekeep::unstable::discord::message::{Message, Showing};
use tablekeep::unstable::dispatch::{ButtonKind, Context, Feature, Handled, Reply, refusal};
use tablekeep::unstable::outbox::{DeliveryReport, Outgoing, Tag};
use tablekeep::unstable::standin::Interaction;
use tablekeep::unstable::{Chance, Scene, UnitOfWork, app};

use crate::support::{Chat, Seen, Setup, User};

const PROBE: ButtonKind<(String, String)> = ButtonKind::new("probe");

pub async fn chat() -> Chat {
    chat_with(|_| {}).await
}

pub async fn chat_with(adjust: impl FnOnce(&mut Setup)) -> Chat {
    let chat = Chat::with(|setup| {
        setup.features = || {
            let probe =
                Feature::new("probe").button(PROBE, act).paints::<Dot>().expire_with(expire);
            app::features().into_iter().chain([probe.on_delivery("probe", hear)]).collect()
        };
        adjust(setup);
    })
    .await;
    chat.database().await.run_script("CREATE TABLE fates (id serial, fate text)").await.unwrap();
    chat
}

impl Chat {
    pub fn probing(&self, user: &User, act: &str, text: &str) -> Interaction {
        let message = self.discord.change(|world| world.say(user.id, user.actor.channel, "probe"));
        self.discord.press(&user.actor, message, &format!("probe:{act}:{text}"), None).unwrap()
    }

    pub async fn probe(&self, user: &User, act: &str, text: &str) -> Seen {
        user.send(&self.probing(user, act, text)).await
    }

    /// What the probe's hook has been told.
    pub async fn fates(&self) -> Vec<String> {
        let rows = self.database().await.query("SELECT fate FROM fates ORDER BY id", &[]).await;
        rows.unwrap().iter().map(|row| row.get(0)).collect()
    }
}

async fn act(context: &Context, (act, text): (String, String)) -> Handled {
    let (here, tag): (ChannelId, _) = (context.place.channel, Tag::new("probe", 0));
    let pictured = Message::text(&text).picture(Dot(text != "broken").picture("a dot"));
    let outgoing = match act.as_str() {
        "picture" => return Ok(Reply::public(pictured)),
        "deferred" => return Ok(Reply::deferred(Showing::Private, pictured)),
        "thread" => return Ok(Reply::with_thread(text.clone(), text, tag)),
        "line" => Outgoing::line(here, text),
        "dm" => Outgoing::to_user(context.user, text),
        "post-picture" => Outgoing::to_channel(here, pictured),
        _ => Outgoing::to_channel(here, text),
    };
    outgoing.tagged(tag).send(&context.work);
    match act.as_str() {
        "refuse" => Err(refusal("no".to_owned())),
        "fail" => Err(anyhow::anyhow!("the probe failed").into()),
        "panic" => panic!("the probe panicked"),
        "swallow" => {
            context.tx().run_script("SELECT 1 / 0").await.ok();
            Ok(Reply::public("all is well".to_owned()))
        }
        _ => Ok(Reply::public(format!("done {}", context.work.chance().roll(1_000_000)))),
    }
}

async fn hear(work: &UnitOfWork, report: DeliveryReport) -> anyhow::Result<()> {
    let is_broken = work.tx().query_opt("SELECT FROM fates WHERE fate = 'break'", &[]).await?;
    assert!(is_broken.is_none(), "the probe's hook panicked");
    let fate = format!("{:?}", report.result);
    work.tx().execute("INSERT INTO fates (fate) VALUES ($1)", &[&fate]).await?;
    Ok(())
}

async fn expire(work: &UnitOfWork) -> anyhow::Result<u64> {
    Ok(work.tx().execute("DELETE FROM fates WHERE id < 0", &[]).await?)
}

/// Whether it can be painted.
#[derive(Serialize, Deserialize)]
struct Dot(bool);

impl Scene for Dot {
    const PAINTER: &str = "dot";
    const FILE_NAME: &str = "dot.png";

    fn paint(&self) -> anyhow::Result<Vec<u8>> {
        anyhow::ensure!(self.0, "out of paint");
        tablekeep::unstable::render::png(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>"#,
        )
    }
}
