# View: sets the display up, and draws a frame. The sky is the framebuffer, the walls,
# bricks and words are tiles, and whatever moves is a sprite.

.include "constants.asm"
.include "macros.asm"
.include "settings.asm"

.globl view_start, view_game

.eqv SHADES         5                   # of each colour, from palette index 1 in its row
.eqv FONT_ART       0xffff6c00          # DISPLAY_TILE_ART + '0' * TILE_BYTES
.eqv SKY_INDEX      128                 # the palette entry of the sky's top band
.eqv SKY_PALETTE    0xffff0e00          # DISPLAY_PALETTE + SKY_INDEX * 4
.eqv SKY_BANDS      16
.eqv SKY_BAND_BYTES 1024                # 128 * 128 pixels / SKY_BANDS
.eqv FOUR_PIXELS    0x01010101          # times an index, it fills a word

.data

# For each plan, how much brighter each band of the sky is than the one above
sky_steps: .word 0x010104, 0x000303, 0x030002, 0x020004, 0x000301, 0x030200

.text

# void view_start() {
#     display_start();
#     load_palette();
#     display_load_art(DISPLAY_TILE_ART, tile_art, tile_art_end);
#     display_load_art(FONT_ART, font_art, font_art_end);
#     display_load_art(DISPLAY_SPRITE_ART, sprite_art, sprite_art_end);
#     paint_sky();
#     view_walls();
# }
view_start:
    enter
    jal   display_start
    jal   load_palette
    li    a0, DISPLAY_TILE_ART
    la    a1, tile_art
    la    a2, tile_art_end
    jal   display_load_art
    li    a0, FONT_ART
    la    a1, font_art
    la    a2, font_art_end
    jal   display_load_art
    li    a0, DISPLAY_SPRITE_ART
    la    a1, sprite_art
    la    a2, sprite_art_end
    jal   display_load_art
    jal   paint_sky
    jal   view_walls
    leave

# void view_game() {
#     tint_sky();
#     view_bricks();
#     view_status();
#     view_banner();
#     view_sprites();
# }
view_game:
    enter
    jal   tint_sky
    jal   view_bricks
    jal   view_status
    jal   view_banner
    jal   view_sprites
    leave

# void load_palette() {
#     for (shade = shades, row = 0; shade != shades_end; row++)
#         for (i = 1; i <= SHADES; i++) palette[row][i] = *shade++;
# }
load_palette:
    la    t1, shades                    # t1 = shade
    la    t2, shades_end
    li    t3, DISPLAY_PALETTE           # t3 = palette[row]
_next_row:
    li    t4, 1                         # t4 = i
_next_shade:
    sll   t5, t4, 2
    add   t5, t5, t3
    lw    t0, (t1)
    sw    t0, (t5)
    addi  t1, t1, 4
    inc   t4
    ble   t4, SHADES, _next_shade
    addi  t3, t3, PALETTE_ROW_BYTES
    bne   t1, t2, _next_row
    jr    ra

# void paint_sky() {
#     for (band = 0; band < SKY_BANDS; band++)
#         memset(framebuffer + band * SKY_BAND_BYTES, SKY_INDEX + band, SKY_BAND_BYTES);
# }
paint_sky:
    li    t1, DISPLAY_FRAMEBUFFER       # t1 = the next four pixels
    li    t2, 0                         # t2 = band
_next_band:
    addi  t0, t2, SKY_INDEX
    mul   t0, t0, FOUR_PIXELS
    addi  t3, t1, SKY_BAND_BYTES        # t3 = the band's end
_next_word:
    sw    t0, (t1)
    addi  t1, t1, 4
    bne   t1, t3, _next_word
    inc   t2
    blt   t2, SKY_BANDS, _next_band
    jr    ra

# void tint_sky() {
#     step = sky_steps[(level - 1) % PLAN_COUNT];
#     for (band = 0; band < SKY_BANDS; band++) SKY_PALETTE[band] = band * step;
# }
tint_sky:
    lw    t0, level
    dec   t0
    rem   t0, t0, PLAN_COUNT
    sll   t0, t0, 2
    lw    t1, sky_steps(t0)             # t1 = step
    li    t2, 0                         # t2 = band
    li    t3, SKY_PALETTE
_next_band:
    mul   t0, t2, t1
    sw    t0, (t3)
    addi  t3, t3, 4
    inc   t2
    blt   t2, SKY_BANDS, _next_band
    jr    ra
