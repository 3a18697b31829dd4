"""The end of a game: the count, the story, the replay, and what leads on. The map stays in view throughout."""
