"""What the Learn page adds to the player: the merge picture, and a code editor."""
