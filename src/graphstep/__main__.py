"""`python -m graphstep` is the `graphstep` command."""

from graphstep.cli import main

main(prog_name="graphstep")
