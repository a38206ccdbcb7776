version: 1
title: Echo
program: { dialect: pitt-2021 }
items:
  - { id: assembles, points: 2, check: assembles }
  - { id: ends, points: 3, check: ending, stdin: "12\n", frames: 2, expect: [running] }
  - { id: style, points: 5, check: person, show: [headers] }
