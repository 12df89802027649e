"""The same command line as `bladebook`, for use in a checkout."""

import sys

from bladebook.cli import main

if __name__ == "__main__":
    sys.exit(main())
