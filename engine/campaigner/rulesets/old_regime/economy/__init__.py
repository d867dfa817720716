"""December: revenue, upkeep, purchases and auctions."""
