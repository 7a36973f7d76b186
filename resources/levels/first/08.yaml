name:
  en: Full palette
  zh-CN: 六色糖果
tip:
  en: A sixth colour makes matches scarcer. Each wave of a cascade scores more.
  zh-CN: 多了第六种颜色，消除变难了。连锁的每一波得分都更高。
colours: 6
moves: 23
score: 4500
stars: [4500, 7200, 9000]
board: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
