"""The inside of the worker, where LangGraph and users' code run."""
