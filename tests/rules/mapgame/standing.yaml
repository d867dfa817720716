# Aldmark and Kazrund are played, on the map of four nations. Left alone, Aldmark gains 71 gold a turn.
- game: &game
    options: {nations: 4, mercenary-die: 1}
    settings: {players: {aldmark: [{name: A}], kazrund: [{name: K}]}}
  turn: &turn {by: [aldmark, kazrund], order: done}
  stand: &stand {by: aldmark, order: standing}

- name: research buys a level of each tree, turn after turn, and leaves the move open
  rule: standing order research
  <<: *game
  steps:
    - {<<: *stand, do: research, expect: {waiting.0.who: [aldmark, kazrund]}}
    # 100 − 3 × 10 + 71 + 4 for Economy
    - {<<: *turn, expect: {factions.aldmark.treasury: 145}}
    - {<<: *turn, expect: {state.nations.aldmark.research: {economy: 2, military: 2, diplomacy: 2}}}

- name: it takes the lowest tree first, from the gold that other orders leave
  rule: standing order research
  <<: *game
  given: {nations.aldmark.research: {economy: 1, diplomacy: 1}}
  steps:
    - {<<: *stand, do: research}
    - {by: aldmark, order: gift, nation: kazrund, gold: 80}
    - <<: *turn
      not-told: was refused
      expect: {state.nations.aldmark.research: {economy: 1, military: 1, diplomacy: 1}}

- name: perks buys the cheapest next perk, and waits for the Regal Points
  rule: standing order perks
  <<: *game
  given: {nations.aldmark.ideas: {expertise: 2, trade: 1}, nations.aldmark.regal-points: 1}
  steps:
    - {<<: *stand, do: perks}
    - {<<: *turn, not-told: was refused, expect: {factions.aldmark.perks: 3}}
    - {<<: *turn, expect: {state.nations.aldmark.ideas: {expertise: 2, trade: 2}}}

- name: grow upgrades the smallest settlements that it can pay for
  rule: standing order grow
  <<: *game
  given: {treasury.aldmark: 299}
  steps:
    - {<<: *stand, do: grow}
    # Two Towns at 100 each, on a manpower of 8
    - {<<: *turn, expect: {factions.aldmark.score: 10, provinces.aldmark-port.settlement: town}}

- name: a declaration of war wakes a nation that was passing
  rule: alarms
  <<: *game
  steps:
    - {<<: *stand, do: pass, until: attacked}
    - {by: kazrund, order: done, expect: {turn: 2, waiting.0.who: [kazrund]}}
    - {by: kazrund, rolls: [100], orders: [{order: declare-war, nation: aldmark}, {order: done}]}
    - expect: {turn: 3, waiting.0.who: [aldmark, kazrund]}

- name: a nation with no gold and no army is still waited for
  rule: option wait-for-all
  <<: *game
  options: {nations: 4, wait-for-all: false}
  given: {treasury.aldmark: 0, forces: []}
  steps: [{expect: {waiting.0.who: [aldmark, kazrund]}}]
