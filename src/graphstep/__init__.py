"""A visual debugger for LangGraph."""
