# Northern Russia, January 1944. Tanks and riders rush a river line, on an 8 by 4 foot table in inches.
format: 1
name: The Crossing at Zimovka
rules: panzergranate
openZones: true
turns: 12
identification: true
weather: snow
table: { width: 96, depth: 48 }

objectives:
  - { id: bridge, name: Zimovka Bridge, at: [37.2, 23.5], radius: 4, points: 10, heldBy: german }
  - { id: hamlet, name: Zimovka, at: [27, 23.8], radius: 5, points: 14, heldBy: german }
  - { id: mill, name: Mill Dam, at: [36, 10.5], radius: 4, points: 8, heldBy: german }

sides:
  - id: soviet
    name: Soviet
    nation: soviet
    briefing: >-
      The corps must be over the Studenka tonight. Take the bridge, the hamlet of Zimovka behind it and the
      mill dam upstream. The forest and the falling snow will cover your approach. The banks will hold a
      tank up wherever there is no road, and the drifts may swallow it altogether. The Germans have had two
      days to dig, so put your riders down in cover and let them find the guns.
    edge: east
    zone: [[90, 0], [96, 0], [96, 48], [90, 48]]
    support:
      - { id: heavy-mortars, name: 120 mm mortar battery, kind: artillery, missions: 3 }
    platoons:
      - id: first-tanks
        name: 1st Tank Platoon
        link: true
        units:
          - { id: sokol-1, type: t-34-76 }
          - { id: sokol-2, type: t-34-76 }
          - { id: sokol-3, type: t-34-76 }
      - id: second-tanks
        name: 2nd Tank Platoon
        units:
          - { id: berkut-1, type: t-34-76 }
          - { id: berkut-2, type: t-34-76 }
      - id: first-riders
        name: 1st Rider Platoon
        link: true
        units:
          - { id: desant-1, type: soviet-rifles, aboard: sokol-1 }
          - { id: desant-2, type: soviet-rifles, aboard: sokol-2 }
          - { id: desant-3, type: soviet-rifles, aboard: sokol-3 }
      - id: second-riders
        name: 2nd Rider Platoon
        units:
          - { id: strelok-1, type: soviet-rifles, aboard: berkut-1 }
          - { id: strelok-2, type: soviet-rifles, aboard: berkut-2 }
    variants:
      - platoons:
          - id: su-85s
            name: SU-85 section
            quality: green
            units:
              - { id: su85-1, type: su-85 }
              - { id: su85-2, type: su-85 }
      - platoons:
          - id: kvs
            name: Heavy tank section
            units:
              - { id: kv-1, type: kv-1 }
              - { id: kv-2, type: kv-1 }
      - platoons:
          - id: su-76s
            name: SU-76 battery
            units:
              - { id: su76-1, type: su-76 }
              - { id: su76-2, type: su-76 }

  - id: german
    name: German
    nation: german
    briefing: >-
      The regiment is falling back to the west, and needs this river held until dark. Keep the bridge, the
      hamlet of Zimovka and the mill dam. Soviet tanks are gathering beyond the forest with infantry on
      their decks, and in this snowfall you will see them late. The drifts will tend to keep them to the
      three crossings, but do not count on it.
    edge: west
    zone: [[0, 0], [36, 0], [34.5, 29], [33, 48], [0, 48]]
    platoons:
      - id: grenadiers
        name: Grenadier platoon
        link: true
        units:
          - { id: gruppe-1, type: german-rifles, dugIn: true }
          - { id: gruppe-2, type: german-rifles, dugIn: true }
          - { id: gruppe-3, type: german-rifles, dugIn: true }
          - { id: gruppe-4, type: german-rifles, dugIn: true }
      - id: machine-guns
        name: Machine-gun section
        units:
          - { id: mg-1, type: hmg, deployed: true, dugIn: true }
          - { id: mg-2, type: hmg, deployed: true, dugIn: true }
      - id: paks
        name: Anti-tank section
        units:
          - { id: pak-1, type: pak-40, deployed: true, dugIn: true }
          - { id: pak-2, type: pak-38, deployed: true, dugIn: true }
      - id: mortars
        name: Mortar section
        units:
          - { id: mortar-1, type: mortar, deployed: true, dugIn: true }
    variants:
      - platoons:
          - id: stugs
            name: Assault gun
            quality: veteran
            units:
              - { id: stug-1, type: stug-3 }
      - platoons:
          - id: marders
            name: Marder section
            units:
              - { id: marder-1, type: marder-3 }
              - { id: marder-2, type: marder-3 }
      - platoons:
          - id: mark-iiis
            name: Panzer section
            units:
              - { id: mark-iii-1, type: panzer-3-l }
              - { id: mark-iii-2, type: panzer-3-l }

terrain:
  - kind: hill
    name: Birch Knoll
    height: 4
    slope: 4.5
    outline:
      [[50.1, 15.2], [49.2, 16.7], [48.6, 18.8], [48.4, 21.2], [48.4, 23.6], [48.7, 25.8], [49.3, 27.8],
       [50.2, 29.7], [51.2, 31.1], [52.5, 32.1], [53.9, 32.7], [55.6, 32.8], [57, 32.5], [58.2, 31.7],
       [59.1, 30.4], [59.9, 28.6], [60.4, 26.7], [60.8, 22.4], [60.7, 20.1], [60.2, 18], [59.5, 16.3],
       [58.4, 15], [57.1, 14], [55.7, 13.4], [54.2, 13.2], [52.8, 13.4], [51.2, 14.1]]
  - kind: hill
    name: Chapel Hill
    height: 4
    slope: 4.5
    outline:
      [[5.5, 8.5], [5, 10.2], [5.1, 12], [5.9, 14], [6.8, 15.4], [7.9, 16.1], [9.2, 16.2], [10.8, 15.8],
       [13.7, 15.3], [16.4, 15.6], [17.7, 15.5], [18.9, 15], [20, 14.1], [21, 12.9], [21.5, 11.5],
       [21.6, 10.1], [21.2, 8.6], [20.3, 6.9], [19.2, 5.7], [17.7, 4.7], [16, 4.1], [14, 3.9], [12.1, 4],
       [10.2, 4.6], [8.4, 5.6], [6.6, 6.9]]
  - kind: hill
    height: 3
    slope: 4
    outline:
      [[9.3, 34.4], [8.5, 35.6], [8.2, 37.1], [8.3, 38.9], [8.8, 40.4], [9.7, 41.8], [10.9, 43], [12.6, 44],
       [14, 44.5], [15.2, 44.4], [16.3, 43.8], [18.2, 41.6], [21.6, 38.8], [22.5, 37.8], [23.1, 36.7],
       [23.3, 35.4], [23.2, 34.1], [22.6, 33], [21.5, 32.2], [20, 31.8], [18, 31.7], [14.2, 32.1],
       [10.6, 33.4]]
  - kind: stream
    name: The Studenka
    line:
      [[38.5, 0], [36.5, 5.5], [38, 10.5], [36.2, 17], [37.2, 23.5], [35, 29.5], [36.5, 37], [34, 43],
       [34, 44.4], [35, 48]]
  - kind: snow
    outline:
      [[39.2, 2.1], [38.8, 4.4], [38.9, 6.3], [39.6, 8], [41.8, 8.7], [45.2, 8.5], [47.2, 7.6], [47.6, 5.8],
       [48, 1.6], [45.9, 0.6], [41.6, 0.9]]
  - kind: snow
    name: The Drifts
    outline:
      [[38.6, 20.7], [38.7, 22.1], [40.2, 23.5], [43.1, 24.8], [45.9, 26.6], [48.6, 28.9], [49.8, 29.2],
       [49.2, 27.8], [48.1, 22.1], [46.6, 20.9], [44.2, 21.8], [41.9, 21.6], [39.6, 20.6]]
  - kind: snow
    outline:
      [[38.8, 29.2], [38.8, 33.4], [40, 35.8], [42.3, 36.4], [44.4, 36.2], [46.1, 35.6], [46.6, 34.6],
       [45.9, 33.4], [44.4, 32.4], [42.3, 31.4], [40.6, 30], [39.4, 28]]
  - kind: snow
    outline:
      [[27.5, 30.6], [27.5, 31.6], [28.4, 32.6], [30.1, 33.6], [33.6, 34.8], [34.3, 33.8], [34, 31.2],
       [32.2, 30], [29.1, 30]]
  - kind: snow
    outline:
      [[7.2, 27.7], [7.8, 30.7], [10.2, 31.9], [14.8, 31.3], [17.9, 30.5], [19.6, 29.5], [19.6, 28.4],
       [17.9, 27], [14.5, 26.4], [9.5, 26.2]]
  - kind: snow
    outline:
      [[1.2, 17.8], [1.8, 20.2], [6.5, 21.8], [15.5, 22.5], [20, 21.7], [20, 19.6], [18.5, 18.8],
       [15.5, 19.2], [12.2, 18.8], [8.8, 17.2], [5.5, 16.5], [2.5, 16.5]]
  - kind: snow
    outline:
      [[29, 42.5], [29.2, 46.5], [29.9, 48], [32.2, 48], [32.9, 46.5], [33.1, 42.5], [32.2, 40.5], [30, 40.5]]
  - kind: snow
    outline:
      [[0, 41.6], [0, 46.6], [2.8, 48], [14.5, 48], [15.5, 47.8], [12.5, 46.2], [10, 44.1], [8, 41.4],
       [5.1, 40], [1.4, 40]]
  - kind: snow
    outline:
      [[0, 2.3], [0, 10.5], [0.4, 11.8], [2.1, 11.2], [3.8, 9.4], [5.2, 6.1], [8, 3.9], [12, 2.8],
       [15.2, 1.5], [17.8, 0.2], [16.8, 0], [3.6, 0]]
  - kind: snow
    outline:
      [[44.2, 41.1], [44.4, 43.4], [44, 45.5], [42.6, 47.5], [43.1, 48], [47.4, 48], [48, 47.5], [47.1, 45.5],
       [46.8, 43.2], [47, 40.5], [46.4, 39.4], [44.8, 39.8]]
  - kind: woods
    name: The Birches
    outline:
      [[48, 15], [46.3, 14.1], [43.9, 11.9], [42.1, 12], [40.8, 13.8], [40.7, 15.9], [40.3, 17.8],
       [40.8, 19.9], [42.3, 21.1], [44, 20.6], [47.2, 19.2], [48.4, 17.3]]
  - kind: woods
    outline:
      [[29.4, 3.7], [29.1, 2], [27.6, 0.7], [25.4, 0.6], [23.8, 1.9], [22.8, 3.4], [22.3, 5], [22.1, 6.9],
       [23.8, 8.1], [27.5, 9], [29.7, 8.6], [30.8, 6.9], [30.6, 5]]
  - kind: woods
    outline:
      [[25.8, 42.2], [25.4, 40.7], [24.3, 39.5], [22.7, 39.1], [21.3, 40.2], [20.6, 41.9], [20.3, 43.5],
       [20.3, 45.3], [21.3, 46.8], [22.8, 47.2], [26, 47.1], [27, 45.5], [27, 43.5]]
  - kind: woods
    outline:
      [[5.8, 30.2], [3.9, 26.5], [2.1, 26.6], [0.9, 28.5], [0, 31.9], [0, 35.1], [0.6, 36.1], [2.1, 37],
       [5.3, 35.8], [6.5, 34.2], [6.4, 32]]
  - kind: woods
    outline:
      [[43, 41.6], [41.2, 39.2], [39.7, 39], [38.6, 40.1], [38.1, 41.6], [37.4, 43], [37.6, 44.7],
       [38.7, 45.7], [42.6, 46.2], [43.7, 44.8], [43.5, 43]]
  - kind: woods
    outline:
      [[61.5, 23.5], [59.1, 17.9], [57.9, 18.4], [56.4, 21.5], [55.9, 23.5], [55.8, 26.1], [56.7, 28.1],
       [59, 27.9], [60.1, 27.5], [61.3, 26.2]]
  - kind: woods
    outline:
      [[26, 15.1], [24.1, 13.8], [22.8, 13.4], [21.7, 14.2], [21.1, 15.1], [20.6, 16], [20.5, 17.1],
       [21.6, 17.9], [22.9, 18.1], [24, 17.8], [25.4, 17.9], [26.7, 17.2], [27, 16]]
  - kind: woods
    name: Black Wood
    outline:
      [[49.6, 0], [65.5, 0], [65.2, 3.4], [63.6, 6], [60.9, 7.8], [57.5, 9], [55.5, 12], [52, 13.2],
       [49, 13.2], [47.6, 11], [48.2, 7], [48.9, 3]]
  - kind: woods
    name: Fox Wood
    outline:
      [[49.4, 48], [48.1, 45], [48.1, 42.2], [48.6, 38], [48.2, 33], [49.5, 30.5], [52.5, 31.5], [56, 33.5],
       [58.5, 36], [62, 36.8], [64.6, 38.4], [65.9, 41.4], [65.9, 44.6], [64.3, 48]]
  - kind: woods
    name: Zimovka Forest
    outline:
      [[75, 0], [87, 0], [88.5, 5], [87, 11], [88, 17], [89, 24], [87.5, 31], [88.5, 38], [88, 43],
       [86.5, 48], [75, 48], [73.5, 43], [74.5, 37], [72.5, 31], [71, 24], [72.5, 17], [74.5, 11], [73.5, 5]]
  - { kind: treeline, line: [[38.3, 25.5], [36.8, 29.8], [37.8, 34.5]] }
  - { kind: treeline, line: [[35, 13.5], [34.8, 17.5], [35.4, 21]] }
  - { kind: treeline, line: [[6, 22.6], [16.5, 23.6]] }
  - { kind: buildings, outline: [[27.8, 22.6], [32.6, 22.6], [32.6, 20], [28.2, 19.8]] }
  - { kind: buildings, name: Zimovka, outline: [[28, 27.2], [32.6, 27.4], [32.8, 24.4], [28, 24.5]] }
  - { kind: buildings, outline: [[22, 23.2], [26, 22.8], [26.4, 20], [21.8, 20.6]] }
  - { kind: buildings, outline: [[21.8, 28.2], [25.6, 27.7], [25.8, 24.7], [21.4, 25.4]] }
  - { kind: buildings, name: The Mill, outline: [[32.8, 11], [35.6, 10], [35.2, 7.6], [32.2, 7.8]] }
  - { kind: buildings, outline: [[13, 11.4], [15.4, 11.2], [15.2, 9], [12.8, 9.2]] }
  - { kind: buildings, outline: [[41.8, 30.2], [43.8, 31.6], [45.2, 29.6], [43.2, 28.2]] }
  - { kind: buildings, name: Sawmill, outline: [[29.2, 38], [32.2, 39.2], [33, 37], [30, 35.8]] }
  - kind: road
    width: 1.2
    line:
      [[70, 48], [69, 40], [66.5, 36], [63, 34.5], [53, 34.5], [44, 27], [37.2, 23.5], [27, 23.5], [17, 25],
       [0, 23.5]]
  - kind: road
    line:
      [[70, 0], [69, 6], [66, 9.5], [61, 10], [48, 9.5], [38, 10.5], [30, 13.5], [27, 23.5], [26.2, 33],
       [28, 48]]
  - { kind: road, width: 0.8, line: [[53, 34.5], [44, 38], [36.5, 37], [26.2, 33]] }
  - { kind: hedge, height: 1.5, line: [[28.5, 29.2], [33, 29]] }
  - { kind: hedge, height: 1.5, line: [[30.4, 16.5], [30, 18.6], [33.4, 18.8]] }
  - { kind: wall, height: 1, line: [[11.8, 8.2], [16.4, 7.8], [16.6, 12.2]] }
