//! A Gomoku and Renju engine.
