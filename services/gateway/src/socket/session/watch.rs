//! A spectator's socket. Nothing that it sends reaches a room, but for its chat.

use hexmoot_cluster::{Answer, Ask, Channel, Spectate};
use hexmoot_protocol::{ClientFrame, Fault, Refusal, Token, User, WatchRequest};
use hexmoot_room::{Digest, SpectatorLine, Visitor};

use super::Ending;
use crate::{
    App,
    auth::credentials::{new_author, password_digest},
    feeds::{Subscription, Topic},
    limits::LimitedAction,
    names,
    socket::{End, Event, Socket},
};

pub(super) async fn run(
    socket: &mut Socket,
    WatchRequest { room, audience, password, patches }: WatchRequest,
) -> Ending {
    let app = socket.app.clone();
    // Boxed, so that a quiet spectator does not keep the space that asking needs.
    let ask = |wanted| Box::pin(app.router.ask_matchmaker(Ask::Spectate(room, wanted)));
    let address = socket.permit.address();
    let password = Box::pin(password_digest(&app, address, room, password.as_deref())).await?;
    let Answer::Admitted(access) =
        ask(Spectate::Admit { password, audience }).await.map_err(End::Closing)?
    else {
        return Err(Fault::Unavailable.into());
    };
    let channel = Channel { access, audience, encoding: socket.encoding() };
    let subscription = Subscription::new(socket, Topic::Room(room, channel), patches);
    let author = new_author();
    loop {
        let wanted = match socket.next_or(subscription.ended()).await? {
            Event::Other(refusal) => return Err(End::Closing(refusal)),
            Event::Frame(ClientFrame::Recall { from }) => app
                .limiter
                .take(address, LimitedAction::Request)
                .map(|()| Spectate::Recall { channel, from })
                .map_err(Refusal::from),
            Event::Frame(ClientFrame::Say { name, text, access_token }) => {
                let (is_allowed, mut origin) =
                    (socket.permit.take_spectator_line(), socket.origin());
                // A program that names no device is known for as long as its socket lasts.
                origin.device.get_or_insert(author);
                Box::pin(async {
                    is_allowed?;
                    let account = speaker(&app, access_token).await;
                    let visitor = Visitor { account: account.as_ref().map(|user| user.id), origin };
                    app.check_entry(visitor)?;
                    app.check_post(visitor, &text)?;
                    let own_name = account.as_ref().map(|user| &*user.name);
                    let (name, owners) = names::of_player(&app, own_name, &name).await?;
                    let spectator_line = SpectatorLine { author, name, owners, text, visitor };
                    Ok(Spectate::Say { access, spectator_line })
                })
                .await
            }
            Event::Frame(other) => {
                socket.refuse_frame(&other, Fault::Spectating).await?;
                continue;
            }
        };
        match async { ask(wanted?).await }.await {
            Ok(Answer::Frame { frame, .. }) => socket.send_encoded(&frame).await?,
            Ok(_) => {}
            Err(refusal) => socket.refuse(None, refusal).await?,
        }
    }
}

/// One whose token is no longer good speaks as a guest, so that the line is not lost.
async fn speaker(app: &App, access_token: Option<Token>) -> Option<User> {
    Some(app.session(Digest::of(&access_token?)).await.ok()?.account.user)
}
