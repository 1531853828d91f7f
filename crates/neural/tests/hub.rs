//! Downloads, from a mock of Hugging Face on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, mem, thread};

use tempfile::TempDir;
use wordwright_lexicon::Control;
use wordwright_neural::{DEFAULT_MODEL, DEFAULT_REVISION, Hub, NeuralError};

const JSON: &[u8] = br#"{"made_for": "this test"}"#;
/// A safetensors file with no tensors.
const WEIGHTS: &[u8] = b"\x08\0\0\0\0\0\0\0{}      ";
const MODEL: &str = "owner/tiny";

/// How the mock answers a request for a file.
#[derive(Clone, Copy, Default)]
enum Mood {
    #[default]
    Well,
    /// It sends the whole file, whatever range was asked for.
    IgnoresRanges,
    /// It sends ten bytes and hangs up.
    HangsUp,
    /// It sends ten bytes and then nothing.
    Stalls,
    /// It sends this status, content type and body.
    Says(&'static str, &'static str, &'static str),
}

#[derive(Default)]
struct State {
    mood: Mood,
    /// Each request's path, with the first byte that it wanted.
    asked: Vec<(String, usize)>,
}

struct Mock {
    endpoint: String,
    state: Arc<Mutex<State>>,
    home: TempDir,
}

impl Mock {
    fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let endpoint = format!("http://{}/", listener.local_addr().unwrap());
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = shared.clone();
                thread::spawn(move || answer(stream, &state));
            }
        });
        Self { endpoint, state, home: tempfile::tempdir().unwrap() }
    }

    fn hub(&self, variables: &[(&str, &str)]) -> Hub {
        Hub::with_variables(self.home.path(), |name| match name {
            "HF_ENDPOINT" => Some(self.endpoint.clone()),
            _ => variables.iter().find(|(own, _)| *own == name).map(|(_, value)| value.to_string()),
        })
    }

    fn fetch(&self, mood: Mood) -> Result<PathBuf, NeuralError> {
        self.state.lock().unwrap().mood = mood;
        self.hub(&[]).fetch(MODEL, &Control::new())
    }

    /// The requests since the last call.
    fn asked(&self) -> Vec<(String, usize)> {
        mem::take(&mut self.state.lock().unwrap().asked)
    }
}

fn answer(mut stream: TcpStream, state: &Mutex<State>) {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return };
    let range = head.iter().find_map(|line| line.strip_prefix("range: bytes=")?.strip_suffix('-'));
    let start = range.map_or(0, |start| start.parse().unwrap());
    let mood = {
        let mut state = state.lock().unwrap();
        state.asked.push((path.to_owned(), start));
        state.mood
    };
    let file = if path.ends_with(".json") { JSON } else { WEIGHTS };
    let (status, kind, body): (_, _, &[u8]) = match mood {
        _ if path.starts_with("/api/") => {
            ("200", "text/json", br#"{"sha":"abc123","siblings":[]}"#)
        }
        Mood::Says(status, kind, body) => (status, kind, body.as_bytes()),
        Mood::IgnoresRanges => ("200", "text/plain", file),
        _ => ("206", "text/plain", &file[start..]),
    };
    let is_cut = matches!(mood, Mood::HangsUp | Mood::Stalls) && status == "206";
    let head = format!(
        "HTTP/1.1 {status} -\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    let _ = stream.write_all(&[head.as_bytes(), if is_cut { &body[..10] } else { body }].concat());
    if is_cut && matches!(mood, Mood::Stalls) {
        // This returns once the client gives up.
        let _ = stream.read(&mut [0]);
    }
}

fn file_request(file: &str, start: usize) -> (String, usize) {
    (format!("/{MODEL}/resolve/abc123/{file}"), start)
}

/// The bytes of all the files under a folder, but for the note of the revision.
fn bytes_kept(folder: &Path) -> u64 {
    let size = |path: PathBuf| match path.is_dir() {
        _ if path.ends_with("refs") => 0,
        true => bytes_kept(&path),
        false => path.metadata().unwrap().len(),
    };
    fs::read_dir(folder).unwrap().map(|entry| size(entry.unwrap().path())).sum()
}

#[test]
fn only_missing_and_damaged_files_are_downloaded() {
    let mock = Mock::new();
    let weights = mock.fetch(Mood::Well).unwrap().join("model.safetensors");
    assert_eq!(mock.asked().len(), 1 + 3);
    mock.fetch(Mood::Well).unwrap();
    assert_eq!(mock.asked(), []);

    fs::write(&weights, "damaged").unwrap();
    mock.fetch(Mood::Well).unwrap();
    assert_eq!(mock.asked(), [file_request("model.safetensors", 0)]);
    assert_eq!(fs::read(weights).unwrap(), WEIGHTS);
}

#[test]
fn a_broken_download_goes_on_where_it_ended() {
    for mood in [Mood::Well, Mood::IgnoresRanges] {
        let mock = Mock::new();
        assert!(matches!(mock.fetch(Mood::HangsUp), Err(NeuralError::DownloadFailed { .. })));
        assert!(mock.fetch(Mood::Says("200", "text/html", "<p>Sign in</p>")).is_err());
        mock.asked();
        let folder = mock.fetch(mood).unwrap();
        assert_eq!(mock.asked()[0], file_request("config.json", 10));
        assert_eq!(fs::read(folder.join("config.json")).unwrap(), JSON);
    }
}

#[test]
fn a_silent_server_is_given_up_or_stopped() {
    let mock = Mock::new();
    mock.fetch(Mood::HangsUp).unwrap_err();
    mock.state.lock().unwrap().mood = Mood::Stalls;
    let mut hub = mock.hub(&[("HF_HUB_DOWNLOAD_TIMEOUT", "600")]);
    assert_eq!(hub.timeout, Duration::from_secs(600));

    let button = Control::new();
    let control = button.clone().with_progress(move |_| button.cancel());
    assert!(matches!(hub.fetch(MODEL, &control), Err(NeuralError::DownloadStopped { .. })));
    hub.timeout = Duration::from_millis(50);
    let silence = hub.fetch(DEFAULT_MODEL, &Control::new());
    assert!(matches!(silence, Err(NeuralError::DownloadTimedOut { .. })), "{silence:?}");
}

#[test]
fn an_error_page_is_never_kept() {
    let mock = Mock::new();
    for page in [
        Mood::Says("404", "text/plain", "Entry not found"),
        Mood::Says("200", "text/html; charset=utf-8", "<p>Sign in</p>"),
        Mood::Says("200", "application/octet-stream", "<p>Sign in</p>"),
        Mood::Says("206", "application/json", r#"{"error": "Too many requests"}"#),
    ] {
        let error = mock.fetch(page).unwrap_err().to_string();
        assert!(error.contains("resolve/abc123/config.json"), "{error}");
        assert_eq!(bytes_kept(mock.home.path()), 0);
    }
}

#[test]
fn the_default_model_must_be_its_pinned_revision() {
    let mock = Mock::new();
    let other_files = mock.hub(&[]).fetch(DEFAULT_MODEL, &Control::new());
    assert!(matches!(other_files, Err(NeuralError::DownloadDamaged { .. })));
    let path = format!("/{DEFAULT_MODEL}/resolve/{DEFAULT_REVISION}/config.json");
    assert_eq!((mock.asked(), bytes_kept(mock.home.path())), (vec![(path, 0)], 0));
}

#[test]
fn hf_home_holds_the_cache_and_offline_asks_nothing() {
    let (mock, elsewhere) = (Mock::new(), tempfile::tempdir().unwrap());
    let fetch = |offline, name| {
        let home = elsewhere.path().to_str().unwrap();
        mock.hub(&[("HF_HOME", home), ("HF_HUB_OFFLINE", offline)]).fetch(name, &Control::new())
    };
    for name in [MODEL, DEFAULT_MODEL] {
        assert!(matches!(fetch("1", name), Err(NeuralError::ModelOffline { .. })));
    }
    assert_eq!(mock.asked(), []);

    let folder = fetch("0", MODEL).unwrap();
    assert_eq!(folder, elsewhere.path().join("hub/models--owner--tiny/snapshots/abc123"));
    mock.asked();
    assert_eq!((fetch("TRUE", MODEL).unwrap(), mock.asked()), (folder, vec![]));
    assert_eq!(bytes_kept(mock.home.path()), 0);
}

#[test]
fn a_name_cannot_lead_out_of_the_cache() {
    let mock = Mock::new();
    for name in ["", "tiny", "../tiny", "owner/..", "a/b/c", "/tiny", "a/b?c", "a\\b/c"] {
        let refusal = mock.hub(&[]).fetch(name, &Control::new());
        assert!(matches!(refusal, Err(NeuralError::NotAModelName { .. })), "{name}");
    }
    assert_eq!(mock.asked(), []);
}
