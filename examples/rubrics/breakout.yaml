# yaml-language-server: $schema=rubric.schema.json
#
# Breakout's visible rules, judged from pixels and notes by the general checks alone.
# Try it with: mips grade examples/rubrics/breakout.yaml examples/breakout
#
# It suits an assignment that hands out the pictures and fixes the court, the speeds and
# the serves, as examples/breakout does: the keys and frames below are timed for those.
# For a game of another design, change them and the colours, or add `onFail: review`.
version: 1
title: Breakout
program: { dialect: pitt-2025, start: main }

items:
  - id: assembles
    title: Assembles without warnings
    points: 4
    check: assembles
    warnings: fail

  - id: conventions
    title: Functions and calling conventions
    points: 10
    check: conventions
    deduct: 2
    functions: 5

  - id: survives
    title: Does not crash
    points: 6
    check: survives
    press: [left, right]

  # The paddle is followed by its red ends.

  - id: paddle-left
    title: Left moves the paddle left
    points: 5
    keys: 2-11:left
    <<: &paddle
      check: pixels
      colours: ["#ec3348"]
      region: { x: 0, y: 118, width: 128, height: 5 }
      measure: x
      from: 1
      frames: 11
      by: 5
    expect: falls

  - id: paddle-right
    title: Right moves the paddle right
    points: 5
    <<: *paddle
    keys: 2-11:right
    expect: rises

  - id: paddle-on-screen
    title: The whole paddle stays on screen
    points: 6
    <<: *paddle
    keys: 1-60:left 61-170:right
    frames: 170
    measure: width
    expect: stays
    by: 1

  # The ball is the only white thing in the court. A rebound turns it round, and `within`
  # tells that from a ball that leaves the court and is served again.

  - id: ball-moves
    title: The ball moves with no key
    points: 6
    <<: &ball
      check: pixels
      colours: ["#ffffff"]
      region: { x: 0, y: 8, width: 128, height: 120 }
      measure: y
      by: 4
    from: 1
    frames: 30
    expect: falls

  - id: left-wall
    title: It rebounds from the left wall
    points: 4
    <<: *ball
    seed: 1
    from: 100
    frames: 125
    measure: left
    expect: falls-then-rises
    within: { min: 8 }

  - id: right-wall
    title: It rebounds from the right wall
    points: 4
    <<: *ball
    seed: 3
    from: 100
    frames: 127
    measure: right
    expect: rises-then-falls
    within: { max: 119 }

  - id: top
    title: It rebounds from the top
    points: 4
    <<: *ball
    keys: >-
      60-68:right 192-213:left 341-373:right 513-551:left 652-691:right 812-835:left
      947-948:right 1106:right
    from: 1225
    frames: 1250
    measure: top
    expect: falls-then-rises
    within: { min: 16, max: 40 }
    note: The rally that gets there depends on every earlier rebound, so watch the clip.
    onFail: review

  - id: paddle-rebound
    title: It rebounds from the paddle
    points: 8
    <<: *ball
    keys: 60-68:right
    from: 90
    frames: 140
    expect: rises-then-falls
    within: { max: 122 }

  - id: brick-rebound
    title: It rebounds from a brick
    points: 6
    <<: *ball
    from: 40
    frames: 70
    expect: falls-then-rises
    within: { min: 62 }

  - id: serve
    title: A missed ball is served again
    points: 6
    <<: *ball
    from: 140
    frames: 220
    expect: falls
    by: 20

  # The first ball hits a blue brick in frame 55, and is missed in frame 123.

  - id: brick-vanishes
    title: A hit brick vanishes
    points: 8
    check: pixels
    colours: ["#2f7df6"]
    region: { x: 8, y: 16, width: 112, height: 56 }
    from: 40
    frames: 100
    expect: falls
    by: 40

  - id: score
    title: The score is shown, and a brick changes it
    points: 8
    check: motion
    region: { x: 0, y: 0, width: 48, height: 8 }
    from: 40
    frames: 100
    changes: 1

  - id: lives
    title: A miss takes a heart
    points: 4
    check: pixels
    colours: ["#ec3348"]
    region: { x: 0, y: 0, width: 128, height: 8 }
    from: 100
    frames: 140
    expect: falls

  - id: sound
    title: A brick makes a sound
    points: 6
    check: notes
    from: 40
    frames: 70
