//! What a room shows of itself.

use hexmoot_protocol::{
    ChatLine, ListedRoom, Millis, PlayerId, PlayerView, Proof, RoomView, Stage, Update,
};
use hexmoot_rules::Viewer;

use crate::{
    Policy, Room, Socket, Step,
    member::{Kind, Member},
};

/// What an update holds besides the view.
#[derive(Clone, Copy)]
pub struct News<'a> {
    pub version: u64,
    pub now: Millis,
    pub with_board: bool,
    pub steps: &'a [Step],
    pub chat: &'a [ChatLine],
}

impl Room {
    /// `None` if the socket holds no place in the room.
    pub fn update_for(&self, socket: Socket, news: News<'_>, policy: &Policy) -> Option<Update> {
        let member = self.member_on(socket)?;
        Some(Update {
            version: news.version,
            now: news.now,
            you: member.id,
            acked: member.person()?.acked(),
            room: self.view(member.id, policy),
            board: news.with_board.then(|| self.setup.board.layout().clone()),
            steps: news.steps.iter().map(|step| self.step_seen_by(step, member.id)).collect(),
            chat: news.chat.to_vec(),
        })
    }

    /// The room's row in the public list, while strangers could join it and find somebody there.
    pub fn listing(&self) -> Option<ListedRoom> {
        let settings = &self.setup.settings;
        let players = self.company.members.len() as u8;
        let is_open = settings.public && self.table.is_none() && players < settings.options.seats;
        let host = self.member(self.company.host).ok()?;
        (is_open && self.company.empty_since.is_none()).then(|| ListedRoom {
            code: self.setup.code,
            name: settings.name.clone(),
            host_name: host.name.clone(),
            players,
            seats: settings.options.seats,
            points_to_win: settings.options.points_to_win,
            has_password: self.setup.password.is_some(),
            created_at: self.setup.created_at,
        })
    }

    fn view(&self, player: PlayerId, policy: &Policy) -> RoomView {
        let viewer = self.seat_of(player).map_or(Viewer::Public, Viewer::Seat);
        let table = self.table.as_ref();
        RoomView {
            code: self.setup.code,
            settings: self.setup.settings.clone(),
            has_password: self.setup.password.is_some(),
            stage: self.stage(),
            host: self.company.host,
            players: self.company.members.iter().map(|member| self.player_view(member)).collect(),
            match_number: self.setup.match_number,
            board_seed: self.setup.board_seed.clone(),
            proof: self.proof(),
            start_closed: self.check_start().err().filter(|_| table.is_none()).map(Into::into),
            pause: self.pause(policy),
            game: table.map(|table| table.game.view(viewer).into()),
            step_count: table.map_or(0, |table| table.sitting.step_count),
            chat_count: self.company.chat_count,
        }
    }

    fn player_view(&self, member: &Member) -> PlayerView {
        let is_bot = matches!(member.kind, Kind::Bot(_));
        PlayerView {
            id: member.id,
            name: member.name.clone(),
            colour: member.colour,
            seat: self.seat_of(member.id),
            bot: member.played_by().filter(|_| is_bot),
            stand_in: member.played_by().filter(|_| !is_bot),
            ready: member.is_ready(),
            connected: is_bot || member.socket().is_some(),
            left: matches!(member.kind, Kind::Left),
            overdue: self.may_settle_absence_of(member),
        }
    }

    fn proof(&self) -> Proof {
        let secret = self.setup.secret();
        let ended = self.table.as_ref().filter(|_| self.stage() == Stage::PostGame);
        Proof {
            commitment: hex::encode(secret.commitment()),
            secret: ended.map(|_| hex::encode(secret.0)),
            nonces: ended.map(|table| table.sitting.nonces.clone()),
        }
    }
}
