"""Builds the Wasm module and the site, getting the tools that this takes."""
