name:
  en: First swaps
  zh-CN: 初次交换
tip:
  en: Swap two neighbours to line up three of a colour. Drag one, or tap one and then the other.
  zh-CN: 交换相邻的两颗糖果，让三颗同色的连成一线。可以拖动，也可以先后点两颗。
colours: 5
moves: 15
score: 1500
stars: [1500, 4500, 5300]
board: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
