lvlkit: 1
title: "Stored with release 1"
meta:
  ratio: 0.5
  tags: [old, "1"]
  note: null
shard:
  index: 1
  count: 2
  budget: 6000000000
  digest: 5834739973611020
  recipe:
    lvlkit-recipe: 1
    title: "Stored with release 1"
    meta:
      ratio: 0.5
      tags: [old, "1"]
      note: null
    seed: 2026
    generators:
      pipes: 1
      cave: 1
      hex: 1
      sand: 1
    sections:
      - name: "plain"
        family: pipes
        count: 3
        size: "4x4"
        difficulty: "1-60"
        ramp: true
      - name: "wrapped"
        family: pipes
        count: 1
        size: "5x4"
        wrap: true
        locked: 1
        walls: 2
        id: "torus"
      - name: "honey"
        family: pipes
        count: 1
        size: "4x4"
        grid: "hex"
        kind: "drains"
        expect: solvable
      - name: "cave"
        family: cave
        count: 2
        place: 2
      - name: "hex"
        family: hex
        count: 2
        moves: 1
      - name: "sand"
        family: sand
        count: 1
        size: "14x12"
        slots: 4
        place: 1
        cups: 1
levels:
  - id: plain-001
    family: pipes
    code: "4x4:339cad9a5d1h1352"
    solution: "4x4:6c6c5795578h13a8"
    difficulty: 17
    origin: {generator: 1, seed: 1560562951160476, index: 1, attempt: 0, options: {size: "4x4", difficulty: "1-20"}}
  - id: plain-003
    family: pipes
    code: "4x4:14cp7d6a525e4253"
    solution: "4x4:446s7b9552ad12a9"
    difficulty: 48
    origin: {generator: 1, seed: 1560562951160476, index: 3, attempt: 0, options: {size: "4x4", difficulty: "41-60"}}
  - id: honey-001
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: drains
      wrap: false
      cells: [
        22, 42, 34, 6,
        6, 17, 36, 18,
        4, 24, 20, 12,
        32, 18, 6, 18]
      sources: [8]
      drains: [12]
    expect: solvable
    solution: [
      22, 42, 17, 24,
      33, 10, 18, 18,
      1, 12, 34, 12,
      1, 9, 12, 18]
    difficulty: 100
    origin: {generator: 1, seed: 2750620617015078, index: 1, attempt: 0, options: {size: "4x4", grid: "hex", kind: "drains", expect: "solvable"}}
  - id: cave-002
    family: cave
    source: "11,0"
    rocks:
      - "9,0 -> 0,0 -> 0,23"
      - "13,0 -> 20,0 -> 20,23"
      - "11,4 -> 14,4"
      - "9,12 -> 9,14 -> 13,14 -> 13,12"
      - "13,21 -> 13,23 -> 17,23 -> 17,21"
      - "6,17 -> 9,17"
      - "16,8 -> 18,8"
      - "6,6 -> 8,6"
    slots:
      - "10,2 -> 12,2"
      - "5,4 -> 9,4"
      - "10,6 -> 13,6"
      - "8,8 -> 13,8"
      - "5,10 -> 10,10"
      - "13,16 -> 15,16"
      - "9,19 -> 14,19"
      - "2,20 -> 6,20"
    place: 2
    goal:
      - {area: "10,12 -> 12,13", min: 6}
      - {area: "14,21 -> 16,22", min: 6}
      - {area: "6,16 -> 9,16", max: 0}
    solution: [5, 7]
    difficulty: 21
    origin: {generator: 1, seed: 5519563108249650, index: 2, attempt: 1, options: {place: 2}}
  - id: hex-002
    family: hex
    board:
      - "B . R . Y . . . . ."
      - " R R Y R R Y Y Y ."
      - "G . G Y R Y Y B Y B"
    queue: ["RYR"]
    goal: {clear: "Y"}
    solution: ["4/3"]
    difficulty: 93
    origin: {generator: 1, seed: 4878380817909041, index: 2, attempt: 0, options: {moves: 1}}
