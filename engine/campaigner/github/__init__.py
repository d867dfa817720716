"""Runs a campaign on GitHub: verdicts, receipts, merging and notices."""
