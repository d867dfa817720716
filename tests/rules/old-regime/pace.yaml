# The options and standing orders that shorten the game. `wait: 8` lets the open phase close at its deadline.
- quiet: &quiet {begun: true, forces: [], leaders: {}, loans: {}, depots: {}, relations.bonds: []}
  early: &early {early-politics: true}
  all: &all [austria, england, france, holland, poland, prussia, russia, spain, sweden, turkey]
  no-karelia: &declined {<<: *quiet, petersburg: declined}

- name: without early-politics, operations take no political order
  given: *quiet
  steps:
    - {wait: 8, expect: {phase: march-1702-operations}, closed: {france: [declare-war, ally]}}
    - {by: france, order: declare-war, target: spain, refused: is not an order of this phase}
    - {wait: 8, expect: {phase: june-1702-political}}

- name: early politics follow the operations that they came with, and the victim then writes its own
  rule: "[3]"
  options: *early
  given:
    <<: *declined
    forces: [{id: france-i, power: france, at: picardy, factors: {infantry: 9}}]
  steps:
    - {expect: {phase: march-1702-political}}
    - {wait: 8, offered: {france: [declare-war, ally, move]}}
    - {by: france, order: declare-war, target: spain, expect: {factions.france.wars: []}}
    - {by: france, order: move, forces: [france-i], path: [flanders], refused: Flanders is closed to you}
    - wait: 8
      expect: {phase: june-1702-operations, factions.france.wars: [spain], factions.france.status: N7}
      told: [France declared war on Spain]
    - {by: france, order: move, forces: [france-i], path: [flanders]}

- name: early politics keep the order of the political phase, whichever was written first
  options: *early
  given: {<<: *declined, relations.bonds: [{kind: alliance, parties: [austria, england]}]}
  steps:
    - wait: 8
    - {by: england, order: answer-call, ally: austria}
    - {by: austria, order: call-ally, ally: england, against: france, warned: not at war}
    - {by: france, order: declare-war, target: austria}
    - {wait: 8, expect: {factions.england.wars: [france], factions.england.status: N5}}

- name: an offer made early is answered with the next operations, and one that is withdrawn is never made
  options: *early
  given: *declined
  steps:
    - wait: 8
    - {by: france, order: ally, with: sweden}
    - {by: spain, orders: [{order: declare-war, target: england}, {order: clear}]}
    - {wait: 8, expect: {factions.spain.wars: []}}
    - {by: sweden, order: ally, with: france}
    - {wait: 8, expect: {phase: september-1702-operations, factions.france.allies: [sweden]}}

- name: March's politics go with December's economy, and a truce that ends in March does not bar them
  rule: worked case 2, ruling 17
  options: *early
  given: {<<: *declined, turn.number: 4}
  rolls: [3]
  steps:
    - wait: 8
    - {by: poland, order: declare-war, target: turkey, refused: go with this December's economy}
    - {wait: 8, expect: {phase: december-1702-economy}}
    - {by: poland, order: declare-war, target: turkey}
    - {by: turkey, order: declare-war, target: austria, refused: wait until March 1704}
    - {wait: 8, expect: {phase: march-1703-operations, factions.poland.status: N2, factions.turkey.wars: [poland]}}

- name: 11.H with early politics, an open vote still waits for the silent electors, and for them alone
  options: *early
  given: {<<: *declined, turn.number: 4, empire: standing}
  rolls: [3]
  steps:
    - {wait: 16, expect: {phase: december-1702-economy}}
    - {by: prussia, order: hre-vote, vote: "no", call: true}
    - {wait: 8, expect: {phase: march-1703-political, waiting.0.who: [austria, poland]}}
    - {by: austria, order: hre-vote, vote: "yes"}
    - {by: [austria, poland], order: done}
    - {told: ["2 for, and 1 against"], expect: {phase: march-1703-operations, state.empire: standing}}

- name: 4.4.4.1 with early politics, Russia is still asked about Saint Petersburg when it takes Karelia
  options: *early
  given:
    <<: *quiet
    owners.karelia: sweden
    relations.bonds: [{kind: war, parties: [russia, sweden]}]
    forces: [{id: russia-i, power: russia, at: karelia, factors: {infantry: 12}}]
  rolls: [1, 6, 6, 6]
  steps:
    - {wait: 16, expect: {phase: june-1702-political, waiting.0.who: [russia]}}
    - {by: russia, orders: [{order: move-capital}, {order: done}]}
    - {expect: {phase: june-1702-operations, state.petersburg: moved}}

- name: early politics wait in secret while a battle is fought on the board
  options: {early-politics: true, battles: board, fog: true, must-fight: true}
  given:
    <<: *declined
    relations.bonds: [{kind: war, parties: [france, spain]}]
    forces:
      - {id: france-i, power: france, at: picardy, factors: {infantry: 9}}
      - {id: spain-i, power: spain, at: picardy, factors: {infantry: 4}}
  rolls: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
  steps:
    - wait: 8
    - {by: england, order: declare-war, target: holland}
    - {wait: 8, expect: {phase: march-1702-battles}, seen-by: holland, not-told: [declare war, declared war]}
    - {by: france, order: report, province: picardy, winner: attacker, defender-losses: 4}
    - {by: spain, order: confirm, province: picardy}
    - {expect: {phase: june-1702-operations, factions.england.wars: [holland], state.laurelled: [france]}}

- name: a power with nothing on the map is not awaited in operations, unless they take its politics
  options: {wait-for-all: false}
  given:
    <<: *declined
    forces: [{id: france-i, power: france, at: picardy, factors: {infantry: 9}}]
  steps:
    # The other three may raise feudal corps.
    - {wait: 8, expect: {phase: march-1702-operations, waiting.0.who: [france, poland, russia, turkey]}}

- name: a standing pass is ended by a war on you or an offer to you, and not by your own offer
  options: *early
  given: *declined
  steps:
    - {by: *all, order: standing, do: pass, in: [operations], until: attacked}
    - {by: france, order: declare-war, target: spain}
    - {by: prussia, order: ally, with: sweden}
    - {wait: 8, expect: {phase: march-1702-operations, waiting.0.who: [france, spain, sweden]}}

- name: a standing order answers an ally's call
  options: *early
  given:
    <<: *declined
    relations.bonds: [{kind: war, parties: [prussia, sweden]}, {kind: alliance, parties: [prussia, holland]}]
  steps:
    - {by: holland, order: standing, do: honour-calls}
    - {by: prussia, order: call-ally, ally: holland, against: sweden}
    - {wait: 16, expect: {factions.holland.wars: [sweden], factions.holland.allies: [prussia]}}

- name: standing orders raise the levies in war, and besiege where a march ends
  given:
    <<: *declined
    relations.bonds: [{kind: war, parties: [russia, sweden]}]
    forces:
      - {id: russia-i, power: russia, at: novgorod, factors: {infantry: 12}}
      - {id: sweden-garrison-livonia, power: sweden, at: livonia, kind: garrison, factors: {infantry: 2}}
  rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  steps:
    - {by: [russia, turkey], order: standing, do: raise-levies}
    - {by: russia, order: standing, do: besiege}
    - wait: 8
    - {by: russia, order: move, forces: [russia-i], path: [livonia]}
    - wait: 8
      told: [Russia laid siege to Riga, mustered in Moscow]
      not-told: [mustered in Anatolia]

- name: standing orders recruit with all the manpower, and renew a contract at half its fee
  rule: "[8.11.2.3]; our Prussia has 8/4, three of 3/2 and 2/1, so 11 manpower makes 5 infantry"
  given:
    <<: *declined
    turn.number: 4
    treasury.prussia: 50
    forces: [{id: hesse-i, power: prussia, at: brandenburg, factors: {infantry: 8}}]
    loans: {hesse-i: {until: 4, fee: 10}}
  rolls: [1, 1, 1]
  steps:
    - {by: prussia, orders: [{order: standing, do: recruit}, {order: standing, do: renew}]}
    - wait: 24
      told: [Prussia ordered 5 infantry]
      expect: {state.loans.hesse-i.until: 8}

- name: the short scenario ends with the victory points of 1708
  options: {scenario: short}
  given: {<<: *declined, turn.number: 28, victory-points: {turkey: 90}}
  steps:
    - {wait: 16, expect: {finished: true, winners: [turkey], year: 1708}}

- name: with must-fight, nobody wins a game in which nobody has fought
  options: {scenario: short, must-fight: true}
  given: {<<: *declined, turn.number: 28, victory-points: {turkey: 90}}
  steps:
    - {wait: 16, expect: {finished: true, winners: []}, told: [no player had won a battle or a siege]}

- name: with must-fight, a city taken from its garrison qualifies a power, and an empty one does not
  options: {scenario: short, must-fight: true}
  given:
    <<: *declined
    turn.number: 28
    victory-points: {england: 90}
    relations.bonds: [{kind: war, parties: [prussia, holland]}, {kind: war, parties: [england, france]}]
    sieges: {holland: {power: prussia, assault: false}}
    forces:
      - {id: prussia-i, power: prussia, at: holland, factors: {infantry: 9}}
      - {id: holland-garrison-holland, power: holland, at: holland, kind: garrison, factors: {infantry: 1}}
      - {id: england-i, power: england, at: picardy, factors: {infantry: 9}}
  rolls: [1, 1, 1, 6, 6, 6, 6]
  steps:
    - {wait: 16, expect: {provinces.picardy.occupier: england, winners: [prussia]}}

- name: with must-fight, a power that has not fought may not declare victory
  options: {must-fight: true}
  given: {<<: *declined, turn.number: 4, victory-points: {turkey: 200, russia: 200}, laurelled: [russia]}
  rolls: [3]
  steps:
    - {wait: 16, by: turkey, order: declare-victory, refused: yet to win a battle}
    - {by: russia, order: declare-victory}
    - {wait: 8, expect: {winners: [russia]}}

- name: handicaps are added to the text's victory levels
  rule: "[8.1.3.2.1]"
  options: {handicaps: true}
  settings: {tables: {scenarios: {scenarios: {grand: {handicaps: {prussia: 20, spain: -30}}}}}}
  steps:
    - {expect: {factions.prussia.victory-level: 145, factions.spain.victory-level: 100}}

- name: without the option, there are no handicaps
  rule: "[8.1.3.2.1]"
  steps:
    - {expect: {factions.prussia.victory-level: 125, factions.spain.victory-level: 130}}
