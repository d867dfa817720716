# What might be taken for a mistake, and is none. With `same`, it reads exactly as the sound rulebook does.

a section in capitals: {was: "\ncounters:", now: "\nCounters:", same: yes}
a name with spaces and capitals: {was: "war-weariness: 0", now: "War Weariness: 0", same: yes}
a key with an underscore: {was: each-side, now: each_side, same: yes}
a choice with a space: {was: in-turn, now: In turn, same: yes}
true for yes: {was: "secret: yes", now: "secret: TRUE", same: yes}
on for yes: {was: "secret: yes", now: "secret: on", same: yes}
on in quotes: {was: "- on: revenue", now: '- "on": revenue', same: yes}
a range in quotes: {was: "2-4:", now: '"2-4":', same: yes}
curly quotes round a sentence: {was: '"{me} will challenge {rival}."', now: "“{me} will challenge {rival}.”", same: yes}
a comment after a sentence: {was: "over {land}.", now: "over {land}. # for the chronicle", same: yes}
a bullet for a dash: {was: "- roll: weather", now: "• roll: weather", same: yes}
one effect with no dash: {was: "- roll: weather", now: "roll: weather", same: yes}
a dash in line with its key: {was: "      - roll: weather", now: "    - roll: weather", same: yes}
a list with no brackets: {was: "[york, percy]", now: "York, Percy", same: yes}
a blank for a phase: {was: "revenue: {}", now: "revenue:", same: yes}
a blank for a row: {was: "5-10: []", now: "5-10:", same: yes}
a phase by its pace alone: {was: "{orders: together}", now: together, same: yes}
functions in capitals: {was: count(me.places) + sum, now: COUNT(Me.Places) + SUM}
the signs of arithmetic on paper: {was: 2 + land.castle, now: 4 × land.castle ÷ 2 − 1}
the signs of comparison on paper: {was: me.score >= 10, now: me.score ≥ 10 and round ≠ 1}
curly quotes in a formula: {was: '"marsh"', now: “marsh”}
a remainder: {was: not game.winter, now: round % 2 == 0 or 7%4 == round}
a half: {was: "tax: 10", now: "tax: 0.5"}
arguments with no spaces: {was: 5 * d6, now: "min(5,100)"}
a range with a long dash: {was: "2-4:", now: "2–4:"}
a range with no end: {was: "      12:", now: "      12+:"}
a row of two rolls: {was: "5-10:", now: "5-8, 9 to 10:"}
a date in words: {was: 2030-01-01, now: 1 January 2030}
a hyphen in a name that stands alone: {was: "gold: castle_price", now: "gold: castle-price"}
a minus between two names: {was: "gold: castle_price", now: "gold: castle_price-tax"}
a choice with no quotes: {was: work == "keep", now: work == keep}
a faction by name: {was: "rival != me:", now: "rival != lancaster:"}
a place by name: {was: "land in me.frontier:", now: 'land != "The Fens":'}
a faction with its allies: {was: "rival != me:", now: "rival not in me + me.allies:"}
two needs that differ by a minus:
  was: "rival != me: you cannot challenge yourself"
  now: "me.glory > 1: a\n      me.glory > -1: b"
a need with no message: {was: "rival != me: you cannot challenge yourself", now: "- rival != me"}
a bare word in let: {was: "price: 5 * d6", now: "price: 5 * d6\n        mood: grim"}
a bare word that a battle is drawn up with: {was: "defender: rival}", now: "defender: rival, with: {cause: conquest}}"}
a loop with no brackets: {was: "who: me.glory > 0", now: "who: f for f in factions if f.glory"}
a count of yeses: {was: "score: count(me.places)", now: "score: count(me.places.coastal)"}
a count of tests that end in a yes or a no:
  was: "score: count(me.places)"
  now: "score: count(p.mine or p.coastal for p in me.places)"
a counter named money: {was: "war-weariness: 0", now: "war-weariness: 0\n  money: 5"}
a hash in quotes: {was: "The banner flies over {land}.", now: '"Banner #1: {land}"'}
a time of day in a sentence: {was: "The banner flies over {land}.", now: "At 18:00 {land} fell."}
a sentence on two lines: {was: "flies over {land}.", now: "flies\n          over {land}."}
a secret of one's own in needs: {was: "rival != me:", now: "me.spies > 0:"}
a secret that is revealed: {was: "score: count(me.places)", now: "score: reveal(me.spies)"}
a secret that changes a secret: {was: "winner.glory: 3", now: "winner.spies: loser.spies"}
a procedure that may use itself:
  was: "    - let:\n        price"
  now: "    - if: d6 == 6\n      then: {use: ransom}\n    - let:\n        price"
