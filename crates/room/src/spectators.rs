//! Who may watch a room, and what each audience is shown.

use hexmoot_board::Layout;
use hexmoot_protocol::{Audience, Fault, GalleryLine, Millis, RoomState, SeenStep, Stage};
use hexmoot_rules::{SEATS_MAX, Viewer};

use crate::{
    Digest, Room, SpectatorAccess, SpectatorLine, Step,
    names::{guest_name, player_name},
    text,
    transaction::Transaction,
};

/// Less than a player may write, because it goes to every spectator.
const LINE_BYTES_MAX: usize = 1_024;

fn viewer_of(audience: Audience) -> Viewer {
    match audience {
        Audience::Public => Viewer::Public,
        Audience::AllHands => Viewer::AllHands,
        Audience::Seat { seat } => Viewer::Seat(seat),
    }
}

impl Room {
    pub fn access(&self) -> SpectatorAccess {
        let settings = self.setup.settings();
        SpectatorAccess {
            public: settings.public,
            spectators: settings.spectators,
            open_hands: settings.options.open_hands,
        }
    }

    pub fn admit_spectator(
        &self,
        password: Option<Digest>,
        audience: Audience,
    ) -> Result<SpectatorAccess, Fault> {
        let access = self.access();
        if !access.public {
            self.check_password(password)?;
        }
        let seats = self.table.as_ref().map_or(SEATS_MAX, |table| table.progress.players.len());
        match audience {
            _ if !access.public && !access.spectators => Err(Fault::NoSpectators),
            Audience::AllHands | Audience::Seat { .. } if !access.open_hands => {
                Err(Fault::HandsClosed)
            }
            Audience::Seat { seat } if seat.index() >= seats => Err(Fault::UnknownPlayer),
            _ => Ok(access),
        }
    }

    /// What the audience is shown of this room. For any but the public, this must be a room from the
    /// delayed feed. The counts of spectators and their lines come from the `live` one.
    pub fn state_for_audience(&self, audience: Audience, live: &Room) -> RoomState {
        let mut state = self.state(viewer_of(audience));
        state.spectator_count = live.membership.watchers;
        state.gallery_count = live.membership.gallery_count;
        if self.stage() != Stage::PostGame {
            state.chat_count = 0;
        }
        state
    }

    /// `None` for a step that this room has not reached.
    pub fn step_for_audience(&self, step: &Step, audience: Audience) -> Option<SeenStep> {
        step.is_within(self).then(|| step.seen_by(self.for_history(viewer_of(audience))))
    }

    /// As everybody may see it.
    pub fn board(&self) -> &Layout {
        match &self.table {
            Some(table) => table.game.view(Viewer::Public).layout(),
            None => self.setup.deal.board.layout(),
        }
    }

    pub fn watchers(&self) -> u32 {
        self.membership.watchers
    }

    pub fn chat_count(&self) -> u32 {
        self.membership.chat_count
    }

    pub fn gallery_count(&self) -> u32 {
        self.membership.gallery_count
    }

    pub fn changed_at(&self) -> Millis {
        self.membership.changed_at
    }

    pub fn hands_delay(&self) -> Millis {
        self.setup.hands_delay
    }

    /// How many states of this match have been written to the delayed feed, this one included.
    pub fn feed_count(&self) -> u32 {
        self.table.as_ref().map_or(0, |table| table.progress.feed_count)
    }
}

impl Transaction<'_> {
    pub(crate) fn spectator_line(&mut self, spectator_line: SpectatorLine) -> Result<(), Fault> {
        let SpectatorLine { author, name, owners, text, visitor } = spectator_line;
        let name = guest_name(player_name(&name, self.policy.name_chars_max)?, &owners);
        let text = text::message(&text, self.policy.message_bytes_max.min(LINE_BYTES_MAX))?;
        let number = self.membership().gallery_count;
        self.change.gallery.push(GalleryLine { number, author, name, text, at: self.now });
        self.change.author = visitor;
        self.membership().gallery_count += 1;
        Ok(())
    }

    /// A room with open hands writes its feed whether or not anybody watches, because whoever comes
    /// later must first be shown what is now.
    pub(crate) fn feed_if_match_moved(&mut self, stage_before: Stage) {
        let has_moved = !self.change.steps.is_empty() || self.room().stage() != stage_before;
        let is_fed = has_moved && self.room().access().open_hands;
        if let Some(table) = self.change.room.table.as_mut().filter(|_| is_fed) {
            table.progress.feed_count += 1;
            self.change.feeds_state = true;
        }
    }
}
