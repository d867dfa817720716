# An automatic battle rolls 2d6 for the attacker, 2d6 for the defender, each side's losses unit by unit, then morale.
# A main army's units go by name: light cavalry (4), two men-at-arms (12), two pike (6), shot (6).
- done: &done {by: [florence, venice, papacy, milan], order: done}
  auto: &auto {battles: auto}
  field: &field
    year: 1500
    season: spring
    relations.bonds: [{kind: war, parties: [milan, venice]}]
    armies.sforza.at: modena
    armies.pitigliano.at: ferrara
    engineers.da-vinci.post: milan
  meet: &meet
    - {by: venice, order: march, army: pitigliano, path: [modena]}
    - *done
  charge: &charge
    - {by: venice, order: march, army: pitigliano, path: [modena], stance: attack}
    - *done
  confirm: &confirm {by: milan, order: confirm, battle: modena}
  report: &report {by: venice, order: report, battle: modena, losses: {venice-pike-1: 5, milan-pike-1: 5}}
  swiss: &swiss {owner: venice, kind: swiss, strength: 16, post: pitigliano, hired: true}
  landsknecht: &landsknecht {owner: milan, kind: landsknecht, strength: 12, post: sforza, hired: true}

- name: of five losses the winner recovers 3 and the loser 1, and the loser falls back towards supply
  rule: worked case 3; ruling 14
  given: *field
  steps:
    - *meet
    - {<<: *report, result: victory, winner: venice, told: "Milan men-at-arms 1: strength 12 of 12"}
    - *confirm
    - expect: {state.units.venice-pike-1.strength: 4, state.units.milan-pike-1.strength: 2, state.armies.sforza.at: parma, season: summer}

- name: after a draw each recovers 2, and the mover goes back
  rule: worked case 3; ruling 14
  given: *field
  steps:
    - *meet
    - {<<: *report, result: draw}
    - *confirm
    - expect: {state.units.venice-pike-1.strength: 3, state.units.milan-pike-1.strength: 3, state.armies.sforza.at: modena, state.armies.pitigliano.at: ferrara}

- name: a routed unit recovers nothing, even on the winning side
  rule: worked case 3; ruling 15
  given: *field
  steps:
    - *meet
    - {<<: *report, result: victory, winner: attacker, routed: [venice-pike-1], told: "Losses: 5 from Pike 1 of Milan and 5 from Pike 1 of Venice. Routed: Pike 1 of Venice."}
    - {<<: *confirm, expect: {state.units.venice-pike-1.strength: 1}}

- name: by a house rule routers are destroyed
  rule: ruling 15
  options: {routers: destroyed}
  given: *field
  steps:
    - *meet
    - {<<: *report, result: draw, routed: [venice-shot-1]}
    - {<<: *confirm, expect: {state.units.venice-shot-1: null}}

- name: losers with fewer unrouted light cavalry recover nothing
  rule: worked case 3; ruling 15
  given: *field
  steps:
    - *meet
    - {<<: *report, result: victory, winner: venice, routed: [milan-light-cavalry-1]}
    - {<<: *confirm, expect: {state.units.milan-pike-1.strength: 1}}

- name: a unit left at nothing is destroyed, unless it recovers
  rule: ruling 15
  given: {<<: *field, units.milan-shot-1.strength: 3}
  steps:
    - *meet
    - {<<: *report, result: victory, winner: pitigliano, losses: {venice-shot-1: 6, milan-shot-1: 3}}
    - {<<: *confirm, expect: {state.units.venice-shot-1.strength: 3, state.units.milan-shot-1: null}}

- name: a report must give a result, and real units and losses
  rule: rulings 12 and 15
  given: *field
  steps:
    - *meet
    - {<<: *report, refused: the result is missing}
    - {<<: *report, result: victory, winner: florence, refused: name the winner}
    - {<<: *report, result: draw, losses: {milan-pike-1: 7}, refused: Pike 1 of Milan has a strength of 6}
    - {<<: *report, result: draw, routed: [milan-garrison-1], refused: not fighting in this battle}

- name: a beaten army with no way out perishes
  rule: ruling 14
  given: {<<: *field, armies.sforza.at: padua, armies.pitigliano.at: venice, owners.ferrara: venice, units.ferrara-garrison: (remove)}
  steps:
    - {by: venice, order: march, army: pitigliano, path: [padua]}
    - *done
    - {by: umpire, order: decide, battle: padua, result: victory, winner: venice}
    - {expect: {state.armies.sforza: null, state.units.milan-pike-1: null}, told: perished}

- name: an army beaten in its capital falls back to its own land
  rule: ruling 14
  given: {<<: *field, armies.sforza.at: milan, armies.pitigliano.at: bergamo}
  steps:
    - {by: venice, order: march, army: pitigliano, path: [milan], besiege: false}
    - *done
    - {by: umpire, order: decide, battle: milan, result: victory, winner: venice, rolls: [1, 1, 1, 1, 1, 1]}
    - expect: {state.armies.sforza.at: como}

- name: France attacks Da Vinci in the hills of Como, and draws 15 to 14
  rule: worked case 6
  options: *auto
  given: {year: 1500, season: spring, relations.bonds: [{kind: war, parties: [florence, milan]}], armies.sforza.at: como}
  steps:
    - {by: florence, order: call-patron}
    - *done
    - {given: {armies.france.at: bergamo}, by: florence, order: march, army: france, path: [como], stance: attack, besiege: false}
    - *done
    - {by: milan, order: done, rolls: [3, 3, 3, 4, 1, 1, 1, 1, 1, 1, 1, 3, 1, 1, 1, 3, 1, 1, 20, 20]}
    - told: ["rolled 6 + 8 for strength + 1 for attacking = 15", "rolled 7 + 4 for strength + 1 for the hills + 2 for an engineer = 14", standstill]
      expect: {state.armies.france.at: bergamo, state.units.france-swiss-2.strength: 13, state.units.milan-pike-1.strength: 4, rolls-left: 0}

- name: two clear points win, losers lose a d6, and those at 4 or less with a d6 rout
  rule: rulings 12 and 14
  options: *auto
  given: *field
  rolls: [4, 4, 3, 3,  1, 1, 1, 3, 1, 1,  1, 6, 6, 4, 4, 1,  6, 1, 1, 2, 3, 1]
  steps:
    - *meet
    - expect:
        state.units.venice-pike-1.strength: 5  # lost 3, recovered 2
        state.units.milan-men-at-arms-1.strength: 7
        state.units.milan-pike-1.strength: 2  # 2 + 2 routs
        state.units.milan-pike-2.strength: 3  # 2 + 3 stands
        rolls-left: 0

- name: an engineer adds 1 to an army that engages
  rule: ruling 13
  options: *auto
  given: {<<: *field, engineers.venice-engineer-1: &sapper {owner: venice, post: pitigliano, bonus: 1}}
  rolls: &even [3, 3, 3, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  steps:
    - *meet
    - told: "Venice: rolled 6 + 4 for strength + 1 for an engineer = 11"

- name: an attacking engineer cancels the enemy's hills
  rule: ruling 13
  options: *auto
  given: {<<: *field, engineers.venice-engineer-1: *sapper, armies.sforza.at: urbino}
  rolls: *even
  steps:
    - {by: venice, order: march, army: pitigliano, path: [romagna, urbino], stance: attack}
    - {<<: *done, told: ["Venice: rolled 6 + 4 for strength + 1 for attacking = 11", "Milan: rolled 6 + 4 for strength = 10"]}
    - expect: {state.armies.pitigliano.at: romagna}

- name: the card tells the table what an engineer may dig
  rule: raising armies
  given: {<<: *field, engineers.da-vinci.post: sforza, engineers.venice-engineer-1: *sapper}
  steps:
    - *charge
    - told: ["Da Vinci: engineer, +2; one unit may have a +2 entrenchment", ignores one level of defensive terrain]

- name: Swiss will not fight Swiss
  rule: ruling 16
  given: {<<: *field, units.venice-swiss-1: *swiss, units.milan-swiss-1: {<<: *swiss, owner: milan, post: sforza}}
  steps:
    - *meet
    - {by: [venice, milan], order: done, told: will not fight other Swiss}
    - {<<: *report, result: draw, losses: {venice-swiss-1: 2}, refused: not fighting in this battle}

- name: Swiss who sit out add no strength
  rule: ruling 16
  options: *auto
  given: {<<: *field, units.venice-swiss-1: *swiss, units.milan-swiss-1: {<<: *swiss, owner: milan, post: sforza}}
  rolls: *even
  steps:
    - *meet
    - {by: [venice, milan], order: done, told: "Venice: rolled 6 + 4 for strength = 10", expect: {state.units.milan-swiss-1.strength: 16, rolls-left: 0}}

- name: Swiss and Landsknechts each lose 1 more
  rule: ruling 16
  options: *auto
  given: &mercenaries {<<: *field, units.venice-swiss-1: *swiss, units.milan-landsknecht-1: *landsknecht, treasury.milan: 4, treasury.papacy: 1}
  rolls: [3, 3, 3, 4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  steps:
    - *meet
    - {by: [venice, milan], order: done, told: ["Swiss 1: lost 2", "Landsknecht 1: lost 2", "Pike 1: lost 1", Old enemies]}

- name: a bribed unit counts 4 less a gold, and may rout though its side did not lose
  rule: rulings 14 and 17
  options: *auto
  given: *mercenaries
  steps:
    - *meet
    - {by: milan, order: bribe, unit: venice-pike-1, gold: 1, refused: Pike 1 of Venice is no mercenary}
    - {by: milan, order: bribe, unit: milan-landsknecht-1, gold: 1, refused: is no mercenary}
    - {by: milan, order: bribe, unit: venice-swiss-1, gold: 0.5, refused: whole}
    - {by: milan, order: bribe, unit: venice-swiss-1, gold: 4}
    - {by: [venice, milan], order: done, rolls: [2,  3, 4, 3, 3,  1, 1, 1, 1, 1, 1, 1,  1, 1, 1, 1, 1, 1, 1,  6]}
    - told: ["Venice: rolled 7 + 4 for strength = 11", "Swiss 1: lost 2, routed"]  # 14 + 6 - 16
      expect: {factions.milan.treasury: 0, rolls-left: 0}

- name: a 1 wastes the gold and exposes the briber
  rule: ruling 17
  given: *mercenaries
  steps:
    - *meet
    - {by: milan, order: bribe, unit: venice-swiss-1, gold: 2}
    - {by: [venice, milan], order: done, rolls: [1], told: Milan was caught offering a bribe, expect: {factions.milan.treasury: 2, state.bribes: {}}}

- name: a bystander may bribe without being waited for, and the table is told the penalty
  rule: bribery
  given: *mercenaries
  steps:
    - *meet
    - {by: papacy, order: bribe, unit: venice-swiss-1, gold: 1, expect: {waiting.0.who: [venice, milan]}}
    - {by: [venice, milan], order: done, rolls: [2], told: "Venice swiss 1: −4 morale"}

- name: allies at war with the same enemy pool their armies
  rule: turn; ruling 30
  given:
    <<: *field
    armies.vitelli.at: bologna
    relations.bonds: [{kind: war, parties: [milan, venice]}, {kind: war, parties: [milan, florence]}, {kind: alliance, parties: [florence, venice]}]
  steps:
    - {by: florence, order: march, army: vitelli, path: [modena]}
    - *meet
    - expect: {state.clashes.modena.sides: {attacker: [pitigliano, vitelli], defender: [sforza]}}

- name: a further side fights the survivor
  rule: turn
  given: {<<: *field, armies.vitelli.at: bologna, relations.bonds: [{kind: war, parties: [milan, venice]}, {kind: war, parties: [milan, florence]}]}
  steps:
    - {by: florence, order: march, army: vitelli, path: [modena]}
    - *meet
    - {by: umpire, order: decide, battle: modena, result: victory, winner: milan}
    - expect: {state.armies.vitelli.at: bologna, state.clashes.modena.sides: {attacker: [pitigliano], defender: [sforza]}}

- name: two armies that both stand and draw fight only once in the season
  given: {<<: *field, armies.pitigliano.at: modena}
  steps:
    - *done
    - {by: umpire, order: decide, battle: modena, result: draw, expect: {season: summer, state.armies.pitigliano.at: modena}}

- name: an absent commander may be made to forfeit
  given: *field
  steps:
    - *meet
    - {by: umpire, order: forfeit, faction: venice, told: Milan defeated Venice, expect: {state.armies.pitigliano.at: ferrara}}

- name: a result may be the name of the winner
  rule: orders
  given: *field
  steps:
    - *meet
    - {<<: *report, result: florence, refused: not a result}
    - {<<: *report, result: milan, expect: {state.battles.0.report.result: victory}}
    - {<<: *confirm, told: Milan defeated Venice}

- name: or won or lost, as the reporter sees it
  rule: orders
  given: *field
  steps:
    - *meet
    - {by: umpire, order: decide, battle: modena, result: won, refused: not a result}
    - {<<: *report, result: won, expect: {state.battles.0.report.winner: attacker}}
    - {<<: *report, result: lost, expect: {state.battles.0.report.winner: defender}}
    - {<<: *report, result: drawn, expect: {state.battles.0.report.result: draw}}
    - {by: umpire, order: decide, battle: modena, winner: venice, told: Venice defeated Milan}
