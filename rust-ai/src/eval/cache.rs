//! The estimates last worked out. A search meets many positions twice.

use super::Estimate;

const ENTRIES: usize = 1 << 13;

/// An entry is the high bits of a position's key, and its estimate.
pub(super) struct EvalCache(Box<[(u32, Estimate); ENTRIES]>);

impl EvalCache {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Estimate> {
        let (stored, estimate) = self.0[key as usize % ENTRIES];
        (stored == tag(key)).then_some(estimate)
    }

    #[inline]
    pub fn set(&mut self, key: u64, estimate: Estimate) {
        self.0[key as usize % ENTRIES] = (tag(key), estimate);
    }
}

/// Never zero, which marks an empty entry.
#[inline]
fn tag(key: u64) -> u32 {
    (key >> u32::BITS) as u32 | 1
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_is_found_under_its_own_key_only() {
        let (mut cache, key, rival) = (EvalCache::new(), 7 << 40 | 5, 8 << 40 | 5);
        let [first, second] = [[-300, 80, -40], [12, 0, 0]].map(Estimate::new);
        assert_eq!(cache.get(0), None);
        cache.set(key, first);
        assert_eq!((cache.get(key), cache.get(rival)), (Some(first), None));
        cache.set(rival, second);
        assert_eq!((cache.get(key), cache.get(rival)), (None, Some(second)));
    }
}
