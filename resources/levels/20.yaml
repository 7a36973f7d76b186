name:
  en: Quarry
  zh-CN: 采石场
tip:
  en: Each stone that you break gives the candies more room.
  zh-CN: 每打碎一块石头，糖果就多一分空间。
rules: 2
colours: 5
moves: 24
score: 12000
stars: [12000, 13700, 15100]
board: |
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  #  .  .  .  .  .  .  #
  #  #  .  .  .  .  #  #
  ## #  #  .  .  #  #  ##
  ## ## #  #  #  #  ## ##
  ## ## ## #  #  ## ## ##
  ## ## ## ## ## ## ## ##
