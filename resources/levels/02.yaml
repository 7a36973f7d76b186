name:
  en: Collector
  zh-CN: 收集糖果
tip:
  en: Clear the candies that the goal shows. Matches low down shake up more of the board.
  zh-CN: 消除目标所示的糖果。在下方消除，更容易引发连锁。
rules: 2
colours: 5
moves: 16
collect: {red: 18, blue: 18}
stars: [3500, 5400, 7200]
shows: "R B"
pointer: 5,3 6,3
board: |
  _ . . . . . _
  _ _ . . . _ _
  _ . . . . . _
  . . . . . . .
  . . . . . . .
  . . G B Y . .
  . G B Y B P .
  _ . . G . . _
