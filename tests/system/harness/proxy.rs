//! A TCP proxy that can silently stop carrying bytes, as a broken network does.

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
    task::JoinSet,
};
use tokio_util::task::AbortOnDropHandle;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cut {
    Nothing,
    Everything,
    /// The client can still write and be answered, but hears no message.
    Subscriptions,
}

pub(crate) struct Proxy {
    pub(crate) url: String,
    cut: watch::Sender<Cut>,
    _task: AbortOnDropHandle<()>,
}

impl Proxy {
    pub(crate) async fn before(port: u16) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("redis://{}", listener.local_addr().unwrap());
        let (cut, watched) = watch::channel(Cut::Nothing);
        let task = tokio::spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((client, _)) = listener.accept().await {
                connections.spawn(carry(client, port, watched.clone()));
            }
        });
        Proxy { url, cut, _task: AbortOnDropHandle::new(task) }
    }

    pub(crate) fn cut(&self, cut: Cut) {
        self.cut.send_replace(cut);
    }
}

/// Bytes that are held up arrive late, once the cut is mended.
async fn carry(mut client: TcpStream, port: u16, mut cut: watch::Receiver<Cut>) -> Option<()> {
    let mut server = TcpStream::connect(("127.0.0.1", port)).await.ok()?;
    client.set_nodelay(true).and(server.set_nodelay(true)).ok()?;
    let (mut asked, mut answered) = (vec![0; 65_536], vec![0; 65_536]);
    let mut is_subscription = false;
    loop {
        let (bytes, to) = tokio::select! {
            read = client.read(&mut asked) => (&asked[..read.ok()?], &mut server),
            read = server.read(&mut answered) => (&answered[..read.ok()?], &mut client),
        };
        if bytes.is_empty() {
            return None;
        }
        cut.wait_for(|&cut| cut == Cut::Nothing || (cut == Cut::Subscriptions && !is_subscription))
            .await
            .ok()?;
        // From the server's confirmation on, so that subscribing seems to work.
        is_subscription |= bytes.windows(10).any(|word| word == b"ssubscribe");
        to.write_all(bytes).await.ok()?;
    }
}
