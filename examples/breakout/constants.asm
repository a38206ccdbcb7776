# The enhanced display: its registers, its tables and the flags in them.
# Use with: .include "constants.asm"

.eqv DISPLAY_CTRL         0xffff0000
.eqv DISPLAY_SYNC         0xffff0004
.eqv DISPLAY_RESET        0xffff0008
.eqv DISPLAY_KEY_HELD     0xffff0040
.eqv DISPLAY_PALETTE      0xffff0c00
.eqv DISPLAY_FRAMEBUFFER  0xffff1000
.eqv DISPLAY_TILEMAP      0xffff5000
.eqv DISPLAY_SPRITES      0xffff5800
.eqv DISPLAY_TILE_ART     0xffff6000
.eqv DISPLAY_SPRITE_ART   0xffffa000

.eqv DISPLAY_MODE         0x00100103    # 16 ms a frame, enhanced, tilemap, framebuffer

.eqv KEY_LEFT             37
.eqv KEY_RIGHT            39

.eqv TILE_SIZE            8             # pixels along a side, of a sprite too
.eqv TILE_BYTES           64
.eqv SCREEN_TILES         16            # along a side
.eqv TILEMAP_COLUMNS      32

# struct MapEntry { byte tile, flags; }
.eqv ENTRY_TILE           0
.eqv ENTRY_FLAGS          1
.eqv ENTRY_SIZE           2

# struct Sprite { byte x, y, tile, flags; }
.eqv SPRITE_X             0
.eqv SPRITE_Y             1
.eqv SPRITE_TILE          2
.eqv SPRITE_FLAGS         3
.eqv SPRITE_SIZE          4

# Flags. The high four bits pick a row of sixteen colours in the palette.
.eqv SPRITE_ENABLED       0x01
.eqv PALETTE_ROW_SHIFT    4
.eqv PALETTE_ROW_BYTES    64
