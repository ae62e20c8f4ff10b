//! Notices for accounts. Each goes to every gateway, which passes it to the sockets that listen.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use hexmoot_protocol::{Notice, UserId};
use tokio::{
    sync::mpsc,
    time::{Instant, timeout_at},
};

use super::{RoomRouter, RoutingTable};
use crate::{Message, Role};

/// A socket that is further behind stops listening, and is told so.
const BACKLOG: usize = 64;
/// For a token that never runs out.
const LIFE_MAX: Duration = Duration::from_hours(1);

pub struct Listener {
    router: RoomRouter,
    key: (UserId, u64),
    notices: mpsc::Receiver<Arc<Notice>>,
    until: Instant,
}

impl RoomRouter {
    /// For as long as the token that proved the account is good.
    pub fn listen(&self, user: UserId, life: Duration) -> Listener {
        let (sender, notices) = mpsc::channel(BACKLOG);
        let mut table = self.table();
        let key = (user, table.take_number());
        table.listeners.insert(key, sender);
        Listener { router: self.clone(), key, notices, until: Instant::now() + life.min(LIFE_MAX) }
    }

    pub fn listening(&self) -> BTreeSet<UserId> {
        self.table().listeners.keys().map(|&(user, _)| user).collect()
    }

    pub fn notify(&self, users: Vec<UserId>, notice: Notice) {
        let notice = Arc::new(notice);
        for gateway in self.node().roster().with_role(Role::Gateway).filter(|_| !users.is_empty()) {
            self.node().post(
                gateway.id,
                Message::ToUsers { users: users.clone(), notice: notice.clone() },
            );
        }
    }
}

impl RoutingTable {
    pub(super) fn pass_to_listeners(&mut self, users: &[UserId], notice: &Arc<Notice>) {
        for &user in users {
            let own = (user, 0)..=(user, u64::MAX);
            self.listeners
                .extract_if(own, |_, sender| sender.try_send(notice.clone()).is_err())
                .for_each(drop);
        }
    }
}

impl Listener {
    pub fn user(&self) -> UserId {
        self.key.0
    }

    /// Safe to cancel. [`Notice::ListenAgain`] is the last.
    pub async fn next(&mut self) -> Notice {
        let notice = timeout_at(self.until, self.notices.recv()).await.ok().flatten();
        notice.map_or(Notice::ListenAgain, Arc::unwrap_or_clone)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.router.table().listeners.remove(&self.key);
    }
}
