//! The weights file. All numbers are little-endian.
//!
//! | Part | Holds |
//! |---|---|
//! | Header | `GMKW`, then a byte each: version, rule, channels, hidden units |
//! | Codebook | For each line of [`stored_lines`], an `i8` for each channel |
//! | Heads | For Black then White to move, the summary, policy, hidden and value layers: for each output, an `i16` weight per input and an `i32` bias |
//! | Checksum | CRC-32 of all before it |

use bytemuck::Zeroable;

use super::weights::{CHANNELS, HIDDEN, Head, Layer, LineVector, Parameters};
use crate::board::Rule;
use crate::pattern::Reach;

const MAGIC: &[u8; 4] = b"GMKW";
const VERSION: u8 = 1;

/// Why bytes are not a weights file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are some other kind of file.
    #[error("this is not a weights file")]
    Foreign,
    /// The file comes from a later release.
    #[error("the weights are in format version {0}, and this program reads version {VERSION}")]
    Version(u8),
    /// The file is cut short or altered.
    #[error("the weights file is damaged: its checksum does not match")]
    Damaged,
    /// The file is whole, but describes another network.
    #[error("the weights are for a network of another rule or shape")]
    Shape,
}

/// The halves of each line in the file: a line and its mirror image share a vector.
pub fn stored_lines() -> impl Iterator<Item = [usize; 2]> {
    (0..Reach::SHORT.halves()).flat_map(|before| (0..=before).map(move |after| [before, after]))
}

/// Puts the header and the checksum around the codebook and heads.
#[cfg(any(test, feature = "training"))]
pub fn seal(rule: Rule, body: &[u8]) -> Vec<u8> {
    let mut bytes = [
        MAGIC,
        &[VERSION, rule as u8, CHANNELS as u8, HIDDEN as u8],
        body,
    ]
    .concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The codebook and heads of a file that has been read without error.
#[cfg(any(test, feature = "training"))]
pub fn body(file: &[u8]) -> &[u8] {
    &file[2 * MAGIC.len()..file.len() - size_of::<u32>()]
}

pub(super) fn read(bytes: &[u8]) -> Result<Parameters, WeightsError> {
    match bytes.strip_prefix(MAGIC) {
        None => return Err(WeightsError::Foreign),
        Some(&[version, ..]) if version != VERSION => return Err(WeightsError::Version(version)),
        Some(_) => {}
    }
    match bytes.split_last_chunk() {
        Some((content, &checksum)) if crc32fast::hash(content) == u32::from_le_bytes(checksum) => {
            Reader(content).parameters().ok_or(WeightsError::Shape)
        }
        _ => Err(WeightsError::Damaged),
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (&taken, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(taken)
    }

    fn parameters(mut self) -> Option<Parameters> {
        let [.., rule, channels, hidden] = self.take::<8>()?;
        if [channels, hidden].map(usize::from) != [CHANNELS, HIDDEN] {
            return None;
        }
        let mut parameters = Parameters {
            rule: *Rule::ALL.get(usize::from(rule))?,
            codebook: bytemuck::zeroed_box(),
            heads: [Head::zeroed(); 2],
        };
        for [before, after] in stored_lines() {
            let vector = LineVector(bytemuck::cast(self.take::<CHANNELS>()?));
            parameters.codebook[Reach::SHORT.code(before, after)] = vector;
            parameters.codebook[Reach::SHORT.code(after, before)] = vector;
        }
        for head in &mut parameters.heads {
            self.layer(&mut head.summary)?;
            self.layer(&mut head.policy)?;
            self.layer(&mut head.hidden)?;
            for weight in bytemuck::cast_slice_mut(&mut head.value.weights) {
                *weight = i16::from_le_bytes(self.take()?);
            }
            head.value.bias = i32::from_le_bytes(self.take()?);
        }
        self.0.is_empty().then_some(parameters)
    }

    fn layer<const PAIRS: usize, const BLOCKS: usize>(
        &mut self,
        layer: &mut Layer<PAIRS, BLOCKS>,
    ) -> Option<()> {
        for output in 0..8 * BLOCKS {
            for input in 0..2 * PAIRS {
                *layer.weight_mut(output, input) = i16::from_le_bytes(self.take()?);
            }
            *layer.bias_mut(output) = i32::from_le_bytes(self.take()?);
        }
        Some(())
    }
}
