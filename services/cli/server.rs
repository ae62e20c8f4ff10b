//! Starts the services of one process, and drains them when it is told to stop.

use std::{
    io::{self, Write},
    path::Path,
    pin::pin,
    sync::Arc,
    thread::{self, available_parallelism},
};

use anyhow::{Context, Result, ensure};
use futures_util::future::OptionFuture;
use hexmoot_archive::Archive;
use hexmoot_cluster::{Backend, Node, Role};
use hexmoot_gateway::{Gateway, Https, OPEN_FILES_MIN, Ports, SiteCache};
use hexmoot_matchmaker::Matchmaker;
use hexmoot_room_node::RoomNode;
use hexmoot_telemetry::{METRICS, Readiness, Telemetry, health_routes, serve_ops};
use tokio::runtime::{Builder, Runtime};

use crate::{
    data::ARCHIVE_FILE,
    flags::{self, Clients, Common, Queue, Rooms, given},
    ports::{PublicPorts, bind, local_url},
    readiness,
    signals::stop_signal,
};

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
    /// Only with a domain.
    https: Option<&'a flags::Https>,
    room_node: Option<&'a Rooms>,
    matchmaker: Option<&'a Queue>,
}

struct Services {
    gateway: Option<Gateway>,
    room_node: Option<RoomNode>,
    matchmaker: Option<Matchmaker>,
}

pub(crate) fn serve(
    flags::Serve { data, clients, https, rooms, queue, common }: flags::Serve,
) -> Result<()> {
    let process = Process::new("hexmoot", Storage::Folder(&data), &common);
    Process {
        gateway: Some(&clients),
        https: https.domain().map(|_| &https),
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
        Process {
            name,
            storage,
            common,
            gateway: None,
            https: None,
            room_node: None,
            matchmaker: None,
        }
    }

    fn run(self) -> Result<()> {
        if let Some(clients) = self.gateway {
            clients.check(self.common)?;
        }
        let _telemetry = Telemetry::start(self.common.telemetry(self.name))?;
        let runtime = runtime(self.common.threads)?;
        METRICS.count_tasks_of(runtime.handle());
        let outcome = runtime.block_on(self.run_until_stopped());
        // Dropping it would wait for a name that is still being looked up.
        runtime.shutdown_background();
        outcome
    }

    async fn open_archive(&self) -> Result<Option<Archive>> {
        Ok(match (given(&self.common.database), &self.storage) {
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
        let mut stop = pin!(stop_signal()?);
        let services = tokio::select! {
            services = self.start() => services?,
            () = &mut stop => return Ok(()),
        };
        stop.await;
        services.drain().await;
        Ok(())
    }

    async fn start(&self) -> Result<Services> {
        let open_files_max = rlimit::increase_nofile_limit(u64::MAX)
            .context("cannot raise the limit on open files")?;
        let open_files_max = usize::try_from(open_files_max).unwrap_or(usize::MAX);
        ensure!(
            self.gateway.is_none() || open_files_max >= OPEN_FILES_MIN,
            "the hard limit on open files is {open_files_max}, and at least {OPEN_FILES_MIN} are needed"
        );
        // Ports come first, so that a taken one is reported before anything has started.
        let public = self.gateway.map(|clients| PublicPorts::open(clients, self.https));
        let public = OptionFuture::from(public).await.transpose()?;
        let default_ops = self.gateway.is_none().then_some(ANY_LOOPBACK_PORT);
        let ops = given(&self.common.ops_listen).or(default_ops);
        let ops = OptionFuture::from(ops.map(|address| bind(address, "--ops-listen")))
            .await
            .transpose()?;
        let backend = match self.storage {
            Storage::Folder(folder) => Backend::embedded(folder).await?,
            Storage::Redis(urls) => Backend::redis(urls).await?,
        };

        let archive = self.open_archive().await.context("cannot use the database")?;

        let mut nodes = Vec::new();
        let mut join = async |role| {
            let joined = Node::join(backend.clone(), role, self.common.timing()).await;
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
        let has_rooms = room_node.is_some();
        let readiness: Readiness = Arc::new(move || readiness::health(&nodes, has_rooms));
        let mut announcements = String::new();
        if let (Some((node, inbox)), Some(public), Some(clients)) = (joined, public, self.gateway) {
            let (ports, url) = self.secure(public, clients)?;
            announcements += &format!("Hexmoot is ready: open {url}\n");
            let public_url = clients.public_url.clone().flatten().or(self.https.map(|_| url));
            let site = SiteCache::read_from(archive.as_ref()).await;
            let config = clients.config(
                self.common,
                public_url.clone(),
                archive,
                site.clone(),
                open_files_max,
            )?;
            let pages = hexmoot_web::pages(public_url, move || site.name());
            let pages = pages.merge(health_routes(readiness.clone()));
            gateway = Some(Gateway::start(node, inbox, ports, config, pages));
        }
        if let Some(listener) = ops {
            announcements += &format!("Health and metrics are at {}\n", local_url(&listener)?);
            tokio::spawn(serve_ops(listener, readiness));
        }
        // Nobody reading is no reason to stop serving.
        thread::spawn(move || io::stdout().write_all(announcements.as_bytes()));
        Ok(Services { gateway, room_node, matchmaker })
    }

    /// Adds HTTPS if there is a domain. It also gives the address to open.
    fn secure(
        &self,
        PublicPorts { main, redirect }: PublicPorts,
        clients: &Clients,
    ) -> Result<(Ports, String)> {
        let settings = match (self.https, &self.storage) {
            (Some(https), Storage::Folder(data)) => https.settings(data)?,
            _ => None,
        };
        let Some(settings) = settings else {
            let url = local_url(&main)?;
            return Ok((Ports { main, https: None, redirect: None }, url));
        };
        // The authority comes to port 443, so that is where visitors come too, whatever leads from it to here.
        let url =
            clients.public_url.clone().flatten().unwrap_or(format!("https://{}", settings.domain));
        let redirect = redirect.map(|listener| (listener, url.clone()));
        Ok((Ports { main, https: Some(Https::start(settings)?), redirect }, url))
    }
}

impl Services {
    async fn drain(self) {
        tracing::info!("draining");
        if let Some(gateway) = self.gateway {
            gateway.drain().await;
        }
        tokio::join!(
            OptionFuture::from(self.room_node.map(RoomNode::drain)),
            OptionFuture::from(self.matchmaker.map(Matchmaker::drain)),
        );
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
