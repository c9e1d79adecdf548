"""The child process that runs users' code, and its client.

`client`, `messages` and `process` import no LangGraph. Everything in `child/` runs in the worker.
"""
