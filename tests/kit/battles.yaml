- raid: &raid
    - {by: york, orders: [{order: raid, target: chester}, {order: done}]}
    - {by: lancaster, order: done, rolls: [1, 50]}

- name: one commander reports and the other confirms
  steps:
    - *raid
    - {by: lancaster, order: confirm, province: chester, refused: no report yet}
    - {by: york, order: report, province: chester, margin: 2, offered: {lancaster: [confirm, dispute]}}
    - {by: york, order: confirm, province: chester, refused: the report is yours}
    - {by: lancaster, order: report, province: chester, margin: -2, refused: has been reported}
    - {by: lancaster, order: confirm, province: chester, expect: {provinces.chester.owner: york, turn: 2}}

- name: silence confirms a report on the fourth day
  steps:
    - *raid
    - {by: york, order: report, province: chester, margin: 2}
    - {at: "2027-03-05 23:58", expect: {provinces.chester.owner: lancaster}}
    - {at: "2027-03-05 23:59", expect: {provinces.chester.owner: york}}

- name: a dispute waits for the umpire, however long
  steps:
    - *raid
    - {by: york, order: report, province: chester, margin: 2}
    - {by: lancaster, order: dispute, province: chester, reason: It was the other way round}
    - {wait: 100, expect: {waiting.0.who: [umpire], turn: 1}}
    - {by: york, order: report, province: chester, margin: 1, refused: the umpire will decide it}
    - {by: lancaster, order: confirm, province: chester, refused: the umpire will decide it}
    - {by: york, order: decide, province: chester, margin: 2, refused: the umpire's own}
    - {by: umpire, order: decide, province: chester, margin: -2, expect: {provinces.chester.owner: lancaster, turn: 2}}

- name: a battle not fought in time goes to the umpire, who may have it fought again
  steps:
    - *raid
    - {wait: 15, expect: {waiting.0.who: [umpire]}}
    - {by: umpire, order: refight, province: chester, expect: {waiting.0.who: [york, lancaster]}}

- name: only the umpire may name a refight as the result
  steps:
    - *raid
    - {by: york, order: report, province: chester, result: refight, refused: not a result in this game}
    - {by: york, order: report, province: chester, margin: 2}
    - {by: umpire, order: decide, province: chester, result: refight, expect: {waiting.0.who: [york, lancaster]}}

- name: a named result needs a winner, in any spelling
  steps:
    - *raid
    - {by: york, order: report, province: chester, result: victory, refused: name the winner}
    - {by: york, order: report, province: chester, winner: york, refused: goes with `result`}
    - {by: york, order: report, province: chester, result: victry, winner: york, refused: did you mean victory}
    - {by: umpire, order: decide, province: chester, result: Victory, winner: The House of York}
    - expect: {provinces.chester.owner: york}

- name: a forfeit gives the battle to the opponent
  steps:
    - *raid
    - {by: umpire, order: forfeit, faction: lancaster, expect: {provinces.chester.owner: york}}

- name: a report where there is no battle says where there is one
  steps:
    - *raid
    - {by: york, order: report, province: ludlow, margin: 1, refused: battles are open in Chester}

- name: a phase whose last battle is decided during a pause closes as soon as play resumes
  steps:
    - *raid
    - {by: umpire, order: pause}
    - {wait: 9, by: umpire, order: decide, province: chester, margin: 1, expect: {turn: 1}}
    - {wait: 1, by: umpire, order: resume, expect: {turn: 2, waiting.0.until: "2027-03-18T23:59:00Z"}}

- name: a deadline set during a pause is put off only by the rest of it
  steps:
    - *raid
    - {by: umpire, order: pause}
    - {wait: 9, by: umpire, order: refight, province: chester}
    - {wait: 1, by: umpire, order: resume, expect: {waiting.0.until: "2027-03-25T23:59:00Z"}}
