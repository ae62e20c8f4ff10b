//! What any kind of socket may also ask to be told of: an account's notices, the site, and tournaments.

use futures_util::future::OptionFuture;
use hexmoot_cluster::Listener;
use hexmoot_protocol::{Notice, Refusal, ServerFrame, Token};
use hexmoot_room::{Digest, Origin};

use super::{End, Socket};
use crate::{
    auth::credentials::{device_hash, origin},
    limits::LimitedAction,
    site::SiteSubscription,
    tournaments::FollowedTournaments,
};

/// Each is boxed, since most sockets have none.
#[derive(Default)]
pub(super) struct Subscriptions {
    listener: Option<Box<Listener>>,
    visit: Option<Box<SiteSubscription>>,
    following: Option<Box<FollowedTournaments>>,
}

pub(super) enum News {
    Frame(Box<ServerFrame>),
    SiteChanged,
}

impl Subscriptions {
    /// Safe to cancel. With no subscription, it never ends.
    pub(super) async fn next(&mut self) -> News {
        tokio::select! {
            Some(notice) = OptionFuture::from(self.listener.as_mut().map(|listener| listener.next())) => {
                self.listener.take_if(|_| notice == Notice::ListenAgain);
                News::Frame(ServerFrame::Notice { notice }.into())
            }
            Some(()) = OptionFuture::from(self.visit.as_mut().map(|visit| visit.changed())) => News::SiteChanged,
            Some(Some(frame)) = OptionFuture::from(self.following.as_mut().map(|following| following.next())) => {
                News::Frame(frame.into())
            }
            else => std::future::pending().await,
        }
    }

    pub(super) fn unfollow(&mut self, tournament: i64) {
        self.following.iter_mut().for_each(|following| following.remove(tournament));
    }
}

impl Socket {
    pub(super) async fn visit(&mut self, device: Option<Token>) -> Result<(), End> {
        let visit = SiteSubscription::new(&self.app, device.as_ref().map(device_hash));
        self.subscriptions.visit = Some(visit.into());
        self.tell_site().await
    }

    pub(super) async fn listen(&mut self, token: Token) -> Result<(), End> {
        let app = self.app.clone();
        let session = match app.limiter.take(self.permit.address(), LimitedAction::Request) {
            Ok(()) => app.session(Digest::of(&token)).await,
            Err(fault) => Err(fault.into()),
        };
        match session {
            Ok(session) => {
                let user = session.account.user.id;
                self.subscriptions.listener =
                    Some(app.router.listen(user, session.life_left).into());
                self.send(&ServerFrame::Listening { user }).await?;
                self.tell_site().await
            }
            Err(refusal) => {
                self.refuse(None, Refusal { field: Some("access_token".into()), ..refusal }).await
            }
        }
    }

    pub(super) async fn follow(
        &mut self,
        tournament: i64,
        token: Option<Token>,
    ) -> Result<(), End> {
        if let Err(fault) = self.app.limiter.take(self.permit.address(), LimitedAction::Request) {
            return self.send(&ServerFrame::Unfollowed { tournament, refusal: fault.into() }).await;
        }
        let following =
            self.subscriptions.following.get_or_insert_with(|| FollowedTournaments::new().into());
        following.add(self.app.clone(), tournament, token.map(|token| Digest::of(&token)));
        Ok(())
    }

    pub(super) async fn tell_site(&mut self) -> Result<(), End> {
        let account = self.subscriptions.listener.as_ref().map(|listener| listener.user());
        match self.subscriptions.visit.as_mut().and_then(|visit| visit.news(&self.app, account)) {
            Some(frame) => self.send(&frame).await,
            None => Ok(()),
        }
    }

    /// Whether it has asked for an account's notices, for the site's, or for a tournament.
    pub(crate) fn is_listening(&self) -> bool {
        self.subscriptions.listener.is_some()
            || self.subscriptions.visit.is_some()
            || self.subscriptions.following.is_some()
    }

    pub(crate) fn origin(&self) -> Origin {
        let device = self.subscriptions.visit.as_ref().and_then(|visit| visit.device);
        Origin { device, ..origin(&self.app, self.permit.address(), None) }
    }
}
