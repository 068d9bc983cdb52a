"""Runs every test, linter and type checker, getting the tools that this takes."""
