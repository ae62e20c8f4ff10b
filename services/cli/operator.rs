//! What an operator does for accounts from the command line.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::{Args, value_parser};
use hexmoot_archive::{Archive, Error};
use hexmoot_gateway::{make_invitation, reset_link};
use hexmoot_protocol::{Invite, UserId};

use crate::{
    data::Database,
    flags::{Domain, PublicUrl, domain, public_url},
};

const DEFAULT_URL: &str = "http://127.0.0.1:8080";
const LINK_LIFE: Duration = Duration::from_hours(24);

#[derive(Args)]
struct Account {
    /// The account's name
    name: String,
    #[command(flatten)]
    database: Database,
}

#[derive(Args)]
struct Links {
    /// The address that visitors use [default: that of --domain, or http://127.0.0.1:8080]
    #[arg(long, env = "HEXMOOT_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<PublicUrl>,
    /// The server's domain
    #[arg(long, env = "HEXMOOT_DOMAIN", value_name = "NAME", value_parser = domain)]
    domain: Option<Domain>,
}

#[derive(Args)]
pub(crate) struct RoleFlags {
    #[command(flatten)]
    account: Account,
    /// Take the role away
    #[arg(long)]
    revoke: bool,
}

#[derive(Args)]
pub(crate) struct ResetFlags {
    #[command(flatten)]
    account: Account,
    #[command(flatten)]
    links: Links,
}

#[derive(Args)]
pub(crate) struct InviteFlags {
    /// Whom it is for, as the operator's page lists it
    label: String,
    /// How many accounts it can make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    uses: u16,
    /// For how long it is good
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = value_parser!(u16).range(1..))]
    days: u16,
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    links: Links,
}

impl Account {
    fn change<T>(
        &self,
        change: impl AsyncFnOnce(&Archive, UserId) -> Result<T, Error>,
    ) -> Result<T> {
        let name = &self.name;
        let changed = self
            .database
            .open_for(async |archive| change(archive, archive.account_named(name).await?).await)?;
        if let Err(Error::Refused(_)) = changed {
            bail!("no account is named {name:?}: accounts are made in the browser");
        }
        changed.context("cannot use the database")
    }
}

impl Links {
    fn url(self) -> String {
        let of_domain = self.domain.flatten().map(|domain| format!("https://{domain}"));
        self.public_url.flatten().or(of_domain).unwrap_or(DEFAULT_URL.into())
    }
}

pub(crate) fn set_role(RoleFlags { account, revoke }: RoleFlags) -> Result<()> {
    account.change(async |archive, user| archive.set_operator(user, !revoke).await)?;
    println!("{} is {} an operator", account.name, if revoke { "no longer" } else { "now" });
    Ok(())
}

pub(crate) fn print_reset_link(ResetFlags { account, links }: ResetFlags) -> Result<()> {
    let url = links.url();
    let link =
        account.change(async |archive, user| reset_link(archive, user, &url, LINK_LIFE).await)?;
    eprintln!("Give this link to {}. It sets a new password once, within a day:", account.name);
    println!("{link}");
    Ok(())
}

pub(crate) fn print_invitation(flags: InviteFlags) -> Result<()> {
    let InviteFlags { label, uses, days, database, links } = flags;
    let invite = Invite { label, uses, days };
    let invitation =
        database.open_for(async |archive| make_invitation(archive, invite).await)??;
    let token = invitation.token.context("the invitation has no token")?;
    println!("{}/sign-in#invitation={}", links.url(), token.0);
    Ok(())
}
