//! A room whose match begins with the first moves of a finished one. It has one person, and no clock.

use hexmoot_board::{Deal, HarborOrder, MapFile, MapName, Preview};
use hexmoot_protocol::{Fault, Finisher, MatchSummary, PlayOn, PlayedOn, Refusal, RoomOptions};
use hexmoot_rules::{Match, Seat, SecretChance, Viewer, record::Played};

use crate::{
    KeptMoves, KeptSeat, NewMember, NewRoom, Step,
    current_match::{CurrentMatch, MatchProgress},
    past,
    step::Mover,
    transaction::Transaction,
};

/// One commit stores them all. A match of four that reaches the turn limit has about half as many.
const KEPT_MOVES_MAX: u32 = 20_000;

/// It reads the record, which is too slow for an async thread.
pub fn room_to_play_on(
    summary: MatchSummary,
    record: String,
    request: &PlayOn,
    host: NewMember,
) -> Result<NewRoom, Refusal> {
    let (&PlayOn { moves, seat, level, .. }, seats) = (request, summary.players.len());
    let most = summary.step_count.min(KEPT_MOVES_MAX);
    if moves > most {
        let why = format!("Up to {most} of this match's moves can be kept.");
        return Err(Fault::misuse(why).about("moves"));
    }
    if seat.index() >= seats {
        let why = format!("This match has the seats 0 to {}.", seats - 1);
        return Err(Fault::misuse(why).about("seat"));
    }
    let mut options = RoomOptions {
        speed: None,
        clock: None,
        time_bank: false,
        finish_rate_least: None,
        open_hands: false,
        ..summary.options
    };
    let mut map = None;
    // No map file is kept with a match, so its board stands for the map.
    if options.map.map().is_none() {
        let record = past::read(&record)?;
        (options.map, options.harbors) = (MapName::Custom, HarborOrder::Shuffled);
        options.points_to_win = Some(record.options().points_to_win);
        let (name, seats) = (Some(summary.map_title), Some(options.seats));
        map = Some(MapFile { name, seats, ..record.board().layout().clone().into() });
    }
    let kept = KeptMoves {
        played_on: PlayedOn { source: Some(summary.id), moves },
        record,
        seat: seat.0,
        seats: summary.players.into_iter().map(kept_seat).collect(),
        board_seed: summary.board_seed,
    };
    let bots = vec![level; seats - 1];
    Ok(NewRoom { map, bots, kept: Some(kept), ..NewRoom::new(host, options) })
}

fn kept_seat(Finisher { name, result, .. }: Finisher) -> KeptSeat {
    KeptSeat { colour: result.colour, bot_name: result.bot.map(|_| name) }
}

/// The match after its kept moves.
pub(crate) struct KeptPosition {
    pub(crate) board_seed: String,
    pub(crate) deal: Deal,
    played_on: PlayedOn,
    game: Match,
    steps: Vec<Step>,
    seat: Seat,
    seats: Vec<KeptSeat>,
}

impl KeptPosition {
    pub(crate) fn after(kept: KeptMoves) -> Result<KeptPosition, Refusal> {
        let KeptMoves { played_on, record, seat, seats, board_seed } = kept;
        let (record, seat) = (past::read(&record)?, Seat(seat));
        let mut playback = past::seek(&record, 0)?;
        let step = |Played { number, seat, chosen, events }| Step {
            match_number: 1,
            number: number as u32,
            seat,
            played: chosen,
            events,
            mover: Mover::Server,
        };
        let steps = playback.by_ref().take(played_on.moves as usize).map(|each| each.map(step));
        let steps = steps.collect::<Result<_, _>>().map_err(|_| Fault::Unavailable)?;
        let game = playback.game().clone();
        if game.outcome().is_some() {
            return Err(Fault::PositionOver.about("moves"));
        }
        if !game.view(Viewer::Public).is_playing(seat) {
            return Err(Fault::SeatForfeited.about("seat"));
        }
        let preview = Preview { starts: Vec::new(), draft: None, unmet: Vec::new() };
        let deal = Deal { board: record.board().clone(), preview };
        Ok(KeptPosition { board_seed, deal, played_on, game, steps, seat, seats })
    }
}

impl Transaction<'_> {
    /// For a new room, whose first member is its host and whose others are bots.
    pub(crate) fn play_on(&mut self, position: KeptPosition) -> Result<(), Fault> {
        let KeptPosition { played_on, game, steps, seat, seats, .. } = position;
        let mut players = Vec::from_iter(self.membership().members.iter().map(|member| member.id));
        players[..=seat.index()].rotate_left(1);
        for (&id, kept) in players.iter().zip(&seats) {
            self.member(id)?.colour = kept.colour;
        }
        let names = Vec::from_iter(seats.iter().map(|kept| kept.bot_name.as_deref()));
        self.name_bots_as_before(&players, &names)?;
        let setup = self.setup();
        // The Duel has settled on a clock.
        setup.choices.settings.options.speed = None;
        setup.played_on = Some(played_on);
        let chance = SecretChance::new(&setup.secret(), &[]);
        let progress = MatchProgress {
            step_count: steps.len() as u32,
            ..MatchProgress::new(players, chance, self.now)
        };
        self.change.room.table = Some(CurrentMatch { game, progress });
        self.change.steps = steps;
        Ok(())
    }

    /// The room's next match is an ordinary one.
    pub(crate) fn forget_played_on(&mut self) {
        let setup = self.setup();
        if setup.played_on.take().is_some() {
            setup.choices.settings.options = setup.options().clone().settled();
        }
    }
}
