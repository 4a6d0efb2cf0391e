//! The files in `deploy/`, with only their addresses and paths changed.

use std::fs;

use reqwest::Certificate;
use tablekeep::unstable::db::embedded::Cluster;
use tablekeep::unstable::program_folders;
use tablekeep::unstable::standin::{Actor, StandIn};

use crate::program::{Endpoint, Running, bare, discord, free_port, open_folder, output, tablekeep};
use crate::tools::{adapted, listening, make_certificates};

async fn app(discord: &StandIn, cluster: &Cluster) -> (Running, String) {
    let settings = [("DATABASE_URL", cluster.url()), ("TICK_SECRET", "secret".into())];
    let app = Running::start(tablekeep("serve", discord).envs(settings)).await;
    let address = app.endpoint.url.replace("http://", "");
    (app, address)
}

async fn assert_passes_signed_requests(proxy: &Endpoint, discord: &StandIn, actor: &Actor) {
    assert!(proxy.run(discord, actor, "/roll 3i+8 # Würfel 🎲").await.contains("Würfel 🎲"));
    let unsigned = proxy.client.post(format!("{}/interactions", proxy.url)).body(r#"{"type":1}"#);
    assert_eq!(unsigned.send().await.unwrap().status(), 401);
    assert_eq!((proxy.status("/readyz").await, proxy.status("/").await), (200, 404));
}

#[tokio::test]
async fn nginx_passes_signed_requests_over_tls() {
    let ((discord, alice), cluster) =
        (discord().await, Cluster::throwaway(&program_folders()).unwrap());
    let ((_app, upstream), folder, port) =
        (app(&discord, &cluster).await, open_folder(), free_port());
    make_certificates(folder.path()).await;
    let home = folder.path().to_str().unwrap();
    let site = adapted(
        "deploy/systemd/nginx.conf",
        &[
            ("127.0.0.1:8080", &upstream),
            ("listen 443", &format!("listen 127.0.0.1:{port}")),
            ("/etc/letsencrypt/live/dice.example.org", home),
        ],
    );
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let temporary = temporary.map(|kind| format!("{kind}_temp_path {home}/{kind};")).concat();
    let whole = format!(
        "daemon off; master_process off; pid {home}/pid; events {{}} \
         http {{ access_log off; {temporary}\n{site} }}"
    );
    fs::write(folder.path().join("nginx.conf"), whole).unwrap();
    let _nginx =
        listening(&mut bare("nginx", &format!("-e stderr -c {home}/nginx.conf")), port).await;

    let authority = Certificate::from_pem(&fs::read(folder.path().join("ca.pem")).unwrap());
    let client = reqwest::Client::builder().no_proxy().tls_certs_only(authority).build().unwrap();
    let nginx = Endpoint { url: format!("https://localhost:{port}"), client };
    assert_passes_signed_requests(&nginx, &discord, &alice).await;
    assert_eq!(nginx.status("/tick").await, 404);
}

#[tokio::test]
async fn caddy_passes_signed_requests() {
    let ((discord, alice), cluster) =
        (discord().await, Cluster::throwaway(&program_folders()).unwrap());
    let ((_app, upstream), folder, port) =
        (app(&discord, &cluster).await, open_folder(), free_port());
    let changes = [("tablekeep:8080", &*upstream), ("{$DOMAIN} {", "{$DOMAIN} {\nbind 127.0.0.1")];
    fs::write(folder.path().join("Caddyfile"), adapted("deploy/compose/Caddyfile", &changes))
        .unwrap();
    // Plain HTTP, since a real name would send Caddy out for a certificate.
    let url = format!("http://127.0.0.1:{port}");
    let mut caddy = bare("caddy", "run");
    caddy.current_dir(&folder).env("HOME", folder.path()).env("DOMAIN", &url);
    let _caddy = listening(&mut caddy, port).await;

    assert_passes_signed_requests(&Endpoint::new(&url), &discord, &alice).await;
    assert_eq!(Endpoint::new(&url).status("/tick").await, 401);
}

#[tokio::test]
async fn the_timers_command_ticks() {
    let ((discord, _), cluster) =
        (discord().await, Cluster::throwaway(&program_folders()).unwrap());
    let (_app, upstream) = app(&discord, &cluster).await;
    let changes = [("$${PORT:-8080}", "${PORT:?}"), ("$$", "$")];
    let unit = adapted("deploy/systemd/tablekeep-tick.service", &changes);
    let command = unit.lines().find_map(|line| line.strip_prefix("ExecStart=")).unwrap();
    let mut tick = bare("sh", "-c");
    tick.env("PORT", upstream.strip_prefix("127.0.0.1:").unwrap());
    assert_eq!(output(tick.arg(command).env("TICK_SECRET", "secret")).await, Ok(String::new()));
    assert!(output(tick.env("TICK_SECRET", "wrong")).await.unwrap_err().contains("401"));
}
