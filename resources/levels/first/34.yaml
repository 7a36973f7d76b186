name:
  en: Harvest
  zh-CN: 大丰收
tip:
  en: Four colours to gather, and stones in the way.
  zh-CN: 要收集四种颜色，还有石块挡路。
colours: 6
moves: 18
collect: {red: 28, green: 28, blue: 28, yellow: 28}
stars: [4200, 8400, 10400]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  #  .  .  ## .  .  #  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  ## .  .  #  .  .  ## .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
