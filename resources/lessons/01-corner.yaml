name: corner
reasons: [return]
title: {en: Choose a corner, zh-cn: 选定一个角}
idea:
  en: >-
    A large tile in a corner has the fewest neighbours, so it is never in the way. Take a corner as soon as
    one is open, and from then on favour the two directions that push toward it.
  zh-cn: 大方块在角落里邻居最少，不会挡路。一有空角就占住它，之后尽量只用朝向它的两个方向。
ask:
  en: "The largest tile has no corner yet. Which move puts it in one?"
  zh-cn: 最大的方块还没进角落。哪一步能让它进角？
demo:
  board: 2,0,0,0/0,4,0,0/0,8,16,0/0,0,128,32
  moves: L032 D022 L012
  rings: [[3, 0]]
positions:
  - {board: "0,0,0,2/0,0,4,2/2,8,16,4/0,1024,256,64", answer: left, fault: down, reason: return}
  - {board: "2,32,8,4/0,0,128,8/0,256,32,2/0,512,16,2", answer: left, fault: up, reason: return}
  - {board: "4,32,8,2/8,64,4,2/16,256,0,0/4,512,0,0", answer: right, fault: down, reason: return}
  - {board: "2,16,4,4/4,64,16,2/128,256,0,0/4,512,0,0", answer: right, fault: left, reason: return}
  - {board: "4,8,2,32/2,128,0,2/256,0,0,0/2,1024,0,0", answer: right, fault: left, reason: return}
  - {board: "0,0,0,0/0,2,8,2/2,4,16,64/0,1024,512,32", answer: left, fault: down, reason: return}
