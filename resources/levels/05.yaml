name:
  en: Rainbows
  zh-CN: 彩虹糖
tip:
  en: Five in a line make a rainbow. Swap it with any candy to clear that colour.
  zh-CN: 五颗连成一线会生成彩虹糖。把它和任意糖果交换，就能清掉那种颜色。
rules: 2
colours: 5
moves: 15
collect: {yellow: 25, purple: 25}
stars: [3600, 6200, 7900]
shows: "*"
pointer: 1,4 2,4
board: |
  _ _ . . . . . _ _
  _ . . R Y G . . _
  . . Y Y P Y Y . .
  . . . . B . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . _ _ _ . . .
