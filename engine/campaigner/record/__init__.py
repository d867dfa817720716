"""Stores and reads `state/`: steps, patches, dispatches and news."""
