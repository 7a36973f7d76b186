name:
  en: Bird table
  zh-CN: 喂鸟台
tip:
  en: The fruit rests on a table of cages. Open them to let it through.
  zh-CN: 水果搁在一排笼子上。打开笼子，让它落下去。
rules: 2
colours: 5
moves: 19
fruit: 5
stars: [6800, 12500, 15400]
board: |
  _  _  .  .  .  .  .  _  _
  _  .  .  .  .  .  .  .  _
  .  .  F  .  F  .  F  .  .
  .  .  .c .c .c .c .c .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .c .  .  .  .
  .  .  .  .  .c .  .  .  .
  .  .  .  .  .  .  .  .  .
  U  U  U  U  U  U  U  U  U
