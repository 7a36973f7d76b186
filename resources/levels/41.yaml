name:
  en: Side step
  zh-CN: 横挪一步
tip:
  en: The side baskets are nearer. Swap a fruit aside with a candy that makes a match.
  zh-CN: 两侧的篮子更近。找一颗换过来能消除的糖果，把水果挪到旁边。
rules: 2
colours: 5
moves: 29
fruit: 6
stars: [8900, 15000, 18400]
pointer: 1,2 1,1
board: |
  . . G . . . . . .
  . R F B . . F . .
  . . R . . . . . .
  . . R . . . . . .
  U U B . . . . U U
  _ _ . . . . . _ _
  _ _ . . . . . _ _
  _ _ . . . . . _ _
  _ _ U U U U U _ _
