//! Forced-win solvers.

pub(crate) mod vcf;
