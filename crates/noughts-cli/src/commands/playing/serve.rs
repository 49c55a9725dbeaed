//! `noughts serve`

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Result, anyhow};

use crate::args::playing::Serve;
use crate::console::warn;
use crate::server;

/// A fixed port keeps bookmarks and links working from one run to the next.
const USUAL_PORT: u16 = 3033;
/// Less than elsewhere, since several searches may run at once.
const USUAL_MEMORY_MB: usize = 64;

pub fn run(mut args: Serve) -> Result<()> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match args.port {
        None => bind(USUAL_PORT).or_else(|_| bind(0))?,
        Some(port) => bind(port).map_err(|error| {
            let cause = if error.kind() == ErrorKind::AddrInUse { "it is in use".into() } else { error.to_string() };
            anyhow!("cannot listen on port {port}: {cause}. Name another, or use --port 0 for a free one")
        })?,
    };
    let address = format!("http://{}/", listener.local_addr()?);
    writeln!(io::stdout(), "Noughts is at {address}")?;
    warn("Ctrl-C stops the server");
    if !args.no_open {
        std::thread::spawn(move || {
            if open::that(&address).is_err() {
                warn(format_args!("found no browser to open. Open {address} in one yourself"));
            }
        });
    }
    args.limits.memory.get_or_insert(USUAL_MEMORY_MB);
    server::serve(listener, args.limits.allowance(), args.chance.seed())?;
    Ok(())
}
