# Things that stand where they do not fit: types, dice and secrets.

a list for a number:
  was: "score: count(me.places)"
  now: "score: me.places"
  says: "`me.places` is a list of places, where a number is wanted; count them: `count(me.places)`"

a list of marks for a number:
  was: sum(me.places.mine)
  now: me.places.mine
  says: "`me.places.mine` is a list of numbers, where a number is wanted; add them up: `sum(me.places.mine)`"

a list compared with a number:
  was: count(loser.places) == 0
  now: loser.places == 0
  says: a list of places is never the same as a number; count the list with `count(…)`

count of a number:
  was: me.glory > 0
  now: count(me.glory) > 0
  says: "`me.glory` is a number, where a list is wanted; give one such as `me.places`, or use the number as it is"

count of a trait:
  was: sum(me.places.mine)
  now: count(me.places.wealth)
  says: "`count` counts the 0s too; add them up: `sum(me.places.wealth)`"

count of a test that can come to 0:
  was: sum(me.places.mine)
  now: count(p.mine and p.coastal for p in me.places)
  says: "`count` counts the 0s too; write `count(p for p in me.places if p.mine and p.coastal)`"

count for sum:
  was: sum(me.places.mine)
  now: count(me.places.mine)
  says: "`count` counts the 0s too; add them up: `sum(me.places.mine)`"

sum for count:
  was: "score: count(me.places)"
  now: "score: sum(me.places)"
  says: "`me.places` is a list of places, where a list of numbers is wanted; count them: `count(me.places)`"

== for in:
  was: land in me.frontier
  now: land == me.frontier
  says: a place is never the same as a list of places; to look in a list, use `in`

in the wrong way round:
  was: land in me.frontier
  now: me.frontier in land
  says: "`me.frontier` is a list; put one item before `in`, and the list after"

a place compared with a faction:
  was: land.owner == nobody
  now: land == me
  says: a place is never the same as a faction; compare the place's `.owner`

a place for a faction:
  was: "land.owner: me"
  now: "land.owner: land"
  says: "`land` is a place, where a faction is wanted; did you mean `land.owner`?"

a faction for a piece:
  was: "remove: band"
  now: "remove: band.owner"
  says: "`band.owner` is a faction, where a piece is wanted; give one such as `one_of(me.pieces)`"

adding an owner:
  was: "- set:\n          land.owner"
  now: "- add:\n          land.owner"
  lines-on: 1
  says: nothing can be added to `owner`, or taken from it; use `set`

adding to a faction's places:
  was: "set:\n          land.owner: me"
  now: "add:\n          me.places: land"
  lines-on: 1
  says: "`places` can be read but not changed; set a place's `owner`"

changing the score:
  was: "winner.glory: 3"
  now: "winner.score: 3"
  says: "`score` can be read but not changed; add to a counter, and put that in victory's `score`"

changing what is worked out:
  was: "winner.glory: 3"
  now: "winner.might: 3"
  says: "`might` is worked out by its `is`, so it cannot be changed; change what it uses"

changing a constant:
  was: "{game.winter: 1}"
  now: "{tax: 5}"
  says: "`tax` is one of the `numbers`, which never change; move it to `globals`"

a faction added to a number:
  was: "winner.glory: 3"
  now: "winner.glory: loser"
  says: "`loser` is a faction, where a number is wanted; give one such as `me.gold`"

a cost in a mark:
  was: "gold: castle_price"
  now: "mine: 1"
  says: "`mine` is a mark, and only a faction's counters are spent; use `take` on a place"

a cost with its holder:
  was: "gold: castle_price"
  now: "me.gold: castle_price"
  says: "“me.gold” has a dot; write the name alone: `gold`"

highest with no quotes:
  was: by="might"
  now: by=might
  says: '`by` takes a name in quotes; write `by="might"`'

a function given too little:
  was: 2 + land.castle
  now: distance(land)
  says: "`distance` is given too little; write it like `distance(land, me.places)`"

dividing by 0:
  was: slain / 100
  now: slain / 0
  says: it divides by 0; divide by something else

dice in needs:
  was: "rival != me:"
  now: "d6 > 2:"
  says: "`needs` cannot use dice or lots; roll in an effect, and keep the result in a counter"

dice in a cost:
  was: "gold: castle_price"
  now: "gold: 10 * d6"
  says: "`cost` cannot use dice or lots; roll in an effect, and keep the result in a counter"

dice in is:
  was: "is: count(me.pieces)"
  now: "is: d6"
  says: "`is` cannot use dice or lots; roll in an effect, and keep the result in a counter"

dice on a card:
  was: 1500 + 50
  now: 1500 + d6
  says: a battle's `card` cannot use dice or lots; roll in an effect, and keep the result in a counter

dice in the score:
  was: "score: count(me.places)"
  now: "score: d6"
  says: the score cannot use dice or lots; roll in an effect, and keep the result in a counter

dice at the start:
  was: "start: 100"
  now: "start: 3d6"
  says: "`start` cannot use dice or lots; set it in a trigger with `on: start`"

a secret in who:
  was: me.glory > 0
  now: me.spies > 0
  says: "`spies` is secret, and `who` would give it away; if that is meant, write `reveal(…)` round it"

a secret in a phase's when:
  was: not game.winter
  now: any(factions.spies)
  says: "`spies` is secret, and a phase's `when` would give it away; if that is meant, write `reveal(…)` round it"

a secret in first:
  was: lowest me.score
  now: lowest me.spies
  says: "`spies` is secret, and `first` would give it away; if that is meant, write `reveal(…)` round it"

a secret in the score:
  was: "score: count(me.places)"
  now: "score: me.spies"
  says: "`spies` is secret, and the score would give it away; if that is meant, write `reveal(…)` round it"

a secret on a card:
  was: 1500 + 50
  now: 1500 + side.spies
  says: "`spies` is secret, and a battle's `card` would give it away; if that is meant, write `reveal(…)` round it"

a secret in say:
  was: over {land}.
  now: over {me.spies} spies.
  says: "`spies` is secret, and `say` would give it away; if that is meant, write `reveal(…)` round it"

a rival's secret in needs:
  was: "rival != me:"
  now: "rival.spies < 3:"
  says: "`spies` may be a rival's secret, and `needs` would give it away; if that is meant, write `reveal(…)` round it"

a rival's secret in a cost:
  was: 2 + land.castle
  now: 2 + land.owner.spies
  says: "`spies` is secret, and `cost` would give it away; if that is meant, write `reveal(…)` round it"

a secret in a public counter:
  was: "winner.glory: 3"
  now: "winner.glory: winner.spies"
  says: "`spies` is secret, and the public `glory` would give it away; if that is meant, write `reveal(…)` round it"

a secret through let:
  was: "price: 5 * d6"
  now: "price: winner.spies"
  lines-on: 3
  says: "`price` comes from a secret, and the question would give it away; if that is meant, write `reveal(…)` round it (also on line 147)"

a secret that decides what all see:
  was: 'if: work == "keep"'
  now: "if: me.spies > 0"
  says: this uses a secret, and the change of `castle`, which hangs on it, would give it away; if that is meant, write `reveal(…)` round it

a secret through a named formula:
  was: "income: tax *"
  now: "income: me.spies *"
  lines-on: 152
  says: "`spies`, in `income`, is secret, and the public `gold` would give it away; if that is meant, write `reveal(…)` round it"

yes in quotes:
  was: "if: answer"
  now: 'if: answer == "yes"'
  says: a number is never the same as text; write yes with no quotes

a month by name:
  was: not game.winter
  now: today.month == "December"
  says: a number is never the same as text; a month is a number, so write 12

a date in a formula:
  was: not game.winter
  now: today > 2027-03-01
  says: a formula has no dates; compare `today.year`, `today.month` or `today.day`

a date in quotes:
  was: not game.winter
  now: today > "2027-03-01"
  says: "`today` is a day, where a number is wanted; compare `today.year`, `today.month` or `today.day`"

an other in a bye:
  was: "{one.gold: 1}"
  now: "{other.gold: 1}"
  says: "`other`"

pairs by a secret:
  was: by="score"
  now: by="spies"
  says: "`spies` is secret, and `pair` would give it away"

pairs that avoid a secret:
  was: other in one.allies
  now: other.spies > 1
  says: "`spies` is secret, and `pair` would give it away"

the next place among factions:
  was: other in one.allies
  now: other == next_in(factions, one.places[0])
  says: a place

an unplayed battle with a winner:
  was: "unplayed: dice"
  now: "unplayed: victory"
  says: "`victory` has a winner, and an unplayed battle has none"

a misspelt unplayed:
  was: "unplayed: dice"
  now: "unplayed: umpier"
  says: did you mean `umpire`?
