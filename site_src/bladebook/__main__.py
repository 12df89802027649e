"""Lets `python -m bladebook` work where the `bladebook` script is not on PATH."""

from bladebook.cli import script

if __name__ == "__main__":
    script()
