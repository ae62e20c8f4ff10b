//! The OpenID Connect provider: the authorization code flow, with PKCE.
//!
//! The state, the nonce and the verifier all follow from one secret that the browser's tab keeps. So any
//! gateway can finish what another began, and an answer is of no use in another browser.

use std::{fmt, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use hexmoot_protocol::{Fault, Identity, OidcFinish, OidcStarted, Token};
use hexmoot_room::Digest;
use openidconnect::{
    AuthType, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointMaybeSet,
    EndpointNotSet, EndpointSet, HttpRequest, HttpResponse, IssuerUrl, Nonce, OAuth2TokenResponse,
    PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, Scope, StandardClaims, TokenResponse,
    core::{
        CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreGenderClaim,
        CoreProviderMetadata, CoreUserInfoClaims,
    },
};
use parking_lot::Mutex;
use tokio::time::Instant;
use url::Host;

use crate::auth::credentials::new_token;

const CALLBACK_PATH: &str = "/oidc/callback";
const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
/// How long the provider's endpoints and keys are kept. A token that fails its check ends that sooner.
const DISCOVERY_LIFE: Duration = Duration::from_mins(10);

type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;

pub struct OidcSettings {
    pub issuer: String,
    pub client_id: String,
    pub client_secret: Option<String>,
    /// For the button. By default it is the issuer's host.
    pub name: Option<String>,
    pub public_url: String,
}

pub struct OidcProvider {
    pub(crate) name: String,
    issuer: IssuerUrl,
    client_id: ClientId,
    client_secret: Option<ClientSecret>,
    callback: RedirectUrl,
    http: reqwest::Client,
    discovered: Mutex<Option<(Instant, Arc<Client>)>>,
}

impl fmt::Debug for OidcProvider {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OidcProvider({})", self.issuer.as_str())
    }
}

fn derive(secret: &Token, purpose: &str) -> String {
    hex::encode(Digest::of_text(&format!("oidc:{purpose}:{}", secret.0)).0)
}

fn verifier(secret: &Token) -> PkceCodeVerifier {
    PkceCodeVerifier::new(derive(secret, "verifier"))
}

/// The cause goes to the operator, who alone can mend it.
fn logged<E: Into<anyhow::Error>>(fault: Fault) -> impl FnOnce(E) -> Fault {
    |error| {
        tracing::warn!(
            error = format!("{:#}", error.into()),
            "sign-in through the provider failed"
        );
        fault
    }
}

fn name_in(claims: &StandardClaims<CoreGenderClaim>) -> Option<String> {
    let full_name = || Some(claims.name()?.get(None)?.to_string());
    claims.preferred_username().map(|name| name.to_string()).or_else(full_name)
}

impl OidcProvider {
    /// It is first asked when somebody signs in, so the server starts while it is away.
    pub fn new(settings: OidcSettings) -> anyhow::Result<OidcProvider> {
        let issuer = IssuerUrl::new(settings.issuer)
            .context("the issuer is an address such as https://id.example.org")?;
        let is_local = match issuer.url().host() {
            Some(Host::Domain(name)) => name == "localhost",
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            None => false,
        };
        ensure!(
            issuer.url().scheme() == "https" || is_local,
            "the issuer must begin with https://"
        );
        let http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
        Ok(OidcProvider {
            name: settings
                .name
                .unwrap_or_else(|| issuer.url().host_str().unwrap_or_default().into()),
            issuer,
            client_id: ClientId::new(settings.client_id),
            client_secret: settings.client_secret.map(ClientSecret::new),
            callback: RedirectUrl::new(settings.public_url + CALLBACK_PATH)?,
            http: http.timeout(REQUEST_TIMEOUT).build()?,
            discovered: Mutex::default(),
        })
    }

    pub(crate) async fn start(&self) -> Result<OidcStarted, Fault> {
        let (client, (secret, _)) = (self.client(DISCOVERY_LIFE).await?, new_token());
        let (state, nonce) = (derive(&secret, "state"), derive(&secret, "nonce"));
        let flow = CoreAuthenticationFlow::AuthorizationCode;
        let (url, ..) = client
            .authorize_url(flow, || CsrfToken::new(state), || Nonce::new(nonce))
            .add_scope(Scope::new("profile".into()))
            .set_pkce_challenge(PkceCodeChallenge::from_code_verifier_sha256(&verifier(&secret)))
            .url();
        Ok(OidcStarted { url: url.into(), secret })
    }

    /// Gives who has signed in, and what the provider calls them.
    pub(crate) async fn finish(
        &self,
        OidcFinish { secret, code, state }: OidcFinish,
    ) -> Result<(Identity, Option<String>), Fault> {
        if state != derive(&secret, "state") {
            return Err(Fault::ProviderRefused);
        }
        let (client, send) = (self.client(DISCOVERY_LIFE).await?, |request| self.send(request));
        let exchange = client.exchange_code(AuthorizationCode::new(code.0));
        let exchange = exchange.map_err(logged(Fault::ProviderRefused))?;
        let tokens = exchange.set_pkce_verifier(verifier(&secret)).request_async(&send).await;
        // Not the library's error, which may quote an answer with tokens in it.
        let tokens = tokens.map_err(|error| anyhow::anyhow!("no tokens: {error}"));
        let tokens = tokens.map_err(logged(Fault::ProviderRefused))?;
        let id_token =
            tokens.id_token().context("no ID token").map_err(logged(Fault::ProviderRefused))?;

        let nonce = Nonce::new(derive(&secret, "nonce"));
        let check = |client: &Client| {
            // Some providers add their project to the audience. This client must still be in it.
            let verifier = client.id_token_verifier().set_other_audience_verifier_fn(|_| true);
            id_token.claims(&verifier, &nonce).cloned()
        };
        let claims = match check(&client) {
            Ok(claims) => claims,
            // The provider may have a new key.
            Err(_) => check(&*self.client(Duration::ZERO).await?)
                .map_err(logged(Fault::ProviderRefused))?,
        };
        let subject = claims.subject().clone();
        let mut name = claims.preferred_username().map(|name| name.to_string());
        if name.is_none()
            && let Ok(asking) =
                client.user_info(tokens.access_token().clone(), Some(subject.clone()))
        {
            let info: Option<CoreUserInfoClaims> = asking.request_async(&send).await.ok();
            name = info.and_then(|info| name_in(info.standard_claims()));
        }
        Ok((Identity { issuer: self.issuer.to_string(), subject: subject.to_string() }, name))
    }

    async fn client(&self, age_max: Duration) -> Result<Arc<Client>, Fault> {
        let kept = || self.discovered.lock();
        if let Some((_, client)) = kept().as_ref().filter(|(at, _)| at.elapsed() < age_max) {
            return Ok(client.clone());
        }
        let send = |request| self.send(request);
        let metadata = CoreProviderMetadata::discover_async(self.issuer.clone(), &send).await;
        let metadata = metadata.map_err(logged(Fault::ProviderAway))?;
        let methods = metadata.token_endpoint_auth_methods_supported();
        let auth_type = match methods {
            Some(methods) if !methods.contains(&CoreClientAuthMethod::ClientSecretBasic) => {
                AuthType::RequestBody
            }
            _ => AuthType::BasicAuth,
        };
        let (id, secret) = (self.client_id.clone(), self.client_secret.clone());
        let client = CoreClient::from_provider_metadata(metadata, id, secret);
        let client =
            Arc::new(client.set_redirect_uri(self.callback.clone()).set_auth_type(auth_type));
        *kept() = Some((Instant::now(), client.clone()));
        Ok(client)
    }

    /// The library's own adapter is for an older reqwest.
    fn send(
        &self,
        request: HttpRequest,
    ) -> impl Future<Output = reqwest::Result<HttpResponse>> + Send + use<> {
        let http = self.http.clone();
        async move {
            let answer = http.execute(request.try_into()?).await?;
            let mut response = HttpResponse::default();
            (*response.status_mut(), *response.headers_mut()) =
                (answer.status(), answer.headers().clone());
            *response.body_mut() = answer.bytes().await?.into();
            Ok(response)
        }
    }
}
