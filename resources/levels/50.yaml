name:
  en: Perches
  zh-CN: 栖木
tip:
  en: Cages hold candies up, as stones do. A match beside a cage does not open it.
  zh-CN: 笼子和石块一样会托住糖果。只在旁边消除是打不开笼子的。
rules: 2
colours: 5
moves: 14
cages: 15
stars: [5900, 10800, 14200]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .c .c .c .c .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .c .c .c .c
  .  .  .  .  .  .  .  .  .
  .c .c .c .c .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  _  .  .  .  .  .c .c .c _
