name: hold
basic: true
reasons: [corner]
remedies: [corner]
demo:
  board: 0,0,0,0/0,0,0,0/4,2,0,0/32,16,8,2
  moves: R002 D012 L132
  rings: [[3, 0]]
positions:
  - {board: "0,0,0,0/0,0,0,0/2,0,0,0/32,8,2,4", answer: right, fault: up, reason: corner}
  - {board: "0,0,0,0/2,0,0,0/4,2,0,0/64,4,4,0", answer: left, fault: right, reason: corner}
  - {board: "2,4,2,0/4,2,4,0/8,4,2,0/32,16,0,0", answer: down, fault: right, reason: corner}
  - {board: "0,0,0,0/0,0,0,0/16,4,0,0/64,32,16,2", answer: right, fault: up, reason: corner}
  - {board: "0,0,0,0/4,2,0,0/4,0,0,0/64,16,0,0", answer: down, fault: up, reason: corner}
  - {board: "0,0,0,0/4,0,0,0/8,2,0,0/128,64,8,2", answer: right, fault: up, reason: corner}
finale:
  board: 0,0,0,0/0,0,0,2/2,4,0,0/64,32,8,4
  tile: 128
  in_corner: true
  moves: 60
former:
  - 0,2,4,4/8,16,32,8/32,64,256,16/512,128,64,32 up
  - 0,2,8,4/4,16,8,4/8,32,64,2/1024,512,128,32 up
  - 2,4,8,8/16,32,16,4/32,128,32,2/1024,512,64,0 right
  - 0,0,4,4/2,32,16,8/8,256,4,2/1024,128,16,4 up
  - 0,4,8,4/2,4,16,4/8,256,64,8/1024,512,32,16 up
  - 0,8,2,2/4,32,16,4/16,128,32,2/1024,64,16,8 up
  - 0,0,0,2/2,4,0,0/8,16,4,2/128,32,16,8
