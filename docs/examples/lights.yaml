lvlkit: 1
title: Lights Out
levels:
  - {id: cross, family: lights, lamps: [".o.", "ooo", ".o."]}
  - {id: corners, family: lights, lamps: ["o.o", "...", "o.o"], solution: ["x.x", "...", "x.x"]}
  - {id: wide, family: lights, lamps: ["oo..oo", "o....o", "..oo.."]}
