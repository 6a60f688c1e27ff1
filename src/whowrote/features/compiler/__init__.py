"""Texts to the diagnostics that g++ gives for them. The code is only parsed, and never run."""
