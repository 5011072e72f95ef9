# Every grid, each first as a small network and then in a larger outline with another rule.
# lvl-gen --recipe levels/pipes-shapes.recipe.yaml -o levels/pipes-shapes.yaml
lvlkit-recipe: 2
title: Pipes in shapes
seed: 1
generators: {pipes: 2}
sections:
  - name: hearts
    family: pipes
    count: 4
    grid: square
    size: 9x9
    shape: heart
    max-technique: dead-end
    difficulty: 10-60
    ramp: true
  - name: keys
    family: pipes
    count: 4
    grid: square
    shape:
      - ".####........."
      - "######........"
      - "##..##########"
      - "##..##########"
      - "######...##.##"
      - ".####....##.##"
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true

  - name: hexagons
    family: pipes
    count: 4
    grid: hex
    size: 7x7
    shape: hexagon
    max-technique: dead-end
    difficulty: 10-60
    ramp: true
  - name: snowflakes
    family: pipes
    count: 4
    grid: hex
    size: 11x11
    shape: hexagon
    kind: loops
    symmetry: mirror
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true

  - name: diamonds
    family: pipes
    count: 4
    grid: octagonal
    size: 7x7
    shape: diamond
    max-technique: dead-end
    difficulty: 10-60
    ramp: true
  - name: crossings
    family: pipes
    count: 4
    grid: octagonal
    size: 8x8
    shape: cross
    wrap: true
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true

  - name: cube-circles
    family: pipes
    count: 4
    grid: cube
    size: 5x6
    shape: circle
    max-technique: dead-end
    difficulty: 10-60
    ramp: true
  - name: cube-hearts
    family: pipes
    count: 4
    grid: cube
    size: 7x8
    shape: heart
    kind: loops
    symmetry: mirror
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true

  - name: etrat-circles
    family: pipes
    count: 4
    grid: etrat
    size: 7x4
    shape: circle
    max-technique: dead-end
    difficulty: 10-60
    ramp: true
  - name: etrat-diamonds
    family: pipes
    count: 4
    grid: etrat
    size: 13x7
    shape: diamond
    kind: drains
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true

  - name: trihexagonal-hexagons
    family: pipes
    count: 4
    grid: trihexagonal
    size: 5x5
    shape: hexagon
    max-technique: dead-end
    difficulty: 10-60
    ramp: true
  - name: wreaths
    family: pipes
    count: 4
    grid: trihexagonal
    size: 7x8
    shape: ring
    pumps: 2
    walls: 6
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true

  - name: snub-circles
    family: pipes
    count: 4
    grid: snubsquare
    size: 3x3
    shape: circle
    max-technique: dead-end
    difficulty: 10-60
    ramp: true
  - name: pinwheels
    family: pipes
    count: 4
    grid: snubsquare
    size: 5x5
    shape: ring
    kind: loops
    symmetry: rotate
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true

  - name: triangles
    family: pipes
    count: 4
    grid: triangular
    size: 7x7
    shape: triangle
    max-technique: dead-end
    difficulty: 10-60
    ramp: true
  - name: triangle-paths
    family: pipes
    count: 4
    grid: triangular
    size: 9x10
    shape: hexagon
    kind: inlet-outlet
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true

  - name: rosettes
    family: pipes
    count: 4
    grid: rhombitrihexagonal
    size: 4x4
    shape: circle
    max-technique: dead-end
    difficulty: 10-60
    ramp: true
  - name: rosette-hearts
    family: pipes
    count: 4
    grid: rhombitrihexagonal
    size: 6x7
    shape: heart
    locked: 4
    max-technique: look-ahead
    difficulty: 30-80
    ramp: true
