//! The room's match: starting it, moves, and the rematch.

use hexmoot_protocol::{BotLevel, Fault, Millis, PlayerId, Refusal, SeenStep, Seq, Stage};
use hexmoot_rules::{Answer, Event, Match, Move, Phase, Seat, SecretChance, View, Viewer};
use serde::{Deserialize, Serialize};

use crate::{Room, member::Member, room::Draft, setup::rules_of};

/// A room of four may start with three.
const PLAYERS_ENOUGH: u8 = 3;

/// Generic so that the stored form can hold the match's state in place of the match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Table<Game = Match> {
    pub(crate) game: Game,
    pub(crate) sitting: Sitting,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sitting {
    /// By seat.
    pub(crate) players: Vec<PlayerId>,
    pub(crate) chance: SecretChance,
    pub(crate) nonces: Vec<String>,
    pub(crate) step_count: u32,
    pub(crate) moved_at: Millis,
}

/// A move as the history stores it, secrets included.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    number: u32,
    seat: Seat,
    #[serde(rename = "move")]
    played: Move,
    events: Vec<Event>,
    seq: Option<Seq>,
}

impl Room {
    pub(crate) fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        let players = &self.table.as_ref()?.sitting.players;
        players.iter().position(|&seated| seated == id).map(|place| Seat(place as u8))
    }

    pub(crate) fn member_in(&self, seat: Seat) -> Option<&Member> {
        self.member(*self.table.as_ref()?.sitting.players.get(seat.index())?).ok()
    }

    /// Whether the member has a seat in a running match, and has not forfeited it.
    pub(crate) fn is_playing(&self, id: PlayerId) -> bool {
        self.table.as_ref().zip(self.seat_of(id)).is_some_and(|(table, seat)| {
            let view = table.game.view(Viewer::Public);
            view.outcome().is_none() && !view.standing(seat).forfeited
        })
    }

    /// The step as `player` may know it now: whole, once the match is over.
    pub fn step_seen_by(&self, step: &Step, player: PlayerId) -> SeenStep {
        let seat = self.seat_of(player);
        let viewer = match self.stage() {
            Stage::PostGame => Viewer::AllHands,
            Stage::Waiting | Stage::Playing => seat.map_or(Viewer::Public, Viewer::Seat),
        };
        SeenStep {
            number: step.number,
            seat: step.seat,
            played: step.played.clone(),
            events: step.events.iter().map(|event| event.seen_by(viewer)).collect(),
            seq: step.seq.filter(|_| seat == Some(step.seat)),
        }
    }

    /// A bot that has a move to make or an offer to answer, with all that it may know.
    pub fn bot_turn(&self) -> Option<(BotLevel, View<'_>)> {
        let game = &self.table.as_ref()?.game;
        let table = game.view(Viewer::Public);
        let replies = table.offers().iter().flat_map(|offer| &offer.replies);
        let asked =
            replies.filter(|reply| table.phase() == Phase::Main && reply.answer == Answer::Waiting);
        asked.map(|reply| reply.seat).chain(game.awaited()).find_map(|seat| {
            Some((self.member_in(seat)?.played_by()?, game.view(Viewer::Seat(seat))))
        })
    }

    pub(crate) fn check_start(&self) -> Result<(), Fault> {
        self.require_waiting()?;
        let enough = self.setup.settings.options.seats.min(PLAYERS_ENOUGH);
        let members = &self.company.members;
        if members.len() < enough.into() {
            return Err(Fault::TooFewPlayers(enough));
        }
        if members.iter().all(Member::is_ready) { Ok(()) } else { Err(Fault::NotAllReady) }
    }
}

impl Draft<'_> {
    pub(crate) fn start(&mut self) -> Result<(), Fault> {
        self.room().check_start()?;
        let Room { setup, company, table } = &mut self.change.room;
        let people = company.members.iter_mut().filter_map(Member::person_mut);
        let nonces: Vec<String> = people.filter_map(|person| person.nonce.take()).collect();
        let chance = SecretChance::new(&setup.secret(), &nonces);
        let mut players: Vec<PlayerId> = company.members.iter().map(|member| member.id).collect();
        chance.shuffle_seats(&mut players);
        let game =
            Match::new(setup.board.clone(), players.len(), rules_of(&setup.settings.options))
                .map_err(|unplayable| Fault::BadField(unplayable.to_string()))?;
        let sitting = Sitting { players, chance, nonces, step_count: 0, moved_at: self.now };
        *table = Some(Table { game, sitting });
        Ok(())
    }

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
        self.play(seat, chosen, Some(seq))
    }

    pub(crate) fn play(
        &mut self,
        seat: Seat,
        played: Move,
        seq: Option<Seq>,
    ) -> Result<(), Refusal> {
        let Table { game, sitting } =
            self.change.room.table.as_mut().ok_or(Fault::MatchNotStarted)?;
        let events = game.play(seat, &played, &mut sitting.chance)?;
        self.change.steps.push(Step { number: sitting.step_count, seat, played, events, seq });
        sitting.step_count += 1;
        sitting.moved_at = self.now;
        if game.outcome().is_some() {
            // An ended room's shorter life is counted from the end.
            self.company().empty_since = None;
        }
        Ok(())
    }

    pub(crate) fn forfeit_if_playing(&mut self, id: PlayerId) -> Result<(), Refusal> {
        match self.room().seat_of(id).filter(|_| self.room().is_playing(id)) {
            Some(seat) => self.play(seat, Move::Forfeit, None),
            None => Ok(()),
        }
    }

    pub(crate) fn rematch(&mut self) -> Result<(), Fault> {
        if self.room().stage() != Stage::PostGame {
            return Err(Fault::MatchNotOver);
        }
        self.change.room.table = None;
        self.change.steps_cleared = true;
        self.company().members.retain(Member::is_still_there);
        self.clear_ready_marks();
        self.setup().match_number += 1;
        self.setup().deal_board();
        Ok(())
    }
}
