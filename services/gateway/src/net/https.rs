//! HTTPS with a certificate from an ACME authority, which checks the domain over this same port.

use std::{path::PathBuf, sync::Arc, time::Duration};

use anyhow::Context;
use axum::{Router, http::Uri, response::Redirect};
use futures_util::StreamExt;
use rustls::{ClientConfig, ServerConfig};
use rustls_acme::{AcmeConfig, EventOk, caches::DirCache, is_tls_alpn_challenge};
use rustls_platform_verifier::ConfigVerifierExt;
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    time::timeout,
};
use tokio_rustls::{LazyConfigAcceptor, server::TlsStream};
use tokio_util::{either::Either, task::AbortOnDropHandle};

pub(crate) type Encrypted = Box<TlsStream<TcpStream>>;
/// A client's connection, past any handshake.
pub(crate) type Stream = Either<TcpStream, Encrypted>;

pub struct HttpsSettings {
    pub domain: String,
    /// The URL of the authority's directory.
    pub authority: String,
    /// For the keys and the certificate. It must be private.
    pub folder: PathBuf,
}

pub struct Https {
    for_clients: Arc<ServerConfig>,
    for_challenges: Arc<ServerConfig>,
    _renewal: AbortOnDropHandle<()>,
}

/// Where a gateway listens.
pub struct Ports {
    pub main: TcpListener,
    /// With it, `main` speaks only HTTPS.
    pub https: Option<Https>,
    /// Plain HTTP, where all is redirected to this URL.
    pub redirect: Option<(TcpListener, String)>,
}

impl Https {
    /// The library fetches the certificate, and renews it when a third of its life is left.
    pub fn start(
        HttpsSettings { domain, authority, folder }: HttpsSettings,
    ) -> anyhow::Result<Https> {
        let trust = ClientConfig::with_platform_verifier()
            .context("cannot read the system's certificate authorities")?;
        let config = AcmeConfig::new_with_client_config([&domain], trust.into());
        let mut state = config.directory(authority).cache(DirCache::new(folder)).state();
        let (for_clients, for_challenges) =
            (state.default_rustls_config(), state.challenge_rustls_config());
        let renewal = tokio::spawn(async move {
            while let Some(event) = state.next().await {
                match event {
                    Ok(EventOk::DeployedNewCert) => tracing::info!(domain, "has a new certificate"),
                    Ok(EventOk::DeployedCachedCert) => {
                        tracing::info!(domain, "has its stored certificate")
                    }
                    Ok(EventOk::CertCacheStore | EventOk::AccountCacheStore) => {}
                    Err(error) => tracing::error!(
                        domain, %error,
                        "cannot get a certificate yet: the domain must lead to this server's port 443"
                    ),
                }
            }
        });
        Ok(Https { for_clients, for_challenges, _renewal: AbortOnDropHandle::new(renewal) })
    }

    /// `None` for a handshake that fails or takes too long, and for the authority's check.
    pub(crate) async fn accept(
        &self,
        stream: TcpStream,
        time_limit: Duration,
    ) -> Option<Encrypted> {
        let handshake = async {
            let hello = LazyConfigAcceptor::new(Default::default(), stream).await.ok()?;
            if is_tls_alpn_challenge(&hello.client_hello()) {
                hello.into_stream(self.for_challenges.clone()).await.ok()?.shutdown().await.ok()?;
                return None;
            }
            hello.into_stream(self.for_clients.clone()).await.ok().map(Box::new)
        };
        // Boxed, so that a plain connection keeps no space for it.
        timeout(time_limit, Box::pin(handshake)).await.ok()?
    }
}

pub(crate) fn redirect_to(public_url: String) -> Router {
    Router::new().fallback(async move |uri: Uri| {
        let path =
            uri.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/'));
        Redirect::permanent(&format!("{public_url}{}", path.unwrap_or("/")))
    })
}
