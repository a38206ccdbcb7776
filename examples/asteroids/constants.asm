# The enhanced mode of the Keypad and LED Display, and what the view draws on it with.
# Use with: .include "constants.asm"

.eqv DISPLAY_CTRL        0xffff0000
.eqv DISPLAY_SYNC        0xffff0004
.eqv DISPLAY_RESET       0xffff0008
.eqv DISPLAY_FB_CLEAR    0xffff0010
.eqv DISPLAY_KEY_HELD    0xffff0040
.eqv DISPLAY_KEY_PRESSED 0xffff0044
.eqv DISPLAY_PALETTE     0xffff0c00
.eqv DISPLAY_FRAMEBUFFER 0xffff1000
.eqv DISPLAY_SPRITES     0xffff5800
.eqv DISPLAY_SPRITE_GFX  0xffffa000

.eqv MODE_FRAMEBUFFER    0x101          # enhanced, with the framebuffer on
.eqv MODE_MS_SHIFT       16

.eqv SCREEN_MASK         127            # the screen is 128 pixels each way
.eqv SCREEN_SHIFT        7

# Lines start and end between pixels: their coordinates are in 256ths of one.
.eqv SUBPIXELS           256
.eqv SUBPIXEL_SHIFT      8
.eqv SUBPIXEL_MASK       255
.eqv HALF_PIXEL          128

# A colour is a hue plus a level of brightness. Each hue has a row of the palette.
.eqv LEVELS              16
.eqv FULL_LEVEL          15
.eqv HUE_WHITE           0x00
.eqv HUE_CYAN            0x10
.eqv HUE_SAND            0x20
.eqv HUE_YELLOW          0x30
.eqv HUE_ORANGE          0x40
.eqv HUE_RED             0x50
.eqv HUE_GREEN           0x60
.eqv HUE_BLUE            0x70

.eqv CHAR_PITCH          6              # pixels from one character to the next
.eqv CHAR_SHIP           94             # the font has a little ship in place of ^

# A shape is a path of points, each two floats, and then the word END_OF_SHAPE.
.eqv POINT_X             0
.eqv POINT_Y             4
.eqv POINT_SIZE          8
.eqv END_OF_SHAPE        -1             # as a float this is no number

# struct Look { float size; int hue; Point *shapes[ASTEROID_VARIETIES]; }
.eqv LOOK_DRAWN_SIZE     0
.eqv LOOK_HUE            4
.eqv LOOK_SHAPES         8
.eqv LOOK_SIZE           20
