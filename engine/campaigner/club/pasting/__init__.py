"""Orders pasted from a chat: `chat` finds the messages, `finding` the orders in them, `plan` the files."""
