//! What a page may load and run.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// Allows the inline scripts of `index`, by their hashes, and no others.
pub(crate) fn content_security_policy(index: &str) -> String {
    let scripts = index.split("<script>").skip(1).filter_map(|rest| rest.split_once("</script>"));
    // Browsers hash a script after turning CRLF into LF.
    let hash = |script: &str| BASE64_STANDARD.encode(Sha256::digest(script.replace("\r\n", "\n")));
    let hashes: String = scripts.map(|(script, _)| format!(" 'sha256-{}'", hash(script))).collect();
    format!(
        "default-src 'self'; script-src 'self'{hashes}; img-src 'self' data:; object-src 'none'; \
         base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
}
