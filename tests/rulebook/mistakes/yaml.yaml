# What YAML makes of an honest sentence.

a tab:
  was: "\n    limit: 1"
  now: "\n\tlimit: 1"
  says: this line is indented with a tab; use spaces

a line indented too far:
  was: "\n    limit: 1"
  now: "\n     limit: 1"
  says: this line is indented further than line 53; start it with 4 spaces, to line up with `says`

a line indented too little:
  was: "\n    limit: 1"
  now: "\n   limit: 1"
  says: this line is indented by 3 spaces, but line 51 has 4, and line 50 has 2; give lines that belong together the same number

a line indented under a plain value:
  was: "\n    about: Takes"
  now: "\n      about: Takes"
  says: this line is indented further than line 67; start it with 4 spaces, to line up with `phase`

a first line indented too far:
  was: "\n    phase: spoils"
  now: "\n      phase: spoils"
  lines-on: 1
  says: this line is indented by 4 spaces, but line 67 has 6, and line 66 has 2; give lines that belong together the same number

a dash that is out of line:
  was: "\n      - roll: fortunes"
  now: "\n     - roll: fortunes"
  says: this line is indented by 5 spaces, but line 162 has 6, and line 161 has 4; give lines that belong together the same number

a missing dash:
  was: "\n      - roll: fortunes"
  now: "\n      roll: fortunes"
  says: this line stands in a list, but has no dash; start it with `- `, like line 162

no space after a dash:
  was: "- roll: fortunes"
  now: "-roll: fortunes"
  says: "an item of a list starts with a dash and a space; write `- roll: fortunes`"

a star for a dash:
  was: "- roll: weather"
  now: "* roll: weather"
  says: "an item of a list starts with a dash and a space; write `- roll: weather`"

a section indented under the last:
  was: "\nglobals:\n  winter: 0"
  now: "\n  globals:\n    winter: 0"
  says: "`globals` is a section of its own; start it at the left margin"

a global that is not indented:
  was: "\n  winter: 0"
  now: "\nwinter: 0"
  says: “winter” is not a key of a rulebook; indent it if it belongs to the section above, or use battles, counters, credit

an order's key in line with its name:
  was: "\n    takes: 3\n    do:\n      - if: work == \"keep\"\n        then:\n          - add: {site.castle: 1}\n        else:\n          - add: {site.mine: 1}"
  now: "\n    do:\n      - add: {site.mine: 1}\n  takes: 3"
  lines-on: 2
  says: "`takes` is a key of the entry above it; indent it further, or choose another name"

changes in line with their effect:
  was: "set:\n          land.owner: me"
  now: "set:\n        land.owner: me"
  says: “land.owner” belongs under `set`; indent it by two more spaces

then indented under if:
  was: "\"keep\"\n        then:\n          - add: {site.castle: 1}"
  now: "\"keep\"\n          then:\n          - add: {site.castle: 1}"
  says: this line is indented further than line 90; start it with 8 spaces, to line up with `if`

then with a dash of its own:
  was: "answer\n            then:"
  now: "answer\n          - then:"
  says: "`then` goes with `if`; line it up under that, with no dash of its own"

no colon after a key:
  was: "\nmarks:"
  now: "\nmarks"
  says: a key needs a colon and a space after it; write `marks:`

no colon before a value:
  was: "limit: 1"
  now: limit 1
  says: "a key needs a colon and a space after it; write `limit: 1`"

no space after a colon:
  was: "limit: 1"
  now: limit:1
  says: "a key needs a colon and a space after it; write `limit: 1`"

no space after the only colon:
  was: "winter: 0"
  now: winter:0
  says: "“winter:0” needs a colon and a space; write `winter: 0` on a line of its own"

no space after a colon in braces:
  was: "{rival: faction}"
  now: "{rival:faction}"
  says: "“rival:faction” needs a colon and a space; write `rival: faction` on a line of its own"

an equals sign for a colon:
  was: "tax: 10"
  now: tax = 10
  says: "a key needs a colon and a space after it; write `tax: 10`"

a semicolon for a colon:
  was: "limit: 1"
  now: limit; 1
  says: "a key needs a colon and a space after it; write `limit: 1`"

a colon in a title:
  was: "title: Border Lords"
  now: "title: Border Lords: the Reckoning"
  says: 'YAML misreads a value that has a colon in it; put the whole of it in quotes: `"Border Lords: the Reckoning"`'

a colon in a sentence:
  was: The banner flies over {land}.
  now: "Hear this: {land} is taken."
  says: 'YAML misreads a value that has a colon in it; put the whole of it in quotes: `"Hear this: {land} is taken."`'

a colon in a message:
  was: you cannot challenge yourself
  now: "sorry: you cannot challenge yourself"
  says: 'YAML misreads a value that has a colon in it; put the whole of it in quotes: `"sorry: you cannot challenge yourself"`'

a sentence that starts with a brace:
  was: '"{me} will challenge {rival}."'
  now: "{me} will challenge {rival}."
  says: 'YAML misreads a value that starts with {; put the whole of it in quotes: `"{me} will challenge {rival}."`'

a message that starts with a brace:
  was: '"{land} does not border your lands"'
  now: "{land} does not border your lands"
  says: 'YAML misreads a value that starts with {; put the whole of it in quotes: `"{land} does not border your lands"`'

a sentence that is only a brace:
  was: The banner flies over {land}.
  now: "{land}"
  says: in `say`, YAML misreads a value that starts with {; put the whole of it in quotes

a sentence that starts with a quotation:
  was: The banner flies over {land}.
  now: '"Ours!" cries {me}.'
  says: 'YAML misreads a value that starts with "; put the whole of it in quotes: `''"Ours!" cries {me}.''`'

a formula that starts with a quotation:
  was: work == "keep"
  now: '"keep" == work'
  says: 'YAML misreads a value that starts with "; put the whole of it in quotes: `''"keep" == work''`'

a need that starts with a quotation:
  was: 'site.terrain != "marsh":'
  now: '"marsh" != site.terrain:'
  says: 'YAML misreads a formula that starts with "; put it in quotes: `''"marsh" != site.terrain''`'

a formula that starts with a list:
  was: "band in place.pieces\n        do:\n          - take: {band.men: 1}\n          - if: band.men == 0"
  now: "band in place.pieces\n        do:\n          - take: {band.men: 1}\n          - if: [0, 1] == [band.men, 1]"
  says: 'YAML misreads a value that starts with [; put the whole of it in quotes: `"[0, 1] == [band.men, 1]"`'

a formula that starts with an exclamation mark:
  was: not game.winter
  now: "!game.winter"
  says: "`!` is not used here; write `not`"

a formula that starts with a comparison:
  was: "when: me.score >= 10"
  now: "when: >= 10"
  says: a comparison needs something on each side; write it like `me.gold >= 10`

a formula that starts with a star:
  was: "winner.glory: 3"
  now: "winner.glory: *2"
  says: a formula cannot start with `*`; write it whole, like `me.gold * 2`

a minus with a space after it:
  was: "winner.glory: 3"
  now: "winner.glory: - 3"
  says: a dash and a space start a list; write a minus with no space, as in -3, or a list below its key

a hash in a sentence:
  was: The banner flies over {land}.
  now: "Banner #1 flies over {land}."
  says: in `say`, `#` starts a comment, so the rest of the line is lost; put the text in quotes, or a space after the `#` if it is a comment

a hash that starts a sentence:
  was: "about: Takes land"
  now: "about: #1 way to take land"
  says: "`#` starts a comment, so the rest of the line is lost; put the text in quotes, or a space after the `#` if it is a comment"

a quotation that is never closed:
  was: challenge {rival}."
  now: challenge {rival}.
  says: a quotation mark is never closed; add " at the end of the text

quotes inside quotes:
  was: '"{me} has found a relic. Choose which."'
  now: '"{me} has found a "relic"."'
  says: 'the " in the middle ends the text early; use the other kind round it: `''{me} has found a "relic".''`'

an apostrophe inside single quotes:
  was: '"{me} will challenge {rival}."'
  now: "'{me} won't spare {rival}.'"
  says: 'the '' in the middle ends the text early; use the other kind round it: `"{me} won''t spare {rival}."`'

curly quotes that do not pair:
  was: '"{me} will challenge {rival}."'
  now: “{me} will challenge {rival}."
  says: in `says`, the text opens with “ and closes with "; use " at both ends

a brace that is never closed:
  was: "{sign: fort, most: 1}"
  now: "{sign: fort, most: 1"
  says: a `{` is never closed; add `}` at the end of the line

a missing comma in braces:
  was: "{sign: fort, most: 1}"
  now: "{sign: fort most: 1}"
  says: "inside `{ }`, a comma goes between each `key: value` and the next; add it, or leave out the `{ }`, and write each `key: value` on a line of its own"

a formula cut short by a comma:
  was: "{me.gold: 20}"
  now: "{me.gold: min(20, me.gold)}"
  says: inside `{ }` or `[ ]` a comma ends a value, so “min(20” is cut short; put it in quotes, or leave out the brackets and write each part on a line of its own

a formula cut short in a list:
  was: "[me.gold]"
  now: "[max(me.gold, 5)]"
  says: in `ties`, inside `{ }` or `[ ]` a comma ends a value, so “max(me.gold” is cut short; put it in quotes, or leave out the brackets and write each part on a line of its own

a flag with no colon:
  was: "secret: yes}"
  now: secret}
  says: "`secret` has no value; write it like `secret: yes`"

a flag with no value:
  was: "drawn: yes"
  now: "drawn:"
  says: "`drawn` has no value; write yes or no after the colon"

a key of a counter in line with its name:
  was: "\n    resets: round"
  now: "\n  resets: round"
  says: "`resets` is a key of the entry above it; indent it further, or choose another name"

rounds among the phases:
  was: "\nrounds: 8"
  now: "\n  rounds: 8"
  says: "`rounds` is not a phase; start it at the left margin"

a backslash in double quotes:
  was: Choose which."
  now: Choose \a or b."
  says: in `umpire`, a backslash inside double quotes starts a code; use single quotes

a square bracket inside braces:
  was: "{me.gold: 20}"
  now: "{me.gold: me.places[0].wealth}"
  says: "inside `{ }`, YAML misreads a formula or a sentence with brackets; leave out the `{ }`, and write each `key: value` on a line of its own"

a sentence cut short by a comma:
  was: '"You have {me.spies} spies."}'
  now: Beware, my lord}
  says: inside `{ }` or `[ ]` a comma ends a value, so “Beware” is cut short; put it in quotes, or leave out the brackets and write each part on a line of its own

a formula in a sentence inside braces:
  was: '"You have {me.spies} spies."}'
  now: You have {me.spies} spies.}
  says: "inside `{ }`, YAML misreads a formula or a sentence with brackets; leave out the `{ }`, and write each `key: value` on a line of its own"

thousands cut short by a comma:
  was: "{start: 100, money"
  now: "{start: 1,000, money"
  says: a comma ends the number at “1”; write 1000, with none

a key given twice:
  was: "    limit: 1"
  now: "    limit: 1\n    limit: 2"
  says: “limit” is already given on line 54; keep one

a counter given twice:
  was: "  war-weariness: 0"
  now: "  war-weariness: 0\n  War Weariness: 1"
  says: “War Weariness” is already given on line 17; keep one

a section given twice:
  was: "\nglobals:\n"
  now: "\nmarks:\n  road: 0\nglobals:\n"
  says: “marks” is already given on line 23; move all of this into the first

two triggers with one dash:
  was: "  - on: end of spoils"
  now: "    on: end of spoils"
  says: “on” is already given on line 159; to start another trigger, put a dash before its `on`

an alias:
  was: "{start: 1, secret: yes}"
  now: "&hidden {start: 1, secret: yes}"
  says: YAML's aliases (& and *) are not allowed; write it out, or name it in `formulas` or `procedures`

a comment with slashes:
  was: "rounds: 8"
  now: "rounds: 8 // for now"
  says: a comment starts with a space and `#`, outside any quotes; write it so

a range that a spreadsheet made a date:
  was: "2-4:"
  now: "02-Apr:"
  says: “02-Apr” is not a roll; write one such as 7, 2-4 or 11+, lowest first

a date in either order:
  was: 2030-01-01
  now: 1/2/2030
  says: the date “1/2/2030” is ambiguous; write 2030-02-01 or 2030-01-02

a date with no year:
  was: 2030-01-01
  now: 1 March
  says: “1 March” is not something that a trigger can be on; give a date its year, as in 2027-03-01

a date that is not one:
  was: 2030-01-01
  now: 2030-02-30
  says: “2030-02-30” is not a date; write year-month-day, such as 2027-03-01

a colon on a sentence's second line:
  was: Takes land next to your own.
  now: "Takes land\n      next to it, that is: your own."
  lines-on: 1
  says: YAML misreads text of several lines that has a colon in it; write `>` after the colon on line 68, and all the text below it, indented

a sentence of two lines that starts with a brace:
  was: The banner flies over {land}.
  now: "{me} flies a banner\n          over {land}."
  says: 'YAML misreads a value that starts with {; put the whole of it in quotes: `"{me} flies a banner"`'

a mistake below prose that opens a quotation:
  was: "about: Takes land next to your own.\n    ask: {"
  now: "about: |\n      'Tis land\n      next door\n    ask:{"
  lines-on: 3
  says: "`ask:` has no space after it; put one there"

a missing comma in braces of two lines:
  was: "{sign: fort, most: 1}"
  now: "{sign: fort,\n    most: 1 least: 0}"
  says: "the `{` on this line lacks a comma or its `}`; add it, or leave out the `{ }`, and write each `key: value` on a line of its own"

an indented first line:
  was: "title: Border"
  now: " title: Border"
  says: the first line is indented; start it at the left margin

a colon after a condition:
  was: "if: band.men == 0"
  now: "if: band.men == 0:"
  says: a formula does not end with a colon; leave it out
