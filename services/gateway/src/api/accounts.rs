//! One's own account.

use axum::{Extension, Json, extract::State, http::StatusCode};
use hexmoot_archive::AccountChange;
use hexmoot_cluster::Call;
use hexmoot_protocol::{
    Account, DeleteAccount, EditAccount, Fault, InField, Notice, Reason, Status,
};
use hexmoot_room::DeletedAccount;
use utoipa_axum::routes;

use super::{JsonResult, Routes, sessions::account_name};
use crate::{
    App,
    auth::{AuthUser, passwords},
    http::Refused,
    input::Body,
    net::address::Address,
    places,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(own_account, edit_account, delete_account))
}

#[utoipa::path(get, path = "/me", security(("account" = [])), responses((status = OK, body = Account)))]
async fn own_account(me: AuthUser) -> Json<Account> {
    Json(me.session.account)
}

#[utoipa::path(patch, path = "/me", request_body = EditAccount, security(("account" = [])),
    responses((status = OK, body = Account)))]
async fn edit_account(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    me: AuthUser,
    Body(edit): Body<EditAccount>,
) -> JsonResult<Account> {
    if edit.status == Some(Status::Offline) {
        return Err(Fault::misuse("Offline follows from having no page open.")
            .about("status")
            .into());
    }
    let name = edit.name.map(|name| account_name(&app, &name)).transpose()?;
    if let Some(name) = name.as_ref().filter(|&name| *name != me.account().user.name) {
        app.check_not_muted(me.id().into())?;
        let allowed = if me.account().is_staff() { Ok(()) } else { app.check_name(name) };
        allowed.in_field("name")?;
    }
    let mut change = AccountChange { name, status: edit.status, password_hash: None };
    if let Some(password) = &edit.password {
        let missing = Fault::BadField(Reason::CurrentPasswordNeeded);
        let current = edit.current_password.ok_or(missing.about("current_password"))?;
        passwords::confirm(&app, address, &me, &current, "current_password").await?;
        change.password_hash = Some(passwords::hash(&app, address, password).await?);
    }
    me.archive.change_account(me.id(), change, me.session.id).await?;
    if edit.password.is_some() {
        app.router.notify(vec![me.id()], Notice::ListenAgain);
    }
    app.router.notify(me.archive.friend_ids(me.id()).await?, Notice::FriendsChanged);
    Ok(Json(me.archive.account(me.id()).await?))
}

/// Deletes the account with its maps, decks, votes and messages. It leaves its rooms, and its matches lose its name.
#[utoipa::path(delete, path = "/me", request_body = DeleteAccount, security(("account" = [])),
    responses((status = NO_CONTENT)))]
async fn delete_account(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    me: AuthUser,
    Body(request): Body<DeleteAccount>,
) -> Result<StatusCode, Refused> {
    passwords::confirm(&app, address, &me, &request.password, "password").await?;
    // Rooms come first, because only the account knows which they are.
    let deleted = DeletedAccount { id: me.id(), name: me.session.account.user.name.clone() };
    places::call_each(&app, me.archive.places(me.id()).await?, || Call::Erase(deleted.clone()))
        .await?;
    let friends = me.archive.friend_ids(me.id()).await?;
    me.archive.delete_account(me.id()).await?;
    app.router.notify(friends, Notice::FriendsChanged);
    app.router.notify(vec![me.id()], Notice::ListenAgain);
    Ok(StatusCode::NO_CONTENT)
}
