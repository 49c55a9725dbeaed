//! A map from positions to values in bounded memory, shared by all threads.
//!
//! It is never wrong: it compares whole keys, and an entry is read and written under its shard's
//! lock. When it is full it forgets what was cheapest to find.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use super::key::{Key, Sets};
use crate::rules::Bits;
use crate::solver::side::Side;

const SHARDS: usize = 128;
/// The neighbouring slots that a key may use.
const WAYS: usize = 4;

#[derive(Clone)]
struct Entry<const C: usize, V> {
    sets: Sets<C>,
    /// `None` in a free slot.
    mover: Option<Side>,
    /// The logarithm of the nodes that it took.
    cost: u8,
    value: V,
}

impl<const C: usize, V: Default> Entry<C, V> {
    fn new(sets: Sets<C>, mover: Option<Side>) -> Self {
        Self { sets, mover, cost: 0, value: V::default() }
    }

    #[inline]
    fn is_for(&self, key: &Key<C>) -> bool {
        self.sets == key.sets && self.mover == Some(key.mover)
    }
}

#[derive(Default)]
struct Shard<const C: usize, V> {
    buckets: Vec<[Entry<C, V>; WAYS]>,
    used: usize,
}

impl<const C: usize, V: Clone + Default> Shard<C, V> {
    fn index(&self, key: &Key<C>) -> usize {
        (((key.hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    /// The key's entry, made in the cheapest slot if there is none.
    fn entry(&mut self, key: &Key<C>) -> Option<&mut Entry<C, V>> {
        let index = self.index(key);
        let bucket = self.buckets.get_mut(index)?;
        let entry = bucket.iter_mut().min_by_key(|entry| (!entry.is_for(key), entry.cost))?;
        if !entry.is_for(key) {
            self.used += usize::from(entry.cost == 0);
            *entry = Entry::new(key.sets, Some(key.mover));
        }
        Some(entry)
    }

    /// Grows when half full, to at most `most` buckets, if the system has the memory.
    fn make_room(&mut self, most: usize) {
        let size = (self.buckets.len() * 4).clamp(1.min(most), most);
        let mut buckets = Vec::new();
        if 2 * self.used < WAYS * self.buckets.len()
            || size == self.buckets.len()
            || buckets.try_reserve_exact(size).is_err()
        {
            return;
        }
        buckets.resize(size, std::array::from_fn(|_| Entry::new([Bits::NONE; 3], None)));
        let old = std::mem::replace(self, Self { buckets, used: 0 });
        for entry in old.buckets.into_iter().flatten() {
            if let Some(mover) = entry.mover
                && let Some(slot) = self.entry(&Key::of_sets(entry.sets, mover, 0))
            {
                *slot = entry;
            }
        }
    }
}

/// Each shard grows by itself, so a small question sets little up and no pause is long.
pub struct Store<const C: usize, V> {
    shards: LazyLock<Vec<Mutex<Shard<C, V>>>>,
    most_buckets: AtomicUsize,
    /// The bytes of a bucket, with what its values own.
    bucket: usize,
}

impl<const C: usize, V: Clone + Default + Send + 'static> Store<C, V> {
    pub fn new() -> Self {
        Self::owning(0)
    }

    /// For values that each own up to `bytes` more on the heap.
    pub fn owning(bytes: usize) -> Self {
        let shards =
            LazyLock::new((|| (0..SHARDS).map(|_| Mutex::default()).collect()) as fn() -> _);
        let bucket = WAYS * (size_of::<Entry<C, V>>() + bytes);
        Self { shards, most_buckets: AtomicUsize::new(0), bucket }
    }

    /// Lets the store grow to `bytes`. A shard that is larger already is emptied.
    pub fn limit_to(&self, bytes: usize) {
        // A quarter is kept back for a shard's old copy and the gaps that growth leaves.
        let most = bytes / 4 * 3 / SHARDS / self.bucket;
        if self.most_buckets.swap(most, Relaxed) > most {
            for shard in self.shards.iter() {
                let mut shard = shard.lock().unwrap_or_else(PoisonError::into_inner);
                if shard.buckets.len() > most {
                    *shard = Shard::default();
                }
            }
        }
    }

    fn shard(&self, key: &Key<C>) -> MutexGuard<'_, Shard<C, V>> {
        self.shards[key.hash as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn find(&self, key: &Key<C>) -> Option<V> {
        let shard = self.shard(key);
        let bucket = shard.buckets.get(shard.index(key))?;
        bucket.iter().find(|entry| entry.is_for(key)).map(|entry| entry.value.clone())
    }

    /// Changes the key's value, or else the default, after `nodes` of work.
    #[inline]
    pub fn update(&self, key: &Key<C>, nodes: u64, change: impl FnOnce(&mut V)) {
        let mut shard = self.shard(key);
        shard.make_room(self.most_buckets.load(Relaxed));
        if let Some(entry) = shard.entry(key) {
            entry.cost = entry.cost.max(1 + nodes.max(1).ilog2() as u8);
            change(&mut entry.value);
        }
    }

    /// Frees a large store on another thread, since that can outlast a deadline by itself.
    pub fn free_aside(&mut self) {
        let buckets = self.shards[0].lock().map_or(0, |shard| shard.buckets.len());
        if SHARDS * buckets * self.bucket > 16 << 20 {
            let shards = std::mem::replace(self, Self::new());
            // If no thread can start, the closure is dropped here, and the store with it.
            let _ = std::thread::Builder::new().spawn(move || drop(shards));
        }
    }
}
