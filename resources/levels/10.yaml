name:
  en: Stones
  zh-CN: 石块
tip:
  en: Stones hold candies up. Match beside one to break it, and break them all to win.
  zh-CN: 石块会托住糖果。在旁边消除就能打碎它，全部打碎即可过关。
rules: 2
colours: 5
moves: 15
stones: 14
stars: [3900, 6100, 7600]
shows: "#"
pointer: 5,5 5,4
board: |
  . . . . . . . .
  . . . . . . . .
  . . # . . # . .
  # . . . . . . #
  # . . . G Y . #
  - # R R B R # -
  - # # # # # # -
  _ - - - - - - _
