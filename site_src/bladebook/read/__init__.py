"""Stage 1: files become pages and settings."""
