//! Commands that only show a game. They save it all the same, since opening it may have paid AP.

use super::find;
use crate::features::battle::buttons::Turn;
use crate::features::battle::open::OpenGame;
use crate::features::battle::state::record_book::RecordBook;
use crate::features::battle::state::{BattleId, BattleState};
use crate::features::battle::store;
use crate::features::battle::text::log::{self, Page};
use crate::features::battle::text::{overview, posts, record_book};
use crate::platform::discord::message::{Message, Showing};
use crate::service::dispatch::{Context, Failure, Handled, Reply};

pub async fn next_ap(context: &Context) -> Handled {
    let game = find::game_here(context).await?.look().await?;
    Ok(Reply::private(overview::next_ap(&game.public(context.language), context.now())))
}

pub async fn list(context: &Context) -> Handled {
    let game = find::game_here(context).await?.look().await?;
    Ok(Reply::private(overview::list(&game.public(context.language), context.now())))
}

pub async fn board(context: &Context) -> Handled {
    let game = find::game_here(context).await?.look().await?;
    let public = game.public(context.language);
    Ok(Reply::private(overview::board(&public, &public.whole_board(), context.now())))
}

pub async fn send_board(context: &Context) -> Handled {
    let game = find::game_here(context).await?.look().await?;
    let public = game.public(context.public_language());
    Ok(Reply::public(overview::board(&public, &public.whole_board(), context.now())))
}

pub async fn show_range(context: &Context) -> Handled {
    let game = find::game_here(context).await?.look().await?;
    let public = game.public(context.public_language());
    let scene = public.board_of(find::seat(context, &game)?);
    Ok(Reply::public(overview::board(&public, &scene, context.now())))
}

pub async fn log(context: &Context) -> Handled {
    let game = find::last_game_here(context).await?;
    Ok(Reply::private(log_page(context, game, Turn::Last, 0).await?))
}

pub async fn turn_page(context: &Context, (id, from, turn): (BattleId, u32, Turn)) -> Handled {
    let game = find::game(context, id).await?;
    Ok(Reply::update(log_page(context, game, turn, from).await?))
}

pub async fn replay(context: &Context) -> Handled {
    let game = find::last_game_here(context).await?.look().await?;
    let events = store::story(context.tx(), game.handle.id).await?;
    let message = posts::replay(&game.public(context.public_language()), events);
    Ok(Reply::deferred(Showing::Public, message))
}

pub async fn record(context: &Context) -> Handled {
    context.leave_async_threads()?;
    let mut book = RecordBook::default();
    for state in store::finished(context.tx(), context.server()?).await? {
        if let BattleState::Started(game) = state {
            book.enter(&game);
        }
    }
    Ok(Reply::private(record_book::table(context.language, &book, context.user)))
}

async fn log_page(
    context: &Context,
    game: OpenGame<'_>,
    turn: Turn,
    from: u32,
) -> Result<Message, Failure> {
    let (game, tx) = (game.look().await?, context.tx());
    let (count, handovers) = tokio::try_join!(
        store::count_events(tx, game.handle.id),
        store::handovers(tx, game.handle.id)
    )?;
    let page = Page::after(turn, from, count);
    let events = store::events(tx, game.handle.id, page.positions()).await?;
    Ok(log::page(&game.public(context.language), page, &events, &handovers, context.now()))
}
