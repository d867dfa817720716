"""Wars, alliances, peace, minor countries, and the great questions of the age."""
