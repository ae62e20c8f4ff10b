//! The two e-mails that the server sends, and their one-time links.

use std::time::Duration;

use anyhow::{Context, ensure};
use hexmoot_archive::{Archive, Error};
use hexmoot_locales::Language;
use hexmoot_protocol::{Fault, Reason, Refusal, UserId};
use lettre::{
    Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{Mailbox, header::ContentType},
};
use tokio::time::timeout;
use url::Url;

use crate::{SiteCache, auth::credentials::new_token};

const SEND_TIMEOUT: Duration = Duration::from_secs(10);
// The texts of the mails name these two times.
pub(crate) const RESET_LIFE: Duration = Duration::from_hours(1);
const VERIFICATION_LIFE: Duration = Duration::from_hours(24);

#[derive(Clone)]
pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    public_url: String,
    site: SiteCache,
}

/// The token follows `#`, which browsers do not send, so that no proxy logs it.
pub async fn reset_link(
    archive: &Archive,
    user: UserId,
    public_url: &str,
    life: Duration,
) -> Result<String, Error> {
    let (token, digest) = new_token();
    archive.allow_reset(user, digest, life).await?;
    Ok(format!("{public_url}/reset-password#{}", token.0))
}

impl Mailer {
    /// `public_url` is where the links lead. A request's `Host` could be a stranger's site.
    pub fn new(
        smtp: &str,
        from: &str,
        public_url: String,
        site: SiteCache,
    ) -> anyhow::Result<Mailer> {
        const FORMS: &str = "give smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required \
            or, for a relay that needs no password, smtp://HOST:PORT";
        let url = Url::parse(smtp).context(FORMS)?;
        let is_encrypted = url.scheme() == "smtps" || url.query() == Some("tls=required");
        ensure!(is_encrypted || url.password().is_none(), "a password needs TLS: {FORMS}");
        let transport =
            AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp).context(FORMS)?.build();
        let from = from.parse().context("give a sender like Hexmoot <hexmoot@example.org>")?;
        Ok(Mailer { transport, from, public_url, site })
    }

    pub(crate) async fn send_verification(
        &self,
        archive: &Archive,
        (user, name): (UserId, &str),
        to: Address,
        language: &Language,
    ) -> Result<(), Refusal> {
        let (token, digest) = new_token();
        let link = format!("{}/verify-email#{}", self.public_url, token.0);
        // Sent first, so that an address that was not reached is not shown as awaiting its link.
        self.send(to.clone(), language, "verification", name, &link).await?;
        Ok(archive.propose_email(user, to.as_ref(), digest, VERIFICATION_LIFE).await?)
    }

    pub(crate) async fn send_reset(
        &self,
        archive: &Archive,
        (user, name): (UserId, &str),
        to: Address,
        language: &Language,
    ) -> Result<(), Refusal> {
        let link = reset_link(archive, user, &self.public_url, RESET_LIFE).await?;

        self.send(to, language, "reset", name, &link).await
    }

    async fn send(
        &self,
        to: Address,
        language: &Language,
        kind: &str,
        name: &str,
        link: &str,
    ) -> Result<(), Refusal> {
        let values = [("name", name), ("link", link), ("site", &self.site.name())];
        let part = |part| language.format(&format!("mail.{kind}.{part}"), &values);
        let (subject, text) = (part("subject"), part("body") + "\n");
        let sending = async {
            let message = Message::builder().from(self.from.clone()).to(to.into()).message_id(None);
            let message = message.subject(subject).header(ContentType::TEXT_PLAIN).body(text)?;
            anyhow::Ok(timeout(SEND_TIMEOUT, self.transport.send(message)).await??)
        };
        sending.await.map(drop).map_err(|error| {
            tracing::warn!(%error, "could not send an e-mail");
            Refusal::from(Fault::Unavailable).because(Reason::MailNotSent)
        })
    }
}
