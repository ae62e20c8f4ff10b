//! A socket that waits in the queue. Its ticket is in the queue for as long as this asks after it.

use std::{pin::pin, time::Duration};

use futures_util::{FutureExt, future::OptionFuture};
use hexmoot_archive::UNRATED;
use hexmoot_cluster::{Answer, Ask, Friends, Listener, TICKET_POLL, Ticket, TicketAccount};
use hexmoot_protocol::{
    ClientFrame, Fault, FaultCode, FriendGroup, Mode, QueueRequest, QueueStatus, Reason, Refusal,
    ServerFrame, Token, User, Wish,
};
use hexmoot_room::{Digest, Origin, Visitor, check_wish, player_name};
use tokio::time::{Instant, sleep};

use super::Ending;
use crate::{
    App,
    activity::QueueSocket,
    archive::with_timeout,
    auth::credentials::{random_text_digest, ticket_digest},
    limits::LimitedAction,
    names,
    net::address::Address,
    places,
    socket::{End, Event, Socket},
};

/// Shorter than this, a stranger could guess it and join the friends.
const FRIENDS_CODE_BYTES_MIN: usize = 16;

/// Leaves the queue when it is dropped, rather than a moment later by silence.
struct QueueEntry {
    app: App,
    /// Its `waited` is what it had waited before `since`.
    ticket: Ticket,
    since: Instant,
    /// Hears when the ticket's account may have changed.
    listener: Option<Listener>,
}

impl QueueEntry {
    /// It counts as a new room, or the queue would be a way round the cap on those.
    async fn take(app: &App, address: Address, ticket: Ticket) -> Result<QueueEntry, Fault> {
        app.take_allowance(address, LimitedAction::Room).await?;
        Ok(QueueEntry { app: app.clone(), ticket, since: Instant::now(), listener: None })
    }

    /// Another wish in the same queue keeps the place. A rated wait starts anew, since its time widens the range of rivals.
    fn is_for(&self, other: &Ticket) -> bool {
        let identity = |ticket: &Ticket| (ticket.id, ticket.wish.queue(), ticket.account());
        identity(&self.ticket) == identity(other)
    }

    fn ticket_now(&self) -> Ticket {
        Ticket { waited: self.ticket.waited + self.since.elapsed(), ..self.ticket.clone() }
    }

    /// Takes in a ban, a deletion or a block. While the database is away, the ticket
    /// waits on as it is.
    async fn follow_account(&mut self) -> Result<(), Refusal> {
        let Some(id) = self.ticket.account() else { return Ok(()) };
        if self.listener.as_mut().is_some_and(|listener| listener.next().now_or_never().is_none()) {
            return Ok(());
        }
        self.listener = Some(self.app.router.listen(id, Duration::MAX));
        let read = async {
            let profile = with_timeout(self.app.archive()?.profile(id)).await?;
            if profile.banned {
                return Err(self.app.explain_ban(id.into()).await.into());
            }
            entrant(&self.app, &profile.user, self.ticket.wish.mode).await
        };
        match read.await {
            Ok(entrant) => self.ticket.entrant = Some(entrant),
            Err(refusal) if refusal.is(FaultCode::NotFound) => {
                return Err(Fault::SignInRequired.into());
            }
            Err(refusal) if !refusal.retryable => return Err(refusal),
            Err(_) => {}
        }
        Ok(())
    }
}

impl Drop for QueueEntry {
    fn drop(&mut self) {
        let (app, ask) = (
            self.app.clone(),
            Ask::Unqueue { ticket: self.ticket.id, wish: self.ticket.wish.clone() },
        );
        tokio::spawn(async move { app.router.ask_matchmaker(ask).await });
    }
}

async fn entrant(app: &App, user: &User, mode: Mode) -> Result<TicketAccount, Refusal> {
    let rating = match mode {
        Mode::Classic => user.rating,
        _ => with_timeout(app.archive()?.profile(user.id)).await?.rating_in(mode),
    };
    Ok(TicketAccount {
        account: user.id,
        rating: rating.unwrap_or(UNRATED),
        is_bot: user.bot,
        blocked: with_timeout(app.archive()?.blocked_ids(user.id)).await?,
        finish_rate: user.finish_rate,
    })
}

fn check_friends(FriendGroup { code, size }: FriendGroup, wish: &Wish) -> Result<Friends, Refusal> {
    if wish.rated {
        return Err(Fault::BadField(Reason::RatedWithFriends).into());
    }
    if size < 2 || wish.kinds().iter().all(|kind| kind.side() < size) {
        return Err(Fault::BadField(Reason::TooManyFriends { size }).about("friends"));
    }
    Ok(Friends { code: random_text_digest(&code, FRIENDS_CODE_BYTES_MIN, "code")?, size })
}

async fn user_who_may_queue(app: &App, token: &Token) -> Result<User, Refusal> {
    let account = app.session(Digest::of(token)).await?.account;
    match with_timeout(app.archive()?.ask_for_queue(&account)).await? {
        Some(until) => Err(Fault::QueueWait { until }.into()),
        None => Ok(account.user),
    }
}

async fn ticket(app: &App, origin: Origin, request: QueueRequest) -> Result<Ticket, Refusal> {
    let QueueRequest { ticket, access_token, player_name: typed, wish, fill_with_bots, friends } =
        request;
    let id = ticket_digest(&ticket)?;
    check_wish(&wish)?;
    let friends = friends.map(|friends| check_friends(friends, &wish)).transpose()?;
    let user = match access_token {
        Some(token) => Some(user_who_may_queue(app, &token).await?),
        None if wish.rated => return Err(Fault::SignInRequired.into()),
        None => None,
    };
    let (name, owners) =
        names::of_player(app, user.as_ref().map(|user| &*user.name), &typed).await?;
    Ok(Ticket {
        id,
        name: player_name(&name, app.config.name_chars_max)?,
        owners,
        origin,
        entrant: OptionFuture::from(user.as_ref().map(|user| entrant(app, user, wish.mode)))
            .await
            .transpose()?,
        wish,
        waited: Duration::ZERO,
        fill_with_bots,
        is_returned: false,
        friends,
    })
}

pub(super) async fn run(socket: &mut Socket, request: QueueRequest) -> Ending {
    let app = socket.app.clone();
    let _counted = QueueSocket::new(&app);
    let address = socket.permit.address();
    let first = ticket(&app, socket.origin(), request).await.map_err(End::Closing)?;
    let mut entry = QueueEntry::take(&app, address, first).await?;
    let mut told: Option<QueueStatus> = None;
    loop {
        app.check_entry(Visitor { account: entry.ticket.account(), origin: entry.ticket.origin })?;
        app.check_no_maintenance()?;
        entry.follow_account().await.map_err(End::Closing)?;
        match app.router.ask_matchmaker(Ask::Queue(entry.ticket_now().into())).await {
            Ok(Answer::Joined { room, .. }) => {
                places::note(&app, entry.ticket.account(), room).await.map_err(End::Closing)?;
                socket.send(&ServerFrame::Matched { room }).await?;
                return Err(End::Done);
            }
            Ok(Answer::Returned(waited)) => {
                (entry.ticket.waited, entry.ticket.is_returned) = (waited, true);
                continue;
            }
            Ok(Answer::CodeTaken) => return Err(Fault::TicketSpent.into()),
            Ok(Answer::Queued(status)) if told.as_ref() != Some(&status) => {
                told = Some(status.clone());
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
            match ticket(&app, socket.origin(), request).await {
                Ok(same) if entry.is_for(&same) => {
                    let Ticket { waited, is_returned, .. } = entry.ticket;
                    entry.ticket = Ticket { waited, is_returned, ..same };
                }
                Ok(ticket) => {
                    (entry, told) = (QueueEntry::take(&app, address, ticket).await?, None)
                }
                Err(refusal) => socket.refuse(None, refusal).await?,
            }
        }
    }
}
