# Every scale, speed, radius and time of the game, and the layout of its one struct.
# Lengths are in units of the universe, with y growing downwards. Angles are in degrees,
# clockwise from straight up. Speeds are per second. A number with a point is a float.
# Use with: .include "settings.asm"

# Space and time
.eqv UNIVERSE_SIZE        1024.0
.eqv UNIVERSE_HALF        512.0
.eqv PIXELS_PER_UNIT      0.125         # the one scale from the universe to the screen
.eqv FULL_TURN            360.0
.eqv FRAME_MS             20
.eqv FRAME_SECONDS        0.02          # FRAME_MS / 1000

# Kill radii: two things collide when they are nearer than the sum of theirs
.eqv MISSILE_RADIUS       1.0           # the saucer's shots too
.eqv SHIP_RADIUS          12.0
.eqv SAUCER_RADIUS        10.0
.eqv LARGE_RADIUS         64.0
.eqv MEDIUM_RADIUS        32.0
.eqv SMALL_RADIUS         16.0

# The ship
.eqv SHIP_TURN_SPEED      200.0
.eqv SHIP_ACCELERATION    120.0
.eqv SHIP_TOP_SPEED       500.0
.eqv HYPERSPACE_MIN       102.4         # a tenth of the universe inside each edge
.eqv HYPERSPACE_MAX       921.6
.eqv HYPERSPACE_MS        400           # a ring closes on the new place for this long
.eqv NEW_SHIP_WAIT_MS     3000
.eqv NEW_SHIP_CLEARANCE   102.4         # a tenth of the universe
.eqv DROP_SCALE           3.0           # a new ship shrinks from this many times its size
.eqv DROP_MS              1000
.eqv START_SPARES         3
.eqv MAX_SPARES           9

# Its missiles
.eqv MISSILE_SPEED        166.66667     # SHIP_TOP_SPEED / 3, on top of the ship's own
.eqv MISSILE_LEAD         32.0          # how far ahead of the ship's middle one starts
.eqv MISSILE_MS           2500
.eqv RELOAD_MS            320           # between missiles, while the key stays down

# Asteroids
.eqv ASTEROID_SPEED       100.0
.eqv ASTEROID_MAX_SPIN    70.0          # either way
.eqv SPLIT_MIN_ANGLE      50.0          # between the courses of its two halves
.eqv SPLIT_MAX_ANGLE      180.0
.eqv ASTEROID_VARIETIES   3
.eqv WAVE_DISTANCE        440.0         # from the ship to each new asteroid
.eqv WAVE_PAUSE_MS        2000
.eqv FIRST_WAVE_ASTEROIDS 3             # each wave has one more
.eqv MAX_WAVE_ASTEROIDS   8

# The saucer and its shots
.eqv SAUCER_SPEED         150.0
.eqv SAUCER_MS            10000
.eqv SAUCER_WAIT_MS       12000         # between visits
.eqv SAUCER_MIN_OFFSET    160.0         # it arrives this far above the ship, wrapping,
.eqv SAUCER_MAX_OFFSET    864.0         # so never on top of it
.eqv SAUCER_MAX_VEER      30.0          # off its course, either way
.eqv SAUCER_RELOAD_MS     1200
.eqv SAUCER_AIM_ERROR     90.0          # along each axis, either way
.eqv SHOT_SPEED           220.0
.eqv SHOT_MS              2400

# Explosions
.eqv EXPLOSION_MS         2000
.eqv EXPLOSION_DRIFT      0.25          # the share of its velocity that a wreck keeps
.eqv SHARD_SPREAD         1.25          # how far its pieces fly, in sizes of the wreck
.eqv SPARK_REACH          130.0

# Drawn sizes. An asteroid's is its radius, but at theirs these would be mere dots.
.eqv SHIP_SIZE            32.0
.eqv SAUCER_SIZE          32.0
.eqv MISSILE_SIZE         6.0
.eqv RING_SIZE            160.0         # the ring of hyperspace, before it closes
.eqv LETTER_SIZE          8.0           # headings are drawn in the universe too
.eqv LETTER_PITCH         96.0
.eqv HEADING_X            128.0         # the middle of the first letter
.eqv HEADING_Y            240.0
.eqv TITLE_MS             3000

# Points
.eqv LARGE_POINTS         20
.eqv MEDIUM_POINTS        50
.eqv SMALL_POINTS         100
.eqv SAUCER_POINTS        500
.eqv POINTS_PER_SPARE     5000
.eqv MAX_SCORE            99999
.eqv SCORE_DIGITS         5

# struct Body { int kind; float x, y, vx, vy, angle, spin, radius; int ms_left, variety; }
.eqv BODY_KIND            0
.eqv BODY_X               4
.eqv BODY_Y               8
.eqv BODY_VX              12
.eqv BODY_VY              16
.eqv BODY_ANGLE           20
.eqv BODY_SPIN            24
.eqv BODY_RADIUS          28
.eqv BODY_MS_LEFT         32            # 0 if it stays until it is hit
.eqv BODY_VARIETY         36            # which of its kind's shapes it has
.eqv BODY_SIZE            40

.eqv MISSILES_BYTES       800           # BODY_SIZE * 20
.eqv SHOTS_BYTES          120           # BODY_SIZE * 3
.eqv ASTEROIDS_BYTES      1280          # BODY_SIZE * MAX_WAVE_ASTEROIDS * 4 fragments
.eqv EXPLOSIONS_BYTES     1440          # BODY_SIZE * 36: a wave's fragments, and a few

# A body's kind. Those from KIND_SHIP on explode; an asteroid splits into the next kind.
.eqv KIND_NONE            0
.eqv KIND_MISSILE         1
.eqv KIND_SHOT            2
.eqv KIND_SHIP            3
.eqv KIND_SAUCER          4
.eqv KIND_LARGE           5
.eqv KIND_MEDIUM          6
.eqv KIND_SMALL           7
