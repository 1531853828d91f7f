//! The server, over a real socket on this machine.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use wordwright_engine::{Control, Engine};
use wordwright_server::Server;

const STREAMED: &str = "Accept: application/x-ndjson";

/// Far longer than any stop takes, and far shorter than the work in `endless`.
const PATIENCE: Duration = Duration::from_secs(40);

struct Client(SocketAddr);

struct Response {
    status: u16,
    head: String,
    body: BufReader<TcpStream>,
}

impl Client {
    fn of_new_server() -> Self {
        let server = Server::bind(Engine::in_memory(), "127.0.0.1", 0).unwrap();
        let address = server.address();
        thread::spawn(|| server.run());
        Self(address)
    }

    /// HTTP/1.0 has no chunks: a body is all that comes before the connection closes.
    fn open(&self, line: &str, header: &str, body: &str) -> TcpStream {
        let mut head = vec![format!("{line} HTTP/1.0"), format!("Content-Length: {}", body.len())];
        head.extend((!header.starts_with("Host")).then(|| format!("Host: {}", self.0)));
        head.extend((!header.is_empty()).then(|| header.to_owned()));
        let mut socket = TcpStream::connect(self.0).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.write_all(format!("{}\r\n\r\n{body}", head.join("\r\n")).as_bytes()).unwrap();
        socket
    }

    fn send(&self, line: &str, header: &str, body: &str) -> Response {
        let mut body = BufReader::new(self.open(line, header, body));
        let mut head = String::new();
        while body.read_line(&mut head).unwrap() > "\r\n".len() {}
        Response { status: head.split(' ').nth(1).unwrap().parse().unwrap(), head, body }
    }

    fn post(&self, operation: &str, fields: &Value) -> Response {
        self.send(&format!("POST /api/v1/{operation}"), "", &fields.to_string())
    }

    /// Starts long work that goes on until it is stopped.
    fn endless(&self) -> Response {
        self.send("POST /api/v1/scrabble/autoplay", STREAMED, &endless_fields())
    }

    /// Waits until long work gets this status.
    fn await_long_lane(&self, status: u16) {
        let started = Instant::now();
        // No games is an error, so the request takes a place only for a moment.
        let no_games = json!({"games": 0, "players": ["best", "best"]});
        while self.post("scrabble/autoplay", &no_games).status != status {
            assert!(started.elapsed() < PATIENCE, "long work never got {status}");
            thread::sleep(Duration::from_millis(20));
        }
    }
}

fn endless_fields() -> String {
    json!({"language": "tr", "games": 100_000, "players": ["best", "best"], "iterations": 20})
        .to_string()
}

impl Response {
    fn header(&self, name: &str) -> &str {
        let value = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_else(|| panic!("no {name} in {}", self.head))
    }

    fn text(mut self) -> String {
        let mut text = String::new();
        self.body.read_to_string(&mut text).unwrap();
        text
    }

    fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    fn assert_refusal(self, status: u16, cause: &str) {
        assert_eq!(self.status, status);
        let error = self.json();
        assert!(error["error"]["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn an_answer_is_that_of_the_batch_protocol() {
    let fields = json!({"language": "tr", "pattern": "bel__", "rack": "GE"});
    let served = Client::of_new_server().post("words/find", &fields);
    assert_eq!((served.status, served.header("content-type")), (200, "application/json"));

    let mut line = fields;
    line["op"] = "words/find".into();
    assert_eq!(served.text(), Engine::in_memory().run_json(&line.to_string(), &Control::new()));
}

#[test]
fn a_bad_request_gets_its_status_and_its_cause() {
    let client = Client::of_new_server();
    client.post("words/find", &json!({"rack": "7"})).assert_refusal(400, "rack");
    client.post("words/find", &json!({"rakc": "a"})).assert_refusal(400, "rakc");
    client.post("words/find", &json!([])).assert_refusal(400, "object");
    client.send("POST /api/v1/words/find", "", "{").assert_refusal(400, "not JSON");
    client.send("GET /nothing.js", "", "").assert_refusal(404, "nothing.js");
}

#[test]
fn an_unknown_operation_gets_404_and_the_error_of_the_batch_protocol() {
    let client = Client::of_new_server();
    let batch = Engine::in_memory().without_files();
    for name in ["words/fnid", "words", "words/find/more", "words/%FF"] {
        let expected = batch.run_json(&json!({ "op": name }).to_string(), &Control::new());
        for method in ["GET", "POST"] {
            let served = client.send(&format!("{method} /api/v1/{name}"), "", "");
            assert_eq!((served.status, served.text()), (404, expected.clone()));
        }
    }
}

#[test]
fn a_wrong_method_is_told_the_right_one() {
    let client = Client::of_new_server();
    for (line, allowed) in [
        ("GET /api/v1/words/find", "POST"),
        ("GET /api/v1/jobs/1", "DELETE"),
        ("POST /api/v1/openapi.json", "GET,HEAD"),
    ] {
        let refused = client.send(line, "", "");
        assert_eq!(refused.header("allow"), allowed);
        refused.assert_refusal(405, "does not take");
    }
}

#[test]
fn stopping_work_that_is_not_there_is_no_error() {
    let client = Client::of_new_server();
    for ticket in ["0123456789abcdef", "%FF"] {
        assert_eq!(client.send(&format!("DELETE /api/v1/jobs/{ticket}"), "", "").status, 204);
    }
}

#[test]
fn an_answer_is_streamed_only_to_a_client_that_accepts_that() {
    let client = Client::of_new_server();
    for (accept, media_type) in [
        ("*/*", "application/json"),
        ("application/json, application/x-ndjson;q=0", "application/json"),
        ("text/plain, Application/X-NDJSON; q=0.5", "application/x-ndjson"),
    ] {
        let answer = client.send("POST /api/v1/store/list", &format!("Accept: {accept}"), "");
        assert_eq!(answer.header("content-type"), media_type, "{accept}");
    }
}

#[test]
fn a_streamed_error_is_the_last_line_of_a_200() {
    let answer =
        Client::of_new_server().send("POST /api/v1/words/find", STREAMED, r#"{"rack": "1"}"#);
    assert_eq!(answer.status, 200);
    let text = answer.text();
    let line: Value = serde_json::from_str(text.strip_suffix('\n').unwrap()).unwrap();
    assert_eq!(line["error"]["code"], "invalid_input");
}

#[test]
fn a_request_over_a_limit_is_refused() {
    let client = Client::of_new_server();
    client.post("words/find", &json!({"top": 10_001})).assert_refusal(400, "10000");
    client.post("hangman/simulate", &json!({"games": 100_001})).assert_refusal(400, "100000");
    client.post("scrabble/best", &json!({"seconds": 120.5})).assert_refusal(400, "120");
    let too_long = " ".repeat((1 << 20) + 1);
    client.send("POST /api/v1/words/find", "", &too_long).assert_refusal(413, "1 MiB");

    let all = client.post("words/find", &json!({"language": "tr", "top": 0})).json();
    assert!(all["total"].as_u64().unwrap() > 10_000);
    assert_eq!(all["words"].as_array().unwrap().len(), 10_000);
}

#[test]
fn no_request_reaches_a_file_or_the_store() {
    let client = Client::of_new_server();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    client.post("words/find", &json!({"lexicon": file})).assert_refusal(404, "no lexicon");
    client.post("scrabble/replay", &json!({"file": file})).assert_refusal(403, "file");
    client.post("lexicon/remove", &json!({})).assert_refusal(404, "no operation");
    client.send("GET /../eslint.config.js", "", "").assert_refusal(404, "nothing");
}

#[test]
fn only_the_servers_own_pages_may_call_it() {
    let client = Client::of_new_server();
    let list = |header: &str| client.send("POST /api/v1/lexicon/list", header, "");
    list("Host: other.example").assert_refusal(403, "other.example");
    list("Origin: http://other.example").assert_refusal(403, "other.example");
    list("Origin: null").assert_refusal(403, "null");
    assert_eq!(list(&format!("Origin: http://{}", client.0)).status, 200);
}

#[test]
fn the_app_comes_with_a_policy_and_can_be_cached() {
    let client = Client::of_new_server();
    let page = client.send("GET /", "", "");
    assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
    let known = format!("If-None-Match: {}", page.header("etag"));
    assert!(page.text().contains("<title>Wordwright</title>"));
    assert_eq!(client.send("GET /", &known, "").status, 304);
    assert_eq!(client.send("GET /main.js", &known, "").status, 200);
}

#[test]
fn long_work_reports_progress_and_stops_with_its_result_so_far() {
    let client = Client::of_new_server();
    let mut work = client.endless();
    let mut first = String::new();
    work.body.read_line(&mut first).unwrap();
    let progress = &serde_json::from_str::<Value>(&first).unwrap()["progress"];
    assert!(progress["stage"].is_string() && progress["done"].is_u64(), "{first}");
    assert!(progress.get("total").is_some_and(|total| total.is_u64() || total.is_null()));

    assert_eq!(client.send(&format!("DELETE {}", work.header("location")), "", "").status, 202);
    let last: Value = serde_json::from_str(work.text().lines().last().unwrap()).unwrap();
    assert!(last["warnings"].to_string().contains("result so far"), "{last}");
}

#[test]
fn long_work_is_bounded_holds_up_no_hint_and_ends_when_its_client_leaves() {
    let client = Client::of_new_server();
    let streamed = client.endless();
    let plain = client.open("POST /api/v1/scrabble/autoplay", "", &endless_fields());
    // The second has no head to wait for, and must not lose its place to a request that follows.
    assert_eq!(client.post("lexicon/list", &json!({})).status, 200);
    client.await_long_lane(429);
    assert_eq!(client.endless().header("retry-after"), "1");
    let hint = json!({"language": "tr", "board": "_e_i_e", "strategy": "consistent"});
    assert_eq!(client.post("hangman/hint", &hint).status, 200);

    drop(plain);
    client.await_long_lane(400);
    let _successor = client.endless();
    client.await_long_lane(429);
    drop(streamed);
    client.await_long_lane(400);
}

#[test]
fn a_client_that_sends_nothing_or_half_a_header_is_dropped() {
    let client = Client::of_new_server();
    let sockets = ["", "POST /api/v1/words/find HTTP/1.1\r\nHo"].map(|start| {
        let mut socket = TcpStream::connect(client.0).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.write_all(start.as_bytes()).unwrap();
        socket
    });
    for mut socket in sockets {
        socket.read_to_end(&mut Vec::new()).expect("the server closes the connection");
    }
}

/// Each operation's name, and the fields of its request and of its reply.
fn documented_operations(client: &Client) -> Vec<(String, Value, Value)> {
    let document = client.send("GET /api/v1/openapi.json", "", "").json();
    let fields = |body: &Value| body["content"]["application/json"]["schema"]["properties"].clone();
    let operation = |(path, methods): (&String, &Value)| {
        let post = methods.get("post")?;
        Some((
            path[1..].to_owned(),
            fields(&post["requestBody"]),
            fields(&post["responses"]["200"]),
        ))
    };
    document["paths"].as_object().unwrap().iter().filter_map(operation).collect()
}

#[test]
fn no_reply_can_be_taken_for_progress_or_an_error() {
    for (name, _, reply) in documented_operations(&Client::of_new_server()) {
        assert!(reply["warnings"].is_object(), "{name}");
        assert!(reply["progress"].is_null() && reply["error"].is_null(), "{name}");
    }
}

#[test]
fn the_openapi_document_offers_no_field_that_takes_only_a_file() {
    let client = Client::of_new_server();
    for (name, request, _) in documented_operations(&client) {
        for field in ["csv", "file", "gcg", "gcg_folder", "output", "report", "svg_folder", "tree"]
        {
            assert!(request[field].is_null(), "{name} offers {field}");
        }
        if name == "wheel/eval" {
            assert!(request["puzzles"].is_object());
            client.post(&name, &json!({"puzzles": "mine"})).assert_refusal(404, "archive");
        }
    }
}

#[test]
fn the_openapi_document_describes_what_is_offered() {
    let document = Client::of_new_server().send("GET /api/v1/openapi.json", "", "").json();
    let find = &document["paths"]["/words/find"]["post"];
    let request = &find["requestBody"]["content"]["application/json"]["schema"]["properties"];
    let reply = &find["responses"]["200"]["content"]["application/json"]["schema"]["properties"];
    assert_eq!(request["top"]["maximum"], 10_000);
    assert!(request["language"].is_object() && reply["warnings"].is_object());
    assert_eq!(reply["words"]["items"]["properties"]["word"]["type"], "string");
    assert!(document["paths"]["/lexicon/add"].is_null());
    assert!(!document.to_string().contains("```"));
}
