//! Every ordered pair of players, and the table that comes of it.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use itertools::Itertools;
use noughts::{Board, Cell, Dice, Game, Mark, Outcome, Position};
use parking_lot::Mutex;
use rayon::prelude::*;

use crate::{EntryTest, Fault, Kind, Mind, Player, Settings, in_parallel, replay};

/// How long the caller may go without being asked whether to stop.
const HEARTBEAT: Duration = Duration::from_millis(50);
/// The most games that may be finished and not yet counted.
const QUEUE: usize = 1024;

/// A game, kept small.
pub struct Record {
    pub moves: Vec<Cell>,
    /// The fault that ended it.
    pub fault: Option<Box<Fault>>,
    /// Whether that is the player's first fault of its kind in this pair. Such a game is kept.
    pub is_new_fault: bool,
}

impl Record {
    pub fn game(&self, board: Board) -> Game {
        replay(board, &self.moves)
    }
}

/// The games of two players, with the same one as x.
#[derive(Default)]
pub struct Pair {
    /// x, then o, here and below.
    pub players: [usize; 2],
    /// On the board: a fault is counted apart.
    pub wins: [u32; 2],
    pub draws: u32,
    /// By kind, how many, and the first of them.
    pub faults: [BTreeMap<Kind, (u32, Fault)>; 2],
    pub records: Vec<Record>,
}

impl Pair {
    fn count(&mut self, (game, fault): Played, kept: u32) {
        let mover = game.moves().len() % 2;
        let is_new_fault =
            fault.as_ref().is_some_and(|it| !self.faults[mover].contains_key(&it.kind));
        if self.records.len() < kept as usize || is_new_fault {
            let (moves, fault) = (game.moves().to_vec(), fault.clone().map(Box::new));
            self.records.push(Record { moves, fault, is_new_fault });
        }
        match (fault, game.position().outcome()) {
            (Some(fault), _) => self.faults[mover].entry(fault.kind).or_insert((0, fault)).0 += 1,
            (_, Some(Outcome::Won(_))) => self.wins[1 - mover] += 1,
            _ => self.draws += 1,
        }
    }

    pub fn fault_count(&self, side: usize) -> u32 {
        self.faults[side].values().map(|fault| fault.0).sum()
    }

    /// A win scores 1, a draw 0.5, and a fault -1 and 1 to the opponent.
    fn points(&self, side: usize) -> f64 {
        f64::from(self.wins[side] + self.fault_count(1 - side)) + f64::from(self.draws) / 2.0
            - f64::from(self.fault_count(side))
    }
}

#[derive(Default)]
pub struct Standing {
    pub player: usize,
    /// From 1. Level points share a place.
    pub place: usize,
    pub points: f64,
    /// The points against each player, in the order of the players.
    pub against: Vec<f64>,
    pub faults: BTreeMap<Kind, (u32, Fault)>,
}

pub struct Tournament {
    pub board: Board,
    pub names: Vec<String>,
    /// The names for people to read, with `level 1` for `1`.
    pub titles: Vec<String>,
    pub pairs: Vec<Pair>,
    pub games_played: u64,
    pub games_planned: u64,
}

pub fn entry_tests(players: &mut [Player], threads: usize) -> Vec<Vec<EntryTest>> {
    in_parallel(players.iter_mut().collect(), threads, Player::entry_tests)
}

/// A game, and any fault of the side to move, which ended it.
type Played = (Game, Option<Fault>);

/// The games of two players, without end. No other thread gets either of them meanwhile.
fn games_of(
    board: Board,
    players: &[Mutex<Player>],
    [x, o]: [usize; 2],
    mut dice: Dice,
) -> impl Iterator<Item = Played> {
    // Always locking the lower one first rules out a deadlock.
    let mut sides = [x.min(o), x.max(o)].map(|index| players[index].lock());
    if x > o {
        sides.reverse();
    }
    std::iter::repeat_with(move || {
        let (mut game, mut dice) =
            (Game::new(Position::new(board)), Dice::seeded(dice.next_seed()));
        while game.position().outcome().is_none() {
            match sides[game.moves().len() % 2].choose(&game, dice.next_seed()) {
                Ok(cell) => game.play(cell).expect("an answer holds only free cells"),
                Err(fault) => return (game, Some(fault)),
            }
        }
        (game, None)
    })
}

impl Tournament {
    /// Plays `games` for each ordered pair, and keeps the first `kept` of them.
    ///
    /// `stops` is asked often, also while a bot thinks. If it says so, the games that are finished
    /// are returned at once, and the bots run on until [`crate::kill_all`].
    pub fn play(
        board: Board,
        players: Vec<Player>,
        [games, kept]: [u32; 2],
        settings: &Settings,
        stops: impl Fn(&Self) -> bool,
    ) -> Self {
        let count = players.len();
        let pairs = (0..count).cartesian_product(0..count).filter(|&(x, o)| {
            x != o && players[x].can_take(Mark::X) && players[o].can_take(Mark::O)
        });
        let pairs = pairs.map(|(x, o)| Pair { players: [x, o], ..Pair::default() }).collect_vec();
        // Each pair has its dice before any thread starts, so the order of play does not matter.
        let mut dice = Dice::seeded(settings.seed);
        let fixtures = pairs.iter().map(|pair| (pair.players, Dice::seeded(dice.next_seed())));
        // Pairs with the same sum have no player in common, so threads seldom wait for each other.
        let fixtures =
            fixtures.enumerate().sorted_by_key(|(_, ([x, o], _))| (x > o, (x + o) % count));
        let title = |player: &Player| match player.mind {
            Mind::Level(..) => format!("level {}", player.name),
            _ => player.name.clone(),
        };
        let mut event = Self {
            board,
            names: players.iter().map(|player| player.name.clone()).collect(),
            titles: players.iter().map(title).collect(),
            games_played: 0,
            games_planned: pairs.len() as u64 * u64::from(games),
            pairs,
        };

        let (results, finished) = mpsc::sync_channel(QUEUE);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(settings.threads.min(count)).build();
        pool.expect("the system starts a few threads").spawn(move || {
            let players = players.into_iter().map(Mutex::new).collect_vec();
            // It ends early once nobody listens.
            fixtures.par_bridge().try_for_each(|(index, (seats, dice))| {
                let mut played = games_of(board, &players, seats, dice).take(games as usize);
                played.try_for_each(|each| results.send((index, each)).ok())
            });
        });
        loop {
            let result = finished.recv_timeout(HEARTBEAT);
            // A game that ends with the interrupt may have been ended by it.
            if stops(&event) {
                return event;
            }
            match result {
                Ok((index, played)) => {
                    event.pairs[index].count(played, kept);
                    event.games_played += 1;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return event,
            }
        }
    }

    pub fn is_complete(&self) -> bool {
        self.games_played == self.games_planned
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let count = self.names.len();
        let blank = |player| Standing { player, against: vec![0.0; count], ..Standing::default() };
        let mut table = (0..count).map(blank).collect_vec();
        for (pair, side) in self.pairs.iter().cartesian_product(0..2) {
            let standing = &mut table[pair.players[side]];
            standing.points += pair.points(side);
            standing.against[pair.players[1 - side]] += pair.points(side);
            for (&kind, (number, fault)) in &pair.faults[side] {
                standing.faults.entry(kind).or_insert_with(|| (0, fault.clone())).0 += number;
            }
        }
        table.sort_by(|a, b| b.points.total_cmp(&a.points));
        for index in 0..count {
            table[index].place =
                1 + table.partition_point(|other| other.points > table[index].points);
        }
        table
    }
}
