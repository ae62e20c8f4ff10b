use hexmoot_protocol::RoomCode;

use super::{Load, Process, RedisServer, free_port, hexmoot, until};

/// The three roles as real processes.
pub(crate) struct Cluster {
    pub(crate) gateways: Vec<Process>,
    pub(crate) room_nodes: Vec<Process>,
    pub(crate) matchmaker: Process,
    redis: String,
    variables: Vec<(String, String)>,
}

impl Cluster {
    /// Two gateways, two room nodes and a matchmaker.
    pub(crate) async fn start(redis: &str) -> Cluster {
        Cluster::start_with(redis, 2, &[]).await
    }

    pub(crate) async fn start_with(
        redis: &str,
        size: usize,
        variables: &[(&str, &str)],
    ) -> Cluster {
        let variables: Vec<_> =
            variables.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let matchmaker = start(&["matchmaker"], redis, &variables).await;
        let mut cluster = Cluster {
            gateways: vec![],
            room_nodes: vec![],
            matchmaker,
            redis: redis.into(),
            variables,
        };
        for _ in 0..size {
            cluster.room_nodes.push(cluster.start_role(&["room-node"]).await);
        }
        for _ in 0..size {
            cluster
                .gateways
                .push(cluster.start_gateway(&format!("127.0.0.1:{}", free_port())).await);
        }
        cluster
    }

    pub(crate) async fn start_role(&self, arguments: &[&str]) -> Process {
        start(arguments, &self.redis, &self.variables).await
    }

    pub(crate) async fn start_gateway(&self, address: &str) -> Process {
        self.start_role(&["gateway", "--listen", address.trim_start_matches("http://")]).await
    }

    pub(crate) fn load(&self, rooms: usize) -> Load {
        self.paced_load(rooms, 5)
    }

    pub(crate) fn paced_load(&self, rooms: usize, pace_ms: u64) -> Load {
        Load::start(&self.gateways.iter().collect::<Vec<_>>(), rooms, pace_ms)
    }

    /// The place in `room_nodes` of the one with the most rooms, which has at least one.
    pub(crate) async fn busiest_node(&self) -> usize {
        let mut loads = vec![];
        for node in &self.room_nodes {
            loads.push(node.metric("rooms").await as usize);
        }
        let busiest = (0..loads.len()).max_by_key(|&place| loads[place]).unwrap();
        assert!(loads[busiest] > 0);
        busiest
    }

    pub(crate) async fn is_listed(&self, room: RoomCode) -> bool {
        let (_, list) = self.gateways[0].http().fetch("/api/v1/rooms").await;
        list["rooms"]
            .as_array()
            .is_some_and(|rooms| rooms.iter().any(|row| row["code"] == room.as_str()))
    }

    pub(crate) async fn wait_until_none_is_ready(&self) {
        for process in self.gateways.iter().chain(&self.room_nodes) {
            until("it has lost touch", async || process.status_of("/readyz").await == 503).await;
            assert_eq!(process.status_of("/healthz").await, 200);
        }
    }
}

async fn start(arguments: &[&str], redis: &str, variables: &[(String, String)]) -> Process {
    let mut command = hexmoot(arguments);
    command
        .env("HEXMOOT_REDIS", redis)
        .env("HEXMOOT_NO_RATE_LIMIT", "1")
        .envs(variables.iter().cloned());
    Process::start(&mut command).await
}

impl RedisServer {
    /// With a cluster on it.
    pub(crate) async fn and_cluster(settings: &[&str]) -> (RedisServer, Cluster) {
        let redis = RedisServer::start(settings).await;
        let cluster = Cluster::start(&redis.url()).await;
        (redis, cluster)
    }
}
