"""Development tools; `python3 -m tools.build` and `python3 -m tools.check` are the commands."""
