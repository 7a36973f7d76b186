name:
  en: Windfall
  zh-CN: 落果
tip:
  en: Clear the candies under a fruit to bring it down into a basket.
  zh-CN: 消除水果下面的糖果，让它落进篮子里。
rules: 2
colours: 5
moves: 20
fruit: 4
stars: [5600, 9000, 10700]
shows: "F U"
pointer: 6,4 6,3
board: |
  _ . . . . . _
  . . . . . . .
  . F . . . F .
  . . . . . . .
  . . . . . . .
  . . . F . . .
  G R R B R Y .
  U U U U U U U
