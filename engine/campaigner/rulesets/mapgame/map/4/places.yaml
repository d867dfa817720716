# Written by tools/mapgame_world.py.
title: The Girdled Sea
subtitle: and its 4 realms
size: 1730
seed: 2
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
  - {"id": "aldmark-capital", "name": "Kingsmere", "aliases": ["capital of Aldmark", "capital 1"], "owner": "aldmark", "region": "Aldmark", "terrain": "plains", "coastal": false, "rank": "capital", "traits": {"tax": 20, "node": "Aldmark", "settlement": "city", "buildings": ["barracks", "inn", "fort"], "garrison": {"armsman": 2, "spearman": 1, "archer": 1}}, "anchors": [[-549, 156], [-482, 320], [-289, 334], [-507, 161], [-431, 265], [-314, 279], [-398, 220]]}
  - {"id": "aldmark-port", "name": "Gullhaven", "aliases": ["port of Aldmark", "port 1"], "owner": "aldmark", "region": "Aldmark", "terrain": "plains", "coastal": true, "traits": {"tax": 15, "node": "Aldmark", "settlement": "town", "buildings": ["shipyard"]}, "anchors": [[-400, 123], [-333, 162], [-266, 190], [-342, 111], [-269, 127], [-234, 143]]}
  - {"id": "aldmark-heartland", "name": "Barleymarch", "aliases": ["heartland of Aldmark", "heartland 1"], "owner": "aldmark", "region": "Aldmark", "terrain": "plains", "coastal": false, "traits": {"tax": 10, "node": "Gorrak", "settlement": "hamlet"}, "anchors": [[-610, 85], [-631, 231], [-525, 409], [-337, 431], [-205, 420], [-582, 181], [-501, 352], [-293, 390]]}
  - {"id": "aldmark-west", "name": "Harrow Downs", "aliases": ["west of Aldmark", "west 1"], "owner": "aldmark", "region": "Aldmark", "terrain": "hills", "coastal": false, "traits": {"tax": 5, "node": "Gorrak", "settlement": "hamlet"}, "anchors": [[-613, -56], [-567, -40], [-538, -65], [-523, 61], [-496, -44], [-458, -23], [-467, 63]]}
  - {"id": "aldmark-east", "name": "Larkfield", "aliases": ["east of Aldmark", "east 1"], "owner": "aldmark", "region": "Aldmark", "terrain": "plains", "coastal": false, "traits": {"tax": 5, "node": "Aldmark", "settlement": "hamlet"}, "anchors": [[-112, 432], [-121, 391], [-224, 331], [-109, 355], [-111, 307], [-195, 259], [-108, 270]]}
  - {"id": "aldmark-freehold", "name": "Eelwick", "aliases": ["freehold of Aldmark", "freehold 1"], "owner": "aldmark-freehold", "region": "Aldmark", "terrain": "swamp", "coastal": true, "traits": {"tax": 15, "node": "Aldmark", "settlement": "town", "garrison": {"spearman": 3}}, "anchors": [[-60, 264], [-117, 231], [-56, 231], [-117, 183]]}
  - {"id": "kazrund-capital", "name": "Karak Dorn", "aliases": ["capital of Kazrund", "capital 2"], "owner": "kazrund", "region": "Kazrund", "terrain": "plains", "coastal": false, "rank": "capital", "traits": {"tax": 20, "node": "Kazrund", "settlement": "city", "buildings": ["barracks", "inn", "fort"], "garrison": {"armsman": 2, "spearman": 1, "archer": 1}}, "anchors": [[196, 358], [338, 301], [407, 236], [166, 327], [282, 271], [366, 191], [205, 257]]}
  - {"id": "kazrund-port", "name": "Anvil Quay", "aliases": ["port of Kazrund", "port 2"], "owner": "kazrund", "region": "Kazrund", "terrain": "plains", "coastal": true, "traits": {"tax": 15, "node": "Kazrund", "settlement": "town", "buildings": ["shipyard"]}, "anchors": [[107, 240], [186, 205], [263, 146], [87, 199], [172, 170], [228, 119]]}
  - {"id": "kazrund-heartland", "name": "Ironcrown", "aliases": ["heartland of Kazrund", "heartland 2"], "owner": "kazrund", "region": "Kazrund", "terrain": "mountains", "coastal": false, "traits": {"tax": 10, "node": "Aldmark", "settlement": "hamlet"}, "anchors": [[68, 442], [253, 411], [451, 356], [515, 264], [544, 137], [196, 395], [400, 317], [476, 240]]}
  - {"id": "kazrund-west", "name": "Tinker Fells", "aliases": ["west of Kazrund", "west 2"], "owner": "kazrund", "region": "Kazrund", "terrain": "hills", "coastal": false, "traits": {"tax": 5, "node": "Aldmark", "settlement": "hamlet"}, "anchors": [[30, 433], [18, 412], [-11, 373], [49, 380], [-44, 331], [-30, 310], [28, 306]]}
  - {"id": "kazrund-east", "name": "Grimspire", "aliases": ["east of Kazrund", "east 2"], "owner": "kazrund", "region": "Kazrund", "terrain": "mountains", "coastal": false, "traits": {"tax": 5, "node": "Kazrund", "settlement": "hamlet"}, "anchors": [[583, -14], [557, -32], [454, 136], [494, -7], [424, 7], [352, 87], [379, 7]]}
  - {"id": "kazrund-freehold", "name": "Peatholm", "aliases": ["freehold of Kazrund", "freehold 2"], "owner": "kazrund-freehold", "region": "Kazrund", "terrain": "swamp", "coastal": true, "traits": {"tax": 15, "node": "Kazrund", "settlement": "town", "garrison": {"spearman": 3}}, "anchors": [[359, -49], [347, 12], [304, -40], [299, 2]]}
  - {"id": "sylvara-capital", "name": "Lethariel", "aliases": ["capital of Sylvara", "capital 3"], "owner": "sylvara", "region": "Sylvara", "terrain": "plains", "coastal": false, "rank": "capital", "traits": {"tax": 20, "node": "Sylvara", "settlement": "city", "buildings": ["barracks", "inn", "fort"], "garrison": {"armsman": 2, "spearman": 1, "archer": 1}}, "anchors": [[610, -247], [548, -298], [452, -333], [561, -212], [510, -275], [431, -289], [458, -238]]}
  - {"id": "sylvara-port", "name": "Swanmoor", "aliases": ["port of Sylvara", "port 3"], "owner": "sylvara", "region": "Sylvara", "terrain": "plains", "coastal": true, "traits": {"tax": 15, "node": "Sylvara", "settlement": "town", "buildings": ["shipyard"]}, "anchors": [[437, -180], [375, -213], [330, -257], [342, -120], [350, -177], [278, -245]]}
  - {"id": "sylvara-heartland", "name": "Elderwood", "aliases": ["heartland of Sylvara", "heartland 3"], "owner": "sylvara", "region": "Sylvara", "terrain": "forest", "coastal": false, "traits": {"tax": 10, "node": "Kazrund", "settlement": "hamlet"}, "anchors": [[742, -215], [723, -317], [659, -366], [598, -382], [389, -424], [656, -287], [619, -331], [507, -357]]}
  - {"id": "sylvara-west", "name": "Dewhills", "aliases": ["west of Sylvara", "west 3"], "owner": "sylvara", "region": "Sylvara", "terrain": "hills", "coastal": false, "traits": {"tax": 5, "node": "Kazrund", "settlement": "hamlet"}, "anchors": [[694, -129], [634, -107], [563, -76], [616, -172], [514, -84], [435, -58], [490, -119]]}
  - {"id": "sylvara-east", "name": "Whisperglade", "aliases": ["east of Sylvara", "east 3"], "owner": "sylvara", "region": "Sylvara", "terrain": "forest", "coastal": false, "traits": {"tax": 5, "node": "Sylvara", "settlement": "hamlet"}, "anchors": [[262, -436], [236, -409], [334, -372], [205, -381], [200, -354], [269, -328], [178, -332]]}
  - {"id": "sylvara-freehold", "name": "Mistfen", "aliases": ["freehold of Sylvara", "freehold 3"], "owner": "sylvara-freehold", "region": "Sylvara", "terrain": "swamp", "coastal": true, "traits": {"tax": 15, "node": "Sylvara", "settlement": "town", "garrison": {"spearman": 3}}, "anchors": [[60, -298], [132, -305], [28, -253], [138, -275]]}
  - {"id": "gorrak-capital", "name": "Urgath", "aliases": ["capital of Gorrak", "capital 4"], "owner": "gorrak", "region": "Gorrak", "terrain": "plains", "coastal": false, "rank": "capital", "traits": {"tax": 20, "node": "Gorrak", "settlement": "city", "buildings": ["barracks", "inn", "fort"], "garrison": {"armsman": 2, "spearman": 1, "archer": 1}}, "anchors": [[-352, -388], [-458, -329], [-542, -255], [-278, -335], [-415, -308], [-471, -255], [-331, -268]]}
  - {"id": "gorrak-port", "name": "Skullwharf", "aliases": ["port of Gorrak", "port 4"], "owner": "gorrak", "region": "Gorrak", "terrain": "plains", "coastal": true, "traits": {"tax": 15, "node": "Gorrak", "settlement": "town", "buildings": ["shipyard"]}, "anchors": [[-191, -263], [-261, -251], [-332, -217], [-135, -238], [-210, -210], [-252, -176]]}
  - {"id": "gorrak-heartland", "name": "Red Waste", "aliases": ["heartland of Gorrak", "heartland 4"], "owner": "gorrak", "region": "Gorrak", "terrain": "desert", "coastal": false, "traits": {"tax": 10, "node": "Sylvara", "settlement": "hamlet"}, "anchors": [[-273, -455], [-497, -440], [-597, -385], [-655, -286], [-639, -201], [-385, -423], [-531, -354], [-592, -286]]}
  - {"id": "gorrak-west", "name": "Gnawed Hills", "aliases": ["west of Gorrak", "west 4"], "owner": "gorrak", "region": "Gorrak", "terrain": "hills", "coastal": false, "traits": {"tax": 5, "node": "Sylvara", "settlement": "hamlet"}, "anchors": [[45, -414], [111, -404], [29, -370], [-140, -373], [67, -348], [32, -314], [-93, -306]]}
  - {"id": "gorrak-east", "name": "Bonesand", "aliases": ["east of Gorrak", "east 4"], "owner": "gorrak", "region": "Gorrak", "terrain": "desert", "coastal": false, "traits": {"tax": 5, "node": "Gorrak", "settlement": "hamlet"}, "anchors": [[-626, -168], [-586, -133], [-545, -185], [-535, -129], [-482, -132], [-401, -188], [-427, -136]]}
  - {"id": "gorrak-freehold", "name": "Leechmire", "aliases": ["freehold of Gorrak", "freehold 4"], "owner": "gorrak-freehold", "region": "Gorrak", "terrain": "swamp", "coastal": true, "traits": {"tax": 15, "node": "Gorrak", "settlement": "town", "garrison": {"spearman": 3}}, "anchors": [[-432, -14], [-379, -112], [-396, 0], [-361, -80]]}
  - {"id": "isle", "name": "Crown Isle", "owner": "isle", "terrain": "hills", "coastal": true, "traits": {"tax": 20, "settlement": "major-city", "buildings": ["keep"], "garrison": {"spearman": 4}}, "anchors": [[35, -44]]}
seas:
  - {"id": "aldmark-gulf", "name": "Herring Bay", "borders": ["kazrund-gulf", "deep"], "coasts": ["aldmark-port", "aldmark-freehold"], "traits": {"terrain": "gulf"}, "at": [-141, 81], "anchors": [[-247, 71], [-50, 134], [-198, 190]]}
  - {"id": "kazrund-gulf", "name": "Slag Sound", "borders": ["sylvara-gulf", "deep"], "coasts": ["kazrund-port", "kazrund-freehold"], "traits": {"terrain": "gulf"}, "at": [192, 33], "anchors": [[114, 119], [194, -44], [296, 79]]}
  - {"id": "sylvara-gulf", "name": "Glimmer Bay", "borders": ["gorrak-gulf", "deep"], "coasts": ["sylvara-port", "sylvara-freehold"], "traits": {"terrain": "gulf"}, "at": [186, -208], "anchors": [[272, -128], [43, -193], [234, -280]]}
  - {"id": "gorrak-gulf", "name": "Gulf of Teeth", "borders": ["aldmark-gulf", "deep"], "coasts": ["gorrak-port", "gorrak-freehold"], "traits": {"terrain": "gulf"}, "at": [-195, -129], "anchors": [[-87, -174], [-295, -18], [-329, -150]]}
  - {"id": "deep", "name": "The Deep", "borders": [], "coasts": ["isle"], "traits": {"terrain": "deep"}, "at": [-125, -37], "anchors": [[77, -34], [18, -1], [-71, 0], [-110, -32], [-50, -86], [43, -96]]}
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
  - [[-659, -123], [-624, -77], [-605, -48], [-627, -15], [-666, 10], [-685, 39], [-666, 81], [-660, 104], [-657, 137], [-643, 163], [-646, 212], [-670, 268], [-698, 394], [-695, 445], [-633, 512], [-511, 577], [-444, 573], [-378, 513], [-337, 491], [-293, 494], [-256, 480], [-229, 443], [-208, 434], [-195, 448], [-169, 462], [-125, 469], [-97, 495], [1, 519], [24, 519], [38, 481], [40, 466], [62, 469], [74, 472], [81, 472], [118, 508], [174, 526], [193, 508], [216, 465], [253, 440], [326, 427], [345, 401], [414, 371], [484, 369], [535, 389], [555, 387], [575, 362], [622, 377], [666, 345], [654, 312], [645, 245], [665, 199], [647, 117], [594, 53], [605, 5], [656, -32], [719, -60], [739, -81], [788, -110], [816, -141], [764, -151], [717, -161], [713, -182], [755, -234], [774, -271], [805, -313], [843, -429], [838, -492], [796, -467], [756, -430], [737, -424], [726, -420], [703, -404], [676, -400], [686, -421], [630, -441], [572, -421], [499, -417], [476, -436], [426, -457], [352, -464], [317, -460], [285, -459], [243, -446], [214, -437], [166, -451], [148, -487], [77, -500], [-56, -519], [-173, -547], [-260, -579], [-282, -517], [-331, -479], [-389, -465], [-475, -469], [-541, -460], [-592, -447], [-651, -442], [-683, -428], [-641, -392], [-638, -364], [-682, -333], [-719, -315], [-718, -285], [-726, -237], [-758, -223], [-778, -211], [-756, -198], [-779, -200], [-820, -218], [-821, -212], [-750, -165], [-678, -144]]
  - [[476, 489], [482, 496], [472, 500], [463, 500], [456, 499], [451, 496], [441, 495], [439, 489], [444, 484], [446, 478], [454, 476], [463, 478], [470, 480], [470, 486]]
  - [[-185, 550], [-184, 558], [-191, 566], [-205, 565], [-217, 571], [-235, 570], [-240, 559], [-239, 550], [-228, 544], [-224, 539], [-219, 525], [-202, 526], [-191, 534], [-182, 541]]
  - [[-528, -526], [-526, -519], [-530, -511], [-543, -512], [-554, -508], [-568, -510], [-575, -518], [-577, -526], [-565, -531], [-559, -535], [-555, -546], [-541, -547], [-529, -542], [-523, -534]]
  - [[-777, -309], [-782, -302], [-790, -298], [-799, -299], [-806, -302], [-816, -298], [-826, -302], [-824, -309], [-822, -315], [-814, -318], [-807, -320], [-798, -323], [-793, -317], [-787, -314]]
  - [[-367, -543], [-367, -538], [-372, -534], [-379, -532], [-387, -530], [-391, -537], [-393, -540], [-401, -543], [-401, -549], [-396, -554], [-387, -554], [-381, -550], [-374, -551], [-367, -548]]
  - [[908, -270], [901, -263], [891, -260], [884, -253], [872, -254], [866, -260], [853, -262], [847, -270], [850, -279], [860, -284], [875, -280], [882, -282], [897, -286], [905, -278]]
  - [[-733, -451], [-736, -447], [-742, -445], [-747, -441], [-753, -442], [-757, -446], [-761, -448], [-763, -451], [-765, -456], [-762, -461], [-753, -459], [-748, -457], [-743, -457], [-738, -455]]
  - [[-713, -43], [-710, -38], [-715, -34], [-723, -34], [-730, -31], [-737, -34], [-738, -39], [-739, -43], [-737, -46], [-737, -52], [-731, -58], [-722, -54], [-718, -50], [-714, -47]]
  - [[-292, 567], [-287, 574], [-290, 582], [-301, 588], [-316, 589], [-322, 578], [-327, 573], [-336, 567], [-330, 560], [-325, 553], [-315, 548], [-302, 549], [-287, 550], [-284, 559]]
water:
  - [[-293, -38], [-344, 2], [-400, 40], [-450, 23], [-443, 77], [-383, 83], [-289, 87], [-251, 106], [-212, 111], [-206, 170], [-230, 230], [-190, 236], [-156, 188], [-112, 141], [-82, 170], [-33, 202], [-10, 244], [7, 293], [48, 288], [57, 225], [121, 162], [175, 145], [210, 109], [272, 87], [337, 98], [349, 58], [296, 50], [263, 11], [218, -28], [252, -48], [341, -67], [430, -99], [462, -132], [346, -102], [318, -139], [327, -182], [288, -214], [256, -263], [269, -305], [216, -313], [192, -277], [117, -244], [71, -211], [24, -212], [-22, -251], [-50, -290], [-101, -289], [-81, -240], [-115, -201], [-141, -172], [-205, -174], [-293, -159], [-380, -185], [-393, -154], [-340, -117], [-295, -74], [-293, -38], [93, -44], [94, -26], [99, 9], [56, 15], [18, 4], [-20, 1], [-34, -22], [-40, -44], [-33, -65], [-3, -75], [14, -103], [60, -116], [87, -87], [98, -64], [93, -44]]
