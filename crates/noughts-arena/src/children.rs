//! The processes that we have started, none of which may outlive us.

use std::collections::BTreeMap;
use std::io;
use std::process::{Command, ExitStatus};

use parking_lot::Mutex;
use process_wrap::std::{ChildWrapper, CommandWrap};

type Children = BTreeMap<u32, Box<dyn ChildWrapper>>;

static CHILDREN: Mutex<Children> = Mutex::new(BTreeMap::new());

pub fn count() -> usize {
    CHILDREN.lock().len()
}

/// Starts a process in a group of its own, and gives its id.
pub fn start(command: Command) -> io::Result<u32> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut children = CHILDREN.lock();
    insure(&children);
    let child = command.spawn()?;
    let id = child.id();
    children.insert(id, child);
    insure(&children);
    #[cfg(target_os = "linux")]
    cap_memory(id);
    Ok(id)
}

pub fn status(id: u32) -> Option<ExitStatus> {
    CHILDREN.lock().get_mut(&id)?.try_wait().ok()?
}

/// Kills a child and its own children.
pub fn kill(id: u32) {
    let mut children = CHILDREN.lock();
    if let Some(mut child) = children.remove(&id) {
        let _ = child.start_kill();
        insure(&children);
        drop(children);
        let _ = child.wait();
    }
}

/// Kills every child and their own children. The program must exit next: no more can start.
pub fn kill_all() {
    let mut children = CHILDREN.lock();
    for child in children.values_mut() {
        let _ = child.start_kill();
    }
    std::mem::forget(children);
}

/// Has the children killed if we end without doing it. A shell keeps the latest list of their
/// groups, and kills them when its input closes, which it does however we end.
#[cfg(unix)]
fn insure(children: &Children) {
    use std::io::Write;
    use std::os::unix::process::CommandExt;
    use std::process::{ChildStdin, Stdio};
    use std::sync::LazyLock;

    use itertools::Itertools;

    const SCRIPT: &str = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";
    static SHELL: LazyLock<Option<ChildStdin>> = LazyLock::new(|| {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).process_group(0).current_dir("/");
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?.stdin
    });
    if let Some(mut shell) = SHELL.as_ref() {
        let groups = children.keys().map(|id| format!("-{id}")).join(" ");
        let _ = shell.write_all(format!("{groups}\n").as_bytes());
    }
}

/// Puts us in a job, which children inherit, and which Windows kills when our handle to it closes.
#[cfg(windows)]
fn insure(_children: &Children) {
    static JOB: std::sync::Once = std::sync::Once::new();
    JOB.call_once(|| {
        let mut limits = win32job::ExtendedLimitInfo::new();
        if let Ok(job) = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()) {
            let _ = job.assign_current_process();
            job.into_handle();
        }
    });
}

#[cfg(target_arch = "wasm32")]
fn insure(_children: &Children) {}

#[cfg(target_os = "linux")]
fn cap_memory(id: u32) {
    const BYTES: u64 = 1 << 30;
    // It fails only where a lower cap is in force already, or the child has ended.
    let _ = rlimit::prlimit(id as i32, rlimit::Resource::DATA, Some((BYTES, BYTES)), None);
}
