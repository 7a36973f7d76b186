name: trap
reasons: [free, trap, jam, danger]
remedies: [free, trap, jam]
title: {en: Free a trapped tile, zh-cn: 救出被困的方块}
idea:
  en: >-
    A small tile walled in by large ones can merge with nothing, and costs you its cell. Slide a wall aside,
    and feed it until it fits in.
  zh-cn: 小方块被大方块围住，就无法合并，还白占一格。把挡着它的方块挪开，再把它喂大。
ask:
  en: "Mind the small tiles among the large ones. Which move gives them room?"
  zh-cn: 留意夹在大方块之间的小方块。哪一步能给它们留出空间？
demo:
  board: 0,0,0,0/2,0,0,0/4,4,16,32/256,128,64,2
  moves: L132 D234 D002
  rings: [[3, 3]]
positions:
  - {board: "4,2,4,2/2,32,16,0/16,64,128,64/1024,256,512,4", answer: right, fault: down, reason: danger}
  - {board: "2,4,16,8/0,8,64,4/0,16,128,32/1024,512,16,2", answer: left, fault: down, reason: free}
  - {board: "4,0,4,0/8,16,32,0/64,256,128,2/1024,512,64,8", answer: left, fault: right, reason: trap}
  - {board: "8,2,0,0/16,16,2,0/64,256,32,0/1024,512,8,2", answer: up, fault: left, reason: jam}
  - {board: "0,0,0,4/2,16,8,4/0,512,64,8/1024,256,8,32", answer: left, fault: down, reason: free}
  - {board: "0,2,4,4/8,32,16,8/32,64,128,16/1024,256,64,32", answer: right, fault: left, reason: trap}
