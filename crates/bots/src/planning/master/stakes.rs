use hexmoot_rules::{Seat, View};

/// What a seat's buildings have on the hexes, in pips.
#[derive(Default)]
pub(crate) struct Stakes {
    pub(crate) open: u16,
    /// By the Warden.
    pub(super) stopped: u16,
    /// On the one hex where the Warden would cost it most.
    pub(super) largest: u16,
    /// A bit for each number that it is on.
    pub(super) numbers: u16,
}

impl Stakes {
    pub(crate) fn of(view: View<'_>, seat: Seat) -> Stakes {
        let (board, mut stakes) = (view.board(), Stakes::default());
        let mut hexes = Vec::with_capacity(32);
        for (cards, corners) in [(1, view.camps(seat)), (2, view.strongholds(seat))] {
            for &hex in corners.iter().flat_map(|&corner| board.topology().hexes_at(corner)) {
                let (tile, is_stopped) = (board.tile(hex), view.warden() == Some(hex));
                let pips = cards * u16::from(tile.pips());
                *if is_stopped { &mut stakes.stopped } else { &mut stakes.open } += pips;
                stakes.numbers |= tile.number.map_or(0, |number| 1 << number);
                let before: u16 =
                    hexes.iter().filter(|&&(at, _)| at == hex).map(|&(_, pips)| pips).sum();
                stakes.largest = stakes.largest.max(before + pips);
                hexes.push((hex, pips));
            }
        }
        stakes
    }
}
