"""The application round the screens: its window, menu, files and errors."""
