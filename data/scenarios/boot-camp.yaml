# The worked example of Panzer War's Boot Camp, laid out on a table.
format: 1
name: Boot Camp
rules: panzer-war
combat: false
turns: 5
table: { width: 1200, depth: 900 }

terrain:
  - kind: woods
    name: Troop Wood
    outline: [[0, 490], [55, 478], [98, 505], [110, 550], [110, 650], [96, 700], [48, 728], [0, 715]]
  - { kind: treeline, name: The Poplars, line: [[400, 200], [400, 450]] }
  - kind: gully
    name: The Gully
    outline:
      [[566, 60], [580, 42], [596, 56], [600, 100], [600, 340], [612, 395], [596, 418], [572, 400],
       [560, 345], [560, 100]]
    depth: 2
    slope: 5
  - kind: buildings
    name: Le Hameau
    outline: [[752, 712], [800, 700], [845, 706], [852, 790], [806, 802], [758, 792]]
  - kind: woods
    name: East Wood
    outline:
      [[930, 606], [968, 578], [1040, 570], [1102, 606], [1116, 690], [1076, 756], [990, 772], [942, 748],
       [930, 700]]
  - kind: road
    line:
      [[0, 846], [65, 841], [195, 831], [335, 812], [485, 782], [620, 764], [740, 754], [822, 756],
       [868, 766], [914, 786], [961, 812], [1039, 832], [1146, 844], [1200, 850]]
  - kind: road
    line:
      [[800, 755], [796, 706], [790, 609], [795, 505], [813, 395], [826, 292], [832, 198], [845, 112],
       [863, 38], [872, 0]]
  - kind: hill
    name: Point 112
    height: 14
    slope: 110
    outline:
      [[898, 145], [932, 95], [980, 60], [1040, 40], [1100, 42], [1160, 68], [1196, 118], [1209, 192],
       [1204, 265], [1181, 335], [1142, 388], [1088, 422], [1032, 430], [978, 410], [941, 375], [924, 325],
       [906, 268], [889, 202]]
  - kind: stream
    name: Le Rû
    line:
      [[0, 268], [18, 264], [52, 254], [82, 235], [108, 205], [140, 184], [180, 174], [206, 148],
       [220, 110], [242, 78], [274, 56], [292, 33], [298, 11], [300, 0]]
  - kind: woods
    outline:
      [[30, 32], [70, 18], [112, 15], [158, 25], [179, 50], [177, 90], [160, 120], [126, 140], [98, 164],
       [72, 191], [48, 199], [26, 186], [13, 145], [11, 75]]
  - kind: woods
    outline:
      [[1108, 241], [1142, 224], [1170, 224], [1190, 241], [1200, 282], [1200, 348], [1180, 385],
       [1140, 395], [1109, 382], [1086, 348], [1079, 310], [1086, 270]]
  - kind: mud
    outline:
      [[125, 215], [155, 195], [186, 186], [219, 189], [236, 202], [239, 228], [224, 250], [191, 270],
       [161, 279], [132, 276], [116, 262], [112, 238]]
  - { kind: hedge, line: [[170, 824], [176, 732], [420, 716], [428, 784]] }
  - { kind: hedge, line: [[420, 716], [640, 700], [648, 752]] }
  - { kind: hedge, line: [[300, 830], [306, 900]] }
  - { kind: hedge, line: [[520, 790], [534, 900]] }
  - { kind: hedge, line: [[826, 420], [960, 452], [1200, 462]] }
  - { kind: hedge, line: [[640, 60], [652, 290], [812, 300]] }
  - { kind: wall, line: [[700, 772], [706, 850], [860, 856], [866, 800]] }

sides:
  - id: british
    name: British
    nation: british
    briefing: Your troop is in the edge of Troop Wood, hatches open. Enemy armour is somewhere to the east. Find it.
    platoons:
      - id: troop
        name: Troop
        units:
          - { id: sherman-1, type: sherman-75, at: [100, 570], facing: 90 }
          - { id: sherman-2, type: sherman-75, at: [100, 590], facing: 90 }
          - { id: sherman-3, type: sherman-75, at: [100, 610], facing: 90 }
          - { id: firefly, type: sherman-firefly, at: [100, 630], facing: 90 }
  - id: german
    name: German
    nation: german
    briefing: Work the Tigers south down the gully, and get the Mark IVs from Le Hameau into East Wood unseen.
    platoons:
      - id: tigers
        name: Tigers
        units:
          - { id: tiger-a, type: tiger-1, at: [580, 150], facing: 180 }
          - { id: tiger-b, type: tiger-1, at: [580, 120], facing: 180 }
      - id: mark-ivs
        name: Mark IVs
        units:
          - { id: mark-iv-1, type: panzer-4, at: [860, 630], facing: 90 }
          - { id: mark-iv-2, type: panzer-4, at: [860, 655], facing: 90 }
          - { id: mark-iv-3, type: panzer-4, at: [860, 680], facing: 90 }
