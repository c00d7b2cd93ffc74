# Normandy, July 1944. A British company group attacks a stone village out of the wheat.
format: 1
name: The Attack on Saint-Aubrin
rules:
  extends: panzer-war
  terrain:
    # Crops are scenery: they neither slow nor hide.
    wheat: { shape: outline, looksLike: field }
openZones: true
turns: 14
identification: true
table: { width: 1500, depth: 1500 }

objectives:
  - { id: square, name: Church Square, at: [750, 1061], radius: 60, points: 16, heldBy: german }
  - { id: manor, name: Le Manoir, at: [1140, 1052], radius: 55, points: 10, heldBy: german }
  - { id: sheepfold, name: La Bergerie, at: [420, 981], radius: 55, points: 10, heldBy: german }

sides:
  - id: british
    name: British
    nation: british
    briefing: >-
      Brigade wants Saint-Aubrin by nightfall, with Le Manoir and La Bergerie on its flanks. You form up at
      Le Hamel, well behind the ridge. The woods along it will hide you as far as their southern edges, and
      from there it is open ground to the orchards. Patrols report infantry dug in, and you should expect
      anti-tank guns and mortars. Use the 25-pounders for smoke as well as shell, and keep the infantry
      mounted until they are close.
    edge: north
    zone: [[300, 0], [1250, 0], [1250, 80], [300, 80]]
    support:
      - { id: battery, name: 25-pounder battery, kind: artillery, missions: 5 }
      - { id: typhoons, name: Typhoon flight, kind: air, missions: 1 }
    platoons:
      - id: one-troop
        name: 1 Troop
        quality: veteran
        link: true
        units:
          - { id: sherman-1, type: sherman-75 }
          - { id: sherman-2, type: sherman-75 }
          - { id: firefly, type: sherman-firefly }
          - { id: sherman-3, type: sherman-75 }
      - id: half-tracks
        name: Half-tracks
        units:
          - { id: track-1, type: m3-half-track }
          - { id: track-2, type: m3-half-track }
          - { id: track-3, type: m3-half-track }
          - { id: track-4, type: m3-half-track }
      - id: motor-platoon
        name: Motor platoon
        link: true
        units:
          - { id: section-1, type: british-rifles, aboard: track-1 }
          - { id: section-2, type: british-rifles, aboard: track-2 }
          - { id: section-3, type: british-rifles, aboard: track-3 }
          - { id: section-4, type: british-rifles, aboard: track-4 }
    variants:
      - platoons:
          - id: churchills
            name: Churchill troop
            units:
              - { id: churchill-1, type: churchill-7 }
              - { id: churchill-2, type: churchill-7 }
              - { id: churchill-3, type: churchill-7 }
      - platoons:
          - id: cromwells
            name: Cromwell troop
            units:
              - { id: cromwell-1, type: cromwell }
              - { id: cromwell-2, type: cromwell }
              - { id: cromwell-3, type: cromwell }
              - { id: cromwell-4, type: cromwell }
      - platoons:
          - id: two-troop
            name: 2 Troop
            units:
              - { id: baker-1, type: sherman-75 }
              - { id: baker-2, type: sherman-75 }
              - { id: baker-3, type: sherman-75 }
              - { id: baker-4, type: sherman-75 }

  - id: german
    name: German
    nation: german
    briefing: >-
      Engines have been heard all night behind the ridge to the north, and the British will come with tanks
      and artillery. Hold the church square of Saint-Aubrin, Le Manoir and La Bergerie. They may come out of
      the woods on the crest, down the sunken lane or along the stream. Whatever fires will be shelled, so
      let the first shot count, and part their infantry from their tanks.
    edge: south
    zone: [[200, 870], [1400, 870], [1400, 1500], [200, 1500]]
    platoons:
      - id: grenadiers
        name: Grenadier platoon
        link: true
        units:
          - { id: gruppe-1, type: german-rifles, dugIn: true }
          - { id: gruppe-2, type: german-rifles, dugIn: true }
          - { id: gruppe-3, type: german-rifles, dugIn: true }
      - id: machine-guns
        name: Machine-gun section
        link: true
        units:
          - { id: mg-1, type: hmg, deployed: true, dugIn: true }
          - { id: mg-2, type: hmg, deployed: true, dugIn: true }
      - id: paks
        name: Anti-tank platoon
        units:
          - { id: pak-1, type: pak-40, deployed: true, dugIn: true }
          - { id: pak-2, type: pak-40, deployed: true, dugIn: true }
          - { id: pak-3, type: pak-40, deployed: true, dugIn: true }
      - id: mortars
        name: Mortar section
        units:
          - { id: mortar-1, type: mortar, deployed: true, dugIn: true }
    variants:
      - platoons:
          - id: stugs
            name: Assault gun section
            units:
              - { id: stug-1, type: stug-3 }
      - platoons:
          - id: flak
            name: Flak detachment
            quality: veteran
            units:
              - { id: flak-1, type: flak-88, deployed: true, dugIn: true }
      - platoons:
          - id: light-paks
            name: Light anti-tank section
            units:
              - { id: light-pak-1, type: pak-38, deployed: true, dugIn: true }
              - { id: light-pak-2, type: pak-38, deployed: true, dugIn: true }

terrain:
  - kind: hill
    name: Point 67
    height: 7
    slope: 70
    outline:
      [[156, 614], [137, 638], [131, 666], [139, 698], [156, 724], [182, 745], [218, 761], [262, 770],
       [362, 773], [416, 767], [529, 742], [583, 725], [685, 687], [723, 666], [749, 643], [764, 616],
       [766, 587], [755, 564], [730, 546], [691, 535], [583, 528], [462, 532], [398, 537], [338, 545],
       [282, 557], [232, 572], [188, 592]]
  - kind: hill
    name: Calvary Ridge
    height: 6
    slope: 65
    outline:
      [[731, 537], [709, 560], [701, 587], [709, 618], [728, 641], [758, 657], [799, 665], [904, 671],
       [1012, 681], [1068, 687], [1114, 687], [1153, 680], [1184, 666], [1206, 645], [1216, 623], [1212, 601],
       [1195, 578], [1165, 555], [1129, 535], [1038, 506], [982, 497], [874, 496], [769, 518]]
  - kind: hill
    name: Point 84
    height: 10
    slope: 110
    outline:
      [[157, 1227], [131, 1251], [111, 1279], [99, 1312], [96, 1344], [102, 1376], [118, 1407], [142, 1438],
       [175, 1460], [215, 1475], [262, 1483], [318, 1485], [365, 1478], [405, 1463], [438, 1439], [462, 1406],
       [478, 1371], [484, 1335], [481, 1298], [469, 1260], [449, 1230], [423, 1206], [390, 1190], [350, 1179],
       [310, 1176], [270, 1179], [230, 1190], [190, 1207]]
  - kind: gully
    name: Val Secret
    depth: 3
    slope: 26
    outline:
      [[1241, 901], [1214, 1025], [1213, 1079], [1248, 1192], [1254, 1228], [1220, 1299], [1205, 1368],
       [1200, 1417], [1217, 1474], [1219, 1500], [1321, 1500], [1307, 1462], [1305, 1425], [1296, 1384],
       [1333, 1317], [1340, 1292], [1345, 1247], [1329, 1175], [1312, 1134], [1307, 1094], [1310, 988],
       [1336, 912], [1370, 875], [1390, 806], [1392, 757], [1375, 697], [1368, 654], [1416, 490], [1441, 300],
       [1452, 150], [1428, 0], [1344, 0], [1368, 150], [1359, 300], [1324, 481], [1293, 588], [1291, 692],
       [1299, 785], [1266, 860]]
  - kind: gully
    name: Sunken Lane
    depth: 2
    slope: 10
    outline:
      [[286, 833], [311, 887], [341, 917], [458, 975], [509, 1016], [520, 1017], [531, 1012], [539, 1002],
       [542, 991], [539, 980], [512, 956], [451, 917], [421, 904], [387, 898], [363, 885], [308, 809],
       [300, 807], [286, 817]]
  - kind: stream
    name: La Sauline
    line:
      [[1385, 0], [1410, 150], [1400, 300], [1370, 486], [1336, 607], [1330, 646], [1332, 685], [1346, 763],
       [1345, 800], [1333, 834], [1295, 896], [1280, 930], [1263, 1007], [1260, 1086], [1268, 1126],
       [1295, 1204], [1300, 1241], [1292, 1275], [1260, 1340], [1250, 1373], [1251, 1409], [1270, 1500]]
  - { kind: wheat, outline: [[240, 527], [445, 507], [430, 333], [225, 346]] }
  - { kind: wheat, outline: [[470, 509], [698, 473], [680, 337], [465, 366]] }
  - { kind: wheat, outline: [[748, 452], [900, 427], [1000, 430], [1010, 325], [750, 321]] }
  - { kind: wheat, outline: [[795, 863], [975, 855], [970, 773], [790, 781]] }
  - { kind: wheat, outline: [[580, 892], [735, 856], [722, 773], [585, 788]] }
  - { kind: wheat, outline: [[245, 1064], [385, 1075], [375, 957], [255, 992]] }
  - { kind: wheat, outline: [[40, 1203], [320, 1150], [330, 1120], [200, 1101], [30, 1114]] }
  - { kind: wheat, outline: [[520, 1462], [740, 1462], [750, 1262], [530, 1277]] }
  - { kind: wheat, outline: [[975, 1027], [1068, 1051], [1080, 917], [975, 905]] }
  - { kind: wheat, outline: [[275, 290], [650, 280], [620, 205], [500, 135], [275, 140]] }
  - { kind: wheat, outline: [[730, 280], [1010, 285], [1000, 60], [700, 50]] }
  - { kind: woods, height: 6, outline: [[596, 1016], [680, 998], [690, 907], [585, 943]] }
  - { kind: woods, height: 6, outline: [[838, 982], [935, 976], [930, 903], [835, 893]] }
  - { kind: woods, height: 6, outline: [[866, 1158], [968, 1150], [960, 1063], [862, 1065]] }
  - { kind: woods, height: 6, outline: [[590, 1224], [690, 1206], [668, 1138], [575, 1141]] }
  - kind: woods
    name: Bois du Manoir
    outline:
      [[1006, 767], [999, 804], [1009, 837], [1036, 867], [1070, 880], [1110, 876], [1138, 853], [1152, 811],
       [1145, 776], [1115, 749], [1078, 738], [1032, 745]]
  - kind: woods
    name: Bois Brûlé
    outline:
      [[566, 824], [556, 782], [525, 777], [497, 777], [445, 791], [424, 810], [434, 832], [503, 868],
       [537, 865], [557, 845]]
  - kind: woods
    outline:
      [[210, 895], [189, 872], [133, 838], [100, 852], [79, 882], [88, 922], [102, 950], [103, 991],
       [133, 1009], [167, 1012], [210, 961], [224, 928]]
  - kind: woods
    outline:
      [[1464, 715], [1455, 674], [1435, 638], [1404, 625], [1356, 689], [1342, 733], [1339, 787], [1360, 827],
       [1388, 843], [1445, 847], [1474, 815], [1488, 761]]
  - kind: woods
    outline:
      [[1355, 548], [1349, 526], [1332, 501], [1302, 485], [1273, 485], [1253, 496], [1236, 508], [1229, 530],
       [1244, 555], [1271, 574], [1298, 584], [1331, 603], [1363, 600], [1370, 575]]
  - kind: woods
    name: Le Parc
    outline:
      [[1182, 1258], [1153, 1250], [1124, 1227], [1087, 1232], [1052, 1289], [1068, 1351], [1100, 1365],
       [1135, 1362], [1196, 1340], [1223, 1313], [1212, 1279]]
  - kind: woods
    outline:
      [[449, 1339], [447, 1286], [438, 1260], [413, 1252], [387, 1268], [354, 1314], [342, 1342], [347, 1370],
       [365, 1386], [390, 1382], [413, 1382], [434, 1365]]
  - kind: woods
    outline:
      [[141, 551], [112, 535], [83, 530], [55, 520], [25, 525], [13, 547], [12, 590], [23, 615], [53, 630],
       [84, 625], [124, 598], [142, 578]]
  - kind: woods
    outline:
      [[958, 1422], [950, 1363], [917, 1354], [884, 1357], [836, 1383], [829, 1403], [835, 1424], [858, 1438],
       [917, 1454], [951, 1446]]
  - kind: woods
    outline:
      [[1085, 192], [1135, 178], [1182, 185], [1228, 215], [1248, 260], [1242, 320], [1218, 360], [1172, 380],
       [1128, 372], [1082, 338], [1060, 290], [1060, 230]]
  - kind: woods
    outline:
      [[1162, 550], [1208, 530], [1245, 532], [1275, 558], [1288, 598], [1282, 652], [1260, 689], [1220, 706],
       [1188, 701], [1162, 674], [1148, 635], [1142, 585]]
  - kind: woods
    name: Bois du Calvaire
    outline:
      [[590, 632], [650, 618], [725, 610], [815, 610], [882, 620], [928, 640], [945, 669], [935, 706],
       [888, 730], [802, 740], [720, 745], [640, 745], [590, 719], [570, 666]]
  - kind: woods
    outline:
      [[195, 685], [245, 675], [292, 680], [338, 700], [355, 728], [345, 762], [318, 786], [272, 799],
       [231, 796], [194, 779], [174, 750], [171, 710]]
  - { kind: treeline, line: [[748, 691], [766, 828]] }
  - { kind: treeline, line: [[30, 1063], [190, 1057]] }
  - { kind: treeline, line: [[1312, 825], [1256, 926], [1234, 1042]] }
  - { kind: treeline, line: [[800, 1265], [792, 1449]] }
  - { kind: buildings, outline: [[676, 1052], [740, 1048], [744, 966], [690, 977]] }
  - { kind: buildings, name: Saint-Aubrin, outline: [[764, 1046], [830, 1033], [822, 962], [768, 958]] }
  - { kind: buildings, outline: [[684, 1152], [748, 1141], [740, 1076], [668, 1083]] }
  - { kind: buildings, outline: [[778, 1137], [850, 1112], [846, 1061], [768, 1074]] }
  - { kind: buildings, outline: [[604, 1058], [662, 1054], [660, 1015], [602, 1029]] }
  - { kind: buildings, outline: [[594, 1122], [650, 1120], [652, 1081], [590, 1087]] }
  - { kind: buildings, outline: [[848, 1034], [918, 1026], [915, 987], [846, 994]] }
  - { kind: buildings, outline: [[796, 1208], [842, 1200], [836, 1148], [790, 1156]] }
  - { kind: buildings, outline: [[704, 953], [746, 946], [748, 887], [706, 894]] }
  - { kind: buildings, name: Le Manoir, outline: [[1110, 1068], [1172, 1074], [1168, 1015], [1108, 1011]] }
  - { kind: buildings, name: La Bergerie, outline: [[392, 1001], [430, 1007], [440, 968], [400, 964]] }
  - { kind: buildings, outline: [[1290, 1129], [1328, 1129], [1325, 1097], [1285, 1095]] }
  - { kind: buildings, name: Le Hamel, outline: [[535, 85], [595, 100], [605, 55], [540, 42]] }
  - kind: road
    width: 12
    line:
      [[500, 0], [505, 70], [540, 125], [640, 185], [685, 235], [700, 300], [725, 480], [735, 673],
       [760, 868], [750, 1061], [756, 1101], [775, 1177], [780, 1224], [778, 1289], [760, 1500]]
  - kind: road
    line:
      [[0, 1081], [144, 1077], [200, 1077], [255, 1081], [420, 1095], [590, 1073], [750, 1061], [920, 1040],
       [1090, 1080], [1171, 1086], [1260, 1086], [1500, 1075]]
  - kind: road
    width: 8
    line:
      [[0, 190], [90, 200], [145, 225], [172, 260], [180, 300], [200, 506], [215, 604], [235, 694],
       [249, 732], [300, 824], [323, 867], [350, 900], [370, 912], [440, 938], [481, 964], [520, 995],
       [590, 1073]]
  - kind: road
    width: 8
    line:
      [[725, 480], [849, 450], [900, 445], [1015, 449], [1073, 459], [1120, 478], [1154, 507], [1181, 544],
       [1199, 585], [1210, 628], [1212, 674], [1205, 723], [1180, 813], [1164, 846], [1125, 901], [1110, 931],
       [1102, 967], [1090, 1080], [1072, 1150], [1060, 1182], [1040, 1207], [1011, 1224], [974, 1236],
       [900, 1247], [866, 1245], [780, 1224]]
  - kind: road
    width: 7
    line: [[420, 1095], [394, 1181], [380, 1213], [315, 1292], [300, 1324], [296, 1370], [310, 1500]]
  - { kind: hedge, line: [[570, 1026], [568, 932], [690, 886]] }
  - { kind: hedge, line: [[830, 875], [948, 886], [955, 1015]] }
  - { kind: hedge, line: [[560, 1098], [556, 1239], [700, 1229]] }
  - { kind: hedge, line: [[980, 1068], [988, 1172], [870, 1181]] }
  - { kind: hedge, line: [[230, 1057], [245, 977], [320, 953]] }
  - { kind: hedge, line: [[790, 766], [960, 755]] }
  - { kind: hedge, line: [[580, 764], [715, 754]] }
  - { kind: hedge, line: [[440, 1117], [470, 1211]] }
  - { kind: wall, line: [[1125, 974], [1205, 981], [1210, 1068]] }
  - { kind: wall, line: [[1105, 1104], [1108, 1153], [1205, 1159], [1208, 1110]] }
  - { kind: wall, line: [[775, 939], [778, 889], [822, 884]] }
