# Aldmark and Kazrund are played, on the map of four nations. `forces.0` is Aldmark's opening army, and
# `forces.2` is Kazrund's. Left alone, Aldmark ends turn 1 with 171 gold.
- game: &game
    options: &options {nations: 4, mercenary-die: 1}
    settings: {players: {aldmark: [{name: A}], kazrund: [{name: K}]}}
  turn: &turn {by: [aldmark, kazrund], order: done}
  war: &war {relations.bonds: [{kind: war, parties: [kazrund, aldmark], since: 0}]}
  # A Kazrund Armsman, of strength 1, attacks Aldmark's army on the plains of Larkfield. The winner loses nothing.
  duel: &duel
    <<: *game
    given: {<<: *war, forces.0.at: aldmark-east, forces.2.at: aldmark-east, forces.2.came-from: kazrund-west, forces.2.units: {armsman: 1}}
    rolls: [1]
  recruit: &recruit {by: aldmark, order: recruit, province: aldmark-east}
  invoke: &invoke {by: aldmark, order: tactics, army: army-1, invoke: true}

# A case is named after a race, tree, building, general or terrain, and must fail when any one of its effects
# is taken away.

- name: "Orc: five levels cost 100, out of 100 and five incomes of 75"
  rule: worked case 3
  options: *options
  settings: {players: {gorrak: [{name: A}]}}
  given: {forces: []}
  steps:
    - &gorrak-military {by: gorrak, orders: [{order: research, tree: military}, {order: done}]}
    - [*gorrak-military, *gorrak-military, *gorrak-military, *gorrak-military]
    - expect: {factions.gorrak.military: 5, factions.gorrak.treasury: 375}

- name: "Human: five levels cost 99, out of 100 and five incomes of 76"
  rule: worked case 3
  options: *options
  settings: {players: {aldmark: [{name: A}]}}
  given: {forces: []}
  steps:
    - &aldmark-military {by: aldmark, orders: [{order: research, tree: military}, {order: done}]}
    - [*aldmark-military, *aldmark-military, *aldmark-military, *aldmark-military]
    - expect: {factions.aldmark.military: 5, factions.aldmark.treasury: 381}

- name: "Dwarf: five levels of Military cost 85"
  rule: worked case 3, ruling 3
  options: *options
  settings: {players: {kazrund: [{name: A}]}}
  given: {forces: []}
  steps:
    - &kazrund-military {by: kazrund, orders: [{order: research, tree: military}, {order: done}]}
    - [*kazrund-military, *kazrund-military, *kazrund-military, *kazrund-military]
    - expect: {factions.kazrund.military: 5, factions.kazrund.treasury: 390}

- name: "Dwarf: other trees cost 100"
  rule: ruling 3
  options: *options
  settings: {players: {kazrund: [{name: A}]}}
  given: {forces: []}
  steps:
    - &kazrund-diplomacy {by: kazrund, orders: [{order: research, tree: diplomacy}, {order: done}]}
    - [*kazrund-diplomacy, *kazrund-diplomacy, *kazrund-diplomacy, *kazrund-diplomacy]
    - expect: {factions.kazrund.diplomacy: 5, factions.kazrund.treasury: 375}

- name: "Elf: five levels of Diplomacy cost 98"
  rule: worked case 3, ruling 3
  options: *options
  settings: {players: {sylvara: [{name: A}]}}
  given: {forces: []}
  steps:
    - &sylvara-diplomacy {by: sylvara, orders: [{order: research, tree: diplomacy}, {order: done}]}
    - [*sylvara-diplomacy, *sylvara-diplomacy, *sylvara-diplomacy, *sylvara-diplomacy]
    - expect: {factions.sylvara.diplomacy: 5, factions.sylvara.treasury: 377}

- name: "Elf: other trees cost 100"
  rule: ruling 3
  options: *options
  settings: {players: {sylvara: [{name: A}]}}
  given: {forces: []}
  steps:
    - &sylvara-military {by: sylvara, orders: [{order: research, tree: military}, {order: done}]}
    - [*sylvara-military, *sylvara-military, *sylvara-military, *sylvara-military]
    - expect: {factions.sylvara.military: 5, factions.sylvara.treasury: 375}

- name: "Elf: Archers, Rangers and Mounted Archers gain 1, and Spearmen nothing"
  rule: I.I, ruling 7
  <<: *game
  steps:
    - given: {relations.bonds: [{kind: war, parties: [sylvara, aldmark]}], forces.0.at: aldmark-east}
    - given: {forces.owner=sylvara.at: aldmark-east, forces.owner=sylvara.units: {archer: 1, elven-ranger: 1, mounted-archer: 1, spearman: 1}}
    - rolls: [1]
    - {<<: *turn, told: Sylvara attacked with a strength of 14.}

- name: "Orc: every regiment gains 1, and engines nothing"
  rule: I.I, ruling 7
  <<: *game
  steps:
    - given: {relations.bonds: [{kind: war, parties: [gorrak, aldmark]}], forces.0.at: aldmark-east}
    - given: {forces.owner=gorrak.at: aldmark-east, forces.owner=gorrak.units: {spearman: 2, rider: 1, ballista: 1}}
    - rolls: [1]
    - {<<: *turn, told: Gorrak attacked with a strength of 12.}

- name: "Economy research: 4 gold a level"
  rule: III.I
  <<: *game
  steps:
    - given: {nations.aldmark.research: {economy: 3}}
    - {<<: *turn, expect: {factions.aldmark.treasury: 183}}

- name: "Military research: 1 a level, once for the army"
  rule: III.I, ruling 11
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 3}, nations.aldmark.research: {military: 3}}
    - {<<: *turn, told: Aldmark defended with a strength of 9.}

- name: "Military research: 1 a level, once for the fleet"
  rule: ruling 23
  <<: *game
  steps:
    - given: {<<: *war, nations.aldmark.research: {military: 3}}
    - given:
        forces.9: {id: aldmark-fleet-1, owner: aldmark, at: aldmark-gulf, units: {galleon: 2}}
    - given:
        forces.10: {id: kazrund-fleet-1, owner: kazrund, at: aldmark-gulf, units: {cog: 1}, arrived: [1, 1]}
    - rolls: [1]
    - {<<: *turn, told: Aldmark defended with a strength of 13.}

- name: "Diplomacy research: two regiments on 4 of 8 manpower rebel on 19% at level 3"
  rule: worked case 9
  <<: *game
  steps:
    - given: {nations.aldmark.research: {diplomacy: 3}}
    - {<<: *recruit, province: aldmark-capital, type: spearmen, count: 2, rolls: [19, 1]}
    - {<<: *turn, told: [2 Spearmen mutinied, rolled 19 against 19%]}

- name: "Diplomacy research: a request has 35% at level 3"
  rule: ruling 25
  <<: *game
  steps:
    - given: {nations.aldmark.research: {diplomacy: 3}}
    - {by: aldmark, order: request, npc: sylvara, kind: alliance, rolls: [36]}
    - {<<: *turn, told: ["asked Sylvara for", and was refused, rolled 36 against 35%]}

- name: "Barracks: infantry and archers"
  rule: I.II.2, rulings 9 and 28
  <<: *game
  steps:
    - given: {treasury.aldmark: 500, provinces.aldmark-east.buildings: []}
    - {<<: *recruit, province: aldmark-east, type: swordsman, refused: has no Barracks}
    - {given: {provinces.aldmark-east.buildings: [barracks]}, rolls: [100, 100]}
    - {<<: *recruit, province: aldmark-east, type: swordsman}
    - {<<: *recruit, province: aldmark-east, type: crossbowman}
    - {<<: *turn, told: [recruited 1 Swordsman, recruited 1 Crossbowman]}

- name: "Stables: cavalry"
  rule: I.II.2, rulings 9 and 28
  <<: *game
  steps:
    - given: {treasury.aldmark: 500, provinces.aldmark-east.buildings: []}
    - {<<: *recruit, province: aldmark-east, type: rider, refused: has no Stables}
    - {given: {provinces.aldmark-east.buildings: [stables]}, rolls: [100, 100]}
    - {<<: *recruit, province: aldmark-east, type: rider}
    - {<<: *turn, told: [recruited 1 Rider]}

- name: "Shipyard: ships"
  rule: I.II.2, rulings 9 and 28
  <<: *game
  steps:
    - given: {treasury.aldmark: 500, provinces.aldmark-port.buildings: []}
    - {<<: *recruit, province: aldmark-port, type: galley, refused: has no Shipyard}
    - {given: {provinces.aldmark-port.buildings: [shipyard]}, rolls: [100, 100]}
    - {<<: *recruit, province: aldmark-port, type: galley}
    - {<<: *turn, told: [built 1 Galley]}

- name: "Workshop: engines"
  rule: I.II.2, rulings 9 and 28
  <<: *game
  steps:
    - given: {treasury.aldmark: 500, provinces.aldmark-east.buildings: []}
    - {<<: *recruit, province: aldmark-east, type: trebuchet, refused: has no Workshop}
    - {given: {provinces.aldmark-east.buildings: [workshop]}, rolls: [100, 100]}
    - {<<: *recruit, province: aldmark-east, type: trebuchet}
    - {<<: *turn, told: [built 1 Trebuchet]}

- name: "Inn: mercenaries of any arm, and the 20-gold generals"
  rule: I.II.2, rulings 9 and 28
  <<: *game
  steps:
    - given: {treasury.aldmark: 500, provinces.aldmark-east.buildings: []}
    - {<<: *recruit, province: aldmark-east, type: rider, mercenary: true, refused: has no Inn}
    - {given: {provinces.aldmark-east.buildings: [inn]}, rolls: [100, 100]}
    - {<<: *recruit, province: aldmark-east, type: rider, mercenary: true}
    - {<<: *recruit, province: aldmark-east, type: basic}
    - {<<: *turn, told: [hired 1 mercenary Rider, recruited 1 Basic General]}

- name: "Wizard Tower: the 40-gold generals"
  rule: I.II.2, rulings 9 and 28
  <<: *game
  steps:
    - given: {treasury.aldmark: 500, provinces.aldmark-east.buildings: []}
    - {<<: *recruit, province: aldmark-east, type: necromancer, refused: has no Wizard Tower}
    - {given: {provinces.aldmark-east.buildings: [wizard-tower]}, rolls: [100, 100]}
    - {<<: *recruit, province: aldmark-east, type: necromancer}
    - {<<: *turn, told: [recruited 1 Necromancer General]}

- name: "Temple: the 60-gold generals"
  rule: I.II.2, rulings 9 and 28
  <<: *game
  steps:
    - given: {treasury.aldmark: 500, provinces.aldmark-east.buildings: []}
    - {<<: *recruit, province: aldmark-east, type: paladin, refused: has no Temple}
    - {given: {provinces.aldmark-east.buildings: [temple]}, rolls: [100, 100]}
    - {<<: *recruit, province: aldmark-east, type: paladin}
    - {<<: *turn, told: [recruited 1 Paladin]}

- name: "Temple: 5 more Tax Value"
  rule: I.II.2
  <<: *game
  steps:
    - given: {provinces.aldmark-east.buildings: [temple]}
    - {<<: *turn, expect: {provinces.aldmark-east.tax: 10, factions.aldmark.treasury: 176}}

- name: "Temple: no Necromancer beside it"
  rule: II.I.4, ruling 9
  <<: *game
  steps:
    - given: {provinces.aldmark-port.buildings: [wizard-tower, temple]}
    - {<<: *recruit, province: aldmark-port, type: necromancer, refused: near a Temple or Church}

- name: "Church: no Necromancer beside it"
  rule: II.I.4, ruling 9
  <<: *game
  steps:
    - given: {provinces.aldmark-port.buildings: [wizard-tower, church]}
    - {<<: *recruit, province: aldmark-port, type: necromancer, refused: near a Temple or Church}

- name: "Church: a donation of 25 gives 5 to 20 in the next battle there"
  rule: ruling 19
  <<: *game
  steps:
    - given: {<<: *war, provinces.aldmark-east.buildings: [church], forces.0.at: aldmark-east, forces.2.at: kazrund-west}
    - {by: aldmark, order: donate, province: aldmark-east, rolls: [16, 1]}
    - {<<: *turn, expect: {factions.aldmark.treasury: 146}}
    - {by: aldmark, order: donate, province: aldmark-east, refused: is pending}
    - {by: kazrund, order: move, force: army-1, path: [aldmark-east]}
    - {<<: *turn, told: Aldmark defended with a strength of 26., expect: {state.provinces.aldmark-east.blessing: null}}

- name: "Marketplace: 10 more points of power, for 30% of 55"
  rule: ruling 1
  <<: *game
  steps:
    - given: {provinces.aldmark-west.buildings: [marketplace]}
    - {<<: *turn, told: "Trade in the Gorrak node: +15"}

- name: "Watch Tower: 1 for each"
  rule: I.II.2
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 1}, provinces.aldmark-east.buildings: [watch-tower, watch-tower]}
    - {<<: *turn, told: Aldmark defended with a strength of 4.}

- name: "Guard Tower: 15% for each"
  rule: ruling 11
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 10}, provinces.aldmark-east.buildings: [guard-tower, guard-tower]}
    - {<<: *turn, told: Aldmark defended with a strength of 26.}

- name: "Fort: 25 strength, and a defeat by 5 is a siege"
  rule: I.II.2, ruling 6
  <<: *duel
  steps:
    - given: {provinces.aldmark-east.buildings: [fort], forces.0.units: {armsman: 1}, forces.2.units: {armsman: 31}}
    - {<<: *turn, told: [defended with a strength of 26., "5, against a threshold of 5", laid siege]}

- name: "Keep: 35 strength, and a defeat by 5 is a siege"
  rule: I.II.2, ruling 6
  <<: *duel
  steps:
    - given: {provinces.aldmark-east.buildings: [keep], forces.0.units: {armsman: 1}, forces.2.units: {armsman: 41}}
    - {<<: *turn, told: [defended with a strength of 36., "5, against a threshold of 5", laid siege]}

- name: "Castle: 50 strength, and a defeat by 10 is a siege"
  rule: I.II.2, ruling 6
  <<: *duel
  steps:
    - given: {provinces.aldmark-east.buildings: [castle], forces.0.units: {armsman: 1}, forces.2.units: {armsman: 61}}
    - {<<: *turn, told: [defended with a strength of 51., "10, against a threshold of 10", laid siege]}

- name: "Stronghold: 60 strength, and a defeat by 10 is a siege"
  rule: I.II.2, ruling 6
  <<: *duel
  steps:
    - given: {provinces.aldmark-east.buildings: [stronghold], forces.0.units: {armsman: 1}, forces.2.units: {armsman: 71}}
    - {<<: *turn, told: [defended with a strength of 61., "10, against a threshold of 10", laid siege]}

- name: "Fortress: 75 strength, and a defeat by 15 is a siege"
  rule: I.II.2, ruling 6
  <<: *duel
  steps:
    - given: {provinces.aldmark-east.buildings: [fortress], forces.0.units: {armsman: 1}, forces.2.units: {armsman: 91}}
    - {<<: *turn, told: [defended with a strength of 76., "15, against a threshold of 15", laid siege]}

- name: "Basic General: 1 for each regiment"
  rule: II.I.4
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 3, basic-general: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 9.}

- name: "Offense Doctrine General: a Swordsman has Smite 3 and a Rider Shock 6"
  rule: II.I.4
  <<: *duel
  steps:
    - given: {forces.0.units: {swordsman: 1, rider: 1, offense-doctrine-general: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 9.}

- name: "Defense Doctrine General: Formation 3, and 5 for each level of a Keep"
  rule: II.I.4
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 1, defense-doctrine-general: 1}, provinces.aldmark-east.buildings: [keep]}
    - {<<: *turn, told: Aldmark defended with a strength of 48.}

- name: "Guerilla Warfare General: a Swordsman has Manoeuvre 3 on the plains"
  rule: II.I.4
  <<: *duel
  steps:
    - given: {forces.0.units: {swordsman: 1, guerilla-warfare-general: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 3.}

- name: "Guerilla Warfare General: an Armsman has Ambush 4 in the hills"
  rule: II.I.4
  <<: *duel
  steps:
    - given: {forces.0.units: {armsman: 1, guerilla-warfare-general: 1}, forces.0.at: aldmark-west, forces.2.at: aldmark-west}
    - {<<: *turn, told: Aldmark defended with a strength of 4.}

- name: "Mage General: the two cheapest enemies die first"
  rule: ruling 20
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 4, mage-general: 1}, forces.2.units: {knight: 1, swordsman: 1, spearman: 1}}
    - {<<: *turn, told: ["magic of Aldmark: 1 Spearman and 1 Swordsman", Kazrund attacked with a strength of 6.]}

- name: "Necromancer General: four of six dead rise again"
  rule: ruling 20
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 6, necromancer-general: 1}, forces.2.units: {knight: 6}}
    - {<<: *turn, expect: {state.forces.0.units: {spearman: 4, necromancer-general: 1}, state.forces.0.at: aldmark-capital}}

- name: "Bard General: 1 for each regiment"
  rule: II.I.4
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 3, bard-general: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 9.}

- name: "Bard General: recruits in his province never rebel"
  rule: ruling 28
  <<: *game
  steps:
    - given: {forces.0.units.bard-general: 1}
    - {<<: *recruit, province: aldmark-capital, type: spearman, count: 4, rolls: [1]}
    - {<<: *turn, expect: {factions.aldmark.manpower-used: 8, rolls-left: 1}}

- name: "Warpriest: a defeat becomes a tie, and he returns on turn 12"
  rule: ruling 20
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 2, warpriest: 1}, forces.2.units: {knight: 6}}
    - *invoke
    - {<<: *turn, expect: {state.forces.0.units.spearman: 2, state.forces.0.at: aldmark-east, state.forces.2.at: kazrund-west}}
    - {<<: *invoke, warned: rests until turn 12}

- name: "Warpriest: a victory costs nothing"
  rule: ruling 20
  <<: *game
  steps:
    - given: {<<: *war, forces.0.at: aldmark-east, forces.2.at: aldmark-east, forces.0.units: {spearman: 9, warpriest: 1}}
    - {<<: *invoke, rolls: [3]}
    - {<<: *turn, told: 3 on a d3, expect: {state.forces.0.units.spearman: 9}}

- name: "Paladin: 4 for each regiment"
  rule: II.I.4
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 3, paladin: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 18.}

- name: "Hospitaler: the battle is lost but nobody dies, and he returns on turn 7"
  rule: ruling 20
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 2, hospitaler: 1}, forces.2.units: {knight: 6}}
    - *invoke
    - {<<: *turn, expect: {state.forces.0.units.spearman: 2, provinces.aldmark-east.owner: kazrund}}
    - {<<: *invoke, warned: rests until turn 7}

- name: "Hospitaler: a beaten army with no way out reaches the nearest safe province"
  rule: II.I.4
  <<: *duel
  steps:
    - given: &cut-off
        provinces.aldmark-capital.owner: kazrund
        provinces.aldmark-port.owner: kazrund
        provinces.aldmark-heartland.owner: kazrund
    - given: {forces.0.units: {spearman: 2, hospitaler: 1}, forces.2.units: {knight: 6}}
    - *invoke
    - <<: *turn
      expect:
        state.forces.id=aldmark-army-1.units: {spearman: 2, hospitaler: 1}
        state.forces.id=aldmark-army-1.at: aldmark-west
        provinces.aldmark-east.owner: kazrund

- name: "Resourceful: one loss fewer does not save an army with no way out"
  rule: rulings 15 and 26
  <<: *duel
  steps:
    - given: *cut-off
    - given: {nations.aldmark.ideas: {expertise: 6}, forces.0.units: {spearman: 1}, forces.2.units: {knight: 3}}
    - {<<: *turn, told: had no way out, expect: {state.forces.id=aldmark-army-1: null}}

- name: "Warpriest: an attack that he turns into a tie costs nothing, even with no way back"
  rule: II.I.4
  <<: *duel
  steps:
    - given: *cut-off
    - given: {provinces.aldmark-east.owner: kazrund, forces.0.units: {spearman: 2, warpriest: 1}, forces.2.units: {knight: 6}}
    - *invoke
    - <<: *turn
      told: turned defeat into a tie
      expect: {state.forces.id=aldmark-army-1.units.spearman: 2, state.forces.id=aldmark-army-1.at: aldmark-west}

- name: "Warpriest: a Mage cannot kill the immortal"
  rule: II.I.4
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 2, warpriest: 1}, forces.2.units: {knight: 6, mage-general: 1}}
    - *invoke
    - {<<: *turn, told: with 36 against 4, expect: {state.forces.0.units.spearman: 2, state.forces.2.at: kazrund-west}}

- name: "Warpriest: an unscreened backline sits the battle out, and lives"
  rule: II.I.4 and II.II.3
  <<: *duel
  steps:
    - given: {forces.0.units: {armsman: 1, archer: 1, warpriest: 1}, forces.2.units: {knight: 6}}
    - *invoke
    - {<<: *turn, told: with 36 against 1, expect: {state.forces.0.units.archer: 1}}

- name: "Warpriest: an army whose last regiment has deserted forces no tie"
  rule: II.I.4 and III.II.2
  <<: *duel
  steps:
    - given: {nations.kazrund.ideas: {expertise: 9}, forces.0.units: {spearman: 1, warpriest: 1}, forces.2.units: {knight: 6}}
    - *invoke
    - {<<: *turn, not-told: into a tie, expect: {state.forces.id=aldmark-army-1: null, provinces.aldmark-east.owner: kazrund}}

- name: "Hospitaler: a Mage kills before the battle, where he saves nobody"
  rule: II.I.4
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 3, hospitaler: 1}, forces.2.units: {knight: 6, mage-general: 1}}
    - *invoke
    - {<<: *turn, expect: {state.forces.id=aldmark-army-1.units.spearman: 1}}

- name: "Hospitaler: he does nothing unless invoked"
  rule: ruling 20
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 2, hospitaler: 1}, forces.2.units: {knight: 6}}
    - {<<: *turn, expect: {state.forces.id=aldmark-army-1: null}}

- name: "Plains: no Ambush, and a Knight is worth 6"
  rule: worked case 5
  <<: *duel
  steps:
    - given: {provinces.aldmark-east.owner: aldmark, forces.0.at: aldmark-east, forces.2.at: aldmark-east}
    - given: {forces.2.units: {armsman: 1, knight: 1}}
    - {<<: *turn, told: ["1 Armsman: 1 × Smite 1 =", "1 Knight: 1 × Shock 6 ="]}

- name: "Hills: an attacking Knight is worth 4.5"
  rule: worked case 5
  <<: *duel
  steps:
    - given: {provinces.aldmark-west.owner: aldmark, forces.0.at: aldmark-west, forces.2.at: aldmark-west}
    - given: {forces.2.units: {knight: 1}}
    - {<<: *turn, told: ["1 Knight: 1 × Shock 4.5 ="]}

- name: "Hills: a defending Knight is worth 6"
  rule: II.II.3
  <<: *duel
  steps:
    - given: {forces.0.units: {knight: 1}, forces.0.at: aldmark-west, forces.2.at: aldmark-west}
    - {<<: *turn, told: Aldmark defended with a strength of 6.}

- name: "Forest: a Knight is worth 3, and a Stout 5.25"
  rule: worked case 5
  <<: *duel
  steps:
    - given: {provinces.sylvara-east.owner: aldmark, forces.0.at: sylvara-east, forces.2.at: sylvara-east}
    - given: {forces.2.units: {knight: 1, dwarven-stout: 1}}
    - {<<: *turn, told: ["1 × Shock 3 =", "1 × Formation 5.25 ="]}

- name: "Mountains: an attacking Knight is worth 2, a Mounted Archer 2 and a Berserker 2.5"
  rule: worked case 5
  <<: *duel
  steps:
    - given: {provinces.kazrund-east.owner: aldmark, forces.0.at: kazrund-east, forces.2.at: kazrund-east}
    - given: {forces.2.units: {knight: 1, mounted-archer: 1, orc-berserker: 1}}
    - {<<: *turn, told: ["Knight: 1 × Formation 2 =", "Mounted Archer: 1 × Ambush 2 =", "1 × Smite 2.5 ="]}

- name: "Mountains: the defender keeps his Smite, but not his Shock"
  rule: ruling 12
  <<: *duel
  steps:
    - given: {forces.0.units: {orc-berserker: 1, knight: 1}, provinces.kazrund-east.owner: aldmark, forces.0.at: kazrund-east, forces.2.at: kazrund-east}
    - {<<: *turn, told: Aldmark defended with a strength of 7.}

- name: "Mountains: a house rule spares the defender altogether"
  rule: ruling 12
  <<: *duel
  options: {<<: *options, mountains: attacker}
  steps:
    - given: {forces.0.units: {orc-berserker: 1, knight: 1}, provinces.kazrund-east.owner: aldmark, forces.0.at: kazrund-east, forces.2.at: kazrund-east}
    - {<<: *turn, told: Aldmark defended with a strength of 11.}

- name: "Swamp: no Shock, half Formation and three quarters of Manoeuvre"
  rule: II.II.3
  <<: *duel
  steps:
    - given: {provinces.sylvara-freehold.owner: aldmark, forces.0.at: sylvara-freehold, forces.2.at: sylvara-freehold}
    - given: {forces.2.units: {knight: 1, dwarven-stout: 1, mounted-archer: 1}}
    - {<<: *turn, told: ["Knight: 1 × Smite 2 =", "1 × Formation 3.5 =", "1 × Manoeuvre 3 ="]}

- name: "Desert: half Shock and Formation, and three quarters of Manoeuvre and Ambush"
  rule: II.II.3
  <<: *duel
  steps:
    - given: {provinces.gorrak-east.owner: aldmark, forces.0.at: gorrak-east, forces.2.at: gorrak-east}
    - given: {forces.2.units: {knight: 1, dwarven-stout: 1, mounted-archer: 1, armsman: 1}}
    - {<<: *turn, told: ["1 × Shock 3 =", "1 × Formation 3.5 =", "1 × Manoeuvre 3 =", "1 × Ambush 1.5 ="]}

- name: "Deep water: a Carrack and a Galley beat a Galleon and a Cog 6 to 3, and sink nothing"
  rule: worked case 10
  <<: *game
  steps:
    - given: {<<: *war}
    - given:
        forces.9: {id: aldmark-fleet-1, owner: aldmark, at: deep, units: {carrack: 1, galley: 1}}
    - given:
        forces.10: {id: kazrund-fleet-1, owner: kazrund, at: deep, units: {galleon: 1, cog: 1}, arrived: [1, 1]}
    - rolls: [1]
    - {<<: *turn, told: [defended with a strength of 6., attacked with a strength of 3.], expect: {state.forces.10.units: {galleon: 1, cog: 1}}}
