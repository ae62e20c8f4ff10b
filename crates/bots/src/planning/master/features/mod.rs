//! The numbers by which the network sees a seat. Each is scaled to lie near 0 to 1. Any change here,
//! or to the weights of `strong`, calls for training the network again.

mod hand;
mod modules;
mod seat;

use std::ops::Range;

pub(super) use self::{hand::HandFeatures, seat::SeatFeatures};

pub const FEATURE_COUNT: usize = FeatureGroup::Scenario.range().end;

#[derive(Clone, Debug)]
pub struct Features(pub [f32; FEATURE_COUNT]);

/// The features come in these groups, so that a review can tell which of them made a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FeatureGroup {
    Table,
    Points,
    Yield,
    Mix,
    Room,
    Trail,
    Cards,
    Hand,
    Risk,
    Defence,
    Tracks,
    Scenario,
}

impl FeatureGroup {
    /// In the order of the aspects.
    const WIDTHS: [usize; 12] = [17, 8, 13, 13, 13, 5, 13, 25, 3, 9, 9, 18];

    pub(crate) const fn range(self) -> Range<usize> {
        let (mut start, mut before) = (0, 0);
        while before < self as usize {
            start += FeatureGroup::WIDTHS[before];
            before += 1;
        }
        start..start + FeatureGroup::WIDTHS[before]
    }
}

impl Features {
    pub(super) fn set(&mut self, aspect: FeatureGroup, groups: &[&[f32]]) {
        let mut rest = &mut self.0[aspect.range()];
        for group in groups {
            let (head, tail) = rest.split_at_mut(group.len());
            head.copy_from_slice(group);
            rest = tail;
        }
        debug_assert!(rest.is_empty(), "{aspect:?} has {} places left", rest.len());
    }
}

pub(super) fn flag(is_so: bool) -> f32 {
    u8::from(is_so).into()
}

pub(super) fn scaled(count: impl Into<f32>, usual: f32) -> f32 {
    count.into() / usual
}

/// A few more or less matter much, and after that no more.
pub(super) fn lead(own: u8, best_rival: u8) -> f32 {
    (f32::from(own) - f32::from(best_rival)).clamp(-4.0, 3.0) / 3.0
}

/// 1 at no distance, and 0 from `span` on.
pub(super) fn within(distance: f32, span: f32) -> f32 {
    (1.0 - distance / span).clamp(0.0, 1.0)
}
