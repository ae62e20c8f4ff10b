//! A finished match is recorded, with all its moves, and stays with its room until the archive has it.
//! So neither a rematch nor the room's end has to wait for the database, or can lose the match.

use std::sync::Arc;

use hexmoot_protocol::{Fault, Finisher, MatchId, MatchSummary, SeatResult, Stage};
use hexmoot_rules::{
    Ending, Module, Seat, Track, View, Viewer,
    record::{Proof, Recorder},
};
use serde::{Deserialize, Serialize};

use crate::{
    Digest, Policy, Room, Step, TableSeat, current_match::CurrentMatch, member::Member,
    transaction::Transaction,
};

/// With this many waiting for the archive, a room has no more rematches.
const UNARCHIVED_MAX: usize = 8;
/// For the seat of somebody from the queue who never came. The match is not one of theirs.
const STAND_IN_NAME: &str = "Stand-in";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FinishedMatch {
    pub summary: MatchSummary,
    /// As JSON.
    pub record: String,
    /// Those of its players' places, which go on opening the match of a private room.
    #[serde(default)]
    pub tokens: Option<Vec<Digest>>,
    /// That of the room's creator, as in [`Origin`](crate::Origin).
    #[serde(default)]
    pub address: Option<u32>,
    /// By seat, at a tournament's table.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub table_seats: Vec<TableSeat>,
}

impl Room {
    pub fn needs_recording(&self, policy: &Policy) -> bool {
        policy.archives
            && self.stage() == Stage::PostGame
            && !self.has_used_dev_tools()
            && self.setup.last_recorded < self.match_number()
    }

    /// The oldest first.
    pub fn unarchived(&self) -> &[Arc<FinishedMatch>] {
        &self.setup.unarchived
    }

    /// Takes all of the match's stored steps. `None` if it is not over.
    pub fn record_match(&self, steps: &[Step]) -> Option<FinishedMatch> {
        let CurrentMatch { game, progress } = self.table.as_ref()?;
        let (view, setup) = (game.view(Viewer::AllHands), &self.setup);
        let ending = view.outcome()?.reason;
        let mut recorder = Recorder::default();
        steps.iter().for_each(|step| recorder.note(step.seat, &step.played, &step.events));
        let (id, map) = (setup.match_id(), setup.options().map.to_string());
        // Ids count up as players join.
        let place = |own| progress.players.iter().filter(|&other| other < own).count() as u8;
        let joined = progress.players.iter().map(place).collect();
        let proof = Proof::new(setup.secret(), progress.nonces.clone());
        // Neither these seats nor a tournament's are left to chance.
        let proof = match &setup.played_on {
            Some(played_on) => proof.starting_at(played_on.moves),
            None if self.is_tournament_table() => proof,
            None => proof.with_seating(setup.options().order, joined),
        };
        let record = recorder.finish(&id.to_string(), &map, game, proof);
        let leavers = Vec::from_iter(view.seats().filter(|&seat| self.has_left(seat, steps)));
        let summary = MatchSummary {
            id,
            ended_at: progress.moved_at,
            public: setup.settings().public,
            shared: false,
            rated: setup.rated && ending != Ending::Abandoned,
            tournament: setup.tournament.map(|table| table.id),
            played_on: setup.played_on.clone(),
            map_title: setup.choices.map().title().into(),
            map_module: Module::of_map(setup.choices.map().file()),
            options: setup.options().clone(),
            board_seed: setup.board_seed.clone(),
            ending,
            turns: view.turn(),
            step_count: progress.step_count,
            proof: self.proof(),
            players: view.seats().filter_map(|seat| self.finisher(view, seat, &leavers)).collect(),
        };
        let people = self.membership.members.iter().filter_map(Member::person);
        let seated = view.seats().filter_map(|seat| self.member_in(seat));
        let table_seats = seated
            .filter(|_| self.is_tournament_table())
            .map(|member| TableSeat { player: member.id, is_connected: member.socket().is_some() });
        Some(FinishedMatch {
            summary,
            record: serde_json::to_string(&record).expect("plain data, into memory"),
            tokens: Some(people.map(|person| person.token).collect()),
            address: setup.address,
            table_seats: table_seats.collect(),
        })
    }

    fn finisher(&self, view: View<'_>, seat: Seat, leavers: &[Seat]) -> Option<Finisher> {
        let points = |seat| view.hand(seat).map_or(0, |hand| hand.total_points);
        let merit = |seat| {
            (!leavers.contains(&seat))
                .then(|| (view.has_won(seat), view.side(seat).map(points).sum::<u8>()))
        };
        let member = self.member_in(seat)?;
        let never_came = member.person().is_some_and(|person| !person.has_come());
        let awards = view.ruleset().awards.iter().map(|rule| rule.award);
        let capitals = Track::ALL.into_iter().filter_map(|track| view.siege()?.capital(track));
        let left = leavers.contains(&seat);
        let result = SeatResult {
            colour: member.colour,
            bot: if never_came { member.stand_in() } else { member.bot() },
            place: 1 + view.seats().filter(|&rival| merit(rival) > merit(seat)).count() as u8,
            won: view.has_won(seat) && !left,
            left,
            excuse: self.excuse_of(seat).filter(|_| left),
            points: points(seat),
            strongholds: view.strongholds(seat).len() as u8,
            island_points: view.standing(seat).island_points,
            awards: awards.filter(|&award| view.holder(award) == Some(seat)).collect(),
            laurels: view.siege().map_or(0, |siege| siege.standing(seat).laurels),
            capitals: capitals.filter(|&(holder, _)| holder == seat).count() as u8,
        };
        Some(Finisher {
            name: if never_came { STAND_IN_NAME.into() } else { member.name.clone() },
            user: member.account.filter(|_| !never_came),
            rating_change: None,
            result,
        })
    }

    pub(crate) fn check_nothing_is_lost_by_rematch(&self, policy: &Policy) -> Result<(), Fault> {
        let must_wait = self.needs_recording(policy) || self.unarchived().len() >= UNARCHIVED_MAX;
        if must_wait { Err(Fault::Unavailable) } else { Ok(()) }
    }
}

impl Transaction<'_> {
    pub(crate) fn keep_finished(&mut self, finished: Arc<FinishedMatch>) {
        let setup = self.setup();
        setup.last_recorded = setup.match_number;
        setup.unarchived.push(finished);
    }

    pub(crate) fn forget_finished(&mut self, id: &MatchId) {
        self.setup().unarchived.retain(|finished| finished.summary.id != *id);
    }
}
