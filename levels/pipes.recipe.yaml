# A campaign from the first turn to every twist at once. Each world opens with a small board that shows
# its idea, which is also the rest after the peak of the world before. No level needs more than a
# short look-ahead, and none needs that before it has been taught.
# lvl-gen --recipe levels/pipes.recipe.yaml -o levels/pipes.yaml
# lvl-pack stats levels/pipes.yaml -o curve.svg
lvlkit-recipe: 2
title: Pipes
seed: 1
generators: {pipes: 2}
sections:
  - name: first-turn
    world: First turns
    title: First turn
    intro: Tap a piece to turn it. Join every piece to the pump, and leave no end open.
    id: first-turn
    family: pipes
    size: 3x3
    par: 1
    max-technique: fit
    difficulty: 1-40
  - name: the-rim
    world: First turns
    title: The rim
    intro: No pipe may point at the rim, so start with the corners and the edges.
    id: the-rim
    family: pipes
    size: 3x3
    par: 5
    teaches: fit
  - name: first-turns
    world: First turns
    title: First turns {number}
    family: pipes
    count: 4
    size: 3x3..4x4
    max-technique: fit
    ramp: true
  - name: basics
    world: First turns
    title: Basics {number}
    family: pipes
    count: 10
    size: 4x4..5x6
    max-technique: fit
    difficulty: 20-80
    ramp: true

  - name: first-dead-end
    world: Dead ends
    title: First dead end
    intro: Two ends that face each other would stay dry, and pipes never close a loop.
    id: first-dead-end
    family: pipes
    size: 4x4
    teaches: dead-end
  - name: dead-ends
    world: Dead ends
    title: Dead ends {number}
    family: pipes
    count: 19
    size: 5x5..7x7
    teaches: dead-end

  - name: first-lock
    world: Rust
    title: First lock
    intro: A locked piece cannot turn. It already faces the right way, so build on it.
    id: first-lock
    family: pipes
    size: 4x4
    locked: 1
    teaches: locks
    max-technique: fit
  - name: locks
    world: Rust
    title: Locks {number}
    family: pipes
    count: 19
    size: 5x5..9x8
    locked: 2..6
    teaches: locks
    max-technique: dead-end
    difficulty: 30-80
    ramp: true

  - name: first-wall
    world: The walled garden
    title: First wall
    intro: Water cannot cross a wall. Treat it as you treat the rim.
    id: first-wall
    family: pipes
    size: 4x4
    walls: 1
    teaches: walls
    max-technique: fit
  - name: walls
    world: The walled garden
    title: Walls {number}
    family: pipes
    count: 19
    size: 5x5..9x9
    walls: 3..8
    teaches: walls
    max-technique: dead-end
    difficulty: 40-90
    ramp: true

  - name: two-pumps
    world: The pump house
    title: Two pumps
    intro: Every piece needs water, and any pump will do.
    id: two-pumps
    family: pipes
    size: 5x5
    pumps: 2
    max-technique: fit
    difficulty: 1-40
  - name: pumps
    world: The pump house
    title: Pumps {number}
    family: pipes
    count: 19
    size: 6x6..11x11
    pumps: 2..4
    max-technique: dead-end
    difficulty: 40-80
    ramp: true

  - name: first-look-ahead
    world: Second thoughts
    title: First look-ahead
    intro: When nothing is certain, suppose that a piece faces one way, and see what goes wrong.
    id: first-look-ahead
    family: pipes
    size: 5x5
    teaches: look-ahead
  - name: looking-ahead
    world: Second thoughts
    title: Looking ahead {number}
    family: pipes
    count: 15
    size: 6x6..8x8
    teaches: look-ahead

  - name: first-drains
    world: The drains
    title: First drains
    intro: Only the drains need water. Some pieces are spares and stay dry, but nothing may leak.
    id: first-drains
    family: pipes
    size: 4x4
    kind: drains
    drains: 2
    max-technique: fit
    difficulty: 1-40
  - name: drains
    world: The drains
    title: Drains {number}
    family: pipes
    count: 19
    size: 6x6..10x10
    kind: drains
    max-technique: look-ahead
    difficulty: 20-54
    ramp: true

  - name: first-path
    world: One long pipe
    title: First path
    intro: Lead one pipe from the pump to the drain. It may not branch.
    id: first-path
    family: pipes
    size: 4x4
    kind: inlet-outlet
    max-technique: fit
    difficulty: 1-40
  - name: paths
    world: One long pipe
    title: Paths {number}
    family: pipes
    count: 19
    size: 6x6..10x10
    kind: inlet-outlet
    max-technique: look-ahead
    difficulty: 20-62
    ramp: true

  - name: first-wrap
    world: Round the world
    title: First wrap
    intro: A pipe that leaves by one rim comes back by the opposite one. Start from the locked pieces.
    id: first-wrap
    family: pipes
    size: 4x4
    locked: 3
    teaches: wrap
    max-technique: fit
    difficulty: 1-30
  - name: footholds
    world: Round the world
    title: Footholds {number}
    family: pipes
    count: 6
    size: 4x4..6x6
    locked: 3..2
    teaches: wrap
    max-technique: dead-end
    difficulty: 10-40
    ramp: true
  - name: wrap
    world: Round the world
    title: Wrap {number}
    family: pipes
    count: 14
    size: 7x7..11x11
    teaches: wrap
    max-technique: look-ahead
    difficulty: 30-70
    ramp: true

  - name: first-big-piece
    world: Machinery
    title: First big piece
    intro: A big piece covers four cells and turns as one.
    id: first-big-piece
    family: pipes
    size: 5x5
    bigs: 1
    max-technique: dead-end
    difficulty: 1-40
  - name: big-pieces
    world: Machinery
    title: Big pieces {number}
    family: pipes
    count: 6
    size: 7x7..9x9
    bigs: 1..4
    max-technique: dead-end
    difficulty: 30-70
    ramp: true
  - name: first-block
    world: Machinery
    title: First block
    intro: A block turns as one too, but its pipes need not be joined to each other.
    id: first-block
    family: pipes
    size: 8x8
    blocks: 1
    max-technique: dead-end
    difficulty: 30-60
  - name: machinery
    world: Machinery
    title: Machinery {number}
    family: pipes
    count: 14
    size: 9x9..15x15
    bigs: 1..3
    blocks: 2..4
    max-technique: look-ahead
    difficulty: 50-85
    ramp: true

  - name: first-crossover
    world: Flyovers
    title: First crossover
    intro: Two pipes can share a piece without mixing. Each needs its own water.
    id: first-crossover
    family: pipes
    size: 5x5
    teaches: channels
    max-technique: dead-end
    difficulty: 1-50
  - name: flyovers
    world: Flyovers
    title: Flyovers {number}
    family: pipes
    count: 19
    size: 8x8..15x15
    crossovers: 1..5
    double-bends: 1..4
    max-technique: look-ahead
    difficulty: 50-85
    ramp: true

  - name: first-honeycomb
    world: The honeycomb
    title: First honeycomb
    intro: A cell has six sides here, so a piece can face six ways.
    id: first-honeycomb
    family: pipes
    size: 4x4
    grid: hex
    max-technique: fit
    difficulty: 1-50
  - name: six-sides
    world: The honeycomb
    title: Six sides {number}
    family: pipes
    count: 19
    size: 7x7..15x15
    grid: hex
    max-technique: look-ahead
    difficulty: 50-85
    ramp: true

  - name: first-loops
    world: Lace
    title: First loops
    intro: There is no water. Every arm must meet another arm.
    id: first-loops
    family: pipes
    size: 6x6
    kind: loops
    symmetry: mirror
    max-technique: fit
    difficulty: 1-50
  - name: loops
    world: Lace
    title: Loops {number}
    family: pipes
    count: 15
    size: 10x10..22x22
    kind: loops
    symmetry: [mirror, rotate]
    max-technique: look-ahead
    difficulty: 60-95
    ramp: true

  - name: walled-wrap
    world: The waterworks
    title: Walled wrap
    intro: From here on the twists come together.
    id: walled-wrap
    family: pipes
    size: 7x7
    wrap: true
    walls: 6
    max-technique: dead-end
    difficulty: 20-50
  - name: hive
    world: The waterworks
    title: Hive {number}
    family: pipes
    count: 8
    size: 7x7..9x9
    grid: hex
    wrap: true
    max-technique: look-ahead
    difficulty: 40-70
    ramp: true
  - name: waterworks
    world: The waterworks
    title: Waterworks {number}
    family: pipes
    count: 6
    size: 9x9..12x12
    kind: drains
    pumps: 3
    walls: 6
    locked: 3
    max-technique: look-ahead
    difficulty: 40-70
    ramp: true
  - name: detours
    world: The waterworks
    title: Detours {number}
    family: pipes
    count: 6
    size: 10x10..12x12
    kind: inlet-outlet
    wrap: true
    walls: 6
    max-technique: look-ahead
    difficulty: 30-55
    ramp: true
  - name: everything
    world: The waterworks
    title: Everything {number}
    family: pipes
    count: 9
    size: 13x13..15x15
    wrap: true
    pumps: 2
    locked: 3
    walls: 6
    bigs: 2
    blocks: 2
    max-technique: look-ahead
    difficulty: 75-95
    ramp: true
