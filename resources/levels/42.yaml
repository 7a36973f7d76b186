rules: 2
colours: 5
moves: 19
fruit: 6
stars: [7600, 12300, 15200]
shows: "Gv"
pointer: 1,3 1,4
board: |
  _  .  F  .  G  .  F  .  _
  _  .  Y  G  B  R  .  .  _
  _  .  .  P  Gv .  .  .  _
  _  .  .  .  F  .  .  .  _
  #  #  #  #  #  #  #  #  #
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  U  #  #  #  #  #  #  #  U
  _  U  U  U  U  U  U  U  _
