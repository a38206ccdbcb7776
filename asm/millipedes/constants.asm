# Name: student01
# Username: student01
#
# Kit: the addresses, keys and colours of the Keypad and LED Display.
# Use with: .include "constants.asm"

.eqv DISPLAY_CTRL     0xffff0000        # a store here shows the pixels
.eqv DISPLAY_KEYS     0xffff0004        # the keys held now, one bit each
.eqv DISPLAY_BASE     0xffff0008        # the pixels, a byte each, row by row
.eqv DISPLAY_END      0xffff1008        # just past the last pixel
.eqv DISPLAY_SIZE     4096
.eqv DISPLAY_W        64
.eqv DISPLAY_H        64
.eqv DISPLAY_W_SHIFT  6                 # y << DISPLAY_W_SHIFT is y * DISPLAY_W

.eqv MS_PER_FRAME     16

.eqv KEY_NONE         0x00
.eqv KEY_UP           0x01
.eqv KEY_DOWN         0x02
.eqv KEY_LEFT         0x04
.eqv KEY_RIGHT        0x08
.eqv KEY_B            0x10
.eqv KEY_Z            0x20
.eqv KEY_X            0x40
.eqv KEY_C            0x80
.eqv KEY_U            KEY_UP
.eqv KEY_D            KEY_DOWN
.eqv KEY_L            KEY_LEFT
.eqv KEY_R            KEY_RIGHT

.eqv COLOR_NONE       -1                # transparent, for display_blit_5x5_trans
.eqv COLOR_BLACK      0
.eqv COLOR_RED        1
.eqv COLOR_ORANGE     2
.eqv COLOR_YELLOW     3
.eqv COLOR_GREEN      4
.eqv COLOR_BLUE       5
.eqv COLOR_MAGENTA    6
.eqv COLOR_WHITE      7
.eqv COLOR_DARK_GREY  8
.eqv COLOR_BRICK      9
.eqv COLOR_BROWN      10
.eqv COLOR_TAN        11
.eqv COLOR_DARK_GREEN 12
.eqv COLOR_DARK_BLUE  13
.eqv COLOR_PURPLE     14
.eqv COLOR_LIGHT_GREY 15
.eqv COLOR_DARK_GRAY  COLOR_DARK_GREY
.eqv COLOR_LIGHT_GRAY COLOR_LIGHT_GREY
