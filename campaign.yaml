# yaml-language-server: $schema=schemas/mediterranean/campaign.json
# The campaign's settings. Commit a change, and it applies from the next step on. All times are UTC.
title: "The War for the Adriatic: a sample"
ruleset: mediterranean
start: 2026-03-02T09:00:00Z
end: 2026-04-05T23:59:00Z
# chain, if the umpire does not play; drand, if they do; lotto, for real draws; table, for real dice.
dice: chain

# Write a person as {name: Their Name, github: their-login}. Either part may be left out.
umpires: [{name: a script}]
players:
  byzantium: [{name: a script}]
  aragon: []
  milan: [{name: a script}]
  hafsids: []
  castile: []
  mamluks: []
  ottomans: [{name: a script}]
  venice: [{name: a script}]
stand-ins: []
# An empty seat is the umpire's to order (umpire), or can neither be attacked nor win (protected).
vacant: umpire

# On GitHub: merge players' valid orders without waiting for the umpire.
auto-merge: false

options:
  battles: table  # Players fight the battles, or the dice do
  action-slots: 2  # Actions that a nation may have under way at once
  monthly-events: true  # Draw a random event for each nation every month
  defender-plunders: false  # A nation that beats off an attack takes plunder too
  opening-treasury: 500  # Ducats at the start
  opening-stability: 10  # Stability at the start
  opening-prestige: 7  # Prestige at the start
  fleet-price: 50  # Ducats for a fleet
  fortification-price: 50  # Ducats for a fortification
  siege-train-price: 30  # Ducats for a siege train
  academy-price: 75  # Ducats for an academy
  merchants-quarter-price: 50  # Ducats for a merchant's quarter
  church-price: 25  # Ducats for a church or a mosque
  tax-exemption-price: 60  # Ducats that a tax exemption costs
  tax-increase-yield: 40  # Ducats that a tax increase brings
  build-days: 4  # Days to build anything
  tax-days: 4  # Days for a change of taxes to take effect
  mission-days: 4  # Days that a diplomatic mission and its proposal last
  agreement-days: 30  # Days that an agreement lasts
  reply-days: 2  # Days to answer a landing, an ally or an event
  repulse-days: 4  # Days that a repulsed attacker must wait, at most
  battle-days: 14  # Days to fight a battle before it goes to the umpire
  confirm-days: 4  # Days after which silence confirms a report
  settling-days: 7  # Days after the end for reported battles and their sieges
  fleet-limit: 3  # Fleets that a nation may have
  fleet-strength: 40  # What a fleet adds in a naval encounter
  agreement-limit: 3  # Agreements that a nation may have at once
  core-gap: 5  # The lead in stability needed to attack a core province
  capital-gap: 8  # The lead in stability needed to attack a capital
  tactical-margin: 15  # The widest margin, in per cent, that is only a tactical victory
  walls-hold: 45  # The highest number on which a siege fails
  walls-hold-against-train: 30  # The same, with a siege train
  tactical-plunder: 40  # Ducats from a tactical victory over a nation
  strategic-plunder: 100  # Ducats from sacking a nation's province
  independent-tactical-plunder: 32  # Ducats from a tactical victory elsewhere
  independent-strategic-plunder: 80  # Ducats from sacking an independent

house-rules: |
  Nobody played this. A model wrote its orders and battle results, to show what a campaign looks like.
