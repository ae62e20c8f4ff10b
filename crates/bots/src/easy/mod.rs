//! Saves for one purchase at a time, and gives each legal move a score by rule of thumb.

mod scenario;
mod siege;

use fastrand::Rng;
use hexmoot_board::Supply;
use hexmoot_rules::{
    Answer, Effect, LinkKind, Move, Offer, OfferId, Piece, PromptKind, Seat, Supplies, Target, View,
};

use crate::{bargaining::counter, boons, sites::Sites};

// A move scores its tier plus its merit within the tier. Rolling and ending the turn score 0.
const REPLY: f32 = 500.0;
const BUILDING: f32 = 400.0;
const CARD: f32 = 300.0;
const PURCHASE: f32 = 200.0;
const TRADE: f32 = 100.0;
/// For a Ship, in pips.
const ON_COURSE: f32 = 8.0;
const NEVER: f32 = -100_000.0;

pub(crate) fn choose(view: View<'_>, rng: &mut Rng) -> Option<Move> {
    let plan = Plan::new(view, view.seat()?)?;
    match view.prompt().map(|prompt| prompt.kind) {
        Some(PromptKind::Discard) => return plan.discard(),
        Some(PromptKind::Gold) => return plan.pick_gold(),
        Some(PromptKind::Effect) => {}
        Some(kind) if kind.is_choice() => return boons::answer(view),
        _ => {}
    }
    if view.siege().is_some()
        && let Some(boon) = boons::set_the_dice(view, |cards| cards.total().into())
            .or_else(|| boons::enabling_boon(view))
    {
        return Some(boon);
    }
    if let Some(counter) = plan.counter() {
        return Some(counter);
    }
    let scored = view.moves().into_iter().filter_map(|chosen| {
        // The noise only breaks near ties.
        Some((plan.score(&chosen)? + 0.5 * rng.f32(), chosen))
    });
    scored.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, chosen)| chosen)
}

pub(crate) fn raises_flag(view: View<'_>) -> bool {
    view.seat().and_then(|seat| Plan::new(view, seat)).is_some_and(|plan| {
        let ruleset = view.ruleset();
        let wants_card = view.cards_for_sale() > 0 && plan.can_spare(ruleset.card_cost);
        let next_link = plan.heading.map(|kind| ruleset.cost(kind));
        let prices = [Some(plan.goal), next_link, wants_card.then_some(ruleset.card_cost)];
        prices.into_iter().flatten().any(|price| plan.hand.covers(price))
    })
}

struct Plan<'a> {
    view: View<'a>,
    seat: Seat,
    hand: Supplies,
    sites: Sites<'a>,
    /// The price of what it saves for.
    goal: Supplies,
    /// How it gets to its next site, if it needs to and can.
    heading: Option<LinkKind>,
}

impl<'a> Plan<'a> {
    fn new(view: View<'a>, seat: Seat) -> Option<Plan<'a>> {
        let hand = view.hand(seat)?.supplies;
        let (sites, ruleset) = (Sites::new(view, seat), view.ruleset());
        let stock = view.standing(seat).stock;
        let has_site = sites.has_site_in_reach();
        let ways = [(LinkKind::Trail, stock.trails), (LinkKind::Ship, stock.ships)].into_iter();
        let ways = ways.filter(|&(_, left)| left > 0 && !has_site && stock.camps > 0);
        let ways =
            ways.map(|(kind, _)| (sites.best_link_worth(kind), kind)).filter(|way| way.0 > 0.0);
        let heading = ways.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, kind)| kind);
        let mut link_and_camp = heading.map_or(Supplies::NONE, |kind| ruleset.cost(kind));
        link_and_camp += ruleset.cost(Piece::Camp);
        let goals = [
            (ruleset.cost(Piece::Stronghold), !view.upgradable(seat).is_empty()),
            (ruleset.cost(Piece::Camp), stock.camps > 0 && has_site),
            (link_and_camp, heading.is_some()),
        ];
        let open = goals.into_iter().filter_map(|(price, is_open)| is_open.then_some(price));
        let last_resort = match (view.cards_for_sale(), stock.trails) {
            (0, 0) => ruleset.cost(Piece::Ship),
            (0, _) => ruleset.cost(Piece::Trail),
            _ => ruleset.card_cost,
        };
        let last_resort = ruleset.siege.as_ref().map_or(last_resort, |siege| siege.guard_cost);
        let goal = open.min_by_key(|&price| hand.missing_for(price).total()).unwrap_or(last_resort);
        let plan = Plan { view, seat, hand, sites, goal, heading };
        Some(Plan { goal: plan.defence_goal().or(plan.scenario_goal()).unwrap_or(goal), ..plan })
    }

    /// How many cards nearer to the goal a swap would bring it.
    fn progress(&self, give: Supplies, get: Supplies) -> f32 {
        // A free Trail is scored too, and the hand may lack its price.
        let mut after = give.missing_for(self.hand);
        after += get;
        let short = |hand: Supplies| f32::from(hand.missing_for(self.goal).total());
        short(self.hand) - short(after)
    }

    fn can_spare(&self, price: Supplies) -> bool {
        let is_over_limit = self.is_over_limit();
        is_over_limit || self.goal == price || self.progress(price, Supplies::NONE) == 0.0
    }

    fn is_over_limit(&self) -> bool {
        self.hand.total() > self.view.hand_limit(self.seat).into()
    }

    /// `None` for a move that it would not make even if there were no other.
    fn score(&self, chosen: &Move) -> Option<f32> {
        let (topology, ruleset) = (self.view.board().topology(), self.view.ruleset());
        let tier_if = |worthwhile: bool, score: f32| if worthwhile { score } else { NEVER };
        Some(match *chosen {
            Move::Camp { at, .. } => BUILDING + self.sites.camp_worth(topology.corner_id(at)?),
            Move::Stronghold { at } => BUILDING + self.sites.all_pips_at(topology.corner_id(at)?),
            Move::Trail { at, free } | Move::Ship { at, free } => {
                let kind = if matches!(chosen, Move::Ship { .. }) {
                    LinkKind::Ship
                } else {
                    LinkKind::Trail
                };
                let (price, worth) =
                    (ruleset.cost(kind), self.sites.link_worth(kind, topology.edge_id(at)?));
                let needs_site = worth > 0.0 && self.heading == Some(kind);
                let has_glut = self.is_over_limit() && self.progress(price, Supplies::NONE) == 0.0;
                let is_on_course =
                    kind == LinkKind::Ship && self.wanted_ship() == topology.edge_id(at);
                let is_wanted =
                    free || needs_site || has_glut || self.goal == price || is_on_course;
                tier_if(is_wanted, PURCHASE + worth + if is_on_course { ON_COURSE } else { 0.0 })
            }
            Move::MoveShip { from, to } => {
                let worth =
                    |edge| Some(self.sites.link_worth(LinkKind::Ship, topology.edge_id(edge)?));
                let gain = worth(to)? - worth(from)?;
                tier_if(gain > 1.0, CARD + gain)
            }
            Move::BuyCard => tier_if(self.can_spare(ruleset.card_cost), PURCHASE),
            Move::YearOfPlenty { ref take } => {
                CARD + self.progress(Supplies::NONE, take.iter().copied().collect())
            }
            Move::Monopoly { supply } => {
                let held_by_rivals = self.held_by_rivals(supply);
                tier_if(held_by_rivals >= 3, CARD + f32::from(held_by_rivals))
            }
            Move::Warden { to, victim } => {
                self.sites.warden_worth(topology.hex_id(to)?) + self.loot(victim)
            }
            Move::Pirate { to, victim } => self.sites.pirate_worth(to) + self.loot(victim),
            Move::BankTrade { give, count, get } => {
                let helps = self.progress(Supplies::of(give, count), Supplies::of(get, 1)) > 0.0;
                tier_if(helps, TRADE - f32::from(count + self.sites.income(get)))
            }
            Move::Accept { offer } => {
                let offer = self.offer(offer)?;
                tier_if(self.merit(self.view.active(), offer.get, offer.give).is_some(), TRADE)
            }
            Move::CloseDeal { offer, with } => {
                let offer = self.offer(offer)?;
                let (give, get) = offer.terms(offer.answer_of(with)?)?;
                REPLY + self.merit(with, give, get)?
            }
            Move::CancelOffer { .. } => REPLY,
            Move::Decline { offer } => self.has_yet_to_answer(offer).then_some(0.0)?,
            Move::Roll | Move::EndTurn => 0.0,
            Move::Discard { .. }
            | Move::Gold { .. }
            | Move::Flag { .. }
            | Move::Offer { .. }
            | Move::Counter { .. }
            | Move::OpenOffer { .. }
            | Move::Propose { .. }
            | Move::Undo
            | Move::ShutOut { .. }
            | Move::Forfeit => return None,
            Move::Choose { target: Some(Target::Supply(supply)) } => match self.view.effect()? {
                Effect::Rate { .. } => self.hand[supply].into(),
                _ => self.held_by_rivals(supply).into(),
            },
            Move::Choose { target: Some(Target::Rival(rival)) } => self.loot(Some(rival)),
            Move::Choose { target: Some(Target::Corner(at)) } => {
                self.sites.all_pips_at(topology.corner_id(at)?)
            }
            _ if chosen.card().is_some() => CARD,
            _ => return self.scenario_score(chosen).or_else(|| self.siege_score(chosen)),
        })
    }

    fn held_by_rivals(&self, supply: Supply) -> u8 {
        let ruleset = self.view.ruleset();
        if ruleset.hidden_bank || ruleset.teams.is_some() {
            let tracked = self.view.tracked();
            return self
                .view
                .opponents(self.seat)
                .map(|rival| tracked[rival.index()].at_least[supply])
                .sum();
        }
        ruleset.bank[supply] - self.view.bank()[supply] - self.hand[supply]
    }

    fn loot(&self, victim: Option<Seat>) -> f32 {
        victim.map_or(0, |victim| 1 + self.view.standing(victim).points).into()
    }

    fn offer(&self, id: OfferId) -> Option<&Offer> {
        self.view.offers().iter().find(|offer| offer.id == id)
    }

    fn has_yet_to_answer(&self, id: OfferId) -> bool {
        self.offer(id).and_then(|offer| offer.answer_of(self.seat)) == Some(Answer::Waiting)
    }

    fn counter(&self) -> Option<Move> {
        let asked = self.view.counterable_offers().into_iter().filter_map(|id| self.offer(id));
        asked.filter(|offer| !offer.is_complete()).find_map(|offer| {
            counter(self.view, offer, |give, get| self.merit(self.view.active(), give, get))
        })
    }

    /// It takes an even deal that helps, or a generous one that does no harm, but none from a
    /// rival about to win.
    fn merit(&self, partner: Seat, give: Supplies, get: Supplies) -> Option<f32> {
        let extra_cards = f32::from(get.total()) - f32::from(give.total());
        let progress = self.progress(give, get);
        let is_close = self.view.side_points(partner) + 2 >= self.view.ruleset().points_to_win
            && !self.view.is_viewers_partner(partner);
        Some(progress + extra_cards)
            .filter(|&sum| !is_close && progress.min(extra_cards) >= 0.0 && sum > 0.0)
    }

    /// Takes first what its goal lacks most.
    fn pick_gold(&self) -> Option<Move> {
        let mut supplies = Supplies::NONE;
        for _ in 0..self.view.standing(self.seat).gold_owed {
            let held = |supply: Supply| i16::from(self.hand[supply] + supplies[supply]);
            let lack = |&supply: &Supply| i16::from(self.goal[supply]) - held(supply);
            let supply = supplies.missing_for(self.view.bank().basic()).kinds().max_by_key(lack)?;
            supplies[supply] += 1;
        }
        (!supplies.is_empty()).then_some(Move::Gold { supplies })
    }

    /// Gives up first what it has most of beyond its goal.
    fn discard(&self) -> Option<Move> {
        let mut kept = self.hand;
        let mut supplies = Supplies::NONE;
        for _ in 0..self.view.standing(self.seat).discard_owed {
            let surplus = |&supply: &Supply| i16::from(kept[supply]) - i16::from(self.goal[supply]);
            let supply = kept.kinds().max_by_key(surplus)?;
            kept[supply] -= 1;
            supplies[supply] += 1;
        }
        (!supplies.is_empty()).then_some(Move::Discard { supplies })
    }
}
