name:
  en: Three seams
  zh-CN: 三道矿脉
tip:
  en: Three seams of stone and three colours to mine. Spend a rainbow on the one that lags.
  zh-CN: 三道矿脉，三种颜色。彩虹糖最好用在落后的那一种上。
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
