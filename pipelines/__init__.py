"""Transcript in, note out."""
