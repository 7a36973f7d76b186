name:
  en: Collector
  zh-CN: 收集糖果
tip:
  en: Clear the candies that the goal shows. Matches low down shake up more of the board.
  zh-CN: 消除目标所示的糖果。在下方消除，更容易引发连锁。
rules: 2
colours: 5
moves: 20
collect: {red: 18, blue: 18}
stars: [3700, 7400, 8900]
board: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
