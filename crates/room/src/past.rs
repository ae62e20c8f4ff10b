//! Shows an archived match again, from its record.

use fastrand::Rng;
use hexmoot_bots::{ADVISER, Bot, review};
use hexmoot_protocol::{
    Advice, Fault, MatchReview, MatchView, Page, ReplayFrame, ReplayPage, ReplayQuery, SeenStep,
    StepPage,
};
use hexmoot_rules::{
    Viewer,
    record::{Playback, Played, Record},
};

const FRAMES_PER_PAGE: u32 = 250;

pub(crate) fn read(record: &str) -> Result<Record, Fault> {
    serde_json::from_str(record).map_err(|_| Fault::Unavailable)
}

/// Stands before the move of this number, or at the end.
pub(crate) fn seek(record: &Record, number: u32) -> Result<Playback<'_>, Fault> {
    let mut playback = record.playback().map_err(|_| Fault::Unavailable)?;
    playback
        .by_ref()
        .take(number as usize)
        .try_for_each(|played| played.map(drop))
        .map_err(|_| Fault::Unavailable)?;
    Ok(playback)
}

fn next_step(playback: &mut Playback<'_>, viewer: Viewer) -> Result<Option<SeenStep>, Fault> {
    let played = playback.next().transpose().map_err(|_| Fault::Unavailable)?;
    Ok(played.map(|Played { number, seat, chosen, events }| {
        SeenStep::new(number as u32, seat, &chosen, &events, viewer)
    }))
}

pub fn moves(record: &str, from: u32) -> Result<Page<SeenStep>, Fault> {
    let record = read(record)?;
    let mut playback = seek(&record, from)?;
    let steps = (0..StepPage::STEPS_MAX)
        .map_while(|_| next_step(&mut playback, Viewer::AllHands).transpose());
    let items = steps.collect::<Result<_, _>>()?;
    Ok(Page { items, next: playback.next().map(|_| from + StepPage::STEPS_MAX) })
}

pub fn replay(record: &str, query: ReplayQuery) -> Result<ReplayPage, Fault> {
    let (record, from) = (read(record)?, query.from.unwrap_or(0));
    let mut playback = seek(&record, from)?;
    let viewer = query.seat.map_or(Viewer::AllHands, Viewer::Seat).under(playback.game().ruleset());
    let view = playback.game().view(viewer);
    if view.seat() != query.seat {
        return Err(Fault::UnknownPlayer);
    }
    let (board, mut start) = (view.layout().clone(), MatchView::from(view));
    let ruleset = Some(view.ruleset().clone());
    let mut frames = Vec::new();
    for _ in 0..FRAMES_PER_PAGE {
        let Some(step) = next_step(&mut playback, viewer)? else { break };
        frames.push(ReplayFrame { step, view: MatchView::from(playback.game().view(viewer)) });
    }
    let next = playback.next().map(|_| from + FRAMES_PER_PAGE);
    if next.is_none() {
        // Every archived match is over. One that no move has ended was abandoned.
        let mut game = playback.game().clone();
        game.abandon();
        *frames.last_mut().map_or(&mut start, |last| &mut last.view) = game.view(viewer).into();
    }
    Ok(ReplayPage { board, ruleset, start, frames, next })
}

/// It takes seconds. `progress` is told how many percent are done.
pub fn review(record: &str, progress: &mut dyn FnMut(u8)) -> Result<MatchReview, Fault> {
    review::review(&read(record)?, progress).map_err(|_| Fault::Unreviewable)
}

/// The same move always gets the same advice.
pub fn advice(record: &str, number: u32) -> Result<Advice, Fault> {
    let record = read(record)?;
    let mut playback = seek(&record, number)?;
    let game = playback.game().clone();
    let seat = playback.next().and_then(Result::ok).ok_or(Fault::NotFound)?.seat;
    let chosen = Bot::from(ADVISER)
        .choose(game.view(Viewer::Seat(seat)), &mut Rng::with_seed(number.into()));
    Ok(Advice { seat, chosen: chosen.ok_or(Fault::NothingToAdvise)? })
}
