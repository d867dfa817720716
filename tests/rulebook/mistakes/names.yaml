# Names that mean nothing, or something else.

a misspelt counter:
  was: "winner.glory: 3"
  now: "winner.glroy: 3"
  says: there is no counter `glroy`; did you mean `glory`?

a misspelt counter in a formula:
  was: me.glory > 0
  now: me.glorry > 0
  says: no faction has a counter or trait `glorry`; did you mean `glory`?

a counter misspelt where it is declared:
  was: "  glory:\n    resets"
  now: "  glroy:\n    resets"
  lines-on: 31
  says: no faction has a counter or trait `glory`; did you mean `glroy`? (also on lines 74, 106 and 113)

a counter that was never declared:
  was: me.glory > 0
  now: me.prestige > 0
  says: no faction has a counter or trait `prestige`; add it under `counters`, or use allies, beaten, frontier

a mark in the plural:
  was: sum(me.places.mine)
  now: sum(me.places.mines)
  says: no place has a mark or trait `mines`; did you mean `mine`?

places in the singular:
  was: tax * count(me.places)
  now: tax * count(me.place)
  says: no faction has a counter or trait `place`; did you mean `places`?

the game's own word for places:
  was: tax * count(me.places)
  now: tax * count(me.shires)
  says: no faction has a counter or trait `shires`; did you mean `places`?

neighbours in American:
  was: land in me.frontier
  now: land in me.places.neighbors
  says: no place has a mark or trait `neighbors`; did you mean `neighbours`?

a trait that no place has:
  was: me.places.wealth
  now: me.places.population
  says: no place has a mark or trait `population`; add it under `marks`, or use borders, castle, coastal

a terrain that no place has:
  was: '"marsh"'
  now: '"swamp"'
  says: “swamp” is not one of the words that fit here; use hills, marsh or plains

a word with no quotes:
  was: '"marsh"'
  now: marsh
  says: '`marsh` is a word of the map; put it in quotes: "marsh"'

a choice that is not offered:
  was: work == "keep"
  now: work == "castle"
  says: “castle” is not one of the words that fit here; use keep or pit

a hyphen in a constant:
  was: "gold: castle_price"
  now: "gold: 2 * castle-price"
  says: a hyphen in a formula subtracts; write `castle_price`

a hyphen in a counter:
  was: me.glory > 0
  now: me.war-weariness < 3
  says: a hyphen in a formula subtracts; write `war_weariness`

a space in a counter:
  was: me.glory > 0
  now: me.war weariness < 3
  says: "`war` and `weariness` stand side by side; put a sign between them, or write one name as `war_weariness`"

a counter with no holder:
  was: me.glory > 0
  now: glory > 0
  says: "`glory` does not say whose; write `me.glory`"

a global with no holder:
  was: not game.winter
  now: not winter
  says: "`winter` does not say whose; write `game.winter`"

my for me:
  was: me.glory > 0
  now: my.glory > 0
  says: "`my` is not a name here; did you mean `me`?"

player for me:
  was: me.glory > 0
  now: player.glory > 0
  says: "`player` is not a name here; did you mean `me`?"

turn for round:
  was: not game.winter
  now: turn > 1
  says: "`turn` is not a name here; did you mean `round`?"

the round of the game:
  was: not game.winter
  now: game.round > 1
  says: "`round` is a name by itself; leave out `game.`"

a mark of a faction:
  was: "+ sum(me.places.castle)\n  when"
  now: "+ me.castle\n  when"
  says: "`castle` belongs to a place, not to a faction; write, say, `sum(me.places.castle)`"

a counter of a place:
  was: 2 + land.castle
  now: 2 + land.glory
  says: "`glory` belongs to a faction, not to a place; write, say, `land.owner.glory`"

a type in place of its field:
  was: 2 + land.castle
  now: 2 + place.castle
  says: "`place` has no value here; did you mean `land`?"

a misspelt field in a sentence:
  was: challenge {rival}.
  now: challenge {rivel}.
  says: "`rivel` is not a name here; did you mean `rival`?"

a brace that a sentence never closes:
  was: over {land}.
  now: over {land.
  says: a `{` has no `}`; write each formula like {me.gold}

empty braces in a sentence:
  was: over {land}.
  now: over {}.
  says: each formula stands in one pair of braces; write it like {me.gold}

double braces in a sentence:
  was: over {land}.
  now: over {{land}}.
  says: each formula stands in one pair of braces; write it like {me.gold}

me where there is none:
  was: "revenue\n    each: me in factions\n"
  now: "revenue\n"
  lines-on: 2
  says: "`me` has no value here; name the faction, or give the trigger a line `each: me in factions` (also on lines 120, 123 and 125)"

me in a battle's result:
  was: "winner.glory: 3"
  now: "me.glory: 3"
  says: "`me` has no value here; write `winner` or `loser`"

me on a battle's card:
  was: side.places.castle
  now: me.places.castle
  says: "`me` has no value here; write `side`"

winner outside a battle:
  was: "land.owner: me"
  now: "land.owner: winner"
  says: "`winner` has no value here; it is known only in a battle's results, and in the triggers on `battle` and `capture`"

a misspelt phase:
  was: "phase: challenges"
  now: "phase: challenge"
  says: there is no phase `challenge`; did you mean `challenges`?

a misspelt table:
  was: "roll: fortunes"
  now: "roll: fortune"
  says: there is no table `fortune`; did you mean `fortunes`?

dice in place of a table:
  was: "roll: fortunes"
  now: "roll: 2d6"
  says: "there is no table `2d6`; to roll dice alone, name the result: `let: {result: 2d6}`"

a table used as a procedure:
  was: "roll: fortunes"
  now: "use: fortunes"
  says: "there is no procedure `fortunes`; it is a table, so write `roll: fortunes`"

a misspelt procedure:
  was: "use: ransom"
  now: "use: ransome"
  says: there is no procedure `ransome`; did you mean `ransom`?

a misspelt kind of piece:
  was: "kind: army"
  now: "kind: armies"
  says: “armies” is not one of the words that fit here; did you mean `army`?

a misspelt faction in a team:
  was: "[york, percy]"
  now: "[york, percey]"
  says: "`percey` is not a faction of this campaign; did you mean `percy`?"

a misspelt occasion:
  was: "on: capture"
  now: "on: captured"
  says: “captured” is not something that a trigger can be on; did you mean `capture`?

a procedure that uses itself:
  was: "    - let:\n        price"
  now: "    - use: ransom\n    - let:\n        price"
  lines-on: -1
  only-warns: yes
  says: "`ransom` uses itself without end; put that `use` under an `if`"

me in a phase's when:
  was: not game.winter
  now: me.gold > 0
  says: "`me` has no value here; use `who`, or `any(… for me in factions)`"

an order as an occasion:
  was: "on: end of spoils"
  now: "on: claim"
  says: “claim” is not something that a trigger can be on; did you mean `claim given`?

every round:
  was: "on: end of spoils"
  now: "on: every round"
  says: “every round” is not something that a trigger can be on; did you mean `round`?

the end of a round:
  was: "on: end of spoils"
  now: "on: end of round"
  says: “end of round” is not something that a trigger can be on; a round ends with its last phase, so write `end of spoils`

the start of a phase:
  was: "on: revenue"
  now: "on: start of revenue"
  says: “start of revenue” is not something that a trigger can be on; did you mean `revenue`?

one round as an occasion:
  was: "on: end of spoils"
  now: "on: round 3"
  says: "“round 3” is not something that a trigger can be on; write `on: round`, and under it `if: round == 3`"

a counter named like a die:
  was: "  war-weariness: 0"
  now: "  war-weariness: 0\n  d6: 0"
  says: "`d6` would be read as a die; give it another name"

a counter named score:
  was: "  war-weariness: 0"
  now: "  war-weariness: 0\n  score: 0"
  says: every faction has `score` already; give yours another name

a counter that starts with a digit:
  was: "  war-weariness: 0"
  now: "  war-weariness: 0\n  2nd-wind: 0"
  says: “2nd-wind” will not do as a name; start it with a letter

an order that every game has:
  was: "  claim:"
  now: "  done:"
  says: every game has an order `done` already; give yours another name

an order that the umpire has:
  was: "  claim:"
  now: "  apply:"
  says: every game has an order `apply` already; give yours another name

a field named note:
  was: "      site: place"
  now: "      note: text\n      site: place"
  says: every order has `note` already; give yours another name

a field named by:
  was: "      site: place"
  now: "      by: faction\n      site: place"
  says: every order has `by` already; give yours another name

a formula that uses itself:
  was: "income: tax *"
  now: "income: income *"
  says: "`income` is worked out from itself; work it out from other things"

a score that uses the rank:
  was: "score: count(me.places)"
  now: "score: me.rank"
  says: the score is worked out from itself; work it out from other things

a space for a dot:
  was: "winner.glory: 3"
  now: "winner glory: 3"
  says: a dot goes between a thing and its counter; write `winner.glory`

an apostrophe for a dot in a change:
  was: "winner.glory: 3"
  now: "winner's glory: 3"
  says: a dot goes between a thing and its counter; write `winner.glory`

a change of no counter:
  was: "winner.glory: 3"
  now: "winner: 3"
  says: "`winner` does not say which counter; add a dot and its name, as in `winner.gold`"

square brackets in a sentence:
  was: over {land}.
  now: over [land].
  only-warns: yes
  says: "[land] is printed as it stands; to fill it in, write {land}"

me for a loop's own name:
  was: "revenue\n    each: me in"
  now: "revenue\n    each: lord in"
  lines-on: 3
  says: "`me` has no value here; did you mean `lord`? (also on lines 120, 123 and 125)"
