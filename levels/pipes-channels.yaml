lvlkit: 1
title: "Bridges and leaks"
levels:
  - id: bridges-001
    teaches: channels
    family: pipes
    layout:
      width: 4
      height: 4
      kind: network
      wrap: false
      cells: [
        8, 3, 1, 4,
        10, 10, 3, 12,
        10, 7, "5+10", 2,
        6, 7, 7, 8]
      sources: [12]
    solution: [
      4, 6, 8, 4,
      5, 5, 6, 9,
      5, 7, "5+10", 8,
      3, 11, 11, 8]
    difficulty: 45
    origin: {generator: 2, seed: 5987679083754197, index: 1, attempt: 0, options: {size: "4x4", max-technique: "fit", teaches: "channels"}}
  - id: bridges-002
    teaches: channels
    family: pipes
    layout:
      width: 4
      height: 4
      kind: network
      wrap: false
      cells: [
        8, 7, 5, 12,
        1, "5+10", 5, 11,
        6, 13, 2, 3,
        2, 9, 5, 4]
      sources: [7]
    solution: [
      2, 14, 10, 12,
      2, "5+10", 10, 13,
      6, 13, 2, 9,
      1, 3, 10, 8]
    difficulty: 19
    origin: {generator: 2, seed: 5987679083754197, index: 2, attempt: 0, options: {size: "4x4", max-technique: "fit", teaches: "channels"}}
  - id: bridges-003
    teaches: channels
    family: pipes
    layout:
      width: 4
      height: 4
      kind: network
      wrap: false
      cells: [
        2, 2, 12, 6,
        5, 11, "5+10", 11,
        5, 10, 5, 10,
        12, 6, 2, 1]
      sources: [13]
    solution: [
      4, 4, 6, 12,
      5, 7, "5+10", 13,
      5, 5, 5, 5,
      3, 9, 1, 1]
    difficulty: 17
    origin: {generator: 2, seed: 5987679083754197, index: 3, attempt: 0, options: {size: "4x4", max-technique: "fit", teaches: "channels"}}
  - id: bridges-004
    teaches: channels
    family: pipes
    layout:
      width: 4
      height: 4
      kind: network
      wrap: false
      cells: [
        9, 9, 1, 2,
        6, "5+10", 6, 5,
        3, 11, 5, 12,
        9, 5, 10, 1]
      sources: [12]
    solution: [
      6, 12, 4, 4,
      3, "5+10", 9, 5,
      6, 11, 10, 9,
      3, 10, 10, 8]
    difficulty: 19
    origin: {generator: 2, seed: 5987679083754197, index: 4, attempt: 0, options: {size: "4x4", max-technique: "fit", teaches: "channels"}}
  - id: weave-001
    family: pipes
    layout:
      width: 7
      height: 7
      kind: network
      wrap: false
      cells: [
        4, 3, 12, 8, 7, 7, 8,
        9, "5+10", 7, 4, 9, 11, 9,
        2, 10, 2, 6, 5, 6, 2,
        13, 14, 14, "5+10", 8, 8, 1,
        10, 8, 2, 9, 13, "5+10", 14,
        11, "5+10", 11, 13, "5+10", 12, 10,
        4, 6, 6, 3, 3, 2, 12]
      sources: [40]
    solution: [
      4, 6, 12, 2, 14, 14, 8,
      3, "5+10", 13, 2, 9, 7, 12,
      4, 5, 1, 6, 10, 9, 1,
      7, 11, 14, "5+10", 8, 4, 4,
      5, 4, 1, 3, 14, "5+10", 13,
      7, "5+10", 14, 14, "5+10", 9, 5,
      1, 3, 9, 3, 9, 2, 9]
    difficulty: 20
    origin: {generator: 2, seed: 7209124188913410, index: 1, attempt: 0, options: {size: "7x7", crossovers: 5, max-technique: "dead-end", difficulty: "20-27"}}
  - id: weave-002
    family: pipes
    layout:
      width: 7
      height: 7
      kind: network
      wrap: false
      cells: [
        12, 5, 8, 4, 7, 1, 4,
        5, 8, 9, 7, "5+10", 13, 6,
        12, 11, "5+10", 14, 14, 3, 8,
        6, 12, 1, 1, 12, 12, 4,
        7, "5+10", 9, 5, 3, "5+10", 6,
        8, 11, "5+10", 11, 7, 11, 6,
        4, 6, 8, 12, 14, 4, 2]
      sources: [15]
    solution: [
      6, 10, 8, 2, 14, 8, 4,
      5, 4, 6, 14, "5+10", 14, 9,
      3, 11, "5+10", 11, 13, 3, 8,
      6, 12, 1, 4, 3, 12, 4,
      7, "5+10", 12, 5, 6, "5+10", 9,
      1, 7, "5+10", 13, 7, 11, 12,
      2, 9, 1, 3, 11, 8, 1]
    difficulty: 35
    origin: {generator: 2, seed: 7209124188913410, index: 2, attempt: 0, options: {size: "7x7", crossovers: 5, max-technique: "dead-end", difficulty: "28-36"}}
  - id: weave-003
    family: pipes
    layout:
      width: 7
      height: 7
      kind: network
      wrap: false
      cells: [
        12, 8, 4, 4, 1, 6, 9,
        9, 13, "5+10", 13, 10, 10, 10,
        6, 13, 7, "5+10", 13, 14, 4,
        7, "5+10", 14, 12, 8, 3, 2,
        10, 3, "5+10", 7, 14, 10, 2,
        11, 1, 1, 12, "5+10", 13, 12,
        12, 10, 8, 8, 3, 4, 2]
      sources: [37]
    solution: [
      6, 8, 4, 4, 4, 6, 12,
      3, 14, "5+10", 13, 5, 5, 5,
      6, 13, 7, "5+10", 11, 13, 1,
      7, "5+10", 13, 3, 8, 3, 8,
      5, 3, "5+10", 14, 14, 10, 8,
      7, 8, 1, 3, "5+10", 14, 12,
      3, 10, 8, 2, 9, 1, 1]
    difficulty: 39
    origin: {generator: 2, seed: 7209124188913410, index: 3, attempt: 0, options: {size: "7x7", crossovers: 5, max-technique: "dead-end", difficulty: "37-44"}}
  - id: weave-004
    family: pipes
    layout:
      width: 7
      height: 7
      kind: network
      wrap: false
      cells: [
        4, 2, 3, 6, 9, 9, 2,
        3, 10, 13, 4, 3, "5+10", 3,
        12, 13, "5+10", 8, 8, 5, 5,
        10, 12, 7, 8, "5+10", 13, 5,
        1, 3, "5+10", 10, 13, 7, 14,
        12, 13, 7, 3, 12, "5+10", 13,
        1, 1, 4, 12, 10, 12, 2]
      sources: [48]
    solution: [
      4, 2, 12, 6, 12, 6, 8,
      3, 10, 13, 1, 3, "5+10", 12,
      6, 14, "5+10", 8, 4, 5, 5,
      5, 3, 13, 2, "5+10", 13, 5,
      1, 6, "5+10", 10, 13, 7, 13,
      6, 13, 7, 12, 3, "5+10", 13,
      1, 1, 1, 3, 10, 9, 1]
    difficulty: 47
    origin: {generator: 2, seed: 7209124188913410, index: 4, attempt: 0, options: {size: "7x7", crossovers: 5, max-technique: "dead-end", difficulty: "45-53"}}
  - id: weave-005
    family: pipes
    layout:
      width: 7
      height: 7
      kind: network
      wrap: false
      cells: [
        12, 12, 2, 10, 10, 14, 8,
        1, 12, 6, 1, 7, "5+10", 8,
        4, 14, "5+10", 5, "5+10", 15, 12,
        2, 1, 5, 12, 7, "5+10", 14,
        14, 7, "5+10", 7, 2, 4, 2,
        5, 4, 7, 7, 2, 4, 4,
        9, 5, 3, 3, 5, 7, 12]
      sources: [11]
    solution: [
      6, 12, 2, 10, 10, 14, 8,
      1, 3, 12, 2, 14, "5+10", 8,
      2, 14, "5+10", 10, "5+10", 15, 12,
      4, 1, 5, 6, 11, "5+10", 13,
      7, 14, "5+10", 11, 8, 1, 1,
      5, 1, 7, 14, 8, 4, 4,
      3, 10, 9, 3, 10, 11, 9]
    difficulty: 61
    origin: {generator: 2, seed: 7209124188913410, index: 5, attempt: 0, options: {size: "7x7", crossovers: 5, max-technique: "dead-end", difficulty: "54-61"}}
  - id: weave-006
    family: pipes
    layout:
      width: 7
      height: 7
      kind: network
      wrap: false
      cells: [
        3, 5, 7, 9, 3, 5, 1,
        10, 4, 5, 12, "5+10", 4, 2,
        1, 13, "5+10", 3, 7, 6, 10,
        4, "5+10", 7, "5+10", 15, "5+10", 14,
        6, 11, 2, 11, 13, 1, 8,
        10, 1, 1, 14, 11, 14, 2,
        9, 6, 4, 9, 2, 3, 1]
      sources: [32]
    solution: [
      6, 10, 14, 12, 6, 10, 8,
      5, 4, 5, 3, "5+10", 8, 4,
      1, 7, "5+10", 12, 7, 12, 5,
      2, "5+10", 11, "5+10", 15, "5+10", 13,
      6, 11, 8, 7, 13, 1, 1,
      5, 4, 2, 13, 7, 14, 8,
      3, 9, 2, 9, 1, 3, 8]
    difficulty: 63
    origin: {generator: 2, seed: 7209124188913410, index: 6, attempt: 0, options: {size: "7x7", crossovers: 5, max-technique: "dead-end", difficulty: "62-70"}}
  - id: knots-001
    family: pipes
    layout:
      width: 6
      height: 8
      kind: inlet-outlet
      wrap: false
      cells: [
        2, 13, 11, 3, 2, 9,
        11, 7, 3, "5+10", 9, 11,
        12, 10, 6, 5, 12, 3,
        10, 5, 0, 6, "5+10", 12,
        6, 5, 10, "5+10", 3, 7,
        7, 4, 0, 10, 9, 13,
        2, 5, 5, 12, 1, 0,
        0, 11, 12, 2, 13, 0]
      sources: [36]
      drains: [4]
    solution: [
      2, 13, 11, 3, 4, 9,
      11, 7, 6, "5+10", 9, 11,
      6, 10, 9, 5, 6, 12,
      5, 5, 0, 6, "5+10", 9,
      3, 10, 10, "5+10", 9, 7,
      7, 4, 0, 5, 9, 13,
      2, 10, 10, 9, 1, 0,
      0, 11, 12, 2, 13, 0]
    difficulty: 25
    origin: {generator: 2, seed: 7029030342113787, index: 1, attempt: 0, options: {size: "6x8", kind: "inlet-outlet", crossovers: 3, max-technique: "look-ahead", difficulty: "20-29"}}
  - id: knots-002
    family: pipes
    layout:
      width: 6
      height: 8
      kind: inlet-outlet
      wrap: false
      cells: [
        5, 3, 3, 0, 1, 7,
        10, 5, 5, 7, 0, 8,
        11, 9, "5+10", 12, 11, 5,
        7, 10, 10, 10, 10, 14,
        0, 3, "5+10", 9, 12, 6,
        1, "5+10", 12, 6, 5, 2,
        5, 10, 1, 5, 14, 10,
        11, 9, 5, 9, 13, 5]
      sources: [35]
      drains: [30]
    solution: [
      5, 6, 12, 0, 1, 7,
      10, 5, 5, 7, 0, 8,
      11, 3, "5+10", 12, 11, 5,
      7, 10, 5, 5, 10, 14,
      0, 6, "5+10", 9, 12, 6,
      2, "5+10", 9, 6, 10, 8,
      5, 5, 1, 5, 14, 10,
      11, 3, 10, 9, 13, 5]
    difficulty: 33
    origin: {generator: 2, seed: 7029030342113787, index: 2, attempt: 0, options: {size: "6x8", kind: "inlet-outlet", crossovers: 3, max-technique: "look-ahead", difficulty: "30-39"}}
  - id: knots-003
    family: pipes
    layout:
      width: 6
      height: 8
      kind: inlet-outlet
      wrap: false
      cells: [
        14, 9, 11, 3, 5, 8,
        10, 6, 3, 5, 0, 13,
        13, 3, 10, "5+10", 12, 10,
        3, 9, 10, 5, 9, 9,
        5, 11, 12, "5+10", 10, 9,
        10, 0, 3, 6, 7, 4,
        9, "5+10", 12, 0, 4, 12,
        6, 0, 12, 5, 10, 9]
      sources: [5]
      drains: [40]
    solution: [
      14, 9, 11, 6, 10, 8,
      10, 6, 3, 5, 0, 13,
      13, 6, 10, "5+10", 12, 10,
      6, 9, 10, 5, 3, 12,
      5, 11, 6, "5+10", 10, 9,
      5, 0, 3, 9, 7, 4,
      3, "5+10", 12, 0, 2, 12,
      6, 0, 3, 10, 10, 9]
    difficulty: 47
    origin: {generator: 2, seed: 7029030342113787, index: 3, attempt: 0, options: {size: "6x8", kind: "inlet-outlet", crossovers: 3, max-technique: "look-ahead", difficulty: "40-49"}}
  - id: knots-004
    family: pipes
    layout:
      width: 6
      height: 8
      kind: inlet-outlet
      wrap: false
      cells: [
        6, 5, 5, 11, 4, 0,
        7, 8, 12, 10, "5+10", 9,
        12, 8, 10, 0, 3, 3,
        14, 2, "5+10", 3, 7, 10,
        8, 1, 9, "5+10", 6, 8,
        9, 10, 10, 12, 5, 5,
        9, 5, 10, 5, 9, 6,
        5, 4, 5, 10, 1, 9]
      sources: [19]
      drains: [4]
    solution: [
      6, 5, 5, 11, 4, 0,
      7, 8, 6, 10, "5+10", 12,
      12, 8, 5, 0, 3, 9,
      14, 2, "5+10", 12, 7, 10,
      8, 1, 3, "5+10", 12, 8,
      6, 10, 10, 9, 5, 5,
      3, 10, 10, 10, 9, 6,
      5, 4, 5, 10, 1, 9]
    difficulty: 58
    origin: {generator: 2, seed: 7029030342113787, index: 4, attempt: 0, options: {size: "6x8", kind: "inlet-outlet", crossovers: 3, max-technique: "look-ahead", difficulty: "50-59"}}
  - id: knots-005
    family: pipes
    layout:
      width: 6
      height: 8
      kind: inlet-outlet
      wrap: false
      cells: [
        11, 12, 10, 3, 6, 3,
        5, 3, 13, 3, "5+10", 3,
        6, 9, 10, "5+10", 9, 12,
        11, 4, 13, 5, 9, 6,
        5, 6, 7, 10, 3, 10,
        12, 2, 14, 5, 6, 3,
        12, 12, "5+10", 9, 7, 7,
        6, 13, 3, 10, 12, 14]
      sources: [31]
      drains: [19]
    solution: [
      11, 12, 10, 3, 6, 12,
      5, 3, 13, 6, "5+10", 9,
      6, 6, 10, "5+10", 9, 12,
      11, 1, 13, 5, 9, 6,
      5, 6, 7, 5, 3, 10,
      12, 4, 14, 5, 6, 3,
      12, 3, "5+10", 9, 7, 7,
      6, 13, 3, 10, 12, 14]
    difficulty: 65
    origin: {generator: 2, seed: 7029030342113787, index: 5, attempt: 0, options: {size: "6x8", kind: "inlet-outlet", crossovers: 3, max-technique: "look-ahead", difficulty: "60-69"}}
  - id: knots-006
    family: pipes
    layout:
      width: 6
      height: 8
      kind: inlet-outlet
      wrap: false
      cells: [
        9, 5, 14, 9, 12, 5,
        9, 9, 5, "5+10", 12, 5,
        9, "5+10", 10, 12, 6, 5,
        10, 3, 12, 0, 3, 10,
        5, 13, 10, 13, 12, 9,
        10, 10, 12, "5+10", 12, 14,
        6, 10, 3, 6, 5, 5,
        7, 8, 3, 1, 8, 10]
      sources: [46]
      drains: [43]
    solution: [
      9, 5, 14, 6, 12, 5,
      9, 6, 10, "5+10", 9, 5,
      6, "5+10", 10, 9, 6, 5,
      5, 3, 12, 0, 3, 10,
      5, 13, 5, 13, 12, 9,
      5, 10, 3, "5+10", 12, 14,
      3, 10, 12, 6, 5, 5,
      7, 2, 9, 1, 1, 10]
    difficulty: 79
    origin: {generator: 2, seed: 7029030342113787, index: 6, attempt: 0, options: {size: "6x8", kind: "inlet-outlet", crossovers: 3, max-technique: "look-ahead", difficulty: "70-80"}}
  - id: double-bends-001
    family: pipes
    layout:
      width: 6
      height: 6
      kind: network
      wrap: false
      cells: [
        1, 6, 11, 5, 11, 3,
        10, 12, "6+9", 1, 5, 5,
        10, 2, 4, 2, "3+12", 9,
        5, 5, 4, 6, 10, 8,
        11, "3+12", 5, 7, "3+12", 14,
        8, 9, 5, 10, 11, 6]
      sources: [1]
    solution: [
      4, 6, 14, 10, 14, 12,
      5, 3, "3+12", 8, 5, 5,
      5, 4, 1, 2, "6+9", 9,
      5, 5, 2, 12, 5, 4,
      7, "3+12", 10, 11, "3+12", 13,
      1, 3, 10, 10, 11, 9]
    difficulty: 43
    origin: {generator: 2, seed: 3849843079611269, index: 1, attempt: 8, options: {size: "6x6", double-bends: 4, max-technique: "look-ahead", difficulty: "30-43"}}
  - id: double-bends-002
    family: pipes
    layout:
      width: 6
      height: 6
      kind: network
      wrap: false
      cells: [
        9, 12, 3, 5, 5, 12,
        4, 10, 2, 12, 13, 7,
        4, "6+9", 10, "6+9", 9, 10,
        12, 11, 11, 6, 4, 8,
        14, 10, "3+12", 5, "3+12", 9,
        1, 1, 3, 1, 11, 3]
      sources: [5]
    solution: [
      6, 12, 6, 10, 10, 12,
      1, 5, 1, 6, 14, 13,
      2, "3+12", 10, "6+9", 9, 5,
      6, 11, 14, 9, 4, 1,
      7, 10, "3+12", 10, "3+12", 12,
      1, 2, 9, 2, 11, 9]
    difficulty: 46
    origin: {generator: 2, seed: 3849843079611269, index: 2, attempt: 0, options: {size: "6x6", double-bends: 4, max-technique: "look-ahead", difficulty: "40-49"}}
  - id: double-bends-003
    family: pipes
    layout:
      width: 6
      height: 6
      kind: network
      wrap: false
      cells: [
        9, 5, 3, 8, 14, 8,
        6, 5, "6+9", 1, 11, 8,
        8, 6, 12, 12, "3+12", 8,
        7, "6+9", 7, "6+9", 11, 9,
        10, 5, 14, 7, 2, 1,
        2, 6, 9, 12, 11, 4]
      sources: [30]
    solution: [
      6, 10, 12, 2, 14, 8,
      3, 10, "3+12", 8, 7, 8,
      4, 6, 9, 6, "6+9", 8,
      7, "3+12", 14, "6+9", 11, 12,
      5, 5, 7, 13, 4, 1,
      1, 3, 9, 3, 11, 8]
    difficulty: 49
    origin: {generator: 2, seed: 3849843079611269, index: 3, attempt: 2, options: {size: "6x6", double-bends: 4, max-technique: "look-ahead", difficulty: "49-60"}}
  - id: double-bends-004
    family: pipes
    layout:
      width: 6
      height: 6
      kind: network
      wrap: false
      cells: [
        6, 9, 1, 4, 7, 3,
        5, 7, "6+9", 4, 1, 5,
        8, 11, 3, 6, 4, 10,
        3, "3+12", 11, "3+12", 9, 10,
        5, 13, 12, 11, "3+12", 6,
        8, 6, 10, 12, 9, 1]
      sources: [25]
    solution: [
      6, 12, 4, 2, 14, 12,
      5, 7, "6+9", 8, 1, 5,
      1, 7, 9, 6, 8, 5,
      6, "3+12", 14, "6+9", 12, 5,
      5, 7, 9, 7, "3+12", 9,
      1, 3, 10, 9, 3, 8]
    difficulty: 62
    origin: {generator: 2, seed: 3849843079611269, index: 4, attempt: 0, options: {size: "6x6", double-bends: 4, max-technique: "look-ahead", difficulty: "60-69"}}
  - id: double-bends-005
    family: pipes
    layout:
      width: 6
      height: 6
      kind: network
      wrap: false
      cells: [
        6, 1, 1, 8, 4, 12,
        11, 9, 7, "3+12", 10, 7,
        3, "3+12", 9, 13, 4, 1,
        1, 11, 7, "6+9", 13, 8,
        6, 5, "6+9", 13, 6, 12,
        8, 4, 6, 6, 5, 9]
      sources: [27]
    solution: [
      6, 8, 4, 4, 2, 12,
      7, 12, 7, "6+9", 10, 13,
      3, "3+12", 9, 7, 8, 1,
      2, 11, 14, "3+12", 14, 8,
      6, 10, "6+9", 13, 3, 12,
      1, 2, 9, 3, 10, 9]
    difficulty: 79
    origin: {generator: 2, seed: 3849843079611269, index: 5, attempt: 0, options: {size: "6x6", double-bends: 4, max-technique: "look-ahead", difficulty: "70-79"}}
  - id: double-bends-006
    family: pipes
    layout:
      width: 6
      height: 6
      kind: network
      wrap: false
      cells: [
        8, 12, 2, 1, 11, 12,
        6, 14, 7, 10, "6+9", 6,
        8, 8, "6+9", 13, 11, 9,
        11, 3, 10, 7, 1, 10,
        12, "6+9", 14, "3+12", 8, 10,
        2, 6, 4, 9, 1, 6]
      sources: [16]
    solution: [
      4, 6, 8, 2, 14, 12,
      3, 11, 14, 10, "6+9", 9,
      4, 2, "6+9", 14, 11, 12,
      7, 12, 5, 7, 8, 5,
      3, "3+12", 11, "3+12", 8, 5,
      2, 9, 2, 9, 2, 9]
    difficulty: 84
    origin: {generator: 2, seed: 3849843079611269, index: 6, attempt: 0, options: {size: "6x6", double-bends: 4, max-technique: "look-ahead", difficulty: "80-90"}}
  - id: junctions-001
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      cells: [
        12, 5, 8, 9, 1, 8, 14, 10, 5,
        9, 10, 11, 5, 7, 13, "6+9", 10, 12,
        12, "6+9", 0, 3, 5, 5, 5, 14, 11,
        13, 11, 10, 2, 12, "5+10", 6, 10, 12,
        3, 10, 3, 10, 10, 5, 9, "6+9", 6,
        2, 7, "3+12", 0, 5, "5+10", 9, 13, 10,
        13, 0, 8, 3, "5+10", 12, 5, 8, 14,
        3, 5, 5, "5+10", 9, 10, 10, 0, 9,
        2, 6, 3, 12, 5, 5, 9, 11, 9]
      sources: [42]
      drains: [2, 4, 5, 30, 45, 56, 61, 72]
    solution: [
      12, 5, 4, 9, 4, 4, 14, 10, 5,
      6, 10, 11, 10, 11, 13, "6+9", 10, 12,
      3, "3+12", 0, 3, 5, 5, 5, 14, 11,
      13, 7, 10, 8, 6, "5+10", 12, 10, 12,
      3, 5, 3, 10, 5, 5, 3, "3+12", 6,
      2, 11, "3+12", 0, 5, "5+10", 6, 13, 10,
      13, 0, 1, 6, "5+10", 9, 5, 1, 14,
      6, 10, 10, "5+10", 9, 10, 5, 0, 9,
      1, 6, 3, 3, 10, 10, 9, 11, 9]
    difficulty: 31
    origin: {generator: 2, seed: 3639278330603057, index: 1, attempt: 0, options: {size: "9x9", kind: "drains", crossovers: 4, double-bends: 4, max-technique: "look-ahead", difficulty: "30-37"}}
  - id: junctions-002
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      cells: [
        8, 12, 0, 12, 9, 5, 5, 3, 6,
        0, "6+9", 10, 10, "3+12", 12, 5, 10, 0,
        1, 0, 12, 12, 3, 2, 0, 5, 7,
        10, 5, 1, 0, "6+9", 5, 5, 5, 9,
        7, 7, "5+10", 10, 14, "3+12", 9, 10, 0,
        3, "5+10", 6, 0, 6, 11, 6, "5+10", 1,
        11, 5, 13, 14, 9, 5, 10, 9, 6,
        12, 14, 11, 10, 12, 3, "5+10", 9, 5,
        1, 0, 8, 5, 8, 9, 5, 12, 6]
      sources: [25]
      drains: [0, 18, 23, 29, 53, 72, 74, 76]
    solution: [
      2, 12, 0, 12, 6, 10, 10, 12, 6,
      0, "3+12", 10, 10, "6+9", 12, 5, 5, 0,
      4, 0, 12, 12, 3, 4, 0, 5, 7,
      5, 5, 4, 0, "6+9", 5, 5, 5, 9,
      7, 14, "5+10", 10, 14, "6+9", 12, 5, 0,
      3, "5+10", 9, 0, 3, 13, 3, "5+10", 8,
      11, 5, 13, 14, 9, 5, 10, 3, 12,
      6, 11, 14, 10, 12, 3, "5+10", 12, 5,
      1, 0, 1, 5, 1, 9, 5, 3, 9]
    difficulty: 42
    origin: {generator: 2, seed: 3639278330603057, index: 2, attempt: 0, options: {size: "9x9", kind: "drains", crossovers: 4, double-bends: 4, max-technique: "look-ahead", difficulty: "38-46"}}
  - id: junctions-003
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      cells: [
        1, 0, 3, 10, 3, 3, 10, 0, 8,
        10, 0, 5, 6, 13, "5+10", 12, 12, 9,
        9, 5, "5+10", 3, 12, 10, "5+10", 6, 3,
        10, "3+12", 13, "5+10", 9, 10, 5, 14, 10,
        3, 13, 10, 13, "6+9", 13, 5, 3, 10,
        4, 5, "3+12", 12, 0, 12, 5, 0, 10,
        0, 10, 10, 0, 6, 6, 11, 4, 0,
        5, 5, 3, 4, "6+9", 10, 12, 0, 11,
        4, 12, 13, 11, 5, 12, 2, 11, 9]
      sources: [61]
      drains: [0, 8, 23, 45, 48, 66, 72, 78]
    solution: [
      4, 0, 6, 10, 12, 3, 10, 0, 4,
      5, 0, 5, 6, 7, "5+10", 12, 6, 9,
      3, 10, "5+10", 12, 3, 10, "5+10", 9, 3,
      10, "6+9", 11, "5+10", 12, 10, 5, 14, 10,
      6, 13, 10, 7, "6+9", 13, 5, 3, 10,
      1, 5, "6+9", 9, 0, 12, 5, 0, 10,
      0, 5, 5, 0, 6, 6, 11, 8, 0,
      5, 5, 3, 8, "3+12", 5, 12, 0, 11,
      2, 9, 13, 11, 5, 3, 8, 11, 9]
    difficulty: 48
    origin: {generator: 2, seed: 3639278330603057, index: 3, attempt: 0, options: {size: "9x9", kind: "drains", crossovers: 4, double-bends: 4, max-technique: "look-ahead", difficulty: "47-54"}}
  - id: junctions-004
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      cells: [
        7, 3, 5, 1, 11, 12, 3, 13, 14,
        6, 6, 12, "6+9", 11, "5+10", 3, "6+9", 7,
        5, 6, 5, 10, 12, 10, 0, 3, 12,
        9, "5+10", 13, 10, "5+10", 5, 12, 0, 9,
        9, 11, "5+10", 4, 12, 5, 7, 10, 12,
        0, 10, 5, 9, 5, 8, 11, 6, 0,
        8, 11, 10, "6+9", 11, "6+9", 10, 5, 6,
        13, 4, 2, 0, 3, 5, 2, 14, 3,
        6, 12, 7, 6, 11, 0, 8, 6, 10]
      sources: [33]
      drains: [3, 39, 50, 54, 64, 65, 69, 78]
    solution: [
      7, 6, 10, 8, 11, 12, 3, 13, 14,
      6, 9, 12, "3+12", 11, "5+10", 3, "3+12", 7,
      5, 6, 10, 10, 12, 10, 0, 3, 12,
      3, "5+10", 14, 10, "5+10", 10, 12, 0, 9,
      9, 7, "5+10", 8, 3, 10, 13, 10, 12,
      0, 5, 5, 9, 5, 2, 11, 12, 0,
      2, 13, 5, "6+9", 11, "3+12", 10, 5, 6,
      13, 1, 1, 0, 3, 5, 2, 13, 3,
      6, 12, 7, 6, 11, 0, 2, 9, 10]
    difficulty: 55
    origin: {generator: 2, seed: 3639278330603057, index: 4, attempt: 0, options: {size: "9x9", kind: "drains", crossovers: 4, double-bends: 4, max-technique: "look-ahead", difficulty: "55-63"}}
  - id: junctions-005
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      cells: [
        9, 9, 14, 3, 10, 5, 10, 9, 5,
        10, 9, 14, "5+10", 6, 10, 13, 5, 7,
        10, 10, 12, 9, 2, 0, 9, 10, 5,
        10, 9, "3+12", 9, 6, 5, 5, "5+10", 4,
        10, "6+9", 6, "5+10", 10, 11, 3, 5, 0,
        4, 5, "3+12", 0, 6, 3, 3, 6, 9,
        6, 14, 6, 0, 3, 7, 10, 10, 6,
        2, 9, "5+10", 9, 0, 5, 12, "6+9", 9,
        9, 12, 4, 12, 5, 12, 12, 5, 10]
      sources: [40]
      drains: [13, 22, 35, 36, 45, 49, 63, 74]
    solution: [
      6, 12, 14, 6, 10, 10, 10, 12, 5,
      5, 3, 14, "5+10", 12, 10, 13, 5, 7,
      5, 10, 3, 9, 1, 0, 9, 5, 5,
      5, 9, "3+12", 9, 6, 10, 10, "5+10", 8,
      5, "3+12", 6, "5+10", 5, 11, 3, 5, 0,
      1, 5, "3+12", 0, 3, 12, 3, 3, 12,
      6, 14, 12, 0, 3, 7, 10, 10, 9,
      1, 3, "5+10", 12, 0, 5, 12, "3+12", 9,
      9, 12, 1, 3, 10, 9, 12, 5, 10]
    difficulty: 67
    origin: {generator: 2, seed: 3639278330603057, index: 5, attempt: 0, options: {size: "9x9", kind: "drains", crossovers: 4, double-bends: 4, max-technique: "look-ahead", difficulty: "64-71"}}
  - id: junctions-006
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      cells: [
        0, 8, 0, 6, 14, 12, 10, 12, 7,
        9, 13, 5, 10, 10, "5+10", 13, 3, 6,
        3, 10, 8, "5+10", 10, 9, 10, 14, 5,
        13, 6, 3, 12, 2, 4, 11, 3, 10,
        12, 14, "5+10", 9, 0, 11, 5, 12, 9,
        6, "5+10", 9, 6, 11, "3+12", 0, "3+12", 9,
        12, 12, 0, 10, 3, 3, 4, 5, 10,
        14, 5, 5, "6+9", 3, 9, 9, "6+9", 10,
        4, 0, 6, 6, 11, 4, 9, 10, 1]
      sources: [68]
      drains: [1, 20, 31, 32, 60, 72, 77, 80]
    solution: [
      0, 4, 0, 6, 14, 6, 10, 12, 7,
      9, 7, 10, 10, 10, "5+10", 14, 9, 6,
      3, 5, 2, "5+10", 10, 9, 5, 14, 5,
      13, 3, 12, 6, 8, 2, 11, 12, 10,
      6, 14, "5+10", 9, 0, 11, 5, 3, 12,
      3, "5+10", 9, 6, 11, "6+9", 0, "6+9", 9,
      6, 9, 0, 10, 3, 6, 8, 5, 10,
      7, 10, 10, "3+12", 6, 9, 6, "6+9", 10,
      1, 0, 6, 3, 11, 8, 3, 10, 8]
    difficulty: 74
    origin: {generator: 2, seed: 3639278330603057, index: 6, attempt: 0, options: {size: "9x9", kind: "drains", crossovers: 4, double-bends: 4, max-technique: "look-ahead", difficulty: "72-80"}}
  - id: drips-001
    family: pipes
    layout:
      width: 5
      height: 5
      kind: drains
      wrap: false
      leaks: true
      cells: [
        0, 10, 13, 8, 1,
        5, 10, 7, 5, 12,
        4, 3, 2, 3, 5,
        3, 0, 6, 5, 14,
        9, 14, 10, 5, 3]
      sources: [14]
      drains: [5, 15]
    solution: [
      0, 10, 13, 8, 1,
      10, 10, 14, 10, 12,
      4, 3, 2, 3, 5,
      6, 0, 6, 5, 7,
      3, 11, 10, 10, 9]
    difficulty: 13
    origin: {generator: 2, seed: 4653765683417877, index: 1, attempt: 0, options: {size: "5x5", drains: 2, leaks: true, max-technique: "dead-end", difficulty: "10-17"}}
  - id: drips-002
    family: pipes
    layout:
      width: 5
      height: 5
      kind: drains
      wrap: false
      leaks: true
      cells: [
        12, 3, 6, 12, 7,
        2, 10, 4, 0, 9,
        12, 11, 7, 12, 10,
        10, 0, 1, 13, 1,
        5, 5, 14, 11, 2]
      sources: [21]
      drains: [0, 19]
    solution: [
      6, 12, 6, 12, 7,
      2, 5, 4, 0, 9,
      12, 11, 14, 12, 10,
      10, 0, 1, 7, 8,
      5, 10, 11, 11, 2]
    difficulty: 18
    origin: {generator: 2, seed: 4653765683417877, index: 2, attempt: 0, options: {size: "5x5", drains: 2, leaks: true, max-technique: "dead-end", difficulty: "18-26"}}
  - id: drips-003
    family: pipes
    layout:
      width: 5
      height: 5
      kind: drains
      wrap: false
      leaks: true
      cells: [
        8, 0, 0, 1, 12,
        9, 12, 12, 2, 5,
        9, 13, 5, 6, 5,
        12, 1, 4, 13, 5,
        11, 10, 6, 11, 12]
      sources: [0]
      drains: [6, 22]
    solution: [
      4, 0, 0, 1, 12,
      3, 12, 12, 2, 5,
      9, 11, 10, 12, 5,
      12, 1, 4, 7, 5,
      11, 10, 3, 13, 12]
    difficulty: 27
    origin: {generator: 2, seed: 4653765683417877, index: 3, attempt: 0, options: {size: "5x5", drains: 2, leaks: true, max-technique: "dead-end", difficulty: "27-34"}}
  - id: drips-004
    family: pipes
    layout:
      width: 5
      height: 5
      kind: drains
      wrap: false
      leaks: true
      cells: [
        10, 11, 1, 9, 11,
        9, 4, 13, 0, 5,
        4, 4, 3, 5, 13,
        9, 5, 13, 3, 10,
        3, 5, 12, 6, 12]
      sources: [12]
      drains: [3, 11]
    solution: [
      10, 11, 1, 3, 13,
      9, 4, 13, 0, 5,
      4, 2, 12, 5, 13,
      9, 5, 11, 12, 5,
      3, 5, 12, 3, 9]
    difficulty: 36
    origin: {generator: 2, seed: 4653765683417877, index: 4, attempt: 0, options: {size: "5x5", drains: 2, leaks: true, max-technique: "dead-end", difficulty: "35-43"}}
  - id: drips-005
    family: pipes
    layout:
      width: 5
      height: 5
      kind: drains
      wrap: false
      leaks: true
      cells: [
        2, 10, 10, 11, 10,
        1, 5, 10, 5, 12,
        8, 5, 9, 5, 1,
        3, 10, 10, 5, 11,
        10, 10, 3, 14, 3]
      sources: [14]
      drains: [0, 12]
    solution: [
      2, 10, 10, 13, 10,
      1, 5, 10, 5, 12,
      8, 5, 12, 5, 4,
      3, 10, 5, 5, 13,
      10, 10, 3, 11, 9]
    difficulty: 48
    origin: {generator: 2, seed: 4653765683417877, index: 5, attempt: 0, options: {size: "5x5", drains: 2, leaks: true, max-technique: "dead-end", difficulty: "44-51"}}
  - id: drips-006
    family: pipes
    layout:
      width: 5
      height: 5
      kind: drains
      wrap: false
      leaks: true
      cells: [
        5, 13, 1, 7, 6,
        11, 12, 8, 7, 9,
        10, 9, 13, 1, 10,
        10, 0, 10, 3, 4,
        5, 9, 14, 13, 4]
      sources: [24]
      drains: [15, 18]
    solution: [
      5, 13, 1, 7, 6,
      7, 12, 8, 7, 9,
      5, 3, 13, 1, 10,
      5, 0, 5, 6, 4,
      5, 9, 7, 11, 8]
    difficulty: 53
    origin: {generator: 2, seed: 4653765683417877, index: 6, attempt: 0, options: {size: "5x5", drains: 2, leaks: true, max-technique: "dead-end", difficulty: "52-60"}}
  - id: floods-001
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      leaks: true
      cells: [
        2, 13, 12, 1, 7, 10, 1, 13, 11,
        0, 2, 5, 0, 0, 3, 12, 6, 13,
        9, 5, 6, 1, 6, 4, 5, 9, 5,
        5, 7, 14, 10, 14, 11, 3, 12, 11,
        10, 12, 2, 0, 8, 5, 3, 11, 5,
        14, 0, 6, 5, 0, 3, 3, 1, 3,
        11, 7, 6, 0, 12, 4, 11, 12, 6,
        5, 5, 9, 2, 11, 1, 5, 5, 10,
        5, 8, 10, 3, 8, 12, 14, 0, 4]
      sources: [32]
      drains: [14, 40, 47, 48, 51, 72, 73, 77]
    solution: [
      2, 13, 12, 1, 7, 10, 1, 13, 11,
      0, 2, 5, 0, 0, 3, 12, 6, 13,
      6, 10, 12, 1, 6, 4, 5, 9, 5,
      5, 7, 11, 10, 14, 14, 9, 12, 11,
      5, 12, 2, 0, 1, 5, 3, 11, 5,
      13, 0, 6, 10, 0, 3, 12, 1, 3,
      7, 14, 9, 0, 12, 4, 13, 12, 6,
      5, 5, 9, 2, 11, 1, 5, 5, 10,
      5, 1, 10, 3, 8, 6, 11, 0, 4]
    difficulty: 33
    origin: {generator: 2, seed: 6484183303182701, index: 1, attempt: 0, options: {size: "9x9", leaks: true, max-technique: "look-ahead", difficulty: "30-36"}}
  - id: floods-002
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      leaks: true
      cells: [
        7, 8, 2, 0, 2, 5, 10, 10, 9,
        2, 1, 3, 3, 8, 8, 0, 0, 11,
        5, 8, 14, 5, 5, 5, 14, 10, 14,
        11, 5, 3, 4, 3, 2, 14, 3, 2,
        5, 6, 2, 4, 5, 11, 5, 10, 0,
        10, 4, 10, 13, 7, 1, 7, 8, 10,
        6, 0, 12, 4, 13, 14, 14, 1, 12,
        1, 6, 10, 7, 3, 4, 14, 5, 4,
        9, 13, 3, 2, 10, 4, 6, 6, 5]
      sources: [71]
      drains: [4, 10, 18, 35, 46, 54, 74, 77]
    solution: [
      7, 8, 2, 0, 2, 10, 10, 10, 12,
      2, 2, 12, 3, 8, 8, 0, 0, 13,
      5, 8, 7, 10, 10, 10, 14, 10, 13,
      7, 10, 9, 4, 3, 2, 7, 3, 1,
      5, 6, 2, 4, 5, 11, 5, 10, 0,
      5, 2, 10, 14, 14, 1, 13, 8, 10,
      3, 0, 12, 4, 7, 14, 13, 1, 12,
      1, 6, 10, 11, 9, 4, 7, 10, 8,
      9, 7, 12, 2, 10, 2, 9, 6, 5]
    difficulty: 43
    origin: {generator: 2, seed: 6484183303182701, index: 2, attempt: 0, options: {size: "9x9", leaks: true, max-technique: "look-ahead", difficulty: "37-44"}}
  - id: floods-003
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      leaks: true
      cells: [
        9, 10, 6, 5, 11, 3, 5, 5, 13,
        4, 0, 13, 13, 10, 3, 10, 5, 10,
        6, 2, 7, 5, 12, 0, 4, 9, 10,
        5, 2, 5, 9, 0, 12, 4, 15, 9,
        6, 14, 10, 5, 6, 6, 0, 10, 14,
        10, 3, 3, 1, 5, 6, 3, 8, 11,
        5, 5, 7, 5, 0, 9, 3, 5, 5,
        3, 13, 11, 10, 9, 8, 4, 2, 6,
        10, 1, 4, 14, 3, 5, 11, 12, 10]
      sources: [35]
      drains: [1, 2, 9, 24, 43, 69, 72, 74]
    solution: [
      6, 10, 12, 5, 11, 6, 10, 10, 14,
      1, 0, 7, 14, 10, 9, 10, 5, 5,
      6, 2, 13, 5, 12, 0, 2, 12, 5,
      5, 2, 5, 9, 0, 12, 4, 15, 9,
      6, 14, 5, 5, 6, 6, 0, 5, 14,
      10, 6, 9, 1, 5, 6, 3, 8, 11,
      5, 5, 7, 5, 0, 9, 3, 5, 5,
      6, 11, 14, 10, 12, 8, 4, 2, 6,
      5, 1, 1, 14, 3, 10, 13, 12, 10]
    difficulty: 49
    origin: {generator: 2, seed: 6484183303182701, index: 3, attempt: 0, options: {size: "9x9", leaks: true, max-technique: "look-ahead", difficulty: "45-51"}}
  - id: floods-004
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      leaks: true
      cells: [
        8, 8, 7, 4, 4, 6, 7, 5, 12,
        7, 5, 6, 2, 10, 10, 9, 0, 2,
        11, 0, 12, 5, 11, 15, 0, 3, 1,
        14, 13, 1, 10, 0, 3, 10, 14, 3,
        11, 5, 2, 6, 5, 8, 6, 8, 5,
        2, 2, 3, 6, 3, 11, 0, 3, 3,
        1, 9, 12, 2, 9, 14, 1, 10, 4,
        5, 10, 9, 9, 13, 1, 14, 6, 1,
        6, 5, 5, 5, 7, 11, 6, 5, 4]
      sources: [78]
      drains: [0, 14, 15, 17, 25, 45, 46, 80]
    solution: [
      4, 8, 7, 4, 4, 6, 14, 10, 12,
      7, 10, 12, 2, 10, 5, 9, 0, 1,
      7, 0, 3, 10, 11, 15, 0, 12, 1,
      7, 14, 1, 10, 0, 3, 10, 11, 12,
      13, 5, 2, 6, 5, 8, 6, 8, 5,
      1, 1, 3, 6, 3, 11, 0, 6, 9,
      1, 9, 12, 2, 9, 14, 1, 5, 4,
      5, 10, 9, 9, 13, 1, 7, 9, 1,
      6, 5, 5, 5, 7, 11, 3, 10, 8]
    difficulty: 52
    origin: {generator: 2, seed: 6484183303182701, index: 4, attempt: 0, options: {size: "9x9", leaks: true, max-technique: "look-ahead", difficulty: "52-59"}}
  - id: floods-005
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      leaks: true
      cells: [
        5, 10, 3, 5, 5, 13, 10, 10, 12,
        2, 10, 10, 8, 1, 15, 8, 7, 1,
        7, 10, 9, 5, 1, 1, 0, 6, 6,
        10, 2, 8, 6, 3, 4, 3, 5, 9,
        10, 5, 1, 12, 5, 3, 4, 1, 7,
        11, 5, 3, 9, 1, 1, 1, 2, 10,
        4, 10, 10, 4, 1, 10, 7, 14, 10,
        5, 10, 13, 11, 10, 14, 5, 9, 2,
        2, 8, 10, 5, 4, 6, 10, 5, 9]
      sources: [58]
      drains: [8, 9, 13, 23, 52, 54, 64, 76]
    solution: [
      5, 10, 6, 10, 10, 14, 10, 10, 9,
      4, 10, 5, 8, 2, 15, 8, 7, 1,
      7, 10, 9, 5, 1, 1, 0, 6, 6,
      5, 2, 8, 6, 3, 4, 3, 5, 9,
      5, 5, 1, 12, 5, 3, 4, 1, 7,
      7, 10, 12, 9, 1, 1, 1, 4, 10,
      1, 10, 5, 4, 2, 10, 11, 13, 10,
      5, 10, 11, 14, 10, 14, 10, 9, 2,
      2, 8, 10, 5, 2, 9, 10, 5, 9]
    difficulty: 67
    origin: {generator: 2, seed: 6484183303182701, index: 5, attempt: 0, options: {size: "9x9", leaks: true, max-technique: "look-ahead", difficulty: "60-67"}}
  - id: floods-006
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      leaks: true
      cells: [
        5, 4, 6, 11, 5, 2, 4, 9, 5,
        9, 5, 14, 0, 1, 10, 14, 6, 0,
        0, 6, 6, 5, 10, 7, 12, 5, 10,
        3, 5, 10, 12, 0, 5, 0, 13, 2,
        12, 3, 5, 4, 14, 6, 10, 2, 10,
        7, 5, 10, 13, 6, 8, 5, 6, 9,
        9, 2, 2, 13, 0, 5, 13, 3, 0,
        5, 12, 1, 11, 1, 8, 7, 9, 12,
        10, 9, 13, 12, 13, 5, 12, 10, 9]
      sources: [48]
      drains: [7, 15, 22, 35, 41, 44, 54, 68]
    solution: [
      5, 4, 6, 11, 5, 2, 4, 12, 5,
      9, 5, 14, 0, 1, 10, 14, 9, 0,
      0, 6, 6, 5, 10, 14, 9, 5, 10,
      3, 5, 10, 12, 0, 5, 0, 13, 4,
      12, 3, 5, 4, 7, 9, 10, 2, 5,
      14, 10, 10, 14, 9, 8, 5, 6, 9,
      9, 2, 2, 13, 0, 5, 14, 9, 0,
      5, 12, 1, 7, 1, 2, 13, 9, 12,
      10, 9, 13, 3, 11, 10, 9, 10, 9]
    difficulty: 71
    origin: {generator: 2, seed: 6484183303182701, index: 6, attempt: 0, options: {size: "9x9", leaks: true, max-technique: "look-ahead", difficulty: "68-74"}}
  - id: floods-007
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      leaks: true
      cells: [
        5, 2, 4, 6, 8, 6, 1, 12, 3,
        0, 4, 14, 11, 1, 12, 5, 3, 10,
        11, 8, 4, 7, 1, 11, 4, 5, 4,
        9, 0, 3, 6, 1, 11, 9, 4, 5,
        0, 11, 5, 0, 7, 4, 5, 10, 0,
        2, 13, 9, 0, 1, 2, 14, 15, 8,
        0, 5, 1, 3, 11, 3, 0, 10, 6,
        5, 14, 8, 10, 9, 13, 10, 6, 14,
        9, 3, 10, 10, 13, 0, 6, 6, 6]
      sources: [29]
      drains: [10, 11, 21, 26, 34, 41, 43, 45]
    solution: [
      5, 2, 4, 6, 8, 6, 1, 6, 12,
      0, 2, 14, 14, 1, 6, 10, 9, 5,
      11, 8, 4, 7, 1, 13, 4, 5, 1,
      9, 0, 6, 9, 1, 7, 12, 4, 5,
      0, 11, 5, 0, 7, 1, 5, 5, 0,
      2, 14, 9, 0, 1, 2, 11, 15, 8,
      0, 5, 1, 3, 11, 3, 0, 5, 6,
      5, 7, 8, 10, 6, 14, 10, 9, 14,
      9, 3, 10, 10, 11, 0, 6, 6, 6]
    difficulty: 77
    origin: {generator: 2, seed: 6484183303182701, index: 7, attempt: 0, options: {size: "9x9", leaks: true, max-technique: "look-ahead", difficulty: "75-82"}}
  - id: floods-008
    family: pipes
    layout:
      width: 9
      height: 9
      kind: drains
      wrap: false
      leaks: true
      cells: [
        4, 11, 10, 1, 1, 5, 9, 2, 13,
        2, 5, 12, 0, 6, 10, 6, 10, 3,
        10, 12, 5, 13, 9, 2, 10, 12, 11,
        3, 1, 2, 11, 0, 9, 5, 0, 9,
        3, 10, 14, 9, 8, 10, 10, 7, 13,
        4, 1, 1, 1, 8, 0, 9, 9, 6,
        5, 8, 0, 12, 13, 3, 4, 10, 13,
        10, 5, 0, 14, 0, 9, 10, 11, 8,
        3, 8, 3, 7, 1, 5, 6, 14, 3]
      sources: [79]
      drains: [0, 3, 36, 37, 49, 76, 78, 80]
    solution: [
      2, 14, 10, 8, 1, 5, 9, 2, 13,
      2, 5, 12, 0, 6, 10, 12, 10, 3,
      10, 3, 10, 14, 9, 2, 5, 12, 11,
      3, 1, 2, 13, 0, 9, 5, 0, 9,
      3, 10, 14, 9, 8, 10, 5, 7, 13,
      4, 1, 1, 1, 4, 0, 3, 12, 6,
      5, 8, 0, 6, 11, 12, 4, 5, 13,
      10, 5, 0, 13, 0, 3, 10, 13, 8,
      3, 8, 3, 11, 8, 5, 3, 11, 12]
    difficulty: 84
    origin: {generator: 2, seed: 6484183303182701, index: 8, attempt: 0, options: {size: "9x9", leaks: true, max-technique: "look-ahead", difficulty: "83-90"}}
  - id: hex-bridges-001
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        1, 57, "24+36", 36, 9, 9, 8,
        "3+36", 35, 5, 16, 10, 56, 4,
        1, 42, "18+40", 18, "17+34", 1, "18+36",
        18, 32, 13, 9, 20, 10, 4,
        33, 37, "6+24", 26, 14, 36, 32,
        2, 4, 8, 46, "9+18", 19, 32,
        4, 36, 18, 25, 9, 24, 1]
      sources: [45]
    solution: [
      1, 57, "9+48", 9, 9, 9, 8,
      "18+33", 14, 20, 32, 17, 56, 16,
      2, 21, "9+34", 9, "10+20", 2, "18+36",
      18, 32, 52, 18, 17, 10, 4,
      3, 25, "6+24", 38, 35, 9, 8,
      2, 2, 1, 29, "9+36", 41, 8,
      1, 9, 9, 11, 9, 12, 4]
    difficulty: 43
    origin: {generator: 2, seed: 6284840311172359, index: 1, attempt: 0, options: {size: "7x7", grid: "hex", crossovers: 4, double-bends: 3, max-technique: "look-ahead", difficulty: "40-47"}}
  - id: hex-bridges-002
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        32, 50, "24+33", 4, 4, 20, 3,
        44, 6, 45, 36, 9, "6+33", 34,
        1, "17+36", 17, 11, 4, 25, 9,
        33, 50, 34, 17, 2, "20+40", 2,
        48, 36, "3+40", "20+40", 34, 35, 50,
        20, 24, 12, 17, "9+20", 6, 10,
        4, 16, 17, 34, 3, 2, 8]
      sources: [3]
    solution: [
      1, 25, "24+33", 8, 1, 40, 48,
      50, 3, 45, 9, 9, "6+24", 20,
      2, "17+36", 40, 37, 8, 50, 18,
      3, 44, 20, 20, 2, "5+34", 8,
      33, 9, "12+34", "17+34", 40, 49, 44,
      20, 48, 6, 20, "5+18", 12, 20,
      2, 2, 5, 10, 3, 8, 2]
    difficulty: 51
    origin: {generator: 2, seed: 6284840311172359, index: 2, attempt: 0, options: {size: "7x7", grid: "hex", crossovers: 4, double-bends: 3, max-technique: "look-ahead", difficulty: "48-56"}}
  - id: hex-bridges-003
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        1, 10, 52, 32, 1, "20+40", 5,
        "9+36", 48, 40, 20, 17, 36, 5,
        4, 49, "24+36", 2, 52, 38, 48,
        2, 52, 22, "18+33", "10+36", 23, 8,
        8, 18, 4, 48, 38, "9+36", 8,
        14, "6+48", 37, 19, 52, 9, 48,
        32, 40, 8, 2, 24, 8, 8]
      sources: [10]
    solution: [
      32, 17, 41, 8, 1, "17+40", 40,
      "18+36", 48, 5, 40, 34, 36, 20,
      2, 7, "24+36", 32, 52, 52, 6,
      1, 26, 37, "12+18", "5+18", 29, 8,
      32, 18, 16, 6, 19, "9+18", 8,
      7, "3+24", 25, 26, 19, 9, 24,
      1, 10, 2, 2, 3, 8, 2]
    difficulty: 57
    origin: {generator: 2, seed: 6284840311172359, index: 3, attempt: 0, options: {size: "7x7", grid: "hex", crossovers: 4, double-bends: 3, max-technique: "look-ahead", difficulty: "57-64"}}
  - id: hex-bridges-004
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        32, 36, "3+48", 9, 18, 10, 4,
        20, 50, 7, 10, 40, "10+36", 48,
        34, 48, 48, 10, 32, 54, 40,
        "6+48", 5, 32, 7, "20+40", "17+36", 33,
        10, 6, 40, "6+40", 24, 2, 50,
        17, 7, 3, 8, 7, 20, 4,
        33, 18, "5+10", 2, 16, 40, 4]
      sources: [16]
    solution: [
      1, 9, "24+33", 9, 9, 40, 32,
      17, 11, 28, 17, 40, "17+36", 12,
      34, 48, 3, 10, 32, 54, 20,
      "6+48", 20, 32, 49, "10+20", "5+18", 24,
      34, 6, 17, "6+40", 6, 2, 50,
      20, 35, 24, 4, 49, 10, 4,
      3, 9, "5+10", 8, 2, 5, 8]
    difficulty: 67
    origin: {generator: 2, seed: 6284840311172359, index: 4, attempt: 0, options: {size: "7x7", grid: "hex", crossovers: 4, double-bends: 3, max-technique: "look-ahead", difficulty: "65-73"}}
  - id: hex-bridges-005
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 6, 34, "5+10", 11, 19, 34,
        "6+24", 7, 32, 57, 34, 36, 34,
        1, 20, 40, 1, 52, 32, "18+36",
        52, 3, "18+33", 40, 32, 36, 8,
        48, "20+40", 5, 2, "5+10", 45, 3,
        20, 12, 3, 11, 35, "3+24", 33,
        32, 33, 4, 12, 1, 2, 16]
      sources: [16]
    solution: [
      32, 48, 17, "17+40", 25, 41, 40,
      "6+33", 14, 2, 39, 40, 36, 20,
      32, 5, 40, 16, 52, 4, "18+36",
      52, 33, "6+9", 10, 4, 18, 4,
      3, "20+40", 20, 1, "17+40", 27, 24,
      34, 6, 48, 50, 7, "3+24", 24,
      1, 12, 2, 6, 4, 2, 2]
    difficulty: 77
    origin: {generator: 2, seed: 6284840311172359, index: 5, attempt: 0, options: {size: "7x7", grid: "hex", crossovers: 4, double-bends: 3, max-technique: "look-ahead", difficulty: "74-81"}}
  - id: hex-bridges-006
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        16, 34, 7, "18+33", 8, 6, 32,
        33, "10+36", 3, 38, 8, 41, 1,
        24, 37, 34, 10, 40, "10+20", 30,
        17, 33, 32, "10+48", 25, "18+36", 1,
        20, 12, 1, 44, "3+20", 11, 17,
        26, 42, 8, 4, 29, 32, 16,
        16, "17+40", 9, 16, 48, 20, 32]
      sources: [21]
    solution: [
      1, 40, 49, "9+48", 8, 33, 8,
      33, "10+36", 6, 52, 32, 52, 16,
      33, 44, 20, 34, 5, "5+10", 30,
      20, 6, 1, "5+24", 25, "9+18", 8,
      34, 48, 1, 11, "10+33", 11, 40,
      38, 21, 8, 32, 53, 8, 4,
      1, "5+10", 9, 8, 6, 5, 8]
    difficulty: 90
    origin: {generator: 2, seed: 6284840311172359, index: 6, attempt: 0, options: {size: "7x7", grid: "hex", crossovers: 4, double-bends: 3, max-technique: "look-ahead", difficulty: "82-90"}}
