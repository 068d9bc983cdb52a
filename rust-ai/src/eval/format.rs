//! The weights file. All numbers are little-endian.
//!
//! | Part | Holds |
//! |---|---|
//! | Header | `GMKW`, then a byte each: version, rule, channels, hidden units |
//! | Lines | For each line of [`stored_lines`], an `i8` for each channel |
//! | Heads | For each situation, for Black then White to move, the summary, policy, hidden and output layers: for each output, an `i16` weight per input and an `i32` bias |
//! | Patches | For each patch of [`stored_patches`], an `i8` for each channel |
//! | Checksum | CRC-32 of all before it |
//!
//! The outputs are the value, the fall and the rise.

use super::patch;
use super::weights::{CHANNELS, CodeVector, FIRST_PATCH, HIDDEN, Layer, Parameters};
use crate::board::Rule;
use crate::pattern::Reach;

const MAGIC: &[u8; 4] = b"GMKW";
const VERSION: u8 = 3;
const HEADER_BYTES: usize = 8;

/// Why bytes are not a weights file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are some other kind of file.
    #[error("this is not a weights file")]
    Foreign,
    /// The file is in another version of the format.
    #[error("the weights are in format version {0}, and this program reads only version {VERSION}")]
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

/// The codes of each patch in the file: a patch and its mirror images share a vector.
pub fn stored_patches() -> impl Iterator<Item = [usize; 4]> {
    (0..patch::CODES)
        .map(patch::images)
        .filter(|images| images.iter().min() == images.first())
}

/// Puts the header and the checksum around a body.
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

/// What lies between the header and the checksum of a file that has been read without error.
#[cfg(any(test, feature = "training"))]
pub fn body(file: &[u8]) -> &[u8] {
    &file[HEADER_BYTES..file.len() - size_of::<u32>()]
}

pub(super) fn read(bytes: &[u8]) -> Result<Parameters, WeightsError> {
    match bytes.strip_prefix(MAGIC) {
        None => return Err(WeightsError::Foreign),
        Some(&[version, ..]) if version != VERSION => {
            return Err(WeightsError::Version(version));
        }
        Some(_) => {}
    }
    let (content, _) = bytes
        .split_last_chunk()
        .filter(|(content, checksum)| crc32fast::hash(content).to_le_bytes() == **checksum)
        .ok_or(WeightsError::Damaged)?;
    let parameters = || {
        let &[.., rule, channels, hidden] = content.first_chunk::<HEADER_BYTES>()?;
        if [channels, hidden].map(usize::from) != [CHANNELS, HIDDEN] {
            return None;
        }
        Reader(content.get(HEADER_BYTES..)?).parameters(*Rule::ALL.get(usize::from(rule))?)
    };
    parameters().ok_or(WeightsError::Shape)
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (&taken, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(taken)
    }

    fn vector(&mut self) -> Option<CodeVector> {
        Some(CodeVector(bytemuck::cast(self.take::<CHANNELS>()?)))
    }

    fn parameters(mut self, rule: Rule) -> Option<Parameters> {
        let mut parameters = Parameters {
            rule,
            codebook: bytemuck::zeroed_box(),
            heads: bytemuck::zeroed_box(),
        };
        for [before, after] in stored_lines() {
            let vector = self.vector()?;
            parameters.codebook[Reach::SHORT.code(before, after)] = vector;
            parameters.codebook[Reach::SHORT.code(after, before)] = vector;
        }
        for head in parameters.heads.as_flattened_mut() {
            self.layer(&mut head.summary)?;
            self.layer(&mut head.policy)?;
            self.layer(&mut head.hidden)?;
            for output in &mut head.outputs {
                for weight in bytemuck::cast_slice_mut(&mut output.weights) {
                    *weight = i16::from_le_bytes(self.take()?);
                }
                output.bias = i32::from_le_bytes(self.take()?);
            }
        }
        for images in stored_patches() {
            let vector = self.vector()?;
            for code in images {
                parameters.codebook[FIRST_PATCH + code] = vector;
            }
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
