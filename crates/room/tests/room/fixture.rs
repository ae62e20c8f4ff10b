//! A room with a hand-moved clock. It is saved and loaded again after every change.

use std::time::Duration;

use hexmoot_protocol::*;
use hexmoot_room::*;
use hexmoot_rules::{Move, Secret};

pub(crate) const HOST: u32 = 0;
pub(crate) const GRACE: Duration = Duration::from_mins(2);

pub(crate) struct Fixture {
    pub(crate) room: Room,
    pub(crate) now: Millis,
    pub(crate) policy: Policy,
    pub(crate) history: Vec<Step>,
    pub(crate) is_expired: bool,
    setup: Vec<u8>,
    seq: Seq,
    rng: fastrand::Rng,
}

pub(crate) fn token(who: u32) -> Digest {
    Digest::of_text(&who.to_string())
}

/// Person `who` uses socket `who`, unless a test opens another.
pub(crate) fn socket(number: u32) -> Socket {
    Socket { gateway: 1, number: number.into(), encoding: Encoding::Json }
}

pub(crate) fn new_member(who: u32) -> NewMember {
    NewMember {
        modules: Some(PlayableModules::all()),
        ..NewMember::new(format!("Person {who}"), token(who))
    }
}

pub(crate) fn new_room() -> NewRoom {
    NewRoom::new(new_member(HOST), RoomOptions::default())
}

pub(crate) fn hello(who: u32, number: u32, client: &str, fresh: bool) -> Input {
    Input::Connect {
        token: token(who),
        socket: socket(number),
        client: client.to_owned().try_into().unwrap(),
        fresh,
        modules: Some(PlayableModules::all()),
    }
}

impl Fixture {
    pub(crate) fn create(new_room: NewRoom, root: u8) -> Result<Fixture, Refusal> {
        Fixture::create_under(Policy::default(), new_room, root)
    }

    pub(crate) fn create_under(
        policy: Policy,
        new_room: NewRoom,
        root: u8,
    ) -> Result<Fixture, Refusal> {
        let now = 1_000_000;
        let Change { room, steps: history, .. } =
            Room::create("K7QM2X".parse().unwrap(), new_room, Secret([root; 32]), now, &policy)?;
        let (setup, rng) = (room.save_setup(), fastrand::Rng::with_seed(1));
        let mut fixture =
            Fixture { room, now, policy, history, is_expired: false, setup, seq: 0, rng };
        fixture.connect(HOST);
        Ok(fixture)
    }

    pub(crate) fn waiting(people: u32) -> Fixture {
        let mut fixture = Fixture::create(new_room(), 0).unwrap();
        (1..people).for_each(|who| fixture.arrive(who));
        fixture
    }

    pub(crate) fn playing(people: u32) -> Fixture {
        let mut fixture = Fixture::waiting(people);
        fixture.start(people);
        fixture
    }

    pub(crate) fn rated_duel() -> Fixture {
        let options = RoomOptions { seats: 2, ..RoomOptions::default() };
        let party = Some(vec![new_member(1)]);
        let mut fixture =
            Fixture::create(NewRoom { public: true, rated: true, options, party, ..new_room() }, 0)
                .unwrap();
        fixture.connect(1);
        for who in 0..2 {
            fixture.command(who, Command::Ready { ready: true, nonce: None }).unwrap();
        }
        fixture
    }

    pub(crate) fn arrive(&mut self, who: u32) {
        self.apply(Input::Join(new_member(who))).unwrap();
        self.connect(who);
    }

    pub(crate) fn start(&mut self, people: u32) {
        for who in 0..people {
            self.command(who, Command::Ready { ready: true, nonce: Some(format!("nonce {who}")) })
                .unwrap();
        }
        self.command(HOST, Command::Start).unwrap();
    }

    /// A refusal is given as its code.
    pub(crate) fn apply(&mut self, input: Input) -> Result<Change, String> {
        let change =
            self.room.apply(input, self.now, &self.policy).map_err(|refusal| refusal.code)?;
        if change.setup_changed {
            self.setup = change.room.save_setup();
        }
        assert_eq!(self.setup, change.room.save_setup());
        if change.steps_cleared {
            self.history.clear();
        }
        self.history.extend(change.steps.iter().map(|step| Step::load(&step.save()).unwrap()));
        self.room = Room::load(&self.setup, &change.room.save_state()).unwrap();
        Ok(change)
    }

    pub(crate) fn connect(&mut self, who: u32) {
        self.apply(hello(who, who, "tab", true)).unwrap();
    }

    pub(crate) fn disconnect(&mut self, who: u32) {
        self.apply(Input::Disconnect(socket(who))).unwrap();
    }

    pub(crate) fn command(&mut self, number: u32, command: Command) -> Result<Change, String> {
        self.seq += 1;
        self.apply(Input::Command { socket: socket(number), seq: self.seq, command })
    }

    #[track_caller]
    pub(crate) fn refusal(&mut self, number: u32, command: Command) -> String {
        self.command(number, command).unwrap_err()
    }

    pub(crate) fn play(&mut self, who: u32, chosen: Move) -> Result<Change, String> {
        self.command(who, Command::Move { turn: self.game().turn, chosen })
    }

    pub(crate) fn frame(&self, number: u32, steps: &[Step], encoding: Encoding) -> Vec<u8> {
        let info = self.room.info();
        let parts = SharedParts {
            version: 1,
            now: self.now,
            room: Some(&info),
            with_board: true,
            ..SharedParts::default()
        };
        let own = self.room.own_half(socket(number), steps).unwrap();
        [self.room.shared_half(parts).encode(encoding), own.encode(encoding)].concat()
    }

    pub(crate) fn update(&self, number: u32) -> Update {
        let frame = self.frame(number, &self.history, Encoding::MessagePack);
        Encoding::MessagePack.decode(&frame, NESTING_MAX).unwrap()
    }

    pub(crate) fn view(&self, number: u32) -> RoomInfo {
        assert!(self.room.own_half(socket(number), &[]).is_some(), "socket {number} has no place");
        self.room.info()
    }

    pub(crate) fn summary(&self) -> MatchSummary {
        self.room.record_match(&self.history).unwrap().summary
    }

    pub(crate) fn state(&self) -> RoomState {
        self.room.shared_half(SharedParts::default()).state
    }

    pub(crate) fn game(&self) -> MatchView {
        self.state().game.unwrap()
    }

    pub(crate) fn legal(&self, number: u32) -> Legal {
        self.room.own_half(socket(number), &[]).unwrap().legal.unwrap()
    }

    /// Somebody whose move the match waits for, as the person on socket `number` sees it.
    pub(crate) fn awaited(&self, number: u32) -> Option<u32> {
        let view = self.view(number);
        let seat = *self.state().game?.awaited.first()?;
        view.players.iter().find(|player| player.seat == Some(seat)).map(|player| player.id.0)
    }

    /// Makes some legal move for the person awaited.
    pub(crate) fn advance(&mut self) {
        let who = self.awaited(HOST).unwrap();
        let legal = self.legal(who);
        let pick = legal.prompt.and_then(|prompt| {
            prompt.kind.answer_with(prompt.from?.cards().take(prompt.count.into()).collect())
        });
        let chosen = pick.or(self.rng.choice(legal.moves));
        self.play(who, chosen.unwrap()).unwrap();
    }

    /// Gives the person awaited.
    pub(crate) fn advance_until(&mut self, holds: impl Fn(&MatchView) -> bool) -> u32 {
        self.advance_until_one(|fixture, _| holds(&fixture.game()))
    }

    pub(crate) fn advance_until_legal(&mut self, holds: impl Fn(&Legal) -> bool) -> u32 {
        self.advance_until_one(|fixture, who| holds(&fixture.legal(who)))
    }

    fn advance_until_one(&mut self, holds: impl Fn(&Fixture, u32) -> bool) -> u32 {
        loop {
            let who = self.awaited(HOST).expect("the match ended first");
            if holds(self, who) {
                return who;
            }
            self.advance();
        }
    }

    pub(crate) fn advance_until_awaited(&mut self, who: u32) {
        while self.awaited(HOST) != Some(who) {
            self.advance();
        }
    }

    /// Moves the clock on, doing what a room node would at each deadline.
    pub(crate) fn wait(&mut self, span: Duration) {
        let until = self.now + span.as_millis() as Millis;
        while let Some((at, due)) = self.room.deadline(&self.policy).filter(|&(at, _)| at <= until)
        {
            self.now = self.now.max(at);
            let input = match due {
                Due::Tick => Input::Tick,
                Due::BotMove => {
                    let (level, _) = self.room.bot_turn().unwrap();
                    self.room.bot_move(level.into(), &mut self.rng).unwrap()
                }
                Due::Timeout => {
                    let (_, view) = self.room.late_turn().unwrap();
                    let chosen = hexmoot_bots::default_move(view, &mut self.rng).unwrap();
                    Input::TimedOut { seat: view.seat().unwrap(), chosen }
                }
                Due::PutAside => break,
                Due::Expiry => {
                    self.is_expired = true;
                    break;
                }
            };
            self.apply(input).unwrap();
        }
        self.now = until;
    }
}
