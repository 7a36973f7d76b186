name: room
reasons: [risk, danger]
remedies: [risk, danger]
title: {en: Survive a full board, zh-cn: 在满盘中求生}
idea:
  en: >-
    With one or two cells left, look where the new tile will land and what it will touch. Choose the move
    that leaves a merge whichever tile comes, and another after it.
  zh-cn: 只剩一两个空格时，先看新方块会落在哪里、挨着谁。选那一步：不管来什么方块，都还有得合并，而且合并之后还有下一步。
ask:
  en: "The board is nearly full. Which move is safest over the next few new tiles?"
  zh-cn: 棋盘快满了。往后多看几个新方块，哪一步最安全？
demo:
  board: 4,2,4,0/16,8,4,2/32,64,32,16/512,256,128,32
  moves: D032 L022 L032 D032
  rings: [[0, 2], [1, 2]]
positions:
  - {board: "4,0,2,4/8,16,32,2/32,64,16,4/256,128,32,16", answer: left, fault: right, reason: risk}
  - {board: "2,0,4,8/4,8,2,4/8,32,8,2/1024,128,64,32", answer: right, fault: left, reason: risk}
  - {board: "2,0,2,8/16,32,16,4/32,64,8,2/1024,128,32,4", answer: right, fault: left, reason: danger}
  - {board: "0,8,2,2/2,32,16,8/8,64,8,4/128,32,4,2", answer: left, fault: right, reason: danger}
  - {board: "4,2,4,2/16,8,4,0/32,128,32,8/512,256,64,32", answer: down, fault: up, reason: danger}
  - {board: "8,2,4,4/2,16,32,4/32,256,128,2/512,64,32,2", answer: right, fault: left, reason: danger}
