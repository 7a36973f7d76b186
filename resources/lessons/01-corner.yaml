name: corner
reasons: [return]
title: {en: Choose a corner, zh-cn: 选定一个角}
idea:
  en: >-
    A large tile in a corner has the fewest neighbours, so it is never in the way. Pick one corner, and push
    toward it with two directions as often as you can.
  zh-cn: 大方块在角落里邻居最少，不会挡路。选定一个角，尽量只用朝向它的两个方向。
ask:
  en: "The largest tile has no corner yet. Which move brings it into one soonest?"
  zh-cn: 最大的方块还没进角落。哪一步能让它最快进角？
demo:
  board: 2,0,0,0/0,4,0,0/0,8,16,0/0,0,128,32
  moves: L032 D022 L012
  rings: [[3, 0]]
positions:
  - {board: "0,0,4,4/4,32,16,8/16,64,128,16/128,512,256,64", answer: right, fault: left, reason: return}
  - {board: "4,4,0,2/8,16,32,8/64,128,256,32/128,512,64,2", answer: left, fault: up, reason: return}
  - {board: "0,2,4,8/4,2,32,2/8,16,64,8/64,512,256,32", answer: down, fault: up, reason: return}
  - {board: "8,64,4,2/2,64,2,4/8,512,0,0/16,256,0,0", answer: right, fault: down, reason: return}
  - {board: "0,4,0,8/4,16,2,4/32,128,32,2/256,512,256,128", answer: left, fault: up, reason: return}
  - {board: "0,2,8,4/4,32,16,4/8,16,128,16/128,512,256,64", answer: up, fault: down, reason: return}
