//! A match's clock. It is stored with the room, so it outlasts any node.

use hexmoot_protocol::{Millis, SeatClock};
use hexmoot_rules::{Event, Move, PromptKind, Seat, TurnKind, View};
use serde::{Deserialize, Serialize};

const RESERVE_TURNS: Millis = 3;
const TIMEOUTS_FOR_TAKEOVER: u8 = 3;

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
    seats: Vec<Account>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Account {
    reserve: Millis,
    timeouts_running: u8,
    last_timeout_turn: u16,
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

    fn is_turn_itself(self) -> bool {
        self.prompt.is_none() && self.kind != TurnKind::SpecialBuild
    }
}

/// Each of these spends supplies or one of a turn's few offers, so the time they earn is bounded.
pub(crate) fn earns_bonus(played: &Move, events: &[Event]) -> bool {
    let is_purchase = matches!(
        played,
        Move::Trail { .. }
            | Move::Ship { .. }
            | Move::Camp { .. }
            | Move::Stronghold { .. }
            | Move::BuyCard
            | Move::BankTrade { .. }
    );
    is_purchase || events.iter().any(|event| matches!(event, Event::Traded { .. }))
}

impl Clock {
    pub(crate) fn start(turn_ms: Millis, bonus_ms: Millis, seats: usize, now: Millis) -> Clock {
        let account =
            Account { reserve: turn_ms * RESERVE_TURNS, timeouts_running: 0, last_timeout_turn: 0 };
        Clock {
            turn_ms,
            bonus_ms,
            since: now,
            allowance: turn_ms / 2,
            turn_left: turn_ms,
            seats: vec![account; seats],
        }
    }

    /// When an awaited seat has no time left at all.
    pub(crate) fn deadline(&self, seat: Seat) -> Millis {
        self.since + self.allowance + self.seats[seat.index()].reserve
    }

    pub(crate) fn shown(&self, seat: Seat, is_awaited: bool) -> SeatClock {
        SeatClock {
            ends_at: is_awaited.then_some(self.since + self.allowance),
            reserve_ms: self.seats[seat.index()].reserve,
        }
    }

    /// Charges the time since the last move to the seats that were awaited.
    pub(crate) fn charge(&mut self, awaited: impl Iterator<Item = Seat>, now: Millis) {
        let elapsed = now.saturating_sub(self.since);
        for seat in awaited {
            let reserve = &mut self.seats[seat.index()].reserve;
            *reserve = reserve.saturating_sub(elapsed.saturating_sub(self.allowance));
        }
        self.allowance = self.allowance.saturating_sub(elapsed);
        self.since = now;
    }

    /// Sets the time for what a move has led to.
    pub(crate) fn advance(&mut self, before: Decision, after: Decision, has_earned_bonus: bool) {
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
            self.allowance = self.turn_ms / 2;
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

    pub(crate) fn note_return(&mut self, seat: Seat) {
        self.seats[seat.index()].timeouts_running = 0;
    }

    pub(crate) fn forgive(&mut self, outage: i64) {
        self.since = self.since.saturating_add_signed(outage);
    }
}
