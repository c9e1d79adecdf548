"""Learn from a function's source what it reads, changes and routes to. A spying state would be visible."""
