"""`python -m crownmarch` is the `crownmarch` command."""

import sys

from crownmarch.cli.main import main

sys.exit(main())
