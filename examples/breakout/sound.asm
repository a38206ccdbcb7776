# Sound effects, as MIDI notes. None of them makes the game wait.

.globl sound_wall, sound_paddle, sound_brick, sound_capsule, sound_level, sound_miss

# General MIDI instruments
.eqv VIBRAPHONE 11
.eqv MARIMBA    12
.eqv SYNTH_BASS 38
.eqv SQUARE     80
.eqv WOODBLOCK  115

# Pitches
.eqv C2         36
.eqv C4         60
.eqv G4         67
.eqv C5         72
.eqv D5         74
.eqv E5         76
.eqv G5         79
.eqv A5         81
.eqv C6         84

.eqv SHORT_MS   70
.eqv LONG_MS    450
.eqv VOLUME     90

# Starts the note whose pitch is in a0
.macro play %instrument, %ms
    li    a1, %ms
    li    a2, %instrument
    li    a3, VOLUME
    li    v0, 31
    syscall
.end_macro

.macro play %pitch, %instrument, %ms
    li    a0, %pitch
    play  %instrument, %ms
.end_macro

.data
brick_pitches: .byte 0, C5, D5, E5, G5, A5, C6  # by colour: any run of them is a tune

.text

# void sound_wall() { play(G4, WOODBLOCK, SHORT_MS); }
sound_wall:
    play  G4, WOODBLOCK, SHORT_MS
    jr    ra

# void sound_paddle() { play(C4, SQUARE, SHORT_MS); }
sound_paddle:
    play  C4, SQUARE, SHORT_MS
    jr    ra

# void sound_brick(int color) { play(brick_pitches[color], MARIMBA, LONG_MS); }
sound_brick:
    lbu   a0, brick_pitches(a0)
    play  MARIMBA, LONG_MS
    jr    ra

# void sound_capsule() { play(G5 and C6, VIBRAPHONE, LONG_MS); }
sound_capsule:
    play  G5, VIBRAPHONE, LONG_MS
    play  C6, VIBRAPHONE, LONG_MS
    jr    ra

# void sound_level() { play(C5 and E5 and G5, VIBRAPHONE, LONG_MS); }
sound_level:
    play  C5, VIBRAPHONE, LONG_MS
    play  E5, VIBRAPHONE, LONG_MS
    play  G5, VIBRAPHONE, LONG_MS
    jr    ra

# void sound_miss() { play(C2, SYNTH_BASS, LONG_MS); }
sound_miss:
    play  C2, SYNTH_BASS, LONG_MS
    jr    ra
