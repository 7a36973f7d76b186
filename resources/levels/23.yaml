name:
  en: Buried treasure
  zh-CN: 宝藏
tip:
  en: Free the rainbow, and think before you spend it.
  zh-CN: 把彩虹糖挖出来，想好了再用。
rules: 2
colours: 6
moves: 25
collect: {green: 35, orange: 35}
stars: [4700, 9400, 11500]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  ## ## ## .  .  .
  .  .  .  ## *  ## .  .  .
  .  .  .  ## ## ## .  .  .
  .  .  .  .  .  .  .  .  .
