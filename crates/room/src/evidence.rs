//! Who has written what, for reports.

use hexmoot_protocol::{ChatLine, Fault, GalleryLine, PlayerId, QuotedLine, Subject};
use serde::{Deserialize, Serialize};

use crate::{Accused, Digest, Evidence, Occupant, Room, Socket, Visitor, member::Member};

/// How many lines a report takes on each side of the one that it is about.
const LINES_AROUND: usize = 10;

/// A line as its history stores it. No client is sent the visitor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Authored<Line> {
    #[serde(flatten)]
    pub line: Line,
    #[serde(default)]
    pub visitor: Visitor,
}

/// A line of either chat, with its author.
struct AuthoredQuote {
    line: QuotedLine,
    author: Accused,
}

impl From<Authored<ChatLine>> for AuthoredQuote {
    fn from(Authored { line, visitor }: Authored<ChatLine>) -> AuthoredQuote {
        let ChatLine { number, player, user, name, text, at, .. } = line;
        let visitor = Visitor { account: user, ..visitor };
        let author = Accused { name: name.clone(), player: Some(player), visitor };
        let line =
            QuotedLine { number, in_gallery: false, user, name, text, at, by_accused: false };
        AuthoredQuote { line, author }
    }
}

impl From<Authored<GalleryLine>> for AuthoredQuote {
    fn from(Authored { line, visitor }: Authored<GalleryLine>) -> AuthoredQuote {
        let (GalleryLine { number, name, text, at, .. }, user) = (line, visitor.account);
        let author = Accused { name: name.clone(), player: None, visitor };
        let line = QuotedLine { number, in_gallery: true, user, name, text, at, by_accused: false };
        AuthoredQuote { line, author }
    }
}

impl Member {
    /// A program that names no device is known by its token, so that a sanction reaches its place.
    pub(crate) fn visitor(&self) -> Option<Visitor> {
        let person = self.person()?;
        let mut origin = person.origin;
        origin.device.get_or_insert(person.token.short());
        Some(Visitor { account: self.account, origin })
    }
}

impl Room {
    pub fn occupant(&self, socket: Socket) -> Option<Occupant> {
        let member = self.member_on(socket)?;
        Some(Occupant { player: member.id, visitor: member.visitor()? })
    }

    /// For the room as a whole, it has all the lines that are kept.
    pub fn evidence(
        &self,
        subject: Subject,
        reporter: Option<Digest>,
        chat: Vec<Authored<ChatLine>>,
        gallery: Vec<Authored<GalleryLine>>,
    ) -> Result<Evidence, Fault> {
        let reporter = reporter.and_then(|token| self.member(self.holder_of(token)?).ok());
        // A report shows its reporter what it quotes.
        let read = |Authored { line, visitor }: Authored<ChatLine>| Authored {
            line: line.read_by(reporter.map(|member| member.id)),
            visitor,
        };
        let mut chat: Vec<AuthoredQuote> =
            chat.into_iter().map(read).map(AuthoredQuote::from).collect();
        let gallery: Vec<AuthoredQuote> = gallery.into_iter().map(AuthoredQuote::from).collect();
        let (accused, quote, said) = match subject {
            Subject::ChatLine { number, .. } => about_line(chat, number)?,
            Subject::GalleryLine { number, .. } => about_line(gallery, number)?,
            Subject::Player { player, .. } => self.about_player(chat, player)?,
            Subject::Room { .. } => {
                chat.extend(gallery);
                chat.sort_by_key(|said| said.line.at);
                (None, self.setup.settings().name.clone(), chat)
            }
            Subject::User { .. }
            | Subject::Map { .. }
            | Subject::Deck { .. }
            | Subject::Message { .. } => {
                return Err(Fault::NotFound);
            }
        };
        let lines = said.into_iter().filter(|said| !said.line.text.is_empty()).map(|said| {
            let by_accused = accused.as_ref().is_some_and(|accused| is_same(accused, &said.author));
            QuotedLine { by_accused, ..said.line }
        });
        Ok(Evidence {
            room: (&self.info()).into(),
            reporter_name: reporter.map(|member| member.name.clone()),
            lines: lines.collect(),
            accused: accused.map(|accused| self.without_shared_address(accused)),
            quote,
        })
    }

    /// Somebody who has left is known by their last line.
    fn about_player(&self, chat: Vec<AuthoredQuote>, id: PlayerId) -> Result<About, Fault> {
        let last = chat.iter().rposition(|said| said.author.player == Some(id));
        let member = self.member(id).ok().filter(|member| member.bot().is_none());
        let accused = match (member, member.and_then(Member::visitor), last) {
            (_, None, Some(last)) => chat[last].author.clone(),
            (Some(member), visitor, _) => Accused {
                name: member.name.clone(),
                player: Some(id),
                visitor: visitor
                    .unwrap_or(Visitor { account: member.account, ..Visitor::default() }),
            },
            (None, ..) => return Err(Fault::UnknownPlayer),
        };
        let (name, middle) = (accused.name.clone(), last.unwrap_or(chat.len()));
        Ok((Some(accused), name, around(chat, middle)))
    }

    /// An address that somebody else in the room has is a household's or a club's.
    fn without_shared_address(&self, mut accused: Accused) -> Accused {
        let others =
            self.membership.members.iter().filter(|other| Some(other.id) != accused.player);
        let mut addresses = others.filter_map(|other| other.person()?.origin.address);
        accused.visitor.origin.address.take_if(|&mut own| addresses.any(|other| other == own));
        accused
    }
}

/// The accused, the quote and the lines.
type About = (Option<Accused>, String, Vec<AuthoredQuote>);

fn about_line(chat: Vec<AuthoredQuote>, number: u32) -> Result<About, Fault> {
    let place = chat.iter().position(|said| said.line.number == number).ok_or(Fault::NotFound)?;
    let AuthoredQuote { line, author } = &chat[place];
    Ok((Some(author.clone()), line.text.clone(), around(chat, place)))
}

fn around(chat: Vec<AuthoredQuote>, middle: usize) -> Vec<AuthoredQuote> {
    let lines = chat.into_iter().take(middle + 1 + LINES_AROUND);
    lines.skip(middle.saturating_sub(LINES_AROUND)).collect()
}

fn is_same(one: &Accused, other: &Accused) -> bool {
    match one.player {
        Some(_) => one.player == other.player,
        None => one.visitor.origin.device.is_some() && one.visitor == other.visitor,
    }
}
