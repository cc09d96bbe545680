//! A double click on Linux, with scripts in the place of the browser and the terminal.

use std::{
    fs,
    io::Write,
    os::unix::fs::symlink,
    path::Path,
    process::{Command, Stdio},
};

use reqwest::Method;
use serde_json::json;
use tempfile::TempDir;

use crate::node::{Node, command, command_through, eventually};

/// A desktop whose browser and terminal only note what they were asked to open.
struct Desktop(TempDir);

impl Desktop {
    fn new() -> Desktop {
        let home = TempDir::new().unwrap();
        for program in ["xdg-open", "xdg-terminal-exec"] {
            symlink(
                concat!(env!("CARGO_MANIFEST_DIR"), "/tests/serve/note.sh"),
                home.path().join(program),
            )
            .unwrap();
        }
        Desktop(home)
    }

    fn home(&self) -> &Path {
        self.0.path()
    }

    fn surround(&self, mut command: Command) -> Command {
        command.env("PATH", format!("{}:/usr/bin:/bin", self.home().display()));
        command.env("DISPLAY", ":none").env("XDG_CURRENT_DESKTOP", "test");
        command.env_remove("GUTI_LISTEN").env("GUTI_PORT", "0").stdin(Stdio::piped());
        command
    }

    /// The program with no arguments, in a window of its own. Its log would come before its address.
    fn double_click(&self) -> Command {
        let script = "exec script --quiet --return --command \"exec '$0'\" /dev/null";
        let mut command = self.surround(command_through(&["/bin/sh", "-c", script], self.home()));
        command.env("GUTI_LOG_LEVEL", "error");
        command
    }

    fn opened(&self) -> Vec<String> {
        let notes = fs::read_to_string(self.home().join("opened")).unwrap_or_default();
        notes.lines().map(str::to_owned).collect()
    }

    /// The page that was opened after so many others.
    async fn page(&self, after: usize) -> String {
        eventually(async || self.opened().len() > after).await;
        self.opened().remove(after)
    }
}

#[tokio::test]
async fn a_double_click_opens_the_link_a_second_a_new_one_and_the_next_mornings_the_code() {
    let desktop = Desktop::new();
    let node = Node::start(&mut desktop.double_click());
    let (start, first) = (format!("{}/set-up#", node.url), desktop.page(0).await);
    assert!(first.starts_with(&start), "{first}");

    let mut again = desktop.double_click();
    let mut second = Node::spawn(again.env("GUTI_PORT", node.url.rsplit(':').next().unwrap()));
    assert!(second.line().contains("is running already"));
    let (link, mita) = (desktop.page(1).await, node.sign_up("mita").await);
    assert_ne!(link, first);
    for (method, route, body) in [
        (Method::POST, "set-up", json!({"secret": link.strip_prefix(&start).unwrap()})),
        (Method::PUT, "moderation/network", json!({"classroom": true})),
    ] {
        let request = node.request(method, &format!("/api/v1/{route}")).header("cookie", &mita);
        request.json(&body).send().await.unwrap().error_for_status().unwrap();
    }
    // `script` passes it on, and waits.
    node.stop_with("TERM");

    let node = Node::start(&mut desktop.double_click());
    let port = node.url.rsplit(':').next().unwrap();
    assert_eq!(desktop.page(2).await, format!("http://127.0.0.1:{port}/set-up"));
    node.stop_with("TERM");
}

#[test]
fn no_browser_is_opened_for_a_script_over_ssh_in_a_container_or_with_no_display() {
    let desktop = Desktop::new();
    let mut starts = vec![desktop.surround(command(desktop.home()))];
    for variables in [
        [("SSH_CONNECTION", "somewhere")].as_slice(),
        &[("DISPLAY", "")],
        &[("container", "podman"), ("XDG_CURRENT_DESKTOP", "")],
    ] {
        starts.push(desktop.double_click());
        starts.last_mut().unwrap().envs(variables.iter().copied());
    }
    for mut start in starts {
        let printed = Node::start(&mut start).stop_and_read_the_rest();
        assert!(printed.contains("/set-up#") && !printed.contains("window"), "{printed}");
    }
    assert_eq!(desktop.opened(), [""; 0]);
}

#[test]
fn an_error_stays_in_a_window_of_its_own_until_enter_is_pressed() {
    let desktop = Desktop::new();
    let (keys, mut keyboard) = std::io::pipe().unwrap();
    let mut window = Node::spawn(desktop.double_click().env("GUTI_DATABASE", "?").stdin(keys));
    assert!(window.line().starts_with("error: "));
    assert!(window.line().starts_with("Press Enter"));
    keyboard.write_all(b"\n").unwrap();
    assert_eq!(window.wait().code(), Some(1));
}

#[test]
fn started_by_a_file_manager_it_moves_to_a_terminal_but_not_from_a_shell() {
    let desktop = Desktop::new();
    let mut start = desktop.surround(command(desktop.home()));
    // With no data folder it ends before it would take the usual port.
    start.env_remove("GUTI_PORT").env("XDG_DATA_HOME", "/dev/null");
    assert!(start.output().unwrap().status.success());
    assert!(!start.env("TERM", "xterm").output().unwrap().status.success());
    let program = fs::canonicalize(env!("CARGO_BIN_EXE_sholo-guti")).unwrap();
    assert_eq!(desktop.opened(), [program.to_str().unwrap()]);
}
