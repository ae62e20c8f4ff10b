//! The HTTP API and the WebSockets. Holds no game state and decides no rule.

mod activity;
mod api;
mod archive;
mod auth;
mod blocking_pool;
mod config;
mod feeds;
mod housekeeping;
mod http;
mod input;
mod limits;
mod mail;
mod names;
mod net;
mod new_rooms;
mod picture;
mod places;
mod presence;
mod replays;
mod reviewer;
mod site;
mod socket;
mod status;
mod tournaments;
mod user_text;

use std::{sync::Arc, time::Duration};

use axum::{Router, middleware, routing::get};
use hexmoot_cluster::{Inbox, Node, RoomRouter};
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use api::make_invitation;
pub use auth::oidc::{OidcProvider, OidcSettings};
pub use config::{Config, RateLimits};
pub use mail::{Mailer, reset_link};
pub use net::capacity::OPEN_FILES_MIN;
pub use net::https::{Https, HttpsSettings, Ports};
pub use site::SiteCache;

use crate::{
    auth::credentials::HASHES_AT_ONCE,
    blocking_pool::BlockingPool,
    feeds::Feeds,
    limits::Limiter,
    net::{headers, https, listener},
    socket::relocation,
};

/// A client that does not take its closing frame in this time finds out by itself.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);

struct AppState {
    config: Config,
    router: RoomRouter,
    limiter: Limiter,
    feeds: Feeds,
    queue_sockets: activity::QueueSockets,
    relocation: relocation::Relocation,
    hasher: BlockingPool,
    dealer: BlockingPool,
    replays: replays::Replays,
    review_asked: Notify,
    picture_checker: BlockingPool,
    page_renderer: BlockingPool,
    site: SiteCache,
    tournaments: tournaments::TournamentCache,
    closing: CancellationToken,
    /// The listener, every connection, and every socket, which outlives its connection's task.
    tasks: TaskTracker,
}

impl AppState {
    fn run_until_closing(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.closing.clone().run_until_cancelled_owned(task));
    }
}

type App = Arc<AppState>;

pub struct Gateway(App);

impl Gateway {
    /// `pages` answers all that is outside `/api`.
    pub fn start(node: Node, inbox: Inbox, ports: Ports, config: Config, pages: Router) -> Gateway {
        let app = Arc::new(AppState {
            router: RoomRouter::start(node, inbox),
            limiter: Limiter::new(&config),
            hasher: BlockingPool::new(HASHES_AT_ONCE),
            dealer: BlockingPool::new(1),
            replays: replays::Replays::new(),
            review_asked: Notify::new(),
            picture_checker: BlockingPool::new(1),
            page_renderer: BlockingPool::new(1),
            site: config.site.clone(),
            tournaments: tournaments::TournamentCache::new(),
            feeds: Feeds::default(),
            queue_sockets: activity::QueueSockets::default(),
            relocation: relocation::Relocation::default(),
            closing: CancellationToken::new(),
            tasks: TaskTracker::new(),
            config,
        });
        let api = api::routes()
            .route("/api/v1/ws", get(socket::upgrade))
            .layer(middleware::from_fn_with_state(app.clone(), http::admit))
            .layer(headers::cors(&app.config))
            .with_state(app.clone());
        let routes = headers::secure(pages.merge(api), &app.config);

        app.run_until_closing(listener::serve(app.clone(), ports.main, ports.https, routes));
        if let Some((port, public_url)) = ports.redirect {
            app.run_until_closing(listener::serve(
                app.clone(),
                port,
                None,
                https::redirect_to(public_url),
            ));
        }
        app.run_until_closing(site::follow(app.clone()));
        app.run_until_closing(limits::tidy(app.clone()));
        app.run_until_closing(presence::keep(app.clone()));
        app.run_until_closing(housekeeping::run(app.clone()));
        app.run_until_closing(activity::report(app.clone()));
        app.run_until_closing(relocation::run(app.clone()));
        app.run_until_closing(tournaments::director::run(app.clone()));
        app.run_until_closing(reviewer::run(app.clone()));
        Gateway(app)
    }

    /// Turns unready, gives the load balancer time to notice, then sends every client elsewhere.
    pub async fn drain(self) {
        let AppState { config, router, closing, tasks, .. } = &*self.0;
        router.node().start_draining().await;
        sleep(config.drain_delay).await;
        closing.cancel();
        tasks.close();
        let _ = timeout(CLOSE_TIMEOUT, tasks.wait()).await;
        router.node().leave().await;
    }
}
