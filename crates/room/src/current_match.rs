//! The room's match, and its moves.

use fastrand::Rng;
use hexmoot_bots::Bot;
use hexmoot_protocol::{BotLevel, Fault, Finding, Millis, PlayerId, Refusal, Seq};
use hexmoot_rules::{Dice, Event, Illegal, Match, Move, Seat, SecretChance, Viewer, is_default};
use serde::{Deserialize, Serialize};

use crate::{
    Room, Step,
    bot_offers::AskedPeople,
    bot_pace::Pacing,
    clock::{Clock, Decision, earns_bonus},
    member::Member,
    pause::Pausing,
    step::Mover,
    transaction::Transaction,
};

/// Plays for somebody who is away.
pub(crate) const STAND_IN: BotLevel = BotLevel::Normal;

#[derive(Clone, Debug)]
pub(crate) struct CurrentMatch {
    pub(crate) game: Match,
    pub(crate) progress: MatchProgress,
}

#[serde_with::apply(
    Vec => #[serde(default, skip_serializing_if = "is_default")],
    u32 => #[serde(default, skip_serializing_if = "is_default")],
)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MatchProgress {
    /// By seat.
    pub(crate) players: Vec<PlayerId>,
    pub(crate) chance: SecretChance,
    pub(crate) nonces: Vec<String>,
    pub(crate) founding_rolls: Vec<Vec<Dice>>,
    pub(crate) clock: Option<Clock>,
    pub(crate) step_count: u32,
    pub(crate) feed_count: u32,
    pub(crate) moved_at: Millis,
    /// Once the match is over.
    pub(crate) leavers: Vec<Seat>,
    /// Set once developer tools have touched the match.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dev_findings: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dev_finding: Option<Finding>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pacing: Pacing,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) asked: AskedPeople,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pausing: Pausing,
}

impl MatchProgress {
    /// With no clock, before the first move.
    pub(crate) fn new(players: Vec<PlayerId>, chance: SecretChance, now: Millis) -> MatchProgress {
        MatchProgress {
            players,
            chance,
            nonces: Vec::new(),
            founding_rolls: Vec::new(),
            clock: None,
            step_count: 0,
            feed_count: 0,
            moved_at: now,
            leavers: Vec::new(),
            dev_findings: None,
            dev_finding: None,
            pacing: Pacing::default(),
            asked: AskedPeople::default(),
            pausing: Pausing::default(),
        }
    }
}

impl CurrentMatch {
    /// Brings the clock up to date, before anything changes whom the match waits for.
    pub(crate) fn charge_clock(&mut self, now: Millis) {
        match &mut self.progress.clock {
            Some(clock) if self.progress.pausing.is_on() => clock.skip_to(now),
            Some(clock) => clock.charge(self.game.awaited(), now),
            None => {}
        }
    }

    /// Makes a move, and sets the clock for what follows it.
    fn play(
        &mut self,
        seat: Seat,
        played: &Move,
        allows_undo: bool,
    ) -> Result<Vec<Event>, Illegal> {
        let CurrentMatch { game, progress } = self;
        let before = Decision::of(game.view(Viewer::Public));
        let events = match allows_undo {
            true => game.play_undoably(seat, played, &mut progress.chance)?,
            false => game.play(seat, played, &mut progress.chance)?,
        };
        match &mut progress.clock {
            Some(clock) if *played == Move::Undo => clock.undo(),
            Some(clock) => {
                clock.remember(allows_undo && played.is_undoable());
                clock.advance(
                    before,
                    Decision::of(game.view(Viewer::Public)),
                    earns_bonus(played, &events),
                );
            }
            None => {}
        }
        Ok(events)
    }
}

impl Room {
    pub(crate) fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        let players = &self.table.as_ref()?.progress.players;
        players.iter().position(|&seated| seated == id).map(|place| Seat(place as u8))
    }

    pub(crate) fn member_in(&self, seat: Seat) -> Option<&Member> {
        self.member(*self.table.as_ref()?.progress.players.get(seat.index())?).ok()
    }

    /// Whether the member has a seat in a running match, and has not forfeited it.
    pub(crate) fn is_playing(&self, id: PlayerId) -> bool {
        self.table.as_ref().zip(self.seat_of(id)).is_some_and(|(table, seat)| {
            let view = table.game.view(Viewer::Public);
            view.outcome().is_none() && view.is_playing(seat)
        })
    }

    pub(crate) fn has_clock(&self) -> bool {
        self.setup.options().speed.is_some()
    }
}

impl Transaction<'_> {
    pub(crate) fn play_as(
        &mut self,
        id: PlayerId,
        turn: u16,
        chosen: Move,
        seq: Seq,
    ) -> Result<(), Refusal> {
        let table = self.room().table.as_ref().ok_or(Fault::MatchNotStarted)?;
        let seat = self.room().seat_of(id).ok_or(Fault::UnknownPlayer)?;
        if !chosen.is_anytime() && turn != table.game.view(Viewer::Public).turn() {
            return Err(Fault::StaleTurn.into());
        }
        if chosen == Move::Forfeit {
            self.excuse_if_nobody_waits(id)?;
            if self.room().table_replaces_leavers() && self.room().is_playing(id) {
                return self.dismiss(id, Fault::Left);
            }
        }
        match chosen {
            // A page may send these with nobody at it, so they do not excuse earlier timeouts.
            Move::Roll | Move::Decline { .. } | Move::CancelOffer { .. } => {
                self.person(id)?.stand_in = None
            }
            _ => self.take_back(id)?,
        }
        if !chosen.is_anytime() {
            self.end_pause();
        }
        self.play(seat, chosen, Mover::Person(seq))
    }

    /// The person has shown that they are there.
    pub(crate) fn take_back(&mut self, id: PlayerId) -> Result<(), Fault> {
        self.person(id)?.stand_in = None;
        let seat = self.room().seat_of(id);
        if let Some((clock, seat)) = self.clock().zip(seat) {
            clock.note_return(seat);
        }
        Ok(())
    }

    pub(crate) fn progress(&mut self) -> Result<&mut MatchProgress, Fault> {
        Ok(&mut self.change.room.table.as_mut().ok_or(Fault::MatchNotStarted)?.progress)
    }

    pub(crate) fn clock(&mut self) -> Option<&mut Clock> {
        self.change.room.table.as_mut()?.progress.clock.as_mut()
    }

    pub(crate) fn play(&mut self, seat: Seat, played: Move, mover: Mover) -> Result<(), Refusal> {
        if played.ends_turn() {
            self.raise_bots_flags()?;
        }
        self.raise_format(played.format());
        let Room { setup, membership, table } = &mut self.change.room;
        let (match_number, table) =
            (setup.match_number, table.as_mut().ok_or(Fault::MatchNotStarted)?);
        let allows_undo =
            matches!(mover, Mover::Person(_)) && !setup.rated && !setup.options().no_undo;
        let decision = Decision::of(table.game.view(Viewer::Public));
        table.charge_clock(self.now);
        let events = table.play(seat, &played, allows_undo)?;

        let CurrentMatch { game, progress } = table;
        if mover != Mover::Clock && !played.is_anytime() {
            progress.clock.iter_mut().for_each(|clock| clock.note_move(seat));
        }
        let is_taken_over = mover == Mover::Clock
            && progress.clock.as_mut().is_some_and(|clock| clock.note_timeout(seat, decision));
        // Nobody waits for these, so they must not put off the bots.
        if !played.is_anytime() {
            progress.moved_at = self.now;
            progress.pacing.note(seat, &played, &events);
        }
        let is_bot = |seat: Seat| {
            let id = progress.players[seat.index()];
            membership.members.iter().any(|member| member.id == id && member.played_by().is_some())
        };
        progress.asked.note(game.view(Viewer::Public), seat, &played, is_bot);
        self.change.steps.push(Step {
            match_number,
            number: progress.step_count,
            seat,
            played,
            events,
            mover,
        });
        progress.step_count += 1;

        let player = progress.players[seat.index()];
        if game.outcome().is_some() {
            // An ended room's shorter life is counted from the end.
            self.membership().empty_since = None;
        }
        if is_taken_over {
            self.person(player)?.stand_in = Some(STAND_IN);
        }
        Ok(())
    }

    /// A bot's fault must not stop the match. A seat that has no move at all forfeits.
    pub(crate) fn play_anything(&mut self, seat: Seat) -> Result<(), Refusal> {
        let table = self.room().table.as_ref().ok_or(Fault::MatchNotStarted)?;
        let (view, mut random) = (table.game.view(Viewer::Seat(seat)), Rng::with_seed(self.now));
        let chosen = Bot::from(BotLevel::Random).choose(view, &mut random);
        let is_bots = self.room().member_in(seat).and_then(Member::played_by).is_some();
        let mover = if is_bots { Mover::Server } else { Mover::Clock };
        self.play(seat, chosen.unwrap_or(Move::Forfeit), mover)
    }

    /// Nobody waits for a flag, so a bot that took its time would always be too late.
    fn raise_bots_flags(&mut self) -> Result<(), Refusal> {
        let room = self.room();
        let Some(CurrentMatch { game, .. }) = &room.table else { return Ok(()) };
        let raises = |&seat: &Seat| {
            let level = room.member_in(seat).and_then(Member::played_by);
            level.is_some_and(|level| Bot::from(level).raises_flag(game.view(Viewer::Seat(seat))))
        };
        let seats: Vec<Seat> = game.view(Viewer::Public).seats().filter(raises).collect();
        seats
            .into_iter()
            .try_for_each(|seat| self.play(seat, Move::Flag { raised: true }, Mover::Server))
    }

    /// Ends a running match with no winner.
    pub(crate) fn abandon(&mut self) {
        self.change.room.table.iter_mut().for_each(|table| table.game.abandon());
    }

    pub(crate) fn forfeit_if_playing(&mut self, id: PlayerId) -> Result<(), Refusal> {
        match self.room().seat_of(id).filter(|_| self.room().is_playing(id)) {
            Some(seat) => self.play(seat, Move::Forfeit, Mover::Server),
            None => Ok(()),
        }
    }
}
