//! A watched room as the store has it: now, and as it was a delay ago. Reading it never wakes the
//! room's actor.

use hexmoot_cluster::{CommitId, Log, Node, note_failure};
use hexmoot_protocol::{Audience, ChatLine, Fault, GalleryLine, Millis, RoomCode, Stage};
use hexmoot_room::{Entry, FeedTail, Room, Step};

use crate::tail::Tail;

const FEED_PAGE: u32 = 64;

pub(crate) struct WatchedRoom {
    code: RoomCode,
    head: CommitId,
    setup: Vec<u8>,
    pub(crate) live: Room,
    /// The newest state of the feed that is old enough to show.
    delayed: Option<Room>,
    /// When the state after that one will be, if the feed has one.
    next_delayed_at: Option<Millis>,
    /// Late audiences are shown these first, the oldest first.
    tails: Vec<Tail>,
    steps: Vec<Step>,
    pub(crate) gallery: Vec<GalleryLine>,
    /// Read only once a match is over.
    pub(crate) chat: Vec<ChatLine>,
}

async fn read_log(
    node: &Node,
    room: RoomCode,
    log: Log,
    from: u32,
    count: u32,
) -> Result<Vec<Vec<u8>>, Fault> {
    note_failure("read a history", node.store().read_log(room, log, from, count).await)
        .ok_or(Fault::Unavailable)
}

async fn read_entries<T: Entry>(
    node: &Node,
    room: RoomCode,
    log: Log,
    from: usize,
) -> Result<Vec<T>, Fault> {
    let entries = read_log(node, room, log, from as u32, u32::MAX).await?;
    T::load_all(&entries).map_err(|_| Fault::Unavailable)
}

async fn read_tails(node: &Node, code: RoomCode) -> Result<Vec<Tail>, Fault> {
    let stored: Vec<FeedTail> = read_entries(node, code, Log::FeedTails, 0).await?;
    let now = node.clock().now();
    let current = stored.into_iter().filter(|tail| tail.shown_until > now);
    current.map(|tail| Tail::new(tail, now).map_err(|_| Fault::Unavailable)).collect()
}

impl WatchedRoom {
    /// Brings `watched` up to the store's head, and says whether that changed it.
    pub(crate) async fn refresh(
        watched: &mut Option<WatchedRoom>,
        node: &Node,
        code: RoomCode,
    ) -> Result<bool, Fault> {
        let stored =
            note_failure("read a room", node.store().peek(code).await).ok_or(Fault::Unavailable)?;
        let stored = stored.ok_or(Fault::UnknownRoom)?;
        if watched.as_ref().is_some_and(|watched| watched.head == stored.head) {
            return Ok(false);
        }
        let live = match watched.as_ref().filter(|watched| watched.setup == stored.setup) {
            Some(watched) => watched.live.with_state(&stored.state),
            None => Room::load(&stored.setup, &stored.state),
        };
        let live = live.map_err(|_| Fault::Unavailable)?;
        // After a rematch, or a store that went back in time, what was read before is void.
        let follows = |before: &WatchedRoom| {
            before.live.match_number() == live.match_number()
                && before.head.version < stored.head.version
        };
        let mut before = watched.take().filter(follows);
        let tails = match &mut before {
            Some(before) => std::mem::take(&mut before.tails),
            None if live.match_number() > 1 => read_tails(node, code).await?,
            None => Vec::new(),
        };
        let is_news = |count: fn(&Room) -> u32| {
            before.as_ref().map_or(0, |before| count(&before.live)) != count(&live)
        };
        let (has_steps, has_gallery) = (is_news(Room::step_count), is_news(Room::gallery_count));
        let has_chat = (live.stage() == Stage::PostGame || !tails.is_empty())
            && (is_news(Room::chat_count)
                || before.as_ref().is_some_and(|before| before.chat.is_empty()));

        let (delayed, mut steps, mut gallery, mut chat) = before
            .map(|before| (before.delayed, before.steps, before.gallery, before.chat))
            .unwrap_or_default();
        if has_steps {
            let newer: Vec<Step> = read_entries(node, code, Log::Steps, steps.len()).await?;
            steps.extend(newer.into_iter().take_while(|step| step.is_within(&live)));
        }
        if has_gallery {
            gallery = read_entries(node, code, Log::Gallery, 0).await?;
        }
        if has_chat {
            chat = read_entries(node, code, Log::Chat, 0).await?;
            chat.retain(|line| line.number < live.chat_count());
        }
        *watched = Some(WatchedRoom {
            code,
            head: stored.head,
            setup: stored.setup,
            live,
            delayed,
            next_delayed_at: None,
            tails,
            steps,
            gallery,
            chat,
        });
        Ok(true)
    }

    /// A waiting room holds no secret.
    pub(crate) fn is_live_for(&self, audience: Audience) -> bool {
        audience == Audience::Public
            || (self.live.stage() == Stage::Waiting && self.tails.is_empty())
    }

    fn tail_for(&self, audience: Audience) -> Option<&Tail> {
        self.tails.first().filter(|_| audience != Audience::Public)
    }

    /// Those of the match that the audience is being shown, and perhaps later ones.
    pub(crate) fn steps_for(&self, audience: Audience) -> &[Step] {
        self.tail_for(audience).map_or(&self.steps, |tail| &tail.steps)
    }

    /// The room that an audience may be shown, if there is one yet.
    pub(crate) fn room_for(&self, audience: Audience) -> Option<&Room> {
        match self.tail_for(audience) {
            Some(tail) => tail.room(),
            None if self.is_live_for(audience) => Some(&self.live),
            None => self.delayed.as_ref(),
        }
    }

    /// Moves the delayed room on to what is now old enough, and says whether it moved.
    pub(crate) async fn advance_delayed(&mut self, node: &Node) -> Result<bool, Fault> {
        let now = node.clock().now();
        let tails_before = self.tails.len();
        self.tails.retain(|tail| tail.shown_until > now);
        let has_tail_moved = self.tails.first_mut().is_some_and(|tail| tail.advance(now))
            || self.tails.len() < tails_before;
        let shown = |watched: &WatchedRoom| watched.delayed.as_ref().map_or(0, Room::feed_count);
        let shown_before = shown(self);
        while shown(self) < self.live.feed_count()
            && self.next_delayed_at.is_none_or(|at| at <= now)
        {
            let page = self.read_feed_after(node, shown(self)).await?;
            let Some(last) = page.last().map(Room::feed_count).filter(|&last| last > shown(self))
            else {
                break;
            };
            let due_at = |room: &Room| room.changed_at() + room.hands_delay();
            self.next_delayed_at = page.iter().map(due_at).find(|&at| at > now);
            let old_enough = page.into_iter().take_while(|room| due_at(room) <= now).last();
            self.delayed = old_enough.or(self.delayed.take());
            if shown(self) < last {
                break;
            }
        }
        Ok(has_tail_moved || shown(self) != shown_before)
    }

    /// The feed is capped, so places in it are counted from its first entry.
    async fn read_feed_after(&self, node: &Node, shown: u32) -> Result<Vec<Room>, Fault> {
        let read = async |from, count| {
            let states = read_log(node, self.code, Log::Feed, from, count).await?;
            let rooms = states
                .iter()
                .map(|state| self.live.with_state(state).map_err(|_| Fault::Unavailable));
            rooms.collect::<Result<Vec<Room>, Fault>>()
        };
        let first = read(0, 1).await?.first().map_or(1, Room::feed_count);
        read((shown + 1).saturating_sub(first), FEED_PAGE).await
    }
}
