# Written by tools/mapgame_world.py.
title: The Girdled Sea
subtitle: and its 4 realms
size: 1570
seed: 5
sea-routes: []
nations:
  - {"name": "Aldmark", "colour": "#d0706a", "traits": {"race": "human"}}
  - {"name": "Kazrund", "colour": "#7f82c6", "traits": {"race": "dwarf"}}
  - {"name": "Sylvara", "colour": "#7fb37a", "traits": {"race": "elf"}}
  - {"name": "Gorrak", "colour": "#e0914f", "traits": {"race": "orc"}}
  - {"id": "aldmark-freehold", "name": "Free Eelwick", "letter": "Ee", "aliases": ["Eelwick", "freehold 1"], "colour": "#c9bfa5", "playable": false, "traits": {"freehold": true}}
  - {"id": "kazrund-freehold", "name": "Free Peatholm", "letter": "Pe", "aliases": ["Peatholm", "freehold 2"], "colour": "#c9bfa5", "playable": false, "traits": {"freehold": true}}
  - {"id": "sylvara-freehold", "name": "Free Mistfen", "letter": "Mi", "aliases": ["Mistfen", "freehold 3"], "colour": "#c9bfa5", "playable": false, "traits": {"freehold": true}}
  - {"id": "gorrak-freehold", "name": "Free Leechmire", "letter": "Le", "aliases": ["Leechmire", "freehold 4"], "colour": "#c9bfa5", "playable": false, "traits": {"freehold": true}}
  - {"id": "isle", "name": "The Islemen", "short": "the Islemen", "letter": "Is", "aliases": ["Crown Isle"], "colour": "#c9bfa5", "playable": false}
provinces:
  - {"id": "aldmark-capital", "name": "Kingsmere", "aliases": ["capital of Aldmark", "capital 1"], "owner": "aldmark", "region": "Aldmark", "terrain": "plains", "coastal": false, "rank": "capital", "traits": {"tax": 20, "node": "Aldmark", "settlement": "city", "buildings": ["barracks", "inn", "fort"], "garrison": {"armsman": 2, "spearman": 1, "archer": 1}}, "anchors": [[-426, 327], [-377, 362], [-303, 404], [-390, 292], [-331, 320], [-269, 371], [-278, 297]]}
  - {"id": "aldmark-port", "name": "Gullhaven", "aliases": ["port of Aldmark", "port 1"], "owner": "aldmark", "region": "Aldmark", "terrain": "plains", "coastal": true, "traits": {"tax": 15, "node": "Aldmark", "settlement": "town", "buildings": ["shipyard"]}, "anchors": [[-305, 226], [-253, 274], [-187, 299], [-258, 206], [-221, 233], [-142, 240]]}
  - {"id": "aldmark-heartland", "name": "Barleymarch", "aliases": ["heartland of Aldmark", "heartland 1"], "owner": "aldmark", "region": "Aldmark", "terrain": "plains", "coastal": false, "traits": {"tax": 10, "node": "Gorrak", "settlement": "hamlet"}, "anchors": [[-545, 174], [-512, 349], [-432, 431], [-355, 468], [-243, 483], [-471, 320], [-406, 399], [-346, 417]]}
  - {"id": "aldmark-west", "name": "Harrow Downs", "aliases": ["west of Aldmark", "west 1"], "owner": "aldmark", "region": "Aldmark", "terrain": "hills", "coastal": false, "traits": {"tax": 5, "node": "Gorrak", "settlement": "hamlet"}, "anchors": [[-570, 104], [-502, 86], [-446, 64], [-447, 199], [-408, 68], [-363, 76], [-374, 154]]}
  - {"id": "aldmark-east", "name": "Larkfield", "aliases": ["east of Aldmark", "east 1"], "owner": "aldmark", "region": "Aldmark", "terrain": "plains", "coastal": false, "traits": {"tax": 5, "node": "Aldmark", "settlement": "hamlet"}, "anchors": [[-116, 516], [-99, 481], [-172, 430], [-81, 442], [-76, 404], [-142, 333], [-66, 350]]}
  - {"id": "aldmark-freehold", "name": "Eelwick", "aliases": ["freehold of Aldmark", "freehold 1"], "owner": "aldmark-freehold", "region": "Aldmark", "terrain": "swamp", "coastal": true, "traits": {"tax": 15, "node": "Aldmark", "settlement": "town", "garrison": {"spearman": 3}}, "anchors": [[33, 341], [-59, 313], [44, 309], [-46, 273]]}
  - {"id": "kazrund-capital", "name": "Karak Dorn", "aliases": ["capital of Kazrund", "capital 2"], "owner": "kazrund", "region": "Kazrund", "terrain": "plains", "coastal": false, "rank": "capital", "traits": {"tax": 20, "node": "Kazrund", "settlement": "city", "buildings": ["barracks", "inn", "fort"], "garrison": {"armsman": 2, "spearman": 1, "archer": 1}}, "anchors": [[305, 397], [416, 342], [477, 251], [254, 396], [385, 305], [386, 237], [306, 287]]}
  - {"id": "kazrund-port", "name": "Anvil Quay", "aliases": ["port of Kazrund", "port 2"], "owner": "kazrund", "region": "Kazrund", "terrain": "plains", "coastal": true, "traits": {"tax": 15, "node": "Kazrund", "settlement": "town", "buildings": ["shipyard"]}, "anchors": [[193, 339], [263, 289], [282, 187], [179, 294], [214, 237], [223, 166]]}
  - {"id": "kazrund-heartland", "name": "Ironcrown", "aliases": ["heartland of Kazrund", "heartland 2"], "owner": "kazrund", "region": "Kazrund", "terrain": "mountains", "coastal": false, "traits": {"tax": 10, "node": "Aldmark", "settlement": "hamlet"}, "anchors": [[213, 494], [384, 465], [552, 403], [596, 279], [542, 152], [350, 427], [496, 379], [547, 276]]}
  - {"id": "kazrund-west", "name": "Tinker Fells", "aliases": ["west of Kazrund", "west 2"], "owner": "kazrund", "region": "Kazrund", "terrain": "hills", "coastal": false, "traits": {"tax": 5, "node": "Aldmark", "settlement": "hamlet"}, "anchors": [[-27, 523], [23, 476], [25, 452], [158, 449], [-1, 403], [25, 369], [125, 377]]}
  - {"id": "kazrund-east", "name": "Grimspire", "aliases": ["east of Kazrund", "east 2"], "owner": "kazrund", "region": "Kazrund", "terrain": "mountains", "coastal": false, "traits": {"tax": 5, "node": "Kazrund", "settlement": "hamlet"}, "anchors": [[513, 120], [451, 114], [412, 161], [401, 112], [354, 91], [323, 159], [315, 79]]}
  - {"id": "kazrund-freehold", "name": "Peatholm", "aliases": ["freehold of Kazrund", "freehold 2"], "owner": "kazrund-freehold", "region": "Kazrund", "terrain": "swamp", "coastal": true, "traits": {"tax": 15, "node": "Kazrund", "settlement": "town", "garrison": {"spearman": 3}}, "anchors": [[267, -4], [268, 47], [224, 2], [225, 46]]}
  - {"id": "sylvara-capital", "name": "Lethariel", "aliases": ["capital of Sylvara", "capital 3"], "owner": "sylvara", "region": "Sylvara", "terrain": "plains", "coastal": false, "rank": "capital", "traits": {"tax": 20, "node": "Sylvara", "settlement": "city", "buildings": ["barracks", "inn", "fort"], "garrison": {"armsman": 2, "spearman": 1, "archer": 1}}, "anchors": [[444, -108], [490, -248], [375, -397], [420, -122], [432, -196], [379, -315], [351, -212]]}
  - {"id": "sylvara-port", "name": "Swanmoor", "aliases": ["port of Sylvara", "port 3"], "owner": "sylvara", "region": "Sylvara", "terrain": "plains", "coastal": true, "traits": {"tax": 15, "node": "Sylvara", "settlement": "town", "buildings": ["shipyard"]}, "anchors": [[294, -106], [304, -185], [271, -260], [237, -109], [214, -167], [215, -218]]}
  - {"id": "sylvara-heartland", "name": "Elderwood", "aliases": ["heartland of Sylvara", "heartland 3"], "owner": "sylvara", "region": "Sylvara", "terrain": "forest", "coastal": false, "traits": {"tax": 10, "node": "Kazrund", "settlement": "hamlet"}, "anchors": [[486, -15], [515, -75], [568, -319], [482, -459], [328, -509], [488, -81], [524, -231], [452, -414]]}
  - {"id": "sylvara-west", "name": "Dewhills", "aliases": ["west of Sylvara", "west 3"], "owner": "sylvara", "region": "Sylvara", "terrain": "hills", "coastal": false, "traits": {"tax": 5, "node": "Kazrund", "settlement": "hamlet"}, "anchors": [[463, 56], [413, 38], [381, 47], [411, -50], [347, 8], [308, 4], [338, -62]]}
  - {"id": "sylvara-east", "name": "Whisperglade", "aliases": ["east of Sylvara", "east 3"], "owner": "sylvara", "region": "Sylvara", "terrain": "forest", "coastal": false, "traits": {"tax": 5, "node": "Sylvara", "settlement": "hamlet"}, "anchors": [[104, -472], [142, -442], [288, -409], [96, -399], [97, -369], [200, -337], [111, -330]]}
  - {"id": "sylvara-freehold", "name": "Mistfen", "aliases": ["freehold of Sylvara", "freehold 3"], "owner": "sylvara-freehold", "region": "Sylvara", "terrain": "swamp", "coastal": true, "traits": {"tax": 15, "node": "Sylvara", "settlement": "town", "garrison": {"spearman": 3}}, "anchors": [[-4, -320], [71, -304], [-17, -296], [53, -286]]}
  - {"id": "gorrak-capital", "name": "Urgath", "aliases": ["capital of Gorrak", "capital 4"], "owner": "gorrak", "region": "Gorrak", "terrain": "plains", "coastal": false, "rank": "capital", "traits": {"tax": 20, "node": "Gorrak", "settlement": "city", "buildings": ["barracks", "inn", "fort"], "garrison": {"armsman": 2, "spearman": 1, "archer": 1}}, "anchors": [[-269, -395], [-359, -380], [-436, -337], [-193, -357], [-318, -342], [-414, -292], [-290, -300]]}
  - {"id": "gorrak-port", "name": "Skullwharf", "aliases": ["port of Gorrak", "port 4"], "owner": "gorrak", "region": "Gorrak", "terrain": "plains", "coastal": true, "traits": {"tax": 15, "node": "Gorrak", "settlement": "town", "buildings": ["shipyard"]}, "anchors": [[-194, -285], [-271, -267], [-340, -198], [-147, -238], [-236, -218], [-281, -198]]}
  - {"id": "gorrak-heartland", "name": "Red Waste", "aliases": ["heartland of Gorrak", "heartland 4"], "owner": "gorrak", "region": "Gorrak", "terrain": "desert", "coastal": false, "traits": {"tax": 10, "node": "Sylvara", "settlement": "hamlet"}, "anchors": [[-168, -472], [-302, -475], [-455, -473], [-539, -415], [-576, -266], [-306, -443], [-438, -427], [-481, -374]]}
  - {"id": "gorrak-west", "name": "Gnawed Hills", "aliases": ["west of Gorrak", "west 4"], "owner": "gorrak", "region": "Gorrak", "terrain": "hills", "coastal": false, "traits": {"tax": 5, "node": "Sylvara", "settlement": "hamlet"}, "anchors": [[-87, -449], [-36, -424], [-42, -397], [-132, -387], [-36, -374], [-29, -352], [-105, -332]]}
  - {"id": "gorrak-east", "name": "Bonesand", "aliases": ["east of Gorrak", "east 4"], "owner": "gorrak", "region": "Gorrak", "terrain": "desert", "coastal": false, "traits": {"tax": 5, "node": "Gorrak", "settlement": "hamlet"}, "anchors": [[-558, 10], [-514, -47], [-478, -239], [-487, -47], [-410, -12], [-409, -141], [-382, -18]]}
  - {"id": "gorrak-freehold", "name": "Leechmire", "aliases": ["freehold of Gorrak", "freehold 4"], "owner": "gorrak-freehold", "region": "Gorrak", "terrain": "swamp", "coastal": true, "traits": {"tax": 15, "node": "Gorrak", "settlement": "town", "garrison": {"spearman": 3}}, "anchors": [[-338, 64], [-334, -10], [-304, 84], [-300, -17]]}
  - {"id": "isle", "name": "Crown Isle", "owner": "isle", "terrain": "hills", "coastal": true, "traits": {"tax": 20, "settlement": "major-city", "buildings": ["keep"], "garrison": {"spearman": 4}}, "anchors": [[-12, 1]]}
seas:
  - {"id": "aldmark-gulf", "name": "Herring Bay", "borders": ["kazrund-gulf", "deep"], "coasts": ["aldmark-port", "aldmark-freehold"], "traits": {"terrain": "gulf"}, "at": [-84, 175], "anchors": [[-194, 162], [15, 224], [-115, 277]]}
  - {"id": "kazrund-gulf", "name": "Slag Sound", "borders": ["sylvara-gulf", "deep"], "coasts": ["kazrund-port", "kazrund-freehold"], "traits": {"terrain": "gulf"}, "at": [132, 105], "anchors": [[147, 208], [127, 6], [250, 110]]}
  - {"id": "sylvara-gulf", "name": "Glimmer Bay", "borders": ["gorrak-gulf", "deep"], "coasts": ["sylvara-port", "sylvara-freehold"], "traits": {"terrain": "gulf"}, "at": [92, -183], "anchors": [[150, -112], [-22, -212], [176, -275]]}
  - {"id": "gorrak-gulf", "name": "Gulf of Teeth", "borders": ["aldmark-gulf", "deep"], "coasts": ["gorrak-port", "gorrak-freehold"], "traits": {"terrain": "gulf"}, "at": [-236, -100], "anchors": [[-136, -180], [-221, 51], [-333, -130]]}
  - {"id": "deep", "name": "The Deep", "borders": [], "coasts": ["isle"], "traits": {"terrain": "deep"}, "at": [-128, 26], "anchors": [[26, -10], [11, 48], [-57, 74], [-114, 36], [-105, -38], [-48, -53]]}
land-borders:
  - ["aldmark-capital", "aldmark-port"]
  - ["aldmark-capital", "aldmark-heartland"]
  - ["aldmark-capital", "aldmark-west"]
  - ["aldmark-capital", "aldmark-east"]
  - ["aldmark-port", "aldmark-west"]
  - ["aldmark-port", "aldmark-east"]
  - ["aldmark-heartland", "aldmark-west"]
  - ["aldmark-heartland", "aldmark-east"]
  - ["aldmark-east", "aldmark-freehold"]
  - ["aldmark-east", "kazrund-west"]
  - ["aldmark-freehold", "kazrund-west"]
  - ["kazrund-capital", "kazrund-port"]
  - ["kazrund-capital", "kazrund-heartland"]
  - ["kazrund-capital", "kazrund-west"]
  - ["kazrund-capital", "kazrund-east"]
  - ["kazrund-port", "kazrund-west"]
  - ["kazrund-port", "kazrund-east"]
  - ["kazrund-heartland", "kazrund-west"]
  - ["kazrund-heartland", "kazrund-east"]
  - ["kazrund-east", "kazrund-freehold"]
  - ["kazrund-east", "sylvara-west"]
  - ["kazrund-freehold", "sylvara-west"]
  - ["sylvara-capital", "sylvara-port"]
  - ["sylvara-capital", "sylvara-heartland"]
  - ["sylvara-capital", "sylvara-west"]
  - ["sylvara-capital", "sylvara-east"]
  - ["sylvara-port", "sylvara-west"]
  - ["sylvara-port", "sylvara-east"]
  - ["sylvara-heartland", "sylvara-west"]
  - ["sylvara-heartland", "sylvara-east"]
  - ["sylvara-east", "sylvara-freehold"]
  - ["sylvara-east", "gorrak-west"]
  - ["sylvara-freehold", "gorrak-west"]
  - ["gorrak-capital", "gorrak-port"]
  - ["gorrak-capital", "gorrak-heartland"]
  - ["gorrak-capital", "gorrak-west"]
  - ["gorrak-capital", "gorrak-east"]
  - ["gorrak-port", "gorrak-west"]
  - ["gorrak-port", "gorrak-east"]
  - ["gorrak-heartland", "gorrak-west"]
  - ["gorrak-heartland", "gorrak-east"]
  - ["gorrak-east", "gorrak-freehold"]
  - ["gorrak-east", "aldmark-west"]
  - ["gorrak-freehold", "aldmark-west"]
land:
  - [[-697, 15], [-688, 70], [-670, 104], [-695, 134], [-694, 152], [-630, 186], [-575, 199], [-563, 225], [-556, 260], [-539, 313], [-545, 362], [-574, 441], [-557, 492], [-505, 460], [-467, 447], [-453, 451], [-439, 453], [-415, 462], [-437, 496], [-486, 561], [-462, 584], [-384, 583], [-287, 568], [-237, 560], [-165, 541], [-138, 522], [-121, 534], [-109, 545], [-92, 543], [-51, 534], [-20, 546], [19, 568], [70, 578], [148, 561], [209, 563], [265, 557], [305, 514], [347, 493], [397, 513], [471, 533], [536, 532], [581, 553], [696, 543], [701, 489], [632, 397], [604, 315], [600, 272], [597, 242], [577, 201], [599, 177], [628, 149], [619, 135], [578, 132], [572, 124], [605, 119], [581, 103], [549, 94], [551, 72], [559, 51], [522, 28], [508, 6], [543, -13], [585, -29], [571, -38], [547, -50], [549, -60], [537, -79], [525, -112], [542, -147], [598, -230], [647, -314], [691, -392], [736, -484], [746, -544], [637, -569], [491, -536], [431, -531], [374, -562], [350, -571], [289, -550], [241, -557], [162, -547], [116, -512], [80, -488], [0, -474], [-42, -470], [-85, -464], [-108, -457], [-148, -478], [-181, -495], [-191, -495], [-228, -510], [-305, -584], [-367, -637], [-414, -618], [-439, -581], [-462, -547], [-480, -506], [-463, -474], [-505, -463], [-556, -489], [-608, -508], [-600, -483], [-597, -447], [-603, -418], [-599, -358], [-578, -255], [-593, -241], [-609, -154], [-629, -129], [-622, -61], [-655, -20]]
  - [[-239, -551], [-241, -547], [-246, -546], [-249, -541], [-258, -537], [-264, -542], [-266, -547], [-267, -551], [-264, -555], [-264, -560], [-257, -562], [-250, -560], [-241, -561], [-237, -556]]
  - [[-535, -559], [-536, -553], [-542, -549], [-550, -548], [-556, -553], [-562, -552], [-573, -553], [-574, -559], [-571, -564], [-564, -567], [-557, -567], [-550, -570], [-544, -567], [-542, -563]]
  - [[667, -133], [669, -126], [660, -123], [651, -124], [644, -121], [635, -122], [624, -125], [622, -133], [635, -137], [639, -141], [644, -146], [653, -146], [663, -145], [667, -139]]
  - [[377, 570], [374, 576], [368, 580], [359, 577], [353, 577], [344, 580], [339, 575], [338, 570], [339, 565], [347, 562], [352, 559], [360, 560], [363, 564], [371, 565]]
  - [[-689, -357], [-683, -352], [-688, -347], [-697, -348], [-703, -348], [-708, -351], [-712, -353], [-716, -357], [-711, -360], [-710, -365], [-704, -370], [-697, -367], [-692, -364], [-690, -360]]
  - [[-664, -232], [-670, -225], [-681, -223], [-686, -219], [-698, -211], [-709, -217], [-714, -225], [-718, -232], [-711, -238], [-707, -245], [-696, -247], [-687, -244], [-672, -247], [-660, -242]]
  - [[-100, -527], [-104, -524], [-102, -518], [-108, -514], [-117, -517], [-124, -518], [-127, -522], [-128, -527], [-128, -532], [-121, -533], [-116, -536], [-108, -541], [-101, -537], [-98, -532]]
water:
  - [[-269, 42], [-272, 88], [-299, 116], [-351, 141], [-350, 186], [-289, 174], [-237, 193], [-197, 218], [-167, 230], [-128, 254], [-141, 322], [-107, 330], [-82, 275], [-42, 252], [1, 232], [40, 270], [85, 311], [103, 357], [152, 361], [141, 305], [168, 238], [206, 212], [196, 154], [228, 122], [294, 146], [299, 113], [230, 81], [162, 61], [158, 30], [181, 0], [240, -32], [299, -39], [310, -64], [244, -70], [199, -119], [196, -148], [175, -185], [182, -251], [231, -315], [176, -320], [114, -273], [60, -245], [15, -258], [-36, -270], [-61, -289], [-78, -326], [-105, -319], [-109, -264], [-164, -217], [-211, -217], [-257, -185], [-316, -157], [-385, -161], [-379, -102], [-318, -86], [-275, -22], [-269, 42], [94, 1], [54, 22], [28, 34], [1, 39], [-28, 48], [-82, 58], [-97, 28], [-83, 1], [-83, -21], [-55, -35], [-29, -48], [7, -52], [31, -34], [74, -26], [94, 1]]
