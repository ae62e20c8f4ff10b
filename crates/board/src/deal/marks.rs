//! Deals what a scenario leaves to the seed: its gifts, its villages' numbers, and who gets which lane.

use super::Dealer;
use crate::Scenario;

impl Dealer<'_> {
    /// A map whose every hex is fixed, such as a printed setup, keeps its marks too.
    pub(super) fn deal_marks(&mut self) -> Option<Scenario> {
        let mut scenario = self.map.file.scenario.clone()?;
        if self.map.file.hexes.iter().any(|hex| hex.terrain.is_none()) {
            match &mut scenario {
                Scenario::Gifts { gifts } => self.shuffle_field(gifts, |gift| &mut gift.kind),
                Scenario::Weavers { villages } => {
                    self.shuffle_field(villages, |village| &mut village.number)
                }
                Scenario::SeaForts { lanes, .. } => self.stream.shuffle(lanes),
                _ => {}
            }
        }
        if let Scenario::SeaForts { lanes, .. } = &mut scenario {
            lanes.truncate(self.recipe.seats.into());
        }
        Some(scenario)
    }

    fn shuffle_field<T, F: Copy>(&mut self, items: &mut [T], field: impl Fn(&mut T) -> &mut F) {
        let mut values: Vec<F> = items.iter_mut().map(|item| *field(item)).collect();
        self.stream.shuffle(&mut values);
        items.iter_mut().zip(values).for_each(|(item, value)| *field(item) = value);
    }
}
