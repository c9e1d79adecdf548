"""From a target to a live graph.

`errors`, `target`, `manifest` and `discover` import no LangGraph and run nothing. `opening` runs user code.
"""
