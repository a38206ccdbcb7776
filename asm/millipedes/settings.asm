# Name: student01
# Username: student01
#
# The numbers that make the game what it is. Places are in tiles and times are in
# frames, about 60 to the second, unless a comment says otherwise.
# Use with: .include "settings.asm"

# The arena
.eqv ARENA_COLUMNS      12
.eqv ARENA_ROWS         10
.eqv ARENA_TILES        120             # ARENA_COLUMNS * ARENA_ROWS
.eqv TOP_ROW            0
.eqv BOTTOM_ROW         9               # ARENA_ROWS - 1
.eqv TILE_SIZE          5               # pixels
.eqv ARENA_LEFT         2               # pixels
.eqv ARENA_TOP          2               # pixels
.eqv ARENA_WIDTH        60              # pixels: ARENA_COLUMNS * TILE_SIZE
.eqv ARENA_HEIGHT       50              # pixels: ARENA_ROWS * TILE_SIZE

# Mushrooms, at the start
.eqv MIN_MUSHROOMS      5
.eqv MAX_MUSHROOMS      10
.eqv FIRST_MUSHROOM_ROW 1               # the millipede's way in stays clear
.eqv LAST_MUSHROOM_ROW  7               # and so do the player's two rows

# The player
.eqv PLAYER_START_X     6
.eqv PLAYER_STEP_FRAMES 6               # between steps, while an arrow is held
.eqv START_LIVES        3
.eqv MAX_LIVES          9
.eqv HURT_FRAMES        32              # how long the walls flash for a lost life

# The bullet
.eqv BULLET_STEP_FRAMES 2
.eqv BOLT_STEP_FRAMES   1
.eqv GUN_WARM_UP_FRAMES 8               # so the tap that leaves the title is no shot

# Waves: each is a segment longer and a frame quicker than the last, up to a limit
.eqv FIRST_LENGTH       6
.eqv MAX_LENGTH         12
.eqv FIRST_STEP_FRAMES  12
.eqv MIN_STEP_FRAMES    4
.eqv WAVE_PAUSE_FRAMES  48

# Gifts
.eqv MUSHROOMS_PER_GIFT 6
.eqv GIFTS_PER_HEART    3               # the others are bolts
.eqv GIFT_STEP_FRAMES   10
.eqv BOLT_FRAMES        360

# Points
.eqv MUSHROOM_POINTS    5
.eqv BODY_POINTS        10
.eqv HEAD_POINTS        25
.eqv GIFT_POINTS        50
.eqv BOLT_MULTIPLIER    2
.eqv MAX_SCORE          99999           # five digits fit below the arena

# struct Segment { int kind, x, y, direction; }
.eqv SEGMENT_KIND       0
.eqv SEGMENT_X          4
.eqv SEGMENT_Y          8
.eqv SEGMENT_DIRECTION  12
.eqv SEGMENT_SIZE       16
.eqv SEGMENTS_BYTES     192             # SEGMENT_SIZE * MAX_LENGTH

# A segment's kind
.eqv KIND_GONE          0
.eqv KIND_BODY          1
.eqv KIND_HEAD          2

# A segment's direction, which is also its step in x
.eqv LEFTWARDS          -1
.eqv RIGHTWARDS         1

# A gift's kind
.eqv GIFT_NONE          0
.eqv GIFT_BOLT          1
.eqv GIFT_HEART         2

# struct Burst { int frames_left, x, y, color; }
.eqv BURST_FRAMES_LEFT  0
.eqv BURST_X            4
.eqv BURST_Y            8
.eqv BURST_COLOR        12
.eqv BURST_SIZE         16
.eqv BURSTS_BYTES       256             # BURST_SIZE * 16 bursts at once
.eqv BURST_FRAMES       12
