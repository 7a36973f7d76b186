rules: 2
colours: 5
moves: 17
collect: {red: 40, blue: 40, yellow: 40}
stones: 17
stars: [7800, 12900, 15400]
board: |
  .  .  .  .  .  .  .  .  _
  .  .  .  .  .  .  .  .  .
  .  .  #  .  .  #  .  .  #
  .  .  #  .  .  ## .  .  #
  .  #  .  .  ## .  .  #  .
  .  #  .  .  ## .  .  #  .
  #  .  .  ## .  .  #  .  .
  _  .  .  #  .  .  #  .  .
