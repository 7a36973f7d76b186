# Tilewise's settings. Save this file and an open window follows at once.
# `tilewise config check` names any mistake in it.

# auto follows the system's light or dark look. Or name a theme: classic, dark,
# contrast, colorblind, garden, neon, or one of your own.
theme: auto

# auto follows the system. Or en, or zh-CN.
language: auto

# The name that goes into the records of your games.
player: ""

window:
  # How large everything is drawn: auto follows the desktop's scaling.
  # Or from 0.5 to 4, such as 1.5 or 150%.
  scale: auto

board:
  # Tiles on a side: 4, 5 or 6. Each size keeps its own game and best score.
  size: 4
  # The tile that wins: a power of two, 8 or more. Applies from the next game.
  goal: 2048
  # How often a new tile is a 4, from 0 to 1. Applies from the next game.
  # Only games at 0.1 set a best score.
  four_chance: 0.1

animation:
  # With false, nothing moves.
  enabled: true
  # How long tiles slide, up to 2s.
  slide: 100ms
  # How long a merged tile pops and a new one grows, up to 2s.
  pop: 120ms
  # How large a merged tile pops, from 1 to 2.
  pop_scale: 1.15

sound:
  # How loud the games are, from 0 to 1. At 0 they are silent.
  volume: 0.5
  # With true they are silent too, and the volume is kept for later.
  muted: false

input:
  # How far a drag or a swipe goes before it is a move, from 1 to 500.
  swipe_distance: 20
  # Whether a held key keeps moving.
  key_repeat: false

match3:
  # lines: three in a row or column match. groups: any three that touch.
  # Applies from the next game.
  rule: lines

# Your own themes. A file in themes/ beside this one holds the same keys, and
# gives the theme its name. Colours need their quotes.
themes:
#  sunset:
#    extends: classic
#    background: "#fff4e6"
#    tiles:
#      2048: {fill: "#7b2ff7", text: "#ffffff"}
