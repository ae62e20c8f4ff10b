//! Who an account's owner is at an OpenID Connect provider.
//!
//! A provider's word is first stored as a proof, which its holder then spends on signing in or on a link.
//! Nothing is ever linked by a name or an e-mail address.

use std::time::Duration;

use hexmoot_protocol::{Fault, Identity, SignInMethods, UserId};
use hexmoot_requests::Digest;
use sqlx::{Any, AnyConnection, Executor, query, query_as, query_scalar};

use crate::{
    Archive, Result,
    accounts::{NO_PASSWORD, insert_user, invitations},
    rows::{after, now},
};

const PROOF_LIFE: Duration = Duration::from_mins(10);

async fn owner(
    connection: impl Executor<'_, Database = Any>,
    Identity { issuer, subject }: &Identity,
) -> Result<Option<UserId>> {
    let select = query_scalar("SELECT user_id FROM identities WHERE issuer = $1 AND subject = $2");
    Ok(select.bind(issuer).bind(subject).fetch_optional(connection).await?.map(UserId))
}

/// A caller that refuses the request rolls this back, so that the proof can be used again.
async fn spend_proof(connection: &mut AnyConnection, proof: Digest) -> Result<Identity> {
    let delete = query_as(
        "DELETE FROM identity_proofs WHERE digest = $1 AND expires_at > $2 RETURNING issuer, subject",
    );
    let mut rows = delete.bind(proof.to_vec()).bind(now()).fetch_all(connection).await?;
    let (issuer, subject) = rows.pop().ok_or(Fault::ProviderRefused)?;
    Ok(Identity { issuer, subject })
}

pub(crate) async fn unlink(connection: &mut AnyConnection, user: UserId) -> Result<()> {
    query("DELETE FROM identities WHERE user_id = $1").bind(user.0).execute(connection).await?;
    Ok(())
}

/// It takes the place of any that the account had.
async fn link(connection: &mut AnyConnection, user: UserId, identity: Identity) -> Result<()> {
    unlink(connection, user).await?;
    let insert = query(
        "INSERT INTO identities (user_id, issuer, subject) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    );
    let insert = insert.bind(user.0).bind(identity.issuer).bind(identity.subject);
    match insert.execute(connection).await?.rows_affected() {
        0 => Err(Fault::IdentityTaken.into()),
        _ => Ok(()),
    }
}

impl Archive {
    /// Says whether an account is linked to the identity.
    pub async fn add_proof(&self, proof: Digest, identity: &Identity) -> Result<bool> {
        let pool = self.pool().await?;
        query("INSERT INTO identity_proofs (digest, issuer, subject, expires_at) VALUES ($1, $2, $3, $4)")
            .bind(proof.to_vec())
            .bind(&identity.issuer)
            .bind(&identity.subject)
            .bind(after(PROOF_LIFE))
            .execute(pool)
            .await?;
        Ok(owner(pool, identity).await?.is_some())
    }

    /// The account of the proven identity. If it has none, one is made under `name`.
    pub async fn account_for_proof(
        &self,
        proof: Digest,
        name: Option<&str>,
        invitation: Option<Digest>,
    ) -> Result<UserId> {
        self.fill_in_name_keys().await?;
        let mut transaction = self.begin().await?;
        let identity = spend_proof(&mut transaction, proof).await?;
        let user = match (owner(&mut *transaction, &identity).await?, name) {
            (Some(user), _) => user,
            (None, Some(name)) => {
                invitations::spend(&mut transaction, invitation).await?;
                let user = insert_user(&mut transaction, name, NO_PASSWORD, false).await?;
                link(&mut transaction, user, identity).await?;
                user
            }
            (None, None) => {
                let unlinked = Fault::misuse("No account is linked yet, so give a name for one.");
                return Err(unlinked.about("name").into());
            }
        };
        transaction.commit().await?;
        Ok(user)
    }

    pub async fn link_identity(&self, user: UserId, proof: Digest) -> Result<()> {
        let mut transaction = self.begin().await?;
        let identity = spend_proof(&mut transaction, proof).await?;
        link(&mut transaction, user, identity).await?;
        Ok(transaction.commit().await?)
    }

    /// Refused if it would leave no way to sign in.
    pub async fn unlink_identity(&self, user: UserId) -> Result<()> {
        if !self.sign_in_methods(user).await?.password {
            return Err(Fault::NoPassword.into());
        }
        let mut transaction = self.begin().await?;
        unlink(&mut transaction, user).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn sign_in_methods(&self, user: UserId) -> Result<SignInMethods> {
        let select = query_as("SELECT issuer, subject FROM identities WHERE user_id = $1");
        let row = select.bind(user.0).fetch_optional(self.pool().await?).await?;
        Ok(SignInMethods {
            password: self.credentials(user).await?.password_hash.is_some(),
            identity: row.map(|(issuer, subject)| Identity { issuer, subject }),
        })
    }
}
