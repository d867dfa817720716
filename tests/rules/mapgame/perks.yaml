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
  rich: &rich
    <<: *game
    given: {treasury.aldmark: 1000, provinces.aldmark-heartland.buildings: [stables], provinces.aldmark-east.buildings: [workshop]}
    rolls: [100, 100]
  foot: &foot {by: aldmark, order: recruit, province: aldmark-capital}
  horse: &horse {by: aldmark, order: recruit, province: aldmark-heartland}
  engine: &engine {by: aldmark, order: recruit, province: aldmark-east}
  hire: &hire {<<: *foot, mercenary: true}
  reckless: &reckless {<<: *foot, type: spearman, count: 4}  # 8 of 8 manpower: 50%

# A case is named after its perk, and must fail when any one of that perk's effects is taken away.
# Earlier perks of the group count too.

- name: "Better Forging: a Swordsman has Smite 3"
  rule: technology perk 1
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {technology: 1}, forces.0.units: {swordsman: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 3.}

- name: "Ironman: Knights"
  rule: technology perk 2
  <<: *rich
  steps:
    - given: {nations.aldmark.ideas: {technology: 2}}
    - {<<: *horse, type: knight}
    - {<<: *turn, told: [1 Knight in]}

- name: "Superb Armoring: a Spearman has Formation 3"
  rule: technology perk 3
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {technology: 3}, forces.0.units: {spearman: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 3.}

- name: "Dawnarc: the Arbalestier and the Spreadshot Ballista"
  rule: technology perk 4
  <<: *rich
  steps:
    - given: {nations.aldmark.ideas: {technology: 4}}
    - {<<: *foot, type: arbalestier}
    - {<<: *engine, type: spreadshot-ballista}
    - {<<: *turn, told: [1 Arbalestier in, 1 Spreadshot Ballista in]}

- name: "Horse Armor: Ram Cavalry has Formation 5, and a Spearman still 3"
  rule: technology perk 5
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {technology: 5}, forces.0.units: {ram-cavalry: 1, spearman: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 8.}

- name: "Pike Wall: Pikemen"
  rule: technology perk 6
  <<: *rich
  steps:
    - given: {nations.aldmark.ideas: {technology: 6}}
    - {<<: *foot, type: pikeman}
    - {<<: *turn, told: [1 Pikeman in]}

- name: "Steel: a Berserker has Smite 7, a Knight Shock 7 and a Pikeman Formation 5"
  rule: technology perk 7
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {technology: 7}, forces.0.units: {orc-berserker: 1, knight: 1, pikeman: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 19.}

- name: "Steel: a Ranger has Ambush 5 in the hills"
  rule: technology perk 7
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {technology: 7}, forces.0.units: {elven-ranger: 1}, forces.0.at: aldmark-west, forces.2.at: aldmark-west}
    - {<<: *turn, told: Aldmark defended with a strength of 5.}

- name: "Steel: a Mounted Archer has Manoeuvre 3.75 in the desert"
  rule: technology perk 7
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {technology: 7}, forces.0.units: {mounted-archer: 4}, forces.0.at: gorrak-east, forces.2.at: gorrak-east, provinces.gorrak-east.owner: aldmark}
    - {<<: *turn, told: Aldmark defended with a strength of 15.}

- name: "Advanced Gunpowder Techniques: the Cannon and the Mortar"
  rule: technology perk 8
  <<: *rich
  steps:
    - given: {nations.aldmark.ideas: {technology: 8}}
    - {<<: *engine, type: cannon}
    - {<<: *engine, type: mortar}
    - {<<: *turn, told: [1 Cannon in, 1 Mortar in]}

- name: "Architecture Revolution: a Castle gives 50 and 15 to a Spearman of 4"
  rule: technology perk 9
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {technology: 9}, forces.0.units: {spearman: 1}, provinces.aldmark-east.buildings: [castle]}
    - {<<: *turn, told: Aldmark defended with a strength of 69.}

- name: "New Era: Arquebusiers"
  rule: technology perk 10
  <<: *rich
  steps:
    - given: {nations.aldmark.ideas: {technology: 10}}
    - {<<: *foot, type: arquebusier}
    - {<<: *turn, told: [1 Arquebusier in]}

- name: "Hardy Folk: a Spearman gains 1, an Archer and a Rider nothing"
  rule: expertise perk 1
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {expertise: 1}, forces.0.units: {spearman: 1, archer: 1, rider: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 9.}

- name: "Warlike: a 50% chance of rebellion is 12%"
  rule: expertise perk 2
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {expertise: 2}}
    - {<<: *reckless, rolls: [12, 1]}
    - {<<: *turn, told: rolled 12 against 12%}

- name: "Sharp Eyes: Sharpshooters"
  rule: expertise perk 3
  <<: *rich
  steps:
    - given: {nations.aldmark.ideas: {expertise: 3}}
    - {<<: *foot, type: sharpshooter}
    - {<<: *turn, told: [1 Sharpshooter in]}

- name: "Ransack: no upkeep on the turn after a victory, and only then"
  rule: expertise perk 4
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {expertise: 4}}
    - {<<: *turn, expect: {factions.aldmark.treasury: 171}}
    - {<<: *turn, expect: {factions.aldmark.treasury: 247}}
    - {<<: *turn, expect: {factions.aldmark.treasury: 318}}

- name: "Know Thy Land: 10 more in defence"
  rule: expertise perk 5
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {expertise: 5}, forces.0.units: {rider: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 14.}

- name: "Know Thy Land: three provinces a turn"
  rule: expertise perk 5
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {expertise: 5}}
    - {by: aldmark, order: move, force: army-1, path: [aldmark-west, aldmark-port, aldmark-east]}
    - {<<: *turn, expect: {state.forces.0.at: aldmark-east}}

- name: "Resourceful: beaten by 8, it loses one regiment"
  rule: expertise perk 6
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {expertise: 6}, forces.0.units: {spearman: 4}, forces.2.units: {knight: 5}}
    - {<<: *turn, told: "Lost by Aldmark: 1 Spearman (8 ÷ 4"}

- name: "Plainstrider: Mounted Archers"
  rule: expertise perk 7
  <<: *rich
  steps:
    - given: {nations.aldmark.ideas: {expertise: 7}}
    - {<<: *horse, type: mounted-archer}
    - {<<: *turn, told: [1 Mounted Archer in]}

- name: "Hardy Veterans: 10 more manpower"
  rule: expertise perk 8
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {expertise: 8}}
    - expect: {factions.aldmark.manpower: 18}

- name: "Fearsome Reputation: the cheapest enemy deserts on 25 or under"
  rule: expertise perk 9
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {expertise: 9}, <<: *war, forces.0.at: aldmark-east, forces.2.at: aldmark-east}
    - rolls: [25, 1]
    - {<<: *turn, told: "Deserted from Kazrund: 1 Armsman (rolled 25 against 25%)"}

- name: "Peak of Combat Prowess: the race's own infantry, and no other"
  rule: expertise perk 10
  <<: *rich
  steps:
    - given: {nations.aldmark.ideas: {expertise: 10}}
    - {<<: *foot, type: human-elite-guard}
    - {<<: *turn, told: [1 Human Elite Guard in]}
    - {<<: *foot, type: orc-berserker, refused: is for orc nations}

- name: "Big Coffers: a Swordsman for 15, with upkeep 4"
  rule: mercenaries perk 1
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 1}}
    - {<<: *hire, type: swordsman}
    - {<<: *turn, expect: {factions.aldmark.treasury: 152}}

- name: "Only The Best: a mercenary gains 1, a levy nothing"
  rule: mercenaries perk 2
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 2}, forces.0.units: {mercenary-spearman: 1, spearman: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 5.}

- name: "Free Companies: a second regiment on 25 or under"
  rule: mercenaries perk 3
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 3}}
    - {<<: *hire, type: swordsman, rolls: [25]}
    - {<<: *turn, expect: {state.forces.0.units.mercenary-swordsman: 2, factions.aldmark.treasury: 148}}

- name: "Looking For Talent: a general for 15, with upkeep 5"
  rule: mercenaries perk 4
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 4}}
    - {<<: *foot, type: basic-general}
    - {<<: *turn, expect: {factions.aldmark.treasury: 151}}

- name: "Pillage: mercenaries go unpaid on the turn that they invade"
  rule: mercenaries perk 5
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 5}, <<: *war, forces.0.units: {mercenary-swordsman: 5, spearman: 1}}
    - {by: aldmark, order: move, force: army-1, path: [kazrund-west]}
    - {<<: *turn, told: paid 1 in upkeep}
    - {<<: *turn, told: paid 21 in upkeep}

- name: "Mercenary Contacts: one more company"
  rule: mercenaries perk 6
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 6}}
    - {<<: *turn, expect: {state.nations.aldmark.companies: 2}}

- name: "Sly Flourish: loot of the province's Tax Value"
  rule: mercenaries perk 7
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 7}, forces.0.units: {mercenary-spearman: 1}}
    - {<<: *turn, expect: {factions.aldmark.treasury: 179}}

- name: "Jack of all Trades: a Knight for 30 × 2 × 0.75 × 1.5, with upkeep 12"
  rule: mercenaries perk 8
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 8}}
    - {<<: *hire, type: knight, rolls: [100]}
    - {<<: *turn, expect: {factions.aldmark.treasury: 91}}

- name: "Mastermind: half a point for each regiment under a general"
  rule: mercenaries perk 9
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 9}, forces.0.units: {spearman: 4, basic-general: 1}}
    - {<<: *turn, told: Aldmark defended with a strength of 14.}

- name: "Mastermind: nothing without a general"
  rule: mercenaries perk 9
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 9}, forces.0.units: {spearman: 4}}
    - {<<: *turn, told: Aldmark defended with a strength of 8.}

- name: "Endless Hordes: nine companies at once"
  rule: mercenaries perk 10
  <<: *rich
  steps:
    - given: {nations.aldmark.ideas: {mercenaries: 10}}
    - {<<: *hire, type: spearman, count: 9}
    - {<<: *turn, expect: {state.forces.0.units.mercenary-spearman: 9}}

- name: "Master Masons: Stables for 20"
  rule: infrastructure perk 1
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {infrastructure: 1}}
    - {by: aldmark, order: build, province: aldmark-east, building: stables}
    - {<<: *turn, expect: {factions.aldmark.treasury: 151}}

- name: "Town Charters: a Town for 80"
  rule: infrastructure perk 2
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {infrastructure: 2}}
    - {by: aldmark, order: upgrade, province: aldmark-east}
    - {<<: *turn, expect: {factions.aldmark.treasury: 91}}

- name: "Upper Storeys: two buildings in a Hamlet"
  rule: infrastructure perk 3
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {infrastructure: 3}, provinces.aldmark-east.buildings: [inn]}
    - {by: aldmark, order: build, province: aldmark-east, building: barracks}
    - {<<: *turn, expect: {provinces.aldmark-east.buildings: [inn, barracks]}}

- name: "Homesteads: one more Hamlet in a province, for 50"
  rule: infrastructure perk 4
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {infrastructure: 4}}
    - {by: aldmark, order: found-hamlet, province: aldmark-east}
    - {<<: *turn, expect: {factions.aldmark.manpower: 9, factions.aldmark.treasury: 121}}
    - {by: aldmark, order: found-hamlet, province: aldmark-east, warned: holds 2 settlements}

- name: "Royal Roads: three provinces at home, and two abroad"
  rule: infrastructure perk 5
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {infrastructure: 5}, <<: *war}
    - {by: aldmark, order: move, force: army-1, path: [aldmark-port, aldmark-east, kazrund-west], refused: the most is 2}
    - {by: aldmark, order: move, force: army-1, path: [aldmark-west, aldmark-port, aldmark-east]}
    - {<<: *turn, expect: {state.forces.0.at: aldmark-east}}

- name: "Crop Rotation: 1 gold a province"
  rule: agriculture perk 1
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {agriculture: 1}}
    - {<<: *turn, expect: {factions.aldmark.treasury: 176}}

- name: "Yeomanry: 4 more manpower"
  rule: agriculture perk 2
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {agriculture: 2}}
    - expect: {factions.aldmark.manpower: 12}

- name: "Granaries: an upkeep of 5 is 3.75, so 4"
  rule: agriculture perk 3
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {agriculture: 3}}
    - {<<: *turn, told: paid 4 in upkeep}

- name: "Full Cradles: 1 more manpower a province"
  rule: agriculture perk 4
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {agriculture: 4}}
    - expect: {factions.aldmark.manpower: 17}

- name: "Heavy Plough: 4 gold a province in all"
  rule: agriculture perk 5
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {agriculture: 5}}
    - {<<: *turn, expect: {factions.aldmark.treasury: 192}}

- name: "Trade Mastery: 40% of 55 is 22, so 20; with a tenth more it is 24.2, so 25"
  rule: trade perk 1
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {trade: 1}, provinces.aldmark-west.buildings: [marketplace], provinces.aldmark-heartland.buildings: [marketplace]}
    - {<<: *turn, told: "Trade in the Gorrak node: +25"}

- name: "Influence: 55% of 30 and 45% of 55, with a tenth more"
  rule: trade perk 2
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {trade: 2}}
    - {<<: *turn, told: ["Trade in the Aldmark node: +20", "Trade in the Gorrak node: +25"]}

- name: "Power of Coin: 25 gold holds the chance of rebellion to 1%"
  rule: trade perk 3
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {trade: 3}}
    - {<<: *reckless, rolls: [2]}
    - {by: aldmark, order: pacify}
    - {<<: *turn, expect: {factions.aldmark.manpower-used: 8, factions.aldmark.treasury: 147, rolls-left: 0}}

- name: "Royal Dockyards: the Man-o-war"
  rule: trade perk 4
  <<: *rich
  steps:
    - given: {nations.aldmark.ideas: {trade: 4}}
    - {by: aldmark, order: recruit, province: aldmark-port, type: man-o-war}
    - {<<: *turn, told: built 1 Man-o-war}

- name: "Great Fairs: a Marketplace gives 20, for 65% of 55 and a tenth"
  rule: trade perk 5
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {trade: 5}, provinces.aldmark-west.buildings: [marketplace]}
    - {<<: *turn, told: "Trade in the Gorrak node: +40"}

- name: "Forged Deeds: a claim is free"
  rule: backstabber perk 1
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {backstabber: 1}}
    - {by: aldmark, order: claim, province: kazrund-west}
    - {<<: *turn, expect: {factions.aldmark.treasury: 171}}

- name: "Bribed Clerks: it sees every treasury"
  rule: backstabber perk 2
  <<: *game
  options: {<<: *options, fog: true}
  steps:
    - given: {nations.aldmark.ideas: {backstabber: 2}}
    - {seen-by: aldmark, expect: {factions.kazrund.treasury: 100}}
    - {seen-by: kazrund, expect: {factions.aldmark.treasury: null}}

- name: "Night Marches: its armies are seen only from beside them"
  rule: backstabber perk 3
  <<: *game
  options: {<<: *options, fog: true}
  steps:
    - given: {nations.aldmark.ideas: {backstabber: 3}}
    - {seen-by: kazrund, expect: {state.forces.id=aldmark-army-1: null, factions.aldmark.manpower-used: null}}
    - {by: aldmark, order: move, force: army-1, path: [aldmark-east]}
    - {<<: *turn, seen-by: kazrund, expect: {state.forces.id=aldmark-army-1.at: aldmark-east}, told: marched from Kingsmere}
    - {seen-by: public, expect: {state.forces.id=aldmark-army-1: null}, not-told: marched from Kingsmere}

- name: "Plausible Denial: a surprise attack costs 1"
  rule: backstabber perk 4
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {backstabber: 4}}
    - {by: aldmark, order: move, force: army-1, path: [kazrund-west], surprise: true, rolls: [100]}
    - {<<: *turn, expect: {factions.aldmark.stability: -1}}

- name: "Traitors at the Gate: a Fort surrenders on 45"
  rule: backstabber perk 5
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {backstabber: 5}, <<: *war, forces.0.at: kazrund-capital, forces.2.besieged: true, provinces.kazrund-capital.siege: {by: aldmark, since: 0}}
    - rolls: [45]
    - {<<: *turn, told: rolled 45 against 45%}

- name: "Just Courts: a 50% chance of rebellion is 45%"
  rule: inner-politics perk 1
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {inner-politics: 1}}
    - {<<: *reckless, rolls: [45, 1]}
    - {<<: *turn, told: rolled 45 against 45%}

- name: "Loyal Council: stability recovers on turn 1"
  rule: inner-politics perk 2
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {inner-politics: 2}, nations.aldmark.stability: -2}
    - rolls: [100]
    - {<<: *turn, expect: {factions.aldmark.stability: -1}}

- name: "Pageantry: one more Regal Point"
  rule: inner-politics perk 3
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {inner-politics: 3}}
    - {<<: *turn, expect: {factions.aldmark.regal-points: 2}}

- name: "Royal Academy: level 1 for 8"
  rule: inner-politics perk 4
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {inner-politics: 4}}
    - {by: aldmark, order: research, tree: military}
    - {<<: *turn, expect: {factions.aldmark.treasury: 163}}

- name: "Oath of Fealty: recruits never rebel"
  rule: inner-politics perk 5
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {inner-politics: 5}}
    - {<<: *reckless, rolls: [1]}
    - {<<: *turn, expect: {factions.aldmark.manpower-used: 8, rolls-left: 1}}

- name: "Silver Tongues: a request has 35%"
  rule: relations perk 1
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {relations: 1}}
    - {by: aldmark, order: request, npc: sylvara, kind: access, rolls: [35]}
    - {<<: *turn, told: [made a treaty of access, rolled 35 against 35%]}

- name: "Favoured Partners: 5 gold an ally"
  rule: relations perk 2
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {relations: 2}, relations.bonds: [{kind: alliance, parties: [aldmark, kazrund]}, {kind: alliance, parties: [aldmark, sylvara]}]}
    - {<<: *turn, expect: {factions.aldmark.treasury: 181}}

- name: "Righteous Name: a war without cause costs nothing"
  rule: relations perk 3
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {relations: 3}}
    - {by: aldmark, order: declare-war, nation: kazrund, rolls: [100]}
    - {<<: *turn, expect: {factions.aldmark.stability: 0, turn: 2}}

- name: "Brothers in Arms: 5 more beside an ally"
  rule: relations perk 4
  <<: *duel
  steps:
    - given: {nations.aldmark.ideas: {relations: 4}, forces.0.units: {spearman: 2}}
    - given:
        relations.bonds.1: {kind: war, parties: [kazrund, sylvara]}
        relations.bonds.2: {kind: alliance, parties: [aldmark, sylvara]}
        forces.4: {id: sylvara-army-1, owner: sylvara, at: aldmark-east, units: {spearman: 1}}
    - {<<: *turn, told: Aldmark and Sylvara defended with a strength of 11.}

- name: "Union of Crowns: an allied Freehold joins at half the chance"
  rule: relations perk 5
  <<: *game
  steps:
    - given: {nations.aldmark.ideas: {relations: 5}, relations.bonds: [{kind: alliance, parties: [aldmark, aldmark-freehold]}]}
    - {by: aldmark, order: request, npc: kazrund-freehold, kind: annexation, refused: not an allied Freehold}
    - {by: aldmark, order: request, npc: aldmark-freehold, kind: annexation, rolls: [17]}
    - {<<: *turn, told: rolled 17 against 17%, expect: {provinces.aldmark-freehold.owner: aldmark}}
