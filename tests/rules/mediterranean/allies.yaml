- anchors:
    - &allied
      - {by: castile, order: propose, agreement: alliance, to: hafsids}
      - {by: hafsids, order: accept, from: castile}
      - given: {owners.valencia: aragon, nations.castile.fleets: 2, nations.hafsids.fleets: 1}
    - &invite {by: castile, order: attack, from: castile, target: valencia, with: hafsids}
    - &join {by: hafsids, order: join, province: valencia, from: maghreb}
    - &decide {by: umpire, order: decide, province: valencia}
    - &first {<<: *decide, fought-by: castile}
    - &second {<<: *decide, fought-by: hafsids}
    - &friend
      - {by: milan, order: propose, agreement: alliance, to: aragon}
      - {by: aragon, order: accept, from: milan}
    - &call-in {by: aragon, order: call, ally: milan, province: valencia, kind: joint-defence}
    - &engage {by: aragon, order: engage, province: valencia}
    - &pact
      - {by: byzantium, order: propose, agreement: mutual-defence, to: milan}
      - {by: milan, order: accept, from: byzantium}
    - &raid {by: venice, order: attack, from: epirus, target: thessaly}
    - &to-arms {by: byzantium, order: call, ally: milan, province: thessaly, kind: mutual-defence}

- name: the text's joint attack
  rule: worked case 5
  given: {nations.aragon.fleets: 2}
  steps:
    - [*allied, *invite, *join, *engage]
    - {rolls: [32, 67], wait: 2, told: ["= 152", "= 147"], expect: {factions.aragon.fleets: 1}}
    - {by: castile, order: report, province: valencia, attacker: 40/60, defender: 70/60}
    - {by: hafsids, order: report, province: valencia, attacker: 40/40, defender: 25/40}
    - {by: aragon, order: confirm, province: valencia, refused: say which battle with `fought-by`}
    - {by: aragon, order: confirm, province: valencia, fought-by: castile, expect: {factions.aragon.stability: 10}}
    - {by: aragon, order: confirm, province: valencia, fought-by: hafsids, told: "Aragon 25/40 Margin: 15 in 200 = 7.5%"}
    - expect:
        factions.castile.treasury: 570
        factions.hafsids.treasury: 530
        factions.aragon.treasury: 460
        factions.castile.stability: 11
        factions.hafsids.stability: 11
        factions.aragon.stability: 9
        provinces.valencia.owner: aragon

- name: a joint attack needs an alliance, and an ally who can reach the target
  rule: Joint Attack; ruling 18
  steps:
    - {<<: *invite, refused: you have no alliance with the Hafsids}
    - *allied
    - {<<: *invite, target: navarre, refused: cannot bring an army against Navarre}
    - *invite
    - {<<: *join, from: rif, refused: no border or sea route}
    - {<<: *join, by: milan, refused: nobody is waiting for your help}

- name: the ally uses no slot, and the province goes to the launcher
  rule: ruling 18
  steps:
    - [*allied, {by: [hafsids, hafsids], order: tax-increase}, *invite, *join]
    - {<<: *first, attacker: 41/40, defender: 39/40}
    - {<<: *second, attacker: 0/40, defender: 40/40, expect: {provinces.valencia.owner: castile}}

- name: a joint attack has no consequences at a margin of zero
  rule: ruling 11
  steps:
    - [*allied, *invite, *join]
    - {<<: *first, attacker: 20/40, defender: 40/40}
    - {<<: *second, attacker: 40/40, defender: 20/40, expect: {factions.aragon.stability: 10, state.attacks: []}}

- name: nor if none of the four armies broke
  rule: ruling 11
  steps:
    - [*allied, *invite, *join]
    - {<<: *first, attacker: 0/40, defender: 39/40}
    - {<<: *second, attacker: 0/40, defender: 39/40, expect: {factions.aragon.stability: 10, state.attacks: []}}

- name: refusing a joint attack ends it, and breaks the alliance
  rule: Alliance; ruling 18
  steps:
    - [*allied, *invite]
    - {by: hafsids, order: refuse, province: valencia, warned: costs 3 prestige}
    - &spurned {expect: {factions.hafsids.prestige: 4, state.agreements: [], state.attacks: []}}

- name: silence until the second day is refusal
  rule: ruling 18
  steps:
    - [*allied, *invite]
    - {at: "2027-03-03 23:58", expect: {factions.castile.free-actions: 0}}
    - {at: "2027-03-03 23:59", expect: {factions.castile.free-actions: 1}}
    - *spurned

- name: an ally who can no longer get there is excused
  rule: ours
  steps:
    - [*allied, *invite]
    - {given: {nations.hafsids.fleets: 0}, wait: 3, expect: {factions.hafsids.prestige: 7, state.attacks: []}}

- name: joining breaks the ally's own agreements with the victim
  rule: ruling 19
  steps:
    - {by: aragon, order: propose, agreement: peace, to: hafsids}
    - {by: hafsids, order: accept, from: aragon}
    - [*allied, *invite, {<<: *join, warned: breaks your peace treaty with Aragon}]
    - expect: {factions.hafsids.prestige: 5}

- name: of two beaten allies, the one with more fleets loses one
  rule: Joint Attack
  given: {nations.aragon.fleets: 2}
  steps:
    - [*allied, *invite, *join, *engage, {rolls: [1, 90], wait: 2}]
    - expect: {factions.castile.fleets: 1, factions.hafsids.fleets: 1}

- name: with equal fleets, the lower number loses one, and a tie goes to the next number
  rule: ruling 18
  given: {nations.aragon.fleets: 2}
  steps:
    - [*allied, {given: {nations.castile.fleets: 1}}, *invite, *join, *engage]
    # Bari and Cagliari; Milano and Genova, tied; then their second numbers.
    - {rolls: [1, 90, 50, 50, 7, 8], wait: 2, expect: {factions.castile.fleets: 0, factions.hafsids.fleets: 1}}

- name: in a joint defence all four fleets count, the defender sets the pairs, and all four stabilities move
  rule: Joint Attack; ruling 18
  given: {nations.aragon.fleets: 1, nations.milan.fleets: 3}
  steps:
    - [*friend, *allied, *invite, *join, *engage]
    - {<<: *call-in, pairings: {castile: hafsids}, refused: each attacker faces a different defender}
    - {<<: *call-in, pairings: {castile: milan, hafsids: aragon}}
    - {by: milan, order: join, province: valencia}
    - {rolls: [42, 1], wait: 2, told: ["= 162", "= 161"], expect: {factions.milan.fleets: 2, factions.aragon.fleets: 1}}
    - expect: {state.battles.attacker=castile.defender: milan, state.battles.attacker=hafsids.defender: aragon}
    - {<<: *first, attacker: 47/41, defender: 35/39}
    - {<<: *second, attacker: 47/41, defender: 35/39}
    - expect:
        factions.castile.stability: 9
        factions.hafsids.stability: 9
        factions.aragon.stability: 11
        factions.milan.stability: 11

- name: the call for a joint defence is due by the second day after the join
  rule: ruling 18
  steps:
    - [*friend, *allied, *invite, {at: "2027-03-02 12:00", <<: *join}]
    - {at: "2027-03-04 23:58", offered: {aragon: call}, closed: {castile: report}}
    - {at: "2027-03-04 23:59", <<: *call-in, refused: has passed, offered: {castile: report}}

- name: an ally silent for two days after the call breaks the alliance, and the defender fights both battles
  rule: Alliance; ruling 18
  steps:
    - [*friend, *allied, *invite, *join, {at: "2027-03-03 12:00", <<: *call-in}]
    - {at: "2027-03-05 23:58", offered: {milan: [join, refuse]}}
    - at: "2027-03-05 23:59"
      expect: {factions.milan.prestige: 5, state.battles.0.defender: aragon, state.battles.1.defender: aragon}

- name: a joint defence answers only a joint attack
  rule: Joint Attack
  steps:
    - [*friend, *allied, {by: castile, order: attack, from: castile, target: valencia}]
    - {<<: *call-in, refused: only a joint attack}

- name: a partner called to arms keeps faith by attacking the aggressor, if only with an allied attack
  rule: Mutual Defence Agreement; ruling 20
  steps:
    - [*pact, *raid, *to-arms]
    - {by: milan, order: join, province: thessaly, refused: answered with an `attack` on Venice}
    - {by: milan, order: attack, from: albania, target: epirus}
    - {by: milan, order: tax-increase, expect: {factions.milan.prestige: 7, state.agreements.#: 1}}
    - {<<: *to-arms, refused: already}

- name: any other action is a refusal, and is warned of
  rule: ruling 20
  steps:
    - [*pact, *raid, *to-arms]
    - {by: milan, order: tax-increase, warned: breaks your mutual defence agreement with Byzantium}
    - &faithless {expect: {factions.milan.prestige: 5, state.agreements: [], state.calls: []}}

- name: so is saying no
  rule: ruling 20
  steps: [*pact, *raid, *to-arms, {by: milan, order: refuse, province: thessaly}, *faithless]

- name: the duty waits while no attack on the aggressor is legal
  rule: ruling 20
  steps:
    - [*pact, *raid, *to-arms]
    - {by: ottomans, order: attack, from: attica, target: epirus}
    - {by: milan, order: tax-increase, expect: {factions.milan.prestige: 7}}
    - {by: umpire, order: decide, province: epirus, result: draw}
    - [{by: milan, order: tax-increase}, *faithless]

- name: an alliance includes mutual defence, and refusing it costs 3
  rule: Alliance
  steps:
    - {by: byzantium, order: propose, agreement: alliance, to: milan}
    - {by: milan, order: accept, from: byzantium}
    - [*raid, *to-arms, {by: milan, order: refuse, province: thessaly, expect: {factions.milan.prestige: 4}}]

- name: a call needs an agreement and an attack, and not an allied one
  rule: Mutual Defence Agreement
  given: {owners.albania: byzantium}
  steps:
    - *pact
    - {<<: *to-arms, refused: no attack has set out}
    - *raid
    - {<<: *to-arms, ally: aragon, refused: no mutual defence agreement or alliance with Aragon}
    - {by: venice, order: attack, from: bosnia, target: albania}
    - {<<: *to-arms, province: albania, refused: an allied attack gives no right}

- name: a helper's fleets give a defender with none its chance at sea
  rule: Joint Attack; ruling 16
  given: {nations.milan.fleets: 1}
  steps:
    - [*friend, *allied, *invite, {<<: *join, closed: {aragon: engage}}, *call-in]
    - {by: milan, order: join, province: valencia, offered: {aragon: engage}}

- name: if the helper falls, the defender fights both battles
  rule: ruling 7
  given: {nations.venice.stability: 18}
  steps:
    - [*friend, *allied, *invite, *join, *call-in, {by: milan, order: join, province: valencia}]
    - {by: venice, order: attack, from: veneto, target: lombardy}
    - {<<: *decide, province: lombardy, result: strategic, winner: attacker}
    - expect: {state.battles.0.defender: aragon, state.battles.1.defender: aragon}

- name: a forfeit of both battles of a joint attack is one tactical victory
  rule: ruling 23
  steps:
    - [*allied, *invite, *join, {by: umpire, order: forfeit, faction: aragon}]
    - expect: {factions.castile.treasury: 570, factions.aragon.stability: 9, provinces.valencia.owner: aragon}

- name: a joint attack on an independent draws two commanders, and neither is an ally
  rule: rulings 18 and 22
  rolls: [10, 20, 30, 40, 50, 60]
  steps:
    - [*allied, {<<: *invite, target: granada}, {by: hafsids, order: join, province: granada}]
    - {wait: 2, expect: {state.battles.0.defender: venice, state.battles.1.defender: ottomans, rolls-left: 0}}

- name: a fine for spurning a call takes only what the action's price leaves
  rule: ruling 3
  settings: {tables: {agreements: {mutual-defence: {fine: 25}}}}
  steps:
    - [*pact, *raid, *to-arms, {given: {treasury.milan: 40}}]
    - {by: milan, order: build, what: siege-train, warned: 25 ducats, expect: {factions.milan.treasury: 0}}
