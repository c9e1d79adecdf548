"""The child process that runs users' code, and its client.

Everything in `child/` runs in the worker. The rest imports no LangGraph.
"""
