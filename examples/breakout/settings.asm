# The numbers that make the game what it is. Places are in pixels and times are in
# frames, about 60 to the second, unless a comment says otherwise.
# Use with: .include "settings.asm"

# Balls and chips move in fine units: 256 to the pixel
.eqv FINE_SHIFT         8
.eqv FINE               256

# The court, inside the walls. The right and the bottom are just outside it.
.eqv COURT_LEFT         8
.eqv COURT_RIGHT        120
.eqv COURT_TOP          16
.eqv COURT_BOTTOM       128
.eqv COURT_MIDDLE       64

# Bricks fill a grid from the court's top left corner
.eqv BRICK_COLUMNS      7
.eqv BRICK_ROWS         7
.eqv BRICK_PLACES       49              # BRICK_COLUMNS * BRICK_ROWS
.eqv BRICK_WIDTH        16
.eqv BRICK_HEIGHT       8
.eqv NO_BRICK           0               # a brick is its colour

# The plans of the levels stand side by side, with a byte after each
.eqv PLAN_COUNT         6
.eqv PLAN_WIDTH         8               # bytes: BRICK_COLUMNS + 1
.eqv PLAN_STRIDE        48              # bytes: PLAN_COUNT * PLAN_WIDTH

# Colours, which are also rows of the palette
.eqv STEEL              0
.eqv BLUE               1
.eqv GREEN              2
.eqv YELLOW             3
.eqv ORANGE             4
.eqv RED                5
.eqv VIOLET             6
.eqv WHITE              7               # for balls alone, so that they stand out

# The paddle
.eqv PADDLE_TOP         118
.eqv PADDLE_BOTTOM      123
.eqv PADDLE_SPEED       2
.eqv NORMAL_WIDTH       24
.eqv WIDE_WIDTH         40
.eqv WIDE_FRAMES        720
.eqv PADDLE_ZONES       8               # each sends the ball off at its own angle

# Balls. Speeds are in fine units a frame.
.eqv BALL_DIAMETER      4
.eqv BALL_RADIUS        2
.eqv BALL_MAX_X         116             # COURT_RIGHT - BALL_DIAMETER
.eqv BALL_REST_Y        114             # PADDLE_TOP - BALL_DIAMETER
.eqv BASE_SPEED         224
.eqv SPEED_PER_LEVEL    24
.eqv SPEED_PER_RETURN   6
.eqv SLOW_SPEED         192
.eqv MAX_SPEED          560
.eqv FIRST_SERVE_FRAMES 1               # a new game is under way at once
.eqv SERVE_FRAMES       60

# Lives, levels and points
.eqv START_LIVES        4
.eqv MAX_LIVES          5
.eqv MAX_LEVEL          99
.eqv POINTS_PER_COLOR   10              # blue is worth 10, and violet 60
.eqv CAPSULE_POINTS     100
.eqv MAX_SCORE          999999
.eqv BANNER_FRAMES      70              # how long a new level is announced
.eqv GAME_OVER_FRAMES   60

# Capsules, and their kinds
.eqv BRICKS_PER_CAPSULE 5
.eqv CAPSULE_SIZE       8
.eqv CAPSULE_SPEED      160             # fine units a frame
.eqv CAPSULE_NONE       0
.eqv CAPSULE_WIDE       1
.eqv CAPSULE_MULTI      2
.eqv CAPSULE_SLOW       3
.eqv CAPSULE_LIFE       4

# struct Ball { int in_play, x, y, dx, dy; }    (dx, dy) is one pixel long
.eqv BALL_IN_PLAY       0
.eqv BALL_X             4
.eqv BALL_Y             8
.eqv BALL_DX            12
.eqv BALL_DY            16
.eqv BALL_SIZE          20
.eqv BALLS_BYTES        60              # BALL_SIZE * 3 balls at once

# struct Chip { int frames_left, x, y, dx, dy, color; }
.eqv CHIP_FRAMES_LEFT   0
.eqv CHIP_X             4
.eqv CHIP_Y             8
.eqv CHIP_DX            12
.eqv CHIP_DY            16
.eqv CHIP_COLOR         20
.eqv CHIP_SIZE          24
.eqv CHIPS_BYTES        576             # CHIP_SIZE * 24 chips at once
.eqv CHIP_FRAMES        24
