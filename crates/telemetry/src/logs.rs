//! Sets up logging and the export of traces, once for a process.

use std::io::{IsTerminal, stderr};

use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{ExporterBuildError, SpanExporter, WithExportConfig};
use opentelemetry_sdk::{Resource, trace::SdkTracerProvider};
use tracing::Level;
use tracing_subscriber::{
    EnvFilter, Layer,
    filter::{FilterExt, ParseError, Targets, filter_fn},
    fmt,
    layer::SubscriberExt,
    util::SubscriberInitExt,
};

use crate::{
    log_queue::LogQueue,
    traces::{SAMPLE_RATIO, SPANS},
};

pub struct Config {
    /// The `service.name` of traces.
    pub service: &'static str,
    pub log_filter: String,
    pub json_logs: bool,
    /// The base URL of a collector that takes OTLP over HTTP.
    pub otlp_endpoint: Option<String>,
    pub trace_ratio: f64,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("the log filter is not valid: {0}")]
    Filter(#[from] ParseError),
    #[error("cannot export traces: {0}")]
    Exporter(#[from] ExporterBuildError),
}

/// Sends the last spans and lines when it is dropped. Start and drop it outside the async runtime.
pub struct Telemetry {
    provider: Option<SdkTracerProvider>,
    _log_queue: LogQueue,
}

impl Telemetry {
    pub fn start(config: Config) -> Result<Telemetry, StartError> {
        // The WebSocket library logs whole frames, tokens included, at its lower levels.
        let may_hold_secrets = |target: &str| target.contains("tungstenite");
        let is_logged =
            filter_fn(move |metadata| metadata.is_event() && !may_hold_secrets(metadata.target()));
        // Without the hints, no level is ever ruled out ahead of its call.
        let filter = EnvFilter::try_new(&config.log_filter)?
            .and(is_logged.with_max_level_hint(Level::TRACE));
        // Nothing reads the libraries' spans, which would cost every actor's message.
        let is_made = filter_fn(|metadata| metadata.is_event() || metadata.target() == SPANS)
            .with_max_level_hint(Level::TRACE);
        let (writer, log_queue) = LogQueue::start();
        let lines = fmt::layer().with_writer(writer).with_ansi(stderr().is_terminal());
        let lines = match config.json_logs {
            true => lines.json().flatten_event(true).with_span_list(false).boxed(),
            false => lines.boxed(),
        };

        let provider =
            config.otlp_endpoint.map(|base| exporter(config.service, &base)).transpose()?;
        let spans = provider.as_ref().map(|provider| {
            SAMPLE_RATIO.get_or_init(|| config.trace_ratio);
            let layer = tracing_opentelemetry::layer().with_tracer(provider.tracer("hexmoot"));
            layer.with_location(false).with_filter(Targets::new().with_target(SPANS, Level::INFO))
        });
        tracing_subscriber::registry()
            .with(lines.with_filter(filter))
            .with(spans)
            .with(is_made)
            .init();
        std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panic")));
        Ok(Telemetry { provider, _log_queue: log_queue })
    }
}

fn exporter(service: &'static str, base: &str) -> Result<SdkTracerProvider, ExporterBuildError> {
    let endpoint = format!("{}/v1/traces", base.trim_end_matches('/'));
    let exporter = SpanExporter::builder().with_http().with_endpoint(endpoint).build()?;
    let resource = Resource::builder().with_service_name(service).build();
    Ok(SdkTracerProvider::builder().with_resource(resource).with_batch_exporter(exporter).build())
}

impl Drop for Telemetry {
    fn drop(&mut self) {
        if let Some(Err(error)) = self.provider.as_ref().map(SdkTracerProvider::shutdown) {
            tracing::warn!(%error, "the last spans were not exported");
        }
    }
}
