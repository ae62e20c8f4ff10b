//! What a room shows of itself.

use std::sync::Arc;

use hexmoot_protocol::{
    ChatLine, GalleryLine, ListedRoom, MapInfo, Millis, OwnHalf, PartnersHand, Place, PlayerId,
    PlayerView, Proof, RoomInfo, RoomMode, RoomState, SeatClock, SharedHalf, Stage, UserId,
};
use hexmoot_rules::{Ruleset, Viewer};

use crate::{
    Digest, Room, Socket, Step,
    member::{Member, MemberKind},
};

/// What an update's shared half holds besides the state.
#[derive(Clone, Copy, Default)]
pub struct SharedParts<'a> {
    pub version: u64,
    pub now: Millis,
    pub room: Option<&'a RoomInfo>,
    pub with_board: bool,
    pub chat: &'a [ChatLine],
    pub gallery: &'a [GalleryLine],
}

impl Room {
    pub fn shared_half<'a>(&'a self, parts: SharedParts<'a>) -> SharedHalf<'a> {
        let mut state = self.state(Viewer::Public);
        // Spectators may know hands, so players hear nothing from them until the end.
        let hears_gallery = self.stage() == Stage::PostGame;
        if !hears_gallery {
            state.gallery_count = 0;
        }
        SharedHalf {
            version: parts.version,
            now: parts.now,
            room: parts.room,
            board: parts.with_board.then(|| self.board()),
            state,
            chat: parts.chat,
            gallery: if hears_gallery { parts.gallery } else { &[] },
        }
    }

    /// `None` if the socket holds no place in the room.
    pub fn own_half(&self, socket: Socket, steps: &[Step]) -> Option<OwnHalf> {
        let member = self.member_on(socket)?;
        let view = self.table.as_ref().map(|table| table.game.view(self.viewer_of(member.id)));
        Some(OwnHalf {
            you: member.id,
            acked: member.person()?.acked(),
            hand: view.and_then(|view| view.own_hand()),
            partners: view.map(PartnersHand::all).unwrap_or_default(),
            legal: view.map(Into::into),
            hints: self.hint_turn(member.id).is_some(),
            steps: steps.iter().map(|step| self.step_seen_by(step, member.id)).collect(),
        })
    }

    /// The room's row in the public list, while somebody is there to play with or to watch.
    pub fn listing(&self) -> Option<ListedRoom> {
        self.setup.settings().public.then(|| self.row()).flatten()
    }

    /// The same for a private room too, which a club may list.
    pub fn row(&self) -> Option<ListedRoom> {
        let (settings, membership) = (self.setup.settings(), &self.membership);
        let players = membership.members.len() as u8;
        let is_wanted = match self.stage() {
            Stage::Waiting => players < settings.options.seats && membership.starts_at.is_none(),
            Stage::Playing => true,
            Stage::PostGame => false,
        };
        if !is_wanted || membership.empty_since.is_some() {
            return None;
        }
        let ruleset = self.ruleset()?;
        Some(ListedRoom {
            code: self.setup.code,
            name: settings.name.clone(),
            stage: self.stage(),
            host_name: self.member(membership.host).ok()?.name.clone(),
            player_names: membership.members.iter().map(|member| member.name.clone()).collect(),
            player_count: players,
            seats: settings.options.seats,
            speed: settings.options.speed,
            map: Some(settings.options.map),
            map_title: self.setup.choices.map().title().into(),
            points_to_win: ruleset.points_to_win,
            has_password: self.setup.password.is_some(),
            open_hands: settings.options.open_hands,
            finish_rate_least: settings.options.finish_rate_least,
            modules: self.setup.choices.needed_modules(),
            modes: RoomMode::all_of(&ruleset.modules),
            spectator_count: membership.watchers,
            created_at: self.setup.created_at,
        })
    }

    /// The room's row among an account's own.
    pub fn place(&self, account: UserId) -> Option<Place> {
        self.place_as(self.place_of(account)?)
    }

    /// The same for the holder of a token.
    pub fn place_with(&self, token: Digest) -> Option<Place> {
        self.place_as(self.holder_of(token)?)
    }

    fn place_as(&self, id: PlayerId) -> Option<Place> {
        let seat = self.seat_of(id);
        let playing = self.table.as_ref().filter(|_| self.stage() == Stage::Playing);
        (!self.membership.is_closed).then(|| Place {
            code: self.setup.code,
            name: self.setup.settings().name.clone(),
            stage: self.stage(),
            player_names: self
                .membership
                .members
                .iter()
                .map(|member| member.name.clone())
                .collect(),
            awaited: self
                .table
                .iter()
                .flat_map(|table| table.game.awaited())
                .any(|awaited| Some(awaited) == seat),
            turn: playing.map(|table| table.game.view(Viewer::Public).turn()),
            aside_until: self.aside_label().map(|label| label.expires_at),
        })
    }

    /// While waiting, that for a full room.
    fn ruleset(&self) -> Option<Arc<Ruleset>> {
        match &self.table {
            Some(table) => Some(table.game.ruleset().clone()),
            None => {
                self.setup.choices.ruleset(self.setup.options().seats.into()).ok().map(Into::into)
            }
        }
    }

    pub fn info(&self) -> RoomInfo {
        let table = self.table.as_ref();
        RoomInfo {
            code: self.setup.code,
            settings: self.setup.settings().clone(),
            has_password: self.setup.password.is_some(),
            stage: self.stage(),
            host: self.membership.host,
            players: self
                .membership
                .members
                .iter()
                .map(|member| self.player_view(member))
                .collect(),
            removed: self.removed_players(),
            match_number: self.setup.match_number,
            board_seed: self.setup.board_seed.clone(),
            match_id: (self.setup.last_recorded == self.match_number())
                .then(|| self.setup.match_id()),
            rated: self.setup.rated,
            dev_tools: self.setup.dev_tools,
            map: MapInfo::new(self.setup.options().map, self.setup.choices.map()),
            ruleset: self.ruleset(),
            preview: table.is_none().then(|| self.setup.deal.preview.clone()),
            founding_rolls: table
                .map(|table| table.progress.founding_rolls.clone())
                .unwrap_or_default(),
            proof: self.proof(),
            start_closed: self.check_start().err().filter(|_| table.is_none()).map(Into::into),
            starts_at: self.membership.starts_at,
            hands_delay_ms: self.hands_delay(),
            bot_pace: self.bot_pace(),
            tournament: self.tournament_view(),
            may_put_aside: self.may_put_aside(),
            played_on: self.setup.played_on.clone(),
        }
    }

    pub(crate) fn state(&self, viewer: Viewer) -> RoomState {
        RoomState {
            pause: self.pause(),
            agreed_pause: self.agreed_pause().cloned(),
            drafting: self
                .table
                .as_ref()
                .map(|table| table.progress.pacing.drafting())
                .unwrap_or_default(),
            clocks: self.clocks().unwrap_or_default(),
            game: self.table.as_ref().map(|table| table.game.view(viewer).into()),
            step_count: self.step_count(),
            chat_count: self.membership.chat_count,
            gallery_count: self.membership.gallery_count,
            spectator_count: self.membership.watchers,
            dev: self.dev_view(),
        }
    }

    fn clocks(&self) -> Option<Vec<SeatClock>> {
        let table = self.table.as_ref().filter(|_| self.stage() == Stage::Playing)?;
        let (clock, view) = (table.progress.clock.as_ref()?, table.game.view(Viewer::Public));
        let runs = |seat| !self.is_paused() && view.awaited().any(|awaited| awaited == seat);
        Some(view.seats().map(|seat| clock.shown(seat, runs(seat))).collect())
    }

    fn player_view(&self, member: &Member) -> PlayerView {
        PlayerView {
            id: member.id,
            name: member.name.clone(),
            user: member.account,
            finish_rate: member.finish_rate,
            colour: member.colour,
            seat: self.seat_of(member.id),
            team: self.team_of(member.id),
            bot: member.bot(),
            stand_in: member.stand_in(),
            ready: member.is_ready(),
            connected: member.bot().is_some() || member.socket().is_some(),
            left: matches!(member.kind, MemberKind::Left | MemberKind::Replaced(_)),
            overdue: self.may_settle_absence_of(member),
        }
    }

    pub(crate) fn proof(&self) -> Proof {
        let secret = self.setup.secret();
        let ended = self.table.as_ref().filter(|_| self.stage() == Stage::PostGame);
        Proof {
            commitment: hex::encode(secret.commitment()),
            secret: ended.map(|_| hex::encode(secret.0)),
            nonces: ended.map(|table| table.progress.nonces.clone()),
        }
    }
}
