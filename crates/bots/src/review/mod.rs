//! What `master` makes of a finished match: the chances over time, luck, and costly decisions.

mod calibration;
mod decisions;
mod playback;
mod reasons;
mod turns;

use hexmoot_protocol::{Luck, MatchReview, SeatReview, SwingCause};
use hexmoot_rules::{Move, Seat, Viewer, record::Record};

use self::turns::Turns;
pub use self::{
    calibration::{Calibration, CalibrationBin},
    decisions::{Decision, judge},
    playback::{ReviewPlayback, Step, Unreviewable},
};
use crate::network::{Network, WinProbabilities};

/// For each seat.
const COSTLY_MAX: usize = 6;

#[derive(Default)]
struct LuckSums {
    dice: WinProbabilities,
    steals: WinProbabilities,
    draws: WinProbabilities,
}

/// The same record always gets the same review. `progress` is told the percent that is done.
pub fn review(record: &Record, progress: &mut dyn FnMut(u8)) -> Result<MatchReview, Unreviewable> {
    let mut course = ReviewPlayback::new(record, Network::trained())?;
    let seats = usize::from(course.game().ruleset().seats);
    let (mut turns, mut luck_sums) = (Turns::new(seats, course.chances()), LuckSums::default());
    // Each move's seat and judgement, but for those that were taken back.
    let mut decisions: Vec<(Seat, Option<Decision>)> = Vec::new();
    while let Some(step) = course.step()? {
        let (number, seat, chosen) =
            (step.played.number as u32, step.played.seat, &step.played.chosen);
        let (view, luck) = (step.before.view(Viewer::Seat(seat)), course.luck(&step));
        match chosen {
            Move::Undo => drop(decisions.pop()),
            _ => decisions.push((seat, judge(view, number, chosen))),
        }
        luck.into_iter().for_each(|(cause, change)| luck_sums.add(cause, change));
        turns.note(number, course.chances(), luck);
        let moves = number as usize + 1;
        if course.game().view(Viewer::Public).turn() != view.turn() || moves == record.move_count()
        {
            turns.end_turn(view.turn(), number + 1);
        }
        progress((100 * moves / record.move_count()) as u8);
    }
    let (chances, turning_points) = turns.finish();
    let seats = (0..seats).map(|seat| {
        let own = decisions.iter().filter(|(by, _)| by.index() == seat);
        seat_review(own.filter_map(|(_, decision)| decision.as_ref()).collect(), luck_sums.of(seat))
    });
    Ok(MatchReview { chances, turning_points, seats: seats.collect() })
}

fn seat_review(decisions: Vec<&Decision>, luck: Luck) -> SeatReview {
    let mut costly: Vec<_> =
        decisions.iter().filter_map(|each| Some((each.severity, each.costly.clone()?))).collect();
    // A move that is passed over several times in a turn is one lesson.
    costly.dedup_by(|(_, later), (_, first)| {
        (later.turn, later.better.last()) == (first.turn, first.better.last())
    });
    costly.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut costly: Vec<_> = costly.into_iter().take(COSTLY_MAX).map(|(_, each)| each).collect();
    costly.sort_by_key(|each| each.number);
    SeatReview {
        luck,
        decisions: decisions.len() as u32,
        given_away: permille(decisions.iter().map(|each| each.loss).sum()) as u16,
        costly,
    }
}

impl LuckSums {
    fn add(&mut self, cause: SwingCause, change: WinProbabilities) {
        let sums = match cause {
            SwingCause::Steal => &mut self.steals,
            SwingCause::Draw => &mut self.draws,
            SwingCause::Dice => &mut self.dice,
            SwingCause::Play => return,
        };
        sums.iter_mut().zip(change).for_each(|(sum, change)| *sum += change);
    }

    fn of(&self, seat: usize) -> Luck {
        let [dice, steals, draws] =
            [self.dice, self.steals, self.draws].map(|sums| permille(sums[seat]));
        Luck { dice, steals, draws }
    }
}

fn permille(chance: f32) -> i16 {
    (1_000.0 * chance).round() as i16
}
