//! A socket that waits in the queue. Its ticket is in the queue for as long as this asks after it.

use std::{pin::pin, time::Duration};

use hexmoot_archive::UNRATED;
use hexmoot_cluster::{Answer, Ask, Entrant, TICKET_POLL, Ticket};
use hexmoot_protocol::{ClientFrame, Fault, QueueRequest, QueueStatus, Refusal, ServerFrame};
use hexmoot_room::{Digest, check_wish, player_name};
use tokio::time::{Instant, sleep};

use super::Ending;
use crate::{
    App,
    address::Address,
    archive::note_place,
    limits::Rationed,
    socket::{End, Event, Socket},
};

/// It becomes a token, so it must be as hard to guess.
const TICKET_BYTES_LEAST: usize = 32;

/// Leaves the queue when it is dropped, rather than a moment later by silence.
struct Place {
    app: App,
    ticket: Ticket,
}

impl Place {
    /// It counts as a new room, or the queue would be a way round the cap on those.
    fn take(app: &App, address: Address, ticket: Ticket) -> Result<Place, Fault> {
        app.limiter.take(address, Rationed::Room).map(|()| Place { app: app.clone(), ticket })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let (app, ask) =
            (self.app.clone(), Ask::Unqueue { ticket: self.ticket.id, wish: self.ticket.wish });
        tokio::spawn(async move { app.switchboard.ask_matchmaker(ask).await });
    }
}

async fn ticket(app: &App, request: QueueRequest) -> Result<Ticket, Refusal> {
    let QueueRequest { ticket, access_token, player_name: name, wish, fill_with_bots } = request;
    if ticket.0.len() < TICKET_BYTES_LEAST {
        return Err(Fault::BadField(format!(
            "A ticket is random text of at least {TICKET_BYTES_LEAST} bytes."
        ))
        .about("ticket"));
    }
    check_wish(wish)?;
    let user = match access_token {
        Some(token) => Some(app.session(Digest::of_token(&token.0)).await?.account.user),
        None if wish.rated => return Err(Fault::SignInRequired.into()),
        None => None,
    };
    let entrant = user.as_ref().map(|user| Entrant {
        account: user.id,
        rating: user.rating.unwrap_or(UNRATED),
        is_bot: user.bot,
    });
    let name = player_name(&user.map_or(name, |user| user.name), app.config.name_chars_max)?;
    Ok(Ticket {
        id: Digest::of_token(&ticket.0),
        name,
        entrant,
        wish,
        waited: Duration::ZERO,
        fill_with_bots,
    })
}

pub(super) async fn run(socket: &mut Socket, request: QueueRequest) -> Ending {
    let app = socket.app.clone();
    let address = socket.permit.address();
    let mut place = Place::take(&app, address, ticket(&app, request).await.map_err(End::Closing)?)?;
    let mut since = Instant::now();
    let mut told: Option<QueueStatus> = None;
    loop {
        let ask = Ask::Queue(Ticket { waited: since.elapsed(), ..place.ticket.clone() });
        match app.switchboard.ask_matchmaker(ask).await {
            Ok(Answer::Joined { room, .. }) => {
                note_place(&app, place.ticket.entrant.map(|entrant| entrant.account), room).await;
                socket.send(&ServerFrame::Matched { room }).await?;
                return Err(End::Done);
            }
            Ok(Answer::CodeTaken) => return Err(Fault::TicketSpent.into()),
            Ok(Answer::Queued(status)) if told.replace(status) != Some(status) => {
                socket.send(&ServerFrame::Queued(status)).await?;
            }
            Err(refusal) if !refusal.retryable => return Err(End::Closing(refusal)),
            _ => {}
        }

        let mut pause = pin!(sleep(TICKET_POLL));
        while let Event::Frame(frame) = socket.next_or(&mut pause).await? {
            let ClientFrame::Queue(request) = frame else {
                socket.refuse_frame(&frame, Fault::HelloExpected).await?;
                continue;
            };
            match ticket(&app, request).await {
                Ok(same) if (same.id, same.wish) == (place.ticket.id, place.ticket.wish) => {
                    place.ticket = same
                }
                Ok(ticket) => {
                    (place, since, told) =
                        (Place::take(&app, address, ticket)?, Instant::now(), None)
                }
                Err(refusal) => socket.refuse(None, refusal).await?,
            }
        }
    }
}
