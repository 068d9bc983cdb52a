//! The folder of public test data, which `GOMOKU_TEST_DATA` names.
//!
//! Put `#[test_with::env(GOMOKU_TEST_DATA)]` above the `#[test]` of a test that reads it. The test
//! then shows as ignored when the variable is not set.

use std::path::{Path, PathBuf};

/// The attribute looks at the variable when the tests are compiled. Reading it here with
/// `option_env!` makes Cargo compile them again whenever it changes.
const FOLDER: Option<&str> = option_env!("GOMOKU_TEST_DATA");

/// The public file or folder `name`. A relative `GOMOKU_TEST_DATA` starts at the repository's root.
///
/// # Panics
/// Panics if the variable is not set, or if its folder does not hold `name`.
#[track_caller]
pub fn path(name: &str) -> PathBuf {
    let Some(folder) = FOLDER else {
        panic!("this test needs GOMOKU_TEST_DATA");
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let path = root.join(folder).join(name);
    assert!(path.exists(), "GOMOKU_TEST_DATA ({folder}) has no {name}");
    path
}
