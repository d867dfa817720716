# These cases open in a December's economy, whose first die is the gold convoy's.
- december: &december
    {begun: true, forces: [], leaders: {}, loans: {}, depots: {}, relations.bonds: [], turn.number: 4, turn.phase: battles}
  step: &1704 {<<: *december, turn.number: 12}
  portless: &portless {port: [0, 0], ports: {azov: [0, 0]}}

- name: 8.1 each box earns its victory points, and the track drifts
  given: {<<: *december, status.turkey: 10}
  rolls: [1]
  steps:
    - expect: {factions.france.score: 8, factions.sweden.score: 9, factions.sweden.status: D2, factions.turkey.status: I2}

- name: 8.1.3.2 Holland cannot declare victory, but wins when another does
  given: {<<: *december, victory-points: {france: 167, holland: 140}}
  rolls: [1]
  steps:
    - {by: holland, order: declare-victory, refused: may not}
    - {by: england, order: declare-victory, refused: need 175}
    - {by: france, order: declare-victory}
    - {wait: 8, expect: {winners: [holland]}}

- name: 8.1.3.2.1 the short campaign ends in December 1713, on its own levels
  rule: rulings 2 and 7
  options: {scenario: spanish-succession, lower-victory-levels: true}
  given: {<<: *december, turn.number: 48}
  steps:
    - expect: {finished: true, year: 1713, factions.france.victory-level: 105, winners: [prussia]}

- name: 8.2.1.1.1 Poland's revenue is halved, Saxony's is not, and Holland's is doubled
  rule: worked case 5
  settings:
    tables:
      base-game:
        <<: *portless
        value: [2, 1]
        values: {masovia: [4, 4]}
  given: *december
  rolls: [1]
  steps:
    - told:
        - "Poland: $10 in tax, $0 from trade, 6 manpower"
        - "Saxony: $6 in tax, $0 from trade, 3 manpower"
        - "Holland: $16 in tax, $0 from trade, 6 manpower"
      expect: {factions.poland.treasury: 21, balances.dollars.poland/saxony: 6}

- name: 8.2.1.1.1 Spain's home tax is halved during the Succession War
  given: {<<: *december, succession: {heir: france, enemies: [austria], fighting: [austria]}}
  rolls: [1]
  steps:
    - told: "Spain: $24 in tax"  # 32 / 2, Flanders 3, Lombardy 3, Gibraltar 1 and Sardinia 1

- name: 8.2.1.2.1 ports trade with England and Holland
  rule: worked case 6
  settings: {tables: {base-game: {port: [0, 0], ports: {azov: [0, 0], normandy: [4, 2], brittany: [3, 3]}}}}
  given: *december
  rolls: [1]
  steps:
    - told: ["France: $63 in tax, $5 from trade", "England: $29 in tax, $4 from", "Holland: $16 in tax, $4 from"]

- name: 8.2.1.2.1 war with England halves a port's trade, and costs England 3
  settings: {tables: {base-game: {port: [0, 0], ports: {azov: [0, 0], normandy: [4, 2], galicia: [10, 0]}}}}
  given: {<<: *december, relations.bonds: [{kind: war, parties: [england, france]}]}
  rolls: [1]
  steps:
    - told: ["France: $63 in tax, $1 from trade", "England: $29 in tax, $2 from", "Holland: $16 in tax, $7 from"]

- name: 8.2.1.2.1.3.1 Baltic ports pay neutral Denmark, and need Sweden's leave
  given: {<<: *december, sound-closed: {sweden: [poland]}}
  rolls: [1]
  steps:
    - told: "Poland: $14 in tax, $0 from trade"
      expect: {factions.prussia.treasury: 20}  # 8 + 2 + 3 + 3 + 3 in tax, two ports, $1 of toll

- name: 8.2.1.3 Spain has half the convoy, less 1 on the die for each sea power at war with it
  given: {<<: *december, relations.bonds: [{kind: war, parties: [england, spain]}]}
  rolls: [4]
  steps:
    - told: The gold convoy brought Spain $8

- name: 8.2.1.3 England and Holland dice for a captured convoy
  given: {<<: *december, relations.bonds: [{kind: war, parties: [england, spain]}, {kind: war, parties: [holland, spain]}]}
  rolls: [2, 3, 5]
  steps:
    - told: Holland captured the Spanish gold convoy

- name: 8.4.1 occupied capitals cost points and stop tax
  rule: ruling 1
  given:
    <<: *december
    relations.bonds: [{kind: war, parties: [sweden, france]}, {kind: war, parties: [sweden, poland]}]
    occupied: {paris: sweden, masovia: sweden, west-galicia: sweden}
  rolls: [1]
  steps:
    - told: ["France: $0 in tax", "Poland: $0 in tax", "Saxony: $6 in tax"]
      expect: {factions.france.status: N7, factions.poland.status: N2}

- name: 8.4.1.3 with London occupied, England still taxes Holland and Flanders
  options: {powers: [england, france]}
  given:
    <<: *december
    relations.bonds: [{kind: war, parties: [england, france]}]
    occupied: {england: france}
    owners.flanders: england
  rolls: [1]
  steps:
    - told: ["England: $0 in tax", "Holland: $19 in tax"]

- name: 8.3 markers cost $1 a year, and those unpaid disband
  settings: {tables: {base-game: *portless}}
  given:
    <<: *december
    relations.bonds: [{kind: war, parties: [sweden, prussia]}]
    occupied: {brandenburg: sweden}
    treasury.prussia: 1
    forces:
      - {id: prussia-i, power: prussia, at: kleves, factors: {infantry: 9}}
      - {id: prussia-ii, power: prussia, at: kleves, factors: {infantry: 2}}
  rolls: [1]
  steps:
    - {told: Prussian II Corps went unpaid, expect: {factions.prussia.treasury: 0, factions.prussia.factors: {infantry: 9}}}

- name: 4.4 an indemnity is paid in December
  given: {<<: *december, debts: [{payer: france, payee: prussia, of: tax, share: 50}]}
  rolls: [1]
  steps:
    - {told: France paid Prussia an indemnity of $32, expect: {state.debts: []}}

- name: 8.5 guard cavalry costs $18 and takes nine months, and a galley $7 and a year
  settings: {tables: {base-game: *portless}}
  given: *december
  rolls: [1]
  steps:
    - {by: france, orders: [{order: build, what: guard-cavalry}, {order: build, what: galley}]}
    - {by: england, order: build, what: guard-cavalry, refused: has no guard-cavalry}
    - {wait: 8, told: [for September 1703, for December 1703], expect: {factions.france.treasury: 54}}

- name: 8.5.3.1 Saxon factors are built with Saxon money and manpower
  given: *december
  rolls: [1]
  steps:
    - {by: poland, order: build, what: infantry, count: 2, nation: saxony, warned: spend less}
    - {by: poland, order: build, what: infantry, nation: saxony}
    - {wait: 8, expect: {balances.dollars.poland/saxony: 3}}
    - {wait: 16, expect: {state.forces.id=saxony-i.factors: {infantry: 1}, state.forces.id=saxony-i.at: saxony}}

- name: 8.5.7 one manpower point is saved
  given: *december
  rolls: [1]
  steps:
    - expect: {factions.france.manpower: 36}
    - {wait: 8, expect: {factions.france.manpower: 1}}

- name: 14.3.1.2 Sweden has +3 for Turkey, and bids are paid win or lose
  rule: worked case 12
  options: {scenario: northern-war, powers: [poland, russia, sweden]}
  given: {<<: *december, turn.number: 36}
  steps:
    - {by: sweden, order: bid, what: ump, target: turkey, amount: 2}
    - {by: russia, order: bid, what: ump, target: turkey, amount: 6, warned: bid from 0 to 5}
    - {by: poland, order: bid, what: ump, target: turkey, amount: 1}
    - rolls: [6, 6, 4]
      wait: 8
      told: "Sweden: 4 +5 = 9"
      expect: {state.controllers.turkey: {by: sweden, active: true}, factions.sweden.score: 4, factions.poland.score: 6}

- name: 8.11 there is no control step in other years, and no intervention without the option
  options: {powers: [england, france]}
  given: *december
  rolls: [1]
  steps:
    - {by: england, order: bid, what: ump, target: turkey, amount: 1, refused: not on offer}
    - {by: england, order: bid, what: mercenary, target: baden, amount: 1, refused: without the option}

- name: 8.11.1.1 Ukraine offers mercenaries, and the largest bid has them
  rule: worked case 9
  options: {interventions: true}
  given: *1704
  rolls: [1, 2, 4, 2, 1, 4, 6, 1, 4, 6]
  steps:
    - expect: {state.interventions: {ukraine: mercenary}}
    - {by: russia, order: bid, what: mercenary, target: ukraine, amount: 5}
    - {by: poland, order: bid, what: mercenary, target: ukraine, amount: 4}
    - {wait: 8, told: Russia hired the Ukrainian I Corps for $5, expect: {state.forces.id=ukraine-i: null}}
    - wait: 7  # It arrives with the next reinforcement [8.11.2.1.1].
      expect: {state.forces.id=ukraine-i.factors: {infantry: 6, cavalry: 3}, provinces.ukraine.owner: null}

- name: 8.11.4 a minor becomes the free state of the successful bidder, with no PP
  options: {interventions: true}
  given: *1704
  rolls: [1, 4, 1, 3, 6, 1, 4, 6, 1, 4, 6, 1, 4, 6]
  steps:
    - {by: france, order: bid, what: minor, target: bavaria, amount: 1}
    - {rolls: [3], wait: 8, expect: {provinces.bavaria.owner: france, factions.france.status: N10, factions.france.score: 7}}

- name: 8.11.2.3 a contract is renewed for half its fee, or ends
  rule: ruling 12
  given: {begun: true, turn.number: 4, turn.phase: battles}
  rolls: [1]
  steps:
    - {by: france, order: renew, force: piedmont-i}
    - given: {treasury.france: 10}
      wait: 8
      expect: {factions.france.treasury: 7, state.forces.id=piedmont-i.power: france, state.forces.id=hesse-i: null}

- name: 8.11.3 an ally hires a corps, and recalling it costs 1 PP
  options: {interventions: true}
  given:
    <<: *december
    relations.bonds: [{kind: alliance, parties: [england, prussia]}]
    forces: [{id: prussia-i, power: prussia, at: kleves, factors: {infantry: 9}}]
  rolls: [1]
  steps:
    - {by: prussia, order: offer-mercenary, force: prussia-i, least: 6, terms: Not against Sweden.}
    - {by: england, order: bid, what: mercenary, target: prussia-i, amount: 8}
    - {given: {treasury.prussia: 0}, wait: 8, expect: {state.forces.id=prussia-i.power: england, factions.prussia.treasury: 8}}
    - {wait: 8, by: prussia, order: recall, force: prussia-i}
    - {wait: 8, expect: {state.forces.id=prussia-i.power: prussia, factions.prussia.status: N4}}
    - {by: england, order: demand-break, with: prussia}
    - {wait: 8, expect: {factions.prussia.status: N2}}

- name: 11.D the Kingdom of Sardinia needs Piedmont and one more district
  given: {<<: *december, owners.piedmont: spain}
  rolls: [1]
  steps:
    - {by: france, order: combine, combination: sardinia, refused: needs Piedmont}
    - {by: spain, order: combine, combination: westphalia, refused: cannot be formed}
    - {by: spain, order: combine, combination: Kingdom of Sardinia, districts: [sardinia]}
    - {wait: 8, expect: {provinces.sardinia.part-of: piedmont, provinces.piedmont.standing: free state, factions.spain.status: N2}}

- name: 11.B only four powers may restore the States of the Church
  given: {<<: *december, owners.papacy: england, owners.romagna: england, joined.romagna: (remove)}
  rolls: [1]
  steps:
    - {by: england, order: combine, combination: states-of-the-church, refused: "only Austria, France, Poland or Spain"}

- name: 11.6 Turkey forms the Ottoman Empire, with Crete
  given: *december
  rolls: [1]
  steps:
    - {by: turkey, order: combine, combination: ottoman-empire}
    - {wait: 8, expect: {provinces.crete.part-of: egypt, factions.turkey.status: N3}}

- name: 11.G Norwegian manpower builds Danish ships, and Scania pays Denmark
  given: {<<: *december, owners.denmark: sweden, owners.norway: sweden, owners.scania: sweden, free: [denmark, norway, scania], joined.scania: denmark, treasury.sweden/norway: 10}
  rolls: [1]
  steps:
    - {by: sweden, order: build, what: ship, nation: norway, told: "Denmark: $12 in tax"}
    - {wait: 8, expect: {state.purchases.0.nation: denmark}}

- name: 11.H four votes and none against create the Empire
  rule: worked case 10
  options: {powers: [austria, poland]}
  given:
    <<: *december
    relations.bonds: [{kind: alliance, parties: [austria, poland]}]
    owners.bavaria: austria
    free: [bavaria, palatinate]
  rolls: [1]
  steps:
    - {by: austria, order: hre-vote, vote: "yes", call: true}
    - {by: poland, order: hre-vote, vote: "yes"}
    - {wait: 8, expect: {empire: standing, factions.austria.status: N10}}

- name: 11.H as many against as for dissolve it
  given: {<<: *december, empire: standing}
  rolls: [1]
  steps:
    - {by: prussia, order: hre-vote, vote: "yes", refused: only Austria and its allies}
    - {by: austria, order: hre-vote, vote: "yes"}
    - {by: [poland, prussia], order: hre-vote, vote: "no", call: true}
    - {wait: 8, expect: {empire: dissolved, factions.austria.status: N6}}

- name: 10.1.6.7.4 raids cut trade, in place of the $3 for war
  options: {privateers: true}
  settings: {tables: {base-game: {port: [0, 0], ports: {azov: [0, 0], galicia: [40, 0]}}}}
  given:
    <<: *december
    relations.bonds: [{kind: war, parties: [england, france]}]
    plunder: [{port: wales, power: france, die: 6}, {port: malta, power: turkey, die: 3, corsair: true}]
  rolls: [1]
  steps:
    - told: ["England: $29 in tax, $10 from", "Holland: $16 in tax, $18 from"]  # 20 - 2 × 4 - 2, and 20 - 2

- name: 10.1.6.2.1 a privateer is fitted out on a modified 1
  options: {privateers: true}
  given: {<<: *december, relations.bonds: [{kind: war, parties: [holland, france]}]}
  rolls: [1, 2, 3]
  steps:
    - {wait: 8, expect: {state.pirates.#: 1, state.pirates.france-privateer-1.power: france}}

- name: 10.1.2.1.1.1 a free Ukraine levies its cossacks
  given: {<<: *december, owners.ukraine: sweden, free: [ukraine]}
  rolls: [1]
  steps:
    - {wait: 8, expect: {state.forces.id=ukraine-cossacks.power: sweden}}

- name: 8.2.2.1 Russia's manpower is halved, but not that of conquered Karelia
  rule: ruling 10
  given: *december
  rolls: [1]
  steps:
    - expect: {factions.russia.manpower: 13}  # (14 + 6 + 2) / 2, and 2

- name: 8.4.1.4 Moscow costs Russia 1 PP once the capital has moved
  given:
    <<: *december
    relations.bonds: [{kind: war, parties: [sweden, russia]}]
    homes.karelia: russia
    occupied: {moscow: sweden}
  rolls: [1]
  steps:
    - expect: {factions.russia.status: N4}

- name: 11.E Austria puts Illyria in the Republic of Venice, and does not cede it
  given: {<<: *december, owners.venetia: austria, joined: {}}
  rolls: [1]
  steps:
    - {by: austria, order: combine, combination: venice, refused: name a district of yours}
    - {by: austria, order: combine, combination: venice, districts: [illyria]}
    - {wait: 8, expect: {provinces.illyria.part-of: venetia, provinces.illyria.owner: austria, factions.austria.status: N8}}

- name: 11.F Silesia joins a minor Prussia that exists, for no PP
  options: {powers: [austria, france]}
  given: {<<: *december, owners.brandenburg: austria, free: [brandenburg]}
  rolls: [1]
  steps:
    - {by: austria, order: combine, combination: prussia, districts: [silesia]}
    - {wait: 8, expect: {provinces.silesia.part-of: brandenburg, factions.austria.status: N7}}

- name: 11.A the Netherlands cannot be formed before 1714
  options: {powers: [england, france]}
  given: {<<: *december, owners.flanders: england}
  rolls: [1]
  steps:
    - {by: england, order: combine, combination: netherlands, refused: needs Holland as a minor}

- name: 11.7 the Two Sicilies, Genoa and the States of the Church exist at the start
  given: *december
  rolls: [1]
  steps:
    - expect: {provinces.sicily.part-of: naples, provinces.corsica.part-of: genoa, provinces.romagna.part-of: papacy}

- name: 14.3.1 during the Succession War, France keeps Spain without a bid
  options: {powers: [austria, england, france, holland, poland, prussia, russia, sweden, turkey]}
  given:
    <<: *1704
    relations.bonds: [{kind: war, parties: [austria, spain]}]
    succession: {heir: france, allies: [france], enemies: [austria], fighting: [austria]}
    controllers: {spain: {by: france}}
  rolls: [1]
  steps:
    - {by: england, order: bid, what: ump, target: spain, amount: 5, refused: not on offer}
    - {wait: 8, expect: {year: 1705, factions.spain.controller: france}}

- name: 10.1.6.1.2 the highest bid has a corsair, which appears on 2 or less
  options: {privateers: true}
  given: *1704
  rolls: [1, 2]
  steps:
    - {by: france, order: bid, what: corsair, target: algeria, amount: 3}
    - {by: turkey, order: bid, what: corsair, target: algeria, amount: 2}
    - {wait: 8, expect: {state.pirates.algeria-corsair: {power: france, at: algeria, spent: false}}}

- name: 8.4.1.2 Vienna and Stockholm cost 2 PP each
  given:
    <<: *december
    status.sweden: 25
    relations.bonds: [{kind: war, parties: [austria, sweden]}]
    occupied: {austria: sweden, sweden: austria}
  rolls: [1]
  steps:
    - expect: {factions.austria.status: N5, factions.sweden.status: N3}

- name: 8.4.1.6 with Amsterdam occupied, England has no money from Holland or Flanders
  options: {powers: [england, france]}
  given:
    <<: *december
    relations.bonds: [{kind: war, parties: [england, france]}]
    occupied: {holland: france}
    owners.flanders: england
  rolls: [1]
  steps:
    - {told: "Holland: $0 in tax, $0 from trade", expect: {factions.england.status: N7}}

- name: 8.4.1.7 with Warsaw and Krakow occupied, Poland has money only from Saxony
  given:
    <<: *december
    relations.bonds: [{kind: war, parties: [austria, poland]}]
    occupied: {masovia: austria, west-galicia: austria}
  rolls: [1]
  steps:
    - {told: "Poland: $0 in tax, $0 from trade", expect: {factions.poland.treasury: 11}}

- name: 8.4.1.8 with Madrid occupied, Spain has no tax, trade or gold, and its controller loses 1 PP
  options: {powers: [austria, france]}
  given:
    <<: *december
    relations.bonds: [{kind: war, parties: [austria, spain]}]
    occupied: {castile: austria}
    controllers: {spain: {by: france}}
  steps:
    - expect: {phase: december-1702-economy, factions.spain.treasury: 2, factions.spain.status: N1, factions.france.status: N9}

- name: 8.2.1.2.1.3.1 Mecklenburg is a Baltic port too
  settings: {tables: {base-game: {port: [0, 0], ports: {azov: [0, 0], mecklenburg: [2, 2]}}}}
  given: {<<: *december, owners.mecklenburg: prussia, sound-closed: {sweden: [prussia]}}
  rolls: [1]
  steps:
    - told: "Prussia: $22 in tax, $0 from trade"

- name: 8.11.1 a six rolls twice more, and a country that is not neutral is passed over
  options: {interventions: true}
  given: *1704
  rolls: [1, 6, 1, 3, 6, 1, 6, 1, 5, 6, 3, 3, 1, 5]
  steps:
    - expect: {state.interventions: {genoa: mercenary, venetia: minor, portugal: mercenary}, rolls-left: 0}

- name: 8.11.2 a free state bids with its own money, and the marker joins where its hirer says
  options: {interventions: true}
  given: *1704
  rolls: [1, 2, 4, 2, 1, 4, 6, 1, 4, 6]
  steps:
    - {by: austria, order: bid, what: mercenary, target: ukraine, amount: 7, nation: palatinate, warned: "takes 7 dollars, and you have 6"}
    - {by: austria, order: bid, what: mercenary, target: ukraine, amount: 5, province: hungary, refused: cannot join you}
    - {by: austria, order: bid, what: mercenary, target: ukraine, amount: 5, nation: palatinate, province: palatinate}
    - {wait: 15, expect: {state.forces.id=ukraine-i.at: palatinate, balances.dollars.austria/palatinate: 1}}

- name: 8.11.3.1 a bid for an ally's marker is on the desk, and costs nothing if it is not offered
  options: {interventions: true}
  given:
    <<: *december
    relations.bonds: [{kind: alliance, parties: [england, prussia]}]
    forces: [{id: prussia-i, power: prussia, at: kleves, factors: {infantry: 9}}]
  rolls: [1]
  steps:
    - {offered: {england: [bid]}, closed: {france: [bid]}}
    - {by: france, order: bid, what: mercenary, target: prussia-i, amount: 8, refused: not on offer}
    - {by: england, order: bid, what: mercenary, target: prussia-i, amount: 8, warned: only if your ally offers}
    - {given: {treasury.england: 8}, wait: 8, expect: {state.forces.id=prussia-i.power: prussia, factions.england.treasury: 8}}

- name: 11.1 to 11.5 the combinations of a later age cannot be created
  given: {<<: *december, owners.bavaria: france}
  rolls: [1]
  steps:
    - {by: poland, order: combine, combination: poland, refused: cannot be formed}
    - {by: france, order: combine, combination: italy, refused: cannot be formed}
    - {by: france, order: combine, combination: westphalia, refused: cannot be formed}
    - {by: france, order: combine, combination: bavaria, refused: cannot be formed}
    - {by: france, order: combine, combination: confederation-of-the-rhine, refused: cannot be formed}

- name: 11.H Austria may call the vote with none of its own, and a second Empire is worth 1 PP
  given:
    <<: *december
    empire: dissolved
    relations.bonds: [{kind: alliance, parties: [austria, poland]}]
    owners.bohemia: poland
    owners.bavaria: poland
    owners.palatinate: poland
    free: [bavaria, palatinate]
  rolls: [1]
  steps:
    - {by: austria, order: hre-vote, vote: "yes", call: true}
    - {by: poland, order: hre-vote, vote: "yes"}
    - {by: prussia, order: hre-vote, vote: abstain}
    - {wait: 8, expect: {empire: standing, factions.austria.status: N8}}

- name: 10.1.6.3.2 a garrison stops corsairs from fitting out
  options: {privateers: true}
  given:
    <<: *1704
    owners.algeria: spain
    forces: [{id: spain-garrison-algeria, power: spain, kind: garrison, at: algeria, factors: {infantry: 1}}]
  rolls: [1, 2]
  steps:
    - {by: france, order: bid, what: corsair, target: algeria, amount: 3}
    - {wait: 8, expect: {state.corsairs.algeria: france, state.pirates: {}}}

- name: 8.11.2.1.1 a hired marker may start in its own neutral country, stay there, and march out
  options: {interventions: true}
  given: *1704
  rolls: [1, 2, 4, 2, 1, 4, 6, 1, 4, 6]
  steps:
    - {by: poland, order: bid, what: mercenary, target: ukraine, amount: 2, province: ukraine}
    - {wait: 15, expect: {state.forces.id=ukraine-i.at: ukraine, state.forces.id=ukraine-i.power: poland}}
    - {rolls: [1, 1, 1, 1, 1, 1], wait: 14, expect: {state.forces.id=ukraine-i.at: ukraine, provinces.ukraine.owner: null}}
    - {by: poland, order: move, forces: [ukraine-i], path: [podolia]}
    - {rolls: [1, 1, 1, 1], wait: 8, expect: {state.forces.id=ukraine-i.at: podolia}}

- name: 11.H in December a country of the Empire that would go neutral turns to Austria on a modified 7
  given: {<<: *december, empire: standing, owners.hesse: prussia, owners.baden: prussia, wavering: [baden, hesse]}
  rolls: [1, 5, 4]
  steps:
    - {wait: 8, expect: {provinces.baden.owner: austria, provinces.hesse.owner: null, state.wavering: []}}

- name: 8.5 disbanding warns of exactly the troops that do not become a garrison
  given:
    <<: *december
    forces:
      - {id: poland-i, power: poland, at: masovia, factors: {infantry: 9}}
      - {id: poland-lithuania, power: poland, at: masovia, factors: {feudal-infantry: 7}}
  rolls: [1]
  steps:
    - {by: poland, order: disband, force: poland-i}
    - {by: poland, order: disband, force: poland-lithuania, warned: 7 feudal infantry will be lost}
    - {wait: 8, not-told: 9 infantry will be lost, expect: {factions.poland.factors: {infantry: 9}}}

- name: 8.2.1.2.1 a power may refuse to trade with England or Holland, and with nobody else
  given: *december
  rolls: [1]
  steps:
    - {by: spain, order: trade-policy, refuse: [france], refused: only with England and Holland}
    - {by: spain, order: trade-policy, refuse: [holland], told: refusing Holland}

- name: 10.1.6.2.1 England fits out an English privateer
  options: {privateers: true}
  given: {<<: *december, relations.bonds: [{kind: war, parties: [england, spain]}]}
  rolls: [2, 2, 3, 3]
  steps:
    - {wait: 8, told: An English privateer fitted out at London}

- name: 11.H an elector cannot dissolve the Empire before the others have had their say
  given: &empire {<<: *december, empire: standing, relations.bonds: [{kind: alliance, parties: [austria, poland]}]}
  rolls: [1]
  steps:
    - {by: prussia, order: hre-vote, vote: "no", call: true}
    - {wait: 8, told: Austria and Poland may answer, expect: {empire: standing}, offered: {poland: [hre-vote]}}
    - {by: [austria, poland], order: hre-vote, vote: "yes"}
    - {wait: 7, told: "3 for, and 1 against", expect: {empire: standing, factions.austria.status: N7}}
    - {wait: 7, by: prussia, order: hre-vote, vote: "no", call: true, refused: only in December}

- name: 11.H electors who stay silent once they know of the vote abstain
  given: *empire
  rolls: [1]
  steps:
    - {by: prussia, order: hre-vote, vote: "no", call: true}
    - {wait: 15, told: "0 for, and 1 against", expect: {empire: dissolved, factions.austria.status: N6}}

- name: 11.H one elector who had not heard of the vote can still stop the Empire's creation
  given: {<<: *empire, empire: never, owners.bavaria: austria, free: [bavaria, palatinate]}
  rolls: [1]
  steps:
    - {by: austria, order: hre-vote, vote: "yes", call: true}
    - {by: poland, order: hre-vote, vote: "yes"}
    - {wait: 8, by: prussia, order: hre-vote, vote: "no"}
    - {wait: 7, told: "4 for, and 1 against", expect: {empire: never}}

- name: 10.1.6.7.4.2 a raid on Ireland costs England twice the "+2" figure
  options: {privateers: true}
  settings: &galicia {tables: {base-game: {port: [0, 0], ports: {azov: [0, 0], galicia: [40, 0]}}}}
  given: &raided
    <<: *december
    relations.bonds: [{kind: war, parties: [england, france]}]
    plunder: [{port: ireland, power: france, die: 6}]
  rolls: [1]
  steps:
    - told: ["England: $29 in tax, $12 from", "Holland: $16 in tax, $20 from"]  # 20 - 2 × 4

- name: 10.1.6.7.4.5 a British port that England has lost is raided as any other is
  options: {privateers: true}
  settings: {tables: {base-game: {port: [0, 0], ports: {azov: [0, 0], scotland: [10, 10]}}}}
  given: {<<: *raided, owners.scotland: prussia, plunder: [{port: scotland, power: turkey, die: 6, corsair: true}]}
  rolls: [1]
  steps:
    - told: ["Prussia: $22 in tax, $6 from", "Holland: $16 in tax, $3 from"]  # 10 - 4, and 5 - 2

- name: 8.2.1.2.1.3.1 a power with no money for the toll has no Baltic trade, and one with $1 has two ports'
  settings: &baltic
    tables:
      base-game:
        port: [0, 0]
        ports: {azov: [0, 0], east-prussia: [2, 4], further-pomerania: [2, 1], mecklenburg: [2, 2]}
  given: &penniless
    <<: *december
    relations.bonds: [{kind: war, parties: [austria, prussia]}]
    occupied: {brandenburg: austria}
    owners.mecklenburg: prussia
  rolls: [1]
  steps:
    - {told: ["Prussia: $0 in tax, $0 from trade", "England: $29 in tax, $0 from"], expect: {factions.prussia.treasury: 0}}
    - {wait: 8, given: {treasury.prussia: 1}}
    - {given: {turn.number: 8, turn.phase: battles}, rolls: [1], wait: 7}
    - {told: "Prussia: $0 in tax, $6 from trade", expect: {factions.prussia.treasury: 6}}

- name: 8.2.1.2.1.3.1 a power may decline the toll, and keep its trade outside the Baltic
  settings: {tables: {base-game: {port: [0, 0], ports: {azov: [0, 0], east-prussia: [2, 4], flanders: [2, 3]}}}}
  given: {<<: *december, owners.flanders: prussia}
  rolls: [1]
  steps:
    - {told: "Prussia: $22 in tax, $7 from trade", by: prussia, order: trade-policy, decline-toll: true}
    - {wait: 8}
    - {given: {turn.number: 8, turn.phase: battles, treasury.prussia: 0}, rolls: [1], wait: 7}
    - {told: "Prussia: $22 in tax, $3 from trade", expect: {factions.prussia.treasury: 25}}

- name: 8.4.1.6 Berlin, lost in December, costs a free Prussia's controller 1 PP before Prussia is conquered
  options: {powers: [austria, sweden]}
  given:
    <<: *december
    turn.phase: political
    relations.bonds: [{kind: war, parties: [austria, sweden]}]
    owners.brandenburg: austria
    free: [brandenburg]
    forces: [{id: sweden-i, power: sweden, at: brandenburg, factors: {infantry: 14}}]
  rolls: [1, 6, 6, 1]
  steps:
    - wait: 8
      told: Berlin ended the year in enemy hands
      expect: {provinces.brandenburg.owner: sweden, factions.austria.status: N5}  # and 1 for a lost minor

- name: 8.11.2 a free state's bid stands beside its controller's
  options: {interventions: true}
  given: *1704
  rolls: [1, 2, 4, 2, 1, 4, 6, 1, 4, 6]
  steps:
    - {by: austria, order: bid, what: mercenary, target: ukraine, amount: 5, nation: palatinate}
    - {by: austria, order: bid, what: mercenary, target: ukraine, amount: 2}
    - {by: poland, order: bid, what: mercenary, target: ukraine, amount: 4}
    - {wait: 8, told: Austria hired the Ukrainian I Corps for $5, expect: {balances.dollars.austria/palatinate: 1}}

- name: 8.11.2.2.1 a new hirer may leave the marker where it stands, and it is filled again
  options: {interventions: true}
  given: &hired
    <<: *1704
    relations.bonds: [{kind: alliance, parties: [poland, russia]}]
    forces: [{id: ukraine-i, power: poland, at: masovia, factors: {infantry: 2}}]
    loans: {ukraine-i: {until: 12, fee: 4}}
  rolls: [1, 2, 4, 2, 1, 4, 6, 1, 4, 6]
  steps:
    - {by: russia, order: bid, what: mercenary, target: ukraine, amount: 5, stay: true}
    - wait: 8
      expect:
        state.forces.id=ukraine-i: {id: ukraine-i, kind: corps, power: russia, at: masovia, factors: {infantry: 6, cavalry: 3}}

- name: 8.11.2.2.1 or may place it again, as if it had been off the map
  options: {interventions: true}
  given: *hired
  rolls: [1, 2, 4, 2, 1, 4, 6, 1, 4, 6]
  steps:
    - {by: russia, order: bid, what: mercenary, target: ukraine, amount: 5, province: moscow}
    - {wait: 8, expect: {state.forces.id=ukraine-i: null}}
    - {wait: 7, expect: {state.forces.id=ukraine-i.at: moscow}}

- name: 8.11.2.2 a contract ends although nobody bids for the next
  options: {interventions: true}
  given: *hired
  rolls: [1, 2, 4, 2, 1, 4, 6, 1, 4, 6]
  steps:
    - {wait: 8, expect: {state.forces.id=ukraine-i: null, state.loans: {}}}

- name: 8.11.2.2.1 whoever wins the minor may leave its marker where it stands, with its losses
  options: {interventions: true}
  given: *hired
  rolls: [1, 4, 4, 2, 1, 4, 6, 1, 4, 6]
  steps:
    - {by: russia, order: bid, what: minor, target: ukraine, amount: 1, stay: true}
    - rolls: [6]
      wait: 8
      expect:
        state.forces.id=ukraine-i: {id: ukraine-i, kind: corps, power: russia, at: masovia, factors: {infantry: 2}}
        state.forces.id=ukraine-garrison-ukraine: null
        state.loans: {}

- name: 8.11.3.1.4 a contract that spares an ally gives it no grievance
  options: {interventions: true}
  given:
    <<: *december
    relations.bonds:
      - {kind: alliance, parties: [prussia, russia]}
      - {kind: alliance, parties: [prussia, sweden]}
      - {kind: war, parties: [russia, sweden]}
    forces: [{id: prussia-i, power: prussia, at: kleves, factors: {infantry: 9}}]
  rolls: [1]
  steps:
    - {by: prussia, order: offer-mercenary, force: prussia-i, to: [russia], spare: [sweden]}
    - {by: russia, order: bid, what: mercenary, target: prussia-i, amount: 2}
    - {wait: 8, by: sweden, order: demand-break, with: prussia, warned: no grounds}
    - {wait: 7, expect: {state.forces.id=prussia-i.power: russia, factions.sweden.allies: [prussia]}}

- name: 10.1.6.3.1 a privateer starts on the safe coast that its power chose
  options: {privateers: true}
  given: {<<: *december, relations.bonds: [{kind: war, parties: [holland, france]}]}
  rolls: [1, 2, 3]
  steps:
    - {by: france, order: privateer-port, province: paris, refused: not a coast of yours}
    - {by: sweden, order: privateer-port, province: scania, refused: has no privateers}
    - {by: france, order: privateer-port, province: provence}
    - {wait: 8, expect: {state.pirates.france-privateer-1.at: provence}}

- name: 8.11.1.1 a first die of 2 reads the first column, and one of 5 the second
  options: {interventions: true}
  given: *1704
  rolls: [1, 3, 2, 1, 4, 5, 5, 1, 3, 4]
  steps:
    - expect: {state.interventions: {baden: mercenary, hanover: minor, hesse: mercenary}, rolls-left: 0}
