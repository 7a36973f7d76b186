name:
  en: Buried treasure
  zh-CN: 宝藏
tip:
  en: The stones hold the rainbow fast. Dig it out, and think before you spend it.
  zh-CN: 彩虹糖被石块牢牢围住。把它挖出来，想好了再用。
rules: 2
colours: 6
moves: 21
collect: {green: 28, orange: 28}
stones: 6
stars: [4800, 8500, 10700]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  ## ## ## .  .  .
  .  .  .  ## *  ## .  .  .
  .  .  .  ## ## ## .  .  .
  .  .  .  .  .  .  .  .  .
