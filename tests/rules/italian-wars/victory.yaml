- done: &done {by: [florence, venice, papacy, milan], order: done}
  last: &last {year: 1525, season: winter}

- name: the most regions after 1525 win
  rule: victory
  given: *last
  steps:
    - {<<: *done, expect: {finished: false}}
    - {<<: *done, expect: {finished: true, winners: [milan]}}

- name: 1524 is not the end
  rule: victory
  given: {<<: *last, year: 1524}
  steps:
    - *done
    - {<<: *done, expect: {finished: false, year: 1525}}

- name: a tie goes to gold, and the last year is a house rule
  rule: victory
  options: {last-year: 1505}
  given: {<<: *last, year: 1505}
  steps:
    - {by: umpire, order: grant, province: mantua, to: venice}
    - *done
    - {<<: *done, expect: {winners: [venice]}, told: the fuller treasury}

- name: by a house rule the greatest gain wins
  rule: victory
  options: {victory: greatest-gain}
  steps:
    - {by: umpire, order: grant, province: urbino, to: papacy}
    - {by: umpire, order: end, expect: {winners: [papacy], factions.papacy.score: 1, factions.milan.score: 0}}

- name: the last state wins when all its rivals concede
  rule: victory
  steps:
    - {by: [milan, venice], order: concede, expect: {finished: false, waiting.0.who: [florence, papacy]}}
    - {by: milan, order: hire, type: pike, place: milan, refused: not your move}
    - {by: florence, order: concede, expect: {winners: [papacy]}}

- name: a state with no regions is eliminated
  rule: ruling 28
  steps:
    - by: umpire
      orders:
        - {order: grant, province: rome, to: spain}
        - {order: grant, province: ostia, to: spain}
        - {order: grant, province: viterbo, to: spain}
        - {order: grant, province: spoleto, to: spain}
        - {order: grant, province: perugia, to: spain}
    - {<<: *done, rolls: [21]}
    - {by: florence, order: done, expect: {factions.papacy.out: true, factions.papacy.armies: 0, waiting.0.who: [florence, venice, milan]}}
    - {by: papacy, order: draw-card, refused: only a reigning Pope}
