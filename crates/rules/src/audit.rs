use crate::{
    position::Player,
    stored::{Corrupt, ensure},
    turn::Match,
};

impl Match {
    /// Checks every invariant, the slow ones too. For tests, and for the arena's `--check`.
    pub fn audit(&self) -> Result<(), Corrupt> {
        let position = &self.position;
        let mut rebuilt = Match::restore(position.board_as_dealt().clone(), self.snapshot())?;
        ensure(rebuilt.snapshot() == self.snapshot(), "storing it changes it")?;
        ensure(rebuilt.position.board.layout() == position.board.layout(), "its board is stale")?;
        ensure(rebuilt.position.occupancy == position.occupancy, "the index of pieces is stale")?;
        ensure(rebuilt.awaited().eq(self.awaited()), "storing it changes who is awaited")?;
        ensure(
            self.awaited().all(|seat| position.is_playing(seat)),
            "it waits for somebody who has left",
        )?;
        ensure(
            position.agenda.tasks.is_empty() || position.prompts.kind().is_some(),
            "a task waits for nothing",
        )?;
        let (geography, topology) = (position.board.geography(), position.topology());
        for (seat, tracked) in position.seats().zip(position.tracked()) {
            let Player { pieces, supplies, bank_rates, .. } = position.player(seat);
            ensure(rebuilt.position.player(seat).bank_rates == *bank_rates, "its rates are stale")?;
            let is_bounded = tracked.at_most.covers(*supplies) && supplies.covers(tracked.at_least);
            ensure(is_bounded, "the card tracker is wrong")?;
            ensure(pieces.trails.iter().all(|&at| geography.takes_trail(at)), "a Trail is at sea")?;
            ensure(pieces.ships.iter().all(|&at| geography.takes_ship(at)), "a Ship is inland")?;
            for corner in pieces.buildings() {
                ensure(geography.is_ashore(corner), "a building is at sea")?;
                let mut around = topology.links_from(corner).iter();
                ensure(
                    around.all(|&(_, next)| position.owner_at(next).is_none()),
                    "buildings touch",
                )?;
            }
            let mut changes = Vec::new();
            rebuilt.recount(seat, &mut changes);
            ensure(changes.is_empty(), "an award is with the wrong seat")?;
            ensure(rebuilt.total_points(seat) == self.total_points(seat), "its points are stale")?;
        }
        Ok(())
    }
}
