//! Who may watch a room, and what each audience is shown.

use hexmoot_board::Layout;
use hexmoot_protocol::{Audience, Fault, GalleryLine, Millis, RoomState, SeenStep, Stage};
use hexmoot_rules::{SEATS_MAX, Viewer};

use crate::{
    Digest, Gate, Remark, Room, Step,
    names::{guest_name, player_name},
    room::Draft,
    text,
};

/// Less than a player may write, because it goes to every spectator.
const REMARK_BYTES_MAX: usize = 1_024;

fn viewer_of(audience: Audience) -> Viewer {
    match audience {
        Audience::Public => Viewer::Public,
        Audience::AllHands => Viewer::AllHands,
        Audience::Seat { seat } => Viewer::Seat(seat),
    }
}

impl Room {
    pub fn gate(&self) -> Gate {
        let settings = self.setup.settings();
        Gate {
            public: settings.public,
            spectators: settings.spectators,
            open_hands: settings.options.open_hands,
        }
    }

    pub fn admit_spectator(
        &self,
        password: Option<Digest>,
        audience: Audience,
    ) -> Result<Gate, Fault> {
        let gate = self.gate();
        if !gate.public {
            self.check_password(password)?;
        }
        let seats = self.table.as_ref().map_or(SEATS_MAX, |table| table.sitting.players.len());
        match audience {
            _ if !gate.public && !gate.spectators => Err(Fault::NoSpectators),
            Audience::AllHands | Audience::Seat { .. } if !gate.open_hands => {
                Err(Fault::HandsClosed)
            }
            Audience::Seat { seat } if seat.index() >= seats => Err(Fault::UnknownPlayer),
            _ => Ok(gate),
        }
    }

    /// What the audience is shown of this room. For any but the public, this must be a room from the
    /// delayed feed. The counts of spectators and their lines come from the `live` one.
    pub fn state_for_audience(&self, audience: Audience, live: &Room) -> RoomState {
        let mut state = self.state(viewer_of(audience));
        state.spectator_count = live.company.watchers;
        state.gallery_count = live.company.gallery_count;
        if self.stage() != Stage::PostGame {
            state.chat_count = 0;
        }
        state
    }

    /// `None` for a step that this room has not reached.
    pub fn step_for_audience(&self, step: &Step, audience: Audience) -> Option<SeenStep> {
        step.is_within(self).then(|| step.seen_by(self.unmasked_if_over(viewer_of(audience))))
    }

    /// As everybody may see it.
    pub fn board(&self) -> &Layout {
        match &self.table {
            Some(table) => table.game.view(Viewer::Public).layout(),
            None => self.setup.deal.board.layout(),
        }
    }

    pub fn watchers(&self) -> u32 {
        self.company.watchers
    }

    pub fn chat_count(&self) -> u32 {
        self.company.chat_count
    }

    pub fn gallery_count(&self) -> u32 {
        self.company.gallery_count
    }

    pub fn changed_at(&self) -> Millis {
        self.company.changed_at
    }

    pub fn hands_delay(&self) -> Millis {
        self.setup.hands_delay
    }

    /// How many states of this match have been written to the delayed feed, this one included.
    pub fn feed_count(&self) -> u32 {
        self.table.as_ref().map_or(0, |table| table.sitting.feed_count)
    }
}

impl Draft<'_> {
    pub(crate) fn remark(&mut self, remark: Remark) -> Result<(), Fault> {
        let Remark { author, name, owners, text } = remark;
        let name = guest_name(player_name(&name, self.policy.name_chars_max)?, &owners);
        let text = text::message(&text, self.policy.message_bytes_max.min(REMARK_BYTES_MAX))?;
        let number = self.company().gallery_count;
        self.change.gallery.push(GalleryLine { number, author, name, text, at: self.now });
        self.company().gallery_count += 1;
        Ok(())
    }

    /// A room with open hands writes its feed whether or not anybody watches, because whoever comes
    /// later must first be shown what is now.
    pub(crate) fn feed_if_match_moved(&mut self, stage_before: Stage) {
        let has_moved = !self.change.steps.is_empty() || self.room().stage() != stage_before;
        let is_fed = has_moved && self.room().gate().open_hands;
        if let Some(table) = self.change.room.table.as_mut().filter(|_| is_fed) {
            table.sitting.feed_count += 1;
            self.change.feeds_state = true;
        }
    }
}
