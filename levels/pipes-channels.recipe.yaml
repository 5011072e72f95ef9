# Crossovers, double bends and leaks, each first by itself on a small board.
# lvl-gen --recipe levels/pipes-channels.recipe.yaml -o levels/pipes-channels.yaml
lvlkit-recipe: 2
title: Bridges and leaks
seed: 1
generators: {pipes: 2}
sections:
  - name: bridges
    family: pipes
    count: 4
    size: 4x4
    teaches: channels
    max-technique: fit
  - name: weave
    family: pipes
    count: 6
    size: 7x7
    crossovers: 5
    max-technique: dead-end
    difficulty: 20-70
    ramp: true
  - name: knots
    family: pipes
    count: 6
    kind: inlet-outlet
    size: 6x8
    crossovers: 3
    max-technique: look-ahead
    difficulty: 20-80
    ramp: true
  - name: double-bends
    family: pipes
    count: 6
    size: 6x6
    double-bends: 4
    max-technique: look-ahead
    difficulty: 30-90
    ramp: true
  - name: junctions
    family: pipes
    count: 6
    kind: drains
    size: 9x9
    crossovers: 4
    double-bends: 4
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true
  - name: drips
    family: pipes
    count: 6
    leaks: true
    size: 5x5
    drains: 2
    max-technique: dead-end
    difficulty: 10-60
    ramp: true
  - name: floods
    family: pipes
    count: 8
    leaks: true
    size: 9x9
    max-technique: look-ahead
    difficulty: 30-90
    ramp: true
  - name: hex-bridges
    family: pipes
    count: 6
    grid: hex
    size: 7x7
    crossovers: 4
    double-bends: 3
    max-technique: look-ahead
    difficulty: 40-90
    ramp: true
