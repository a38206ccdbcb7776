# View: the colours and the pictures. A picture is 8x8. A dot is clear, and a digit picks
# one of the inks that the picture is drawn with, counting from 1.

.globl ground_inks, turf_inks, rock_inks, spark_inks, beam_inks, player_inks
.globl red_monster_inks, green_monster_inks, bar_inks, bright_ink, dim_ink, gold_ink
.globl dirt_art, hollow_art, bank_art, turf_art, bar_art, skull_art, rock_art
.globl player_art, dig_art, monster_art, hop_art, beam_art, burst_art

.data

# By a square's colour: tunnel, shadow, dirt, highlight, glint
ground_inks:
    .word 0x16204d, 0xdfe6ff, 0x16204d, 0x16204d, 0x16204d      # the sky and its stars
    .word 0x1c1408, 0xb07f24, 0xd9a53a, 0xedc35e, 0xfff0b8      # sand
    .word 0x1c0f08, 0xa3541c, 0xc9722b, 0xe09247, 0xffd2a0      # ochre
    .word 0x1a0b0a, 0x80301f, 0xa4452c, 0xc26242, 0xf5b08f      # clay
    .word 0x160a14, 0x5c2347, 0x7c3460, 0x9c4e7c, 0xeaa5cc      # plum
    .word 0x0d0a1a, 0x33276b, 0x493a8f, 0x6555b0, 0xb9aef5      # indigo
    .word 0x071416, 0x1a5a60, 0x277a7d, 0x419c98, 0xa5ece0      # slate

turf_inks:          .word 0x3fae49, 0x84e063, 0x24752f
rock_inks:          .word 0x23242b, 0x646875, 0x9499a6, 0xd3d7e0
spark_inks:         .word 0x7a1e0c, 0xf0561d, 0xffb52e, 0xfffbe0
beam_inks:          .word 0x1668c4, 0x35cdf5, 0xf0ffff
player_inks:        .word 0x14101f, 0x9a63f5, 0xffd23c, 0xffc7a0, 0xffffff, 0x9fb0c7
red_monster_inks:   .word 0x1a0810, 0xb31c42, 0xf53d5b, 0xff9a8f, 0xffffff
green_monster_inks: .word 0x06170c, 0x1e8f3c, 0x46d650, 0xbdf77c, 0xffffff
bar_inks:           .word 0x0c0918, 0x2c2252
bright_ink:         .word 0xffffff
dim_ink:            .word 0x9a8fc9
gold_ink:           .word 0xffd23c

dirt_art:                                          # by grain
    .asciiz "33333333 33333333 33333333 33333233"
    .asciiz "34333323 33333433 33233333 33333333"
    .asciiz "33333333 32333333 33333333 33443333"
    .asciiz "33323333 33333333 33334533 33223333"
    .asciiz "33333343 33433323 33334423 33333333"
    .asciiz "32333333 33333333 34333233 33333343"
    .asciiz "33334333 33323333 33333333 32333333"
    .asciiz "33333333 33333333 33333333 33333333"

hollow_art:                                        # by grain
    .asciiz "11111111 11111111 11111111 11111111"
    .asciiz "11111111 11111111 11111111 11111111"
    .asciiz "11111111 11111211 11111111 11111111"
    .asciiz "11111111 11111111 11111111 11111111"
    .asciiz "11111111 11111111 11111111 11111111"
    .asciiz "11111111 11111111 11211111 11111111"
    .asciiz "11111111 11111111 11111111 11111111"
    .asciiz "11111111 11111111 11111111 11111111"

bank_art:                                          # by direction
    .asciiz "......21 ........ 2....... 41144414"
    .asciiz ".......2 ........ 2....... .44...4."
    .asciiz ".......2 ........ 2....... ........"
    .asciiz "......21 ........ 12...... ........"
    .asciiz "......21 ........ 12...... ........"
    .asciiz ".......2 ........ 2....... ........"
    .asciiz ".......2 .2...22. 2....... ........"
    .asciiz ".......2 21222112 12...... ........"

rock_art:                                          # at rest, then wobbling
    .asciiz "..1111.. .1111... ..1111.. ...1111."
    .asciiz ".144431. 144431.. .144431. ..144431"
    .asciiz "14443321 1443331. 14443321 .1443321"
    .asciiz "14333321 14333321 14333321 14333321"
    .asciiz "13333221 13333221 13333221 13333221"
    .asciiz "13323221 .1323221 13323221 1332321."
    .asciiz ".122221. .122221. .122221. .122221."
    .asciiz "..1111.. ..1111.. ..1111.. ..1111.."

player_art:                                        # by direction
    .asciiz "..333... ..3333.. ...333.. ...66..."
    .asciiz ".333335. .335533. .533333. ..3553.."
    .asciiz ".333333. .333333. .333333. .333333."
    .asciiz "..4414.. .414414. ..4144.. .333333."
    .asciiz "..4444.. ..4444.. ..4444.. ..4444.."
    .asciiz ".2222566 .226622. 6652222. .222222."
    .asciiz ".2222.6. .225522. .6.2222. .222222."
    .asciiz ".55.55.. .5.66.5. ..55.55. .55..55."

dig_art:                                           # by direction
    .asciiz "..333... ..3333.. ...333.. ...55..."
    .asciiz ".333335. .335533. .533333. ..6666.."
    .asciiz ".333333. .333333. .333333. .333333."
    .asciiz "..4414.. .414414. ..4144.. 43333334"
    .asciiz "..44446. ..4444.. .64444.. 2.4444.2"
    .asciiz ".2222655 .222222. 5562222. .222222."
    .asciiz ".222266. 52666625 .662222. ..2222.."
    .asciiz "55...55. ...55... .55...55 ..5..5.."

monster_art:                                       # by direction
    .asciiz ".4....4. .4....4. .4....4. .4....4."
    .asciiz ".344443. .344443. .344443. .344443."
    .asciiz "33553553 35533553 35535533 35133153"
    .asciiz "33513513 35133153 31531533 35533553"
    .asciiz "33333333 33333333 33333333 33333333"
    .asciiz "23151512 23511532 21515132 23511532"
    .asciiz ".222222. .222222. .222222. .222222."
    .asciiz ".22..22. .22..22. .22..22. .22..22."

hop_art:                                           # by direction
    .asciiz ".4....4. .4....4. .4....4. .4....4."
    .asciiz ".344443. .344443. .344443. .344443."
    .asciiz "33553553 35533553 35535533 35133153"
    .asciiz "33513513 35133153 31531533 35533553"
    .asciiz "33333333 33333333 33333333 33333333"
    .asciiz "23111112 23111132 21111132 23111132"
    .asciiz ".225252. .252252. .252522. .252252."
    .asciiz "2......2 2......2 2......2 2......2"

beam_art:                                          # across and down, twice
    .asciiz "........ ...232.. ........ ...132.."
    .asciiz "........ ..231... ........ ...1232."
    .asciiz ".22..... ..231... .....22. ...1232."
    .asciiz "23321112 ...232.. 11122332 ...232.."
    .asciiz "31133223 ...132.. 32233113 ...232.."
    .asciiz "2..22332 ...1232. 23322..2 ..231..."
    .asciiz ".....22. ...1232. .22..... ..231..."
    .asciiz "........ ...232.. ........ ...232.."

burst_art:                                         # by age
    .asciiz "........ ...33... 3..44..3 2...3..2"
    .asciiz "...33... .3.44.3. .3....3. ........"
    .asciiz "..3443.. ..4..4.. ........ ........"
    .asciiz ".344443. 34....43 4......4 3......."
    .asciiz ".344443. 34....43 4......4 .......3"
    .asciiz "..3443.. ..4..4.. ........ ........"
    .asciiz "...33... .3.44.3. .3....3. ........"
    .asciiz "........ ...33... 3..44..3 2..3...2"

# Three single pictures share the last strip, so its first line is labelled in parts.
turf_art:  .ascii  "22122212 "
bar_art:   .ascii           "11111111 "
skull_art: .asciiz                   ".555555. ........"
           .asciiz "11111111 11111111 55555555 ........"
           .asciiz "31133113 11111111 51155115 ........"
           .asciiz ".33..33. 11111111 51155115 ........"
           .asciiz "........ 11111111 55511555 ........"
           .asciiz "........ 11111111 .555555. ........"
           .asciiz "........ 11111111 .565656. ........"
           .asciiz "........ 22222222 ........ ........"
