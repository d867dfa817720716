# An invented land round an inland sea. Each kingdom has a capital on the shore, a hinterland behind it,
# a rich valley and a waste on either hand, and a crossing to the holy island.
title: The Cradle Sea
subtitle: in the age of bronze
size: 1500

nations:
  - {name: Ashkar, colour: "#cf6a6a"}
  - {name: Tarsha, colour: "#e6b645"}
  - {name: Keshet, colour: "#a98bd0"}
  - {name: Meluma, colour: "#6f9fd0"}
  - {name: Iluwa, colour: "#7fb37a"}

# The nations take these in order, which spreads three or four of them round the sea.
starts:
  1: [Ashkara, Cedar Heights]
  2: [Tarsh, Copper Hills]
  3: [Kesh, Lion Hills]
  4: [Ur-Melum, Goat Hills]
  5: [Iluwat, Oakshade]

land:
  - [[600, 975], [806, 989], [952, 873], [1117, 789], [1224, 656], [1189, 500], [1151, 362],
     [1131, 203], [965, 113], [807, 10], [600, 26], [412, 54], [214, 91], [59, 198],
     [-37, 341], [-56, 500], [-12, 653], [112, 773], [238, 883], [414, 941]]

# Two halves of a ring, which leave the island standing.
water:
  - [[600, 683], [703, 638], [784, 582], [820, 500], [781, 420], [716, 346], [600, 340],
     [486, 348], [556, 441], [618, 433], [672, 460], [688, 507], [659, 551], [600, 568]]
  - [[600, 340], [486, 348], [387, 405], [362, 500], [391, 593], [480, 659], [600, 683],
     [703, 638], [644, 559], [582, 567], [528, 540], [512, 493], [541, 449], [600, 432]]

provinces:
  - {name: Ashkara, anchors: [[600, 745]]}
  - {name: Ur-Melum, anchors: [[903, 576]]}
  - {name: Tarsh, anchors: [[787, 302]]}
  - {name: Iluwat, anchors: [[413, 302]]}
  - {name: Kesh, anchors: [[297, 576]]}

  - {name: Cedar Heights, anchors: [[600, 885]], terrain: forest}
  - {name: Goat Hills, anchors: [[1076, 619]], terrain: hills}
  - {name: Copper Hills, anchors: [[894, 189]], terrain: hills}
  - {name: Oakshade, anchors: [[306, 189]], terrain: forest}
  - {name: Lion Hills, anchors: [[124, 619]], terrain: hills}

  - {name: Two Rivers, anchors: [[780, 690], [785, 747], [848, 712]], traits: {farm: 1}}
  - {name: Reed Delta, anchors: [[891, 427], [962, 441], [938, 384]], traits: {farm: 1}}
  - {name: Barley Plain, anchors: [[600, 265], [639, 217], [561, 217]], traits: {farm: 1}}
  - {name: Vale of Figs, anchors: [[309, 427], [262, 384], [238, 441]], traits: {farm: 1}}
  - {name: Black Earth, anchors: [[420, 690], [352, 712], [415, 747]], traits: {farm: 1}}

  - {name: Tin Mountains, anchors: [[858, 859], [964, 800]], terrain: mountains, traits: {mine: 1}}
  - {name: Salt Desert, anchors: [[1123, 422], [1083, 327]], terrain: desert, traits: {mine: 1}}
  - {name: Sky Stairs, anchors: [[665, 93], [535, 93]], terrain: mountains, traits: {mine: 1}}
  - {name: Red Waste, anchors: [[117, 327], [77, 422]], terrain: desert, traits: {mine: 1}}
  - {name: Horse Steppe, anchors: [[236, 800], [342, 859]], terrain: plains, traits: {mine: 1}}

  - {name: Holy Isle, anchors: [[600, 500]], traits: {shrine: 1}}

# Listed, so that no wiggle of a border gives one kingdom a way that the others lack.
land-borders:
  - [Ashkara, Cedar Heights]
  - [Ashkara, Two Rivers]
  - [Ur-Melum, Two Rivers]
  - [Cedar Heights, Two Rivers]
  - [Goat Hills, Two Rivers]
  - [Two Rivers, Tin Mountains]
  - [Cedar Heights, Tin Mountains]
  - [Goat Hills, Tin Mountains]
  - [Ur-Melum, Goat Hills]
  - [Ur-Melum, Reed Delta]
  - [Tarsh, Reed Delta]
  - [Goat Hills, Reed Delta]
  - [Copper Hills, Reed Delta]
  - [Reed Delta, Salt Desert]
  - [Goat Hills, Salt Desert]
  - [Copper Hills, Salt Desert]
  - [Tarsh, Copper Hills]
  - [Tarsh, Barley Plain]
  - [Iluwat, Barley Plain]
  - [Copper Hills, Barley Plain]
  - [Oakshade, Barley Plain]
  - [Barley Plain, Sky Stairs]
  - [Copper Hills, Sky Stairs]
  - [Oakshade, Sky Stairs]
  - [Iluwat, Oakshade]
  - [Iluwat, Vale of Figs]
  - [Kesh, Vale of Figs]
  - [Oakshade, Vale of Figs]
  - [Lion Hills, Vale of Figs]
  - [Vale of Figs, Red Waste]
  - [Oakshade, Red Waste]
  - [Lion Hills, Red Waste]
  - [Kesh, Lion Hills]
  - [Kesh, Black Earth]
  - [Ashkara, Black Earth]
  - [Lion Hills, Black Earth]
  - [Cedar Heights, Black Earth]
  - [Black Earth, Horse Steppe]
  - [Lion Hills, Horse Steppe]
  - [Cedar Heights, Horse Steppe]

sea-routes:
  - [Holy Isle, Ashkara]
  - [Holy Isle, Ur-Melum]
  - [Holy Isle, Tarsh]
  - [Holy Isle, Iluwat]
  - [Holy Isle, Kesh]
