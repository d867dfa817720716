# Every number that The Old Regime in Arms takes from Empires in Arms, which we do not ship.
#   "Players": as players of the board game have transcribed or discussed it.
#   "Ours":    our own stand-in, which is not the publisher's figure.
# If you own the game, put its figures in your campaign's tables/base-game.yaml. Give only what you change.

# Political status. Boxes 1 to 40 are F1-F10, I1-I10, N1-N10 and D1-D10.
victory-points:  # Ours, for each box; players give the 8 of N10
  [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11]
drift: {F: 2, I: 1, N: 0, D: -1}  # Ours: each December
defection: {F: 2, I: 1, N: 0, D: 0}  # Ours: each turn, each minor is lost on this die or less
status-modifier: {F: -2, I: -1, N: 0, D: 1}  # Ours: Austria's, for keeping the Empire's countries

points:  # Political points
  alliance: 1  # Implied by the campaign
  broken-alliance: -2  # Implied by the campaign
  war: -3  # Players
  war-on-ally: -2  # Players: on top of the last
  war-on-minor: -1  # Ours
  minor-received: 1  # Players
  minor-conquered: 1  # Players
  minor-lost: -1  # Players
  fortress: 1  # Players: for a city taken from its garrison
  battle-share: 50  # Ours: a battle is worth this per cent of the loser's corps or fleets, rounded up
  battle-most: 3  # Ours: but no more than this
  combination: 1  # Ours
  marriage: 1  # Ours: peace condition B.5, to each side
  conditional: [-5, 3]  # Ours: loser, victor
  unconditional: [-8, 5]  # Ours

peace:
  b1-corps: 3  # Players: or half, if that is fewer
  b2-months: 24  # Players; the campaign doubles it
  b3-share: 50  # Players: per cent of the home provinces' tax, once
  b4-months: 12  # Players; the campaign doubles it
  b7-districts: 1  # Ours
  c1-corps: 3  # Ours
  c2-months: 36  # Ours; the campaign doubles it
  c3-share: 50  # Ours: per cent of income
  c3-years: 2  # Ours
  c4-districts: 3  # Ours
  c6-share: 25  # Ours: per cent of one year's trade

# Money and manpower. The campaign's own values, in provinces.yaml, come first.
value: [3, 2]  # Ours: any district not listed
values:  # Ours, but for Spain's total of 32/16 and Sardinia, which are the players'
  austria: [6, 4]
  bohemia: [6, 4]
  moravia: [6, 4]
  silesia: [6, 4]
  tyrol: [6, 4]
  illyria: [6, 4]
  paris: [7, 4]
  picardy: [7, 4]
  normandy: [7, 4]
  brittany: [7, 4]
  champagne: [7, 4]
  burgundy: [7, 4]
  aquitaine: [7, 4]
  languedoc: [7, 4]
  provence: [7, 4]
  castile: [4, 2]
  leon: [4, 2]
  galicia: [4, 2]
  navarre: [4, 2]
  aragon: [4, 2]
  catalonia: [4, 2]
  valencia: [4, 2]
  andalusia: [4, 2]
  rumelia: [3, 1]
  anatolia: [3, 1]
  albania: [3, 1]
  bosnia: [3, 1]
  bulgaria: [3, 1]
  macedonia: [3, 1]
  serbia: [3, 1]
  wallachia: [3, 1]
  crimea: [3, 1]
  military-border: [3, 1]
  england: [20, 6]
  moscow: [20, 14]
  novgorod: [10, 6]
  sweden: [12, 5]
  holland: [8, 3]
  brandenburg: [8, 4]
  saxony: [6, 3]
  sardinia: [1, 1]
  sicily: [1, 1]
  corsica: [1, 1]
  malta: [1, 1]
  corfu: [1, 1]
  crete: [1, 1]
  rhodes: [1, 1]
  gibraltar: [1, 1]
port: [1, 1]  # Ours: the two trade values of any coastal district not listed
ports: {}  # By district, before the campaign doubles Venice and Genoa
free-state-factor: 2  # Players
convoy: 5  # Ours: dollars a pip, before the campaign halves it
two-capitals-share: 50  # Ours: per cent of its tax that Russia keeps with one of two capitals occupied
upkeep: {corps: 1, fleet: 1, depot: 1}  # Players
depot-cost: 1  # Players
prices:  # Ours: money, manpower, months
  militia: [0, 2, 3]
  infantry: [3, 2, 3]
  guard: [9, 2, 6]
  cavalry: [15, 2, 6]
  artillery: [12, 2, 6]
  ship: [10, 1, 12]

# Movement and supply. All ours.
friendly-move: 1
other-move: 2
neutral-passage: false  # Whether corps may march through neutral minors
crossings: [[denmark, scania], [naples, sicily], [anatolia, rumelia]]  # Sea crossings, shut in winter
fleet-load: 10
supply-cost: 1
forage: 6
poor-forage: 4  # The winter zone and Africa
winter-forage: 2  # Added to the die in the winter zone in December
home-forage: -2

# Morale
morale:  # Players: infantry, cavalry. The campaign's own, in nations.yaml, come first
  austria: [3, 4]
  baden: [3, 4]
  hesse: [3, 4]
  spain: [3, 3]
  piedmont: [3, 3]
  venetia: [3, 3]
  wuerttemberg: [3, 3]
  turkey: [2, 3]
  bavaria: [2, 3]
  naples: [2, 2]
  egypt: [1, 3]
  syria: [1, 2]
  cyrenaica: [1, 2]
  tripolitania: [1, 2]
  tunisia: [1, 2]
factor-morale: {guard: 5, militia: 2, feudal-infantry: 2, feudal-cavalry: 2, guerilla: 1, cossack: 1}  # Players
corps-ratings: [1, 1]  # Players: strategic and tactical, for a corps with none listed

# Battle. The tables are ours, in the shape of the publisher's.
tactics:  # The attacker's chit, the defender's, then each side's table in rounds one to three
  outflank:
    outflank: {attacker: [2-1, 3-2, 3-2], defender: [2-1, 3-2, 3-2]}
    counterattack: {attacker: [3-2, 4-3, 4-3], defender: [2-1, 3-2, 3-2]}
    cordon: {attacker: [2-1, 3-2, 3-2], defender: [3-2, 4-3, 4-3]}
    defend: {attacker: [3-2, 4-3, 4-3], defender: [2-1, 3-2, 3-2]}
    withdraw: {attacker: [3-2, 4-3, 4-3], defender: [2-1, 3-2, 3-2]}
  assault:
    outflank: {attacker: [2-1, 3-2, 3-2], defender: [3-2, 4-3, 4-3]}
    counterattack: {attacker: [2-1, 3-2, 3-2], defender: [2-1, 3-2, 3-2]}
    cordon: {attacker: [3-2, 4-3, 4-3], defender: [2-1, 3-2, 3-2]}
    defend: {attacker: [2-1, 3-2, 3-2], defender: [3-2, 4-3, 4-3]}
    withdraw: {attacker: [3-2, 4-3, 4-3], defender: [2-1, 3-2, 3-2]}
  echelon:
    outflank: {attacker: [2-1, 3-2, 3-2], defender: [3-2, 4-3, 4-3]}
    counterattack: {attacker: [2-1, 3-2, 3-2], defender: [3-2, 4-3, 4-3]}
    cordon: {attacker: [2-1, 3-2, 3-2], defender: [2-1, 3-2, 3-2]}
    defend: {attacker: [3-2, 4-3, 4-3], defender: [2-1, 3-2, 3-2]}
    withdraw: {attacker: [3-2, 4-3, 4-3], defender: [2-1, 3-2, 3-2]}
  probe:
    outflank: {attacker: [3-2, 4-3, 4-3], defender: [2-1, 3-2, 3-2]}
    counterattack: {attacker: [2-1, 3-2, 3-2], defender: [2-1, 3-2, 3-2]}
    cordon: {attacker: [2-1, 3-2, 3-2], defender: [3-2, 4-3, 4-3]}
    defend: {attacker: [2-1, 3-2, 3-2], defender: [2-1, 3-2, 3-2]}
overstretch: [1, 2]  # Players: off a tactical rating above the leader's corps limit, and above double
generalship: [-1, -1, -1, 0, 0, 1, 1, 1, 1]  # Ours: added to the die, for a tactical rating from 4 worse to 4 better
before-arrival: [2-1, 3-2, 3-2]  # An outflanker's tables until its flank arrives
late-flank: 2  # Players: added to the strategic rating after round two
bombardment: 5-5  # Players
combat:  # For modified dice 0 to 7: per cent of the firer's factors, and tenths of morale
  1-1: {casualties: [0, 0, 2, 4, 6, 8, 10, 12], morale: [0, 0, 0, 3, 6, 9, 12, 15]}
  1-2: {casualties: [0, 1, 3, 5, 7, 9, 11, 13], morale: [0, 1, 4, 7, 10, 13, 16, 19]}
  1-3: {casualties: [0, 2, 4, 6, 8, 10, 12, 14], morale: [2, 5, 8, 11, 14, 17, 20, 23]}
  1-4: {casualties: [1, 3, 5, 7, 9, 11, 13, 15], morale: [6, 9, 12, 15, 18, 21, 24, 27]}
  1-5: {casualties: [2, 4, 6, 8, 10, 12, 14, 16], morale: [10, 13, 16, 19, 22, 25, 28, 31]}
  2-1: {casualties: [1, 3, 5, 7, 9, 11, 13, 15], morale: [0, 0, 2, 5, 8, 11, 14, 17]}
  2-2: {casualties: [2, 4, 6, 8, 10, 12, 14, 16], morale: [0, 3, 6, 9, 12, 15, 18, 21]}
  2-3: {casualties: [3, 5, 7, 9, 11, 13, 15, 17], morale: [4, 7, 10, 13, 16, 19, 22, 25]}
  2-4: {casualties: [4, 6, 8, 10, 12, 14, 16, 18], morale: [8, 11, 14, 17, 20, 23, 26, 29]}
  2-5: {casualties: [5, 7, 9, 11, 13, 15, 17, 19], morale: [12, 15, 18, 21, 24, 27, 30, 33]}
  3-1: {casualties: [4, 6, 8, 10, 12, 14, 16, 18], morale: [0, 1, 4, 7, 10, 13, 16, 19]}
  3-2: {casualties: [5, 7, 9, 11, 13, 15, 17, 19], morale: [2, 5, 8, 11, 14, 17, 20, 23]}
  3-3: {casualties: [6, 8, 10, 12, 14, 16, 18, 20], morale: [6, 9, 12, 15, 18, 21, 24, 27]}
  3-4: {casualties: [7, 9, 11, 13, 15, 17, 19, 21], morale: [10, 13, 16, 19, 22, 25, 28, 31]}
  3-5: {casualties: [8, 10, 12, 14, 16, 18, 20, 22], morale: [14, 17, 20, 23, 26, 29, 32, 35]}
  4-1: {casualties: [7, 9, 11, 13, 15, 17, 19, 21], morale: [0, 3, 6, 9, 12, 15, 18, 21]}
  4-2: {casualties: [8, 10, 12, 14, 16, 18, 20, 22], morale: [4, 7, 10, 13, 16, 19, 22, 25]}
  4-3: {casualties: [9, 11, 13, 15, 17, 19, 21, 23], morale: [8, 11, 14, 17, 20, 23, 26, 29]}
  4-4: {casualties: [10, 12, 14, 16, 18, 20, 22, 24], morale: [12, 15, 18, 21, 24, 27, 30, 33]}
  4-5: {casualties: [11, 13, 15, 17, 19, 21, 23, 25], morale: [16, 19, 22, 25, 28, 31, 34, 37]}
  5-1: {casualties: [10, 12, 14, 16, 18, 20, 22, 24], morale: [2, 5, 8, 11, 14, 17, 20, 23]}
  5-2: {casualties: [11, 13, 15, 17, 19, 21, 23, 25], morale: [6, 9, 12, 15, 18, 21, 24, 27]}
  5-3: {casualties: [12, 14, 16, 18, 20, 22, 24, 26], morale: [10, 13, 16, 19, 22, 25, 28, 31]}
  5-4: {casualties: [13, 15, 17, 19, 21, 23, 25, 27], morale: [14, 17, 20, 23, 26, 29, 32, 35]}
  5-5: {casualties: [14, 16, 18, 20, 22, 24, 26, 28], morale: [18, 21, 24, 27, 30, 33, 36, 39]}
guard-losses: [[0, 0, 1, 1, 2, 2], [1, 1, 2, 2, 3, 4]]  # Players: "+1", then "+2", for dice 1 to 6
naval-losses: [5, 10, 10, 15, 20, 25, 25]  # Ours, for rolls 1 to 7; players give the 25 of a 6
english-seamanship: 1  # Players
interception: 3  # Ours: the highest die on which fleets intercept a pirate that enters their sea

breach: 4  # Ours: the die less the fortress level that allows an assault
siege-loss: 1  # Ours: factors that a garrison loses in a turn with no assault
fortress: 1  # Ours
capital-fortress: 2  # Ours
fortresses: {flanders: 2, gibraltar: 2}  # Ours
spanish-guerillas: 4  # Ours: the guerilla number of each Spanish province
sweep-bonus: [0, 1]  # Players: added to the die of a sweep by one corps, and by more
cossacks: 1  # Ours: factors in a band
guerilla-most: 10  # Ours: factors in one district

# Uncontrolled powers
bid-most: 5  # Players: victory points
control: 7  # Ours
active: 9  # Ours
ottoman-districts:  # Ours: the primary district first. The campaign adds Crete
  [egypt, syria, palestine, cyrenaica, tripolitania, tunisia, algeria, morocco, rhodes]
