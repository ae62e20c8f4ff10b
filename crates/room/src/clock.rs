//! A match's clock. It is stored with the room, so it outlasts any node.

use hexmoot_protocol::{Millis, SeatClock};
use hexmoot_rules::{Event, Move, PromptKind, SEATS_MAX, Seat, TurnKind, View, is_default};
use serde::{Deserialize, Serialize};

use crate::clock_times::ClockTimes;

/// A starting Camp is the weightiest choice of a match.
const STARTING_CAMP_TURNS: Millis = 2;
const TIMEOUTS_FOR_TAKEOVER: u8 = 3;
/// With a time bank, for each decision outside a seat's own turn.
const FREE_MS: Millis = 5_000;
/// With a time bank, a seat that makes no move for this long times out, whatever it has left.
const IDLE_MS_MAX: Millis = 180_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Clock {
    turn_ms: Millis,
    bonus_ms: Millis,
    /// When the rest was last brought up to date.
    since: Millis,
    /// What is left for the decision at hand.
    allowance: Millis,
    /// What is left of the turn. It stands still during other decisions.
    turn_left: Millis,
    seats: Vec<SeatTime>,
    /// `allowance` and `turn_left` as they would be without the last move, while it may be taken back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    without_last_move: Option<(Millis, Millis)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bank: Option<TimeBank>,
}

/// With it, a seat's reserve is all the time that it has in its own turn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct TimeBank {
    gain: Millis,
    /// The seat whose full turn it is. It has no allowance.
    on_turn: Option<Seat>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SeatTime {
    reserve: Millis,
    timeouts_running: u8,
    last_timeout_turn: u16,
    /// With a time bank: how long the match has waited for a move of the seat's.
    #[serde(default, skip_serializing_if = "is_default")]
    idle: Millis,
}

/// What the match waits for. Another decision gets a new allowance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Decision {
    turn: u16,
    seat: Seat,
    kind: TurnKind,
    /// With how many pieces are still to come. Seats that are asked at once share one allowance.
    prompt: Option<(PromptKind, u8)>,
}

impl Decision {
    pub(crate) fn of(view: View<'_>) -> Decision {
        Decision {
            turn: view.turn(),
            seat: view.active(),
            kind: view.turn_kind(),
            prompt: view.prompts().next().map(|first| {
                (first.kind, if first.kind.is_simultaneous() { 0 } else { first.count })
            }),
        }
    }

    /// For any decision but the turn itself.
    fn allowance(self, turn_ms: Millis) -> Millis {
        match self.prompt {
            Some((PromptKind::StartingCamp, _)) => turn_ms * STARTING_CAMP_TURNS,
            Some((PromptKind::StartingLink, _)) => turn_ms,
            _ => turn_ms / 2,
        }
    }

    fn is_turn_itself(self) -> bool {
        self.prompt.is_none() && self.kind != TurnKind::SpecialBuild
    }
}

/// Each of these spends supplies, a Boon or one of a turn's few offers, so the time they earn is bounded.
pub(crate) fn earns_bonus(played: &Move, events: &[Event]) -> bool {
    let is_purchase = matches!(
        played,
        Move::Trail { .. }
            | Move::Ship { .. }
            | Move::Camp { .. }
            | Move::Stronghold { .. }
            | Move::BuyCard
            | Move::BankTrade { .. }
            | Move::Guard { .. }
            | Move::Promote { .. }
            | Move::Activate { .. }
            | Move::Palisade { .. }
            | Move::Level { .. }
            | Move::Boon { .. }
            | Move::Stage
    );
    is_purchase || events.iter().any(|event| matches!(event, Event::Traded { .. }))
}

impl Clock {
    pub(crate) fn start(times: &ClockTimes, view: View<'_>, now: Millis) -> Clock {
        let account =
            SeatTime { reserve: times.reserve, timeouts_running: 0, last_timeout_turn: 0, idle: 0 };
        Clock {
            turn_ms: times.turn,
            bonus_ms: times.bonus,
            since: now,
            allowance: times.gain.map_or(Decision::of(view).allowance(times.turn), |_| FREE_MS),
            turn_left: times.turn,
            seats: vec![account; view.seats().count()],
            without_last_move: None,
            bank: times.gain.map(|gain| TimeBank { gain, on_turn: None }),
        }
    }

    /// When an awaited seat has no time left at all.
    pub(crate) fn deadline(&self, seat: Seat) -> Millis {
        self.idle_ends_at(seat).unwrap_or(self.spent_at(seat))
    }

    fn allowance_of(&self, seat: Seat) -> Millis {
        if self.bank.is_some_and(|bank| bank.on_turn == Some(seat)) { 0 } else { self.allowance }
    }

    fn spent_at(&self, seat: Seat) -> Millis {
        self.since + self.allowance_of(seat) + self.seats[seat.index()].reserve
    }

    /// If that comes before its time bank is spent.
    fn idle_ends_at(&self, seat: Seat) -> Option<Millis> {
        let at = self.since + IDLE_MS_MAX.saturating_sub(self.seats[seat.index()].idle);
        (self.bank.is_some() && at < self.spent_at(seat)).then_some(at)
    }

    pub(crate) fn shown(&self, seat: Seat, is_awaited: bool) -> SeatClock {
        SeatClock {
            ends_at: is_awaited.then_some(self.since + self.allowance_of(seat)),
            idle_ends_at: self.idle_ends_at(seat).filter(|_| is_awaited),
            reserve_ms: self.seats[seat.index()].reserve,
        }
    }

    /// Charges the time since the last move to the seats that were awaited.
    pub(crate) fn charge(&mut self, awaited: impl Iterator<Item = Seat>, now: Millis) {
        let elapsed = now.saturating_sub(self.since);
        let mut idle = [0; SEATS_MAX];
        for seat in awaited {
            let (over, account) =
                (elapsed.saturating_sub(self.allowance_of(seat)), &mut self.seats[seat.index()]);
            account.reserve = account.reserve.saturating_sub(over);
            idle[seat.index()] = self.bank.map_or(0, |_| account.idle + elapsed);
        }
        self.seats.iter_mut().zip(idle).for_each(|(account, idle)| account.idle = idle);
        self.allowance = self.allowance.saturating_sub(elapsed);
        if let Some((allowance, _)) = &mut self.without_last_move {
            *allowance = allowance.saturating_sub(elapsed);
        }
        self.since = now;
    }

    /// Charges the time since the last move to nobody.
    pub(crate) fn skip_to(&mut self, now: Millis) {
        self.since = now;
    }

    /// Call it before [`Clock::advance`].
    pub(crate) fn remember(&mut self, may_be_undone: bool) {
        self.without_last_move = may_be_undone.then_some((self.allowance, self.turn_left));
    }

    /// Takes back the time that the last move earned.
    pub(crate) fn undo(&mut self) {
        if let Some(times) = self.without_last_move.take() {
            (self.allowance, self.turn_left) = times;
        }
    }

    /// Sets the time for what a move has led to.
    pub(crate) fn advance(&mut self, before: Decision, after: Decision, has_earned_bonus: bool) {
        if let Some(bank) = &mut self.bank {
            bank.on_turn = (after.turn > 0 && after.kind == TurnKind::Full).then_some(after.seat);
            if after.turn != before.turn {
                self.seats[after.seat.index()].reserve += bank.gain;
            }
            self.allowance = if after == before { self.allowance } else { FREE_MS };
            return;
        }
        if before.is_turn_itself() {
            self.turn_left = self.allowance;
        }
        if has_earned_bonus {
            self.turn_left += self.bonus_ms;
        }
        if (after.turn, after.seat) != (before.turn, before.seat) {
            self.turn_left = self.turn_ms;
        }
        if after.is_turn_itself() {
            self.allowance = self.turn_left;
        } else if after != before {
            self.allowance = after.allowance(self.turn_ms);
        } else if has_earned_bonus {
            self.allowance += self.bonus_ms;
        }
    }

    /// Says whether a bot should take the seat. All the timeouts of one turn count as one.
    pub(crate) fn note_timeout(&mut self, seat: Seat, decision: Decision) -> bool {
        let account = &mut self.seats[seat.index()];
        if decision.turn == 0 || decision.turn != account.last_timeout_turn {
            account.timeouts_running = account.timeouts_running.saturating_add(1);
        }
        account.last_timeout_turn = decision.turn;
        account.timeouts_running >= TIMEOUTS_FOR_TAKEOVER
    }

    /// One that the seat has chosen itself.
    pub(crate) fn note_move(&mut self, seat: Seat) {
        self.seats[seat.index()].idle = 0;
    }

    pub(crate) fn note_return(&mut self, seat: Seat) {
        self.seats[seat.index()].timeouts_running = 0;
    }

    pub(crate) fn forgive(&mut self, outage: i64) {
        self.since = self.since.saturating_add_signed(outage);
    }
}
