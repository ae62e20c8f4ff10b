//! The two e-mails that the server sends, and their one-time links.

use std::time::Duration;

use anyhow::{Context, ensure};
use hexmoot_archive::{Archive, Error};
use hexmoot_protocol::{Fault, Refusal, UserId};
use lettre::{
    Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{Mailbox, header::ContentType},
};
use tokio::time::timeout;
use url::Url;

use crate::credentials::new_token;

const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const RESET_LIFE: Duration = Duration::from_secs(3_600);
const VERIFICATION_LIFE: Duration = Duration::from_secs(24 * 3_600);

#[derive(Clone, Debug)]
pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    public_url: String,
}

/// The token follows `#`, which browsers do not send, so that no proxy logs it.
pub async fn reset_link(
    archive: &Archive,
    user: UserId,
    public_url: &str,
    life: Duration,
) -> Result<String, Error> {
    let (token, digest) = new_token();
    archive.allow_reset(user, digest.0, life).await?;
    Ok(format!("{public_url}/reset-password#{}", token.0))
}

impl Mailer {
    /// `public_url` is where the links lead. A request's `Host` could be a stranger's site.
    pub fn new(smtp: &str, from: &str, public_url: String) -> anyhow::Result<Mailer> {
        const FORMS: &str = "give smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required \
            or, for a relay that needs no password, smtp://HOST:PORT";
        let url = Url::parse(smtp).context(FORMS)?;
        let is_encrypted = url.scheme() == "smtps" || url.query() == Some("tls=required");
        ensure!(is_encrypted || url.password().is_none(), "a password needs TLS: {FORMS}");
        let transport =
            AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp).context(FORMS)?.build();
        let from = from.parse().context("give a sender like Hexmoot <hexmoot@example.org>")?;
        Ok(Mailer { transport, from, public_url })
    }

    pub(crate) async fn send_verification(
        &self,
        archive: &Archive,
        (user, name): (UserId, &str),
        to: Address,
    ) -> Result<(), Refusal> {
        let (token, digest) = new_token();
        let text = format!(
            "This address was given for the Hexmoot account \"{name}\", so that a forgotten password \
             can be reset. To confirm that it is yours, open this link within a day:\n\n\
             {}/verify-email#{}\n\nIf that is not your account, you need do nothing.\n",
            self.public_url, token.0
        );
        // Sent first, so that an address that was not reached is not shown as awaiting its link.
        self.send(to.clone(), "Confirm your address for Hexmoot", text).await?;
        Ok(archive.propose_email(user, to.as_ref(), digest.0, VERIFICATION_LIFE).await?)
    }

    pub(crate) async fn send_reset(
        &self,
        archive: &Archive,
        (user, name): (UserId, &str),
        to: Address,
    ) -> Result<(), Refusal> {
        let link = reset_link(archive, user, &self.public_url, RESET_LIFE).await?;
        let text = format!(
            "Somebody has asked to reset the password of the Hexmoot account \"{name}\". To choose a \
             new one, open this link within an hour:\n\n{link}\n\n\
             If it was not you, you need do nothing. Your password stays as it is.\n"
        );
        self.send(to, "Reset your Hexmoot password", text).await
    }

    async fn send(&self, to: Address, subject: &str, text: String) -> Result<(), Refusal> {
        let sending = async {
            let message = Message::builder().from(self.from.clone()).to(to.into()).message_id(None);
            let message = message.subject(subject).header(ContentType::TEXT_PLAIN).body(text)?;
            anyhow::Ok(timeout(SEND_TIMEOUT, self.transport.send(message)).await??)
        };
        sending.await.map(drop).map_err(|error| {
            tracing::warn!(%error, "could not send an e-mail");
            Refusal::from(Fault::Unavailable)
                .saying("The e-mail could not be sent. Check the address, or try again later.")
        })
    }
}
