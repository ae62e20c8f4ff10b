//! What to export, by the flags and the standard `OTEL_` variables. The SDK reads the others itself.

use std::env;

use crate::{Config, StartError};

const DEFAULT_TRACE_RATIO: f64 = 0.01;

pub(crate) struct Settings {
    pub(crate) exports_traces: bool,
    pub(crate) exports_metrics: bool,
    pub(crate) trace_ratio: f64,
}

/// A blank one counts as unset, as the specification says.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_lowercase()).filter(|value| !value.is_empty())
}

fn unsupported(name: &str, allowed: &'static str) -> StartError {
    StartError::Variable { name: name.into(), allowed }
}

impl Settings {
    pub(crate) fn read(config: &Config) -> Result<Settings, StartError> {
        let is_enabled = variable("OTEL_SDK_DISABLED").is_none_or(|value| value != "true");
        let exports_traces = is_enabled && exports("TRACES", config.otlp_endpoint.is_some())?;
        let trace_ratio = match config.trace_ratio {
            None if exports_traces => sampler_ratio()?,
            ratio => ratio.unwrap_or(DEFAULT_TRACE_RATIO),
        };
        let exports_metrics = is_enabled && exports("METRICS", false)?;
        Ok(Settings { exports_traces, exports_metrics, trace_ratio })
    }
}

/// Nothing is exported until a collector is named, or the exporter is asked for.
fn exports(signal: &str, has_flag: bool) -> Result<bool, StartError> {
    let of_signal_or_all = |setting: &str| {
        let names = [format!("{signal}_{setting}"), setting.to_owned()];
        names.into_iter().map(|name| format!("OTEL_EXPORTER_OTLP_{name}")).find_map(|name| {
            let value = variable(&name)?;
            Some((name, value))
        })
    };
    let (exporter, endpoint) = (format!("OTEL_{signal}_EXPORTER"), of_signal_or_all("ENDPOINT"));
    let is_wanted = match variable(&exporter).as_deref() {
        None => has_flag || endpoint.is_some(),
        Some("otlp") => true,
        Some("none") => false,
        // They are always served in that form.
        Some("prometheus") if signal == "METRICS" => false,
        Some(_) => return Err(unsupported(&exporter, "otlp or none")),
    };
    if !is_wanted {
        return Ok(false);
    }
    let is_http = |url: &str| url.starts_with("http://") || url.starts_with("https://");
    if let Some((name, _)) = endpoint.filter(|(_, url)| !has_flag && !is_http(url)) {
        return Err(unsupported(&name, "an address such as https://collector:4318"));
    }
    match of_signal_or_all("PROTOCOL") {
        Some((name, protocol)) if protocol != "http/protobuf" => {
            Err(unsupported(&name, "http/protobuf, which collectors take on port 4318"))
        }
        _ => Ok(true),
    }
}

/// Every trace begins at a gateway, so a sampler and its parent-based form are the same.
fn sampler_ratio() -> Result<f64, StartError> {
    const SAMPLER: &str = "OTEL_TRACES_SAMPLER";
    const ARGUMENT: &str = "OTEL_TRACES_SAMPLER_ARG";
    let Some(sampler) = variable(SAMPLER) else { return Ok(DEFAULT_TRACE_RATIO) };
    match sampler.trim_start_matches("parentbased_") {
        "always_on" => Ok(1.0),
        "always_off" => Ok(0.0),
        "traceidratio" => variable(ARGUMENT)
            .map_or(Some(1.0), |ratio| ratio.parse().ok())
            .filter(|ratio| (0.0..=1.0).contains(ratio))
            .ok_or_else(|| unsupported(ARGUMENT, "a number from 0 to 1")),
        _ => Err(unsupported(SAMPLER, "always_on, always_off or traceidratio")),
    }
}
