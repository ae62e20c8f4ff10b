//! The HTTP side, and the order in which gateways are tried.

use std::time::Duration;

use hexmoot_protocol::{
    CreateRoom, JoinRoom, Joined, Page, PlayableModules, Refusal, RoomCode, SeenStep, StepPage,
    Token,
};
use reqwest::{Method, RequestBuilder};
use serde::{Serialize, de::DeserializeOwned};
use tokio::time::{Instant, sleep};

use crate::Failure;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
const BACKOFF_FIRST: Duration = Duration::from_millis(25);
const BACKOFF_MAX: Duration = Duration::from_secs(1);

/// Uses one gateway until it fails, then the next.
#[derive(Clone)]
pub struct Api {
    http: reqwest::Client,
    urls: Vec<String>,
    current: usize,
    /// How long anything may take before it counts as an error.
    pub(crate) patience: Duration,
}

pub(crate) struct Backoff {
    wait: Duration,
    give_up_at: Instant,
}

impl Backoff {
    pub(crate) fn new(patience: Duration) -> Backoff {
        Backoff { wait: BACKOFF_FIRST, give_up_at: Instant::now() + patience }
    }

    pub(crate) fn start_over(&mut self) {
        self.wait = BACKOFF_FIRST;
    }

    pub(crate) async fn wait(&mut self, after: impl std::fmt::Display) -> Result<(), Failure> {
        if Instant::now() >= self.give_up_at {
            return Err(Failure::TimedOut(format!("the server: {after}")));
        }
        sleep(self.wait.mul_f64(0.5 + fastrand::f64())).await;
        self.wait = (self.wait * 2).min(BACKOFF_MAX);
        Ok(())
    }
}

/// The library is built with TLS for the server's sake, and wants it set up even where it is unused.
pub fn plain_http() -> reqwest::ClientBuilder {
    #[expect(deprecated, reason = "it is the server's provider")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder().tls_certs_only([]).no_proxy()
}

impl Api {
    /// `urls` begin with `http://` and end with no slash. There is at least one.
    pub fn new(urls: Vec<String>, patience: Duration) -> Api {
        let http = plain_http().timeout(REQUEST_TIMEOUT).pool_max_idle_per_host(16);
        Api {
            http: http.build().expect("a client without TLS always builds"),
            urls,
            current: 0,
            patience,
        }
    }

    /// The same, beginning `steps` gateways further on.
    pub(crate) fn shifted(&self, steps: usize) -> Api {
        Api { current: self.current + steps, ..self.clone() }
    }

    pub(crate) fn url(&self) -> &str {
        &self.urls[self.current % self.urls.len()]
    }

    pub(crate) fn move_on(&mut self) {
        self.current += 1;
    }

    pub async fn create(&mut self, room: &CreateRoom) -> Result<Joined, Failure> {
        self.request(|http, url| http.post(format!("{url}/api/v1/rooms")).json(room)).await
    }

    pub async fn join(&mut self, code: RoomCode, name: &str) -> Result<Joined, Failure> {
        let attempt = Some(format!("{:032x}", fastrand::u128(..)));
        let join = JoinRoom {
            player_name: name.into(),
            password: None,
            attempt,
            device: None,
            modules: Some(PlayableModules::all()),
        };
        self.request(|http, url| {
            http.post(format!("{url}/api/v1/rooms/{code}/players")).json(&join)
        })
        .await
    }

    /// All of the match's moves so far.
    pub async fn history(
        &mut self,
        Joined { room: code, token, .. }: &Joined,
    ) -> Result<Vec<SeenStep>, Failure> {
        let mut steps = Vec::new();
        let mut next = Some(0);
        while let Some(from) = next {
            let address = |url: &str| format!("{url}/api/v1/rooms/{code}/moves?from={from}");
            let page: StepPage =
                self.request(|http, url| http.get(address(url)).bearer_auth(&token.0)).await?;
            steps.extend(page.steps);
            next = page.next;
        }
        Ok(steps)
    }

    /// `path` follows `/api/v1`.
    pub(crate) async fn get<T: DeserializeOwned>(&mut self, path: &str) -> Result<T, Failure> {
        self.request(|http, url| http.get(format!("{url}/api/v1{path}"))).await
    }

    /// Every page of a list.
    pub(crate) async fn all<T: DeserializeOwned>(&mut self, path: &str) -> Result<Vec<T>, Failure> {
        let (mut items, mut next) = (Vec::new(), Some(0));
        while let Some(offset) = next {
            let page: Page<T> = self.get(&format!("{path}?limit=100&offset={offset}")).await?;
            items.extend(page.items);
            next = page.next;
        }
        Ok(items)
    }

    pub(crate) async fn send<T: DeserializeOwned>(
        &mut self,
        method: Method,
        path: &str,
        token: Option<&Token>,
        body: &impl Serialize,
    ) -> Result<T, Failure> {
        self.request(|http, url| {
            let request = http.request(method.clone(), format!("{url}/api/v1{path}")).json(body);
            token.iter().fold(request, |request, token| request.bearer_auth(&token.0))
        })
        .await
    }

    async fn request<T: DeserializeOwned>(
        &mut self,
        build: impl Fn(&reqwest::Client, &str) -> RequestBuilder,
    ) -> Result<T, Failure> {
        let mut backoff = Backoff::new(self.patience);
        loop {
            let trouble = match answer(build(&self.http, self.url())).await {
                Ok(Ok(body)) => return Ok(body),
                Ok(Err(refusal)) if !refusal.retryable => return Err(refusal.into()),
                Ok(Err(refusal)) => refusal.to_string(),
                Err(error) => {
                    self.move_on();
                    error.to_string()
                }
            };
            backoff.wait(trouble).await?;
        }
    }
}

async fn answer<T: DeserializeOwned>(
    request: RequestBuilder,
) -> reqwest::Result<Result<T, Refusal>> {
    let response = request.send().await?;
    Ok(if response.status().is_success() {
        Ok(response.json().await?)
    } else {
        Err(response.json().await?)
    })
}
