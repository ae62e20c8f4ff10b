//! What bots choose, in the positions that whole matches reach.

use hexmoot_board::MapName;
use hexmoot_rules::{Move, Seat, Viewer};

use crate::fixture::each_position;

#[test]
fn the_warden_mostly_goes_to_a_clear_leader() {
    let (mut raids, mut on_leader) = (0, 0);
    for seed in 0..20 {
        each_position(MapName::Classic, seed, |game, seat, chosen| {
            let view = game.view(Viewer::Seat(seat));
            let is_well_ahead = |one: &Seat| {
                view.seats().all(|other| {
                    [*one, seat].contains(&other) || view.points(*one) >= view.points(other) + 2
                })
            };
            let leader = view.seats().filter(|&other| other != seat).find(is_well_ahead);
            if let (&Move::Warden { to, .. }, Some(leader)) = (chosen, leader) {
                let topology = view.board().topology();
                let mut buildings = topology
                    .corners_of(topology.hex_id(to).unwrap())
                    .into_iter()
                    .filter_map(|at| view.building_at(at));
                raids += 1;
                on_leader += u32::from(buildings.any(|building| building.owner == leader));
            }
        });
    }
    assert!(raids > 30 && on_leader * 10 >= raids * 8, "{on_leader} of {raids}");
}
