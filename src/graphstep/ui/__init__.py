"""The Streamlit pieces that the pages share. Nothing here imports LangGraph or users' code."""
