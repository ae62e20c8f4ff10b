//! The room's match: starting it, moves, and the rematch.

use hexmoot_bots::Bot;
use hexmoot_protocol::{BotLevel, Fault, Millis, PlayerId, Refusal, SeatOrder, Seq, Stage};
use hexmoot_rules::{
    Answer, Dice, Match, Move, Reply, Seat, SecretChance, View, Viewer, is_default, opening,
};
use serde::{Deserialize, Serialize};

use crate::{
    Policy, Room, Step,
    clock::{Clock, Decision, earns_bonus},
    maps::bad_field,
    member::Member,
    policy::millis,
    room::Draft,
    setup::DUEL,
    step::Mover,
};

/// A bot answers and discards this many times faster than it plays.
const ANSWER_PAUSE_DIVISOR: Millis = 4;
/// It gives people this many of its usual pauses to answer its offer.
const OFFER_WAIT_PAUSES: Millis = 12;
/// A larger room may start with three.
const PLAYERS_ENOUGH: u8 = 3;
/// Plays for somebody who is away.
pub(crate) const STAND_IN: BotLevel = BotLevel::Normal;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) game: Match,
    pub(crate) sitting: Sitting,
}

#[serde_with::apply(
    Vec => #[serde(default, skip_serializing_if = "is_default")],
    u32 => #[serde(default, skip_serializing_if = "is_default")],
)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sitting {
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

    /// A bot that has a move to make or an offer to answer, with all that it may know.
    pub fn bot_turn(&self) -> Option<(BotLevel, View<'_>)> {
        let game = &self.table.as_ref()?.game;
        game.to_act().find_map(|seat| {
            Some((self.member_in(seat)?.played_by()?, game.view(Viewer::Seat(seat))))
        })
    }

    /// When that bot moves: at once in another's turn, and in its own at a pace that people can follow.
    pub(crate) fn bot_due(&self, policy: &Policy) -> Option<Millis> {
        let ((_, view), pause) = (self.bot_turn()?, millis(policy.bot_pace));
        let replies = || view.offers().iter().flat_map(|offer| &offer.replies);
        let is_pondering = |reply: &Reply| {
            reply.answer == Answer::Waiting
                && self.member_in(reply.seat).and_then(Member::socket).is_some()
        };
        let pause = match view.seat() == Some(view.active()) {
            false => pause / ANSWER_PAUSE_DIVISOR,
            true if replies().any(|reply| reply.answer == Answer::Accepted) => pause,
            true if replies().any(is_pondering) => pause * OFFER_WAIT_PAUSES,
            true => pause,
        };
        Some(self.table.as_ref()?.sitting.moved_at + pause)
    }

    /// The awaited person whose time runs out first, when, and all that they may know.
    pub fn late_turn(&self) -> Option<(Millis, View<'_>)> {
        let Table { game, sitting } = self.table.as_ref()?;
        let clock = sitting.clock.as_ref()?;
        let people = game.awaited().filter(|&seat| {
            self.member_in(seat).is_some_and(|member| member.played_by().is_none())
        });
        let (deadline, seat) = people.map(|seat| (clock.deadline(seat), seat)).min()?;
        Some((deadline, game.view(Viewer::Seat(seat))))
    }

    /// All that the player may know, if they may have a hint.
    pub fn hint_turn(&self, id: PlayerId) -> Option<View<'_>> {
        let mut others = self.company.members.iter().filter(|member| member.id != id);
        let may =
            !self.setup.rated && self.is_playing(id) && others.all(|other| other.bot().is_some());
        self.table.as_ref().filter(|_| may).map(|table| table.game.view(self.viewer_of(id)))
    }

    pub(crate) fn has_clock(&self) -> bool {
        self.setup.options().speed.is_some()
    }

    pub(crate) fn check_start(&self) -> Result<(), Fault> {
        self.require_waiting()?;
        let enough = self.setup.options().seats.min(PLAYERS_ENOUGH);
        let members = &self.company.members;
        if members.len() < enough.into() {
            return Err(Fault::TooFewPlayers(enough));
        }
        // A smaller table has a smaller bank and deck.
        let choices = &self.setup.choices;
        let seats = members.len().max(DUEL.into());
        choices.rules().check(choices.map().geography(), seats).map_err(bad_field)?;
        if members.iter().all(Member::is_ready) { Ok(()) } else { Err(Fault::NotAllReady) }
    }
}

impl Draft<'_> {
    pub(crate) fn start(&mut self) -> Result<(), Refusal> {
        self.room().check_start()?;
        self.deal_seats()
    }

    pub(crate) fn deal_seats(&mut self) -> Result<(), Refusal> {
        let Room { setup, company, table } = &mut self.change.room;
        let people = company.members.iter_mut().filter_map(Member::person_mut);
        let nonces: Vec<String> = people.filter_map(|person| person.nonce.take()).collect();
        let chance = SecretChance::new(&setup.secret(), &nonces);
        let mut players: Vec<PlayerId> = company.members.iter().map(|member| member.id).collect();
        let mut founding_rolls = Vec::new();
        match setup.options().order {
            SeatOrder::Shuffled => chance.shuffle_seats(&mut players),
            SeatOrder::FoundingRoll => {
                (players, founding_rolls) = chance.roll_for_seats(players).into_iter().unzip();
            }
        }
        let (board, rules) = (setup.deal.board.clone(), setup.choices.rules());
        let is_alone = setup.options().seats == 1;
        let game = if is_alone {
            Match::alone(board, rules)
        } else {
            Match::new(board, players.len(), rules)
        }
        .map_err(bad_field)?;
        let clock = setup.options().speed.map(|speed| {
            let (turn, bonus) = (self.policy.turn[speed as usize], self.policy.bonus);
            Clock::start(millis(turn), millis(bonus), players.len(), self.now)
        });
        let sitting = Sitting {
            players,
            chance,
            nonces,
            founding_rolls,
            clock,
            step_count: 0,
            feed_count: 0,
            moved_at: self.now,
            leavers: Vec::new(),
            dev_findings: is_alone.then(Vec::new),
        };
        let starts: Vec<_> =
            setup.deal.preview.starts.iter().take(sitting.players.len()).cloned().collect();
        *table = Some(Table { game, sitting });
        opening(&starts).try_for_each(|(seat, chosen)| self.play(seat, chosen, Mover::Server))
    }

    /// A room from the queue starts when all are ready or its time is up, with bots for any who left.
    pub(crate) fn start_if_gathered(&mut self) -> Result<(), Refusal> {
        let company = &self.room().company;
        let all_are_ready = company.members.iter().all(Member::is_ready);
        if !company.starts_at.is_some_and(|at| at <= self.now || all_are_ready) {
            return Ok(());
        }
        self.company().starts_at = None;
        while self.company().members.len() < self.room().setup.options().seats.into() {
            self.setup().rated = false;
            self.add_bot(STAND_IN)?;
        }
        self.deal_seats()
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
        self.take_back(id)?;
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

    pub(crate) fn clock(&mut self) -> Option<&mut Clock> {
        self.change.room.table.as_mut()?.sitting.clock.as_mut()
    }

    pub(crate) fn play(&mut self, seat: Seat, played: Move, mover: Mover) -> Result<(), Refusal> {
        if played == Move::EndTurn {
            self.raise_bots_flags()?;
        }
        let match_number = self.room().match_number();
        let Table { game, sitting } =
            self.change.room.table.as_mut().ok_or(Fault::MatchNotStarted)?;
        let before = Decision::of(game.view(Viewer::Public));
        if let Some(clock) = &mut sitting.clock {
            clock.charge(game.awaited(), self.now);
        }
        let events = game.play(seat, &played, &mut sitting.chance)?;
        let is_taken_over = sitting.clock.as_mut().is_some_and(|clock| {
            clock.advance(
                before,
                Decision::of(game.view(Viewer::Public)),
                earns_bonus(&played, &events),
            );
            mover == Mover::Clock && clock.note_timeout(seat, before)
        });
        // Nobody waits for these, so they must not put off the bots.
        if !played.is_anytime() {
            sitting.moved_at = self.now;
        }
        self.change.steps.push(Step {
            match_number,
            number: sitting.step_count,
            seat,
            played,
            events,
            mover,
        });
        sitting.step_count += 1;

        let player = sitting.players[seat.index()];
        if game.outcome().is_some() {
            // An ended room's shorter life is counted from the end.
            self.company().empty_since = None;
        }
        if is_taken_over {
            self.person(player)?.stand_in = Some(STAND_IN);
        }
        Ok(())
    }

    /// Nobody waits for a flag, so a bot that took its time would always be too late.
    fn raise_bots_flags(&mut self) -> Result<(), Refusal> {
        let room = self.room();
        let Some(Table { game, .. }) = &room.table else { return Ok(()) };
        let raises = |&seat: &Seat| {
            let level = room.member_in(seat).and_then(Member::played_by);
            level.is_some_and(|level| Bot::from(level).raises_flag(game.view(Viewer::Seat(seat))))
        };
        let seats: Vec<Seat> = game.view(Viewer::Public).seats().filter(raises).collect();
        seats
            .into_iter()
            .try_for_each(|seat| self.play(seat, Move::Flag { raised: true }, Mover::Server))
    }

    pub(crate) fn forfeit_if_playing(&mut self, id: PlayerId) -> Result<(), Refusal> {
        match self.room().seat_of(id).filter(|_| self.room().is_playing(id)) {
            Some(seat) => self.play(seat, Move::Forfeit, Mover::Server),
            None => Ok(()),
        }
    }

    pub(crate) fn rematch(&mut self) -> Result<(), Fault> {
        if self.room().stage() != Stage::PostGame {
            return Err(Fault::MatchNotOver);
        }
        self.clear_table()
    }

    /// Goes back to waiting, with the next match's board.
    pub(crate) fn clear_table(&mut self) -> Result<(), Fault> {
        self.room().check_nothing_is_lost_by_rematch(self.policy)?;
        self.setup().rated = false;
        self.change.room.table = None;
        self.change.steps_cleared = true;
        self.company().members.retain(Member::is_still_there);
        self.clear_ready_marks();
        self.company()
            .members
            .iter_mut()
            .filter_map(Member::person_mut)
            .for_each(|person| person.stand_in = None);
        self.setup().match_number += 1;
        self.setup().deal_board()
    }
}
