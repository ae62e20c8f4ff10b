//! An avatar is decoded whole before it is kept.

use std::fs;

use flate2::Crc;
use serde_json::{Value, json};

use crate::harness::*;

const PICTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pictures");

struct Owner {
    _server: Serve,
    http: Http,
    token: String,
}

impl Owner {
    async fn new() -> Owner {
        let server = Serve::start(&["--no-rate-limit"]).await;
        let http = server.http();
        let account = json!({"name": "Ada", "password": "correct horse"});
        let token = http.post("/api/v1/users", account).await.1["access_token"].take();
        Owner { _server: server, http, token: token.as_str().unwrap().into() }
    }

    async fn upload(&self, file: &[u8]) -> (u16, Value) {
        let request = self.http.request("PUT", "/api/v1/me/avatar").bearer_auth(&self.token);
        Http::answer(request.body(file.to_vec())).await
    }

    async fn assert_refused(&self, file: &[u8], wanted: &str, case: &str) {
        let (status, refusal) = self.upload(file).await;
        assert_eq!((status, &refusal["field"]), (400, &json!("avatar")), "{case}: {refusal}");
        assert!(refusal["message"].as_str().unwrap().contains(wanted), "{case}: {refusal}");
    }
}

/// One of `tests/pictures`, which are all 24 by 16, with some bytes replaced after a marker.
fn changed(name: &str, marker: &[u8], skipped: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = fs::read(format!("{PICTURES}/{name}")).unwrap();
    let found = file.windows(marker.len()).position(|window| window == marker).unwrap();
    file[found + marker.len() + skipped..][..bytes.len()].copy_from_slice(bytes);
    file
}

fn png_of_size(width: u32, height: u32) -> Vec<u8> {
    let size = [width.to_be_bytes(), height.to_be_bytes()].concat();
    let (mut file, mut checksum) = (changed("still.png", b"IHDR", 0, &size), Crc::new());
    checksum.update(&file[12..29]);
    file[29..33].copy_from_slice(&checksum.sum().to_be_bytes());
    file
}

fn webp_of_many_large_frames() -> Vec<u8> {
    let mut file = changed("animated.webp", b"VP8X", 8, &[0xff, 3, 0, 0xff, 3, 0]);
    let frames = file.windows(4).position(|window| window == b"ANMF").unwrap();
    file.extend(file[frames..].repeat(16));
    let length = file.len() as u32 - 8;
    file[4..8].copy_from_slice(&length.to_le_bytes());
    file
}

#[tokio::test]
async fn a_whole_picture_is_kept_and_one_that_is_cut_off_is_refused() {
    let owner = Owner::new().await;
    let paths: Vec<_> = fs::read_dir(PICTURES).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(paths.len(), 9);
    for path in paths {
        let file = fs::read(&path).unwrap();
        let (status, account) = owner.upload(&file).await;
        assert_eq!(status, 200, "{path:?}: {account}");
        for length in (30..file.len() - 2).step_by(11) {
            let case = format!("{path:?} cut at {length}");
            owner.assert_refused(&file[..length], "damaged or cut off", &case).await;
        }
        let url = account["user"]["avatar"].as_str().unwrap();
        let served = owner.http.get(url).send().await.unwrap();
        let kind = path.extension().unwrap().to_str().unwrap().replace("jpg", "jpeg");
        assert_eq!(served.headers()["content-type"], format!("image/{kind}"));
        assert_eq!(served.bytes().await.unwrap(), file);
    }
}

#[tokio::test]
async fn an_empty_or_huge_picture_is_refused() {
    let owner = Owner::new().await;
    let gif_frame = |bytes: &[u8]| changed("animated.gif", b",\0\0\0\0", 0, bytes);
    let no_frame = b"GIF89a\x01\0\x01\0\0\0\0;".to_vec();
    for (case, file, wanted) in [
        ("no bytes", vec![], "a PNG, JPEG, WebP or GIF"),
        ("PNG of 0x0", png_of_size(0, 0), "damaged"),
        ("PNG that lacks rows", png_of_size(24, 17), "damaged"),
        ("wide PNG", png_of_size(1_025, 16), "this has 1025 by 16"),
        ("huge JPEG", changed("still.jpg", b"\xff\xc0", 3, &[0xfd; 4]), "65021 by 65021"),
        ("GIF with a huge frame", gif_frame(&[0xff; 4]), "65535 by 65535"),
        ("GIF with an empty frame", gif_frame(&[0; 4]), "0 by 0"),
        ("GIF with no frame", no_frame, "damaged"),
        (
            "WebP with a huge frame",
            changed("animated.webp", b"\x9d\x01\x2a", 0, &[0xff; 4]),
            "16383",
        ),
        ("long WebP", webp_of_many_large_frames(), "too many frames"),
    ] {
        owner.assert_refused(&file, wanted, case).await;
    }
}
