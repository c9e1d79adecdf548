"""What is shown of a trace, with no Streamlit: the drawing, the player and the exports."""
