//! What each audience is sent. Everything here comes from the room that [`Reel::room_for`] allows.

use hexmoot_protocol::{
    Audience, ChatLine, Millis, Recollection, Scene, SeenStep, ServerFrame, Stage, StepPage,
};
use hexmoot_room::Room;

use crate::reel::Reel;

const STEPS_PER_PAGE: usize = 500;
/// A scene that follows a long gap leaves the rest to `recall`.
const STEPS_PER_SCENE_MAX: u32 = 64;

/// The frame to follow `before`, or `None` if it would show nothing new.
pub(crate) fn scene(
    reel: &Reel,
    audience: Audience,
    before: Option<&ServerFrame>,
    now: Millis,
) -> Option<ServerFrame> {
    let Some(room) = reel.room_for(audience) else {
        let delayed = ServerFrame::Delayed { hands_delay_ms: reel.live.hands_delay() };
        return Some(delayed).filter(|delayed| Some(delayed) != before);
    };
    let view = room.view_for_audience(audience, &reel.live);
    let before = match before {
        Some(ServerFrame::Scene(before)) if before.room == view => return None,
        Some(ServerFrame::Scene(before)) if before.room.match_number == view.match_number => {
            &before.room
        }
        _ => &view,
    };
    let from = before.step_count.max(view.step_count.saturating_sub(STEPS_PER_SCENE_MAX));
    let gallery = reel
        .gallery
        .iter()
        .filter(|line| (before.gallery_count..view.gallery_count).contains(&line.number));
    Some(ServerFrame::Scene(Box::new(Scene {
        now: if reel.is_live_for(audience) { now } else { now.saturating_sub(room.hands_delay()) },
        board: room.board().clone(),
        steps: steps(reel, room, audience, from).collect(),
        gallery: gallery.cloned().collect(),
        chat: chat(reel, room).filter(|line| line.number >= before.chat_count).collect(),
        room: view,
    })))
}

pub(crate) fn recollection(reel: &Reel, audience: Audience, from: u32) -> Recollection {
    let room = reel.room_for(audience);
    let seen = room.into_iter().flat_map(|room| steps(reel, room, audience, from));
    let mut steps: Vec<SeenStep> = seen.take(STEPS_PER_PAGE + 1).collect();
    let next = steps.get(STEPS_PER_PAGE).map(|step| step.number);
    steps.truncate(STEPS_PER_PAGE);
    Recollection {
        moves: StepPage { match_number: reel.live.match_number(), steps, next },
        gallery: reel.gallery.clone(),
        chat: room.into_iter().flat_map(|room| chat(reel, room)).collect(),
    }
}

fn steps(
    reel: &Reel,
    room: &Room,
    audience: Audience,
    from: u32,
) -> impl Iterator<Item = SeenStep> {
    reel.steps
        .iter()
        .skip(from as usize)
        .map_while(move |step| room.step_for_audience(step, audience))
}

/// The players' lines, once this room's match is over.
fn chat(reel: &Reel, room: &Room) -> impl Iterator<Item = ChatLine> {
    let count = if room.stage() == Stage::PostGame { room.chat_count() } else { 0 };
    reel.chat.iter().filter(move |line| line.number < count).cloned()
}
