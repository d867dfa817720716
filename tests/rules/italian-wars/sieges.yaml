# A siege rolls its d6, then a d3 for each besieging unit. The besieger is first asked for bribes.
- done: &done {by: [florence, venice, papacy, milan], order: done}
  spring: &spring {year: 1500, season: spring, relations.bonds: [{kind: war, parties: [florence, venice]}]}
  modena: &modena
    - {by: milan, order: march, army: sforza, path: [cremona, parma, modena], besiege: true}
    - *done
  six: &six {by: milan, order: done, rolls: [6, 1, 1, 1, 1, 1, 1]}
  gun: &gun {owner: milan, kind: heavy-artillery, strength: 4, post: sforza, hired: true}

- name: Da Vinci takes Modena on a 4, and becomes +3
  rule: worked case 7; rulings 15 and 18
  given: *spring
  steps:
    - *modena
    - {by: milan, order: done, rolls: [4, 1, 2, 3, 1, 1, 1]}
    - expect:
        provinces.modena.owner: milan
        provinces.modena.occupied: true
        state.units.modena-garrison: null
        state.engineers.da-vinci.bonus: 3
        state.units.milan-men-at-arms-2.strength: 11  # lost 3, recovered 2

- name: on a 3 he fails, his men recover as after a draw, and next season a 3 is enough
  rule: worked case 7; ruling 18
  given: *spring
  steps:
    - *modena
    - {by: milan, order: done, rolls: [3, 1, 2, 3, 1, 1, 1]}
    - expect: {provinces.modena.owner: null, state.units.milan-men-at-arms-2.strength: 10, state.engineers.da-vinci.bonus: 2}
    - *done
    - {by: milan, order: done, rolls: [3, 1, 1, 1, 1, 1, 1], expect: {provinces.modena.owner: milan}}

- name: a siege that is lifted starts from nothing
  rule: ruling 18
  given: *spring
  steps:
    - *modena
    - {by: milan, order: done, rolls: [3, 1, 1, 1, 1, 1, 1]}
    - {by: milan, order: march, army: sforza, besiege: false, told: "Milan will order its army (Sforza); it will lay no siege"}
    - {<<: *done, expect: {state.sieges: {}, season: autumn}}

- name: an independent is left alone unless the order says otherwise
  rule: rulings 1 and 29
  given: *spring
  steps:
    - {by: milan, order: march, army: sforza, path: [cremona, mantua], warned: will be left alone}
    - {<<: *done, expect: {season: summer, state.armies.sforza.besieging: false}}

- name: artillery adds 2 at most, and a natural 1 fails
  rule: ruling 18
  given: {<<: *spring, engineers.da-vinci.bonus: 3, units.milan-heavy-artillery-1: *gun, units.milan-heavy-artillery-2: *gun, units.milan-heavy-artillery-3: *gun}
  steps:
    - *modena
    - {by: milan, order: done, rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], told: ["Artillery: +2", "Total: 4"], expect: {provinces.modena.owner: null}}

- name: a capital has walls of 3, two garrisons at most count, and so does an engineer within
  rule: ruling 18
  given:
    <<: *spring
    relations.bonds: [{kind: war, parties: [milan, venice]}]
    armies.pitigliano.at: bergamo
    armies.sforza.at: genoa
    engineers.da-vinci.post: milan
    units.milan-pike-1.post: milan
  steps:
    - {by: venice, order: march, army: pitigliano, path: [milan]}
    - *done
    - {by: venice, order: done, rolls: [6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], told: "Walls: -3 Garrison: -2 Defending engineer: -2 Total: -1"}

- name: a port is harder without a fleet offshore
  rule: ruling 18
  given: *spring
  steps:
    - {by: venice, order: march, army: pitigliano, path: [padua, ferrara], besiege: true}
    - *done
    - {by: venice, order: done, rolls: [6, 1, 1, 1, 1, 1, 1], told: "Walls: -2 Garrison: -1 Open to the sea: -1 Total: 2"}
    - {by: venice, order: sail, fleet: pesaro, path: [adriatic]}
    - *done
    - {by: venice, order: done, rolls: [6, 1, 1, 1, 1, 1, 1], told: "Seasons of siege: +1 Walls: -2 Garrison: -1 Total: 4"}
    - expect: {provinces.ferrara.owner: venice}

- name: a garrison bribed to nothing does not count
  rule: ruling 17
  given: {<<: *spring, treasury.milan: 2}
  steps:
    - *modena
    - {by: milan, order: bribe, unit: modena-garrison, gold: 2}
    - {by: milan, order: done, rolls: [2, 3, 1, 1, 1, 1, 1, 1], expect: {provinces.modena.owner: milan}}

- name: one gold leaves it enough to count
  rule: ruling 17
  given: {<<: *spring, treasury.milan: 2}
  steps:
    - *modena
    - {by: milan, order: bribe, unit: modena-garrison, gold: 1}
    - {by: milan, order: done, rolls: [2, 3, 1, 1, 1, 1, 1, 1], expect: {provinces.modena.owner: null, season: summer}}

- name: an engineer who succeeds becomes a personality
  rule: raising armies; ruling 19
  given: {<<: *spring, engineers.da-vinci.post: milan, engineers.milan-engineer-1: {owner: milan, post: sforza, bonus: 1}}
  steps:
    - *modena
    - {<<: *six, expect: {state.engineers.sangallo.bonus: 2, state.engineers.sangallo.personality: true}}

- name: promotion happens once
  rule: ruling 19
  given: &veteran {<<: *spring, engineers.da-vinci.bonus: 3, engineers.da-vinci.promoted: true}
  steps:
    - *modena
    - {<<: *six, expect: {provinces.modena.owner: milan, state.engineers.da-vinci.bonus: 3}}

- name: by a house rule it happens at every success
  rule: ruling 19
  options: {promotion: every-success}
  given: *veteran
  steps:
    - *modena
    - {<<: *six, expect: {state.engineers.da-vinci.bonus: 4}}

- name: a field army must be beaten first, and the garrison stays behind the walls
  rule: ruling 29
  given: {<<: *spring, relations.bonds: [{kind: war, parties: [milan, venice]}], armies.pitigliano.at: bergamo, units.venice-garrison-1.post: bergamo}
  steps:
    - {by: milan, order: march, army: sforza, path: [bergamo]}
    - *done
    - {by: milan, order: done, not-told: "venice-garrison-1:"}
    - {by: umpire, order: decide, battle: bergamo, result: victory, winner: milan, rolls: [4, 1, 1, 1, 1, 1, 1, 20]}
    - expect: {provinces.bergamo.owner: milan, state.armies.pitigliano.at: brescia, state.units.venice-garrison-1: null}

- name: there is no siege roll while an enemy army stands
  rule: ruling 29
  given: {<<: *spring, relations.bonds: [{kind: war, parties: [milan, venice]}], armies.pitigliano.at: bergamo, armies.sforza: {owner: milan, at: bergamo, besieging: true}}
  steps:
    - *done
    - {by: milan, order: done}
    - {by: umpire, order: decide, battle: bergamo, result: draw, expect: {season: summer, provinces.bergamo.owner: venice}}

- name: a siege goes on through winter
  rule: ruling 29
  given: {<<: *spring, season: winter, armies.sforza: {owner: milan, at: modena, besieging: true}}
  steps:
    - *done
    - {<<: *six, expect: {provinces.modena.owner: milan, phase: winter-1500-taxes}}

- name: a base cannot be besieged, nor a state without a war
  rule: setup; ruling 27
  given: *spring
  steps:
    - {by: milan, order: march, army: sforza, path: [como, tyrol], besiege: true, warned: cannot be besieged}
    - {by: papacy, order: march, army: borgia, path: [naples], besiege: true, warned: unless you are at war with Spain}
    - {<<: *done, expect: {season: summer, state.armies.borgia.besieging: false, state.armies.sforza.besieging: false}}

- name: Genoa, doubled and entered without access, rebels on a 5
  rule: worked case 10
  given: &genoa {<<: *spring, unrest: {genoa: 3}, armies.pitigliano.at: lucca, units.milan-garrison-1.post: genoa}
  steps:
    - {by: venice, order: march, army: pitigliano, path: [genoa]}
    - {<<: *done, rolls: [5]}
    - expect:
        provinces.genoa.owner: null
        state.units.genoa-garrison.strength: 6
        state.units.milan-garrison-1.post: milan-camp-1
        state.armies.milan-camp-1.besieging: true
        factions.milan.fleets: 0
    - {by: milan, order: march, army: milan-camp-1, path: [pavia], refused: has no commander}

- name: but not on a 6
  rule: worked case 10
  given: *genoa
  steps:
    - {by: venice, order: march, army: pitigliano, path: [genoa]}
    - {<<: *done, rolls: [6], expect: {provinces.genoa.owner: milan, season: summer}}

- name: an army with access adds no risk
  rule: ruling 22
  given: {<<: *genoa, relations.bonds: [{kind: war, parties: [florence, venice]}, {kind: access, parties: [milan, venice]}]}
  steps:
    - {by: venice, order: march, army: pitigliano, path: [genoa]}
    - {<<: *done, rolls: [4], expect: {provinces.genoa.owner: milan, season: summer}}

- name: an untaxed conquest may rebel as an army passes, on a die that is a house rule
  rule: taxation and rebellion; ruling 22
  options: {rebellion-die: 10}
  given: {<<: *spring, armies.pitigliano.at: lucca}
  steps:
    - {by: venice, order: march, army: pitigliano, path: [genoa, savoy]}
    - {<<: *done, expect: {stuck: "the umpire's roll of a d10 for rebellion in Genoa"}}
    - {rolls: [2], expect: {provinces.genoa.owner: null}}

- name: capitals never rebel
  rule: ruling 22
  given: {<<: *spring, armies.pitigliano.at: bergamo}
  steps:
    - {by: venice, order: march, army: pitigliano, path: [milan]}
    - {<<: *done, expect: {season: summer, provinces.milan.owner: milan}}

- name: a region does not rise against its captor for the march that took it
  rule: ruling 22
  given: {<<: *spring, relations.bonds: [{kind: war, parties: [milan, venice]}]}
  steps:
    - {by: milan, order: march, army: sforza, path: [bergamo]}
    - *done
    - {by: milan, order: done, rolls: [6, 1, 1, 1, 1, 1, 1, 1], expect: {provinces.bergamo.owner: milan, rolls-left: 1}}
