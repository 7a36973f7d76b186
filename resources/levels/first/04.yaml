name:
  en: Bombs
  zh-CN: 炸弹糖
tip:
  en: An L or a T makes a bomb. Match it to clear the cells all around it.
  zh-CN: 连成 L 形或 T 形会生成炸弹糖。消除它，就能炸掉周围一圈。
colours: 5
moves: 31
score: 5000
stars: [5000, 11300, 12700]
board: |
  . . . . . . .
  . . . . . . .
  . . . B . . .
  . . B R B . .
  . . . B . . .
  . . . B . . .
  . . . . . . .
