name:
  en: Rainbows
  zh-CN: 彩虹糖
tip:
  en: Five in a line make a rainbow. Swap it with any candy to clear that colour.
  zh-CN: 五颗连成一线会生成彩虹糖。把它和任意糖果交换，就能清掉那种颜色。
rules: 2
colours: 5
moves: 20
collect: {yellow: 25, purple: 25}
stars: [4900, 9700, 11800]
board: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . Y . . . .
  . Y Y P Y Y . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
