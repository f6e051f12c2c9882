"""Bounds on time and memory, measured on the real server (`make resilience`). Linux only."""
