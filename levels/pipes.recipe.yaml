# Pipes from the first turn to every twist at once. Each twist arrives alone, on small easy boards.
# No level needs more than a short look-ahead, and none needs that before it has been taught.
# lvl-gen --recipe levels/pipes.recipe.yaml -o levels/pipes.yaml
lvlkit-recipe: 2
title: Pipes
seed: 1
generators: {pipes: 2}
sections:
  # Join every piece to the pump.
  - name: first-turns
    family: pipes
    count: 6
    size: 3x3
    max-technique: fit
    difficulty: 1-60
    ramp: true
  - name: basics
    family: pipes
    count: 10
    size: 4x4
    max-technique: fit
    difficulty: 1-70
    ramp: true

  # No way of facing may close pipes off from the pump, or close a loop.
  - name: dead-ends
    family: pipes
    count: 6
    size: 4x4
    min-technique: dead-end
    max-technique: dead-end
  - name: networks
    family: pipes
    count: 16
    size: 6x6
    max-technique: dead-end
    difficulty: 1-80
    ramp: true

  # A locked piece already faces the right way.
  - name: locks
    family: pipes
    count: 8
    size: 5x5
    locked: 4
    max-technique: dead-end
    difficulty: 1-40
    ramp: true
  - name: more-locks
    family: pipes
    count: 8
    size: 8x8
    locked: 6
    max-technique: dead-end
    difficulty: 30-80
    ramp: true

  # Water cannot cross a wall.
  - name: walls
    family: pipes
    count: 8
    size: 5x5
    walls: 4
    max-technique: dead-end
    difficulty: 1-40
    ramp: true
  - name: more-walls
    family: pipes
    count: 8
    size: 8x8
    walls: 8
    max-technique: dead-end
    difficulty: 30-80
    ramp: true

  # Each piece needs water from just one of the pumps.
  - name: two-pumps
    family: pipes
    count: 8
    size: 6x6
    pumps: 2
    max-technique: dead-end
    difficulty: 1-40
    ramp: true
  - name: many-pumps
    family: pipes
    count: 8
    size: 9x9
    pumps: 4
    max-technique: dead-end
    difficulty: 30-80
    ramp: true

  # Suppose that a piece faces one way, and see what goes wrong a few pieces on.
  - name: looking-ahead
    family: pipes
    count: 6
    size: 5x5
    min-technique: look-ahead
    max-technique: look-ahead

  # Only the drains need water. The other pieces are spares.
  - name: drains
    family: pipes
    count: 8
    size: 5x5
    kind: drains
    drains: 2
    max-technique: dead-end
    difficulty: 1-40
    ramp: true
  - name: more-drains
    family: pipes
    count: 12
    size: 8x8
    kind: drains
    max-technique: look-ahead
    difficulty: 25-85
    ramp: true

  # One unbranched pipe runs from the pump to the drain.
  - name: paths
    family: pipes
    count: 8
    size: 5x5
    kind: inlet-outlet
    max-technique: dead-end
    difficulty: 1-40
    ramp: true
  - name: long-paths
    family: pipes
    count: 12
    size: 8x8
    kind: inlet-outlet
    max-technique: look-ahead
    difficulty: 25-85
    ramp: true

  # A pipe that leaves by one rim comes back by the opposite one. Locks give a first foothold.
  - name: wrap
    family: pipes
    count: 8
    size: 4x4
    wrap: true
    locked: 2
    max-technique: dead-end
    difficulty: 1-30
    ramp: true
  - name: more-wrap
    family: pipes
    count: 12
    size: 7x7
    wrap: true
    max-technique: look-ahead
    difficulty: 15-80
    ramp: true

  # Four cells turn as one.
  - name: big-pieces
    family: pipes
    count: 8
    size: 5x5
    bigs: 1
    max-technique: dead-end
    difficulty: 1-40
    ramp: true
  - name: more-big-pieces
    family: pipes
    count: 8
    size: 8x8
    bigs: 4
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true
  - name: blocks
    family: pipes
    count: 8
    size: 5x5
    blocks: 1
    max-technique: dead-end
    difficulty: 1-40
    ramp: true
  - name: more-blocks
    family: pipes
    count: 8
    size: 8x8
    blocks: 4
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true

  # Six sides to a cell.
  - name: honeycomb
    family: pipes
    count: 8
    size: 4x4
    grid: hex
    max-technique: dead-end
    difficulty: 1-40
    ramp: true
  - name: more-honeycomb
    family: pipes
    count: 12
    size: 7x7
    grid: hex
    max-technique: look-ahead
    difficulty: 25-85
    ramp: true

  # There is no water. Every arm must meet an arm.
  - name: loops
    family: pipes
    count: 8
    size: 6x6
    kind: loops
    symmetry: mirror
    max-technique: fit
    difficulty: 1-60
    ramp: true
  - name: more-loops
    family: pipes
    count: 8
    size: 9x9
    kind: loops
    symmetry: rotate
    max-technique: look-ahead
    difficulty: 40-90
    ramp: true

  # Twists together.
  - name: walled-wrap
    family: pipes
    count: 8
    size: 9x9
    wrap: true
    walls: 8
    max-technique: look-ahead
    difficulty: 30-90
    ramp: true
  - name: waterworks
    family: pipes
    count: 8
    size: 10x10
    kind: drains
    pumps: 3
    walls: 6
    locked: 3
    max-technique: look-ahead
    difficulty: 40-90
    ramp: true
  - name: detours
    family: pipes
    count: 8
    size: 10x10
    kind: inlet-outlet
    wrap: true
    walls: 6
    max-technique: look-ahead
    difficulty: 40-90
    ramp: true
  - name: machinery
    family: pipes
    count: 8
    size: 10x10
    pumps: 2
    bigs: 3
    blocks: 3
    max-technique: look-ahead
    difficulty: 40-90
    ramp: true
  - name: honeycomb-drains
    family: pipes
    count: 8
    size: 8x8
    grid: hex
    kind: drains
    max-technique: look-ahead
    difficulty: 40-90
    ramp: true
  - name: honeycomb-paths
    family: pipes
    count: 8
    size: 8x8
    grid: hex
    kind: inlet-outlet
    max-technique: look-ahead
    difficulty: 40-90
    ramp: true
  - name: honeycomb-wrap
    family: pipes
    count: 8
    size: 8x8
    grid: hex
    wrap: true
    max-technique: look-ahead
    difficulty: 40-90
    ramp: true

  # The hardest of their kinds.
  - name: grand-networks
    family: pipes
    count: 8
    size: 14x14
    max-technique: look-ahead
    difficulty: 80-100
    ramp: true
  - name: grand-drains
    family: pipes
    count: 8
    size: 14x14
    kind: drains
    wrap: true
    max-technique: look-ahead
    difficulty: 80-100
    ramp: true
  - name: grand-paths
    family: pipes
    count: 8
    size: 14x14
    kind: inlet-outlet
    max-technique: look-ahead
    difficulty: 80-100
    ramp: true
  - name: everything
    family: pipes
    count: 8
    size: 14x14
    wrap: true
    pumps: 2
    locked: 3
    walls: 6
    bigs: 2
    blocks: 2
    max-technique: look-ahead
    difficulty: 70-100
    ramp: true
