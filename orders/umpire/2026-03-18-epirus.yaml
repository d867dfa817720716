order: decide
province: Epirus
attacker: 33/40
defender: 41/38
reason: The saved game shows 33.
