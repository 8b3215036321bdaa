"""`python -m survival` is `survival`."""

from survival.cli import main

main()
