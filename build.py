"""The same command line as `bladebook`, for use in a checkout."""

from bladebook.cli import script

if __name__ == "__main__":
    script()
