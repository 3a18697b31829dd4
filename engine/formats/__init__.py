"""Editions and game records as files: their models, the checks on them, and reading and writing."""
