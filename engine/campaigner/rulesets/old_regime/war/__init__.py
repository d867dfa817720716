"""Operations: reinforcement, fleets, marches, supply, battles and sieges."""
