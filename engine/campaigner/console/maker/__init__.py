"""The map maker. It edits an ordinary places file, and leaves every judgement of it to the atlas."""
