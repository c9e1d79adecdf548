"""The record of a run, as plain data. Imports neither LangGraph nor Streamlit."""
