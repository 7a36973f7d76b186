name: chain
basic: true
reasons: [chain]
remedies: [chain]
demo:
  board: 0,0,0,0/0,0,0,0/0,2,0,4/32,16,8,4
  moves: D002 L022 L032 L132
  rings: [[3, 0]]
positions:
  - {board: "0,4,0,0/0,0,0,0/2,0,0,0/16,4,0,0", answer: down, fault: left, reason: chain}
  - {board: "0,2,0,0/2,0,0,0/8,0,0,0/32,32,0,0", answer: left, fault: down, reason: chain}
  - {board: "0,0,0,0/4,0,0,0/16,8,0,2/32,16,4,2", answer: right, fault: left, reason: chain}
  - {board: "0,0,0,0/0,0,0,0/0,4,4,0/64,8,4,2", answer: down, fault: left, reason: chain}
  - {board: "0,0,0,0/0,0,0,2/16,4,0,0/64,32,16,4", answer: right, fault: left, reason: chain}
  - {board: "0,0,0,0/0,4,0,0/16,32,2,0/128,64,32,2", answer: right, fault: left, reason: chain}
finale:
  board: 0,0,0,0/0,0,0,0/2,0,4,2/64,32,8,4
  tile: 128
  in_corner: true
  moves: 60
former:
  - 2,2,4,0/8,64,16,2/16,128,32,32/1024,512,64,4 right
  - 4,0,2,2/16,4,64,4/32,128,128,8/1024,256,32,2 right
  - 0,4,2,2/2,16,128,64/32,32,512,256/1024,64,8,4 left
  - 4,8,2,0/8,32,16,2/32,256,64,4/1024,128,64,0 up
  - 8,2,0,0/8,16,8,2/32,256,32,0/1024,512,64,16 right
  - 16,64,0,2/4,32,0,4/16,64,2,16/1024,512,16,4 right
  - 0,0,0,0/0,2,0,2/2,4,8,16/256,128,64,16
