name: endgame
reasons: [danger, apart]
title: {en: The last eight cells, zh-cn: 最后八格}
idea:
  en: >-
    Before each great tile, the chain fills half the board. Hold those two lines still, and build the last
    link in the eight cells left, beside the end of the chain.
  zh-cn: 每次合成大方块之前，数字链都会占去半个棋盘。让这两排保持不动，在剩下的八格里、紧挨着链尾，合出最后一环。
ask:
  en: "Only eight cells are yours. Count it out: which move leads to the next merge?"
  zh-cn: 你只有八个格子可用。仔细算一算：哪一步能接上下一次合并？
demo:
  board: 0,0,0,0/2,2,4,0/8,16,32,64/1024,512,256,128
  moves: L032 L022 D012 R012 R022 R012 D032
  rings: [[1, 0], [2, 0]]
positions:
  - {board: "8,2,4,2/4,8,4,0/8,16,32,64/1024,512,256,128", answer: down, fault: up, reason: danger}
  - {board: "4,2,8,4/0,8,32,2/64,128,256,512/8192,4096,2048,1024", answer: down, fault: left, reason: apart}
  - {board: "2,0,2,8/4,8,16,32/16,32,64,128/2048,1024,512,256", answer: left, fault: right, reason: danger}
  - {board: "4,0,2,4/2,4,8,16/8,16,32,64/1024,512,256,128", answer: right, fault: up, reason: danger}
  - {board: "8,2,0,2/4,16,8,4/16,32,64,128/2048,1024,512,256", answer: right, fault: left, reason: danger}
  - {board: "4,4,0,2/8,16,32,4/32,64,128,256/4096,2048,1024,512", answer: left, fault: right, reason: apart}
  - {board: "4,0,2,4/2,4,8,32/32,64,128,256/4096,2048,1024,512", answer: right, fault: up, reason: danger}
  - {board: "4,4,0,4/32,16,8,2/64,128,256,512/8192,4096,2048,1024", answer: right, fault: left, reason: apart}
finale:
  board: 0,0,0,0/0,2,0,2/4,16,32,64/1024,512,256,128
  tile: 2048
  moves: 35
