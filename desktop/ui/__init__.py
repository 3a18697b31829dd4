"""What every screen is made with: the theme, the art, the language and plain widgets."""
