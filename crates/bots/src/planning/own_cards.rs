//! What the cards of a host's own deck are worth, from their effects.

use hexmoot_rules::{Card, CardRule, CardTiming, Cards, Effect, Piece, Rivals, Seat, View};

use super::analysis::Analysis;

/// What a rival's card counts against one's own.
const RIVALS_SHARE: f32 = 0.4;
/// What a point is worth until its card is played.
const POINT: f32 = 0.8;
/// The cards of a Year of Plenty, which is what `card_held` is the weight for.
const USUAL_CARDS: f32 = 2.0;

/// Roughly, in cards.
fn effect_worth(view: View<'_>, effect: Effect) -> f32 {
    let all = view.seats().count() as f32 - 1.0;
    let hit = |rivals| match rivals {
        Rivals::All => all,
        Rivals::LevelOrAhead | Rivals::Ahead => all / 2.0,
    };
    match effect {
        Effect::TakeFromBank { count } | Effect::Steal { count } => count.into(),
        Effect::Levy { most } => all * f32::from(most.unwrap_or(3).min(3)) / 3.0,
        Effect::FreeLinks { count } | Effect::Harvest { count, .. } => 1.2 * f32::from(count),
        Effect::MoveWarden | Effect::Rate { .. } => 1.0,
        Effect::MakeDiscard { rivals, count } => 0.2 * hit(rivals) * f32::from(count.unwrap_or(3)),
        Effect::Tribute { rivals, count } => 0.8 * hit(rivals) * f32::from(count),
        Effect::Upgrade { price } => {
            price.missing_for(view.ruleset().cost(Piece::Stronghold)).total().into()
        }
        // These two are counted as points and as an army.
        Effect::Points { .. } | Effect::Army { .. } => 0.0,
    }
}

fn effects_worth(view: View<'_>, rule: &CardRule) -> f32 {
    rule.effects.iter().map(|&effect| effect_worth(view, effect)).sum()
}

impl Analysis<'_> {
    /// While it is held. The points of a card that is never played are in the seat's own already.
    fn own_card_held(&self, view: View<'_>, rule: &CardRule) -> f32 {
        let cards = effects_worth(view, rule);
        let points = if rule.timing == CardTiming::Held { 0 } else { rule.points() };
        self.weights.card_held.min(self.weights.supply) * cards / USUAL_CARDS
            + self.weights.knight_held * f32::from(rule.knights())
            + POINT * f32::from(points)
    }

    /// Their worth, and how many Knights they count as.
    pub(super) fn own_cards_held(&self, view: View<'_>, held: Cards) -> (f32, u8) {
        let rules =
            held.kinds().filter(|card| card.is_own()).filter_map(|card| view.ruleset().card(card));
        rules.fold((0.0, 0), |(worth, knights), rule| {
            let count = held[rule.card];
            (
                worth + f32::from(count) * self.own_card_held(view, rule),
                knights + count * rule.knights(),
            )
        })
    }

    /// Such a deck can make rivals lose cards that nobody gains.
    pub(super) fn rivals_cards(&self, view: View<'_>, seat: Seat) -> f32 {
        if view.ruleset().card(Card::Own1).is_none() {
            return 0.0;
        }
        let cards: u16 = view.rivals(seat).map(|rival| view.supply_count(rival)).sum();
        RIVALS_SHARE * self.weights.supply * f32::from(cards)
    }

    /// What the average card of the deck is worth beyond `drawn`.
    pub(super) fn draw_beyond(&self, view: View<'_>, drawn: Card) -> f32 {
        let worth = |card| {
            view.ruleset().card(card).map_or(0.0, |rule| {
                let cards = effects_worth(view, rule);
                2.0 * self.weights.supply * cards
                    + self.weights.knight_played * f32::from(rule.knights())
                    + f32::from(rule.points())
            })
        };
        let unseen = view.unseen_cards();
        unseen.cards().map(worth).sum::<f32>() / f32::from(unseen.total().max(1)) - worth(drawn)
    }
}
