//! One trace follows a command across processes. The gateway decides whether to sample it, and a
//! command that is not sampled costs no span anywhere.

use std::{collections::HashMap, sync::OnceLock};

use opentelemetry::propagation::TextMapPropagator;
use opentelemetry_sdk::propagation::TraceContextPropagator;
use serde::{Deserialize, Serialize};
use tracing::Span;
use tracing_opentelemetry::OpenTelemetrySpanExt;

/// The target of the spans that are exported.
pub const SPANS: &str = "hexmoot_trace";
const HEADER: &str = "traceparent";

pub(crate) static SAMPLE_RATIO: OnceLock<f64> = OnceLock::new();

pub fn is_sampled() -> bool {
    SAMPLE_RATIO.get().is_some_and(|&ratio| fastrand::f64() < ratio)
}

/// A W3C `traceparent`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TraceParent(String);

impl TraceParent {
    pub fn of(span: &Span) -> Option<TraceParent> {
        if span.is_disabled() {
            return None;
        }
        let mut headers = HashMap::new();
        TraceContextPropagator::new().inject_context(&span.context(), &mut headers);
        headers.remove(HEADER).map(TraceParent)
    }

    /// Makes a span that has not been entered yet a child of this one.
    pub fn adopt(self, span: Span) -> Span {
        let headers = HashMap::from([(HEADER.to_owned(), self.0)]);
        // Fails only where this process exports no traces.
        let _ = span.set_parent(TraceContextPropagator::new().extract(&headers));
        span
    }
}
