name:
  en: Full palette
  zh-CN: 六色糖果
tip:
  en: A sixth colour makes matches scarcer. Each wave of a cascade scores more than the last.
  zh-CN: 多了第六种颜色，消除变难了。连锁的每一波得分都更高。
rules: 2
colours: 6
moves: 20
score: 4000
stars: [4000, 5500, 7100]
shows: "O"
pointer: 6,3 7,3
board: |
  _ _ . . . . . _ _
  _ . . . . . . . _
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . _ _
  . . G O R G _ _ _
  _ B O G O P _ _ _
