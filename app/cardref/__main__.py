"""`python -m cardref`."""

import sys

from cardref.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
