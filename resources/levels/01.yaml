name:
  en: First swaps
  zh-CN: 初次交换
tip:
  en: Swap two neighbours to line up three of a colour. Drag one, or tap one and then the other.
  zh-CN: 交换相邻的两颗糖果，让三颗同色的连成一线。可以拖动，也可以先后点两颗。
rules: 2
colours: 5
moves: 15
score: 2000
stars: [2000, 4100, 5400]
pointer: 3,3 4,3
board: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . G R Y .
  G R R B Y .
  . . . G . .
