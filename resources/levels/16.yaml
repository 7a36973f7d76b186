name:
  en: Four corners
  zh-CN: 四角
tip:
  en: Each corner is walled off. Open it first, then take every chance at its jelly.
  zh-CN: 四个角都被石块围住了。先打开，再抓住机会擦掉果冻。
rules: 2
colours: 5
moves: 22
stars: [6800, 11400, 14400]
board: |
  .~ #  .  .  .  .  #  .~
  #  .  .  .  .  .  .  #
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  #  .  .  .  .  .  .  #
  .~ #  .  .  .  .  #  .~
  .~ .~ #  .  .  #  .~ .~
