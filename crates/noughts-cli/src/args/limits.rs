//! The flags that limit a search.

use std::time::Duration;

use clap::Args;
use noughts::Limits;

use super::values;
use crate::series::Allowance;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Search limits")]
pub struct LimitFlags {
    /// Time for one position [default: 60 for solve and analyze, no limit with --proof, otherwise
    /// 1. A whole review takes at most 60, or 5 on a board of over 64 cells]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
    /// Positions to visit for one position. Alone, it makes a search repeat exactly
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// How many plies level 3 may look ahead. On gomoku 2 is easy, 5 medium and 6 hard
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u16).range(1..), allow_negative_numbers = true)]
    pub depth: Option<u16>,
    /// The most threads to use [default: all cores, or 1 with --nodes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Megabytes for the search, and for writing its proof [default: 256, 2000 with --proof, or 64 in serve]
    #[arg(long, value_name = "MB", value_parser = values::megabytes)]
    pub memory: Option<usize>,
}

impl LimitFlags {
    pub fn workers(&self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            usize::from,
        )
    }

    pub fn allowance(&self) -> Allowance {
        let alone = self.nodes.is_some() && self.threads.is_none();
        let limits = Limits::new().threads(if alone { 1 } else { self.workers() });
        let limits = self.memory.into_iter().fold(limits, Limits::memory_mb);
        let limits = self.nodes.into_iter().fold(limits, Limits::nodes);
        let depth = self.depth.map(usize::from);
        Allowance { limits, time: self.time, counts_nodes: self.nodes.is_some(), depth }
    }
}
