# An invented land round an inland sea. Each kingdom has a capital on the shore, a hinterland behind it,
# a rich valley and a waste on either hand, and a crossing to the holy island.
title: The Cradle Sea
subtitle: in the age of bronze
size: 1500

nations:
  - {name: Ashkar, colour: "#cf6a6a"}
  - {name: Meluma, colour: "#6f9fd0"}
  - {name: Tarsha, colour: "#e6b645"}
  - {name: Iluwa, colour: "#7fb37a"}
  - {name: Keshet, colour: "#a98bd0"}

# The nations take these in order.
starts:
  1: [Ashkara, Cedar Heights]
  2: [Ur-Melum, Goat Hills]
  3: [Tarsh, Copper Hills]
  4: [Iluwat, Oakshade]
  5: [Kesh, Lion Hills]

land:
  - [[600, 975], [806, 989], [952, 873], [1117, 789], [1224, 656], [1189, 500], [1151, 362],
     [1131, 203], [965, 113], [807, 10], [600, 26], [412, 54], [214, 91], [59, 198],
     [-37, 341], [-56, 500], [-12, 653], [112, 773], [238, 883], [414, 941]]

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

  - {name: Two Rivers, anchors: [[780, 690], [780, 772], [880, 716]], traits: {farm: 1}}
  - {name: Reed Delta, anchors: [[891, 427], [992, 452], [953, 362]], traits: {farm: 1}}
  - {name: Barley Plain, anchors: [[600, 265], [662, 199], [538, 199]], traits: {farm: 1}}
  - {name: Vale of Figs, anchors: [[309, 427], [247, 362], [208, 452]], traits: {farm: 1}}
  - {name: Black Earth, anchors: [[420, 690], [320, 716], [420, 772]], traits: {farm: 1}}

  - {name: Tin Mountains, anchors: [[913, 832]], terrain: mountains, traits: {mine: 1}}
  - {name: Salt Desert, anchors: [[1107, 373]], terrain: desert, traits: {mine: 1}}
  - {name: Sky Stairs, anchors: [[600, 90]], terrain: mountains, traits: {mine: 1}}
  - {name: Red Waste, anchors: [[93, 373]], terrain: desert, traits: {mine: 1}}
  - {name: Horse Steppe, anchors: [[287, 832]], terrain: plains, traits: {mine: 1}}

  - {name: Holy Isle, anchors: [[600, 500]], traits: {shrine: 1}}

sea-routes:
  - [Holy Isle, Ashkara]
  - [Holy Isle, Ur-Melum]
  - [Holy Isle, Tarsh]
  - [Holy Isle, Iluwat]
  - [Holy Isle, Kesh]
