"""The lessons, and marking answers to them. Nothing here imports Streamlit or LangGraph."""
