//! Conversations, groups and messages. Each change is stored, and then its readers are told.

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_protocol::{
    Conversation, CreateConversation, EditMessage, Fault, MarkRead, Message, MessageQuery, Notice,
    Page, Paging, Refusal, RenameGroup, SendMessage, UserId,
};
use hexmoot_room::text;
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{AuthUser, RateLimitedUser},
    http::Refused,
    input::{Body, InPath, Paged, Parameters},
    user_text::check_post,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(conversations, create_conversation))
        .routes(routes!(conversation, rename_group))
        .routes(routes!(add_member, remove_member))
        .routes(routes!(mark_read))
        .routes(routes!(messages, send_message))
        .routes(routes!(edit_message, delete_message))
}

fn group_name(app: &App, me: &AuthUser, typed: &str) -> Result<String, Refusal> {
    let name = text::name(typed, "A group's name", app.config.name_chars_max);
    check_post(app, me.id(), name, "name")
}

fn message_text(app: &App, me: &AuthUser, typed: &str) -> Result<String, Refusal> {
    let text = text::message(typed, app.config.message_bytes_max);
    check_post(app, me.id(), text, "text")
}

/// The one with the latest message first.
#[utoipa::path(get, path = "/conversations", params(Paging), security(("account" = [])),
    responses((status = OK, body = Page<Conversation>)))]
async fn conversations(me: AuthUser, Paged(range): Paged) -> JsonResult<Page<Conversation>> {
    Ok(Json(me.archive.conversations(me.id(), range).await?))
}

#[utoipa::path(post, path = "/conversations", request_body = CreateConversation, security(("account" = [])),
    responses((status = CREATED, body = Conversation)))]
async fn create_conversation(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    Body(CreateConversation { name, mut members }): Body<CreateConversation>,
) -> Result<(StatusCode, Json<Conversation>), Refused> {
    members.retain(|&member| member != me.id());
    let made = match (name, &members[..]) {
        (Some(name), _) => {
            me.archive.form_group(me.id(), &group_name(&app, &me, &name)?, &members).await
        }
        (None, &[other]) => me.archive.direct_conversation(me.id(), other).await,
        (None, _) => Err(Fault::misuse("Name one other member, or give the group a name.").into()),
    };
    let id = made.map_err(|error| Refusal::from(error).about("members"))?;
    app.router.notify(members, Notice::ConversationChanged { conversation: id });
    Ok((StatusCode::CREATED, Json(me.archive.conversation(me.id(), id).await?)))
}

#[utoipa::path(get, path = "/conversations/{id}", params(("id" = i64, Path)), security(("account" = [])),
    responses((status = OK, body = Conversation)))]
async fn conversation(me: AuthUser, InPath(id): InPath<i64>) -> JsonResult<Conversation> {
    Ok(Json(me.archive.conversation(me.id(), id).await?))
}

fn changed(app: &App, conversation: i64, members: Vec<UserId>) -> StatusCode {
    app.router.notify(members, Notice::ConversationChanged { conversation });
    StatusCode::NO_CONTENT
}

/// For the group's owner.
#[utoipa::path(patch, path = "/conversations/{id}", params(("id" = i64, Path)), request_body = RenameGroup,
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn rename_group(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(id): InPath<i64>,
    Body(request): Body<RenameGroup>,
) -> Result<StatusCode, Refused> {
    let name = group_name(&app, &me, &request.name)?;
    Ok(changed(&app, id, me.archive.rename_group(me.id(), id, &name).await?))
}

/// The group's owner adds a friend, who reads only what is written from then on.
#[utoipa::path(put, path = "/conversations/{id}/members/{user}", params(("id" = i64, Path), ("user" = i64, Path)),
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn add_member(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath((id, friend)): InPath<(i64, UserId)>,
) -> Result<StatusCode, Refused> {
    Ok(changed(&app, id, me.archive.add_member(me.id(), id, friend).await?))
}

/// A member leaves a group, or its owner removes one.
#[utoipa::path(delete, path = "/conversations/{id}/members/{user}", params(("id" = i64, Path), ("user" = i64, Path)),
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn remove_member(
    State(app): State<App>,
    me: AuthUser,
    InPath((id, member)): InPath<(i64, UserId)>,
) -> Result<StatusCode, Refused> {
    Ok(changed(&app, id, me.archive.remove_member(me.id(), id, member).await?))
}

#[utoipa::path(put, path = "/conversations/{id}/read", params(("id" = i64, Path)), request_body = MarkRead,
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn mark_read(
    me: AuthUser,
    InPath(id): InPath<i64>,
    Body(request): Body<MarkRead>,
) -> Result<StatusCode, Refused> {
    me.archive.mark_read(me.id(), id, request.up_to).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The latest first.
#[utoipa::path(get, path = "/conversations/{id}/messages", params(("id" = i64, Path), MessageQuery, Paging),
    security(("account" = [])), responses((status = OK, body = Page<Message>)))]
async fn messages(
    me: AuthUser,
    InPath(id): InPath<i64>,
    Parameters(query): Parameters<MessageQuery>,
    Paged(range): Paged,
) -> JsonResult<Page<Message>> {
    Ok(Json(me.archive.messages(me.id(), id, query, range).await?))
}

#[utoipa::path(post, path = "/conversations/{id}/messages", params(("id" = i64, Path)), request_body = SendMessage,
    security(("account" = [])), responses((status = CREATED, body = Message)))]
async fn send_message(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(id): InPath<i64>,
    Body(SendMessage { text, room }): Body<SendMessage>,
) -> Result<(StatusCode, Json<Message>), Refused> {
    let text = match text.unwrap_or_default() {
        text if text.is_empty() && room.is_some() => {
            app.check_not_muted(me.id().into()).map(|()| text)?
        }
        text => message_text(&app, &me, &text)?,
    };
    let (message, readers) = me.archive.send(me.id(), id, &text, room).await?;
    app.router.notify(readers, Notice::Message { message: message.clone() });
    Ok((StatusCode::CREATED, Json(message)))
}

#[utoipa::path(put, path = "/conversations/{id}/messages/{number}", params(("id" = i64, Path), ("number" = u32, Path)),
    request_body = EditMessage, security(("account" = [])), responses((status = OK, body = Message)))]
async fn edit_message(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath((id, number)): InPath<(i64, u32)>,
    Body(request): Body<EditMessage>,
) -> JsonResult<Message> {
    let text = message_text(&app, &me, &request.text)?;
    let (message, readers) = me.archive.edit_message(me.id(), id, number, text).await?;
    app.router.notify(readers, Notice::Message { message: message.clone() });
    Ok(Json(message))
}

#[utoipa::path(delete, path = "/conversations/{id}/messages/{number}", params(("id" = i64, Path), ("number" = u32, Path)),
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn delete_message(
    State(app): State<App>,
    me: AuthUser,
    InPath((conversation, number)): InPath<(i64, u32)>,
) -> Result<StatusCode, Refused> {
    let readers = me.archive.delete_message(me.id(), conversation, number).await?;
    app.router.notify(readers, Notice::MessageDeleted { conversation, number });
    Ok(StatusCode::NO_CONTENT)
}
