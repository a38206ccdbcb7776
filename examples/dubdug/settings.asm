# The numbers that make the game what it is. Places are in squares and times are in
# frames, 30 to the second, unless a comment says otherwise.
# Use with: .include "settings.asm"

.eqv FRAME_MS           33

# The screen, in pixels. A line of text lies above the field, and another below.
.eqv SCREEN_SIZE        128
.eqv SQUARE_PIXELS      8
.eqv FIELD_TOP          8
.eqv LETTER_PIXELS      4               # from one letter to the next

# Art is text, in strips of four pictures side by side with a byte after each
.eqv ART_WIDTH          9               # bytes: SQUARE_PIXELS + 1
.eqv ART_STRIDE         36              # bytes: 4 * ART_WIDTH
.eqv STRIP_POSES        4

# The field
.eqv FIELD_COLUMNS      16
.eqv FIELD_ROWS         14
.eqv FIELD_SQUARES      224             # FIELD_COLUMNS * FIELD_ROWS
.eqv SKY_ROW            0
.eqv TURF_ROW           1
.eqv LAYER_ROWS         3               # of one colour of dirt
.eqv DIRT_COLORS        6               # numbered from 1
.eqv SKY_COLOR          0
.eqv GRAINS             4               # textures of dirt

# struct Square { int kind, color, grain; }
.eqv SQUARE_KIND        0
.eqv SQUARE_COLOR       4
.eqv SQUARE_GRAIN       8
.eqv SQUARE_SIZE        12
.eqv FIELD_BYTES        2688            # SQUARE_SIZE * FIELD_SQUARES

# A square's kind. The player can enter those up to DIRT.
.eqv OPEN               0
.eqv DIRT               1
.eqv ROCK               2
.eqv LOOSE_ROCK         3
.eqv EDGE               4               # anywhere outside the field

# struct Actor { int state, x, y, direction, glide, timer; }
.eqv ACTOR_STATE        0
.eqv ACTOR_X            4
.eqv ACTOR_Y            8
.eqv ACTOR_DIRECTION    12
.eqv ACTOR_GLIDE        16              # frames until it is drawn right on its square
.eqv ACTOR_TIMER        20
.eqv ACTOR_SIZE         24
.eqv GROUP_BYTES        192             # ACTOR_SIZE * 8 monsters, rocks or bursts

# An actor's state
.eqv GONE               0
.eqv ALIVE              1               # or, of a rock, at rest
.eqv DEAD               2               # the player only
.eqv WOBBLING           3               # rocks only
.eqv FALLING            4

# Directions
.eqv RIGHT              0
.eqv DOWN               1
.eqv LEFT               2
.eqv UP                 3
.eqv DIRECTIONS         4
.eqv HALF_TURN          2               # xor with it gives the opposite direction

# A burst goes nowhere, so its direction says what it is made of
.eqv BURST_OF_SPARKS    0
.eqv BURST_OF_RUBBLE    1

# Pace
.eqv GLIDE_FRAMES       4               # a step of anything, and so the player's pace
.eqv MONSTER_FRAMES     12              # between steps, less one for each level
.eqv MIN_MONSTER_FRAMES 5
.eqv WOBBLE_FRAMES      27              # the time to get out from under a rock
.eqv FALL_FRAMES        4               # for each square
.eqv BURST_FRAMES       12
.eqv SETTLE_FRAMES      18
.eqv BANNER_FRAMES      18

# The beam
.eqv BEAM_REACH         4
.eqv BEAM_GROW_FRAMES   2               # for each square
.eqv BEAM_FRAMES        14              # from firing until it fades

# Points
.eqv DIG_POINTS         10
.eqv BEAM_POINTS        200
.eqv CRUSH_POINTS       1000
.eqv MAX_SCORE          999999

# Sounds: pitches, and General MIDI instruments
.eqv LOW_C              36
.eqv HIGH_C             72
.eqv HIGH_G             79
.eqv XYLOPHONE          13
.eqv TROMBONE           57
.eqv SAWTOOTH           81
.eqv TAIKO              116
.eqv NOTE_MS            250
.eqv NOTE_VOLUME        90
