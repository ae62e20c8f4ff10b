//! What each audience is sent. Everything here comes from the room that [`WatchedRoom::room_for`] allows.

use hexmoot_protocol::{
    Audience, ChatLine, Millis, Recollection, RoomState, Scene, SeenStep, Stage, StepPage,
};
use hexmoot_room::Room;

use crate::watched_room::WatchedRoom;

const STEPS_PER_PAGE: usize = StepPage::STEPS_MAX as usize;
/// A scene that follows a long gap leaves the rest to `recall`.
const STEPS_PER_SCENE_MAX: u32 = 64;

/// How far a scene has come in each of the room's histories.
#[derive(Clone, Copy)]
pub(crate) struct HistoryCounts {
    steps: u32,
    gallery: u32,
    chat: u32,
}

impl HistoryCounts {
    pub(crate) fn of(state: &RoomState) -> HistoryCounts {
        HistoryCounts {
            steps: state.step_count,
            gallery: state.gallery_count,
            chat: state.chat_count,
        }
    }
}

/// A whole scene, with the moves and lines `since` a mark.
pub(crate) fn scene(
    watched: &WatchedRoom,
    audience: Audience,
    since: Option<HistoryCounts>,
    now: Millis,
) -> Option<Scene> {
    let room = watched.room_for(audience)?;
    let state = room.state_for_audience(audience, &watched.live);
    let since = since.unwrap_or(HistoryCounts::of(&state));
    let from = since.steps.max(state.step_count.saturating_sub(STEPS_PER_SCENE_MAX));
    let gallery = watched
        .gallery
        .iter()
        .filter(|line| (since.gallery..state.gallery_count).contains(&line.number));
    Some(Scene {
        now: if watched.is_live_for(audience) {
            now
        } else {
            now.saturating_sub(room.hands_delay())
        },
        room: Some(room.info()),
        board: Some(room.board().clone()),
        steps: steps(watched, room, audience, from).collect(),
        gallery: gallery.cloned().collect(),
        chat: chat(watched, room).filter(|line| line.number >= since.chat).collect(),
        state,
    })
}

pub(crate) fn recollection(watched: &WatchedRoom, audience: Audience, from: u32) -> Recollection {
    let room = watched.room_for(audience);
    let seen = room.into_iter().flat_map(|room| steps(watched, room, audience, from));
    let mut steps: Vec<SeenStep> = seen.take(STEPS_PER_PAGE + 1).collect();
    let next = steps.get(STEPS_PER_PAGE).map(|step| step.number);
    steps.truncate(STEPS_PER_PAGE);
    Recollection {
        moves: StepPage { match_number: room.unwrap_or(&watched.live).match_number(), steps, next },
        gallery: watched.gallery.clone(),
        chat: room.into_iter().flat_map(|room| chat(watched, room)).collect(),
    }
}

fn steps(
    watched: &WatchedRoom,
    room: &Room,
    audience: Audience,
    from: u32,
) -> impl Iterator<Item = SeenStep> {
    watched
        .steps_for(audience)
        .iter()
        .skip(from as usize)
        .map_while(move |step| room.step_for_audience(step, audience))
}

/// The players' lines, once this room's match is over.
fn chat(watched: &WatchedRoom, room: &Room) -> impl Iterator<Item = ChatLine> {
    let count = if room.stage() == Stage::PostGame { room.chat_count() } else { 0 };
    watched
        .chat
        .iter()
        .filter(move |line| line.number < count)
        .map(|line| line.clone().read_by(None))
}
