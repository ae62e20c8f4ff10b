use hexmoot_rules::{Event, Move, Seat, SeenEvent, SeenMove, Viewer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Colour, Millis, PlayerId, Seq, UserId};

/// One move of a match and what followed from it, as far as the viewer may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeenStep {
    /// From 0, without gaps.
    pub number: u32,
    pub seat: Seat,
    #[serde(rename = "move")]
    #[ts(as = "Move")]
    #[schema(value_type = Move)]
    pub played: SeenMove,
    pub events: Vec<SeenEvent>,
    /// On the viewer's own moves, the `seq` of the command that made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schema(value_type = Option<u32>)]
    pub seq: Option<Seq>,
    /// Made for the player, whose time had run out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub timed_out: bool,
}

impl SeenStep {
    /// Masks the move and its events for the viewer.
    pub fn new(
        number: u32,
        seat: Seat,
        played: &Move,
        events: &[Event],
        viewer: Viewer,
    ) -> SeenStep {
        SeenStep {
            number,
            seat,
            played: played.seen_by(seat, viewer),
            events: events.iter().map(|event| event.seen_by(viewer)).collect(),
            seq: None,
            timed_out: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ChatLine {
    /// From 0, without gaps.
    pub number: u32,
    pub player: PlayerId,
    /// The author's account.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub user: Option<UserId>,
    /// As they were when the line was written.
    pub name: String,
    pub colour: Colour,
    /// Empty if the reader has blocked the author, or the author's account is deleted. Such a line
    /// only keeps the numbers free of gaps: do not show it.
    pub text: String,
    #[schema(value_type = u64)]
    pub at: Millis,
    /// For a line of a team's chat: those who may read it. To all others its text is empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<PlayerId>>", optional)]
    pub team: Vec<PlayerId>,
}

impl ChatLine {
    /// As far as teams go. `None` is anybody who has no place in the room.
    pub fn is_for(&self, reader: Option<PlayerId>) -> bool {
        self.team.is_empty() || reader.is_some_and(|reader| self.team.contains(&reader))
    }

    /// With no text, unless it is for this reader.
    pub fn read_by(mut self, reader: Option<PlayerId>) -> ChatLine {
        if !self.is_for(reader) {
            self.text.clear();
        }
        self
    }
}

/// A line of the spectators' chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GalleryLine {
    /// From 0, without gaps.
    pub number: u32,
    /// Tells apart spectators of the same name, for muting. It lasts as long as their socket.
    pub author: u32,
    pub name: String,
    pub text: String,
    #[schema(value_type = u64)]
    pub at: Millis,
}
