//! Starts the services of one process, and drains them when it is told to stop.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    sync::Arc,
    thread::available_parallelism,
};

use anyhow::{Context, Result};
use futures_util::future::OptionFuture;
use hexmoot_archive::Archive;
use hexmoot_cluster::{Backend, Clock, Node, Role};
use hexmoot_gateway::Gateway;
use hexmoot_matchmaker::Matchmaker;
use hexmoot_room_node::RoomNode;
use hexmoot_telemetry::{Readiness, Telemetry, health_routes, metrics_route};
use tokio::{
    net::TcpListener,
    runtime::{Builder, Runtime},
};

use crate::flags::{self, Clients, Common, Queue, Rooms};

pub(crate) const ARCHIVE_FILE: &str = "archive.sqlite";
const ANY_LOOPBACK_PORT: &str = "127.0.0.1:0";

enum Storage<'a> {
    Folder(&'a Path),
    Redis(&'a str),
}

/// Which services a process runs. `serve` runs all three, by the same code as a cluster.
struct Process<'a> {
    name: &'static str,
    storage: Storage<'a>,
    common: &'a Common,
    gateway: Option<&'a Clients>,
    room_node: Option<&'a Rooms>,
    matchmaker: Option<&'a Queue>,
}

pub(crate) fn serve(
    flags::Serve { data, clients, rooms, queue, common }: flags::Serve,
) -> Result<()> {
    let process = Process::new("hexmoot", Storage::Folder(&data), &common);
    Process {
        gateway: Some(&clients),
        room_node: Some(&rooms),
        matchmaker: Some(&queue),
        ..process
    }
    .run()
}

pub(crate) fn gateway(flags::Gateway { cluster, clients, common }: flags::Gateway) -> Result<()> {
    let process = Process::new("hexmoot-gateway", Storage::Redis(&cluster.redis), &common);
    Process { gateway: Some(&clients), ..process }.run()
}

pub(crate) fn room_node(flags::RoomNode { cluster, rooms, common }: flags::RoomNode) -> Result<()> {
    let process = Process::new("hexmoot-room-node", Storage::Redis(&cluster.redis), &common);
    Process { room_node: Some(&rooms), ..process }.run()
}

pub(crate) fn matchmaker(
    flags::Matchmaker { cluster, queue, common }: flags::Matchmaker,
) -> Result<()> {
    let process = Process::new("hexmoot-matchmaker", Storage::Redis(&cluster.redis), &common);
    Process { matchmaker: Some(&queue), ..process }.run()
}

impl<'a> Process<'a> {
    fn new(name: &'static str, storage: Storage<'a>, common: &'a Common) -> Process<'a> {
        Process { name, storage, common, gateway: None, room_node: None, matchmaker: None }
    }

    fn run(self) -> Result<()> {
        let _telemetry = Telemetry::start(self.common.telemetry(self.name))?;
        runtime(self.common.threads)?.block_on(self.run_until_stopped())
    }

    async fn open_archive(&self) -> Result<Option<Archive>> {
        let url = self.common.database.as_deref().filter(|url| !url.trim().is_empty());
        Ok(match (url, &self.storage) {
            // A matchmaker takes the flag, so that all roles can share their settings.
            _ if self.gateway.is_none() && self.room_node.is_none() => None,
            (Some(url), _) => Some(Archive::open(url).await?),
            (None, Storage::Folder(folder)) => {
                Some(Archive::open_file(&folder.join(ARCHIVE_FILE)).await?)
            }
            (None, Storage::Redis(_)) => None,
        })
    }

    async fn run_until_stopped(self) -> Result<()> {
        let stop = stop_signal()?;
        // Ports come first, so that a taken one is reported before anything has started.
        let public = bind(self.gateway.map(|clients| &*clients.listen), "--listen").await?;
        let default_ops = self.gateway.is_none().then_some(ANY_LOOPBACK_PORT);
        let ops = bind(self.common.ops_listen.as_deref().or(default_ops), "--ops-listen").await?;
        let backend = match self.storage {
            Storage::Folder(folder) => Backend::embedded(folder).await?,
            Storage::Redis(urls) => Backend::redis(urls).await?,
        };

        let archive = self.open_archive().await.context("cannot use the database")?;

        let mut nodes = Vec::new();
        let mut join = async |role| {
            let joined =
                Node::join(backend.clone(), role, self.common.timing(), Clock::system()).await;
            joined.inspect(|(node, _)| nodes.push(node.clone())).context("cannot join the cluster")
        };
        let (mut room_node, mut matchmaker, mut gateway) = (None, None, None);
        if let Some(rooms) = self.room_node {
            if rooms.dev {
                tracing::warn!("developer tools are on, so any player can change their match");
            }
            let (node, inbox) = join(Role::RoomNode).await?;
            room_node = Some(
                RoomNode::start(node, inbox, rooms.config(self.common, archive.clone())).await?,
            );
        }
        if let Some(queue) = self.matchmaker {
            let (node, inbox) = join(Role::Matchmaker).await?;
            matchmaker = Some(Matchmaker::start(node, inbox, queue.config()));
        }
        let joined = if self.gateway.is_some() { Some(join(Role::Gateway).await?) } else { None };
        let is_ready: Readiness = Arc::new(move || nodes.iter().all(Node::is_ready));
        if let (Some((node, inbox)), Some(listener), Some(clients)) = (joined, public, self.gateway)
        {
            announce("Hexmoot is ready: open", &listener)?;
            let pages = hexmoot_web::pages(clients.public_url.clone().flatten())
                .merge(health_routes(is_ready.clone()));
            gateway = Some(Gateway::start(
                node,
                inbox,
                listener,
                clients.config(self.common, archive),
                pages,
            ));
        }
        if let Some(listener) = ops {
            announce("Health and metrics are at", &listener)?;
            tokio::spawn(
                axum::serve(listener, health_routes(is_ready).merge(metrics_route())).into_future(),
            );
        }

        stop.await;
        tracing::info!("draining");
        if let Some(gateway) = gateway {
            gateway.drain().await;
        }
        tokio::join!(
            OptionFuture::from(room_node.map(RoomNode::drain)),
            OptionFuture::from(matchmaker.map(Matchmaker::drain)),
        );
        Ok(())
    }
}

fn runtime(threads: Option<u16>) -> io::Result<Runtime> {
    let half_the_cores = || available_parallelism().map_or(1, |cores| cores.get() / 2);
    match threads.map_or_else(half_the_cores, usize::from) {
        // With nobody to hand work to, a thread makes no calls to wake others.
        0 | 1 => Builder::new_current_thread().enable_all().build(),
        threads => Builder::new_multi_thread().worker_threads(threads).enable_all().build(),
    }
}

async fn bind(address: Option<&str>, flag: &str) -> Result<Option<TcpListener>> {
    let Some(address) = address else { return Ok(None) };
    let listener = TcpListener::bind(address.trim()).await;
    listener.map(Some).with_context(|| {
        format!("cannot listen on {address} (choose another with {flag} HOST:PORT)")
    })
}

fn announce(what: &str, listener: &TcpListener) -> Result<()> {
    let mut address: SocketAddr = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    // Nobody reading is no reason to stop serving.
    let _ = writeln!(io::stdout(), "{what} http://{address}");
    Ok(())
}

/// Listens from this call on, so that no signal during the start is lost.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
