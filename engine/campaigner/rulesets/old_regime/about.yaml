# What the console says of this game, and the options that it asks for at the start.
players: 2 to 10 players. The most complex
length: 28 turns, about eight months. The whole campaign takes nearly two years
battles: No tabletop needed. Battles are worked out for you
asks: [piedmont-claim]
setups:
  - id: short
    title: The first seven years, 1702-08
    options: {scenario: short, early-politics: true, must-fight: true}
    weeks: 36
  - id: full
    title: The grand campaign, 1702-20
    options: {scenario: grand, early-politics: true, must-fight: true, handicaps: true}
    when: {scenario: grand}
    weeks: 94
  - id: spanish-succession
    title: The War of the Spanish Succession, 1702-13
    options: {scenario: spanish-succession, early-politics: true, must-fight: true, handicaps: true}
    when: {scenario: spanish-succession}
    weeks: 60
  - id: northern-war
    title: The Great Northern War, 1700-20, for up to five
    options: {scenario: northern-war, early-politics: true, must-fight: true, handicaps: true}
    when: {scenario: northern-war}
    weeks: 97
  - id: as-written
    title: The grand campaign, with the text's victory levels and a deadline for every phase
    options: {scenario: grand, wait-for-all: true}
    weeks: 171
