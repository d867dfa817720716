- map:
    factions: {red: {}, blue: {}, green: {}}
    places:
      ash: {owner: red, pieces: [army]}
      elm: {}
      oak: {}
      yew: {}
      fir: {owner: blue, pieces: [army]}
      bog: {owner: green, swamp: 1}
    roads: [ash elm oak yew fir, oak bog]
  rulebook: |
    title: Pieces
    pieces:
      army: {counters: {men: {start: 3, most: 5}}}
      scout: {}
    phases:
      act: {orders: together, first: highest count(me.pieces) + 2 * (me == red)}
    orders:
      march:
        phase: act
        ask:
          force: piece
          route: {type: path, most: 4, through: p for p in places if not p.swamp}
        do: [move: {piece: force, along: route}]
      muster:
        phase: act
        ask: {land: place}
        do:
          - raise: {kind: army, for: me, at: land}
          - add: {raised.men: 1}
    triggers:
      - on: meeting
        do: [say: "{sides} met in {place}, where {count(arrived)} arrived."]

- name: the scenario places them, and each has its kind, owner, place and counters
  steps:
    - works-out:
        pieces: the 1st army of Red and the 1st army of Blue
        me.pieces.kind: army
        me.pieces[0].kind == army: "yes"
        fir.pieces.owner: Blue
        pieces.place: Ash and Fir
        sum(pieces.men): 6
      expect: {view.markers.#: 2}

- name: a name is never used twice
  steps:
    - apply: [remove: me.pieces, raise: {kind: army, for: me, at: elm}, add: {raised.men: 9}]
      told: [The 1st army of Red was removed from Ash., Red raised an army in Elm.]
      works-out: {me.pieces: the 2nd army of Red, me.pieces.men: 5}

- name: set puts a piece somewhere, with no meeting
  steps:
    - {apply: [set: {me.pieces.place: fir}], works-out: {count(fir.pieces): 2}, not-told: met in}

- name: an order takes only one's own piece, and a path that joins up
  rule: ruling 3
  steps:
    - {by: red, order: march, force: blue-army-1, route: [yew], refused: not a piece of yours}
    - {by: red, order: march, force: army 1, route: [oak], refused: Oak}
    - {by: red, order: march, force: army 1, route: [elm, oak, bog], refused: Bog}
    - offers: {red march force: [red-army-1]}
      closed: {green: march}
    - {by: red, order: march, force: 1st army, route: [elm, oak]}
    - {by: [red, blue, green], order: done, works-out: {me.pieces.place: Oak, me.pieces.came_from: Elm}}

- name: moves are made at once, a step at a time, and stop on meeting a rival
  steps:
    - {by: red, order: march, force: army 1, route: [elm, oak, yew, fir]}
    - {by: blue, order: march, force: army 1, route: [yew, oak, elm]}
    - {by: [red, blue, green], order: done, works-out: {pieces.place: Oak and Oak}}
    - told: Red and Blue met in Oak, where 2 arrived.

- name: rivals cannot pass through each other
  steps:
    - apply: [set: {blue.pieces.place: elm}]
    - {by: red, order: march, force: army 1, route: [elm]}
    - {by: blue, order: march, force: army 1, route: [ash]}
    - {by: [red, blue, green], order: done, works-out: {count(unique(pieces.place)): 1}, told: met in}

- name: moves come after the phase's other orders
  rule: ruling 3
  steps:
    - {by: red, order: march, force: army 1, route: [elm, oak]}
    - {by: blue, order: muster, land: elm}
    - {rolls: [1], by: [red, blue, green], order: done, works-out: {me.pieces.place: Elm, blue.pieces.men: 3 and 4}}
    - told: Blue and Red met in Elm, where 1 arrived.

- name: meeting fires once for each place
  rule: ruling 3
  with: |
    globals: {meetings: 0}
    triggers: [{on: meeting, do: [add: {game.meetings: 1}, say: "{sides}."]}]
  steps:
    - apply: [raise: {kind: scout, for: me, at: ash}, raise: {kind: scout, for: green, at: oak}]
    - {by: red, orders: [{order: march, force: army 1, route: [elm, oak]}, {order: march, force: scout 1, route: [elm, oak]}]}
    - {by: blue, order: march, force: army 1, route: [yew, oak]}
    - {by: [red, blue, green], order: done, expect: {globals.meetings: 1}, told: "Green, Red and Blue."}

- name: a team's pieces pass each other
  with: |
    teams: {west: [red, blue]}
  steps:
    - {by: red, order: march, force: army 1, route: [elm, oak, yew, fir]}
    - {by: [red, blue, green], order: done, works-out: {pieces.place: Fir and Fir}, not-told: met in}

- name: the moves of silence are made with the others
  with: |
    phases:
      act:
        orders: together
        first: highest count(me.pieces) + 2 * (me == red)
        silence: [move: {piece: me.pieces, along: "[yew, oak, elm]"}]
  steps:
    - {by: red, order: march, force: army 1, route: [elm, oak]}
    - {wait: 8, works-out: {pieces.place: Oak and Oak}}

- name: outside a together phase a move is made at once
  with: |
    phases: {act: at-once}
  steps:
    - {by: red, order: march, force: army 1, route: [elm, oak, yew, fir], told: Blue and Red met in Fir}

- name: a newcomer's pieces begin with their counters
  map:
    factions: {red: {}, blue: {}}
    places: {ash: {owner: red, pieces: [army]}, elm: {swamp: 1}, fir: {owner: blue, pieces: [army]}}
  steps:
    - {by: umpire, order: admit, name: White, provinces: [elm], works-out: {white.pieces.men: 3}}

- name: a kind with "of" in its name is not cut short there
  map:
    factions: {red: {}}
    places: {ash: {owner: red, pieces: [regiment-of-foot, regiment-of-horse]}}
  with: |
    pieces: {regiment-of-foot: {}, regiment-of-horse: {}}
    phases: {act: at-once}
    orders:
      disband: {phase: act, ask: {force: piece}, do: [remove: force]}
  steps:
    - {by: red, order: disband, force: 1st regiment of horse, works-out: {pieces.kind: regiment of foot}}
