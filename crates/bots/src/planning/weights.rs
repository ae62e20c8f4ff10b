use std::sync::LazyLock;

use hexmoot_protocol::BotLevel;
use hexmoot_rules::View;
use serde::{Deserialize, Serialize};

/// For `normal` and `strong`, each without Siege and with it.
static TUNED: LazyLock<[[Weights; 2]; 2]> = LazyLock::new(|| {
    [
        [
            include_str!("../../weights/normal.json"),
            include_str!("../../weights/normal-siege.json"),
        ],
        [
            include_str!("../../weights/strong.json"),
            include_str!("../../weights/strong-siege.json"),
        ],
    ]
    .map(|files| files.map(read))
});

impl Weights {
    pub(crate) fn of(level: BotLevel, view: View<'_>) -> &'static Weights {
        let searches = matches!(level, BotLevel::Strong | BotLevel::Master);
        &TUNED[usize::from(searches)][usize::from(view.siege().is_some())]
    }
}

fn read(json: &str) -> Weights {
    serde_json::from_str(json).expect("the tuner wrote these")
}

/// What things are worth, in points unless they are shares. All are positive. The `tune` example
/// finds them by self-play.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Weights {
    pub(super) pip: f32,
    /// Shares of a pip of Grain or Stone.
    pub(super) clay_and_wood: f32,
    pub(super) wool: f32,
    /// For each supply that it yields at all.
    pub(super) variety: f32,
    /// The share of a hex's yield that the Warden is expected to cost.
    pub(super) blocked: f32,
    /// The share of their worth that yields keep to the end.
    pub(super) late_game: f32,

    /// For each that it could pay for in 36 rolls, with the bank's help.
    pub(super) stronghold_pace: f32,
    pub(super) camp_pace: f32,
    #[serde(default)]
    pub(super) card_pace: f32,

    /// For a pip of its best site. The shares are of that.
    pub(super) site: f32,
    pub(super) second_site: f32,
    pub(super) step_away: f32,
    pub(super) site_lost: f32,
    pub(super) site_tied: f32,
    /// Added to a site: a share of its pips of a supply that the seat lacks, and pips for a harbor.
    pub(super) new_supply: f32,
    pub(super) harbor_site: f32,

    /// The share of a purchase's worth that holding its price has, and the same for the one after.
    pub(super) plan: f32,
    pub(super) next_plan: f32,
    /// The rolls of waiting that halve a plan's worth, and how a card that is missing adds to them.
    pub(super) patience: f32,
    pub(super) missing_card: f32,
    #[serde(default)]
    pub(super) card_goal: f32,
    pub(super) supply: f32,
    pub(super) scarcity: f32,
    /// For each card that a 7 would take.
    pub(super) risk: f32,

    #[serde(default)]
    pub(super) knight_held: f32,
    #[serde(default)]
    pub(super) card_held: f32,
    #[serde(default)]
    pub(super) knight_played: f32,
    #[serde(default)]
    pub(super) army_race: f32,
    pub(super) trail_race: f32,
    pub(super) trail_lead: f32,

    /// For a point of the leading rival.
    pub(super) rival: f32,
    /// The share of each rival's position that counts against it. Only `strong` has time for that.
    pub(super) spite: f32,
    /// For a pip that the Warden stops.
    pub(super) harm: f32,
    pub(super) loot: f32,
    /// The least that a deal must bring, and the share of a partner's gain that counts against it.
    pub(super) deal_gain: f32,
    pub(super) envy: f32,

    #[serde(flatten)]
    pub(super) siege: SiegeWeights,
}

/// Only the files for Siege have these, and they lack those for Development Cards.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SiegeWeights {
    /// Shares of a pip of Grain or Stone.
    pub(super) ink: f32,
    pub(super) felt: f32,
    pub(super) bronze: f32,
    /// For each Good that has gone into a level.
    pub(super) invested: f32,
    /// For each face of the red die on which a track draws.
    pub(super) draw: f32,
    pub(super) lore_power: f32,
    pub(super) barter_power: f32,
    pub(super) arms_power: f32,
    /// For a Capital that is one level away, and the share of that for each level more.
    pub(super) capital_race: f32,
    pub(super) level_away: f32,
    /// For a Capital that nobody can take away.
    pub(super) capital_safe: f32,

    /// For the outcomes of an attack.
    pub(super) sack: f32,
    pub(super) laurel: f32,
    /// How sure the outcome is taken to be, for each rank of difference.
    pub(super) certainty: f32,
    /// The share of an outcome that counts while the attack is further off than the next turn.
    pub(super) later_attack: f32,
    /// The share of their inactive ranks that rivals are expected to activate.
    pub(super) rivals_rouse: f32,
    /// For each rank on the board, and more for each that is active.
    pub(super) rank: f32,
    pub(super) active_rank: f32,
    pub(super) palisade: f32,

    /// For each card that a held Boon is worth.
    pub(super) boon_held: f32,
    /// For what a rival holds.
    pub(super) rivals_card: f32,
    pub(super) rivals_boon: f32,
    pub(super) rivals_rank: f32,
    pub(super) rivals_link: f32,
}
