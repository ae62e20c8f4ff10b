//! The times that a room's options give its clock.

use hexmoot_protocol::{
    Fault, Millis, OwnClock, Reason, RoomOptions, Speed, TimeBank, time::millis,
};

use crate::Policy;

/// For the server's own speeds.
const RESERVE_TURNS: Millis = 3;

pub(crate) struct ClockTimes {
    pub(crate) turn: Millis,
    pub(crate) reserve: Millis,
    pub(crate) bonus: Millis,
    /// With a time bank, which is the reserve: what each own turn adds to it.
    pub(crate) gain: Option<Millis>,
}

fn from_seconds(seconds: u32) -> Millis {
    Millis::from(seconds) * 1_000
}

impl ClockTimes {
    /// `None` for a room with no clock.
    pub(crate) fn of(options: &RoomOptions, policy: &Policy) -> Option<ClockTimes> {
        let speed = options.speed? as usize;
        if options.time_bank {
            let own = |own: OwnClock| TimeBank {
                start_seconds: own.reserve_seconds,
                gain_seconds: own.turn_seconds,
            };
            let bank = options.clock.map_or(TimeBank::USUAL[speed], own);
            let (reserve, gain) =
                (from_seconds(bank.start_seconds), from_seconds(bank.gain_seconds));
            return Some(ClockTimes { turn: 0, reserve, bonus: 0, gain: Some(gain) });
        }
        let usual = millis(policy.turn[speed]);
        let (turn, reserve) = options.clock.map_or((usual, usual * RESERVE_TURNS), |own| {
            (from_seconds(own.turn_seconds), from_seconds(own.reserve_seconds))
        });
        Some(ClockTimes { turn, reserve, bonus: millis(policy.bonus), gain: None })
    }
}

/// Checks a host's own times, and gives the speed that the room is listed under.
pub(crate) fn nearest_speed(own: OwnClock, policy: &Policy) -> Result<Speed, Fault> {
    let (least, most) = OwnClock::TURN_SECONDS.into_inner();
    if !OwnClock::TURN_SECONDS.contains(&own.turn_seconds) {
        return Err(Fault::BadField(Reason::TurnSeconds { least, most }));
    }
    if !OwnClock::RESERVE_SECONDS.contains(&own.reserve_seconds) {
        let most = *OwnClock::RESERVE_SECONDS.end();
        return Err(Fault::BadField(Reason::ReserveSeconds { most }));
    }
    let distance = |speed: &Speed| {
        millis(policy.turn[*speed as usize]).abs_diff(from_seconds(own.turn_seconds))
    };
    Ok([Speed::Fast, Speed::Normal, Speed::Slow]
        .into_iter()
        .min_by_key(distance)
        .unwrap_or(Speed::Normal))
}
