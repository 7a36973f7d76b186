name:
  en: Quarry
  zh-CN: 采石场
tip:
  en: Dig down through the rock. Each stone that you break gives the candies more room.
  zh-CN: 一路往下挖。每打碎一块石头，糖果就多一分空间。
rules: 2
colours: 5
moves: 20
stones: 26
stars: [5800, 10700, 13300]
board: |
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  #  .  .  .  .  .  .  #
  #  #  .  .  .  .  #  #
  #  #  #  .  .  #  #  #
  #  #  ## #  #  ## #  #
  _  #  #  ## ## #  #  _
