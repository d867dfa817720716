# Habits from spreadsheets, arithmetic on paper and other languages.

a formula that starts with =:
  was: "score: count("
  now: "score: =count("
  says: a formula does not start with `=`; leave it out

= for ==:
  was: band.men == 0
  now: band.men = 0
  says: "`=` does not compare; write `==`"

= for == before a word:
  was: land.owner == nobody
  now: land.owner = nobody
  says: "`=` does not compare; write `==`"

=== for ==:
  was: band.men == 0
  now: band.men === 0
  says: there is one `=` too many; write `==`

<> for !=:
  was: rival != me
  now: rival <> me
  says: "`<>` is not used here; write `!=`"

=> for >=:
  was: me.score >= 10
  now: me.score => 10
  says: the signs are the wrong way round; write `>=` or `<=`

a space inside >=:
  was: me.score >= 10
  now: me.score > = 10
  says: there is a space inside `>=`; take it out

a caret for a power:
  was: 2 + land.castle
  now: 2 ^ land.castle
  says: "`^` is not a power here; write `**`, or multiply"

a percentage:
  was: "price: 5 * d6"
  now: "price: loser.gold * 10%"
  says: there are no percentages; write 10% of the gold as `me.gold * 10 / 100`

a percentage of something:
  was: "price: 5 * d6"
  now: "price: 10% of loser.gold"
  says: there are no percentages; write 10% of the gold as `me.gold * 10 / 100`

a percentage before a sign:
  was: "price: 5 * d6"
  now: "price: 10% * loser.gold"
  says: there are no percentages; write 10% of the gold as `me.gold * 10 / 100`

a percentage before a plus:
  was: "price: 5 * d6"
  now: "price: loser.gold * 10% + 5"
  says: there are no percentages; write 10% of the gold as `me.gold * 10 / 100`

x for times:
  was: tax * count
  now: tax x count
  says: "`x` does not multiply; write `*`"

x between dice and a number:
  was: 5 * d6
  now: 2d6x10
  says: "`x` does not multiply; write `*`"

no sign for times:
  was: 1500 + 50 * sum
  now: 1500 + 50 sum
  says: a sign is missing; write `*` to multiply

a bracket for times:
  was: 2 + land.castle
  now: 2(1 + land.castle)
  says: a sign is missing; write `*` to multiply

IF():
  was: 2 + land.castle
  now: IF(land.castle, 3, 2)
  says: there is no `IF( )`; write `A if CONDITION else B`, as in `3 if land.castle else 2`

IF() with = inside:
  was: 2 + land.castle
  now: =IF(land.castle = 1, 3, 2)
  says: there is no `IF( )`; write `A if CONDITION else B`, as in `3 if land.castle else 2`

AND():
  was: me.score >= 10
  now: AND(me.score >= 10, round > 2)
  says: "`and` is not a function; put it between the two, as in `A and B`"

if and then:
  was: 2 + land.castle
  now: if land.castle then 3 else 2
  says: a choice has its condition in the middle; write `A if CONDITION else B`, as in `3 if land.castle else 2`

if with no else:
  was: 2 + land.castle
  now: 3 if land.castle
  says: "`if` needs an `else`; write `A if CONDITION else B`"

a question mark for a choice:
  was: 2 + land.castle
  now: land.castle ? 3 :2
  says: a choice has its condition in the middle; write `A if CONDITION else B`, as in `3 if land.castle else 2`

ROUNDDOWN():
  was: down(loser.slain / 100)
  now: ROUNDDOWN(loser.slain / 100, 0)
  says: "`rounddown` is not a function; use `down`, as in `down(me.gold / 2)`"

COUNTIF():
  was: "score: count(me.places)"
  now: "score: COUNTIF(me.places.castle, 1)"
  says: "`countif` is not a function; write it like `count(p for p in me.places if p.coastal)`"

AVERAGE():
  was: sum(me.places.wealth)
  now: AVERAGE(me.places.wealth)
  says: "`average` is not a function; write `sum(LIST) / count(LIST)`"

RANDBETWEEN():
  was: 5 * d6
  now: RANDBETWEEN(1, 6)
  says: "`randbetween` is not a function; roll a die, such as `d6`, or pick with `one_of(LIST)`"

a semicolon between arguments:
  was: 2 + land.castle
  now: MAX(2; land.castle)
  says: "`;` is not used here; put a comma between a function's values"

a comma in thousands:
  was: 1500 + 50
  now: 1,500 + 50
  says: a comma splits a number in two; write 1500

a comma in thousands inside a function:
  was: 5 * d6
  now: min(1,500, loser.gold)
  says: a comma splits a number in two; write 1500

a dot in thousands:
  was: 1500 + 50
  now: 1.500 + 50
  says: 1.500 could be two numbers; write 1500, or 1.5

a decimal comma:
  was: 2 + land.castle
  now: 2,5 * land.castle
  says: a comma stands outside any bracket; write a half as 0.5, and a list as [a, b]

a leading zero:
  was: 2 + land.castle
  now: 02 + land.castle
  says: a number cannot start with 0; write 2

a currency sign:
  was: "gold: castle_price"
  now: "gold: £30"
  says: money takes no sign; write the number alone

a unit after a number:
  was: "takes: 3"
  now: "takes: 3 days"
  says: a number takes no unit; write 3 alone, or `*` to multiply

a unit after a constant:
  was: "tax: 10"
  now: "tax: 10 gold"
  says: in `tax`, “10 gold” is not a number; write digits alone, such as 50

a percentage as a constant:
  was: "tax: 10"
  now: "tax: 10%"
  says: in `tax`, there are no percentages; write 10% as 0.1, or as 10 and divide by 100 later

a formula as a constant:
  was: "tax: 10"
  now: "tax: 2 * 5"
  says: in `tax`, “2 * 5” is not a plain number; move it from `numbers` to `formulas`

a number in words:
  was: "rounds: 8"
  now: "rounds: eight"
  says: "`eight` is a word; write 8"

a range for a roll:
  was: 5 * d6
  now: 1 to 6
  says: there are no ranges; roll a die, such as `d6`, or compare with `>=` and `<=`

a space inside dice:
  was: "dice: 2d6"
  now: "dice: 2 d6"
  says: dice have no space inside; write `2d6`

dice that are counted by a name:
  was: 5 * d6
  now: (tax)d6
  says: only a plain number can stand before a die; write `sum(dice(HOW_MANY, 6))`

two ampersands:
  was: loser and count
  now: loser && count
  says: "`&&` is not used here; write `and`"

one ampersand:
  was: loser and count
  now: loser & count
  says: "`&` is not used here; write `and`"

is for ==:
  was: land.owner == nobody
  now: land.owner is nobody
  says: "`is` is not used here; write `==`"

a comparison with no left side:
  was: me.score >= 10
  now: me.score >= 10 and < 20
  says: nothing stands before `<`; write each comparison in full

or between two words:
  was: work == "keep"
  now: work == "keep" or "pit"
  says: '`"pit"` is compared with nothing; write it in full: `work == "pit"`'

a comparison in words:
  was: me.score >= 10
  now: me.score at least 10
  says: "`at least` is not a sign; write >=, <=, >, < or =="

an apostrophe for a dot:
  was: me.glory > 0
  now: me's glory > 0
  says: "`'s` is not used here; write a dot, as in `me.glory`"

a function after a dot:
  was: "score: count(me.places)"
  now: "score: me.places.count"
  says: a function goes first, with its list in brackets; write `count(me.places)`

a function with no brackets:
  was: "score: count(me.places)"
  now: "score: count me.places"
  says: a function needs brackets; write `count(me.places)`

a function with square brackets:
  was: "score: count(me.places)"
  now: "score: count[me.places]"
  says: "`count` is a function; write it with round brackets, like `count(me.places)`"

a bracket too many:
  was: sum(me.places.mine)
  now: sum(me.places.mine))
  says: there is a `)` too many; take it out, or add its `(`

a bracket too few:
  was: sum(me.places.mine)
  now: sum(me.places.mine
  says: a `(` is never closed; add the `)`

a sign with nothing after it:
  was: 2 + land.castle
  now: 2 + land.castle +
  says: nothing follows the last `+`; finish it, or take it out

a full stop after a formula:
  was: "when: not game.winter"
  now: "when: not game.winter."
  says: a formula has no full stop; leave it out

an assignment in a formula:
  was: "winner.glory: 3"
  now: "winner.glory: winner.glory += 3"
  says: a formula changes nothing; give only the amount, under `add`, `take` or `set`

braces inside a formula:
  was: 2 + land.castle
  now: 2 + {land.castle}
  says: "`{ }` is only for formulas inside text; leave it out here"

braces round a formula:
  was: "gold: castle_price"
  now: "gold: {castle_price}"
  says: in `gold`, `{ }` is only for formulas inside text; leave it out here

text joined with a plus:
  was: over {land}.
  now: over {"fair " + land}.
  says: "`+` does not join text; write the words in the sentence, outside the `{ }`"

a list made with for, and then by:
  was: highest(factions, by="might")
  now: highest(x for x in factions if count(x.places), by="might")
  says: needs brackets of its own here; write `highest([x for x in LIST], …)`

sort for ranked:
  was: ranked(shuffled
  now: sort(shuffled
  says: use `ranked`
