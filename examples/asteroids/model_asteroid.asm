# Model: asteroids, how they split, and the waves in which they come.

.include "macros.asm"
.include "settings.asm"

.globl wave, wave_pause_ms
.globl wave_reset, wave_update, asteroid_split

.data
wave:          .word 0                  # counts from 1
wave_size:     .word 0                  # large asteroids in the next wave
wave_pause_ms: .word 0                  # runs only while there is no asteroid

.text

# void wave_reset() {
#     wave = 0;
#     wave_size = FIRST_WAVE_ASTEROIDS;
#     wave_begin();
# }
wave_reset:
    enter
    sw    zero, wave
    li    t0, FIRST_WAVE_ASTEROIDS
    sw    t0, wave_size
    jal   wave_begin
    leave

# void wave_update() {
#     for (each asteroid) if (asteroid->kind != KIND_NONE) return;
#     if (count_down(wave_pause_ms) == 0) wave_begin();
# }
wave_update:
    enter
    la    t0, asteroids                 # t0 = asteroid
    la    t1, explosions
_next_asteroid:
    lw    t2, BODY_KIND(t0)
    bnez  t2, _return
    addi  t0, t0, BODY_SIZE
    bne   t0, t1, _next_asteroid

    count_down t0, wave_pause_ms
    bnez  t0, _return
    jal   wave_begin
_return:
    leave

# void wave_begin() {
#     for (left = wave_size; left > 0; left--) {
#         asteroid = asteroid_start(KIND_LARGE, &ship, random_angle());
#         body_advance(asteroid, random_angle(), WAVE_DISTANCE);
#     }
#     wave++;
#     wave_pause_ms = WAVE_PAUSE_MS;
#     if (wave_size < MAX_WAVE_ASTEROIDS) wave_size++;
# }
wave_begin:
    enter s0, s1
    lw    s0, wave_size                 # s0 = left
_next_asteroid:
    jal   random_angle
    li    a0, KIND_LARGE
    la    a1, ship
    mov.s f12, f0
    jal   asteroid_start
    move  s1, v0                        # s1 = asteroid
    jal   random_angle
    move  a0, s1
    mov.s f12, f0
    li.s  f14, WAVE_DISTANCE
    jal   body_advance
    addi  s0, s0, -1
    bgtz  s0, _next_asteroid

    lw    t0, wave
    addi  t0, t0, 1
    sw    t0, wave
    li    t0, WAVE_PAUSE_MS
    sw    t0, wave_pause_ms
    lw    t0, wave_size
    bge   t0, MAX_WAVE_ASTEROIDS, _return
    addi  t0, t0, 1
    sw    t0, wave_size
_return:
    leave s0, s1

# void asteroid_split(Body *remains, int kind) {          // of a large or medium one
#     half = asteroid_start(kind + 1, remains, random_angle());
#     asteroid_start(kind + 1, half,
#                    half->angle + random_between(SPLIT_MIN_ANGLE, SPLIT_MAX_ANGLE));
# }
asteroid_split:
    enter s0, s1
    addi  s0, a1, 1
    move  s1, a0
    jal   random_angle
    move  a0, s0
    move  a1, s1
    mov.s f12, f0
    jal   asteroid_start
    move  s1, v0                        # s1 = half

    li.s  f12, SPLIT_MIN_ANGLE
    li.s  f14, SPLIT_MAX_ANGLE
    jal   random_between
    move  a0, s0
    move  a1, s1
    lwc1  f12, BODY_ANGLE(s1)
    add.s f12, f12, f0
    jal   asteroid_start
    leave s0, s1

# Body *asteroid_start(int kind, Body *origin, float course) {
#     asteroid = body_find_free(asteroids, explosions);   // there is room for every one
#     body_start(asteroid, kind, 0, origin);
#     asteroid->angle = course;
#     asteroid->spin = random_within(ASTEROID_MAX_SPIN);
#     asteroid->variety = random_below(ASTEROID_VARIETIES);
#     body_push(asteroid, course, ASTEROID_SPEED);
#     return asteroid;
# }
asteroid_start:
    enter s0, s1, s2
    push.s f20
    move  s1, a0                        # s1 = kind
    move  s2, a1                        # s2 = origin
    mov.s f20, f12                      # f20 = course
    la    a0, asteroids
    la    a1, explosions
    jal   body_find_free
    move  s0, v0                        # s0 = asteroid
    move  a0, s0
    move  a1, s1
    li    a2, 0
    move  a3, s2
    jal   body_start

    swc1  f20, BODY_ANGLE(s0)
    li.s  f12, ASTEROID_MAX_SPIN
    jal   random_within
    swc1  f0, BODY_SPIN(s0)
    li    a0, ASTEROID_VARIETIES
    jal   random_below
    sw    v0, BODY_VARIETY(s0)

    move  a0, s0
    mov.s f12, f20
    li.s  f14, ASTEROID_SPEED
    jal   body_push
    move  v0, s0
    pop.s f20
    leave s0, s1, s2

# float random_angle() {
#     return random_between(0, FULL_TURN);
# }
random_angle:
    enter
    mtc1  zero, f12
    li.s  f14, FULL_TURN
    jal   random_between
    leave
