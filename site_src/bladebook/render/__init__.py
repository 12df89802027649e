"""Stage 3: the linked compendium becomes the bytes of each file."""
