name: trap
basic: true
reasons: [trap, free]
remedies: [free, trap]
demo:
  board: 0,0,0,0/0,0,0,0/2,0,0,0/64,32,16,2
  moves: R002 D012 L132
  rings: [[3, 0]]
positions:
  - {board: "2,0,0,0/0,0,0,0/8,0,0,0/32,8,4,2", answer: down, fault: right, reason: trap}
  - {board: "0,0,0,0/2,0,0,0/4,4,0,0/128,64,32,2", answer: left, fault: right, reason: trap}
  - {board: "0,0,0,0/0,0,0,4/0,0,2,4/64,32,16,8", answer: down, fault: left, reason: trap}
  - {board: "0,0,0,0/0,0,4,0/0,2,8,0/128,64,16,8", answer: right, fault: left, reason: trap}
  - {board: "0,0,0,0/0,0,0,0/2,0,2,8/64,32,16,4", answer: left, fault: right, reason: free}
  - {board: "0,0,0,0/0,0,0,0/4,16,2,2/16,4,16,4", answer: right, fault: left, reason: free}
finale:
  board: 0,0,0,0/0,0,0,0/4,0,2,8/64,32,16,2
  tile: 128
  in_corner: true
  moves: 60
former:
  - 4,2,4,2/2,32,16,0/16,64,128,64/1024,256,512,4 down
  - 2,4,16,8/0,8,64,4/0,16,128,32/1024,512,16,2 down
  - 4,0,4,0/8,16,32,0/64,256,128,2/1024,512,64,8 right
  - 8,2,0,0/16,16,2,0/64,256,32,0/1024,512,8,2 left
  - 0,0,0,4/2,16,8,4/0,512,64,8/1024,256,8,32 down
  - 0,2,4,4/8,32,16,8/32,64,128,16/1024,256,64,32 left
