# Normandy, 13 June 1944. A British column has halted nose to tail on the Caen road, and thinks itself alone.
# The ground is sketched at about its true size. docs/battles.md has the sources, and what is conjecture.
format: 1
name: Villers-Bocage
rules:
  extends: panzer-war
  terrain:
    # Crops are scenery: they neither slow nor hide.
    wheat: { shape: outline, looksLike: field }
identification: true
turns: 12
table: { width: 1500, depth: 900 }

objectives:
  - { id: point-213, name: Point 213, at: [1235, 221], radius: 90, points: { british: 14, german: 8 }, heldBy: british }
  - { id: junction, name: Tilly Junction, at: [520, 505], radius: 60, points: { british: 10, german: 6 }, heldBy: british }
  - { id: square, name: Town Hall Square, at: [312, 625], radius: 65, points: { british: 26, german: 12 }, heldBy: british }

sides:
  - id: british
    name: British
    nation: british
    briefing: >-
      22nd Armoured Brigade has slipped round the German flank, and the town has turned out to cheer. A
      Squadron of the Sharpshooters is on Point 213. The Rifle Brigade's officers have been called forward,
      their half-tracks are parked along the road, and headquarters is in the main street. There was no time
      to scout. Hold the hill if you can and the town whatever happens: B Squadron and the Queen's are behind
      you, and will come up at the sound of firing. Only a Firefly can face a heavy tank, but in the streets
      anyone may find its flank. (After Strijdbewijs, and the other accounts listed in the manual.)
    edge: west
    platoons:
      - id: a-squadron
        name: A Squadron
        unready: true
        units:
          - { id: able-1, type: cromwell, at: [1291, 199], facing: 68 }
          - { id: able-2, type: cromwell, at: [1259, 211], facing: 68 }
          - { id: able-3, type: sherman-firefly, at: [1228, 224], facing: 68 }
          - { id: able-4, type: cromwell, at: [1196, 236], facing: 68 }
      - id: half-tracks
        name: Rifle Brigade half-tracks
        unready: true
        units:
          - { id: track-1, type: m3-half-track, at: [827, 383], facing: 68 }
          - { id: track-2, type: m3-half-track, at: [795, 396], facing: 68 }
          - { id: track-3, type: m3-half-track, at: [763, 408], facing: 68 }
      - id: riflemen
        name: A Company, Rifle Brigade
        unready: true
        units:
          - { id: section-1, type: british-rifles, aboard: track-1 }
          - { id: section-2, type: british-rifles, aboard: track-2 }
          - { id: section-3, type: british-rifles, aboard: track-3 }
      - id: recce
        name: Reconnaissance troop
        unready: true
        units:
          - { id: stuart-1, type: m3a3-stuart, at: [608, 470], facing: 68 }
          - { id: stuart-2, type: m3a3-stuart, at: [580, 481], facing: 68 }
          - { id: stuart-3, type: m3a3-stuart, at: [553, 492], facing: 68 }
      - id: headquarters
        name: Regimental headquarters
        unready: true
        units:
          - { id: hq-1, type: cromwell, at: [459, 540], facing: 60, name: Command tank, extraPoints: 3 }
          - { id: hq-2, type: cromwell, at: [433, 555], facing: 60 }
          - { id: hq-3, type: cromwell, at: [407, 570], facing: 60 }
      - id: b-squadron
        name: 4 Troop, B Squadron
        quality: veteran
        arrives: { when: first shot, delay: 2, by: 6 }
        units:
          - { id: baker-1, type: cromwell, at: [139, 725], facing: 60 }
          - { id: baker-2, type: sherman-firefly, at: [115, 739], facing: 60 }
          - { id: baker-3, type: cromwell, at: [90, 753], facing: 60 }
      - id: b-reserve
        name: Rest of B Squadron
        arrives: { when: first shot, delay: 4, by: 8 }
        units:
          - { id: bravo-1, type: cromwell, at: [68, 483], facing: east }
          - { id: bravo-2, type: sherman-firefly, at: [40, 477], facing: east }
          - { id: bravo-3, type: cromwell, at: [12, 472], facing: east }
      - id: carriers
        name: Queen's carriers
        arrives: { when: first shot, delay: 3, by: 7 }
        units:
          - { id: carrier-1, type: universal-carrier, at: [61, 770], facing: 60 }
          - { id: carrier-2, type: universal-carrier, at: [37, 784], facing: 60 }
          - { id: carrier-3, type: universal-carrier, at: [13, 798], facing: 60 }
      - id: queens
        name: 1/7th Queen's
        quality: veteran
        arrives: { when: first shot, delay: 3, by: 7 }
        units:
          - { id: rifles-1, type: british-rifles, aboard: carrier-1 }
          - { id: rifles-2, type: british-rifles, aboard: carrier-2 }
      - id: six-pounder
        name: Queen's anti-tank gun
        quality: veteran
        arrives: { when: first shot, delay: 3, by: 7 }
        units:
          - { id: gun, type: qf-6-pounder, aboard: carrier-3, name: 6-pounder }

  - id: german
    name: German
    nation: german
    briefing: >-
      Your company of the 101st Heavy Tank Battalion lay up for the night by the old Caen road, and has woken
      to find a British column halted under two hundred metres away. They have not seen you. Only three Tigers
      are ready, and surprise will last two turns from the first shot. Retake Point 213, then the Tilly
      junction and the town. Panzer Lehr is sending tanks from the north, and 1st Company will come from the
      east with some infantry. A Tiger alone in a street is blind, and your own would be a heavy loss. (After
      Strijdbewijs, and the other accounts listed in the manual.)
    edge: east
    platoons:
      - id: commander
        name: Company commander
        quality: elite
        units:
          - { id: tiger-lead, type: tiger-1, at: [879, 461], facing: 320, name: Commander's Tiger, extraPoints: 6 }
      - id: second-company
        name: 2nd Company
        quality: veteran
        units:
          - { id: tiger-221, type: tiger-1, at: [1317, 270], facing: 345 }
          - { id: tiger-233, type: tiger-1, at: [1289, 281], facing: 345 }
      - id: lehr
        name: Panzer Lehr
        arrives: { from: 5, roll: 4, by: 7 }
        units:
          - { id: lehr-1, type: panzer-4, at: [597, 70], facing: south }
          - { id: lehr-2, type: panzer-4, at: [599, 42], facing: south }
          - { id: lehr-3, type: panzer-4, at: [600, 14], facing: south }
      - id: first-company
        name: 1st Company
        arrives: { from: 6, roll: 4, by: 8 }
        units:
          - { id: tiger-111, type: tiger-1, at: [1460, 132], facing: 248 }
          - { id: tiger-112, type: tiger-1, at: [1486, 121], facing: 248 }
      - id: hanomags
        name: Half-tracks
        arrives: 5
        units:
          - { id: hanomag-1, type: sdkfz-251, at: [1460, 330], facing: west }
          - { id: hanomag-2, type: sdkfz-251, at: [1485, 345], facing: west }
      - id: grenadiers
        name: Panzergrenadiers
        arrives: 5
        units:
          - { id: gruppe-1, type: german-rifles, aboard: hanomag-1 }
          - { id: gruppe-2, type: german-rifles, aboard: hanomag-2 }

terrain:
  - kind: hill
    name: Point 213
    height: 10
    slope: 102
    outline:
      [[1453, 154], [1460, 198], [1461, 245], [1451, 293], [1427, 343], [1386, 386], [1331, 418], [1270, 436],
       [1209, 441], [1151, 436], [1098, 423], [1049, 400], [1009, 368], [984, 325], [978, 275], [990, 225],
       [1016, 178], [1050, 137], [1089, 98], [1135, 62], [1190, 32], [1252, 14], [1317, 14], [1373, 33],
       [1414, 67], [1439, 109]]
  - kind: hill
    height: 7
    slope: 75
    outline:
      [[1270, 728], [1293, 750], [1297, 780], [1266, 812], [1206, 837], [1138, 849], [1076, 854], [1019, 856],
       [961, 856], [908, 847], [877, 826], [876, 798], [899, 769], [927, 744], [952, 719], [983, 689],
       [1036, 660], [1108, 641], [1177, 643], [1221, 663], [1240, 689], [1251, 710]]
  - kind: hill
    height: 6
    slope: 65
    outline:
      [[593, 107], [609, 129], [612, 156], [585, 185], [533, 206], [472, 217], [415, 219], [362, 219],
       [308, 217], [259, 206], [231, 185], [232, 158], [256, 131], [285, 109], [310, 88], [338, 62],
       [384, 35], [449, 18], [514, 20], [557, 39], [575, 65], [581, 88]]
  - kind: stream
    line:
      [[70, 0], [62, 48], [53, 116], [50, 180], [62, 231], [81, 278], [95, 330], [101, 393],
       [102, 460], [100, 520], [93, 566], [83, 604], [80, 640], [88, 675], [102, 707], [118, 740],
       [135, 775], [153, 810], [170, 840], [187, 865], [204, 886], [215, 900]]
  - { kind: wheat, outline: [[508, 340], [659, 287], [702, 392], [558, 449]] }
  - { kind: wheat, outline: [[687, 262], [839, 195], [890, 324], [738, 378]] }
  - { kind: wheat, outline: [[843, 73], [989, 13], [1019, 115], [873, 167]] }
  - { kind: wheat, outline: [[628, 630], [768, 572], [819, 690], [666, 752]] }
  - { kind: wheat, outline: [[1035, 528], [1204, 453], [1242, 563], [1072, 628]] }
  - { kind: wheat, outline: [[1241, 418], [1395, 356], [1440, 454], [1288, 519]] }
  - { kind: wheat, outline: [[137, 395], [289, 305], [347, 400], [197, 495]] }
  - { kind: wheat, outline: [[629, 135], [791, 69], [828, 165], [672, 239]] }
  - { kind: wheat, outline: [[475, 786], [596, 723], [634, 794], [524, 864]] }
  - { kind: wheat, outline: [[1171, 86], [1300, 40], [1327, 134], [1207, 174]] }
  - { kind: woods, height: 6, outline: [[844, 468], [934, 431], [959, 483], [864, 518]] }
  - { kind: woods, height: 6, outline: [[1255, 277], [1344, 252], [1360, 295], [1284, 333]] }
  - { kind: woods, height: 6, outline: [[182, 528], [279, 479], [306, 524], [206, 584]] }
  - { kind: woods, height: 6, outline: [[444, 642], [522, 598], [546, 650], [475, 688]] }
  - { kind: woods, height: 6, outline: [[946, 194], [1031, 164], [1058, 226], [981, 263]] }
  - { kind: woods, height: 6, outline: [[220, 787], [284, 749], [312, 794], [242, 832]] }
  - kind: woods
    outline:
      [[1486, 678], [1475, 725], [1443, 752], [1410, 749], [1382, 743], [1347, 738], [1320, 703], [1328, 650],
       [1358, 617], [1383, 594], [1410, 568], [1446, 564], [1471, 594], [1481, 635]]
  - kind: woods
    outline:
      [[741, 31], [741, 47], [732, 67], [700, 81], [671, 75], [653, 68], [630, 61], [627, 43],
       [653, 26], [682, 16], [712, 9], [737, 16]]
  - kind: woods
    outline:
      [[848, 831], [825, 853], [802, 867], [777, 886], [736, 893], [712, 876], [708, 856], [708, 836],
       [728, 816], [764, 808], [797, 807], [834, 810]]
  - kind: woods
    outline:
      [[266, 260], [251, 290], [220, 304], [190, 313], [156, 309], [137, 286], [130, 260], [128, 230],
       [152, 204], [190, 208], [215, 223], [244, 234]]
  - { kind: buildings, outline: [[427, 507], [480, 474], [501, 507], [445, 539]] }
  - { kind: buildings, outline: [[444, 561], [509, 522], [531, 556], [462, 596]] }
  - { kind: buildings, outline: [[343, 547], [408, 507], [432, 546], [364, 587]] }
  - { kind: buildings, outline: [[367, 607], [431, 568], [456, 607], [388, 645]] }
  - { kind: buildings, name: Villers-Bocage, outline: [[242, 585], [315, 544], [343, 594], [268, 638]] }
  - { kind: buildings, outline: [[286, 655], [357, 615], [388, 663], [315, 708]] }
  - { kind: buildings, outline: [[170, 643], [236, 607], [259, 646], [189, 681]] }
  - { kind: buildings, outline: [[202, 702], [267, 664], [292, 700], [225, 739]] }
  - { kind: buildings, outline: [[111, 684], [161, 657], [178, 687], [131, 717]] }
  - { kind: buildings, outline: [[142, 736], [188, 710], [205, 738], [158, 766]] }
  - { kind: buildings, outline: [[321, 722], [388, 679], [412, 718], [346, 757]] }
  - { kind: buildings, outline: [[400, 656], [450, 624], [470, 660], [419, 685]] }
  - { kind: buildings, outline: [[319, 497], [373, 469], [391, 500], [341, 528]] }
  - { kind: buildings, name: Station, outline: [[436, 754], [491, 721], [502, 745], [448, 772]] }
  - { kind: buildings, name: La Ferme, outline: [[1025, 484], [1070, 469], [1082, 502], [1039, 514]] }
  - { kind: buildings, outline: [[1123, 197], [1153, 182], [1168, 211], [1130, 224]] }
  - { kind: buildings, outline: [[619, 234], [660, 217], [673, 248], [629, 262]] }
  - { kind: road, width: 13, name: Route Nationale 175, line: [[0, 806], [520, 505], [1500, 115]] }
  - kind: road
    width: 9
    name: Tilly road
    line:
      [[520, 505], [514, 479], [507, 441], [505, 400], [512, 356], [525, 308], [540, 260], [557, 213],
       [576, 165], [590, 120], [597, 74], [599, 30], [600, 0]]
  - kind: road
    width: 8
    line: [[355, 600], [391, 658], [430, 730], [452, 787], [468, 835], [486, 874], [500, 900]]
  - kind: road
    width: 8
    line: [[269, 650], [251, 616], [222, 573], [181, 534], [130, 500], [59, 480], [0, 470]]
  - { kind: road, width: 7, line: [[269, 650], [341, 776], [430, 730], [578, 645], [572, 581], [539, 498]] }
  - kind: cart-track
    name: Old Caen road
    line:
      [[572, 581], [614, 578], [676, 572], [753, 564], [838, 548], [918, 519], [1006, 482], [1118, 441],
       [1230, 397], [1324, 361], [1391, 315], [1407, 230], [1403, 154]]
  - { kind: cart-track, line: [[992, 488], [929, 343]] }
  - { kind: cart-track, line: [[1207, 232], [1188, 185], [1159, 122], [1114, 54], [1075, 0]] }
  - kind: cart-track
    line: [[992, 488], [1012, 547], [1039, 621], [1069, 678], [1097, 738], [1119, 827], [1135, 900]]
  - { kind: hedge, line: [[551, 475], [914, 331]] }
  - { kind: hedge, line: [[932, 324], [1127, 247]] }
  - { kind: hedge, line: [[1229, 206], [1425, 129]] }
  - { kind: hedge, line: [[563, 506], [921, 364]] }
  - { kind: hedge, line: [[949, 353], [1195, 255]] }
  - { kind: hedge, line: [[720, 405], [670, 260]] }
  - { kind: hedge, line: [[493, 333], [855, 179]] }
  - { kind: hedge, line: [[911, 327], [814, 58]] }
  - { kind: hedge, line: [[872, 182], [1064, 110]] }
  - { kind: hedge, line: [[748, 441], [786, 542]] }
  - { kind: hedge, line: [[1058, 320], [1098, 432]] }
  - { kind: hedge, line: [[1215, 253], [1262, 363]] }
  - { kind: hedge, line: [[356, 426], [284, 281], [117, 387]] }
  - { kind: hedge, line: [[1219, 418], [1273, 571]] }
  - { kind: hedge, line: [[582, 671], [665, 801]] }
  - { kind: bocage, line: [[602, 614], [656, 775], [847, 707], [803, 577]] }
  - { kind: bocage, line: [[1076, 650], [1475, 477]] }
  - { kind: bocage, line: [[873, 717], [1031, 661]] }
  - { kind: bocage, line: [[612, 123], [798, 50]] }
  - { kind: bocage, line: [[1418, 338], [1471, 457]] }
  - { kind: treeline, line: [[1008, 462], [1106, 424]] }
  - { kind: treeline, line: [[1233, 187], [1344, 143]] }
  - { kind: treeline, line: [[118, 668], [77, 588]] }
  - { kind: treeline, line: [[818, 578], [981, 514]] }
