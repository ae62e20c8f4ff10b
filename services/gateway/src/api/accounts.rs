//! One's own account.

use axum::{Extension, Json, extract::State, http::StatusCode};
use hexmoot_archive::AccountChange;
use hexmoot_protocol::{
    Account, DeleteAccount, EditAccount, Fault, Notice, Password, Refusal, Status,
};
use utoipa_axum::routes;

use super::{Answered, Routes, sessions::account_name};
use crate::{
    App,
    address::Address,
    archive::Signed,
    http::Refused,
    input::Body,
    passwords::{self, Occasion},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(own_account, edit_account, delete_account))
}

#[utoipa::path(get, path = "/me", security(("account" = [])), responses((status = OK, body = Account)))]
async fn own_account(me: Signed) -> Json<Account> {
    Json(me.session.account)
}

async fn confirm(
    app: &App,
    address: Address,
    me: &Signed,
    typed: Option<&Password>,
    field: &str,
) -> Result<(), Refusal> {
    let typed = typed
        .ok_or_else(|| Fault::BadField("Give your current password too.".into()).about(field))?;
    let verified =
        passwords::verify(app, address, &me.session.account.user.name, typed, Occasion::Confirming)
            .await;
    verified.map(drop).map_err(|refusal| refusal.about(field))
}

#[utoipa::path(patch, path = "/me", request_body = EditAccount, security(("account" = [])),
    responses((status = OK, body = Account)))]
async fn edit_account(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    me: Signed,
    Body(edit): Body<EditAccount>,
) -> Answered<Account> {
    if edit.status == Some(Status::Offline) {
        return Err(Fault::BadField("Offline follows from having no page open.".into())
            .about("status")
            .into());
    }
    let name = edit.name.map(|name| account_name(&app, &name)).transpose()?;
    let mut change = AccountChange { name, status: edit.status, password_hash: None };
    if let Some(password) = &edit.password {
        confirm(&app, address, &me, edit.current_password.as_ref(), "current_password").await?;
        change.password_hash = Some(passwords::hash(&app, address, password).await?);
    }
    me.archive.change_account(me.id(), change, me.session.id).await?;
    if edit.password.is_some() {
        app.switchboard.notify(vec![me.id()], Notice::ListenAgain);
    }
    app.switchboard.notify(me.archive.friend_ids(me.id()).await?, Notice::FriendsChanged);
    Ok(Json(me.archive.account(me.id()).await?))
}

/// Deletes the account with its maps, votes and messages. Its matches lose its name.
#[utoipa::path(delete, path = "/me", request_body = DeleteAccount, security(("account" = [])),
    responses((status = NO_CONTENT)))]
async fn delete_account(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    me: Signed,
    Body(request): Body<DeleteAccount>,
) -> Result<StatusCode, Refused> {
    confirm(&app, address, &me, Some(&request.password), "password").await?;
    let friends = me.archive.friend_ids(me.id()).await?;
    me.archive.delete_account(me.id()).await?;
    app.switchboard.notify(friends, Notice::FriendsChanged);
    app.switchboard.notify(vec![me.id()], Notice::ListenAgain);
    Ok(StatusCode::NO_CONTENT)
}
