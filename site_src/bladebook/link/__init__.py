"""Stage 2: names become links, and Markdown becomes HTML."""
