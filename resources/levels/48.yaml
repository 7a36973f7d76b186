name:
  en: Full crop
  zh-CN: 满载而归
tip:
  en: The baskets have stone lids. Break them to bring in the fruit, and gather yellow as you go.
  zh-CN: 篮子上压着石盖。打碎石盖才能收下水果，顺便收集黄色糖果。
rules: 2
colours: 5
moves: 23
collect: {yellow: 50}
fruit: 6
stars: [10900, 17300, 20700]
board: |
  .  F  .  .  F  .  .  F  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  ## #  #  ## ## ## #  #  ##
  U  U  U  U  U  U  U  U  U
