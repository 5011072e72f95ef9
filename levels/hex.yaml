lvlkit: 1
title: "Six balls"
levels:
  - id: one-drop-001
    family: hex
    board:
      - ". R G R R G . . . ."
      - " G B B B B B R . ."
      - "G G . G . G R G . ."
    queue: ["BBB"]
    goal: {clear: B}
    solution: ["9/0"]
    difficulty: 10
    origin: {generator: 1, seed: 7114664211578384, index: 1, attempt: 2, options: {moves: 1, colours: 3, difficulty: "1-12"}}
  - id: one-drop-002
    family: hex
    board:
      - ". . R . . . . . . R"
      - " R R B B . B G . G"
      - "R R G . B B R G G R"
    queue: ["GGG"]
    goal: {clear: G}
    solution: ["15/0"]
    difficulty: 21
    origin: {generator: 1, seed: 7114664211578384, index: 2, attempt: 1, options: {moves: 1, colours: 3, difficulty: "12-23"}}
  - id: one-drop-003
    family: hex
    board:
      - ". . . . . . . . . G"
      - " . . . . . . R . G"
      - ". . . G G G G B R G"
      - " . R R B R R B G R"
      - "R B . R . B G R . G"
    queue: ["GGG"]
    goal: {clear: G}
    solution: ["7/0"]
    difficulty: 33
    origin: {generator: 1, seed: 7114664211578384, index: 3, attempt: 0, options: {moves: 1, colours: 3, difficulty: "24-35"}}
  - id: one-drop-004
    family: hex
    board:
      - ". . . . . . . . . G"
      - " . . . . . . . . G"
      - ". . . R B G . . G G"
      - " . R G R . B . G ."
      - "G R R . R B R B B B"
    queue: ["GGB"]
    goal: {clear: B}
    solution: ["12/1"]
    difficulty: 44
    origin: {generator: 1, seed: 7114664211578384, index: 4, attempt: 0, options: {moves: 1, colours: 3, difficulty: "36-46"}}
  - id: one-drop-005
    family: hex
    board:
      - " . B B . . . . . G"
      - "R R R R R B G . G G"
      - " B B B R B G B G B"
      - "R . B B . B G B . B"
    queue: ["BGB"]
    goal: {clear: G}
    solution: ["11/3"]
    difficulty: 58
    origin: {generator: 1, seed: 7114664211578384, index: 5, attempt: 0, options: {moves: 1, colours: 3, difficulty: "47-58"}}
  - id: one-drop-006
    family: hex
    board:
      - " . . . . . . . . G"
      - ". . . . R . . . B B"
      - " . . G R B . . R ."
      - "B B B B . B R R B B"
    queue: ["BRR"]
    goal: {clear: R}
    solution: ["10/1"]
    difficulty: 61
    origin: {generator: 1, seed: 7114664211578384, index: 6, attempt: 1, options: {moves: 1, colours: 3, difficulty: "59-70"}}
  - id: pyramids-001
    family: hex
    board:
      - " . B . . . . . . ."
      - ". R G G G . . . . ."
      - " B R B . R Y . B B"
      - "R . B R R R B R Y G"
    queue: ["GGG"]
    goal: {shape: pyramid}
    solution: ["6/0"]
    difficulty: 23
    origin: {generator: 1, seed: 8923723237256840, index: 1, attempt: 0, options: {moves: 1, goal: pyramid, difficulty: "10-26"}}
  - id: pyramids-002
    family: hex
    board:
      - ". R . . . . . . . ."
      - " G Y . . . . . . ."
      - "Y R R G . R R . . ."
      - " . G Y R R R G B B"
      - ". G Y Y G Y . G B Y"
    queue: ["RRR"]
    goal: {shape: pyramid}
    solution: ["8/1"]
    difficulty: 28
    origin: {generator: 1, seed: 8923723237256840, index: 2, attempt: 1, options: {moves: 1, goal: pyramid, difficulty: "27-44"}}
  - id: pyramids-003
    family: hex
    board:
      - " Y G R . . . G G ."
      - "B B G G R G G G Y G"
      - " . B . G . G B R ."
      - "Y B G R G R B B G B"
    queue: ["GGG"]
    goal: {shape: pyramid}
    solution: ["11/1"]
    difficulty: 51
    origin: {generator: 1, seed: 8923723237256840, index: 3, attempt: 0, options: {moves: 1, goal: pyramid, difficulty: "45-62"}}
  - id: pyramids-004
    family: hex
    board:
      - " B B B . . . . . ."
      - "R Y R R B G B B Y ."
      - " B . B G B Y B Y Y"
      - "G G B R . B Y B . R"
    queue: ["BBB"]
    goal: {shape: pyramid}
    solution: ["2/0"]
    difficulty: 63
    origin: {generator: 1, seed: 8923723237256840, index: 4, attempt: 0, options: {moves: 1, goal: pyramid, difficulty: "63-80"}}
  - id: hexagons-001
    family: hex
    board:
      - "B . . . . . . . . ."
      - " R R B . . . . . ."
      - "Y B R R B B . . . ."
      - " R Y B . G R B B B"
      - "R . R B R . G Y Y B"
    queue: ["RRR"]
    goal: {shape: hexagon}
    solution: ["4/0"]
    difficulty: 26
    origin: {generator: 1, seed: 3139552028430666, index: 1, attempt: 0, options: {moves: 1, goal: hexagon, difficulty: "10-26"}}
  - id: hexagons-002
    family: hex
    board:
      - "G . . . . . . . . ."
      - " B R . . . . . . ."
      - "G B G B . . . . . ."
      - " B Y Y G Y . B Y R"
      - "G Y R B G G B B R G"
    queue: ["GGG"]
    goal: {shape: hexagon}
    solution: ["9/0"]
    difficulty: 28
    origin: {generator: 1, seed: 3139552028430666, index: 2, attempt: 0, options: {moves: 1, goal: hexagon, difficulty: "27-44"}}
  - id: hexagons-003
    family: hex
    board:
      - "R R . G . G . Y B Y"
      - " R B R G G Y G R Y"
      - "B G R Y . Y . R . R"
    queue: ["GGG"]
    goal: {shape: hexagon}
    solution: ["7/0"]
    difficulty: 47
    origin: {generator: 1, seed: 3139552028430666, index: 3, attempt: 0, options: {moves: 1, goal: hexagon, difficulty: "45-62"}}
  - id: hexagons-004
    family: hex
    board:
      - " G G . . . . . . ."
      - "B R Y G G G Y . . ."
      - " Y R R G G R Y R R"
      - "Y . B Y . Y R R Y R"
    queue: ["RGG"]
    goal: {shape: hexagon}
    solution: ["6/5"]
    difficulty: 70
    origin: {generator: 1, seed: 3139552028430666, index: 4, attempt: 2, options: {moves: 1, goal: hexagon, difficulty: "62-80"}}
  - id: chains-001
    family: hex
    board:
      - " . . . G Y . . . ."
      - ". . . B B G G B . ."
      - " R Y R Y B B B G Y"
      - "Y R G G R . R R G G"
    queue: ["GGB"]
    goal: {chain: 2}
    solution: ["12/0"]
    difficulty: 26
    origin: {generator: 1, seed: 6203006868259604, index: 1, attempt: 0, options: {moves: 1, chain: 2, difficulty: "10-26"}}
  - id: chains-002
    family: hex
    board:
      - ". . . . . . . B . ."
      - " R . . . . . G R ."
      - "Y G R R . . Y Y Y ."
      - " R Y B Y Y Y R B R"
      - "R . Y B R G . G G G"
    queue: ["GYG"]
    goal: {chain: 2}
    solution: ["10/1"]
    difficulty: 44
    origin: {generator: 1, seed: 6203006868259604, index: 2, attempt: 0, options: {moves: 1, chain: 2, difficulty: "27-44"}}
  - id: chains-003
    family: hex
    board:
      - ". . . . R Y . . . ."
      - " . . . B G G R . ."
      - "G B R B B B B G Y ."
      - " . G G . R Y B R B"
      - "R G R R B B . R . G"
    queue: ["RBR"]
    goal: {chain: 2}
    solution: ["4/3"]
    difficulty: 58
    origin: {generator: 1, seed: 6203006868259604, index: 3, attempt: 0, options: {moves: 1, chain: 2, difficulty: "45-62"}}
  - id: chains-004
    family: hex
    board:
      - ". . . . . . . R . ."
      - " . . . . . . G G ."
      - "B G . G . . Y R R ."
      - " . R G B G G R R Y"
      - "Y G Y G R R . Y G G"
    queue: ["GRG"]
    goal: {chain: 2}
    solution: ["7/4"]
    difficulty: 73
    origin: {generator: 1, seed: 6203006868259604, index: 4, attempt: 1, options: {moves: 1, chain: 2, difficulty: "63-80"}}
  - id: clean-sweep-001
    family: hex
    board:
      - " . . B . . . . . ."
      - ". . B R R . . . . ."
      - " . R G G R . . . ."
      - "R B R G R R R . . ."
      - " R R G . G B B B ."
      - "B G . G B . B B B R"
    queue: ["RRB"]
    goal: {clear: all}
    solution: ["10/5"]
    difficulty: 26
    origin: {generator: 1, seed: 4981619779808686, index: 1, attempt: 0, options: {moves: 1, colours: 3, goal: clear-all, difficulty: "10-26"}}
  - id: clean-sweep-002
    family: hex
    board:
      - ". . B R R G B . . G"
      - " B R B R R B B B G"
      - "R R R . B G G G B G"
    queue: ["BBB"]
    goal: {clear: all}
    solution: ["12/0"]
    difficulty: 37
    origin: {generator: 1, seed: 4981619779808686, index: 2, attempt: 0, options: {moves: 1, colours: 3, goal: clear-all, difficulty: "27-44"}}
  - id: clean-sweep-003
    family: hex
    board:
      - ". . . . . B B G G ."
      - " . R R R G B R G G"
      - ". R R R . R B B . G"
    queue: ["GBB"]
    goal: {clear: all}
    solution: ["9/2"]
    difficulty: 47
    origin: {generator: 1, seed: 4981619779808686, index: 3, attempt: 0, options: {moves: 1, colours: 3, goal: clear-all, difficulty: "45-62"}}
  - id: clean-sweep-004
    family: hex
    board:
      - " G . . G . . . . ."
      - "B G B B R R . . . ."
      - " B B G B R R . . ."
      - "G G G . R B R B B B"
    queue: ["BBR"]
    goal: {clear: all}
    solution: ["10/0"]
    difficulty: 72
    origin: {generator: 1, seed: 4981619779808686, index: 4, attempt: 0, options: {moves: 1, colours: 3, goal: clear-all, difficulty: "63-80"}}
  - id: set-ups-001
    family: hex
    board:
      - " B R B B . B . . ."
      - "Y B Y Y B Y Y . . B"
      - " Y G G B Y R B B R"
      - "Y Y Y . R G . B B R"
    queue: ["BBB", "BBY"]
    goal: {clear: B}
    solution: ["13/1", "1/3"]
    difficulty: 28
    origin: {generator: 1, seed: 5461844509768876, index: 1, attempt: 4, options: {moves: 2, difficulty: "20-32"}}
  - id: set-ups-002
    family: hex
    board:
      - " . . . R . . . . G"
      - ". B . R Y . R B G G"
      - " Y Y Y B Y G B R ."
      - "R . G . B B G G R G"
    queue: ["RYY", "RYY"]
    goal: {clear: "Y"}
    solution: ["4/1", "2/1"]
    difficulty: 35
    origin: {generator: 1, seed: 5461844509768876, index: 2, attempt: 2, options: {moves: 2, difficulty: "30-43"}}
  - id: set-ups-003
    family: hex
    board:
      - " . R B . . . . . ."
      - "B R R R . R G R . ."
      - " G R R G R G Y B Y"
      - "R B B G Y Y Y R G G"
    queue: ["YGY", "RRR"]
    goal: {clear: "Y"}
    solution: ["16/3", "11/1"]
    difficulty: 50
    origin: {generator: 1, seed: 5461844509768876, index: 3, attempt: 0, options: {moves: 2, difficulty: "43-54"}}
  - id: set-ups-004
    family: hex
    board:
      - " . . . . . . B . ."
      - ". . G R G G B Y . B"
      - " . B B . G B R B Y"
      - ". B . B B . B . Y B"
    queue: ["BBB", "BBB"]
    goal: {clear: B}
    solution: ["6/1", "6/0"]
    difficulty: 55
    origin: {generator: 1, seed: 5461844509768876, index: 4, attempt: 0, options: {moves: 2, difficulty: "55-66"}}
  - id: set-ups-005
    family: hex
    board:
      - " . . . . R Y Y Y G"
      - ". . . . B . R Y Y G"
      - " . G . G R B . G G"
      - "G G G G R . R B G G"
    queue: ["YGG", "RYR"]
    goal: {clear: R}
    solution: ["15/2", "11/0"]
    difficulty: 67
    origin: {generator: 1, seed: 5461844509768876, index: 5, attempt: 0, options: {moves: 2, difficulty: "67-78"}}
  - id: set-ups-006
    family: hex
    board:
      - " . . . . . R . . ."
      - "B . . Y . B R B . ."
      - " B . B Y B R Y B ."
      - "G B B B G B R . R Y"
    queue: ["RYR", "BYB"]
    goal: {clear: R}
    solution: ["14/4", "2/1"]
    difficulty: 87
    origin: {generator: 1, seed: 5461844509768876, index: 6, attempt: 3, options: {moves: 2, difficulty: "78-90"}}
  - id: arcade-001
    family: hex
    board:
      - " . . . . R . . . ."
      - ". . . . P B G B R P"
      - " . P G B B R B Y R"
      - "B R G R B . R G P R"
    rules: arcade
    queue: ["BYR", "BRP"]
    goal: {chain: 2}
    solution: ["11/3", "4/2"]
    difficulty: 23
    origin: {generator: 1, seed: 2967161662598969, index: 1, attempt: 0, options: {moves: 2, colours: 5, goal: chain, rules: arcade, difficulty: "20-36"}}
  - id: arcade-002
    family: hex
    board:
      - ". . . Y . . . . . ."
      - " . . R Y R . . . ."
      - "P G R G B G . . . ."
      - " G Y B B . G G R ."
      - "P R . Y Y P B P G P"
    rules: arcade
    queue: ["PBG", "GBG"]
    goal: {chain: 2}
    solution: ["9/4", "9/4"]
    difficulty: 50
    origin: {generator: 1, seed: 2967161662598969, index: 2, attempt: 0, options: {moves: 2, colours: 5, goal: chain, rules: arcade, difficulty: "37-54"}}
  - id: arcade-003
    family: hex
    board:
      - ". . . . . . . R . ."
      - " . . . . . . P G Y"
      - ". . . G Y . G B G G"
      - " . . R Y B Y B Y ."
      - "P Y B . G . Y . R Y"
    rules: arcade
    queue: ["YGP", "GYG"]
    goal: {chain: 2}
    solution: ["5/2", "7/5"]
    difficulty: 65
    origin: {generator: 1, seed: 2967161662598969, index: 3, attempt: 0, options: {moves: 2, colours: 5, goal: chain, rules: arcade, difficulty: "55-72"}}
  - id: arcade-004
    family: hex
    board:
      - ". . . . . R . Y . ."
      - " . . . . Y R B G ."
      - ". . . R G R B B G P"
      - " . Y G G . Y B P ."
      - "B R Y P R Y . R Y ."
    rules: arcade
    queue: ["RYB", "RYY"]
    goal: {chain: 2}
    solution: ["5/2", "9/4"]
    difficulty: 77
    origin: {generator: 1, seed: 2967161662598969, index: 4, attempt: 1, options: {moves: 2, colours: 5, goal: chain, rules: arcade, difficulty: "73-90"}}
  - id: long-chains-001
    family: hex
    board:
      - " . . R . B R P . ."
      - "P B R B B Y P Y Y ."
      - " P P . Y . Y P P R"
      - "Y . B G P B B Y P P"
    queue: ["YYB", "GBP"]
    goal: {chain: 3}
    solution: ["16/2", "12/5"]
    difficulty: 26
    origin: {generator: 1, seed: 2337046158221386, index: 1, attempt: 1, options: {moves: 2, colours: 5, chain: 3, difficulty: "20-36"}}
  - id: long-chains-002
    family: hex
    board:
      - ". . . . B B . . . ."
      - " . . . Y Y R . . ."
      - ". . B B R R Y B R B"
      - " R B . Y G B R B P"
      - "Y Y G P Y B . Y B B"
    queue: ["YRP", "RRY"]
    goal: {chain: 3}
    solution: ["15/5", "12/3"]
    difficulty: 51
    origin: {generator: 1, seed: 2337046158221386, index: 2, attempt: 0, options: {moves: 2, colours: 5, chain: 3, difficulty: "37-54"}}
  - id: long-chains-003
    family: hex
    board:
      - ". . . . . . . . R G"
      - " . Y . G B . R B Y"
      - "R G P B R R R B Y Y"
      - " G G G G B . R Y ."
      - "P R R P . Y Y . B ."
    queue: ["YYR", "RGP"]
    goal: {chain: 3}
    solution: ["11/1", "11/1"]
    difficulty: 57
    origin: {generator: 1, seed: 2337046158221386, index: 3, attempt: 0, options: {moves: 2, colours: 5, chain: 3, difficulty: "55-72"}}
  - id: long-chains-004
    family: hex
    board:
      - " . . P . . . . . ."
      - ". . P P Y . . . . ."
      - " Y P P R G B . . ."
      - "B . P G . Y Y . . ."
      - " P B G G G P R G B"
      - "B P P . G . P P Y P"
    queue: ["GYY", "YGY"]
    goal: {chain: 3}
    solution: ["11/2", "8/1"]
    difficulty: 73
    origin: {generator: 1, seed: 2337046158221386, index: 4, attempt: 0, options: {moves: 2, colours: 5, chain: 3, difficulty: "73-90"}}
  - id: building-shapes-001
    family: hex
    board:
      - ". . . . . . . . Y ."
      - " G . . . . . . P B"
      - "P R R . . . . P R P"
      - " R Y P R G P R P ."
      - "P . P G R R G . P B"
    queue: ["RPR", "PPP"]
    goal: {shape: pyramid}
    solution: ["4/0", "3/0"]
    difficulty: 30
    origin: {generator: 1, seed: 4872401386258718, index: 1, attempt: 5, options: {moves: 2, colours: 5, goal: pyramid, difficulty: "20-38"}}
  - id: building-shapes-002
    family: hex
    board:
      - "R B G . Y . R . . Y"
      - " B R P G G R R . G"
      - "Y P . Y G R . G G P"
    queue: ["RRG", "GRG"]
    goal: {shape: pyramid}
    solution: ["14/5", "12/4"]
    difficulty: 45
    origin: {generator: 1, seed: 4872401386258718, index: 2, attempt: 1, options: {moves: 2, colours: 5, goal: pyramid, difficulty: "37-54"}}
  - id: building-shapes-003
    family: hex
    board:
      - ". . . . B . . . . ."
      - " . . B Y G Y B . ."
      - ". . R B G Y G G . ."
      - " G G R B Y G G P G"
      - "B R P . B G G . P R"
    queue: ["YYY", "GGY"]
    goal: {shape: pyramid}
    solution: ["10/1", "8/4"]
    difficulty: 55
    origin: {generator: 1, seed: 4872401386258718, index: 3, attempt: 1, options: {moves: 2, colours: 5, goal: pyramid, difficulty: "55-72"}}
  - id: building-shapes-004
    family: hex
    board:
      - " . . P . . . . . ."
      - ". . G G . G R R . ."
      - " G B Y R P Y Y Y Y"
      - "B P G . Y G . Y Y P"
    queue: ["YPG", "GGG"]
    goal: {shape: pyramid}
    solution: ["11/3", "8/0"]
    difficulty: 76
    origin: {generator: 1, seed: 4872401386258718, index: 4, attempt: 18, options: {moves: 2, colours: 5, goal: pyramid, difficulty: "64-90"}}
  - id: three-drops-001
    family: hex
    board:
      - ". . P R Y . . . . ."
      - " . B B P Y R . . ."
      - "G P P B . Y Y P B B"
      - " P . Y B R R G B ."
      - "P P R . B . G P B B"
    queue: ["YBP", "BPR", "RBY"]
    goal: {clear: "Y"}
    solution: ["6/1", "4/0", "5/0"]
    difficulty: 100
    origin: {generator: 1, seed: 8918766379852232, index: 1, attempt: 7, options: {moves: 3, colours: 5}}
  - id: three-drops-002
    family: hex
    board:
      - " . . . P P . . . ."
      - ". . B G G B P . . ."
      - " G B Y . R B P G R"
      - "G P G Y Y Y R Y R G"
    queue: ["BBP", "GGB", "GRB"]
    goal: {clear: B}
    solution: ["8/0", "4/5", "6/5"]
    difficulty: 63
    origin: {generator: 1, seed: 8918766379852232, index: 2, attempt: 5, options: {moves: 3, colours: 5}}
  - id: three-drops-003
    family: hex
    board:
      - " . . . R . . . . ."
      - ". . . B P . . . . ."
      - " . . P . Y G . . ."
      - ". R P P R P B R . ."
      - " B R P . P P P Y ."
      - "R P R B B . Y G G G"
    queue: ["BPP", "PGR", "RRP"]
    goal: {clear: P}
    solution: ["9/1", "1/0", "3/3"]
    difficulty: 75
    origin: {generator: 1, seed: 8918766379852232, index: 3, attempt: 7, options: {moves: 3, colours: 5}}
  - id: three-drops-004
    family: hex
    board:
      - ". . . . Y G . . . ."
      - " . . . Y G B B G ."
      - ". . . P . B G G Y P"
      - " . B G P P R P B P"
      - "P Y . G G G . B . P"
    queue: ["GGG", "YPR", "PPG"]
    goal: {clear: G}
    solution: ["9/0", "8/0", "4/0"]
    difficulty: 94
    origin: {generator: 1, seed: 8918766379852232, index: 4, attempt: 15, options: {moves: 3, colours: 5}}
  - id: grand-sweep-001
    family: hex
    board:
      - " . . Y G . Y B . ."
      - ". . B R Y G B Y . ."
      - " R R B B B . Y G ."
      - "R G Y Y B Y Y G G ."
    queue: ["GGG", "RRR", "GYY"]
    goal: {clear: all}
    solution: ["13/0", "1/1", "14/3"]
    difficulty: 30
    origin: {generator: 1, seed: 8447619295203005, index: 1, attempt: 1, options: {moves: 3, colours: 4, goal: clear-all}}
  - id: grand-sweep-002
    family: hex
    board:
      - " . . . . G R R G ."
      - "B . Y Y Y G G R R G"
      - " R R Y B Y R . R G"
      - "R B R B Y . G G . G"
    queue: ["BBB", "BBY", "GRR"]
    goal: {clear: all}
    solution: ["4/1", "1/5", "13/5"]
    difficulty: 81
    origin: {generator: 1, seed: 8447619295203005, index: 2, attempt: 0, options: {moves: 3, colours: 4, goal: clear-all}}
  - id: grand-sweep-003
    family: hex
    board:
      - ". . . . G . . . . ."
      - " B G G Y Y G . . ."
      - "R B R Y G R G Y . ."
      - " R R B Y B . Y Y ."
      - "R B B Y . B Y . Y ."
    queue: ["YYY", "GRB", "YRY"]
    goal: {clear: all}
    solution: ["10/1", "1/2", "8/0"]
    difficulty: 40
    origin: {generator: 1, seed: 8447619295203005, index: 3, attempt: 0, options: {moves: 3, colours: 4, goal: clear-all}}
  - id: grand-sweep-004
    family: hex
    board:
      - ". . . . G R . . . ."
      - " . . . Y G G . . ."
      - ". . . R Y Y Y R . ."
      - " G . R B . Y R B R"
      - "R Y Y Y R B B R R B"
    queue: ["BRG", "BGY", "RGG"]
    goal: {clear: all}
    solution: ["16/1", "12/1", "8/5"]
    difficulty: 45
    origin: {generator: 1, seed: 8447619295203005, index: 4, attempt: 0, options: {moves: 3, colours: 4, goal: clear-all}}
