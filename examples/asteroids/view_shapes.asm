# View: the shapes, as pairs of x and y, and the look of each kind of body.
# A shape points up, which is towards -y, and reaches about 1 from its middle.

.include "constants.asm"
.include "settings.asm"

.globl looks, shape_ring, shape_sparks, shape_flare_long, shape_flare_short

.macro look %size, %hue, %shape1, %shape2, %shape3
    .float %size
    .word %hue, %shape1, %shape2, %shape3
.end_macro

.data
looks:                                  # in the order of the KIND_ constants
    look  0.0,           0,          0,             0,           0
    look  MISSILE_SIZE,  HUE_YELLOW, shape_missile, 0,           0
    look  MISSILE_SIZE,  HUE_RED,    shape_shot,    0,           0
    look  SHIP_SIZE,     HUE_CYAN,   shape_ship,    0,           0
    look  SAUCER_SIZE,   HUE_GREEN,  shape_saucer,  0,           0
    look  LARGE_RADIUS,  HUE_SAND,   shape_crag,    shape_bean,  shape_anvil
    look  MEDIUM_RADIUS, HUE_SAND,   shape_flint,   shape_tooth, shape_slab
    look  SMALL_RADIUS,  HUE_SAND,   shape_pebble,  shape_chip,  shape_pebble

shape_ship:
    .float 0, -1,   0.6, 0.7,   0, 0.35,   -0.6, 0.7,   0, -1
    .word END_OF_SHAPE
shape_flare_long:
    .float -0.25, 0.75,   0, 1.8,   0.25, 0.75
    .word END_OF_SHAPE
shape_flare_short:
    .float -0.2, 0.75,   0, 1.25,   0.2, 0.75
    .word END_OF_SHAPE
shape_missile:
    .float 0, -0.5,   0, 0.5
    .word END_OF_SHAPE
shape_shot:
    .float -0.5, -0.5,   0.5, -0.5,   0.5, 0.5,   -0.5, 0.5
    .word END_OF_SHAPE
shape_saucer:
    .float -0.45, 0,   -0.25, -0.5,   0.25, -0.5,   0.45, 0
    .float 1, 0,   0.5, 0.35,   -0.5, 0.35,   -1, 0,   0.45, 0
    .word END_OF_SHAPE

shape_crag:
    .float -0.25, -1.05,   0.5, -1,   0.5, -0.45,   1.1, -0.2,   0.9, 0.6,   0.3, 1.05
    .float -0.15, 0.6,   -0.7, 0.85,   -1.1, 0.05,   -0.8, -0.65,   -0.25, -1.05
    .word END_OF_SHAPE
shape_bean:
    .float 0.05, -0.55,   0.6, -0.95,   1.1, -0.3,   0.85, 0.2,   0.8, 0.75,   -0.3, 1.05
    .float -1, 0.5,   -0.95, -0.45,   -0.45, -1,   0.05, -0.55
    .word END_OF_SHAPE
shape_anvil:
    .float -0.6, -0.9,   0.35, -1.05,   1, -0.5,   0.6, 0,   1, 0.55,   0.15, 1.05
    .float -0.65, 0.9,   -0.6, 0.3,   -1.1, -0.15,   -0.6, -0.9
    .word END_OF_SHAPE
shape_flint:
    .float 0, -1.2,   0.5, -0.5,   1.15, 0,   0.5, 1,   -0.8, 0.85,   -1, -0.45,   0, -1.2
    .word END_OF_SHAPE
shape_tooth:
    .float -0.7, -1,   0.05, -0.55,   0.9, -0.85,   1.05, 0.35,   0.1, 1.15,   -1.05, 0.4
    .float -0.7, -1
    .word END_OF_SHAPE
shape_slab:
    .float -0.3, -1,   0.9, -0.85,   1.05, 0.6,   0.25, 0.6,   -0.5, 1.1,   -1.15, -0.1
    .float -0.3, -1
    .word END_OF_SHAPE
shape_pebble:
    .float 0, -1.1,   1.05, -0.2,   0.6, 0.9,   -0.7, 0.8,   -1, -0.4,   0, -1.1
    .word END_OF_SHAPE
shape_chip:
    .float -0.6, -1,   1, -0.6,   0.7, 0.9,   -1, 0.6,   -0.6, -1
    .word END_OF_SHAPE

# These two are drawn as dots.
shape_ring:
    .float 0, -1,   0.5, -0.87,   0.87, -0.5,   1, 0,   0.87, 0.5,   0.5, 0.87
    .float 0, 1,   -0.5, 0.87,   -0.87, 0.5,   -1, 0,   -0.87, -0.5,   -0.5, -0.87
    .word END_OF_SHAPE
shape_sparks:
    .float 0.1, -1,   0.35, -0.4,   0.85, -0.3,   0.45, 0.15,   0.6, 0.75,   0, 0.55
    .float -0.45, 0.85,   -0.3, 0.15,   -0.95, -0.1,   -0.45, -0.55
    .word END_OF_SHAPE
