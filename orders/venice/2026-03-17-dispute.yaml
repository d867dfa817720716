order: dispute
province: Epirus
reason: The Ottomans lost 33, not 20.
