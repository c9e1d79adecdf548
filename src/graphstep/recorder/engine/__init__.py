"""All use of LangGraph's private names, so that a change in them has one place to be met."""
