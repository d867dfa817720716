# Aldmark and Kazrund are played, on the map of four nations. `forces.0` is Aldmark's opening army, and
# `forces.2` is Kazrund's. Left alone, Aldmark ends turn 1 with 171 gold.
- game: &game
    options: &options {nations: 4, mercenary-die: 1}
    settings: {players: {aldmark: [{name: A}], kazrund: [{name: K}]}}
  turn: &turn {by: [aldmark, kazrund], order: done}
  war: &war {relations.bonds: [{kind: war, parties: [kazrund, aldmark], since: 0}]}
  declare: &declare {by: aldmark, order: declare-war, nation: kazrund}
  invade: &invade {by: aldmark, order: move, force: army-1, path: [aldmark-east, kazrund-west]}
  offer: &offer {by: aldmark, order: treaty, nation: kazrund}
  answer: &answer {by: kazrund, order: treaty, nation: aldmark}
  open: &open
    options: *options
    settings: {players: {aldmark: [{name: A}]}, stand-ins: [{github: first}, {github: second}]}

- name: war is declared on one turn and begun on the next, and costs 1 stability without a cause
  rule: ruling 21
  <<: *game
  rolls: [11, 11, 11]
  steps:
    - [{<<: *declare, warned: costs 1 stability}, {<<: *invade, warned: a war declared on an earlier turn}]
    - {<<: *turn, expect: {factions.aldmark.stability: -1, state.forces.0.at: aldmark-capital}}
    - *invade
    - {<<: *turn, expect: {provinces.kazrund-west.owner: aldmark, factions.aldmark.stability: -1}}
    - {<<: *turn, expect: {factions.aldmark.stability: 0, turn: 4}}

- name: a surprise attack costs 2, and each point is a 10% chance of three rebel Spearmen
  rule: rulings 21 and 22
  <<: *game
  rolls: [20, 2]
  steps:
    - {<<: *invade, surprise: true}
    - <<: *turn
      told: rolled 20 against 20%
      expect:
        factions.aldmark.stability: -2
        provinces.kazrund-west.owner: aldmark
        state.forces.owner=rebels.units: {spearman: 3}

- name: stability stops at -3
  rule: ruling 21
  <<: *game
  given: {nations.aldmark.stability: -1}
  rolls: [100]
  steps:
    - [*declare, {<<: *invade, surprise: true}, {<<: *turn, expect: {factions.aldmark.stability: -3}}]

- name: a claim costs 25, and is a cause from the next turn
  rule: ruling 21; orders
  <<: *game
  rolls: [100, 100]
  steps:
    - {by: aldmark, orders: [{order: claim, province: kazrund-west}, {order: claim, province: gorrak-east}]}
    - {by: aldmark, order: declare-war, nation: gorrak}
    - {<<: *turn, expect: {factions.aldmark.stability: -1, factions.aldmark.treasury: 121}}
    - [*declare, {<<: *turn, told: over its claim to Tinker Fells, expect: {factions.aldmark.stability: -1}}]

- name: peace needs both offers, keeps conquests, sends armies home, and leaves a lost province as a cause
  rule: rulings 21 and 30
  <<: *game
  given: *war
  steps:
    - [*invade, {<<: *offer, kind: peace}, {<<: *turn, told: made no such offer}]
    - given: {forces.0.at: kazrund-heartland}
    - [{<<: *offer, kind: peace}, {<<: *answer, kind: peace}]
    - {<<: *turn, expect: {state.relations.bonds: [], provinces.kazrund-west.owner: aldmark, state.forces.0.at: kazrund-west}}
    - {by: kazrund, order: declare-war, nation: aldmark}
    - {<<: *turn, told: over the loss of Tinker Fells, expect: {factions.kazrund.stability: 0}}

- name: an attacked ally is a cause, but drags nobody in
  rule: rulings 21 and 30
  <<: *game
  given: {relations.bonds: [{kind: alliance, parties: [aldmark, sylvara]}, {kind: war, parties: [kazrund, sylvara]}]}
  steps:
    - {<<: *invade, warned: you need access}
    - [*declare, {<<: *turn, told: over the attack on its ally, expect: {factions.aldmark.stability: 0}}]

- name: an attack on an ally is no cause in the turn that it is declared, whoever is seated first
  rule: ruling 21, and the turn's first step is simultaneous
  <<: *game
  given: {relations.bonds: [{kind: alliance, parties: [kazrund, sylvara]}]}
  rolls: [100, 100]
  steps:
    - [{<<: *declare, nation: sylvara}, {by: kazrund, order: declare-war, nation: aldmark}]
    - {<<: *turn, expect: {factions.aldmark.stability: -1, factions.kazrund.stability: -1}}

- name: access opens the border at once, and cancelling it sends guests home
  rule: ruling 30
  <<: *game
  steps:
    - [{<<: *offer, kind: access}, {<<: *answer, kind: access}, *invade]
    - {<<: *turn, expect: {state.forces.0.at: kazrund-west, provinces.kazrund-west.owner: kazrund}}
    - [{<<: *answer, kind: cancel}, {<<: *turn, expect: {state.forces.0.at: aldmark-east}}]

- name: declaring war cancels treaties
  rule: ruling 30
  <<: *game
  given: {relations.bonds: [{kind: alliance, parties: [aldmark, kazrund]}], forces.0.at: kazrund-west}
  rolls: [100]
  steps:
    - [*declare, {<<: *turn, expect: {state.relations.bonds.#: 1, state.relations.bonds.0.kind: war, state.forces.0.at: aldmark-east}}]

- name: an NPC grants a request on 20%, and hears one a turn
  rule: ruling 25
  <<: *game
  rolls: [21, 20]
  steps:
    - {by: aldmark, order: treaty, nation: sylvara, kind: alliance, refused: send `request`}
    - {by: aldmark, order: request, npc: kazrund, kind: alliance, refused: send `treaty`}
    - &ask {by: aldmark, order: request, npc: sylvara, kind: alliance}
    - [*ask, {<<: *turn, expect: {state.relations.bonds: [], rolls-left: 1}}]
    - [*ask, {<<: *turn, expect: {state.relations.bonds.0.kind: alliance}}]

- name: a request is at most 90%
  rule: ruling 25
  <<: *game
  given: {nations.aldmark.research: {diplomacy: 15}}
  steps:
    - [{<<: *ask, rolls: [91]}, {<<: *turn, told: rolled 91 against 90%}]

- name: a Freehold is attacked under the same rules, and defends itself
  rule: ruling 30; setup
  <<: *game
  given: {nations.aldmark.claims: {aldmark-freehold: 25}}
  rolls: [1]
  steps:
    - [{<<: *declare, nation: Eelwick}, *turn, {<<: *invade, path: [Eelwick]}]
    - {<<: *turn, told: Free Eelwick defended with a strength of 3., expect: {provinces.aldmark-freehold.owner: aldmark}}

- name: a gift arrives before anything is spent
  rule: the turn, steps 1 and 2
  <<: *game
  steps:
    - {by: kazrund, order: gift, nation: aldmark, gold: 100}
    - {by: aldmark, order: buy-rp, count: 2, warned: you have 100}
    - {<<: *turn, expect: {factions.aldmark.regal-points: 3, factions.kazrund.treasury: 70}}

- name: more than half of the provinces wins
  rule: victory
  <<: *game
  given:
    forces: []
    provinces.gorrak-capital.owner: aldmark
    provinces.gorrak-port.owner: aldmark
    provinces.gorrak-heartland.owner: aldmark
    provinces.gorrak-west.owner: aldmark
    provinces.gorrak-east.owner: aldmark
    provinces.gorrak-freehold.owner: aldmark
    provinces.aldmark-freehold.owner: aldmark
  steps:
    - {<<: *turn, expect: {finished: false, factions.aldmark.provinces: 12}}
    - {by: umpire, order: grant, province: isle, to: aldmark}
    - {<<: *turn, expect: {winners: [aldmark]}}

- name: after the last turn, settlement manpower plus perks wins
  rule: victory
  <<: *game
  options: {<<: *options, turns: 1}
  given: {nations.kazrund.ideas: {technology: 1}}
  steps:
    - {<<: *turn, expect: {winners: [kazrund], factions.kazrund.score: 9, factions.aldmark.score: 8}}

- name: gold breaks a tie
  rule: victory
  <<: *game
  options: {<<: *options, turns: 1}
  given: {treasury.kazrund: 102}
  steps:
    - {<<: *turn, expect: {winners: [kazrund]}}

- name: a landless nation is eliminated, unless it takes land in the same turn
  rule: victory
  <<: *game
  given:
    <<: *war
    provinces.kazrund-capital.owner: null
    provinces.kazrund-port.owner: null
    provinces.kazrund-heartland.owner: null
    provinces.kazrund-west.owner: null
    forces.0.at: kazrund-east
    forces.2.at: aldmark-west
  steps:
    - {<<: *turn, expect: {factions.kazrund.out: null, provinces.aldmark-west.owner: kazrund}}
    - given: {forces.0.at: aldmark-west, forces.2.at: aldmark-gulf, forces.2.id: kazrund-fleet-1, forces.2.units: {cog: 1}}
    - {<<: *turn, expect: {factions.kazrund.out: true, state.forces.owner=kazrund: null, waiting.0.who: [aldmark]}}

- name: treasuries, mercenary offers and Church rolls are secret
  rule: secrets
  <<: *game
  options: {nations: 4, fog: true}
  given: {provinces.aldmark-east.buildings: [church]}
  steps:
    - [{by: aldmark, order: donate, province: aldmark-east}, *turn]
    - seen-by: kazrund
      not-told: [promised, Aldmark took in, will make a donation]
      expect:
        factions.aldmark.treasury: null
        state.nations.aldmark.companies: null
        state.provinces.aldmark-east.blessing.strength: 0
        factions.kazrund.treasury: 170
    - {seen-by: aldmark, told: promised}

- name: a house rule makes treasuries public
  rule: secrets
  <<: *game
  options: {nations: 4, fog: true, treasuries: public}
  steps:
    - {seen-by: public, expect: {factions.aldmark.treasury: 100}}

- name: a seated nation needs no choosing, and cannot choose another
  rule: setup
  <<: *game
  steps:
    - expect: {phase: turn-1-orders, waiting.0.who: [aldmark, kazrund]}
    - {by: aldmark, order: choose-nation, nation: sylvara, refused: you have Aldmark already}
    - {by: sylvara, order: research, tree: economy, refused: not your move}

- name: rivals for a nation draw lots, and the loser has another
  rule: setup
  <<: *open
  rolls: [2, 1]
  steps:
    - {expect: {waiting.0.who: [first, second]}, offered: {first: choose-nation}}
    - {by: first, order: choose-nation, nation: aldmark, refused: is not free}
    - {by: [first, second], order: choose-nation, nation: gorrak}
    - {expect: {state.chosen: {second: gorrak, first: kazrund}, waiting.0.who: [aldmark, kazrund, gorrak]}, offered: {second: research}}
    - {by: first, order: research, tree: economy, as: gorrak, refused: you do not control}
    - {by: second, order: research, tree: economy, as: gorrak}
    - {wait: 8, expect: {factions.gorrak.economy: 1}}

- name: a stand-in who lets the first turn go may still choose, from the next turn
  rule: setup
  <<: *open
  steps:
    - {wait: 8, expect: {phase: turn-1-orders}}
    - {by: first, order: choose-nation, nation: sylvara}
    - {by: aldmark, order: done, expect: {phase: turn-2-orders, waiting.0.who: [aldmark, sylvara]}}

- name: with nobody seated, the umpire runs every nation
  rule: setup
  options: *options
  settings: {players: {}}
  steps:
    - {by: umpire, order: research, tree: military, as: gorrak}
    - {wait: 8, expect: {factions.gorrak.military: 1, factions.aldmark.treasury: 171}}

- name: a protected seat cannot be attacked
  rule: settings
  options: *options
  settings: {players: {aldmark: [{name: A}]}, vacant: protected}
  steps:
    - {<<: *declare, refused: this campaign protects}
    - {<<: *invade, surprise: true, refused: this campaign protects}

- name: with every seat empty and protected, the game waits
  rule: settings
  options: *options
  settings: {players: {}, vacant: protected}
  steps:
    - {wait: 100, expect: {turn: 1, finished: false}}

- name: a cancelled claim is refunded at what it cost, not at today's price
  rule: the umpire's orders
  <<: *game
  steps:
    - {by: aldmark, order: claim, province: isle}
    - {<<: *turn, expect: {factions.aldmark.treasury: 146}}
    - given: {nations.aldmark.ideas: {backstabber: 1}}
    - {by: umpire, order: cancel, faction: aldmark, claim: isle, expect: {factions.aldmark.treasury: 171}}

- name: hidden armies are not given away by a mutiny's chance or by a retreat
  rule: secrets
  <<: *game
  options: {<<: *options, fog: true}
  given:
    <<: *war
    nations.aldmark.ideas: {backstabber: 3}
    provinces.aldmark-port.buildings: [barracks]
    forces.0.units: {spearman: 7}
    forces.0.at: aldmark-east
    forces.2.at: aldmark-east
    forces.2.units: {knight: 3}
  settings:
    players: {aldmark: [{name: A}], kazrund: [{name: K}]}
    tables: {races: {human: {effects: [{stat: rebellion, add: 100}]}}}
  rolls: [1]
  steps:
    - {by: aldmark, order: recruit, province: aldmark-port, type: spearman}
    - <<: *turn
      seen-by: public
      told: [mutinied against Aldmark, "The 1st Army of Aldmark: retreated"]
      not-told: ["Rebellion:", retreated to]

- name: the umpire adjusts, grants and cancels
  rule: the umpire's orders
  <<: *game
  given: {<<: *war, nations.aldmark.claims: {isle: 25}}
  steps:
    - {by: umpire, order: adjust, faction: aldmark, gold: 5, rp: 2, stability: -9, military: 20}
    - {by: umpire, order: cancel, faction: aldmark, claim: isle}
    - {by: umpire, order: cancel, faction: aldmark, with: kazrund}
    - {by: umpire, order: grant, province: aldmark-capital, to: kazrund}
    - {by: umpire, order: grant, province: aldmark-west, to: none}
    - expect:
        factions.aldmark.treasury: 130
        factions.aldmark.regal-points: 2
        factions.aldmark.stability: -3
        factions.aldmark.military: 15
        state.relations.bonds: []
        state.forces.0.at: aldmark-east
        provinces.aldmark-west.owner: null
