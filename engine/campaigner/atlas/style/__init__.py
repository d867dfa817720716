"""How maps look: colours, lettering, themes and the drawings of terrain; and how SVG is written."""
