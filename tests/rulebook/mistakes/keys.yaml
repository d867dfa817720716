# Keys that are misspelt, missing or in the wrong place, and values of the wrong shape.

no title:
  was: "title: Border Lords\n"
  now: ""
  says: "`title` is missing; add a line `title:` with the game's name"

name for title:
  was: "title: Border"
  now: "name: Border"
  says: “name” is not a key of a rulebook; did you mean `title`?

a section in the singular:
  was: "\ncounters:"
  now: "\ncounter:"
  says: “counter” is not a key of a rulebook; did you mean `counters`?

a misspelt section:
  was: "\nphases:"
  now: "\nphasses:"
  says: “phasses” is not a key of a rulebook; did you mean `phases`?

another word for a section:
  was: "\ncounters:"
  now: "\nresources:"
  says: “resources” is not a key of a rulebook; did you mean `counters`?

a section that means nothing:
  was: "\nmarks:"
  now: "\nwidgets:"
  says: “widgets” is not a key of a rulebook; use battles, counters, credit

factions in the rulebook:
  was: "\nteams:"
  now: "\nfactions: [york, percy]\nteams:"
  says: “factions” is not a key of a rulebook; the factions and places are given in the scenario's file, so leave them out here

a key in the plural:
  was: "phase: spoils"
  now: "phases: spoils"
  says: “phases” is not a key of `claim`; did you mean `phase`?

a key in the singular:
  was: "    needs:\n      rival"
  now: "    need:\n      rival"
  says: “need” is not a key of `challenge`; did you mean `needs`?

a misspelt ask:
  was: "ask: {land: place}"
  now: "aks: {land: place}"
  says: “aks” is not a key of `claim`; did you mean `ask`?

effects for do:
  was: "    do:\n      - battle"
  now: "    effects:\n      - battle"
  says: “effects” is not a key of `challenge`; did you mean `do`?

description for about:
  was: "about: Takes"
  now: "description: Takes"
  says: “description” is not a key of `claim`; did you mean `about`?

max for most:
  was: "{sign: fort, most: 1}"
  now: "{sign: fort, max: 1}"
  says: “max” is not a key of `castle`; did you mean `most`?

when for on:
  was: "- on: revenue"
  now: "- when: revenue"
  says: “when” is not a key of a trigger; did you mean `on`?

a trigger with no on:
  was: "- on: end of spoils\n    do:"
  now: "- do:"
  says: "a trigger lacks `on`; add a line such as `on: round`"

a trigger with no do:
  was: "spoils\n    do:\n      - roll: weather"
  now: spoils
  lines-on: -1
  says: a trigger lacks `do`; add `do:`, with its effects below it

an effect with no do above it:
  was: "spoils\n    do:\n      - roll: weather"
  now: "spoils\n    roll: weather"
  says: “roll” is not a key of a trigger; it is an effect, so put it under a line `do:`, with a dash

triggers by name:
  was: "- on: end of spoils\n    do:"
  now: "- end of spoils:"
  says: "“end of spoils” is not a key of a trigger; write `on: end of spoils`, with its effects under `do:`"

a misspelt effect:
  was: "- roll: fortunes"
  now: "- rol: fortunes"
  says: “rol” is not an effect; did you mean `roll`?

a misspelt let:
  was: "- let:"
  now: "- lett:"
  says: “lett” is not an effect; did you mean `let`?

subtract for take:
  was: "- take: {me.gold"
  now: "- subtract: {me.gold"
  says: “subtract” is not an effect; did you mean `take`?

for each:
  was: "- each: band"
  now: "- for each: band"
  says: “for each” is not an effect; did you mean `each`?

else if:
  was: "        else:\n          - add: {site.mine: 1}"
  now: '        elif: work == "pit"'
  says: “elif” is not an effect; write `else:`, with another `- if:` under it

do for then:
  was: "answer\n            then:"
  now: "answer\n            do:"
  says: “do” does not go with `if`; did you mean `then`?

an effect in plain words:
  was: "- roll: fortunes"
  now: "- everyone gains 5 gold"
  says: “everyone gains 5 gold” is not an effect; put `say:` before it to tell everyone, or `umpire:` to leave it to the umpire

a change as an equation:
  was: "set:\n          land.owner: me"
  now: "set: land.owner = me"
  says: "“land.owner = me” needs a colon and a space; write `land.owner: me` on a line of its own"

a change with no effect:
  was: "- take: {me.gold: 20}"
  now: "- me.gold: -20"
  says: “me.gold” is not an effect; say what to do with it, by putting it under `add:`, `take:` or `set:`

a change with no amount:
  was: "winner.glory: 3"
  now: "winner.glory:"
  says: "`winner.glory` has no value; write one after the colon"

a row in plain words:
  was: "5-10: []"
  now: "5-10: Nothing happens"
  says: “Nothing happens” is not an effect; write [] if nothing happens

a cost with no counter:
  was: "cost:\n      gold: castle_price"
  now: "cost: 30"
  says: "`cost` takes `key: value` lines, not “30”; write them below it, indented, such as `gold: 30`"

a cost in words:
  was: "cost:\n      gold: castle_price"
  now: "cost: 30 gold"
  says: "`cost` takes `key: value` lines, not “30 gold”; write them below it, indented, such as `gold: 30`"

a cost below zero:
  was: "gold: castle_price"
  now: "gold: -30"
  only-warns: yes
  says: a cost is what is paid; leave out the minus, or give it with `add` under `do`

taking less than nothing:
  was: "{me.gold: 20}"
  now: "{me.gold: -20}"
  only-warns: yes
  says: to take less than 0 is to give; leave out the minus, or use `add`

a need written as a cost:
  was: "rival != me: you cannot challenge yourself"
  now: "me.gold: 10"
  says: "after the colon comes what the player is told; write `me.gold >= 10: MESSAGE`, or move it to `cost`"

a need the wrong way round:
  was: "rival != me: you cannot challenge yourself"
  now: "you cannot challenge yourself: rival != me"
  says: the formula goes before the colon, and the message after; swap them

a limit in words:
  was: "limit: 1"
  now: "limit: once"
  says: "`once` is a word; write 1"

a limit with its period:
  was: "limit: 1"
  now: "limit: 1 per round"
  says: "a formula has no `per`; for a limit, write `{most: 1, per: round}`"

a limit per turn:
  was: "limit: 1"
  now: "limit: {most: 1, per: turn}"
  says: a limit cannot be per `turn`; did you mean `round`?

a field with no type:
  was: "{rival: faction}"
  now: "[rival]"
  says: "`rival` has no type; write one after a colon, such as faction, place, number or text"

a field by itself:
  was: "ask: {rival: faction}"
  now: "ask: rival"
  says: "`ask` takes `key: value` lines, not “rival”; write them below it, indented, such as `rival: faction`"

another word for a type:
  was: "{land: place}"
  now: "{land: province}"
  says: "`province` is not a type of field; did you mean `place`?"

a type in the plural:
  was: "{rival: faction}"
  now: "{rival: factions}"
  says: "`factions` is not a type of field; did you mean `faction`?"

choices with slashes:
  was: "[keep, pit]"
  now: keep/pit
  says: "`keep-pit` is not a type of field; list the choices like [a, b], or use faction, number, path"

a path from nowhere:
  was: "      host: piece\n      route: {type: path, most: 2}"
  now: "      route: {type: path, most: 2}\n      host: piece"
  says: a path needs somewhere to start; ask for a piece or a place before it

another word for together:
  was: "{orders: together}"
  now: "{orders: simultaneous}"
  says: in `challenges`, “simultaneous” is not one of the choices; did you mean `together`?

a phase that lists its orders:
  was: "{orders: together}"
  now: "{orders: [challenge, march]}"
  says: in `challenges`, one word is wanted here; use at-once, in-turn or together

first with no direction:
  was: lowest me.score
  now: me.score
  says: "`first` must say which way round; write `lowest me.score` or `highest me.score`"

neither yes nor no:
  was: "secret: yes"
  now: "secret: sometimes"
  says: in `secret`, “sometimes” is not a yes or a no; write yes or no

resets yes:
  was: "resets: round\n"
  now: "resets: yes\n"
  says: in `resets`, “yes” is not one of the choices; did you mean `round`?

a holder that is not one:
  was: "holds: factions"
  now: "holds: players"
  says: in `holds`, “players” is not one of the choices; did you mean `factions`?

a sign that the map lacks:
  was: "sign: fort"
  now: "sign: castle"
  says: the map has no sign `castle`; did you mean `fort`?

each with no name:
  was: "each: me in factions"
  now: "each: faction"
  says: in `each`, “faction” lacks `in`; name the item and then its list, as in `me in factions` or `land in me.places`

each with of:
  was: band in place.pieces
  now: band of place.pieces
  says: in `each`, “band of place.pieces” lacks `in`; name the item and then its list, as in `me in factions` or `land in me.places`

pay with no payer:
  was: "{from: loser, to: winner,"
  now: "{to: winner,"
  says: "`pay` lacks `from`; add a line such as `from: me`"

pay with an amount:
  was: "gold: price}"
  now: "amount: price}"
  says: "`amount` is not a key here; name the counter and then how much, as in `gold: 10`"

later with no time:
  was: "            rounds: 1\n"
  now: ""
  lines-on: -1
  says: "`later` takes either `days` or `rounds`; give one of them"

a battle with one side:
  was: "{attacker: me, defender: rival}"
  now: "{attacker: me}"
  says: "`battle` lacks `defender`; add a line such as `defender: rival`"

a table with no dice:
  was: "    dice: 2d6\n"
  now: ""
  lines-on: -1
  says: "`fortunes` has rows but no dice; add a line such as `dice: 2d6`"

rows with no rows key:
  was: "    rows:\n      2-4:\n        - take: {me.gold: 20}\n      5-10: []\n      11:\n        - tell: {to: me, text: \"You have {me.spies} spies.\"}\n      12:"
  now: "    2-12:"
  says: “2-12” is not a key of `fortunes`; put the rows under a line `rows:`, indented

a table with a gap:
  was: "5-10:"
  now: "5-9:"
  lines-on: -5
  says: "`fortunes` has no row for 10; add one, with [] if nothing happens"

a table with an overlap:
  was: "5-10:"
  now: "4-10:"
  says: a roll of 4 is also in the row on line 119; keep it in one

a table that stops short:
  was: "dice: 2d6"
  now: "dice: 3d6"
  lines-on: -1
  says: "`fortunes` has no row for 13, 14, 15, 16, 17 or 18; add one, with [] if nothing happens"

a range backwards:
  was: "2-4:"
  now: "4-2:"
  says: “4-2” is not a roll; write one such as 7, 2-4 or 11+, lowest first

dice as a number:
  was: "dice: 2d6"
  now: "dice: 2"
  says: "`dice: 2` rolls nothing; write dice such as d6 or 2d6"

an order in no phase:
  was: "    phase: spoils\n    about"
  now: "    about"
  lines-on: -1
  says: "`claim` is in no phase; add `phase:` with revenue, challenges, fighting, spoils or any"

an order in a phase that takes none:
  was: "phase: any"
  now: "phase: revenue"
  says: "`build` is given in `revenue`, which takes no orders; give that phase `orders: at-once`, `together` or `in-turn`"

bounds the wrong way round:
  was: "{most: 1, captured"
  now: "{least: 2, most: 1, captured"
  says: "`mine` has a `least` above its `most`; swap them"

a start above the most:
  was: "{start: 1, secret"
  now: "{start: 5, most: 3, secret"
  only-warns: yes
  says: "`spies` starts above its `most`; lower the one, or raise the other"

a start below zero:
  was: "war-weariness: 0"
  now: "war-weariness: -2"
  only-warns: yes
  says: "`war-weariness` starts below 0, where counters stop; add `least: -2`, or lower"

house rules in a whole game:
  was: "  when: me.score >= 10"
  now: "  bonus: 2"
  says: "`bonus` is for house rules; make it part of `score`"

if as in Python:
  was: "if: band.men == 0"
  now: "if band.men == 0:"
  says: "the colon goes after the first word; write `if: band.men == 0`, with `then:` lined up below it"

an effect with no value under a trigger's if:
  was: "- out: loser"
  now: "- out:"
  says: "`out` has no value; write one after the colon"

a limit below zero:
  was: "limit: 1"
  now: "limit: -1"
  says: a limit cannot be below 0; for no limit, leave `limit` out

no rounds:
  was: "rounds: 8"
  now: "rounds: 0"
  says: a game has at least 1 round; for no last round, leave `rounds` out

a score to reach by itself:
  was: "when: me.score >= 10"
  now: "when: 10"
  only-warns: yes
  says: a number by itself always holds; did you mean `me.score >= 10`?

first at random:
  was: lowest me.score
  now: random
  says: "`first` takes a formula; ties go by lot, so write `lowest 0`"

an award in words:
  was: highest me.gold
  now: most gold
  says: "`most` does not rank here; write it like `highest me.gold`"

prose on a card:
  was: "Points: 1500 + 50 * sum(side.places.castle)"
  now: "Mission: Pitched battle, 6 turns"
  says: “Pitched battle, 6 turns” is not a formula; put it under `notes`, which are printed on each card

and in a list of factions:
  was: "[york, percy]"
  now: york and percy
  says: "`york-and-percy` is not a faction of this campaign; write a list as [york, percy]"

and in a list of phases:
  was: "phase: challenges"
  now: "phase: challenges and spoils"
  says: there is no phase `challenges-and-spoils`; write a list as [challenges, spoils]

a sentence of no words:
  was: '"{me} will challenge {rival}."'
  now: '" "'
  says: in `says`, there is nothing between the quotes; write the words, or take the line out
