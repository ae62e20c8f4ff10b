//! A tournament with a hand-moved clock. It is saved and loaded again after every change.

use fastrand::Rng;
use hexmoot_protocol::*;
use hexmoot_requests::{Digest, TableSeat};
use hexmoot_tournament::*;
use serde_json::{Value, json};

pub(crate) const START: Millis = 1_000 * MINUTE;
pub(crate) const MINUTE: Millis = 60_000;

pub(crate) struct Fixture {
    pub(crate) tournament: Tournament,
    pub(crate) now: Millis,
    rng: Rng,
}

/// Entrant `who` is a guest with this ticket, and has the id `who` if all enter in order.
pub(crate) fn ticket(who: u32) -> Digest {
    Digest::of_text(&who.to_string())
}

pub(crate) fn guest(who: u32) -> Applicant {
    Applicant { name: format!("Guest {who}"), ticket: Some(ticket(who)), ..Applicant::default() }
}

pub(crate) fn plan(mut settings: Value) -> Plan {
    settings["starts_at"] = json!(START);
    settings.as_object_mut().unwrap().entry("guests").or_insert(json!(true));
    let settings = serde_json::from_value(settings).unwrap();
    Plan { settings, map: None, map_title: "Classic".into(), modes: vec![], points_to_win: 10 }
}

/// Whoever has 10 or more has won.
pub(crate) fn scores(points: &[u8]) -> Vec<Score> {
    points.iter().map(|&points| Score { points, won: points >= 10, absent: false }).collect()
}

pub(crate) fn ids(table: &TableView) -> Vec<u32> {
    table.players.iter().map(|player| player.entrant.0).collect()
}

impl Fixture {
    pub(crate) fn planned(settings: Value, entrants: u32) -> Fixture {
        let tournament = Tournament::new(7, plan(settings), "c0de".into(), 0).unwrap();
        let mut fixture = Fixture { tournament, now: 0, rng: Rng::with_seed(entrants.into()) };
        (0..entrants).for_each(|who| fixture.enter(guest(who)).unwrap());
        fixture
    }

    pub(crate) fn started(settings: Value, entrants: u32) -> Fixture {
        let mut fixture = Fixture::planned(settings, entrants);
        fixture.wait_until(START);
        fixture
    }

    /// A refusal is given as its reason, or else its code.
    pub(crate) fn change(
        &mut self,
        change: impl FnOnce(&mut Tournament, Millis, &mut Rng) -> Result<(), Refusal>,
    ) -> Result<(), String> {
        let mut next = self.tournament.clone();
        change(&mut next, self.now, &mut self.rng).map_err(|refusal| {
            let reason = refusal.values.as_ref().and_then(|values| values["reason"].as_str());
            reason.unwrap_or(&refusal.code).to_owned()
        })?;
        self.tournament = Tournament::load(&next.save()).unwrap();
        assert_eq!(self.tournament, next);
        Ok(())
    }

    pub(crate) fn enter(&mut self, applicant: Applicant) -> Result<(), String> {
        self.change(|tournament, now, rng| tournament.enter(applicant, now, rng))
    }

    pub(crate) fn withdraw(&mut self, who: u32) {
        self.change(|tournament, _, _| Ok(tournament.withdraw(EntrantId(who))?)).unwrap();
    }

    pub(crate) fn act(&mut self, action: Value) -> Result<(), String> {
        self.change(|tournament, now, rng| {
            tournament.act(serde_json::from_value(action).unwrap(), now, rng)
        })
    }

    pub(crate) fn wait_until(&mut self, now: Millis) {
        self.now = now;
        self.tournament.advance(now, &mut self.rng);
    }

    pub(crate) fn view_for(&self, key: Option<EntrantKey>) -> TournamentView {
        let viewer = Viewer { key, may_organise: false };
        self.tournament.view(&TournamentMeta::default(), &self.tournament.standings(), viewer)
    }

    pub(crate) fn view(&self) -> TournamentView {
        self.view_for(None)
    }

    pub(crate) fn standing(&self, who: u32) -> EntrantStanding {
        self.tournament.standings().iter().find(|each| each.entrant.0 == who).unwrap().clone()
    }

    pub(crate) fn ranking(&self) -> Vec<u32> {
        self.tournament.standings().iter().map(|standing| standing.entrant.0).collect()
    }

    /// Of the latest round.
    pub(crate) fn tables(&self) -> Vec<TableView> {
        self.tournament.table_views(self.view().rounds.len() as u8).unwrap().collect()
    }

    pub(crate) fn set_result(
        &mut self,
        table: &TableView,
        scores: Vec<Score>,
    ) -> Result<(), String> {
        self.act(json!({"type": "set_result", "round": table.round, "table": table.number, "scores": scores, "note": "Why"}))
    }

    /// The lowest id wins each table. It then waits out the break.
    pub(crate) fn play_round(&mut self) {
        for table in self.tables().iter().filter(|table| !table.finished) {
            let all = ids(table);
            let points =
                all.iter().map(|id| 10 - all.iter().filter(|&other| other < id).count() as u8);
            self.set_result(table, scores(&Vec::from_iter(points))).unwrap();
        }
        self.wait_until(self.now + MINUTE);
    }

    /// Seats are like `10w`, `4` or `6l`: points, and whether the seat won or left. Who has left is not connected,
    /// and may have an excuse: `f` for a fault of the server, or `n` if nobody waited.
    pub(crate) fn finish_match(&mut self, table: &TableView, ending: &str, seats: &str) {
        let seats = Vec::from_iter(seats.split(' '));
        let player = |seat: &&str| {
            let points: u8 = seat.trim_end_matches(char::is_alphabetic).parse().unwrap();
            let excuse = [('f', "server_fault"), ('n', "nobody_waited")]
                .into_iter()
                .find(|(mark, _)| seat.contains(*mark));
            let excuse = excuse.map(|(_, excuse)| excuse);
            json!({"name": "", "result": {"colour": "red", "place": 1, "won": seat.contains('w'), "left": seat.contains('l'),
                "excuse": excuse, "points": points, "strongholds": 0, "island_points": 0, "awards": []}})
        };
        let summary = json!({
            "id": format!("{:024x}", self.rng.u64(..)), "ended_at": self.now, "public": false, "rated": false,
            "tournament": {"tournament": 7, "round": table.round, "table": table.number},
            "map_title": "", "options": {}, "board_seed": "", "ending": ending, "turns": 1, "step_count": 1,
            "proof": {"commitment": ""}, "players": Vec::from_iter(seats.iter().map(player)),
        });
        let seated = (0..).zip(&seats).map(|(id, seat)| TableSeat {
            player: PlayerId(id),
            is_connected: !seat.contains('l'),
        });
        self.tournament.record_match(
            &serde_json::from_value(summary).unwrap(),
            &Vec::from_iter(seated),
            self.now,
        );
    }
}
