//! What a scenario marks on its board, in words that the text and the picture share.

use hexmoot_board::{Corner, Edge, GiftKind, Hex, Scenario};

use super::text::harbor_name;

pub(super) enum Place {
    Corner(Corner),
    Edge(Edge),
    Hex(Hex),
}

pub(super) struct Mark {
    pub(super) place: Place,
    /// What it is, for a list.
    pub(super) name: String,
    /// The same, short enough for the board.
    pub(super) sign: String,
}

fn mark(place: Place, name: impl Into<String>, sign: impl Into<String>) -> Mark {
    Mark { place, name: name.into(), sign: sign.into() }
}

pub(super) fn of(scenario: &Scenario) -> Vec<Mark> {
    match scenario {
        Scenario::Mist { .. } | Scenario::Archipelago | Scenario::Dunes => Vec::new(),
        Scenario::Gifts { gifts } => Vec::from_iter(gifts.iter().map(|gift| {
            let sign = match gift.kind {
                GiftKind::Point => "Point".into(),
                GiftKind::Card => "Card".into(),
                GiftKind::Harbor(kind) => harbor_name(kind),
            };
            mark(Place::Edge(gift.edge), format!("Gift: {sign}"), sign)
        })),
        Scenario::Weavers { villages } => Vec::from_iter(villages.iter().map(|village| {
            mark(
                Place::Corner(village.at),
                format!("Village {}", village.number),
                village.number.to_string(),
            )
        })),
        Scenario::GreatWorks { desert_corners, strait_corners } => {
            let deserts =
                desert_corners.iter().map(|&at| mark(Place::Corner(at), "Desert corner", "Desert"));
            let straits =
                strait_corners.iter().map(|&at| mark(Place::Corner(at), "Strait corner", "Strait"));
            deserts.chain(straits).collect()
        }
        Scenario::SeaForts { lanes, fleet } => {
            let ends = (1..).zip(lanes).flat_map(|(turn, lane)| {
                [("Camp", lane.camp), ("Landing", lane.landing), ("Fort", lane.fort)].map(
                    |(what, at)| {
                        mark(Place::Corner(at), format!("{what} {turn}"), format!("{what} {turn}"))
                    },
                )
            });
            let steps = (1..).zip(fleet).map(|(step, &at)| {
                mark(Place::Hex(at), format!("Fleet {step}"), format!("Fleet {step}"))
            });
            ends.chain(steps).collect()
        }
    }
}
