//! The server, over plain HTTP on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::{Server, run, serve};
use serde_json::{Value, json};

fn send(server: &Server, head: &str, body: &str) -> String {
    let mut stream = TcpStream::connect(&server.host).unwrap();
    let length = body.len();
    // A server that refuses a request need not read all of it.
    let _ = write!(stream, "{head}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}");
    let mut answer = Vec::new();
    let _ = stream.read_to_end(&mut answer);
    String::from_utf8(answer).unwrap()
}

fn post(server: &Server, body: &str) -> String {
    send(
        server,
        "POST /v1/series HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json",
        body,
    )
}

fn ask(server: &Server, body: Value) -> Value {
    serde_json::from_str(post(server, &body.to_string()).split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[test]
fn only_its_own_host_and_origin_are_answered() {
    let server = serve();
    let own = &server.host;
    assert!(own.starts_with("127.0.0.1:"));
    for (headers, status) in [
        (format!("Host: {own}\r\nOrigin: http://{own}"), "200"),
        ("Host: LOCALHOST:80".into(), "200"),
        ("Host: example.test".into(), "403"),
        ("Host: localhost.example.test:80".into(), "403"),
        (format!("Host: {own}\r\nOrigin: http://example.test"), "403"),
        (format!("Host: {own}\r\nOrigin: http://127.0.0.1:1"), "403"),
        (format!("Host: {own}\r\nOrigin: null"), "403"),
    ] {
        let answer = send(&server, &format!("GET / HTTP/1.1\r\n{headers}"), "");
        assert_eq!(&answer[9..12], status, "{headers}");
        assert!(answer.contains("content-security-policy: default-src 'none'"));
    }
}

#[test]
fn every_file_of_the_page_is_served() {
    let server = serve();
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("page");
    for file in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap().replace("index.html", "");
        let answer = send(&server, &format!("GET /{name} HTTP/1.1\r\nHost: localhost"), "");
        let text = std::fs::read_to_string(file.path()).unwrap();
        assert!(answer.ends_with(&text) || name == "view.d.ts", "{name}");
    }
}

#[test]
fn a_bad_or_large_request_is_refused() {
    let server = serve();
    assert_eq!(&post(&server, "{")[9..12], "400");
    assert_eq!(&post(&server, r#"{"series": "{}"}"#)[9..12], "422");
    assert_eq!(&post(&server, &json!({"commands": vec!["new"; 9]}).to_string())[9..12], "422");
    assert_eq!(&post(&server, &" ".repeat(530_000))[9..12], "413");
}

#[test]
fn the_series_waits_for_the_computer_and_refuses_a_second_move() {
    let server = serve();
    let first = ask(&server, json!({"commands": [{"level": 3}, {"play": 0}, {"play": 1}]}));
    assert_eq!(
        (&first["view"]["record"], &first["view"]["thinking"]),
        (&json!("classic a3"), &json!(true))
    );
    assert_eq!(first["refusal"], "Wait: the computer is thinking.");
    // Any server can go on with it, because none keeps a game.
    let second = ask(&serve(), json!({"series": first["series"], "think": true}));
    assert_eq!(second["view"]["record"], "classic a3 b2");
}

#[test]
fn a_series_whose_fields_disagree_is_still_answered() {
    let server = serve();
    let review =
        ask(&server, json!({"commands": [{"open": "classic a1 b1 b2"}, "review"], "think": true}));
    let mut series: Value = serde_json::from_str(review["series"].as_str().unwrap()).unwrap();
    (series["plies"], series["level"], series["record"]) =
        (json!(usize::MAX), json!(0), json!("-- 0"));
    series["study"]["Found"]["ply"] = json!(usize::MAX);
    series["study"]["Found"]["unknown"] = json!([usize::MAX, 0]);
    for command in ["undo", "redo", "resume", "punish", "hint", "new"] {
        let answer = ask(
            &server,
            json!({"series": series.to_string(), "commands": [command], "think": true}),
        );
        assert_eq!(answer["view"]["columns"], 2, "{command}");
    }
}

#[test]
fn level_3_is_called_unbeatable_only_where_that_is_proved() {
    let server = serve();
    for (game, name) in [
        ("classic", "Unbeatable"),
        ("strip 9", "Unbeatable"),
        ("classic b2 b3", "Best"),
        ("4x3", "Best"),
        ("gomoku", "Best"),
    ] {
        assert_eq!(
            ask(&server, json!({"commands": [{"open": game}]}))["view"]["opponents"]
                .as_array()
                .unwrap()
                .last()
                .unwrap()["description"],
            name,
            "{game}"
        );
    }
}

#[test]
fn a_busy_port_gets_advice() {
    let server = serve();
    let second = run(&format!("serve --no-open --port {}", server.host.split(':').nth(1).unwrap()));
    assert!(
        second.status == 1 && second.err.contains("in use") && second.err.contains("--port 0"),
        "{second:?}"
    );
}
