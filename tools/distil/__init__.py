"""Trains a large teacher on self-play games, and the engine's networks on the teacher's labels.

docs/training.md is the manual. Only this package needs PyTorch.
"""
