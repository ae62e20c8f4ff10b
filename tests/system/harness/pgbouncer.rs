use std::{fs, fs::Permissions, os::unix::fs::PermissionsExt, process::Stdio};

use tempfile::TempDir;
use tokio::{net::TcpStream, process::Child};

use super::{Postgres, free_port, postgres::program, until};

/// A real pooler in transaction mode, which takes its two connections in turn. Killed when dropped.
pub(crate) struct PgBouncer {
    pub(crate) url: String,
    _child: Child,
    _folder: TempDir,
}

impl PgBouncer {
    pub(crate) async fn before(postgres: &Postgres) -> PgBouncer {
        let (port, folder) = (free_port(), TempDir::new().unwrap());
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={} user=hexmoot\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n\
             ignore_startup_parameters = extra_float_digits\n",
            postgres.port
        );
        let file = folder.path().join("pgbouncer.ini");
        fs::write(&file, settings).unwrap();
        for path in [folder.path(), &file] {
            fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
        }
        let mut command = program("pgbouncer");
        command.arg(file).stderr(Stdio::null()).kill_on_drop(true);
        let child = command.spawn().expect("tests/run installs PgBouncer");
        until("PgBouncer is up", async || TcpStream::connect(("127.0.0.1", port)).await.is_ok())
            .await;
        let url = format!("postgres://hexmoot@127.0.0.1:{port}/postgres");
        PgBouncer { url, _child: child, _folder: folder }
    }
}
