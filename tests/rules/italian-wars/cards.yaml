# A d52 draws from the full deck: 1-4 are the aces, then kings, queens, jacks, tens and nines. 40 is a blank.
- done: &done {by: [florence, venice, papacy, milan], order: done}
  pass: &pass {by: florence, order: done}
  spring: &spring {year: 1500, season: spring}
  war: &war {year: 1500, season: spring, relations.bonds: [{kind: war, parties: [florence, venice]}]}

- name: a card is drawn in each peaceful season, and most do nothing
  rule: event cards; ruling 1
  given: *spring
  rolls: [40, 40]
  steps:
    - {expect: {card: five of clubs, waiting.0.who: [florence]}}
    - {<<: *pass, told: flourished, expect: {phase: spring-1500-orders}}
    - *done
    - expect: {season: summer, state.cards.drawn: [five of clubs, four of spades]}

- name: no card is drawn in winter, and the deck is shuffled for spring
  rule: ruling 1
  given: {year: 1500, season: winter, cards.drawn: [ace of spades]}
  steps:
    - {expect: {phase: winter-1500-orders}}
    - *done
    - *done
    - {rolls: [1], expect: {year: 1501, state.cards.drawn: [ace of spades]}}

- name: no card is drawn while players are at war
  rule: ruling 1
  given: *war
  steps:
    - expect: {phase: spring-1500-orders, card: null}

- name: by a house rule only a great power breaks the peace
  rule: ruling 1
  options: {peace: no-great-powers}
  given: *war
  rolls: [5]
  steps:
    - {<<: *pass, expect: {great-powers: [france]}}
    - {by: milan, order: done}
    - {by: [florence, venice, papacy], order: done, rolls: [20]}
    - expect: {phase: summer-1500-orders, state.cards.drawn.#: 1}

- name: Florence vetoes once for each draw, and the replacement stands
  rule: ruling 2
  given: *spring
  rolls: [5, 8]
  steps:
    - {by: venice, order: veto, refused: not your move}
    - {by: florence, order: veto, expect: {card: queen of spades, great-powers: [empire], phase: spring-1500-orders}}
    - {by: florence, order: veto, refused: no card is face up}

- name: by a house rule Florence has one veto in the campaign
  rule: ruling 2
  options: {veto: per-campaign}
  given: *spring
  rolls: [40, 40, 40]
  steps:
    - {by: florence, order: veto}
    - *done
    - expect: {phase: summer-1500-orders, state.cards.drawn.#: 3}

- name: the Pope draws once a year, even in war, and Florence may veto his card
  rule: ruling 2
  given: *war
  steps:
    - {by: milan, order: draw-card, refused: only a reigning Pope}
    - {by: papacy, order: draw-card, rolls: [5], told: The Pope drew the king of spades}
    - {by: papacy, order: draw-card, refused: 1 card a year}
    - *done
    - {by: florence, order: veto, rolls: [8], expect: {season: summer, great-powers: [empire]}}

- name: the Pope's draws return with the spring, and a house rule may give him more
  rule: ruling 2
  options: {papal-draws: 2}
  given: {<<: *war, season: winter, cards.papal-draws: 1}
  steps:
    - {by: papacy, order: draw-card, rolls: [40]}
    - {by: papacy, order: draw-card, refused: 2 cards a year}
    - *done
    - *done
    - {by: papacy, order: draw-card, rolls: [40], expect: {state.cards.drawn: [five of clubs, four of spades]}}

- name: an ace sends France against Naples, and Spain comes to defend it
  rule: event cards; ruling 3
  given: *spring
  rolls: [1]
  steps:
    - {<<: *pass, expect: {great-powers: [france, spain], state.armies.france.at: provence}}
    - {<<: *done, rolls: [20]}  # for Genoa, which France crosses
    - expect: {state.armies.france.route: [provence, savoy, genoa, lucca], state.armies.spain.at: naples, rolls-left: 0}

- name: a king sends France against Milan, and Milan's land stops its march
  rule: event cards; ruling 3
  given: *spring
  rolls: [5]
  steps:
    - {<<: *pass, told: France went to war with Milan}
    - {<<: *done, rolls: [20]}
    - expect: {state.armies.france.at: novara, state.armies.france.besieging: false, state.armies.france.stance: attack}

- name: a queen sets the Empire on its own client, who can no longer call it
  rule: event cards; ruling 3
  given: *spring
  rolls: [9]
  steps:
    - {<<: *pass, told: The Empire went to war with Milan}
    - {by: milan, order: call-patron, refused: you are at war with the Empire}

- name: an invasion of what the power holds already does nothing
  rule: ruling 3
  given: {year: 1500, season: spring}
  rolls: [5]
  steps:
    - {by: umpire, order: grant, province: milan, to: france}
    - {<<: *pass, told: held it already, expect: {great-powers: []}}

- name: the Empire cannot invade during the Ottoman menace
  rule: rulings 3 and 4
  given: {<<: *spring, menace: {seasons: 3}}
  rolls: [9]
  steps:
    - {<<: *pass, told: the Empire was facing the Ottomans, expect: {great-powers: []}}
    - {by: milan, order: call-patron, refused: facing the Ottomans}

- name: the Ottomans take a Venetian fleet for d6+1 seasons, and the year's overseas revenue
  rule: event cards; ruling 4
  options: {veto: per-campaign}
  given: {<<: *spring, season: summer, cards.vetoes: 1}
  rolls: [13, 1, 40]
  steps:
    - {by: papacy, order: done, expect: {ottoman-menace: true, crusade: false, factions.venice.fleets: 1}}
    - {by: venice, order: sail, fleet: grimani, path: [adriatic], refused: away fighting the Ottomans}
    - {by: milan, order: declare-war, state: venice}
    - {by: milan, order: clear}
    - {<<: *done, expect: {season: autumn, ottoman-menace: true}}
    - {<<: *done, expect: {season: winter, ottoman-menace: false, factions.venice.fleets: 2}}
    - *done
    - {<<: *done, expect: {factions.venice.treasury: 7}}

- name: a menace that runs into spring costs the next year's revenue too
  rule: ruling 4
  given: {<<: *war, season: winter, menace: {seasons: 2}, overseas-lost: true}
  steps:
    - *done
    - *done
    - {<<: *done, expect: {ottoman-menace: false, state.overseas-lost: true}}

- name: another jack adds to the menace, whose length is a house rule
  rule: ruling 4
  options: {menace-die: 10, menace-extra: 0}
  given: {<<: *spring, menace: {seasons: 2}}
  rolls: [13, 9]
  steps:
    - {<<: *pass, expect: {state.menace.seasons: 11}}

- name: the Empire withdraws when the Ottomans attack, and a crusade takes the other powers
  rule: rulings 4 and 26
  given: *war
  steps:
    - {by: [florence, milan], order: call-patron}
    - {by: papacy, order: draw-card, rolls: [13]}
    - {<<: *done, expect: {great-powers: [empire, france]}}
    - {<<: *pass, rolls: [6], expect: {great-powers: [france]}}
    - {by: papacy, order: crusade, expect: {great-powers: [], crusade: true}}
    - {by: papacy, order: call-patron, refused: away on crusade}

- name: in a crusade Venice cannot be attacked, but others can
  rule: event cards; ruling 4
  given: {<<: *war, menace: {seasons: 3, crusade: true}}
  steps:
    - {by: milan, order: declare-war, state: venice, refused: while the crusade lasts}
    - {by: milan, order: declare-war, state: florence}
    - {by: florence, order: march, army: vitelli, path: [romagna, ferrara, padua], warned: stop short of Padua}
    - {<<: *done, expect: {state.armies.vitelli.at: ferrara}, told: Milan declared war on Florence}

- name: after a revolution Florence chooses Spain or the Empire
  rule: event cards; ruling 5
  given: *spring
  rolls: [17]
  steps:
    - *pass
    - {by: florence, order: choose-patron, power: france, refused: choose the Empire or Spain}
    - {by: florence, order: crusade, refused: only the Pope}
    - {by: florence, order: choose-patron, power: spain, expect: {factions.florence.patron: spain, phase: spring-1500-orders}}

- name: a silent Florence gets a patron by lot
  rule: ruling 5
  given: *spring
  rolls: [17, 1]
  steps:
    - *pass
    - {wait: 8, expect: {factions.florence.patron: empire}}

- name: a second revolution leaves only one different patron
  rule: ruling 5
  given: {<<: *spring, patrons.florence: spain}
  rolls: [17]
  steps:
    - {<<: *pass, expect: {factions.florence.patron: empire, phase: spring-1500-orders}}

- name: a tied conclave keeps the alliance, and all the gold is spent
  rule: worked case 9
  given: &conclave {<<: *spring, treasury.papacy: 2, treasury.florence: 3, treasury.milan: 1}
  rolls: [21]
  steps:
    - *pass
    - {by: papacy, order: vote, power: spain, gold: 2}
    - {by: florence, order: vote, power: france, gold: 1}
    - {by: venice, order: vote, power: france}
    - {by: milan, order: vote, power: empire, gold: 1}
    - *done
    - expect: {factions.papacy.patron: spain, factions.papacy.treasury: 0, factions.florence.treasury: 2, factions.milan.treasury: 0}

- name: a plurality changes the Papacy's patron, and only whole gold counts
  rule: ruling 6
  given: *conclave
  rolls: [21]
  steps:
    - *pass
    - {by: venice, order: vote, power: milan, refused: not a great power}
    - {by: florence, order: vote, power: france, gold: 1.5, warned: only whole gold}
    - {by: papacy, order: vote, power: spain}
    - {<<: *done, told: "Florence: 2 for France"}
    - expect: {factions.papacy.patron: france, factions.florence.treasury: 1.5}
