name:
  en: Cherries
  zh-CN: 樱桃
tip:
  en: The board parts into two narrow cherries. Plan each drop, and pick red on the way.
  zh-CN: 棋盘分成两颗窄窄的樱桃。想好每个水果怎么落，顺路收集红色糖果。
rules: 2
colours: 5
moves: 29
collect: {red: 35}
fruit: 3
stars: [5800, 9900, 11700]
board: |
  _ _ _ . . . _ _ _
  _ _ . . . . . _ _
  _ . F . . . F . _
  . . . . . . . . .
  . . . . _ . . . .
  . . . . _ . . . .
  . . . . _ . . . .
  U U U U _ U U U U
