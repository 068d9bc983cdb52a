//! The values last worked out. A search meets many leaves twice, and its table holds no leaves.

const ENTRIES: usize = 1 << 13;
const VALUE_BITS: u32 = i16::BITS;

/// An entry is a value under the high bits of its position's key.
pub(super) struct Memo(Box<[u64; ENTRIES]>);

impl Memo {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<i16> {
        let entry = self.0[key as usize % ENTRIES];
        (entry >> VALUE_BITS == tag(key)).then_some(entry as i16)
    }

    #[inline]
    pub fn set(&mut self, key: u64, value: i16) {
        self.0[key as usize % ENTRIES] = tag(key) << VALUE_BITS | u64::from(value as u16);
    }
}

/// Never zero, which marks an empty entry.
#[inline]
fn tag(key: u64) -> u64 {
    key >> VALUE_BITS | 1
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_found_under_its_own_key_only() {
        let (mut memo, key, rival) = (Memo::new(), 7 << 40 | 5, 8 << 40 | 5);
        assert_eq!(memo.get(0), None);
        memo.set(key, -300);
        assert_eq!((memo.get(key), memo.get(rival)), (Some(-300), None));
        memo.set(rival, 12);
        assert_eq!((memo.get(key), memo.get(rival)), (None, Some(12)));
    }
}
