"""Lets `python -m bladebook` work where the `bladebook` script is not on PATH."""

import sys

from bladebook.cli import main

if __name__ == "__main__":
    sys.exit(main())
