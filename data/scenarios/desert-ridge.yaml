# Libya, June 1942. Armour and guns at long range, where a few metres of ridge are the only cover.
format: 1
name: Ruweiba Ridge
rules:
  extends: panzer-war
  sighting:
    # By mid-morning the ground shimmers, and a distant tank is only a dark blot.
    named: { heat-haze: -15 }
  terrain:
    soft-sand: { extends: mud }
    # Camel thorn screens a gun or a hull, but not a turret.
    scrub: { shape: outline, sight: foliage, height: 2, seeOut: true, looksLike: rough }
openZones: true
turns: 12
identification: true
modifiers: [heat-haze]
table: { width: 1800, depth: 1200 }

objectives:
  - { id: cairn, name: The Cairn, at: [898, 320], radius: 90, points: 12 }
  - { id: junction, name: Track Junction, at: [900, 720], radius: 80, points: 10 }
  - { id: well, name: Bir Hamra, at: [915, 1000], radius: 80, points: 10 }

sides:
  - id: german
    name: German
    nation: german
    briefing: >-
      Whoever holds Ruweiba Ridge can watch every track for miles, and the British have noticed it too. Take
      the cairn, the track junction and the well at Bir Hamra. Their armour is coming from the east and
      usually comes fast. The heat haze is up, so you will see dark shapes well before you can tell a Grant
      from a Honey. Get your guns into action early, draw their tanks onto them, and keep your wheels out of
      the soft sand.
    edge: west
    zone: [[0, 0], [160, 0], [160, 1200], [0, 1200]]
    support:
      - { id: stukas, name: Stuka flight, kind: air, missions: 1 }
    platoons:
      - id: mark-iiis
        name: 1st Panzer Platoon
        link: true
        quality: veteran
        units:
          - { id: mark-iii-1, type: panzer-3-l }
          - { id: mark-iii-2, type: panzer-3-l }
          - { id: mark-iii-3, type: panzer-3-j }
          - { id: mark-iii-4, type: panzer-3-j }
          - { id: mark-iii-5, type: panzer-3-j }
      - id: scout-cars
        name: Scout cars
        link: true
        units:
          - { id: scout-1, type: sdkfz-222 }
          - { id: scout-2, type: sdkfz-222 }
      - id: gun-trucks
        name: Gun trucks
        units:
          - { id: blitz-1, type: opel-blitz }
          - { id: blitz-2, type: opel-blitz }
      - id: paks
        name: Anti-tank platoon
        units:
          - { id: pak-1, type: pak-38, aboard: blitz-1 }
          - { id: pak-2, type: pak-38, aboard: blitz-2 }
    variants:
      - platoons:
          - id: specials
            name: Mark IV Specials
            units:
              - { id: mark-iv-1, type: panzer-4-f2 }
              - { id: mark-iv-2, type: panzer-4-f2 }
              - { id: mark-iv-3, type: panzer-4-f2 }
      - platoons:
          - id: long-threes
            name: Mark III Specials
            units:
              - { id: special-1, type: panzer-3-l }
              - { id: special-2, type: panzer-3-l }
              - { id: special-3, type: panzer-3-l }
      - platoons:
          - id: flak-tractors
            name: Flak tractors
            units:
              - { id: tractor-1, type: opel-blitz }
              - { id: tractor-2, type: opel-blitz }
          - id: flak
            name: Flak section
            quality: veteran
            units:
              - { id: flak-1, type: flak-88, aboard: tractor-1 }
              - { id: flak-2, type: flak-88, aboard: tractor-2 }
          - id: light-tanks
            name: Light platoon
            units:
              - { id: mark-ii-1, type: panzer-2 }
              - { id: mark-ii-2, type: panzer-2 }

  - id: british
    name: British
    nation: british
    briefing: >-
      A German column is moving on Ruweiba Ridge from the west, and Corps would like to be there first. Take
      the cairn, the track junction and the well at Bir Hamra. In this heat haze one tank looks much like
      another until it fires. The Grants can fight at a distance, but the lighter guns must use the wadis to
      get close. If their tanks turn away, think before you follow: there are generally guns behind them.
    edge: east
    zone: [[1640, 0], [1800, 0], [1800, 1200], [1640, 1200]]
    support:
      - { id: battery, name: 25-pounder battery, kind: artillery, missions: 2 }
    platoons:
      - id: grants
        name: Grant troop
        link: true
        units:
          - { id: grant-1, type: grant }
          - { id: grant-2, type: grant }
          - { id: grant-3, type: grant }
          - { id: grant-4, type: grant }
      - id: armoured-cars
        name: Armoured car troop
        link: true
        units:
          - { id: humber-1, type: humber-ac }
          - { id: humber-2, type: humber-ac }
      - id: portees
        name: Gun trucks
        units:
          - { id: portee-1, type: truck }
          - { id: portee-2, type: truck }
      - id: six-pounders
        name: Anti-tank troop
        units:
          - { id: gun-1, type: qf-6-pounder, aboard: portee-1 }
          - { id: gun-2, type: qf-6-pounder, aboard: portee-2 }
    variants:
      - platoons:
          - id: crusaders
            name: Crusader troop
            units:
              - { id: crusader-1, type: crusader-2 }
              - { id: crusader-2, type: crusader-2 }
              - { id: crusader-3, type: crusader-2 }
      - platoons:
          - id: honeys
            name: Honey troop
            units:
              - { id: honey-1, type: stuart }
              - { id: honey-2, type: stuart }
              - { id: honey-3, type: stuart }
      - platoons:
          - id: valentines
            name: Valentine troop
            units:
              - { id: valentine-1, type: valentine }
              - { id: valentine-2, type: valentine }
              - { id: valentine-3, type: valentine }

terrain:
  - kind: hill
    name: Ruweiba Ridge
    height: 8
    slope: 70
    outline:
      [[715, 130], [710, 150], [716, 175], [748, 234], [759, 263], [772, 319], [782, 344], [798, 368],
       [864, 432], [881, 458], [919, 541], [938, 564], [961, 582], [989, 598], [1014, 602], [1036, 598],
       [1056, 582], [1074, 558], [1082, 531], [1082, 504], [1074, 475], [1042, 414], [1031, 383], [1018, 319],
       [1007, 289], [991, 263], [969, 240], [888, 176], [838, 128], [812, 111], [786, 104], [759, 105],
       [731, 115]]
  - kind: hill
    name: Point 154
    height: 5
    slope: 55
    outline:
      [[318, 88], [305, 119], [298, 158], [297, 202], [301, 243], [310, 279], [325, 311], [360, 367],
       [369, 396], [375, 484], [383, 511], [414, 562], [433, 578], [454, 582], [478, 578], [502, 562],
       [520, 542], [530, 516], [532, 484], [528, 446], [506, 375], [470, 309], [457, 275], [451, 240],
       [451, 204], [459, 166], [460, 132], [455, 102], [444, 76], [426, 54], [407, 41], [386, 39], [362, 46],
       [338, 64]]
  - kind: hill
    name: Point 161
    height: 5
    slope: 55
    outline:
      [[1254, 36], [1241, 64], [1238, 101], [1242, 149], [1252, 190], [1266, 225], [1284, 254], [1306, 276],
       [1346, 327], [1378, 385], [1394, 406], [1413, 417], [1434, 419], [1456, 411], [1474, 395], [1486, 370],
       [1494, 336], [1496, 294], [1492, 256], [1481, 222], [1462, 192], [1416, 141], [1397, 112], [1369, 49],
       [1352, 26], [1331, 14], [1305, 11], [1275, 19]]
  - kind: hill
    name: The Hogback
    height: 5
    slope: 55
    outline:
      [[321, 719], [312, 741], [311, 769], [319, 801], [331, 829], [349, 853], [371, 872], [421, 905],
       [439, 925], [471, 996], [508, 1040], [532, 1060], [556, 1069], [579, 1068], [600, 1056], [620, 1034],
       [632, 1008], [636, 978], [631, 944], [619, 906], [602, 874], [581, 846], [555, 824], [498, 786],
       [472, 764], [430, 711], [409, 694], [386, 686], [362, 689], [338, 701]]
  - kind: hill
    name: Barrel Hill
    height: 6
    slope: 62
    outline:
      [[1360, 561], [1345, 584], [1336, 612], [1328, 681], [1319, 714], [1292, 775], [1284, 804], [1281, 833],
       [1285, 861], [1302, 919], [1306, 951], [1304, 1024], [1309, 1053], [1323, 1074], [1345, 1088],
       [1375, 1092], [1402, 1088], [1426, 1072], [1446, 1048], [1464, 1012], [1474, 976], [1478, 939],
       [1475, 900], [1460, 821], [1460, 782], [1480, 670], [1480, 635], [1475, 601], [1465, 569], [1451, 547],
       [1432, 536], [1409, 535], [1381, 545]]
  - kind: gully
    name: Wadi el Ghazal
    depth: 3
    slope: 13
    outline:
      [[1002, 835], [960, 830], [920, 832], [828, 863], [804, 806], [794, 796], [766, 779], [731, 768],
       [706, 754], [657, 660], [623, 627], [568, 595], [552, 595], [545, 602], [545, 618], [624, 682],
       [652, 750], [672, 781], [707, 809], [740, 824], [760, 839], [775, 860], [783, 916], [753, 985],
       [742, 1040], [740, 1073], [763, 1132], [736, 1200], [809, 1200], [825, 1176], [836, 1130], [825, 1084],
       [801, 1038], [827, 976], [836, 918], [922, 888], [1002, 880], [1053, 869], [1173, 972], [1223, 1021],
       [1237, 1021], [1241, 1017], [1241, 1003], [1222, 982], [1166, 921], [1088, 848], [1125, 813],
       [1149, 781], [1161, 734], [1168, 668], [1234, 598], [1284, 488], [1286, 480], [1278, 466], [1262, 466],
       [1256, 472], [1226, 544], [1206, 582], [1187, 601], [1161, 619], [1133, 650], [1120, 695], [1119, 732],
       [1111, 759], [1090, 787], [1063, 809], [1030, 829]]
  - kind: gully
    name: Wadi Saghir
    depth: 3
    slope: 12
    outline:
      [[502, 16], [538, 69], [551, 96], [552, 126], [548, 165], [558, 213], [611, 266], [629, 292],
       [635, 314], [634, 348], [645, 389], [687, 442], [711, 465], [729, 465], [738, 450], [735, 441],
       [691, 399], [677, 375], [676, 313], [671, 268], [618, 215], [604, 192], [600, 90], [571, 6], [567, 0],
       [498, 0]]
  - kind: soft-sand
    name: Deir el Raml
    outline:
      [[1198, 274], [1137, 240], [1110, 244], [1094, 272], [1107, 321], [1113, 367], [1138, 414], [1173, 449],
       [1203, 440], [1215, 412], [1240, 403], [1248, 363], [1233, 311]]
  - kind: soft-sand
    outline:
      [[716, 1085], [669, 1064], [628, 1069], [606, 1098], [606, 1123], [598, 1146], [612, 1164], [635, 1179],
       [671, 1175], [702, 1159], [732, 1142], [760, 1116], [744, 1093]]
  - kind: soft-sand
    outline:
      [[626, 719], [564, 674], [543, 682], [546, 713], [555, 737], [557, 759], [569, 786], [592, 805],
       [615, 803], [633, 767], [639, 745]]
  - kind: soft-sand
    outline:
      [[1113, 1030], [1113, 965], [1096, 942], [1039, 932], [988, 946], [999, 973], [1054, 1029],
       [1088, 1043]]
  - kind: soft-sand
    name: The Sand Sea
    outline:
      [[282, 1048], [227, 975], [177, 931], [115, 928], [90, 961], [77, 987], [44, 1010], [58, 1053],
       [103, 1095], [164, 1115], [218, 1118], [266, 1113], [291, 1086]]
  - kind: soft-sand
    outline:
      [[1742, 79], [1702, 73], [1660, 77], [1624, 97], [1582, 115], [1555, 146], [1557, 178], [1593, 190],
       [1660, 201], [1706, 195], [1747, 168], [1756, 134]]
  - kind: soft-sand
    outline:
      [[1027, 78], [1012, 55], [979, 39], [912, 18], [883, 24], [880, 44], [897, 83], [916, 106], [953, 121],
       [1004, 106]]
  - kind: scrub
    outline:
      [[853, 575], [849, 557], [828, 539], [804, 531], [786, 532], [765, 526], [743, 527], [745, 545],
       [758, 563], [779, 576], [796, 592], [819, 599], [837, 596]]
  - kind: scrub
    outline:
      [[1165, 172], [1135, 110], [1115, 89], [1097, 91], [1086, 100], [1078, 128], [1086, 150], [1145, 191],
       [1160, 187]]
  - kind: scrub
    outline: [[839, 773], [831, 729], [806, 708], [758, 705], [748, 723], [773, 750], [821, 780]]
  - kind: scrub
    outline:
      [[1082, 735], [1058, 734], [1032, 747], [1012, 751], [974, 776], [974, 790], [986, 799], [1005, 803],
       [1028, 800], [1052, 792], [1067, 778], [1084, 750]]
  - kind: scrub
    outline:
      [[232, 395], [224, 359], [200, 287], [172, 252], [144, 244], [135, 270], [113, 299], [114, 335],
       [168, 391], [192, 403], [214, 407]]
  - kind: scrub
    outline:
      [[1691, 618], [1661, 627], [1628, 653], [1572, 758], [1578, 786], [1608, 782], [1698, 713], [1719, 677],
       [1720, 647], [1708, 631]]
  - kind: scrub
    outline:
      [[1243, 766], [1227, 702], [1214, 692], [1199, 708], [1179, 755], [1176, 783], [1182, 805], [1221, 812],
       [1237, 798]]
  - kind: scrub
    outline:
      [[603, 439], [569, 370], [553, 355], [542, 361], [538, 380], [543, 430], [557, 453], [571, 467],
       [600, 484], [607, 467]]
  - kind: scrub
    outline:
      [[460, 1107], [455, 1087], [431, 1068], [404, 1056], [378, 1047], [353, 1045], [339, 1055], [361, 1092],
       [368, 1114], [396, 1131], [425, 1140], [436, 1125]]
  - kind: woods
    height: 8
    outline: [[904, 938], [892, 931], [878, 929], [865, 938], [864, 955], [878, 982], [893, 983], [908, 955]]
  - { kind: buildings, name: Bir Hamra, outline: [[939, 1004], [977, 998], [972, 960], [932, 965]] }
  - { kind: buildings, outline: [[874, 1030], [910, 1026], [903, 992], [868, 995]] }
  - { kind: buildings, name: The Tomb, outline: [[988, 526], [1014, 522], [1010, 496], [984, 500]] }
  - kind: road
    name: Trigh el Ruweiba
    width: 8
    line:
      [[0, 610], [143, 634], [200, 640], [317, 644], [376, 642], [430, 635], [477, 618], [559, 569],
       [600, 560], [643, 569], [688, 590], [770, 640], [866, 708], [900, 720], [938, 724], [978, 721],
       [1019, 710], [1060, 690], [1102, 654], [1187, 557], [1230, 520], [1272, 498], [1313, 485], [1400, 475],
       [1448, 478], [1549, 498], [1600, 500], [1655, 490], [1800, 440]]
  - kind: road
    width: 7
    line:
      [[900, 720], [925, 860], [914, 967], [915, 1000], [924, 1030], [951, 1085], [960, 1110], [961, 1136],
       [950, 1200]]
  - kind: road
    width: 7
    line:
      [[600, 560], [718, 525], [760, 500], [796, 462], [864, 364], [900, 320], [941, 285], [1026, 226],
       [1060, 190], [1085, 142], [1130, 0]]
  - kind: road
    width: 7
    line:
      [[915, 1000], [1046, 1068], [1100, 1090], [1212, 1129], [1271, 1143], [1330, 1150], [1387, 1143],
       [1502, 1109], [1560, 1100], [1625, 1103], [1800, 1130]]
  - { kind: wall, height: 1, line: [[846, 310], [848, 280], [876, 262], [906, 268]] }
  - { kind: wall, height: 1, line: [[915, 372], [948, 366], [962, 338]] }
  - { kind: wall, height: 1, line: [[962, 490], [962, 525], [985, 550]] }
  - { kind: wall, height: 1, line: [[1030, 490], [1045, 518], [1038, 548]] }
  - { kind: wall, height: 1, line: [[925, 942], [992, 936], [1002, 985]] }
  - { kind: wall, height: 1, line: [[850, 1010], [856, 1048], [905, 1046]] }
  - { kind: wall, height: 1, line: [[470, 440], [486, 462], [482, 490]] }
  - { kind: wall, height: 1, line: [[1366, 800], [1354, 825], [1364, 850]] }
